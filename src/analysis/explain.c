// Conditions are evaluated with a third value, "open", and each result carries the terms that
// decided it.
#include "analysis/explain.h"

#include "runtime/trainers/trainers.h"

#define OPEN_TRAINER UINT32_MAX

typedef struct value {
    bool known;
    int32_t number;
    const char *terms; ///< The facts that decide it, or if it is open, the names that will.
} value;

typedef struct explainer {
    tg_build *build;
    const tg_pack *pack;
    const tg_world *world;
    const bool *known;
    value *locals; ///< By variable: what the battle's own flags are known to be.
    tg_id first, second, current;
    const char *stopper; ///< The step that is sure to end the sequence, once it is passed.
} explainer;

/// Terms have ", " between them, and none is repeated.
static const char *join(tg_build *build, const char *terms, const char *more) {
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the audit has checked the stack.
    while (*more != '\0') {
        const size_t size = strcspn(more, ",");
        const char *term = tg_print(build, ", %.*s,", (int)size, more);
        if (!strstr(tg_print(build, ", %s,", terms), term))
            terms = tg_print(build, "%s%s%.*s", terms, *terms ? ", " : "", (int)size, more);
        more += size + strspn(more + size, ", ");
    }
    return terms;
}

static value fact(const explainer *e, const char *name, uint32_t type, int32_t number) {
    const char *text = number ? "set" : "not set";
    if (type == TG_NUMBER) text = tg_print(e->build, "%d", number);
    if (type == TG_FLAG) text = number ? "true" : "false";
    if (type == TG_WORD && number) text = tg_name(e->pack, TG_KIND_WORD, (tg_id)number);
    return (value){true, number, tg_print(e->build, "%s is %s", name, text)};
}

static value variable_value(const explainer *e, tg_id id) {
    const char *name = tg_name(e->pack, TG_KIND_VARIABLE, id);
    if (e->locals[id].terms) return e->locals[id];
    if (!e->known[id]) return (value){.terms = name};
    return fact(e, name, TG_ROWS(e->pack, variables)[id].type, tg_get(e->world, id));
}

static value parameter_value(const explainer *e, uint32_t reference) {
    static const char *const owners[] = {"trainer", "first", "second", "first"};
    static const uint32_t types[] = {
        [TG_IS_NUMBER] = TG_NUMBER,   [TG_IS_SWITCH] = TG_FLAG,    [TG_IS_WORD] = TG_WORD,
        [TG_IS_MESSAGE] = TG_MESSAGE, [TG_IS_SCRIPT] = TG_MESSAGE, [TG_IS_FLAG] = TG_FLAG};
    const uint32_t whose = reference % TG_WHOSE_COUNT, parameter = reference / TG_WHOSE_COUNT;
    const tg_id id = (tg_id[]){e->current, e->first, e->second, e->first}[whose];
    const char *key = tg_parameter_keys[parameter];
    if (id == OPEN_TRAINER)
        return (value){.terms = tg_print(e->build, "%s.%s", owners[whose], key)};
    const uint32_t raw = TG_ROWS(e->pack, trainers)[id].parameters[parameter];
    if (raw && tg_parameter_types[parameter] == TG_IS_FLAG) return variable_value(e, raw);
    const char *owner = id ? tg_name(e->pack, TG_KIND_TRAINER, id) : owners[whose];
    return fact(e, tg_print(e->build, "%s.%s", owner, key), types[tg_parameter_types[parameter]],
                (int32_t)raw);
}

static bool settles(uint32_t op, value side) {
    return side.known && (side.number ? op == TG_OP_OR : op == TG_OP_AND);
}

static value combine(tg_build *build, uint32_t op, value a, value b) {
    if (settles(op, a) || settles(op, b))
        return (value){true, op == TG_OP_OR, settles(op, a) ? a.terms : b.terms};
    if (a.known != b.known) return a.known ? b : a;
    return (value){a.known, tg_combine(op, a.number, b.number), join(build, a.terms, b.terms)};
}

static value evaluate(const explainer *e, tg_expression expression) {
    value stack[TG_EXPRESSION_DEPTH + 1] = {{true, 1, ""}}, *top = stack;
    for (const uint32_t *code = TG_ROWS(e->pack, code) + expression; *code != TG_OP_END; code++) {
        const uint32_t op = *code & 0xFF, argument = *code >> 8;
        switch (op) {
        case TG_OP_NUMBER: *++top = (value){true, (int32_t)argument, ""}; break;
        case TG_OP_VARIABLE: *++top = variable_value(e, argument); break;
        case TG_OP_PARAMETER: *++top = parameter_value(e, argument); break;
        case TG_OP_EXTEND: top->number = (int32_t)((uint32_t)top->number << 16 | argument); break;
        case TG_OP_NOT: top->number = !top->number; break;
        case TG_OP_NEGATE: top->number = tg_combine(TG_OP_SUBTRACT, 0, top->number); break;
        default: top--, *top = combine(e->build, op, top[0], top[1]);
        }
    }
    return *top;
}

static void fix_flag(explainer *e, const char *name, bool on) {
    e->locals[tg_find(e->pack, TG_KIND_VARIABLE, name)] = fact(e, name, TG_FLAG, on);
}

/// Sets the battle's flags and its second trainer, where they can be only one thing.
static void begin_battle(explainer *e, bool spotted) {
    const tg_pack_trainer *trainer = &TG_ROWS(e->pack, trainers)[e->first];
    const tg_pack_trainer_settings *settings = tg_trainer_settings(e->pack);
    const value can_pair = evaluate(e, settings->pair_when);
    bool scripted = false;
    bool joined = spotted && !TG_PARAMETER(trainer, DOUBLE) && !trainer->partner &&
                  !TG_PARAMETER(trainer, SCRIPT) && !settles(TG_OP_AND, can_pair);
    for (uint32_t i = 1; !spotted && i < TG_ROW_COUNT(e->pack, instructions); i++) {
        const tg_pack_instruction *line = &TG_ROWS(e->pack, instructions)[i];
        if (line->command != TG_DO_ENGAGE || line->a != e->first) continue;
        scripted = true;
        joined = joined || line->b;
    }
    e->locals[settings->can_pair] = can_pair;
    e->second = joined ? OPEN_TRAINER : trainer->partner;
    if (!joined) fix_flag(e, "battle.paired", trainer->partner != 0);
    if (!scripted) fix_flag(e, "battle.may_lose", false);
    if (!scripted || !trainer->object || TG_PARAMETER(trainer, SCRIPT))
        fix_flag(e, "battle.scripted", scripted);
    if (!scripted || !TG_PARAMETER(trainer, SIGHT)) fix_flag(e, "battle.spotted", spotted);
}

/// Notes what a snippet that may run does to the steps after it.
static void pass(explainer *e, tg_id script, const tg_explained_step *step) {
    const uint32_t entry = TG_ROWS(e->pack, scripts)[script].entry;
    const uint32_t last = e->build->scripts->scripts.items[script - 1].end - 1;
    bool stops = false, escapes = false, sure = step->verdict == TG_STEP_IN;
    uint32_t skipped_to = 0;
    for (uint32_t i = entry; i < last; i++) {
        const tg_pack_instruction *line = &TG_ROWS(e->pack, instructions)[i];
        const tg_command command = (tg_command)line->command;
        const bool always = sure && i >= skipped_to && !escapes;
        if (command == TG_DO_JUMP || command == TG_DO_UNLESS || command == TG_DO_CHANCE ||
            command == TG_DO_CHOICE)
            skipped_to = line->b > skipped_to ? line->b : skipped_to;
        escapes = escapes || command == TG_DO_RETURN;
        stops = stops || (always && (command == TG_DO_END || command == TG_DO_RESUME));
        if (command == TG_DO_NEXT_TRAINER)
            e->current = !always || e->current == OPEN_TRAINER ? OPEN_TRAINER
                         : e->current == e->first              ? e->second
                                                               : e->first;
        // Of two halves of an either-or that both fight, one does.
        if (command == TG_DO_FIGHT) e->current = e->first;
    }
    if (stops) e->stopper = step->snippet;
}

static tg_explained_step judge(const explainer *e, const tg_sequence_step *step, bool otherwise) {
    tg_explained_step out = {.snippet = otherwise ? step->otherwise : step->snippet,
                             .condition = step->when ? step->when_text : "",
                             .at = step->at};
    if (otherwise) out.condition = tg_print(e->build, "not (%s)", out.condition);
    const value result = evaluate(e, step->when);
    if (step->removed_at.source) {
        out.why =
            tg_print(e->build, "removed at %s", tg_describe_place(e->build, step->removed_at));
    } else if (e->stopper) {
        out.why = tg_print(e->build, "%s ends the sequence before it", e->stopper);
    } else if (!result.known) {
        out.verdict = TG_STEP_MAYBE;
        out.why = tg_print(e->build, "depends on %s", result.terms);
    } else {
        out.verdict = (result.number != 0) != otherwise ? TG_STEP_IN : TG_STEP_OUT;
        out.why = *result.terms ? result.terms : out.verdict == TG_STEP_IN ? "always" : "never";
    }
    return out;
}

static const char *remark_on(const tg_pack_trainer *trainer, bool spotted) {
    if (!trainer->object)
        return spotted ? "never runs: the trainer stands on no map"
                       : "runs only from a script's `battle`";
    if (spotted)
        return TG_PARAMETER(trainer, SIGHT) ? "" : "never runs: the trainer has no `sight`";
    return TG_PARAMETER(trainer, SCRIPT) ? "runs from a `battle` in the trainer's own script" : "";
}

tg_explanation tg_explain(tg_build *build, tg_id trainer, bool spotted, const tg_world *world,
                          const bool *known) {
    const tg_model_trainer *model = &build->scripts->trainers.items[trainer - 1];
    const tg_sequence *sequence = spotted ? model->spotted : model->talk;
    explainer e = {.build = build,
                   .pack = build->pack,
                   .world = world,
                   .known = known,
                   .locals = TG_NEW(build, value, TG_ROW_COUNT(build->pack, variables)),
                   .first = trainer,
                   .current = trainer};
    begin_battle(&e, spotted);
    tg_explanation out = {.sequence = sequence->name,
                          .remark = remark_on(&TG_ROWS(e.pack, trainers)[trainer], spotted),
                          .depth = build->scripts->scripts.items[sequence->script - 1].depth};
    for (uint32_t i = 0; i < sequence->steps.count; i++) {
        const tg_sequence_step *step = &sequence->steps.items[i];
        const tg_explained_step halves[] = {judge(&e, step, false), judge(&e, step, true)};
        for (uint32_t half = 0; half < 2; half++) {
            if (!halves[half].snippet) continue;
            TG_PUSH(build, out.steps, halves[half]);
            if (halves[half].verdict != TG_STEP_OUT) pass(&e, step->scripts[half], &halves[half]);
        }
    }
    return out;
}
