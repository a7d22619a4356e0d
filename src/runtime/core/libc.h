// All that the runtime takes from outside. Bare targets have no <string.h> to declare it.
#ifndef TG_RUNTIME_CORE_LIBC_H
#define TG_RUNTIME_CORE_LIBC_H

#include <stddef.h>

#if __STDC_HOSTED__
#include <string.h>
#else
void *memcpy(void *restrict to, const void *restrict from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
#endif

// Thumb code has few registers, so it matters there which functions are merged into their callers.
#ifdef TG_WHOLE_PROGRAM
#define TG_MERGED inline __attribute__((always_inline))
#else
#define TG_MERGED inline
#endif

#define TG_COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

#endif
