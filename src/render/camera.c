// From tiles to the pixels of a canvas, and back.
#include "render/renderer.h"

tg_camera tg_own_camera(const tg_pack *pack, tg_id map) {
    const tg_scenery_info scenery = tg_scenery_get_info(pack, map);
    if (scenery.tile_width == 0) return (tg_camera){map, 0, 0, TG_ART_TILE, TG_ART_TILE};
    return (tg_camera){map, 0, 0, (int32_t)scenery.tile_width, (int32_t)scenery.tile_height};
}

tg_camera tg_camera_on_map(const tg_pack *pack, tg_id map, int32_t *width, int32_t *height) {
    const tg_camera camera = tg_own_camera(pack, map);
    const tg_map_info info = tg_map_get_info(pack, map);
    *width = (int32_t)info.width * camera.tile_width;
    *height = (int32_t)info.height * camera.tile_height;
    return camera;
}

tg_camera tg_camera_on_player(const tg_world *world, int32_t width, int32_t height) {
    tg_map_view own = {.map = 1};
    const bool has_player = tg_view_maps(world, &own, 1) > 0;
    int32_t x = 0, y = 0;
    tg_camera camera = tg_camera_on_map(tg_world_pack(world), own.map, &x, &y);
    const tg_actor_view player = tg_view_player(world);
    camera.x =
        has_player ? tg_scale(player.x, camera.tile_width, TG_TILE) + camera.tile_width / 2 : x / 2;
    camera.y = has_player ? tg_scale(player.y, camera.tile_height, TG_TILE) + camera.tile_height / 2
                          : y / 2;
    camera.x -= width / 2;
    camera.y -= height / 2;
    return camera;
}

static int32_t between(int32_t value, int32_t low, int32_t high) {
    return tg_max(low, tg_min(value, high));
}

/// How far to move a view to keep it between two edges, or to centre it if it is too large.
static int32_t shift_between(int32_t start, int32_t size, int32_t from, int32_t to) {
    return (to - from < size ? (from + to - size) / 2 : between(start, from, to - size)) - start;
}

tg_camera tg_camera_follow(tg_follower *follower, const tg_world *world, int32_t width,
                           int32_t height) {
    enum { GLIDE_SPEED = 2 }; // Pixels a frame.
    tg_camera camera = tg_camera_on_player(world, width, height);
    tg_map_view maps[TG_MAX_MAPS_DRAWN];
    bool has_player = false, crossed = false;
    const uint32_t count = tg_maps_in_view(world, camera.map, maps, &has_player);
    int32_t left = 0, top = 0, right = 0, bottom = 0;
    for (const tg_map_view *map = maps; map < maps + count; map++) {
        const tg_map_info info = tg_map_get_info(tg_world_pack(world), map->map);
        left = tg_min(left, map->x * camera.tile_width);
        top = tg_min(top, map->y * camera.tile_height);
        right = tg_max(right, (map->x + (int32_t)info.width) * camera.tile_width);
        bottom = tg_max(bottom, (map->y + (int32_t)info.height) * camera.tile_height);
        crossed = crossed || (map->map == follower->map && follower->map != camera.map);
    }
    follower->map = camera.map;
    if (!has_player) return camera;
    const int32_t wanted[] = {shift_between(camera.x, width, left, right),
                              shift_between(camera.y, height, top, bottom)};
    for (uint32_t axis = 0; axis < 2; axis++) {
        const int32_t glide =
            crossed ? follower->shift[axis] - wanted[axis] : follower->glide[axis];
        follower->glide[axis] = glide - between(glide, -GLIDE_SPEED, GLIDE_SPEED);
        follower->shift[axis] = wanted[axis] + follower->glide[axis];
    }
    camera.x += follower->shift[0];
    camera.y += follower->shift[1];
    return camera;
}

void tg_camera_tile_at(tg_camera camera, int32_t pixel_x, int32_t pixel_y, int32_t *x, int32_t *y) {
    *x = tg_scale((int64_t)camera.x + pixel_x, 1, tg_max(camera.tile_width, 1));
    *y = tg_scale((int64_t)camera.y + pixel_y, 1, tg_max(camera.tile_height, 1));
}

tg_rect tg_camera_tile_rect(tg_camera camera, int32_t x, int32_t y) {
    return (tg_rect){tg_scale((int64_t)x * camera.tile_width - camera.x, 1, 1),
                     tg_scale((int64_t)y * camera.tile_height - camera.y, 1, 1), camera.tile_width,
                     camera.tile_height};
}

uint32_t tg_maps_in_view(const tg_world *world, tg_id map, tg_map_view out[TG_MAX_MAPS_DRAWN],
                         bool *near_player) {
    uint32_t count = tg_view_maps(world, out, TG_MAX_MAPS_DRAWN), own = 0;
    if (count > TG_MAX_MAPS_DRAWN) count = TG_MAX_MAPS_DRAWN;
    while (own < count && out[own].map != map) own++;
    *near_player = own < count;
    if (!*near_player) {
        out[0] = (tg_map_view){.map = map};
        return 1;
    }
    const tg_map_view origin = out[own];
    for (uint32_t i = 0; i < count; i++) {
        out[i].x -= origin.x;
        out[i].y -= origin.y;
    }
    return count;
}

tg_place tg_camera_place_at(const tg_world *world, tg_camera camera, int32_t pixel_x,
                            int32_t pixel_y) {
    tg_map_view maps[TG_MAX_MAPS_DRAWN];
    bool near_player = false;
    const uint32_t count = tg_maps_in_view(world, camera.map, maps, &near_player);
    int32_t x = 0, y = 0;
    tg_camera_tile_at(camera, pixel_x, pixel_y, &x, &y);
    for (const tg_map_view *map = maps; map < maps + count; map++) {
        const tg_map_info info = tg_map_get_info(tg_world_pack(world), map->map);
        if ((uint32_t)(x - map->x) < info.width && (uint32_t)(y - map->y) < info.height)
            return (tg_place){(uint16_t)map->map, 0, (int16_t)(x - map->x), (int16_t)(y - map->y)};
    }
    return (tg_place){0};
}

tg_rect tg_tiles_in_view(const tg_frame *frame, tg_map_view map, int32_t margin) {
    int32_t left = 0, top = 0, right = 0, bottom = 0;
    tg_camera_tile_at(frame->camera, 0, 0, &left, &top);
    tg_camera_tile_at(frame->camera, frame->canvas.width - 1, frame->canvas.height - 1, &right,
                      &bottom);
    return (tg_rect){left - map.x - margin, top - map.y - margin, right - left + 1 + 2 * margin,
                     bottom - top + 1 + 2 * margin};
}

tg_rect tg_map_rect(const tg_frame *frame, tg_map_view map) {
    const tg_map_info info = tg_map_get_info(frame->renderer->pack, map.map);
    tg_rect rect = tg_camera_tile_rect(frame->camera, map.x, map.y);
    rect.width *= (int32_t)info.width;
    rect.height *= (int32_t)info.height;
    return rect;
}
