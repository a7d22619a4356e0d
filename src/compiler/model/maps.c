#include "compiler/build.h"

tg_model_map *tg_map_named(tg_build *build, tg_word name, tg_at at) {
    const tg_id id = tg_mention(build, TG_KIND_MAP, name, at);
    if (id <= build->maps.count) return build->maps.items[id - 1];
    if (id == TG_MAX_MAPS + 1) tg_error(build, at, "a world has at most %u maps", TG_MAX_MAPS);
    tg_model_map *map = TG_NEW(build, tg_model_map, 1);
    *map = (tg_model_map){.name = name, .id = id, .at = at};
    TG_PUSH(build, map->grounds, (tg_pack_ground){0});
    TG_PUSH(build, build->maps, map);
    return map;
}

bool tg_map_set_size(tg_build *build, tg_model_map *map, uint64_t width, uint64_t height,
                     tg_at at) {
    if (map->tiles_at.source) {
        tg_error(build, at, "there are two maps named '%s'", map->name);
        tg_hint(build, "the other is at %s; rename or `exclude` one",
                tg_describe_place(build, map->tiles_at));
        return false;
    }
    map->tiles_at = at;
    if (width < 1 || height < 1 || width > TG_MAX_MAP_SIDE || height > TG_MAX_MAP_SIDE) {
        tg_error(build, at, "each side of a map must be from 1 to %u tiles", TG_MAX_MAP_SIDE);
        return false;
    }
    if (width * height > TG_MAX_WORLD_TILES - build->tile_count) {
        tg_error(build, at, "the maps of a world have at most %u tiles in all", TG_MAX_WORLD_TILES);
        return false;
    }
    map->width = (uint32_t)width;
    map->height = (uint32_t)height;
    build->tile_count += map->width * map->height;
    build->budget.at = at;
    tg_map_surface(build, map, 0);
    return true;
}

uint16_t *tg_map_surface(tg_build *build, tg_model_map *map, uint32_t surface) {
    if (map->cells[surface]) return map->cells[surface];
    const size_t cells = (size_t)map->width * map->height;
    tg_spend(build, cells * TG_CELL_COST);
    return map->cells[surface] = TG_NEW(build, uint16_t, cells);
}

static uint64_t overlap(int64_t start, uint32_t size, uint32_t side) {
    const int64_t low = start > 0 ? start : 0, high = start + size < side ? start + size : side;
    return high > low ? (uint64_t)(high - low) : 0;
}

void tg_spend_on_area(tg_build *build, const tg_model_map *map, const tg_model_object *object) {
    const uint64_t cells = overlap(object->x, object->width, map->width) *
                           overlap(object->y, object->height, map->height);
    tg_spend_at(build, cells * TG_PAINT_COST, object->at);
}

uint16_t tg_map_add_ground(tg_build *build, tg_model_map *map, tg_pack_ground ground) {
    if (map->grounds.count > UINT16_MAX) {
        tg_error(build, map->at, "map '%s' has more than %u objects and kinds of tile", map->name,
                 UINT16_MAX);
        return 0;
    }
    TG_PUSH(build, map->grounds, ground);
    return (uint16_t)(map->grounds.count - 1);
}

uint16_t tg_map_ground(tg_build *build, tg_model_map *map, tg_pack_ground ground) {
    for (uint32_t i = 0; i < map->grounds.count; i++) {
        tg_spend(build, TG_CELL_COST);
        if (memcmp(&map->grounds.items[i], &ground, sizeof ground) == 0) return (uint16_t)i;
    }
    return tg_map_add_ground(build, map, ground);
}

const tg_pack_ground *tg_map_ground_at(const tg_model_map *map, int32_t x, int32_t y,
                                       uint32_t surface) {
    if ((uint32_t)x >= map->width || (uint32_t)y >= map->height || surface >= TG_MAX_SURFACES ||
        !map->cells[surface])
        return NULL;
    const uint16_t cell = map->cells[surface][(uint32_t)y * map->width + (uint32_t)x];
    return cell ? &map->grounds.items[cell] : NULL;
}
