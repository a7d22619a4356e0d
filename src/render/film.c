// Animated GIF files, through giflib. A frame holds only the rectangle that changed.
#include "render/pixels.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum { COLOURS = 256, SLOTS = 1024 };

struct tg_film {
    GifFileType *gif;
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
    /// The last picture is written only once it is known for how long it shows.
    tg_canvas last;
    tg_rect unwritten;
    uint64_t ticks, centiseconds_written;
    GifPixelType *indexes;
};

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int size) {
    tg_film *film = gif->UserData;
    if ((size_t)size > film->capacity - film->size) {
        const size_t capacity = film->capacity * 2 + (size_t)size;
        uint8_t *grown = realloc(film->bytes, capacity);
        film->failed = film->failed || !grown;
        if (!grown) return 0;
        film->bytes = grown;
        film->capacity = capacity;
    }
    memcpy(film->bytes + film->size, bytes, (size_t)size);
    film->size += (size_t)size;
    return size;
}

static bool write_header(GifFileType *gif, int32_t width, int32_t height) {
    static const char application[] = "NETSCAPE2.0";
    static const GifByteType for_ever[] = {1, 0, 0};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, width, height, 8, 0, NULL) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof application - 1, application) &&
           EGifPutExtensionBlock(gif, sizeof for_ever, for_ever) && EGifPutExtensionTrailer(gif);
}

tg_film *tg_film_new(int32_t width, int32_t height) {
    if (width < 1 || height < 1 || width > UINT16_MAX || height > UINT16_MAX) return NULL;
    tg_film *film = calloc(1, sizeof *film);
    if (!film) return NULL;
    const size_t count = (size_t)width * (size_t)height;
    film->last = (tg_canvas){calloc(count, sizeof(uint32_t)), width, height, 0};
    film->indexes = malloc(count);
    film->gif = EGifOpen(film, write_bytes, NULL);
    film->failed = !film->last.pixels || !film->indexes || !film->gif ||
                   !write_header(film->gif, width, height) || film->failed;
    size_t size = 0;
    return film->failed ? tg_film_finish(film, &size) : film;
}

/// Fills the palette and the indexes, with colours cut to `mask`. False if there are too many.
static bool index_colours(tg_canvas part, uint32_t mask, GifColorType *palette, GifPixelType *out) {
    uint32_t keys[SLOTS] = {0}, count = 0;
    GifPixelType values[SLOTS];
    for (int32_t y = 0; y < part.height; y++) {
        for (int32_t x = 0; x < part.width; x++) {
            const uint32_t colour = tg_row(part, y)[x], key = (colour & mask) | TG_OPAQUE;
            uint32_t slot = key * 0x9E3779B1U >> 22;
            while (keys[slot] && keys[slot] != key) slot = (slot + 1) % SLOTS;
            if (!keys[slot]) {
                if (count == COLOURS) return false;
                keys[slot] = key;
                values[slot] = (GifPixelType)count;
                palette[count++] = (GifColorType){(GifByteType)(colour >> 16),
                                                  (GifByteType)(colour >> 8), (GifByteType)colour};
            }
            *out++ = values[slot];
        }
    }
    return true;
}

static void write_last(tg_film *film) {
    // Pixel art keeps its exact colours; a richer picture loses low bits until it fits.
    static const uint32_t masks[] = {0xFFFFFF, 0xF8F8F8, 0xF0F0F0, 0xE0F0E0, 0xE0E0E0, 0xE0E0C0};
    tg_rect rect = film->unwritten;
    if (rect.width == 0 || film->failed) return;
    const tg_canvas part = tg_window(film->last, &rect);
    GifColorType colours[COLOURS] = {0};
    for (const uint32_t *mask = masks; !index_colours(part, *mask, colours, film->indexes);) mask++;

    const uint64_t delay = film->ticks * 100 / TG_TICKS_PER_SECOND - film->centiseconds_written;
    film->centiseconds_written += delay;
    const GraphicsControlBlock control = {
        DISPOSE_DO_NOT, false, delay < UINT16_MAX ? (int)delay : UINT16_MAX, NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    const int size = (int)EGifGCBToExtension(&control, extension);
    const ColorMapObject palette = {COLOURS, 8, false, colours};
    bool written =
        EGifPutExtension(film->gif, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
        EGifPutImageDesc(film->gif, rect.x, rect.y, rect.width, rect.height, false, &palette);
    for (int32_t y = 0; written && y < rect.height; y++)
        written = EGifPutLine(film->gif, film->indexes + (ptrdiff_t)y * rect.width, rect.width);
    film->failed = film->failed || !written;
}

static tg_rect difference(tg_canvas a, tg_canvas b) {
    int32_t left = a.width, right = 0, top = a.height, bottom = 0;
    for (int32_t y = 0; y < a.height; y++) {
        for (int32_t x = 0; x < a.width; x++) {
            if (tg_row(a, y)[x] == tg_row(b, y)[x]) continue;
            left = tg_min(left, x);
            right = tg_max(right, x + 1);
            top = tg_min(top, y);
            bottom = y + 1;
        }
    }
    return bottom > 0 ? (tg_rect){left, top, right - left, bottom - top} : (tg_rect){0};
}

void tg_film_add(tg_film *film, tg_canvas canvas, uint32_t ticks) {
    film->failed =
        film->failed || canvas.width != film->last.width || canvas.height != film->last.height;
    if (film->failed) return;
    const tg_rect changed =
        film->unwritten.width ? difference(film->last, canvas) : tg_bounds(canvas);
    if (changed.width > 0) {
        write_last(film);
        film->unwritten = changed;
        for (int32_t y = changed.y; y < changed.y + changed.height; y++)
            memcpy(tg_row(film->last, y), tg_row(canvas, y),
                   (size_t)canvas.width * sizeof(uint32_t));
    }
    film->ticks += ticks;
}

void *tg_film_finish(tg_film *film, size_t *size) {
    write_last(film);
    const bool closed = film->gif && EGifCloseFile(film->gif, NULL) == GIF_OK;
    void *bytes = closed && !film->failed && film->unwritten.width ? film->bytes : NULL;
    *size = bytes ? film->size : 0;
    if (!bytes) free(film->bytes);
    free(film->indexes);
    free(film->last.pixels);
    free(film);
    return bytes;
}
