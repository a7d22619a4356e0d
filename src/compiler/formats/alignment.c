// Pairs the rows of a table with those of its original, so that the fewest fields change.
#include "compiler/formats/conversion.h"

/// Larger differences are paired in order.
enum { MAX_CELLS = 1 << 20, GAP_COST = 3 };

static uint32_t cost_of(const tg_model_row *a, const tg_model_row *b) {
    return 2U * (a->species != b->species) + (a->weight != b->weight) +
           (a->min_level != b->min_level || a->max_level != b->max_level);
}

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

uint32_t *tg_align_rows(tg_build *build, const tg_model_table *table,
                        const tg_model_table *original) {
    const tg_model_row *rows = table->rows.items, *old = original->rows.items;
    uint32_t *partners = TG_NEW(build, uint32_t, table->rows.count);
    uint32_t count = table->rows.count, old_count = original->rows.count, same = 0;
    for (; same < least(count, old_count) && cost_of(&rows[same], &old[same]) == 0; same++)
        partners[same] = same;
    for (; same < least(count, old_count) && cost_of(&rows[count - 1], &old[old_count - 1]) == 0;
         count--, old_count--)
        partners[count - 1] = old_count - 1;
    for (uint32_t i = same; i < count; i++) partners[i] = i < old_count ? i : TG_NO_PARTNER;
    const size_t height = count - same + 1, width = old_count - same + 1;
    if (height == 1 || width == 1 || height * width > MAX_CELLS) return partners;

    // Each cell holds the cost of pairing all the rows from there on.
    uint32_t *costs = tg_resize(build, NULL, height * width * sizeof *costs);
    for (size_t i = height; i-- > 0;) {
        for (size_t j = width; j-- > 0;) {
            uint32_t *cost = &costs[i * width + j];
            if (i + 1 == height || j + 1 == width)
                *cost = GAP_COST * (uint32_t)(height + width - 2 - i - j);
            else
                *cost = least(cost[width + 1] + cost_of(&rows[same + i], &old[same + j]),
                              GAP_COST + least(cost[1], cost[width]));
        }
    }
    for (uint32_t i = 0, j = 0; same + i < count;) {
        const uint32_t *cost = &costs[i * width + j];
        if (j + 1 < width && *cost == cost[width + 1] + cost_of(&rows[same + i], &old[same + j]))
            partners[same + i++] = same + j++;
        else if (*cost == cost[width] + GAP_COST)
            partners[same + i++] = TG_NO_PARTNER;
        else
            j++;
    }
    tg_resize(build, costs, 0);
    return partners;
}
