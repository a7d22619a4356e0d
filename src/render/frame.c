// The order in which a frame is drawn.
#include "render/renderer.h"

#define BEYOND_MAPS 0xFF1C2530U
#define NO_COVER INT64_MAX
#define MAX_TILE_PIXELS 4096

static void draw_backgrounds(const tg_frame *frame, const tg_map_view *maps, uint32_t count) {
    const tg_pack *pack = frame->renderer->pack;
    const uint32_t own = tg_scenery_get_info(pack, frame->camera.map).background;
    tg_canvas_fill(frame->canvas, tg_bounds(frame->canvas), tg_blend(BEYOND_MAPS, own));
    for (uint32_t i = 0; i < count; i++) {
        const tg_map_view *map = &maps[i];
        const uint32_t colour = tg_scenery_get_info(pack, map->map).background;
        if (colour != own)
            tg_canvas_fill(frame->canvas, tg_map_rect(frame, *map), tg_blend(BEYOND_MAPS, colour));
    }
}

static tg_camera within_limits(tg_camera camera) {
    camera.tile_width = tg_max(1, tg_min(camera.tile_width, MAX_TILE_PIXELS));
    camera.tile_height = tg_max(1, tg_min(camera.tile_height, MAX_TILE_PIXELS));
    return camera;
}

void tg_render(tg_renderer *renderer, const tg_world *world, tg_camera camera, tg_canvas canvas) {
    if (canvas.width < 1 || canvas.height < 1) return;
    camera = within_limits(camera);
    const tg_frame frame = {renderer, world, camera, canvas, tg_tick(world), false};
    tg_map_view maps[TG_MAX_MAPS_DRAWN];
    bool near_player = false;
    const uint32_t map_count = tg_maps_in_view(world, camera.map, maps, &near_player);
    const uint32_t actor_count = near_player ? tg_gather_actors(&frame, maps[0]) : 0;
    draw_backgrounds(&frame, maps, map_count);

    const int32_t highest = near_player ? tg_highest_storey(&frame) : INT32_MAX;
    for (int64_t cover = TG_COVER_NONE; cover != NO_COVER;) {
        tg_pass pass = {(int32_t)cover, NO_COVER};
        for (uint32_t i = 0; i < map_count; i++) tg_draw_layers(&frame, maps[i], &pass);
        for (uint32_t i = 0; i < actor_count; i++)
            if (renderer->actors[i].height >= cover && renderer->actors[i].height < pass.next)
                tg_draw_actor(&frame, &renderer->actors[i]);
        cover = pass.next > highest && pass.next <= INT16_MAX ? TG_COVER_ALL : pass.next;
    }
    if (near_player) tg_draw_darkness(&frame, maps[0], actor_count);
    for (uint32_t i = 0; i < actor_count; i++) tg_draw_emote(&frame, &renderer->actors[i]);
}

bool tg_bake_scenery(tg_renderer *renderer, const tg_world *world, tg_camera camera, int32_t *cover,
                     uint32_t tick, tg_canvas canvas) {
    const tg_frame frame = {renderer, world, within_limits(camera), canvas, tick, true};
    tg_pass pass = {*cover, NO_COVER};
    if (*cover == TG_COVER_NONE) draw_backgrounds(&frame, NULL, 0);
    tg_draw_layers(&frame, (tg_map_view){.map = camera.map}, &pass);
    if (pass.next != NO_COVER) *cover = (int32_t)pass.next;
    return pass.next != NO_COVER;
}
