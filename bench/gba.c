// A tick on the Game Boy Advance, in cycles: the scene of ports/gba/bench, in libmgba.
#include "support/worlds.h"

#include "bench/scene.h"
#include "host/cartridge.h"
#include "host/emulator.h"

enum { TICKS = SCENE_SEEDS * SCENE_TICKS, RUNTIME_LIMIT = 64 << 10 };

static scene_result run_rom(const tg_build *build, bool slow_only) {
    size_t size = 0;
    const void *pack = tg_build_bytes(build, &size);
    byte_list payload = {0};
    append(&payload, &(scene_order){(uint32_t)size, slow_only}, sizeof(scene_order));
    append(&payload, pack, size);
    const char *rom = slow_only ? TG_GBA_PROGRAMS "/bench-slow.gba" : TG_GBA_PROGRAMS "/bench.gba";
    const char *why = write_cartridge(rom, TG_GBA_PROGRAMS "/bench.bin", "bench", &payload);
    free(payload.data);
    if (why) bench_fail("%s: %s", rom, why);

    emulator *console = emulator_new(rom, NULL);
    scene_result result;
    if (!console || !emulator_await(console, TICKS, &result, sizeof result))
        bench_fail("%s did not finish", rom);
    if (emulator_faults(console)) bench_fail("%s misused the hardware", rom);
    emulator_free(console);
    return result;
}

/// Plays the same games here, to check the ROM's and to count who was in them.
static void describe_scene(const tg_build *build, const scene_result *result) {
    double actors = 0, generated = 0, trainers = 0;
    uint32_t steps = 0, battles = 0;
    for (uint32_t seed = 1; seed <= SCENE_SEEDS; seed++) {
        tg_world *world = bench_world(build, (tg_world_opts){.seed = seed});
        scene_begin(world, seed);
        for (uint32_t tick = 0, heading = 0, count = 0; tick < SCENE_TICKS; tick++) {
            tg_step(world, scene_input(world, &heading));
            battles += tg_pending(world) != NULL;
            const tg_event *events = tg_events(world, &count);
            for (uint32_t i = 0; i < count; i++)
                steps += events[i].kind == TG_EVENT_STEP && events[i].actor.slot == 0;
            tg_actor_view views[SCENE_ACTORS];
            count = tg_view_actors(world, views, SCENE_ACTORS);
            actors += count;
            for (const tg_actor_view *view = views; view < views + count; view++) {
                generated += tg_creature_get_info(world, view->actor).role == TG_GENERATED;
                trainers += tg_sight_length(world, view->actor, (tg_direction)view->facing) > 0;
            }
        }
        if ((uint32_t)tg_hash(world) != result->hashes[seed - 1])
            bench_fail("the ROM played seed %u differently", seed);
        tg_world_free(world);
    }
    bench_note("%d seeds of %d ticks: %.2f actors, of which %.2f generated creatures and %.2f "
               "watching trainers; %u steps, %u battles",
               SCENE_SEEDS, SCENE_TICKS, actors / TICKS, generated / TICKS, trainers / TICKS, steps,
               battles);
}

static double mean(scene_cycles cycles) {
    return (double)cycles.total / TICKS;
}

static void describe_run(const scene_result *result) {
    const bool all_fast = result->fast_bytes >= result->state_size + result->scratch_size;
    bench_note("state (%u bytes) in %s, scratch (%u) in %s: mean %.0f, worst %u (seed %u, tick %u)",
               result->state_size, result->fast_bytes ? "IWRAM" : "EWRAM", result->scratch_size,
               all_fast ? "IWRAM" : "EWRAM", mean(result->tick), result->tick.worst,
               result->worst_seed, result->worst_tick);
    bench_note("  tg_step %.0f and %u, events %.0f and %u, positions %.0f and %u",
               mean(result->step), result->step.worst, mean(result->events), result->events.worst,
               mean(result->positions), result->positions.worst);
}

static double bytes_of(const char *object) {
    char *table = bench_output((const char *[]){"arm-none-eabi-size", object, NULL});
    const double code_and_constants = strtod(table + strcspn(table, "\n"), NULL);
    free(table);
    return code_and_constants;
}

/// A game of ten times as many maps fits no cartridge.
static void compare_with_large_game(const tg_build *build, const scene_result *alone) {
    enum { CYCLES_A_SECOND = 1 << 24 };
    tg_build *large = bench_compile_among(build, BENCH_GAME_MAPS);
    const scene_result among = run_rom(large, true);
    bench_report_series((bench_series){.name = "handheld tick, alone and among 1,000 maps",
                                       .unit = "cycles",
                                       .values = {mean(alone->tick), mean(among.tick)},
                                       .growth = 1.1});
    bench_note("in EWRAM, state %u bytes and scratch %u; opening takes %.2f s, and %.3f s alone",
               among.state_size, among.scratch_size, (double)among.open_cycles / CYCLES_A_SECOND,
               (double)alone->open_cycles / CYCLES_A_SECOND);
    tg_build_free(large);
}

int main(void) {
    free(bench_output((const char *[]){"make", "-sC", TG_SOURCE_DIR, "-f", "ports/gba/Makefile",
                                       "build/gba/bench.bin", NULL}));
    tg_build *build =
        bench_compile((tg_compile_opts){.path = TG_SOURCE_DIR "/ports/gba/bench/route.tg"});
    const scene_result fast = run_rom(build, false), slow = run_rom(build, true);
    bench_report((bench_row){
        .name = "handheld tick, mean", .unit = "cycles", .ours = mean(fast.tick), .limit = 3400});
    bench_report((bench_row){
        .name = "handheld tick, worst", .unit = "cycles", .ours = fast.tick.worst, .limit = 20000});
    bench_report((bench_row){.name = "handheld runtime, every function",
                             .unit = "bytes",
                             .ours = bytes_of(TG_GBA_PROGRAMS "/tallgrass.o"),
                             .limit = RUNTIME_LIMIT});
    bench_note("%.0f bytes with libgcc's helpers", bytes_of(TG_GBA_PROGRAMS "/runtime.o"));
    describe_scene(build, &fast);
    bench_note("runtime and pack in ROM, WAITCNT 0x4317, stack in IWRAM");
    describe_run(&fast);
    describe_run(&slow);
    compare_with_large_game(build, &slow);
    tg_build_free(build);

    build = bench_compile((tg_compile_opts){.path = TG_SOURCE_DIR "/ports/gba/bench/restless.tg"});
    const scene_result restless = run_rom(build, false);
    bench_note("with creatures that flee and chase:");
    describe_run(&restless);
    tg_build_free(build);
    return 0;
}
