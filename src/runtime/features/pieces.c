// Pushing a piece. Its variable goes straight to where it will stop; the view shows the way there.
#include "runtime/features/features.h"

/// The regions of one tile, summed up.
typedef struct track {
    uint32_t flags, exits;
    bool takes_pieces;
} track;

static track track_of(const tg_world *world, const tg_pack_ground *ground) {
    track result = {.exits = UINT32_MAX};
    for (tg_id mark = ground->mark, id; (id = tg_next_feature(world, &mark)) != 0;) {
        const tg_pack_feature *feature = &world->rows.features[id];
        result.flags |= feature->flags;
        result.takes_pieces = result.takes_pieces || feature->moment == TG_ON_PIECE;
        if (feature->flags & TG_FEATURE_RAIL) result.exits &= feature->directions;
    }
    return result;
}

/// A piece keeps to level ground of its own map, and out of doorways. A region that waits for a
/// piece takes it even if nobody could walk there: that is a hole.
static bool may_move(const tg_world *world, const tg_pack_feature *piece, tg_place from,
                     tg_direction direction, tg_passage *next) {
    const tg_pack_ground *here = tg_ground_of(world, &from);
    if (!tg_look_ahead(world, from, direction, next) || next->to.map != from.map ||
        tg_is_held(world, &next->to) || tg_piece_at(world, &next->to))
        return false;
    const track there = track_of(world, next->ground);
    if (piece->flags & TG_FEATURE_ON_RAILS &&
        !(there.flags & TG_FEATURE_RAIL && track_of(world, here).exits >> direction & 1))
        return false;
    return there.takes_pieces ||
           (tg_can_stand(next->ground) && next->ground->height == here->height &&
            (here->leave & next->ground->enter) >> direction & 1 &&
            !(next->ground->traits & (TG_TRAIT_WARP | TG_TRAIT_WATER)));
}

static bool goes_on(const tg_world *world, const tg_pack_feature *piece,
                    const tg_pack_ground *ground) {
    const track here = track_of(world, ground);
    return (piece->flags & TG_FEATURE_SLIDES || ground->traits & TG_TRAIT_SLIDE) &&
           !(here.flags & TG_FEATURE_HALTS) && !here.takes_pieces;
}

void tg_push_piece(tg_world *world, tg_id piece) {
    const tg_pack_feature *feature = &world->rows.features[piece];
    const tg_direction direction = (tg_direction)world->actors.slots[TG_PLAYER].facing;
    const tg_place start = world->features.live[piece].now.at;
    tg_place at = start;
    tg_passage next;
    for (bool more = start.map != 0; more && may_move(world, feature, at, direction, &next);) {
        at = next.to;
        more = goes_on(world, feature, next.ground);
    }
    if (tg_same_place(&at, &start)) return;

    const tg_pack_map *map = &world->rows.maps[at.map];
    tg_wild_clear_place(world, &at);
    tg_assign(world, feature->variable, tg_piece_value(map->width, map->height, at));
    tg_fire_features(world, &at, TG_ON_PIECE, direction, feature->object);
    if (tg_look_ahead(world, at, direction, &next))
        tg_fire_features(world, &next.to, TG_ON_HIT, direction, feature->object);
}

void tg_put_piece(tg_world *world, tg_id piece, int32_t value) {
    const tg_pack_feature *feature = &world->rows.features[piece];
    if (feature->kind != TG_FEATURE_PIECE) return;
    // By way of nowhere, so that it fades in there and does not glide through walls.
    tg_assign(world, feature->variable, 0);
    tg_assign(world, feature->variable,
              value < 0 ? world->rows.variables[feature->variable].initial : value);
}
