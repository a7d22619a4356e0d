// The solver: states a second and bytes a state on a large puzzle, and the examples' proofs.
#include "tallgrass/solve.h"

#include "support/bench.h"

#include <glob.h>

enum { SIDE = 40, SWITCHES = 13 };

/// A hall of pillars with switches that each work a gate of the wall before the goal. Every mix of
/// them can be had on every tile: 2^13 times about 1,300 states.
static char *puzzle(void) {
    tg_buffer text = {0};
    for (int i = 0; i < SWITCHES; i++) tg_buffer_print(&text, "flag on%d\n", i);
    tg_buffer_text(&text, "map hall {\ngrid \"\"\"\n");
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) tg_buffer_text(&text, x % 3 == 1 && y % 2 == 1 ? "#" : ".");
        tg_buffer_text(&text, "\n");
    }
    tg_buffer_text(&text, "\"\"\"\nstart 0 0\ngoal {\nat 39 38\nwhen on0");
    for (int i = 1; i < SWITCHES; i++) tg_buffer_print(&text, " and on%d", i);
    tg_buffer_text(&text, "\n}\n");
    for (int i = 0; i < SWITCHES; i++)
        tg_buffer_print(&text, "sign {\nat %d %d\nscript { set on%d = not on%d }\n}\n", 1 + i * 3,
                        1 + i * 14 % 38, i, i);
    tg_buffer_text(&text, "}\n");
    return text.text;
}

static void time_puzzle(void) {
    char *text = puzzle();
    tg_build *build = bench_compile_text(text);
    const double start = bench_now();
    const tg_proof proof = tg_solve(build, NULL);
    const double took = bench_now() - start;
    if (proof.verdict != TG_PROVEN || proof.states < 10000000)
        bench_fail("the puzzle was not proven");
    bench_report(
        (bench_row){.name = "solve: a state", .ours = took / proof.states, .limit = 2 * BENCH_US});
    bench_report((bench_row){.name = "solve: a state's memory",
                             .unit = "B",
                             .ours = (double)proof.memory / proof.states,
                             .limit = 48});
    bench_note("%u states in %.1f s", proof.states, took / 1e9);
    tg_build_free(build);
    free(text);
}

static double time_world(const char *folder) {
    return bench_process((const char *[]){BENCH_TOOL, "solve", folder, NULL});
}

int main(void) {
    time_puzzle();
    glob_t rooms;
    double slowest = 0;
    if (glob(TG_SOURCE_DIR "/examples/fernvale/features/*/", 0, NULL, &rooms) != 0)
        bench_fail("no rooms");
    for (size_t i = 0; i < rooms.gl_pathc; i++) {
        const double took = time_world(rooms.gl_pathv[i]);
        if (took > slowest) slowest = took;
    }
    globfree(&rooms);
    bench_report(
        (bench_row){.name = "solve: the slowest room", .ours = slowest, .limit = 1000 * BENCH_MS});
    bench_report((bench_row){.name = "solve: Fernvale",
                             .ours = time_world(TG_SOURCE_DIR "/examples/fernvale"),
                             .limit = 10000 * BENCH_MS});
    return 0;
}
