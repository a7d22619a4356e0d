#include "screen/scene.h"

#include "tallgrass/tallgrass.h"

#include <glib.h>
#include <string.h>

/// The zoom is the largest that still shows this many tiles.
enum { TILES_ACROSS = 20, TILES_DOWN = 13 };

void canvas_resize(tg_canvas *canvas, int32_t width, int32_t height) {
    if (width == canvas->width && height == canvas->height) return;
    g_free(canvas->pixels);
    *canvas = (tg_canvas){g_new(uint32_t, (size_t)width * (size_t)height), width, height, width};
}

void scene_aim(scene_view *scene, const tg_world *world, tg_canvas window) {
    const tg_camera tiles = tg_camera_on_player(world, 0, 0);
    const int32_t zoom = MIN(window.width / TILES_ACROSS / tiles.tile_width,
                             window.height / TILES_DOWN / tiles.tile_height);
    scene->zoom = MAX(zoom, 1);
    canvas_resize(&scene->canvas, (window.width + scene->zoom - 1) / scene->zoom,
                  (window.height + scene->zoom - 1) / scene->zoom);
    scene->camera =
        tg_camera_follow(&scene->follower, world, scene->canvas.width, scene->canvas.height);
}

void scene_enlarge(const scene_view *scene, tg_canvas window) {
    const ptrdiff_t width = window.width, zoom = scene->zoom;
    for (ptrdiff_t y = 0; y < window.height; y++) {
        uint32_t *row = window.pixels + y * width;
        if (y % zoom != 0) {
            memcpy(row, row - width, (size_t)width * sizeof *row);
            continue;
        }
        for (ptrdiff_t part = 0; part < zoom; part++) {
            const uint32_t *from = scene->canvas.pixels + y / zoom * scene->canvas.width;
            for (ptrdiff_t x = part; x < width; x += zoom) row[x] = *from++;
        }
    }
}
