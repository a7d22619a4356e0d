#include "runtime/save/relocation.h"

#include "runtime/actors/actors.h"
#include "runtime/features/features.h"

/// The search for a way out is on the stack, so an area of this many tiles is taken to have one.
enum { POCKET_TILES = 256 };

void tg_return_to_entrance(tg_world *world, tg_place *at) {
    const tg_place entrance = tg_features_entrance(world, *at);
    if (entrance.map == at->map) *at = entrance;
    tg_features_restart(world, at->map, at);
}

static void find_ground(const tg_world *world, tg_place *at) {
    const tg_pack_map *map = &world->rows.maps[at->map];
    if (at->x >= map->width) at->x = (int16_t)(map->width - 1);
    if (at->y >= map->height) at->y = (int16_t)(map->height - 1);
    if (!tg_nearest_free_place(world, at, map->width + map->height, tg_is_surfing(world)))
        *at = world->settings->start;
}

/// Whether someone who never moves off is about to be put on `place`.
static bool has_bystander(const tg_world *world, const tg_place *place) {
    TG_EACH (id, world->rows.maps[place->map].characters) {
        const tg_pack_character *character = &world->rows.characters[id];
        const tg_pack_object *object = &world->rows.objects[character->object];
        if (tg_same_place(&object->at, place) && !character->placed && !tg_walks_about(character) &&
            tg_is_shown(world, id) && tg_holds(world, object->when))
            return true;
    }
    return false;
}

static bool can_step(const tg_world *world, const tg_place *from, uint32_t direction,
                     tg_passage *passage) {
    return tg_find_passage(world, *from, (tg_direction)direction, passage) &&
           (tg_is_surfing(world) || tg_player_may_enter(world, passage->ground));
}

/// Whether the player can walk from `from` to a warp, another map or the way in.
static bool has_way_out(const tg_world *world, const tg_place *from) {
    const tg_pack_map *map = &world->rows.maps[from->map];
    const tg_place entrance = tg_features_entrance(world, *from);
    // Only a script leads to such a map, so only a script is expected to lead away.
    if (!entrance.map && map->joins.count == 0) return true;
    tg_place reached[POCKET_TILES], *end = reached;
    *end++ = *from;
    bool met_someone = false;
    for (const tg_place *here = reached; here < end; here++) {
        if (tg_same_place(here, &entrance)) return true;
        for (uint32_t direction = 0; direction < 4; direction++) {
            tg_passage step;
            if (!can_step(world, here, direction, &step)) continue;
            const tg_place *known = reached;
            while (known < end && !tg_same_place(known, &step.to)) known++;
            if (known < end) continue;
            if (has_bystander(world, &step.to))
                met_someone = true;
            else if (step.to.map != from->map || step.ground->traits & TG_TRAIT_WARP ||
                     end == reached + POCKET_TILES)
                return true;
            else
                *end++ = step.to;
        }
    }
    // A puzzle's own walls open again.
    return map->live && !met_someone;
}

static bool is_clear(const tg_world *world, const tg_place *place) {
    return !has_bystander(world, place) && has_way_out(world, place);
}

void tg_relocate_player(tg_world *world, tg_place *at) {
    find_ground(world, at);
    if (is_clear(world, at)) return;
    for (uint32_t direction = 0; direction < 4; direction++) {
        tg_passage step;
        if (!can_step(world, at, direction, &step) || !is_clear(world, &step.to)) continue;
        *at = step.to;
        return;
    }
    tg_return_to_entrance(world, at);
    if (!tg_features_entrance(world, *at).map) *at = world->settings->start;
    find_ground(world, at);
}
