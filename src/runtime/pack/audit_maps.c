// Checks a pack's maps and what stands on them.
#include "runtime/pack/audit.h"
#include "tallgrass/view.h"

static bool audit_terrain(tg_audit *audit, const void *record) {
    return tg_audit_id(audit, ((const tg_pack_terrain *)record)->method, TG_SECTION_words);
}

static bool audit_ground(tg_audit *audit, const void *record) {
    const tg_pack_ground *ground = record;
    return tg_audit_id(audit, ground->terrain, TG_SECTION_terrains) &&
           tg_audit_id(audit, ground->zone, TG_SECTION_encounters) &&
           tg_audit_id(audit, ground->mark, TG_SECTION_marks) &&
           tg_audit_range(audit, ground->orientation, 0, TG_ORIENTATION_COUNT - 1);
}

static bool audit_mark(tg_audit *audit, const void *record) {
    const tg_pack_mark *mark = record;
    const uint32_t id = (uint32_t)(mark - TG_ROWS(audit->pack, marks));
    return tg_audit_id(audit, mark->object, TG_SECTION_objects) &&
           tg_audit_that(audit, mark->next < id, "a list of objects loops");
}

static bool audit_join(tg_audit *audit, const void *record) {
    return tg_audit_id(audit, ((const tg_pack_join *)record)->map, TG_SECTION_maps);
}

static bool audit_surface(tg_audit *audit, const tg_pack_map *map, const tg_pack_surface *surface) {
    const tg_span cells = {surface->cells, (uint32_t)surface->width * surface->height};
    if (!tg_audit_span(audit, cells, TG_SECTION_cells) ||
        !tg_audit_that(audit,
                       surface->x + surface->width <= map->width &&
                           surface->y + surface->height <= map->height,
                       "a surface lies outside its map"))
        return false;
    const uint16_t *cell = TG_ROWS(audit->pack, cells) + cells.first;
    uint16_t largest = 0;
    for (uint32_t i = 0; i < cells.count; i++) largest = cell[i] > largest ? cell[i] : largest;
    return tg_audit_that(audit, largest < map->grounds.count, "a tile has no ground");
}

static bool audit_map(tg_audit *audit, const void *record) {
    const tg_pack_map *map = record;
    if (!(tg_audit_range(audit, map->width, 0, TG_MAX_MAP_SIDE) &&
          tg_audit_range(audit, map->height, 0, TG_MAX_MAP_SIDE) &&
          tg_audit_range(audit, map->surfaces.count, 0, TG_MAX_SURFACES) &&
          tg_audit_range(audit, map->joins.count, 0, TG_MAX_JOINS) &&
          tg_audit_span(audit, map->surfaces, TG_SECTION_surfaces) &&
          tg_audit_span(audit, map->grounds, TG_SECTION_grounds) &&
          tg_audit_span(audit, map->joins, TG_SECTION_joins) &&
          tg_audit_span(audit, map->objects, TG_SECTION_objects) &&
          tg_audit_span(audit, map->characters, TG_SECTION_characters) &&
          tg_audit_span(audit, map->properties, TG_SECTION_properties)))
        return false;
    TG_EACH (i, map->surfaces)
        if (!audit_surface(audit, map, &TG_ROWS(audit->pack, surfaces)[i])) return false;
    return true;
}

static bool audit_object(tg_audit *audit, const void *record) {
    const tg_pack_object *object = record;
    tg_section details = object->role == TG_ROLE_WARP ? TG_SECTION_warps : TG_SECTION_characters;
    if (object->role == TG_ROLE_FEATURE) details = TG_SECTION_features;
    return tg_audit_id(audit, object->label, TG_SECTION_strings) &&
           tg_audit_id(audit, object->class_name, TG_SECTION_strings) &&
           tg_audit_range(audit, object->role, 0, TG_ROLE_COUNT - 1) &&
           tg_audit_id(audit, object->detail, details) &&
           tg_audit_id(audit, object->at.map, TG_SECTION_maps) &&
           tg_audit_expression(audit, object->when) &&
           tg_audit_id(audit, object->sprite, TG_SECTION_sprites) &&
           tg_audit_id(audit, object->script, TG_SECTION_scripts) &&
           tg_audit_span(audit, object->properties, TG_SECTION_properties);
}

static bool audit_property(tg_audit *audit, const void *record) {
    const tg_pack_property *property = record;
    return tg_audit_id(audit, property->name, TG_SECTION_strings) &&
           tg_audit_id(audit, property->value, TG_SECTION_strings);
}

static bool audit_warp(tg_audit *audit, const void *record) {
    const tg_pack_warp *warp = record;
    return tg_audit_id(audit, warp->to.map, TG_SECTION_maps) &&
           tg_audit_range(audit, warp->facing, 0, TG_NO_DIRECTION);
}

static bool audit_character(tg_audit *audit, const void *record) {
    const tg_pack_character *character = record;
    return tg_audit_id(audit, character->object, TG_SECTION_objects) &&
           tg_audit_that(audit,
                         TG_ROWS(audit->pack, objects)[character->object].role == TG_ROLE_CHARACTER,
                         "a character's object is something else") &&
           tg_audit_id(audit, character->trainer, TG_SECTION_trainers) &&
           tg_audit_range(audit, character->hidden, 0, 1) &&
           tg_audit_range(audit, character->habit, 0, TG_HABIT_COUNT - 1) &&
           tg_audit_range(audit, character->facing, 0, TG_UP) &&
           tg_audit_range(audit, character->step_ticks, 1, UINT16_MAX) &&
           tg_audit_range(audit, character->min_pause, 0, character->max_pause) &&
           tg_audit_span(audit, character->route, TG_SECTION_moves) &&
           tg_audit_range(audit, character->route.count, character->habit == TG_PATROL, UINT16_MAX);
}

static bool audit_move(tg_audit *audit, const void *record) {
    return tg_audit_range(audit, *(const uint8_t *)record, 0, TG_NO_DIRECTION);
}

bool tg_audit_maps(tg_audit *audit) {
    return tg_audit_range(audit, TG_ROW_COUNT(audit->pack, maps), 1, TG_MAX_MAPS + 1) &&
           tg_audit_section(audit, TG_SECTION_terrains, audit_terrain) &&
           tg_audit_section(audit, TG_SECTION_grounds, audit_ground) &&
           tg_audit_section(audit, TG_SECTION_marks, audit_mark) &&
           tg_audit_section(audit, TG_SECTION_joins, audit_join) &&
           tg_audit_section(audit, TG_SECTION_maps, audit_map) &&
           tg_audit_section(audit, TG_SECTION_objects, audit_object) &&
           tg_audit_section(audit, TG_SECTION_properties, audit_property) &&
           tg_audit_section(audit, TG_SECTION_warps, audit_warp) &&
           tg_audit_section(audit, TG_SECTION_characters, audit_character) &&
           tg_audit_section(audit, TG_SECTION_moves, audit_move);
}
