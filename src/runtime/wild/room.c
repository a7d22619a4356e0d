// When generated creatures go: out of range, under a repel, or to make room for someone else.
#include "runtime/encounters/engine.h"
#include "runtime/wild/creatures.h"

uint32_t tg_oldest(const tg_world *world, bool unprotected) {
    const tg_actor_state *actors = world->actors.slots;
    uint32_t oldest = TG_NOBODY;
    for (uint32_t mind = TG_FIRST_GENERATED; mind < world->wild.first_placed; mind++) {
        const uint32_t slot = world->wild.slots[mind];
        if (slot && (oldest == TG_NOBODY || actors[slot].serial < actors[oldest].serial) &&
            !(unprotected && tg_is_protected(world, slot)))
            oldest = slot;
    }
    return oldest;
}

bool tg_wild_evict(tg_world *world) {
    const uint32_t slot = tg_oldest(world, false);
    if (slot != TG_NOBODY) tg_actor_remove(world, slot, TG_DESPAWN_EVICTED);
    return slot != TG_NOBODY;
}

void tg_wild_fit_budgets(tg_world *world) {
    for (bool evicted = true; evicted && !tg_fits_budgets(world, (tg_creature){0});)
        evicted = tg_wild_evict(world);
}

void tg_wild_clear_place(tg_world *world, const tg_place *place) {
    for (uint32_t slot; tg_gives_way(world, slot = tg_occupant(world, place));) {
        if (tg_role_of(world, slot) == TG_COMPANION) world->wild.state->companion_away = true;
        tg_actor_remove(world, slot, TG_DESPAWN_EVICTED);
    }
}

typedef bool creature_test(tg_world *world, uint32_t slot);

/// With no `test`, all of them. The one that the player has met stays for its battle.
static void remove_generated(tg_world *world, creature_test *test, tg_despawn_reason reason) {
    const tg_wild *wild = &world->wild;
    for (uint32_t mind = TG_FIRST_GENERATED; wild->generated && mind < wild->first_placed; mind++) {
        const uint32_t slot = wild->slots[mind];
        if (slot && mind != wild->state->met && (!test || test(world, slot)))
            tg_actor_remove(world, slot, reason);
    }
}

static bool is_under_repel(tg_world *world, uint32_t slot) {
    const tg_mind *mind = tg_mind_of(world, slot);
    const tg_context *context = tg_context_at(world, &mind->home);
    return mind->creature.level < TG_WHOLE(&context->tuning, repel_below) &&
           !tg_is_protected(world, slot);
}

/// A map feature has closed over it, or has flooded or drained its tile.
static bool is_stranded(tg_world *world, uint32_t slot) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    const tg_pack_ground *ground = tg_ground_of(world, &actor->at);
    return !(actor->flags & TG_ACTOR_RIDING) &&
           (!tg_can_stand(ground) ||
            (actor->creature != TG_COMPANION_MIND &&
             tg_is_water(ground) != ((actor->flags & TG_ACTOR_SWIMS) != 0)));
}

void tg_wild_recheck(tg_world *world) {
    if (world->state->map == 0) return;
    const tg_pack_wild_options *options = tg_wild_options(world, world->state->map);
    if (world->bare || !tg_holds(world, options->when))
        remove_generated(world, NULL, TG_DESPAWN_HIDDEN);
    remove_generated(world, is_under_repel, TG_DESPAWN_REPELLED);
    remove_generated(world, is_stranded, TG_DESPAWN_EVICTED);
    if (tg_companion(world).serial && is_stranded(world, tg_companion(world).slot))
        tg_companion_stow(world, TG_DESPAWN_EVICTED);
    tg_companion_recheck(world);
    tg_wild_fit_budgets(world);
}

static bool is_out_of_range(tg_world *world, uint32_t slot) {
    const tg_pack_wild_options *options = tg_wild_options(world, world->state->map);
    const tg_actor_state *actor = &world->actors.slots[slot];
    const tg_place *places[] = {&actor->at, &actor->from, &world->wild.minds[actor->creature].home};
    for (uint32_t i = 0; i < TG_COUNT_OF(places); i++) {
        const tg_offset offset =
            tg_offset_between(world, &world->actors.slots[TG_PLAYER].at, places[i]);
        if (tg_magnitude(offset.x) <= options->columns + options->margin &&
            tg_magnitude(offset.y) <= options->rows + options->margin)
            return false;
    }
    return !(actor->at.map == world->state->map && tg_is_protected(world, slot));
}

void tg_wild_stepped(tg_world *world) {
    remove_generated(world, is_out_of_range, TG_DESPAWN_OUT_OF_RANGE);
}

void tg_wild_entered(tg_world *world, tg_id from, bool warped) {
    tg_wild *wild = &world->wild;
    const tg_pack_wild_options *options = tg_wild_options(world, world->state->map);
    wild->state->countdown = options->delay;
    if (warped) wild->state->companion_away = false;
    if (options->town && options->clear_in_town) remove_generated(world, NULL, TG_DESPAWN_TOWN);
    if (from == world->state->map) return;
    for (uint32_t mind = wild->first_placed; mind < wild->mind_count; mind++)
        wild->minds[mind].gone = false;
}
