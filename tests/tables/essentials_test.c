#include "tables/tables.h"

#define TWICE(text) text text
#define TEN(text) TWICE(TWICE(TWICE(text)) text)
#define TWELVE(text) TEN(text) TWICE(text)
#define ROD "OldRod\nMINNOO,5\nPADLET,6,8\n"
#define ROD_ROWS(map) map " 0 OldRod MINNOO 70.000000 5 5\n" map " 0 OldRod PADLET 30.000000 6 8\n"

TEST(slots_of_one_species_add_up) {
    const char *text = "019 # Fern Road\nLand\nA,12,15\nB,12,15\n" TEN("C,3\n");
    assert_string_equal(on_file("odds --format tsv", text, "").out,
                        ODDS_HEADER "19\t0\tLand\tA\t20.000000\t12\t15\n"
                                    "19\t0\tLand\tB\t20.000000\t12\t15\n"
                                    "19\t0\tLand\tC\t60.000000\t3\t3\n");
    assert_contains(odds_rows(text, "--by level"), "19 0 Land A 5.000000 12 12\n");
    assert_contains(on_file("odds", text, "").out,
                    "19 Fern Road: Land\n  one every 10.200000 steps");
}

TEST(every_legacy_type_has_its_slot_weights) {
    static const struct {
        const char *names[6];
        int weights[13];
    } kinds[] = {
        {{"Land", "LandMorning", "LandDay", "LandNight", "BugContest", "Cave"},
         {20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1}},
        {{"Water", "RockSmash"}, {60, 30, 5, 4, 1}},
        {{"OldRod"}, {70, 30}},
        {{"GoodRod"}, {60, 20, 20}},
        {{"SuperRod"}, {40, 40, 15, 4, 1}},
        {{"HeadbuttLow", "HeadbuttHigh"}, {30, 25, 20, 10, 5, 5, 4, 1}},
    };
    for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++) {
        for (size_t i = 0; i < 6 && kinds[kind].names[i]; i++) {
            const char *type = kinds[kind].names[i], *text = format_text("1\n%s\n", type),
                       *rows = "";
            for (int slot = 0; kinds[kind].weights[slot]; slot++) {
                text = format_text("%s%c,5\n", text, 'A' + slot);
                rows = format_text("%s1 0 %s %c %d.000000 5 5\n", rows, type, 'A' + slot,
                                   kinds[kind].weights[slot]);
            }
            assert_string_equal(odds_rows(text, ""), rows);
        }
    }
}

TEST(densities_default_and_belong_to_land_cave_and_water) {
    const char *text = "1\nCave\n" TWELVE("A,5\n") "2\n1,18,2\nCave\n" TWELVE(
        "A,5\n") "Water\nA,5\nA,5\nA,5\nA,5\nA,5\n3\n0,10,10\nLand\n" TWELVE("A,5\n");
    const char *out = on_file("odds", text, "").out;
    assert_contains(out, "1: Cave\n  one every 21.000000 steps");
    assert_contains(out, "2: Cave\n  one every 13.000000 steps");
    assert_contains(out, "2: Water\n  one every 93.000000 steps");
    assert_contains(out, "3: Land\n  nothing is met");
    assert_contains(checked("1\n25,10\n" ROD, 1), "tables:2:1: error: expected three densities");
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one) {
    static const char *const forms[] = {
        "\xEF\xBB\xBF# caf\xE9\r\n007 # caf\xE9\r\n25, 10, 10\r\n\r\nOldRod\r\n\tminnoo , "
        "5\t\r\nPadlet,06,8,",
        "7\rOldRod\rMINNOO,5\rPADLET,6,8\r",
        "7\xC2\xA0\nOldRod # rods\n  MINNOO,5#x\n\xEF\xBB\xBFPADLET,6,\xC2\xA0"
        "8\n",
        "[ 007 , 0 ]\nOldRod,\n\t70, MINNOO, 5,\n  30,PADLET,6,8,\n",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        assert_string_equal(odds_rows(forms[i], ""), ROD_ROWS("7"));
        assert_string_equal(checked(forms[i], 0), "");
    }
    assert_string_equal(odds_rows("# Nothing yet.\n", ""), "");
}

TEST(a_wrong_number_of_lines_names_each_map_and_the_option) {
    const char *said = checked("1\nOldRod\nA,5\n2\n" ROD "C,5\n", 1);
    assert_contains(said, "tables:2:1: error: OldRod needs 2 lines, but on map 1 it has 1");
    assert_contains(said, "tables:5:1: error: OldRod needs 2 lines, but on map 2 it has 3");
    assert_contains(said, "--slots OldRod=1,1,1\n");
    assert_int_equal(count_of(said, "error:"), 2);
}

TEST(slots_supply_and_override_weights) {
    const char *text = "1\nSand\nA,5\nB,5\n" ROD;
    assert_contains(checked(text, 1), "unknown encounter type 'Sand'");
    assert_contains(checked(text, 1), "--slots Sand=1,1\n");
    assert_string_equal(odds_rows(text, "--slots Sand=3,1 --slots 'oldrod = 1, 9'"),
                        "1 0 OldRod MINNOO 10.000000 5 5\n1 0 OldRod PADLET 90.000000 6 8\n"
                        "1 0 Sand A 75.000000 5 5\n1 0 Sand B 25.000000 5 5\n");
    assert_contains(on_file("odds", "1\n" ROD, "--slots OldRood=1,9").err,
                    "did you mean 'OldRod'?");
    assert_contains(on_file("odds", "1\n" ROD, "--slots OldRod=0,0").err, "has the weight 0");
    assert_contains(on_file("odds", "[1]\nLand\n1,A,5\n", "--slots Land=1").err,
                    "has its own weights");
    assert_contains(checked("1\nOldRood\nA,5\nB,5\n", 1), "did you mean 'OldRod'?");
}

TEST(an_import_takes_slots_and_the_command_line_outranks_it) {
    scratch_file("e.txt", "1\nSand\nA,5\nB,5\n" ROD);
    static const char *const imports[] = {
        "import \"e.txt\" slots Sand=3,1 slots OldRod=1,1\n",
        "import \"e.txt\" --slots Sand=3,1 OldRod=1,1\n",
        "import \"e.txt\" {\n  slots Sand = 3, 1\n  slots OldRod=1,1\n}\n"};
    for (size_t i = 0; i < 3; i++) {
        scratch_file("w.tg", imports[i]);
        const char *rows = rows_of(shell("tallgrass odds w.tg --format tsv --slots OldRod=70,30"));
        assert_contains(rows, ROD_ROWS("1") "1 0 Sand A 75.000000");
    }
    scratch_file("w.tg", "import \"e.txt\"\n");
    assert_contains(shell("tallgrass check w.tg").err,
                    "add to the `import` the weights from its code, as in: slots Sand=1,1");
}

TEST(a_repeated_type_is_an_error_to_check_and_else_the_last_wins) {
    const char *legacy = "1\nOldRod\nA,5\nB,5\n" ROD,
               *modern = "[1]\nLand,50\n1,A,5\nLand\n1,B,5\n";
    assert_contains(checked(legacy, 1), "tables:5:1: error: OldRod is repeated on map 1");
    assert_contains(on_file("odds", legacy, "").err, "[repeated-type]");
    assert_string_equal(odds_rows(legacy, ""), ROD_ROWS("1"));
    assert_contains(checked(modern, 1), "Land is repeated");
    assert_string_equal(on_file("odds", modern, "").out,
                        on_file("odds", "[1]\nLand,50\n1,B,5\n", "").out);
}

TEST(a_legacy_cave_beside_grass_is_an_error_to_check_even_on_the_last_map) {
    static const char *const types[] = {"Land", "LandMorning", "LandDay", "LandNight",
                                        "BugContest"};
    for (size_t i = 0; i < 5; i++) {
        const char *text =
            format_text("1\n" ROD "2\n%s\n" TWELVE("A,5\n") "Cave\n" TWELVE("B,5\n"), types[i]);
        assert_contains(checked(text, 1), format_text("map 2 has both Cave and %s", types[i]));
        assert_contains(odds_rows(text, ""), "2 0 Cave B 100.000000");
    }
    assert_string_equal(checked("[1]\nLand\n1,A,5\nCave\n1,B,5\n", 0), "");
}

TEST(what_essentials_loses_in_silence_is_a_warning) {
    const char *repeated = "1\nGoodRod\nA,5\nA,5\nA,5\n001\n" ROD;
    assert_contains(checked(repeated, 0), "tables:6:1: warning: map 1 is repeated");
    assert_string_equal(odds_rows(repeated, ""), ROD_ROWS("1"));
    assert_contains(checked("1\nOldRod\nA,5-7\nB,5,6,7\n", 0),
                    "tables:3:3: warning: Essentials reads '5-7' as 5");
    assert_contains(checked("1\nOldRod\nA,5\nB,5,6,7\n", 0),
                    "tables:4:7: warning: Essentials ignores");
    assert_contains(checked("[1]\nLand\n1,A,500\n", 0), "[level-cap]");
    const char *many = checked("[1]\nLand\n" TEN("1,A,5,6,7\n"), 0);
    assert_int_equal(count_of(many, "warning:"), 4);
    assert_contains(many, "on 7 more lines");
}

TEST(one_run_reports_every_bad_entry_once) {
    const char *said = checked("1\nSuperRod\nA,0\nA,9,5\nA,5,\nBURROWL\nA B,5\n", 1);
    assert_contains(said, "tables:3:3: error: expected a level");
    assert_contains(said, "tables:4:3: error: the lowest level is above the highest");
    assert_contains(said, "tables:5:5: error: expected a level");
    assert_contains(said, "tables:6:8: error: expected a level");
    assert_contains(said, "tables:7:1: error: expected the name of a species");
    assert_int_equal(count_of(said, "error:"), 5);
    assert_contains(checked(ROD "1\n" ROD, 1), "tables:1:1: error: this comes before any map");
    assert_contains(checked("1\nOldRod\nCAF\xC9,5\nB,5\n", 1), "not UTF-8");
}

TEST(modern_faults_name_their_cause) {
    assert_contains(checked("[1]\nLand\n  0,A,5\n", 1),
                    "tables:3:3: error: an entry begins with its weight");
    assert_contains(checked("[1]\nLand\n  1,A,5\n  BURROWL,5,7\n  1,B,5\n", 1),
                    "tables:4:3: error: an entry begins with its weight");
    assert_contains(checked("[1]\nLand\n  1;A;5\n", 1), "commas part them");
    assert_contains(checked("[1]\n  1,A,5\n", 1), "expected an encounter type");
    assert_contains(checked("[1]\n[001,0]\n", 1), "has a section already");
    assert_contains(checked("[1] Meadow\n", 1), "goes in a comment");
    assert_contains(checked("[1]\nland\n1,A,5\n", 1), "knows 'land' only as 'Land'");
    assert_contains(checked("[1]\nLandNigth\n1,A,5\n", 0), "did you mean 'LandNight'?");
}

TEST(modern_versions_and_added_types_load_and_sort_by_number) {
    const char *text =
        "[10]\nLand,21\n1,b,5\n2,B,5\n[9,10]\nMud\n1,A,5\n[9,2]\nMud,5\n1,A,5\nWater\n";
    assert_string_equal(odds_rows(text, ""),
                        "9 2 Mud A 100.000000 5 5\n9 10 Mud A 100.000000 5 5\n"
                        "10 0 Land B 66.666667 5 5\n10 0 Land b 33.333333 5 5\n");
    assert_contains(on_file("odds", text, "--map 10").out, "one every 10.292160 steps");
    assert_string_equal(checked(text, 0), "");
}

TEST(times_and_versions_fall_back_as_in_essentials) {
    const char *text = "[1]\nLand\n1,A,5\nLandMorning\n1,A,5\nLandNight\n1,A,5\nLandEvening\n"
                       "BugContest\n1,A,5\n[1,1]\nOldRod\n1,A,5\n";
    assert_string_equal(in_force(text, ""), "0/Land ");
    assert_string_equal(in_force(text, "time=morning"), "0/LandMorning ");
    assert_string_equal(in_force(text, "time=evening"), "0/Land ");
    assert_string_equal(in_force(text, "hour=4"), "0/LandNight ");
    assert_string_equal(in_force(text, "time=night contest=true"), "0/BugContest ");
    assert_string_equal(in_force(text, "version=1"), "1/OldRod ");
    assert_string_equal(in_force(text, "version=2"), "0/Land ");
}

TEST(a_map_walks_among_the_creatures_of_an_imported_file) {
    static const char *const ids[] = {"19", "019"};
    for (size_t i = 0; i < 2; i++) {
        const tg_memory_file files[] = {
            {"e.txt", "019\n180,0,0\nLand\n" TWELVE("BURROWL,7\n"), 0},
            {"w.tg",
             format_text(
                 "import \"e.txt\"\nmap m {\nencounters %s\ngrid \"\"\"\n@,,,,\n\"\"\"\n}\n",
                 ids[i]),
             0},
            {0}};
        tg_world *world = world_from(pack_of(build_files(files)), (tg_world_opts){0});
        assert_lacks(press(world, "right*3"), "battle");
        assert_contains(press(world, "right"), "'species':'BURROWL','level':7");
    }
}
