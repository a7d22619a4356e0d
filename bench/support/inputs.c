#include "support/bench.h"

#include "tallgrass/files.h"

tg_build *bench_compile(tg_compile_opts opts) {
    tg_build *build = tg_compile(&opts);
    if (!build) bench_fail("out of memory");
    if (tg_build_pack(build)) return build;
    uint32_t count = 0;
    const tg_diagnostic *diagnostics = tg_build_diagnostics(build, &count);
    for (uint32_t i = 0; i < count; i++) (void)fputs(diagnostics[i].text, stderr);
    bench_fail("%s has errors", opts.path);
}

tg_build *bench_compile_text(const char *text) {
    const tg_memory_file files[] = {{"world.tg", text, 0}, {0}};
    return bench_compile((tg_compile_opts){.path = ".", .loader = tg_memory_loader(files)});
}

tg_world *bench_world(const tg_build *build, tg_world_opts opts) {
    tg_world *world = tg_world_new(tg_build_pack(build), &opts);
    if (!world) bench_fail("cannot make a world with these capacities");
    return world;
}

uint64_t bench_idle_ticks(void *world, uint64_t count) {
    for (uint64_t i = 0; i < count; i++) tg_step(world, 0);
    return tg_tick(world);
}

static char *path_in(const char *folder, const char *name) {
    tg_buffer path = {0};
    tg_buffer_print(&path, "%s/%s", folder, name);
    if (path.failed) bench_fail("out of memory");
    return path.text;
}

char *bench_file(const char *name, const char *text) {
    char *path = path_in(TG_BINARY_DIR "/bench", name);
    const char *why = tg_write_file(path, text, strlen(text));
    if (why) bench_fail("%s: %s", path, why);
    return path;
}

char *bench_corpus(const char *relative) {
    const char *corpus = getenv("TG_CORPUS");
    return corpus && *corpus != '\0' ? path_in(corpus, relative) : NULL;
}

char *bench_grid(uint32_t side, uint32_t others) {
    const uint32_t stride = side + 1, size = stride * side;
    char *grid = calloc(size + 1, 1);
    if (!grid) bench_fail("out of memory");
    tg_random random;
    tg_random_seed(&random, 1, 0);
    for (uint32_t i = 0; i < size; i++) grid[i] = tg_random_below(&random, 10) ? '.' : '#';
    for (uint32_t i = side; i < size; i += stride) grid[i] = '\n';
    for (uint32_t placed = 0; placed <= others;) {
        char *tile = &grid[tg_random_below(&random, size)];
        if (*tile == '.') *tile = placed++ ? 'C' : '@';
    }
    return grid;
}

tg_build *bench_compile_wanderers(const char *grid) {
    tg_buffer text = {0};
    tg_buffer_print(&text,
                    "map field {\ngrid \"\"\"\n%s\"\"\"\n"
                    "C: character {\nwander\nspeed 15\npause 0\n}\n}\n",
                    grid);
    tg_build *build = bench_compile_text(text.text);
    free(text.text);
    return build;
}
