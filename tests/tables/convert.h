// What the tests of `convert` share.
#ifndef TG_TESTS_TABLES_CONVERT_H
#define TG_TESTS_TABLES_CONVERT_H

#include "tables/tables.h"

static inline const char *printed(outcome result) {
    if (result.status != 0) fail_msg("status %d: %s%s", result.status, result.out, result.err);
    return result.out;
}

/// The file that a conversion of `text` writes.
static inline const char *converted(const char *text, const char *options) {
    return printed(on_file("convert", text, format_text("%s -o out && cat out", options)));
}

/// What a conversion says as it refuses, having written nothing.
static inline const char *refusal(const char *text, const char *options) {
    const outcome result = on_file("convert", text, format_text("%s -o refused", options));
    assert_int_equal(result.status, 1);
    assert_int_equal(shell("test -e refused").status, 1);
    return result.err;
}

/// The chances of each level, and the rates, conditions and expected steps.
static inline const char *answers_of(const char *path, const char *options) {
    return printed(shell("tallgrass odds '%s' --by level --format tsv %s && "
                         "tallgrass odds '%s' --format json %s",
                         path, options, path, options));
}

/// `original`, after its sheet has been edited by a `sed` script and written back in place.
static inline const char *edited(const char *original, const char *script, const char *options) {
    scratch_file("original", original);
    scratch_file("script", script);
    return printed(
        shell("tallgrass convert original --to csv -o sheet.csv && "
              "tr -d '\\r' <sheet.csv | sed -f script >edited.csv && "
              "tallgrass convert edited.csv --onto original -o original %s && cat original",
              options));
}

/// With the first `old` replaced.
static inline const char *with(const char *text, const char *old, const char *replacement) {
    assert_contains(text, old);
    const char *at = strstr(text, old);
    return format_text("%.*s%s%s", (int)(at - text), text, replacement, at + strlen(old));
}

#endif
