// The panel that sets variables in the host's place.
#ifndef TG_PLAYER_SCREEN_PANEL_H
#define TG_PLAYER_SCREEN_PANEL_H

#include "game/game.h"
#include "input/buttons.h"
#include "screen/paint.h"

typedef struct panel_state {
    bool open;
    uint32_t row;
} panel_state;

/// With `fast`, numbers move ten times as far.
void panel_press(panel_state *panel, game_state *game, button pressed, bool fast);
void panel_draw(const panel_state *panel, const painter *paint, const tg_world *world);

#endif
