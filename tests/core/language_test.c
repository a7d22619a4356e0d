#include "analysis/scenario/scenario.h"
#include "support/support.h"

TEST(a_diagnostic_shows_the_line_a_caret_and_the_nearest_name) {
    assert_string_equal(errors_of(TEXT_MAP("@C", "C: character 森 { facng up }")),
                        "world.tg:4:18: error: a character has no key 'facng'\n"
                        "    C: character 森 { facng up }\n"
                        "                      ^\n"
                        "    did you mean 'facing'?\n");
}

TEST(one_run_reports_every_error_in_order) {
    const char *errors = errors_of("mapp x {}\nvar a = 9 in 0..3\n" TEXT_MAP(
        "@D?", "D: warp { to nowhere 1 1 }") "terrain t { heigth 3 }");
    assert_int_equal(count_of(errors, ": error: "), 5);
    assert_true(strstr(errors, "world.tg:1:") < strstr(errors, "world.tg:2:"));
}

TEST(each_mistake_is_named) {
    static const char *const cases[][2] = {
        {"map m {", "1:7: error: this '{' is never closed"},
        {"}", "this '}' closes nothing"},
        {"# note", "comments begin with //"},
        {"var a = \"oops", "no closing quote"},
        {"map m { grid \"\"\" @ }", "never closed"},
        {"var a = 1\nflag a", "variable 'a' is declared twice"},
        {"var level_cap = 0", "'level_cap' is built in; if you mean"},
        {"var time = 3", "'time' is built in as a word"},
        {"var a = 99999999999", "must be a whole number"},
        {"var \xE9 = 1", "1:5: error: this is not UTF-8"},
        {"define a = b\ndefine b = a", "defined in terms of itself"},
        {"define a = time < 3", "after a variable of words"},
        {"define a = 1 < 2 < 3", "do not chain"},
        {"var n = 0\ndefine a = n = 1", "compare with '=='"},
        {"var s = hot in (hot, cold)\ndefine a = s == colt", "did you mean 'cold'?"},
        {"define a = wether == rain", "did you mean 'weather'?"},
        {"import \"gone.txt\"", "1:8: error: cannot read 'gone.txt'"},
        {"map m {}", "has no grid"},
        {TEXT_MAP("@.\n.", ""), "4:1: error: this row has 1 tiles"},
        {TEXT_MAP("@Q", ""), "3:2: error: 'Q' stands for nothing"},
        {TEXT_MAP("@", "Q: goal"), "the grid has no Q"},
        {TEXT_MAP("@Q", "Q: wrap"), "did you mean 'warp'?"},
        {TEXT_MAP("@Q", "Q: warp"), "does not say where it leads"},
        {TEXT_MAP("@Q#", "Q: warp { to m 2 0 }"), "nobody can stand at 2,0 of map 'm': it is wall"},
        {TEXT_MAP("@Q", "Q: warp { to m 5 0 }"), "outside map 'm', which is 2 by 1"},
        {TEXT_MAP("@Q", "Q: warp door { to m dor }"), "did you mean 'door'?"},
        {TEXT_MAP("@Q", "Q: character {\nfacing up\nfacing down\n}"), "'facing' is given twice"},
        {TEXT_MAP("@Q", "Q: character { patrol rihgt }"), "did you mean 'right'?"},
        {TEXT_MAP("@", "character ann"), "has no place"},
        {TEXT_MAP("@", "join_up n 1") NAMED_MAP("n", ".", ""), "does not touch"},
        {TEXT_MAP("@.", "join_up n") NAMED_MAP("n", "..", "join_down m 1"), "another offset"},
        {TEXT_MAP("@", "") TEXT_MAP(".", ""), "has a grid already"},
        {"test \"t\" { expect batle }", "did you mean 'battle'?"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(errors_of(cases[i][0]), cases[i][1]);
}

TEST(a_warning_is_silenced_by_its_name) {
    const char *text = TEXT_MAP("@C#", "C: character { patrol right }");
    assert_contains(diagnostics_of(build_text(text)), "where nobody can stand [blocked-patrol]");
    assert_string_equal(diagnostics_of(build_text(format_text("%ssilence blocked-patrol", text))),
                        "");
}

TEST(a_file_as_editors_save_it_plays_the_same) {
    const char *const variants[] = {
        "map m {\n grid \"\"\"\n @S\n ..\n \"\"\"\n S: sign { say \"Hi\" }\n}\n",
        "\xEF\xBB\xBFmap m {\r\n grid \"\"\"\r\n @S\r\n ..\r\n \"\"\"\r\n S: sign { say \"Hi\" "
        "}\r\n}",
        "map m {\r grid \"\"\"\r @S\r ..\r \"\"\"\r S: sign { say \"Hi\" }\r}\r",
        "MAP m\n{\n\tGrid \"\"\"\n\n\t@S  \n\n\t..\t\n\"\"\" // rows\n\n S : Sign\n{\nSAY "
        "\"Hi\"\n}\n}",
        "map\xC2\xA0m\xE3\x80\x80{\n grid \"\"\"\n @S\n ..\"\"\"\n S: sign { say “Hi” }\n}\n",
    };
    const char *clean = press(world_of(variants[0]), "face_right a down*2 right*2");
    assert_contains(clean, "'text':'Hi'");
    for (size_t i = 1; i < sizeof variants / sizeof *variants; i++)
        assert_string_equal(press(world_of(variants[i]), "face_right a down*2 right*2"), clean);
}

TEST(expressions_follow_the_usual_rules) {
    assert_world_tests_pass("var n = 7\nvar low = -2147483648\nflag f\nvar 季節 = 春\n"
                            "define big = n > 5\n"
                            "test \"all\" {\n"
                            "expect 1 + 2 * 3 == n\n"
                            "expect (1 + 2) * 3 - n % 4 - 1 == 5\n"
                            "expect -n / 2 == -3 and n / 0 == 0 and n % 0 == 0\n"
                            "expect low / -1 == low and low - 1 == 2147483647\n"
                            "expect not f and not n == 8\n"
                            "expect f and f or big\n"
                            "expect min(n, 3, 5) + max(n, 3) == 10\n"
                            "expect time in (morning, day) && weather != rain\n"
                            "expect 季節 == 春\n"
                            "set time = night\n"
                            "expect not time in (morning, day)\n}");
}

TEST(a_variable_takes_only_what_it_can_hold) {
    tg_world *world = world_of("var n = 0 in -2..2\nvar s = a in (a, b)");
    const char *const refused[][2] = {
        {"n", "3"},   {"n", "1x"},  {"n", ""},       {"n", "99999999999999"},
        {"s", "day"}, {"s", "zzz"}, {"bicycle", "2"}};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_int_equal(tg_set_text(world, refused[i][0], refused[i][1]), TG_ERR_RANGE);
    assert_int_equal(tg_set_text(world, "nope", "1"), TG_ERR_UNKNOWN);
    set(world, "n", "-2");
    set(world, "s", "B");
    assert_int_equal(get(world, "n"), -2);
    assert_int_equal(get(world, "s"), tg_find(tg_world_pack(world), TG_KIND_WORD, "b"));
}

TEST(a_folder_is_read_whole_less_what_it_excludes) {
    const tg_pack *pack = pack_of(
        build_files((const tg_memory_file[]){{"a draft.tg", "nonsense", 0},
                                             {"drafts/old.tg", "nonsense", 0},
                                             {".hidden.tg", "nonsense", 0},
                                             {"notes.txt", "nonsense", 0},
                                             {"maps/M.TG", TEXT_MAP("@", ""), 0},
                                             {"world.tg", "exclude \"drafts\", \"* draft.tg\"", 0},
                                             {0}}));
    assert_int_equal(tg_count(pack, TG_KIND_MAP), 1);
}

TEST(imports_may_form_a_cycle) {
    const tg_memory_file files[] = {{"a.tg", "import \"sub\\b.tg\"\nflag in_a", 0},
                                    {"sub/b.tg", "import \"../a.tg\"\nflag in_b", 0},
                                    {0}};
    const tg_pack *pack =
        pack_of(build_with((tg_compile_opts){.path = "a.tg", .loader = tg_memory_loader(files)}));
    assert_int_not_equal(tg_find(pack, TG_KIND_VARIABLE, "in_b"), 0);
}

TEST(deep_nesting_is_refused) {
    char deep[4001] = {0};
    for (size_t i = 0; i < 4000; i++) deep[i] = "a{"[i % 2];
    assert_contains(errors_of(deep), "nested more than 64 deep");
    memset(deep, '(', 4000);
    assert_contains(errors_of(format_text("define a = %s", deep)), "nested too deeply");
}

TEST(mangled_sources_give_a_pack_or_an_error_with_a_place) {
    const char *text =
        "var n = 1 in 0..9\ndefine d = n > 1 and time in (day, night)\nterrain t { ledge up "
        "}\n" TEXT_MAP("@CD\n=/s",
                       "legend { \"s\" bridge height 9 over t }\nC: character c {\npatrol down\n"
                       "when d\n}\nD: warp { to m c }\njoin_up m 1") "test \"t\" {\npress up\n"
                                                                     "expect step x=1\n}";
    const uint32_t size = (uint32_t)strlen(text);
    pack_of(build_text(text));
    tg_random random;
    tg_random_seed(&random, 7, 0);
    for (int round = 0; round < 600; round++) {
        char *copy = (char *)format_text("%s", text);
        for (int i = 0; i < 3; i++)
            copy[tg_random_below(&random, size)] = text[tg_random_below(&random, size)];
        const tg_build *build = build_text(copy);
        if (!tg_build_pack(build)) assert_contains(diagnostics_of(build), "world.tg:");
        assert_lacks(diagnostics_of(build), "a fault in tallgrass");
    }
}

static const char *failure_of(const char *steps) {
    tg_build *build = build_text(format_text(
        "var n = 2\n" TEXT_MAP("@.\nS.", "S: sign { say \"Hi\" }") "test \"t\" {\n%s\n}", steps));
    tg_world *world = world_from(pack_of(build), (tg_world_opts){0});
    tg_buffer report = {0};
    return tg_run_test(build, build->tests.items, world, &report) ? "" : keep(report.text, free);
}

TEST(a_world_test_fails_with_its_line_and_the_difference) {
    assert_string_equal(failure_of("press a right\nexpect say \"Hi\"\nreply 0\nexpect step x=1"),
                        "");
    const char *report = failure_of("press a\nexpect say \"Bye\"");
    assert_contains(report, "world.tg:10:1: error: no 'say' event matched");
    assert_contains(report, "    - Bye\n    + text=Hi");
    assert_contains(failure_of("press right\nexpect warp"),
                    "the keys ran out with no 'warp' event");
    assert_contains(failure_of("press a\nexpect no say"), "it happened at tick");
    assert_contains(failure_of("press right\nexpect at m 0 0"), "the player is at m 1 0");
    assert_contains(failure_of("expect n == 3"), "n is 2");
    assert_contains(failure_of("reply won\nexpect n == 2"), "not waiting for a reply");
    assert_contains(failure_of("start m 1 1\nexpect warp"), "no 'warp' event");
    assert_string_equal(failure_of("press right\nset n = 5\nreload\nexpect step\nexpect n == 5"),
                        "");
}

TEST(a_world_may_take_the_names_of_built_in_variables) {
    assert_world_tests_pass(
        "var season = 1\nvar chain = 7\nvar surfing = 2\nflag repel = true\nvar lured = no\n"
        "var spot = here\nflag able\n"
        "encounters e { land 100% {\n1 A 3 when season == 1\n1 B 3 when season == 2\n} "
        "}\n" TEXT_MAP("@,\n",
                       "encounters e") "test \"own\" {\npress right\nexpect battle A\nreply won\n"
                                       "expect chain == 7 and surfing == 2 and repel\n}");
    assert_int_equal(get(world_of("var chain = 7"), "tallgrass.chain"), 0);
}

TEST(the_built_in_countdown_leaves_a_worlds_own_variable_alone) {
    tg_world *world = world_of("flag repel = true\nvar radar_charge = 5\n" TEXT_MAP("@,,\n", ""));
    set(world, "tallgrass.repel", "9");
    press(world, "right*2");
    assert_int_equal(get(world, "tallgrass.repel"), 7);
    assert_int_equal(get(world, "repel"), 1);
    assert_int_equal(get(world, "radar_charge"), 5);
}

TEST(hiding_the_answer_to_a_question_is_warned_of) {
    assert_contains(diagnostics_of(build_text("var answer = 42")), "this hides 'answer'");
}

TEST(a_flag_that_the_rules_read_is_not_shared_unawares) {
    assert_contains(diagnostics_of(build_text("flag partner")), "changes the rules");
    assert_lacks(diagnostics_of(build_text("host flag partner")), "changes the rules");
}
