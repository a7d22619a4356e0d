// The npm package: a tick beside grid-engine in the same Node process, compiling and odds, and the
// sizes of its modules. peers/javascript.cjs does the measuring.
#include "support/bench.h"
#include "tallgrass/files.h"

#include <math.h>

typedef struct figures {
    double at[4];
} figures;

static figures measure(const char *command, const char *first, const char *second) {
    const char *script = TG_SOURCE_DIR "/bench/peers/javascript.cjs";
    char *answer = bench_output((const char *[]){"node", script, command, first, second, NULL});
    char *rest = answer;
    figures out;
    for (int i = 0; i < 4; i++) out.at[i] = strtod(rest, &rest);
    free(answer);
    return out;
}

static void compare(const char *name, uint32_t wanderers, uint32_t side, const char *ticks) {
    char *grid = bench_grid(side, wanderers);
    char *path = bench_file("javascript.txt", grid);
    char *pack = bench_file("javascript.txt.pack", "");
    tg_build *build = bench_compile_wanderers(grid);
    size_t size = 0;
    const void *bytes = tg_build_bytes(build, &size);
    if (tg_write_file(pack, bytes, size)) bench_fail("cannot write %s", pack);

    const figures got = measure("tick", path, ticks);
    bench_report((bench_row){.name = name,
                             .ours = got.at[0],
                             .peer_name = "grid-engine",
                             .peer = got.at[2],
                             .times = 25});
    if (fabs(got.at[1] - got.at[3]) > got.at[3] / 10) bench_fail("the two did unequal work");
    tg_build_free(build);
    free(pack);
    free(path);
    free(grid);
}

/// Of an Essentials file in which each map has two tables of ten rows.
static figures answer_tables(uint32_t maps) {
    tg_buffer text = {0};
    for (uint32_t map = 1; map <= maps; map++) {
        tg_buffer_print(&text, "[%u]\n", map);
        for (uint32_t row = 0; row < 20; row++) {
            if (row % 10 == 0) tg_buffer_text(&text, row ? "Water,4\n" : "Land,21\n");
            tg_buffer_print(&text, "    %u,KIND%u,%u,%u\n", 1 + (map + row * row) % 30,
                            (map * 7 + row) % 900, 2 + map % 50, 5 + map % 50);
        }
    }
    char *path = bench_file("javascript-encounters.txt", text.text);
    const figures got = measure("answers", path, NULL);
    free(path);
    free(text.text);
    return got;
}

static void report_answers(void) {
    const figures world = measure("answers", TG_SOURCE_DIR "/examples/fernvale", NULL);
    bench_report((bench_row){.name = "JS compile, Fernvale", .ours = world.at[0]});
    bench_report((bench_row){.name = "JS odds, Fernvale", .ours = world.at[1]});
    const figures small = answer_tables(100), large = answer_tables(1000);
    const char *const names[] = {"JS compile, 100 and 1,000 maps", "JS odds, 100 and 1,000 maps"};
    for (int i = 0; i < 2; i++)
        bench_report_series((bench_series){
            .name = names[i], .values = {small.at[i], large.at[i]}, .growth = BENCH_TENFOLD});
}

static void report_size(const char *module) {
    const figures size = measure("size", module, NULL);
    bench_report((bench_row){.name = module, .unit = "KB", .ours = size.at[0] / 1000});
    bench_note("%.0f KB with gzip", size.at[1] / 1000);
}

int main(void) {
    free(bench_output(
        (const char *[]){TG_SOURCE_DIR "/tools/npm-install", TG_SOURCE_DIR "/bench/peers", NULL}));
    compare("JS tick and view, 16 wanderers", 16, 64, "600");
    compare("JS tick and view, 256 wanderers", 256, 64, "600");
    compare("JS tick and view, 4096 wanderers", 4096, 256, "120");
    report_answers();
    report_size("runtime.wasm");
    report_size("tallgrass.wasm");
    return 0;
}
