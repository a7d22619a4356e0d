// What the tests of limits share.
#ifndef TG_TESTS_LIMITS_EXCESS_H
#define TG_TESTS_LIMITS_EXCESS_H

#include "support/support.h"

/// AddressSanitizer reserves terabytes of addresses and has its own `malloc`, so the tests that cap
/// or refuse memory cannot run under it. `make limits` runs them.
static inline void skip_if_sanitized(void) {
    if (strstr(TG_CC, "-fsanitize")) skip();
}

/// `piece` that many times, with each `$` as a count from 0, and each `^` as one more.
static inline const char *many(uint32_t count, const char *piece) {
    tg_buffer all = {0};
    tg_buffer_text(&all, "");
    for (uint32_t i = 0; i < count; i++) {
        for (const char *at = piece; *at != '\0'; at++) {
            if (*at == '$' || *at == '^')
                tg_buffer_print(&all, "%u", i + (*at == '^'));
            else
                tg_buffer_add(&all, at, 1);
        }
    }
    return keep(all.text, free);
}

#endif
