// Whole encounters and steps, through the calls that a host and `simulate` use.
#include "support/bench.h"
#include "tallgrass/odds.h"

#include <math.h>

static const char tables[] = "encounters route {\n"
                             "rule %s\n"
                             "land 21 {\n"
                             "20 A 2..5\n20 B 3..6\n10 C 4..7\n10 D 2..4\n10 E 5..8\n10 F 3..5\n"
                             "5 G 6..9\n5 H 4..6\n4 I 7..9\n4 J 5..7\n1 K 8..10\n1 L 9..12\n"
                             "}\n}\n";

typedef struct route {
    tg_world *world;
    tg_table land;
    tg_simulation *simulation;
} route;

static uint64_t draw(void *user, uint64_t count) {
    const route *here = user;
    uint64_t sum = 0;
    for (uint64_t i = 0; i < count; i++) {
        const tg_creature creature = tg_table_draw(here->world, here->land);
        sum += creature.species + creature.level + creature.gender + creature.rare;
    }
    return sum;
}

static uint64_t simulate(void *user, uint64_t count) {
    return tg_simulate(((route *)user)->simulation, count)->battles;
}

static void check_against_odds(const route *here) {
    tg_odds *odds = tg_odds_new(here->world);
    const tg_table_odds *exact = odds ? tg_odds_of(odds, 1, TG_ODDS_STEPS) : NULL;
    const tg_tally *tally = tg_simulate(here->simulation, 0);
    if (!exact || fabs((double)tally->steps / (double)tally->battles / exact->steps - 1) > 0.01)
        bench_fail("the simulation does not agree with the odds");
    tg_odds_free(odds);
}

static void measure(const char *rule, const char *name, bool draws) {
    char text[sizeof tables + 32];
    (void)snprintf(text, sizeof text, tables, rule);
    tg_build *build = bench_compile_text(text);
    route here = {.world = bench_world(build, (tg_world_opts){.seed = 1})};
    here.simulation = tg_simulation_new(here.world, 1);
    if (!here.simulation ||
        tg_table_find(tg_build_pack(build), "route", "land", &here.land) != TG_OK)
        bench_fail("the table is missing");
    if (draws)
        bench_report(
            (bench_row){.name = "whole encounter", .ours = bench_time(draw, &here), .limit = 25});
    bench_report((bench_row){.name = name, .ours = bench_time(simulate, &here), .limit = 20});
    check_against_odds(&here);
    tg_simulation_free(here.simulation);
    tg_world_free(here.world);
    tg_build_free(build);
}

int main(void) {
    measure("percent", "simulated step, percent", true);
    measure("essentials", "simulated step, essentials", false);
    measure("emerald", "simulated step, emerald", false);
    return 0;
}
