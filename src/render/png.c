// PNG files, through libpng.
#include "render/renderer.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_PIXELS = 64 << 20 };

/// The order of a pixel's bytes in memory.
static png_uint_32 pixel_format(void) {
    const uint32_t blue = 1;
    return *(const uint8_t *)&blue ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
}

tg_canvas tg_decode_png(const void *bytes, size_t size, char cause[64]) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint32_t *pixels = NULL;
    const char *fault = image.message;
    if (size < 8 || png_sig_cmp(bytes, 0, 8) != 0) {
        fault = "it is not a PNG file";
    } else if (png_image_begin_read_from_memory(&image, bytes, size)) {
        const uint64_t count = (uint64_t)image.width * image.height;
        image.format = pixel_format();
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        pixels = count <= MAX_PIXELS ? malloc((size_t)count * sizeof *pixels) : NULL;
        if (pixels && png_image_finish_read(&image, NULL, pixels, 0, NULL))
            return (tg_canvas){pixels, (int32_t)image.width, (int32_t)image.height, 0};
        if (!pixels) fault = "it is too large";
    }
    (void)snprintf(cause, 64, "%s", fault);
    png_image_free(&image);
    free(pixels);
    return (tg_canvas){0};
}

void *tg_encode_png(tg_canvas canvas, size_t *size) {
    *size = 0;
    if (canvas.width < 1 || canvas.height < 1) return NULL;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas.width,
                       .height = (png_uint_32)canvas.height,
                       .format = pixel_format()};
    png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = malloc(room);
    if (bytes && png_image_write_to_memory(&image, bytes, &room, 0, canvas.pixels,
                                           canvas.stride * 4, NULL)) {
        *size = room;
        return bytes;
    }
    free(bytes);
    return NULL;
}
