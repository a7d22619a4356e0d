// Who each creature is: the table of minds, and how it is kept in step with the actors.
#include "runtime/encounters/engine.h"
#include "runtime/wild/creatures.h"

uint32_t tg_placed_mind(const tg_world *world, tg_id object) {
    const tg_pack_object *row = &world->rows.objects[object];
    const tg_id placed =
        row->role == TG_ROLE_CHARACTER ? world->rows.characters[row->detail].placed : 0;
    return placed ? world->wild.first_placed + placed - 1 : 0;
}

static uint16_t *wearers_of(const tg_world *world, tg_creature creature) {
    return &world->wild.wearers[creature.species * 2 + creature.rare];
}

static bool affords(const tg_world *world, tg_expression budget, uint32_t cost) {
    return !budget || (int64_t)cost <= tg_evaluate(world, budget);
}

bool tg_fits_budgets(const tg_world *world, tg_creature newcomer) {
    const tg_pack_wild_options *options = tg_wild_options(world, world->state->map);
    if (!options->palettes && !options->sprite_memory) return true;
    const tg_pack_nature *nature = tg_nature_of(world, newcomer.species);
    const uint32_t palettes = *wearers_of(world, newcomer) ? 0 : nature->palettes;
    return affords(world, options->palettes, world->wild.palettes + palettes) &&
           affords(world, options->sprite_memory,
                   world->wild.sprite_memory + nature->sprite_memory);
}

void tg_wild_index(tg_world *world, uint32_t slot) {
    tg_wild *wild = &world->wild;
    const tg_actor_state *actor = &world->actors.slots[slot];
    const tg_mind *mind = &wild->minds[actor->creature];
    const tg_pack_nature *nature = tg_nature_of(world, mind->creature.species);
    tg_footing *footing = &world->actors.footings[slot];
    wild->slots[actor->creature] = (uint16_t)slot;
    wild->generated += tg_role_of(world, slot) == TG_GENERATED;
    if ((*wearers_of(world, mind->creature))++ == 0) wild->palettes += nature->palettes;
    wild->sprite_memory += nature->sprite_memory;
    if (!tg_same_place(&mind->home, &actor->at)) footing->home = tg_ground_of(world, &mind->home);
    footing->at_rest.view.creature = mind->creature;
    if (!footing->at_rest.view.sprite) footing->at_rest.view.sprite = nature->sprite;
}

static bool leaves_for_good(const tg_world *world, uint32_t slot, tg_despawn_reason reason) {
    const tg_id object = world->actors.slots[slot].object;
    if (reason != TG_DESPAWN_HIDDEN) return reason != TG_DESPAWN_LEFT_BEHIND;
    return !tg_is_shown(world, world->rows.objects[object].detail);
}

static tg_mind remains_of(tg_world *world, uint32_t slot, tg_despawn_reason reason) {
    const tg_mind *mind = tg_mind_of(world, slot);
    if (!leaves_for_good(world, slot, reason))
        return (tg_mind){.creature = mind->creature, .origin = mind->origin};
    const tg_id flag = tg_placed_of(world, slot)->flag;
    tg_assign(world, flag, true);
    return (tg_mind){.gone = !flag && reason != TG_DESPAWN_HIDDEN};
}

void tg_wild_forget(tg_world *world, uint32_t slot, tg_despawn_reason reason) {
    tg_wild *wild = &world->wild;
    const uint32_t index = world->actors.slots[slot].creature;
    const tg_creature_role role = tg_role_of(world, slot);
    tg_mind *mind = tg_mind_of(world, slot);
    wild->slots[index] = 0;
    wild->generated -= role == TG_GENERATED;
    const tg_pack_nature *nature = tg_nature_of(world, mind->creature.species);
    if (--*wearers_of(world, mind->creature) == 0) wild->palettes -= nature->palettes;
    wild->sprite_memory -= nature->sprite_memory;
    if (wild->state->touching == index) wild->state->touching = 0;
    if (wild->state->met == index) wild->state->met = 0;

    if (mind->roamer && reason != TG_DESPAWN_BATTLE &&
        tg_roamer_get_info(world, mind->roamer).encounters == tg_area_of(world, mind->home.map))
        tg_roamer_jump(world, mind->roamer, TG_STREAM_SPAWNS);
    *mind = role == TG_PLACED ? remains_of(world, slot, reason) : (tg_mind){0};
}

uint32_t tg_embody(tg_world *world, uint32_t mind, const tg_place *at, uint32_t facing) {
    const uint32_t slot = tg_free_slot(world);
    world->wild.minds[mind].home = *at;
    tg_actor_add(world, slot,
                 &(tg_actor_state){.serial = tg_new_serial(world),
                                   .at = *at,
                                   .from = *at,
                                   .facing = (uint8_t)facing,
                                   .creature = (uint16_t)mind});
    return slot;
}

const tg_pack_behavior *tg_behavior_of(const tg_world *world, uint32_t slot) {
    const tg_pack_behavior *behaviors = TG_ROWS(world->pack, behaviors);
    const tg_actor_state *actor = &world->actors.slots[slot];
    const tg_mind *mind = &world->wild.minds[actor->creature];
    const tg_id own = actor->object ? tg_placed_of(world, slot)->behavior : 0;
    if (own) return &behaviors[own];
    const tg_span choices = tg_nature_of(world, mind->creature.species)->choices;
    TG_EACH (i, choices) {
        const tg_pack_behavior_choice *choice = &TG_ROWS(world->pack, behavior_choices)[i];
        if (tg_holds(world, choice->when)) return &behaviors[choice->behavior];
    }
    return &behaviors[tg_wild_options(world, mind->home.map)->behavior];
}

bool tg_is_protected(const tg_world *world, uint32_t slot) {
    const tg_mind *mind = tg_mind_of(world, slot);
    const tg_pack_wild_options *options = tg_options_of(world, slot);
    return (options->keep_rare && mind->creature.rare) ||
           (options->keep_hotspot && mind->origin == TG_ORIGIN_HOTSPOT);
}

tg_creature_info tg_creature_get_info(const tg_world *world, tg_actor actor) {
    const tg_creature_role role =
        tg_role_of(world, tg_is_about(world, actor) ? actor.slot : TG_NOBODY);
    tg_creature_info info = {.role = role, .behavior = ""};
    if (role == TG_NO_CREATURE) return info;
    const tg_mind *mind = tg_mind_of(world, actor.slot);
    info.creature = mind->creature;
    info.home = mind->home;
    if (role == TG_COMPANION) return info;
    const tg_pack_behavior *behavior = tg_behavior_of(world, actor.slot);
    info.origin = mind->origin;
    info.roamer = mind->roamer;
    info.behavior = tg_text(world->pack, behavior->name);
    info.movement = behavior->movement;
    info.view_distance = behavior->view_distance;
    info.view_width = behavior->view_width;
    info.alert = (world->actors.slots[actor.slot].flags & TG_ACTOR_ALERT) != 0;
    info.is_protected = tg_is_protected(world, actor.slot);
    return info;
}
