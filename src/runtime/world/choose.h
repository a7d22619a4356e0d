// Every random choice of a world goes through `tg_choose`, so that an analysis can take it over.
#ifndef TG_RUNTIME_WORLD_CHOOSE_H
#define TG_RUNTIME_WORLD_CHOOSE_H

#include "runtime/world/world.h"

/// See `tg_choice`. With one outcome there is no choice, and the stream is left alone.
static inline uint32_t tg_choose(tg_world *world, tg_stream stream, uint32_t bound,
                                 const uint32_t *cuts, uint32_t cut_count) {
    if (bound <= 1) return 0;
    if (!world->oracle) return tg_random_roll(&world->state->streams[stream], bound);
    return world->oracle(world->oracle_user, &(tg_choice){stream, bound, cuts, cut_count});
}

static inline uint32_t tg_choose_between(tg_world *world, tg_stream stream, uint32_t min,
                                         uint32_t max) {
    return min + tg_choose(world, stream, max - min + 1, NULL, 0);
}

/// True `times` in `out_of`.
static inline bool tg_choose_chance(tg_world *world, tg_stream stream, uint32_t times,
                                    uint32_t out_of) {
    if (times == 0 || times >= out_of) return times != 0;
    return tg_choose(world, stream, out_of, (const uint32_t[]){times, out_of}, 2) < times;
}

static inline uint32_t tg_choose_weighted(tg_world *world, tg_stream stream,
                                          const tg_picker *picker) {
    return tg_picker_find(picker,
                          tg_choose(world, stream, picker->total, picker->words, picker->count));
}

#endif
