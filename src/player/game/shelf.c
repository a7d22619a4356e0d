// Where saves and recordings are kept.
#include "game/game.h"
#include "tallgrass/files.h"

#include <stdlib.h>
#include <string.h>

/// Worlds of one name in different places get a folder each.
static char *folder_of(const play_options *options) {
    if (options->saves) return g_strdup(options->saves);
    g_autofree char *world = g_canonicalize_filename(options->world, NULL);
    g_autofree char *name = g_path_get_basename(world);
    return g_strdup_printf("%s/tallgrass/%s-%08x", g_get_user_data_dir(), name, g_str_hash(world));
}

uint32_t shelf_latest(const game_state *game, const char *extension, uint32_t limit) {
    g_autofree char *path = folder_of(game->options);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    uint32_t latest = 0;
    for (const char *name; folder && (name = g_dir_read_name(folder)) != NULL;) {
        char *rest = NULL;
        const guint64 number = g_ascii_strtoull(name, &rest, 10);
        if (strcmp(rest, extension) == 0 && number > latest && number < limit)
            latest = (uint32_t)number;
    }
    return latest;
}

char *shelf_path(const game_state *game, const char *extension, uint32_t number) {
    g_autofree char *folder = folder_of(game->options);
    return g_strdup_printf("%s/%u%s", folder, number, extension);
}

char *shelf_next_path(const game_state *game, const char *extension) {
    g_autofree char *folder = folder_of(game->options);
    (void)g_mkdir_with_parents(folder, 0777); // If this fails, so does the writing, with a cause.
    return shelf_path(game, extension, shelf_latest(game, extension, UINT32_MAX) + 1);
}

bool game_write(game_state *game, const char *path, const void *bytes, size_t size) {
    const char *why = watch_has(game->watch, path) ? "it is one of the world's own files"
                                                   : tg_write_file(path, bytes, size);
    if (why) notices_add(game->notices, NOTICE_WARNING, "Cannot write %s: %s", path, why);
    return !why;
}

char *game_read(game_state *game, const char *path, size_t *size) {
    char *bytes = NULL;
    const char *why = tg_read_file(path, &bytes, size);
    if (why) notices_add(game->notices, NOTICE_WARNING, "Cannot read %s: %s", path, why);
    return bytes;
}
