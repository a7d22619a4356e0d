// A world in one block from `malloc`: the scratch, which begins with the handle, then the state.
#include "tallgrass/replay.h"

#include <stdlib.h>

tg_world *tg_world_new(const tg_pack *pack, const tg_world_opts *opts) {
    tg_memory memory = tg_world_needs(pack, opts);
    tg_world *world = NULL;
    if (memory.state_size == 0) return NULL;
    memory.scratch = malloc(memory.scratch_size + memory.state_size);
    if (!memory.scratch) return NULL;
    memory.state = (char *)memory.scratch + memory.scratch_size;
    if (tg_world_init(pack, opts, memory, &world) == TG_OK) return memory.scratch;
    free(memory.scratch);
    return NULL;
}

void tg_world_free(tg_world *world) {
    free(world);
}
