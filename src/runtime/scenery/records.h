// The pack's records for pictures. `scenery.h` says what their fields mean.
#ifndef TG_RUNTIME_SCENERY_RECORDS_H
#define TG_RUNTIME_SCENERY_RECORDS_H

#include "runtime/pack/records.h"
#include "tallgrass/scenery.h"

/// No length or offset in pixels is larger, so a host can add a few of them without overflow.
#define TG_MAX_PIXELS (1 << 24)
/// Of a map's grid, and of one tile's picture.
#define TG_MAX_TILE_SIDE 4096U
#define TG_MAX_PICTURE_SIDE 32767U

typedef struct tg_pack_image {
    tg_string path;
    uint32_t transparent;
} tg_pack_image;

typedef struct tg_pack_sprite {
    tg_string name;
    tg_id image;
} tg_pack_sprite;

/// Has the id of its map. Maps past the end of the section are text maps.
typedef struct tg_pack_scenery {
    uint16_t tile_width, tile_height;
    uint32_t background;
    tg_span layers, tileset_uses;
} tg_pack_scenery;

typedef enum tg_layer_flag {
    TG_LAYER_VISIBLE = 1 << 0,
    TG_LAYER_REPEAT_X = 1 << 1,
    TG_LAYER_REPEAT_Y = 1 << 2,
} tg_layer_flag;

typedef struct tg_pack_layer {
    tg_string name;
    int32_t cover;
    uint32_t tint;
    int32_t offset_x, offset_y;
    int16_t parallax_x, parallax_y;
    uint16_t x, y, width, height;
    uint32_t tiles;
    tg_span stamps, properties;
    tg_id image;
    uint16_t opacity, flags;
} tg_pack_layer;

/// A map's are sorted by `first_tile`.
typedef struct tg_pack_tileset_use {
    uint32_t first_tile;
    tg_id tileset;
} tg_pack_tileset_use;

typedef struct tg_pack_tileset {
    tg_string name;
    tg_id image;
    uint32_t tile_count;
    uint16_t tile_width, tile_height, columns, margin, spacing, unused;
    int16_t offset_x, offset_y;
    tg_span special_tiles;
} tg_pack_tileset;

/// A tile that has its own image or is animated. A tileset's are sorted by `tile`.
typedef struct tg_pack_special_tile {
    uint32_t tile;
    tg_id image;
    uint16_t x, y, width, height;
    tg_span frames;
} tg_pack_special_tile;

typedef struct tg_pack_frame {
    uint32_t end; ///< In milliseconds from the start of the animation.
    uint32_t tile;
} tg_pack_frame;

#define TG_SCENERY_SECTIONS(X)                                                                     \
    X(images, tg_pack_image)                                                                       \
    X(sprites, tg_pack_sprite)                                                                     \
    X(sceneries, tg_pack_scenery)                                                                  \
    X(layers, tg_pack_layer)                                                                       \
    X(tiles, uint32_t)                                                                             \
    X(stamps, tg_stamp)                                                                            \
    X(tileset_uses, tg_pack_tileset_use)                                                           \
    X(tilesets, tg_pack_tileset)                                                                   \
    X(special_tiles, tg_pack_special_tile)                                                         \
    X(frames, tg_pack_frame)

#endif
