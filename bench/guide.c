// `guide` as a whole process: on the largest real table files if $TG_CORPUS has them, on a world
// with pictures, and on generated worlds of two sizes.
#include "support/bench.h"

static void measure(const char *name, const char *path, double limit) {
    static const char tool[] = BENCH_TOOL, site[] = TG_BINARY_DIR "/guide-site";
    const char *const argv[] = {tool, "guide", path, "-o", site, NULL};
    bench_report((bench_row){.name = name, .ours = bench_process(argv), .limit = limit});
}

static void measure_real(const char *name, const char *relative) {
    char *path = bench_corpus(relative);
    if (path)
        measure(name, path, 1000 * BENCH_MS);
    else
        bench_note("%s: skipped, since TG_CORPUS is not set", name);
    free(path);
}

static void measure_generated(const char *name, uint32_t places) {
    tg_buffer text = {0};
    for (uint32_t i = 0; i < places; i++) {
        tg_buffer_print(&text, "encounters road%u {\n land 10%% {\n", i);
        for (uint32_t row = 0; row < 12; row++)
            tg_buffer_print(&text, "%u Kind%u %u%s\n", row + 1, (i * 7 + row) % 800, 2 + i % 60,
                            row % 4 ? "" : " when time == night");
        tg_buffer_text(&text, "}\n}\n");
    }
    if (text.failed) bench_fail("out of memory");
    char *path = bench_file("guide.tg", text.text);
    measure(name, path, 0);
    free(path);
    free(text.text);
}

int main(void) {
    measure_real("guide, emerald-03.json", "emerald/emerald-03.json");
    measure_real("guide, legacy-02.txt", "essentials/legacy-02.txt");
    measure("guide, Fernvale with pictures", TG_SOURCE_DIR "/examples/fernvale", 0);
    measure_generated("guide, 500 places", 500);
    measure_generated("guide, 5000 places", 5000);
    return 0;
}
