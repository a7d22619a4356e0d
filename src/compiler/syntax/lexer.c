#include "compiler/build.h"

#include <utf8proc.h>

static tg_at position(const tg_lexer *lexer, const char *byte) {
    if (lexer->borrowed) return lexer->at;
    return (tg_at){lexer->at.source, (uint32_t)(byte - lexer->start)};
}

typedef enum character_class { LETTER, SPACE, QUOTE, OTHER } character_class;

/// Classifies the character at `next`, and gives its length.
static character_class classify(const tg_lexer *lexer, size_t *size) {
    const char byte = *lexer->next;
    *size = 1;
    if ((uint8_t)byte < 0x80) {
        if (tg_is_letter_or_digit(byte) || byte == '_') return LETTER;
        if (byte == ' ' || byte == '\t' ||
            (lexer->borrowed && !lexer->has_lines && tg_is_line_end(byte)))
            return SPACE;
        return byte == '"' ? QUOTE : OTHER;
    }
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)lexer->next, lexer->end - lexer->next, &point);
    if (length <= 0) return OTHER;
    *size = (size_t)length;
    // Word processors and web pages leave curly quotes, wide spaces and byte-order marks behind.
    if (point == 0x201C || point == 0x201D) return QUOTE;
    if (point == 0xFEFF || point == 0x200B) return SPACE;
    return utf8proc_category(point) == UTF8PROC_CATEGORY_ZS ? SPACE : LETTER;
}

static bool skip_class(tg_lexer *lexer, character_class wanted) {
    const char *from = lexer->next;
    size_t size = 0;
    while (lexer->next < lexer->end && classify(lexer, &size) == wanted) lexer->next += size;
    return lexer->next != from;
}

static bool starts_with(const tg_lexer *lexer, const char *text) {
    return strncmp(lexer->next, text, strlen(text)) == 0;
}

static tg_word text_since(const tg_lexer *lexer, const char *from) {
    return tg_intern(lexer->build, from, (size_t)(lexer->next - from));
}

static void lex_multiline(tg_lexer *lexer, tg_token *token) {
    const char *from = lexer->next + 3, *close = strstr(from, "\"\"\"");
    lexer->next = close ? close : lexer->end;
    token->kind = TG_TOKEN_MULTILINE;
    token->text = text_since(lexer, from);
    if (close)
        lexer->next += 3;
    else if (!lexer->borrowed)
        tg_error(lexer->build, token->at, "this \"\"\" is never closed");
}

static void lex_string(tg_lexer *lexer, tg_token *token, size_t quote_size) {
    const bool curly = quote_size > 1;
    const char *from = lexer->next += quote_size;
    size_t size = 0;
    bool closed = false;
    while (lexer->next < lexer->end && !tg_is_line_end(*lexer->next)) {
        closed = classify(lexer, &size) == QUOTE && (curly || size == 1);
        if (closed) break;
        const bool escape = starts_with(lexer, "\\\"") || starts_with(lexer, "\\\\");
        lexer->next += escape ? 2 : size;
    }
    token->kind = TG_TOKEN_STRING;
    token->text = text_since(lexer, from);
    if (closed) {
        lexer->next += size;
    } else if (!lexer->borrowed) {
        tg_error(lexer->build, token->at, "this text has no closing quote on its line");
        tg_hint(lexer->build, "write \\n for a line break, and \\\" for a quote");
    }
}

static void lex_name_or_number(tg_lexer *lexer, tg_token *token) {
    const char *from = lexer->next;
    while (tg_is_digit(*lexer->next)) lexer->next++;
    token->kind = skip_class(lexer, LETTER) ? TG_TOKEN_NAME : TG_TOKEN_NUMBER;
    if (token->kind == TG_TOKEN_NUMBER && lexer->next[0] == '.' && tg_is_digit(lexer->next[1])) do
            lexer->next++;
        while (tg_is_digit(*lexer->next));
    // A dot inside a name is part of it: wren.beaten
    while (token->kind == TG_TOKEN_NAME && lexer->next[0] == '.') {
        lexer->next++;
        if (skip_class(lexer, LETTER)) continue;
        lexer->next--;
        break;
    }
    token->text = text_since(lexer, from);
}

static void lex_symbol(tg_lexer *lexer, tg_token *token) {
    static const char pairs[][3] = {"..", "==", "!=", "<=", ">=", "&&", "||", "+=", "-="};
    const char *from = lexer->next++;
    for (uint32_t i = 0; i < TG_COUNT_OF(pairs); i++)
        if (from[0] == pairs[i][0] && from[1] == pairs[i][1]) lexer->next++;
    token->kind = TG_TOKEN_SYMBOL;
    token->text = tg_is_line_end(*from) ? "\n" : text_since(lexer, from);
}

tg_token tg_lex(tg_lexer *lexer) {
    const bool spaced = skip_class(lexer, SPACE);
    tg_token token = {.text = "", .at = position(lexer, lexer->next), .attached = !spaced};
    if (!lexer->borrowed && lexer->next[0] == '/' && lexer->next[1] == '/')
        while (lexer->next < lexer->end && !tg_is_line_end(*lexer->next)) lexer->next++;
    if (lexer->next >= lexer->end) return token;

    size_t size = 0;
    const character_class class = classify(lexer, &size);
    if (class == LETTER)
        lex_name_or_number(lexer, &token);
    else if (class != QUOTE)
        lex_symbol(lexer, &token);
    else if (starts_with(lexer, "\"\"\""))
        lex_multiline(lexer, &token);
    else
        lex_string(lexer, &token, size);
    return token;
}
