// The whole player but its window: presses and ticks go in, and pictures come out.
#ifndef TG_PLAYER_APP_H
#define TG_PLAYER_APP_H

#include "game/game.h"
#include "input/controls.h"
#include "screen/overlay.h"
#include "screen/panel.h"
#include "screen/prompt.h"

enum { WARP_FADE_TICKS = 18 };

typedef struct app_state {
    game_state game;
    uint32_t generation; ///< The game's, when the parts below last saw it.
    uint32_t clock;      ///< Ticks since the start, also those in which the world stood still.
    control_state controls;
    notice_board notices;

    typesetter *type;
    scene_view scene;
    prompt_state prompt;
    panel_state panel;
    underfoot_odds underfoot;
    bool shows_help, shows_overlay;
    uint32_t steps; ///< The player's. The hint goes after the first few.
    uint32_t fade;  ///< Ticks until the picture is back after a warp.
} app_state;

/// `options` must outlive it.
app_state *app_new(const play_options *options);
/// Returns whether every file named in the options was read or written.
bool app_free(app_state *app);

/// Says what a key, pad button or stick now holds, or BUTTON_NONE.
void app_hold(app_state *app, uint32_t source, button what);
/// A sixtieth of a second. It also looks for edits.
void app_tick(app_state *app);
/// Fills a canvas that has no gap between its rows. In frame.c.
void app_draw(app_state *app, tg_canvas window);

#endif
