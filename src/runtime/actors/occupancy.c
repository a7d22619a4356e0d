// Finds actors by place. The table is sized by the actors, so a huge map costs nothing.
#include "runtime/actors/actors.h"

static TG_MERGED uint16_t *bucket_of(const tg_actors *actors, const tg_place *place) {
    return &actors->buckets[tg_hash_place(place) & actors->bucket_mask];
}

uint32_t tg_occupant(const tg_world *world, const tg_place *place) {
    const tg_actors *actors = &world->actors;
    uint32_t leaving = TG_NOBODY;
    for (uint32_t claim = *bucket_of(actors, place); claim; claim = actors->next_claim[claim]) {
        const uint32_t slot = (claim - 1) / 2;
        const tg_actor_state *actor = &actors->slots[slot];
        if (!tg_same_place((claim % 2 ? &actor->at : &actor->from), place)) continue;
        if (claim % 2) return slot;
        if (slot < leaving) leaving = slot;
    }
    return leaving;
}

uint32_t tg_lines_with_characters(const tg_world *world, const tg_place *from, int32_t tiles) {
    static const int16_t strides[] = {
        [TG_DOWN] = TG_HASH_ROW, [TG_LEFT] = -1, [TG_RIGHT] = 1, [TG_UP] = -TG_HASH_ROW};
    const tg_actors *actors = &world->actors;
    const tg_pack_map *map = &world->rows.maps[from->map];
    uint32_t lines = 0;
    if (map->joins.count > 0)
        lines = (uint32_t)(from->y + tiles >= map->height) << TG_DOWN |
                (uint32_t)(from->x < tiles) << TG_LEFT |
                (uint32_t)(from->x + tiles >= map->width) << TG_RIGHT |
                (uint32_t)(from->y < tiles) << TG_UP;
    const uint32_t centre = tg_hash_place(from);
    for (uint32_t direction = 0; direction <= TG_UP; direction++) {
        const uint32_t stride = (uint32_t)strides[direction];
        for (uint32_t hash = centre + stride * (uint32_t)tiles; hash != centre; hash -= stride) {
            for (uint32_t claim = actors->buckets[hash & actors->bucket_mask]; claim;
                 claim = actors->next_claim[claim]) {
                const tg_actor_state *actor = &actors->slots[(claim - 1) / 2];
                if (actor->object && tg_hash_place(claim % 2 ? &actor->at : &actor->from) == hash)
                    lines |= 1U << direction;
            }
        }
    }
    return lines;
}

static void link_claim(tg_actors *actors, const tg_place *place, uint32_t claim) {
    uint16_t *bucket = bucket_of(actors, place);
    actors->next_claim[claim] = *bucket;
    *bucket = (uint16_t)claim;
}

static void unlink_claim(tg_actors *actors, const tg_place *place, uint32_t claim) {
    uint16_t *link = bucket_of(actors, place);
    while (*link != claim) link = &actors->next_claim[*link];
    *link = actors->next_claim[claim];
}

void tg_claim_places(tg_world *world, uint32_t slot) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    link_claim(&world->actors, &actor->at, slot * 2 + 1);
    if (!tg_same_place(&actor->at, &actor->from))
        link_claim(&world->actors, &actor->from, slot * 2 + 2);
}

void tg_leave_old_place(tg_world *world, uint32_t slot) {
    tg_actor_state *actor = &world->actors.slots[slot];
    if (tg_same_place(&actor->at, &actor->from)) return;
    unlink_claim(&world->actors, &actor->from, slot * 2 + 2);
    actor->from = actor->at;
}

void tg_release_places(tg_world *world, uint32_t slot) {
    tg_leave_old_place(world, slot);
    unlink_claim(&world->actors, &world->actors.slots[slot].at, slot * 2 + 1);
}

/// Tries the tile's own surface first.
static bool find_free_surface(const tg_world *world, tg_place *place, uint32_t barred) {
    const uint32_t count = world->rows.maps[place->map].surfaces.count;
    const uint32_t preferred = place->surface;
    for (uint32_t i = 0; i <= count; i++) {
        place->surface = (uint16_t)(i == 0 ? preferred : i - 1);
        const tg_pack_ground *ground = tg_ground_of(world, place);
        if (tg_can_stand(ground) && !(ground->traits & barred) &&
            tg_occupant(world, place) == TG_NOBODY)
            return true;
    }
    return false;
}

bool tg_nearest_free_place(const tg_world *world, tg_place *place, int32_t radius, bool water) {
    const tg_pack_map *map = &world->rows.maps[place->map];
    for (int32_t distance = 0; distance <= radius; distance++) {
        const uint32_t barred = (water ? 0U : TG_TRAIT_WATER) | (distance ? TG_TRAIT_WARP : 0U);
        for (int32_t i = 0; i <= distance * 4 + 1; i++) {
            const int32_t dy = distance - i / 2, across = distance - (dy < 0 ? -dy : dy);
            const int32_t x = place->x + (i % 2 ? across : -across), y = place->y + dy;
            if (!tg_map_contains(map, x, y)) continue;
            tg_place candidate = {place->map, place->surface, (int16_t)x, (int16_t)y};
            if (!find_free_surface(world, &candidate, barred)) continue;
            *place = candidate;
            return true;
        }
    }
    return false;
}

tg_actor tg_actor_at(const tg_world *world, tg_place place) {
    const uint32_t slot = tg_occupant(world, &place);
    return slot == TG_NOBODY ? (tg_actor){0} : tg_handle_of(world, slot);
}
