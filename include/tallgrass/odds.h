// Exact odds, worked out from the very functions that the runtime draws with, and a simulation to
// hold beside them. This is part of the tools library, which allocates.
#ifndef TALLGRASS_ODDS_H
#define TALLGRASS_ODDS_H

#include "tallgrass/base.h"

/// Every table of a pack has a number from 1 to this, in the order of the sources.
TG_API uint32_t tg_table_count(const tg_pack *pack);

/// Strings point into the pack, and are "" where there is nothing to say.
typedef struct tg_table_info {
    const char *map, *version, *name; ///< As their source spells them. A zone's map, "0", its name.
    const char *title;                ///< What people call the place.
    const char *method;               ///< "land", "old_rod", "loot", ...
    const char *rule;
    const char *version_when, *when; ///< The conditions of its version and its own, as text.
    tg_id encounters;                ///< Of TG_KIND_ENCOUNTERS.
    uint32_t row_count;
    double rate; ///< As written, in the unit of its rule.
    bool has_rate;
    bool stepped; ///< Walking draws on it. For any other table, read "tries" for "steps".
} tg_table_info;

TG_API tg_table_info tg_table_get_info(const tg_pack *pack, uint32_t table);
/// The table that a step onto `place` draws on, under the variables as they are; 0 if none.
TG_API uint32_t tg_table_at(const tg_world *world, tg_place place);

/// A row as it is written.
typedef struct tg_row_info {
    tg_id species; ///< 0 for a "nothing" row, and for a nested table.
    tg_id nested;  ///< Of TG_KIND_ENCOUNTERS: where it draws again.
    uint32_t weight;
    uint32_t min_level, max_level; ///< 0 where they are worked out from variables.
    const char *when;
} tg_row_info;

/// `row` counts from 0.
TG_API tg_row_info tg_row_get_info(const tg_pack *pack, uint32_t table, uint32_t row);

/// Answers questions about one pack under one set of variables.
typedef struct tg_odds tg_odds;

/// Takes the variables as they are in `world` now, and holds them so: a repel never wears off.
/// Roamers, hotspots and the radar depend on where one stands, and are left out. NULL without
/// memory.
TG_API tg_odds *tg_odds_new(const tg_world *world);
TG_API void tg_odds_free(tg_odds *odds);

/// Chances by species are always worked out; ask for more with a sum of these.
typedef enum tg_odds_detail {
    TG_ODDS_LEVELS = 1 << 0, ///< Fills `levels`.
    TG_ODDS_STEPS = 1 << 1,  ///< Fills every `steps` and `steps_90`.
} tg_odds_detail;

typedef struct tg_level_odds {
    uint32_t level;
    double chance; ///< Of this species at this level.
} tg_level_odds;

/// Chances run from 0 to 1. Steps count from the end of a battle, straight through one kind of
/// ground, with any grace; they are INFINITY for what never comes, and NAN for a rule whose
/// counters run through more than a million states.
typedef struct tg_species_odds {
    tg_id species;
    /// Its share of the draws that are not turned away. 0 for a species whose rows are all ruled
    /// out, which then has its written levels.
    double chance;
    uint32_t min_level, max_level;
    const tg_level_odds *levels; ///< Rising, and only those that can come.
    uint32_t level_count;
    double steps;    ///< The mean, until it leads a battle.
    double steps_90; ///< The fewest after which it has come with 90% certainty.
} tg_species_odds;

typedef struct tg_table_odds {
    const tg_species_odds *species; ///< In the order of their first rows.
    uint32_t species_count;
    double nothing; ///< The share of "nothing" rows. With the species' it makes 1, or all are 0.
    double turned_away;     ///< The part of all draws that a repel or a deterrent cancels.
    double trigger;         ///< The chance that one step draws at all, once any grace is over.
    double steps, steps_90; ///< To any encounter.
    double doubles;         ///< The chance that a battle draws a second creature.
    double rare;            ///< The chance of the rare variant, for a species with none of its own.
    bool in_force;          ///< Under these variables it is the table that its method uses.
} tg_table_odds;

/// The odds of a table, as if it were in force: only its rows' conditions count. Valid until the
/// next call on `odds`. NULL for an unknown or refused table, or without memory.
TG_API const tg_table_odds *tg_odds_of(tg_odds *odds, uint32_t table, uint32_t details);

/// A table is refused if modifiers let one draw fall in more ways than this.
#define TG_ODDS_MAX_WAYS 4000000U
/// The table that the last `tg_odds_of` refused, or 0. `odds` may be NULL.
TG_API uint32_t tg_odds_refused(const tg_odds *odds);

typedef enum tg_dependence {
    TG_DEPENDS_ROWS = 1 << 0,   ///< A row's condition or level reads it.
    TG_DEPENDS_CHOICE = 1 << 1, ///< It decides which table or version is in force.
    TG_DEPENDS_RULE = 1 << 2,   ///< A modifier of the step rule reads it.
} tg_dependence;

/// How the tables asked about so far depend on a variable, as a sum of `tg_dependence`; 0 if they
/// do not. These are the settings that the answers assume.
TG_API uint32_t tg_odds_dependence(const tg_odds *odds, tg_id variable);

typedef enum tg_omission {
    TG_OMITS_ROAMERS = 1 << 0,   ///< One can come by, and take a share of the encounters.
    TG_OMITS_HOTSPOTS = 1 << 1,  ///< A few tiles give a share of their bites to another table.
    TG_OMITS_STEPS_OFF = 1 << 2, ///< On a map that has it, `step_encounters` fails.
} tg_omission;

/// What bears on the tables asked about so far and is left out, as a sum of `tg_omission`.
TG_API uint32_t tg_odds_omissions(const tg_odds *odds);

/// Steps through one table with the runtime's own step function, winning every battle.
typedef struct tg_simulation tg_simulation;

/// Takes the seed and variables of `world`, and holds and leaves out what `tg_odds_new` does. NULL
/// for an unknown table, or without memory.
TG_API tg_simulation *tg_simulation_new(const tg_world *world, uint32_t table);
TG_API void tg_simulation_free(tg_simulation *simulation);

/// All that happened so far.
typedef struct tg_tally {
    uint64_t steps, battles, nothing, turned_away, doubles, rare;
    const uint64_t *species; ///< By id: the battles that each led.
} tg_tally;

/// Takes more steps. The tally lasts as long as the simulation.
TG_API const tg_tally *tg_simulate(tg_simulation *simulation, uint64_t steps);

#endif
