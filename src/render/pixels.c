#include "render/pixels.h"

#include "tallgrass/scenery.h"

#include <math.h>

static uint32_t channel(uint32_t colour, uint32_t shift) {
    return colour >> shift & 0xFF;
}

static uint32_t blend_translucent(uint32_t under, uint32_t colour) {
    const uint32_t own = channel(colour, 24) * 255,
                   kept = channel(under, 24) * (255 - channel(colour, 24));
    uint32_t result = (own + kept + 127) / 255 << 24;
    for (uint32_t shift = 0; shift < 24; shift += 8)
        result |= (channel(colour, shift) * own + channel(under, shift) * kept) / (own + kept)
                  << shift;
    return result;
}

/// Divides two channels, in the even bytes of a word, by 255.
static uint32_t divide_pair(uint32_t pair) {
    pair += 0x00800080;
    return (pair + (pair >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
}

static inline uint32_t blend(uint32_t under, uint32_t colour) {
    const uint32_t alpha = colour >> 24, rest = 255 - alpha;
    if (alpha == 255) return colour;
    if (alpha == 0) return under;
    if (under < TG_OPAQUE) return blend_translucent(under, colour);
    return TG_OPAQUE | divide_pair((colour & 0x00FF00FF) * alpha + (under & 0x00FF00FF) * rest) |
           divide_pair(channel(colour, 8) * alpha + channel(under, 8) * rest) << 8;
}

uint32_t tg_blend(uint32_t under, uint32_t colour) {
    return blend(under, colour);
}

static uint32_t tinted(uint32_t colour, uint32_t tint) {
    if (tint == TG_NO_TINT) return colour;
    return divide_pair(channel(colour, 24) * channel(tint, 24) << 16 |
                       channel(colour, 8) * channel(tint, 8))
               << 8 |
           divide_pair(channel(colour, 16) * channel(tint, 16) << 16 |
                       channel(colour, 0) * channel(tint, 0));
}

static int32_t reach(int32_t start, int64_t end, int64_t other_end) {
    const int64_t size = (end < other_end ? end : other_end) - start;
    return size > 0 ? (int32_t)size : 0;
}

tg_rect tg_overlap(tg_rect a, tg_rect b) {
    tg_rect out = {tg_max(a.x, b.x), tg_max(a.y, b.y), 0, 0};
    out.width = reach(out.x, (int64_t)a.x + a.width, (int64_t)b.x + b.width);
    out.height = reach(out.y, (int64_t)a.y + a.height, (int64_t)b.y + b.height);
    return out.width > 0 && out.height > 0 ? out : (tg_rect){0};
}

tg_canvas tg_window(tg_canvas canvas, tg_rect *rect) {
    *rect = tg_overlap(*rect, tg_bounds(canvas));
    if (rect->width == 0) return (tg_canvas){0};
    return (tg_canvas){tg_row(canvas, rect->y) + rect->x, rect->width, rect->height,
                       canvas.stride ? canvas.stride : canvas.width};
}

void tg_canvas_fill(tg_canvas canvas, tg_rect rect, uint32_t colour) {
    const tg_canvas part = tg_window(canvas, &rect);
    for (int32_t y = 0; y < part.height; y++) {
        uint32_t *row = tg_row(part, y);
        if (colour >= TG_OPAQUE)
            for (int32_t x = 0; x < part.width; x++) row[x] = colour;
        else
            for (int32_t x = 0; x < part.width; x++) row[x] = blend(row[x], colour);
    }
}

/// Pixel for pixel: flips only change how the source is walked.
static void copy(tg_canvas canvas, const tg_blit *blit, tg_rect seen) {
    const ptrdiff_t line = tg_row(blit->image, 1) - tg_row(blit->image, 0);
    ptrdiff_t across = blit->flips & TG_FLIP_DIAGONAL ? line : 1;
    ptrdiff_t down = blit->flips & TG_FLIP_DIAGONAL ? 1 : line;
    ptrdiff_t start = blit->from.y * line + blit->from.x;
    if (blit->flips & TG_FLIP_X) {
        start += across * (blit->to.width - 1);
        across = -across;
    }
    if (blit->flips & TG_FLIP_Y) {
        start += down * (blit->to.height - 1);
        down = -down;
    }
    start += across * (seen.x - blit->to.x) + down * (seen.y - blit->to.y);
    const uint32_t tint = blit->tint;
    for (int32_t y = 0; y < seen.height; y++) {
        uint32_t *out = tg_row(canvas, seen.y + y) + seen.x;
        const uint32_t *in = blit->image.pixels + start + down * y;
        if (tint == TG_NO_TINT)
            for (int32_t x = 0; x < seen.width; x++) out[x] = blend(out[x], in[x * across]);
        else
            for (int32_t x = 0; x < seen.width; x++)
                out[x] = blend(out[x], tinted(in[x * across], tint));
    }
}

/// The pixel at a point of the target, given from its centre in fractions of its sides.
static uint32_t sample(const tg_blit *blit, double x, double y) {
    const double u = 0.5 + (blit->flips & TG_FLIP_X ? -x : x),
                 v = 0.5 + (blit->flips & TG_FLIP_Y ? -y : y);
    if (u < 0 || u >= 1 || v < 0 || v >= 1) return 0;
    const bool diagonal = (blit->flips & TG_FLIP_DIAGONAL) != 0;
    const int32_t column = blit->from.x + (int32_t)((diagonal ? v : u) * blit->from.width);
    const int32_t row = blit->from.y + (int32_t)((diagonal ? u : v) * blit->from.height);
    if (column < 0 || row < 0 || column >= blit->image.width || row >= blit->image.height) return 0;
    return tinted(tg_row(blit->image, row)[column], blit->tint);
}

static void stretch(tg_canvas canvas, const tg_blit *blit, tg_rect seen) {
    const double angle = blit->degrees * acos(-1) / 180, sine = sin(angle), cosine = cos(angle);
    const double per_column = 1.0 / blit->to.width, per_row = 1.0 / blit->to.height;
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        uint32_t *out = tg_row(canvas, y);
        const double down = y + 0.5 - blit->to.y - blit->to.height / 2.0;
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            const double across = x + 0.5 - blit->to.x - blit->to.width / 2.0;
            out[x] = blend(out[x], sample(blit, (across * cosine + down * sine) * per_column,
                                          (down * cosine - across * sine) * per_row));
        }
    }
}

void tg_draw_blit(tg_canvas canvas, const tg_blit *blit) {
    tg_rect around = blit->to;
    if (around.width <= 0 || around.height <= 0 || !blit->image.pixels) return;
    if (blit->degrees != 0) {
        const int32_t side = around.width + around.height;
        around = (tg_rect){around.x - around.height / 2 - 1, around.y - around.width / 2 - 1,
                           side + 2, side + 2};
    }
    const tg_rect seen = tg_overlap(around, tg_bounds(canvas));
    if (seen.width == 0) return;
    const tg_rect source = tg_overlap(blit->from, tg_bounds(blit->image));
    const bool diagonal = (blit->flips & TG_FLIP_DIAGONAL) != 0;
    const bool whole = source.width == blit->from.width && source.height == blit->from.height;
    if (whole && blit->degrees == 0 &&
        blit->to.width == (diagonal ? source.height : source.width) &&
        blit->to.height == (diagonal ? source.width : source.height))
        copy(canvas, blit, seen);
    else
        stretch(canvas, blit, seen);
}

void tg_draw_image(tg_canvas canvas, tg_canvas image, tg_rect to) {
    tg_draw_blit(canvas, &(tg_blit){image, tg_bounds(image), to, 0, TG_NO_TINT, 0});
}
