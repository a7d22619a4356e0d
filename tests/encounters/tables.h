// What the tests of encounters share.
#ifndef TG_TESTS_ENCOUNTERS_TABLES_H
#define TG_TESTS_ENCOUNTERS_TABLES_H

#include "support/support.h"
#include "tallgrass/odds.h"

#include <math.h>

/// A map `m` with the encounters `m`.
#define FIELD(rows, rest) "map m {\nencounters m\ngrid \"\"\"\n" rows "\n\"\"\"\n" rest "\n}\n"
#define BATTLE "'event':'battle'"

#define assert_near(actual, expected, tolerance)                                                   \
    assert_near_at(actual, expected, tolerance, #actual, __LINE__)
#define assert_close(actual, expected) assert_near(actual, expected, 1e-9)

static inline void assert_near_at(double actual, double expected, double tolerance,
                                  const char *what, int line) {
    if (actual == expected || fabs(actual - expected) <= tolerance) return;
    fail_msg("line %d: %s is %.10g, not %.10g", line, what, actual, expected);
}

/// Within five standard deviations of `trials` tries at `chance`.
#define assert_about(hits, trials, chance)                                                         \
    assert_near((double)(hits), (double)(trials) * (chance),                                       \
                5 * sqrt((double)(trials) * (chance)*fabs(1 - (chance))) + 1e-6)

/// Applies settings such as "time=night repel=5".
static inline tg_world *with(tg_world *world, const char *settings) {
    char name[64], value[64];
    for (int used = 0; sscanf(settings, " %63[^=]=%63s%n", name, value, &used) == 2;
         settings += used)
        set(world, name, value);
    return world;
}

static inline void release_odds(void *odds) {
    tg_odds_free(odds);
}

static inline const tg_table_odds *odds_of(const tg_world *world, uint32_t table) {
    const tg_table_odds *odds =
        tg_odds_of(keep(tg_odds_new(world), release_odds), table, TG_ODDS_LEVELS | TG_ODDS_STEPS);
    assert_non_null(odds);
    return odds;
}

/// Such as "A 75 3..5, B 25 4..4", in percent.
static inline const char *shares_of(const tg_world *world, uint32_t table) {
    const tg_table_odds *odds = odds_of(world, table);
    const char *text = "";
    for (uint32_t i = 0; i < odds->species_count; i++) {
        const tg_species_odds *entry = &odds->species[i];
        text = format_text("%s%s%s %g %u..%u", text, i ? ", " : "",
                           tg_name(tg_world_pack(world), TG_KIND_SPECIES, entry->species),
                           entry->chance * 100, entry->min_level, entry->max_level);
    }
    return text;
}

/// Such as "2:25 3:75": the levels of a table's first species, in percent.
static inline const char *levels_of(const tg_world *world, uint32_t table) {
    const tg_species_odds *entry = odds_of(world, table)->species;
    const char *text = "";
    for (uint32_t i = 0; i < entry->level_count; i++)
        text = format_text("%s%s%u:%g", text, i ? " " : "", entry->levels[i].level,
                           entry->levels[i].chance * 100);
    return text;
}

static inline tg_table table_of(const tg_world *world, const char *name, const char *method) {
    tg_table table;
    assert_int_equal(tg_table_find(tg_world_pack(world), name, method, &table), TG_OK);
    return table;
}

static inline tg_id word_of(const tg_world *world, const char *word) {
    return tg_find(tg_world_pack(world), TG_KIND_WORD, word);
}

static inline const char *species_name(const tg_world *world, tg_id species) {
    return tg_name(tg_world_pack(world), TG_KIND_SPECIES, species);
}

static inline const char *drawn(tg_world *world, tg_table table) {
    return species_name(world, tg_table_draw(world, table).species);
}

/// Takes a step of the host's own, and ends any battle. Its first species is 0 if there was none.
static inline tg_meeting step_on(tg_world *world, tg_table ground, tg_outcome end) {
    tg_meeting meeting;
    if (!tg_encounter_step(world, ground, &meeting)) return (tg_meeting){0};
    assert_int_equal(tg_encounter_end(world, end), TG_OK);
    return meeting;
}

/// Each step as `x` for a battle or `.` for none.
static inline const char *walk_on(tg_world *world, tg_table ground, uint32_t steps) {
    char *marks = keep(calloc(steps + 1, 1), free);
    for (uint32_t i = 0; i < steps; i++)
        marks[i] = step_on(world, ground, TG_WON).creatures[0].species ? 'x' : '.';
    return marks;
}

/// Walks `right left` so many times.
static inline const char *pace(tg_world *world, uint32_t times) {
    tg_buffer keys = {0};
    for (uint32_t i = 0; i < times; i++) tg_buffer_text(&keys, "right left ");
    return press(world, keep(keys.text, free));
}

#endif
