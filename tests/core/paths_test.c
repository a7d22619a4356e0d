// Paths are text to the compiler, so those of Windows can be tried on any system.
#include "compiler/build.h"
#include "support/support.h"

TEST(joining_keeps_a_drive_or_a_server_and_tidies_the_rest) {
    static const char *const cases[][3] = {
        {".", "a\\b\\..\\c.tg", "a/c.tg"},
        {"maps", "..\\..\\art", "../art"},
        {"/", "a", "/a"},
        {"world", "C:\\my world\\", "C:/my world"},
        {".", "C:\\", "C:/"},
        {"C:/", "a", "C:/a"},
        {"C:/world", "../../art", "C:/../art"},
        {"C:", "a", "C:a"},
        {"C:/world", "D:\\art", "D:/art"},
        {".", "\\\\server\\share\\world", "//server/share/world"},
        {"//server/share/world", "../art", "//server/share/art"},
        {".", "///a", "/a"},
    };
    tg_build *build = build_text("");
    for (size_t i = 0; i < TG_COUNT_OF(cases); i++)
        assert_string_equal(tg_join_path(build, cases[i][0], cases[i][1]), cases[i][2]);
}

TEST(a_file_at_the_top_of_a_drive_is_in_that_folder) {
    tg_build *build = build_text("");
    assert_string_equal(tg_path_folder(build, "C:/world.tg"), "C:/");
    assert_string_equal(tg_path_folder(build, "C:world.tg"), "C:");
    assert_string_equal(tg_path_folder(build, "/world.tg"), "/");
    assert_string_equal(tg_path_stem(build, "C:\\out\\world.h"), "world");
}

TEST(a_path_is_stored_from_the_root_only_if_both_are_on_one_drive) {
    tg_build *build = build_text("");
    build->root = "C:/games/world";
    assert_string_equal(tg_path_from_root(build, "C:/games/art/a.png"), "../art/a.png");
    assert_string_equal(tg_path_from_root(build, "D:/art/a.png"), "D:/art/a.png");
    build->root = "world";
    assert_string_equal(tg_path_from_root(build, "C:/art/a.png"), "C:/art/a.png");
    build->root = "//server/share/world";
    assert_string_equal(tg_path_from_root(build, "//server/share/world/a.png"), "a.png");
}
