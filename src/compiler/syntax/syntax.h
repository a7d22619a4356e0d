// The shape of `.tg` text, before any meaning: a statement is a line of tokens, perhaps followed by
// a block of statements in braces. A Tiled property becomes a statement too, so one piece of code
// reads each key wherever it was written.
#ifndef TG_COMPILER_SYNTAX_SYNTAX_H
#define TG_COMPILER_SYNTAX_SYNTAX_H

#include "compiler/base/words.h"

#define TG_MAX_NESTING 64U

typedef enum tg_token_kind {
    TG_TOKEN_END, ///< Of the statement.
    TG_TOKEN_NAME,
    TG_TOKEN_NUMBER,
    TG_TOKEN_STRING,    ///< Its text is without the quotes, and with its escapes as written.
    TG_TOKEN_MULTILINE, ///< Between triple quotes.
    TG_TOKEN_SYMBOL,
} tg_token_kind;

typedef struct tg_token {
    tg_word text;
    tg_at at;
    uint8_t kind;
    bool attached; ///< No space comes before it.
} tg_token;

typedef struct tg_statement {
    tg_word key; ///< Its first token in lower case if that is a name, or else "".
    tg_at at;
    const tg_token *tokens; ///< Ending with TG_TOKEN_END. NULL in a property.
    tg_word property;       ///< A Tiled property's value, whole; NULL in `.tg` text.
    bool has_block;
    struct tg_statement *block, *next;
} tg_statement;

#define TG_EACH_STATEMENT(name, first)                                                             \
    for (const tg_statement *name = (first); name; (name) = (name)->next)

/// The first statement of a `.tg` source, or NULL.
tg_statement *tg_parse(tg_build *build, const tg_source *source);

/// The same for lines that the compiler has written itself, all placed `at`.
tg_statement *tg_parse_text(tg_build *build, const char *text, tg_at at);

/// A statement that reads as `key value`. It is no error if nothing knows its key.
tg_statement *tg_property_statement(tg_build *build, const char *key, const char *value, tg_at at);

/// The tokens of a text from elsewhere, all placed `at`, ending with TG_TOKEN_END.
const tg_token *tg_lex_text(tg_build *build, const char *text, tg_at at);

/// Splits a source into tokens; line ends and braces come as symbols.
typedef struct tg_lexer {
    tg_build *build;
    const char *start, *next, *end;
    tg_at at;
    bool borrowed;  ///< The text is not a source: no comments, lines or errors, and one position.
    bool has_lines; ///< Though it is borrowed.
} tg_lexer;

tg_token tg_lex(tg_lexer *lexer);

#endif
