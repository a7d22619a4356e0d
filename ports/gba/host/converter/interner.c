#include "host/converter/interner.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

typedef struct entry {
    uint32_t offset, size, hash;
    uint32_t next; ///< In its bucket: a number plus 1, or 0.
} entry;

static entry *entry_of(const interner *set, uint32_t number) {
    return (entry *)set->entries.data + number;
}

static void link_entry(interner *set, uint32_t number) {
    uint32_t *bucket = &set->buckets[entry_of(set, number)->hash & (set->bucket_count - 1)];
    entry_of(set, number)->next = *bucket;
    *bucket = number + 1;
}

static void grow(interner *set) {
    free(set->buckets);
    set->bucket_count = set->bucket_count ? set->bucket_count * 2 : 64;
    set->buckets = allocate(set->bucket_count, sizeof *set->buckets);
    for (uint32_t number = 0; number < set->count; number++) link_entry(set, number);
}

uint32_t intern(interner *set, const void *bytes, size_t size) {
    if (set->count == set->bucket_count) grow(set);
    const uint32_t hash = (uint32_t)crc32_z(0, bytes, size);
    for (uint32_t link = set->buckets[hash & (set->bucket_count - 1)]; link;) {
        const entry *old = entry_of(set, link - 1);
        if (old->hash == hash && old->size == size &&
            memcmp(interned(set, link - 1), bytes, size) == 0)
            return link - 1;
        link = old->next;
    }
    const entry fresh = {append_aligned(&set->bytes, bytes, size), (uint32_t)size, hash, 0};
    append(&set->entries, &fresh, sizeof fresh);
    link_entry(set, set->count);
    return set->count++;
}

const void *interned(const interner *set, uint32_t number) {
    return set->bytes.data + entry_of(set, number)->offset;
}

void interner_free(interner *set) {
    free(set->bytes.data);
    free(set->entries.data);
    free(set->buckets);
    *set = (interner){0};
}
