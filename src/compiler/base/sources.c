#include "compiler/build.h"

#include <errno.h>
#include <stdlib.h>
#include <utf8proc.h>

/// What the system takes to open a file, and to tell of a name in a folder.
enum { FILE_COST = 25000, NAME_COST = 2500 };

struct tg_sink {
    tg_build *build;
    tg_texts *names; ///< Set while a folder is listed.
    TG_LIST(char) bytes;
    const void *piece;
    size_t piece_size;
    const char *too_large;
    bool must_unwind; ///< Once the loader has returned, and closed what it has open.
};

bool tg_begins_pack(const void *bytes, size_t size) {
    return size >= 4 && memcmp(bytes, "TGPK", 4) == 0;
}

static void keep_name(void *user) {
    tg_sink *sink = user;
    tg_spend(sink->build, NAME_COST);
    const tg_word name = tg_intern(sink->build, sink->piece, sink->piece_size);
    TG_PUSH(sink->build, *sink->names, name);
}

static void keep_bytes(void *user) {
    tg_sink *sink = user;
    const size_t size = sink->piece_size;
    sink->bytes.items = tg_reserve(sink->build, sink->bytes.items, sink->bytes.count, size + 1,
                                   &sink->bytes.capacity, 1);
    if (size) memcpy(sink->bytes.items + sink->bytes.count, sink->piece, size);
    sink->bytes.count += (uint32_t)size;
    sink->bytes.items[sink->bytes.count] = '\0';
}

bool tg_sink_write(tg_sink *sink, const void *bytes, size_t size) {
    const bool is_pack = sink->bytes.count > 0
                             ? tg_begins_pack(sink->bytes.items, sink->bytes.count)
                             : tg_begins_pack(bytes, size);
    const uint32_t limit = is_pack ? TG_MAX_PACK_SIZE : TG_MAX_FILE_SIZE;
    if (size > limit - sink->bytes.count)
        sink->too_large = is_pack ? "it is larger than 256 MB" : "it is larger than 64 MB";
    if (sink->too_large || sink->must_unwind) return false;
    sink->piece = bytes;
    sink->piece_size = size;
    sink->must_unwind = !tg_attempt(sink->build, sink->names ? keep_name : keep_bytes, sink);
    return !sink->must_unwind;
}

tg_source *tg_add_source(tg_build *build, const char *path, const char *text, size_t size) {
    const size_t mark = size >= 3 && memcmp(text, TG_BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    tg_source *source = TG_NEW(build, tg_source, 1);
    *source = (tg_source){.path = tg_word_of(build, path),
                          .text = text + mark,
                          .size = (uint32_t)(size - mark),
                          .id = build->sources.count + 1,
                          .has_mark = mark > 0};
    TG_PUSH(build, build->sources, source);
    build->budget.left += (int64_t)size * TG_BUDGET_FOR_A_BYTE;
    return source;
}

tg_source *tg_source_of(const tg_build *build, tg_at at) {
    return at.source ? build->sources.items[at.source - 1] : NULL;
}

static void note_input(tg_build *build, tg_word path) {
    if (tg_bound(path, "input")) return;
    tg_bind(build, "input", path, 0, (tg_at){0});
    TG_PUSH(build, build->inputs, path);
}

tg_source *tg_try_source(tg_build *build, const char *path, const char **why) {
    const tg_word word = tg_word_of(build, path);
    const tg_binding *known = tg_bound(word, "file");
    if (known) return build->sources.items[known->value - 1];

    tg_spend(build, FILE_COST);
    note_input(build, word);
    tg_sink sink = {.build = build};
    errno = 0;
    *why = build->opts.loader.read(build->opts.loader.user, word, &sink);
    if (sink.must_unwind || (*why && errno == ENOMEM)) tg_unwind(build);
    if (sink.too_large) *why = sink.too_large;
    if (*why) {
        tg_resize(build, sink.bytes.items, 0);
        return NULL;
    }
    tg_source *source =
        tg_add_source(build, word, sink.bytes.items ? sink.bytes.items : "", sink.bytes.count);
    tg_bind(build, "file", word, source->id, (tg_at){0});
    return source;
}

tg_source *tg_read_source(tg_build *build, const char *path, tg_at from) {
    const char *why = NULL;
    tg_source *source = tg_try_source(build, path, &why);
    if (source) return source;

    if (from.source)
        tg_error(build, from, "cannot read '%s': %s", path, why);
    else
        tg_error(build, tg_at_offset(tg_add_source(build, path, "", 0), TG_WHOLE_FILE),
                 "cannot read it: %s", why);
    if (!tg_may_search(build)) return NULL;
    tg_texts names = {0};
    const char *slash = strrchr(path, '/');
    tg_nearest nearest = tg_nearest_to(slash ? slash + 1 : path);
    const char *folder = tg_path_folder(build, path);
    if (tg_list_folder(build, folder, &names))
        for (uint32_t i = 0; i < names.count; i++) tg_consider(&nearest, names.items[i]);
    else if (from.source && slash)
        tg_hint(build, "there is no folder '%s'; if this world is a copy, copy that folder too",
                folder);
    if (nearest.distance > 0 || (nearest.best && strcmp(nearest.best, nearest.word) != 0))
        tg_hint_nearest(build, &nearest);
    return NULL;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool tg_list_folder(tg_build *build, const char *path, tg_texts *names) {
    tg_sink sink = {.build = build, .names = names};
    const tg_loader *loader = &build->opts.loader;
    tg_spend(build, FILE_COST);
    errno = 0;
    const bool is_folder = loader->list && loader->list(loader->user, path, &sink);
    if (sink.must_unwind || (!is_folder && errno == ENOMEM)) tg_unwind(build);
    if (!is_folder) return false;
    note_input(build, tg_word_of(build, path));
    if (names->count) qsort(names->items, names->count, sizeof *names->items, compare_texts);
    return true;
}

uint32_t tg_line_of(tg_build *build, tg_at at) {
    tg_source *source = tg_source_of(build, at);
    if (!source || at.offset == TG_WHOLE_FILE) return 0;
    if (source->line_starts.count == 0) {
        TG_PUSH(build, source->line_starts, 0);
        for (uint32_t i = 0; i < source->size; i++)
            if (source->text[i] == '\n' || (source->text[i] == '\r' && source->text[i + 1] != '\n'))
                TG_PUSH(build, source->line_starts, i + 1);
    }
    uint32_t low = 0, high = source->line_starts.count;
    while (high - low > 1) {
        const uint32_t middle = low + (high - low) / 2;
        *(source->line_starts.items[middle] <= at.offset ? &low : &high) = middle;
    }
    return low + 1;
}

const char *tg_describe_place(tg_build *build, tg_at at) {
    const tg_source *source = tg_source_of(build, at);
    const uint32_t line = tg_line_of(build, at);
    if (!source) return "the command line";
    return line ? tg_print(build, "%s:%u", source->path, line) : source->path;
}

/// Whether eight bytes are all from 1 to 0x7F: only a zero among them would borrow.
static bool is_plain_ascii(const uint8_t *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return ((word | (word - 0x0101010101010101U)) & 0x8080808080808080U) == 0;
}

bool tg_require_utf8(tg_build *build, const tg_source *source) {
    const uint8_t *bytes = (const uint8_t *)source->text;
    for (uint32_t at = 0; at < source->size; at++) {
        while (source->size - at > 8 && is_plain_ascii(bytes + at)) at += 8;
        if (bytes[at] > 0 && bytes[at] < 0x80) continue;
        utf8proc_int32_t point = 0;
        const utf8proc_ssize_t size =
            utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(source->size - at), &point);
        if (size <= 0 || point == 0) {
            tg_error(build, tg_at_offset(source, at), "this is not UTF-8 text");
            tg_hint(build, "save the file with the encoding UTF-8");
            return false;
        }
        at += (uint32_t)size - 1;
    }
    return true;
}
