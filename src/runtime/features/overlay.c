// Derives the ground from variables. Tiles that the same features cover share a ground, and a map
// with features has a live copy of its grounds. So a question reads one record however many
// features there are, and a change of a variable visits only the features that read it.
#include "runtime/features/features.h"

static tg_id *piece_bucket(const tg_features *features, const tg_place *place) {
    return &features->buckets[tg_hash_place(place) & features->bucket_mask];
}

tg_id tg_piece_at(const tg_world *world, const tg_place *place) {
    const tg_features *features = &world->features;
    tg_id found = 0;
    // The highest of several, so that the order in which they came does not count.
    for (tg_id id = *piece_bucket(features, place); id; id = features->live[id].next_piece)
        if (id > found && tg_same_place(&features->live[id].now.at, place)) found = id;
    return found;
}

const tg_pack_ground *tg_live_ground_of(const tg_world *world, const tg_pack_map *map,
                                        uint32_t cell, const tg_place *place) {
    const tg_live_ground *live = &world->features.grounds[map->live + cell];
    const bool solid = (live->ground.traits & TG_TRAIT_SOLID) != 0;
    tg_collision opinion = tg_piece_at(world, place) ? TG_BLOCKS : TG_NO_OPINION;
    // Of the host's features here, the last declared that has an opinion decides.
    for (tg_id mark = live->hosted ? live->ground.mark : 0, id;
         mark && opinion == TG_NO_OPINION && (id = tg_next_feature(world, &mark)) != 0;)
        if (world->rows.features[id].kind == TG_FEATURE_HOST)
            opinion = tg_ask_host(world, id, place, live->ground.height);
    return opinion == (solid ? TG_OPENS : TG_BLOCKS) ? &live->opposite : &live->ground;
}

static int32_t within_heights(int32_t height) {
    if (height > INT16_MAX) return INT16_MAX;
    return height < -INT16_MAX ? -INT16_MAX : height;
}

/// Of the regions that give a terrain, or a height, the last declared decides.
static void derive_ground(tg_world *world, const tg_pack_map *map, uint32_t cell) {
    const tg_pack_ground *base = &world->rows.grounds[map->grounds.first + cell];
    tg_live_ground live = {.ground = *base};
    bool has_terrain = false, has_height = false, solid = false;
    for (tg_id mark = base->mark, id; (id = tg_next_feature(world, &mark)) != 0;) {
        const tg_pack_feature *feature = &world->rows.features[id];
        const int32_t height = world->features.live[id].now.height;
        if (feature->kind == TG_FEATURE_HOST && !live.hosted) live.hosted = id;
        if (feature->flags & TG_FEATURE_FLOODS && height <= base->height) continue;
        if (feature->height && !has_height) live.ground.height = (int16_t)height;
        has_height = has_height || feature->height;
        if (has_terrain) continue;
        solid = solid || feature->flags & TG_FEATURE_SOLID;
        has_terrain = feature->becomes.terrain != 0;
        if (!has_terrain) continue;
        live.ground.terrain = feature->becomes.terrain;
        live.ground.traits =
            (uint8_t)(feature->becomes.traits | (base->traits & (TG_TRAIT_WARP | TG_TRAIT_DECK)));
        live.ground.enter = feature->becomes.enter;
        live.ground.leave = feature->becomes.leave;
    }
    if (solid)
        live.ground.traits = (uint8_t)((live.ground.traits | TG_TRAIT_SOLID) & ~TG_TRAIT_LEDGE);
    live.opposite = live.ground;
    live.opposite.traits ^= TG_TRAIT_SOLID;
    world->features.grounds[map->live + cell] = live;
}

static tg_place place_of_piece(const tg_world *world, tg_id id) {
    const tg_id map = tg_feature_object(world->pack, id)->at.map;
    const uint32_t width = world->rows.maps[map].width;
    const uint32_t height = world->rows.maps[map].height;
    const int32_t value = tg_variable(world, world->rows.features[id].variable);
    if (value <= 0 || width == 0 || height == 0) return (tg_place){0};
    const uint32_t tile = (uint32_t)value - 1;
    return (tg_place){(uint16_t)map, (uint16_t)(tile / width / height), (int16_t)(tile % width),
                      (int16_t)(tile / width % height)};
}

static tg_feature_shape shape_of(const tg_world *world, tg_id id) {
    const tg_pack_feature *feature = &world->rows.features[id];
    tg_feature_shape shape = {.present = tg_holds(world, tg_feature_object(world->pack, id)->when),
                              .height = within_heights(tg_evaluate(world, feature->height)),
                              .pose = tg_evaluate(world, feature->pose)};
    if (feature->kind != TG_FEATURE_PIECE) return shape;
    if (shape.present) shape.at = place_of_piece(world, id);
    shape.present = shape.at.map != 0;
    return shape;
}

static void set_shape(tg_world *world, tg_id id, const tg_feature_shape *shape) {
    tg_features *features = &world->features;
    tg_live_feature *live = &features->live[id];
    const bool solid = (world->rows.features[id].flags & TG_FEATURE_SOLID) != 0;
    if (solid && live->now.at.map) {
        tg_id *link = piece_bucket(features, &live->now.at);
        while (*link != id) link = &features->live[*link].next_piece;
        *link = live->next_piece;
    }
    live->before = live->now;
    live->now = *shape;
    live->ticks = 0;
    if (!solid || !shape->at.map) return;
    live->next_piece = *piece_bucket(features, &shape->at);
    *piece_bucket(features, &shape->at) = id;
}

static int32_t turn_of(const tg_live_feature *live) {
    return tg_wrap((uint32_t)live->now.pose - (uint32_t)live->before.pose);
}

/// Takes the short way round, by counting where it comes from in the same turn.
static void unwrap_pose(tg_live_feature *live, int32_t cycle) {
    int32_t turn = tg_combine(TG_OP_REMAINDER, turn_of(live), cycle);
    if (turn * 2 > cycle) turn -= cycle;
    if (turn * 2 < -cycle) turn += cycle;
    live->before.pose = tg_wrap((uint32_t)live->now.pose - (uint32_t)turn);
}

static uint32_t ticks_to_change(const tg_pack_feature *feature, const tg_live_feature *live) {
    const tg_feature_shape *a = &live->before, *b = &live->now;
    if (a->present != b->present) return feature->ticks;
    const uint32_t units = tg_magnitude(turn_of(live)) + tg_magnitude(a->height - b->height) +
                           tg_magnitude(a->at.x - b->at.x) + tg_magnitude(a->at.y - b->at.y);
    const uint32_t ticks = tg_magnitude(tg_mul_div(tg_wrap(units), feature->ticks, feature->per));
    if (!b->present) return 0;
    return ticks < UINT16_MAX ? ticks : UINT16_MAX;
}

/// A script's player has no control until what it moved is at rest.
static void begin_motion(tg_world *world, tg_id id) {
    const tg_pack_feature *feature = &world->rows.features[id];
    tg_live_feature *live = &world->features.live[id];
    tg_machine *machine = &world->state->machine;
    tg_pack_join where;
    if (feature->kind == TG_FEATURE_CARRIER || feature->ticks == 0 ||
        !tg_map_is_near(world, tg_feature_object(world->pack, id)->at.map, &where))
        return;
    if (feature->cycle) unwrap_pose(live, feature->cycle);
    live->since = world->state->tick;
    live->epoch = world->features.epoch;
    live->ticks = ticks_to_change(feature, live);
    if (machine->next && live->since + live->ticks > machine->settled_at)
        machine->settled_at = live->since + live->ticks;
}

static void follow_watch(tg_world *world, tg_id watch_id, bool moves) {
    const tg_pack *pack = world->pack;
    const tg_pack_watch *watch = &TG_ROWS(pack, watches)[watch_id];
    world->features.watched[watch_id] = tg_variable(world, watch->variable);
    TG_EACH (i, watch->features) {
        const tg_id id = world->rows.ids[i];
        world->features.dormant[id / 32] &= ~(1U << id % 32);
        const tg_feature_shape shape = shape_of(world, id), old = world->features.live[id].now;
        if (memcmp(&shape, &old, sizeof shape) == 0) continue;
        set_shape(world, id, &shape);
        if (moves) begin_motion(world, id);
        if (shape.present == old.present && shape.height == old.height) continue;
        const tg_pack_map *map = &world->rows.maps[tg_feature_object(pack, id)->at.map];
        world->features.ground_changes++;
        TG_EACH (j, world->rows.features[id].grounds) derive_ground(world, map, world->rows.ids[j]);
    }
}

void tg_watch_changed(tg_world *world, tg_id watch) {
    if (world->features.derived) follow_watch(world, watch, !world->features.at_once);
}

static void derive_everything(tg_world *world) {
    const tg_pack *pack = world->pack;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, features); id++) {
        const tg_feature_shape shape = shape_of(world, id);
        set_shape(world, id, &shape);
    }
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, maps); id++) {
        const tg_pack_map *map = &world->rows.maps[id];
        for (uint32_t cell = 0; map->live && cell < map->grounds.count; cell++)
            derive_ground(world, map, cell);
    }
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, watches); id++)
        world->features.watched[id] = tg_variable(world, TG_ROWS(pack, watches)[id].variable);
    world->features.derived = true;
}

void tg_features_rebuild(tg_world *world) {
    const tg_pack *pack = world->pack;
    world->features.epoch++;
    if (!world->features.derived) derive_everything(world);
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, watches); id++)
        if (world->features.watched[id] != tg_variable(world, TG_ROWS(pack, watches)[id].variable))
            follow_watch(world, id, false);
    tg_sync_hosted(world);
}
