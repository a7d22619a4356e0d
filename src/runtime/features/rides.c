// Carriers and leaps. A ride goes from stop to stop without halting. Riders keep their places in
// the state until a leg ends, and only the view moves them in between.
#include "runtime/features/features.h"

tg_position tg_leg_of(const tg_pack *pack, const tg_ride *ride) {
    // Maps that do not adjoin are taken to lie one above the other.
    tg_pack_join corner;
    tg_maps_adjoin(pack, ride->from.at.map, ride->to.at.map, &corner);
    return (tg_position){corner.x + ride->to.at.x - ride->from.at.x,
                         corner.y + ride->to.at.y - ride->from.at.y,
                         ride->to.height - ride->from.height};
}

static uint32_t ticks_at_full_speed(const tg_pack *pack, const tg_ride *ride) {
    const tg_pack_feature *carrier = &TG_ROWS(pack, features)[ride->carrier];
    const tg_position leg = tg_leg_of(pack, ride);
    const int32_t length = (tg_distance(leg.x, 0) + tg_distance(leg.y, 0)) * TG_TILE_HEIGHT +
                           tg_distance(leg.height, 0);
    const int32_t ticks =
        tg_mul_div(length, leg.height < 0 ? carrier->down_ticks : carrier->ticks, TG_TILE_HEIGHT);
    if (ticks > (int32_t)UINT16_MAX) return UINT16_MAX;
    return ticks ? (uint32_t)ticks : 1;
}

uint32_t tg_ramp_of(const tg_pack *pack, const tg_ride *ride) {
    const uint32_t ramp = TG_ROWS(pack, features)[ride->carrier].ramp;
    const uint32_t half = ticks_at_full_speed(pack, ride) / 2;
    return ramp < half ? ramp : half;
}

/// The tile's surface that is nearest to `height`; one to stand on before any other.
static tg_place on_surface_near(const tg_world *world, tg_place place, int32_t height) {
    tg_place best = place;
    int32_t least = INT32_MAX;
    for (place.surface = 0; place.surface < world->rows.maps[place.map].surfaces.count;
         place.surface++) {
        const tg_pack_ground *ground = tg_ground_of(world, &place);
        const int32_t score =
            tg_distance(ground->height, height) + (tg_can_stand(ground) ? 0 : 1 << 20);
        if (ground->terrain == 0 || score >= least) continue;
        best = place;
        least = score;
    }
    return best;
}

static bool is_on_footprint(const tg_world *world, const tg_ride *ride, const tg_place *at) {
    const tg_pack_object *object = tg_feature_object(world->pack, ride->carrier);
    return at->map == ride->from.at.map && (uint32_t)(at->x - ride->from.at.x) < object->width &&
           (uint32_t)(at->y - ride->from.at.y) < object->height;
}

/// The one place that decides who comes along: the player, and whoever stands on the carrier.
static void gather_riders(tg_world *world, const tg_ride *ride) {
    for (uint32_t slot = 0; slot < world->actors.end; slot++) {
        tg_actor_state *actor = &world->actors.slots[slot];
        if (slot == TG_PLAYER || (actor->serial && actor->motion == TG_MOTION_NONE &&
                                  is_on_footprint(world, ride, &actor->at) &&
                                  tg_ground_under(world, slot)->height == ride->from.height))
            actor->flags |= TG_ACTOR_RIDING;
    }
    // A companion that is not aboard is carried, out of sight.
    if (!(world->actors.slots[tg_companion(world).slot].flags & TG_ACTOR_RIDING))
        tg_companion_stow(world, TG_DESPAWN_CARRIED);
}

/// A rider keeps its tile of the carrier. One that was beside it takes the first.
static tg_place seat_of(const tg_world *world, const tg_ride *ride, tg_place at) {
    tg_place seat = ride->to.at;
    if (!ride->carrier) return seat;
    if (is_on_footprint(world, ride, &at)) {
        seat.x = (int16_t)(seat.x + at.x - ride->from.at.x);
        seat.y = (int16_t)(seat.y + at.y - ride->from.at.y);
    }
    return on_surface_near(world, seat, ride->to.height);
}

/// On another map only the player arrives: characters belong to theirs.
static void cross(tg_world *world, const tg_ride *ride) {
    tg_actor_state *player = &world->actors.slots[TG_PLAYER];
    const tg_place seat = seat_of(world, ride, player->at);
    tg_player_enter(world, seat, player->facing);
    player->flags |= TG_ACTOR_RIDING;
    tg_emit_about(world, TG_EVENT_STEP, TG_PLAYER)->value = ride->to.height;
    tg_emit_about(world, TG_EVENT_CROSS, TG_PLAYER);
}

static bool is_seat_taken(const tg_world *world, const tg_place *place) {
    return tg_is_held(world, place) &&
           !(world->actors.slots[tg_occupant(world, place)].flags & TG_ACTOR_RIDING);
}

static void end_leg(tg_world *world, const tg_ride *ride, bool last) {
    const bool crosses = ride->has_riders && ride->to.at.map != world->state->map;
    if (crosses) cross(world, ride);
    for (uint32_t slot = 0; !crosses && slot < world->actors.end; slot++) {
        const tg_actor_state *actor = &world->actors.slots[slot];
        if (!(actor->flags & TG_ACTOR_RIDING) || actor->motion != TG_MOTION_NONE) continue;
        tg_place seat = seat_of(world, ride, actor->at);
        if (last && is_seat_taken(world, &seat))
            tg_nearest_free_place(world, &seat, TG_MAKE_ROOM_RADIUS, false);
        const uint32_t other = tg_occupant(world, &seat);
        if (other != TG_NOBODY && !(world->actors.slots[other].flags & TG_ACTOR_RIDING))
            tg_wild_clear_place(world, &seat);
        tg_set_down(world, slot, &seat);
    }
    if (!last) return;
    for (uint32_t slot = 0; slot < world->actors.end; slot++)
        world->actors.slots[slot].flags &= (uint16_t)~TG_ACTOR_RIDING;
    if (ride->has_riders && world->wild.life) tg_companion_alight(world);
    world->state->features.ride = (tg_ride){0};
}

static void begin_leg(tg_world *world, tg_ride *ride, uint32_t from) {
    const tg_pack_feature *carrier = &world->rows.features[ride->carrier];
    const uint32_t to = ride->target > from ? from + 1 : from - 1;
    ride->from = TG_ROWS(world->pack, stops)[carrier->stops.first + from];
    ride->to = TG_ROWS(world->pack, stops)[carrier->stops.first + to];
    ride->start = world->state->tick;
    ride->ticks =
        ticks_at_full_speed(world->pack, ride) +
        tg_ramp_of(world->pack, ride) * (uint32_t)((from == ride->origin) + (to == ride->target));
    if (ride->has_riders && from == ride->origin) gather_riders(world, ride);
    tg_assign(world, carrier->variable, (int32_t)to);
}

static uint32_t within_stops(const tg_pack_feature *carrier, int32_t stop) {
    if (stop < 0) return 0;
    return (uint32_t)stop < carrier->stops.count ? (uint32_t)stop : carrier->stops.count - 1;
}

static bool is_under_way(const tg_world *world) {
    const tg_ride *ride = &world->state->features.ride;
    return world->state->tick - ride->start < ride->ticks ||
           world->actors.slots[TG_PLAYER].motion != TG_MOTION_NONE;
}

bool tg_run_carrier(tg_world *world, tg_id carrier, tg_expression stop, bool with_riders) {
    const tg_pack_feature *feature = &world->rows.features[carrier];
    tg_ride *ride = &world->state->features.ride;
    if (feature->kind != TG_FEATURE_CARRIER || !world->state->map) return true;
    if (is_under_way(world)) return false;
    const uint32_t here = within_stops(feature, tg_variable(world, feature->variable));
    if (ride->ticks && ride->carrier == carrier) {
        const bool last = here == ride->target;
        end_leg(world, ride, last);
        if (last) return true;
    } else {
        const uint32_t target = within_stops(feature, tg_evaluate(world, stop));
        if (target == here) return true;
        *ride = (tg_ride){
            .carrier = carrier, .origin = here, .target = target, .has_riders = with_riders};
        world->state->machine.locked = true;
    }
    begin_leg(world, ride, here);
    return false;
}

bool tg_leap(tg_world *world, uint32_t how, uint32_t where) {
    tg_ride *ride = &world->state->features.ride;
    tg_actor_state *player = &world->actors.slots[TG_PLAYER];
    const uint32_t facing = how >> TG_LEAP_FACING_SHIFT & 7;
    if (!world->state->map) return true;
    if (is_under_way(world)) return false;
    if (ride->ticks) {
        if (facing <= TG_UP) player->facing = (uint8_t)facing;
        end_leg(world, ride, true);
        return true;
    }
    const bool relative = (how & TG_LEAP_RELATIVE) != 0;
    const int32_t height = tg_ground_under(world, TG_PLAYER)->height;
    const tg_place tile = {player->at.map, 0,
                           (int16_t)((int16_t)where + (relative ? player->at.x : 0)),
                           (int16_t)((int16_t)(where >> 16) + (relative ? player->at.y : 0))};
    const tg_place to = on_surface_near(world, tile, height);
    const tg_pack_ground *ground = tg_ground_of(world, &to);
    // Only a place that the author named may be one where nobody can stand, such as a tram's track.
    if (ground->terrain == 0 || (relative && (!tg_can_stand(ground) || is_seat_taken(world, &to))))
        return true;
    *ride = (tg_ride){.start = world->state->tick,
                      .ticks = (how & UINT16_MAX) ? how & UINT16_MAX : 1,
                      .has_riders = true,
                      .from = {player->at, height},
                      .to = {to, ground->height}};
    gather_riders(world, ride);
    world->state->machine.locked = true;
    tg_emit_about(world, TG_EVENT_JUMP, TG_PLAYER);
    return false;
}
