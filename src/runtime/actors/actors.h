// The actor table: who is where, who acts when, and moving from one place to the next.
// An actor is named by its slot; the player's is 0.
#ifndef TG_RUNTIME_ACTORS_ACTORS_H
#define TG_RUNTIME_ACTORS_ACTORS_H

#include "runtime/terrain/terrain.h"

#define TG_PLAYER 0U
#define TG_NOBODY UINT32_MAX
/// How far from a tile an actor is put when someone stands on it.
#define TG_MAKE_ROOM_RADIUS 4

static inline tg_actor tg_handle_of(const tg_world *world, uint32_t slot) {
    return (tg_actor){slot, world->actors.slots[slot].serial};
}

static inline bool tg_is_about(const tg_world *world, tg_actor actor) {
    return actor.serial != 0 && actor.slot < world->actors.capacity &&
           world->actors.slots[actor.slot].serial == actor.serial;
}

/// The ground that an actor stands on or is moving to. Only `tg_ground_of` knows if it is solid.
static inline const tg_pack_ground *tg_ground_under(const tg_world *world, uint32_t slot) {
    return world->actors.footings[slot].at;
}

static inline bool tg_is_afloat(const tg_world *world, uint32_t slot) {
    return tg_is_water(tg_ground_under(world, slot));
}

/// The `surfing` flag, which can differ from the ground until `tg_note_surfing`.
static inline bool tg_is_surfing(const tg_world *world) {
    return tg_variable(world, world->settings->surfing) != 0;
}

/// The zero record for the player.
static inline const tg_pack_character *tg_character_of(const tg_world *world, uint32_t slot) {
    const tg_id object = world->actors.slots[slot].object;
    return &world->rows.characters[world->rows.objects[object].detail];
}

static inline bool tg_walks_about(const tg_pack_character *character) {
    return !character->placed && (character->habit == TG_WANDER || character->habit == TG_PATROL);
}

static inline bool tg_anyone_is_due(const tg_world *world, uint32_t tick) {
    return world->actors.wheel_counts[tick % TG_WHEEL_TICKS] != 0;
}

// table.c

void tg_actors_carve(tg_world *world, tg_carver *state, tg_carver *scratch);
void tg_actors_rebuild(tg_world *world);
/// Whether a snapshot's actors are safe to run.
bool tg_actors_sound(const tg_world *world);
bool tg_actor_is_sound(const tg_world *world, const tg_actor_state *actor, bool is_player);

/// The lowest free slot, or TG_NOBODY.
uint32_t tg_free_slot(tg_world *world);
/// Never 0, which marks a free slot, nor the player's, whatever count a save or a snapshot brought.
uint32_t tg_new_serial(tg_world *world);
/// Puts an actor into a free slot, and reports its spawn unless it is the player.
void tg_actor_add(tg_world *world, uint32_t slot, const tg_actor_state *actor);
void tg_actor_remove(tg_world *world, uint32_t slot, tg_despawn_reason reason);
/// An event about an actor where it is.
tg_event *tg_emit_about(tg_world *world, tg_event_kind kind, uint32_t slot);

// occupancy.c

/// Who stands on `place` or is moving to it; else who is moving from it; else TG_NOBODY.
uint32_t tg_occupant(const tg_world *world, const tg_place *place);
/// A bit for each direction in which a character may be within so many tiles. It looks at no
/// ground, which makes it quick.
uint32_t tg_lines_with_characters(const tg_world *world, const tg_place *from, int32_t tiles);
/// Enters an actor's places into the look-up, or takes them out. Change them only in between.
void tg_claim_places(tg_world *world, uint32_t slot);
void tg_release_places(tg_world *world, uint32_t slot);
/// Gives up `from`, and makes it `at`.
void tg_leave_old_place(tg_world *world, uint32_t slot);
/// Finds the closest free place to stand, within `radius` tiles on the same map; on water only
/// with `water`, and never on a warp unless it is `*place` itself.
bool tg_nearest_free_place(const tg_world *world, tg_place *place, int32_t radius, bool water);

// motion.c

/// Has the actor act `ticks` (at least 1) from now, instead of whenever it was due.
void tg_schedule(tg_world *world, uint32_t slot, uint32_t ticks);
void tg_unschedule(tg_world *world, uint32_t slot);
/// Enters the actor's due tick into the wheel.
void tg_enter_wheel(tg_world *world, uint32_t slot);
/// Where a step of an actor would lead.
bool tg_passage_for(const tg_world *world, uint32_t slot, uint32_t direction, tg_passage *out);
/// Starts a step that nobody is in the way of. Over a ledge it becomes a jump.
void tg_begin_step(tg_world *world, uint32_t slot, const tg_passage *passage, tg_motion motion,
                   uint32_t ticks);
/// The same, without the companion following.
void tg_set_off(tg_world *world, uint32_t slot, const tg_passage *passage, tg_motion motion,
                uint32_t ticks);
/// Puts an actor that is at rest somewhere else.
void tg_put_actor(tg_world *world, uint32_t slot, const tg_place *to);
/// The same, reported as a step.
void tg_set_down(tg_world *world, uint32_t slot, const tg_place *to);
/// Ends an actor's motion or pause, and says whether it has arrived somewhere.
bool tg_come_to_rest(tg_world *world, uint32_t slot);
/// Moves the clock on to just before the next tick at which an actor may be due.
void tg_skip_idle_ticks(tg_world *world);
/// Lets every actor that is due at this tick act, in the order of their slots.
void tg_run_actors(tg_world *world);

// view.c

/// An actor's `at` has changed, to a place with this ground.
void tg_set_footing(tg_world *world, uint32_t slot, const tg_pack_ground *ground);

// player.c

void tg_player_input(tg_world *world, uint32_t input);
/// Sets off whatever the player's step leads to. A step that a script ordered only changes maps.
void tg_player_arrived(tg_world *world);
/// Clears away the other actors, and puts the player on `to` among its own characters.
void tg_player_enter(tg_world *world, tg_place to, uint32_t facing);
/// The same, reported as a warp by `object`. A `facing` of TG_NO_DIRECTION keeps the player's.
void tg_player_warp(tg_world *world, tg_id object, tg_place to, uint32_t facing);
bool tg_player_may_enter(const tg_world *world, const tg_pack_ground *ground);
tg_travel tg_player_travel(const tg_world *world);
/// Brings the `surfing` flag in line with the ground, and says whether it changed.
bool tg_note_surfing(tg_world *world);

// characters.c

/// Removes the actors that are left behind, and adds the near maps' characters that have no
/// condition.
void tg_settle_characters(tg_world *world);
/// Adds and removes the characters that have a condition, by whether it holds.
void tg_recheck_characters(tg_world *world);
bool tg_is_shown(const tg_world *world, tg_id character);
/// Shows or hides a character for good, wherever it is. Other objects are left alone.
void tg_show_character(tg_world *world, tg_id object, bool shown);
/// A wanderer goes nowhere that it could not come back from, and keeps off warps.
bool tg_may_wander(const tg_world *world, const tg_pack_character *character, const tg_place *from,
                   uint32_t direction, const tg_passage *passage);
/// A character has finished a step, or else a pause.
void tg_character_act(tg_world *world, uint32_t slot, bool arrived);

#endif
