// The step rules, against the figures of the games that they are named for.
#include "encounters/tables.h"

static tg_world *under(const char *rule, const char *tables, const char *settings) {
    return with(world_of(format_text("creature A { type spark }\ncreature C { type spark }\n"
                                     "rule %s\nencounters m { %s }\n" FIELD("@,,\n,,,", ""),
                                     rule, tables)),
                settings);
}

static const tg_table_odds *land(const char *rule, uint32_t rate, const char *settings) {
    return odds_of(under(rule, format_text("land %u { 1 A 5 }", rate), settings), 1);
}

#define assert_steps(rule, rate, settings, expected)                                               \
    assert_near(land(rule, rate, settings)->steps, expected, 5e-7)

TEST(essentials_takes_the_expected_steps) {
    assert_steps("essentials", 21, "", 10.292160);
    assert_steps("essentials", 21, "bicycle=true", 11.487520);
    assert_steps("essentials", 21, "lead_item=ward", 14.549786);
    assert_steps("essentials", 21, "lead_item=ward lead_effect=loud", 14.549786);
    assert_steps("essentials", 21, "lead_effect=quiet", 20.442446);
    assert_steps("essentials", 21, "lead_effect=snow_cover weather=hail", 20.442446);
    assert_steps("essentials", 21, "lead_effect=snow_cover", 10.292160);
    assert_steps("essentials", 21, "lead_effect=loud", 4.968672);
    assert_steps("essentials", 5, "", 27.078616);
    assert_steps("essentials", 2, "", 55.310040);
}

/// Essentials' rule worked out apart from the engine, for factors of `times` / `per` and `grace`.
static double essentials_steps(int s, int times, int per, double grace) {
    enum { MISSES = 4000 };
    double *mass = keep(calloc(MISSES + 1, sizeof *mass), free), steps = 0, left = 1;
    const int gate = (5 * times + per - 1) / per;
    mass[0] = 1;
    for (int step = 0; left > 1e-13; step++) {
        const double goes_on = step < (80 - s) * grace / 10 - 1e-9 ? gate / 100.0 : 1;
        steps += left;
        for (int misses = step; misses >= 0; misses--) {
            const int threshold = ((s + misses * s / 200) * times + per - 1) / per;
            const double rolled = mass[misses] * goes_on, hit = fmin(threshold / 100.0, 1);
            mass[misses] -= rolled;
            mass[misses + 1] += rolled * (1 - hit);
            left -= rolled * hit;
        }
    }
    return steps;
}

TEST(essentials_agrees_with_a_separate_calculation_at_every_kind_of_rate) {
    static const int rates[] = {3, 7, 10, 12, 25, 50, 79, 80, 100};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        const int s = rates[i];
        assert_steps("essentials", (uint32_t)s, "", essentials_steps(s, 1, 1, 1));
        assert_steps("essentials", (uint32_t)s, "bicycle=true", essentials_steps(s, 4, 5, 1));
        assert_steps("essentials", (uint32_t)s, "rate_effect=higher lead_item=ward",
                     essentials_steps(s, 1, 1, 2.0 / 3));
        assert_steps("essentials", (uint32_t)s,
                     "rate_effect=lower lead_effect=swarming bicycle=true",
                     essentials_steps(s, 3, 5, 1));
    }
}

TEST(legacy_essentials_takes_the_expected_steps) {
    assert_steps("essentials-legacy", 25, "", 10.2);
    assert_steps("essentials-legacy", 25, "bicycle=true", 12);
    assert_steps("essentials-legacy", 10, "", 21);
    assert_true(isinf(land("essentials-legacy", 0, "")->steps));
}

TEST(legacy_essentials_truncates_only_until_a_fraction_is_applied) {
    assert_close(land("essentials-legacy", 25, "lead_item=ward")->trigger * 2880, 266);
    assert_close(land("essentials-legacy", 25, "lead_item=ward bicycle=true")->trigger * 2880, 214);
}

TEST(emerald_applies_its_modifiers_in_order_and_rounds_down) {
    static const struct {
        const char *setting;
        double threshold;
    } turns[] = {{"", 320},
                 {"bicycle=true", 256},
                 {"rate_effect=higher", 384},
                 {"lead_item=ward", 256},
                 {"lure=9", 512},
                 {"lead_effect=quiet", 256}};
    tg_world *world = under("emerald", "land 20 { 1 A }\nrock_smash 20 { 1 A }", "");
    for (size_t i = 0; i < sizeof turns / sizeof *turns; i++)
        assert_close(odds_of(with(world, turns[i].setting), 1)->trigger * 2880, turns[i].threshold);
    assert_close(odds_of(world, 2)->trigger * 2880, 512);
    assert_close(land("emerald", 1, "bicycle=true")->trigger * 2880, 12);
    assert_close(land("emerald", 0, "")->trigger, 0);
    assert_close(land("emerald", 200, "")->trigger, 1);
    assert_steps("emerald", 20, "", 13);
}

TEST(percent_has_no_grace_and_ignores_the_bicycle) {
    assert_steps("percent", 10, "bicycle=true", 10);
    assert_steps("percent", 10, "lure=5", 5);
    assert_steps("percent", 10, "lure=5 repel=5", 10);
}

TEST(the_steps_after_any_battle_are_quiet_and_count_in_the_mean) {
    tg_world *world = under("essentials-legacy", "cave 180 { 1 A }", "");
    for (uint32_t end = 0; end < TG_OUTCOME_COUNT; end++) {
        assert_string_equal(walk_on(world, table_of(world, "m", NULL), 3), "...");
        assert_true(
            step_on(world, table_of(world, "m", NULL), (tg_outcome)end).creatures[0].species);
    }
    assert_close(odds_of(world, 1)->steps, 4);
}

TEST(grace_runs_on_any_ground_only_under_emerald) {
    tg_world *legacy = under("essentials-legacy", "land 180 { 1 A }", "");
    tg_world *emerald = under("emerald", "land 180 { 1 A }", "");
    walk_on(legacy, (tg_table){1, 0}, 9);
    assert_string_equal(walk_on(legacy, table_of(legacy, "m", NULL), 4), "...x");
    walk_on(emerald, (tg_table){1, 0}, 3);
    assert_string_equal(walk_on(emerald, table_of(emerald, "m", NULL), 7), ".x....x");
}

TEST(entering_an_area_or_the_water_restarts_the_grace) {
    tg_world *world = under("essentials-legacy", "land 180 { 1 A }\nwater 180 { 1 A }", "");
    walk_on(world, table_of(world, "m", "land"), 3);
    assert_int_equal(tg_encounter_enter(world, 1, false), TG_OK);
    assert_string_equal(walk_on(world, table_of(world, "m", "land"), 3), "...");
    assert_string_equal(walk_on(world, table_of(world, "m", "water"), 4), "...x");

    world = world_of(
        "rule essentials-legacy\nencounters m {\nland 180 { 1 A }\nwater 180 { 1 A } }\n" FIELD(
            "@,,,~~~~", ""));
    assert_lacks(press(with(world, "can_surf=true"), "right*6"), BATTLE);
    assert_contains(press(world, "right"), BATTLE);
}

TEST(a_new_version_restarts_the_grace_of_essentials) {
    tg_world *world = under("essentials", "land 70 { 1 A }", "repel=999 lead_level=9");
    uint32_t met = 0;
    for (uint32_t i = 1; i <= 2000; i++) {
        set(with(world, "repel=0"), "version", format_text("%u", i));
        met += *walk_on(world, table_of(world, "m", NULL), 1) == 'x';
    }
    assert_true(met > 30 && met < 130);
}

TEST(emerald_goes_on_three_times_in_five_on_new_ground) {
    tg_world *world = under("emerald", "land 180 { 1 A }", "");
    uint32_t met = 0;
    for (uint32_t i = 0; i < 3000; i++) {
        walk_on(world, (tg_table){1, 0}, 4);
        met += *walk_on(world, table_of(world, "m", NULL), 1) == 'x';
    }
    assert_about(met, 3000, 0.6);
}

TEST(two_terrains_of_one_method_are_new_ground_to_each_other) {
    const char *text =
        "rule emerald { grace 0 }\nrule emerald\nterrain sand { encounters land }\n"
        "legend { \"s\" sand }\nencounters m { land 180 { 1 A } }\n" FIELD("@%s", "");
    for (uint32_t mixed = 0; mixed < 2; mixed++) {
        tg_world *world = world_of(format_text(text, mixed ? ",s" : "ss"));
        press(world, "right");
        uint32_t battles = 0;
        for (const char *at = pace(world, 300); (at = strstr(at, "battle")) != NULL; at++)
            battles++;
        assert_about(battles, 600, mixed ? 0.6 : 1);
    }
}

TEST(a_turn_is_checked_only_where_the_rule_says) {
    const char *keys = "face_up face_left face_up face_left face_up face_left";
    tg_world *modern = under("essentials", "land 100 { 1 A }", ""),
             *plain = under("percent", "land 100 { 1 A }", "");
    press(modern, "right");
    press(plain, "right");
    assert_int_equal(count_of(press(modern, keys), BATTLE), 6);
    assert_lacks(press(plain, keys), BATTLE);
}

TEST(each_preset_favours_high_levels_in_its_own_way) {
    const char *table = "land { 1 A 2..5 }", *pressing = "lead_effect=pressing";
    assert_string_equal(levels_of(under("emerald", table, ""), 1), "2:25 3:25 4:25 5:25");
    assert_string_equal(levels_of(under("emerald", table, pressing), 1), "2:25 3:12.5 4:12.5 5:50");
    assert_string_equal(levels_of(under("essentials", table, pressing), 1),
                        "2:12.5 3:12.5 4:12.5 5:62.5");
    assert_string_equal(levels_of(under("essentials-legacy", table, pressing), 1),
                        "2:15.625 3:21.875 4:28.125 5:34.375");
}

TEST(level_effects_stay_within_one_and_the_cap) {
    assert_string_equal(levels_of(under("essentials", "land { 1 A 98 }", "level_effect=higher"), 1),
                        "99:25 100:75");
    assert_string_equal(levels_of(under("essentials", "land { 1 A 3 }", "level_effect=lower"), 1),
                        "1:75 2:25");
    assert_contains(
        shares_of(under("essentials-legacy", "land { 1 A 9 }", "level_effect=higher"), 1),
        "10..12");
    assert_string_equal(levels_of(under("emerald", "land { 1 A 100 }", "lure=1"), 1), "100:100");
}

TEST(a_pull_is_by_weight_in_essentials_and_even_in_emerald) {
    const char *mixed = "land { 30 A\n60 B\n10 C }", *pull = "lead_pull=spark";
    assert_string_equal(shares_of(under("essentials", mixed, pull), 1),
                        "A 52.5 1..1, B 30 1..1, C 17.5 1..1");
    assert_string_equal(shares_of(under("emerald", mixed, pull), 1),
                        "A 40 1..1, B 30 1..1, C 30 1..1");
    assert_contains(shares_of(under("emerald", "land { 90 A\n10 C }", pull), 1), "A 90 ");
    assert_contains(shares_of(under("emerald", "land { 90 B\n10 D }", pull), 1), "B 90 ");
    assert_contains(shares_of(under("emerald", "old_rod { 10 A\n90 B }", pull), 1), "A 10 ");
}

TEST(an_emerald_lure_mirrors_rows_and_tops_the_species_level) {
    tg_world *world =
        under("emerald", "land { 70 A 2..3\n20 A 9\n10 B 4..6 }\nold_rod { 70 A 2..3\n30 A 9 }",
              "lure=5");
    assert_string_equal(shares_of(world, 1), "A 78 10..10, B 22 7..7");
    assert_string_equal(levels_of(world, 2), "4:62 10:38");
    assert_close(odds_of(world, 1)->rare, 1 - pow(1 - 1.0 / 8192, 2));
}

TEST(repel_drops_only_lower_levels_without_a_reroll) {
    tg_world *world =
        under("emerald", "land 180 { 1 A 4..7 }\nsuper_rod { 1 A 4..7 }", "repel=9 lead_level=6");
    assert_string_equal(levels_of(world, 1), "6:50 7:50");
    assert_close(odds_of(world, 1)->turned_away, 0.5);
    assert_close(odds_of(world, 1)->steps, 6);
    assert_close(odds_of(world, 2)->turned_away, 0);
    assert_true(isinf(odds_of(with(world, "lead_level=8"), 1)->steps));
}

TEST(a_deterrent_drops_half_of_those_five_levels_below) {
    tg_world *world = under("emerald", "land { 1 A 5..6 }", "lead_effect=menacing lead_level=10");
    assert_string_equal(levels_of(world, 1), "5:33.3333 6:66.6667");
    assert_close(odds_of(with(world, "lead_level=5"), 1)->turned_away, 0);
}

TEST(other_methods_have_their_games_chances) {
    const char *tables = "old_rod 0 { 1 A }\nsuper_rod { 1 A }\nrock_smash 30 { 1 A }\n"
                         "headbutt_low { 1 A }\nheadbutt_high { 1 A }";
    static const double modern[] = {0.68, 1, 0.3, 0.1, 0.5},
                        legacy[] = {0.45, 0.95, 0.25, 0.1, 0.8};
    for (uint32_t i = 0; i < 5; i++) {
        assert_close(
            odds_of(under("essentials", tables, "lead_effect=sticky bicycle=true"), i + 1)->trigger,
            modern[i]);
        assert_close(odds_of(under("essentials-legacy", tables, "spot=0"), i + 1)->trigger,
                     legacy[i]);
    }
    assert_close(odds_of(under("emerald", tables, ""), 1)->trigger, 1);
}

TEST(a_percentage_outranks_the_fixed_chance_of_a_games_rods_trees_and_rocks) {
    static const char *const rules[] = {"essentials", "essentials-legacy", "emerald"};
    const char *tables = "old_rod 20% { 1 A }\nrock_smash 20% { 1 A }\nheadbutt_high 20% { 1 A }";
    for (uint32_t rule = 0; rule < 3; rule++)
        for (uint32_t table = 1; table <= 3; table++)
            assert_close(odds_of(under(rules[rule], tables, "spot=0"), table)->trigger, 0.2);
}

TEST(few_searches_find_a_hidden_creature_and_none_on_unknown_ground) {
    tg_world *world = under("emerald", "hidden_water { 1 A }\nhidden { 1 A }", "");
    assert_close(odds_of(world, 1)->trigger, 0.25 * 0.15);
    assert_close(odds_of(world, 2)->trigger, 0);
    assert_string_equal(drawn(world, table_of(world, "m", "hidden_water")), "A");
}

static uint32_t count_doubles(tg_world *world, const char *ground) {
    uint32_t doubles = 0;
    for (uint32_t i = 0; i < 2000; i++)
        doubles +=
            step_on(world, (tg_table){1, word_of(world, ground)}, TG_WON).creatures[1].species != 0;
    return doubles;
}

TEST(a_double_battle_needs_a_percentage_a_switch_a_partner_or_deep_grass) {
    tg_world *world = under("essentials", "land 100 { 1 A }\nold_rod { 1 A }", "");
    assert_int_equal(count_doubles(world, "land"), 0);
    assert_about(count_doubles(world, "deep_grass"), 2000, 0.3);
    assert_int_equal(count_doubles(with(world, "able=1"), "deep_grass"), 0);
    assert_about(count_doubles(with(world, "double_percent=10"), "land"), 2000, 0.1);
    assert_int_equal(count_doubles(with(world, "partner=true"), "land"), 2000);
    assert_contains(press(world, "right"), "'species2':'A'");
    assert_close(odds_of(world, 2)->doubles, 0);
    assert_int_equal(count_doubles(with(world, "able=6 forbid_double=true"), "deep_grass"), 0);
}

TEST(a_world_adds_modifiers_and_rules_of_its_own) {
    tg_world *world =
        world_of("var incense = 0\ncountdown incense\n"
                 "modifiers { when incense > 1 {\nchance * 2.5 for step\nlevel_add + incense\n} }\n"
                 "rule calm { grace 3 }\nrule emerald { grace + 1 }\n"
                 "encounters a {\nrule calm\nland 10% { 1 A 5 } }\n"
                 "encounters b {\nrule emerald\nland 18 { 1 A 5 } }\n");
    assert_close(odds_of(world, 1)->steps, 13);
    assert_close(odds_of(world, 2)->steps, 15);
    assert_close(odds_of(with(world, "incense=3"), 1)->steps, 7);
    assert_int_equal(tg_table_draw(world, table_of(world, "a", NULL)).level, 8);
    walk_on(world, table_of(world, "a", NULL), 1);
    assert_int_equal(tg_table_draw(world, table_of(world, "a", NULL)).level, 7);
}

TEST(huge_and_negative_modifiers_are_held_within_bounds) {
    tg_world *world =
        world_of("var n = 2147483647\nencounters m { land 10% { 1 A 5 } }\n"
                 "modifiers {\nchance * n\nchance * n\nchance * 1 out_of 7\nlevel_scale n\n"
                 "level_add n\nrare_rolls n\ngrace_rate n\nluck_every 1 out_of n }");
    assert_string_equal(levels_of(world, 1), "9999:100");
    assert_string_equal(walk_on(world, table_of(world, "m", NULL), 3), "xxx");
    assert_string_equal(levels_of(with(world, "n=-2147483648"), 1), "1:100");
    assert_string_equal(walk_on(with(world, "n=0"), table_of(world, "m", NULL), 3), "...");
}
