// The randomizer. Species are put in a ring by a hash of the seed and their names, and each is
// traded for the next: all stay obtainable, none stays itself, and adding one changes just two
// trades.
#include "runtime/encounters/engine.h"

/// Shell's sort: short, in place and without recursion.
static void sort_by_key(tg_id *ids, uint32_t count, const uint32_t *keys) {
    uint32_t gap = 1;
    while (gap < count / 3) gap = gap * 3 + 1;
    for (; gap > 0; gap /= 3) {
        for (uint32_t i = gap; i < count; i++) {
            const tg_id id = ids[i];
            uint32_t at = i;
            for (; at >= gap && keys[ids[at - gap]] > keys[id]; at -= gap) ids[at] = ids[at - gap];
            ids[at] = id;
        }
    }
}

static void shuffle(tg_world *world, int32_t seed) {
    tg_encounters *all = &world->encounters;
    uint32_t count = 0;
    for (tg_id id = 0; id < TG_ROW_COUNT(world->pack, species); id++) {
        all->shuffled[id] = id;
        if (!(TG_ROWS(world->pack, species)[id].flags & TG_SPECIES_SHUFFLED)) continue;
        const char *name = tg_name(world->pack, TG_KIND_SPECIES, id);
        all->shuffled[id] = tg_hash_bytes(tg_scramble((uint32_t)seed), name, tg_text_size(name));
        all->order[count++] = id;
    }
    sort_by_key(all->order, count, all->shuffled);
    for (uint32_t i = 0; i < count; i++)
        all->shuffled[all->order[i]] = all->order[i + 1 < count ? i + 1 : 0];
    all->shuffle = seed;
}

tg_id tg_shuffled(tg_world *world, int32_t seed, tg_id species) {
    if (seed == 0) return species;
    if (world->encounters.shuffle != seed) shuffle(world, seed);
    return world->encounters.shuffled[species];
}
