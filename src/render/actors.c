// Draws actors and lone figures: their sprites, shadows, and the grass about their feet.
#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

/// No sprite is expected to reach further than this many tiles from its actor.
enum { SPRITE_REACH = 6 };

typedef struct figure_picture {
    tg_blit blit;
    bool built_in;
    uint32_t pixels[TG_FIGURE_WIDTH * TG_FIGURE_HEIGHT];
} figure_picture;

/// `name` picks the built-in art; NULL is the player.
static void find_picture(tg_renderer *renderer, tg_figure figure, const char *name,
                         figure_picture *out) {
    const tg_canvas sheet = tg_image_of(renderer, tg_sprite_image(renderer->pack, figure.sprite));
    const int32_t width = sheet.width / TG_SHEET_COLUMNS, height = sheet.height / TG_SHEET_ROWS;
    const int32_t column = figure.frame % TG_SHEET_COLUMNS, row = figure.facing % TG_SHEET_ROWS;
    *out = (figure_picture){.blit = {.image = sheet,
                                     .from = {column * width, row * height, width, height},
                                     .tint = TG_NO_TINT},
                            .built_in = width == 0 || height == 0};
    if (!out->built_in) return;
    out->blit.image = (tg_canvas){out->pixels, TG_FIGURE_WIDTH, TG_FIGURE_HEIGHT, 0};
    out->blit.from = tg_bounds(out->blit.image);
    const bool is_creature = name && tg_find(renderer->pack, TG_KIND_SPECIES, name);
    (is_creature ? tg_paint_creature : tg_paint_person)(
        out->blit.image, name ? tg_name_seed(name) : 0, (tg_direction)row, (uint32_t)column);
}

tg_rect tg_render_figure(tg_renderer *renderer, tg_figure figure, tg_canvas canvas) {
    const tg_pack *pack = renderer->pack;
    const char *name = tg_name(pack, TG_KIND_SPRITE, figure.sprite);
    if (figure.species) {
        name = tg_name(pack, TG_KIND_SPECIES, figure.species);
        figure.sprite = tg_find(pack, TG_KIND_SPRITE, name);
    }
    figure_picture picture;
    find_picture(renderer, figure, figure.sprite && figure.sprite == renderer->player ? NULL : name,
                 &picture);
    const int32_t width = tg_scale(picture.blit.from.width, tg_max(figure.scale, 1), 1);
    const int32_t height = tg_scale(picture.blit.from.height, tg_max(figure.scale, 1), 1);
    picture.blit.to = (tg_rect){tg_scale(figure.x, 1, 1) - width / 2,
                                tg_scale(figure.y, 1, 1) - height, width, height};
    tg_draw_blit(canvas, &picture.blit);
    return picture.blit.to;
}

/// An actor's head reaches into the tile behind it, so on stairs it must be drawn over the deck
/// that it could step onto.
static int32_t height_around(const tg_world *world, tg_place place) {
    const int32_t own = tg_ground_at(world, place).height;
    tg_place behind;
    return tg_next_place(world, place, TG_UP, &behind)
               ? tg_max(own, tg_ground_at(world, behind).height)
               : own;
}

static int compare_actors(const void *left, const void *right) {
    const tg_actor_view *a = left, *b = right;
    if (a->y != b->y) return a->y < b->y ? -1 : 1;
    return (a->actor.serial < b->actor.serial) - (a->actor.serial > b->actor.serial);
}

static uint32_t fetch_actors(const tg_frame *frame) {
    tg_renderer *renderer = frame->renderer;
    const uint32_t count = tg_view_actors(frame->world, renderer->actors, renderer->actor_capacity);
    if (count <= renderer->actor_capacity) return count;
    tg_actor_view *grown = realloc(renderer->actors, (size_t)count * 2 * sizeof *grown);
    if (!grown) {
        tg_warn_of_memory(renderer);
        return 0;
    }
    renderer->actors = grown;
    renderer->actor_capacity = count * 2;
    return tg_view_actors(frame->world, grown, count);
}

uint32_t tg_gather_actors(const tg_frame *frame, tg_map_view players_map) {
    const uint32_t count = fetch_actors(frame);
    tg_actor_view *actors = frame->renderer->actors;
    const tg_rect near = tg_tiles_in_view(frame, players_map, SPRITE_REACH);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        tg_actor_view actor = actors[i];
        const int32_t column = actor.x / TG_TILE - near.x, row = actor.y / TG_TILE - near.y;
        if (column < 0 || row < 0 || column >= near.width || row >= near.height) continue;
        actor.x += players_map.x * TG_TILE;
        actor.y += players_map.y * TG_TILE;
        actor.height =
            tg_max(height_around(frame->world, actor.at), height_around(frame->world, actor.from));
        if (actor.riding) actor.height = INT16_MAX; // Over every storey that it passes.
        if (actor.riding != TG_RIDING_INSIDE) actors[kept++] = actor;
    }
    if (kept > 1) qsort(actors, kept, sizeof *actors, compare_actors);
    return kept;
}

tg_rect tg_part_of(tg_rect tile, int32_t x, int32_t y, int32_t width, int32_t height) {
    const int32_t left = tg_scale(x, tile.width, TG_ART_TILE),
                  top = tg_scale(y, tile.height, TG_ART_TILE);
    return (tg_rect){tile.x + left, tile.y + top,
                     tg_scale(x + width, tile.width, TG_ART_TILE) - left,
                     tg_scale(y + height, tile.height, TG_ART_TILE) - top};
}

static void draw_shadow(tg_canvas canvas, tg_rect tile) {
    const uint32_t shade = 0x48101828;
    tg_canvas_fill(canvas, tg_part_of(tile, 4, 12, 8, 1), shade);
    tg_canvas_fill(canvas, tg_part_of(tile, 2, 13, 12, 2), shade);
    tg_canvas_fill(canvas, tg_part_of(tile, 4, 15, 8, 1), shade);
}

static bool rustles(const tg_frame *frame, tg_place place) {
    return (tg_ground_at(frame->world, place).traits & TG_TRAIT_RUSTLE) != 0;
}

static bool stands_in_grass(const tg_frame *frame, const tg_actor_view *actor) {
    // The feet are at the bottom of the tile, so they are first to cross going down and last going
    // up.
    static const int32_t crossing[] = {
        [TG_DOWN] = 48, [TG_LEFT] = 128, [TG_RIGHT] = 128, [TG_UP] = 208};
    const bool crossed =
        actor->motion == TG_MOTION_NONE || actor->progress >= crossing[actor->facing % 4];
    return actor->hop == 0 && rustles(frame, crossed ? actor->at : actor->from);
}

/// Leaves out the feet along a ragged line, so that the map's own grass shows in front of them.
static void draw_in_grass(tg_canvas canvas, tg_blit blit, tg_rect tile) {
    static const int32_t blades[] = {3, 5, 4, 2};
    const tg_rect whole = blit.to;
    const int32_t step = tg_max(tile.width / TG_ART_TILE, 1);
    for (int32_t x = tg_max(0, -whole.x); x < whole.width && whole.x + x < canvas.width;
         x += step) {
        const int32_t hidden =
            tg_scale(blades[abs(whole.x + x - tile.x) / step % 4], tile.height, TG_ART_TILE);
        tg_rect strip = {whole.x + x, whole.y, step, whole.height - hidden};
        const tg_canvas part = tg_window(canvas, &strip);
        blit.to.x = whole.x - strip.x;
        blit.to.y = whole.y - strip.y;
        tg_draw_blit(part, &blit);
    }
}

/// Bits of leaf that fly up and apart while someone pushes into grass.
static void draw_leaves(tg_canvas canvas, tg_rect tile, int32_t progress) {
    static const struct {
        int32_t x, drift, lift;
    } leaves[] = {{2, -6, 3}, {2, -4, 6}, {12, 4, 5}, {12, 6, 2}};
    const int32_t arc = progress * (256 - progress) / 64;
    for (size_t i = 0; i < sizeof leaves / sizeof *leaves; i++) {
        const int32_t x = leaves[i].x + leaves[i].drift * progress / 256,
                      y = 12 - leaves[i].lift * arc / 256;
        tg_canvas_fill(canvas, tg_part_of(tile, x, y, 2, 2), 0xFF2F7048);
        tg_canvas_fill(canvas, tg_part_of(tile, x, y, 2, 1), 0xFFC4EC88);
    }
}

static const char *name_for_art(const tg_pack *pack, const tg_actor_view *actor) {
    if (actor->actor.serial == TG_PLAYER_SERIAL) return NULL;
    if (actor->sprite) return tg_name(pack, TG_KIND_SPRITE, actor->sprite);
    if (actor->creature.species) return tg_name(pack, TG_KIND_SPECIES, actor->creature.species);
    const char *own = tg_object_get_info(pack, actor->object).name;
    return *own ? own : tg_name(pack, TG_KIND_OBJECT, actor->object);
}

/// Gives the picture its place, and says whether it lacks the raft or bicycle that it needs.
static bool place_picture(const tg_frame *frame, const tg_actor_view *actor, tg_rect tile,
                          figure_picture *picture) {
    tg_renderer *renderer = frame->renderer;
    const char *name = name_for_art(renderer->pack, actor);
    tg_figure figure = {.sprite = actor->sprite, .facing = actor->facing, .frame = actor->frame};
    find_picture(renderer, figure, name, picture);
    const bool needs_mount = !name && picture->built_in && actor->travel != TG_ON_FOOT;
    if (needs_mount)
        find_picture(renderer, (tg_figure){.sprite = renderer->player, .facing = actor->facing},
                     NULL, picture);

    const tg_camera own = tg_own_camera(renderer->pack, picture->built_in ? 0 : actor->at.map);
    const int32_t width = tg_scale(picture->blit.from.width, tile.width, own.tile_width);
    const int32_t height = tg_scale(picture->blit.from.height, tile.height, own.tile_height);
    const int32_t lift =
        tg_scale(actor->hop + (needs_mount ? TG_TILE / 8 : 0), tile.height, TG_TILE);
    picture->blit.to = (tg_rect){tile.x + (tile.width - width) / 2,
                                 tile.y + tile.height - height - lift, width, height};
    const uint8_t orientation = tg_ground_at(frame->world, actor->at).orientation;
    if (orientation == TG_CEILING) picture->blit.flips ^= TG_FLIP_Y;
    if (actor->riding == TG_LEAPING &&
        orientation != tg_ground_at(frame->world, actor->from).orientation)
        picture->blit.degrees = actor->progress * 360 / 256;
    return needs_mount;
}

static void draw_mount(tg_canvas canvas, const tg_actor_view *actor, tg_rect tile) {
    const bool sideways = actor->facing == TG_LEFT || actor->facing == TG_RIGHT;
    const tg_prop bicycle = sideways ? TG_PROP_BICYCLE_SIDE : TG_PROP_BICYCLE_END;
    tile.y -= tg_scale(actor->hop, tile.height, TG_TILE);
    tg_draw_prop(canvas, actor->travel == TG_SURFING ? TG_PROP_RAFT : bicycle, tile,
                 actor->facing == TG_RIGHT);
}

static tg_rect tile_of(const tg_frame *frame, const tg_actor_view *actor) {
    const tg_camera *camera = &frame->camera;
    tg_rect tile = tg_camera_tile_rect(*camera, 0, 0);
    tile.x += tg_scale(actor->x, camera->tile_width, TG_TILE);
    tile.y += tg_scale(actor->y, camera->tile_height, TG_TILE);
    return tile;
}

static bool is_disguised(const tg_pack *pack, const tg_actor_view *actor) {
    const tg_object_info object = tg_object_get_info(pack, actor->object);
    return actor->sprite != object.sprite && strcmp(object.class_name, "trainer") == 0;
}

static void draw_bubble(tg_canvas canvas, const char *name, tg_rect to) {
    uint32_t pixels[TG_ART_TILE * TG_ART_TILE] = {0};
    const tg_canvas bubble = {pixels, TG_ART_TILE, TG_ART_TILE, 0};
    tg_paint_emote(bubble, name);
    tg_draw_image(canvas, bubble, to);
}

void tg_bake_emote(const char *name, tg_canvas canvas) {
    draw_bubble(canvas, name, tg_bounds(canvas));
}

void tg_draw_emote(const tg_frame *frame, const tg_actor_view *actor) {
    if (!actor->emote) return;
    tg_rect to = tile_of(frame, actor);
    figure_picture picture;
    place_picture(frame, actor, to, &picture);
    // It springs up, then settles.
    const int32_t start = tg_min(actor->emote_progress, 32), hop = start * (32 - start) / 80;
    to.y = (actor->buried ? to.y : picture.blit.to.y) - to.height +
           tg_scale(2 - hop, to.height, TG_ART_TILE);
    draw_bubble(frame->canvas, tg_name(frame->renderer->pack, TG_KIND_WORD, actor->emote), to);
}

/// Three glints that come and go in turn.
static void draw_sparkle(tg_canvas canvas, tg_rect tile, uint32_t tick) {
    static const int32_t glints[][2] = {{1, 2}, {14, 5}, {9, -1}};
    static const int32_t arms[] = {1, 2, 2, 1, 0, 0};
    for (uint32_t i = 0; i < sizeof glints / sizeof *glints; i++) {
        const int32_t x = glints[i][0], y = glints[i][1], arm = arms[(tick / 6 + i * 2) % 6];
        if (arm == 0) continue;
        tg_canvas_fill(canvas, tg_part_of(tile, x - arm, y, arm * 2 + 1, 1), 0xFFFFE060);
        tg_canvas_fill(canvas, tg_part_of(tile, x, y - arm, 1, arm * 2 + 1), 0xFFFFE060);
        tg_canvas_fill(canvas, tg_part_of(tile, x, y, 1, 1), 0xFFFFFFFF);
    }
}

static void draw_actor(const tg_frame *frame, const tg_actor_view *actor, bool in_grass) {
    const tg_rect tile = tile_of(frame, actor);
    figure_picture picture;
    const bool needs_mount = place_picture(frame, actor, tile, &picture);
    if (actor->buried || (picture.built_in && is_disguised(frame->renderer->pack, actor))) {
        tg_draw_prop(frame->canvas, actor->buried ? TG_PROP_MOUND : TG_PROP_BUSH, tile, false);
        return;
    }
    if (in_grass) {
        draw_in_grass(frame->canvas, picture.blit, tile);
    } else {
        if (actor->hop > 0 || (picture.built_in && actor->travel != TG_SURFING))
            draw_shadow(frame->canvas, tile);
        tg_draw_blit(frame->canvas, &picture.blit);
    }
    if (needs_mount) draw_mount(frame->canvas, actor, tile);
    if (actor->sparkles) draw_sparkle(frame->canvas, tile, frame->tick);
    const bool wades = actor->motion == TG_MOTION_WALK || actor->motion == TG_MOTION_RUN;
    if (wades && rustles(frame, actor->at)) draw_leaves(frame->canvas, tile, actor->progress);
}

void tg_draw_actor(const tg_frame *frame, const tg_actor_view *actor) {
    draw_actor(frame, actor, stands_in_grass(frame, actor));
}

void tg_bake_actor(tg_renderer *renderer, const tg_world *world, tg_camera camera,
                   const tg_actor_view *actor, bool in_grass, uint32_t tick, tg_canvas canvas) {
    draw_actor(&(tg_frame){renderer, world, camera, canvas, tick, true}, actor, in_grass);
}
