#include "host/bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory) {
    if (memory) return memory;
    (void)fputs("error: out of memory\n", stderr);
    exit(1);
}

void *allocate(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

uint32_t append(byte_list *list, const void *bytes, size_t size) {
    const size_t start = list->size;
    list->size += size;
    if (!list->data || list->size > list->capacity) {
        list->capacity = list->size * 2 + 64;
        list->data = checked(realloc(list->data, list->capacity));
    }
    if (bytes)
        memcpy(list->data + start, bytes, size);
    else
        memset(list->data + start, 0, size);
    return (uint32_t)start;
}

uint32_t append_aligned(byte_list *list, const void *bytes, size_t size) {
    append(list, NULL, -list->size % 4);
    return append(list, bytes, size);
}
