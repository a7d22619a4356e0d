// A renderer's life, and its images.
#include "render/renderer.h"

#include "system/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_SIZE = 256 << 20 };

static char *joined(const char *root, const char *path) {
    const bool absolute = path[0] == '/' || (path[0] != '\0' && path[1] == ':');
    if (absolute || strcmp(root, ".") == 0) root = "";
    const size_t size = strlen(root) + strlen(path) + 2;
    char *out = malloc(size);
    if (out) (void)snprintf(out, size, "%s%s%s", root, *root && *path ? "/" : "", path);
    return out;
}

tg_renderer *tg_renderer_new(const tg_pack *pack, const tg_renderer_opts *opts) {
    tg_renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) return NULL;
    renderer->pack = pack;
    renderer->pixels_left = TG_MAX_IMAGE_PIXELS;
    renderer->player = tg_find(pack, TG_KIND_SPRITE, "player");
    renderer->cave = tg_find(pack, TG_KIND_TERRAIN, "cave");
    if (opts) renderer->opts = *opts;
    renderer->root = joined(renderer->opts.root ? renderer->opts.root : ".", "");
    renderer->images = calloc(tg_image_count(pack) + 1, sizeof *renderer->images);
    renderer->image_count = renderer->images ? tg_image_count(pack) : 0;
    if (renderer->root && renderer->images) return renderer;
    tg_renderer_free(renderer);
    return NULL;
}

void tg_renderer_free(tg_renderer *renderer) {
    if (!renderer) return;
    for (tg_id id = 1; id <= renderer->image_count; id++) free(renderer->images[id].canvas.pixels);
    free(renderer->images);
    free(renderer->actors);
    free(renderer->features);
    free(renderer->root);
    free(renderer);
}

/// Gives the bytes, to `free`, or NULL with `errno` set.
static void *read_from_disk(const char *path, size_t *size) {
    FILE *file = tg_open_to_read(path);
    if (!file) return NULL;
    const long end = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (end > MAX_FILE_SIZE) errno = EFBIG;
    void *bytes = end >= 0 && end <= MAX_FILE_SIZE ? malloc((size_t)end + 1) : NULL;
    rewind(file);
    if (bytes) *size = fread(bytes, 1, (size_t)end, file);
    (void)fclose(file);
    return bytes;
}

static tg_canvas load(tg_renderer *renderer, const char *path) {
    const tg_renderer_opts *opts = &renderer->opts;
    char cause[64] = "";
    size_t size = 0;
    void *own = opts->read ? NULL : read_from_disk(path, &size);
    const void *bytes = opts->read ? opts->read(opts->user, path, &size) : own;
    if (!bytes)
        (void)snprintf(cause, sizeof cause, "%s",
                       opts->read ? "it cannot be read" : strerror(errno));
    const tg_canvas image =
        bytes ? tg_decode_png(bytes, size, &renderer->pixels_left, cause) : (tg_canvas){0};
    free(own);
    if (!image.pixels && opts->warn) opts->warn(opts->user, path, cause);
    return image;
}

void tg_warn_of_memory(const tg_renderer *renderer) {
    const tg_renderer_opts *opts = &renderer->opts;
    if (opts->warn) opts->warn(opts->user, *renderer->root ? renderer->root : ".", "out of memory");
}

tg_canvas tg_image_of(tg_renderer *renderer, tg_id image) {
    tg_cached_image *cached = &renderer->images[image];
    if (cached->tried || image == 0) return cached->canvas;
    cached->tried = true;
    const tg_image_info info = tg_image_get_info(renderer->pack, image);
    char *path = joined(renderer->root, info.path);
    if (path) cached->canvas = load(renderer, path);
    if (!path) tg_warn_of_memory(renderer);
    free(path);
    const size_t count = (size_t)cached->canvas.width * (size_t)cached->canvas.height;
    for (size_t i = 0; info.transparent && i < count; i++)
        if (cached->canvas.pixels[i] == info.transparent) cached->canvas.pixels[i] = 0;
    return cached->canvas;
}
