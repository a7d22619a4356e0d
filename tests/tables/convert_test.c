// Converting between formats, and what each cannot hold.
#include "tables/convert.h"

static const char world[] =
    "var badges = 0\nvar unused = 1\ndefine strong = badges >= 2\n"
    "rule slow like percent {\n  chance * 1/2\n}\n"
    "loot gems {\n 9 Quartz\n 1 \"nothing\"\n}\n"
    "encounters meadow {\n title \"=The \\\"Meadow\\\", north\"\n rule slow\n"
    " land 12.5% {\n  40 Burrowl 3..5\n  2.5 \"Mr. Moth\" 4 when strong\n"
    "  7 nothing\n  3 table gems\n  5 Padlet lead_level - 2 .. lead_level\n }\n"
    " land 4% when time == night { 1 001 6 }\n water {\n }\n}\n"
    "encounters meadow version winter when season == winter {\n"
    " land 6% { 1 Frostoat 9 }\n}\nencounters town {\n}\n";

TEST(text_and_sheets_hold_everything_that_a_world_can_say) {
    scratch_file("world.tg", world);
    printed(shell("tallgrass convert world.tg --to csv -o a.csv && "
                  "tallgrass convert a.csv --to tg -o b.tg && "
                  "tallgrass convert world.tg --to tg -o a.tg && cmp a.tg b.tg"));
    static const char *const settings[] = {"", "--set badges=2 --set time=night",
                                           "--set season=winter"};
    for (size_t i = 0; i < 3; i++) {
        assert_string_equal(answers_of("a.csv", settings[i]), answers_of("world.tg", settings[i]));
        assert_string_equal(answers_of("b.tg", settings[i]), answers_of("world.tg", settings[i]));
    }
    assert_lacks(printed(shell("cat a.tg")), "unused");
}

TEST(a_zone_becomes_a_block_named_for_it) {
    assert_contains(converted(TEXT_MAP("@..\n", "zone z {\nat 1 0\nchance 20\nids 001;004\n"
                                                "weights 3;1\n}"),
                              "--to csv"),
                    "m.z,,0,z,20%,1,'001,3,1,1,");
}

TEST(a_table_that_fits_the_slots_is_spread_over_them) {
    assert_contains(
        converted("[7] # Lake\nWater,4\n 65,A,5\n 34,B,6,7\n 1,C,8\n", "--to essentials-legacy"),
        "007 # Lake\n25,10,4\nWater\nA,5\nB,6,7\nA,5\nB,6,7\nC,8\n");
}

TEST(a_table_that_does_not_fit_is_named_with_the_nearest_slots_and_their_error) {
    const char *text = "[7]\nGoodRod\n 1,A,5\n 1,B,6\n";
    const char *message = refusal(text, "--to essentials-legacy");
    assert_contains(message,
                    "tables:2:1: error: GoodRod of map 7 does not fit the 3 slots 60,20,20");
    assert_contains(message, "an error of 10% of its encounters");
    assert_contains(message, "B 6..6: 40.00% for 50.00%, in slots 2, 3\n");
    assert_contains(converted(text, "--to essentials-legacy --approximate"), "A,5\nB,6\nB,6\n");
    assert_contains(refusal(text, "--to emerald"), "does not fit the 3 slots");
    assert_contains(converted(text, "--to essentials-legacy --slots GoodRod=5,5"), "A,5\nB,6\n");
}

TEST(each_thing_that_a_format_lacks_is_named_in_one_run) {
    const char *message = refusal(world, "--to essentials");
    static const char *const parts[] = {
        "the condition 'strong'", "a nested table", "levels that vary",   "'Mr. Moth'",
        "gives nothing",          "the rate 12.5%", "'season == winter'", "--approximate"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) assert_contains(message, parts[i]);
    static const char *const formats[] = {"essentials", "essentials-legacy", "emerald"};
    for (size_t i = 0; i < 3; i++) {
        converted(world, format_text("--to %s --approximate", formats[i]));
        assert_contains(printed(shell("tallgrass odds out | tr a-z A-Z")), "BURROWL");
    }
}

TEST(a_percentage_becomes_the_density_with_the_same_chance) {
    assert_contains(
        converted("encounters 3 {\n water 10% { 1 A 5 }\n}\n", "--to essentials-legacy"),
        "003\n25,10,18\n");
}

TEST(an_input_is_never_written_over_unless_it_is_the_original) {
    const outcome result = on_file("convert", "[1]\nLand\n 1,A,2\n", "--to csv -o tables");
    assert_int_equal(result.status, 1);
    assert_string_equal(printed(shell("cat tables")), "[1]\nLand\n 1,A,2\n");
    assert_int_equal(shell("tallgrass convert tables --to xml -o x").status, 2);
    assert_contains(shell("tallgrass convert tables --to emerald --onto tables -o x").err,
                    "format is essentials, not emerald");
}

/// A legacy file that every format can hold, in the order in which an emerald file has its rods.
static const char *generate(uint64_t seed) {
    static const struct {
        const char *name;
        uint32_t slots;
    } types[] = {{"Land", 12},  {"LandNight", 12}, {"Water", 5},   {"RockSmash", 5},
                 {"OldRod", 2}, {"GoodRod", 3},    {"SuperRod", 5}};
    tg_random random;
    tg_random_seed(&random, seed, 0);
    tg_buffer text = {0};
    for (uint32_t map = 1; map <= 6; map++) {
        tg_buffer_print(&text, "%u\n%u,10,%u\n", map * 7, tg_random_below(&random, 150),
                        tg_random_below(&random, 30));
        for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
            if (tg_random_below(&random, 3) == 0) continue;
            tg_buffer_print(&text, "%s\n", types[i].name);
            for (uint32_t slot = 0; slot < types[i].slots; slot++) {
                const uint32_t level = 1 + tg_random_below(&random, 4);
                tg_buffer_print(&text, "K%u,%u,%u\n", tg_random_below(&random, 4), level,
                                level + tg_random_below(&random, 2));
            }
        }
    }
    return keep(text.text, free);
}

TEST(generated_tables_come_back_from_every_format_with_their_slots_and_rates) {
    static const char *const formats[] = {"tg", "csv", "essentials", "emerald"};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        scratch_file("first", generate(seed));
        printed(shell("tallgrass convert first --to csv -o first.csv"));
        for (size_t i = 0; i < 4; i++) {
            printed(shell("tallgrass convert first --to %s -o middle && "
                          "tallgrass convert middle --to essentials-legacy -o last && "
                          "tallgrass convert last --to csv -o last.csv && diff first.csv last.csv",
                          formats[i]));
            if (i < 2) assert_string_equal(answers_of("middle", ""), answers_of("first", ""));
        }
    }
}

TEST(any_chances_that_the_slots_can_give_are_found) {
    static const uint32_t slots[] = {20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1};
    tg_random random;
    tg_random_seed(&random, 1, 0);
    tg_buffer text = {0};
    for (uint32_t map = 1; map <= 200; map++) {
        uint32_t weights[12] = {0};
        for (size_t i = 0; i < 12; i++) weights[tg_random_below(&random, 1 + map % 12)] += slots[i];
        tg_buffer_print(&text, "[%u]\nLand\n", map);
        for (uint32_t i = 0; i < 12; i++)
            if (weights[i] > 0) tg_buffer_print(&text, "%u,K%u,5\n", 3 * weights[i], i);
    }
    const char *modern = keep(text.text, free);
    assert_string_equal(odds_rows(converted(modern, "--to essentials-legacy"), ""),
                        odds_rows(modern, ""));
}

static void assert_corpus_file_survives(const char *file, const char *format) {
    const char *path = corpus_path(file), *slots = "";
    const char *errors = shell("tallgrass odds '%s'", path).err;
    for (const char *at = strstr(errors, "--slots "); at; at = strstr(at + 1, "--slots "))
        slots = format_text("%s %.*s", slots, (int)strcspn(at, "\n"), at);
    const char *answers = answers_of(path, slots);
    printed(shell("tallgrass convert '%s' --onto '%s' -o same %s && cmp same '%s'", path, path,
                  slots, path));
    for (int i = 0; i < 2; i++) {
        printed(shell("tallgrass convert '%s' --to %s -o middle %s && "
                      "tallgrass convert middle --to %s -o last %s && "
                      "tallgrass convert middle --onto '%s' -o same %s && cmp same '%s'",
                      path, i ? "csv" : "tg", slots, format, slots, path, slots, path));
        if (strcmp(answers_of("middle", ""), answers) != 0 ||
            strcmp(answers_of("last", slots), answers) != 0)
            fail_msg("%s differs after a trip through %s", file, i ? "csv" : "tg");
    }
}

TEST(every_corpus_file_keeps_its_answers_and_comes_back_byte_for_byte) {
    for (int i = 1; i <= 17; i++) {
        assert_corpus_file_survives(format_text("essentials/modern-%02d.txt", i), "essentials");
        if (i <= 13)
            assert_corpus_file_survives(format_text("essentials/legacy-%02d.txt", i),
                                        "essentials-legacy");
        if (i <= 6)
            assert_corpus_file_survives(format_text("emerald/emerald-%02d.json", i), "emerald");
    }
}
