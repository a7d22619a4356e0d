// What a creature sees and hears. None of this changes anything.
#include "runtime/wild/creatures.h"

tg_offset tg_offset_to_player(const tg_world *world, uint32_t slot) {
    return tg_offset_between(world, &world->actors.slots[slot].at,
                             &world->actors.slots[TG_PLAYER].at);
}

uint32_t tg_steps_to_player(const tg_world *world, uint32_t slot) {
    return tg_steps_in(tg_offset_to_player(world, slot));
}

/// A square with its corners cut: 362/256 is the square root of 2.
static bool is_within(tg_offset offset, uint32_t distance) {
    return tg_magnitude(offset.x) <= distance && tg_magnitude(offset.y) <= distance &&
           tg_steps_in(offset) <= distance * 362 / 256;
}

/// Follows the tiles nearest to the straight line. Water and ledges are no hindrance.
static bool line_is_clear(const tg_world *world, const tg_place *from, const tg_place *to,
                          tg_offset offset) {
    const uint32_t columns = tg_magnitude(offset.x), rows = tg_magnitude(offset.y);
    tg_passage ahead = {.to = *from, .ground = tg_ground_of(world, from)};
    for (uint32_t x = 0, y = 0; x < columns || y < rows;) {
        const bool across =
            y == rows || (x < columns && (2 * x + 1) * rows < (2 * y + 1) * columns);
        const tg_direction direction =
            tg_direction_along(across ? offset.x : 0, across ? 0 : offset.y);
        const int32_t height = ahead.ground->height;
        if (!tg_look_ahead(world, ahead.to, direction, &ahead) ||
            ahead.ground->traits & TG_TRAIT_SOLID ||
            tg_magnitude(ahead.ground->height - height) > world->settings->max_step)
            return false;
        x += across;
        y += !across;
    }
    return tg_same_place(&ahead.to, to);
}

static bool sees(const tg_world *world, uint32_t slot, const tg_pack_behavior *behavior,
                 const tg_place *place) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    const tg_offset offset = tg_offset_between(world, &actor->at, place);
    const int32_t x = tg_direction_x(actor->facing), y = tg_direction_y(actor->facing);
    const int32_t ahead = offset.x * x + offset.y * y;
    return ahead >= 0 && ahead <= behavior->view_distance &&
           tg_magnitude(offset.x * y + offset.y * x) * 2 < behavior->view_width &&
           line_is_clear(world, &actor->at, place, offset);
}

static bool player_is_loud(const tg_world *world) {
    const uint32_t motion = world->actors.slots[TG_PLAYER].motion;
    return motion == TG_MOTION_RUN ||
           (motion == TG_MOTION_WALK && tg_player_travel(world) == TG_CYCLING);
}

bool tg_notices(const tg_world *world, uint32_t slot, const tg_pack_behavior *behavior) {
    if (!tg_can_notice(behavior)) return false;
    const tg_offset offset = tg_offset_to_player(world, slot);
    return (behavior->sense_distance && is_within(offset, behavior->sense_distance)) ||
           (is_within(offset, behavior->active_distance) && player_is_loud(world)) ||
           sees(world, slot, behavior, &world->actors.slots[TG_PLAYER].at);
}

bool tg_loses_interest(const tg_world *world, uint32_t slot, const tg_pack_behavior *behavior) {
    if (!tg_can_notice(behavior)) return true;
    if (behavior->calm == TG_CALM_NEVER ||
        (behavior->calm == TG_CALM_OUT_OF_RANGE &&
         is_within(tg_offset_to_player(world, slot), behavior->active_distance)))
        return false;
    // One that sees further than its range would otherwise be startled afresh at every step.
    return !tg_notices(world, slot, behavior);
}

bool tg_creature_sees(const tg_world *world, tg_actor actor, tg_place place) {
    if (!tg_is_about(world, actor) || !tg_is_wild(world, actor.slot)) return false;
    const tg_pack_behavior *behavior = tg_behavior_of(world, actor.slot);
    return tg_can_notice(behavior) && !tg_same_place(&place, &world->actors.slots[actor.slot].at) &&
           sees(world, actor.slot, behavior, &place);
}
