// What the ROM that replays calls and its host agree on.
#ifndef TG_GBA_REPLAY_CALLS_H
#define TG_GBA_REPLAY_CALLS_H

#include "tallgrass/tallgrass.h"

/// Begins the payload. Offsets count from it.
typedef struct replay_order {
    uint32_t seed[2], actors, events;
    uint32_t pack, pack_size;
    uint32_t calls, call_count;
} replay_order;

/// A `tg_call` without pointers.
typedef struct replay_call {
    uint32_t kind;
    int32_t arguments[5];
    uint32_t bytes, size;
    uint32_t repeats;
} replay_call;

typedef enum replay_end { REPLAY_RUNNING, REPLAY_DONE, REPLAY_NO_WORLD } replay_end;

typedef struct replay_result {
    uint32_t end; ///< A `replay_end`.
    uint32_t hash[2];
    uint32_t saved; ///< What `tg_save` returned.
    uint32_t save_address, save_size;
} replay_result;

#endif
