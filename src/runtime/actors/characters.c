// The people that an author places: when they are about, and what they do when left alone.
#include "runtime/features/features.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"
#include "runtime/world/choose.h"

/// Ticks between a frozen character's looks at whether it may move again.
enum { FROZEN_TICKS = 16 };

static const tg_pack_object *object_of(const tg_world *world, uint32_t slot) {
    return &world->rows.objects[world->actors.slots[slot].object];
}

static uint32_t draw_pause(tg_world *world, const tg_pack_character *character) {
    return tg_choose_between(world, TG_STREAM_WANDER, character->min_pause, character->max_pause);
}

static void pause(tg_world *world, uint32_t slot, const tg_pack_character *character) {
    const uint32_t ticks = draw_pause(world, character);
    tg_schedule(world, slot, ticks ? ticks : 1);
}

static bool is_concealed(const tg_world *world, const tg_pack_character *character) {
    const tg_pack_trainer *trainer = &world->rows.trainers[character->trainer];
    return (trainer->disguise || TG_PARAMETER(trainer, BURIED)) &&
           !tg_variable(world, TG_PARAMETER(trainer, BEATEN));
}

static void spawn(tg_world *world, const tg_pack_character *character) {
    tg_place at = world->rows.objects[character->object].at;
    const bool swims = tg_is_water(tg_ground_of(world, &at));
    if (!tg_wild_prepare(world, character)) return;
    tg_wild_clear_place(world, &at);
    if (tg_free_slot(world) == TG_NOBODY) tg_wild_evict(world);
    const uint32_t slot = tg_free_slot(world);
    if (slot == TG_NOBODY || !tg_nearest_free_place(world, &at, TG_MAKE_ROOM_RADIUS, swims)) {
        tg_event *event = tg_emit(world, TG_EVENT_FULL);
        event->object = character->object;
        event->value = slot == TG_NOBODY ? TG_FULL_ACTORS : TG_FULL_GROUND;
        return;
    }
    tg_actor_add(
        world, slot,
        &(tg_actor_state){.serial = tg_new_serial(world),
                          .object = character->object,
                          .at = at,
                          .from = at,
                          .facing = character->facing,
                          .creature = (uint16_t)tg_placed_mind(world, character->object),
                          .flags = is_concealed(world, character) ? TG_ACTOR_CONCEALED : 0});
    if (character->habit != TG_STAND) pause(world, slot, character);
    if (!character->placed) return;
    tg_creature_wake(world, slot);
    tg_wild_fit_budgets(world);
}

bool tg_is_shown(const tg_world *world, tg_id character) {
    return (world->actors.toggled[character / 32] >> character % 32 & 1) ==
           world->rows.characters[character].hidden;
}

static void refresh(tg_world *world, tg_id id) {
    const tg_pack_character *character = &world->rows.characters[id];
    const uint32_t slot = world->actors.character_slots[id];
    const bool wanted = character->object && tg_is_shown(world, id) &&
                        tg_holds(world, world->rows.objects[character->object].when);
    if (wanted && !slot && !(world->bare && tg_walks_about(character))) spawn(world, character);
    if (!wanted && slot) tg_actor_remove(world, slot, TG_DESPAWN_HIDDEN);
}

void tg_show_character(tg_world *world, tg_id object, bool shown) {
    const tg_pack_object *row = &world->rows.objects[object];
    tg_pack_join where;
    if (row->role != TG_ROLE_CHARACTER || tg_is_shown(world, row->detail) == shown) return;
    world->actors.toggled[row->detail / 32] ^= 1U << row->detail % 32;
    if (tg_map_is_near(world, row->at.map, &where)) refresh(world, row->detail);
}

static void refresh_map(tg_world *world, tg_id map, bool conditional) {
    TG_EACH (id, world->rows.maps[map].characters) {
        const tg_id object = world->rows.characters[id].object;
        const bool has_condition = world->rows.objects[object].when != 0;
        // The compiler puts the conditional ones first.
        if (conditional && !has_condition) return;
        if (conditional == has_condition) refresh(world, id);
    }
}

static void refresh_near_maps(tg_world *world, bool conditional) {
    refresh_map(world, world->state->map, conditional);
    TG_EACH (i, world->rows.maps[world->state->map].joins)
        refresh_map(world, TG_ROWS(world->pack, joins)[i].map, conditional);
}

void tg_settle_characters(tg_world *world) {
    tg_pack_join where;
    for (uint32_t slot = 1; slot < world->actors.end; slot++) {
        const tg_actor_state *actor = &world->actors.slots[slot];
        const tg_id origin = actor->object ? object_of(world, slot)->at.map : actor->at.map;
        if (actor->serial && !(tg_map_is_near(world, actor->at.map, &where) &&
                               tg_map_is_near(world, origin, &where)))
            tg_actor_remove(world, slot, TG_DESPAWN_LEFT_BEHIND);
    }
    refresh_near_maps(world, false);
}

void tg_recheck_characters(tg_world *world) {
    world->state->variables_changed = false;
    refresh_near_maps(world, true);
    if (world->wild.life) tg_wild_recheck(world);
}

static bool within(int32_t a, int32_t b, int32_t radius) {
    return radius == 0 || (a - b <= radius && b - a <= radius);
}

bool tg_may_wander(const tg_world *world, const tg_pack_character *character, const tg_place *from,
                   uint32_t direction, const tg_passage *passage) {
    const tg_place home = world->rows.objects[character->object].at;
    const tg_pack_ground *here = tg_ground_of(world, from), *there = passage->ground;
    const uint32_t back = 1U << tg_opposite(direction);
    return !passage->jump && (here->enter & there->leave & back) && passage->to.map == home.map &&
           !((here->traits ^ there->traits) & TG_TRAIT_WATER) && !(there->traits & TG_TRAIT_WARP) &&
           within(passage->to.x, home.x, character->radius) &&
           within(passage->to.y, home.y, character->radius);
}

static bool try_step(tg_world *world, uint32_t slot, const tg_pack_character *character,
                     uint32_t direction) {
    tg_actor_state *actor = &world->actors.slots[slot];
    tg_passage passage;
    actor->facing = (uint8_t)direction;
    if (character->habit == TG_LOOK || !tg_passage_for(world, slot, direction, &passage) ||
        (character->habit == TG_WANDER &&
         !tg_may_wander(world, character, &actor->at, direction, &passage)))
        return false;
    // Creatures only block each other.
    if (!character->placed && tg_role_of(world, tg_occupant(world, &passage.to)) == TG_GENERATED)
        tg_wild_clear_place(world, &passage.to);
    if (tg_occupant(world, &passage.to) != TG_NOBODY) return false;
    tg_begin_step(world, slot, &passage, TG_MOTION_WALK, character->step_ticks);
    return true;
}

/// A blocked patrol tries the same step again, so it never leaves its route.
static void patrol(tg_world *world, uint32_t slot, const tg_pack_character *character) {
    tg_actor_state *actor = &world->actors.slots[slot];
    const uint32_t move = TG_ROWS(world->pack, moves)[character->route.first + actor->cursor];
    const bool stepped = move != TG_NO_DIRECTION && try_step(world, slot, character, move);
    if (!stepped) tg_schedule(world, slot, character->step_ticks);
    if (!stepped && move != TG_NO_DIRECTION) return;
    if (++actor->cursor == character->route.count) actor->cursor = 0;
}

/// Wanders round the spot where its last errand ended, as far as it would notice the player.
/// `cursor` has the way from there, a signed byte for each axis.
static bool try_to_roam(tg_world *world, uint32_t slot) {
    tg_actor_state *actor = &world->actors.slots[slot];
    const uint32_t direction = tg_choose_between(world, TG_STREAM_WANDER, 0, 3);
    const int32_t x = (int8_t)actor->cursor + tg_direction_x((tg_direction)direction);
    const int32_t y = (int8_t)(actor->cursor >> 8) + tg_direction_y((tg_direction)direction);
    const int32_t range = (int32_t)tg_notice_range(world);
    tg_pack_character wanderer = *tg_character_of(world, slot);
    wanderer.habit = TG_WANDER;
    wanderer.radius = 0;
    if (range == 0 || !within(x, 0, range) || !within(y, 0, range) ||
        !try_step(world, slot, &wanderer, direction))
        return false;
    actor->cursor = (uint16_t)((uint8_t)x | (uint8_t)y << 8);
    return true;
}

void tg_character_act(tg_world *world, uint32_t slot, bool arrived) {
    const tg_pack_character *character = tg_character_of(world, slot);
    const tg_actor_state *actor = &world->actors.slots[slot];
    const bool roams = (actor->flags & TG_ACTOR_ROAMS) != 0;
    if (world->bare || (!roams && (character->habit == TG_STAND || actor->flags & TG_ACTOR_HELD)))
        return;
    if (actor->flags & TG_ACTOR_CONCEALED ||
        (world->state->machine.busy && (roams || tg_is_frozen(world, actor->object)))) {
        tg_schedule(world, slot, FROZEN_TICKS);
        return;
    }
    const uint32_t rest = arrived ? draw_pause(world, character) : 0;
    if (rest > 0)
        tg_schedule(world, slot, rest);
    else if (!roams && character->habit == TG_PATROL)
        patrol(world, slot, character);
    else if (roams ? !try_to_roam(world, slot)
                   : !try_step(world, slot, character,
                               tg_choose_between(world, TG_STREAM_WANDER, 0, 3)))
        pause(world, slot, character);
}
