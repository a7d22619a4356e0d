// Turns `.tg` text, Tiled maps and table files into a pack. Unlike the runtime, this allocates and
// uses libraries; a shipped game needs only the pack.
#ifndef TALLGRASS_COMPILER_H
#define TALLGRASS_COMPILER_H

#include "tallgrass/base.h"

/// Collects what a loader finds.
typedef struct tg_sink tg_sink;

/// Hands over a piece of a file, or one whole name of a folder. False means "too large: stop".
TG_API bool tg_sink_write(tg_sink *sink, const void *bytes, size_t size);

/// How the compiler reaches files. Paths are UTF-8, with `/` between their parts.
typedef struct tg_loader {
    /// Writes the file's bytes and returns NULL, or returns why it cannot.
    const char *(*read)(void *user, const char *path, tg_sink *sink);
    /// Writes each name in the folder, ending those of folders in `/`. False if it is no folder.
    bool (*list)(void *user, const char *path, tg_sink *sink);
    void *user;
} tg_loader;

TG_API tg_loader tg_disk_loader(void);

typedef struct tg_memory_file {
    const char *path;
    const void *bytes;
    size_t size; ///< 0: `bytes` is a string.
} tg_memory_file;

/// Serves `files`, which end with a NULL path. The folder "." holds them all. They are searched
/// one by one, so many thousands are better served by a loader of your own.
TG_API tg_loader tg_memory_loader(const tg_memory_file *files);

typedef struct tg_compile_opts {
    const char *path; ///< A world's folder, or one `.tg`, map or table file.
    tg_loader loader; ///< Default: the disk.
    /// Slot weights for legacy Essentials files, each as "TYPE=W,W,...". They outrank an import's.
    const char *const *slots;
    uint32_t slot_count;
    /// Of CSV files whose `import` names none, as iconv calls it. Default: UTF-8.
    const char *encoding;
    /// Refuses what a table file's own game tolerates but its author cannot have meant, and
    /// warns of tables and rows that nothing can draw.
    bool strict;
    /// A file of the game's species, to find misspelt and unobtainable ones by: a plain list,
    /// Essentials' `pokemon.txt` or a C header. May be NULL.
    const char *species;
    /// Where a new game begins, in place of the world's own start: what a `start` line takes, or
    /// only a map, for a free tile near its middle. May be NULL.
    const char *start;
} tg_compile_opts;

/// Owns a pack, its diagnostics and every string that they point to.
typedef struct tg_build tg_build;

/// Reports every error in one run. NULL only when there is no memory to say so.
TG_API tg_build *tg_compile(const tg_compile_opts *opts);
TG_API void tg_build_free(tg_build *build);

/// The opened pack, or NULL if there were errors.
TG_API const tg_pack *tg_build_pack(const tg_build *build);
/// The same pack as bytes to store.
TG_API const void *tg_build_bytes(const tg_build *build, size_t *size);

typedef struct tg_diagnostic {
    bool is_error;
    uint32_t line, column; ///< From 1; 0 when it concerns the whole file.
    const char *file, *message;
    const char *name; ///< A warning's name, for `silence`; "" for an error.
    const char *text; ///< All of it as a terminal shows it: message, line, caret and fix.
} tg_diagnostic;

/// In the order of their files and lines.
TG_API const tg_diagnostic *tg_build_diagnostics(const tg_build *build, uint32_t *count);

/// Every file and folder that the build read or looked for: what to watch for a live reload.
TG_API const char *const *tg_build_inputs(const tg_build *build, uint32_t *count);

/// The folder that a pack's image paths are relative to.
TG_API const char *tg_build_root(const tg_build *build);

#endif
