// What tiles, layers and objects say about the ground, and how that changes one cell.
#include "compiler/tiled/reader.h"
#include "tallgrass/view.h"

/// An upper surface that is given no height lies this far above the one before it.
enum { STOREY = 2 * TG_TILE_HEIGHT, UNSET = UINT8_MAX };

const tg_brush tg_blank_brush = {
    .changes = {.height = INT16_MIN, .enter = UNSET, .leave = UNSET, .orientation = UNSET},
    .surface = -1};

bool tg_brush_has_height(const tg_brush *brush) {
    return brush->changes.height != INT16_MIN;
}

static bool changes_ground(const tg_brush *brush) {
    return memcmp(&brush->changes, &tg_blank_brush.changes, sizeof brush->changes) != 0;
}

/// Projects often have a `surface` or a `height` of their own, such as "gravel" or 1.5.
static bool is_someone_elses(const tg_statement *line) {
    const char *value = line->property;
    return value && value[strspn(value, " -0123456789")] != '\0' &&
           (strcmp(line->key, "surface") == 0 || strcmp(line->key, "height") == 0);
}

/// A tile is entered through its top side by walking down.
static uint8_t take_entrances(tg_cursor *in) {
    uint32_t bits = 0;
    if (tg_accept(in, "none")) return 0;
    do bits |= 1U << (TG_UP - tg_take_direction(in));
    while (tg_accept(in, ",") || tg_accept(in, ";") || tg_more(in));
    return (uint8_t)bits;
}

static void read_keys(tg_build *build, const tg_statement *block, tg_brush *brush) {
    for (tg_keys keys = tg_keys_of(build, block, "ground"); tg_next_key(&keys);) {
        if (is_someone_elses(keys.statement)) {
            tg_take_line(&keys);
            tg_take_rest(&keys.in);
        } else if (tg_key_is(&keys, "surface")) {
            brush->surface =
                (int32_t)tg_take_integer(&keys.in, 0, TG_MAX_SURFACES - 1, "a surface");
        } else if (tg_key_is(&keys, "above")) {
            brush->above = tg_take_flag(&keys.in);
        } else if (tg_key_is(&keys, "entrances")) {
            brush->changes.enter = take_entrances(&keys.in);
        } else {
            tg_read_ground_key(&keys, &brush->changes);
        }
    }
}

static tg_tile_zone *zone_of(tg_map_reader *in, const tg_subject *subject,
                             const tg_verdict *verdict) {
    const void *origin = verdict->origin;
    if (subject->tile && !verdict->keys) origin = subject->tile->properties;
    if (subject->tile) tg_spend(in->build, in->zones.count);
    for (uint32_t i = 0; subject->tile && i < in->zones.count; i++)
        if (origin && in->zones.items[i]->origin == origin) return in->zones.items[i];

    tg_build *build = in->build;
    tg_tile_zone *zone = TG_NEW(build, tg_tile_zone, 1);
    zone->origin = subject->tile ? origin : NULL;
    zone->object = (tg_model_object){
        .class_name = tg_word_of(build, "zone"),
        .name = subject->name && *subject->name ? subject->name : NULL,
        .id = tg_word_of(build, tg_print(build, "tiles%u", in->zones.count + 1)),
        .at = subject->at,
        .keys = tg_property_keys(build, in->map, subject->properties, verdict->keys),
        .properties = tg_host_properties(build, in->map, subject->properties)};
    TG_PUSH(build, in->zones, zone);
    return zone;
}

tg_brush tg_read_brush(tg_map_reader *in, const tg_subject *subject, const tg_verdict *verdict,
                       const tg_brush *outer) {
    tg_brush brush = *outer;
    if (verdict->terrain) brush.terrain = verdict->terrain;
    if (verdict->is_zone) brush.zone = zone_of(in, subject, verdict);
    read_keys(in->build, tg_property_keys(in->build, in->map, subject->properties, NULL), &brush);
    for (uint32_t i = 0; i < verdict->ground_keys.count; i++)
        read_keys(in->build, verdict->ground_keys.items[i], &brush);
    brush.above = brush.above || verdict->above;
    return brush;
}

bool tg_brush_lays_deck(const tg_build *build, const tg_brush *brush) {
    if (brush->surface >= 0) return brush->surface > 0;
    return (tg_terrain_ground(build, brush->terrain).traits & TG_TRAIT_DECK) != 0;
}

static tg_pack_ground changed(tg_pack_ground ground, const tg_brush *brush) {
    if (tg_brush_has_height(brush)) ground.height = brush->changes.height;
    if (brush->changes.enter != UNSET) ground.enter = brush->changes.enter;
    if (brush->changes.leave != UNSET) ground.leave = brush->changes.leave;
    if (brush->changes.orientation != UNSET) ground.orientation = brush->changes.orientation;
    return ground;
}

/// The ground that a brush lays where it keeps nothing of what was there.
static tg_pack_ground fresh_ground(const tg_build *build, const tg_brush *brush) {
    tg_pack_ground ground =
        tg_terrain_ground(build, brush->terrain ? brush->terrain : build->tiled->floor);
    if (brush->surface > 0 && ground.height == 0)
        ground.height = (int16_t)(brush->surface * STOREY);
    ground.traits &= (uint8_t)~TG_TRAIT_DECK;
    if (tg_brush_lays_deck(build, brush)) ground.traits |= TG_TRAIT_DECK;
    return changed(ground, brush);
}

int32_t tg_brush_cover(const tg_build *build, const tg_brush *brush) {
    if (brush->above) return TG_COVER_ALL;
    return tg_brush_lays_deck(build, brush) ? fresh_ground(build, brush).height : TG_COVER_NONE;
}

static uint16_t ground_of(const tg_model_map *map, uint32_t surface, uint32_t cell) {
    return map->cells[surface] ? map->cells[surface][cell] : 0;
}

static uint32_t surface_for(const tg_map_reader *in, const tg_brush *brush, uint32_t cell) {
    const tg_model_map *map = in->map;
    if (brush->surface >= 0) return (uint32_t)brush->surface;
    uint32_t surface = 0;
    if (!brush->terrain) {
        // A railing belongs to the bridge that it stands on.
        while (surface + 1 < TG_MAX_SURFACES && ground_of(map, surface + 1, cell)) surface++;
    } else if (tg_brush_lays_deck(in->build, brush)) {
        // Bridges that cross at different heights each keep a surface.
        const int16_t height = fresh_ground(in->build, brush).height;
        do surface++;
        while (surface + 1 < TG_MAX_SURFACES && ground_of(map, surface, cell) &&
               map->grounds.items[ground_of(map, surface, cell)].height != height);
    }
    return surface;
}

static void add_to_zone(tg_map_reader *in, tg_tile_zone *zone, uint32_t cell) {
    if (zone->cells.count == 0) {
        zone->index = in->map->objects.count;
        TG_PUSH(in->build, in->map->objects, zone->object);
    }
    TG_PUSH(in->build, zone->cells, cell);
}

void tg_brush_cell(tg_map_reader *in, tg_brush *brush, uint32_t cell) {
    tg_build *build = in->build;
    if (brush->zone) add_to_zone(in, brush->zone, cell);
    if (!brush->terrain && brush->surface <= 0 && !changes_ground(brush)) return;

    uint16_t *ground = &tg_map_surface(build, in->map, surface_for(in, brush, cell))[cell];
    const uint16_t kept = brush->terrain ? 0 : *ground;
    if (!brush->last_to || kept != brush->last_from) {
        brush->last_from = kept;
        brush->last_to = tg_map_ground(build, in->map,
                                       kept ? changed(in->map->grounds.items[kept], brush)
                                            : fresh_ground(build, brush));
    }
    *ground = brush->last_to;
}
