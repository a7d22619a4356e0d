// Chooses a palette for the console's 32,768 colours.
#ifndef TG_GBA_PALETTE_H
#define TG_GBA_PALETTE_H

#include <stdint.h>

enum { ALL_COLOURS = 1 << 15 };

/// From 0xAARRGGBB, whatever its alpha.
static inline uint16_t console_colour(uint32_t pixel) {
    return (uint16_t)((pixel >> 19 & 31) | (pixel >> 11 & 31) << 5 | (pixel >> 3 & 31) << 10);
}

typedef struct colour_table {
    uint32_t uses[ALL_COLOURS];
    uint8_t index[ALL_COLOURS]; ///< Of the nearest in `colours`.
    uint16_t colours[256];
} colour_table;

/// Fills `colours` from 1 to below `limit`, and `index`. Gives how many colours have `uses`.
uint32_t choose_palette(colour_table *table, uint32_t limit);

#endif
