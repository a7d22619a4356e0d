#include "runtime/core/pick.h"

enum { MAX_WEIGHTS = 1 << 24, GUIDES_PER_WEIGHT = 4 };

void tg_random_seed(tg_random *random, uint64_t seed, uint32_t stream) {
    // Distinct inputs to a bijection, so the four words are never all zero.
    const uint32_t high = tg_scramble((uint32_t)(seed >> 32) + tg_scramble(stream + 1));
    for (uint32_t i = 0; i < 4; i++)
        random->words[i] = tg_scramble(tg_scramble((uint32_t)seed + i * 0x9E3779B9U) ^ high);
}

uint32_t tg_random_below(tg_random *random, uint32_t bound) {
    return tg_random_roll(random, bound);
}

size_t tg_picker_size(uint32_t count) {
    if (count > MAX_WEIGHTS) return 0;
    return sizeof(tg_picker) + (size_t)count * (1 + GUIDES_PER_WEIGHT) * sizeof(uint32_t);
}

void tg_picker_index(tg_picker *picker) {
    const uint32_t *sums = picker->words;
    uint32_t *guide = picker->words + picker->count;
    const uint32_t last_roll = sums[picker->count - 1] - 1;
    uint32_t shift = 0;
    while (last_roll >> shift >= picker->count * GUIDES_PER_WEIGHT) shift++;
    picker->total = last_roll + 1;
    picker->shift = shift;
    for (uint32_t i = 0, index = 0; i <= last_roll >> shift; i++) {
        while (i << shift >= sums[index]) index++;
        guide[i] = index;
    }
}

tg_result tg_picker_init(void *memory, size_t size, const uint32_t *weights, uint32_t count,
                         tg_picker **out) {
    *out = NULL;
    if (count > MAX_WEIGHTS) return TG_ERR_RANGE;
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) total += weights[i];
    if (total == 0 || total > UINT32_MAX) return TG_ERR_RANGE;
    if (!memory || (uintptr_t)memory % 4 != 0 || size < tg_picker_size(count)) return TG_ERR_MEMORY;

    tg_picker *picker = memory;
    picker->count = count;
    for (uint32_t i = 0, sum = 0; i < count; i++) picker->words[i] = sum += weights[i];
    tg_picker_index(picker);
    *out = picker;
    return TG_OK;
}

uint32_t tg_picker_total(const tg_picker *picker) {
    return picker->total;
}

uint32_t tg_pick(const tg_picker *picker, uint32_t roll) {
    return roll < picker->total ? tg_picker_find(picker, roll) : picker->count;
}

uint32_t tg_draw(const tg_picker *picker, tg_random *random) {
    return tg_picker_find(picker, tg_random_below(random, picker->total));
}
