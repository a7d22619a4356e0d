// Reading values out of a document's tree.
#include "compiler/build.h"
#include "compiler/documents/document.h"

#include <inttypes.h>
#include <math.h>

char tg_first_character(const tg_source *source) {
    return source->text[strspn(source->text, " \t\r\n")];
}

const tg_node *tg_node_find(const tg_node *node, const char *name) {
    TG_EACH_NODE (child, node)
        if (child->name[0] == name[0] && strcmp(child->name, name) == 0) return child;
    return NULL;
}

const char *tg_node_text(const tg_node *node, const char *name) {
    const tg_node *child = tg_node_find(node, name);
    return child ? child->text : "";
}

const char *tg_node_kind_name(const tg_node *node) {
    static const char *const names[] = {"null",   "true or false", "a number",  "text",
                                        "a list", "an object",     "an element"};
    return node ? names[node->kind] : "nothing";
}

/// Appends a run of digits to `value`, and returns how many there were.
static int take_digits(const char **text, double *value) {
    int count = 0;
    for (; tg_is_digit(**text); ++*text, count++) *value = *value * 10 + (**text - '0');
    return count;
}

static double take_sign(const char **text) {
    const char sign = **text;
    *text += sign == '-' || sign == '+';
    return sign == '-' ? -1 : 1;
}

// Not `strtod`: that follows the locale of the program that embeds the compiler.
bool tg_node_number(const tg_node *node, double *value) {
    if (!node || (node->kind != TG_NODE_NUMBER && node->kind != TG_NODE_STRING)) return false;
    const char *text = node->text + strspn(node->text, " ");
    const double sign = take_sign(&text);
    double digits = 0, exponent = 0;
    int decimals = 0;
    const int whole = take_digits(&text, &digits);
    if (*text == '.') {
        text++;
        decimals = take_digits(&text, &digits);
    }
    if (*text == 'e' || *text == 'E') {
        text++;
        const double exponent_sign = take_sign(&text);
        if (take_digits(&text, &exponent) == 0) return false;
        exponent *= exponent_sign;
    }
    exponent -= decimals;
    if (exponent != 0)
        digits = exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent);
    if (whole + decimals == 0 || text[strspn(text, " ")] != '\0' || !isfinite(digits)) return false;
    *value = sign * digits;
    return true;
}

int64_t tg_node_integer(tg_build *build, const tg_node *node, int64_t min, int64_t max,
                        int64_t fallback) {
    if (!node || node->kind == TG_NODE_NULL) return fallback;
    // Nearly every value is a few plain digits.
    int64_t plain = 0;
    const char *digit = node->text;
    for (; tg_is_digit(*digit) && plain < INT32_MAX; digit++) plain = plain * 10 + (*digit - '0');
    if (node->kind == TG_NODE_NUMBER && *digit == '\0' && plain >= min && plain <= max)
        return plain;
    double value = 0;
    if (tg_node_number(node, &value) && value == floor(value) && value >= (double)min &&
        value <= (double)max && value < 0x1p63)
        return (int64_t)value;
    tg_error(build, node->at, "%s must be a whole number from %" PRId64 " to %" PRId64,
             *node->name ? tg_print(build, "'%s'", node->name) : "this", min, max);
    return fallback;
}
