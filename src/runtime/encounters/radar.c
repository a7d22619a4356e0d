// The radar's patches and its chain. The rule reads both through variables.
#include "runtime/actors/actors.h"
#include "runtime/encounters/engine.h"

tg_patch tg_radar_patch(const tg_world *world, uint32_t ring) {
    return ring < TG_RADAR_RINGS ? world->encounters.state->patches[ring] : (tg_patch){0};
}

bool tg_radar_active(const tg_world *world) {
    for (uint32_t ring = 0; ring < TG_RADAR_RINGS; ring++)
        if (world->encounters.state->patches[ring].kind != TG_PATCH_NONE) return true;
    return false;
}

/// One of the 8 x `reach` tiles that lie `reach` away, diagonals included.
static tg_place around(tg_world *world, tg_place centre, int32_t reach) {
    const int32_t roll = (int32_t)tg_choose(world, TG_STREAM_STEPS, (uint32_t)reach * 8, NULL, 0);
    const int32_t sign = roll & 1 ? -1 : 1, along = (roll >> 2) - reach;
    centre.x = (int16_t)(centre.x + sign * (roll & 2 ? reach : along));
    centre.y = (int16_t)(centre.y + sign * (roll & 2 ? along : -reach));
    return centre;
}

bool tg_radar_shake(tg_world *world, const tg_place *place) {
    const tg_pack_wilds *wilds = world->encounters.wilds;
    for (uint32_t ring = 0; ring < TG_RADAR_RINGS; ring++) {
        tg_patch *patch = &world->encounters.state->patches[ring];
        *patch = (tg_patch){0};
        const tg_place at = around(world, *place, (int32_t)ring + 1);
        tg_site site = tg_site_at(world, &at);
        if (site.method != wilds->land) continue;
        site.way = wilds->radar_patch;
        const tg_context *context = tg_context_of(world, &site);
        if (!context->tuning.pace.counts) continue;

        *patch = (tg_patch){at, TG_PATCH_PLAIN};
        if (tg_choose_ratio(world, TG_STREAM_STEPS, TG_RATIO(&context->tuning, rare_patch)))
            patch->kind = TG_PATCH_RARE;
        else if (tg_choose_ratio(world, TG_STREAM_STEPS,
                                 TG_RATIO(&context->tuning, vigorous_patch)))
            patch->kind = TG_PATCH_VIGOROUS;
        tg_event *event = tg_emit(world, TG_EVENT_RUSTLE);
        event->at = at;
        event->value = (int32_t)patch->kind;
    }
    if (!tg_radar_active(world)) tg_radar_stop(world);
    return tg_radar_active(world);
}

bool tg_radar_step(tg_world *world, const tg_place *place) {
    for (uint32_t ring = 0; ring < TG_RADAR_RINGS; ring++) {
        const tg_patch *patch = &world->encounters.state->patches[ring];
        if (patch->kind == TG_PATCH_NONE || !tg_same_place(&patch->at, place)) continue;
        tg_assign(world, world->encounters.wilds->patch, (int32_t)patch->kind);
        tg_assign(world, world->encounters.wilds->patch_ring, (int32_t)ring);
        return true;
    }
    return false;
}

void tg_radar_met(tg_world *world, tg_creature creature) {
    tg_encounter_state *state = world->encounters.state;
    if (creature.species != state->chain_species)
        tg_assign(world, world->encounters.wilds->chain, 0);
    state->chain_species = creature.species;
    state->chain_level = creature.level;
}

void tg_radar_fought(tg_world *world, bool from_patch, tg_outcome outcome) {
    const tg_pack_wilds *wilds = world->encounters.wilds;
    if (!from_patch || (outcome != TG_WON && outcome != TG_CAUGHT)) {
        tg_radar_stop(world);
        return;
    }
    const int32_t chain = tg_variable(world, wilds->chain);
    tg_assign(world, wilds->chain, chain + (chain < INT32_MAX));
    tg_assign(world, wilds->chain_caught, outcome == TG_CAUGHT);
    if (tg_radar_active(world)) tg_radar_shake(world, &world->actors.slots[TG_PLAYER].at);
}

void tg_radar_stop(tg_world *world) {
    const tg_pack_wilds *wilds = world->encounters.wilds;
    tg_encounter_state *state = world->encounters.state;
    memset(state->patches, 0, sizeof state->patches);
    state->chain_species = state->chain_level = 0;
    tg_assign(world, wilds->chain, 0);
    tg_assign(world, wilds->chain_caught, 0);
}
