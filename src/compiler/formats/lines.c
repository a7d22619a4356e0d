#include "compiler/formats/lines.h"
#include "runtime/core/bytes.h"

#include <string.h>
#include <utf8proc.h>

/// The size of the space that begins, or else ends, a slice. Pasted and joined files hold no-break
/// spaces and byte-order marks.
static size_t space_size(tg_slice slice, bool at_start) {
    static const char *const wide[] = {"\xC2\xA0", "\xEF\xBB\xBF"};
    if (slice.start == slice.end) return 0;
    const uint8_t byte = (uint8_t)(at_start ? *slice.start : slice.end[-1]);
    if (byte < 0x80) return byte == ' ' || (byte >= '\t' && byte <= '\r');
    for (size_t i = 0, size = 2; i < 2 && size <= tg_slice_size(slice); i++, size++)
        if (memcmp(at_start ? slice.start : slice.end - size, wide[i], size) == 0) return size;
    return 0;
}

tg_slice tg_trim(tg_slice slice) {
    for (size_t size = 1; size > 0; slice.start += size) size = space_size(slice, true);
    for (size_t size = 1; size > 0; slice.end -= size) size = space_size(slice, false);
    return slice;
}

bool tg_next_line(tg_slice *rest, tg_line *line) {
    while (rest->start < rest->end) {
        const char *start = rest->start, *end = start, *mark = NULL;
        for (; end < rest->end && *end != '\n' && *end != '\r'; end++)
            if (*end == '#' && !mark) mark = end;
        rest->start = end + (end < rest->end);
        line->text = tg_trim((tg_slice){start, mark ? mark : end});
        line->comment = tg_trim((tg_slice){mark ? mark + 1 : end, end});
        if (tg_slice_size(line->text) > 0) return true;
    }
    return false;
}

uint32_t tg_split_fields(tg_slice text, tg_slice *fields, uint32_t count) {
    uint32_t found = 0;
    for (bool more = true; more; found++) {
        const char *comma = found + 1 < count ? memchr(text.start, ',', tg_slice_size(text)) : NULL;
        fields[found] = tg_trim((tg_slice){text.start, comma ? comma : text.end});
        more = comma != NULL;
        if (more) text.start = comma + 1;
    }
    for (uint32_t i = found; i < count; i++) fields[i] = (tg_slice){text.end, text.end};
    return found;
}

uint32_t tg_leading_number(tg_slice slice) {
    uint64_t number = 0;
    for (const char *at = slice.start; at < slice.end && tg_is_digit(*at); at++) {
        number = number * 10 + (uint64_t)(*at - '0');
        if (number > UINT32_MAX) return UINT32_MAX;
    }
    return (uint32_t)number;
}

bool tg_is_digits(tg_slice slice) {
    for (const char *at = slice.start; at < slice.end; at++)
        if (!tg_is_digit(*at)) return false;
    return slice.start < slice.end;
}

bool tg_is_made_of(tg_slice slice, const char *bytes) {
    for (const char *at = slice.start; at < slice.end; at++)
        if (*at == '\0' || !strchr(bytes, *at)) return false;
    return true;
}

bool tg_is_text(tg_slice slice) {
    while (slice.start < slice.end) {
        utf8proc_int32_t point = 0;
        const utf8proc_ssize_t size =
            utf8proc_iterate((const uint8_t *)slice.start, slice.end - slice.start, &point);
        if (size <= 0 || point == 0) return false;
        slice.start += size;
    }
    return true;
}
