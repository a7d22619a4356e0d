// Text as Essentials reads it: `#` starts a comment anywhere, indentation means nothing, empty
// lines are skipped and commas part the fields.
#ifndef TG_COMPILER_FORMATS_LINES_H
#define TG_COMPILER_FORMATS_LINES_H

#include "compiler/base/words.h"

#include <string.h>

/// A piece of a source's text.
typedef struct tg_slice {
    const char *start, *end;
} tg_slice;

typedef struct tg_line {
    tg_slice text, comment; ///< Both trimmed.
} tg_line;

static inline size_t tg_slice_size(tg_slice slice) {
    return (size_t)(slice.end - slice.start);
}

static inline tg_slice tg_slice_of(const char *text) {
    return (tg_slice){text, text + strlen(text)};
}

/// For "%.*s".
#define TG_SLICE_TEXT(slice) (int)tg_slice_size(slice), (slice).start

static inline tg_slice tg_source_text(const tg_source *source) {
    return (tg_slice){source->text, source->text + source->size};
}

tg_slice tg_trim(tg_slice slice);
/// Takes the next line that holds more than a comment off the front of `rest`.
bool tg_next_line(tg_slice *rest, tg_line *line);
/// Fills up to `count` trimmed fields, of which the last holds all that is left, and leaves the
/// others empty. Returns how many there were.
uint32_t tg_split_fields(tg_slice text, tg_slice *fields, uint32_t count);

/// The value of the leading digits, or 0. Too large a number gives UINT32_MAX.
uint32_t tg_leading_number(tg_slice slice);
bool tg_is_digits(tg_slice slice);
/// Whether every byte is one of `bytes`; true when empty.
bool tg_is_made_of(tg_slice slice, const char *bytes);
/// Whether it is UTF-8.
bool tg_is_text(tg_slice slice);

#endif
