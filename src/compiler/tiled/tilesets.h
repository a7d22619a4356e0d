// Tilesets, and the numbers by which a map knows their tiles.
#ifndef TG_COMPILER_TILED_TILESETS_H
#define TG_COMPILER_TILED_TILESETS_H

#include "compiler/tiled/properties.h"

/// A tile of which its tileset says something.
typedef struct tg_described_tile {
    uint32_t id, order; ///< `order` is its position before sorting.
    const tg_node *node;
    const tg_node *properties; ///< What holds them, or NULL.
    uint32_t width, height;    ///< If it has its own image.
} tg_described_tile;

typedef struct tg_tileset {
    tg_id id;
    tg_word name;
    tg_pack_tileset record;
    double anchor_x, anchor_y;        ///< Of its tile objects, from 0 at the top left to 1.
    TG_LIST(tg_described_tile) tiles; ///< Sorted by id.
} tg_tileset;

typedef struct tg_tileset_use {
    uint32_t first_tile;
    const tg_tileset *tileset; ///< NULL if it could not be read.
} tg_tileset_use;

/// Sorted by `first_tile`.
typedef struct tg_tileset_uses {
    tg_tileset_use *items;
    uint32_t count, capacity;
} tg_tileset_uses;

typedef struct tg_tile {
    const tg_tileset *tileset; ///< NULL for no tile, or an unknown one.
    uint32_t id;               ///< Within its tileset.
    uint32_t width, height;
    tg_word class_name;
    const tg_node *node, *properties; ///< NULL if its tileset says nothing of it.
} tg_tile;

/// The tilesets of a map or a template. Each is emitted the first time that it is met.
tg_tileset_uses tg_read_tilesets(tg_build *build, const tg_node *owner);
/// Reports, `at`, a number that no tileset has.
tg_tile tg_find_tile(tg_build *build, const tg_tileset_uses *uses, uint32_t number, tg_at at);
/// The map's number for a template's tile. Its tileset is added if the map lacks it.
uint32_t tg_adopt_tile(tg_build *build, tg_tileset_uses *uses, tg_tile tile);

#endif
