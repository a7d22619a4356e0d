// Collects the pictures that will share a palette, each once, and writes them for the hardware.
#ifndef TG_GBA_GALLERY_H
#define TG_GBA_GALLERY_H

#include "atlas.h"
#include "host/converter/interner.h"
#include "tallgrass/render.h"

typedef struct gallery {
    bool of_sprites;
    interner pictures, films;
} gallery;

gallery gallery_new(bool of_sprites);

/// Adds part of a canvas. A pixel is clear if it is less than half opaque. A cell's `part` is CELL
/// square. A sprite's is at most SPRITE_SIDE, and (`x`, `y`) is the corner of its tile.
atlas_art gallery_add(gallery *shelf, tg_canvas canvas, tg_rect part, int32_t x, int32_t y);
/// Gives a picture if the frames are all the same.
atlas_art gallery_add_film(gallery *shelf, const atlas_art frames[FILM_FRAMES]);

/// The part of a canvas that is not clear.
tg_rect opaque_part(tg_canvas canvas);

/// Appends it to the atlas, and frees it. What does not fit is reported, as being of `what`.
atlas_gallery gallery_finish(gallery *shelf, byte_list *out, const char *world, const char *what);

#endif
