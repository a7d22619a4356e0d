#include "host/converter/gallery.h"

#include "host/converter/palette.h"
#include "host/report.h"

#include <stdlib.h>

enum { SHOWN = 0x8000, TILE = 8 };

/// Only as many pixels as its size has are kept.
typedef struct picture {
    atlas_sprite box;
    uint16_t
        pixels[SPRITE_SIDE * SPRITE_SIDE]; ///< In the hardware's order. 0, or SHOWN and a colour.
} picture;

static uint32_t area_of(const picture *art) {
    return (uint32_t)art->box.width * art->box.height;
}

static atlas_sprite smallest_box(int32_t width, int32_t height) {
    static const uint8_t sides[3][4][2] = {{{8, 8}, {16, 16}, {32, 32}, {64, 64}},
                                           {{16, 8}, {32, 8}, {32, 16}, {64, 32}},
                                           {{8, 16}, {8, 32}, {16, 32}, {32, 64}}};
    atlas_sprite best = {.width = SPRITE_SIDE, .height = SPRITE_SIDE, .size = 3};
    for (uint8_t shape = 0; shape < 3; shape++) {
        for (uint8_t size = 0; size < 4; size++) {
            const uint8_t *side = sides[shape][size];
            if (side[0] >= width && side[1] >= height &&
                side[0] * side[1] < best.width * best.height)
                best = (atlas_sprite){
                    .width = side[0], .height = side[1], .shape = shape, .size = size};
        }
    }
    return best;
}

static uint32_t pixel_at(tg_canvas canvas, int32_t x, int32_t y) {
    const uint32_t pixel = canvas.pixels[y * canvas.width + x];
    return pixel >> 31 ? pixel : 0;
}

static uint32_t keep(gallery *shelf, const picture *art) {
    return intern(&shelf->pictures, art, sizeof art->box + area_of(art) * sizeof *art->pixels);
}

gallery gallery_new(bool of_sprites) {
    gallery shelf = {.of_sprites = of_sprites};
    keep(&shelf, &(picture){.box = smallest_box(CELL, CELL)});
    return shelf;
}

atlas_art gallery_add(gallery *shelf, tg_canvas canvas, tg_rect part, int32_t x, int32_t y) {
    picture art;
    art.box = smallest_box(part.width, part.height);
    art.box.x = (int8_t)(part.x - x);
    art.box.y = (int8_t)(part.y - y);
    uint16_t *next = art.pixels;
    uint32_t any = 0;
    for (int32_t top = 0; top < art.box.height; top += TILE) {
        for (int32_t left = 0; left < art.box.width; left += TILE) {
            for (int32_t i = 0; i < TILE * TILE; i++) {
                const int32_t column = left + i % TILE, row = top + i / TILE;
                const bool inside = column < part.width && row < part.height;
                const uint32_t pixel = inside ? pixel_at(canvas, part.x + column, part.y + row) : 0;
                *next++ = pixel ? SHOWN | console_colour(pixel) : 0;
                any |= pixel;
            }
        }
    }
    // Numbers that wrap round are of no use, and `gallery_finish` says so.
    return any ? (atlas_art)(keep(shelf, &art) % ATLAS_FILM) : 0;
}

atlas_art gallery_add_film(gallery *shelf, const atlas_art frames[FILM_FRAMES]) {
    for (uint32_t i = 1; i < FILM_FRAMES; i++)
        if (frames[i] != frames[0])
            return (atlas_art)(ATLAS_FILM |
                               intern(&shelf->films, frames, FILM_FRAMES * sizeof *frames));
    return frames[0];
}

tg_rect opaque_part(tg_canvas canvas) {
    int32_t left = canvas.width, top = canvas.height, right = 0, bottom = 0;
    for (int32_t y = 0; y < canvas.height; y++) {
        for (int32_t x = 0; x < canvas.width; x++) {
            if (!pixel_at(canvas, x, y)) continue;
            if (x < left) left = x;
            if (y < top) top = y;
            if (x >= right) right = x + 1;
            bottom = y + 1;
        }
    }
    return right ? (tg_rect){left, top, right - left, bottom - top} : (tg_rect){0};
}

static atlas_offset write_pixels(const picture *art, const colour_table *table, byte_list *out) {
    const atlas_offset offset = append_aligned(out, NULL, area_of(art));
    for (uint32_t i = 0; i < area_of(art); i++)
        out->data[offset + i] = art->pixels[i] ? table->index[art->pixels[i] - SHOWN] : 0;
    return offset;
}

static atlas_offset write_pictures(const gallery *shelf, const colour_table *table,
                                   byte_list *out) {
    const uint32_t count = shelf->pictures.count;
    const atlas_offset first =
        append_aligned(out, NULL, shelf->of_sprites ? count * sizeof(atlas_sprite) : 0);
    for (uint32_t number = 0; number < count; number++) {
        const picture *art = interned(&shelf->pictures, number);
        atlas_sprite box = art->box;
        box.pixels = write_pixels(art, table, out);
        if (shelf->of_sprites) ((atlas_sprite *)(out->data + first))[number] = box;
    }
    return first;
}

atlas_gallery gallery_finish(gallery *shelf, byte_list *out, const char *world, const char *what) {
    colour_table *table = allocate(1, sizeof *table);
    for (uint32_t number = 0; number < shelf->pictures.count; number++) {
        const picture *art = interned(&shelf->pictures, number);
        for (uint32_t i = 0; i < area_of(art); i++)
            if (art->pixels[i]) table->uses[art->pixels[i] - SHOWN]++;
    }
    const uint32_t limit = shelf->of_sprites ? SPRITE_COLOURS : MAP_COLOURS;
    const uint32_t colours = choose_palette(table, limit);
    if (colours >= limit)
        report_warning(world,
                       "the palette of %s does not fit: it needs %u colours and has room for %u, "
                       "so %u are drawn as the nearest of the others",
                       what, colours, limit - 1, colours - limit + 1);
    if (shelf->pictures.count > ATLAS_FILM || shelf->films.count > ATLAS_FILM)
        report_error(world,
                     "the tiles of %s do not fit: there are %u different pictures and %u "
                     "animations, and room for %d of each",
                     what, shelf->pictures.count - 1, shelf->films.count, ATLAS_FILM - 1);

    atlas_gallery written = {.palette = append_aligned(out, table->colours, sizeof table->colours)};
    written.pictures = write_pictures(shelf, table, out);
    written.films = append_aligned(out, shelf->films.bytes.data, shelf->films.bytes.size);
    free(table);
    interner_free(&shelf->pictures);
    interner_free(&shelf->films);
    return written;
}
