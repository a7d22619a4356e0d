// Works out how features look between their changes, for drawing.
#include "runtime/features/features.h"

/// How much of a motion lies behind, as `done` parts of `whole`.
typedef struct progress {
    int32_t done, whole;
} progress;

static int32_t part_of(int32_t amount, const progress *p) {
    return p->done == p->whole ? amount : tg_mul_div(amount, p->done, p->whole);
}

static int32_t between(uint32_t from, uint32_t to, const progress *p) {
    return tg_wrap(from + (uint32_t)part_of(tg_wrap(to - from), p));
}

/// Speed rises evenly over twice the ramp, so the ramp is just the time that this loses.
static progress progress_of(const tg_world *world) {
    const tg_ride *ride = &world->state->features.ride;
    const int32_t ramp = (int32_t)tg_ramp_of(world->pack, ride), ticks = (int32_t)ride->ticks;
    const uint32_t stop =
        (uint32_t)tg_variable(world, world->rows.features[ride->carrier].variable);
    const int32_t rise = stop - ride->origin == 1 || ride->origin - stop == 1 ? ramp : 0;
    const int32_t fall = stop == ride->target ? ramp : 0;
    const uint32_t passed = world->state->tick - ride->start;
    const int32_t elapsed = passed < ride->ticks ? (int32_t)passed : ticks;
    const int32_t left = ticks - elapsed, whole = (ticks - rise - fall) * 16;
    int32_t done = (elapsed - rise) * 16;
    if (elapsed < rise * 2)
        done = tg_mul_div(elapsed * 4, elapsed, rise);
    else if (left < fall * 2)
        done = whole - tg_mul_div(left * 4, left, fall);
    return done >= 0 && done <= whole && whole > 0 ? (progress){done, whole} : (progress){0, 1};
}

/// Moves a view along the leg under way, and returns how far that has got, in 255ths.
static int32_t move_along_leg(const tg_world *world, int32_t *x, int32_t *y, int32_t *height) {
    const tg_ride *ride = &world->state->features.ride;
    const tg_position leg = tg_leg_of(world->pack, ride);
    const progress p = progress_of(world);
    *x += part_of(leg.x * TG_TILE, &p);
    *y += part_of(leg.y * TG_TILE, &p);
    *height = ride->from.height + part_of(leg.height, &p);
    return part_of(255, &p);
}

void tg_add_ride(const tg_world *world, tg_actor_view *view) {
    const tg_ride *ride = &world->state->features.ride;
    const int32_t done = move_along_leg(world, &view->x, &view->y, &view->height);
    view->progress = (uint8_t)done;
    view->riding = world->rows.features[ride->carrier].flags & TG_FEATURE_ENCLOSED
                       ? TG_RIDING_INSIDE
                       : TG_RIDING_ON_TOP;
    if (ride->carrier) return;
    view->riding = TG_LEAPING;
    view->at = ride->to.at;
    view->hop = done * (255 - done) * 3 >> 8;
}

/// Returns the map that it is on.
static tg_id place_carrier(const tg_world *world, tg_id id, tg_feature_view *view) {
    const tg_pack_feature *feature = &world->rows.features[id];
    const tg_ride *ride = &world->state->features.ride;
    const uint32_t index = (uint32_t)tg_variable(world, feature->variable) % feature->stops.count;
    view->moving = ride->carrier == id;
    const tg_pack_stop *stop =
        view->moving ? &ride->from : &TG_ROWS(world->pack, stops)[feature->stops.first + index];
    view->x = stop->at.x * TG_TILE;
    view->y = stop->at.y * TG_TILE;
    view->height = stop->height;
    view->surface = view->moving && ride->to.at.surface ? ride->to.at.surface : stop->at.surface;
    if (view->moving) move_along_leg(world, &view->x, &view->y, &view->height);
    return stop->at.map;
}

static void view_feature(const tg_world *world, tg_id id, tg_feature_view *view) {
    const tg_pack_feature *feature = &world->rows.features[id];
    const tg_pack_object *object = &world->rows.objects[feature->object];
    const tg_live_feature *live = &world->features.live[id];
    const uint32_t elapsed = world->state->tick - live->since;
    const bool moving = elapsed < live->ticks && live->epoch == world->features.epoch;
    const progress p = {moving ? (int32_t)elapsed : 1, moving ? (int32_t)live->ticks : 1};
    const tg_feature_shape *a = &live->before, *b = &live->now;
    // Only a piece has a place of its own.
    const tg_place *to = b->at.map ? &b->at : &a->at;
    if (!to->map) to = &object->at;
    const tg_place *from = a->at.map ? &a->at : to;
    const bool is_piece = feature->kind == TG_FEATURE_PIECE;
    view->object = feature->object;
    view->look = feature->look;
    view->sprite = object->sprite;
    view->terrain = feature->becomes.terrain;
    view->x = between((uint32_t)from->x * TG_TILE, (uint32_t)to->x * TG_TILE, &p);
    view->y = between((uint32_t)from->y * TG_TILE, (uint32_t)to->y * TG_TILE, &p);
    view->columns = is_piece ? 1 : object->width;
    view->rows = is_piece ? 1 : object->height;
    view->height = feature->height ? between((uint32_t)a->height, (uint32_t)b->height, &p)
                                   : tg_ground_of(world, to)->height;
    view->pose = between((uint32_t)a->pose * 256, (uint32_t)b->pose * 256, &p);
    view->reach = feature->reach;
    view->surface = to->surface;
    view->kind = feature->kind;
    view->presence = (uint8_t)between(a->present ? 255 : 0, b->present ? 255 : 0, &p);
    view->moving = moving;
    view->directions = feature->directions;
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
        tg_feature_view view;
        view_feature(world, id, &view);
        if (kind == TG_FEATURE_CARRIER && place_carrier(world, id, &view) != map) continue;
        if (count < capacity) out[count] = view;
        count++;
    }
    return count;
}

static tg_id first_mark(const tg_world *world, const tg_place *place) {
    return place->map < TG_ROW_COUNT(world->pack, maps) ? tg_ground_of(world, place)->mark : 0;
}

bool tg_feature_covers(const tg_world *world, tg_id object, tg_place place) {
    const tg_pack_mark *marks = TG_ROWS(world->pack, marks);
    for (tg_id mark = first_mark(world, &place); mark; mark = marks[mark].next)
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
    for (tg_id mark = first_mark(world, &place), id; (id = tg_next_feature(world, &mark)) != 0;) {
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
