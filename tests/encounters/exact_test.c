// The exact odds, against closed forms and against walking.
#include "encounters/tables.h"

TEST(chances_by_level_add_up_over_rows) {
    const tg_world *world =
        world_of("encounters m { land { 20 A 12..15\n20 B 12..15\n60 A 15..16 } }");
    assert_string_equal(levels_of(world, 1), "12:5 13:5 14:5 15:35 16:30");
}

TEST(steps_for_certainty_match_the_geometric_form_without_grace) {
    const tg_table_odds *odds =
        odds_of(world_of("encounters m { land 10% { 79 A\n1 B\n20 nothing } }"), 1);
    assert_close(odds->steps, 12.5);
    assert_close(odds->steps_90, ceil(log(0.1) / log(1 - 0.08)));
    assert_close(odds->species[1].steps, 1000);
    assert_close(odds->species[1].steps_90, ceil(log(0.1) / log(1 - 0.001)));
    assert_close(odds_of(world_of("encounters m { land 90% { 1 A } }"), 1)->steps_90, 1);
    odds = odds_of(world_of("encounters m { land 0.000001% { 999999 A\n1 B } }"), 1);
    assert_near(odds->species[1].steps_90 / (log(10) * 1e14), 1, 1e-9);
}

TEST(steps_for_certainty_count_whole_battles_when_they_come_like_clockwork) {
    const tg_table_odds *odds =
        odds_of(world_of("rule emerald\nencounters m { land 180 { 999998 A\n1 B\n1 B } }"), 1);
    assert_close(odds->steps_90, 5);
    assert_near(odds->species[1].steps_90, 5 * ceil(log(0.1) / log1p(-2e-6)), 5);
    odds = odds_of(world_of("rule emerald\nencounters m { land 180 { 9 A\n1 B } }"), 1);
    assert_close(odds->species[1].steps_90, 5 * 22);
}

TEST(steps_for_certainty_include_the_grace_after_every_other_battle) {
    const double hit = 25.0 / 180, share = 0.01;
    double mass[4] = {1};
    uint32_t steps = 0;
    for (; mass[0] + mass[1] + mass[2] + mass[3] > 0.1; steps++) {
        const double again = mass[3] * hit * (1 - share);
        mass[3] = mass[3] * (1 - hit) + mass[2];
        mass[2] = mass[1];
        mass[1] = mass[0];
        mass[0] = again;
    }
    const tg_world *world =
        world_of("rule essentials-legacy\nencounters m { land 25 { 99 A\n1 B } }");
    assert_close(odds_of(world, 1)->species[1].steps_90, steps);
}

TEST(a_table_with_no_row_to_draw_has_no_odds) {
    const tg_world *world =
        world_of("encounters m {\nland { 1 A when time == night\n0 B }\nwater {} }");
    assert_string_equal(shares_of(world, 1), "A 0 1..1, B 0 1..1");
    assert_true(isinf(odds_of(world, 1)->steps) && isinf(odds_of(world, 1)->species[0].steps_90));
    assert_int_equal(odds_of(world, 2)->species_count, 0);
    assert_null(tg_odds_of(keep(tg_odds_new(world), release_odds), 3, 0));
}

TEST(a_row_that_is_ruled_out_still_shows_its_worked_out_levels) {
    tg_world *world = world_of("encounters m { land {\n1 A 2\n"
                               "1 B lead_level - 2 .. lead_level when time == night } }");
    assert_string_equal(shares_of(with(world, "lead_level=9"), 1), "A 100 2..2, B 0 7..9");
}

TEST(the_odds_name_the_variables_that_they_assume) {
    const tg_world *world = world_of(
        "flag lucky\nflag unused\nloot gems { 1 Opal when lucky }\n"
        "encounters m { land when season == spring { 1 A when time == night\n1 table gems } }");
    tg_odds *odds = keep(tg_odds_new(world), release_odds);
    assert_non_null(tg_odds_of(odds, 1, 0));
    static const struct {
        const char *name;
        uint32_t how;
    } cases[] = {{"time", TG_DEPENDS_ROWS},
                 {"lucky", TG_DEPENDS_ROWS},
                 {"season", TG_DEPENDS_CHOICE},
                 {"repel", TG_DEPENDS_RULE},
                 {"unused", 0},
                 {"weather", 0},
                 {"chain", 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_int_equal(tg_odds_dependence(
                             odds, tg_find(tg_world_pack(world), TG_KIND_VARIABLE, cases[i].name)),
                         cases[i].how);
    assert_string_equal(tg_row_get_info(tg_world_pack(world), 1, 0).when, "time == night");
}

static const char *one_of(tg_random *random, const char *const *options) {
    uint32_t count = 0;
    while (options[count]) count++;
    return options[tg_random_below(random, count)];
}

#define ONE_OF(random, ...) one_of(random, (const char *const[]){__VA_ARGS__, NULL})

static const char *random_rows(tg_random *random, bool nests) {
    const char *rows = "";
    for (uint32_t i = tg_random_below(random, 6); i < 7; i++) {
        const uint32_t weight = tg_random_below(random, 40), low = 1 + tg_random_below(random, 12);
        const uint32_t high = low + tg_random_below(random, 4);
        const char *what = format_text("%s %u..%u", ONE_OF(random, "A", "B", "C", "D"), low, high);
        if (tg_random_below(random, 6) == 0)
            what = nests ? ONE_OF(random, "nothing", "table inner") : "nothing";
        rows = format_text("%s%u %s %s\n", rows, weight, what,
                           ONE_OF(random, "", "", "when time == night"));
    }
    return rows;
}

static tg_world *random_world(tg_random *random) {
    const char *rule = ONE_OF(random, "percent", "essentials", "essentials-legacy", "emerald");
    const char *modifier =
        ONE_OF(random, "", "", "grace + 2", "luck_every 30", "row_reroll 1/3", "mirror 50%",
               "level_scale 3/2", "chance * 5/7 rounded", "rare 1/5");
    const char *method = ONE_OF(random, "land", "land", "water", "rock_smash", "old_rod");
    const uint32_t rate = 4 + tg_random_below(random, 60);
    const char *rows = random_rows(random, true), *inner = random_rows(random, false);
    tg_world *world = world_of(format_text(
        "creature A { type spark }\ncreature C { type spark }\nrule %s\nmodifiers { %s }\n"
        "encounters m {\n%s %u {\n%s}\noutbreak 30%% when outbreak == on { 1 E 6..9 } }\nloot "
        "inner {\n%s}",
        rule, modifier, method, rate, rows, inner));
    for (uint32_t i = 0; i < 4; i++)
        with(world,
             ONE_OF(random, "time=night", "bicycle=true", "repel=1000000 lead_level=7",
                    "lure=1000000", "lead_pull=spark", "lead_effect=pressing",
                    "lead_effect=menacing lead_level=12", "lead_effect=quiet", "lead_effect=loud",
                    "lead_item=ward", "rate_effect=higher", "level_effect=lower", "outbreak=on",
                    "randomizer=5", "double_percent=20"));
    return world;
}

enum { STEPS = 60000, SPECIES = 8, LEVELS = 32 };

typedef struct walk {
    double battles, waits, squares, rare, within_90;
    uint32_t met[SPECIES][LEVELS];
} walk;

/// Through the public calls, with a battle first so that the counters start as the odds assume.
static walk take_walk(tg_world *world, double steps_90) {
    const tg_table_info info = tg_table_get_info(tg_world_pack(world), 1);
    const tg_table ground = table_of(world, "m", info.method);
    walk seen = {0};
    for (uint32_t step = 0, wait = 1; step < STEPS; step++, wait++) {
        tg_meeting meeting;
        if (!(info.stepped ? tg_encounter_step(world, ground, &meeting)
                           : tg_encounter_try(world, ground, ground.method, &meeting)))
            continue;
        tg_encounter_end(world, TG_WON);
        seen.battles++;
        seen.waits += wait;
        seen.squares += (double)wait * wait;
        seen.within_90 += wait <= steps_90;
        seen.rare += meeting.creatures[0].rare;
        seen.met[meeting.creatures[0].species][meeting.creatures[0].level]++;
        wait = 0;
    }
    return seen;
}

/// Five standard deviations, and a little for counts too small for the normal form.
static void assert_count(double count, double trials, double chance) {
    assert_near(count, trials * chance, 5 * sqrt(trials * chance * fabs(1 - chance)) + 3);
}

static void assert_levels_agree(const tg_table_odds *odds, const walk *seen) {
    double listed = 0;
    for (uint32_t i = 0; i < odds->species_count; i++) {
        for (uint32_t j = 0; j < odds->species[i].level_count; j++) {
            const tg_level_odds *level = &odds->species[i].levels[j];
            const uint32_t count = seen->met[odds->species[i].species][level->level];
            assert_count(count, seen->battles, level->chance / (1 - odds->nothing));
            listed += count;
        }
    }
    assert_close(listed, seen->battles);
}

TEST(walking_agrees_with_the_odds_over_random_tables_rules_and_settings) {
    uint32_t compared = 0;
    for (uint32_t seed = 0; seed < 120; seed++) {
        tg_random random;
        tg_random_seed(&random, seed, 0);
        tg_world *world = random_world(&random);
        const tg_table_odds *odds = odds_of(world, 1);
        const walk seen = take_walk(world, odds->steps_90);
        assert_levels_agree(odds, &seen);
        assert_true(odds->steps > STEPS / 400.0 || seen.battles > 200);
        if (seen.battles <= 200) continue;
        const double mean = seen.waits / seen.battles;
        assert_near(mean, odds->steps,
                    5 * sqrt((seen.squares / seen.battles - mean * mean) / seen.battles) + 1e-9);
        assert_true(seen.within_90 > seen.battles * 0.9 - 5 * sqrt(seen.battles * 0.09));
        assert_count(seen.rare, seen.battles, odds->rare);
        compared++;
    }
    assert_true(compared > 90);
}

TEST(the_simulation_agrees_with_the_odds_and_holds_a_repel) {
    for (uint32_t seed = 0; seed < 40; seed++) {
        tg_random random;
        tg_random_seed(&random, seed, 1);
        const tg_world *world = with(random_world(&random), seed % 2 ? "repel=1" : "");
        const tg_table_odds *odds = odds_of(world, 1);
        tg_simulation *simulation = tg_simulation_new(world, 1);
        tg_simulate(simulation, STEPS / 2);
        const tg_tally *tally = tg_simulate(simulation, STEPS / 2);
        const double kept = (double)(tally->battles + tally->nothing),
                     battles = STEPS / odds->steps;
        assert_near((double)tally->battles, battles, 5 * sqrt(battles) + 3);
        assert_count((double)tally->nothing, kept, odds->nothing);
        assert_count((double)tally->turned_away, kept + (double)tally->turned_away,
                     odds->turned_away);
        for (uint32_t i = 0; i < odds->species_count; i++)
            assert_count((double)tally->species[odds->species[i].species], kept,
                         odds->species[i].chance);
        tg_simulation_free(simulation);
    }
}
