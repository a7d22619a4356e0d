// Map features: the overlay that they lay on the ground, and what moves them.
#ifndef TG_RUNTIME_FEATURES_FEATURES_H
#define TG_RUNTIME_FEATURES_FEATURES_H

#include "runtime/wild/wild.h"

static inline const tg_pack_feature_settings *tg_feature_settings(const tg_pack *pack) {
    return &TG_ROWS(pack, feature_settings)[1];
}

static inline const tg_pack_object *tg_feature_object(const tg_pack *pack, tg_id feature) {
    return &TG_ROWS(pack, objects)[TG_ROWS(pack, features)[feature].object];
}

/// The feature that an object is, or 0.
static inline tg_id tg_feature_of(const tg_pack *pack, tg_id object) {
    const tg_pack_object *row = &TG_ROWS(pack, objects)[object];
    return row->role == TG_ROLE_FEATURE ? row->detail : 0;
}

/// The next feature of a tile's list whose condition holds, the last declared first; or 0.
static inline tg_id tg_next_feature(const tg_world *world, tg_id *mark) {
    while (*mark) {
        const tg_pack_mark *link = &TG_ROWS(world->pack, marks)[*mark];
        const tg_id feature = tg_feature_of(world->pack, link->object);
        *mark = link->next;
        if (feature && world->features.live[feature].now.present) return feature;
    }
    return 0;
}

/// Whether someone is on a place who will not give way.
static inline bool tg_is_held(const tg_world *world, const tg_place *place) {
    const uint32_t slot = tg_occupant(world, place);
    return slot != TG_NOBODY && !tg_gives_way(world, slot);
}

/// Whether what a script has set in motion is still moving.
static inline bool tg_features_are_moving(const tg_world *world) {
    const uint32_t until = world->state->machine.settled_at;
    return until != 0 && until > world->state->tick;
}

// state.c

void tg_features_carve(tg_world *world, tg_carver *state, tg_carver *scratch);
/// Whether a snapshot's ride is safe to run.
bool tg_features_sound(const tg_world *world);

// overlay.c

/// Costs a look at each watched variable, and what those that differ cost.
void tg_features_rebuild(tg_world *world);
/// Derives again what depends on a variable that has just changed.
void tg_watch_changed(tg_world *world, tg_id watch);
/// What features have made of the ground `cell` of `place`.
const tg_pack_ground *tg_live_ground_of(const tg_world *world, const tg_pack_map *map,
                                        uint32_t cell, const tg_place *place);
/// The solid piece on a place, or 0.
tg_id tg_piece_at(const tg_world *world, const tg_place *place);

/// A piece's place as the value of its variable.
static inline int32_t tg_piece_value(uint32_t width, uint32_t height, tg_place at) {
    return 1 + (at.surface * (int32_t)height + at.y) * (int32_t)width + at.x;
}

// visits.c

/// Sets the defaults of every feature whose lifetime ends or begins with the player's new map.
void tg_features_entered(tg_world *world, tg_id from, bool warped);
/// Once the characters are there: draws places for the pieces that need one, and calls the host.
void tg_features_populated(tg_world *world);
/// After an edit of the map, while loading: its features begin again as for one who enters `at`.
void tg_features_restart(tg_world *world, tg_id map, const tg_place *at);
/// The way into the map of `near` that is nearest to where the player came in, or else to `near`.
tg_place tg_features_entrance(const tg_world *world, tg_place near);
/// Moves a player who is inside something to the nearest free place.
void tg_free_player(tg_world *world);

// triggers.c

/// Queues the scripts of the features on `place` that answer, and says whether there were any.
/// `self` is the object that they run for; 0 for their own.
bool tg_fire_features(tg_world *world, const tg_place *place, tg_moment moment, uint32_t direction,
                      tg_id self);
/// The same for the tile ahead of the player.
bool tg_fire_features_ahead(tg_world *world, tg_moment moment);
/// How many tiles ahead of the player a trainer gives battle whichever way it faces.
uint32_t tg_notice_range(const tg_world *world);
/// Turns the player the way that slippery ground carries them. False once they have gone round.
bool tg_convey_player(tg_world *world, const tg_pack_ground *ground);

// pieces.c, rides.c

void tg_push_piece(tg_world *world, tg_id piece);
/// `value` is its variable's, or -1 for where it began.
void tg_put_piece(tg_world *world, tg_id piece, int32_t value);
/// Each is called every tick until it returns true.
bool tg_run_carrier(tg_world *world, tg_id carrier, tg_expression stop, bool with_riders);
bool tg_leap(tg_world *world, uint32_t how, uint32_t where);
/// From the start of the leg under way to its end: tiles across and down, and height.
tg_position tg_leg_of(const tg_pack *pack, const tg_ride *ride);
/// The ticks that the leg under way spends gathering speed, and losing it, beyond those it needs.
uint32_t tg_ramp_of(const tg_pack *pack, const tg_ride *ride);

// view.c

/// Moves the view of an actor that has TG_ACTOR_RIDING.
void tg_add_ride(const tg_world *world, tg_actor_view *view);

// host.c

tg_collision tg_ask_host(const tg_world *world, tg_id hosted, const tg_place *place,
                         int32_t height);
/// Calls the hooks that bring the host's features in line with the state.
void tg_sync_hosted(tg_world *world);
/// The state has been replaced: they are asked nothing until they are loaded again.
void tg_release_hosted(tg_world *world);

// save.c
extern const tg_save_section tg_features_section;

#endif
