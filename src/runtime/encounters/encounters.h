// What the rest of the runtime tells the encounters.
#ifndef TG_RUNTIME_ENCOUNTERS_ENCOUNTERS_H
#define TG_RUNTIME_ENCOUNTERS_ENCOUNTERS_H

#include "runtime/save/codec.h"
#include "runtime/world/world.h"

void tg_encounters_carve(tg_world *world, tg_carver *state, tg_carver *scratch);
/// Sets a new game's state, which is zeroed and has its seed and variables.
void tg_encounters_reset(tg_world *world);
/// Whether a snapshot's state is safe to run. Only the state of `world` may be read.
bool tg_encounters_sound(const tg_world *world);
void tg_encounters_rebuild(tg_world *world);

/// The player begins a step onto `terrain`.
void tg_encounters_leaving(tg_world *world, tg_id terrain);
/// Does a share of what the step under way will need. True if that is all done.
bool tg_encounters_work_ahead(tg_world *world);
/// The player arrived somewhere. With `quiet`, the step was forced or set something else off, so
/// it counts but meets nothing.
void tg_encounters_stepped(tg_world *world, bool quiet);
/// The player turned without stepping.
void tg_encounters_turned(tg_world *world);
/// The player pressed the action button toward `ahead`, and nothing else answered.
void tg_encounters_acted(tg_world *world, const tg_place *ahead);
/// The player is on `state->map`, having come from `from` by a warp or over a join.
void tg_encounters_entered(tg_world *world, tg_id from, bool warped);
/// The player got onto or off the water.
void tg_encounters_surfed(tg_world *world);
/// A script starts a battle with this creature, whose gender and variant are drawn as usual.
void tg_encounters_summon(tg_world *world, tg_id species, int32_t level);
void tg_end_battle(tg_world *world, tg_outcome outcome);

extern const tg_save_section tg_encounters_section;

#endif
