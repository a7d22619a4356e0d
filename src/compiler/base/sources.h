// The files of a build, and positions in them.
#ifndef TG_COMPILER_BASE_SOURCES_H
#define TG_COMPILER_BASE_SOURCES_H

#include "compiler/base/memory.h"

/// Far above any real map or table file.
#define TG_MAX_FILE_SIZE (64U << 20)
/// A pack holds many files.
#define TG_MAX_PACK_SIZE ((256U << 20) - 1)

bool tg_begins_pack(const void *bytes, size_t size);

/// A byte of a source. Lines and columns are worked out only when a message needs them.
typedef struct tg_at {
    uint32_t source; ///< From 1; 0 is nowhere.
    uint32_t offset; ///< TG_WHOLE_FILE for no line in particular.
} tg_at;

#define TG_WHOLE_FILE UINT32_MAX
#define TG_BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct tg_source {
    const char *path; ///< A `tg_word`.
    const char *text; ///< Without a UTF-8 byte-order mark, and with a NUL after it.
    uint32_t size, id;
    bool built_in, loaded;
    bool has_mark;        ///< The file begins with a UTF-8 byte-order mark.
    uint32_t stored_path; ///< In the pack's strings, once a script of it is compiled.
    const struct tg_file_format *format;          ///< Set once it is part of the world.
    TG_LIST(const struct tg_statement *) imports; ///< The `import`s that name it.
    void *document;                               ///< Its reader's own.
    TG_LIST(uint32_t) line_starts;
} tg_source;

static inline tg_at tg_at_offset(const tg_source *source, size_t offset) {
    return (tg_at){source->id, (uint32_t)offset};
}

/// Reads a file through the loader, once. On failure it reports an error `from` the place that
/// asked for it and returns NULL.
tg_source *tg_read_source(tg_build *build, const char *path, tg_at from);
/// The same without the error; `*why` gets the cause.
tg_source *tg_try_source(tg_build *build, const char *path, const char **why);
tg_source *tg_add_source(tg_build *build, const char *path, const char *text, size_t size);
tg_source *tg_source_of(const tg_build *build, tg_at at);
/// Reports the first byte that is not UTF-8 text, and says whether there was none.
bool tg_require_utf8(tg_build *build, const tg_source *source);

typedef TG_LIST(const char *) tg_texts;

/// The sorted names in a folder, those of folders ending in `/`. False if it is no folder.
bool tg_list_folder(tg_build *build, const char *path, tg_texts *names);

/// The line of `at`, from 1, or 0 for a whole file.
uint32_t tg_line_of(tg_build *build, tg_at at);
/// "file:line", to mention a second place in a message.
const char *tg_describe_place(tg_build *build, tg_at at);

/// `relative` seen from `folder`, with `.`, `..` and backslashes resolved; a `tg_word`.
const char *tg_join_path(tg_build *build, const char *folder, const char *relative);
/// `relative` seen from the file that holds `at`.
const char *tg_path_from(tg_build *build, tg_at at, const char *relative);
/// A path of the build as seen from the world's folder, so that it is the same on every machine.
const char *tg_path_from_root(tg_build *build, const char *path);
const char *tg_path_folder(tg_build *build, const char *path);
/// The file's name without folder and extension; a `tg_word`.
const char *tg_path_stem(tg_build *build, const char *path);
/// Such as ".tmx", in any letter case.
bool tg_path_ends_in(const char *path, const char *extension);
/// `*` stands for any run of characters.
bool tg_pattern_matches(tg_build *build, const char *pattern, const char *path);

#endif
