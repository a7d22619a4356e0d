// AddressSanitizer reserves terabytes of addresses and has its own `malloc`, so the tests that cap
// or refuse memory skip under it. `make limits` runs them.
#ifndef TG_TESTS_LIMITS_PLAIN_H
#define TG_TESTS_LIMITS_PLAIN_H

#include "support/support.h"

static inline void skip_if_sanitized(void) {
    if (strstr(TG_CC, "-fsanitize")) skip();
}

#endif
