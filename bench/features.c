// Map features: what they add to a question and to a tick, and saving the example world.
#include "support/bench.h"

enum { SIDE = 64 };

/// Gates, boulders and lifts in turn, spread over an open map.
static tg_build *world_with(uint32_t features) {
    tg_buffer text = {0};
    tg_buffer_text(&text, "host flag open\nmap m {\ngrid \"\"\"\n");
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        tg_buffer_print(&text, "%c%s", i ? '.' : '@', i % SIDE == SIDE - 1 ? "\n" : "");
    tg_buffer_text(&text, "\"\"\"\n");
    for (uint32_t i = 0; i < features; i++) {
        static const char *const kinds[] = {"boulder {", "region {\nsolid\nwhen not open",
                                            "lift {\nfloors 0, 32"};
        tg_buffer_print(&text, "%s\nat %u %u\n}\n", kinds[i % 3], 2 + i % 10 * 6, 2 + i / 10 * 6);
    }
    tg_buffer_text(&text, "}\n");
    tg_build *build = bench_compile_text(text.text);
    free(text.text);
    return build;
}

static uint64_t ask(void *world, uint64_t count) {
    uint64_t open = 0;
    for (uint64_t i = 0; i < count; i++) {
        tg_place at = {1, 0, (int16_t)(i % SIDE), (int16_t)(i / SIDE % SIDE)};
        open += tg_next_place(world, at, TG_RIGHT, &at);
    }
    return open;
}

static double time_with(uint32_t features, bench_work *work) {
    tg_build *build = world_with(features);
    tg_world *world = bench_world(build, (tg_world_opts){0});
    const double time = bench_time(work, world);
    tg_world_free(world);
    tg_build_free(build);
    return time;
}

typedef struct game {
    tg_world *world;
    void *bytes;
    size_t capacity, size;
} game;

static uint64_t save(void *user, uint64_t count) {
    game *g = user;
    for (uint64_t i = 0; i < count; i++)
        if (tg_save(g->world, g->bytes, g->capacity, &g->size) != TG_OK) bench_fail("cannot save");
    return g->size;
}

static uint64_t load(void *user, uint64_t count) {
    const game *g = user;
    for (uint64_t i = 0; i < count; i++)
        if (tg_load(g->world, g->bytes, g->size, NULL) != TG_OK) bench_fail("cannot load");
    return tg_tick(g->world);
}

int main(void) {
    const double same = 1 / 1.2;
    bench_report((bench_row){.name = "a collision query, 100 features",
                             .ours = time_with(100, ask),
                             .peer_name = "1 feature",
                             .peer = time_with(1, ask),
                             .times = same});
    bench_report((bench_row){.name = "a tick, 100 features at rest",
                             .ours = time_with(100, bench_idle_ticks),
                             .peer_name = "none",
                             .peer = time_with(0, bench_idle_ticks),
                             .times = same});

    tg_build *build = bench_compile((tg_compile_opts){.path = TG_SOURCE_DIR "/examples/fernvale"});
    game g = {.world = bench_world(build, (tg_world_opts){0})};
    g.capacity = tg_save_limit(g.world);
    g.bytes = malloc(g.capacity);
    bench_report((bench_row){
        .name = "saving Fernvale", .ours = bench_time(save, &g), .limit = 100 * BENCH_US});
    bench_report((bench_row){
        .name = "loading Fernvale", .ours = bench_time(load, &g), .limit = 100 * BENCH_US});
    free(g.bytes);
    tg_world_free(g.world);
    tg_build_free(build);
    return 0;
}
