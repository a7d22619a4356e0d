// Notices when files change. It asks the file system a little every tick rather than wait to be
// told, which works alike on every system and on shared drives.
#ifndef TG_PLAYER_GAME_WATCH_H
#define TG_PLAYER_GAME_WATCH_H

#include <glib.h>
#include <stdbool.h>

typedef struct file_watch file_watch;

file_watch *watch_new(void);
void watch_free(file_watch *watch);

/// Whether a file or folder was changed, made or removed since `watch_accept`.
bool watch_poll(file_watch *watch);
/// Takes everything as it is now; call it before reading the files, so that an edit made during
/// the reading is noticed. Returns whether more than a folder's listing had changed.
bool watch_accept(file_watch *watch);
/// Watches exactly these paths from now on.
void watch_follow(file_watch *watch, const GPtrArray *paths);
/// Whether the path leads to a watched file, by whatever name.
bool watch_has(const file_watch *watch, const char *path);

#endif
