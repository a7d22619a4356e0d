// The camera, and the order in which a frame is put together.
#include "player/scene.h"

#include "tallgrass/render.h"

enum { FADE_SPEED = 2, SHADOW_WEIGHT = 5 };

scene_state scene;
static tg_follower follower;
static uint32_t fade;
static bool is_cut;

bool scene_start(gba_heap *heap) {
    scene.actors = gba_take(heap, ATLAS->actor_limit * sizeof *scene.actors);
    return scene.actors && features_start(heap);
}

void scene_cut(void) {
    is_cut = true;
}

/// Keeps the maps where they were if the player walked from one to the next.
static void read_maps(void) {
    tg_map_view first = {0}; // Not the map of the player's `at` until a step over a join has ended.
    tg_view_maps(game.world, &first, 1);
    const tg_id map = first.map;
    if (!is_cut && map == scene.maps[0].map) return;
    tg_map_view own = {0};
    for (uint32_t i = 0; i < scene.map_count && !is_cut; i++)
        if (scene.maps[i].map == map) own = scene.maps[i];
    const atlas_map *entered = &AT(atlas_map, ATLAS->maps)[map];
    if (!own.map || !is_joined(entered)) is_cut = true;
    scene.map = entered;
    scene.map_count =
        (uint32_t)least((int32_t)tg_view_maps(game.world, scene.maps, MOST_MAPS), MOST_MAPS);
    for (uint32_t i = 0; i < scene.map_count; i++) {
        scene.maps[i].x += own.x;
        scene.maps[i].y += own.y;
    }
    ground_touch_all();
}

/// The renderer's camera counts in the map's own pixels.
static void move_camera(void) {
    const tg_scenery_info own = tg_scenery_get_info(game.pack, scene.maps[0].map);
    const int32_t width = own.tile_width ? (int32_t)own.tile_width : CELL;
    const int32_t height = own.tile_height ? (int32_t)own.tile_height : CELL;
    tg_camera_follow(&follower, game.world, SCREEN_WIDTH * width / CELL,
                     SCREEN_HEIGHT * height / CELL);
    status.camera_x =
        pixels_of(scene.actors[0].x) + (CELL - SCREEN_WIDTH) / 2 + follower.shift[0] * CELL / width;
    status.camera_y = pixels_of(scene.actors[0].y) + (CELL - SCREEN_HEIGHT) / 2 +
                      follower.shift[1] * CELL / height;
    scene.camera_x = scene.maps[0].x * CELL + status.camera_x;
    scene.camera_y = scene.maps[0].y * CELL + status.camera_y;
}

static void begin_afresh(void) {
    video_excuse();
    fade = BLEND_FULL + FADE_SPEED;
    DISPLAY_CONTROL &= (uint16_t)~DISPLAY_SPRITE_WINDOW;
    BLEND_DARKNESS = BLEND_FULL;
    follower = (tg_follower){0};
    ground_clear();
    is_cut = false;
}

void scene_plan(void) {
    scene.actor_count =
        (uint32_t)least((int32_t)tg_view_actors(game.world, scene.actors, ATLAS->actor_limit),
                        (int32_t)ATLAS->actor_limit);
    scene.film_frame = tg_tick(game.world) / FILM_TICKS % FILM_FRAMES;
    read_maps();
    if (is_cut) begin_afresh();
    if (fade > 0) fade -= FADE_SPEED;
    move_camera();
    features_read();
    ground_plan();
    actors_plan();
    movers_plan();
    sky_plan();
}

void scene_catch_up(void) {
    ground_catch_up();
    slots_animate();
}

void scene_show(void) {
    const bool has_lights = scene.darkness > fade;
    DISPLAY_CONTROL = DISPLAY_LAYERS | DISPLAY_SPRITES | DISPLAY_SPRITES_IN_A_ROW |
                      (has_lights ? DISPLAY_SPRITE_WINDOW : 0);
    WINDOW_OUTSIDE = WINDOW_EVERYTHING << 8 | WINDOW_EVERYTHING | WINDOW_EFFECTS;
    BLEND_CONTROL =
        BLEND_ALL_BUT_LAYER_0 | BLEND_DARKEN | BLEND_ALL_BUT_LAYER_0 << BLEND_UNDER_SHIFT;
    BLEND_WEIGHTS = SHADOW_WEIGHT | (BLEND_FULL - SHADOW_WEIGHT) << BLEND_UNDER_SHIFT;
    BLEND_DARKNESS = (uint16_t)(has_lights ? scene.darkness : fade);
    ground_show();
    slots_show();
    sprites_show();
    sky_show();
}
