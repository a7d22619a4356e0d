// Arithmetic that never overflows, and bits.
#ifndef TG_RUNTIME_CORE_NUMBERS_H
#define TG_RUNTIME_CORE_NUMBERS_H

#include <stdint.h>

/// The signed number with these bits.
static inline int32_t tg_wrap(uint32_t bits) {
    return bits <= INT32_MAX ? (int32_t)bits : -(int32_t)~bits - 1;
}

static inline uint32_t tg_magnitude(int32_t number) {
    return number < 0 ? 0 - (uint32_t)number : (uint32_t)number;
}

/// The position of the lowest set bit, by a de Bruijn sequence: C11 has no call for it.
static inline uint32_t tg_lowest_bit(uint32_t bits) {
    static const uint8_t positions[32] = {0,  1,  28, 2,  29, 14, 24, 3,  30, 22, 20,
                                          15, 25, 17, 4,  8,  31, 27, 13, 23, 21, 19,
                                          16, 7,  26, 12, 18, 6,  11, 5,  10, 9};
    return positions[(bits & (0 - bits)) * 0x077CB531U >> 27];
}

/// Rounds toward 0 and wraps. Dividing by 0 gives 0.
int32_t tg_quotient(int32_t a, int32_t b);
/// `number` x `times` / `per`, rounded toward 0 and held within INT32_MAX of it. `per` is above 0.
int32_t tg_mul_div(int32_t number, int32_t times, int32_t per);

#endif
