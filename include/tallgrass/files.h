// Whole files, for saves, replays and pictures. Part of the tools library.
// Both return NULL, or why they failed.
#ifndef TALLGRASS_FILES_H
#define TALLGRASS_FILES_H

#include "tallgrass/base.h"

/// Reads at most 256 MB into memory from `malloc`, with a NUL after it.
TG_API const char *tg_read_file(const char *path, char **bytes, size_t *size);

/// Replaces the file in one step: after a full disk or a crash, the old one is still whole.
TG_API const char *tg_write_file(const char *path, const void *bytes, size_t size);

#endif
