// One Tiled map on its way into the model. `map.c` has the order of the steps.
#ifndef TG_COMPILER_TILED_READER_H
#define TG_COMPILER_TILED_READER_H

#include "compiler/tiled/rules.h"
#include "compiler/tiled/shapes.h"

/// A zone that is painted with tiles.
typedef struct tg_tile_zone {
    const void *origin; ///< What tells it from the map's others: a rule, a layer or a tile.
    tg_model_object object;
    uint32_t index; ///< Among the map's objects, once it has a cell.
    TG_LIST(uint32_t) cells;
} tg_tile_zone;

/// What a tile, a layer or an object does to the cells that it covers.
typedef struct tg_brush {
    tg_id terrain;
    tg_pack_ground changes; ///< Its fields that differ from those of `tg_blank_brush`.
    int32_t surface;        ///< Negative to leave that to the terrain.
    bool above;
    tg_tile_zone *zone;
    uint16_t last_from, last_to; ///< The last change of ground, which the next is likely to repeat.
} tg_brush;

typedef enum tg_layer_kind {
    TG_TILE_LAYER,
    TG_OBJECT_LAYER,
    TG_IMAGE_LAYER,
    TG_GROUP_LAYER
} tg_layer_kind;

/// With what its groups say worked in.
typedef struct tg_tiled_layer {
    const tg_node *node;
    tg_layer_kind kind;
    tg_word name, class_name;
    tg_tiled_properties properties;
    struct tg_tiled_object *objects;
    tg_brush brush;
    tg_point offset, parallax;
    int32_t shift_x, shift_y; ///< Its offset in whole tiles.
    double opacity;
    uint32_t tint;
    bool visible;
} tg_tiled_layer;

typedef struct tg_painted_object {
    tg_model_object cells;
    tg_brush brush;
} tg_painted_object;

/// How many different cover heights one map may have.
#define TG_MAX_COVERS 64U
#define TG_MAX_DIFFERENT_TILES (1 << 18)

typedef struct tg_map_reader {
    tg_build *build;
    const tg_node *node;
    tg_model_map *map;
    uint32_t tile_width, tile_height;
    int32_t origin_x, origin_y; ///< What Tiled calls the top-left tile.
    bool infinite;
    tg_tileset_uses tilesets;
    TG_LIST(tg_tiled_layer) layers; ///< From back to front, without groups.
    TG_LIST(tg_tile_zone *) zones;
    TG_LIST(tg_painted_object) painted;

    uint32_t *tiles;      ///< Of the layer in hand, for each cell of the map.
    uint8_t *tile_covers; ///< For each of those tiles, an index into `covers`.
    uint8_t *cell_covers; ///< The highest so far on each cell.
    int32_t covers[TG_MAX_COVERS];
    uint32_t cover_count;
} tg_map_reader;

// layers.c
void tg_collect_layers(tg_map_reader *in);
int32_t tg_layer_cover(const tg_build *build, const tg_tiled_layer *layer);
/// Sizes the map, and says whether it could.
bool tg_measure_map(tg_map_reader *in);
/// Fills `in->tiles`.
bool tg_load_tiles(tg_map_reader *in, const tg_tiled_layer *layer);

// brushes.c
extern const tg_brush tg_blank_brush;
/// What `subject` says, over what `outer` says.
tg_brush tg_read_brush(tg_map_reader *in, const tg_subject *subject, const tg_verdict *verdict,
                       const tg_brush *outer);
bool tg_brush_has_height(const tg_brush *brush);
bool tg_brush_lays_deck(const tg_build *build, const tg_brush *brush);
/// The height below which actors are hidden by what is drawn with it.
int32_t tg_brush_cover(const tg_build *build, const tg_brush *brush);
void tg_brush_cell(tg_map_reader *in, tg_brush *brush, uint32_t cell);

// ground.c
void tg_lay_floor(tg_map_reader *in);
/// Paints `in->tiles`, and fills `in->tile_covers`. Gives a bit for each cover that it used.
uint64_t tg_paint_tiles(tg_map_reader *in, const tg_tiled_layer *layer);
void tg_paint_objects(tg_map_reader *in);
/// Gives the zones that were painted their shapes.
void tg_finish_zones(tg_map_reader *in);

// objects.c
/// Comes first for all layers, since a property may refer to any object of the map.
void tg_collect_objects(tg_map_reader *in, tg_tiled_layer *layer);
/// Adds the layer's objects to the map, and gives the stamps of its tile objects.
tg_span tg_add_objects(tg_map_reader *in, const tg_tiled_layer *layer);

// scenery.c
void tg_emit_tile_layer(tg_map_reader *in, const tg_tiled_layer *layer, uint64_t covers);
void tg_emit_object_layer(tg_map_reader *in, const tg_tiled_layer *layer, tg_span stamps);
void tg_emit_image_layer(tg_map_reader *in, const tg_tiled_layer *layer);
void tg_emit_scenery(tg_map_reader *in, tg_span layers);

#endif
