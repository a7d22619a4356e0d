// JSON and XML as a tree, seen through the maps that are read from it.
#include "support/tiled.h"

static const char *faults_of(const char *text) {
    return diagnostics_of(build_tmx(text, ""));
}

static const char *repeated(const char *part, uint32_t times) {
    tg_buffer all = {0};
    for (uint32_t i = 0; i < times; i++) tg_buffer_text(&all, part);
    return keep(all.text, free);
}

TEST(a_wrong_value_is_placed_at_its_first_character) {
    assert_contains(
        faults_of(json("{'type':'map','a':[1,'x\\'y',{}],\n'tileheight':8, 'tilewidth' :  -3}")),
        "m.tmx:2:32: error: 'tilewidth' must be");
    assert_contains(faults_of("<map a=\"it's\" b='\"'\n tileheight='8' tilewidth = 'wide'/>"),
                    "m.tmx:2:29: error: 'tilewidth' must be");
}

TEST(syntax_errors_have_a_line_and_a_cause) {
    assert_contains(faults_of(json("{'a':1,\n'b':2,\n}")),
                    "m.tmx:3:1: error: this is not valid JSON");
    assert_contains(faults_of(json("{'a':[1,2")), "cut short");
    assert_contains(faults_of(json("{} {}")), "m.tmx:1:4: error: this is not valid JSON");
    assert_contains(faults_of("<map>\n<layer></map>"),
                    "m.tmx:2:10: error: this is not valid XML: mismatched tag");
    assert_contains(faults_of("<map><layer>"), "<layer> is never closed");
}

TEST(deep_nesting_is_refused) {
    assert_contains(faults_of(repeated("[", 100000)), "nested more than 200 deep");
    assert_contains(faults_of(repeated("<group>", 100000)), "nested more than 200 deep");
    assert_string_equal(
        faults_of(
            tmx(1, 1, format_text("%s%s", repeated("<group>", 199), repeated("</group>", 199)))),
        "");
}

TEST(a_small_file_cannot_ask_for_endless_work) {
    const char *set = format_text("<tileset firstgid='20'><tile id='0'>%s</tile></tileset>",
                                  repeated("<x/>", 20000));
    const char *faults = faults_of(
        tmx(1, 1, format_text("%s%s", set, tmx_objects(repeated("<object gid='20'/>", 1000)))));
    assert_contains(faults, "far more work");
    assert_int_equal(count_of(faults, "error:"), 1);
}

TEST(entities_are_never_expanded) {
    assert_contains(faults_of(format_text("<!DOCTYPE map [<!ENTITY a 'b'>]>%s", tmx(1, 1, ""))),
                    "may not declare entities");
}

TEST(numbers_are_read_in_every_spelling) {
    const char *objects =
        "<object id='1' x='3.2e1' y='+160E-1' width='48.' height=' 16.000000000000004 '/>";
    assert_string_equal(object_of(pack_of(build_tmx(tmx(9, 9, tmx_objects(objects)), "")), "m.#1"),
                        " 2,1 3x1");
    assert_contains(faults_of(tmx(1, 1, tmx_objects("<object x='1e999'/>"))), "must be a number");
    assert_contains(faults_of(tmx(1, 1, tmx_objects("<object x='1,5'/>"))), "must be a number");
}
