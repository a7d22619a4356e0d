// The command-line tool, as a user's shell sees it.
#include "support/support.h"

static const char meadow[] = "var badges = 0\n"
                             "encounters meadow {\n"
                             "  land 100% { 1 Burrowl 4 when badges == 0\n"
                             "              1 Dewmoth 9 when badges > 0 }\n"
                             "}\n"
                             "map meadow {\n"
                             "  encounters meadow\n"
                             "  grid \"\"\"\n"
                             "    @.,.S\n"
                             "  \"\"\"\n"
                             "  S: character { say \"=1+1\t\\\"x\\\"\" }\n"
                             "}\n";

#define assert_status(ran, wanted) assert_status_at(ran, wanted, __LINE__)

static outcome assert_status_at(outcome ran, int wanted, int line) {
    if (ran.status != wanted)
        fail_msg("line %d: status %d, not %d\n%s%s", line, ran.status, wanted, ran.out, ran.err);
    return ran;
}

/// Runs a command beside w.tg, and returns what it printed.
static const char *succeed(const char *command) {
    scratch_file("w.tg", meadow);
    return assert_status(shell("%s", command), 0).out;
}

static void assert_refused(const char *command, int status, const char *message) {
    const outcome ran = assert_status(shell("%s", command), status);
    assert_contains(ran.err, message);
    assert_string_equal(ran.out, "");
}

static char *command_names(void) {
    const char *names = succeed("tallgrass --help | awk '/^  [a-z]+ +[A-Z]/ { print $1 }'");
    assert_contains(names, "new\n");
    return keep(strdup(names), free);
}

TEST(the_version_is_the_headers) {
    assert_string_equal(succeed("tallgrass --version"), "tallgrass " TG_VERSION "\n");
    assert_string_equal(succeed("tallgrass run --version"), "tallgrass " TG_VERSION "\n");
}

TEST(every_command_has_help_with_an_example_and_a_place_in_the_manual) {
    const char *manual = (const char *)read_file(TG_SOURCE_DIR "/docs/commands.md").data;
    for (const char *name = strtok(command_names(), "\n"); name; name = strtok(NULL, "\n")) {
        const char *help = succeed(format_text("tallgrass %s --help", name));
        assert_contains(help, format_text("Usage: tallgrass %s ", name));
        assert_contains(help, format_text("Examples:\n  tallgrass %s ", name));
        assert_string_equal(succeed(format_text("tallgrass help %s", name)), help);
        assert_contains(manual, format_text("`%s ", name));
    }
}

TEST(every_command_refuses_a_missing_operand_and_an_unknown_option) {
    for (const char *name = strtok(command_names(), "\n"); name; name = strtok(NULL, "\n")) {
        assert_refused(format_text("tallgrass %s", name), 2, "it needs ");
        assert_refused(format_text("tallgrass %s w.tg --zzz", name), 2, "unknown option '--zzz'");
    }
}

TEST(wrong_usage_exits_with_2_and_says_what_is_right) {
    static const char *const cases[][2] = {
        {"", "Usage: tallgrass COMMAND"},
        {"chekc w.tg", "did you mean 'check'?"},
        {"run w.tg --sede 3", "did you mean '--seed'?"},
        {"run w.tg -x", "unknown option '-x'"},
        {"run w.tg --input", "--input needs a value"},
        {"run w.tg --input up down", "'down' is one word too many"},
        {"run w.tg --input upp", "upp"},
        {"run w.tg --seed -1", "--seed takes a whole number"},
        {"run w.tg --seed 18446744073709551616", "--seed takes a whole number"},
        {"run w.tg --repeat 2x", "--repeat takes a whole number"},
        {"run w.tg --format xml", "text, tsv or json"},
        {"run w.tg --set badges", "NAME=VALUE"},
        {"run w.tg --replay r --input up", "--replay cannot go with"},
        {"build w.tg", "it needs -o FILE"},
        {"new ''", "DIR is empty"},
    };
    scratch_file("w.tg", meadow);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(format_text("tallgrass %s", cases[i][0]), 2, cases[i][1]);
}

TEST(faulty_input_exits_with_1_and_names_the_place) {
    scratch_file("w.tg", meadow);
    scratch_file("bad.tg", "var a = 1\nmpa town {\n}\n");
    scratch_file("tables.tg", "var a = 1\n");
    static const char *const cases[][2] = {
        {"run bad.tg", "bad.tg:2:1: error: "},
        {"test bad.tg", "bad.tg:2:1: error: "},
        {"build bad.tg -o p", "bad.tg:2:1: error: "},
        {"odds bad.tg", "bad.tg:2:1: error: "},
        {"run gone.tg", "gone.tg: error: "},
        {"run tables.tg", "the world has no start"},
        {"run w.tg --load gone", "gone: error: cannot read it"},
        {"run w.tg --replay gone", "gone: error: cannot read it"},
        {"run w.tg --replay w.tg", "w.tg:1: error: this is not a replay"},
        {"run w.tg --load w.tg", "w.tg: error: cannot load this save"},
        {"run w.tg --set bagdes=1", "did you mean 'badges'?"},
        {"run w.tg --set badges=many", "'badges' cannot be 'many'"},
        {"test w.tg --only ledge", "no test's name contains 'ledge'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(format_text("tallgrass %s", cases[i][0]), 1, cases[i][1]);
    assert_status(shell("test -e p"), 1);
}

TEST(check_fails_for_errors_but_not_for_warnings) {
    scratch_file("bad.tg", "mpa town {\n}\n");
    assert_contains(assert_status(shell("tallgrass check bad.tg --format json"), 1).out,
                    "{\"file\":\"bad.tg\",\"line\":1,\"column\":1,\"severity\":\"error\"");
    scratch_file("odd.tg", "map m {\n  grid \"\"\"\n    @P#\n  \"\"\"\n"
                           "  P: character { patrol right }\n}\n");
    assert_contains(assert_status(shell("tallgrass check odd.tg"), 0).err, "warning: ");
}

TEST(a_failing_world_test_exits_with_1_and_the_others_still_run) {
    scratch_file("t.tg", format_text("%stest \"wrong\" {\n  expect at meadow 3 0\n}\n"
                                     "test \"right\" {\n  expect at meadow 0 0\n}\n",
                                     meadow));
    const outcome ran = assert_status(shell("tallgrass test t.tg"), 1);
    assert_string_equal(ran.out, "FAIL  wrong\nok    right\n1 passed, 1 failed\n");
    assert_contains(ran.err, "t.tg:14:");
}

TEST(a_new_world_works_at_once) {
    succeed("tallgrass new 'a b/c'");
    assert_string_equal(succeed("tallgrass check 'a b/c'"), "a b/c: ok\n");
    assert_contains(succeed("tallgrass test 'a b/c'"), " passed, 0 failed");
    assert_contains(succeed("cd 'a b/c' && tallgrass run . --input right"), "step");
}

TEST(new_writes_nothing_if_a_file_is_in_the_way) {
    succeed("mkdir mine && echo kept > mine/world.tg");
    assert_refused("tallgrass new mine", 1, "mine/world.tg: error: it exists already");
    assert_string_equal(succeed("ls -A mine && cat mine/world.tg"), "world.tg\nkept\n");
}

TEST(build_prints_the_true_sizes) {
    const char *sizes = succeed("tallgrass build w.tg -o w.pack --format json");
    const bytes file = read_file(format_text("%s/w.pack", scratch_folder()));
    const tg_pack *pack = NULL;
    assert_int_equal(tg_pack_open(file.data, file.size, &pack, NULL), TG_OK);
    const tg_memory needs = tg_world_needs(pack, NULL);
    assert_string_equal(sizes,
                        format_text("{\"pack\":%zu,\"state\":%zu,\"scratch\":%zu,\"save\":%zu}\n",
                                    file.size, needs.state_size, needs.scratch_size,
                                    tg_save_limit(world_from(pack, (tg_world_opts){0}))));
}

TEST(a_pack_is_the_same_from_any_folder_and_runs_like_its_source) {
    succeed("tallgrass build w.tg -o a.pack && mkdir sub && cd sub && "
            "tallgrass build ../w.tg -o b.pack && cmp b.pack ../a.pack");
    assert_string_equal(succeed("tallgrass run a.pack --input 'right*3 a'"),
                        succeed("tallgrass run w.tg --input 'right*3 a'"));
}

TEST(the_header_is_c_whatever_the_names) {
    scratch_file("names.tg", "loot chest {\n"
                             "  1 \"*/ int x; /*\"\n  1 \"a\\\"b\\\\\"\n  1 \"#error\"\n"
                             "  1 \"?\?/\"\n  1 \"!\"\n  1 \"Mr. Moth\"\n  1 \"Mr Moth\"\n"
                             "  1 \"mr_moth\"\n  1 \"mr_moth_7\"\n  1 Évoli\n  1 001\n  1 Opal\n"
                             "}\n");
    succeed("tallgrass build names.tg -o n.pack --header '9 lives.h'");
    const tg_pack *pack = pack_of(
        build_with((tg_compile_opts){.path = format_text("%s/names.tg", scratch_folder())}));
    assert_int_equal(tg_count(pack, TG_KIND_SPECIES), 12);
    assert_string_equal(succeed("grep -o '[^ ]*_SPECIES_[^ ]*' '9 lives.h' | sort -u | wc -l"),
                        "12\n");
    scratch_file("use.c", format_text("#include \"9 lives.h\"\n#include \"9 lives.h\"\n"
                                      "_Static_assert(WORLD9_LIVES_SPECIES_OPAL == %u, \"id\");\n"
                                      "_Static_assert(WORLD9_LIVES_PACK_HASH == %uU, \"hash\");\n",
                                      tg_find(pack, TG_KIND_SPECIES, "Opal"), tg_pack_hash(pack)));
    succeed(TG_CC " -std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only use.c");
}

TEST(run_prints_text_for_people) {
    assert_contains(succeed("tallgrass run w.tg --input right*2"),
                    "    16  step     player at meadow 1,0\n"
                    "    32  step     player at meadow 2,0\n"
                    "    32  battle   wild Burrowl, level 4\n"
                    "    32  end      player at meadow 2,0, state ");
}

TEST(run_prints_one_json_object_a_line) {
    const char *out = succeed("tallgrass run w.tg --input 'right*3 a' --format json");
    assert_contains(out, "{\"tick\":16,\"event\":\"step\",\"actor\":\"player\",\"map\":\"meadow\","
                         "\"x\":1,\"y\":0,\"height\":0}\n");
    assert_contains(out, "\"event\":\"battle\",\"kind\":\"wild\",\"species\":\"Burrowl\"");
    assert_contains(out, "\"text\":\"=1+1\\t\\\"x\\\"\"");
    assert_contains(out, "\"event\":\"end\",\"hash\":\"");
    assert_int_equal(count_of(out, "{\"tick\":"), count_of(out, "\n"));
}

TEST(run_prints_tsv_with_seven_cells_in_every_row) {
    const char *out = succeed("tallgrass run w.tg --input 'right*3 a' --format tsv");
    assert_contains(out, "tick\tevent\tactor\tmap\tx\ty\tdetails\n");
    assert_contains(out, "16\tstep\tplayer\tmeadow\t1\t0\theight=0\n");
    assert_contains(out, "\ttext==1+1\\t");
    assert_int_equal(count_of(out, "\t"), 6 * count_of(out, "\n"));
}

TEST(set_seed_and_repeat_reach_the_world) {
    assert_contains(succeed("tallgrass run w.tg --input right*2 --set badges=2"), "Dewmoth");
    const char *plain = succeed("tallgrass run w.tg --input 'right right'");
    assert_string_equal(succeed("tallgrass run w.tg --input right --repeat 2 --seed 1"), plain);
    assert_string_not_equal(succeed("tallgrass run w.tg --input right*2 --seed 2"), plain);
}

TEST(a_loaded_game_ends_as_an_unbroken_one) {
    succeed("tallgrass run w.tg --set badges=1 --input right*2 --save s");
    assert_string_equal(
        succeed("tallgrass run w.tg --load s --input 'left right' --save s | tail -n 2"),
        succeed("tallgrass run w.tg --set badges=1 --input 'right*2 left right' | tail -n 2"));
}

TEST(a_replay_repeats_its_run_and_notices_another_world) {
    succeed("tallgrass run w.tg --input right --save s");
    const char *recorded = succeed(
        "tallgrass run w.tg --seed 9 --load s --set badges=1 --input 'right*2 a' --record r");
    const outcome replayed = assert_status(shell("tallgrass run w.tg --replay r"), 0);
    assert_string_equal(replayed.out, recorded);
    assert_string_equal(replayed.err, "");
    assert_contains(
        assert_status(shell("sed s/Dewmoth/Glimbat/ w.tg > x.tg && tallgrass run x.tg --replay r"),
                      0)
            .err,
        "warning: the world differs");
}

TEST(a_truncated_pack_or_save_is_refused_with_the_cause) {
    succeed("tallgrass build w.tg -o w.pack && tallgrass run w.tg --input right --save s");
    static const char *const lengths[] = {"8", "20", "60", "-4", "-1"};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        succeed(format_text("head -c %s w.pack > cut.pack; head -c %s s > cut", lengths[i],
                            lengths[i]));
        assert_refused("tallgrass run cut.pack", 1,
                       "cut.pack: error: cannot open this pack: it is cut short");
        assert_refused("tallgrass run w.tg --load cut", 1,
                       "cut: error: cannot load this save: it is cut short");
    }
    assert_refused(": > cut; tallgrass run w.tg --load cut", 1, "cut: error: ");
}

TEST(a_failed_write_leaves_the_old_file_and_nothing_else) {
    static const char *const writers[] = {"build w.tg -o", "run w.tg --save", "run w.tg --record",
                                          "run w.tg --screenshot"};
    succeed("mkdir out && echo old > out/file");
    for (size_t i = 0; i < sizeof writers / sizeof *writers; i++) {
        // The limit stands in for a full disk. It does not apply to the pipe.
        const char *out = succeed(format_text(
            "(trap '' XFSZ; ulimit -f 0; tallgrass %s out/file 2>&1; echo \"status $?\") | cat",
            writers[i]));
        assert_contains(out, "out/file: error: cannot write it");
        assert_contains(out, "status 1\n");
        assert_string_equal(succeed("ls -A out && cat out/file"), "file\nold\n");
    }
}

TEST(a_failed_run_keeps_the_old_save) {
    succeed("echo old > s");
    assert_status(shell("tallgrass run w.tg --load s --save s"), 1);
    assert_string_equal(succeed("cat s"), "old\n");
}

TEST(no_output_replaces_a_source) {
    scratch_file("w.tg", meadow);
    static const char *const writers[] = {"build w.tg -o ./w.tg", "build w.tg -o p --header w.tg",
                                          "run w.tg --save w.tg", "run w.tg --record w.tg"};
    for (size_t i = 0; i < sizeof writers / sizeof *writers; i++) {
        assert_contains(assert_status(shell("tallgrass %s", writers[i]), 1).err,
                        "one of the world's own files");
        assert_string_equal(shell("cat w.tg").out, meadow);
    }
}

TEST(output_that_cannot_be_written_is_an_error) {
    scratch_file("w.tg", meadow);
    assert_refused("tallgrass run w.tg >&-", 1, "cannot write the output");
    assert_refused("tallgrass build w.tg -o gone/p", 1, "gone/p: error: cannot write it");
}
