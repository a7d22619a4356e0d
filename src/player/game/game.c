// Starting, stepping and ending a game.
#include "game/game.h"

#include "tallgrass/script.h"

void game_open(game_state *game, const play_options *options, notice_board *notices) {
    *game = (game_state){.options = options,
                         .notices = notices,
                         .watch = watch_new(),
                         .errors = g_ptr_array_new_with_free_func(g_free),
                         .trail = trail_new()};
    game_reload(game);
}

bool game_close(game_state *game) {
    game_stop_recording(game);
    tg_driver_free(game->replay);
    tg_world_free(game->world);
    tg_renderer_free(game->renderer);
    tg_build_free(game->build);
    trail_free(&game->trail);
    g_ptr_array_unref(game->errors);
    watch_free(game->watch);
    return !game->failed;
}

void game_new_world(game_state *game, const tg_world_opts *opts) {
    const tg_world_opts usual = {.seed = game->options->seed};
    game_stop_playing(game);
    game_stop_recording(game);
    tg_world_free(game->world);
    game->world = tg_world_new(tg_build_pack(game->build), opts ? opts : &usual);
    if (!game->world) g_error("out of memory");
    tg_use_language(game->world,
                    tg_find_language(tg_build_pack(game->build), game->options->language));
    game->generation++;
    game->trail.held = false;
}

static void apply_settings(game_state *game) {
    for (char **setting = game->options->settings; setting && *setting; setting++) {
        g_auto(GStrv) sides = g_strsplit(*setting, "=", 2);
        const tg_result result =
            g_strv_length(sides) == 2
                ? tg_set_text(game->world, g_strstrip(sides[0]), g_strstrip(sides[1]))
                : TG_ERR_RANGE;
        if (result != TG_OK)
            notices_add(game->notices, NOTICE_WARNING, "--set %s: %s", *setting,
                        tg_result_text(result));
    }
}

void game_restart(game_state *game) {
    game_new_world(game, NULL);
    apply_settings(game);
    notices_add(game->notices, NOTICE_DONE, "New game");
}

void game_start(game_state *game) {
    const play_options *options = game->options;
    if (options->replay && !game_play(game, options->replay)) game->failed = true;
    if (!game->replay) game_new_world(game, NULL);
    const tg_world_opts opts =
        game->replay ? tg_driver_opts(game->replay) : (tg_world_opts){.seed = options->seed};
    if (options->record) game_record(game, &opts, options->record);
    if (options->load && !game_load(game, options->load)) game->failed = true;
    apply_settings(game);
    // A path that cannot be written is better known now than after an hour's play.
    if (game->recorder && !game->failed) game->failed = !game_write_recording(game);
    // A start that failed must not put an empty recording in place of an earlier one.
    if (game->failed) g_clear_pointer(&game->recorder, tg_recorder_free);
}

bool game_step(game_state *game, uint32_t input) {
    if (!game->replay) {
        trail_step(&game->trail, game->world, input);
        return true;
    }
    trail_mark(&game->trail, game->world);
    if (tg_driver_step(game->replay, game->world)) return true;
    game_stop_playing(game);
    return false;
}
