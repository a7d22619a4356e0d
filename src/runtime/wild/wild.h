// What the rest of the runtime tells the visible creatures. Call the functions that take no slot
// only if `world->wild.life` is set, and the others only for an actor that has a `creature`.
#ifndef TG_RUNTIME_WILD_WILD_H
#define TG_RUNTIME_WILD_WILD_H

#include "runtime/script/script.h"
#include "tallgrass/wild.h"

static inline tg_creature_role tg_role_of(const tg_world *world, uint32_t slot) {
    const uint32_t mind = slot == TG_NOBODY ? 0 : world->actors.slots[slot].creature;
    if (mind < TG_FIRST_GENERATED) return mind ? TG_COMPANION : TG_NO_CREATURE;
    return mind < world->wild.first_placed ? TG_GENERATED : TG_PLACED;
}

static inline bool tg_is_wild(const tg_world *world, uint32_t slot) {
    return tg_role_of(world, slot) == TG_GENERATED || tg_role_of(world, slot) == TG_PLACED;
}

/// Whether an actor, or TG_NOBODY, is one that is removed for anyone who must pass.
static inline bool tg_gives_way(const tg_world *world, uint32_t slot) {
    const tg_creature_role role = tg_role_of(world, slot);
    return role == TG_GENERATED || role == TG_COMPANION;
}

static inline tg_mind *tg_mind_of(const tg_world *world, uint32_t slot) {
    return &world->wild.minds[world->actors.slots[slot].creature];
}

static inline const tg_pack_wild_options *tg_wild_options(const tg_world *world, tg_id map) {
    if (map == world->wild.note.map) return world->wild.note.options;
    const tg_id own = *TG_ROW_OR_ZERO(world->pack, map_options, map);
    return &TG_ROWS(world->pack, wild_options)[own ? own : 1];
}

/// Any world may ask this.
static inline bool tg_steps_meet(const tg_world *world) {
    return !world->wild.life ||
           tg_holds(world, tg_wild_options(world, world->state->map)->step_encounters);
}

// state.c. Any world may call these.

void tg_wild_carve(tg_world *world, tg_carver *state, tg_carver *scratch);
/// Clears the scratch, before the actors are indexed again.
void tg_wild_rebuild(tg_world *world);
/// Whether a snapshot's creatures are safe to run. Only the state of `world` may be read.
bool tg_wild_sound(const tg_world *world);

// minds.c

/// The mind that an object's actor has, or 0.
uint32_t tg_placed_mind(const tg_world *world, tg_id object);
void tg_wild_index(tg_world *world, uint32_t slot);
/// An actor is about to be removed.
void tg_wild_forget(tg_world *world, uint32_t slot, tg_despawn_reason reason);

// spawn.c

/// Counts down, and perhaps generates a creature.
void tg_wild_generate(tg_world *world);
/// Any world may call it: see `tg_encounters_work_ahead`.
bool tg_wild_work_ahead(tg_world *world);
/// Gives a character its individual if it is a placed creature. False if it is not to appear.
bool tg_wild_prepare(tg_world *world, const tg_pack_character *character);

// room.c

/// Removes those who give way from a place. Any world may call it.
void tg_wild_clear_place(tg_world *world, const tg_place *place);
/// Removes the oldest generated creature, and says whether there was one. Likewise.
bool tg_wild_evict(tg_world *world);
/// Evicts until the host's budgets are met, or no generated creature is left.
void tg_wild_fit_budgets(tg_world *world);
/// Variables have changed. Doing this twice is the same as doing it once.
void tg_wild_recheck(tg_world *world);
/// The player has finished a step.
void tg_wild_stepped(tg_world *world);
/// The player is on `state->map`, whose characters are yet to appear.
void tg_wild_entered(tg_world *world, tg_id from, bool warped);

// behavior.c

/// A wild creature has just appeared.
void tg_creature_wake(tg_world *world, uint32_t slot);
/// A creature has finished a step, or else a pause.
void tg_creature_act(tg_world *world, uint32_t slot, bool arrived);

// meeting.c

/// The end of a tick, after trainers have had their look.
void tg_wild_tick(tg_world *world);
/// The player pushes against something, which may be a creature.
void tg_wild_bumped(tg_world *world, bool afresh);
/// The player pressed the action button facing it.
void tg_wild_greeted(tg_world *world, uint32_t slot);
/// The slot of the creature that the running script is about, or TG_NOBODY. Any world may ask.
uint32_t tg_wild_met(const tg_world *world);
/// Starts a step toward the player, or says that it is as near as it will come.
bool tg_wild_walk_up(tg_world *world, uint32_t slot);
/// Asks for a battle with an actor, if it is a wild creature. Takes TG_NOBODY too.
void tg_wild_fight(tg_world *world, uint32_t slot);

// companion.c

/// Brings it out, changes it or puts it away, as the variables say.
void tg_companion_recheck(tg_world *world);
/// The player has begun a step.
void tg_companion_follow(tg_world *world);
/// The player's ride is over: it is beside them again, if there is room.
void tg_companion_alight(tg_world *world);
/// Puts it away until the player's next step.
void tg_companion_stow(tg_world *world, tg_despawn_reason reason);

// save.c

extern const tg_save_section tg_wild_section;
/// Joins an actor that was read from a save to its mind. False if that was lost.
bool tg_wild_adopt(const tg_world *world, tg_actor_state *actor);
/// Once a save's actors are in: clears the minds whose actors were left out.
void tg_wild_loaded(tg_world *world);

#endif
