// The player on Fernvale and on large games: from a saved edit to a picture of it, and a frame.
#include "support/worlds.h"

#include "app.h"
#include "tallgrass/files.h"

#define WORLD TG_BINARY_DIR "/copy/fernvale"

enum { EDITS = 15 };

static tg_canvas window;

/// Returns the time from the end of the writing to the end of the next frame.
static double edit(app_state *app, const char *path, uint32_t number) {
    char *text = NULL;
    size_t size = 0;
    if (tg_read_file(path, &text, &size)) bench_fail("cannot read %s", path);
    char *wren = strstr(text, "I'm Wren");
    if (!wren) bench_fail("Wren no longer introduces herself");
    wren[strlen("I'm Wren")] = number % 2 ? ',' : ';';
    if (tg_write_file(path, text, size)) bench_fail("cannot write %s", path);
    free(text);

    const uint32_t generation = app->game.generation;
    const double start = bench_now();
    app_tick(app);
    app_draw(app, window);
    if (app->game.generation == generation) bench_fail("the edit was not taken up");
    return bench_now() - start;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static uint64_t frames(void *app, uint64_t count) {
    while (count-- > 0) {
        app_tick(app);
        app_draw(app, window);
    }
    return window.pixels[0];
}

static void report_frame(app_state *app, const char *name) {
    app->notices.count = 0;
    bench_report((bench_row){.name = name, .ours = bench_time(frames, app), .limit = 2 * BENCH_MS});
}

/// Processor time from an edit to the frame that shows it, and for a frame without one.
static void play_game(char *folder, uint32_t maps, double *reload, double *frame) {
    bench_write_game(folder, maps);
    app_state *app = app_new(&(play_options){.world = folder, .seed = 1});
    if (!app->game.world) bench_fail("%s does not build", folder);
    app->notices.quiet = true;
    *frame = bench_time(frames, app);
    tg_buffer text = {0};
    tg_buffer_text(&text, "var coins = 1 in 0..9999\nstart route_0 15 13\n");
    bench_flush(&text, "%s/world.tg", folder);
    free(text.text);
    const uint32_t generation = app->game.generation;
    const double start = bench_cpu_now();
    for (uint32_t ticks = 0; app->game.generation == generation; ticks++, frames(app, 1))
        if (ticks == TG_TICKS_PER_SECOND) bench_fail("the edit was not taken up");
    *reload = bench_cpu_now() - start;
    if (!app_free(app)) bench_fail("the player failed");
}

static void report_games(void) {
    bench_series reload = {.name = "edit to picture, 1,000 and 10,000 maps",
                           .growth = BENCH_TENFOLD};
    double frame = 0;
    play_game(BENCH_GAME, BENCH_GAME_MAPS, &reload.values[0], &frame);
    play_game(BENCH_TENFOLD_GAME, 10 * BENCH_GAME_MAPS, &reload.values[1], &frame);
    bench_report(
        (bench_row){.name = "player's frame, 10,000 maps", .ours = frame, .limit = 2 * BENCH_MS});
    bench_report_series(reload);
}

int main(void) {
    const char *originals = TG_SOURCE_DIR "/examples/.";
    const char *copy = TG_BINARY_DIR "/copy";
    free(bench_output((const char *[]){"/bin/cp", "-R", originals, copy, NULL}));
    app_state *app = app_new(&(play_options){.world = WORLD, .seed = 1});
    if (!app->game.world) bench_fail("the copy of Fernvale does not build");
    app->notices.quiet = true;
    canvas_resize(&window, 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT);
    frames(app, 1);
    report_frame(app, "player's frame, 960x640");
    (void)tg_set_text(app->game.world, "time", "night");
    (void)tg_set_text(app->game.world, "weather", "rain");
    report_frame(app, "player's frame, 960x640, rainy night");

    double times[EDITS];
    for (uint32_t i = 0; i < EDITS; i++) times[i] = edit(app, WORLD "/maps/town.tmx", i);
    qsort(times, EDITS, sizeof *times, by_size);
    bench_report((bench_row){.name = "saved edit to picture, Fernvale",
                             .ours = times[EDITS / 2] + 1e9 / TG_TICKS_PER_SECOND,
                             .limit = 50 * BENCH_MS});
    bench_note("the median of %d edits, plus 16.7 ms: the longest wait for the next tick", EDITS);
    report_games();
    g_free(window.pixels);
    return app_free(app) ? 0 : 1;
}
