// `var badges = 0 in 0..8`, `var season = spring in (spring, autumn)` and `flag met_wren`.
#include "compiler/emit/emit.h"
#include "compiler/language/language.h"

static bool is_reserved(tg_word name) {
    static const char *const reserved[] = {"and", "or", "not", "in", "true", "false", "when"};
    for (uint32_t i = 0; i < TG_COUNT_OF(reserved); i++)
        if (tg_text_alike(name, reserved[i])) return true;
    return false;
}

/// A name that an expression can use.
static tg_word take_identifier(tg_cursor *in) {
    if (in->token->kind == TG_TOKEN_NAME && !is_reserved(in->token->text))
        return tg_advance(in)->text;
    tg_expected(in, "a name of letters, digits and '_'");
    return NULL;
}

/// Binds to the word's place in the variable's list, which may have thousands: a game's items.
static tg_word key_of_word(tg_build *build, tg_id variable, tg_word word) {
    return tg_word_of(build, tg_print(build, "%u %s", variable, word));
}

bool tg_has_word(tg_build *build, tg_id variable, tg_word word) {
    const tg_model_variable *model = &build->variables.items[variable - 1];
    const tg_binding *place = tg_bound(key_of_word(build, variable, word), "word of");
    // Declaring the variable again empties its list.
    return place && place->value < model->words.count && model->words.items[place->value] == word;
}

void tg_add_word(tg_build *build, tg_id variable, tg_word word) {
    if (tg_has_word(build, variable, word)) return;
    tg_model_variable *model = &build->variables.items[variable - 1];
    const tg_word key = key_of_word(build, variable, word);
    tg_binding *place = tg_bound(key, "word of");
    (place ? place : tg_bind(build, "word of", key, 0, (tg_at){0}))->value = model->words.count;
    TG_PUSH(build, model->words, word);
}

tg_id tg_add_variable(tg_build *build, tg_word name, tg_variable_type type, tg_at at) {
    const tg_id id = tg_declare(build, TG_KIND_VARIABLE, name, at);
    if (!id) return 0;
    if (id > build->variables.count) TG_PUSH(build, build->variables, (tg_model_variable){0});
    build->variables.items[id - 1] = (tg_model_variable){.is_set = true};
    tg_pack_variable *row = &TG_OUT(build, variables)[id];
    *row = (tg_pack_variable){.name = row->name, .type = type, .max = type == TG_FLAG};
    return id;
}

static tg_word name_aside(tg_build *build, const char *name) {
    return tg_word_of(build, tg_print(build, "tallgrass.%s", name));
}

tg_id tg_built_in_variable(tg_build *build, const char *name) {
    const tg_id id = tg_lookup(TG_KIND_VARIABLE, tg_word_of(build, name));
    if (!id || TG_OUT(build, variables)[id].standard) return id;
    const tg_id aside = tg_lookup(TG_KIND_VARIABLE, name_aside(build, name));
    return aside ? aside : id;
}

tg_id tg_find_variable(tg_build *build, const tg_token *token) {
    if (token->kind != TG_TOKEN_NAME && token->kind != TG_TOKEN_STRING) return 0;
    tg_id id = 0;
    if (build->scope)
        id = tg_lookup(TG_KIND_VARIABLE,
                       tg_word_of(build, tg_print(build, "%s.%s", build->scope, token->text)));
    if (id) return id;
    return tg_is_built_in(build, token->at) ? tg_built_in_variable(build, token->text)
                                            : tg_lookup(TG_KIND_VARIABLE, token->text);
}

void tg_note_read(tg_build *build, tg_id variable, tg_at at) {
    tg_model_variable *model = &build->variables.items[variable - 1];
    if (!model->read_at.source) model->read_at = at;
    if (!tg_is_built_in(build, at)) model->read_by_world = true;
}

void tg_check_flags(tg_build *build) {
    for (tg_id id = 1; id <= build->variables.count; id++) {
        const tg_model_variable *model = &build->variables.items[id - 1];
        const tg_pack_variable *row = &TG_OUT(build, variables)[id];
        if (row->type != TG_FLAG || row->initial || !model->read_at.source || model->is_set ||
            model->is_hosts)
            continue;
        const char *name = TG_OUT(build, strings) + row->name;
        tg_warn(build, model->read_at, "never-set", "the flag '%s' is read, but nothing sets it",
                name);
        tg_hint(build, "if the game does, declare it as `host flag %s`", name);
    }
}

int32_t tg_variable_word(tg_build *build, tg_id variable, tg_word word, tg_at at) {
    if (!word || !variable) return 0;
    tg_model_variable *model = &build->variables.items[variable - 1];
    if (!tg_has_word(build, variable, word)) {
        const tg_pack_variable row = TG_OUT(build, variables)[variable];
        const char *name = TG_OUT(build, strings) + row.name;
        tg_nearest nearest = tg_nearest_to(word);
        for (uint32_t i = 0; i < model->declared_words; i++)
            tg_consider(&nearest, model->words.items[i]);
        // The host sets words in any letter case, so they must not differ in case alone.
        if (nearest.best && nearest.distance == 0)
            return (int32_t)tg_mention(build, TG_KIND_WORD, nearest.best, at);
        // A world may close a list that the standard library tests for more: those tests fail.
        if (row.closed && tg_is_built_in(build, at))
            return (int32_t)tg_mention(build, TG_KIND_WORD, word, at);
        if (row.closed) {
            tg_error(build, at, "'%s' is never '%s'", name, word);
            tg_hint_nearest(build, &nearest);
            return 0;
        }
        if (nearest.best && nearest.distance == 1 && !tg_is_built_in(build, at)) {
            tg_warn(build, at, "unknown-word", "'%s' is not a declared value of '%s'", word, name);
            tg_hint_nearest(build, &nearest);
        }
        tg_add_word(build, variable, word);
    }
    return (int32_t)tg_mention(build, TG_KIND_WORD, word, at);
}

int32_t tg_take_value(tg_cursor *in, tg_id variable) {
    const tg_pack_variable row = TG_OUT(in->build, variables)[variable];
    const tg_at at = tg_here(in);
    if (!variable) in->failed = true;
    if (row.type == TG_WORD)
        return tg_variable_word(in->build, variable, tg_take_name(in, "a word"), at);
    if (!tg_more(in)) tg_expected(in, "a value");
    if (row.type == TG_FLAG) return tg_take_flag(in);
    return (int32_t)tg_take_integer(in, row.min, row.max, "the value");
}

void tg_take_word_list(tg_cursor *in, tg_id variable) {
    tg_model_variable *model = &in->build->variables.items[variable - 1];
    bool closed = tg_expect(in, "(");
    model->words.count = 0;
    do {
        if (tg_accept(in, "..")) {
            tg_accept(in, ".");
            closed = false;
            break;
        }
        const tg_word word = tg_take_name(in, "a word");
        if (word) tg_add_word(in->build, variable, word);
    } while (tg_accept(in, ","));
    model->declared_words = model->words.count;
    TG_OUT(in->build, variables)[variable].closed = tg_expect(in, ")") && closed;
}

static void take_word_variable(tg_cursor *in, tg_id id) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    const tg_word initial = tg_take_name(in, "a number, a word, 'true' or 'false'");
    tg_pack_variable *row = &TG_OUT(build, variables)[id];
    row->max = INT32_MAX;
    if (tg_accept(in, "in")) tg_take_word_list(in, id);
    row->initial = tg_variable_word(build, id, initial, at);
}

static void take_number_variable(tg_cursor *in, tg_pack_variable *row, bool is_new) {
    const tg_at at = tg_here(in);
    int64_t range[2] = {is_new ? INT32_MIN : row->min, is_new ? INT32_MAX : row->max};
    row->initial = (int32_t)tg_take_integer(in, INT32_MIN, INT32_MAX, "the value");
    if (tg_accept(in, "in")) tg_take_range(in, INT32_MIN, INT32_MAX, "a limit", range);
    row->min = (int32_t)range[0];
    row->max = (int32_t)range[1];
    if (!in->failed && (row->initial < row->min || row->initial > row->max))
        tg_error(in->build, at, "the value is outside %d..%d", row->min, row->max);
}

/// Leaves a built-in variable's name to the world. False after a fault.
static bool step_aside(tg_build *build, tg_binding *known, tg_at at) {
    // Imported tables, the player and the guide all rely on these two.
    if (strcmp(known->word, "time") == 0 || strcmp(known->word, "weather") == 0) {
        tg_error(build, at, "'%s' is built in as a word", known->word);
        tg_hint(build, "give yours another name");
        return false;
    }
    if (TG_OUT(build, variables)[known->value].local) {
        tg_warn(build, at, "built-in", "this hides '%s', and scripts set the built-in one",
                known->word);
        tg_hint(build, "give yours another name");
    }
    const tg_word aside = name_aside(build, known->word);
    const tg_string stored = tg_store(build, aside);
    TG_OUT(build, variables)[known->value].name = stored;
    tg_bind(build, "variable", aside, known->value, known->at);
    known->value = 0;
    return true;
}

/// A world shares a built-in variable by declaring it again, if the host sets it and the types
/// agree. Otherwise the name becomes the world's.
static bool make_way(tg_build *build, tg_word name, tg_variable_type type, tg_at at) {
    tg_binding *known = tg_bound(name, "variable");
    if (!known || !tg_is_built_in(build, known->at)) return true;
    const bool is_shared = build->variables.items[known->value - 1].is_hosts &&
                           TG_OUT(build, variables)[known->value].type == (uint32_t)type;
    return is_shared || step_aside(build, known, at);
}

static tg_variable_type type_of_value(const tg_token *token) {
    if (tg_token_is(token, "true") || tg_token_is(token, "false")) return TG_FLAG;
    return token->kind == TG_TOKEN_NUMBER || tg_token_is(token, "-") ? TG_NUMBER : TG_WORD;
}

static void declare_variable(tg_build *build, const tg_statement *statement) {
    static const char *const sorts[] = {"var", "flag", NULL};
    tg_cursor in = tg_cursor_at_start(build, statement);
    const bool is_hosts = tg_accept(&in, "host"), is_local = !is_hosts && tg_accept(&in, "local");
    const bool is_flag = tg_take_option(&in, sorts, "'var' or 'flag'") != 0;
    const tg_at at = tg_here(&in);
    const tg_word name = in.failed ? NULL : take_identifier(&in);
    if (!name) return;
    const bool has_value = (!is_flag || tg_more(&in)) && tg_expect(&in, "=");
    tg_variable_type type = is_flag ? TG_FLAG : TG_NUMBER;
    if (has_value && !is_flag) type = type_of_value(in.token);

    const tg_id id =
        make_way(build, name, type, at) ? tg_declare(build, TG_KIND_VARIABLE, name, at) : 0;
    if (!id) return;
    const bool is_new = id > build->variables.count;
    if (is_new) {
        TG_PUSH(build, build->variables,
                (tg_model_variable){.is_hosts = is_hosts,
                                    .is_set = !is_hosts && tg_is_built_in(build, at)});
        TG_OUT(build, variables)[id].local = is_local;
    }

    if (!is_new && is_flag && !is_hosts && !has_value) {
        tg_warn(build, at, "built-in", "the flag '%s' is built in, so setting it changes the rules",
                name);
        tg_hint(build, "give yours another name, or write `host flag %s` if you mean that one",
                name);
    }

    tg_pack_variable *row = &TG_OUT(build, variables)[id];
    row->standard = tg_is_built_in(build, at);
    row->type = type;
    const uint32_t errors = build->reports.errors;
    if (type == TG_WORD) take_word_variable(&in, id);
    if (type == TG_NUMBER) take_number_variable(&in, row, is_new);
    if (!is_new && build->reports.errors > errors)
        tg_hint(build, "'%s' is built in; if you mean one of your own, give it another name", name);
    if (type == TG_FLAG) {
        row->max = 1;
        row->initial = has_value ? tg_take_value(&in, id) : 0;
    }
    if (tg_expect_end(&in)) tg_expect_block(build, statement, false);
}

void tg_declare_variables(tg_build *build) {
    static const char *const keys[] = {"var", "flag", "host", "local"};
    tg_word words[TG_COUNT_OF(keys)];
    for (uint32_t i = 0; i < TG_COUNT_OF(keys); i++) words[i] = tg_word_of(build, keys[i]);
    for (uint32_t i = 0; i < build->statements.count; i++)
        for (uint32_t key = 0; key < TG_COUNT_OF(keys); key++)
            if (build->statements.items[i]->key == words[key])
                declare_variable(build, build->statements.items[i]);
}

void tg_declare_definition(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word name = take_identifier(&in);
    if (!tg_expect(&in, "=")) return;
    if (tg_lookup(TG_KIND_VARIABLE, name) && !tg_is_built_in(build, at))
        tg_error(build, at, "'%s' is a variable already", name);
    tg_binding *binding = tg_bind_once(build, "definition", name, 0, at);
    if (!binding) return;
    binding->value = build->definitions.count;
    TG_PUSH(build, build->definitions, in.token);
}

void tg_check_definition(tg_build *build, const tg_statement *statement) {
    const tg_binding *binding =
        tg_bound(statement->tokens[1].kind == TG_TOKEN_NAME ? statement->tokens[1].text : NULL,
                 "definition");
    if (!binding || tg_is_built_in(build, binding->at)) return;
    const uint32_t first = TG_NEXT_ID(build, code);
    build->in_script = true;
    tg_compile_expression(build, build->definitions.items[binding->value]);
    build->in_script = false;
    TG_NEXT_ID(build, code) = first;
}

void tg_emit_variables(tg_build *build) {
    for (tg_id id = 1; id <= build->variables.count; id++) {
        const tg_model_variable *model = &build->variables.items[id - 1];
        const uint32_t first = TG_NEXT_ID(build, ids);
        for (uint32_t i = 0; i < model->words.count; i++)
            TG_ADD(build, ids, tg_mention(build, TG_KIND_WORD, model->words.items[i], (tg_at){0}));
        tg_pack_variable *row = &TG_OUT(build, variables)[id];
        tg_pack_settings *settings = TG_SETTINGS(build);
        row->words = TG_SINCE(build, ids, first);
        row->slot = row->type == TG_FLAG ? settings->flag_slots++ : settings->number_slots++;
    }
}
