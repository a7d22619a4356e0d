#include "rig.h"

/// Fontconfig keeps its configuration to the end.
// NOLINTNEXTLINE(*-reserved-identifier,cert-dcl*,*-identifier-naming): the sanitizer's name
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig\n";
}

static app_state *running;

char *scratch_path(const char *name) {
    return keep(g_build_filename(scratch_folder(), name, NULL), g_free);
}

void edit(const char *name, const char *text) {
    assert_int_equal(g_mkdir_with_parents(scratch_path("world"), 0777), 0);
    scratch_file(format_text("world/%s", name), text);
}

bool quit(app_state *app) {
    running = NULL;
    return app_free(app);
}

static void end_player(void *options) {
    if (running && running->game.options == options) quit(running);
    g_free(options);
}

app_state *player_with(play_options options) {
    if (running) quit(running);
    if (!options.world) options.world = scratch_path("world");
    if (!options.saves) options.saves = scratch_path("saves");
    if (!options.seed) options.seed = 1;
    running = app_new(keep(g_memdup2(&options, sizeof options), end_player));
    running->notices.quiet = true;
    return running;
}

app_state *player_of(const char *text) {
    edit("world.tg", text);
    return player_with((play_options){0});
}

void tick(app_state *app, uint32_t count) {
    while (count-- > 0) app_tick(app);
}

void hold(app_state *app, button what) {
    app_hold(app, what, what);
}

void release(app_state *app, button what) {
    app_hold(app, what, BUTTON_NONE);
}

void tap(app_state *app, button what) {
    hold(app, what);
    release(app, what);
}

void tap_and_wait(app_state *app, button what) {
    tap(app, what);
    tick(app, 120);
}

const char *place_of(const app_state *app) {
    return where(app->game.world);
}

const char *notices_of(const app_state *app) {
    const char *all = "";
    for (uint32_t i = 0; i < app->notices.count; i++)
        all = format_text("%s%s\n", all, app->notices.items[i].text);
    return all;
}

const char *prompt_of(const app_state *app) {
    return app->prompt.layout ? app->prompt.content.text->str : "";
}

tg_canvas picture_of(app_state *app, int32_t width, int32_t height) {
    tg_canvas canvas = {0};
    canvas_resize(&canvas, width, height);
    keep(canvas.pixels, g_free);
    app_draw(app, canvas);
    return canvas;
}

bool look_alike(tg_canvas a, tg_canvas b) {
    return memcmp(a.pixels, b.pixels, (size_t)a.width * (size_t)a.height * sizeof *a.pixels) == 0;
}
