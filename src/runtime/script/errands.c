// Walks that a script orders. They obey the same ground as any step, and always come to an end: an
// actor whose way stays blocked gives up the rest of its walk.
#include "runtime/features/features.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"

static void finish(tg_world *world, uint32_t slot) {
    tg_actor_state *actor = &world->actors.slots[slot];
    actor->errand = 0;
    actor->errand_step = actor->waited = 0;
    world->actors.errands--;
    // It goes back to its habits, if it still has any.
    if (slot != TG_PLAYER) tg_schedule(world, slot, 1);
}

static void give_up(tg_world *world, uint32_t slot) {
    const tg_id errand = world->actors.slots[slot].errand;
    tg_event *event = tg_emit_at_line(world, TG_EVENT_BLOCKED);
    if (errand != TG_ERRAND_APPROACH) {
        event->text = TG_ROWS(world->pack, errands)[errand].line.file;
        event->value = (int32_t)TG_ROWS(world->pack, errands)[errand].line.number;
    }
    event->actor = tg_handle_of(world, slot);
    event->object = world->actors.slots[slot].object;
    event->at = world->actors.slots[slot].at;
    finish(world, slot);
}

/// Someone who is leaving a place, and will be gone in time, can be followed into it.
static bool make_way(tg_world *world, uint32_t mover, const tg_place *place, uint32_t ticks) {
    // The companion changes places with the player.
    if (mover == TG_PLAYER && tg_role_of(world, tg_occupant(world, place)) == TG_COMPANION)
        return true;
    if (!tg_gives_way(world, mover)) tg_wild_clear_place(world, place);
    const uint32_t slot = tg_occupant(world, place);
    if (slot == TG_NOBODY) return true;
    const tg_actor_state *other = &world->actors.slots[slot];
    return !tg_same_place(&other->at, place) && other->due - world->state->tick <= ticks;
}

static void step(tg_world *world, uint32_t slot, tg_direction direction, uint32_t ticks) {
    tg_actor_state *actor = &world->actors.slots[slot];
    tg_passage passage;
    tg_pack_join where;
    actor->facing = (uint8_t)direction;
    const bool passable = tg_passage_for(world, slot, direction, &passage) &&
                          tg_map_is_near(world, passage.to.map, &where) &&
                          (slot != TG_PLAYER || tg_player_may_enter(world, passage.ground));
    if (passable && make_way(world, slot, &passage.to, ticks)) {
        actor->errand_step++;
        actor->waited = 0;
        tg_begin_step(world, slot, &passage, TG_MOTION_WALK, ticks);
    } else if (passable && actor->waited++ < world->script_settings->patience) {
        tg_schedule(world, slot, 1);
    } else {
        give_up(world, slot);
    }
}

/// Asked again before each step, so a line that has closed ends the walk where it is.
static void approach(tg_world *world, uint32_t slot) {
    tg_actor_state *actor = &world->actors.slots[slot];
    const tg_direction direction =
        tg_direction_toward(world, &actor->at, &world->actors.slots[TG_PLAYER].at);
    bool sees = false;
    actor->facing = (uint8_t)direction;
    if (tg_look_along(world, slot, direction, TG_MAX_SIGHT, &sees) > 1 && sees)
        step(world, slot, direction, world->settings->walk);
    else
        finish(world, slot);
}

void tg_errand_act(tg_world *world, uint32_t slot) {
    tg_actor_state *actor = &world->actors.slots[slot];
    if (actor->errand == TG_ERRAND_APPROACH && tg_is_wild(world, slot)) {
        if (!tg_wild_walk_up(world, slot)) finish(world, slot);
        return;
    }
    if (actor->errand == TG_ERRAND_APPROACH) {
        approach(world, slot);
        return;
    }
    const tg_pack_errand *errand = &TG_ROWS(world->pack, errands)[actor->errand];
    if (actor->errand_step >= errand->route.count) {
        finish(world, slot);
        return;
    }
    const uint32_t move = TG_ROWS(world->pack, moves)[errand->route.first + actor->errand_step];
    if (move != TG_NO_DIRECTION) {
        step(world, slot, (tg_direction)move, errand->step_ticks);
        return;
    }
    actor->errand_step++;
    tg_schedule(world, slot, errand->step_ticks);
}

void tg_send_on_errand(tg_world *world, uint32_t slot, tg_id errand) {
    tg_actor_state *actor = &world->actors.slots[slot];
    if (errand == 0) return;
    world->actors.errands += actor->errand == 0;
    actor->errand = errand;
    actor->errand_step = actor->waited = 0;
    // Off its route, a patrol would walk into walls; and one who came up to the player stays.
    if (slot != TG_PLAYER &&
        (errand == TG_ERRAND_APPROACH || tg_character_of(world, slot)->habit == TG_PATROL))
        actor->flags |= TG_ACTOR_HELD;
    if (errand == TG_ERRAND_APPROACH && tg_character_of(world, slot)->trainer && !world->bare &&
        tg_notice_range(world) > 0)
        actor->flags |= TG_ACTOR_ROAMS;
    if (actor->flags & TG_ACTOR_ROAMS) actor->cursor = 0;
    if (actor->motion != TG_MOTION_NONE) return;
    tg_unschedule(world, slot);
    tg_errand_act(world, slot);
}
