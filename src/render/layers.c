// Draws a map's layers: tiles, stamps and images.
#include "render/renderer.h"

#include <stdlib.h>

/// A layer as it lies on the canvas.
typedef struct placed_layer {
    const tg_frame *frame;
    tg_map_view map;
    tg_camera own;    ///< For the size of the map's tiles.
    int32_t overhang; ///< How far, in the map's pixels, a tile can reach out of its cell.
    bool has_art;     ///< Some tileset of the map can be drawn.
    tg_layer layer;
    int32_t x, y; ///< Of the layer's corner, on the canvas.
    uint32_t tint;
} placed_layer;

/// Edges are scaled rather than sizes, so that neighbours meet.
static tg_rect on_canvas(const placed_layer *in, tg_rect rect) {
    const tg_camera *camera = &in->frame->camera;
    const int32_t left = tg_scale(rect.x, camera->tile_width, in->own.tile_width);
    const int32_t top = tg_scale(rect.y, camera->tile_height, in->own.tile_height);
    return (tg_rect){
        in->x + left, in->y + top,
        tg_scale((int64_t)rect.x + rect.width, camera->tile_width, in->own.tile_width) - left,
        tg_scale((int64_t)rect.y + rect.height, camera->tile_height, in->own.tile_height) - top};
}

/// Everything but where it goes. It has no pixels if the tile's image is missing.
static tg_blit blit_of(const placed_layer *in, uint32_t tile, tg_tile_picture *picture) {
    tg_renderer *renderer = in->frame->renderer;
    *picture = tg_tile_get_picture(renderer->pack, in->map.map, tile, in->frame->tick);
    return (tg_blit){.image = tg_image_of(renderer, picture->image),
                     .from = {picture->x, picture->y, picture->width, picture->height},
                     .flips = tile & ~TG_TILE_ID,
                     .tint = in->tint};
}

static void draw_tile(const placed_layer *in, uint32_t tile, int32_t x, int32_t y, tg_pass *pass) {
    tg_tile_picture picture;
    tg_blit blit = blit_of(in, tile, &picture);
    if (!blit.image.pixels) {
        if (in->has_art) tg_draw_terrain_cell(in->frame, in->map, x, y, pass);
        return;
    }
    const int32_t width = tile & TG_FLIP_DIAGONAL ? picture.height : picture.width;
    const int32_t height = tile & TG_FLIP_DIAGONAL ? picture.width : picture.height;
    blit.to = on_canvas(in, (tg_rect){x * in->own.tile_width + picture.offset_x,
                                      (y + 1) * in->own.tile_height - height + picture.offset_y,
                                      width, height});
    tg_draw_blit(in->frame->canvas, &blit);
}

static void draw_tiles(const placed_layer *in, tg_pass *pass) {
    const tg_layer *layer = &in->layer;
    tg_frame shifted = *in->frame;
    shifted.camera.x = -in->x;
    shifted.camera.y = -in->y;
    const int32_t side = tg_min(in->own.tile_width, in->own.tile_height);
    const tg_rect near =
        tg_tiles_in_view(&shifted, (tg_map_view){0}, (in->overhang + side - 1) / side);
    const tg_rect seen = tg_overlap(
        near, (tg_rect){layer->x, layer->y, (int32_t)layer->width, (int32_t)layer->height});
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            const uint32_t tile = tg_layer_tile(layer, x, y);
            if (tile != 0) draw_tile(in, tile, x, y, pass);
        }
    }
}

static void draw_stamps(const placed_layer *in) {
    const tg_canvas canvas = in->frame->canvas;
    for (uint32_t i = 0; i < in->layer.stamp_count; i++) {
        const tg_stamp *stamp = &in->layer.stamps[i];
        const tg_rect to =
            on_canvas(in, (tg_rect){stamp->x, stamp->y, stamp->width, stamp->height});
        const int32_t reach = to.width + to.height;
        if (to.x < -reach || to.y < -reach || to.x - reach > canvas.width ||
            to.y - reach > canvas.height)
            continue;
        tg_tile_picture picture;
        tg_blit blit = blit_of(in, stamp->tile, &picture);
        blit.to = to;
        blit.degrees = stamp->degrees;
        tg_draw_blit(canvas, &blit);
    }
}

/// A repeated image stops at the edges of its map, so that it leaves the maps beside it alone.
static void draw_image(const placed_layer *in) {
    const tg_layer *layer = &in->layer;
    tg_blit blit = {.image = tg_image_of(in->frame->renderer, layer->image), .tint = in->tint};
    blit.from = tg_bounds(blit.image);
    tg_rect first = on_canvas(in, blit.from);
    if (first.width < 1 || first.height < 1) return;
    tg_rect clip = layer->repeat_x || layer->repeat_y ? tg_map_rect(in->frame, in->map)
                                                      : tg_bounds(in->frame->canvas);
    const tg_canvas canvas = tg_window(in->frame->canvas, &clip);
    first.x -= clip.x;
    first.y -= clip.y;
    if (layer->repeat_x) first.x = first.x % first.width - first.width;
    if (layer->repeat_y) first.y = first.y % first.height - first.height;
    blit.to = first;
    do {
        blit.to.x = first.x;
        do tg_draw_blit(canvas, &blit);
        while (layer->repeat_x && (blit.to.x += first.width) < canvas.width);
    } while (layer->repeat_y && (blit.to.y += first.height) < canvas.height);
}

/// With parallax, a layer is in its place when the map's corner is in the middle of the view.
static int32_t parallax_shift(int32_t corner, int32_t size, int32_t parallax) {
    return tg_scale((int64_t)size / 2 - corner, TG_PARALLAX_ONE - parallax, TG_PARALLAX_ONE);
}

static void place(placed_layer *in) {
    const tg_layer *layer = &in->layer;
    const tg_frame *frame = in->frame;
    const tg_rect corner = tg_camera_tile_rect(frame->camera, in->map.x, in->map.y);
    in->x = corner.x + parallax_shift(corner.x, frame->canvas.width, layer->parallax_x) +
            tg_scale(layer->offset_x, corner.width, in->own.tile_width);
    in->y = corner.y + parallax_shift(corner.y, frame->canvas.height, layer->parallax_y) +
            tg_scale(layer->offset_y, corner.height, in->own.tile_height);
    in->tint =
        ((layer->tint >> 24) * layer->opacity + 127) / 255 << 24 | (layer->tint & ~TG_OPAQUE);
}

static void survey_tilesets(placed_layer *in, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const tg_tileset_info set = tg_tileset_at(in->frame->renderer->pack, in->map.map, i);
        const int32_t excess = tg_max((int32_t)set.tile_width, (int32_t)set.tile_height) -
                               tg_min(in->own.tile_width, in->own.tile_height);
        in->overhang =
            tg_max(in->overhang, tg_max(excess, 0) + abs(set.offset_x) + abs(set.offset_y));
        in->has_art =
            in->has_art || !set.image || tg_image_of(in->frame->renderer, set.image).pixels;
    }
}

void tg_draw_layers(const tg_frame *frame, tg_map_view map, tg_pass *pass) {
    const tg_pack *pack = frame->renderer->pack;
    const tg_scenery_info scenery = tg_scenery_get_info(pack, map.map);
    placed_layer in = {.frame = frame, .map = map, .own = tg_own_camera(pack, map.map)};
    survey_tilesets(&in, scenery.tileset_count);
    if (!in.has_art) tg_draw_terrain(frame, map, pass);
    for (uint32_t i = 0; i < scenery.layer_count; i++) {
        in.layer = tg_layer_at(pack, map.map, i);
        if (!in.layer.visible || !tg_in_pass(pass, in.layer.cover)) continue;
        if (frame->baking) in.layer.parallax_x = in.layer.parallax_y = TG_PARALLAX_ONE;
        place(&in);
        draw_tiles(&in, pass);
        draw_stamps(&in);
        draw_image(&in);
    }
    if (!frame->baking) tg_draw_features(frame, map, pass, in.has_art);
}
