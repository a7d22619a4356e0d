// Building the sources, at the start and after each edit.
#include "game/game.h"

#include <stdio.h>
#include <string.h>

/// Prints the diagnostics, keeps the errors and counts the warnings.
static uint32_t report(game_state *game, const tg_build *build) {
    uint32_t count = 0;
    const tg_diagnostic *diagnostics = tg_build_diagnostics(build, &count);
    g_ptr_array_set_size(game->errors, 0);
    for (uint32_t i = 0; i < count; i++) {
        (void)fputs(diagnostics[i].text, stderr);
        if (diagnostics[i].is_error)
            g_ptr_array_add(game->errors, g_strchomp(g_strdup(diagnostics[i].text)));
    }
    return count - game->errors->len;
}

static void watch_files(game_state *game, const tg_build *latest) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    uint32_t count = 0;
    const char *const *inputs = tg_build_inputs(latest, &count);
    for (uint32_t i = 0; i < count; i++) g_ptr_array_add(paths, g_strdup(inputs[i]));

    const tg_build *drawn = tg_build_pack(latest) ? latest : game->build;
    for (tg_id id = 1; drawn && id <= tg_image_count(tg_build_pack(drawn)); id++) {
        const char *path = tg_image_get_info(tg_build_pack(drawn), id).path;
        const char *root = g_path_is_absolute(path) ? "" : tg_build_root(drawn);
        g_ptr_array_add(paths, g_build_filename(root, path, NULL));
    }
    watch_follow(game->watch, paths);
}

static void warn_of_image(void *notices, const char *path, const char *cause) {
    notices_add(notices, NOTICE_WARNING, "Cannot use the image %s: %s", path, cause);
}

static void forget_images(game_state *game) {
    const tg_renderer_opts opts = {
        .root = tg_build_root(game->build), .warn = warn_of_image, .user = game->notices};
    tg_renderer_free(game->renderer);
    game->renderer = tg_renderer_new(tg_build_pack(game->build), &opts);
    if (!game->renderer) g_error("out of memory");
}

static void note_loss(void *user, tg_load_change change, const char *what, const char *name) {
    game_state *game = user;
    if (change == TG_LOAD_RESET) return; // No news to someone who has just edited that map.
    game->trail.held = true;
    game_note_change(game, change, what, name);
}

static void move_into(game_state *game, tg_build *build) {
    tg_build *old = game->build;
    game->build = build;
    if (old) {
        trail_mark(&game->trail, game->world);
        game_new_world(game, NULL);
        trail_follow(&game->trail, game->world, &(tg_load_report){.note = note_loss, .user = game});
    } else {
        game_start(game);
    }
    forget_images(game);
    tg_build_free(old);
}

static bool is_same_pack(const tg_build *a, const tg_build *b) {
    size_t size = 0, other_size = 0;
    const void *bytes = tg_build_bytes(a, &size), *other = tg_build_bytes(b, &other_size);
    return size == other_size && memcmp(bytes, other, size) == 0;
}

static tg_build *compile(const play_options *options) {
    tg_build *build = tg_compile(
        &(tg_compile_opts){.path = options->world,
                           .encoding = options->encoding,
                           .start = options->start,
                           .slots = (const char *const *)options->slots,
                           .slot_count = options->slots ? g_strv_length(options->slots) : 0});
    if (!build) g_error("out of memory");
    return build;
}

void game_reload(game_state *game) {
    const gint64 start = g_get_monotonic_time();
    const bool was_broken = game->errors->len > 0, first = !game->build && !was_broken;
    const bool edited = watch_accept(game->watch);
    tg_build *build = compile(game->options);
    watch_files(game, build);

    const bool sound = tg_build_pack(build) != NULL;
    const bool differs = sound && !(game->build && is_same_pack(build, game->build));
    // An editor's scratch files come and go in the world's folder all the time.
    const bool news = edited || differs || was_broken || !sound;
    const uint32_t warnings = news ? report(game, build) : 0;
    if (differs) {
        move_into(game, build);
    } else {
        tg_build_free(build);
        if (game->build && edited) forget_images(game);
    }
    if (sound && news && !first)
        notices_add(game->notices, NOTICE_DONE, "Reloaded in %.0f ms",
                    (double)(g_get_monotonic_time() - start) / 1000);
    if (warnings > 0)
        notices_add(game->notices, NOTICE_GAME, "%u warning%s: see the terminal", warnings,
                    warnings == 1 ? "" : "s");
}
