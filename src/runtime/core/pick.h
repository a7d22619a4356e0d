// The insides of random streams and pickers, inline for the runtime's own hot paths.
#ifndef TG_RUNTIME_CORE_PICK_H
#define TG_RUNTIME_CORE_PICK_H

#include "runtime/core/bytes.h"
#include "tallgrass/pick.h"

static TG_MERGED uint32_t tg_random_word(tg_random *random) {
    uint32_t *s = random->words;
    const uint32_t a = s[0], b = s[1], c = s[2] ^ a, d = s[3] ^ b;
    s[0] = a ^ d;
    s[1] = b ^ c;
    s[2] = c ^ b << 9;
    s[3] = tg_rotate(d, 11);
    return tg_rotate(b * 5, 7) * 9;
}

/// A stream of all zeros stays so, and a draw from it would never end.
static inline bool tg_random_is_sound(const tg_random *random) {
    return (random->words[0] | random->words[1] | random->words[2] | random->words[3]) != 0;
}

/// The upper half of a product.
static TG_MERGED uint32_t tg_high_word(uint32_t a, uint32_t b) {
#if defined(__thumb__) && !defined(__thumb2__) // It has no long multiplication.
    const uint32_t middle = (a >> 16) * (b & 0xFFFF) + ((a & 0xFFFF) * (b & 0xFFFF) >> 16);
    return (a >> 16) * (b >> 16) + (middle >> 16) +
           (((a & 0xFFFF) * (b >> 16) + (middle & 0xFFFF)) >> 16);
#else
    return (uint32_t)((uint64_t)a * b >> 32);
#endif
}

/// Multiplies rather than divides, since a division takes a handheld 900 cycles. The few words that
/// would bias the roll are drawn again.
static TG_MERGED uint32_t tg_random_roll(tg_random *random, uint32_t bound) {
    uint32_t word = 0;
    do word = tg_random_word(random);
    while (word * bound < bound && word * bound < (0 - bound) % bound);
    return tg_high_word(word, bound);
}

/// `words` holds `count` running sums of the weights, then a guide: for each 2^shift rolls, the
/// first index that they can fall on. So drawing and picking by roll are one and the same search.
struct tg_picker {
    uint32_t count, total, shift;
    uint32_t words[];
};

/// Finishes a picker whose `count` (above 0) and running sums are written, with a total above 0.
void tg_picker_index(tg_picker *picker);

/// `roll` must be below the total.
static inline uint32_t tg_picker_find(const tg_picker *picker, uint32_t roll) {
    const uint32_t *sums = picker->words;
    uint32_t index = sums[picker->count + (roll >> picker->shift)];
    // The first step is too likely to leave to the branch predictor; a second is rare.
    index += roll >= sums[index];
    while (roll >= sums[index]) index++;
    return index;
}

#endif
