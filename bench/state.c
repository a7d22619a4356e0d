// The state block at the default capacities.
#include "support/bench.h"

static void measure(const char *name, const char *path) {
    tg_build *build = bench_compile((tg_compile_opts){.path = path});
    const tg_memory needs = tg_world_needs(tg_build_pack(build), NULL);
    bench_report(
        (bench_row){.name = name, .unit = "B", .ours = (double)needs.state_size, .limit = 8192});
    tg_build_free(build);
}

int main(void) {
    measure("state, the starter world", TG_SOURCE_DIR "/examples/starter");
    measure("state, Fernvale", TG_SOURCE_DIR "/examples/fernvale");
    return 0;
}
