// Finds the declarations without which a world's tables would mean nothing in a file of their own.
#include "compiler/formats/conversion.h"

typedef struct needs {
    tg_build *build;
    const char *space;
} needs;

bool tg_is_table_declaration(const tg_statement *statement) {
    static const char *const keys[] = {"var", "flag", "host", "define", "modifiers"};
    for (uint32_t i = 0; i < TG_COUNT_OF(keys); i++)
        if (strcmp(statement->key, keys[i]) == 0) return true;
    return strcmp(statement->key, "rule") == 0 && statement->has_block;
}

static void need(const needs *all, tg_word word) {
    if (word && !tg_bound(word, all->space)) tg_bind(all->build, all->space, word, 0, (tg_at){0});
}

static void need_tokens(const needs *all, const tg_token *token) {
    for (; token && token->kind != TG_TOKEN_END; token++)
        if (token->kind == TG_TOKEN_NAME) need(all, token->text);
}

static void need_version(const needs *all, const tg_model_encounters *version) {
    need(all, version->rule);
    need_tokens(all, version->when);
    for (uint32_t i = 0; i < version->tables.count; i++) {
        const tg_model_table *table = &version->tables.items[i];
        need_tokens(all, table->when);
        for (uint32_t j = 0; j < table->rows.count; j++) {
            const tg_model_row *row = &table->rows.items[j];
            need_tokens(all, row->when);
            if (row->extra) need_tokens(all, row->extra->min_level);
            if (row->extra) need_tokens(all, row->extra->max_level);
        }
    }
}

/// A rule's name may be several tokens, as in `fast-paced`, so every rule is taken along.
static bool is_needed(const needs *all, const tg_statement *statement) {
    if (statement->has_block) return true;
    const tg_token *token = statement->tokens + 1 + (strcmp(statement->key, "host") == 0);
    for (; token->kind != TG_TOKEN_END && !tg_token_is(token, "="); token++)
        if (tg_bound(token->text, all->space)) return true;
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth.
static void put_statement(const needs *all, tg_output *out, const tg_statement *statement,
                          int indent) {
    const tg_token *end = statement->tokens;
    while (end->kind != TG_TOKEN_END) end++;
    need_tokens(all, statement->tokens);
    tg_put_format(out, "%*s%s", indent, "", tg_text_of_tokens(all->build, statement->tokens, end));
    if (!statement->has_block) return;
    tg_put(out, " {\n");
    TG_EACH_STATEMENT (inner, statement->block) {
        put_statement(all, out, inner, indent + 2);
        tg_put(out, "\n");
    }
    tg_put_format(out, "%*s}", indent, "");
}

tg_texts tg_needed_declarations(const tg_conversion *job) {
    tg_build *build = job->build;
    const needs all = {build, tg_new_space(build)};
    for (uint32_t i = 0; i < job->versions.count; i++) need_version(&all, job->versions.items[i]);

    const char **texts = TG_NEW(build, const char *, build->statements.count);
    for (bool again = true; again;) {
        again = false;
        // Backwards, since a declaration tends to need those before it.
        for (uint32_t i = build->statements.count; i-- > 0;) {
            const tg_statement *statement = build->statements.items[i];
            if (texts[i] || tg_is_built_in(build, statement->at) ||
                !tg_is_table_declaration(statement) || !is_needed(&all, statement))
                continue;
            tg_output text = {.build = build};
            put_statement(&all, &text, statement, 0);
            texts[i] = text.bytes;
            again = true;
        }
    }
    tg_texts needed = {0};
    for (uint32_t i = 0; i < build->statements.count; i++)
        if (texts[i]) TG_PUSH(build, needed, texts[i]);
    return needed;
}
