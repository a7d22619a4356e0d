// Emits what a map looks like.
#include "compiler/tiled/images.h"
#include "compiler/tiled/reader.h"

#include <math.h>

static int16_t parallax_of(double factor) {
    return (int16_t)tg_whole_pixels(fmax(-INT16_MAX, fmin(factor * TG_PARALLAX_ONE, INT16_MAX)));
}

static tg_pack_layer record_of(tg_map_reader *in, const tg_tiled_layer *layer) {
    tg_build *build = in->build;
    const tg_model_properties properties = tg_host_properties(build, in->map, &layer->properties);
    const tg_id first = TG_NEXT_ID(build, properties);
    for (uint32_t i = 0; i < properties.count; i++) {
        const tg_string name = tg_store(build, properties.items[i].name);
        TG_ADD(build, properties,
               (tg_pack_property){name, tg_store(build, properties.items[i].value)});
    }
    return (tg_pack_layer){.name = tg_store(build, layer->name),
                           .cover = tg_layer_cover(build, layer),
                           .tint = layer->tint,
                           .parallax_x = parallax_of(layer->parallax.x),
                           .parallax_y = parallax_of(layer->parallax.y),
                           .properties = TG_SINCE(build, properties, first),
                           .opacity = (uint16_t)tg_whole_pixels(layer->opacity * UINT8_MAX),
                           .flags = layer->visible ? TG_LAYER_VISIBLE : 0};
}

static uint32_t tile_of_cover(const tg_map_reader *in, uint32_t x, uint32_t y, uint32_t cover) {
    const uint32_t cell = y * in->map->width + x;
    return in->tile_covers[cell] == cover && (in->tiles[cell] & TG_TILE_ID) ? in->tiles[cell] : 0;
}

/// Stores the smallest rectangle that holds the tiles of one cover.
static void emit_tiles(tg_map_reader *in, tg_pack_layer record, uint32_t cover) {
    uint32_t left = UINT32_MAX, top = UINT32_MAX, right = 0, bottom = 0;
    for (uint32_t y = 0; y < in->map->height; y++) {
        uint32_t first = 0, end = in->map->width;
        while (first < end && tile_of_cover(in, first, y, cover) == 0) first++;
        if (first == end) continue;
        while (tile_of_cover(in, end - 1, y, cover) == 0) end--;
        if (first < left) left = first;
        if (end - 1 > right) right = end - 1;
        if (y < top) top = y;
        bottom = y;
    }
    record.cover = in->covers[cover];
    record.x = (uint16_t)left;
    record.y = (uint16_t)top;
    record.width = (uint16_t)(right - left + 1);
    record.height = (uint16_t)(bottom - top + 1);
    record.tiles =
        tg_append(in->build, TG_SECTION_tiles, NULL, (uint32_t)record.width * record.height).first;
    uint32_t *out = TG_OUT(in->build, tiles) + record.tiles;
    for (uint32_t y = top; y <= bottom; y++)
        for (uint32_t x = left; x <= right; x++) *out++ = tile_of_cover(in, x, y, cover);
    TG_ADD(in->build, layers, record);
}

void tg_emit_tile_layer(tg_map_reader *in, const tg_tiled_layer *layer, uint64_t covers) {
    tg_pack_layer record = record_of(in, layer);
    record.offset_x = tg_whole_pixels(layer->offset.x);
    record.offset_y = tg_whole_pixels(layer->offset.y);
    if (covers == 0) TG_ADD(in->build, layers, record);
    for (uint32_t cover = 0; cover < in->cover_count; cover++) {
        if ((covers >> cover & 1) == 0) continue;
        emit_tiles(in, record, cover);
        if (covers >> cover > 1)
            tg_spend(in->build, (uint64_t)in->map->width * in->map->height * TG_CELL_COST);
    }
}

void tg_emit_object_layer(tg_map_reader *in, const tg_tiled_layer *layer, tg_span stamps) {
    tg_pack_layer record = record_of(in, layer);
    record.stamps = stamps;
    TG_ADD(in->build, layers, record);
}

void tg_emit_image_layer(tg_map_reader *in, const tg_tiled_layer *layer) {
    tg_build *build = in->build;
    tg_pack_layer record = record_of(in, layer);
    record.image = tg_read_image(build, layer->node).id;
    record.offset_x =
        tg_whole_pixels(layer->offset.x + tg_field_number(build, layer->node, "x", 0) -
                        (double)in->origin_x * in->tile_width);
    record.offset_y =
        tg_whole_pixels(layer->offset.y + tg_field_number(build, layer->node, "y", 0) -
                        (double)in->origin_y * in->tile_height);
    if (tg_field_flag(layer->node, "repeatx", false)) record.flags |= TG_LAYER_REPEAT_X;
    if (tg_field_flag(layer->node, "repeaty", false)) record.flags |= TG_LAYER_REPEAT_Y;
    TG_ADD(build, layers, record);
}

void tg_emit_scenery(tg_map_reader *in, tg_span layers) {
    tg_build *build = in->build;
    const tg_id first = TG_NEXT_ID(build, tileset_uses);
    for (uint32_t i = 0; i < in->tilesets.count; i++) {
        const tg_tileset_use use = in->tilesets.items[i];
        TG_ADD(build, tileset_uses,
               (tg_pack_tileset_use){use.first_tile, use.tileset ? use.tileset->id : 0});
    }
    while (TG_NEXT_ID(build, sceneries) <= in->map->id)
        TG_ADD(build, sceneries, (tg_pack_scenery){0});
    const uint32_t background = tg_field_colour(build, in->node, "backgroundcolor", 0);
    TG_OUT(build, sceneries)
    [in->map->id] = (tg_pack_scenery){.tile_width = (uint16_t)in->tile_width,
                                      .tile_height = (uint16_t)in->tile_height,
                                      .background = background,
                                      .layers = layers,
                                      .tileset_uses = TG_SINCE(build, tileset_uses, first)};
}
