// Hashing, strings and memory layout without a C library.
#ifndef TG_RUNTIME_CORE_BYTES_H
#define TG_RUNTIME_CORE_BYTES_H

#include "runtime/core/libc.h"
#include "tallgrass/base.h"

/// Every step of it can be undone, so changing any one byte always changes the result.
uint32_t tg_hash_bytes(uint32_t seed, const void *bytes, size_t size);
uint32_t tg_scramble(uint32_t word);

size_t tg_text_size(const char *text);
bool tg_text_equal(const char *a, const char *b);
/// Ignores the case of ASCII letters.
bool tg_text_alike(const char *a, const char *b);

// ASCII alone, whatever the host's locale.

static inline bool tg_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool tg_is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

static inline bool tg_is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

static inline bool tg_is_small_letter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

static inline bool tg_is_letter_or_digit(char byte) {
    return tg_is_small_letter(byte) || tg_is_capital(byte) || tg_is_digit(byte);
}

/// To lower case.
static inline int tg_fold_case(char byte) {
    return tg_is_capital(byte) ? byte - 'A' + 'a' : byte;
}

static inline int tg_capital_of(char byte) {
    return tg_is_small_letter(byte) ? byte - 'a' + 'A' : byte;
}

static inline uint32_t tg_rotate(uint32_t word, unsigned bits) {
    return word << bits | word >> (32 - bits);
}

/// Cuts a block into arrays. With a NULL base it only measures, so the size that a host is told
/// and the layout that is used cannot drift apart.
typedef struct tg_carver {
    uint8_t *base;
    size_t used;
} tg_carver;

/// Sizes are rounded to 8 on every platform, so that the state's layout is the same everywhere.
void *tg_carve(tg_carver *carver, size_t count, size_t size);

#endif
