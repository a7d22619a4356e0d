// The creature that follows the player. Each of its steps goes to the tile that the player is
// leaving and lasts as long as theirs, so it never falls behind and never stands in their way.
#include "runtime/wild/creatures.h"

static uint32_t companion_slot(const tg_world *world) {
    return world->wild.life ? world->wild.slots[TG_COMPANION_MIND] : 0;
}

tg_actor tg_companion(const tg_world *world) {
    return companion_slot(world) ? tg_handle_of(world, companion_slot(world)) : (tg_actor){0};
}

/// No species if there is to be none.
static tg_creature wanted(const tg_world *world) {
    const tg_pack_wildlife *life = world->wild.life;
    if (!life->has_companion || world->bare || !tg_holds(world, life->companion_when))
        return (tg_creature){0};
    const tg_id word = (tg_id)tg_variable(world, life->companion_species);
    const tg_id named =
        tg_find(world->pack, TG_KIND_SPECIES, tg_name(world->pack, TG_KIND_WORD, word));
    return (tg_creature){.species = named ? named : life->companion_default,
                         .rare = tg_variable(world, life->companion_rare) != 0};
}

static void bring_out(tg_world *world, tg_creature creature, const tg_place *at, uint32_t facing) {
    if (tg_free_slot(world) == TG_NOBODY && !tg_wild_evict(world)) return;
    world->wild.state->companion_away = false;
    world->wild.minds[TG_COMPANION_MIND].creature = creature;
    tg_embody(world, TG_COMPANION_MIND, at, facing);
    tg_wild_fit_budgets(world);
}

/// The direction of the step from one place to the other, or TG_NO_DIRECTION.
static uint32_t find_step(const tg_world *world, const tg_place *from, const tg_place *to,
                          tg_passage *out) {
    const tg_direction direction = tg_direction_toward(world, from, to);
    return tg_find_passage(world, *from, direction, out) && tg_same_place(&out->to, to)
               ? direction
               : TG_NO_DIRECTION;
}

/// Behind the player if it can, else beside them, else in front.
static void appear_nearby(tg_world *world, tg_creature creature) {
    const tg_actor_state *player = &world->actors.slots[TG_PLAYER];
    const tg_range range = {.water = tg_is_afloat(world, TG_PLAYER)};
    world->wild.state->companion_away = true;
    for (uint32_t side = 4; side-- > 0 && player->motion <= TG_MOTION_TURN;) {
        tg_passage passage;
        if (!tg_passage_for(world, TG_PLAYER, player->facing ^ side, &passage) ||
            !tg_in_range(world, &range, &passage) || tg_occupant(world, &passage.to) != TG_NOBODY)
            continue;
        bring_out(world, creature, &passage.to, player->facing);
        return;
    }
}

void tg_companion_recheck(tg_world *world) {
    const tg_creature creature = wanted(world), out = world->wild.minds[TG_COMPANION_MIND].creature;
    if (companion_slot(world) && (creature.species != out.species || creature.rare != out.rare))
        tg_actor_remove(world, companion_slot(world), TG_DESPAWN_HIDDEN);
    if (!creature.species)
        world->wild.state->companion_away = false;
    else if (!companion_slot(world) && !world->wild.state->companion_away)
        appear_nearby(world, creature);
}

void tg_companion_stow(tg_world *world, tg_despawn_reason reason) {
    if (!companion_slot(world)) return;
    tg_actor_remove(world, companion_slot(world), reason);
    world->wild.state->companion_away = true;
}

void tg_companion_alight(tg_world *world) {
    const uint32_t slot = companion_slot(world);
    if (slot && tg_steps_to_player(world, slot) != 1) tg_companion_stow(world, TG_DESPAWN_CARRIED);
    world->wild.state->companion_away = false;
    tg_companion_recheck(world);
}

void tg_companion_follow(tg_world *world) {
    const tg_actor_state *player = &world->actors.slots[TG_PLAYER];
    const uint32_t slot = companion_slot(world), ticks = player->due - player->start;
    if (slot) {
        tg_actor_state *self = &world->actors.slots[slot];
        // On ice the player sets off again within the tick in which both arrive.
        if (self->motion != TG_MOTION_NONE) tg_come_to_rest(world, slot);
        tg_passage passage;
        const uint32_t direction = find_step(world, &self->at, &player->from, &passage);
        if (direction != TG_NO_DIRECTION) {
            self->facing = (uint8_t)direction;
            tg_set_off(world, slot, &passage, TG_MOTION_WALK, ticks);
            tg_schedule(world, slot, ticks); // A jump, too, keeps the player's pace.
            return;
        }
        tg_companion_stow(world, TG_DESPAWN_LEFT_BEHIND);
    }
    if (!world->wild.state->companion_away) return;
    const tg_creature creature = wanted(world);
    if (creature.species && tg_occupant(world, &player->from) == TG_PLAYER)
        bring_out(world, creature, &player->from, player->facing);
}
