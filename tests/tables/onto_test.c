// Writing back: only what was edited changes, in the file's own style.
#include "tables/convert.h"

static const char legacy[] = "\xEF\xBB\xBF# Ours\r\n####\r\n004 # Pond\r\n25,10,10\r\nOldRod\r\n"
                             "minnoo,5,7,\t\r\nPADLET,8 # rare\r\n####\r\n009\r\nWater\r\n"
                             "A,1\r\nB,2\r\nC,3\r\nD,4\r\nE,5";

static const char modern[] = "#---\n[4] # Pond\nLand, 21\n\t40, A, 3, 5 # usual\n\t20, B, 4\n"
                             "\t# soon\n\t10, C, 6, 7, 8\nWater\n\t1, D, 9\n\n#---\n[4,1]\nCave\n"
                             "\t1, E, 2\n";

#define SLOT(level, species) "{\"species\": \"" species "\", \"min_level\": " level "}"
#define TABLE(slots)                                                                               \
    "{\n\t\t\t\t\t\t\"encounter_rate\": 4,\n\t\t\t\t\t\t\"mons\": [" slots                         \
    "\n\t\t\t\t\t\t]\n\t\t\t\t\t}"
#define NEXT "\n\t\t\t\t\t\t\t"
#define FIRST_HEADER                                                                               \
    "\n\t\t\t\t{\n\t\t\t\t\t\"map\": \"MAP_A\",\n\t\t\t\t\t\"base_label\": "                       \
    "\"gA\",\n\t\t\t\t\t\"note\": [1, \"]\"],\n\t\t\t\t\t\"water_mons\": " TABLE(NEXT SLOT(        \
        "5", "X") "," NEXT                                                                         \
                  "{\"max_level\": 3, \"min_level\": 9, \"species\": \"Y\"}") "\n\t\t\t\t}"
#define SECOND_HEADER "\n\t\t\t\t{\"map\": \"MAP_B\", \"base_label\": \"gB\"}"

static const char emerald[] =
    "{\n\t\"wild_encounter_groups\": [\n\t\t{\n\t\t\t\"for_maps\": true,\n"
    "\t\t\t\"fields\": [{\"type\": \"water_mons\", \"encounter_rates\": [3, 1]},\n"
    "{\"type\": \"land_mons\", \"encounter_rates\": [1]}],\n"
    "\t\t\t\"encounters\": [" FIRST_HEADER "," SECOND_HEADER "\n\t\t\t]\n\t\t}\n\t]\n}\n";

TEST(without_edits_every_byte_comes_back_even_from_a_sorted_sheet) {
    const char *const files[] = {legacy, modern, emerald};
    for (size_t i = 0; i < 3; i++) {
        assert_string_equal(edited(files[i], "", ""), files[i]);
        assert_string_equal(edited(files[i], "1b\nG\nh\n$!d", ""), files[i]);
    }
}

TEST(maps_and_tables_that_a_sheet_lacks_are_kept) {
    assert_string_equal(edited(legacy, "/^9,/d;s/70,5,7/70,6,7/", ""),
                        with(legacy, "minnoo,5", "minnoo,6"));
    assert_string_equal(edited(modern, "/Water/d;/Cave/d", ""), modern);
    const outcome result = shell("tallgrass convert edited.csv --onto original -o out");
    assert_contains(result.err, "original:8:1: warning: kept this and 1 more, which 'edited.csv'");
    assert_string_equal(edited(emerald, "/MAP_A/d", ""), emerald);
    assert_contains(edited(emerald, "/,X,/d;s/water_mons/land_mons/", ""), SLOT("5", "X"));
}

TEST(a_sheet_filtered_by_species_is_refused) {
    const char *const files[] = {legacy, modern, emerald};
    const char *const species[] = {"A", "A", "X"};
    for (size_t i = 0; i < 3; i++) {
        scratch_file("original", files[i]);
        const char *sheet = printed(
            shell("tallgrass convert original --to csv -o all.csv && sed -n '1p;/,%s,/p' all.csv",
                  species[i]));
        assert_contains(refusal(sheet, "--onto original"), "as if it were filtered");
    }
    assert_string_equal(edited(modern, "/,A,/!{1!d};s/,1,A/,,A/", ""),
                        with(with(modern, "\t20, B, 4\n", ""), "\t10, C, 6, 7, 8\n", ""));
}

TEST(rods_and_times_that_a_sheet_lacks_are_kept) {
    const char *rods = converted("1\nOldRod\nA,1\nB,1\nGoodRod\nC,1\nD,1\nE,1\n", "--to emerald");
    assert_string_equal(edited(rods, "/old_rod/d", ""), rods);
    assert_string_equal(edited(rods, "/good_rod/d", ""), rods);
    assert_null(strstr(edited(rods, "/old_rod/d", "--prune"), "\"A\""));
    const char *times = "{\"times\":[\"DAY\",\"NIGHT\"],\"wild_encounter_groups\":[{\"fields\":["
                        "{\"type\":\"a_mons\",\"encounter_rates\":[1]}],\"encounters\":[{\"map\":"
                        "\"M\",\"base_label\":\"g\",\"a_mons\":{\"mons\":"
                        "[[" SLOT("5", "X") "],[" SLOT("6", "Y") "]]}}]}]}";
    assert_string_equal(edited(times, "/,X,/d", ""), times);
}

TEST(a_renamed_legacy_table_is_not_left_beside_its_old_self) {
    scratch_file("original", "1\nLand\nA,1\n");
    assert_contains(refusal("map,table,species,weight,min_level,max_level\n1,Cave,A,1,1,1\n",
                            "--onto original --slots Land=1 --slots Cave=1"),
                    "lacks a part of this map");
}

TEST(a_legacy_edit_changes_only_its_field) {
    assert_string_equal(edited(legacy, "s/MINNOO,70,5,7/MINNOO,70,6,7/", ""),
                        with(legacy, "minnoo,5", "minnoo,6"));
    assert_string_equal(edited(legacy, "s/PADLET,30,8,8/Newt,30,8,9/", ""),
                        with(legacy, "PADLET,8", "NEWT,8,9"));
    assert_string_equal(edited(legacy, "s/Water,10/Water,3/", ""),
                        with(legacy, "009\r\n", "009\r\n25,10,3\r\n"));
    assert_string_equal(edited(legacy, "s/Pond/Old Pond/", ""), with(legacy, "Pond", "Old Pond"));
}

TEST(legacy_tables_and_maps_come_and_go_in_the_style_of_the_file) {
    assert_string_equal(edited(legacy, "$a9,,0,OldRod,,,F,70,2,3\\n9,,0,OldRod,,,G,30,2,2", ""),
                        format_text("%s\r\nOldRod\r\nF,2,3\r\nG,2", legacy));
    assert_string_equal(
        edited(legacy, "$a12,Bay,,OldRod,,,F,1,2,3", ""),
        format_text("%s\r\n####\r\n012 # Bay\r\n25,10,10\r\nOldRod\r\nF,2,3\r\nF,2,3", legacy));
    assert_string_equal(edited(legacy, "/^4,/d", "--prune"),
                        format_text("\xEF\xBB\xBF# Ours%s", strstr(legacy, "\r\n####\r\n009")));
}

TEST(a_weight_that_the_slots_cannot_hold_leaves_the_original_whole) {
    scratch_file("original", legacy);
    const char *sheet = with(converted(legacy, "--to csv"), "MINNOO,70", "MINNOO,30");
    const outcome result = on_file("convert", sheet, "--onto original -o original");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "OldRod of map 4 does not fit the 2 slots 70,30");
    assert_string_equal(printed(shell("cat original")), legacy);
}

TEST(what_a_repeat_replaced_stays_until_the_repeat_goes) {
    const char *text = "1\nOldRod\nA,1\nB,1\n2\nOldRod\nC,1\nD,1\n1\nOldRod\nE,1\nF,1\n";
    assert_string_equal(edited(text, "s/E,70/G,70/", ""), with(text, "E,1", "G,1"));
    assert_string_equal(odds_rows(edited(text, "/^1,/d", "--prune"), ""),
                        "2 0 OldRod C 70.000000 1 1\n2 0 OldRod D 30.000000 1 1\n");
}

TEST(the_first_map_goes_without_leaving_an_empty_line) {
    assert_string_equal(edited("##\r\n1\r\n##\r\n2\r\n", "/^1,/d", "--prune"), "##\r\n2\r\n");
}

TEST(a_cave_is_not_added_to_a_legacy_map_with_grass) {
    scratch_file("original", "1\nLand\nA,1\n");
    assert_contains(refusal("map,table,species,weight,min_level,max_level,rule\n"
                            "1,Land,A,1,1,1,essentials-legacy\n1,Cave,A,1,1,1\n",
                            "--onto original --slots Land=1"),
                    "cannot be Cave on a map that has Land");
}

TEST(modern_rows_keep_their_comments_when_others_come_and_go) {
    assert_string_equal(edited(modern, "s/,A,40/,A,45/", ""), with(modern, "40, A", "45, A"));
    assert_string_equal(edited(modern, "/,B,/d", ""), with(modern, "\t20, B, 4\n", ""));
    assert_string_equal(edited(modern, "/,A,/i4,,0,Land,,,N,5,2,2", ""),
                        with(modern, "\t40, A", "\t5, N, 2\n\t40, A"));
    assert_string_equal(edited(modern, "s/Water,2/Water,7/;s/Land,21/Land,9/", ""),
                        with(with(modern, "Water", "Water, 7"), "21", "9"));
    assert_string_equal(edited(modern, "/Water/d", "--prune"),
                        with(modern, "Water\n\t1, D, 9\n", ""));
    assert_string_equal(edited(modern, "$a4,,2,LandNight,8,,N,5,2,3", ""),
                        format_text("%s#---\n[4,2]\nLandNight, 8\n\t5, N, 2, 3\n", modern));
}

TEST(a_json_edit_changes_only_its_value) {
    assert_string_equal(edited(emerald, "s/,X,3,5,/,Z,3,6,/", ""),
                        with(emerald, SLOT("5", "X"), SLOT("6", "Z")));
    assert_string_equal(edited(emerald, "s/,5,100/,5,8/", ""),
                        with(emerald, "5}", "5," NEXT "\t\"max_level\": 8}"));
    assert_string_equal(edited(emerald, "s/water_mons,4/water_mons,9/", ""),
                        with(emerald, "rate\": 4", "rate\": 9"));
}

TEST(json_headers_and_tables_come_and_go) {
    assert_string_equal(edited(emerald, "/MAP_A/d", "--prune"),
                        with(emerald, FIRST_HEADER ",", ""));
    assert_string_equal(edited(emerald, "/MAP_B/d", "--prune"),
                        with(emerald, "," SECOND_HEADER, ""));
    const char *text = edited(emerald,
                              "/,X,/d;s/water_mons/land_mons/;"
                              "$aMAP_A,,gA_Night,land_mons,7,,N,1,2,3",
                              "--prune");
    assert_contains(text, "\"note\": [1, \"]\"],\n\t\t\t\t\t\"land_mons\": {\n");
    assert_string_equal(odds_rows(text, ""), "MAP_A gA land_mons Y 100.000000 3 9\n"
                                             "MAP_A gA_Night land_mons N 100.000000 2 3\n");
}

TEST(a_header_with_times_gets_a_list_for_each_that_differs) {
    const char *text = "{\"times\":[\"DAY\",\"NIGHT\"],\"wild_encounter_groups\":[{\"fields\":["
                       "{\"type\":\"a_mons\",\"encounter_rates\":[1]}],\"encounters\":[{\"map\":"
                       "\"M\",\"base_label\":\"g\","
                       "\"a_mons\":{\"mons\":[[" SLOT("5", "X") "]]}}]}]}";
    assert_string_equal(edited(text, "", ""), text);
    assert_string_equal(
        edited(text, "$aM,,g_NIGHT,a_mons,,,N,1,2,3", ""),
        with(text, "]]", "],[{\"min_level\":2,\"max_level\":3,\"species\":\"N\"}]]"));
}

TEST(a_removed_slot_is_never_left_as_a_short_table) {
    assert_contains(edited(emerald, "/,Y,/d", ""), "\"min_level\": 5, \"species\": \"X\"");
}

/// Whatever is done to a sheet, the file that comes of it has the sheet's odds.
TEST(random_edits_give_a_file_with_the_odds_of_the_sheet) {
    const char *const files[] = {modern, emerald};
    const char *const added[][3] = {
        {"4,,0,Land,,,N,3,2,2", "4,,0,OldRod,,,O,3,2,9", "2,,0,Cave,3,,P,1,1,1"},
        {"MAP_B,,gB,land_mons,3,,N,1,2,2", "MAP_A,,gA,land_mons,,,O,1,2,9",
         "MAP_C,,gC,water_mons,3,,P,1,1,1"}};
    tg_random random;
    tg_random_seed(&random, 1, 0);
    for (uint32_t round = 0; round < 24; round++) {
        const uint32_t kind = round % 2, lines = kind ? 3 : 5;
        const char *script = format_text("%ua%s\n", 1 + tg_random_below(&random, lines),
                                         added[kind][tg_random_below(&random, 3)]);
        for (uint32_t line = 2; line < 2 + lines; line++)
            if (tg_random_below(&random, 2)) script = format_text("%s%ud\n", script, line);
        const char *text = edited(files[kind], script, "--prune");
        assert_string_equal(odds_rows(text, ""),
                            rows_of(shell("tallgrass odds edited.csv --format tsv")));
    }
}
