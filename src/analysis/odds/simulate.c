#include "analysis/odds/sandbox.h"

#include <stdlib.h>

struct tg_simulation {
    tg_world *world;
    const tg_context *context;
    tg_tally tally;
    uint64_t species[];
};

tg_simulation *tg_simulation_new(const tg_world *world, uint32_t table) {
    if (table == 0 || table > tg_table_count(world->pack)) return NULL;
    tg_simulation *simulation =
        calloc(1, sizeof *simulation + TG_ROW_COUNT(world->pack, species) * sizeof(uint64_t));
    if (simulation) simulation->world = tg_sandbox_new(world);
    if (!simulation || !simulation->world) {
        free(simulation);
        return NULL;
    }
    tg_tuning tuning;
    tg_tune_at_home(simulation->world, table, &tuning);
    simulation->context = tg_sandbox_open(simulation->world, table, &tuning);
    simulation->tally.species = simulation->species;
    return simulation;
}

void tg_simulation_free(tg_simulation *simulation) {
    if (simulation) tg_world_free(simulation->world);
    free(simulation);
}

const tg_tally *tg_simulate(tg_simulation *simulation, uint64_t steps) {
    tg_tally *tally = &simulation->tally;
    for (uint64_t step = 0; step < steps; step++) {
        tg_meeting meeting;
        const tg_verdict verdict = tg_check(simulation->world, simulation->context, NULL, &meeting);
        if (verdict == TG_QUIET) continue;
        if (verdict != TG_MET) {
            ++*(verdict == TG_NOTHING ? &tally->nothing : &tally->turned_away);
            continue;
        }
        tally->battles++;
        tally->doubles += meeting.creatures[1].species != 0;
        tally->rare += meeting.creatures[0].rare;
        simulation->species[meeting.creatures[0].species]++;
        tg_end_battle(simulation->world, TG_WON);
    }
    tally->steps += steps;
    return tally;
}
