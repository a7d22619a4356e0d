// All that differs between operating systems, written once in posix.c and once in windows/.
// Paths are UTF-8. A function that fails sets `errno`.
#ifndef TG_SYSTEM_SYSTEM_H
#define TG_SYSTEM_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/// Whether `letter` parts the folders of a path.
bool tg_is_separator(char letter);

typedef enum tg_file_kind {
    TG_FILE_ABSENT,
    TG_FILE_PLAIN,
    TG_FILE_FOLDER,
    TG_FILE_SPECIAL, ///< A pipe, a device, or a link that leads nowhere.
} tg_file_kind;

/// Follows links. `TG_FILE_ABSENT` sets `errno`.
tg_file_kind tg_file_kind_of(const char *path);
/// Whether the last part of the path is a symbolic link, or on Windows a junction.
bool tg_is_link(const char *path);
/// Whether both paths lead to one plain file.
bool tg_is_same_file(const char *path, const char *other);

/// For bytes as they are. NULL on failure.
FILE *tg_open_to_read(const char *path);
/// Whole or not at all; a pipe or a device is written to, not replaced. NULL, or why it failed.
const char *tg_replace_file(const char *path, const void *bytes, size_t size);

bool tg_make_folder(const char *path);
/// Gives each name in the folder, in no order, with a `/` after those of folders.
bool tg_visit_folder(const char *path, void (*visit)(void *user, const char *name), void *user);

typedef enum tg_decoded { TG_DECODED, TG_DECODED_PART, TG_UNKNOWN_ENCODING } tg_decoded;

/// To UTF-8, as far as the bytes fit the encoding. `out` has room for four times `size`.
tg_decoded tg_decode_text(const char *encoding, const char *bytes, size_t size, char *out,
                          size_t *out_size);

bool tg_errors_go_to_terminal(void);
/// Replaces this process with the program `words[0]`, from this one's folder where the system tells
/// which that is. `words` ends with NULL. Returns only on failure; `ENOSYS` means never here.
void tg_become_program(char *const *words);

#endif
