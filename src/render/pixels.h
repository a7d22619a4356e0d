// Copying and blending rectangles of pixels.
#ifndef TG_RENDER_PIXELS_H
#define TG_RENDER_PIXELS_H

#include "tallgrass/render.h"

#define TG_OPAQUE 0xFF000000U
#define TG_NO_TINT 0xFFFFFFFFU

/// Far outside any canvas, and small enough for a few such lengths to be added.
#define TG_FAR (1 << 28)

typedef struct tg_blit {
    tg_canvas image;
    tg_rect from, to; ///< Either may reach outside its canvas.
    uint32_t flips;   ///< TG_FLIP_ bits.
    uint32_t tint;
    int32_t degrees; ///< Clockwise, about the centre of `to`.
} tg_blit;

void tg_draw_blit(tg_canvas canvas, const tg_blit *blit);
/// All of an image, as it is.
void tg_draw_image(tg_canvas canvas, tg_canvas image, tg_rect to);

/// `colour` over `under`.
uint32_t tg_blend(uint32_t under, uint32_t colour);
tg_rect tg_overlap(tg_rect a, tg_rect b);
/// The part of a canvas inside `rect`, which is left as the part that was inside the canvas.
tg_canvas tg_window(tg_canvas canvas, tg_rect *rect);

static inline uint32_t *tg_row(tg_canvas canvas, int32_t y) {
    return canvas.pixels + (ptrdiff_t)y * (canvas.stride ? canvas.stride : canvas.width);
}

static inline tg_rect tg_bounds(tg_canvas canvas) {
    return (tg_rect){0, 0, canvas.width, canvas.height};
}

static inline int32_t tg_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t tg_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/// `value * times / per`, rounded down and kept within TG_FAR.
static inline int32_t tg_scale(int64_t value, int32_t times, int32_t per) {
    int64_t result = value * times;
    if (per != 1) result = times == per ? value : result / per - (result % per < 0);
    if (result < -TG_FAR) return -TG_FAR;
    return result > TG_FAR ? TG_FAR : (int32_t)result;
}

#endif
