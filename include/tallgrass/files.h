// Whole files, for saves, replays and pictures. Part of the tools library.
// Reading and writing return NULL, or why they failed.
#ifndef TALLGRASS_FILES_H
#define TALLGRASS_FILES_H

#include "tallgrass/save.h"

/// Reads at most 256 MB into memory from `malloc`, with a NUL after it.
TG_API const char *tg_read_file(const char *path, char **bytes, size_t *size);

/// Replaces the file in one step: after a full disk or a crash, the old one is still whole.
TG_API const char *tg_write_file(const char *path, const void *bytes, size_t size);

/// Puts what a `tg_load_report` notes into a lower-case sentence, cut to fit `capacity`.
TG_API void tg_describe_load_change(char *text, size_t capacity, tg_load_change change,
                                    const char *what, const char *name);

#endif
