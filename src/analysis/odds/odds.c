// The public calls of the exact odds.
#include "analysis/odds/dependence.h"
#include "analysis/odds/paths.h"
#include "analysis/odds/shares.h"
#include "analysis/odds/waits.h"

#include <math.h>
#include <stdlib.h>

/// All of a table that its tuning depends on.
typedef struct habit_key {
    tg_id rule, method;
    uint32_t flags, rate, has_rows;
    uint32_t setting; ///< Stands for the variables.
} habit_key;

/// What tables with one key have in common. A file's hundreds of tables have only a few.
typedef struct habit {
    habit_key key;
    tg_tuning tuning;
    double rare;
    tg_wait wait;
    double met, repelled; ///< What `wait` was measured with; `met` is below 0 if it was not.
} habit;

enum { HABIT_SLOTS = 256 };

struct tg_odds {
    tg_world *world;
    habit *habits[HABIT_SLOTS];
    tg_shares shares;
    tg_dependences dependences;
    tg_table_odds result;
    uint32_t table;   ///< The last that `shares` was asked to measure.
    uint32_t setting; ///< Rises when its variables may have changed.
};

tg_odds *tg_odds_new(const tg_world *world) {
    const tg_pack *pack = world->pack;
    tg_odds *odds = calloc(1, sizeof *odds);
    if (!odds) return NULL;
    odds->world = tg_sandbox_new(world);
    odds->shares.species = calloc(TG_ROW_COUNT(pack, species), sizeof(tg_species_odds));
    odds->shares.positions = calloc(TG_ROW_COUNT(pack, species), sizeof(uint32_t));
    odds->dependences.variables = calloc(TG_ROW_COUNT(pack, variables), sizeof(uint8_t));
    odds->dependences.tables = calloc(TG_ROW_COUNT(pack, tables), sizeof(bool));
    odds->dependences.sets = calloc(TG_ROW_COUNT(pack, encounters), sizeof(uint8_t));
    if (odds->world && odds->shares.species && odds->shares.positions &&
        odds->dependences.variables && odds->dependences.tables && odds->dependences.sets)
        return odds;
    tg_odds_free(odds);
    return NULL;
}

void tg_odds_free(tg_odds *odds) {
    if (!odds) return;
    for (uint32_t i = 0; i < HABIT_SLOTS; i++) {
        if (odds->habits[i]) free(odds->habits[i]->wait.ends.items);
        free(odds->habits[i]);
    }
    tg_world_free(odds->world);
    free(odds->shares.species);
    free(odds->shares.positions);
    free(odds->shares.pieces.items);
    free(odds->shares.levels.items);
    free(odds->dependences.variables);
    free(odds->dependences.tables);
    free(odds->dependences.sets);
    free(odds);
}

tg_world *tg_odds_reopen(tg_odds *odds) {
    odds->setting++;
    return odds->world;
}

static double rare_chance(tg_world *world, const tg_tuning *tuning) {
    double chance = 0;
    tg_paths paths;
    for (tg_paths_begin(&paths, world); tg_paths_next(&paths);)
        if (tg_draw_rare(world, tuning, TG_STREAM_STEPS, TG_ROWS(world->pack, species)))
            chance += paths.chance;
    return chance;
}

static habit *habit_of(tg_odds *odds, tg_id table) {
    const tg_pack *pack = odds->world->pack;
    const tg_pack_table *record = &TG_ROWS(pack, tables)[table];
    const habit_key key = {TG_ROWS(pack, versions)[record->version].rule,
                           record->method,
                           record->flags,
                           record->rate,
                           record->rows.count > 0,
                           odds->setting};
    habit **slot =
        &odds->habits[tg_hash_bytes(0, &key, offsetof(habit_key, setting)) % HABIT_SLOTS];
    if (*slot && memcmp(&(*slot)->key, &key, sizeof key) == 0) return *slot;
    if (!*slot) *slot = calloc(1, sizeof **slot);
    habit *made = *slot;
    if (!made) return NULL;
    made->key = key;
    made->met = -1;
    tg_tune_at_home(odds->world, table, &made->tuning);
    made->rare = rare_chance(odds->world, &made->tuning);
    tg_note_rule(odds->world, &odds->dependences, table);
    return made;
}

static bool add_steps(tg_odds *odds, habit *common, const tg_context *context) {
    const double met = odds->shares.verdicts[TG_MET], repelled = odds->shares.verdicts[TG_REPELLED];
    if (common->met != met || common->repelled != repelled) {
        common->met = -1;
        if (!tg_wait_measure(&common->wait, odds->world, context, met, repelled)) return false;
        common->met = met;
        common->repelled = repelled;
    }
    odds->result.steps = common->wait.mean;
    odds->result.steps_90 = tg_wait_90(&common->wait, 1);
    bool is_whole = !isnan(odds->result.steps_90);
    for (uint32_t i = 0; i < odds->shares.species_count; i++) {
        tg_species_odds *entry = &odds->shares.species[i];
        const double share = entry->chance > 0 ? entry->chance / (1 - odds->result.nothing) : 0;
        entry->steps = share > 0 ? common->wait.mean / share : INFINITY;
        entry->steps_90 = tg_wait_90(&common->wait, share);
        is_whole = is_whole && !isnan(entry->steps_90);
    }
    // Where the mean is known, only a lack of memory leaves the rest unknown.
    return is_whole || isnan(common->wait.mean);
}

static double trigger_chance(const tg_pace *pace) {
    if (!pace->counts || pace->threshold == 0) return 0;
    return pace->threshold < pace->out_of ? (double)pace->threshold / pace->out_of : 1;
}

const tg_table_odds *tg_odds_of(tg_odds *odds, uint32_t table, uint32_t details) {
    tg_world *world = odds->world;
    habit *common =
        table > 0 && table <= tg_table_count(world->pack) ? habit_of(odds, table) : NULL;
    if (!common) return NULL;
    const tg_context *context = tg_sandbox_open(world, table, &common->tuning);
    odds->table = table;
    if (!tg_shares_measure(&odds->shares, world, context, (details & TG_ODDS_LEVELS) != 0))
        return NULL;
    tg_note_table(world, &odds->dependences, context);

    const double *verdicts = odds->shares.verdicts;
    const double nothing = verdicts[TG_NOTHING];
    const tg_ratio doubles = TG_RATIO(&common->tuning, double);
    tg_id rule = 0;
    odds->result =
        (tg_table_odds){.species = odds->shares.species,
                        .species_count = odds->shares.species_count,
                        .nothing = nothing > 0 ? nothing / (nothing + verdicts[TG_MET]) : 0,
                        .turned_away = verdicts[TG_REPELLED] + verdicts[TG_DETERRED],
                        .trigger = trigger_chance(&common->tuning.pace),
                        .doubles = (double)doubles.times / doubles.per,
                        .rare = common->rare,
                        .in_force = tg_table_in_force(world, &context->site, &rule) == table};
    return details & TG_ODDS_STEPS && !add_steps(odds, common, context) ? NULL : &odds->result;
}

uint32_t tg_odds_refused(const tg_odds *odds) {
    return odds && odds->shares.too_many_ways ? odds->table : 0;
}

uint32_t tg_odds_dependence(const tg_odds *odds, tg_id variable) {
    return variable < TG_ROW_COUNT(odds->world->pack, variables)
               ? odds->dependences.variables[variable]
               : 0;
}

uint32_t tg_odds_omissions(const tg_odds *odds) {
    return odds->dependences.omissions;
}
