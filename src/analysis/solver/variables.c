// Who can change each variable that matters: a script, the host at any time, or nobody.
#include "analysis/solver/solver.h"

static bool is_fixed(const tg_solver *solver, tg_id variable) {
    for (uint32_t i = 0; i < solver->opts.fixed_count; i++)
        if (solver->opts.fixed[i] == variable) return true;
    return false;
}

/// These pass by themselves, so a player can wait for any value.
static bool passes(const char *name) {
    static const char *const names[] = {"time", "hour", "season", "weather"};
    for (uint32_t i = 0; i < TG_COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

static void add_value(tg_solver *solver, tg_dial *dial, int64_t value) {
    const tg_pack_variable *row = &TG_ROWS(solver->pack, variables)[dial->variable];
    if (value < row->min || value > row->max) return;
    for (uint32_t i = 0; i < dial->values.count; i++)
        if (dial->values.items[i] == value) return;
    TG_PUSH(solver->build, dial->values, (int32_t)value);
}

/// All of a few values; of many, those around each number that shares an expression with it.
static void add_dial(tg_solver *solver, tg_id variable) {
    const tg_pack *pack = solver->pack;
    const tg_pack_variable *row = &TG_ROWS(pack, variables)[variable];
    const uint32_t *code = TG_ROWS(pack, code);
    tg_dial dial = {.variable = variable};
    TG_EACH (i, row->words) add_value(solver, &dial, TG_ROWS(pack, ids)[i]);
    const bool few = (int64_t)row->max - row->min < 32;
    for (int64_t value = row->min; row->type != TG_WORD && few && value <= row->max; value++)
        add_value(solver, &dial, value);
    for (uint32_t at = 1; row->type != TG_WORD && !few && at < TG_ROW_COUNT(pack, code); at++) {
        if (code[at] != (variable << 8 | TG_OP_VARIABLE)) continue;
        uint32_t start = at;
        while (code[start - 1] != TG_OP_END) start--;
        for (; code[start] != TG_OP_END; start++)
            for (int32_t offset = -1; (code[start] & 0xFF) == TG_OP_NUMBER && offset <= 1; offset++)
                add_value(solver, &dial, (int64_t)(code[start] >> 8) + offset);
        add_value(solver, &dial, row->min);
        add_value(solver, &dial, row->max);
    }
    TG_PUSH(solver->build, solver->dials, dial);
}

static const char *setting_of(tg_solver *solver, tg_id variable) {
    const tg_pack *pack = solver->pack;
    const char *name = tg_name(pack, TG_KIND_VARIABLE, variable);
    const int32_t value = tg_variable(solver->world, variable);
    const uint32_t type = TG_ROWS(pack, variables)[variable].type;
    if (type == TG_NUMBER) return tg_print(solver->build, "%s=%d", name, value);
    const char *flag = value ? "true" : "false";
    return tg_print(solver->build, "%s=%s", name,
                    type == TG_FLAG ? flag : tg_name(pack, TG_KIND_WORD, (tg_id)value));
}

void tg_find_falling_flags(tg_solver *solver) {
    const tg_pack *pack = solver->pack;
    bool marks_trainers = false;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, variables); id++)
        solver->may_fall[id] =
            TG_ROWS(pack, variables)[id].type != TG_FLAG || !tg_is_written(solver, id);
    for (uint32_t at = 1; at < TG_ROW_COUNT(pack, instructions); at++) {
        const tg_pack_instruction *instruction = &TG_ROWS(pack, instructions)[at];
        if (instruction->command == TG_DO_SET ||
            (instruction->command == TG_DO_SET_TO && instruction->b == 0))
            solver->may_fall[instruction->a] = true;
        if (instruction->command == TG_DO_MARK &&
            !tg_is_built_in(solver->build, solver->build->scripts->instructions.items[at - 1]))
            marks_trainers = true;
    }
    // These go back to their defaults as the player changes maps.
    TG_EACH (i, solver->world->encounters.wilds->per_map)
        solver->may_fall[TG_ROWS(pack, ids)[i]] = true;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, features); id++)
        solver->may_fall[TG_ROWS(pack, features)[id].variable] = true;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, trainers); id++) {
        const tg_pack_trainer *trainer = &TG_ROWS(pack, trainers)[id];
        if (marks_trainers) solver->may_fall[TG_PARAMETER(trainer, BEATEN)] = true;
        if (TG_PARAMETER(trainer, READY)) solver->may_fall[TG_PARAMETER(trainer, READY)] = true;
    }
}

static int32_t starting_value(const tg_solver *solver, tg_id variable) {
    return solver->opts.world ? tg_get(solver->opts.world, variable)
                              : TG_ROWS(solver->pack, variables)[variable].initial;
}

bool tg_is_written(const tg_solver *solver, tg_id variable) {
    const tg_model_variable *model = &solver->build->variables.items[variable - 1];
    // A countdown that begins above 0 changes with no script's help.
    TG_EACH (i, solver->world->encounters.wilds->countdowns)
        if (TG_ROWS(solver->pack, ids)[i] == variable && starting_value(solver, variable) > 0)
            return true;
    return model->is_set;
}

static void note_assumptions(tg_solver *solver, const char *held, const char *passing) {
    if (held) tg_remark(solver, &solver->assumptions, "these stay as they are: %s", held);
    if (passing) tg_remark(solver, &solver->assumptions, "the player can wait for any %s", passing);
}

void tg_choose_variables(tg_solver *solver) {
    tg_build *build = solver->build;
    tg_output held = {.build = build}, passing = held;
    solver->tracked.count = solver->unknowns.count = solver->dials.count = 0;
    for (tg_id id = 1; id < TG_ROW_COUNT(solver->pack, variables); id++) {
        const tg_model_variable *model = &build->variables.items[id - 1];
        const char *name = tg_name(solver->pack, TG_KIND_VARIABLE, id);
        if (!solver->relevant[id] || TG_ROWS(solver->pack, variables)[id].local) continue;
        const bool is_stock =
            tg_is_built_in(build, tg_bound(tg_word_of(build, name), "variable")->at);
        if (tg_is_written(solver, id)) {
            TG_PUSH(build, solver->tracked, id);
            continue;
        }
        const bool is_open = model->read_by_world && !is_fixed(solver, id);
        if (is_open && !is_stock && !passes(name)) TG_PUSH(build, solver->unknowns, id);
        if (is_open && (passes(name) || (!is_stock && solver->free_unknowns))) {
            TG_PUSH(build, solver->tracked, id);
            add_dial(solver, id);
            tg_put_item(&passing, name);
        } else if (model->read_by_world || strcmp(name, "can_surf") == 0) {
            tg_put_item(&held, setting_of(solver, id));
        }
    }
    note_assumptions(solver, held.bytes, passing.bytes);
}
