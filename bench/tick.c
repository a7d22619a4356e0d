// A tick of wanderers who never pause, beside grid-engine on the same map with the same people.
#include "support/bench.h"

#include <math.h>

enum { RUNS = 5, RUN_MS = 50 };

typedef struct scene {
    const char *name;
    uint32_t wanderers, side, ticks;
} scene;

/// Steps a new game and reads its events, as the peer does. Adds the time taken to `*elapsed`, and
/// returns the steps begun.
static uint32_t play(const tg_build *build, const scene *plan, uint64_t seed, double *elapsed) {
    tg_world *world = bench_world(build, (tg_world_opts){.seed = seed});
    uint32_t steps = 0;
    const double start = bench_now();
    for (uint32_t tick = 0; tick < plan->ticks; tick++) {
        tg_step(world, 0);
        uint32_t count = 0;
        const tg_event *events = tg_events(world, &count);
        for (uint32_t i = 0; i < count; i++) steps += events[i].kind == TG_EVENT_STEP;
    }
    *elapsed += bench_now() - start;

    const uint32_t count = plan->wanderers + 1;
    tg_actor_view *actors = calloc(count, sizeof *actors);
    if (!actors || tg_view_actors(world, actors, count) != count) bench_fail("actors are missing");
    for (uint32_t i = 0; i < count; i++) steps += actors[i].motion == TG_MOTION_WALK;
    free(actors);
    tg_world_free(world);
    return steps;
}

/// Each game has its own seed, so that the processor cannot learn its branches.
static double time_ours(const tg_build *build, const scene *plan, uint32_t *steps) {
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        double elapsed = 0;
        uint32_t games = 0;
        uint64_t total = 0;
        do total += play(build, plan, ++games, &elapsed);
        while (elapsed < RUN_MS * BENCH_MS);
        best = fmin(best, elapsed / games / plan->ticks);
        *steps = (uint32_t)(total / games);
    }
    return best;
}

static void compare(scene plan) {
    char *grid = bench_grid(plan.side, plan.wanderers);
    char *path = bench_file("grid.txt", grid);
    char ticks[16];
    (void)snprintf(ticks, sizeof ticks, "%u", plan.ticks);
    const char *script = TG_SOURCE_DIR "/bench/peers/grid_engine.cjs";
    char *answer = bench_output((const char *[]){"node", script, path, ticks, NULL});
    char *rest = NULL;
    const double peer = strtod(answer, &rest);
    const double peer_steps = strtod(rest, &rest);

    tg_build *build = bench_compile_wanderers(grid);
    uint32_t steps = 0;
    bench_report((bench_row){.name = plan.name,
                             .ours = time_ours(build, &plan, &steps),
                             .peer_name = "grid-engine",
                             .peer = peer,
                             .times = 100});
    bench_note("steps begun in %u ticks: ours %u, peer %.0f (%+.1f%%), in its mode%.*s", plan.ticks,
               steps, peer_steps, (steps / peer_steps - 1) * 100, (int)strcspn(rest, "\n"), rest);
    if (fabs(steps - peer_steps) > peer_steps / 10) bench_fail("the two did unequal work");
    tg_build_free(build);
    free(answer);
    free(path);
    free(grid);
}

int main(void) {
    free(bench_output(
        (const char *[]){TG_SOURCE_DIR "/tools/npm-install", TG_SOURCE_DIR "/bench/peers", NULL}));
    compare((scene){"tick, 16 wanderers", 16, 64, 600});
    compare((scene){"tick, 256 wanderers", 256, 64, 600});
    compare((scene){"tick, 4096 wanderers", 4096, 256, 120});
    return 0;
}
