#include "compiler/checks/trials.h"

#include "runtime/encounters/engine.h"

#include <string.h>

/// Each trial of a set reads all its tables for each table still in doubt.
enum { MAX_TABLES_TO_PROVE = 256, SMALL_NUMBERS = 12 };

void tg_trials_init(tg_trials *trials, const char *const *held) {
    trials->held = held;
    trials->count = trials->changes = trials->made = 0;
    trials->incomplete = false;
}

static bool is_held(const tg_trials *trials, const char *name) {
    // An hour overrides the time of day, so whoever holds the time means the hour to stay too.
    const char *also = strcmp(name, "hour") == 0 ? "time" : name;
    for (const char *const *held = trials->held; held && *held; held++)
        if (strcmp(*held, name) == 0 || strcmp(*held, also) == 0) return true;
    return false;
}

static tg_trial_variable *variable_named(tg_trials *trials, const char *name) {
    for (uint32_t i = 0; i < trials->count; i++)
        if (strcmp(trials->variables[i].name, name) == 0) return &trials->variables[i];
    if (is_held(trials, name)) return NULL;
    if (trials->count == TG_TRIAL_VARIABLES) {
        trials->incomplete = true;
        return NULL;
    }
    tg_trial_variable *variable = &trials->variables[trials->count++];
    variable->name = name;
    variable->count = variable->chosen = 0;
    return variable;
}

static void add_value(tg_trials *trials, const tg_world *world, tg_id id, int64_t number) {
    const tg_pack_variable *row = &TG_ROWS(world->pack, variables)[id];
    if (number < row->min || number > row->max || number == tg_variable(world, id)) return;
    tg_trial_variable *variable =
        variable_named(trials, tg_name(world->pack, TG_KIND_VARIABLE, id));
    if (!variable) return;
    tg_trial_value value = {NULL, (int32_t)number};
    if (row->type == TG_WORD)
        value = (tg_trial_value){tg_name(world->pack, TG_KIND_WORD, (tg_id)number), 0};
    variable->is_flag = row->type == TG_FLAG;
    for (uint32_t i = 0; i < variable->count; i++) {
        const tg_trial_value *known = &variable->values[i];
        if (value.word && known->word ? strcmp(value.word, known->word) == 0
                                      : value.number == known->number)
            return;
    }
    if (variable->count < TG_TRIAL_VALUES)
        variable->values[variable->count++] = value;
    else
        trials->incomplete = true;
}

static uint32_t op_of(uint32_t code) {
    return code & 0xFF;
}

static bool is_comparison(uint32_t code) {
    return op_of(code) >= TG_OP_EQUAL && op_of(code) <= TG_OP_AT_LEAST;
}

/// `use` is the code that pushes the variable. A comparison with a number changes its answer only
/// at that number, so the number and its neighbours show all that it can do.
static void add_values(tg_trials *trials, const tg_world *world, const uint32_t *use) {
    const tg_id id = *use >> 8;
    const tg_pack_variable *row = &TG_ROWS(world->pack, variables)[id];
    const bool compared = op_of(use[1]) == TG_OP_NUMBER && is_comparison(use[2]);
    const int64_t number = use[1] >> 8;
    if (compared) add_value(trials, world, id, number);
    if (row->type == TG_WORD) {
        TG_EACH (i, row->words) add_value(trials, world, id, TG_ROWS(world->pack, ids)[i]);
        if (!row->closed) add_value(trials, world, id, 0);
    } else if (compared) {
        add_value(trials, world, id, number + 1);
        add_value(trials, world, id, number - 1);
    } else {
        for (int64_t small = 0; small <= SMALL_NUMBERS; small++)
            add_value(trials, world, id, small);
        if (row->max < INT32_MAX) add_value(trials, world, id, row->max);
    }
}

void tg_trials_add(tg_trials *trials, const tg_world *world, tg_expression condition) {
    const uint32_t *start = TG_ROWS(world->pack, code) + condition;
    for (const uint32_t *code = start; op_of(*code) != TG_OP_END; code++) {
        const uint32_t op = op_of(*code);
        if (op == TG_OP_VARIABLE) add_values(trials, world, code);
        const bool is_logic = op == TG_OP_NOT || op == TG_OP_AND || op == TG_OP_OR;
        const bool is_plain_test = is_comparison(*code) && op_of(code[-1]) == TG_OP_NUMBER &&
                                   op_of(code[-2]) == TG_OP_VARIABLE;
        if (op > TG_OP_VARIABLE && !is_logic && !is_plain_test) trials->incomplete = true;
    }
}

static uint32_t changed(const tg_trials *trials) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < trials->count; i++) count += trials->variables[i].chosen != 0;
    return count;
}

/// Counts up like an odometer, past the readings with too many changes. False once it is round.
static bool count_up(tg_trials *trials) {
    for (uint32_t i = 0; i < trials->count; i++) {
        tg_trial_variable *variable = &trials->variables[i];
        if (variable->chosen++ < variable->count && changed(trials) <= trials->changes) return true;
        variable->chosen = 0;
    }
    return false;
}

bool tg_next_trial(tg_trials *trials) {
    if (trials->made++ == 0) return true;
    if (trials->made > TG_MAX_TRIALS) {
        trials->incomplete = true;
        return false;
    }
    while (trials->changes <= trials->count) {
        if (!count_up(trials))
            trials->changes++;
        else if (changed(trials) == trials->changes)
            return true;
    }
    return false;
}

tg_undo tg_begin_trial(const tg_trials *trials, tg_world *world) {
    tg_undo undo = {0};
    for (uint32_t i = 0; i < trials->count; i++) {
        const tg_trial_variable *variable = &trials->variables[i];
        const tg_id id =
            variable->chosen ? tg_find(world->pack, TG_KIND_VARIABLE, variable->name) : 0;
        if (!id) continue;
        const tg_trial_value *value = &variable->values[variable->chosen - 1];
        undo.variables[undo.count] = id;
        undo.values[undo.count++] = tg_variable(world, id);
        tg_assign(world, id,
                  value->word ? (int32_t)tg_find(world->pack, TG_KIND_WORD, value->word)
                              : value->number);
    }
    return undo;
}

void tg_end_trial(const tg_undo *undo, tg_world *world) {
    for (uint32_t i = 0; i < undo->count; i++)
        tg_assign(world, undo->variables[i], undo->values[i]);
}

bool tg_can_hold(tg_world *world, const tg_expression *conditions, uint32_t count) {
    tg_trials trials;
    tg_trials_init(&trials, NULL);
    for (uint32_t i = 0; i < count; i++) tg_trials_add(&trials, world, conditions[i]);
    bool holds = false;
    while (!holds && !trials.incomplete && tg_next_trial(&trials)) {
        const tg_undo undo = tg_begin_trial(&trials, world);
        holds = true;
        for (uint32_t i = 0; holds && i < count; i++) holds = tg_holds(world, conditions[i]);
        tg_end_trial(&undo, world);
    }
    return holds || trials.incomplete;
}

/// Marks the tables that are in force, or with `all` every one. Returns how many are left.
static uint32_t mark_tables(const tg_world *world, tg_id encounters, bool all, bool *possible) {
    const tg_pack *pack = world->pack;
    uint32_t left = 0;
    TG_EACH (version, TG_ROWS(pack, encounters)[encounters].versions) {
        TG_EACH (id, TG_ROWS(pack, versions)[version].tables) {
            const tg_pack_table *table = &TG_ROWS(pack, tables)[id];
            if (possible[id] || table->rows.count == 0) continue;
            tg_id rule = 0;
            const tg_site site = {.encounters = encounters, .method = table->method};
            possible[id] = all || tg_table_in_force(world, &site, &rule) == id;
            left += !possible[id];
        }
    }
    return left;
}

void tg_find_possible_tables(tg_world *world, tg_id encounters, const char *const *held,
                             bool *possible) {
    const tg_pack *pack = world->pack;
    tg_trials trials;
    tg_trials_init(&trials, held);
    uint32_t left = 0;
    TG_EACH (id, TG_ROWS(pack, encounters)[encounters].versions) {
        const tg_pack_version *version = &TG_ROWS(pack, versions)[id];
        left += version->tables.count;
        tg_trials_add(&trials, world, version->when);
        TG_EACH (table, version->tables)
            tg_trials_add(&trials, world, TG_ROWS(pack, tables)[table].when);
    }
    if (left > MAX_TABLES_TO_PROVE) trials.incomplete = true;
    while (left > 0 && !trials.incomplete && tg_next_trial(&trials)) {
        const tg_undo undo = tg_begin_trial(&trials, world);
        left = mark_tables(world, encounters, false, possible);
        tg_end_trial(&undo, world);
    }
    if (trials.incomplete) mark_tables(world, encounters, true, possible);
}
