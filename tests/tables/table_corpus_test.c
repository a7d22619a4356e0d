// Real table files, from the folder that $TG_CORPUS names.
#include "tables/tables.h"

#include <glob.h>

#define LAND "=20,20,10,10,10,10,5,5,5,5"

static outcome odds_of(const char *file, const char *options) {
    return shell("tallgrass odds '%s' --format tsv %s", corpus_path(file), options);
}

TEST(odds_agree_with_every_expected_file) {
    glob_t found;
    assert_int_equal(glob(corpus_path("essentials/expected/*.tsv"), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = strrchr(found.gl_pathv[i], '/') + 1;
        const bytes expected = read_file(found.gl_pathv[i]);
        const outcome result =
            odds_of(format_text("essentials/%.*s.txt", (int)strlen(name) - 4, name), "");
        if (result.status != 0 || strlen(result.out) != expected.size ||
            memcmp(result.out, expected.data, expected.size) != 0)
            fail_msg("%s differs\n%s", name, result.err);
    }
    globfree(&found);
}

TEST(modern_files_with_their_own_types_just_load) {
    static const uint32_t rows[] = {61, 97, 769, 222, 1648};
    for (int i = 0; i < 5; i++)
        assert_int_equal(
            count_of(rows_of(odds_of(format_text("essentials/modern-%d.txt", 13 + i), "")), "\n"),
            rows[i]);
}

TEST(legacy_files_with_their_own_slots_load_with_the_suggested_options) {
    for (int number = 9; number <= 12; number++) {
        const char *file = format_text("essentials/legacy-%02d.txt", number), *options = "";
        const outcome refused = odds_of(file, "");
        assert_int_equal(refused.status, 1);
        for (const char *at = strstr(refused.err, "--slots "); at; at = strstr(at + 1, "--slots "))
            options = format_text("%s %.*s", options, (int)strcspn(at, "\n"), at);
        assert_in_range(count_of(rows_of(odds_of(file, options)), "\n"), 100, 100000);
    }
}

TEST(supplied_weights_give_the_game_its_own_odds) {
    const char *rows = rows_of(
        odds_of("essentials/legacy-11.txt",
                "--slots Land" LAND " --slots LandNight" LAND " --slots Cave" LAND
                " --slots Water=40,40,10,10"
                " --slots RockSmash=40,40,10,10 --slots SuperRod=40,20,20,10,10 --slots "
                "StaticEncounter=30,30,20,20"
                " --slots EventEncounter=40,20,20,20 --slots CutEncounter=50,25,25"
                " --slots DexFixerEnc=10,10,10,10,10,10,10,10,10,10 --map 32 --table Land"));
    assert_int_equal(count_of(rows, "0.000000 ") + count_of(rows, "5.000000 "),
                     count_of(rows, "\n"));
    assert_in_range(count_of(rows, "\n"), 2, 10);
}

TEST(every_emerald_file_loads_with_all_its_headers) {
    // Those that hold a table, the groups without maps included; the last file has three times.
    static const uint32_t headers[] = {135, 264, 557, 177, 141, 231};
    for (int i = 0; i < 6; i++) {
        const char *path = corpus_path(format_text("emerald/emerald-0%d.json", i + 1));
        const outcome result =
            shell("tallgrass odds '%s' --format tsv | tail -n +2 | cut -f2 | sort -u", path);
        assert_int_equal(count_of(result.out, "\n"), headers[i]);
        assert_int_equal(shell("tallgrass check '%s'", path).status, 0);
    }
}

TEST(the_files_of_the_stock_games_get_no_warning) {
    static const char *const files[] = {"essentials/legacy-01.txt", "essentials/modern-01.txt",
                                        "emerald/emerald-01.json", "emerald/emerald-02.json"};
    for (size_t i = 0; i < 4; i++)
        assert_string_equal(shell("tallgrass check '%s'", corpus_path(files[i])).err, "");
}
