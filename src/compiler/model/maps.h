// A map as any reader leaves it: surfaces of ground, objects, and keys still to be read.
#ifndef TG_COMPILER_MODEL_MAPS_H
#define TG_COMPILER_MODEL_MAPS_H

#include "compiler/syntax/keys.h"

/// For the host: a Tiled property, or a `property` line.
#define TG_MAX_WORLD_TILES (64U << 20)

/// Of the budget, for a look at one cell and for painting it.
enum { TG_CELL_COST = 3, TG_PAINT_COST = 6 };

typedef struct tg_model_property {
    tg_word name, value;
} tg_model_property;

typedef TG_LIST(tg_model_property) tg_model_properties;

typedef struct tg_model_object {
    tg_word class_name; ///< As written. One that is not ours, in any letter case, is the host's.
    tg_word name;       ///< May be NULL.
    tg_word id;         ///< Its Tiled id or grid letter: what it is saved under if it has no name.
    tg_at at;
    int32_t x, y;           ///< Its top-left tile. It may reach outside the map.
    uint32_t width, height; ///< In tiles; 0 until an `at` key places it.
    const uint8_t *mask;    ///< Row by row, not 0 for each tile that it covers; NULL for all.
    const tg_statement *keys;
    tg_model_properties properties;
    tg_id trainer;
    bool is_part;    ///< Made by the compiler, for a ready-made map feature.
    bool is_lowered; ///< A ready-made map feature that is now only a marker.
    tg_id variable;  ///< A map feature's own.
} tg_model_object;

/// For a tile of its box.
static inline bool tg_object_covers(const tg_model_object *object, int32_t x, int32_t y) {
    return !object->mask ||
           object->mask[(size_t)(y - object->y) * object->width + (size_t)(x - object->x)];
}

typedef struct tg_model_map {
    tg_word name;
    tg_id id;
    tg_at at, tiles_at; ///< Where it is first named, and where its tiles come from.
    uint32_t width, height;
    /// Indexes into `grounds`, row by row; NULL for a surface that the map does not use.
    uint16_t *cells[TG_MAX_SURFACES];
    TG_LIST(tg_pack_ground) grounds; ///< The first is "no surface here".
    TG_LIST(tg_model_object) objects;
    const tg_statement *tiled_keys;       ///< Its Tiled properties.
    TG_LIST(const tg_statement *) blocks; ///< Its `map` statements, which are read after those.
    tg_model_properties properties;
    TG_LIST(const tg_statement *) join_keys;
    TG_LIST(tg_pack_join) joins;
    uint32_t feature_digest;
} tg_model_map;

/// The map of that name, made on first mention. It does not move.
tg_model_map *tg_map_named(tg_build *build, tg_word name, tg_at at);

/// Gives a map its size, with no surface on any tile. Reports a map that has tiles already or is
/// too large, and returns false.
bool tg_map_set_size(tg_build *build, tg_model_map *map, uint64_t width, uint64_t height, tg_at at);

/// What a terrain is like where nothing overrides it. Its TG_TRAIT_DECK says that it belongs on a
/// surface above the one that it is drawn over.
tg_pack_ground tg_terrain_ground(const tg_build *build, tg_id terrain);
/// Reads the line if its key is one that shapes ground: `height`, `enter`, `leave`, `orientation`.
bool tg_read_ground_key(tg_keys *keys, tg_pack_ground *ground);

/// The index of `ground` in the map, added if it is new. It searches, so keep the result.
uint16_t tg_map_ground(tg_build *build, tg_model_map *map, tg_pack_ground ground);
/// Adds a ground without searching.
uint16_t tg_map_add_ground(tg_build *build, tg_model_map *map, tg_pack_ground ground);
/// The cells of a surface, made on first use.
uint16_t *tg_map_surface(tg_build *build, tg_model_map *map, uint32_t surface);
/// The ground of a place, or NULL where there is none.
const tg_pack_ground *tg_map_ground_at(const tg_model_map *map, int32_t x, int32_t y,
                                       uint32_t surface);

/// Whether objects of this class, in any letter case, are ours rather than the host's.
bool tg_is_object_class(const char *class_name);
/// Counts a pass over the part of an object's rectangle that is on its map.
void tg_spend_on_area(tg_build *build, const tg_model_map *map, const tg_model_object *object);

#endif
