// Arithmetic that never overflows.
#ifndef TG_RUNTIME_CORE_NUMBERS_H
#define TG_RUNTIME_CORE_NUMBERS_H

#include <stdint.h>

/// The signed number with these bits.
static inline int32_t tg_wrap(uint32_t bits) {
    return bits <= INT32_MAX ? (int32_t)bits : -(int32_t)~bits - 1;
}

static inline uint32_t tg_size_of(int32_t number) {
    return number < 0 ? 0 - (uint32_t)number : (uint32_t)number;
}

/// `number` x `times` / `per`, rounded toward 0 and held within INT32_MAX of it. `per` is above 0.
int32_t tg_scale(int32_t number, int32_t times, int32_t per);

#endif
