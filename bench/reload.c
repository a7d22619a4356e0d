// The player on Fernvale: from a saved edit to a picture of it, and a whole frame.
#include "support/bench.h"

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

int main(void) {
    // Fernvale imports its puzzle rooms from the folder beside it.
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
    g_free(window.pixels);
    return app_free(app) ? 0 : 1;
}
