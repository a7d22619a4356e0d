// Records out of order only show the wrong tile, so order is not checked.
#include "runtime/pack/audit.h"

static bool audit_pixels(tg_audit *audit, int32_t x, int32_t y) {
    return tg_audit_range(audit, (uint32_t)x + TG_MAX_PIXELS, 0, 2 * TG_MAX_PIXELS) &&
           tg_audit_range(audit, (uint32_t)y + TG_MAX_PIXELS, 0, 2 * TG_MAX_PIXELS);
}

static bool audit_image(tg_audit *audit, const void *record) {
    const tg_pack_image *image = record;
    return tg_audit_id(audit, image->path, TG_SECTION_strings);
}

static bool audit_sprite(tg_audit *audit, const void *record) {
    const tg_pack_sprite *sprite = record;
    return tg_audit_id(audit, sprite->image, TG_SECTION_images);
}

static bool audit_scenery(tg_audit *audit, const void *record) {
    const tg_pack_scenery *scenery = record;
    const uint32_t least = scenery->tile_width || scenery->tile_height || scenery->layers.count;
    return tg_audit_range(audit, scenery->tile_width, least, TG_MAX_TILE_SIDE) &&
           tg_audit_range(audit, scenery->tile_height, least, TG_MAX_TILE_SIDE) &&
           tg_audit_span(audit, scenery->layers, TG_SECTION_layers) &&
           tg_audit_span(audit, scenery->tileset_uses, TG_SECTION_tileset_uses);
}

static bool audit_layer(tg_audit *audit, const void *record) {
    const tg_pack_layer *layer = record;
    const tg_span tiles = {layer->tiles, (uint32_t)layer->width * layer->height};
    return tg_audit_id(audit, layer->name, TG_SECTION_strings) &&
           audit_pixels(audit, layer->offset_x, layer->offset_y) &&
           tg_audit_range(audit, (uint32_t)layer->x + layer->width, 0, TG_MAX_MAP_SIDE) &&
           tg_audit_range(audit, (uint32_t)layer->y + layer->height, 0, TG_MAX_MAP_SIDE) &&
           tg_audit_range(audit, layer->opacity, 0, UINT8_MAX) &&
           tg_audit_span(audit, tiles, TG_SECTION_tiles) &&
           tg_audit_span(audit, layer->stamps, TG_SECTION_stamps) &&
           tg_audit_span(audit, layer->properties, TG_SECTION_properties) &&
           tg_audit_id(audit, layer->image, TG_SECTION_images);
}

static bool audit_stamp(tg_audit *audit, const void *record) {
    const tg_stamp *stamp = record;
    return audit_pixels(audit, stamp->x, stamp->y) &&
           tg_audit_range(audit, (uint32_t)stamp->width, 1, TG_MAX_PIXELS) &&
           tg_audit_range(audit, (uint32_t)stamp->height, 1, TG_MAX_PIXELS) &&
           tg_audit_range(audit, (uint32_t)stamp->degrees, 0, 359);
}

static bool audit_tileset_use(tg_audit *audit, const void *record) {
    const tg_pack_tileset_use *use = record;
    return tg_audit_id(audit, use->tileset, TG_SECTION_tilesets);
}

static bool audit_tileset(tg_audit *audit, const void *record) {
    const tg_pack_tileset *tileset = record;
    return tg_audit_id(audit, tileset->name, TG_SECTION_strings) &&
           tg_audit_id(audit, tileset->image, TG_SECTION_images) &&
           tg_audit_span(audit, tileset->special_tiles, TG_SECTION_special_tiles);
}

static bool audit_special_tile(tg_audit *audit, const void *record) {
    const tg_pack_special_tile *tile = record;
    return tg_audit_id(audit, tile->image, TG_SECTION_images) &&
           tg_audit_span(audit, tile->frames, TG_SECTION_frames);
}

bool tg_audit_scenery(tg_audit *audit) {
    return tg_audit_section(audit, TG_SECTION_images, audit_image) &&
           tg_audit_section(audit, TG_SECTION_sprites, audit_sprite) &&
           tg_audit_section(audit, TG_SECTION_sceneries, audit_scenery) &&
           tg_audit_section(audit, TG_SECTION_layers, audit_layer) &&
           tg_audit_section(audit, TG_SECTION_stamps, audit_stamp) &&
           tg_audit_section(audit, TG_SECTION_tileset_uses, audit_tileset_use) &&
           tg_audit_section(audit, TG_SECTION_tilesets, audit_tileset) &&
           tg_audit_section(audit, TG_SECTION_special_tiles, audit_special_tile);
}
