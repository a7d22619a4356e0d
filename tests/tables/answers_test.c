#include "tables/tables.h"

#define MEADOW(burrowl, dewmoth)                                                                   \
    "var badges = 0\nencounters meadow {\n land 10% {\n " burrowl "\n " dewmoth                    \
    "\n 5 Thistlet 6..8 when weather == rain and badges >= 2\n }\n}\n"
#define WORLD MEADOW("40 Burrowl 3..5", "20 Dewmoth 4 when time == night")
#define FILE_OF_MAPS                                                                               \
    "[005] # Fern "                                                                                \
    "Road\nLand\n1,A,5\n3,B,5\nLandNight\n1,A,9\nOldRod\n1,B,5\n[012]\nWater,0\n1,A,5\n"

static outcome diff(const char *before, const char *after, const char *options) {
    scratch_file("before", before);
    return on_file("diff before", after, options);
}

TEST(odds_follow_the_settings_and_say_what_they_assumed) {
    const outcome result = on_file("odds --format tsv", WORLD, "");
    assert_string_equal(rows_of(result),
                        "meadow 0 land Burrowl 100.000000 3 5\nmeadow 0 land Dewmoth 0.000000 4 "
                        "4\nmeadow 0 land Thistlet 0.000000 6 8\n");
    assert_contains(result.err, "time=day");
    assert_contains(result.err, "badges=0");
    assert_contains(odds_rows(WORLD, "--set time=night"), "Dewmoth 33.333333");
}

TEST(defaults_of_the_rules_are_counted_and_listed_on_request) {
    const char *brief = on_file("odds", WORLD, "--set partner=true").err;
    assert_contains(brief, " repel=0 lure=0 partner=true and ");
    assert_null(strstr(brief, "force_rare"));
    const char *whole = on_file("odds", WORLD, "--assumptions").err;
    assert_contains(whole, "force_rare=false");
    assert_null(strstr(whole, "--assumptions"));
}

TEST(a_heading_has_only_what_a_label_adds_to_its_map) {
    const char *text = on_file("odds",
                               "map,version,table,species,weight,min_level,max_level\n"
                               "MAP_MT_FERN,gMtFern,old_rod,A,1,1,1\n"
                               "MAP_MT_FERN,gMtFern_Night,old_rod,A,1,1,1\n"
                               "MAP_MT_FERN,gMtFerns,old_rod,A,1,1,1\n",
                               "")
                           .out;
    assert_contains(text, "MAP_MT_FERN Mt Fern: old_rod");
    assert_contains(text, "MAP_MT_FERN Mt Fern [Night]: old_rod");
    assert_contains(text, "MAP_MT_FERN Mt Fern [gMtFerns]: old_rod");
    assert_contains(text, "\n  one at every try\n");
}

TEST(tables_that_are_seldom_drawn_on_rank_below_everyday_ones) {
    const char *text =
        on_file("where",
                "encounters a {\n land {\n 1 A 1\n 9 B 1\n }\n outbreak {\n 1 A 1\n }\n"
                " hotspot {\n 1 A 1\n }\n radar {\n 1 A 1\n }\n}\n",
                "A --format tsv")
            .out;
    assert_contains(text, "supposing\na\t0\tland\t");
    assert_contains(text, "\toutbreak\t");
}

TEST(a_draw_with_too_many_ways_is_refused_by_name) {
    const char *wide = "rule twice {\n level_reroll 1\n}\n"
                       "encounters a {\n rule twice\n land {\n 1 A 1..9999\n }\n}\n";
    const outcome result = on_file("odds", wide, "");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "a draw from land of a can fall in over 4000000 ways");
    assert_contains(on_file("guide", wide, "-o site").err, "a draw from land of a");
}

TEST(text_has_steps_and_bars_and_json_has_steps) {
    assert_contains(on_file("odds", WORLD, "--set time=night").out,
                    "meadow: land\n  one every 10.000000 steps, 90% within 22\n"
                    "             chance  levels      steps    90%\n"
                    "  Burrowl    66.67%  3..5         15.0     34  ████████████████▋\n"
                    "  Dewmoth    33.33%  4            30.0     68  ████████▍\n"
                    "  Thistlet    0.00%  6..8        never  never\n");
    const char *lines = on_file("odds", WORLD, "--format json").out;
    assert_contains(lines, "{\"map\":\"meadow\",\"version\":\"0\",\"table\":\"land\",\"species\":"
                           "\"Burrowl\",\"percent\":100.000000,\"min_level\":3,\"max_level\":5,"
                           "\"steps\":10.000000,\"steps_90\":22,");
    assert_contains(lines, "\"steps\":null");
}

TEST(maps_and_tables_are_chosen_as_people_type_them) {
    static const char *const ways[] = {"--map 5 --table OldRod", "--map 005 --table oldrod",
                                       "--map 'fern road' --table old_rod"};
    for (size_t i = 0; i < 3; i++)
        assert_string_equal(odds_rows(FILE_OF_MAPS, ways[i]), "5 0 OldRod B 100.000000 5 5\n");
    assert_lacks(odds_rows(FILE_OF_MAPS, "--table Land"), "LandNight");
    scratch_file("w.tg",
                 "import \"tables\"\nmap pond {\nencounters 12\ngrid \"\"\"\n@~\n\"\"\"\n}\n");
    assert_string_equal(rows_of(shell("tallgrass odds . --map pond --format tsv")),
                        "12 0 Water A 100.000000 5 5\n");
}

TEST(an_unknown_name_gets_the_nearest) {
    const outcome map = on_file("odds", WORLD, "--map medow");
    assert_int_equal(map.status, 1);
    assert_string_equal(map.out, "");
    assert_contains(map.err, "no map 'medow'; did you mean 'meadow'?");
    assert_contains(on_file("odds", WORLD, "--table lamd").err, "did you mean 'land'?");
    assert_contains(on_file("where", WORLD, "Dewmot").err, "did you mean 'Dewmoth'?");
    assert_int_equal(on_file("odds", WORLD, "--by size").status, 2);
}

TEST(a_zone_is_listed_under_its_map_and_name) {
    const char *text = "map route {\ngrid \"\"\"\n@..\n\"\"\"\nzone thicket {\nat 1 0\nchance "
                       "20\nids 001;008\nweights 40;10\n}\n}\n";
    assert_string_equal(odds_rows(text, "--map route"),
                        "route 0 thicket 001 80.000000 1 1\nroute 0 thicket 008 20.000000 1 1\n");
}

TEST(a_map_includes_the_tables_that_its_zones_name) {
    const char *text =
        "encounters hill { land { 1 A } }\nencounters far { land { 1 B } }\n"
        "map route {\ngrid \"\"\"\n@..\n\"\"\"\nzone z {\nat 1 0\nencounters hill\n}\n}\n";
    assert_string_equal(odds_rows(text, "--map route"), "hill 0 land A 100.000000 1 1\n");
}

TEST(names_stay_text) {
    const char *text = "encounters x {\n land {\n 1 \"=1+\\\"a\\\"\\n\"\n }\n}\n";
    assert_contains(on_file("odds --format tsv", text, "").out, "\t'=1+\"a\"\\n\t100.000000");
    assert_contains(on_file("odds --format json", text, "").out, "\"species\":\"=1+\\\"a\\\"\\n\"");
    assert_lacks(on_file("odds", "[1] # \x1b[2J\nLand\n1,A,5\n", "").out, "\x1b");
}

TEST(where_ranks_by_chance_with_what_never_comes_last) {
    const char *rows = rows_of(on_file("where", FILE_OF_MAPS, "a --format tsv"));
    const char *night = strstr(rows, "5 0 LandNight A 100.000000 9 9 10.292160"),
               *day = strstr(rows, "5 0 Land A 25.000000"), *never = strstr(rows, "12 0 Water A");
    assert_true(night == rows && day > night && never > day);
    assert_int_equal(count_of(rows, "\n"), 3);
    assert_contains(on_file("where", FILE_OF_MAPS, "A").out,
                    "5 Fern Road: LandNight, when it is night\n");
}

TEST(where_supposes_the_settings_that_a_row_needs) {
    const char *out = on_file("where", WORLD, "thistlet").out;
    assert_contains(out, " 11.11%  6..8       90.0 steps  meadow: land, when weather == rain and "
                         "badges >= 2 (figures for weather=rain badges=2)");
    assert_contains(on_file("where", WORLD, "Thistlet --set time=night").out, "  7.69%");
}

TEST(where_leaves_out_what_the_given_settings_rule_out) {
    assert_string_equal(rows_of(on_file("where", WORLD, "Dewmoth --set time=day --format tsv")),
                        "");
    assert_lacks(on_file("where", FILE_OF_MAPS, "A --set time=day").out, "LandNight");
    assert_lacks(on_file("where", FILE_OF_MAPS, "A --set time=night").out, "25.00%");
}

TEST(diff_sees_no_change_in_moved_or_split_rows) {
    const outcome result =
        diff("[1]\nLand\n2,A,5,6\n2,B,5\n", "[1]\nLand,21\n20,B,5\n10,A,6\n10,A,5\n", "");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "The odds are the same.\n");
    assert_string_equal(diff(WORLD, WORLD, "--format json").out, "");
}

TEST(diff_shows_chances_levels_rates_and_whole_tables) {
    const char *before = "[1]\nLand\n2,A,5\n1,B,5\n1,C,5\n[2]\nLand\n1,A,5\nOldRod\n1,A,5\n";
    const char *after = "[1]\nLand\n1,A,5\n1,B,5,7\n2,D,9\n[2]\nLand,5\n1,A,5\n";
    assert_string_equal(diff(before, after, "").out,
                        "1: Land\n"
                        "  A   50.00% ->  25.00%\n"
                        "  B   25.00% ->  25.00%  levels 5 -> 5..7\n"
                        "  C   25.00% ->   0.00%  gone\n"
                        "  D    0.00% ->  50.00%  new, levels 9\n"
                        "\n2: Land\n  steps to an encounter: 10.29 -> 27.08\n"
                        "\n2: OldRod (removed)\n  A  100.00% ->   0.00%  gone\n");
    assert_contains(
        rows_of(diff(before, after, "--map 2 --table Land --format tsv")),
        "2 0 Land A 100.000000 100.000000 5 5 5 5 5.000000 5.000000 10.292160 27.078616");
    assert_contains(diff("[1]\nLand\n1,A,2,4\n1,A,2\n", "[1]\nLand\n1,A,2,4\n1,A,4\n", "").out,
                    "mean level 2.50 -> 3.50");
}

TEST(diff_finds_an_edit_to_a_row_that_is_not_in_force) {
    const char *after = MEADOW("40 Burrowl 3..5", "40 Dewmoth 4 when time == night");
    assert_contains(diff(WORLD, after, "").out, "meadow: land, with time=night\n  Burrowl   66.67% "
                                                "->  50.00%\n  Dewmoth   33.33% ->  50.00%\n");
    assert_string_equal(diff(WORLD, after, "--set time=day").out, "The odds are the same.\n");
}

TEST(diff_reports_the_errors_of_both_sides) {
    const outcome result = diff("[1]\nLand\n0,A,5\n", "[1]\nLand\n1,A,0\n", "");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "before:3:1: error");
    assert_contains(result.err, "tables:3:5: error");
}
