// Reading meaning out of a statement. Only a statement's first fault is reported; after it every
// `take` gives a harmless value (NULL for a word), so readers need not check each one.
// Keywords match in any letter case; names are kept as written.
#ifndef TG_COMPILER_SYNTAX_CURSOR_H
#define TG_COMPILER_SYNTAX_CURSOR_H

#include "compiler/syntax/syntax.h"

typedef struct tg_cursor {
    tg_build *build;
    const tg_token *token;
    tg_word property; ///< The whole value, until a token of it is taken.
    bool failed;
} tg_cursor;

/// At the statement's first token.
tg_cursor tg_cursor_at_start(tg_build *build, const tg_statement *statement);
/// Just after its key.
tg_cursor tg_cursor_after_key(tg_build *build, const tg_statement *statement);

static inline tg_at tg_here(const tg_cursor *in) {
    return in->token->at;
}

static inline bool tg_more(const tg_cursor *in) {
    return !in->failed && in->token->kind != TG_TOKEN_END;
}

const tg_token *tg_advance(tg_cursor *in);
/// Whether a token is this keyword or symbol.
bool tg_token_is(const tg_token *token, const char *text);
/// Takes the keyword or symbol if it is next.
bool tg_accept(tg_cursor *in, const char *text);
bool tg_expect(tg_cursor *in, const char *text);
/// Reports "expected `what`, found ...". True if it did: a hint may then follow.
bool tg_expected(tg_cursor *in, const char *what);
/// Reports anything left on the line. False if the statement had any fault.
bool tg_expect_end(tg_cursor *in);
/// Reports a block that the statement should not have, or one that it lacks.
void tg_expect_block(tg_build *build, const tg_statement *statement, bool wanted);

/// A name or a number as written, with any `-`, `.` and `'` inside it, or text in quotes.
tg_word tg_take_name(tg_cursor *in, const char *what);
/// Text in quotes with its escapes resolved, lines in triple quotes, or a Tiled property whole.
tg_word tg_take_text(tg_cursor *in);
/// The same, with backslashes as folder separators, and seen from the file that holds it.
tg_word tg_take_path(tg_cursor *in);
/// The rest of the line as text: inside its quotes if it is one quoted text.
tg_word tg_take_rest(tg_cursor *in);
/// Tokens as they were written.
tg_word tg_text_of_tokens(tg_build *build, const tg_token *first, const tg_token *end);

/// `what` completes "... must be from min to max", such as "a level".
int64_t tg_take_integer(tg_cursor *in, int64_t min, int64_t max, const char *what);
#define TG_MILLION 1000000
/// A number from 0 to `max`, rounded to millionths.
uint64_t tg_take_decimal(tg_cursor *in, uint32_t max, const char *what);
/// `a..b` or just `a`.
void tg_take_range(tg_cursor *in, int64_t min, int64_t max, const char *what, int64_t range[2]);
/// `true`, `false` and their like; true at the end of the line.
bool tg_take_flag(tg_cursor *in);
/// The index of one of `options`, which end with NULL; 0 after a fault.
uint32_t tg_take_option(tg_cursor *in, const char *const *options, const char *what);
/// `up`, or `north`, and so on.
tg_direction tg_take_direction(tg_cursor *in);
/// `tg_take_name` and then `tg_resolve`.
tg_id tg_take_reference(tg_cursor *in, tg_kind kind);

extern const char *const tg_direction_names[];

#endif
