// What a creature does: it wanders until it notices the player, and then has one of five ways.
#include "runtime/wild/creatures.h"
#include "runtime/world/choose.h"

/// Ticks between a frozen creature's looks at whether the script is over.
enum { FROZEN_CREATURE_TICKS = 8 };
/// So many begin on one tick. A greater crowd is spread over several, and so is its cost.
enum { CROWD = 128 };

/// A creature whose turn it is.
typedef struct turn {
    tg_world *world;
    uint32_t slot;
    tg_actor_state *actor;
    tg_mind *mind;
    const tg_pack_behavior *behavior;
    const tg_pack_wild_options *options;
} turn;

static uint32_t roll_between(const turn *t, uint32_t min, uint32_t max) {
    return tg_choose_between(t->world, TG_STREAM_WANDER, min, max);
}

static void face_player(const turn *t) {
    t->actor->facing = (uint8_t)tg_direction_toward(t->world, &t->actor->at,
                                                    &t->world->actors.slots[TG_PLAYER].at);
}

/// Walks on the spot.
static void bob(const turn *t) {
    t->actor->motion = TG_MOTION_TURN;
    t->actor->flags ^= TG_ACTOR_OTHER_FOOT;
    tg_schedule(t->world, t->slot, t->options->bob);
}

static void stare(const turn *t) {
    face_player(t);
    bob(t);
}

static bool try_heading(const turn *t, const tg_range *range, uint32_t direction, uint32_t ticks) {
    tg_passage passage;
    t->actor->facing = (uint8_t)direction;
    if (!tg_passage_for(t->world, t->slot, direction, &passage) ||
        !tg_in_range(t->world, range, &passage) || tg_occupant(t->world, &passage.to) != TG_NOBODY)
        return false;
    tg_begin_step(t->world, t->slot, &passage, TG_MOTION_WALK, ticks);
    return true;
}

/// Takes the first step of a way toward the player or away. False if there is none to take.
static bool travel(const turn *t, bool away, bool may_touch) {
    const tg_range range = tg_range_of(t->world, t->slot);
    const uint32_t before = tg_steps_to_player(t->world, t->slot);
    const uint32_t way = tg_find_way(t->world, t->slot, &range, away);
    if (way == TG_NO_DIRECTION || !try_heading(t, &range, way, t->behavior->active_ticks)) {
        if (may_touch && way != TG_NO_DIRECTION) tg_touches(t->world, t->slot, way);
        t->mind->detour = 0;
        return false;
    }
    const bool gained = (tg_steps_to_player(t->world, t->slot) > before) == away;
    if (gained && t->mind->detour > 0) t->mind->detour--;
    if (!gained && t->mind->detour < UINT8_MAX) t->mind->detour++;
    return true;
}

/// It reaches a player who stands beside its terrain, though it could not step there.
static void chase(const turn *t) {
    const tg_offset offset = tg_offset_to_player(t->world, t->slot);
    const bool touched = tg_steps_in(offset) == 1 &&
                         tg_touches(t->world, t->slot, tg_direction_along(offset.x, offset.y));
    if (touched || !travel(t, false, true)) stare(t);
}

static bool may_leave(const turn *t) {
    return !(t->options->protected_stay && tg_is_protected(t->world, t->slot));
}

static void flee(const turn *t) {
    const uint32_t patience = t->options->cornered_tries;
    if (travel(t, true, false)) {
        t->mind->tries = 0;
    } else if (patience && t->mind->tries >= patience && may_leave(t)) {
        tg_actor_remove(t->world, t->slot, TG_DESPAWN_FLED);
    } else {
        t->mind->tries = (uint8_t)(t->mind->tries + (t->mind->tries < patience));
        face_player(t);
        t->actor->facing = (uint8_t)tg_opposite(t->actor->facing);
        bob(t);
    }
}

static void bob_or_hop(const turn *t) {
    if (t->mind->tries == 0)
        t->mind->tries =
            (uint8_t)(roll_between(t, t->options->min_hop_bobs, t->options->max_hop_bobs) + 1);
    stare(t);
    if (--t->mind->tries > 0) return;
    t->actor->flags |= TG_ACTOR_HOPPING;
    tg_emit_about(t->world, TG_EVENT_HOP, t->slot);
}

/// Keeps one tile between itself and the player.
static void keep_near(const turn *t) {
    const tg_offset offset = tg_offset_to_player(t->world, t->slot);
    const uint32_t columns = tg_magnitude(offset.x), rows = tg_magnitude(offset.y);
    const uint32_t gap = columns > rows ? columns : rows;
    const bool content = gap == 2 && columns != rows;
    if (content || !travel(t, gap < 2, false))
        bob_or_hop(t);
    else if (gap >= 2)
        t->mind->tries = 0;
}

static void vanish(const turn *t) {
    if (!may_leave(t)) {
        stare(t);
    } else if (t->mind->tries > 0) {
        tg_actor_remove(t->world, t->slot, TG_DESPAWN_VANISHED);
    } else {
        t->mind->tries = 1;
        face_player(t);
        tg_schedule(t->world, t->slot, t->options->vanish_delay);
    }
}

static void react(const turn *t) {
    switch (t->behavior->movement) {
    case TG_MOVEMENT_CHASE: chase(t); break;
    case TG_MOVEMENT_FLEE: flee(t); break;
    case TG_MOVEMENT_APPROACH: keep_near(t); break;
    case TG_MOVEMENT_VANISH: vanish(t); break;
    default: stare(t); break;
    }
}

static void notice(const turn *t) {
    const tg_pack_wildlife *life = t->world->wild.life;
    const uint32_t movement = t->behavior->movement;
    const bool startled = movement == TG_MOVEMENT_FLEE || movement == TG_MOVEMENT_VANISH;
    t->actor->flags |= TG_ACTOR_ALERT;
    t->mind->rest = 0;
    if (startled || tg_steps_to_player(t->world, t->slot) > 1)
        tg_show_emote(t->world, t->slot,
                      startled || movement == TG_MOVEMENT_CHASE ? life->alert : life->question);
    react(t);
}

static void draw_rest(const turn *t) {
    const tg_pack_wild_options *options = t->options;
    const uint32_t steps = (options->max_pause - options->min_pause) / options->pause_step;
    t->mind->rest =
        (uint16_t)(options->min_pause + roll_between(t, 0, steps) * options->pause_step);
}

/// One that can notice the player rests in short spells, with a look after each.
static void rest(const turn *t) {
    uint32_t ticks = t->mind->rest;
    if (tg_can_notice(t->behavior) && ticks > t->options->look_every)
        ticks = t->options->look_every;
    t->mind->rest = (uint16_t)(t->mind->rest - ticks);
    tg_schedule(t->world, t->slot, ticks ? ticks : 1);
}

/// Straight on one time in four, and otherwise to either side.
static TG_MERGED uint32_t draw_heading(const turn *t) {
    const uint32_t roll = roll_between(t, 0, 7), facing = t->actor->facing;
    if (roll < 2) return facing;
    if (tg_direction_x(facing)) return roll < 5 ? TG_UP : TG_DOWN;
    return roll < 5 ? TG_LEFT : TG_RIGHT;
}

static TG_MERGED void wander(const turn *t) {
    if (t->behavior->icon) tg_show_emote(t->world, t->slot, t->behavior->icon);
    if (t->behavior->movement != TG_MOVEMENT_STILL) {
        const tg_range range = tg_range_of(t->world, t->slot);
        if (try_heading(t, &range, draw_heading(t), t->behavior->idle_ticks)) return;
        tg_touches(t->world, t->slot, t->actor->facing);
    }
    draw_rest(t);
    rest(t);
}

static void calm_down(const turn *t) {
    t->actor->flags ^= TG_ACTOR_ALERT;
    t->mind->tries = t->mind->detour = 0;
    draw_rest(t);
    rest(t);
}

void tg_creature_act(tg_world *world, uint32_t slot, bool arrived) {
    tg_actor_state *actor = &world->actors.slots[slot];
    if (actor->creature == TG_COMPANION_MIND || actor->flags & TG_ACTOR_HELD) return;
    if (actor->object && tg_character_of(world, slot)->habit != TG_STAND) {
        tg_character_act(world, slot, arrived);
        return;
    }
    tg_mind *mind = &world->wild.minds[actor->creature];
    const turn t = {world,
                    slot,
                    actor,
                    mind,
                    tg_behavior_of(world, slot),
                    tg_wild_options(world, mind->home.map)};
    const bool alert = (actor->flags & TG_ACTOR_ALERT) != 0;
    if (arrived && !alert) draw_rest(&t);
    if (world->state->machine.busy)
        tg_schedule(world, slot, FROZEN_CREATURE_TICKS);
    else if (alert && tg_loses_interest(world, slot, t.behavior))
        calm_down(&t);
    else if (alert)
        react(&t);
    else if (tg_notices(world, slot, t.behavior))
        notice(&t);
    else if (t.mind->rest > 0)
        rest(&t);
    else
        wander(&t);
}

void tg_creature_wake(tg_world *world, uint32_t slot) {
    tg_mind *mind = tg_mind_of(world, slot);
    mind->home = world->actors.slots[slot].at;
    world->actors.footings[slot].home = tg_ground_under(world, slot);
    if (tg_is_afloat(world, slot)) world->actors.slots[slot].flags |= TG_ACTOR_SWIMS;
    if (tg_character_of(world, slot)->habit != TG_STAND) return;
    draw_rest(&(turn){.world = world, .mind = mind, .options = tg_options_of(world, slot)});
    tg_schedule(world, slot, 1 + slot / CROWD % TG_WHEEL_TICKS);
}
