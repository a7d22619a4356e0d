#include "screen/overlay.h"

#include "tallgrass/tallgrass.h"

/// What a tile can be marked for. The first that fits gives its colour.
typedef enum mark {
    MARK_WARP,
    MARK_DECK,
    MARK_LEDGE,
    MARK_SOLID,
    MARK_WATER,
    MARK_SLIDE,
    MARK_WILD,
    MARK_ZONE,
    MARK_SIGHT,
    MARK_VIEW,
    MARK_COUNT
} mark;

static const struct {
    const char *name;
    uint32_t colour;
    uint8_t traits;
} marks[MARK_COUNT] = {
    [MARK_WARP] = {"warp", 0xFF50F0, TG_TRAIT_WARP},
    [MARK_DECK] = {"bridge", 0xFFFFFF, TG_TRAIT_DECK},
    [MARK_LEDGE] = {"ledge", 0xFF9020, TG_TRAIT_LEDGE},
    [MARK_SOLID] = {"solid", 0xE02840, TG_TRAIT_SOLID},
    [MARK_WATER] = {"water", 0x2060FF, TG_TRAIT_WATER},
    [MARK_SLIDE] = {"ice", 0x60F0FF, TG_TRAIT_SLIDE},
    [MARK_WILD] = {"encounters", 0xF8F040, 0},
    [MARK_ZONE] = {"zone", 0x9050FF, 0},
    [MARK_SIGHT] = {"sight", 0xFF3020, 0},
    [MARK_VIEW] = {"view", 0x30FFB0, 0},
};

/// By `tg_direction`.
static const int8_t ways[][2] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};

static mark mark_of(const tg_world *world, tg_place place) {
    const uint32_t surfaces = tg_map_get_info(tg_world_pack(world), place.map).surface_count;
    uint8_t traits = 0;
    for (tg_place level = place; level.surface < surfaces; level.surface++) {
        const tg_ground ground = tg_ground_at(world, level);
        if (ground.terrain) traits |= ground.traits;
    }
    for (mark kind = 0; kind < MARK_COUNT; kind++)
        if (traits & marks[kind].traits) return kind;
    return tg_table_at(world, place) ? MARK_WILD : MARK_COUNT;
}

static void outline_zone(tg_canvas canvas, const tg_world *world, tg_place place, tg_rect tile) {
    const tg_id zone = tg_ground_at(world, place).zone;
    for (uint32_t i = 0; zone && i < G_N_ELEMENTS(ways); i++) {
        const int8_t x = ways[i][0], y = ways[i][1];
        const tg_place next = {place.map, 0, (int16_t)(place.x + x), (int16_t)(place.y + y)};
        if (tg_ground_at(world, next).zone == zone) continue;
        tg_canvas_fill(canvas,
                       (tg_rect){tile.x + (x > 0) * (tile.width - 2),
                                 tile.y + (y > 0) * (tile.height - 2), x ? 2 : tile.width,
                                 y ? 2 : tile.height},
                       0xFF000000U | marks[MARK_ZONE].colour);
    }
}

/// A line from the edge of the trainer's tile, with a dot on each tile that it watches.
static void draw_sight(const scene_view *scene, const tg_world *world, const tg_actor_view *actor,
                       tg_direction way) {
    const tg_rect tile = tg_camera_tile_rect(scene->camera, 0, 0);
    const int32_t dx = ways[way][0] * tile.width, dy = ways[way][1] * tile.height;
    int32_t x = tile.x + (int32_t)((int64_t)(actor->x + TG_TILE / 2) * tile.width / TG_TILE);
    int32_t y = tile.y + (int32_t)((int64_t)(actor->y + TG_TILE / 2) * tile.height / TG_TILE);
    const uint32_t colour = 0xFF000000U | marks[MARK_SIGHT].colour;
    const uint32_t length = tg_sight_length(world, actor->actor, way);
    for (uint32_t i = 0; i < length; i++) {
        const int32_t from_x = x + (i ? 0 : dx / 2), from_y = y + (i ? 0 : dy / 2);
        x += dx;
        y += dy;
        tg_canvas_fill(scene->canvas,
                       (tg_rect){MIN(x, from_x) - 1, MIN(y, from_y) - 1, ABS(x - from_x) + 2,
                                 ABS(y - from_y) + 2},
                       colour);
        tg_canvas_fill(scene->canvas, (tg_rect){x - 2, y - 2, 4, 4}, colour);
    }
}

/// A square on each tile that a creature sees: larger once it has noticed the player.
static void draw_view(const scene_view *scene, const tg_world *world, const tg_actor_view *actor,
                      tg_place place, tg_rect tile) {
    place.surface = actor->at.surface;
    if (!tg_creature_sees(world, actor->actor, place)) return;
    const int32_t inset = tile.width / (tg_creature_get_info(world, actor->actor).alert ? 5 : 3);
    tg_canvas_fill(
        scene->canvas,
        (tg_rect){tile.x + inset, tile.y + inset, tile.width - 2 * inset, tile.height - 2 * inset},
        0xB0000000U | marks[MARK_VIEW].colour);
}

/// To `g_free`.
static tg_actor_view *all_actors(const tg_world *world, uint32_t *count) {
    *count = tg_view_actors(world, NULL, 0);
    tg_actor_view *actors = g_new(tg_actor_view, *count);
    tg_view_actors(world, actors, *count);
    return actors;
}

void overlay_mark_tiles(const scene_view *scene, const tg_world *world) {
    uint32_t count = 0;
    g_autofree tg_actor_view *actors = all_actors(world, &count);
    int32_t left = 0, top = 0, right = 0, bottom = 0;
    tg_camera_tile_at(scene->camera, 0, 0, &left, &top);
    tg_camera_tile_at(scene->camera, scene->canvas.width, scene->canvas.height, &right, &bottom);
    for (int32_t y = top; y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            const tg_rect tile = tg_camera_tile_rect(scene->camera, x, y);
            const tg_place place = tg_camera_place_at(world, scene->camera, tile.x, tile.y);
            if (!place.map) continue;
            const mark kind = mark_of(world, place);
            tg_canvas_fill(scene->canvas,
                           (tg_rect){tile.x, tile.y, tile.width - 1, tile.height - 1},
                           kind == MARK_COUNT ? 0x18000000U : 0x60000000U | marks[kind].colour);
            outline_zone(scene->canvas, world, place, tile);
            for (uint32_t i = 0; i < count; i++) draw_view(scene, world, &actors[i], place, tile);
        }
    }
    for (uint32_t i = 0; i < count; i++)
        for (tg_direction way = TG_DOWN; way <= TG_UP; way++)
            draw_sight(scene, world, &actors[i], way);
}

/// Above a tile. `x` and `y` are in TG_TILE units from the corner of the player's map.
static void draw_name(const scene_view *scene, const painter *paint, double x, double y,
                      const tg_object_info *object) {
    const double units = scene->zoom / paint->scale;
    x = ((x / TG_TILE + 0.5) * scene->camera.tile_width - scene->camera.x) * units;
    y = (y / TG_TILE * scene->camera.tile_height - scene->camera.y) * units;
    if (x < 0 || y < 0 || x > paint->width || y > paint->height) return;
    paint_label(paint, x, y - 10, (text_style){.size = 7, .colour = PAPER, .anchor = 0.5}, NIGHT,
                *object->name ? object->name : object->class_name);
}

static void name_objects(const scene_view *scene, const painter *paint, const tg_world *world) {
    const tg_pack *pack = tg_world_pack(world);
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    uint32_t actor_count = 0;
    g_autofree tg_actor_view *actors = all_actors(world, &actor_count);
    for (uint32_t i = 0; i < actor_count; i++) {
        const tg_object_info object = tg_object_get_info(pack, actors[i].object);
        if (actors[i].object) draw_name(scene, paint, actors[i].x, actors[i].y - 64, &object);
        g_hash_table_add(named, GUINT_TO_POINTER(actors[i].object));
    }
    tg_map_view maps[MAX_MAPS_IN_VIEW];
    const uint32_t map_count = tg_view_maps(world, maps, MAX_MAPS_IN_VIEW);
    for (const tg_map_view *map = maps; map < maps + MIN(map_count, MAX_MAPS_IN_VIEW); map++) {
        const tg_map_info info = tg_map_get_info(pack, map->map);
        for (tg_id id = info.first_object; id < info.first_object + info.object_count; id++) {
            const tg_object_info object = tg_object_get_info(pack, id);
            if (g_hash_table_contains(named, GUINT_TO_POINTER(id))) continue;
            draw_name(scene, paint, (double)(map->x + object.at.x) * TG_TILE,
                      (double)(map->y + object.at.y) * TG_TILE, &object);
        }
    }
}

static void draw_legend(const painter *paint) {
    const text_style style = {.size = 8, .colour = PAPER};
    box area = {MARGIN, paint->height - MARGIN - 16, 4, 16};
    for (mark kind = 0; kind < MARK_COUNT; kind++)
        area.width += text_box(paint->type, style, marks[kind].name).width + 17;
    paint_box(paint, area, 5, NIGHT);
    double x = area.x + 6;
    for (mark kind = 0; kind < MARK_COUNT; kind++) {
        paint_box(paint, (box){x, area.y + 5, 6, 6}, 1, 0xFF000000U | marks[kind].colour);
        x += paint_text(paint, x + 9, area.y + 3, style, marks[kind].name).width + 17;
    }
}

void overlay_draw(const scene_view *scene, const painter *paint, const tg_world *world) {
    name_objects(scene, paint, world);
    draw_legend(paint);
}
