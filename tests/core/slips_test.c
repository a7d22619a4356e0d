// The mistakes of a first day, and what is said of each.
#include "runtime/core/bytes.h"
#include "support/tiled.h"

#define ROOM(rest) TEXT_MAP("@.\n", rest)
#define SHEET "map,table,species,weight,min level,max level\nwild,%s,Burrowl,1,3,3\n"

/// What `check` says of a world of these files, which must compile. Each may be NULL.
static const char *checked(const char *text, const char *name, const char *other) {
    const tg_memory_file files[] = {
        {"world.tg", text, strlen(text)}, {name, other, other ? strlen(other) : 0}, {0}};
    const tg_build *build = build_with(
        (tg_compile_opts){.path = ".", .loader = tg_memory_loader(files), .strict = true});
    pack_of(build);
    return diagnostics_of(build);
}

static const char *checked_text(const char *text) {
    return checked(text, NULL, NULL);
}

static const char *map_with_object(const char *class_name, const char *properties) {
    return tmx(2, 1,
               tmx_objects(format_text("<object id='1' type='%s' x='0' y='0'>%s</object>",
                                       class_name, tmx_properties(properties))));
}

static const char *checked_object(const char *class_name, const char *properties) {
    return checked("", "m.tmx", map_with_object(class_name, properties));
}

TEST(an_undeclared_emote_is_a_warning_of_check_alone) {
    static const char text[] = "script s {\nemote player hart\nemote player yawn\n}\n"
                               "behavior b { icon slepe }\n";
    const char *said = checked_text(text);
    assert_contains(said, "world.tg:2:14: warning: unknown emote 'hart' [unknown-emote]");
    assert_contains(said, "did you mean 'heart'?");
    assert_contains(said, "declare it with `emotes yawn`");
    assert_contains(said, "did you mean 'sleep'?");
    assert_string_equal(diagnostics_of(build_text(text)), "");
    assert_string_equal(checked_text(format_text("%semotes hart, yawn, slepe, alert", text)), "");
}

TEST(an_undeclared_look_is_a_warning) {
    static const char text[] = ROOM("region {\nat 1 0\nlook buton\n}");
    assert_contains(checked_text(text), "unknown look 'buton' [unknown-look]");
    assert_contains(checked_text(text), "did you mean 'button'?");
    assert_string_equal(checked_text(format_text("%slooks buton", text)), "");
}

TEST(a_misspelt_table_of_a_sheet_is_named) {
    static const char *const slips[][2] = {
        {"Lnad", "land"},     {"Watr", "water"},           {"Old Rdo", "OldRod"},
        {"Grass", "land"},    {"Lnad night", "LandNight"}, {"LandNigth", "LandNight"},
        {"lnad_mons", "land"}};
    for (size_t i = 0; i < TG_COUNT_OF(slips); i++) {
        const char *said = checked("import \"a.csv\"", "a.csv", format_text(SHEET, slips[i][0]));
        assert_contains(said, "a.csv:2:6: warning: no terrain or `method` block names");
        assert_contains(said, format_text("did you mean '%s'?", slips[i][1]));
    }
    static const char *const sound[] = {"Land",       "land night", "Old Rod",
                                        "water_mons", "Smoke",      "Sand"};
    for (size_t i = 0; i < TG_COUNT_OF(sound); i++)
        assert_string_equal(
            checked("import \"a.csv\"\nmethod sand", "a.csv", format_text(SHEET, sound[i])), "");
}

TEST(a_table_that_nothing_draws_on_is_named_where_there_are_maps) {
    static const char world[] = "import \"a.csv\"\n" ROOM("encounters wild");
    const char *sheet = format_text(SHEET, "Surf");
    assert_contains(checked(world, "a.csv", sheet),
                    "nothing in the world draws on the table 'Surf'");
    assert_string_equal(checked(format_text("%smethod surf", world), "a.csv", sheet), "");
    assert_contains(checked_text("encounters wild { surf { 1 Minnoo } }\n" ROOM("encounters wild")),
                    "declare `method \"surf\"`");
}

TEST(a_sheet_may_write_a_method_with_spaces) {
    static const char world[] =
        "import \"a.csv\"\nlegend { \"d\" deep_grass }\n" TEXT_MAP("@d\n", "encounters wild");
    assert_string_equal(checked(world, "a.csv", format_text(SHEET, "Deep Grass")), "");
}

TEST(a_join_is_closed_unless_two_open_tiles_face_each_other) {
    static const char *const sides[] = {"up", "down", "left", "right"};
    static const char pair[] =
        NAMED_MAP("a", "#.#\n.@.\n#.#\n", "join_%s b %d") NAMED_MAP("b", "#.#\n...\n#.#\n", "");
    for (size_t i = 0; i < TG_COUNT_OF(sides); i++) {
        assert_string_equal(checked_text(format_text(pair, sides[i], 0)), "");
        assert_int_equal(count_of(checked_text(format_text(pair, sides[i], 1)), "[closed-join]"),
                         1);
    }
    assert_string_equal(
        checked_text(NAMED_MAP("a", "@#\n", "join_right b\nregion {\nat 1 0\nbecomes floor\n}")
                         NAMED_MAP("b", ".\n", "")),
        "");
}

TEST(a_creature_block_for_a_misspelt_species_is_named) {
    static const char text[] = "encounters wild { land { 1 BURROWL } }\ncreature %s { fixed }\n";
    assert_contains(checked_text(format_text(text, "Burrowl")), "did you mean 'BURROWL'?");
    assert_contains(checked_text(format_text(text, "BUROWL")), "[unknown-species]");
    assert_string_equal(checked_text(format_text(text, "BURROWL")), "");
    assert_string_equal(checked_text(format_text(text, "Dewmoth")), "");
}

TEST(an_object_that_was_meant_for_us_is_not_left_to_the_host_in_silence) {
    assert_contains(checked_object("charater", "facing=up"), "did you mean 'character'?");
    assert_contains(checked_object("wrap", "to=m 1 0"), "did you mean 'warp'?");
    assert_contains(checked_object("npc", "say=Hello"), "its `say` does nothing");
    assert_contains(checked_object("", "say=Hello"), "its `say` does nothing");
    assert_contains(checked_object("sign", "text=Hello"), "[no-script]");
    assert_string_equal(checked_object("bell", "tone=low"), "");
    assert_string_equal(checked_object("sign", "say=Hello"), "");
}

TEST(errors_say_what_to_write_instead) {
    static const char *const cases[][2] = {
        {ROOM("cell lever\nregion {\nat 1 0\nwhen lever\n}"), "did you mean 'm.lever'?"},
        {"character ann { at 1 1 }", "put it inside `map NAME { }`"},
        {"script s { battle Burrowl 5 }", "write `battle wild Burrowl 5`"},
        {"script s { move player up 3 }", "as in: up*3"},
        {ROOM("warp {\nat 1 0\nto m\n}"), "as in `m 4 7`"},
        {ROOM("on_enter say \"Hello\""), "put them in a block"},
        {ROOM("encounters wild"), "or `import` its table file"},
        {"encounters 7 { title \"Lane\" }\n" ROOM("encounters lane"), "write `encounters 7`"},
    };
    for (size_t i = 0; i < TG_COUNT_OF(cases); i++) {
        assert_contains(errors_of(cases[i][0]), cases[i][1]);
        assert_int_equal(count_of(errors_of(cases[i][0]), "error:"), 1);
    }
    assert_contains(diagnostics_of(build_tmx(map_with_object("trigger", "script=set lit"), "")),
                    "put them in a .tg file");
}

TEST(start_puts_the_player_on_any_map) {
    scratch_file("w.tg", ROOM("") NAMED_MAP("cave", "#.~A##\n", "A: character ann"));
    assert_contains(shell("tallgrass run w.tg --start cave").out, "player at cave 1,0");
    assert_contains(shell("tallgrass run w.tg --start 'm 1,0 facing left'").out, "player at m 1,0");
    const outcome wall = shell("tallgrass run w.tg --start 'cave 0 0'");
    assert_int_equal(wall.status, 1);
    assert_contains(wall.err, "it is wall");
    assert_contains(wall.err, "this is in --start cave 0 0");
    assert_contains(shell("tallgrass run w.tg --start caev").err, "did you mean 'cave'?");
    assert_int_equal(shell("tallgrass run w.tg --start ''").status, 1);
    assert_int_equal(shell("tallgrass run w.tg --start cave --load a.save").status, 2);
    assert_contains(
        shell("tallgrass build w.tg -o w.pack && tallgrass run w.pack --start cave").err,
        "a pack keeps its start");
}

TEST(check_takes_the_settings_of_the_other_commands) {
    scratch_file("w.tg", ROOM(""));
    assert_string_equal(shell("tallgrass check w.tg --seed 3 --set time=night").out, "w.tg: ok\n");
    const outcome misspelt = shell("tallgrass check w.tg --set tme=night");
    assert_int_equal(misspelt.status, 1);
    assert_string_equal(misspelt.out, "");
    assert_contains(misspelt.err, "did you mean 'time'?");
}

TEST(a_test_whose_keys_run_out_says_where_and_leaves_out_idle_creatures) {
    scratch_file("w.tg", TEXT_MAP("@..C\n", "C: creature {\nspecies Padlet\nlevel 3\nbehavior "
                                            "asleep\n}") "test \"t\" {\npress right "
                                                         "wait*600\nexpect warp\n}");
    const outcome tested = shell("tallgrass test w.tg 2>&1");
    assert_contains(tested.out, "the player is at m 1 0");
    assert_lacks(tested.out, "emote");
}

TEST(the_solver_says_when_only_its_condition_keeps_a_goal_out_of_reach) {
    static const char text[] = "flag lit\n" TEXT_MAP(
        "@%cX#T\n", "X: goal { when lit }\nT: trigger { script { set lit } }");
    scratch_file("open.tg", format_text(text, '.'));
    scratch_file("shut.tg", format_text(text, '#'));
    assert_contains(shell("tallgrass solve open.tg").out,
                    "cannot be reached while its `when` holds\n");
    assert_contains(shell("tallgrass solve shut.tg").out, "cannot be reached\n");
}

TEST(a_project_file_is_not_taken_for_a_world) {
    const outcome ran = shell("tallgrass new w && tallgrass run w/world.tiled-project");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "name the folder that holds it");
}
