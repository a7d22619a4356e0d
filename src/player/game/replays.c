// Recording and playing replays.
#include "game/game.h"

#include <stdlib.h>
#include <string.h>

#define EXTENSION ".replay"

static void warn_by_line(game_state *game, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line != '\0') notices_add(game->notices, NOTICE_WARNING, "%s", *line);
}

bool game_play(game_state *game, const char *path) {
    size_t size = 0;
    char *text = game_read(game, path, &size);
    tg_driver *replay = text ? tg_driver_from_replay(path, text, size) : NULL;
    free(text);
    if (!replay) return false;
    if (tg_driver_error(replay)) {
        warn_by_line(game, tg_driver_error(replay));
        tg_driver_free(replay);
        return false;
    }
    const tg_world_opts opts = tg_driver_opts(replay);
    game_new_world(game, &opts);
    game->replay = replay;
    return true;
}

void game_stop_playing(game_state *game) {
    if (!game->replay) return;
    warn_by_line(game, tg_driver_warnings(game->replay));
    warn_by_line(game, tg_driver_error(game->replay));
    notices_add(game->notices, NOTICE_DONE, "The replay is over: your turn");
    g_clear_pointer(&game->replay, tg_driver_free);
    game->generation++;
}

void game_toggle_playing(game_state *game) {
    if (game->replay) {
        game_stop_playing(game);
        return;
    }
    game_stop_recording(game);
    const uint32_t number = shelf_latest(game, EXTENSION, UINT32_MAX);
    g_autofree char *path = shelf_path(game, EXTENSION, number);
    if (number == 0)
        notices_add(game->notices, NOTICE_WARNING, "No recording yet: F6 starts one");
    else
        game_play(game, path);
}

bool game_write_recording(game_state *game) {
    const char *text = tg_recorder_text(game->recorder);
    if (!text) g_error("out of memory");
    return game_write(game, game->recording_path, text, strlen(text));
}

void game_record(game_state *game, const tg_world_opts *opts, const char *path) {
    game->recorder = tg_recorder_new(game->world, opts);
    game->recording_path = g_strdup(path);
    if (!game->recorder) g_error("out of memory");
}

void game_stop_recording(game_state *game) {
    if (game->recorder && game_write_recording(game))
        notices_add(game->notices, NOTICE_DONE, "Recorded %s", game->recording_path);
    else if (game->recorder && g_strcmp0(game->recording_path, game->options->record) == 0)
        game->failed = true;
    g_clear_pointer(&game->recorder, tg_recorder_free);
    g_clear_pointer(&game->recording_path, g_free);
}

/// A replay begins with a fresh world, so the game is first carried over into one.
void game_toggle_recording(game_state *game) {
    if (game->recorder) {
        game_stop_recording(game);
        return;
    }
    const tg_world_opts opts = {.seed = game->options->seed};
    g_autofree char *path = shelf_next_path(game, EXTENSION);
    game->trail.held = false;
    trail_mark(&game->trail, game->world);
    game_new_world(game, &opts);
    game_record(game, &opts, path);
    trail_follow(&game->trail, game->world, NULL);
    notices_add(game->notices, NOTICE_DONE, "Recording: F6 stops");
}
