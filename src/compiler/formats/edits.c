#include "compiler/formats/edits.h"

#include <stdlib.h>

void tg_put_slice(tg_output *text, tg_slice slice) {
    const size_t size = tg_slice_size(slice);
    if (size >= text->capacity - text->size)
        text->bytes =
            tg_reserve(text->build, text->bytes, text->size, size + 1, &text->capacity, 1);
    if (size > 0) memcpy(text->bytes + text->size, slice.start, size);
    text->size += (uint32_t)size;
    text->bytes[text->size] = '\0';
}

void tg_put(tg_output *text, const char *piece) {
    tg_put_slice(text, tg_slice_of(piece));
}

void tg_put_item(tg_output *list, const char *item) {
    if (list->size > 0) tg_put(list, ", ");
    tg_put(list, item);
}

void tg_put_number(tg_output *text, uint32_t number) {
    char digits[sizeof "4294967295"], *first = digits + sizeof digits;
    do *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    tg_put_slice(text, (tg_slice){first, digits + sizeof digits});
}

void tg_put_format(tg_output *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *piece = tg_vprint(text->build, format, arguments);
    va_end(arguments);
    tg_put(text, piece);
}

const char *tg_millionths_text(tg_build *build, uint32_t millionths) {
    char *text = tg_print(build, "%u.%06u", millionths / TG_MILLION, millionths % TG_MILLION);
    char *last = text + strlen(text) - 1;
    while (*last == '0') last--;
    last[*last != '.'] = '\0';
    return text;
}

tg_edits tg_begin_edits(tg_build *build, const tg_source *source) {
    const char *end = source->text + strcspn(source->text, "\r\n");
    tg_edits edits = {.source = source, .line_end = "\n", .added = {.build = build}};
    if (*end == '\r') edits.line_end = end[1] == '\n' ? "\r\n" : "\r";
    tg_put(&edits.added, "");
    return edits;
}

static void close_edit(tg_edits *edits) {
    if (edits->list.count > 0)
        TG_LAST(edits->list).size = edits->added.size - TG_LAST(edits->list).first;
}

tg_output *tg_replace(tg_edits *edits, tg_slice old) {
    close_edit(edits);
    const tg_edit edit = {.old = old, .first = edits->added.size, .order = edits->list.count};
    TG_PUSH(edits->added.build, edits->list, edit);
    return &edits->added;
}

tg_output *tg_insert(tg_edits *edits, const char *at) {
    return tg_replace(edits, (tg_slice){at, at});
}

static int by_place(const void *left, const void *right) {
    const tg_edit *a = left, *b = right;
    if (a->old.start != b->old.start) return a->old.start < b->old.start ? -1 : 1;
    if (a->old.end != b->old.end) return a->old.end < b->old.end ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

void tg_apply_edits(tg_edits *edits, tg_output *out) {
    tg_slice rest = tg_source_text(edits->source);
    close_edit(edits);
    if (edits->list.count > 0)
        qsort(edits->list.items, edits->list.count, sizeof(tg_edit), by_place);
    out->bytes =
        tg_reserve(out->build, out->bytes, out->size,
                   (size_t)edits->source->size + edits->added.size + sizeof TG_BYTE_ORDER_MARK,
                   &out->capacity, 1);
    tg_put(out, edits->source->has_mark ? TG_BYTE_ORDER_MARK : "");
    for (uint32_t i = 0; i < edits->list.count; i++) {
        const tg_edit *edit = &edits->list.items[i];
        const char *added = edits->added.bytes + edit->first;
        if (edit->old.start > rest.start)
            tg_put_slice(out, (tg_slice){rest.start, edit->old.start});
        tg_put_slice(out, (tg_slice){added, added + edit->size});
        if (edit->old.end > rest.start) rest.start = edit->old.end;
    }
    tg_put_slice(out, rest);
}
