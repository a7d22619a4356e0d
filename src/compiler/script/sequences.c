// Assembles the four sequences: the standard library's, changed by the world's `sequence` and
// `extend` blocks, then by those for a map, then by those for one trainer. Trainers for whom
// nothing differs share the result.
#include "compiler/script/script.h"

enum { SEQUENCE_COUNT = 4, FACILITY = 2, STEP_COST = 4 };

static const char *const names[] = {"talk_battle", "spotted_battle", "facility_talk_battle",
                                    "facility_spotted_battle", NULL};

typedef struct change {
    const tg_statement *statement;
    uint32_t sequence;
} change;

typedef struct scope {
    TG_LIST(change) changes;
    tg_sequence *sequences[SEQUENCE_COUNT];
} scope;

static void take_snippet(tg_cursor *in, tg_word *name, tg_id *script) {
    const tg_at at = tg_here(in);
    *name = tg_take_name(in, "a snippet's name");
    *script = tg_find_script(in->build, *name, at, true);
}

/// `when CONDITION [else SNIPPET]`, if it is next.
static void take_condition(tg_cursor *in, tg_sequence_step *step) {
    if (step->when || !tg_accept(in, "when")) return;
    const tg_token *first = in->token;
    step->when = tg_take_expression(in);
    step->when_text = tg_text_of_tokens(in->build, first, in->token);
    if (tg_accept(in, "else")) take_snippet(in, &step->otherwise, &step->scripts[1]);
}

static bool is_named(const tg_sequence_step *step, tg_word name) {
    return !step->removed_at.source && (step->snippet == name || step->otherwise == name);
}

/// Reads a step's name, and gives the place of the first that has it.
static uint32_t take_anchor(tg_cursor *in, const tg_sequence *sequence, tg_word *name) {
    const tg_at at = tg_here(in);
    *name = tg_take_name(in, "the name of a step");
    if (!*name) return 0;
    tg_nearest nearest = tg_nearest_to(*name);
    const char *all = "";
    for (uint32_t i = 0; i < sequence->steps.count; i++)
        if (is_named(&sequence->steps.items[i], *name)) return i;
    for (uint32_t i = 0; i < sequence->steps.count && i < 100; i++) {
        const tg_sequence_step *step = &sequence->steps.items[i];
        if (!step->snippet || step->removed_at.source) continue;
        tg_consider(&nearest, step->snippet);
        all = tg_print(in->build, "%s %s", all, step->snippet);
    }
    tg_error(in->build, at, "'%s' has no step '%s'", sequence->name, *name);
    if (!tg_hint_nearest(in->build, &nearest)) tg_hint(in->build, "its steps are:%s", all);
    in->failed = true;
    return 0;
}

static void insert(tg_build *build, tg_sequence *sequence, uint32_t place, tg_sequence_step step) {
    TG_PUSH(build, sequence->steps, step);
    tg_sequence_step *steps = sequence->steps.items;
    memmove(steps + place + 1, steps + place, (sequence->steps.count - 1 - place) * sizeof step);
    steps[place] = step;
}

/// Nothing runs after `finish`, so the last place is before that.
static uint32_t last_place(tg_build *build, const tg_sequence *sequence) {
    const uint32_t count = sequence->steps.count;
    return count - (count > 0 && is_named(&TG_LAST(sequence->steps), tg_word_of(build, "finish")));
}

static uint32_t take_position(tg_cursor *in, const tg_sequence *sequence, tg_sequence_step *step) {
    static const char *const positions[] = {"after", "before", "first", "last", NULL};
    const uint32_t position = tg_take_option(in, positions, "where it goes");
    if (position >= 2) return position == 2 ? 0 : last_place(in->build, sequence);
    tg_word anchor = NULL;
    uint32_t place = take_anchor(in, sequence, &anchor);
    if (position == 1 || in->failed) return place;
    // Several after one step run in the order they were written.
    step->follows = anchor;
    do place++;
    while (place < sequence->steps.count && sequence->steps.items[place].follows == anchor);
    return place;
}

static void add_step(tg_cursor *in, tg_sequence *sequence, bool placed) {
    tg_sequence_step step = {.at = tg_here(in)};
    take_snippet(in, &step.snippet, &step.scripts[0]);
    take_condition(in, &step);
    const uint32_t place = placed ? take_position(in, sequence, &step) : sequence->steps.count;
    take_condition(in, &step);
    if (!in->failed) insert(in->build, sequence, place, step);
}

/// Both act on every step of that name, and on either half of an either-or.
static void remove_or_replace(tg_cursor *in, tg_sequence *sequence, bool replacing) {
    const tg_at at = tg_here(in);
    tg_word name = NULL, other = NULL;
    tg_id script = 0;
    take_anchor(in, sequence, &name);
    if (replacing && tg_expect(in, "with")) take_snippet(in, &other, &script);
    for (uint32_t i = 0; !in->failed && i < sequence->steps.count; i++) {
        tg_sequence_step *step = &sequence->steps.items[i];
        if (!is_named(step, name)) continue;
        if (!replacing && !step->otherwise) {
            step->removed_at = at;
            continue;
        }
        const bool second = step->snippet != name;
        *(second ? &step->otherwise : &step->snippet) = other;
        step->scripts[second] = script;
        step->at = at;
    }
}

static tg_sequence *apply(tg_build *build, const tg_sequence *old, change what) {
    const bool extends = strcmp(what.statement->key, "extend") == 0;
    tg_sequence *sequence = TG_NEW(build, tg_sequence, 1);
    sequence->name = names[what.sequence];
    sequence->at = extends ? old->at : what.statement->at;
    for (uint32_t i = 0; extends && i < old->steps.count; i++)
        TG_PUSH(build, sequence->steps, old->steps.items[i]);
    TG_EACH_STATEMENT (line, what.statement->block) {
        tg_cursor in = tg_cursor_at_start(build, line);
        if (extends) tg_spend(build, (uint64_t)sequence->steps.count * STEP_COST);
        const bool replacing = extends && tg_accept(&in, "replace");
        if (replacing || (extends && tg_accept(&in, "remove")))
            remove_or_replace(&in, sequence, replacing);
        else
            add_step(&in, sequence, extends);
        if (tg_expect_end(&in)) tg_expect_block(build, line, false);
    }
    return sequence;
}

static void assemble(tg_build *build, scope *inner, const scope *outer) {
    if (outer) memcpy(inner->sequences, outer->sequences, sizeof inner->sequences);
    for (uint32_t i = 0; i < inner->changes.count; i++) {
        tg_sequence **sequence = &inner->sequences[inner->changes.items[i].sequence];
        *sequence = apply(build, *sequence, inner->changes.items[i]);
    }
}

static void emit_step(tg_build *build, const tg_sequence_step *step) {
    const uint32_t skip =
        step->when ? tg_add_instruction(build, step->at, TG_DO_UNLESS, step->when, 0) : 0;
    if (step->scripts[0]) tg_add_instruction(build, step->at, TG_DO_CALL, step->scripts[0], 0);
    const uint32_t exit =
        step->scripts[1] ? tg_add_instruction(build, step->at, TG_DO_JUMP, 0, 0) : 0;
    if (skip) tg_land_here(build, skip);
    if (!exit) return;
    tg_add_instruction(build, step->at, TG_DO_CALL, step->scripts[1], 0);
    tg_land_here(build, exit);
}

static tg_id script_of(tg_build *build, tg_sequence *sequence) {
    if (sequence->script) return sequence->script;
    const tg_id id = tg_add_script(
        build, NULL,
        (tg_model_script){.owner.key = sequence->name, .at = sequence->at, .is_sequence = true});
    TG_OUT(build, scripts)[id].entry = TG_NEXT_ID(build, instructions);
    for (uint32_t i = 0; i < sequence->steps.count; i++)
        if (!sequence->steps.items[i].removed_at.source)
            emit_step(build, &sequence->steps.items[i]);
    tg_add_instruction(build, sequence->at, TG_DO_RETURN, 0, 0);
    build->scripts->scripts.items[id - 1].end = TG_NEXT_ID(build, instructions);
    return sequence->script = id;
}

/// `maps[0]` is the world's scope.
static void note_change(tg_build *build, const tg_statement *statement, scope *maps,
                        scope *trainers) {
    static const char *const kinds[] = {"map", "trainer", NULL};
    tg_cursor in = tg_cursor_after_key(build, statement);
    const change what = {statement, tg_take_option(&in, names, "the name of a sequence")};
    scope *target = maps;
    if (tg_accept(&in, "for")) {
        const bool is_trainer = tg_take_option(&in, kinds, "'map' or 'trainer'") != 0;
        const tg_id id = tg_take_reference(&in, is_trainer ? TG_KIND_TRAINER : TG_KIND_MAP);
        in.failed = in.failed || !id;
        target = &(is_trainer ? trainers : maps)[id];
    }
    if (!tg_expect_end(&in)) return;
    tg_expect_block(build, statement, true);
    TG_PUSH(build, target->changes, what);
}

void tg_assemble_sequences(tg_build *build) {
    const uint32_t trainer_count = build->scripts->trainers.count;
    scope *maps = TG_NEW(build, scope, build->maps.count + 1);
    scope *trainers = TG_NEW(build, scope, trainer_count + 1);
    // Whole sequences first, so that the order of files does not undo an `extend`.
    for (uint32_t pass = 0; pass < 2; pass++) {
        const tg_word key = tg_word_of(build, pass == 0 ? "sequence" : "extend");
        for (uint32_t i = 0; i < build->statements.count; i++)
            if (build->statements.items[i]->key == key)
                note_change(build, build->statements.items[i], maps, trainers);
    }
    for (uint32_t map = 0; map <= build->maps.count; map++)
        assemble(build, &maps[map], map ? maps : NULL);
    for (tg_id id = 1; id <= trainer_count; id++) {
        tg_model_trainer *model = &build->scripts->trainers.items[id - 1];
        assemble(build, &trainers[id], &maps[model->map ? model->map->id : 0]);
        const uint32_t first =
            TG_OUT(build, trainers)[id].parameters[TG_PARAMETER_FACILITY] ? FACILITY : 0;
        model->talk = trainers[id].sequences[first];
        model->spotted = trainers[id].sequences[first + 1];
        TG_OUT(build, trainers)[id].talk = script_of(build, model->talk);
        TG_OUT(build, trainers)[id].spotted = script_of(build, model->spotted);
    }
}
