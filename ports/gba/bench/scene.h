// What the benchmark's ROM and its host agree on.
#ifndef TG_GBA_BENCH_SCENE_H
#define TG_GBA_BENCH_SCENE_H

#include "tallgrass/tallgrass.h"

enum { SCENE_SEEDS = 5, SCENE_TICKS = 7200, SCENE_ACTORS = 16, SCENE_WEST = 12, SCENE_EAST = 21 };

/// Follows the program in the ROM, and the pack follows it.
typedef struct scene_order {
    uint32_t pack_size;
    uint32_t slow_only; ///< Keeps the world out of the fast RAM.
} scene_order;

typedef struct scene_cycles {
    uint32_t total, worst;
} scene_cycles;

typedef struct scene_result {
    uint32_t done;
    uint32_t state_size, scratch_size, fast_bytes;
    uint32_t open_cycles;
    scene_cycles tick, step, events, positions;
    uint32_t worst_seed, worst_tick;
    uint32_t hashes[SCENE_SEEDS]; ///< The low half of each game's last.
} scene_result;

static inline void scene_begin(tg_world *world, uint32_t seed) {
    tg_set_text(world, "crowded", seed < SCENE_SEEDS ? "true" : "false");
    tg_step(world, 0); // The cost of entering a map is not that of a tick.
}

/// Answers any request, and gives the input that paces to and fro. `*heading` begins as 0.
static inline uint32_t scene_input(tg_world *world, uint32_t *heading) {
    if (tg_pending(world)) tg_reply(world, TG_WON);
    const int32_t x = tg_view_player(world).at.x;
    if (x >= SCENE_EAST) *heading = TG_INPUT_LEFT;
    if (x <= SCENE_WEST) *heading = TG_INPUT_RIGHT;
    return *heading;
}

#endif
