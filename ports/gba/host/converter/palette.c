#include "host/converter/palette.h"

#include "host/bytes.h"

#include <math.h>
#include <stdlib.h>

typedef struct candidate {
    uint16_t colour;
    uint32_t distance; ///< From the nearest that has been chosen.
    double weight;
} candidate;

static uint32_t distance_between(int32_t a, int32_t b) {
    const int32_t red = (a & 31) - (b & 31), green = (a >> 5 & 31) - (b >> 5 & 31),
                  blue = (a >> 10) - (b >> 10);
    return (uint32_t)(3 * red * red + 4 * green * green + 2 * blue * blue);
}

// Each round takes the colour that would be missed most. Those that are kept are not altered, so
// art that fits is exact, and art that nearly fits loses only rare shades.
uint32_t choose_palette(colour_table *table, uint32_t limit) {
    candidate *all = allocate(ALL_COLOURS, sizeof *all);
    uint32_t count = 0;
    for (uint32_t colour = 0; colour < ALL_COLOURS; colour++)
        if (table->uses[colour])
            all[count++] = (candidate){(uint16_t)colour, UINT32_MAX, sqrt(table->uses[colour])};
    for (uint32_t index = 1; index < limit && index <= count; index++) {
        const candidate *best = all;
        for (const candidate *other = all; other < all + count; other++)
            if (other->distance * other->weight > best->distance * best->weight) best = other;
        table->colours[index] = best->colour;
        for (candidate *other = all; other < all + count; other++) {
            const uint32_t distance = distance_between(other->colour, best->colour);
            if (distance >= other->distance) continue;
            other->distance = distance;
            table->index[other->colour] = (uint8_t)index;
        }
    }
    free(all);
    return count;
}
