// Sheets, as spreadsheets save them and people type them.
#include "tables/convert.h"

#define HEADER "map,table,species,weight,min_level,max_level"

static const char odds[] = "1 0 Land A 25.000000 3 5\n1 0 Land B 75.000000 4 4\n";

TEST(every_way_of_saving_a_sheet_gives_the_same_odds) {
    static const char *const sheets[] = {
        HEADER "\n1,Land,A,1,3,5\n1,Land,B,3,4,",
        "\xEF\xBB\xBFsep=;\r\nOur \"tables;;\r\n;;\r\nMap;Table;Species;Weight (%);Min Level;Max. "
        "level;Notes\r\n"
        "001;Land;A;12,5;3;5;\"a;\r\nb\"\r\n;;;;;;\r\n 1 ; land ;\"B\";37,5;4,0;4;\r\n;;;50;;;\r\n",
        "table\tmap\tmax_level\tmin_level\tweight\tspecies\rLand\t1.0\t5\t3\t25%"
        "\tA\rLand\t1\t4\t4\t75 %\tB\r",
        HEADER "\n1,Land,A,\"0,25\",3,5\n" HEADER "\n1,Land,B,.75,4,4\nTotal,,,1,,\n"};
    for (size_t i = 0; i < sizeof sheets / sizeof *sheets; i++)
        assert_string_equal(odds_rows(sheets[i], ""), odds);
}

TEST(a_table_typed_as_people_write_it_has_its_method_and_time) {
    const char *text = converted(HEADER "\n1,Old Rod,A,1,2,3\n1,land night,A,1,2,3\n"
                                        "1,Water.,A,1,2,3\n1,OLDROD,A,1,2,3\n",
                                 "--to tg");
    assert_contains(text, "old_rod as \"Old Rod\"");
    assert_contains(text, "old_rod as OLDROD");
    assert_contains(text, "water as \"Water.\"");
    assert_contains(text, "land as \"land night\"");
    assert_contains(text, "night {");
}

TEST(the_other_numbers_of_a_sheet_tell_thousands_from_decimals) {
    static const char *const weights[][2] = {{"1.000,5", "3001,5"},
                                             {"1 200", "3.6E+03"},
                                             {"1.001", "3003,0"},
                                             {"1,001", "3003.0"},
                                             {"1,500", "4,5"}};
    for (size_t i = 0; i < sizeof weights / sizeof *weights; i++)
        assert_string_equal(odds_rows(format_text("map;table;species;weight;min_level;max_level\n"
                                                  "1;Land;A;%s;3;5\n1;Land.;B;%s;4;4\n",
                                                  weights[i][0], weights[i][1]),
                                      ""),
                            odds);
}

TEST(another_encoding_is_read_when_it_is_named) {
    const char *sheet = HEADER "\n1,Land,Flab\xE9,1,3,5\n";
    assert_contains(checked(sheet, 1), "--encoding windows-1252");
    assert_contains(odds_rows(sheet, "--encoding windows-1252"), "Flab\xC3\xA9");
    assert_contains(on_file("check", sheet, "--encoding nonesuch").err, "unknown encoding");
    scratch_file("world.tg", "import \"tables\" encoding windows-1252\n");
    assert_contains(printed(shell("tallgrass odds world.tg")), "Flab\xC3\xA9");
    assert_contains(printed(shell("iconv -f latin1 -t utf-16 tables >wide && "
                                  "tallgrass odds wide --encoding utf-16")),
                    "Flab\xC3\xA9");
}

TEST(shift_jis_is_read_as_japanese_spreadsheets_write_it) {
    assert_contains(odds_rows(HEADER "\n1,Land,\x91\x90\x87\x40,1,3,5\n", "--encoding Shift_JIS"),
                    "草①");
}

TEST(a_last_letter_that_could_take_an_accent_is_kept) {
    assert_contains(odds_rows("map,table,weight,min_level,max_level,species\n1,Land,1,3,5,Meo",
                              "--encoding windows-1258"),
                    "Meo");
}

TEST(one_run_names_every_bad_cell) {
    const char *errors =
        checked(HEADER ",rate\n1,Land,A,x,3,5,7\n1,Land,B,1,3-5,,8\n,Land,C,1,1,1\n"
                       "1,Land,D,\"1,000\",9,2\n1,Land,E,1,5,2,3,,4\n1,Land,\"F",
                1);
    static const char *const parts[] = {"tables:2:10: error: weight must be a number",
                                        "takes 3-5 for a date",
                                        "two values for rate: '7' and '8'",
                                        "tables:4:1: error: this row has no map",
                                        "'1,000' may have decimals or thousands",
                                        "min_level 9 is above max_level 2",
                                        "more cells than the header",
                                        "tables:7:8: error: this quote is never closed"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) assert_contains(errors, parts[i]);
    assert_contains(checked("map,table,species,weight,level\n1,Land,A,1,3\n", 1),
                    "there is no column min_level");
}

TEST(a_written_cell_is_never_a_formula_a_date_or_another_number) {
    const char *text = "encounters \"=1+1\" {\n title \"@a;=b\"\n land 5% {\n 1 \"+x\" 2\n"
                       " 1 \"-y\" 2 when -hour > 0\n 1 007 2\n 1 \"3-5\" 2\n 1 \"'q\" 2\n }\n}\n";
    const char *sheet = converted(text, "--to csv");
    assert_contains(sheet, "\n'=1+1,\"'@a;=b\",0,land,5%,1,'+x,1,2,2,\r\n");
    assert_contains(sheet, ",'-y,1,2,2,'-hour > 0\r\n");
    assert_contains(converted("[1] # May 5\nLand\n 1,$5,2\n", "--to csv"),
                    "1,'May 5,0,Land,21,1,'$5,");
    assert_contains(sheet, ",'007,");
    assert_contains(sheet, ",'3-5,");
    assert_string_equal(odds_rows(sheet, ""), odds_rows(text, ""));
}

TEST(names_of_tables_and_versions_mean_what_they_mean_to_their_game) {
    const char *sheet = HEADER ",version\n1,Land,A,1,1,1\n1,LandNight,B,1,1,1\n1,Land,C,1,1,1,2\n"
                               "M,land_mons,D,1,1,1,gM\nM,land_mons,E,1,1,1,gM_Night\n";
    assert_string_equal(in_force(sheet, ""), "0/Land gM/land_mons ");
    assert_string_equal(in_force(sheet, "time=night"), "0/LandNight gM_Night/land_mons ");
    assert_string_equal(in_force(sheet, "version=2"), "2/Land gM/land_mons ");
}

TEST(a_comment_that_names_columns_does_not_make_a_sheet) {
    assert_string_equal(odds_rows("# weight, species, min_level, max_level\n[1]\nLand\n"
                                  " 1,A,3,5\n 3,B,4\n",
                                  ""),
                        odds);
}
