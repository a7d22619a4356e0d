// What features do about the player's steps and presses: mostly, queue an ordinary script.
#include "runtime/features/features.h"

static bool fire(tg_world *world, tg_id id, tg_moment moment, uint32_t direction, tg_id self) {
    const tg_pack_feature *feature = &world->rows.features[id];
    if (feature->moment != moment || !(feature->directions >> direction & 1)) return false;
    tg_queue_script(world, tg_feature_object(world->pack, id)->script,
                    self ? self : feature->object);
    return true;
}

bool tg_fire_features(tg_world *world, const tg_place *place, tg_moment moment, uint32_t direction,
                      tg_id self) {
    if (!world->rows.maps[place->map].live) return false;
    // A piece hides what it stands on from all but itself.
    const tg_id piece = moment == TG_ON_PIECE ? 0 : tg_piece_at(world, place);
    if (piece) return fire(world, piece, moment, direction, self);
    bool fired = false;
    for (tg_id mark = tg_ground_of(world, place)->mark, id;
         (id = tg_next_feature(world, &mark)) != 0;)
        fired = fire(world, id, moment, direction, self) || fired;
    return fired;
}

bool tg_fire_features_ahead(tg_world *world, tg_moment moment) {
    const tg_actor_state *player = &world->actors.slots[TG_PLAYER];
    const tg_pack_ground *here = tg_ground_under(world, TG_PLAYER);
    tg_passage ahead;
    if (!tg_look_ahead(world, player->at, (tg_direction)player->facing, &ahead)) return false;
    // As for signs, a wall can be reached from any height. A piece cannot.
    if ((tg_can_stand(ahead.ground) || tg_piece_at(world, &ahead.to)) &&
        tg_distance(ahead.ground->height, here->height) > (int32_t)world->settings->max_step)
        return false;
    return tg_fire_features(world, &ahead.to, moment, player->facing, 0);
}

uint32_t tg_notice_range(const tg_world *world) {
    uint32_t range = 0;
    for (tg_id mark = tg_ground_under(world, TG_PLAYER)->mark, id;
         (id = tg_next_feature(world, &mark)) != 0;)
        if (world->rows.features[id].notice > range) range = world->rows.features[id].notice;
    return range;
}

bool tg_convey_player(tg_world *world, const tg_pack_ground *ground) {
    const tg_pack_map *map = &world->rows.maps[world->state->map];
    for (uint32_t direction = 0; direction <= TG_UP; direction++) {
        if (ground->leave != 1U << direction) continue;
        world->actors.slots[TG_PLAYER].facing = (uint8_t)direction;
        world->sight_due = true;
        return world->state->features.conveyed++ < (uint32_t)map->width * map->height;
    }
    return true;
}
