// Turns presses into a world's input: tap to turn, hold to walk, and the last direction wins.
#ifndef TG_PLAYER_INPUT_CONTROLS_H
#define TG_PLAYER_INPUT_CONTROLS_H

#include "input/buttons.h"

enum { MAX_HELD = 16 };

/// A source is one key, pad button or axis, so that two for the same button do not interfere.
typedef struct held_button {
    uint32_t source;
    button what;
} held_button;

/// All zeros: nothing is pressed.
typedef struct control_state {
    held_button held[MAX_HELD]; ///< In the order of pressing.
    uint32_t held_count;
    uint32_t held_ticks; ///< Since the last press.
    // Presses wait for the end of a step, so that none is lost however short.
    uint32_t tap; ///< A direction's `tg_input`, or 0.
    bool action;
    bool walking; ///< A change of direction then needs no turn.
} control_state;

/// Says what a source now holds, or BUTTON_NONE. Returns whether that is a new press.
bool controls_hold(control_state *controls, uint32_t source, button what);
/// Passes a press on to the world.
void controls_queue(control_state *controls, button pressed);
bool controls_is_held(const control_state *controls, button what);

// Call one of these each tick: the first for the world, the second while a menu has the buttons.

uint32_t controls_input(control_state *controls, const tg_world *world);
/// The direction that has been held long enough to count again, or BUTTON_NONE.
button controls_repeat(control_state *controls);

#endif
