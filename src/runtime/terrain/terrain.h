// Questions about the ground. None of them changes anything.
#ifndef TG_RUNTIME_TERRAIN_TERRAIN_H
#define TG_RUNTIME_TERRAIN_TERRAIN_H

#include "runtime/world/world.h"
#include "tallgrass/view.h"

static inline int32_t tg_direction_x(uint32_t direction) {
    return (direction == TG_RIGHT) - (direction == TG_LEFT);
}

static inline int32_t tg_direction_y(uint32_t direction) {
    return (direction == TG_DOWN) - (direction == TG_UP);
}

static inline tg_direction tg_opposite(uint32_t direction) {
    return (tg_direction)(TG_UP - direction);
}

/// The direction in which an offset mostly points.
static inline tg_direction tg_direction_along(int32_t dx, int32_t dy) {
    if (tg_magnitude(dx) > tg_magnitude(dy)) return dx < 0 ? TG_LEFT : TG_RIGHT;
    return dy < 0 ? TG_UP : TG_DOWN;
}

static inline bool tg_same_place(const tg_place *a, const tg_place *b) {
    return a->x == b->x && a->y == b->y && a->map == b->map && a->surface == b->surface;
}

#define TG_HASH_ROW 269

/// A step right adds 1, and a step down TG_HASH_ROW. The surface does not count.
static inline uint32_t tg_hash_place(const tg_place *place) {
    return (uint32_t)place->x + (uint32_t)place->y * TG_HASH_ROW + place->map * 7919U;
}

static inline int32_t tg_distance(int32_t a, int32_t b) {
    return a > b ? a - b : b - a;
}

static inline bool tg_map_contains(const tg_pack_map *map, int32_t x, int32_t y) {
    return (uint32_t)x < map->width && (uint32_t)y < map->height;
}

/// As map features have made it, and so to be read before any variable changes.
/// Never NULL: where there is no surface, its terrain is 0. `place.map` must be in the pack.
const tg_pack_ground *tg_ground_of(const tg_world *world, const tg_place *place);

static inline bool tg_can_stand(const tg_pack_ground *ground) {
    return ground->terrain != 0 && !(ground->traits & (TG_TRAIT_SOLID | TG_TRAIT_LEDGE));
}

static inline bool tg_is_water(const tg_pack_ground *ground) {
    return (ground->traits & TG_TRAIT_WATER) != 0;
}

typedef struct tg_passage {
    tg_place to;
    const tg_pack_ground *ground;
    bool jump;
} tg_passage;

/// The tile next to `from`, over a join too, on the surface nearest in height, whatever is there.
/// False if there is no surface at all.
bool tg_look_ahead(const tg_world *world, tg_place from, tg_direction direction, tg_passage *out);

/// The one rule of where a step leads, for every actor and every analysis. Who may enter water, and
/// who else is there, are the caller's to ask.
bool tg_find_passage(const tg_world *world, tg_place from, tg_direction direction, tg_passage *out);
/// The same from where `out` ends, which spares looking up that ground.
bool tg_step_on(const tg_world *world, tg_passage *out, tg_direction direction);

// joins.c

/// Tiles from one place to another.
typedef struct tg_offset {
    int32_t x, y;
} tg_offset;

static inline uint32_t tg_steps_in(tg_offset offset) {
    return tg_magnitude(offset.x) + tg_magnitude(offset.y);
}

/// Over a join too. A map that is not near is far away.
tg_offset tg_offset_between(const tg_world *world, const tg_place *from, const tg_place *to);
/// The direction in which `to` mostly lies from `from`.
tg_direction tg_direction_toward(const tg_world *world, const tg_place *from, const tg_place *to);

/// Whether `map` is `from` or adjoins it; if so, where its top-left corner lies.
bool tg_maps_adjoin(const tg_pack *pack, tg_id from, tg_id map, tg_pack_join *where);
/// Whether `map` is the player's or adjoins it; if so, where its top-left corner lies.
bool tg_map_is_near(const tg_world *world, tg_id map, tg_pack_join *where);

#endif
