// Plays the scene, and counts each tick's cycles with the console's own timers.
#include "bench/scene.h"
#include "system/hardware.h"
#include "system/system.h"

GBA_MAILBOX static scene_result result;
static volatile uint32_t sink; ///< Keeps what is read from being optimised away.

static inline void start_clock(void) {
    TIMER_CONTROL(3) = 0;
    TIMER_CONTROL(3) = TIMER_ON | TIMER_CASCADE;
    TIMER_CONTROL(2) = TIMER_ON;
}

static inline uint32_t stop_clock(void) {
    TIMER_CONTROL(2) = 0;
    return (uint32_t)TIMER_COUNT(3) << 16 | TIMER_COUNT(2);
}

typedef void work(tg_world *world, uint32_t input);

static void nothing(tg_world *world, uint32_t input) {
    (void)world, (void)input;
}

static void read_events(tg_world *world, uint32_t input) {
    uint32_t count = 0;
    const tg_event *events = tg_events(world, &count);
    for (uint32_t i = 0; i < count; i++) input += events[i].kind;
    sink = input;
}

static void read_positions(tg_world *world, uint32_t input) {
    static tg_actor_view actors[SCENE_ACTORS];
    const uint32_t count = tg_view_actors(world, actors, SCENE_ACTORS);
    for (uint32_t i = 0; i < count; i++) input += (uint32_t)(actors[i].x + actors[i].y);
    sink = input;
}

/// `job` is volatile so that every job, and `nothing`, is called in the same way.
__attribute__((noinline)) static uint32_t cycles_of(work *volatile job, tg_world *world,
                                                    uint32_t input) {
    start_clock();
    job(world, input);
    return stop_clock();
}

static uint32_t note(scene_cycles *cycles, uint32_t spent) {
    cycles->total += spent;
    if (spent > cycles->worst) cycles->worst = spent;
    return spent;
}

static void play(tg_world *world, uint32_t seed) {
    const uint32_t clock = cycles_of(nothing, world, 0);
    uint32_t heading = 0;
    scene_begin(world, seed);
    for (uint32_t tick = 0; tick < SCENE_TICKS; tick++) {
        const uint32_t input = scene_input(world, &heading);
        uint32_t spent = note(&result.step, cycles_of(tg_step, world, input) - clock);
        spent += note(&result.events, cycles_of(read_events, world, 0) - clock);
        spent += note(&result.positions, cycles_of(read_positions, world, 0) - clock);
        if (note(&result.tick, spent) < result.tick.worst) continue;
        result.worst_seed = seed;
        result.worst_tick = tick;
    }
    result.hashes[seed - 1] = (uint32_t)tg_hash(world);
}

int main(void) {
    const scene_order *order = (const scene_order *)gba_payload;
    const tg_pack *pack = NULL;
    start_clock();
    if (tg_pack_open(order + 1, order->pack_size, &pack, NULL) != TG_OK) return 1;
    result.open_cycles = stop_clock();
    const tg_memory needs = tg_world_needs(pack, NULL);
    result.state_size = needs.state_size;
    result.scratch_size = needs.scratch_size;
    for (uint32_t seed = 1; seed <= SCENE_SEEDS; seed++) {
        gba_heap fast = gba_fast_heap(), slow = gba_slow_heap();
        if (order->slow_only) fast.end = fast.next;
        tg_world *world = gba_new_world(pack, &(tg_world_opts){.seed = seed}, &fast, &slow);
        if (!world) return 1;
        result.fast_bytes = (uint32_t)(fast.next - gba_fast_heap().next);
        play(world, seed);
    }
    gba_publish(&result.done, 1);
    return 0;
}
