// From a touch to a battle. What happens in between is the standard library's `wild_meeting`.
#include "runtime/encounters/engine.h"
#include "runtime/wild/creatures.h"

/// A player who was touched in mid-step may end it this many tiles away, as after a jump.
enum { TOUCH_REACH = 3 };

static bool contact_counts(const tg_world *world, uint32_t slot, const tg_place *other) {
    return tg_is_afloat(world, slot) == tg_is_water(tg_ground_of(world, other)) &&
           tg_holds(world, tg_options_of(world, slot)->contact_when);
}

bool tg_touches(tg_world *world, uint32_t slot, uint32_t direction) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    tg_passage passage;
    if (!tg_passage_for(world, slot, direction, &passage) || passage.jump) return false;
    const uint32_t other = tg_occupant(world, &passage.to);
    if ((other != TG_PLAYER && tg_role_of(world, other) != TG_COMPANION) ||
        !contact_counts(world, slot, &passage.to))
        return false;
    // It misses a player who is leaving a tile onto which it cannot follow them.
    const tg_range range = tg_range_of(world, slot);
    if (other == TG_PLAYER && !tg_same_place(&world->actors.slots[TG_PLAYER].at, &passage.to) &&
        !tg_in_range(world, &range, &passage))
        return false;
    if (!world->wild.state->touching) world->wild.state->touching = actor->creature;
    return true;
}

static bool roamer_has_left(const tg_world *world, const tg_mind *mind) {
    const tg_roamer_info info = tg_roamer_get_info(world, mind->roamer);
    return mind->roamer && !(info.about && info.encounters == tg_area_of(world, mind->home.map));
}

static void meet(tg_world *world, uint32_t slot) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    if (roamer_has_left(world, tg_mind_of(world, slot))) {
        tg_actor_remove(world, slot, TG_DESPAWN_FLED);
        return;
    }
    tg_id script = world->rows.objects[actor->object].script;
    if (!script) script = world->wild.life->meeting;
    if (actor->creature == TG_COMPANION_MIND) script = world->wild.life->companion_script;
    tg_queue_script(world, script, actor->object);
    if (script) world->wild.state->met = actor->creature;
}

void tg_wild_greeted(tg_world *world, uint32_t slot) {
    tg_emit_about(world, TG_EVENT_USE, slot);
    meet(world, slot);
}

void tg_wild_bumped(tg_world *world, bool afresh) {
    const tg_actor_state *player = &world->actors.slots[TG_PLAYER];
    tg_passage passage;
    if (!tg_passage_for(world, TG_PLAYER, player->facing, &passage) || passage.jump) return;
    const uint32_t slot = tg_occupant(world, &passage.to);
    if (!tg_is_wild(world, slot)) return;
    const tg_id object = world->actors.slots[slot].object;
    // A script that leaves the creature there must not begin again while the key is still held.
    if (!afresh && world->rows.objects[object].script) return;
    if (contact_counts(world, slot, &player->at)) meet(world, slot);
}

/// A touch waits for the player to stand, and lapses if anything else takes them over first.
static void heed_touch(tg_world *world, bool taken) {
    tg_wild_state *state = world->wild.state;
    const uint32_t slot = world->wild.slots[state->touching];
    if (!taken && !tg_has_control(world)) return;
    state->touching = 0;
    if (taken || !slot || tg_steps_to_player(world, slot) > TOUCH_REACH) return;
    // Should its script leave it there, it does not come at the player again and again.
    world->actors.slots[slot].flags |= TG_ACTOR_HELD;
    meet(world, slot);
}

void tg_wild_tick(tg_world *world) {
    tg_wild_state *state = world->wild.state;
    const bool taken = world->state->machine.busy || world->state->request.kind != TG_EVENT_NONE;
    if (!taken) state->met = 0;
    if (state->touching) heed_touch(world, taken);
    if (!taken && world->state->map) tg_wild_generate(world);
}

uint32_t tg_wild_met(const tg_world *world) {
    const uint32_t slot = world->wild.life ? world->wild.slots[world->wild.state->met] : 0;
    return slot ? slot : TG_NOBODY;
}

bool tg_wild_walk_up(tg_world *world, uint32_t slot) {
    tg_actor_state *actor = &world->actors.slots[slot];
    const tg_range range = tg_range_of(world, slot);
    if (actor->errand_step++ >= tg_options_of(world, slot)->walk_up ||
        tg_steps_to_player(world, slot) <= 1)
        return false;
    const uint32_t way = tg_find_way(world, slot, &range, false);
    tg_passage passage;
    if (way == TG_NO_DIRECTION || !tg_passage_for(world, slot, way, &passage) ||
        tg_occupant(world, &passage.to) != TG_NOBODY)
        return false;
    actor->facing = (uint8_t)way;
    tg_begin_step(world, slot, &passage, TG_MOTION_WALK, tg_behavior_of(world, slot)->active_ticks);
    return true;
}

void tg_wild_fight(tg_world *world, uint32_t slot) {
    if (!tg_is_wild(world, slot)) return;
    const tg_mind mind = *tg_mind_of(world, slot);
    tg_request battle = {.kind = TG_EVENT_BATTLE,
                         .actor = tg_handle_of(world, slot),
                         .object = world->actors.slots[slot].object,
                         .source = TG_SOURCE_VISIBLE,
                         .creatures = {mind.creature}};
    if (mind.origin == TG_ORIGIN_TABLE)
        battle.creatures[1] =
            tg_draw_second(world, tg_context_at(world, &mind.home), TG_STREAM_SPAWNS);
    world->encounters.state->origin = mind.origin;
    world->encounters.state->roamer = mind.roamer;
    tg_actor_remove(world, slot, TG_DESPAWN_BATTLE);
    tg_restart_countdown(world);
    tg_ask(world, &battle);
}
