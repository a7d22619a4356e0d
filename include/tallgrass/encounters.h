// Encounter and loot tables. A world with maps uses them by itself. A host that moves its own
// player needs no map: it makes a world, sets variables, and calls these.
#ifndef TALLGRASS_ENCOUNTERS_H
#define TALLGRASS_ENCOUNTERS_H

#include "tallgrass/event.h"

/// Names a table by what it is for. Which version and rows that means follows the variables.
typedef struct tg_table {
    tg_id encounters; ///< Of TG_KIND_ENCOUNTERS.
    tg_id method;     ///< Of TG_KIND_WORD: land, water, old_rod, loot, ...
} tg_table;

/// Such as ("meadow", "land"), or ("route.pond", NULL) for the zone `pond` of the map `route`.
/// A NULL method is the usual one there. Fails with TG_ERR_UNKNOWN if there is no such table.
TG_API tg_result tg_table_find(const tg_pack *pack, const char *encounters, const char *method,
                               tg_table *out);

/// The sum of the weights of the rows whose conditions hold. This and `tg_table_pick` only write
/// scratch.
TG_API uint32_t tg_table_total(tg_world *world, tg_table table);

typedef struct tg_table_row {
    tg_id species; ///< 0 for a "nothing" row, a nested table, or a roll past the total.
    uint16_t min_level, max_level;
} tg_table_row;

/// The row that your own roll, from 0 to the total - 1, falls on: see `tg_pick`.
TG_API tg_table_row tg_table_pick(tg_world *world, tg_table table, uint32_t roll);

/// Draws a whole creature, or an item whose `level` is its quantity. Nothing turns it away, and it
/// has a random stream of its own. The species is 0 for "nothing".
TG_API tg_creature tg_table_draw(tg_world *world, tg_table table);

/// Where a wild creature came from.
typedef enum tg_origin {
    TG_ORIGIN_TABLE,
    TG_ORIGIN_ROAMER,
    TG_ORIGIN_HOTSPOT,
    TG_ORIGIN_OUTBREAK,
    TG_ORIGIN_RADAR,
    TG_ORIGIN_COUNT
} tg_origin;

typedef struct tg_meeting {
    tg_creature creatures[2]; ///< The second only in a double battle.
    uint32_t origin;          ///< A `tg_origin`.
    tg_id roamer;             ///< Of TG_KIND_ROAMER.
} tg_meeting;

// ---- For a host that moves its own player. Those that return true have filled `out`: fight, and
// then call `tg_encounter_end`. None of them makes a request.

/// Your player is now in another area, as on entering a map. Fails with TG_ERR_UNKNOWN.
TG_API tg_result tg_encounter_enter(tg_world *world, tg_id encounters, bool warped);
/// Runs the step rule for one step on `ground`, whose method is 0 for plain floor.
TG_API bool tg_encounter_step(tg_world *world, tg_table ground, tg_meeting *out);
/// Tries another method there: a rod, `rock_smash`, `scent`, `radar_patch` or one of the world's.
TG_API bool tg_encounter_try(tg_world *world, tg_table ground, tg_id method, tg_meeting *out);
/// After any battle: restarts the grace, and settles a roamer or a chain. Fails with TG_ERR_RANGE.
TG_API tg_result tg_encounter_end(tg_world *world, tg_outcome outcome);

// ---- For a world with maps.

/// Uses a method where the player stands, as from a menu, whatever its `button` condition. A battle
/// request or TG_EVENT_MISS follows. Fails with TG_ERR_BUSY, TG_ERR_UNKNOWN, or TG_ERR_BLOCKED
/// where it is of no use.
TG_API tg_result tg_use_method(tg_world *world, tg_id method);

/// The `tg_origin` of the wild battle that is going on, and its roamer unless `roamer` is NULL.
TG_API tg_origin tg_battle_origin(const tg_world *world, tg_id *roamer);

typedef struct tg_roamer_info {
    tg_id encounters;     ///< The area that it is in.
    tg_creature creature; ///< All zeros until it is first met; the same individual from then on.
    bool about;           ///< Its condition holds, and it was neither beaten nor caught.
} tg_roamer_info;

TG_API tg_roamer_info tg_roamer_get_info(const tg_world *world, tg_id roamer);

#define TG_RADAR_RINGS 4U

typedef enum tg_patch_kind {
    TG_PATCH_NONE,
    TG_PATCH_PLAIN,
    TG_PATCH_VIGOROUS,
    TG_PATCH_RARE
} tg_patch_kind;

typedef struct tg_patch {
    tg_place at;
    uint32_t kind; ///< A `tg_patch_kind`.
} tg_patch;

/// The grass that the radar keeps rustling in a ring around where it was used, from 0 outward.
TG_API tg_patch tg_radar_patch(const tg_world *world, uint32_t ring);

/// Whether a water tile is one of its map's hotspots. It only writes scratch.
TG_API bool tg_is_hotspot(tg_world *world, tg_place place);

#endif
