// A map's layers: their groups, their extent and their tiles.
#include "compiler/tiled/data.h"
#include "compiler/tiled/reader.h"

#include <math.h>

/// Tiles are painted in chunks that may lie anywhere; these bounds keep their sums small.
enum { MAX_CHUNK_PLACE = 1 << 24 };

static bool read_kind(tg_build *build, const tg_node *node, tg_layer_kind *kind) {
    static const char *const elements[] = {"layer", "objectgroup", "imagelayer", "group"};
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    const bool xml = node->kind == TG_NODE_ELEMENT;
    const char *stated = xml ? node->name : tg_node_text(node, "type");
    for (uint32_t i = 0; i < TG_COUNT_OF(types); i++) {
        *kind = (tg_layer_kind)i;
        if (strcmp(stated, (xml ? elements : types)[i]) == 0) return true;
    }
    if (node->kind == TG_NODE_OBJECT)
        tg_error(build, node->at, "unknown type of layer '%s'", stated);
    return false;
}

static uint32_t multiply_colours(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 0xFF) * (b >> shift & 0xFF) + 127) / 255 << shift;
    return product;
}

/// Half a tile or less is a matter of looks, and leaves the ground where it was painted.
static int32_t whole_tiles(double pixels, uint32_t side) {
    return tg_whole_pixels(copysign(ceil(fabs(pixels) / side - 0.5), pixels));
}

static tg_tiled_layer read_layer(tg_map_reader *in, const tg_node *node, tg_layer_kind kind,
                                 const tg_tiled_layer *group) {
    tg_build *build = in->build;
    tg_tiled_layer layer = *group;
    layer.node = node;
    layer.kind = kind;
    layer.name = tg_field_word(build, node, "name");
    layer.class_name = tg_field_word(build, node, "class");
    layer.offset.x += tg_field_number(build, node, "offsetx", 0);
    layer.offset.y += tg_field_number(build, node, "offsety", 0);
    layer.shift_x = whole_tiles(layer.offset.x, in->tile_width);
    layer.shift_y = whole_tiles(layer.offset.y, in->tile_height);
    layer.parallax.x *= tg_field_number(build, node, "parallaxx", 1);
    layer.parallax.y *= tg_field_number(build, node, "parallaxy", 1);
    layer.opacity *= fmax(0, fmin(tg_field_number(build, node, "opacity", 1), 1));
    layer.tint =
        multiply_colours(layer.tint, tg_field_colour(build, node, "tintcolor", UINT32_MAX));
    layer.visible = layer.visible && tg_field_flag(node, "visible", true);

    layer.properties = (tg_tiled_properties){0};
    tg_read_properties(build, node, &layer.properties);
    const tg_subject subject = {.kind = TG_SUBJECT_LAYER,
                                .at = node->at,
                                .class_name = layer.class_name,
                                .name = layer.name,
                                .layer = layer.name,
                                .map = in->map->name,
                                .properties = &layer.properties};
    const tg_verdict verdict = tg_judge(build, &subject);
    layer.brush = tg_read_brush(in, &subject, &verdict, &group->brush);
    return layer;
}

int32_t tg_layer_cover(const tg_build *build, const tg_tiled_layer *layer) {
    const tg_brush *brush = &layer->brush;
    return tg_brush_has_height(brush) && !brush->above ? brush->changes.height
                                                       : tg_brush_cover(build, brush);
}

static const tg_node *first_layer(const tg_node *group) {
    return tg_node_first(group->kind == TG_NODE_ELEMENT ? group : tg_node_find(group, "layers"));
}

void tg_collect_layers(tg_map_reader *in) {
    TG_LIST(tg_tiled_layer) groups = {0};
    TG_PUSH(in->build, groups,
            (tg_tiled_layer){.node = in->node,
                             .brush = tg_blank_brush,
                             .parallax = {1, 1},
                             .opacity = 1,
                             .tint = UINT32_MAX,
                             .visible = true});
    for (const tg_node *node = first_layer(in->node); node || groups.count > 1;) {
        if (!node) {
            node = groups.items[--groups.count].node->next;
            continue;
        }
        tg_layer_kind kind = TG_TILE_LAYER;
        if (!read_kind(in->build, node, &kind)) {
            node = node->next;
            continue;
        }
        const tg_tiled_layer layer = read_layer(in, node, kind, &TG_LAST(groups));
        if (kind == TG_GROUP_LAYER)
            TG_PUSH(in->build, groups, layer);
        else
            TG_PUSH(in->build, in->layers, layer);
        node = kind == TG_GROUP_LAYER ? first_layer(node) : node->next;
    }
}

/// Where the chunks of an infinite map's layer are listed.
static const tg_node *chunk_holder(const tg_tiled_layer *layer) {
    if (layer->kind != TG_TILE_LAYER) return NULL;
    return layer->node->kind == TG_NODE_ELEMENT ? tg_node_find(layer->node, "data") : layer->node;
}

typedef struct piece {
    int32_t x, y, width, height;
} piece;

/// Of a chunk or a whole layer. Its width is 0 after a fault.
static piece read_piece(tg_build *build, const tg_node *node) {
    const uint32_t errors = build->reports.errors;
    piece out = {0};
    out.x = (int32_t)tg_node_integer(build, tg_node_find(node, "x"), -MAX_CHUNK_PLACE,
                                     MAX_CHUNK_PLACE, 0);
    out.y = (int32_t)tg_node_integer(build, tg_node_find(node, "y"), -MAX_CHUNK_PLACE,
                                     MAX_CHUNK_PLACE, 0);
    out.width = (int32_t)tg_field_size(build, node, "width", TG_MAX_MAP_SIDE);
    out.height = (int32_t)tg_field_size(build, node, "height", TG_MAX_MAP_SIDE);
    return build->reports.errors == errors ? out : (piece){0};
}

static void extend(int32_t span[2], int32_t start, int32_t size, int32_t shift) {
    const int32_t low = start + (shift < 0 ? shift : 0),
                  high = start + size + (shift > 0 ? shift : 0);
    if (low < span[0]) span[0] = low;
    if (high > span[1]) span[1] = high;
}

static bool is_one_piece(const tg_map_reader *in, const tg_tiled_layer *layer) {
    return !in->infinite && !tg_first_item(chunk_holder(layer), "chunk", "chunks");
}

static uint64_t cells_of(tg_build *build, const tg_node *node) {
    const piece bounds = read_piece(build, node);
    return (uint64_t)bounds.width * (uint64_t)bounds.height;
}

/// Paid before any is unpacked, so that a small file with vast layers is refused at once.
static void pay_for_tile_layers(tg_map_reader *in) {
    for (uint32_t i = 0; i < in->layers.count; i++) {
        const tg_tiled_layer *layer = &in->layers.items[i];
        if (layer->kind != TG_TILE_LAYER) continue;
        uint64_t cells = (uint64_t)in->map->width * in->map->height;
        if (is_one_piece(in, layer)) cells += cells_of(in->build, layer->node);
        TG_EACH_ITEM (chunk, chunk_holder(layer), "chunk", "chunks")
            cells += cells_of(in->build, chunk);
        tg_spend_at(in->build, cells * TG_CELL_COST, layer->node->at);
    }
}

bool tg_measure_map(tg_map_reader *in) {
    tg_build *build = in->build;
    const uint32_t errors = build->reports.errors;
    int32_t across[2] = {INT32_MAX, INT32_MIN}, down[2] = {INT32_MAX, INT32_MIN};
    for (uint32_t i = 0; i < in->layers.count; i++) {
        const tg_tiled_layer *layer = &in->layers.items[i];
        TG_EACH_ITEM (chunk, chunk_holder(layer), "chunk", "chunks") {
            const piece bounds = read_piece(build, chunk);
            extend(across, bounds.x, bounds.width, layer->shift_x);
            extend(down, bounds.y, bounds.height, layer->shift_y);
        }
    }
    if (across[0] == INT32_MAX) {
        across[0] = down[0] = 0;
        across[1] = (int32_t)tg_field_size(build, in->node, "width", TG_MAX_MAP_SIDE);
        down[1] = (int32_t)tg_field_size(build, in->node, "height", TG_MAX_MAP_SIDE);
    }
    in->infinite = tg_field_flag(in->node, "infinite", false);
    in->origin_x = across[0];
    in->origin_y = down[0];
    if (build->reports.errors > errors ||
        !tg_map_set_size(build, in->map, (uint64_t)(across[1] - across[0]),
                         (uint64_t)(down[1] - down[0]), in->node->at))
        return false;
    build->budget.left += TG_BUDGET_FOR_A_MAP;
    pay_for_tile_layers(in);
    return true;
}

static bool fills_map(const tg_map_reader *in, piece bounds) {
    return bounds.x == in->origin_x && bounds.y == in->origin_y &&
           (uint32_t)bounds.width == in->map->width && (uint32_t)bounds.height == in->map->height;
}

static bool load_piece(tg_map_reader *in, const tg_tiled_layer *layer, const tg_node *node) {
    const piece bounds = read_piece(in->build, node);
    const size_t count = (size_t)bounds.width * (size_t)bounds.height;
    if (count == 0) return false;
    if (node == layer->node && fills_map(in, bounds))
        return tg_decode_tiles(in->build, layer->node, node, in->tiles, count);
    uint32_t *tiles = tg_resize(in->build, NULL, count * sizeof *tiles);
    const bool decoded = tg_decode_tiles(in->build, layer->node, node, tiles, count);
    const uint32_t *tile = tiles;
    for (int32_t row = 0; decoded && row < bounds.height; row++) {
        const uint32_t y = (uint32_t)(bounds.y + row - in->origin_y);
        for (int32_t column = 0; column < bounds.width; column++, tile++) {
            const uint32_t x = (uint32_t)(bounds.x + column - in->origin_x);
            if ((*tile & TG_TILE_ID) != 0 && x < in->map->width && y < in->map->height)
                in->tiles[y * in->map->width + x] = *tile;
        }
    }
    tg_resize(in->build, tiles, 0);
    return decoded;
}

bool tg_load_tiles(tg_map_reader *in, const tg_tiled_layer *layer) {
    const size_t count = (size_t)in->map->width * in->map->height;
    // Room for tiles is made only for a map that has some.
    if (!in->tiles) {
        in->tiles = tg_resize(in->build, NULL, count * (sizeof *in->tiles + 2));
        in->tile_covers = memset(in->tiles + count, 0, count * 2);
        in->cell_covers = in->tile_covers + count;
    }
    memset(in->tiles, 0, count * sizeof *in->tiles);
    if (is_one_piece(in, layer)) return load_piece(in, layer, layer->node);
    bool whole = true;
    TG_EACH_ITEM (chunk, chunk_holder(layer), "chunk", "chunks")
        whole = load_piece(in, layer, chunk) && whole;
    return whole;
}
