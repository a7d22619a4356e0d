// Where the player of a loaded game stands, in a world that may have been edited since.
#ifndef TG_RUNTIME_SAVE_RELOCATION_H
#define TG_RUNTIME_SAVE_RELOCATION_H

#include "runtime/world/world.h"

/// Moves `at` to its map's nearest way in, if there is one, and has the map's puzzles begin again.
void tg_return_to_entrance(tg_world *world, tg_place *at);
/// Keeps `at` if the player can stand there, else moves it as little as can be, else to the start.
/// It also keeps the player off people's tiles, and from being shut in.
void tg_relocate_player(tg_world *world, tg_place *at);

#endif
