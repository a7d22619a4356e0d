#include "system/system.h"

extern uint8_t gba_fast_free[], gba_fast_end[], gba_slow_free[], gba_slow_end[];

gba_heap gba_fast_heap(void) {
    return (gba_heap){gba_fast_free, gba_fast_end};
}

gba_heap gba_slow_heap(void) {
    return (gba_heap){gba_slow_free, gba_slow_end};
}

void *gba_take(gba_heap *heap, size_t size) {
    if (size > (size_t)(heap->end - heap->next)) return NULL;
    void *block = heap->next;
    heap->next += (size + 7) & ~(size_t)7;
    return block;
}

static void *take_either(gba_heap *fast, gba_heap *slow, size_t size) {
    void *block = gba_take(fast, size);
    return block ? block : gba_take(slow, size);
}

tg_memory gba_take_world(const tg_pack *pack, const tg_world_opts *opts, gba_heap *fast,
                         gba_heap *slow) {
    tg_memory memory = tg_world_needs(pack, opts);
    memory.state = take_either(fast, slow, memory.state_size);
    memory.scratch = take_either(fast, slow, memory.scratch_size);
    return memory;
}

tg_world *gba_new_world(const tg_pack *pack, const tg_world_opts *opts, gba_heap *fast,
                        gba_heap *slow) {
    const tg_memory memory = gba_take_world(pack, opts, fast, slow);
    tg_world *world = NULL;
    if (memory.state && memory.scratch) tg_world_init(pack, opts, memory, &world);
    return world;
}
