// Actors wait on a timer wheel, so a tick costs only what the actors that act in it cost.
#include "runtime/wild/wild.h"

static TG_MERGED uint32_t *wheel_word(const tg_actors *actors, uint32_t tick, uint32_t slot) {
    return &actors->wheel[tick % TG_WHEEL_TICKS * actors->wheel_words + slot / 32];
}

void tg_enter_wheel(tg_world *world, uint32_t slot) {
    tg_actors *actors = &world->actors;
    const tg_actor_state *actor = &actors->slots[slot];
    tg_footing *footing = &actors->footings[slot];
    const uint32_t due = actor->due, ticks = due - actor->start;
    if (actor->motion != TG_MOTION_NONE && ticks != footing->ticks && ticks > 0) {
        footing->ticks = ticks;
        footing->per_tick = UINT32_MAX / ticks + 1;
    }
    *wheel_word(actors, due, slot) |= 1U << slot % 32;
    actors->wheel_counts[due % TG_WHEEL_TICKS]++;
}

void tg_unschedule(tg_world *world, uint32_t slot) {
    tg_actors *actors = &world->actors;
    tg_actor_state *actor = &actors->slots[slot];
    if (!(actor->flags & TG_ACTOR_DUE)) return;
    *wheel_word(actors, actor->due, slot) &= ~(1U << slot % 32);
    actors->wheel_counts[actor->due % TG_WHEEL_TICKS]--;
    actor->flags ^= TG_ACTOR_DUE;
    actor->start = actor->due = 0;
}

void tg_schedule(tg_world *world, uint32_t slot, uint32_t ticks) {
    tg_actor_state *actor = &world->actors.slots[slot];
    if (actor->flags & TG_ACTOR_DUE) tg_unschedule(world, slot);
    actor->flags |= TG_ACTOR_DUE;
    actor->start = world->state->tick;
    actor->due = actor->start + ticks;
    tg_enter_wheel(world, slot);
}

bool tg_passage_for(const tg_world *world, uint32_t slot, uint32_t direction, tg_passage *out) {
    out->to = world->actors.slots[slot].at;
    out->ground = tg_ground_under(world, slot);
    return tg_step_on(world, out, (tg_direction)direction);
}

void tg_set_off(tg_world *world, uint32_t slot, const tg_passage *passage, tg_motion motion,
                uint32_t ticks) {
    tg_actor_state *actor = &world->actors.slots[slot];
    if (passage->jump) tg_emit_about(world, TG_EVENT_JUMP, slot);
    tg_release_places(world, slot);
    actor->at = passage->to;
    tg_claim_places(world, slot);
    tg_set_footing(world, slot, passage->ground);
    actor->motion = (uint8_t)(passage->jump ? TG_MOTION_JUMP : motion);
    actor->flags ^= TG_ACTOR_OTHER_FOOT;
    tg_schedule(world, slot, passage->jump ? world->settings->jump : ticks);
}

void tg_begin_step(tg_world *world, uint32_t slot, const tg_passage *passage, tg_motion motion,
                   uint32_t ticks) {
    tg_set_off(world, slot, passage, motion, ticks);
    if (slot != TG_PLAYER) return;
    world->sight_due = true;
    world->work_ahead = !world->bare;
    if (world->wild.life) tg_companion_follow(world);
}

void tg_put_actor(tg_world *world, uint32_t slot, const tg_place *to) {
    tg_actor_state *actor = &world->actors.slots[slot];
    tg_release_places(world, slot);
    actor->at = actor->from = *to;
    tg_claim_places(world, slot);
    tg_set_footing(world, slot, tg_ground_of(world, to));
    world->sight_due = true;
}

void tg_set_down(tg_world *world, uint32_t slot, const tg_place *to) {
    tg_put_actor(world, slot, to);
    tg_emit_about(world, TG_EVENT_STEP, slot)->value = tg_ground_under(world, slot)->height;
    if (slot == TG_PLAYER) tg_note_surfing(world);
}

/// Sight runs along the player's row and column, so only a change there can matter to it.
static void mind_sight(tg_world *world, const tg_place *place) {
    const tg_place *player = &world->actors.slots[TG_PLAYER].at;
    if (place->x == player->x || place->y == player->y || place->map != player->map)
        world->sight_due = true;
}

bool tg_come_to_rest(tg_world *world, uint32_t slot) {
    tg_actor_state *actor = &world->actors.slots[slot];
    const bool arrived = actor->motion > TG_MOTION_TURN;
    tg_unschedule(world, slot);
    actor->motion = TG_MOTION_NONE;
    actor->flags &= (uint16_t)~TG_ACTOR_HOPPING;
    // The player's step made sight due as it began.
    if (slot != TG_PLAYER || !arrived) mind_sight(world, &actor->at);
    if (arrived) {
        if (slot != TG_PLAYER) mind_sight(world, &actor->from);
        tg_leave_old_place(world, slot);
        tg_emit_about(world, TG_EVENT_STEP, slot)->value = tg_ground_under(world, slot)->height;
    }
    return arrived;
}

static TG_MERGED void act(tg_world *world, uint32_t slot) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    const bool arrived = tg_come_to_rest(world, slot);
    if (slot == TG_PLAYER && arrived) tg_player_arrived(world);
    if (actor->errand)
        tg_errand_act(world, slot);
    else if (actor->creature && !world->bare)
        tg_creature_act(world, slot, arrived);
    else if (slot != TG_PLAYER)
        tg_character_act(world, slot, arrived);
    // The player's arrival has had its look, unless a feature may have closed over them.
    if (slot != TG_PLAYER || world->rows.maps[actor->at.map].live) mind_sight(world, &actor->at);
}

void tg_skip_idle_ticks(tg_world *world) {
    uint32_t tick = world->state->tick;
    for (uint32_t i = 1; i < TG_WHEEL_TICKS && !tg_anyone_is_due(world, tick + 1); i++) tick++;
    world->state->tick = tick;
}

void tg_run_actors(tg_world *world) {
    const tg_actors *actors = &world->actors;
    const uint32_t tick = world->state->tick;
    for (uint32_t base = 0; base < actors->end; base += 32) {
        for (uint32_t bits = *wheel_word(actors, tick, base); bits; bits &= bits - 1) {
            // An earlier actor of this tick may have removed this one.
            const uint32_t slot = base + tg_lowest_bit(bits);
            const tg_actor_state *actor = &actors->slots[slot];
            if (actor->flags & TG_ACTOR_DUE && actor->due == tick) act(world, slot);
        }
    }
}
