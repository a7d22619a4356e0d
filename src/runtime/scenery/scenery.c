// What a host may ask about a pack's pictures.
#include "runtime/pack/layout.h"

uint32_t tg_image_count(const tg_pack *pack) {
    return TG_ROW_COUNT(pack, images) - 1;
}

tg_image_info tg_image_get_info(const tg_pack *pack, tg_id image) {
    const tg_pack_image *row = TG_ROW_OR_ZERO(pack, images, image);
    return (tg_image_info){tg_text(pack, row->path), row->transparent};
}

tg_id tg_sprite_image(const tg_pack *pack, tg_id sprite) {
    return TG_ROW_OR_ZERO(pack, sprites, sprite)->image;
}

tg_scenery_info tg_scenery_get_info(const tg_pack *pack, tg_id map) {
    const tg_pack_scenery *row = TG_ROW_OR_ZERO(pack, sceneries, map);
    return (tg_scenery_info){.tile_width = row->tile_width,
                             .tile_height = row->tile_height,
                             .background = row->background,
                             .layer_count = row->layers.count,
                             .tileset_count = row->tileset_uses.count};
}

static tg_id id_in(tg_span span, uint32_t index) {
    return index < span.count ? span.first + index : 0;
}

tg_layer tg_layer_at(const tg_pack *pack, tg_id map, uint32_t index) {
    const tg_span layers = TG_ROW_OR_ZERO(pack, sceneries, map)->layers;
    const tg_pack_layer *row = &TG_ROWS(pack, layers)[id_in(layers, index)];
    return (tg_layer){.name = tg_text(pack, row->name),
                      .cover = row->cover,
                      .visible = (row->flags & TG_LAYER_VISIBLE) != 0,
                      .opacity = (uint8_t)row->opacity,
                      .tint = row->tint,
                      .offset_x = row->offset_x,
                      .offset_y = row->offset_y,
                      .parallax_x = row->parallax_x,
                      .parallax_y = row->parallax_y,
                      .x = row->x,
                      .y = row->y,
                      .width = row->width,
                      .height = row->height,
                      .tiles = TG_ROWS(pack, tiles) + row->tiles,
                      .stamps = TG_ROWS(pack, stamps) + row->stamps.first,
                      .stamp_count = row->stamps.count,
                      .image = row->image,
                      .repeat_x = (row->flags & TG_LAYER_REPEAT_X) != 0,
                      .repeat_y = (row->flags & TG_LAYER_REPEAT_Y) != 0,
                      .properties = {row->properties.first, row->properties.count}};
}

tg_tileset_info tg_tileset_at(const tg_pack *pack, tg_id map, uint32_t index) {
    const tg_span uses = TG_ROW_OR_ZERO(pack, sceneries, map)->tileset_uses;
    const tg_pack_tileset_use *use = &TG_ROWS(pack, tileset_uses)[id_in(uses, index)];
    const tg_pack_tileset *row = &TG_ROWS(pack, tilesets)[use->tileset];
    return (tg_tileset_info){.name = tg_text(pack, row->name),
                             .first_tile = use->first_tile,
                             .tile_count = row->tile_count,
                             .image = row->image,
                             .tile_width = row->tile_width,
                             .tile_height = row->tile_height,
                             .columns = row->columns,
                             .margin = row->margin,
                             .spacing = row->spacing,
                             .offset_x = row->offset_x,
                             .offset_y = row->offset_y};
}

/// How many records of a span have a first word of at most `key`; they are sorted by that word.
static uint32_t count_up_to(const void *rows, size_t size, tg_span span, uint32_t key) {
    uint32_t low = 0, high = span.count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const uint32_t *word = (const uint32_t *)rows + (span.first + middle) * (size / sizeof key);
        if (*word <= key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const tg_pack_special_tile *special_tile(const tg_pack *pack, tg_span span, uint32_t tile) {
    const tg_pack_special_tile *rows = TG_ROWS(pack, special_tiles);
    const tg_id id = id_in(span, count_up_to(rows, sizeof *rows, span, tile) - 1);
    return &rows[rows[id].tile == tile ? id : 0];
}

static uint32_t tile_shown(const tg_pack *pack, tg_span frames, uint32_t tick) {
    const tg_pack_frame *rows = TG_ROWS(pack, frames);
    const uint32_t length = rows[id_in(frames, frames.count - 1)].end;
    const uint32_t milliseconds = tick / 3 * 50 + tick % 3 * 50 / 3;
    const uint32_t index =
        length ? count_up_to(rows, sizeof *rows, frames, milliseconds % length) : 0;
    return rows[id_in(frames, index)].tile;
}

tg_tile_picture tg_tile_get_picture(const tg_pack *pack, tg_id map, uint32_t tile, uint32_t tick) {
    const tg_span uses = TG_ROW_OR_ZERO(pack, sceneries, map)->tileset_uses;
    const tg_pack_tileset_use *use = TG_ROWS(pack, tileset_uses);
    use += id_in(uses, count_up_to(use, sizeof *use, uses, tile & TG_TILE_ID) - 1);
    const tg_pack_tileset *set = &TG_ROWS(pack, tilesets)[use->tileset];

    uint32_t local = (tile & TG_TILE_ID) - use->first_tile;
    const tg_pack_special_tile *own = special_tile(pack, set->special_tiles, local);
    if (own->frames.count > 0) {
        local = tile_shown(pack, own->frames, tick);
        own = special_tile(pack, set->special_tiles, local);
    }
    if (own->image)
        return (tg_tile_picture){own->image,  own->x,        own->y,       own->width,
                                 own->height, set->offset_x, set->offset_y};
    if (local >= set->tile_count || set->columns == 0) return (tg_tile_picture){0};
    const uint32_t x =
        set->margin + local % set->columns * ((uint32_t)set->tile_width + set->spacing);
    const uint32_t y =
        set->margin + local / set->columns * ((uint32_t)set->tile_height + set->spacing);
    if (x > TG_MAX_PIXELS || y > TG_MAX_PIXELS) return (tg_tile_picture){0};
    return (tg_tile_picture){set->image,       (int32_t)x,    (int32_t)y,   set->tile_width,
                             set->tile_height, set->offset_x, set->offset_y};
}
