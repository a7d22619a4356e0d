#include "support/support.h"

static const char *page(void) {
    return shell("cat site/index.html").out;
}

static const char *guide_of(const char *world, const char *options) {
    scratch_file("world.tg", world);
    const outcome result = shell("tallgrass guide world.tg -o site %s", options);
    assert_int_equal(result.status, 0);
    return page();
}

static const char meadow[] = "var badges = 0\nflag unused\n"
                             "encounters meadow {\n land 10% {\n 3 Burrowl 3..5\n"
                             " 1 Dewmoth 4 when time == night\n"
                             " 4 Thistlet 6 when weather in (rain, storm) and badges >= 5\n}\n}\n";

TEST(switches_offer_only_the_values_that_differ) {
    const char *text = guide_of(meadow, "");
    assert_contains(text, "\"Time\",\"choices\":[\"Day\",\"Night\"]");
    assert_contains(text, "\"Weather\",\"choices\":[\"Clear\",\"Rain / Storm\"]");
    assert_contains(text, "\"Badges\",\"choices\":[\"0–4\",\"5+\"]");
    assert_int_equal(count_of(text, "\"choices\""), 3);
    assert_contains(text, "\"rows\":[[0,75,3,5,13.3333,30],[1,25,4,4,40,91]]");
    assert_int_equal(count_of(text, "\"rows\""), 4);
}

TEST(a_set_variable_has_no_switch) {
    const char *text = guide_of(meadow, "--set badges=0 --set time=night");
    assert_contains(text, "\"switches\":[],\n\"fixed\":[\"Badges: 0\",\"Time: Night\"]");
    assert_lacks(text, "Thistlet");
}

TEST(conditions_of_nested_tables_are_switches_of_the_outer_one) {
    const char *text = guide_of(
        "encounters inner {\n land {\n 1 Burrowl 3\n 1 Dewmoth 3 when time == night\n}\n}\n"
        "encounters outer {\n land {\n 1 table inner\n}\n}\n",
        "");
    assert_contains(text, "\"Outer\",\"switches\":[0],\"outcomes\":[[0],[1]]");
}

TEST(too_many_conditions_are_reported) {
    const char *flags = "", *rows = "";
    for (int i = 0; i < 13; i++) {
        flags = format_text("%sflag f%d\n", flags, i);
        rows = format_text("%s 1 Burrowl 3 when f%d\n", rows, i);
    }
    scratch_file("world.tg", format_text("%sencounters m {\n land {\n%s}\n}\n", flags, rows));
    assert_contains(shell("tallgrass guide world.tg -o site").err,
                    "too many conditions, so 'f12' is fixed");
}

TEST(hidden_names_are_nowhere_in_the_output) {
    guide_of("var guest = nobody in (nobody, glimbat)\n"
             "encounters glimbat_road {\n land {\n 3 Burrowl 3\n 1 Glimbat 77\n 1 Padlet 3 when "
             "guest == glimbat\n}\n}\n"
             "encounters vault {\n title \"Rime Crypt\"\n land {\n 1 Frostoat 9\n}\n}\n",
             "");
    assert_contains(page(), "Rime Crypt");
    scratch_file("names.txt", "hide glimbat, vault\n");
    const outcome result = shell("tallgrass guide world.tg -o site --names names.txt");
    assert_contains(result.err, "'Glimbat Road' holds a hidden name");
    assert_int_equal(shell("grep -riE 'glimbat|vault|crypt|frostoat|,77,' site").status, 1);
    assert_contains(page(), "\"hidden\":25}");
}

TEST(a_hidden_map_takes_its_picture_and_zones_with_it) {
    const char *command = "tallgrass guide " TG_SOURCE_DIR "/examples/fernvale -o site";
    assert_int_equal(shell("%s", command).status, 0);
    const uint32_t pictures = count_of(page(), "data:image/png");
    scratch_file("names.txt", "hide route\n");
    assert_int_equal(shell("%s --names names.txt", command).status, 0);
    assert_lacks(page(), "Hilltop");
    assert_lacks(page(), "Cinderkit");
    assert_true(count_of(page(), "data:image/png") + 2 <= pictures);
}

TEST(other_files_are_left_alone) {
    shell("mkdir site && echo mine > site/notes.txt");
    const char *text = guide_of(meadow, "");
    scratch_file("broken.tg", "encounters {");
    assert_int_equal(shell("tallgrass guide broken.tg -o site").status, 1);
    assert_string_equal(page(), text);
    assert_string_equal(guide_of(meadow, ""), text);
    assert_string_equal(shell("ls -A site").out, "index.html\nnotes.txt\n");
    shell("echo mine > site/index.html");
    assert_contains(shell("tallgrass guide world.tg -o site").err, "it is not a guide");
    assert_string_equal(page(), "mine\n");
    assert_int_equal(shell("tallgrass guide world.tg").status, 2);
}

TEST(real_files_keep_their_editions_and_times_apart) {
    assert_int_equal(
        shell("tallgrass guide %s -o site", corpus_path("emerald/emerald-03.json")).status, 0);
    assert_contains(page(), "[\"FireRed\",\"LeafGreen\"]");
    assert_contains(
        shell("tallgrass odds %s --map 'route 101'", corpus_path("emerald/emerald-03.json")).out,
        "MAP_ROUTE101 Route 101");
    assert_int_equal(
        shell("tallgrass guide %s -o site", corpus_path("essentials/legacy-02.txt")).status, 0);
    assert_contains(page(), "[\"Morning\",\"Day\",\"Night\"]");
}
