// A player on the world in the scratch folder, worked by buttons and ticks.
#ifndef TG_TESTS_PLAYER_RIG_H
#define TG_TESTS_PLAYER_RIG_H

#include "support/support.h"

#include "app.h"

/// Eight tiles by three of floor, with the player at 2,2 and facing down, and a sign below them.
#define YARD(says)                                                                                 \
    "map yard {\n grid \"\"\"\n  ##########\n  #........#\n  #.@......#\n  #.S......#\n"           \
    "  ##########\n  \"\"\"\n S: sign { say \"" says "\" }\n}\n"

/// The player is at 1,0. Every step into the grass, from 2,0 on, is a battle.
#define MEADOW(rows)                                                                               \
    "encounters wild {\n land 100% {\n" rows "\n }\n}\n"                                           \
    "map meadow {\n encounters wild\n grid \"\"\"\n  .@,,\n  \"\"\"\n}\n"

/// A path in the scratch folder.
char *scratch_path(const char *name);
/// Writes a file of the world, in the scratch folder's world/.
void edit(const char *name, const char *text);

/// Fills in the world, seed and folder of saves that `options` lacks.
app_state *player_with(play_options options);
/// On a world of one file, world.tg.
app_state *player_of(const char *text);
/// Ends the player, and returns what `app_free` does.
bool quit(app_state *app);

void tick(app_state *app, uint32_t count);
void hold(app_state *app, button what);
void release(app_state *app, button what);
/// A press shorter than a tick.
void tap(app_state *app, button what);
/// Taps, and ticks until the player stands still and any text has appeared.
void tap_and_wait(app_state *app, button what);

const char *place_of(const app_state *app);
/// One a line.
const char *notices_of(const app_state *app);
/// The prompt's whole text, or "".
const char *prompt_of(const app_state *app);
tg_canvas picture_of(app_state *app, int32_t width, int32_t height);
bool look_alike(tg_canvas a, tg_canvas b);

#endif
