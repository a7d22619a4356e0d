// Memory for the port's host programs, which end when there is none.
#ifndef TG_GBA_BYTES_H
#define TG_GBA_BYTES_H

#include <stddef.h>
#include <stdint.h>

/// Zeroed.
void *allocate(size_t count, size_t size);

typedef struct byte_list {
    uint8_t *data; ///< To `free`.
    size_t size, capacity;
} byte_list;

/// NULL `bytes` are zeros. Gives the offset at which they begin.
uint32_t append(byte_list *list, const void *bytes, size_t size);
/// The same, at a multiple of 4.
uint32_t append_aligned(byte_list *list, const void *bytes, size_t size);

#endif
