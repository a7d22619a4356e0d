#include "runtime/core/bytes.h"

uint32_t tg_scramble(uint32_t word) {
    word = (word ^ word >> 16) * 0x85EBCA6BU;
    word = (word ^ word >> 13) * 0xC2B2AE35U;
    return word ^ word >> 16;
}

static uint32_t absorb(uint32_t hash, uint32_t word) {
    return tg_rotate(hash ^ tg_rotate(word * 0xCC9E2D51U, 15) * 0x1B873593U, 13) * 5 + 1;
}

uint32_t tg_hash_bytes(uint32_t seed, const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    uint32_t hash = seed;
    size_t left = size;
    for (; left >= 4; left -= 4, at += 4)
        hash = absorb(hash, (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 |
                                (uint32_t)at[3] << 24);
    uint32_t tail = 0;
    while (left > 0) tail = tail << 8 | at[--left];
    return tg_scramble(absorb(hash, tail) ^ (uint32_t)size);
}

size_t tg_text_size(const char *text) {
    // Volatile, or the compiler turns this loop into a call to strlen.
    const volatile char *end = text;
    while (*end != '\0') end++;
    return (size_t)(end - text);
}

bool tg_text_equal(const char *a, const char *b) {
    for (; *a == *b; a++, b++)
        if (*a == '\0') return true;
    return false;
}

bool tg_text_alike(const char *a, const char *b) {
    for (; tg_fold_case(*a) == tg_fold_case(*b); a++, b++)
        if (*a == '\0') return true;
    return false;
}

void *tg_carve(tg_carver *carver, size_t count, size_t size) {
    void *start = carver->base ? carver->base + carver->used : NULL;
    carver->used += (count * size + 7) & ~(size_t)7;
    return start;
}
