// Saving and loading.
#include "game/game.h"
#include "tallgrass/files.h"

#include <stdlib.h>

#define EXTENSION ".save"

void game_note_change(void *game, tg_load_change change, const char *what, const char *name) {
    char text[512];
    tg_describe_load_change(text, sizeof text, change, what, name);
    text[0] = g_ascii_toupper(text[0]);
    notices_add(((game_state *)game)->notices, NOTICE_WARNING, "%s", text);
}

bool game_load(game_state *game, const char *path) {
    size_t size = 0;
    char *bytes = game_read(game, path, &size);
    if (!bytes) return false;
    tg_load_report report = {.note = game_note_change, .user = game};
    const tg_result result = tg_load(game->world, bytes, size, &report);
    free(bytes);
    if (result != TG_OK) {
        notices_add(game->notices, NOTICE_WARNING, "Cannot load %s: %s (%s, byte %u)", path,
                    report.fault.cause, report.fault.part, report.fault.offset);
        return false;
    }
    game->generation++;
    game->trail.held = false;
    notices_add(game->notices, NOTICE_DONE, "Loaded %s", path);
    return true;
}

/// During a step or a dialogue, it saves the moment just before.
void game_quick_save(game_state *game) {
    g_autofree char *path = shelf_next_path(game, EXTENSION);
    game->trail.held = false;
    trail_mark(&game->trail, game->world);
    if (game_write(game, path, game->trail.save->data, game->trail.save->len))
        notices_add(game->notices, NOTICE_DONE, "Saved %s", path);
}

void game_quick_load(game_state *game) {
    uint32_t number = shelf_latest(game, EXTENSION, UINT32_MAX);
    if (number == 0) notices_add(game->notices, NOTICE_WARNING, "No save yet: F5 makes one");
    for (; number > 0; number = shelf_latest(game, EXTENSION, number)) {
        g_autofree char *path = shelf_path(game, EXTENSION, number);
        if (!game_load(game, path)) continue;
        game_stop_playing(game);
        return;
    }
}
