// The pictures of a pack: tile layers, tilesets and sprites. They never affect the simulation.
// Lengths are in the map's own pixels, from its top-left corner. Colours are 0xAARRGGBB.
// Every call gives zeros and empty strings for what the pack lacks.
#ifndef TALLGRASS_SCENERY_H
#define TALLGRASS_SCENERY_H

#include "tallgrass/pack.h"

/// A pack names image files; it does not hold them.
typedef struct tg_image_info {
    const char *path;     ///< From the world's folder, with `/` between its parts.
    uint32_t transparent; ///< An opaque colour to draw as clear, or 0.
} tg_image_info;

/// The ids of images run from 1 to this.
TG_API uint32_t tg_image_count(const tg_pack *pack);
TG_API tg_image_info tg_image_get_info(const tg_pack *pack, tg_id image);

/// A sheet has a row for each `tg_direction` and a column for each `tg_actor_view.frame`.
#define TG_SHEET_ROWS 4
#define TG_SHEET_COLUMNS 4

/// The image that is a sprite's sheet, or 0 if the world gives it none.
TG_API tg_id tg_sprite_image(const tg_pack *pack, tg_id sprite);

typedef struct tg_scenery_info {
    uint32_t tile_width, tile_height; ///< 0 for a text map: draw its terrain instead.
    uint32_t background;
    uint32_t layer_count, tileset_count;
} tg_scenery_info;

TG_API tg_scenery_info tg_scenery_get_info(const tg_pack *pack, tg_id map);

/// A tile is Tiled's global id, 0 for none, under these bits. The diagonal flip comes first.
#define TG_FLIP_X 0x80000000U
#define TG_FLIP_Y 0x40000000U
#define TG_FLIP_DIAGONAL 0x20000000U
#define TG_TILE_ID 0x0FFFFFFFU

/// A tile placed freely: one of Tiled's tile objects.
typedef struct tg_stamp {
    uint32_t tile;
    int32_t x, y, width, height; ///< The rectangle that it is stretched to, before it is turned.
    int32_t degrees;             ///< Clockwise, about its centre: 0 to 359.
} tg_stamp;

#define TG_COVER_NONE INT32_MIN
#define TG_COVER_ALL INT32_MAX
/// The parallax of a layer that moves with the map.
#define TG_PARALLAX_ONE 256

/// Holds tiles, stamps or an image. What its groups say is already worked in.
typedef struct tg_layer {
    const char *name;
    /// Draw it over actors whose height is less than this. A Tiled layer whose tiles differ in
    /// that, as a bridge and the fence beside it do, comes as several layers of one name.
    int32_t cover;
    bool visible;
    uint8_t opacity;
    uint32_t tint; ///< Multiplies its colours.
    int32_t offset_x, offset_y, parallax_x, parallax_y;

    int32_t x, y; ///< The part of the map, in tiles, outside which it has no tiles.
    uint32_t width, height;
    const uint32_t *tiles; ///< That part, row by row.

    const tg_stamp *stamps; ///< From back to front.
    uint32_t stamp_count;

    tg_id image;
    bool repeat_x, repeat_y;

    tg_properties properties;
} tg_layer;

/// From 0, at the back.
TG_API tg_layer tg_layer_at(const tg_pack *pack, tg_id map, uint32_t index);

/// The tile on a cell of the map, or 0.
static inline uint32_t tg_layer_tile(const tg_layer *layer, int32_t x, int32_t y) {
    const uint32_t column = (uint32_t)x - (uint32_t)layer->x,
                   row = (uint32_t)y - (uint32_t)layer->y;
    if (column >= layer->width || row >= layer->height) return 0;
    return layer->tiles[row * layer->width + column];
}

typedef struct tg_tileset_info {
    const char *name;
    uint32_t first_tile, tile_count;
    tg_id image;                      ///< 0 when each tile has its own.
    uint32_t tile_width, tile_height; ///< Of its largest tile.
    uint32_t columns, margin, spacing;
    int32_t offset_x, offset_y;
} tg_tileset_info;

/// From 0, in the order of their first tiles.
TG_API tg_tileset_info tg_tileset_at(const tg_pack *pack, tg_id map, uint32_t index);

/// Draw it with its bottom-left corner on that of its cell, moved by the offset.
typedef struct tg_tile_picture {
    tg_id image;
    int32_t x, y, width, height; ///< In the image. Clip it: the file may have changed.
    int32_t offset_x, offset_y;
} tg_tile_picture;

/// What a tile of a map shows at a tick. Its flips are ignored.
TG_API tg_tile_picture tg_tile_get_picture(const tg_pack *pack, tg_id map, uint32_t tile,
                                           uint32_t tick);

#endif
