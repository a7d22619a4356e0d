// Lays out, starts and checks the encounters' state.
#include "runtime/encounters/engine.h"

void tg_encounters_carve(tg_world *world, tg_carver *state, tg_carver *scratch) {
    tg_encounters *all = &world->encounters;
    all->wilds = &TG_ROWS(world->pack, wilds)[1];
    all->state = tg_carve(state, 1, sizeof *all->state);
    all->roamers = tg_carve(state, TG_ROW_COUNT(world->pack, roamers) - 1, sizeof *all->roamers);
    tg_contexts_carve(world, scratch);
}

void tg_encounters_reset(tg_world *world) {
    tg_contexts_forget(world);
    tg_roamers_start(world);
}

void tg_encounters_rebuild(tg_world *world) {
    tg_contexts_forget(world);
}

bool tg_encounters_sound(const tg_world *world) {
    const tg_pack *pack = world->pack;
    const tg_encounter_state *state = world->encounters.state;
    bool sound = state->origin < TG_ORIGIN_COUNT && state->roamer < TG_ROW_COUNT(pack, roamers) &&
                 state->counters.ground < TG_ROW_COUNT(pack, words) &&
                 state->chain_species < TG_ROW_COUNT(pack, species) &&
                 state->chain_level <= TG_MAX_LEVEL;
    for (uint32_t i = 0; i < TG_AREA_HISTORY; i++)
        sound = sound && state->areas[i] < TG_ROW_COUNT(pack, encounters);
    for (uint32_t i = 0; i < TG_RADAR_RINGS; i++)
        sound = sound && state->patches[i].kind <= TG_PATCH_RARE;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, roamers); id++) {
        const tg_roamer_state *roamer = &world->encounters.roamers[id - 1];
        sound = sound && roamer->haunt < TG_ROWS(pack, roamers)[id].haunts.count &&
                roamer->creature.species < TG_ROW_COUNT(pack, species) &&
                roamer->creature.gender <= TG_FEMALE;
    }
    return sound;
}
