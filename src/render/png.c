// PNG files, through libpng.
#include "render/renderer.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

enum { PALETTE_SIZE = 256, PALETTE_SLOTS = 4096 };

/// The order of a pixel's bytes in memory.
static png_uint_32 pixel_format(void) {
    const uint32_t blue = 1;
    return *(const uint8_t *)&blue ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
}

tg_canvas tg_decode_png(const void *bytes, size_t size, uint64_t *pixels_left, char cause[64]) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint32_t *pixels = NULL;
    const char *fault = image.message;
    if (size < 8 || png_sig_cmp(bytes, 0, 8) != 0) {
        fault = "it is not a PNG file";
    } else if (png_image_begin_read_from_memory(&image, bytes, size)) {
        const uint64_t count = (uint64_t)image.width * image.height;
        image.format = pixel_format();
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        *pixels_left += (uint64_t)size * TG_PIXELS_FOR_A_BYTE;
        const bool allowed = count <= TG_MAX_IMAGE_PIXELS && count <= *pixels_left;
        if (allowed) *pixels_left -= count;
        pixels = allowed ? malloc((size_t)count * sizeof *pixels) : NULL;
        if (pixels && png_image_finish_read(&image, NULL, pixels, 0, NULL))
            return (tg_canvas){pixels, (int32_t)image.width, (int32_t)image.height, 0};
        if (!pixels) fault = allowed ? "out of memory" : "it is too large";
    }
    (void)snprintf(cause, 64, "%s", fault);
    png_image_free(&image);
    free(pixels);
    return (tg_canvas){0};
}

typedef struct palette {
    uint32_t colours[PALETTE_SIZE], count;
    uint16_t slots[PALETTE_SLOTS]; ///< A hash table of indices, from 1.
} palette;

/// From 1; 0 if the palette is full.
static uint32_t index_of(palette *p, uint32_t colour) {
    uint32_t slot = colour * 0x9E3779B1U >> 16;
    while (p->slots[slot %= PALETTE_SLOTS] && p->colours[p->slots[slot] - 1] != colour) slot++;
    if (!p->slots[slot] && p->count < PALETTE_SIZE) {
        p->colours[p->count++] = colour;
        p->slots[slot] = (uint16_t)p->count;
    }
    return p->slots[slot];
}

/// False if the picture has too many colours.
static bool index_pixels(tg_canvas canvas, palette *p, uint8_t *indices) {
    const size_t stride = (size_t)(canvas.stride ? canvas.stride : canvas.width);
    for (size_t y = 0; y < (size_t)canvas.height; y++) {
        const uint32_t *row = canvas.pixels + y * stride;
        for (int32_t x = 0; x < canvas.width; x++) {
            const uint32_t index = index_of(p, row[x]);
            if (!index) return false;
            *indices++ = (uint8_t)(index - 1);
        }
    }
    return true;
}

void *tg_encode_png(tg_canvas canvas, size_t *size) {
    *size = 0;
    if (canvas.width < 1 || canvas.height < 1) return NULL;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas.width,
                       .height = (png_uint_32)canvas.height,
                       .format = pixel_format()};
    // Pixel art nearly always fits a palette, which leaves a quarter as much to compress.
    palette p = {0};
    uint8_t *indices = malloc((size_t)image.width * image.height);
    if (!indices) return NULL;
    const bool indexed = index_pixels(canvas, &p, indices);
    png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(image) + sizeof p.colours;
    if (indexed) {
        image.format |= PNG_FORMAT_FLAG_COLORMAP;
        image.colormap_entries = p.count;
        image.flags = PNG_IMAGE_FLAG_FAST;
    }
    void *bytes = malloc(room);
    const bool written =
        bytes && png_image_write_to_memory(&image, bytes, &room, 0,
                                           indexed ? (const void *)indices : canvas.pixels,
                                           indexed ? 0 : canvas.stride * 4, p.colours);
    free(indices);
    if (written) {
        *size = room;
        return bytes;
    }
    free(bytes);
    return NULL;
}
