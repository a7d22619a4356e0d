// Compares the odds of two worlds, table by table and under each setting that their rows tell
// apart.
#include "analysis/answers/answers.h"

#include <math.h>
#include <stdlib.h>

/// Of one table. Past this, a report would be longer than the edit.
enum { MAX_OUTCOMES = 64 };

typedef struct named_odds {
    const char *name;
    const tg_species_odds *odds;
} named_odds;

typedef struct comparison {
    tg_answers *sides[2];
    tg_build *memory;
    TG_LIST(named_odds) species[2];
    TG_LIST(tg_table_change) changes;
    bool out_of_memory;
} comparison;

static bool differ(double a, double b) {
    return a != b && (isinf(a) || isinf(b) || fabs(a - b) > 1e-10 * fmax(1, fabs(a)));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const named_odds *)a)->name, ((const named_odds *)b)->name);
}

/// Fills `species[side]` with those that can come, by name, and returns the steps to any of them.
static double take_side(comparison *c, uint32_t side, const tg_listed_table *table,
                        const tg_trials *trials) {
    c->species[side].count = 0;
    if (!table) return 0;
    const tg_table_odds *odds =
        tg_odds_in_trial(c->sides[side], trials, table->id, TG_ODDS_LEVELS | TG_ODDS_STEPS);
    c->out_of_memory = c->out_of_memory || !odds;
    if (!odds) return 0;
    for (uint32_t i = 0; i < odds->species_count; i++) {
        const char *name =
            tg_name(c->sides[side]->world->pack, TG_KIND_SPECIES, odds->species[i].species);
        if (odds->species[i].chance > 0)
            TG_PUSH(c->memory, c->species[side], (named_odds){name, &odds->species[i]});
    }
    if (c->species[side].count > 0)
        qsort(c->species[side].items, c->species[side].count, sizeof(named_odds), compare_names);
    return odds->steps;
}

static tg_standing standing_of(const tg_species_odds *odds) {
    if (!odds) return (tg_standing){0};
    tg_standing standing = {odds->chance, 0, odds->steps, odds->min_level, odds->max_level};
    for (uint32_t i = 0; i < odds->level_count; i++)
        standing.mean_level += odds->levels[i].level * odds->levels[i].chance / odds->chance;
    return standing;
}

static bool levels_differ(const tg_species_odds *a, const tg_species_odds *b) {
    if (!a || !b || a->level_count != b->level_count) return true;
    for (uint32_t i = 0; i < a->level_count; i++)
        if (a->levels[i].level != b->levels[i].level ||
            differ(a->levels[i].chance / a->chance, b->levels[i].chance / b->chance))
            return true;
    return false;
}

static void compare_species(comparison *c, tg_table_change *change, bool list_all) {
    TG_LIST(tg_species_change) list = {0};
    for (uint32_t i = 0, j = 0; i < c->species[0].count || j < c->species[1].count;) {
        int order = i < c->species[0].count ? -1 : 1;
        if (order < 0 && j < c->species[1].count)
            order = compare_names(&c->species[0].items[i], &c->species[1].items[j]);
        const named_odds none = {0}, before = order <= 0 ? c->species[0].items[i++] : none,
                         after = order >= 0 ? c->species[1].items[j++] : none;
        tg_species_change species = {.species = order <= 0 ? before.name : after.name,
                                     .sides = {standing_of(before.odds), standing_of(after.odds)},
                                     .levels_differ = levels_differ(before.odds, after.odds)};
        species.chance_differs =
            order != 0 || differ(species.sides[0].chance, species.sides[1].chance);
        if (list_all || species.chance_differs || species.levels_differ)
            TG_PUSH(c->memory, list, species);
    }
    change->species = list.items;
    change->species_count = list.count;
}

/// Equal for two trials in which the same rows hold.
static uint32_t outcome_of(const comparison *c, const tg_listed_table *const tables[2],
                           const tg_trials *trials) {
    uint32_t hash = 0;
    for (uint32_t side = 0; side < 2; side++) {
        if (!tables[side]) continue;
        tg_world *world = c->sides[side]->world;
        const tg_undo undo = tg_begin_trial(trials, world);
        TG_EACH (id, TG_ROWS(world->pack, tables)[tables[side]->id].rows)
            hash = tg_scramble(hash + 1 + tg_holds(world, tg_row_extra(world->pack, id)->when));
        tg_end_trial(&undo, world);
    }
    return hash;
}

static void compare_in_trial(comparison *c, tg_table_change change, const tg_trials *trials) {
    for (uint32_t side = 0; side < 2; side++)
        change.steps[side] = take_side(c, side, change.sides[side], trials);
    change.steps_differ = differ(change.steps[0], change.steps[1]);
    // A new rate or condition is the same news in every trial.
    const bool whole = trials->changes == 0 &&
                       (change.steps_differ || strcmp(change.when[0], change.when[1]) != 0);
    compare_species(c, &change, whole);
    if (change.species_count == 0) return;
    change.supposing = tg_describe_trial(c->sides[1], trials);
    TG_PUSH(c->memory, c->changes, change);
}

static void compare_table(comparison *c, const tg_listed_table *before,
                          const tg_listed_table *after) {
    tg_table_change change = {.sides = {before, after}, .when = {"", ""}};
    tg_trials *trials = &c->sides[1]->trials;
    tg_trials_init(trials, c->sides[1]->question.held);
    for (uint32_t side = 0; side < 2; side++) {
        const tg_listed_table *table = change.sides[side];
        const tg_world *world = c->sides[side]->world;
        if (!table) continue;
        change.when[side] =
            tg_both_conditions(c->sides[1], table->info.version_when, table->info.when);
        TG_EACH (id, TG_ROWS(world->pack, tables)[table->id].rows)
            tg_trials_add(trials, world, tg_row_extra(world->pack, id)->when);
    }
    uint32_t seen[MAX_OUTCOMES], count = 0;
    while (count < MAX_OUTCOMES && tg_next_trial(trials)) {
        uint32_t i = 0;
        seen[count] = outcome_of(c, change.sides, trials);
        while (seen[i] != seen[count]) i++;
        if (i < count) continue;
        count++;
        compare_in_trial(c, change, trials);
    }
}

static const tg_changes *compare_worlds(tg_answers *before, tg_answers *after) {
    comparison c = {.sides = {before, after}, .memory = &after->memory};
    const tg_listing *a = before->listing, *b = after->listing;
    tg_changes *result = TG_NEW(c.memory, tg_changes, 1);
    if (a->unknown.noun && b->unknown.noun)
        result->unknown = b->unknown.nearest ? b->unknown : a->unknown;
    for (uint32_t i = 0, j = 0; i < a->count || j < b->count;) {
        int order = i < a->count ? -1 : 1;
        if (order < 0 && j < b->count)
            order = tg_compare_tables(&a->tables[i].info, &b->tables[j].info);
        compare_table(&c, order <= 0 ? &a->tables[i++] : NULL, order >= 0 ? &b->tables[j++] : NULL);
    }
    result->tables = c.changes.items;
    result->count = c.changes.count;
    return c.out_of_memory ? NULL : result;
}

const tg_changes *tg_diff(tg_answers *before, tg_answers *after) {
    if (!tg_list_tables(before) || !tg_list_tables(after)) return NULL;
    if (setjmp(after->memory.arena.out_of_memory) != 0) return NULL;
    return compare_worlds(before, after);
}
