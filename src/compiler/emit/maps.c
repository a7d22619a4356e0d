// Emits each map's ground, surfaces and joins.
#include "compiler/emit/emit.h"
#include "compiler/features/features.h"
#include "compiler/language/renames.h"
#include "compiler/script/script.h"
#include "tallgrass/view.h"
#include "tallgrass/world.h"

/// Keeps only the rectangle that has ground.
static void emit_surface(tg_build *build, const tg_model_map *map, const uint16_t *cells) {
    uint32_t left = map->width, top = map->height, right = 0, bottom = 0;
    for (uint32_t y = 0; cells && y < map->height; y++) {
        const uint16_t *row = cells + (size_t)y * map->width;
        uint32_t first = 0, end = map->width;
        while (first < end && !row[first]) first++;
        while (first < end && !row[end - 1]) end--;
        if (first == end) continue;
        left = first < left ? first : left;
        right = end > right ? end : right;
        top = y < top ? y : top;
        bottom = y + 1;
    }
    tg_pack_surface surface = {.cells = TG_NEXT_ID(build, cells)};
    if (bottom > 0)
        surface = (tg_pack_surface){(uint16_t)left, (uint16_t)top, (uint16_t)(right - left),
                                    (uint16_t)(bottom - top), surface.cells};
    for (uint32_t y = top; y < bottom; y++)
        tg_append(build, TG_SECTION_cells, cells + (size_t)y * map->width + left, surface.width);
    TG_ADD(build, surfaces, surface);
}

/// Covers what decides where anyone may be, and no ids: those shift with edits elsewhere.
static uint32_t layout_digest(tg_build *build, const tg_model_map *map) {
    uint32_t *shapes = tg_resize(build, NULL, map->grounds.count * sizeof *shapes);
    for (uint32_t i = 0; i < map->grounds.count; i++) {
        const tg_pack_ground *ground = &map->grounds.items[i];
        const int32_t shape[] = {ground->terrain != 0, ground->height, ground->traits,
                                 ground->enter,        ground->leave,  ground->orientation};
        shapes[i] = tg_hash_bytes(0, shape, sizeof shape);
    }
    uint32_t hash = map->width;
    for (uint32_t surface = 0; surface < TG_MAX_SURFACES; surface++)
        for (size_t i = 0; map->cells[surface] && i < (size_t)map->width * map->height; i++)
            hash = tg_rotate(hash, 5) * 9 + shapes[map->cells[surface][i]];
    tg_resize(build, shapes, 0);
    return hash + map->feature_digest;
}

/// A sum, so that their order does not count.
static uint32_t characters_digest(tg_build *build, const tg_model_map *map) {
    uint32_t hash = 0;
    TG_EACH (id, TG_OUT(build, maps)[map->id].characters) {
        const tg_pack_character *character = &TG_OUT(build, characters)[id];
        const tg_pack_object *object = &TG_OUT(build, objects)[character->object];
        const int32_t habits[] = {object->at.x,     object->at.y,      object->at.surface,
                                  character->habit, character->facing, character->radius};
        const uint32_t route =
            tg_hash_bytes(0, TG_OUT(build, moves) + character->route.first, character->route.count);
        hash += tg_hash_text(
            tg_hash_bytes(route, habits, sizeof habits),
            tg_first_name(build, TG_KIND_OBJECT, TG_OUT(build, strings) + object->name));
    }
    return hash;
}

static void emit_map(tg_build *build, const tg_model_map *map) {
    uint32_t surfaces = TG_MAX_SURFACES;
    while (surfaces > 0 && !map->cells[surfaces - 1]) surfaces--;
    tg_pack_map record = TG_OUT(build, maps)[map->id];
    record.width = (uint16_t)map->width;
    record.height = (uint16_t)map->height;
    record.surfaces = (tg_span){TG_NEXT_ID(build, surfaces), surfaces};
    for (uint32_t i = 0; i < surfaces; i++) emit_surface(build, map, map->cells[i]);
    record.grounds = tg_append(build, TG_SECTION_grounds, map->grounds.items, map->grounds.count);
    record.joins = tg_append(build, TG_SECTION_joins, map->joins.items, map->joins.count);
    record.properties = tg_emit_properties(build, &map->properties);
    record.layout = layout_digest(build, map);
    record.fingerprint = record.layout + characters_digest(build, map);
    TG_OUT(build, maps)[map->id] = record;
}

static void count_actors(tg_build *build, const tg_model_map *map) {
    const tg_pack_map *maps = TG_OUT(build, maps);
    uint32_t actors = 1 + maps[map->id].characters.count;
    for (uint32_t i = 0; i < map->joins.count; i++)
        actors += maps[map->joins.items[i].map].characters.count;
    if (actors > TG_MAX_ACTORS)
        tg_error(build, map->at, "map '%s' and those that adjoin it have more than %u actors",
                 map->name, TG_MAX_ACTORS);
    if (actors > TG_SETTINGS(build)->actors) TG_SETTINGS(build)->actors = actors;
}

void tg_read_maps(tg_build *build) {
    for (uint32_t i = 0; i < build->maps.count; i++) {
        tg_read_map_keys(build, build->maps.items[i]);
        tg_declare_map_trainers(build, build->maps.items[i]);
    }
}

void tg_emit_maps(tg_build *build) {
    tg_model_map *const *maps = build->maps.items;
    const uint32_t count = build->maps.count;
    if (count > TG_MAX_MAPS) return;
    tg_object_draft **drafts = TG_NEW(build, tg_object_draft *, count);
    for (uint32_t i = 0; i < count; i++) drafts[i] = tg_emit_objects(build, maps[i]);
    for (uint32_t i = 0; i < count; i++) {
        tg_emit_warp_targets(build, drafts[i], maps[i]->objects.count);
        for (uint32_t j = 0; j < maps[i]->join_keys.count; j++)
            tg_read_joins(build, maps[i], maps[i]->join_keys.items[j]);
    }
    tg_emit_features(build, drafts);
    for (uint32_t i = 0; i < count; i++) {
        emit_map(build, maps[i]);
        count_actors(build, maps[i]);
    }
}
