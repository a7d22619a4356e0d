// No failed write loses an earlier file, and nothing is written but what was asked for.
#include "support/support.h"

/// Each leaves its files in out/.
static const char *const writers[] = {
    "build w -o out/a.pack",
    "build w -o /dev/null --header out/a.h",
    "convert w --to csv --approximate -o out/a.csv",
    "convert w/encounters.txt --onto out/own.txt -o out/own.txt",
    "guide w -o out",
    "run w --input up --save out/a.save",
    "run w --input up --record out/a.replay",
    "run w --view 64x64 --screenshot out/a.png",
    "run w --input up --view 64x64 --record-gif out/a.gif",
    "solve w -o out",
    "strings w -o out/a.pot",
};

enum { WRITER_COUNT = sizeof writers / sizeof *writers };

static void write_world(void) {
    assert_int_equal(
        shell("tallgrass new w && mkdir out && cp w/encounters.txt out/own.txt").status, 0);
    scratch_file("w/goal.tg", "map meadow { goal { at 8 7 } }");
}

/// A write that is killed cannot remove its temporary file.
static const char *files_kept(void) {
    return shell("find out -type f ! -name '*.tmp' | sort | xargs cksum").out;
}

/// A limit on the size of files kills a program in the middle of a write. If the signal is ignored,
/// the write fails there as it does on a full disk. Its messages need a pipe to get past the limit.
static const char *with_no_room(const char *signals, const char *command) {
    return shell("(%s; ulimit -c 0; ulimit -f 0; tallgrass %s; echo \"status $?\") 2>&1 | cat",
                 signals, command)
        .out;
}

TEST(neither_a_full_disk_nor_a_kill_loses_an_earlier_file) {
    write_world();
    for (size_t i = 0; i < WRITER_COUNT; i++) {
        assert_int_equal(shell("tallgrass %s", writers[i]).status, 0);
        const char *before = files_kept();

        const char *said = with_no_room("trap '' XFSZ", writers[i]);
        assert_contains(said, "cannot write it: File too large");
        assert_contains(said, "status 1\n");
        assert_string_equal(shell("find out -name '*.tmp'").out, "");
        assert_string_equal(files_kept(), before);

        assert_contains(with_no_room("true", writers[i]), "status 153\n");
        assert_string_equal(files_kept(), before);
        assert_int_equal(shell("rm out/*.tmp").status, 0);
    }
}

TEST(a_new_world_on_a_full_disk_leaves_no_part_of_a_file) {
    assert_int_equal(shell("mkdir out && echo mine >out/notes").status, 0);
    const char *before = files_kept();
    assert_contains(with_no_room("trap '' XFSZ", "new out"), "status 1\n");
    assert_contains(with_no_room("true", "new out"), "status 153\n");
    assert_string_equal(files_kept(), before);
    assert_int_equal(shell("tallgrass new out && tallgrass check out").status, 0);
}

TEST(what_a_killed_write_left_does_not_stop_the_next) {
    write_world();
    // In a container, each run has the same process id.
    assert_int_equal(shell("sh -c 'echo left >out/a.$$.tmp; exec tallgrass build w -o out/a' && "
                           "tallgrass check out/a")
                         .status,
                     0);
}

TEST(a_failed_write_to_standard_output_is_an_error) {
    static const char *const commands[] = {"--help",
                                           "--version",
                                           "new other",
                                           "check w",
                                           "odds w",
                                           "where w Burrowl",
                                           "diff w w/encounters.txt",
                                           "guide w -o out",
                                           "simulate w --map 1 --table Land --steps 9",
                                           "run w --input up",
                                           "test w",
                                           "strings w",
                                           "solve w",
                                           "explain w wren",
                                           "build w -o out/a",
                                           "convert w/encounters.txt --to csv -o /dev/stdout"};
    write_world();
    scratch_file("w/wren.tg", "trainer wren { intro \"Halt!\" }");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const outcome got = shell("tallgrass %s >/dev/full", commands[i]);
        if (got.status != 1 || !strstr(got.err, "cannot write"))
            fail_msg("%s: status %d: %s", commands[i], got.status, got.err);
    }
}

TEST(no_name_in_a_world_leads_a_write_elsewhere) {
    static const char *const names[] = {"../up", "../../up", "a/b", "..\\\\up", "C:\\\\up", "C:up"};
    for (size_t i = 0; i <= sizeof names / sizeof *names; i++) {
        const char *name = i ? names[i - 1] : format_text("%s/up", scratch_folder());
        assert_int_equal(shell("mkdir -p in/w in/out && cd in && printf '[1]\\n' >out/own.txt && "
                               "printf '[1]\\nLand\\n1,A,1\\n' >w/encounters.txt")
                             .status,
                         0);
        scratch_file(
            "in/w/w.tg",
            format_text("sprite player \"%s.png\"\nencounters e { land 9%% { 1 \"%s\" 2 } }\n"
                        "map \"%s\" {\nencounters e\ngrid \"\"\"\n@,X\n\"\"\"\nX: goal \"%s\"\n}\n",
                        name, name, name, name));
        scratch_file("in/w/a.po", format_text("msgid \"\"\nmsgstr \"Language: %s\\n\"\n", name));
        const char *const listing =
            "find . -path ./in/out -prune -o -type f ! -name '.*' -print | sort | xargs cksum";
        const char *before = shell("%s", listing).out;
        for (size_t j = 0; j < WRITER_COUNT; j++) {
            const outcome got = shell("cd in && tallgrass %s", writers[j]);
            if (got.status != 0) fail_msg("%s, with %s: %s", writers[j], name, got.err);
        }
        assert_string_equal(shell("%s", listing).out, before);
        assert_string_equal(shell("cd in/out && LC_ALL=C ls -A | xargs").out,
                            "a.csv a.gif a.h a.pack a.png a.pot a.replay a.save index.html own.txt "
                            "solution-1.png solution-1.replay\n");
        release_all();
    }
}

TEST(a_link_in_the_output_folder_is_not_followed) {
    static const char *const cases[][2] = {{"solve w -o out", "solution-1.png"},
                                           {"solve w -o out", "solution-1.replay"},
                                           {"guide w -o out", "index.html"},
                                           {"new out", "world.tg"}};
    write_world();
    // A guide, which is the one thing that `guide` would replace.
    assert_int_equal(shell("tallgrass guide w -o elsewhere --title Mine").status, 0);
    const char *before = shell("cksum elsewhere/*").out;
    for (size_t i = 0; i < 2 * (sizeof cases / sizeof *cases); i++) {
        const outcome got =
            shell("rm -f out/* && ln -s ../elsewhere/%s out/%s && tallgrass %s",
                  i % 2 ? "absent" : "index.html", cases[i / 2][1], cases[i / 2][0]);
        assert_int_equal(got.status, 1);
        assert_contains(got.err, cases[i / 2][1]);
        assert_string_equal(shell("cksum elsewhere/*").out, before);
    }
}

TEST(a_link_that_is_named_as_the_output_is_written_through) {
    write_world();
    assert_int_equal(shell("echo old >real && ln -s real link && tallgrass build w -o link && "
                           "[ -L link ] && tallgrass check real")
                         .status,
                     0);
}
