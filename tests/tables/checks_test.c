#include "tables/tables.h"

#define LAND(rows) "var badges = 0 in 0..8\nencounters x {\n land {\n1 Burrowl\n" rows "\n }\n}\n"
#define MAP(keys, row) "map m {\n" keys "\ngrid \"\"\"\n" row "\n\"\"\"\n}\n"

static outcome with_list(const char *text, const char *list) {
    scratch_file("list", list);
    return on_file("check", text, "--species list");
}

TEST(a_row_that_can_never_be_drawn_is_reported) {
    static const char *const rows[] = {"0 A", "1 A when badges > 8",
                                       "1 A when badges > 3 and badges < 4",
                                       "1 A when time == day and time == night", "1 A when false"};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        assert_contains(checked(format_text(LAND("%s"), rows[i]), 0),
                        "tables:5:1: warning: this row is never drawn");
    assert_contains(checked("encounters x {\nland 0% { 1 A }\n}\n", 0), "[zero-rate]");
}

TEST(a_row_that_some_setting_allows_is_not_reported) {
    static const char *const conditions[] = {
        "badges == 8",
        "badges > 3 and badges < 5",
        "repel * 3 == 51000",
        "5 < badges",
        "not (time in (morning, day, afternoon, evening, night))",
        "contest and bicycle and weather != clear and hour == 13"};
    for (size_t i = 0; i < sizeof conditions / sizeof *conditions; i++)
        assert_string_equal(checked(format_text(LAND("1 A when %s"), conditions[i]), 0), "");
}

TEST(generated_conditions_are_reported_exactly_when_no_value_meets_them) {
    static const char *const tests[] = {"<", ">", "==", "!="};
    tg_random random;
    tg_random_seed(&random, 5, 0);
    for (int round = 0; round < 60; round++) {
        const char *condition = "true";
        uint32_t allowed = 0x1FF; // A bit for each number of badges.
        for (int i = 0; i < 3; i++) {
            const uint32_t test = tg_random_below(&random, 4), bit = tg_random_below(&random, 10),
                           mask = 1U << bit;
            allowed &= (uint32_t[]){mask - 1, ~(2 * mask - 1), mask, ~mask}[test];
            condition = format_text("%s and badges %s %u", condition, tests[test], bit);
        }
        const tg_memory_file files[] = {{"w.tg", format_text(LAND("1 A when %s"), condition), 0},
                                        {0}};
        const tg_build *build =
            build_with((tg_compile_opts){.loader = tg_memory_loader(files), .strict = true});
        assert_int_equal(count_of(diagnostics_of(build), "never-drawn"), allowed == 0);
    }
}

TEST(a_table_that_others_always_replace_is_reported) {
    const char *said = checked("[1]\nLand\n1,A,5\nLandDay\n1,A,5\nLandNight\n1,A,5\n", 0);
    assert_contains(said, "tables:2:1: warning: Land of 1 is never drawn");
    assert_contains(said, "LandDay, LandNight");
    assert_string_equal(
        checked("[1]\nLand\n1,A,5\nLandMorning\n1,A,5\nLandNight\n1,A,5\nCave,0\n1,A,5\n", 0), "");
}

TEST(percentages_that_lost_their_conditions_are_reported) {
    assert_contains(checked("[1]\nLand\n99,A,5\n1,B,5\n1,B,5\n1,B,5\n", 0), "add up to 102%");
    const char *restored = "encounters x {\nland {\n99 A\n1 B when time == morning\n1 B when time "
                           "== day\n1 B when time == night\n}\n}\n";
    assert_string_equal(checked(restored, 0), "");
    assert_contains(odds_rows(restored, ""), "B 1.000000");
}

TEST(grass_without_a_table_is_reported_but_a_pond_is_not) {
    assert_contains(checked(MAP("", "@,~"), 0),
                    "map 'm' has grass, but no table for it [no-table]");
    assert_string_equal(checked(LAND("") MAP("encounters x", "@,~"), 0), "");
    assert_string_equal(checked(MAP("zone z {\nat 1 0\nchance 5\nids A\nweights 1\n}", "@,"), 0),
                        "");
    assert_string_equal(checked("silence no-table\n" MAP("", "@,"), 0), "");
}

TEST(a_table_without_its_terrain_is_reported) {
    assert_contains(checked(LAND("") MAP("encounters x", "@.~"), 0),
                    "has terrain for its land table [no-terrain]");
    assert_contains(checked(LAND("") MAP("", "@."), 0), "no map or zone uses 'x'");
    const char *rod = "encounters x {\nold_rod { 1 A }\nloot { 1 B }\n}\n";
    assert_contains(checked(format_text("%s" MAP("encounters x", "@."), rod), 0), "old_rod table");
    assert_string_equal(checked(format_text("%s" MAP("encounters x", "@~"), rod), 0), "");
    assert_string_equal(checked(LAND("") MAP("zone z {\nat 1 0\nencounters x\n}", "@."), 0), "");
}

TEST(imported_maps_that_the_world_lacks_are_no_fault) {
    scratch_file("e.txt", "[1]\nCave\n1,A,5\nOldRod\n1,A,5\n[2]\nLand\n1,A,5\n");
    assert_string_equal(checked("import \"e.txt\"\n" MAP("encounters 1", "@,"), 0), "");
}

TEST(a_plain_list_finds_misspelt_and_unobtainable_species) {
    const outcome result = with_list(
        LAND("1 Dewmot\n0 Padlet"), "\xEF\xBB\xBF# ours\r\nburrowl\r\n2,Dewmoth\r\n\r\nPadlet\r\n");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "tables:5:1: error: 'Dewmot' is not in the list of species");
    assert_contains(result.err, "did you mean 'Dewmoth'?");
    assert_contains(result.err, "list:5:1: warning: no table gives Padlet");
    assert_lacks(result.err, "urrowl");
    assert_contains(with_list(LAND(""), "\n").err, "found no species");
}

TEST(an_essentials_list_counts_forms_and_evolutions) {
    static const char *const lists[] = {
        "[OWLET]\nName = Owlet\nEvolutions = "
        "EGGLET,None,,BURROWL,Level,16\n[BURROWL]\n[EGGLET]\n[PADLET]\n",
        "[1]\nInternalName=OWLET\nEvolutions=BURROWL,Level,16\n[2]\nInternalName=BURROWL\n[3]"
        "\nInternalName=PADLET\n"};
    for (size_t i = 0; i < 2; i++) {
        const outcome result = with_list("[1]\nLand\n1,OWLET_1,5\n", lists[i]);
        assert_int_equal(result.status, 0);
        assert_int_equal(count_of(result.err, "warning:"), 1);
        assert_contains(result.err, "no table gives PADLET");
    }
}

TEST(a_header_of_constants_is_a_list) {
    static const char *const lists[] = {
        "#ifndef GUARD_SPECIES_H\n#define SPECIES_NONE 0\n#define SPECIES_OWL SPECIES_OWL_PLAIN\n"
        "#define SPECIES_OWL_PLAIN 1\n#define SPECIES_PADLET SPECIES_OWL_PLAIN + 1\n#define "
        "NUM_SPECIES 3\n",
        "enum Species {\n  SPECIES_NONE,\n  SPECIES_OWL_PLAIN = 1,\n  SPECIES_OWL = "
        "SPECIES_OWL_PLAIN,\n  SPECIES_PADLET,\n};\n"};
    for (size_t i = 0; i < 2; i++) {
        const outcome result = with_list("[1]\nLand\n1,SPECIES_OWL,5\n", lists[i]);
        assert_int_equal(result.status, 0);
        assert_int_equal(count_of(result.err, "warning:"), 1);
        assert_contains(result.err, "no table gives SPECIES_PADLET");
    }
}

TEST(many_unobtainable_species_share_one_warning) {
    const outcome result = with_list(LAND(""), "Burrowl,a,b,c,d,e,f,g,h,i,j,k\n");
    assert_contains(result.err, "no table gives these 11 species [unobtainable]\n    a, b, c,");
}

TEST(a_row_whose_condition_contradicts_its_table_or_version_is_never_drawn) {
    scratch_file("w.tg", "encounters m when season == winter {\nland when time == night {\n"
                         "1 A when time == day\n1 B when season == spring\n"
                         "1 C when weather == snow } }\n");
    const char *report = shell("tallgrass check w.tg").err;
    assert_contains(report, "w.tg:3:1: warning: this row is never drawn");
    assert_contains(report, "w.tg:4:1: warning: this row is never drawn");
    assert_lacks(report, "w.tg:5:");
}
