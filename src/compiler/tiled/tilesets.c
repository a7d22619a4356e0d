#include "compiler/tiled/tilesets.h"

#include "compiler/tiled/images.h"

#include <stdlib.h>

enum { MAX_FRAME_MILLISECONDS = 24 * 60 * 60 * 1000 };

static int compare_tiles(const void *a, const void *b) {
    const uint32_t left = ((const tg_described_tile *)a)->id,
                   right = ((const tg_described_tile *)b)->id;
    return (left > right) - (left < right);
}

static tg_described_tile *described(const tg_tileset *set, uint32_t among, uint32_t id) {
    const tg_described_tile key = {.id = id};
    if (among == 0) return NULL;
    return bsearch(&key, set->tiles.items, among, sizeof key, compare_tiles);
}

static int by_id_and_order(const void *a, const void *b) {
    const tg_described_tile *left = a, *right = b;
    if (left->id != right->id) return compare_tiles(a, b);
    return (left->order > right->order) - (left->order < right->order);
}

/// Of two descriptions of one tile, as a merge of two edits can leave, the later is kept.
static void sort_tiles(tg_tileset *set) {
    tg_described_tile *tiles = set->tiles.items;
    const uint32_t count = set->tiles.count;
    for (uint32_t i = 0; i < count; i++) tiles[i].order = i;
    if (count > 0) qsort(tiles, count, sizeof *tiles, by_id_and_order);
    set->tiles.count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (i + 1 == count || tiles[i + 1].id != tiles[i].id) tiles[set->tiles.count++] = tiles[i];
}

/// Before Tiled 1.2, JSON kept a tile's id as its key.
static uint32_t id_of(tg_build *build, const tg_node *tile) {
    const tg_node key = {.name = "id", .text = tile->name, .at = tile->at, .kind = TG_NODE_STRING};
    const bool keyed = tile->kind == TG_NODE_OBJECT && *tile->name != '\0';
    return (uint32_t)tg_node_integer(build, keyed ? &key : tg_node_find(tile, "id"), 0,
                                     TG_TILE_ID - 1, 0);
}

static void collect_tiles(tg_build *build, tg_tileset *set, const tg_node *node) {
    TG_EACH_ITEM (tile, node, "tile", "tiles")
        TG_PUSH(build, set->tiles,
                (tg_described_tile){.id = id_of(build, tile),
                                    .node = tile,
                                    .properties = tg_node_find(tile, "properties")});
    sort_tiles(set);
    // The same old JSON kept their properties apart.
    const uint32_t sorted = set->tiles.count;
    TG_EACH_NODE (properties, tg_node_find(node, "tileproperties")) {
        const uint32_t id = id_of(build, properties);
        tg_described_tile *tile = described(set, sorted, id);
        if (tile)
            tile->properties = properties;
        else
            TG_PUSH(build, set->tiles, (tg_described_tile){.id = id, .properties = properties});
    }
    if (set->tiles.count > sorted) sort_tiles(set);
}

static tg_span emit_frames(tg_build *build, const tg_node *tile) {
    const tg_id first = TG_NEXT_ID(build, frames);
    uint32_t end = 0;
    TG_EACH_NODE (frame, tg_node_find(tile, "animation")) {
        const uint32_t duration =
            tg_field_count(build, frame, "duration", MAX_FRAME_MILLISECONDS, 0);
        end += end <= UINT32_MAX - duration ? duration : 0;
        TG_ADD(build, frames,
               (tg_pack_frame){end, tg_field_count(build, frame, "tileid", TG_TILE_ID, 0)});
    }
    return TG_SINCE(build, frames, first);
}

static uint16_t field_side(tg_build *build, const tg_node *node, const char *name,
                           uint32_t fallback) {
    return (uint16_t)tg_field_count(build, node, name, TG_MAX_PICTURE_SIDE,
                                    fallback < TG_MAX_PICTURE_SIDE ? fallback
                                                                   : TG_MAX_PICTURE_SIDE);
}

static void emit_special_tile(tg_build *build, tg_tileset *set, tg_described_tile *tile) {
    tg_pack_tileset *record = &set->record;
    const tg_tiled_image image = tg_read_image(build, tile->node);
    tg_pack_special_tile special = {
        .tile = tile->id, .image = image.id, .frames = emit_frames(build, tile->node)};
    if (image.id) {
        special.x = field_side(build, tile->node, "x", 0);
        special.y = field_side(build, tile->node, "y", 0);
        tile->width = special.width =
            field_side(build, tile->node, "width", image.width ? image.width : record->tile_width);
        tile->height = special.height = field_side(
            build, tile->node, "height", image.height ? image.height : record->tile_height);
        if (special.width > record->tile_width && !record->image)
            record->tile_width = special.width;
        if (special.height > record->tile_height && !record->image)
            record->tile_height = special.height;
    }
    if (!record->image && tile->id >= record->tile_count) record->tile_count = tile->id + 1;
    if (image.id || special.frames.count > 0) TG_ADD(build, special_tiles, special);
}

static void read_anchor(tg_tileset *set, const char *alignment) {
    const bool unspecified = *alignment == '\0' || strcmp(alignment, "unspecified") == 0;
    set->anchor_x = set->anchor_y = 0.5;
    if (unspecified || strstr(alignment, "left")) set->anchor_x = 0;
    if (strstr(alignment, "right")) set->anchor_x = 1;
    if (strstr(alignment, "top")) set->anchor_y = 0;
    if (unspecified || strstr(alignment, "bottom")) set->anchor_y = 1;
}

static uint32_t tiles_along(const tg_pack_tileset *record, uint32_t pixels, uint32_t side) {
    if (side == 0 || pixels < record->margin) return 0;
    const uint32_t count = (pixels - record->margin + record->spacing) / (side + record->spacing);
    return count < UINT16_MAX ? count : UINT16_MAX;
}

static int16_t field_offset(tg_build *build, const tg_node *node, const char *name) {
    const tg_node *field = tg_node_find(tg_node_find(node, "tileoffset"), name);
    return (int16_t)tg_node_integer(build, field, -INT16_MAX, INT16_MAX, 0);
}

static tg_tileset *read_tileset(tg_build *build, const tg_node *node) {
    tg_tileset *set = TG_NEW(build, tg_tileset, 1);
    const tg_tiled_image image = tg_read_image(build, node);
    set->name = tg_field_word(build, node, "name");
    read_anchor(set, tg_node_text(node, "objectalignment"));

    tg_pack_tileset *record = &set->record;
    record->name = tg_store(build, set->name);
    record->image = image.id;
    record->tile_width = field_side(build, node, "tilewidth", 0);
    record->tile_height = field_side(build, node, "tileheight", 0);
    record->margin = field_side(build, node, "margin", 0);
    record->spacing = field_side(build, node, "spacing", 0);
    record->offset_x = field_offset(build, node, "x");
    record->offset_y = field_offset(build, node, "y");
    const uint32_t columns = tiles_along(record, image.width, record->tile_width);
    const uint32_t count = columns * tiles_along(record, image.height, record->tile_height);
    record->columns = field_side(build, node, "columns", columns);
    record->tile_count = tg_field_count(build, node, "tilecount", TG_TILE_ID, count & TG_TILE_ID);

    collect_tiles(build, set, node);
    const tg_id first = TG_NEXT_ID(build, special_tiles);
    for (uint32_t i = 0; i < set->tiles.count; i++)
        emit_special_tile(build, set, &set->tiles.items[i]);
    record->special_tiles = TG_SINCE(build, special_tiles, first);
    set->id = TG_ADD(build, tilesets, *record);
    return set;
}

static tg_tileset *tileset_of(tg_build *build, const tg_node *node) {
    const tg_node *source = tg_node_find(node, "source");
    if (!source) return read_tileset(build, node);
    tg_tiled_file *file = tg_tiled_follow(build, source, "tileset");
    if (file && !file->tileset) file->tileset = read_tileset(build, file->root);
    return file ? file->tileset : NULL;
}

/// An empty tileset shares its first number with the one after it. The id settles any other tie,
/// which C libraries would each sort their own way.
static uint64_t rank_of(const tg_tileset_use *use) {
    return use->tileset ? (uint64_t)use->tileset->record.tile_count << 32 | use->tileset->id : 0;
}

static int compare_uses(const void *a, const void *b) {
    const tg_tileset_use *left = a, *right = b;
    if (left->first_tile != right->first_tile) return left->first_tile < right->first_tile ? -1 : 1;
    return (rank_of(left) > rank_of(right)) - (rank_of(left) < rank_of(right));
}

static void add_use(tg_build *build, tg_tileset_uses *uses, const tg_node *node) {
    const uint32_t first_tile = tg_field_size(build, node, "firstgid", TG_TILE_ID);
    tg_tileset *tileset = tileset_of(build, node);
    TG_PUSH(build, *uses, (tg_tileset_use){first_tile, first_tile ? tileset : NULL});
}

tg_tileset_uses tg_read_tilesets(tg_build *build, const tg_node *owner) {
    tg_tileset_uses uses = {0};
    const tg_node *only = tg_node_find(owner, "tileset");
    if (only && only->kind == TG_NODE_OBJECT) add_use(build, &uses, only);
    TG_EACH_ITEM (node, owner, "tileset", "tilesets") add_use(build, &uses, node);
    if (uses.count > 0) qsort(uses.items, uses.count, sizeof *uses.items, compare_uses);
    return uses;
}

tg_tile tg_find_tile(tg_build *build, const tg_tileset_uses *uses, uint32_t number, tg_at at) {
    tg_tile tile = {.class_name = tg_word_of(build, "")};
    number &= TG_TILE_ID;
    if (number == 0) return tile;
    uint32_t low = 0, high = uses->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (uses->items[middle].first_tile <= number)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0) tg_error(build, at, "tile %u is used here, but no tileset has it", number);
    const tg_tileset *set = low > 0 ? uses->items[low - 1].tileset : NULL;
    if (!set) return tile;

    tile.tileset = set;
    tile.id = number - uses->items[low - 1].first_tile;
    const tg_described_tile *own = described(set, set->tiles.count, tile.id);
    tile.width = own && own->width ? own->width : set->record.tile_width;
    tile.height = own && own->height ? own->height : set->record.tile_height;
    if (own) {
        if (own->node) tg_spend(build, (uint64_t)own->node->count * TG_SEARCH_COST);
        tile.class_name = tg_field_class(build, own->node);
        tile.node = own->node;
        tile.properties = own->properties;
    } else if (tile.id >= set->record.tile_count && set->record.tile_count > 0) {
        tg_warn(build, at, "unknown-tile",
                "tile %u of tileset '%s' is used here, but it has only %u tiles", tile.id,
                set->name, set->record.tile_count);
    }
    return tile;
}

uint32_t tg_adopt_tile(tg_build *build, tg_tileset_uses *uses, tg_tile tile) {
    if (!tile.tileset) return 0;
    uint32_t first_free = 1;
    tg_spend(build, uses->count);
    for (uint32_t i = 0; i < uses->count; i++) {
        const tg_tileset_use *use = &uses->items[i];
        if (use->tileset == tile.tileset) return (use->first_tile + tile.id) & TG_TILE_ID;
        first_free = use->first_tile + (use->tileset ? use->tileset->record.tile_count : 0) + 1;
    }
    if (first_free > TG_TILE_ID - tile.id) return 0;
    TG_PUSH(build, *uses, (tg_tileset_use){first_free, tile.tileset});
    return first_free + tile.id;
}
