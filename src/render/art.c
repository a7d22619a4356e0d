// The tools that the built-in art is painted with.
#include "render/art.h"

#include <string.h>

void tg_paint(tg_canvas canvas, int32_t x, int32_t y, const char *const *rows, const char *keys,
              const uint32_t *colours) {
    for (; *rows; rows++, y++) {
        for (int32_t i = 0; (*rows)[i] != '\0'; i++) {
            const char *key = (*rows)[i] == '.' ? NULL : strchr(keys, (*rows)[i]);
            if (!key || x + i < 0 || x + i >= canvas.width || y < 0 || y >= canvas.height) continue;
            tg_row(canvas, y)[x + i] = tg_blend(tg_row(canvas, y)[x + i], colours[key - keys]);
        }
    }
}

static void swap(uint32_t *a, uint32_t *b) {
    const uint32_t kept = *a;
    *a = *b;
    *b = kept;
}

void tg_transpose(tg_canvas canvas) {
    for (int32_t y = 0; y < canvas.height; y++)
        for (int32_t x = 0; x < y; x++) swap(&tg_row(canvas, y)[x], &tg_row(canvas, x)[y]);
}

void tg_mirror(tg_canvas canvas, bool across) {
    for (int32_t y = 0; y < (across ? canvas.height : canvas.height / 2); y++)
        for (int32_t x = 0; x < (across ? canvas.width / 2 : canvas.width); x++)
            swap(&tg_row(canvas, y)[x], across ? &tg_row(canvas, y)[canvas.width - 1 - x]
                                               : &tg_row(canvas, canvas.height - 1 - y)[x]);
}

uint32_t tg_name_seed(const char *name) {
    uint32_t seed = 0x811C9DC5U;
    for (; *name != '\0'; name++) seed = (seed ^ (uint8_t)*name) * 0x01000193U;
    seed = (seed ^ seed >> 15) * 0x2C1B3C6DU;
    return (seed ^ seed >> 13) | 0x80000000U;
}
