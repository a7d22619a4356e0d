// Wherever memory runs out, a command either says so and fails, or gives its whole result.
#include "limits/excess.h"

#include <unistd.h>

/// The tool's own output, and then the files that it wrote.
static outcome run_refusing(const char *command, long from, long to) {
    return shell("rm -rf out refused; TG_REFUSE_FROM=%ld TG_REFUSE_TO=%ld LD_PRELOAD=" TG_BINARY_DIR
                 "/tests/libscarce_memory.so tallgrass %s; status=$?; "
                 "[ -d out ] && cksum out/*; [ -f out ] && cksum out; exit $status",
                 from, to, command);
}

static void write_world(void) {
    assert_int_equal(shell("tallgrass new w").status, 0);
    scratch_file("w/more.tg", "import \"t.csv\"\n"
                              "map pit {\ngrid \"\"\"\nW.X\n\"\"\"\nX: goal\n"
                              "W: trainer wren { intro \"Halt, you!\" }\n}\n");
    scratch_file("w/t.csv", "map,table,species,weight,min_level,max_level\n7,Land,A B,1,2,3\n");
}

static long count_allocations(const char *command) {
    const char *mark = format_text("%s/refused", scratch_folder());
    long count = 0;
    for (long step = 1 << 11; step > 0; step /= 2) {
        run_refusing(command, count + step, count + step);
        if (access(mark, F_OK) == 0) count += step;
    }
    return count;
}

/// The last allocations are the command's own, and all are tried. Before them is the compiler, the
/// same for every command, so each tries another part of that.
static void assert_survives(const char *command) {
    enum { LAST = 40, STRIDE = 23 };
    skip_if_sanitized();
    write_world();
    const outcome whole = run_refusing(command, 0, 0);
    const long count = count_allocations(command);
    assert_int_not_equal(count, 0);
    for (long at = 1; at <= count; at++) {
        if (at <= count - LAST && (at + count) % STRIDE != 0) continue;
        const long to = at % 3 == 0 ? count * 2 : at;
        const outcome got = run_refusing(command, at, to);
        const bool is_whole = got.status == whole.status && strcmp(got.out, whole.out) == 0;
        const bool is_told = strstr(got.err, "memory") || strstr(got.out, "memory");
        if (is_whole || (is_told && (got.status == 1 || got.status == 3))) continue;
        // An image that cannot be used is only ever a warning.
        if (got.status == whole.status && strstr(got.err, "this image")) continue;
        fail_msg("`%s` without allocations %ld to %ld: status %d\n%.600s%.600s", command, at, to,
                 got.status, got.err, got.out);
    }
}

#define SURVIVES(name, command)                                                                    \
    TEST(name##_survives_running_out_of_memory) {                                                  \
        assert_survives(command);                                                                  \
    }

SURVIVES(new, "new out")
SURVIVES(check, "check w --format json --species w/t.csv")
SURVIVES(odds, "odds w --set time=night")
SURVIVES(where, "where w Burrowl --format json")
SURVIVES(diff, "diff w/encounters.txt w/t.csv")
SURVIVES(guide, "guide w -o out")
SURVIVES(convert, "convert w/t.csv --onto w/encounters.txt --approximate -o out")
SURVIVES(simulate, "simulate w --map 1 --table Land --steps 100")
SURVIVES(run, "run w --input 'up left*3 up a' --record out --format json")
SURVIVES(save, "run w --save out")
SURVIVES(screenshot, "run w --view 32x32 --screenshot out")
SURVIVES(film, "run w --input wait*3 --view 32x32 --record-gif out")
SURVIVES(test, "test w --only sign --format tsv")
SURVIVES(explain, "explain w wren")
SURVIVES(strings, "strings w")
SURVIVES(solve, "solve " TG_SOURCE_DIR "/examples/fernvale/features/slider -o out")
SURVIVES(build, "build w -o /dev/null --header out")
