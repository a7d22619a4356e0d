#include "runtime/core/numbers.h"

int32_t tg_quotient(int32_t a, int32_t b) {
    const uint32_t size = b ? tg_magnitude(a) / tg_magnitude(b) : 0;
    return tg_wrap((a < 0) != (b < 0) ? 0 - size : size);
}

int32_t tg_mul_div(int32_t number, int32_t times, int32_t per) {
    const uint64_t product = (uint64_t)tg_magnitude(number) * tg_magnitude(times);
    // A handheld divides in software, and 64 bits take it several times as long.
    const uint64_t size =
        product <= UINT32_MAX ? (uint32_t)product / (uint32_t)per : product / (uint32_t)per;
    const int32_t held = size < INT32_MAX ? (int32_t)size : INT32_MAX;
    return (number < 0) != (times < 0) ? -held : held;
}
