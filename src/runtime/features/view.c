// Works out how features look between their changes, for drawing.
#include "runtime/features/features.h"

/// How much of the leg under way lies behind, as `done` parts of `whole`.
typedef struct progress {
    int64_t done, whole;
} progress;

/// Speed rises evenly over twice the ramp, so the ramp is just the time that this loses.
static progress progress_of(const tg_world *world) {
    const tg_ride *ride = &world->state->features.ride;
    const tg_pack_feature *carrier = &world->rows.features[ride->carrier];
    const int64_t ramp = tg_ramp_of(world->pack, ride);
    const int64_t stop = tg_variable(world, carrier->variable);
    const int64_t rise = stop - ride->origin == 1 || ride->origin - stop == 1 ? ramp : 0;
    const int64_t fall = stop == ride->target ? ramp : 0;
    const uint32_t passed = world->state->tick - ride->start;
    const int64_t elapsed = passed < ride->ticks ? passed : ride->ticks;
    const int64_t left = ride->ticks - elapsed, whole = (ride->ticks - rise - fall) * 16;
    if (whole <= 0) return (progress){0, 1};
    if (rise > 0 && elapsed < rise * 2) return (progress){elapsed * elapsed * 4 / rise, whole};
    if (fall > 0 && left < fall * 2) return (progress){whole - left * left * 4 / fall, whole};
    return (progress){(elapsed - rise) * 16, whole};
}

static int32_t part_of(int64_t amount, progress p) {
    return (int32_t)(amount * p.done / p.whole);
}

/// From the start of the leg, with x and y in TG_TILE units.
static tg_position offset_of(const tg_world *world, progress p) {
    const tg_position leg = tg_leg_of(world->pack, &world->state->features.ride);
    return (tg_position){part_of((int64_t)leg.x * TG_TILE, p), part_of((int64_t)leg.y * TG_TILE, p),
                         part_of(leg.height, p)};
}

void tg_add_ride(const tg_world *world, tg_actor_view *view) {
    const tg_ride *ride = &world->state->features.ride;
    const progress p = progress_of(world);
    const tg_position offset = offset_of(world, p);
    const int32_t done = part_of(255, p);
    view->x += offset.x;
    view->y += offset.y;
    view->height = ride->from.height + offset.height;
    view->progress = (uint8_t)done;
    view->riding = world->rows.features[ride->carrier].flags & TG_FEATURE_ENCLOSED
                       ? TG_RIDING_INSIDE
                       : TG_RIDING_ON_TOP;
    if (ride->carrier) return;
    view->riding = TG_LEAPING;
    view->at = ride->to.at;
    view->hop = done * (255 - done) * 3 / 256;
}

/// Returns the map that it is on.
static tg_id place_carrier(const tg_world *world, tg_id id, tg_feature_view *view) {
    const tg_pack_feature *feature = &world->rows.features[id];
    const tg_ride *ride = &world->state->features.ride;
    const uint32_t index = (uint32_t)tg_variable(world, feature->variable) % feature->stops.count;
    view->moving = ride->carrier == id;
    const tg_pack_stop stop =
        view->moving ? ride->from : TG_ROWS(world->pack, stops)[feature->stops.first + index];
    const tg_position offset =
        view->moving ? offset_of(world, progress_of(world)) : (tg_position){0};
    view->x = stop.at.x * TG_TILE + offset.x;
    view->y = stop.at.y * TG_TILE + offset.y;
    view->height = stop.height + offset.height;
    view->surface = view->moving && ride->to.at.surface ? ride->to.at.surface : stop.at.surface;
    return stop.at.map;
}

static int32_t between(int64_t from, int64_t to, progress p) {
    return (int32_t)(from + (to - from) * p.done / p.whole);
}

static tg_feature_view view_of(const tg_world *world, tg_id id) {
    const tg_pack_feature *feature = &world->rows.features[id];
    const tg_pack_object *object = tg_feature_object(world->pack, id);
    const tg_live_feature *live = &world->features.live[id];
    const uint32_t elapsed = world->state->tick - live->since;
    const bool moving = elapsed < live->ticks && live->epoch == world->features.epoch;
    const progress p = moving ? (progress){elapsed, live->ticks} : (progress){1, 1};
    const tg_feature_shape *a = &live->before, *b = &live->now;
    tg_place to = b->at.map ? b->at : a->at;
    if (!to.map) to = object->at;
    const tg_place from = a->at.map ? a->at : to;
    const bool is_piece = feature->kind == TG_FEATURE_PIECE;
    return (tg_feature_view){
        .object = feature->object,
        .look = feature->look,
        .sprite = object->sprite,
        .terrain = feature->becomes.terrain,
        .x = is_piece ? between((int64_t)from.x * TG_TILE, (int64_t)to.x * TG_TILE, p)
                      : to.x * TG_TILE,
        .y = is_piece ? between((int64_t)from.y * TG_TILE, (int64_t)to.y * TG_TILE, p)
                      : to.y * TG_TILE,
        .columns = is_piece ? 1 : object->width,
        .rows = is_piece ? 1 : object->height,
        .height =
            feature->height ? between(a->height, b->height, p) : tg_ground_of(world, &to)->height,
        .pose = between((int64_t)a->pose * 256, (int64_t)b->pose * 256, p),
        .reach = feature->reach,
        .surface = to.surface,
        .kind = feature->kind,
        .presence = (uint8_t)between(a->present ? 255 : 0, b->present ? 255 : 0, p),
        .moving = moving,
        .directions = feature->directions};
}

uint32_t tg_view_features(const tg_world *world, tg_id map, tg_feature_view *out,
                          uint32_t capacity) {
    const tg_pack *pack = world->pack;
    const tg_span own = TG_ROW_OR_ZERO(pack, maps, map)->features;
    const tg_span roaming = tg_feature_settings(pack)->roaming;
    uint32_t count = 0;
    for (uint32_t i = 0; i < own.count + roaming.count; i++) {
        const tg_id id =
            i < own.count ? own.first + i : world->rows.ids[roaming.first + i - own.count];
        const uint32_t kind = world->rows.features[id].kind;
        if (kind == TG_FEATURE_CELL || (i >= own.count && id - own.first < own.count)) continue;
        tg_feature_view view = view_of(world, id);
        if (kind == TG_FEATURE_CARRIER && place_carrier(world, id, &view) != map) continue;
        if (count < capacity) out[count] = view;
        count++;
    }
    return count;
}

static tg_id first_mark(const tg_world *world, tg_place place) {
    return place.map < TG_ROW_COUNT(world->pack, maps) ? tg_ground_of(world, &place)->mark : 0;
}

bool tg_feature_covers(const tg_world *world, tg_id object, tg_place place) {
    const tg_pack_mark *marks = TG_ROWS(world->pack, marks);
    for (tg_id mark = first_mark(world, place); mark; mark = marks[mark].next)
        if (marks[mark].object == object) return true;
    return false;
}

tg_position tg_position_of(const tg_world *world, tg_place place) {
    // Where a step to the right leads, and a step down: x, y and height of each.
    static const int8_t axes[TG_ORIENTATION_COUNT][6] = {
        [TG_FLOOR] = {1, 0, 0, 0, 1, 0},       [TG_CEILING] = {1, 0, 0, 0, -1, 0},
        [TG_WALL_NORTH] = {1, 0, 0, 0, 0, -1}, [TG_WALL_SOUTH] = {-1, 0, 0, 0, 0, -1},
        [TG_WALL_WEST] = {0, -1, 0, 0, 0, -1}, [TG_WALL_EAST] = {0, 1, 0, 0, 0, -1}};
    const tg_ground ground = tg_ground_at(world, place);
    for (tg_id mark = first_mark(world, place), id; (id = tg_next_feature(world, &mark)) != 0;) {
        const tg_pack_feature *plane = &world->rows.features[id];
        if (plane->kind != TG_FEATURE_PLANE) continue;
        const tg_pack_stop *origin = &TG_ROWS(world->pack, stops)[plane->stops.first];
        const int8_t *axis = axes[ground.orientation];
        const int32_t right = place.x - tg_feature_object(world->pack, id)->at.x;
        const int32_t down = place.y - tg_feature_object(world->pack, id)->at.y;
        return (tg_position){origin->at.x + right * axis[0] + down * axis[3],
                             origin->at.y + right * axis[1] + down * axis[4],
                             origin->height / TG_TILE_HEIGHT + right * axis[2] + down * axis[5]};
    }
    return (tg_position){place.x, place.y, ground.height / TG_TILE_HEIGHT};
}
