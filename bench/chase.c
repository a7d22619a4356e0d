// A tick of creatures that chase a wandering player and never give up or fight, beside
// grid-engine's followers on the same map, from the same tiles, after the same route.
#include "support/bench.h"

#include <math.h>

enum { RUNS = 5, STEP_TICKS = 15, LONG_CHASE = 3600 };

typedef struct chase {
    const tg_build *build;
    uint32_t chasers;
    char route[LONG_CHASE / STEP_TICKS + 1]; ///< A direction for each step, as a digit.
} chase;

typedef struct result {
    double mean, slowest; ///< Of the ticks.
    double distance;      ///< From the player at the end, on average.
} result;

static tg_build *compile_chase(const char *grid) {
    tg_buffer text = {0};
    tg_buffer_print(&text,
                    "movement { walk %d }\nvisible { contact_when false }\n"
                    "behavior hunt {\nmovement chase\nsense_distance 4096\ncalm never\n"
                    "active_speed %d\n}\nmap field {\ngrid \"\"\"\n%s\"\"\"\n"
                    "C: creature {\nspecies Cinderkit\nlevel 5\nbehavior hunt\n}\n}\n",
                    STEP_TICKS, STEP_TICKS, grid);
    tg_build *build = bench_compile_text(text.text);
    free(text.text);
    return build;
}

/// Counts each from the last tile that it has reached, as the peer does.
static double mean_distance(const tg_world *world, uint32_t chasers) {
    tg_actor_view *actors = calloc(chasers + 1, sizeof *actors);
    if (!actors || tg_view_actors(world, actors, chasers + 1) != chasers + 1)
        bench_fail("chasers are missing");
    double sum = 0;
    for (uint32_t i = 1; i <= chasers; i++)
        sum += abs(actors[i].from.x - actors->from.x) + abs(actors[i].from.y - actors->from.y);
    free(actors);
    return sum / chasers;
}

/// Each tick counts with its best time of all the runs, which leaves out the system's own pauses.
static result measure(const chase *scene, uint32_t ticks) {
    double times[LONG_CHASE];
    result found = {0};
    for (int run = 0; run < RUNS; run++) {
        tg_world *world = bench_world(scene->build, (tg_world_opts){0});
        for (uint32_t tick = 0; tick < ticks; tick++) {
            const double start = bench_now();
            tg_step(world, tick % STEP_TICKS ? 0 : 1U << (scene->route[tick / STEP_TICKS] - '0'));
            times[tick] = fmin(run ? times[tick] : INFINITY, bench_now() - start);
        }
        found.distance = mean_distance(world, scene->chasers);
        tg_world_free(world);
    }
    for (uint32_t tick = 0; tick < ticks; tick++) {
        found.mean += times[tick] / ticks;
        found.slowest = fmax(found.slowest, times[tick]);
    }
    return found;
}

static void compare(const chase *scene, const char *grid, uint32_t ticks) {
    char *path = bench_file("chase.txt", grid);
    char count[16], name[64];
    (void)snprintf(count, sizeof count, "%u", ticks);
    (void)snprintf(name, sizeof name, "%u chasers, %u ticks", scene->chasers, ticks);
    const char *script = TG_SOURCE_DIR "/bench/peers/grid_engine.cjs";
    char *answer = bench_output((const char *[]){"node", script, path, count, scene->route, NULL});
    char *rest = NULL;
    const double peer = strtod(answer, &rest), peer_distance = strtod(rest, NULL);
    const result ours = measure(scene, ticks);
    bench_report((bench_row){
        .name = name, .ours = ours.mean, .peer_name = "grid-engine", .peer = peer, .times = 500});
    bench_note("mean distance to the player at the end: ours %.1f, peer %.1f", ours.distance,
               peer_distance);
    if (ours.distance > peer_distance * 1.1) bench_fail("our chasers fell behind the peer's");
    free(answer);
    free(path);
}

/// With no `peer_ticks`, the peer is left out.
static void run_scene(uint32_t chasers, uint32_t side, uint32_t peer_ticks) {
    char *grid = bench_grid(side, chasers);
    tg_build *build = compile_chase(grid);
    chase scene = {.build = build, .chasers = chasers};
    tg_random random;
    tg_random_seed(&random, 2, 0);
    for (size_t i = 0; i + 1 < sizeof scene.route; i++)
        scene.route[i] = (char)('0' + tg_random_below(&random, 4));
    if (peer_ticks) compare(&scene, grid, peer_ticks);

    char name[64];
    (void)snprintf(name, sizeof name, "%u chasers, a minute", chasers);
    const result ours = measure(&scene, LONG_CHASE);
    bench_report((bench_row){.name = name, .ours = ours.mean, .limit = BENCH_MS});
    bench_note("its slowest tick: %.0f us; mean distance at the end: %.1f", ours.slowest / BENCH_US,
               ours.distance);
    tg_build_free(build);
    free(grid);
}

int main(void) {
    free(bench_output(
        (const char *[]){TG_SOURCE_DIR "/tools/npm-install", TG_SOURCE_DIR "/bench/peers", NULL}));
    run_scene(16, 64, 600);
    run_scene(256, 64, 60);
    run_scene(4096, 256, 0);
    return 0;
}
