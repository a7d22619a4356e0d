// The encounters' part of the state, and the scratch that keeps tables ready to draw from.
#ifndef TG_RUNTIME_ENCOUNTERS_STATE_H
#define TG_RUNTIME_ENCOUNTERS_STATE_H

#include "runtime/core/pick.h"
#include "runtime/encounters/records.h"
#include "tallgrass/encounters.h"

/// All that the step rule remembers.
typedef struct tg_step_counters {
    uint32_t graced;       ///< Steps of grace used since the last reset.
    uint32_t luck, misses; ///< Points added to the rate, and progress toward the next.
    tg_id ground;          ///< The method of the ground at the last check.
    int32_t grace_key;     ///< The last value of `grace_restarts_with`.
} tg_step_counters;

#define TG_AREA_HISTORY 3U

typedef struct tg_encounter_state {
    tg_step_counters counters;
    tg_id areas[TG_AREA_HISTORY]; ///< The set of the player's map, then those of the maps before.
    uint32_t origin;              ///< Of the battle that is going on, as is `roamer`.
    tg_id roamer;
    tg_id chain_species;
    uint32_t chain_level;
    tg_patch patches[TG_RADAR_RINGS];
} tg_encounter_state;

typedef struct tg_roamer_state {
    uint32_t haunt; ///< Its position among the roamer's.
    uint32_t retired;
    tg_creature creature;
} tg_roamer_state;

/// `per` is above 0. Both stay within 31 bits.
typedef struct tg_ratio {
    int32_t times, per;
} tg_ratio;

/// The numbers of the step rule. A check passes when a roll below `out_of` is below a threshold.
typedef struct tg_pace {
    /// With luck, the threshold is (base + luck x slope) / per, rounded up.
    uint64_t luck_base, luck_slope, luck_per;
    uint32_t luck_step, luck_every;
    uint32_t out_of, threshold;
    uint32_t grace, grace_threshold;
    int32_t grace_key;
    uint16_t counts, grace_anywhere;
} tg_pace;

/// What a rule comes to for one table, method and set of variables.
typedef struct tg_tuning {
    tg_pace pace;
    tg_ratio stages[TG_STAGE_COUNT];
    bool plain_rows, plain_levels; ///< No stage alters how those are rolled.
} tg_tuning;

typedef struct tg_live_row {
    tg_id species, nested; ///< `nested` is a table.
    uint16_t min_level, max_level;
} tg_live_row;

/// The rows of a table that can be drawn now.
typedef struct tg_live_rows {
    tg_id table;
    int32_t shuffle;
    uint32_t count;
    tg_live_row *items;
    tg_picker *picker;
} tg_live_rows;

typedef enum tg_site_flag {
    TG_SITE_DRY = 1 << 0,     ///< On ground that an `anywhere` table serves.
    TG_SITE_ZONE = 1 << 1,    ///< The set is a zone's, so it applies whatever the ground.
    TG_SITE_PENDING = 1 << 2, ///< Only in a context that is not ready.
} tg_site_flag;

/// Where and how a creature is looked for.
typedef struct tg_site {
    tg_id encounters;
    tg_id method; ///< That of the table wanted.
    tg_id way;    ///< `step`, the method that the player used, or 0 for a bare draw.
    uint32_t flags;
} tg_site;

/// A tuning that is being worked out.
typedef struct tg_tuner {
    bool in_percent;
    bool of_chance; ///< `chance` starts from what the other stages came to, so it has its own pass.
    tg_site site;
    const tg_pack_table *table; ///< May be the zero record.
    tg_span modifiers;
    uint32_t next;   ///< Of `modifiers`.
    tg_ratio factor; ///< All that `chance` was multiplied by, for the grace and for luck.
    tg_tuning *out;
} tg_tuner;

/// Everything about a site that only changes with the variables.
typedef struct tg_context {
    tg_site site;
    tg_id outbreak, hotspot, exclusives; ///< Tables that take a share of the draws, or 0.
    tg_tuning tuning;
    tg_live_rows rows;
    uint32_t *pull_sums; ///< By row: running sums of the weights of the type that the lead pulls.
    uint32_t pull_total;
} tg_context;

/// Enough for floor, grass, water and a zone side by side.
#define TG_CONTEXTS 4U
#define TG_MAX_HOTSPOTS 32U

typedef struct tg_hotspot_key {
    tg_id map;
    uint32_t seed, wanted, skip;
    uint32_t ground_changes; ///< Features can flood and drain tiles, which numbers them anew.
} tg_hotspot_key;

typedef struct tg_hotspots {
    tg_hotspot_key key;
    uint32_t count;
    uint32_t tiles[TG_MAX_HOTSPOTS]; ///< As y x width + x.
} tg_hotspots;

typedef struct tg_encounters {
    const tg_pack_wilds *wilds;
    tg_encounter_state *state;
    tg_roamer_state *roamers; ///< In the state, by id - 1.

    uint32_t epoch;   ///< The world's, when `watched` was last compared.
    int32_t *watched; ///< The values that the contexts were made with.
    uint32_t context_count, next_context;
    tg_context *pending; ///< The one that `tuner` is for, or NULL.
    tg_tuner tuner;
    tg_live_rows inner; ///< The last nested or special table that was drawn from.

    int32_t shuffle;         ///< The seed that `shuffled` was made with, or 0.
    tg_id *shuffled, *order; ///< By species: what it is traded for. `order` is working space.
    tg_context contexts[TG_CONTEXTS];
    tg_hotspots hotspots;
} tg_encounters;

#endif
