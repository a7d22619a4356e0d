// Paints a map's cells with its tiles and objects, from back to front.
#include "compiler/tiled/reader.h"

/// What one tile does on the layer in hand.
typedef struct known_tile {
    uint32_t number; ///< 0 in a free slot.
    uint8_t cover;
    tg_brush brush;
} known_tile;

/// A hash table, so that rules are tried once for each different tile and not for each cell.
typedef struct tile_table {
    known_tile *slots;
    uint32_t count, capacity;
} tile_table;

void tg_lay_floor(tg_map_reader *in) {
    tg_build *build = in->build;
    const uint16_t floor =
        tg_map_ground(build, in->map, tg_terrain_ground(build, build->tiled->floor));
    for (uint32_t cell = 0; cell < in->map->width * in->map->height; cell++)
        in->map->cells[0][cell] = floor;
    in->covers[in->cover_count++] = TG_COVER_NONE;
}

static uint8_t cover_index(tg_map_reader *in, int32_t cover, tg_at at) {
    for (uint32_t i = 0; i < in->cover_count; i++)
        if (in->covers[i] == cover) return (uint8_t)i;
    if (in->cover_count == TG_MAX_COVERS) {
        tg_error(in->build, at, "the layers and decks of a map have at most %u different heights",
                 TG_MAX_COVERS - 1);
        return 0;
    }
    in->covers[in->cover_count] = cover;
    return (uint8_t)in->cover_count++;
}

static known_tile *slot_of(const tile_table *table, uint32_t number) {
    uint32_t slot = number * 0x9E3779B1U >> 4;
    for (;; slot++) {
        known_tile *known = &table->slots[slot & (table->capacity - 1)];
        if (known->number == number || known->number == 0) return known;
    }
}

static void grow(tg_build *build, tile_table *table) {
    const tile_table old = *table;
    table->capacity = old.capacity ? old.capacity * 4 : 64;
    const size_t size = table->capacity * sizeof *table->slots;
    table->slots = memset(tg_resize(build, NULL, size), 0, size);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].number) *slot_of(table, old.slots[i].number) = old.slots[i];
    if (old.slots) tg_resize(build, old.slots, 0);
}

static void learn_tile(tg_map_reader *in, const tg_tiled_layer *layer, tile_table *table,
                       uint32_t number) {
    tg_build *build = in->build;
    const tg_tile tile = tg_find_tile(build, &in->tilesets, number, layer->node->at);
    tg_tiled_properties properties = {0};
    tg_read_property_list(build, tile.properties, &properties);
    const tg_subject subject = {.kind = TG_SUBJECT_TILE,
                                .at = tile.node ? tile.node->at : layer->node->at,
                                .class_name = tile.class_name,
                                .layer = layer->name,
                                .map = in->map->name,
                                .tile = &tile,
                                .properties = &properties};
    const tg_verdict verdict = tg_judge(build, &subject);
    known_tile known = {.number = number,
                        .brush = tg_read_brush(in, &subject, &verdict, &layer->brush)};
    const int32_t cover = tg_brush_cover(build, &known.brush), least = tg_layer_cover(build, layer);
    known.cover = cover_index(in, cover > least ? cover : least, layer->node->at);
    if (table->count++ >= table->capacity / 2) grow(build, table);
    *slot_of(table, number) = known;
}

/// On a layer of bridges, `height` is theirs: a railing that overhangs the path does not raise it.
static void keep_height_to_decks(const tg_build *build, const tile_table *table) {
    bool has_deck = false;
    for (uint32_t i = 0; i < table->capacity; i++)
        has_deck = has_deck ||
                   (table->slots[i].number && tg_brush_lays_deck(build, &table->slots[i].brush));
    for (uint32_t i = 0; has_deck && i < table->capacity; i++) {
        tg_brush *brush = &table->slots[i].brush;
        if (!brush->terrain && brush->surface < 0)
            brush->changes.height = tg_blank_brush.changes.height;
    }
}

static bool learn_tiles(tg_map_reader *in, const tg_tiled_layer *layer, tile_table *table) {
    enum { TILE_COST = 400 };
    grow(in->build, table);
    const uint32_t cells = in->map->width * in->map->height;
    for (uint32_t cell = 0, last = 0; cell < cells; cell++) {
        if (in->tiles[cell] == last) continue;
        last = in->tiles[cell];
        const uint32_t number = last & TG_TILE_ID;
        if (number == 0 || slot_of(table, number)->number == number) continue;
        if (table->count == TG_MAX_DIFFERENT_TILES) {
            tg_error(in->build, layer->node->at, "a layer has at most %d different tiles",
                     TG_MAX_DIFFERENT_TILES);
            return false;
        }
        tg_spend_at(in->build, TILE_COST, layer->node->at);
        learn_tile(in, layer, table, number);
    }
    if (tg_brush_has_height(&layer->brush)) keep_height_to_decks(in->build, table);
    return true;
}

/// What is drawn on top of a bridge or a roof has to hide whoever that hides.
static uint8_t stack_cover(tg_map_reader *in, const tg_tiled_layer *layer, uint32_t cell,
                           uint8_t cover) {
    if (in->covers[in->cell_covers[cell]] > in->covers[cover]) return in->cell_covers[cell];
    if (layer->visible) in->cell_covers[cell] = cover;
    return cover;
}

uint64_t tg_paint_tiles(tg_map_reader *in, const tg_tiled_layer *layer) {
    const uint32_t width = in->map->width, height = in->map->height;
    tile_table table = {0};
    uint64_t covers = 0;
    const bool learnt = learn_tiles(in, layer, &table);
    known_tile *known = table.slots;
    for (uint32_t row = 0, from = 0; learnt && row < height; row++) {
        for (uint32_t column = 0; column < width; column++, from++) {
            const uint32_t number = in->tiles[from] & TG_TILE_ID;
            if (number == 0) continue;
            if (number != known->number) known = slot_of(&table, number);
            const uint32_t x = column + (uint32_t)layer->shift_x,
                           y = row + (uint32_t)layer->shift_y;
            uint8_t cover = known->cover;
            if (x < width && y < height) {
                tg_brush_cell(in, &known->brush, y * width + x);
                cover = stack_cover(in, layer, y * width + x, cover);
            }
            in->tile_covers[from] = cover;
            covers |= (uint64_t)1 << cover;
        }
    }
    tg_resize(in->build, table.slots, 0);
    return covers;
}

static void paint_object(tg_map_reader *in, const tg_model_object *cells, tg_brush *brush) {
    const int64_t width = in->map->width, height = in->map->height;
    const int64_t right = (int64_t)cells->x + cells->width,
                  bottom = (int64_t)cells->y + cells->height;
    tg_spend_on_area(in->build, in->map, cells);
    for (int64_t y = cells->y > 0 ? cells->y : 0; y < bottom && y < height; y++)
        for (int64_t x = cells->x > 0 ? cells->x : 0; x < right && x < width; x++)
            if (!cells->mask || cells->mask[(y - cells->y) * cells->width + x - cells->x])
                tg_brush_cell(in, brush, (uint32_t)(y * width + x));
}

void tg_paint_objects(tg_map_reader *in) {
    for (uint32_t i = 0; i < in->painted.count; i++)
        paint_object(in, &in->painted.items[i].cells, &in->painted.items[i].brush);
}

static void finish_zone(tg_map_reader *in, tg_tile_zone *zone) {
    const uint32_t width = in->map->width;
    uint32_t left = UINT32_MAX, top = UINT32_MAX, right = 0, bottom = 0;
    for (uint32_t i = 0; i < zone->cells.count; i++) {
        const uint32_t x = zone->cells.items[i] % width, y = zone->cells.items[i] / width;
        if (x < left) left = x;
        if (x > right) right = x;
        if (y < top) top = y;
        if (y > bottom) bottom = y;
    }
    tg_model_object *object = &in->map->objects.items[zone->index];
    object->x = (int32_t)left;
    object->y = (int32_t)top;
    object->width = right - left + 1;
    object->height = bottom - top + 1;
    tg_spend_at(in->build, (uint64_t)zone->cells.count * TG_PAINT_COST, object->at);
    uint8_t *mask = TG_NEW(in->build, uint8_t, (size_t)object->width * object->height);
    for (uint32_t i = 0; i < zone->cells.count; i++)
        mask[(zone->cells.items[i] / width - top) * object->width + zone->cells.items[i] % width -
             left] = 1;
    object->mask = mask;
}

void tg_finish_zones(tg_map_reader *in) {
    for (uint32_t i = 0; i < in->zones.count; i++)
        if (in->zones.items[i]->cells.count > 0) finish_zone(in, in->zones.items[i]);
}
