// What a world may ask of its host. An argument is a local variable named "request.argument", so
// it has a variable's types and checks, and an effect can read it.
#include "compiler/script/script.h"

static void take_type(tg_cursor *in, tg_id id) {
    static const char *const names[] = {"number", "flag", "word", "text", NULL};
    tg_pack_variable *row = &TG_OUT(in->build, variables)[id];
    int64_t range[2] = {INT32_MIN, INT32_MAX};
    if (tg_token_is(in->token, "(")) {
        row->type = TG_WORD;
        tg_take_word_list(in, id);
    } else if (in->token->kind == TG_TOKEN_NUMBER || tg_token_is(in->token, "-")) {
        tg_take_range(in, INT32_MIN, INT32_MAX, "a limit", range);
    } else {
        row->type = tg_take_option(in, names, "a type, a range or a list of words");
    }
    row->min = row->type == TG_NUMBER ? (int32_t)range[0] : 0;
    row->max = row->type == TG_FLAG ? 1 : (int32_t)range[1];
    row->initial = row->min > 0 ? row->min : 0;
    if (row->max < 0) row->initial = row->max;
}

/// `takes NAME TYPE [= DEFAULT]`
static tg_id take_argument(tg_cursor *in, tg_word request, tg_model_request *model) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    const tg_word name = tg_take_name(in, "the argument's name");
    if (!name) return 0;
    const tg_id id = tg_add_variable(
        build, tg_word_of(build, tg_print(build, "%s.%s", request, name)), TG_NUMBER, at);
    in->failed = in->failed || !id;
    if (!id) return 0;
    TG_OUT(build, variables)[id].local = true;
    take_type(in, id);
    const bool optional = tg_accept(in, "=");
    if (optional) {
        const bool is_text = TG_OUT(build, variables)[id].type == TG_MESSAGE;
        const int32_t initial =
            is_text ? (int32_t)tg_take_message(in, request, false) : tg_take_value(in, id);
        TG_OUT(build, variables)[id].initial = initial;
    }
    TG_PUSH(build, model->optional, optional);
    return id;
}

void tg_declare_request(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word name = tg_take_name(&in, "a name");
    const tg_id id = tg_declare(build, TG_KIND_REQUEST, name, at);
    tg_expect_end(&in);
    if (!id) return;

    tg_model_request model = {0};
    TG_LIST(tg_id) arguments = {0};
    int64_t answers[2] = {INT32_MIN, INT32_MAX};
    for (tg_keys keys = tg_keys_of(build, statement->block, "a request"); tg_next_key(&keys);) {
        if (tg_key_is_each(&keys, "takes")) {
            const tg_id argument = take_argument(&keys.in, name, &model);
            if (argument) TG_PUSH(build, arguments, argument);
        }
        if (tg_key_is(&keys, "answers"))
            tg_take_range(&keys.in, INT32_MIN, INT32_MAX, "an answer", answers);
        if (tg_key_is(&keys, "effect"))
            model.effect = tg_add_script(build, NULL,
                                         (tg_model_script){.owner = {.key = name, .scope = name},
                                                           .at = keys.statement->at,
                                                           .body = tg_take_block(&keys)});
    }
    tg_pack_request *record = &TG_OUT(build, requests)[id];
    record->arguments = tg_append(build, TG_SECTION_ids, arguments.items, arguments.count);
    record->lowest = (int32_t)answers[0];
    record->highest = (int32_t)answers[1];
    if (id > build->scripts->requests.count) TG_PUSH(build, build->scripts->requests, model);
    build->scripts->requests.items[id - 1] = model;
}

static const char *argument_name(tg_build *build, tg_id variable) {
    return strrchr(TG_OUT(build, strings) + TG_OUT(build, variables)[variable].name, '.') + 1;
}

/// The argument that `NAME =` picks, or else the one at `position`.
static uint32_t take_argument_index(tg_cursor *in, tg_span arguments, uint32_t position) {
    tg_build *build = in->build;
    if (in->token->kind != TG_TOKEN_NAME || !tg_token_is(in->token + 1, "=")) {
        if (position >= arguments.count)
            tg_expected(in, tg_print(build, "no more than %u argument%s", arguments.count,
                                     arguments.count == 1 ? "" : "s"));
        return position;
    }
    const char **names = TG_NEW(build, const char *, arguments.count + 1);
    for (uint32_t i = 0; i < arguments.count; i++)
        names[i] = argument_name(build, TG_OUT(build, ids)[arguments.first + i]);
    if (arguments.count == 0) tg_expected(in, "no arguments");
    const uint32_t index = tg_take_option(in, names, "an argument's name");
    tg_accept(in, "=");
    return index;
}

void tg_compile_request(tg_script_compiler *c, tg_command command) {
    tg_build *build = c->build;
    const tg_at at = tg_here(&c->in);
    const tg_word name = tg_take_name(&c->in, "the request's name");
    const tg_id id = tg_lookup(TG_KIND_REQUEST, name);
    if (!id) {
        if (name) tg_error(build, at, "unknown request '%s'", name);
        if (name && !tg_hint_bound(build, "request", name))
            tg_hint(build, "declare what the host can do with a line `request %s`", name);
        c->in.failed = true;
        return;
    }
    const tg_span arguments = TG_OUT(build, requests)[id].arguments;
    const tg_model_request model = build->scripts->requests.items[id - 1];
    bool *given = TG_NEW(build, bool, arguments.count);
    for (uint32_t index = 0; tg_more(&c->in); index++) {
        index = take_argument_index(&c->in, arguments, index);
        if (c->in.failed) return;
        given[index] = true;
        tg_compile_assignment(c, TG_OUT(build, ids)[arguments.first + index]);
        tg_accept(&c->in, ",");
    }
    for (uint32_t i = 0; i < arguments.count && !c->in.failed; i++) {
        const tg_id variable = TG_OUT(build, ids)[arguments.first + i];
        if (given[i]) continue;
        if (!model.optional.items[i])
            tg_expected(&c->in,
                        tg_print(build, "a value for '%s'", argument_name(build, variable)));
        tg_order(c, TG_DO_SET_TO, variable, (uint32_t)TG_OUT(build, variables)[variable].initial);
    }
    tg_order(c, command, id, 0);
    if (model.effect) tg_order(c, TG_DO_CALL, model.effect, 0);
}
