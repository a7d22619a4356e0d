#include "tables/tables.h"

// JSON is written here with ' for ".
#define SLOT(species) "{'min_level':5,'max_level':5,'species':'" species "'}"
#define TABLE(name, slots) "'" name "':{'encounter_rate':20,'mons':[" slots "]}"
#define HEADER(map, label, tables) "{'map':'" map "','base_label':'" label "'," tables "}"
#define FIELDS                                                                                     \
    "'fields':[{'type':'land_mons','encounter_rates':[3,1]},{'type':'water_mons','encounter_"      \
    "rates':[1]}]"
#define GROUP(fields, headers)                                                                     \
    "{'label':'gAll','for_maps':true," fields ",'encounters':[" headers "]}"
#define FILE_OF(groups) json("{'wild_encounter_groups':[" groups "]}")
#define AB SLOT("A") "," SLOT("B")
#define LAND TABLE("land_mons", AB)
#define WATER TABLE("water_mons", SLOT("A"))

static const char *json(const char *text) {
    char *copy = keep(strdup(text), free);
    for (char *mark = strchr(copy, '\''); mark; mark = strchr(mark, '\'')) *mark = '"';
    return copy;
}

TEST(each_method_and_rod_has_its_own_weights) {
    const char *text =
        FILE_OF(GROUP("'fields':[{'type':'water_mons','encounter_rates':[60,40]},"
                      "{'type':'rock_smash_mons','encounter_rates':[4,96]},"
                      "{'groups':{'good_rod':[1,2],'old_rod':[0]},'type':'fishing_mons','encounter_"
                      "rates':[7,1,3]}]",
                      HEADER("MAP_X", "gX",
                             TABLE("water_mons", AB) "," TABLE("rock_smash_mons", AB) "," TABLE(
                                 "fishing_mons", SLOT("C") "," AB))));
    assert_string_equal(
        odds_rows(text, ""),
        "MAP_X gX good_rod A 25.000000 5 5\nMAP_X gX good_rod B 75.000000 5 5\n"
        "MAP_X gX old_rod C 100.000000 5 5\n"
        "MAP_X gX rock_smash_mons A 4.000000 5 5\nMAP_X gX rock_smash_mons B 96.000000 5 5\n"
        "MAP_X gX water_mons A 60.000000 5 5\nMAP_X gX water_mons B 40.000000 5 5\n");
}

TEST(early_files_without_fields_have_the_stock_weights_and_rods) {
    const char *text = FILE_OF(GROUP(
        "'x':0", HEADER("MAP_X", "gX", TABLE("fishing_mons", AB "," AB "," AB "," AB "," AB))));
    const char *rows = odds_rows(text, "");
    assert_contains(rows, "old_rod A 70.000000");
    assert_contains(rows, "good_rod A 80.000000");
    assert_contains(rows, "super_rod A 44.000000");
}

TEST(an_undeclared_method_is_kept_with_a_warning_and_takes_slots) {
    const char *text = FILE_OF(GROUP(FIELDS, HEADER("MAP_X", "gX", TABLE("honey_mons", AB))));
    assert_contains(checked(text, 0), "--slots honey_mons=1,1");
    assert_contains(odds_rows(text, "--slots honey_mons=9,1"), "honey_mons A 90.000000");
}

TEST(missing_levels_have_defaults_and_reversed_ones_are_swapped) {
    const char *text = FILE_OF(GROUP(
        FIELDS,
        HEADER("MAP_X", "gX",
               TABLE("land_mons", "{'species':'A'},{'species':'B','max_level':3,'min_level':9}"))));
    assert_string_equal(
        odds_rows(text, ""),
        "MAP_X gX land_mons A 75.000000 2 100\nMAP_X gX land_mons B 25.000000 3 9\n");
    assert_contains(checked(text, 0), "[reversed-levels]");
    assert_contains(
        checked(
            FILE_OF(GROUP(FIELDS,
                          HEADER("M", "g", TABLE("water_mons", "{'species':'A','max_levle':3}")))),
            0),
        "did you mean 'max_level'?");
}

TEST(a_short_table_and_a_long_one_are_both_named) {
    const char *text =
        FILE_OF(GROUP(FIELDS, HEADER("MAP_S", "gS", TABLE("land_mons", SLOT("A"))) "," HEADER(
                                  "MAP_L", "gL", TABLE("land_mons", AB "," SLOT("C")))));
    const char *said = checked(text, 0);
    assert_contains(said, "MAP_S (gS) has 1 slots for 2 weights");
    assert_contains(said, "MAP_L (gL) has 3 slots for 2 weights");
    assert_int_equal(count_of(said, "warning:"), 2);
    assert_contains(odds_rows(text, ""),
                    "land_mons C 0.000000 5 5\nMAP_S gS land_mons A 100.000000");
}

TEST(a_slot_that_no_rod_has_is_reported) {
    const char *text = FILE_OF(
        GROUP("'fields':[{'type':'fishing_mons','encounter_rates':[1,1],'groups':{'old_rod':[0]}}]",
              HEADER("M", "g", TABLE("fishing_mons", AB))));
    assert_contains(checked(text, 0), "slot 1 of fishing_mons is never drawn");
}

TEST(an_empty_table_and_a_level_of_0_load) {
    const char *text = FILE_OF(
        GROUP(FIELDS, HEADER("M", "g",
                             TABLE("land_mons", "") "," TABLE(
                                 "water_mons", "{'species':'A','min_level':0,'max_level':1}"))));
    assert_string_equal(odds_rows(text, ""), "M g water_mons A 100.000000 0 1\n");
    assert_string_equal(checked(text, 0), "");
}

TEST(filler_keeps_its_weight) {
    const char *text = FILE_OF(GROUP(
        FIELDS, HEADER("MAP_X", "gX", TABLE("land_mons", SLOT("SPECIES_NONE") "," SLOT("B")))));
    assert_string_equal(odds_rows(text, ""), "MAP_X gX land_mons B 25.000000 5 5\n");
    assert_contains(on_file("odds", text, "").out, "75.00% of draws give nothing");
}

TEST(a_group_without_maps_goes_by_its_label_and_borrows_the_fields) {
    const char *text = FILE_OF("{'label':'gTower','encounters':[{'base_label':'gFloor1'," LAND
                               "}]}," GROUP(FIELDS, ""));
    assert_contains(odds_rows(text, ""), "gTower gFloor1 land_mons A 75.000000");
}

TEST(the_rate_of_hidden_tables_tells_their_ground) {
    const char *text = FILE_OF(
        GROUP("'fields':[{'type':'hidden_mons','encounter_rates':[1]}]",
              HEADER("MAP_L", "gL",
                     "'hidden_mons':{'encounter_rate':0,'mons':[" SLOT(
                         "A") "]}") "," HEADER("MAP_W", "gW",
                                               "'hidden_mons':{'encounter_rate':1,'mons':[" SLOT(
                                                   "B") "]}")));
    assert_string_equal(odds_rows(text, "--table hidden_land"),
                        "MAP_L gL hidden_mons A 100.000000 5 5\n");
    assert_string_equal(odds_rows(text, "--table hidden_water"),
                        "MAP_W gW hidden_mons B 100.000000 5 5\n");
}

TEST(a_time_suffix_selects_by_hour_and_a_missing_method_falls_back) {
    const char *text = FILE_OF(GROUP(
        FIELDS, HEADER("M", "gDayCare", LAND "," WATER) "," HEADER("M", "gDayCare_Night", LAND)));
    assert_string_equal(in_force(text, ""), "gDayCare/land_mons gDayCare/water_mons ");
    assert_string_equal(in_force(text, "hour=20"), "gDayCare/water_mons gDayCare_Night/land_mons ");
    assert_string_equal(in_force(text, "time=night time_fallback=false"),
                        "gDayCare_Night/land_mons ");
    assert_string_equal(in_force(text, "time=night time_tables=false"), in_force(text, ""));
}

TEST(a_field_for_the_night_replaces_its_namesake) {
    const char *text =
        FILE_OF(GROUP(FIELDS, HEADER("M", "g", LAND "," TABLE("land_mons_night", AB))));
    assert_string_equal(in_force(text, ""), "g/land_mons ");
    assert_string_equal(in_force(text, "time=night"), "g/land_mons_night ");
    assert_contains(odds_rows(text, ""), "land_mons_night A 75.000000");
}

TEST(editions_and_alternates_stay_apart) {
    const char *text = FILE_OF(GROUP(
        FIELDS, HEADER("M", "g_FireRed", LAND) "," HEADER("M", "g_2_FireRed", LAND) "," HEADER(
                    "M", "g_LeafGreen", LAND) "," HEADER("M", "g_2_LeafGreen", LAND)));
    assert_int_equal(count_of(odds_rows(text, ""), "A 75.000000"), 4);
    assert_string_equal(in_force(text, ""), "g_FireRed/land_mons ");
    assert_string_equal(in_force(text, "edition=leafgreen"), "g_LeafGreen/land_mons ");
    assert_string_equal(in_force(text, "edition=leafgreen alternate=1"),
                        "g_2_LeafGreen/land_mons ");
    assert_string_equal(in_force(text, "alternate=7"), "g_FireRed/land_mons ");
    assert_string_equal(checked(text, 0), "");
}

TEST(a_repeated_label_is_not_merged) {
    const char *text = FILE_OF(GROUP(FIELDS, HEADER("M", "g", WATER) "," HEADER("M", "g", WATER)));
    assert_string_equal(odds_rows(text, ""),
                        "M g water_mons A 100.000000 5 5\nM g#2 water_mons A 100.000000 5 5\n");
    assert_contains(checked(text, 0), "[repeated-label]");
}

TEST(a_list_of_times_gives_a_version_for_each) {
    const char *text = json("{'times':['MORNING','DAY','NIGHT'],'wild_encounter_groups':[" GROUP(
        FIELDS,
        HEADER("M", "g",
               TABLE("water_mons", "[" SLOT("A") "],[" SLOT("B") "],[" SLOT("C") "]"))) "]}");
    assert_string_equal(odds_rows(text, ""),
                        "M g_DAY water_mons B 100.000000 5 5\nM g_MORNING water_mons A 100.000000 "
                        "5 5\nM g_NIGHT water_mons C 100.000000 5 5\n");
    assert_string_equal(in_force(text, "time=morning"), "g_MORNING/water_mons ");
    assert_string_equal(in_force(text, "time=evening"), "g_DAY/water_mons ");
    assert_string_equal(in_force(text, "time=night"), "g_NIGHT/water_mons ");
}

TEST(one_run_reports_every_fault_with_its_line) {
    const char *said = checked(
        FILE_OF(GROUP(
            FIELDS,
            "\n{'base_label':'g'},\n7,\n" HEADER("M", "g", "'land_mons':{'mons':3}") ",\n" HEADER(
                "N", "g", TABLE("land_mons", "{'min_level':'x','species':'A'},\n{}")))),
        1);
    assert_contains(said, "tables:2:1: error: this has no 'map'");
    assert_contains(said, "tables:3:1: error: expected an object");
    assert_contains(said, "error: 'mons' must be a list, not a number");
    assert_contains(said, "error: 'min_level' must be a whole number");
    assert_contains(said, "tables:6:1: error: this has no 'species'");
    assert_contains(checked("{\"wild_encounter_groups\": [", 1), "cut short");
    assert_contains(checked("// ours\n{\"wild_encounter_groups\": [\n1\n]}", 1),
                    "tables:1:1: error: this is not valid JSON");
    assert_contains(
        checked(FILE_OF(GROUP("'fields':[{'type':'water_mons','encounter_rates':[null]}]",
                              HEADER("M", "g", WATER))),
                1),
        "has a null in it");
}

TEST(a_map_names_its_tables_by_their_id_and_gets_the_preset) {
    const tg_memory_file files[] = {
        {"e.json",
         FILE_OF(GROUP(FIELDS, HEADER("MAP_X", "g",
                                      "'land_mons':{'encounter_rate':180,'mons':[" SLOT(
                                          "A") "," SLOT("A") "]}"))),
         0},
        {"w.tg", "import \"e.json\"\nmap m {\nencounters MAP_X\ngrid \"\"\"\n@,,,,,\n\"\"\"\n}\n",
         0},
        {0}};
    tg_world *world = world_from(pack_of(build_files(files)), (tg_world_opts){0});
    assert_lacks(press(world, "right*4"), "battle");
    assert_contains(press(world, "right"), "'species':'A','level':5");
}

TEST(a_map_may_have_a_name_that_tiled_uses_as_a_key) {
    assert_contains(odds_rows(FILE_OF(GROUP(FIELDS, HEADER("template", "tilewidth", WATER))), ""),
                    "template tilewidth water_mons A 100.000000");
}
