// Entering a map sets features to their defaults. Loading a save never comes here, unless the map
// was edited. What is left behind goes back to its defaults too, so that it cannot tell two states
// apart.
#include "runtime/features/features.h"
#include "runtime/world/choose.h"

static bool is_in_group(const tg_pack *pack, const tg_pack_feature *feature, tg_id map) {
    TG_EACH (i, feature->group)
        if (TG_ROWS(pack, ids)[i] == map) return true;
    return false;
}

static bool is_in_scope(const tg_pack *pack, tg_id id, tg_id map) {
    tg_pack_join where;
    return tg_maps_adjoin(pack, map, tg_feature_object(pack, id)->at.map, &where) ||
           is_in_group(pack, &TG_ROWS(pack, features)[id], map);
}

static bool is_beside(const tg_pack_object *object, tg_place at) {
    return at.map == object->at.map && at.x >= object->at.x - 1 && at.y >= object->at.y - 1 &&
           at.x <= object->at.x + object->width && at.y <= object->at.y + object->height;
}

static void meet_player(tg_world *world, const tg_pack_feature *feature, tg_place at) {
    const tg_pack *pack = world->pack;
    if (feature->flags & TG_FEATURE_MEETS) {
        const tg_pack_stop *stops = &TG_ROWS(pack, stops)[feature->stops.first];
        const int32_t height = tg_ground_of(world, &at)->height;
        uint32_t best = 0;
        for (uint32_t i = 1; i < feature->stops.count; i++)
            if (tg_distance(stops[i].height, height) < tg_distance(stops[best].height, height))
                best = i;
        tg_assign(world, feature->variable, (int32_t)best);
    }
    TG_EACH (i, feature->entrances) {
        const tg_pack_entrance *entrance = &TG_ROWS(pack, entrances)[i];
        if (is_beside(&world->rows.objects[entrance->object], at))
            tg_assign(world, feature->variable, entrance->value);
    }
}

static void set_default(tg_world *world, const tg_pack_feature *feature, bool in_scope) {
    const tg_pack_variable *row = &world->rows.variables[feature->variable];
    uint32_t value = (uint32_t)row->initial;
    if (in_scope && feature->kind == TG_FEATURE_CELL && feature->flags & TG_FEATURE_RANDOM)
        value = tg_choose_between(world, TG_STREAM_SCRIPTS, (uint32_t)row->min, (uint32_t)row->max);
    tg_assign(world, feature->variable, (int32_t)value);
}

void tg_features_entered(tg_world *world, tg_id from, bool warped) {
    const tg_pack *pack = world->pack;
    const tg_place at = world->actors.slots[TG_PLAYER].at;
    const bool riding = world->state->features.ride.has_riders != 0;
    world->state->features.entrance = world->rows.maps[at.map].live ? at : (tg_place){0};
    world->state->features.conveyed = 0;
    world->features.at_once = true;
    uint32_t *dormant = world->features.dormant;
    TG_EACH (id, world->rows.maps[at.map].features) dormant[id / 32] &= ~(1U << id % 32);
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, features); id++) {
        if (dormant[id / 32] == UINT32_MAX) id |= 31;
        if (dormant[id / 32] >> id % 32 & 1) continue;
        const tg_pack_feature *feature = &world->rows.features[id];
        const bool shared = is_in_group(pack, feature, from) && is_in_group(pack, feature, at.map);
        const bool in_scope = is_in_scope(pack, id, at.map);
        const bool kept = feature->flags & TG_FEATURE_PERMANENT || shared ||
                          ((!warped || riding) && in_scope && is_in_scope(pack, id, from));
        if (!kept) set_default(world, feature, in_scope);
        if (!shared && (!riding || !kept) &&
            (at.map == tg_feature_object(pack, id)->at.map || is_in_group(pack, feature, at.map)))
            meet_player(world, feature, at);
        // A group reaches other maps, and a random value is drawn as soon as its map adjoins.
        if (!in_scope && !feature->group.count && !(feature->flags & TG_FEATURE_RANDOM))
            dormant[id / 32] |= 1U << id % 32;
    }
    world->features.at_once = false;
}

static bool is_free(const tg_world *world, tg_place place) {
    return tg_can_stand(tg_ground_of(world, &place)) && !tg_is_held(world, &place);
}

/// With every place taken, it shares the first.
static void scatter(tg_world *world, const tg_pack_feature *feature) {
    const tg_pack_stop *stops = &TG_ROWS(world->pack, stops)[feature->stops.first];
    uint32_t count = 0, chosen = 0;
    for (uint32_t i = 0; i < feature->stops.count; i++) count += is_free(world, stops[i].at);
    for (uint32_t skip = tg_choose(world, TG_STREAM_SCRIPTS, count, NULL, 0); count > 0; chosen++)
        if (is_free(world, stops[chosen].at) && skip-- == 0) break;
    const tg_pack_map *map = &world->rows.maps[stops[chosen].at.map];
    tg_assign(world, feature->variable, tg_piece_value(map->width, map->height, stops[chosen].at));
}

void tg_features_populated(tg_world *world) {
    TG_EACH (id, world->rows.maps[world->state->map].features) {
        const tg_pack_feature *feature = &world->rows.features[id];
        if (feature->kind == TG_FEATURE_PIECE && feature->flags & TG_FEATURE_RANDOM &&
            tg_variable(world, feature->variable) == 0)
            scatter(world, feature);
    }
    tg_sync_hosted(world);
}

void tg_features_restart(tg_world *world, tg_id map, const tg_place *at) {
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, features); id++) {
        const tg_pack_feature *feature = &world->rows.features[id];
        if (!feature->variable || (tg_feature_object(world->pack, id)->at.map != map &&
                                   !is_in_group(world->pack, feature, map)))
            continue;
        // Even a permanent piece: its number may now mean another tile.
        if (!(feature->flags & TG_FEATURE_PERMANENT) ||
            (feature->kind == TG_FEATURE_PIECE && tg_variable(world, feature->variable) != 0))
            set_default(world, feature, true);
        if (at) meet_player(world, feature, *at);
    }
}

tg_place tg_features_entrance(const tg_world *world, tg_place near) {
    const tg_pack_map *map = &world->rows.maps[near.map];
    const tg_place *best = &world->state->features.entrance;
    const tg_place *wanted = best->map == near.map ? best : &near;
    if (wanted == best && map->joins.count > 0 &&
        (best->x == 0 || best->y == 0 || best->x == map->width - 1 || best->y == map->height - 1))
        return *best;
    uint32_t least = UINT32_MAX;
    for (tg_id id = 0; id < TG_ROW_COUNT(world->pack, warps); id++) {
        const tg_place *way_in = id ? &TG_ROWS(world->pack, warps)[id].to : &world->settings->start;
        if (way_in->map != near.map) continue;
        const uint32_t distance = tg_steps_in(tg_offset_between(world, way_in, wanted)) +
                                  (way_in->surface != wanted->surface);
        if (distance >= least) continue;
        best = way_in;
        least = distance;
    }
    return *best;
}

void tg_free_player(tg_world *world) {
    tg_place at = world->actors.slots[TG_PLAYER].at;
    const tg_pack_map *map = &world->rows.maps[at.map];
    if (map->live && !tg_can_stand(tg_ground_of(world, &at)) &&
        tg_nearest_free_place(world, &at, map->width + map->height, tg_is_surfing(world)))
        tg_set_down(world, TG_PLAYER, &at);
}
