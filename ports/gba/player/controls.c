// From the buttons to a world's input.
#include "player/player.h"

enum { REPEAT_DELAY = 24, REPEAT_EVERY = 4 };

static uint32_t held, held_frames;
static uint32_t newest; ///< Of the directions held, the last to be pressed.
/// A press during a step waits for its end.
static uint32_t tapped;
static bool action, walking;

uint32_t controls_read(void) {
    const uint32_t before = held;
    held = ~(uint32_t)BUTTONS;
    const uint32_t pressed = held & ~before;
    if (pressed & BUTTON_PAD) tapped = newest = pressed & BUTTON_PAD;
    if (!(held & newest)) newest = held & BUTTON_PAD;
    action = action || pressed & BUTTON_A;
    held_frames = pressed ? 0 : held_frames + 1;
    const bool repeats = held_frames >= REPEAT_DELAY && held_frames % REPEAT_EVERY == 0;
    return repeats ? newest : pressed;
}

static uint32_t way_of(uint32_t buttons) {
    if (buttons & BUTTON_DOWN) return TG_INPUT_DOWN;
    if (buttons & BUTTON_UP) return TG_INPUT_UP;
    if (buttons & BUTTON_LEFT) return TG_INPUT_LEFT;
    return buttons & BUTTON_RIGHT ? TG_INPUT_RIGHT : 0;
}

uint32_t controls_input(void) {
    if (!tg_has_control(game.world)) return 0;
    if (action && !tapped) {
        controls_forget();
        return TG_INPUT_ACTION;
    }
    const uint32_t way = way_of(tapped ? tapped : newest);
    const bool runs = held & BUTTON_B;
    const bool turns = !walking && !runs && way != 1U << tg_view_player(game.world).facing;
    tapped = 0;
    walking = way && !turns;
    return way ? way | (turns ? TG_INPUT_TURN : 0U) | (runs ? TG_INPUT_RUN : 0U) : 0;
}

void controls_forget(void) {
    tapped = 0;
    action = walking = false;
}
