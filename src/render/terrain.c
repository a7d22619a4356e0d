// Draws ground from what it does, for maps and tiles that have no picture. Traits choose the art,
// so a world's own terrains look like what they are.
#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_A_RIPPLE = 24, MAX_PLAIN_STEP = TG_TILE_HEIGHT };

/// A surface of a tile, and the four beside it by `tg_direction`.
typedef struct spot {
    const tg_frame *frame;
    tg_place place;
    tg_ground ground, beside[4];
    const char *name;
} spot;

static tg_ground ground_near(const spot *at, int32_t across, int32_t down, uint16_t surface) {
    return tg_ground_at(at->frame->world,
                        (tg_place){at->place.map, surface, (int16_t)(at->place.x + across),
                                   (int16_t)(at->place.y + down)});
}

static const char *name_of(const spot *at, tg_ground ground) {
    return tg_name(at->frame->renderer->pack, TG_KIND_TERRAIN, ground.terrain);
}

static bool is_beside_cave(const spot *at) {
    const tg_id cave = at->frame->renderer->cave;
    for (int32_t i = 0; cave && i < 9; i++)
        if (ground_near(at, i % 3 - 1, i / 3 - 1, 0).terrain == cave) return true;
    return false;
}

/// Whether it is solid only while a boulder or the like stands on it.
static bool is_only_blocked(const spot *at) {
    static const char *const open[] = {"floor", "high_floor", "grass",  "high_grass",
                                       "cave",  "ice",        "stairs", "bridge"};
    for (size_t i = 0; i < sizeof open / sizeof *open; i++)
        if (strcmp(at->name, open[i]) == 0) return true;
    return false;
}

static tg_ground_style style_of(const spot *at) {
    const uint32_t traits = at->ground.traits;
    if (traits & TG_TRAIT_SOLID && !is_only_blocked(at))
        return is_beside_cave(at) ? TG_STYLE_ROCK : TG_STYLE_HEDGE;
    if (traits & TG_TRAIT_WATER) return TG_STYLE_WATER;
    if (traits & TG_TRAIT_SLIDE) return TG_STYLE_ICE;
    if (traits & TG_TRAIT_RUSTLE) return TG_STYLE_TALL_GRASS;
    if (traits & TG_TRAIT_DECK) return TG_STYLE_DECK;
    if (strstr(at->name, "stairs")) return TG_STYLE_STAIRS;
    if (strstr(at->name, "cave")) return TG_STYLE_CAVE;
    // A zone is where creatures are met, whatever the terrain under it.
    return at->ground.zone ? TG_STYLE_TALL_GRASS : TG_STYLE_LAWN;
}

static uint32_t wash_of_height(int32_t height) {
    return (uint32_t)tg_max(0x30, tg_min(height * 5 / 2 - 32, 0xC0)) << 24 | 0xFFF8B0;
}

/// Other ground has art of its own at any height.
static bool is_high(const spot *at) {
    const tg_ground_style style = style_of(at);
    return at->ground.height > MAX_PLAIN_STEP &&
           (style == TG_STYLE_LAWN || style == TG_STYLE_TALL_GRASS || style == TG_STYLE_CAVE);
}

static uint32_t wash_of(const spot *at) {
    static const char *const plain[] = {"floor",  "wall",   "grass",  "water",    "ice",  "cave",
                                        "stairs", "bridge", "ledge_", "one_way_", "edge_"};
    if (strncmp(at->name, "high_", strlen("high_")) == 0)
        return at->ground.height > 0 ? wash_of_height(at->ground.height) : 0;
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++) {
        const size_t size = strlen(plain[i]);
        if (strncmp(at->name, plain[i], size) == 0 &&
            (at->name[size] == '\0' || plain[i][size - 1] == '_'))
            return is_high(at) ? wash_of_height(at->ground.height) : 0;
    }
    static const uint32_t washes[] = {0xD0F0D898, 0xD0D0A070, 0xD0F0C0A0, 0xD0E8C868, 0xD070B898};
    const uint32_t wash = washes[tg_name_seed(at->name) % (sizeof washes / sizeof *washes)];
    // Ground that does something must still look like what it does.
    return at->ground.traits ? wash & 0x3FFFFFFF : wash;
}

static bool is_far_below(tg_ground ground, tg_ground other) {
    return other.terrain && ground.height - other.height > MAX_PLAIN_STEP;
}

static bool ends_at(const spot *at, tg_ground_style style, uint32_t side) {
    const tg_ground other = at->beside[side];
    if (style == TG_STYLE_STAIRS) return other.terrain && other.height > at->ground.height;
    if (style != TG_STYLE_DECK) return other.terrain && other.terrain != at->ground.terrain;
    const tg_ground under = ground_near(at, (side == TG_RIGHT) - (side == TG_LEFT),
                                        (side == TG_DOWN) - (side == TG_UP), 0);
    return !other.terrain &&
           (!under.terrain || abs(under.height - at->ground.height) > MAX_PLAIN_STEP);
}

static void add_sides(const spot *at, tg_tile_look *look) {
    const tg_ground ground = at->ground;
    const bool has_borders = look->style != TG_STYLE_LAWN && look->style != TG_STYLE_TALL_GRASS &&
                             look->style != TG_STYLE_HEDGE;
    for (uint32_t side = TG_DOWN; side <= TG_UP; side++) {
        const uint8_t bit = (uint8_t)(1U << side), back = (uint8_t)(1U << (TG_UP - side));
        if (has_borders && ends_at(at, (tg_ground_style)look->style, side)) look->borders |= bit;
        if (is_far_below(ground, at->beside[side]) && look->style != TG_STYLE_DECK)
            look->cliffs |= bit;
        if (ground.traits & TG_TRAIT_LEDGE)
            look->ledges |= ground.enter & bit;
        else if (!(ground.leave & bit) && !(ground.enter & back))
            look->fences |= bit;
        else if ((ground.leave & bit) && !(ground.leave & back) && !(ground.enter & back))
            look->arrows |= bit;
    }
    if (look->arrows) look->fences = 0;
}

static tg_tile_look look_of(const spot *at) {
    tg_tile_look look = {.wash = wash_of(at),
                         .style = (uint8_t)style_of(at),
                         .door = (at->ground.traits & TG_TRAIT_WARP) != 0};
    uint32_t scatter = (uint32_t)at->place.x * 0x9E3779B1U + (uint32_t)at->place.y * 0x85EBCA77U;
    scatter = (scatter ^ scatter >> 15) * 0x2C1B3C6DU >> 28;
    if (look.style == TG_STYLE_WATER) scatter = at->frame->tick / TICKS_A_RIPPLE % 4;
    if (look.style != TG_STYLE_HEDGE && look.style != TG_STYLE_ROCK)
        look.variant = (uint8_t)scatter;
    add_sides(at, &look);
    return look;
}

static tg_canvas picture_of(tg_renderer *renderer, const tg_tile_look *look) {
    uint32_t hash = 0;
    for (size_t i = 0; i < sizeof *look; i++)
        hash = (hash + ((const uint8_t *)look)[i]) * 0x9E3779B1U;
    tg_cached_tile *cached = &renderer->tiles[(hash >> 16) % TG_CACHED_TILES];
    const tg_canvas tile = {cached->pixels, TG_ART_TILE, TG_ART_TILE, 0};
    if (memcmp(&cached->look, look, sizeof *look) != 0) {
        cached->look = *look;
        tg_paint_tile(tile, look);
    }
    return tile;
}

static void draw_spot(spot *at, tg_rect to) {
    if (tg_draw_feature_ground(at->frame, at->ground, at->beside, to)) return;
    at->name = name_of(at, at->ground);
    const tg_tile_look look = look_of(at);
    tg_draw_image(at->frame->canvas, picture_of(at->frame->renderer, &look), to);
}

void tg_bake_ground(tg_renderer *renderer, const tg_world *world, tg_ground ground, uint32_t joined,
                    uint32_t tick, tg_canvas canvas) {
    const tg_frame frame = {.renderer = renderer, .world = world, .canvas = canvas, .tick = tick};
    const tg_ground other = {.terrain = UINT32_MAX, .height = ground.height};
    spot at = {.frame = &frame, .ground = ground};
    for (uint32_t side = TG_DOWN; side <= TG_UP; side++)
        at.beside[side] = joined >> side & 1 ? ground : other;
    draw_spot(&at, tg_bounds(canvas));
}

void tg_draw_terrain_cell(const tg_frame *frame, tg_map_view map, int32_t x, int32_t y,
                          tg_pass *pass) {
    const uint32_t surfaces = tg_map_get_info(frame->renderer->pack, map.map).surface_count;
    for (uint32_t surface = 0; surface < surfaces; surface++) {
        spot at = {.frame = frame,
                   .place = {(uint16_t)map.map, (uint16_t)surface, (int16_t)x, (int16_t)y}};
        at.ground = tg_ground_at(frame->world, at.place);
        if (!at.ground.terrain || !tg_in_pass(pass, surface ? at.ground.height : TG_COVER_NONE))
            continue;
        const tg_rect to = tg_camera_tile_rect(frame->camera, map.x + x, map.y + y);
        at.beside[TG_DOWN] = ground_near(&at, 0, 1, at.place.surface);
        at.beside[TG_LEFT] = ground_near(&at, -1, 0, at.place.surface);
        at.beside[TG_RIGHT] = ground_near(&at, 1, 0, at.place.surface);
        at.beside[TG_UP] = ground_near(&at, 0, -1, at.place.surface);
        draw_spot(&at, to);
    }
}

void tg_draw_prop(tg_canvas canvas, tg_prop prop, tg_rect to, bool mirrored) {
    uint32_t pixels[TG_ART_TILE * TG_ART_TILE] = {0};
    const tg_canvas picture = {pixels, TG_ART_TILE, TG_ART_TILE, 0};
    tg_paint_prop(picture, prop);
    if (mirrored) tg_mirror(picture, true);
    tg_draw_image(canvas, picture, to);
}

static void draw_objects(const tg_frame *frame, tg_map_view map, tg_rect seen) {
    static const char *const classes[] = {"sign", "goal", "chest"};
    static const tg_prop props[] = {TG_PROP_SIGN, TG_PROP_FLAG, TG_PROP_CHEST};
    const tg_map_info info = tg_map_get_info(frame->renderer->pack, map.map);
    for (uint32_t i = 0; i < info.object_count; i++) {
        const tg_object_info object =
            tg_object_get_info(frame->renderer->pack, info.first_object + i);
        if (tg_overlap(seen, (tg_rect){object.at.x, object.at.y, 1, 1}).width == 0) continue;
        const tg_rect to =
            tg_camera_tile_rect(frame->camera, map.x + object.at.x, map.y + object.at.y);
        for (size_t kind = 0; kind < sizeof props / sizeof *props; kind++)
            if (strcmp(object.class_name, classes[kind]) == 0)
                tg_draw_prop(frame->canvas, props[kind], to, false);
    }
}

void tg_draw_terrain(const tg_frame *frame, tg_map_view map, tg_pass *pass) {
    const tg_map_info info = tg_map_get_info(frame->renderer->pack, map.map);
    const tg_rect seen = tg_overlap(tg_tiles_in_view(frame, map, 0),
                                    (tg_rect){0, 0, (int32_t)info.width, (int32_t)info.height});
    for (int32_t y = seen.y; y < seen.y + seen.height; y++)
        for (int32_t x = seen.x; x < seen.x + seen.width; x++)
            tg_draw_terrain_cell(frame, map, x, y, pass);
    if (pass->cover == TG_COVER_NONE && seen.width > 0) draw_objects(frame, map, seen);
}
