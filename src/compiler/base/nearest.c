#include "compiler/base/nearest.h"
#include "runtime/core/bytes.h"

#include <string.h>

enum { LONGEST = 64 };

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

/// Gives up, with `enough`, as soon as the distance cannot be less than that.
static uint32_t edit_distance(const char *a, uint32_t a_size, const char *b, uint32_t b_size,
                              uint32_t enough) {
    // Names in one world tend to begin alike.
    for (; a_size > 0 && tg_fold_case(*a) == tg_fold_case(*b); a++, b++) a_size--, b_size--;
    uint32_t rows[3][LONGEST + 1];
    for (uint32_t j = 0; j <= b_size; j++) rows[0][j] = j;
    for (uint32_t i = 1; i <= a_size; i++) {
        uint32_t *row = rows[i % 3];
        const uint32_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        uint32_t best = row[0] = i;
        for (uint32_t j = 1; j <= b_size; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1,
                           above[j - 1] + (tg_fold_case(a[i - 1]) != tg_fold_case(b[j - 1])));
            if (i > 1 && j > 1 && tg_fold_case(a[i - 1]) == tg_fold_case(b[j - 2]) &&
                tg_fold_case(a[i - 2]) == tg_fold_case(b[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
            best = least(best, row[j]);
        }
        if (best >= enough) return enough;
    }
    return rows[a_size % 3][b_size];
}

tg_nearest tg_nearest_to(const char *word) {
    // One slip for every three letters, and at most three: beyond that a guess misleads.
    return (tg_nearest){word, NULL, least((uint32_t)strlen(word) / 3, 3) + 1};
}

void tg_consider(tg_nearest *nearest, const char *candidate) {
    const size_t a = strlen(nearest->word), b = strlen(candidate);
    if (a > LONGEST || b > LONGEST || (a > b ? a - b : b - a) >= nearest->distance) return;
    const uint32_t distance =
        edit_distance(nearest->word, (uint32_t)a, candidate, (uint32_t)b, nearest->distance);
    if (distance >= nearest->distance) return;
    nearest->best = candidate;
    nearest->distance = distance;
}
