// `encounters` and `loot` blocks, read into the table model.
#include "compiler/encounters/model.h"

/// Above every imported version, so that a block can add to an imported map.
enum { WRITTEN_RANK = 100 };
/// In one block. Each is compared with the others, and a step may look at them all.
enum { MAX_TABLES = 1000 };

uint32_t tg_set_weights(tg_build *build, tg_model_table *table, const uint64_t *millionths) {
    uint64_t unit = TG_MILLION, total = 0;
    for (uint32_t i = 0; i < table->rows.count; i++)
        while (millionths[i] % unit != 0) unit /= 10;
    for (uint32_t i = 0; i < table->rows.count; i++) {
        total += millionths[i] / unit;
        table->rows.items[i].weight = total > UINT32_MAX ? 0 : (uint32_t)(millionths[i] / unit);
        if (total <= UINT32_MAX) continue;
        tg_error(build, table->at, "these weights add up to more than %u", UINT32_MAX);
        tg_hint(build, "use smaller weights, or fewer decimals");
        break;
    }
    return (uint32_t)(TG_MILLION / unit);
}

void tg_take_rate(tg_cursor *in, tg_model_table *table) {
    table->has_rate = true;
    table->in_percent |= in->token->kind == TG_TOKEN_NUMBER && tg_token_is(&in->token[1], "%");
    table->rate = (uint32_t)(table->in_percent ? tg_take_decimal(in, 100, "a chance in percent")
                                               : tg_take_decimal(in, TG_MAX_RATE, "a rate"));
    tg_accept(in, "%");
}

static bool ends_levels(const tg_token *token) {
    return token->kind == TG_TOKEN_END || tg_token_is(token, "when");
}

/// The tokens up to `..` or the end of the levels, to be compiled later.
static const tg_token *take_level_tokens(tg_cursor *in) {
    size_t count = 0;
    while (!ends_levels(&in->token[count]) && !tg_token_is(&in->token[count], "..")) count++;
    tg_token *tokens = TG_NEW(in->build, tg_token, count + 1);
    for (size_t i = 0; i < count; i++) tokens[i] = *tg_advance(in);
    tokens[count] = (tg_token){.text = "", .at = tg_here(in)};
    return tokens;
}

bool tg_has_variable(const tg_token *token) {
    for (; !ends_levels(token); token++)
        if (token->kind == TG_TOKEN_NAME &&
            (tg_lookup(TG_KIND_VARIABLE, token->text) || tg_bound(token->text, "definition")))
            return true;
    return false;
}

static void take_levels(tg_cursor *in, tg_model_row *row) {
    int64_t range[2] = {1, 1};
    if (in->failed || ends_levels(in->token)) {
        // Level 1, or one item.
    } else if (tg_has_variable(in->token)) {
        tg_model_row_extra *extra = TG_NEW(in->build, tg_model_row_extra, 1);
        extra->min_level = take_level_tokens(in);
        extra->max_level = tg_accept(in, "..") ? take_level_tokens(in) : extra->min_level;
        row->extra = extra;
        range[0] = range[1] = 0;
    } else if (in->token->kind == TG_TOKEN_NAME) {
        const tg_word word = in->token->text;
        if (tg_expected(in, "a level") && !tg_hint_bound(in->build, "variable", word))
            tg_hint(in->build, "a name with spaces needs quotes");
    } else {
        tg_take_range(in, 0, TG_MAX_LEVEL, "a level", range);
    }
    row->min_level = (uint16_t)range[0];
    row->max_level = (uint16_t)range[1];
}

static void take_outcome(tg_cursor *in, tg_model_row *row) {
    if (tg_accept(in, "nothing")) return;
    if (!tg_accept(in, "table")) {
        row->species = tg_take_name(in, "a species, 'nothing' or 'table'");
        take_levels(in, row);
        return;
    }
    tg_model_row_extra *extra = TG_NEW(in->build, tg_model_row_extra, 1);
    extra->nested = tg_take_name(in, "the name of an `encounters` or `loot` block");
    if (!ends_levels(in->token)) extra->nested_method = tg_take_name(in, "a method");
    row->extra = extra;
}

static void read_rows(tg_build *build, const tg_statement *block, tg_model_table *table) {
    TG_LIST(uint64_t) weights = {0};
    bool percentages = true;
    TG_EACH_STATEMENT (statement, block) {
        tg_cursor in = tg_cursor_at_start(build, statement);
        tg_model_row row = {.at = statement->at};
        if (in.token->kind != TG_TOKEN_NUMBER && tg_expected(&in, "a weight"))
            tg_hint(build, "a row is a weight, a species and its levels, as in: 40 Burrowl 3..5");
        const uint64_t weight = tg_take_decimal(&in, UINT32_MAX, "a weight");
        percentages &= tg_accept(&in, "%");
        take_outcome(&in, &row);
        row.when = tg_take_when(&in);
        if (!tg_expect_end(&in)) continue;
        tg_expect_block(build, statement, false);
        TG_PUSH(build, weights, weight);
        TG_PUSH(build, table->rows, row);
    }
    if (weights.count == 0) return;
    const uint32_t one = tg_set_weights(build, table, weights.items);
    table->whole = percentages ? 100 * one : 0;
    tg_resize(build, weights.items, 0);
}

static int32_t take_rank(tg_cursor *in) {
    return (int32_t)tg_take_integer(in, -1000, 1000, "a rank");
}

void tg_take_table_terms(tg_cursor *in, tg_model_table *table) {
    table->anywhere = tg_accept(in, "anywhere");
    const bool ranked = tg_accept(in, "rank");
    if (ranked) table->rank = take_rank(in);
    table->when = tg_take_when(in);
    if (!ranked) table->rank = table->when != NULL;
}

void tg_take_version_terms(tg_cursor *in, tg_model_encounters *version) {
    version->partial = !tg_accept(in, "alone");
    const bool ranked = tg_accept(in, "rank");
    if (ranked) version->rank = take_rank(in);
    version->when = tg_take_when(in);
    if (!ranked) version->rank = WRITTEN_RANK + (version->when != NULL);
}

/// `METHOD [RATE] [as NAME] [anywhere] [rank N] [when CONDITION]`
static void read_table(tg_keys *keys, tg_model_encounters *version) {
    tg_cursor *in = &keys->in;
    tg_build *build = in->build;
    tg_model_table table = {.at = keys->statement->at};
    const tg_word method = tg_take_name(in, "a method");
    if (in->token->kind == TG_TOKEN_NUMBER) tg_take_rate(in, &table);
    if (tg_accept(in, "as")) table.name = tg_take_name(in, "a name");
    tg_take_table_terms(in, &table);
    read_rows(build, tg_take_block(keys), &table);
    if (!method) return;
    table.method = tg_method_name(build, method);
    TG_PUSH(build, version->tables, table);
}

/// A table is named for its method; where a method has several, with their conditions too.
static void name_tables(tg_build *build, tg_model_encounters *version) {
    for (uint32_t i = 0; i < version->tables.count; i++) {
        tg_model_table *table = &version->tables.items[i];
        bool shared = false;
        for (uint32_t j = 0; j < version->tables.count; j++) {
            const tg_model_table *other = &version->tables.items[j];
            if (j == i || other->method != table->method) continue;
            shared = true;
            if (j > i || table->when || other->when || table->rank != other->rank) continue;
            tg_error(build, table->at, "'%s' has two `%s` tables", version->name, table->method);
            tg_hint(build, "the first is at %s; give one a `when`",
                    tg_describe_place(build, other->at));
            break;
        }
        if (!table->name && shared && table->when)
            table->name = tg_word_of(build, tg_print(build, "%s when %s", table->method,
                                                     tg_tokens_text(build, table->when)));
        if (!table->name) table->name = table->method;
    }
}

/// Blocks of one name are told apart by their labels, which count from 0 unless they are given.
static void label_version(tg_build *build, tg_model_encounters *version) {
    tg_binding *blocks = tg_bound(version->name, "block");
    if (!blocks) blocks = tg_bind(build, "block", version->name, 0, version->at);
    if (!version->version)
        version->version =
            tg_word_of(build, tg_print(build, "%u", version->when ? ++blocks->value : 0));
    const tg_word key =
        tg_word_of(build, tg_print(build, "%s\n%s", version->name, version->version));
    const tg_binding *earlier = tg_bound(key, "version");
    if (!earlier) {
        tg_bind(build, "version", key, 0, version->at);
        return;
    }
    tg_error(build, version->at, "encounters '%s' is declared twice", version->name);
    tg_hint(build, "the first is at %s; a further version needs a `when`",
            tg_describe_place(build, earlier->at));
}

/// `NAME [version LABEL] [alone] [rank N] [when CONDITION]`
static tg_model_encounters *begin_version(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    tg_model_encounters *version = TG_NEW(build, tg_model_encounters, 1);
    version->at = tg_here(&in);
    version->name = tg_set_name(build, tg_take_name(&in, "a name"));
    if (tg_accept(&in, "version")) version->version = tg_take_name(&in, "a label");
    tg_take_version_terms(&in, version);
    if (tg_expect_end(&in)) tg_expect_block(build, statement, true);
    if (!version->name) {
        version->name = "";
        return version;
    }
    label_version(build, version);
    TG_PUSH(build, build->encounters, version);
    return version;
}

void tg_define_encounters(tg_build *build, const tg_statement *statement) {
    tg_model_encounters *version = begin_version(build, statement);
    for (tg_keys keys = tg_keys_of(build, statement->block, "encounters"); tg_next_key(&keys);) {
        if (keys.statement->has_block) {
            tg_take_line(&keys);
            read_table(&keys, version);
        } else if (tg_key_is(&keys, "title")) {
            version->title = tg_take_text(&keys.in);
        } else if (tg_key_is(&keys, "rule")) {
            version->rule = tg_take_name(&keys.in, "the name of a rule");
        } else if (keys.statement->tokens->kind == TG_TOKEN_NUMBER) {
            tg_take_line(&keys);
            keys.in.failed = true;
            tg_error(build, keys.statement->at, "this row is outside any table");
            tg_hint(build, "rows go in the block of a method, as in: land 12%% { ... }");
        }
    }
    if (version->tables.count > MAX_TABLES)
        tg_error(build, version->at, "a block holds at most %u tables", MAX_TABLES);
    else
        name_tables(build, version);
}

void tg_define_loot(tg_build *build, const tg_statement *statement) {
    tg_model_encounters *version = begin_version(build, statement);
    const tg_word loot = tg_word_of(build, "loot");
    tg_model_table table = {.name = loot, .method = loot, .at = version->at};
    version->rule = tg_word_of(build, TG_PLAIN_RULE);
    read_rows(build, statement->block, &table);
    TG_PUSH(build, version->tables, table);
}
