// Numbers strings of bytes, from 0, so that equal ones have one number.
#ifndef TG_GBA_INTERNER_H
#define TG_GBA_INTERNER_H

#include "host/bytes.h"

/// All zeros is empty.
typedef struct interner {
    byte_list bytes, entries;
    uint32_t *buckets;
    uint32_t count, bucket_count;
} interner;

/// A new string gets the number that `count` had.
uint32_t intern(interner *set, const void *bytes, size_t size);
/// Aligned to 4, and valid until the next `intern`.
const void *interned(const interner *set, uint32_t number);
void interner_free(interner *set);

#endif
