// Tables, versions, creatures and loot, through the calls of a host without maps.
#include "encounters/tables.h"

static const char meadow[] = "var badges = 0\n"
                             "encounters meadow {\n"
                             "  land 12% {\n"
                             "    40 Burrowl 3..5\n"
                             "    20 Dewmoth 4 when time == night\n"
                             "     5 Thistlet 6..8 when weather == rain and badges >= 2\n"
                             "  }\n"
                             "  old_rod {\n70 Minnoo 5..10\n30 Padlet 8\n}\n"
                             "}\n";

TEST(rows_whose_conditions_fail_leave_their_share_to_the_rest) {
    tg_world *world = world_of(meadow);
    assert_string_equal(shares_of(world, 1), "Burrowl 100 3..5, Dewmoth 0 4..4, Thistlet 0 6..8");
    assert_string_equal(shares_of(with(world, "time=night weather=rain badges=2"), 1),
                        "Burrowl 61.5385 3..5, Dewmoth 30.7692 4..4, Thistlet 7.69231 6..8");
}

TEST(a_draw_follows_a_variable_as_soon_as_it_changes) {
    tg_world *world = world_of(meadow);
    const tg_table land = table_of(world, "meadow", NULL);
    assert_int_equal(tg_table_total(world, land), 40);
    assert_int_equal(tg_table_total(with(world, "time=night weather=rain badges=1"), land), 60);
    assert_int_equal(tg_table_total(with(world, "badges=2"), land), 65);
    assert_string_equal(species_name(world, tg_table_pick(world, land, 60).species), "Thistlet");
    assert_int_equal(tg_table_pick(world, land, 65).species, 0);
}

TEST(each_method_has_its_own_weights) {
    tg_world *world = world_of("encounters m {\nwater { 60 A\n30 B\n5 C\n4 D\n1 E }\n"
                               "rock_smash { 1 A\n1 B\n1 C\n1 D\n96 E } }");
    assert_contains(shares_of(world, 2), "E 96 ");
    uint32_t last = 0;
    for (uint32_t i = 0; i < 5000; i++)
        last += *drawn(world, table_of(world, "m", "rock_smash")) == 'E';
    assert_about(last, 5000, 0.96);
}

TEST(the_written_chance_is_the_real_chance) {
    tg_world *world = world_of("encounters m { land 25% { 5% C\n10% A\n10% B } }");
    const tg_table land = table_of(world, "m", "land");
    uint32_t met[4] = {0};
    for (uint32_t i = 0; i < 100000; i++) met[step_on(world, land, TG_WON).creatures[0].species]++;
    assert_about(met[1], 100000, 0.05);
    assert_about(met[2], 100000, 0.10);
    assert_about(met[3], 100000, 0.10);
    assert_close(odds_of(world, 1)->steps, 4);
}

TEST(weights_and_chances_may_have_decimals) {
    tg_world *world = world_of("encounters m { land 0.125% { 99.5 A\n0.5 B } }");
    assert_string_equal(shares_of(world, 1), "A 99.5 1..1, B 0.5 1..1");
    assert_close(odds_of(world, 1)->steps, 800);
}

TEST(a_percentage_is_a_percentage_under_any_rule) {
    const tg_world *world =
        world_of("rule emerald\nencounters m { land 25% { 1 A }\ncave 45 { 1 A } }");
    assert_close(odds_of(world, 1)->trigger, 0.25);
    assert_close(odds_of(world, 2)->trigger, 0.25);
}

TEST(tables_and_versions_with_conditions_replace_the_plain_ones) {
    tg_world *world = world_of("var time = day in (dawn, day, night)\n"
                               "encounters m {\nland { 1 Plain }\n"
                               "land when time == dawn { 1 Dawn }\nwater { 1 Wet } }\n"
                               "encounters m when season == winter { land { 1 Winter } }\n"
                               "encounters m alone when season == autumn { land { 1 Autumn } }\n");
    const tg_table land = table_of(world, "m", "land"), water = table_of(world, "m", "water");
    assert_string_equal(drawn(world, land), "Plain");
    assert_string_equal(drawn(with(world, "time=dawn"), land), "Dawn");
    assert_true(odds_of(world, 2)->in_force && !odds_of(world, 1)->in_force);
    assert_string_equal(drawn(with(world, "season=winter"), land), "Winter");
    assert_string_equal(drawn(world, water), "Wet");
    assert_string_equal(drawn(with(world, "season=autumn"), water), "");
    assert_string_equal(tg_table_get_info(tg_world_pack(world), 2).name, "land when time == dawn");
    assert_string_equal(tg_table_get_info(tg_world_pack(world), 4).version, "1");
}

TEST(a_world_may_close_a_variable_that_the_presets_read) {
    const tg_build *build =
        build_text("var weather = dry in (dry, wet)\nencounters m { land { 1 A } }");
    assert_string_equal(diagnostics_of(build), "");
    tg_world *world = world_from(pack_of(build), (tg_world_opts){0});
    assert_close(odds_of(with(world, "lead_effect=snow_cover"), 1)->steps, 10);
    assert_close(odds_of(with(world, "lead_effect=quiet"), 1)->steps, 20);
}

TEST(levels_scale_with_the_party) {
    tg_world *world =
        world_of("encounters m { land { 1 A lead_level - 2 .. lead_level + 1\n1 B 3..12 } }");
    assert_string_equal(shares_of(with(world, "lead_level=30"), 1), "A 50 28..31, B 50 3..12");
    assert_string_equal(shares_of(with(world, "lead_level=1"), 1), "A 50 1..2, B 50 3..12");
    assert_string_equal(shares_of(with(world, "scale_levels=true party_level=10"), 1),
                        "A 50 8..8, B 50 8..12");
}

static uint32_t count_gender(tg_world *world, const char *method, tg_gender gender) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < 4000; i++)
        count += tg_table_draw(world, table_of(world, "m", method)).gender == gender;
    return count;
}

TEST(genders_follow_the_species_and_the_switches) {
    tg_world *world =
        world_of("creature A { female 25% }\ncreature B { genderless }\ncreature C { male 100% }\n"
                 "encounters m { a { 1 A }\nb { 1 B }\nc { 1 C }\nd { 1 D } }");
    assert_about(count_gender(world, "a", TG_FEMALE), 4000, 0.25);
    assert_about(count_gender(world, "d", TG_FEMALE), 4000, 0.5);
    with(world, "lead_effect=charming lead_gender=male");
    assert_about(count_gender(world, "a", TG_FEMALE), 4000, 0.75);
    with(world, "force_gender=female");
    assert_int_equal(count_gender(world, "a", TG_FEMALE), 4000);
    assert_int_equal(count_gender(world, "b", TG_GENDERLESS), 4000);
    assert_int_equal(count_gender(world, "c", TG_MALE), 4000);
}

static uint32_t count_rare(tg_world *world, const char *method) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < 4000; i++)
        count += tg_table_draw(world, table_of(world, "m", method)).rare;
    return count;
}

TEST(the_rare_variant_follows_the_species_and_the_switches) {
    tg_world *world = world_of("creature A { rare 1/4 }\ncreature B { rare never }\n"
                               "encounters m { a { 1 A }\nb { 1 B }\nc { 1 C } }");
    assert_close(odds_of(world, 3)->rare, 1.0 / 8192);
    assert_about(count_rare(world, "a"), 4000, 0.25);
    assert_about(count_rare(with(world, "extra_rare_rolls=1"), "a"), 4000, 7.0 / 16);
    assert_int_equal(count_rare(with(world, "force_rare=true"), "c"), 4000);
    assert_int_equal(count_rare(world, "b"), 0);
    assert_int_equal(count_rare(with(world, "forbid_rare=true"), "a"), 0);
}

static const char chest[] = "flag lucky\nloot gems { 9 Quartz\n1 Opal\n10 Star when lucky }\n"
                            "loot chest { 60 Coin 5..20\n30 nothing\n10 table gems }\n"
                            "modifiers { level_add + 5 }\n";

TEST(loot_nests_and_may_be_nothing) {
    tg_world *world = with(world_of(chest), "randomizer=3 force_rare=true");
    assert_string_equal(shares_of(world, 2), "Coin 60 5..20, Quartz 9 1..1, Opal 1 1..1");
    assert_close(odds_of(world, 2)->nothing, 0.3);
    uint32_t nothing = 0, stars = 0;
    for (uint32_t i = 0; i < 10000; i++) {
        set(world, "lucky", i % 2 ? "true" : "false");
        const tg_creature item = tg_table_draw(world, table_of(world, "chest", NULL));
        assert_int_equal(item.gender + item.rare, 0);
        nothing += item.species == 0;
        stars += strcmp(species_name(world, item.species), "Star") == 0;
    }
    assert_about(nothing, 10000, 0.3);
    assert_about(stars, 5000, 0.05);
}

TEST(drawing_loot_does_not_change_what_the_steps_meet) {
    const char *text = format_text("%sencounters m { land 30%% { 1 A } }", chest);
    tg_world *plain = world_of(text), *looted = world_of(text);
    for (uint32_t i = 0; i < 9; i++) tg_table_draw(looted, table_of(looted, "chest", NULL));
    assert_string_equal(walk_on(plain, table_of(plain, "m", NULL), 100),
                        walk_on(looted, table_of(looted, "m", NULL), 100));
}

/// What the species S0, S1, ... turn into.
static const char *trades(uint32_t count, const char *seed, const char *rest) {
    const char *rows = "";
    for (uint32_t i = 0; i < count; i++) rows = format_text("%s1 S%u\n", rows, i);
    tg_world *world =
        world_of(format_text("%sencounters m { land {\n%s}\ncave {\n%s} }", rest, rows, rows));
    const char *text = " ";
    set(world, "randomizer", seed);
    for (uint32_t i = 0; i < count; i++) {
        const tg_id species = tg_table_pick(world, table_of(world, "m", "land"), i).species;
        assert_int_equal(tg_table_pick(world, table_of(world, "m", "cave"), i).species, species);
        text = format_text("%sS%u>%s ", text, i, species_name(world, species));
    }
    return text;
}

TEST(the_randomizer_trades_every_species_for_another_consistently) {
    const char *first = trades(40, "7", "creature S3 { fixed }\n");
    for (uint32_t i = 0; i < 40; i++) {
        assert_int_equal(count_of(first, format_text(">S%u ", i)), 1);
        assert_int_equal(count_of(first, format_text(" S%u>S%u ", i, i)), i == 3);
    }
    assert_string_not_equal(trades(40, "8", "creature S3 { fixed }\n"), first);
}

TEST(a_species_added_later_changes_one_trade) {
    const char *before = trades(40, "7", ""), *after = trades(41, "7", "creature S20 {}\n");
    uint32_t kept = 0;
    char trade[32];
    for (int used = 0; sscanf(before, "%31s%n", trade, &used) == 1; before += used)
        kept += count_of(after, format_text(" %s ", trade));
    assert_int_equal(kept, 39);
}

TEST(unknown_tables_and_ids_are_refused_and_change_nothing) {
    tg_world *world = world_of(meadow);
    const uint64_t hash = tg_hash(world);
    const tg_table wild = {999, 99999};
    tg_table table;
    tg_meeting meeting;
    assert_int_equal(tg_table_find(tg_world_pack(world), "meadow", "water", &table),
                     TG_ERR_UNKNOWN);
    assert_int_equal(tg_table_find(tg_world_pack(world), "moor", NULL, &table), TG_ERR_UNKNOWN);
    assert_int_equal(tg_table_total(world, wild) + tg_table_draw(world, wild).species, 0);
    assert_false(tg_encounter_step(world, wild, &meeting));
    assert_false(tg_encounter_try(world, table_of(world, "meadow", NULL), 99999, &meeting));
    assert_int_equal(tg_encounter_enter(world, 999, false), TG_ERR_UNKNOWN);
    assert_int_equal(tg_encounter_end(world, TG_OUTCOME_COUNT), TG_ERR_RANGE);
    assert_int_equal(tg_use_method(world, word_of(world, "scent")), TG_ERR_BLOCKED);
    assert_true(tg_hash(world) == hash);
}

TEST(mistakes_are_reported_with_their_cause) {
    static const char *const cases[][2] = {
        {"encounters m { land 120% { 1 A } }", "from 0 to 100"},
        {"encounters m { land { 1 A 5..3 } }", "runs backwards"},
        {"encounters m { land { A 3 } }", "a row is a weight"},
        {"encounters m { land { 1 Old Moss 3 } }", "needs quotes"},
        {"encounters m { 1 A 3 }", "outside any table"},
        {"encounters m { land { 1 A }\nland { 1 B } }", "two `land` tables"},
        {"encounters m {}\nencounters m {}", "declared twice"},
        {"encounters m { land { 1 A when tme == night } }", "'time'"},
        {"encounters m { land { 1 A when } }", "the line ends"},
        {"encounters m { land { 4000000000 A\n4000000000 B } }", "add up to more"},
        {"encounters m { rule esentials }", "'essentials'"},
        {"encounters meadow {}\nmap m { encounters medow\ngrid \"\"\"\n@\n\"\"\" }", "'meadow'"},
        {"loot a { 1 table b }\nloot b { 1 table a }", "holds itself"},
        {"loot a { 1 table b water }\nloot b { 1 A }", "no such table"},
        {"creature A { female 20%\ngenderless }", "only one of"},
        {"creature A { rare 512 }", "at most 1"},
        {"modifiers { chanse * 2 }", "'chance'"},
        {"modifiers { chance / 2 }", "* 1/2"},
        {"modifiers { rate 12% }", "own unit"},
        {"rule a like b {}\nrule b like a {}", "circle"},
        {"rule emerald\nrule percent", "chosen twice"},
        {"countdown weather", "not a number"},
        {"roamer r { creature A 5 }", "in meadow"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_contains(errors_of(cases[i][0]), cases[i][1]);
        assert_contains(errors_of(cases[i][0]), "world.tg:");
    }
    assert_contains(diagnostics_of(build_text("encounters m { lnad { 1 A } }")), "'land'");
}

TEST(nesting_that_multiplies_past_the_limit_is_refused) {
    const char *text = "loot l0 { 1 A }\n";
    for (uint32_t level = 1; level < 8; level++) {
        text = format_text("%sloot l%u {\n", text, level);
        for (uint32_t i = 0; i < 12; i++) text = format_text("%s1 table l%u\n", text, level - 1);
        text = format_text("%s}\n", text);
    }
    assert_contains(errors_of(text), "rows in all");
}
