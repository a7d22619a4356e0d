// What the files of this folder share.
#ifndef TG_RUNTIME_WILD_CREATURES_H
#define TG_RUNTIME_WILD_CREATURES_H

#include "runtime/wild/wild.h"

static inline const tg_pack_nature *tg_nature_of(const tg_world *world, tg_id species) {
    return TG_ROW_OR_ZERO(world->pack, natures, species);
}

/// Those of the map on which it appeared.
static inline const tg_pack_wild_options *tg_options_of(const tg_world *world, uint32_t slot) {
    return tg_wild_options(world, tg_mind_of(world, slot)->home.map);
}

static inline const tg_pack_placed *tg_placed_of(const tg_world *world, uint32_t slot) {
    return &TG_ROWS(world->pack, placed)[tg_character_of(world, slot)->placed];
}

static inline bool tg_can_notice(const tg_pack_behavior *behavior) {
    return behavior->movement != TG_MOVEMENT_WANDER && behavior->movement != TG_MOVEMENT_STILL;
}

/// Puts what its author fixed in place of what was rolled.
static inline void tg_apply_fixed(tg_creature *creature, const tg_creature *fixed) {
    if (fixed->species) creature->species = fixed->species;
    if (fixed->level) creature->level = fixed->level;
    if (fixed->gender) creature->gender = fixed->gender;
    if (fixed->rare) creature->rare = 1;
}

// minds.c

const tg_pack_behavior *tg_behavior_of(const tg_world *world, uint32_t slot);
bool tg_is_protected(const tg_world *world, uint32_t slot);
/// Whether the host's budgets would hold with one more creature, or with none.
bool tg_fits_budgets(const tg_world *world, tg_creature newcomer);
/// Gives a mind that has no object an actor, in a slot that is free.
uint32_t tg_embody(tg_world *world, uint32_t mind, const tg_place *at, uint32_t facing);

// senses.c

tg_offset tg_offset_to_player(const tg_world *world, uint32_t slot);
uint32_t tg_steps_to_player(const tg_world *world, uint32_t slot);
bool tg_notices(const tg_world *world, uint32_t slot, const tg_pack_behavior *behavior);
bool tg_loses_interest(const tg_world *world, uint32_t slot, const tg_pack_behavior *behavior);

// paths.c

/// Where a creature may go.
typedef struct tg_range {
    uint32_t terrain, map; ///< 0 for any.
    bool water;
} tg_range;

tg_range tg_range_of(const tg_world *world, uint32_t slot);
bool tg_in_range(const tg_world *world, const tg_range *range, const tg_passage *passage);
void tg_paths_carve(tg_world *world, tg_carver *scratch);
/// The first step of a way toward the player, or away, or TG_NO_DIRECTION if no tile that it can
/// find is better than its own. It writes only scratch.
uint32_t tg_find_way(tg_world *world, uint32_t slot, const tg_range *range, bool away);

// room.c

/// The slot of the oldest generated creature, or TG_NOBODY.
uint32_t tg_oldest(const tg_world *world, bool unprotected);

// survey.c
void tg_survey_carve(tg_world *world, tg_carver *scratch);
/// Brings `note` up to date.
void tg_note_tables(tg_world *world);
/// Surveys a share of the ground around the player, and says whether all of it now is.
bool tg_survey_ground(tg_world *world);
/// Draws one of the tiles around the player where a creature may appear. False if there is none.
bool tg_draw_spawn_tile(tg_world *world, tg_place *out);

// spawn.c

/// After a spawn, or as a battle with a creature starts.
void tg_restart_countdown(tg_world *world);

// meeting.c

/// A creature wants to step in `direction`, where the player or the companion may be. Says whether
/// that is a touch.
bool tg_touches(tg_world *world, uint32_t slot, uint32_t direction);

#endif
