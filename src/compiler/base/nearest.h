// Finds the known name that a misspelt one was probably meant to be.
#ifndef TG_COMPILER_BASE_NEAREST_H
#define TG_COMPILER_BASE_NEAREST_H

#include <stdint.h>

typedef struct tg_nearest {
    const char *word;
    const char *best;  ///< NULL while no candidate is close.
    uint32_t distance; ///< In edits and swaps of neighbours; letter case is free.
} tg_nearest;

tg_nearest tg_nearest_to(const char *word);
void tg_consider(tg_nearest *nearest, const char *candidate);

#endif
