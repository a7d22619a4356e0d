#include "screen/scene.h"

#include "tallgrass/tallgrass.h"

#include <glib.h>
#include <string.h>

/// The zoom is the largest that still shows this many tiles.
enum { TILES_ACROSS = 20, TILES_DOWN = 13 };
enum { GLIDE_SPEED = 2 }; ///< Pixels a frame.

void canvas_resize(tg_canvas *canvas, int32_t width, int32_t height) {
    if (width == canvas->width && height == canvas->height) return;
    g_free(canvas->pixels);
    *canvas = (tg_canvas){g_new(uint32_t, (size_t)width * (size_t)height), width, height, width};
}

/// How far to move a view to keep it between two edges, or to centre it if it is too large.
static int32_t shift_between(int32_t start, int32_t size, int32_t low, int32_t high) {
    return (high - low < size ? (low + high - size) / 2 : CLAMP(start, low, high - size)) - start;
}

/// The edges are those of the player's map and its neighbours together. They change at a join, so
/// there the camera glides to its new place.
static void keep_in_bounds(scene_view *scene, const tg_world *world, tg_id map_before) {
    tg_camera *camera = &scene->camera;
    tg_map_view maps[MAX_MAPS_IN_VIEW];
    const uint32_t count = tg_view_maps(world, maps, MAX_MAPS_IN_VIEW);
    int32_t left = 0, top = 0, right = 0, bottom = 0;
    bool crossed = false;
    for (const tg_map_view *map = maps; map < maps + MIN(count, MAX_MAPS_IN_VIEW); map++) {
        const tg_map_info info = tg_map_get_info(tg_world_pack(world), map->map);
        left = MIN(left, map->x * camera->tile_width);
        top = MIN(top, map->y * camera->tile_height);
        right = MAX(right, (map->x + (int32_t)info.width) * camera->tile_width);
        bottom = MAX(bottom, (map->y + (int32_t)info.height) * camera->tile_height);
        crossed = crossed || (map->map == map_before && map_before != camera->map);
    }
    if (count == 0) return;
    const int32_t wanted[] = {shift_between(camera->x, scene->canvas.width, left, right),
                              shift_between(camera->y, scene->canvas.height, top, bottom)};
    for (uint32_t axis = 0; axis < 2; axis++) {
        const int32_t glide = crossed ? scene->shift[axis] - wanted[axis] : scene->glide[axis];
        scene->glide[axis] = glide - CLAMP(glide, -GLIDE_SPEED, GLIDE_SPEED);
        scene->shift[axis] = wanted[axis] + scene->glide[axis];
    }
    camera->x += scene->shift[0];
    camera->y += scene->shift[1];
}

void scene_aim(scene_view *scene, const tg_world *world, tg_canvas window) {
    const tg_camera tiles = tg_camera_on_player(world, 0, 0);
    const int32_t zoom = MIN(window.width / TILES_ACROSS / tiles.tile_width,
                             window.height / TILES_DOWN / tiles.tile_height);
    scene->zoom = MAX(zoom, 1);
    canvas_resize(&scene->canvas, (window.width + scene->zoom - 1) / scene->zoom,
                  (window.height + scene->zoom - 1) / scene->zoom);
    const tg_id map_before = scene->camera.map;
    scene->camera = tg_camera_on_player(world, scene->canvas.width, scene->canvas.height);
    keep_in_bounds(scene, world, map_before);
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
