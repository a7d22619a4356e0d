// Lays out, clears and checks the visible creatures' state.
#include "runtime/wild/creatures.h"

void tg_wild_carve(tg_world *world, tg_carver *state, tg_carver *scratch) {
    tg_wild *wild = &world->wild;
    if (TG_ROW_COUNT(world->pack, wildlife) == 1) return;
    wild->life = &TG_ROWS(world->pack, wildlife)[1];
    wild->note.map = UINT32_MAX;
    wild->first_placed = TG_FIRST_GENERATED + wild->life->most_generated;
    wild->mind_count = wild->first_placed + TG_ROW_COUNT(world->pack, placed) - 1;
    wild->state = tg_carve(state, 1, sizeof *wild->state);
    wild->minds = tg_carve(state, wild->mind_count, sizeof *wild->minds);
    wild->slots = tg_carve(scratch, wild->mind_count, sizeof(uint16_t));
    wild->wearers = tg_carve(scratch, TG_ROW_COUNT(world->pack, species), 2 * sizeof(uint16_t));
    tg_paths_carve(world, scratch);
    tg_survey_carve(world, scratch);
}

void tg_wild_rebuild(tg_world *world) {
    tg_wild *wild = &world->wild;
    if (!wild->life) return;
    memset(wild->slots, 0, wild->mind_count * sizeof(uint16_t));
    memset(wild->wearers, 0, 2 * sizeof(uint16_t) * TG_ROW_COUNT(world->pack, species));
    wild->generated = wild->palettes = wild->sprite_memory = 0;
}

bool tg_wild_sound(const tg_world *world) {
    const tg_wild *wild = &world->wild;
    if (!wild->life) return true;
    for (const tg_mind *mind = wild->minds; mind < wild->minds + wild->mind_count; mind++)
        if (mind->creature.species >= TG_ROW_COUNT(world->pack, species) ||
            mind->creature.rare > 1 || mind->home.map >= TG_ROW_COUNT(world->pack, maps) ||
            mind->roamer >= TG_ROW_COUNT(world->pack, roamers) || mind->origin >= TG_ORIGIN_COUNT)
            return false;
    return wild->state->touching < wild->mind_count && wild->state->met < wild->mind_count;
}
