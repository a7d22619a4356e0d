// Groups tokens into statements and blocks.
#include "compiler/build.h"

typedef struct open_block {
    tg_statement *last;
    tg_statement **tail;
    tg_at brace;
} open_block;

typedef struct parser {
    tg_build *build;
    TG_LIST(tg_token) line;
    open_block blocks[TG_MAX_NESTING + 1];
    uint32_t depth;
} parser;

static const tg_token *take_line(parser *p, tg_at end) {
    tg_token *tokens = TG_NEW(p->build, tg_token, p->line.count + 1);
    if (p->line.count) memcpy(tokens, p->line.items, p->line.count * sizeof *tokens);
    tokens[p->line.count] = (tg_token){.text = "", .at = end};
    p->line.count = 0;
    return tokens;
}

static void end_statement(parser *p, tg_at end) {
    if (p->line.count == 0) return;
    const tg_token *tokens = take_line(p, end);
    if (tokens->kind == TG_TOKEN_SYMBOL && tokens->text[0] == '#') {
        tg_error(p->build, tokens->at, "a line cannot begin with '#'");
        tg_hint(p->build, "comments begin with //");
        return;
    }
    tg_statement *statement = TG_NEW(p->build, tg_statement, 1);
    statement->key = tg_lower(p->build, tokens->kind == TG_TOKEN_NAME ? tokens->text : "");
    statement->at = tokens->at;
    statement->tokens = tokens;
    open_block *block = &p->blocks[p->depth];
    *block->tail = block->last = statement;
    block->tail = &statement->next;
}

/// A brace on a line of its own belongs to the statement above it.
static bool open_brace(parser *p, tg_at brace) {
    if (p->depth == TG_MAX_NESTING) {
        tg_error(p->build, brace, "blocks are nested more than %u deep", TG_MAX_NESTING);
        return false;
    }
    tg_statement *owner = p->blocks[p->depth].last;
    if (!owner || owner->has_block) {
        tg_error(p->build, brace, "this '{' has no line to belong to");
        owner = TG_NEW(p->build, tg_statement, 1);
    }
    owner->has_block = true;
    p->blocks[++p->depth] = (open_block){.tail = &owner->block, .brace = brace};
    return true;
}

static tg_statement *parse(tg_build *build, tg_lexer lexer) {
    tg_statement *first = NULL;
    parser p = {.build = build, .blocks[0].tail = &first};
    for (bool more = true; more;) {
        const tg_token token = tg_lex(&lexer);
        const int symbol = token.kind == TG_TOKEN_SYMBOL ? token.text[0] : 0;
        more = token.kind != TG_TOKEN_END;
        if (more && symbol != '\n' && symbol != '{' && symbol != '}') {
            TG_PUSH(build, p.line, token);
            continue;
        }
        end_statement(&p, token.at);
        if (symbol == '{' && !open_brace(&p, token.at)) return NULL;
        if (symbol == '}' && p.depth == 0) tg_error(build, token.at, "this '}' closes nothing");
        if (symbol == '}' && p.depth > 0) p.depth--;
    }
    if (p.depth > 0) tg_error(build, p.blocks[p.depth].brace, "this '{' is never closed");
    tg_resize(build, p.line.items, 0);
    return first;
}

tg_statement *tg_parse(tg_build *build, const tg_source *source) {
    const char *text = source->text;
    if (!tg_require_utf8(build, source)) return NULL;
    return parse(build, (tg_lexer){build, text, text, text + source->size, tg_at_offset(source, 0),
                                   false, true});
}

tg_statement *tg_parse_text(tg_build *build, const char *text, tg_at at) {
    return parse(build, (tg_lexer){build, text, text, text + strlen(text), at, true, true});
}

const tg_token *tg_lex_text(tg_build *build, const char *text, tg_at at) {
    enum { BYTE_COST = 8 };
    tg_spend_at(build, strlen(text) * BYTE_COST, at);
    // Counted first, since most such texts are a word or two.
    tg_lexer lexer = {build, text, text, text + strlen(text), at, true, false};
    size_t count = 1;
    while (tg_lex(&lexer).kind != TG_TOKEN_END) count++;
    tg_token *tokens = TG_NEW(build, tg_token, count);
    lexer.next = text;
    for (size_t i = 0; i < count; i++) tokens[i] = tg_lex(&lexer);
    return tokens;
}

tg_statement *tg_property_statement(tg_build *build, const char *key, const char *value, tg_at at) {
    // "Join Up" and " join-up" are as good as "join_up".
    char *name = tg_print(build, "%s", key + strspn(key, " \t"));
    size_t size = strlen(name);
    while (size > 0 && (name[size - 1] == ' ' || name[size - 1] == '\t')) name[--size] = '\0';
    for (size_t i = 0; i < size; i++)
        if (name[i] == ' ' || name[i] == '-') name[i] = '_';
    tg_statement *statement = TG_NEW(build, tg_statement, 1);
    statement->key = tg_lower(build, name);
    statement->at = at;
    statement->property = tg_word_of(build, value);
    return statement;
}
