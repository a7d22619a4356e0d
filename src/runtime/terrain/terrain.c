// The ground of a place, and where a step from it leads.
#include "runtime/terrain/terrain.h"

#include "runtime/features/features.h"

static inline const tg_pack_ground *ground_in(const tg_world *world, const tg_pack_map *map,
                                              const tg_place *place) {
    const tg_pack_surface *surface = &world->rows.surfaces[map->surfaces.first + place->surface];
    const uint32_t column = (uint32_t)(place->x - surface->x),
                   row = (uint32_t)(place->y - surface->y);
    if (column >= surface->width || row >= surface->height) return world->rows.grounds;
    const uint32_t cell = world->rows.cells[surface->cells + row * surface->width + column];
    if (map->live) return tg_live_ground_of(world, map, cell, place);
    return &world->rows.grounds[map->grounds.first + cell];
}

const tg_pack_ground *tg_ground_of(const tg_world *world, const tg_place *place) {
    const tg_pack_map *map = &world->rows.maps[place->map];
    if (place->surface >= map->surfaces.count) return world->rows.grounds;
    return ground_in(world, map, place);
}

/// Moves `place` one tile, onto an adjoining map if it leaves its own.
static TG_MERGED bool shift(const tg_world *world, tg_place *place, tg_direction direction) {
    const tg_pack_map *map = &world->rows.maps[place->map];
    int32_t x = place->x + tg_direction_x(direction), y = place->y + tg_direction_y(direction);
    if (!tg_map_contains(map, x, y)) {
        const tg_pack_join *join = TG_ROWS(world->pack, joins) + map->joins.first;
        const tg_pack_join *end = join + map->joins.count;
        while (join < end &&
               !tg_map_contains(&world->rows.maps[join->map], x - join->x, y - join->y))
            join++;
        if (join == end) return false;
        place->map = (uint16_t)join->map;
        x -= join->x;
        y -= join->y;
    }
    place->x = (int16_t)x;
    place->y = (int16_t)y;
    return true;
}

/// Puts `place` on its tile's surface that is nearest in height to `from` and faces the same way;
/// of two as near, the higher, so that stairs lead onto a bridge. NULL if it has none.
static inline const tg_pack_ground *settle(const tg_world *world, tg_place *place,
                                           const tg_pack_ground *from) {
    const tg_pack_map *map = &world->rows.maps[place->map];
    const tg_pack_ground *best = NULL;
    int32_t best_score = INT32_MAX;
    uint32_t best_surface = 0;
    for (uint32_t surface = 0; surface < map->surfaces.count; surface++) {
        place->surface = (uint16_t)surface;
        const tg_pack_ground *ground = ground_in(world, map, place);
        if (ground->terrain == 0 || ground->orientation != from->orientation) continue;
        if (map->surfaces.count == 1) return ground;
        const int32_t score =
            tg_distance(ground->height, from->height) * 2 + (ground->height < from->height);
        if (score > best_score) continue;
        best = ground;
        best_score = score;
        best_surface = surface;
    }
    place->surface = (uint16_t)best_surface;
    return best;
}

static inline bool advance(const tg_world *world, tg_passage *passage, const tg_pack_ground *from,
                           tg_direction direction) {
    if (!shift(world, &passage->to, direction)) return false;
    passage->ground = settle(world, &passage->to, from);
    return passage->ground != NULL;
}

bool tg_look_ahead(const tg_world *world, tg_place from, tg_direction direction, tg_passage *out) {
    out->to = from;
    out->jump = false;
    return advance(world, out, tg_ground_of(world, &from), direction);
}

bool tg_step_on(const tg_world *world, tg_passage *out, tg_direction direction) {
    const tg_pack_ground *here = out->ground;
    const uint32_t way = 1U << direction;
    const int32_t max_step = (int32_t)world->settings->max_step;
    tg_place from = out->to;
    out->jump = false;
    if (!(here->leave & way) || !advance(world, out, here, direction) ||
        !(out->ground->enter & way))
        return false;

    if (out->ground->traits & TG_TRAIT_LEDGE) {
        // A jump may drop any distance.
        out->jump = true;
        return out->ground->height - here->height <= max_step &&
               advance(world, out, here, direction) && tg_can_stand(out->ground) &&
               (out->ground->enter & way) && out->ground->height - here->height <= max_step;
    }
    if (!tg_can_stand(out->ground)) return false;
    if (out->ground->height == here->height) return true;
    // The way back must end on the same surface, or stairs could be climbed from under a bridge.
    here = tg_ground_of(world, &from);
    return !(out->ground->traits & TG_TRAIT_LEVEL) &&
           tg_distance(out->ground->height, here->height) <= max_step &&
           settle(world, &from, out->ground) == here;
}

bool tg_find_passage(const tg_world *world, tg_place from, tg_direction direction,
                     tg_passage *out) {
    out->to = from;
    out->ground = tg_ground_of(world, &from);
    return tg_step_on(world, out, direction);
}

static bool has_map(const tg_world *world, tg_place place) {
    return place.map < TG_ROW_COUNT(world->pack, maps);
}

tg_ground tg_ground_at(const tg_world *world, tg_place place) {
    if (!has_map(world, place)) return (tg_ground){0};
    const tg_pack_ground *ground = tg_ground_of(world, &place);
    return (tg_ground){.terrain = ground->terrain,
                       .zone = ground->zone,
                       .height = ground->height,
                       .traits = ground->traits,
                       .enter = ground->enter,
                       .leave = ground->leave,
                       .orientation = ground->orientation};
}

bool tg_next_place(const tg_world *world, tg_place from, tg_direction direction, tg_place *out) {
    tg_passage passage;
    if (!has_map(world, from) || (uint32_t)direction > TG_UP ||
        !tg_find_passage(world, from, direction, &passage))
        return false;
    *out = passage.to;
    return true;
}
