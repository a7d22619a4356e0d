#include "compiler/build.h"

#include <inttypes.h>

enum { TOKEN_COST = 100 };

const char *const tg_direction_names[] = {"down", "left", "right", "up", "south",
                                          "west", "east", "north", NULL};

tg_cursor tg_cursor_at_start(tg_build *build, const tg_statement *statement) {
    tg_spend_at(build, TOKEN_COST, statement->at);
    if (statement->tokens) return (tg_cursor){.build = build, .token = statement->tokens};
    return (tg_cursor){.build = build,
                       .token = tg_lex_text(build, statement->property, statement->at),
                       .property = statement->property};
}

tg_cursor tg_cursor_after_key(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_at_start(build, statement);
    if (statement->tokens) tg_advance(&in);
    return in;
}

const tg_token *tg_advance(tg_cursor *in) {
    tg_spend(in->build, TOKEN_COST);
    in->property = NULL;
    return in->token->kind == TG_TOKEN_END ? in->token : in->token++;
}

static void skip_rest(tg_cursor *in) {
    while (tg_advance(in)->kind != TG_TOKEN_END) continue;
}

bool tg_token_is(const tg_token *token, const char *text) {
    return (token->kind == TG_TOKEN_NAME || token->kind == TG_TOKEN_SYMBOL) &&
           tg_text_alike(token->text, text);
}

bool tg_accept(tg_cursor *in, const char *text) {
    if (in->failed || !tg_token_is(in->token, text)) return false;
    tg_advance(in);
    return true;
}

bool tg_expected(tg_cursor *in, const char *what) {
    if (in->failed) return false;
    in->failed = true;
    if (in->token->kind == TG_TOKEN_END)
        tg_error(in->build, tg_here(in), "expected %s, but the line ends", what);
    else if (in->token->kind == TG_TOKEN_STRING || in->token->kind == TG_TOKEN_MULTILINE)
        tg_error(in->build, tg_here(in), "expected %s, found text in quotes", what);
    else
        tg_error(in->build, tg_here(in), "expected %s, found '%s'", what, in->token->text);
    return true;
}

bool tg_expect(tg_cursor *in, const char *text) {
    if (tg_accept(in, text)) return true;
    tg_expected(in, tg_print(in->build, "'%s'", text));
    return false;
}

bool tg_expect_end(tg_cursor *in) {
    if (tg_more(in) && tg_expected(in, "the end of the line")) {
        if (tg_token_is(in->token, "#")) tg_hint(in->build, "comments begin with //");
        if (in->token->kind == TG_TOKEN_NAME || tg_token_is(in->token, ";"))
            tg_hint(in->build, "each statement has its own line; a name with spaces needs quotes");
    }
    return !in->failed;
}

void tg_expect_block(tg_build *build, const tg_statement *statement, bool wanted) {
    if (statement->has_block == wanted) return;
    tg_error(build, statement->at, wanted ? "this needs a block in { }" : "this takes no block");
}

static bool is_name_part(const tg_token *token) {
    return token->kind == TG_TOKEN_NAME || token->kind == TG_TOKEN_NUMBER;
}

static tg_word unescape(tg_build *build, tg_word text) {
    if (!strchr(text, '\\')) return text;
    char *out = tg_print(build, "%s", text);
    size_t size = 0;
    for (const char *at = text; *at != '\0'; at++) {
        const bool escape = at[0] == '\\' && (at[1] == 'n' || at[1] == '"' || at[1] == '\\');
        at += escape;
        out[size++] = (char)(escape && *at == 'n' ? '\n' : *at);
    }
    return tg_intern(build, out, size);
}

tg_word tg_take_name(tg_cursor *in, const char *what) {
    if (!in->failed && in->token->kind == TG_TOKEN_STRING && *in->token->text)
        return unescape(in->build, tg_advance(in)->text);
    if (in->failed || !is_name_part(in->token)) {
        tg_expected(in, what);
        return NULL;
    }
    tg_word name = tg_advance(in)->text;
    for (uint32_t parts = 1; parts < 32; parts++) {
        const tg_token *joint = in->token;
        if (!joint->attached || joint->kind != TG_TOKEN_SYMBOL || joint->text[1] != '\0' ||
            !strchr("-.'", joint->text[0]) || !joint[1].attached || !is_name_part(&joint[1]))
            break;
        name =
            tg_word_of(in->build, tg_print(in->build, "%s%s%s", name, joint->text, joint[1].text));
        in->token += 2;
    }
    return name;
}

static tg_word take_quoted(tg_cursor *in, const char *what) {
    const tg_word property = in->property;
    if (property) {
        skip_rest(in);
        return property;
    }
    if (!in->failed && in->token->kind == TG_TOKEN_STRING) return tg_advance(in)->text;
    tg_expected(in, what);
    return NULL;
}

/// Without the spaces around each line, and without empty lines at either end.
static tg_word unindent(tg_build *build, const char *text) {
    char *out = TG_NEW(build, char, strlen(text) + 1);
    size_t size = 0;
    for (text += strspn(text, " \t\r\n"); *text != '\0'; text += strspn(text, " \t\r")) {
        const size_t length = strcspn(text, "\n");
        memcpy(out + size, text, length);
        for (size += length; size > 0 && strchr(" \t\r", out[size - 1]);) size--;
        text += length;
        if (*text == '\n') out[size++] = *text++;
    }
    while (size > 0 && out[size - 1] == '\n') size--;
    return tg_intern(build, out, size);
}

tg_word tg_take_text(tg_cursor *in) {
    if (!in->failed && !in->property && in->token->kind == TG_TOKEN_MULTILINE)
        return unindent(in->build, tg_advance(in)->text);
    const bool escaped = !in->property;
    const tg_word text = take_quoted(in, "text in quotes");
    return text && escaped ? unescape(in->build, text) : text;
}

tg_word tg_take_path(tg_cursor *in) {
    const tg_at at = tg_here(in);
    const char *path = take_quoted(in, "a file name in quotes");
    if (!path) return NULL;
    // A property may have been typed with spaces or quotes around it.
    path += strspn(path, " \t\"");
    size_t size = strlen(path);
    while (size > 0 && strchr(" \t\r\n\"", path[size - 1])) size--;
    return tg_path_from(in->build, at, tg_intern(in->build, path, size));
}

tg_word tg_text_of_tokens(tg_build *build, const tg_token *first, const tg_token *end) {
    size_t size = 0;
    for (const tg_token *token = first; token < end; token++) size += strlen(token->text) + 3;
    char *text = TG_NEW(build, char, size + 1);
    size = 0;
    for (const tg_token *token = first; token < end; token++) {
        const size_t length = strlen(token->text);
        if (size > 0 && !token->attached) text[size++] = ' ';
        if (token->kind == TG_TOKEN_STRING) text[size++] = '"';
        memcpy(text + size, token->text, length);
        size += length;
        if (token->kind == TG_TOKEN_STRING) text[size++] = '"';
    }
    return tg_intern(build, text, size);
}

tg_word tg_take_rest(tg_cursor *in) {
    const tg_token *first = in->token;
    if (in->property || (first->kind == TG_TOKEN_STRING && first[1].kind == TG_TOKEN_END))
        return tg_take_text(in);
    skip_rest(in);
    return tg_text_of_tokens(in->build, first, in->token);
}

/// In millionths. Too large a number stays too large; too fine a one is negative.
static int64_t millionths(const char *digits) {
    int64_t whole = 0, fraction = 0, unit = TG_MILLION;
    for (; *digits != '\0' && *digits != '.'; digits++)
        if (whole < (int64_t)1 << 36) whole = whole * 10 + (*digits - '0');
    while (*digits != '\0' && *++digits != '\0') {
        unit /= 10;
        if (unit == 0 && *digits != '0') return -1;
        fraction += (*digits - '0') * unit;
    }
    return whole * TG_MILLION + fraction;
}

int64_t tg_take_integer(tg_cursor *in, int64_t min, int64_t max, const char *what) {
    const tg_at at = tg_here(in);
    const bool negative = tg_accept(in, "-");
    if (in->failed || in->token->kind != TG_TOKEN_NUMBER) {
        tg_expected(in, what);
        return min;
    }
    const int64_t fine = millionths(tg_advance(in)->text);
    const int64_t value = (negative ? -fine : fine) / TG_MILLION;
    if (fine % TG_MILLION == 0 && value >= min && value <= max) return value;
    tg_error(in->build, at, "%s must be a whole number from %" PRId64 " to %" PRId64, what, min,
             max);
    in->failed = true;
    return min;
}

/// Tiled and spreadsheets write a third as 33.333333333333336. -1 if rounding would leave nothing.
static int64_t rounded_millionths(tg_build *build, const char *digits) {
    const int64_t exact = millionths(digits);
    if (exact >= 0) return exact;
    const int kept = (int)strcspn(digits, ".") + 7;
    const int64_t value = millionths(tg_print(build, "%.*s", kept, digits)) + (digits[kept] >= '5');
    return value > 0 ? value : -1;
}

uint64_t tg_take_decimal(tg_cursor *in, uint32_t max, const char *what) {
    const tg_at at = tg_here(in);
    if (in->failed || in->token->kind != TG_TOKEN_NUMBER) {
        tg_expected(in, what);
        return 0;
    }
    const int64_t value = rounded_millionths(in->build, tg_advance(in)->text);
    if (value >= 0 && value <= (int64_t)max * TG_MILLION) return (uint64_t)value;
    tg_error(in->build, at, "%s must be from 0 to %u, to six decimals", what, max);
    in->failed = true;
    return 0;
}

void tg_take_range(tg_cursor *in, int64_t min, int64_t max, const char *what, int64_t range[2]) {
    const tg_at at = tg_here(in);
    range[0] = range[1] = tg_take_integer(in, min, max, what);
    if (tg_accept(in, "..") || tg_accept(in, "-")) range[1] = tg_take_integer(in, min, max, what);
    if (!in->failed && range[0] > range[1]) {
        tg_error(in->build, at, "this range runs backwards");
        tg_hint(in->build, "write %" PRId64 "..%" PRId64, range[1], range[0]);
        in->failed = true;
    }
    if (in->failed) range[1] = range[0];
}

bool tg_take_flag(tg_cursor *in) {
    static const char *const answers[] = {"false", "true", "no", "yes", "off", "on", NULL};
    if (!tg_more(in)) return true;
    if (in->token->kind == TG_TOKEN_NUMBER) return tg_take_integer(in, 0, 1, "a flag") != 0;
    return tg_take_option(in, answers, "'true' or 'false'") % 2 != 0;
}

uint32_t tg_take_option(tg_cursor *in, const char *const *options, const char *what) {
    for (uint32_t i = 0; options[i]; i++)
        if (tg_accept(in, options[i])) return i;
    if (!tg_expected(in, what)) return 0;
    tg_nearest nearest = tg_nearest_to(in->token->text);
    const char *all = options[0];
    for (uint32_t i = 0; options[i]; i++) {
        tg_consider(&nearest, options[i]);
        if (i > 0) all = tg_print(in->build, "%s, %s", all, options[i]);
    }
    if (!tg_hint_nearest(in->build, &nearest)) tg_hint(in->build, "it is one of: %s", all);
    return 0;
}

tg_direction tg_take_direction(tg_cursor *in) {
    return (tg_direction)(tg_take_option(in, tg_direction_names, "a direction") % 4);
}

tg_id tg_take_reference(tg_cursor *in, tg_kind kind) {
    const tg_at at = tg_here(in);
    return tg_resolve(in->build, kind, tg_take_name(in, "a name"), at);
}
