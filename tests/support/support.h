// What the tests share. Everything that these calls return lives until the test ends.
#ifndef TG_TESTS_SUPPORT_H
#define TG_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "analysis/buffer.h"
#include "tallgrass/compiler.h"
#include "tallgrass/replay.h"
#include "tallgrass/tallgrass.h"

/// `TEST(ledges_are_one_way) { ... }` defines a test and adds it to the program, which needs no
/// `main`. An argument to the program picks tests by name, with `*` for any text.
#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        add_test(#name, name);                                                                     \
    }                                                                                              \
    static void name(void)
void add_test(const char *name, void (*test)(void));

/// A test that plays or damages at random, and checks only what must always hold. `make coverage`
/// does not count what it reaches.
#define SOAK(name)                                                                                 \
    static void name##_body(void);                                                                 \
    TEST(name) {                                                                                   \
        if (getenv("TG_NO_SOAKS")) skip();                                                         \
        name##_body();                                                                             \
    }                                                                                              \
    static void name##_body(void)

/// Has `release(thing)` called when the test ends, and returns `thing`.
void *keep(void *thing, void (*release)(void *));
/// Releases now all that was kept, for a test that goes through many worlds.
void release_all(void);
const char *format_text(const char *format, ...) TG_PRINTF(1, 2);

#define assert_contains(text, part) assert_contains_at(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) assert_contains_at(text, part, false, __FILE__, __LINE__)
void assert_contains_at(const char *text, const char *part, bool wanted, const char *file,
                        int line);
uint32_t count_of(const char *text, const char *part);

// Compiling

/// Builds the folder that holds `files`, which end with a NULL path, whether or not it has errors.
tg_build *build_files(const tg_memory_file *files);
/// The same for one file, "world.tg".
tg_build *build_text(const char *text);
tg_build *build_with(tg_compile_opts opts);
/// All of a build's diagnostics, as a terminal shows them.
const char *diagnostics_of(const tg_build *build);
/// Fails the test, showing the diagnostics, if the build has errors.
const tg_pack *pack_of(const tg_build *build);
/// The diagnostics of a text that must have errors.
const char *errors_of(const char *text);

// Playing

/// The text of a map called "m".
#define TEXT_MAP(rows, rest) NAMED_MAP("m", rows, rest)
#define NAMED_MAP(name, rows, rest) "map " name " {\ngrid \"\"\"\n" rows "\"\"\"\n" rest "\n}\n"

tg_world *world_from(const tg_pack *pack, tg_world_opts opts);
/// From `.tg` text, with seed 1.
tg_world *world_of(const char *text);
/// Presses keys as `run` does, and returns the events as lines of JSON with ' in place of ".
const char *press(tg_world *world, const char *keys);
/// "map x,y", with " on N" for an upper surface.
const char *where(const tg_world *world);
void set(tg_world *world, const char *variable, const char *value);
int32_t get(const tg_world *world, const char *variable);
/// Runs the `test` blocks of a `.tg` text, which must have some, and fails if one does.
void assert_world_tests_pass(const char *text);

typedef struct bytes {
    uint8_t *data;
    size_t size;
} bytes;

bytes save_of(const tg_world *world);
bytes snapshot_of(const tg_world *world);

// Files and commands

/// A new empty folder for this test.
const char *scratch_folder(void);
/// Writes a file into it, and returns its path.
const char *scratch_file(const char *name, const char *text);
bytes read_file(const char *path);
/// A path in the folder that $TG_CORPUS names. Skips the test if that is unset.
const char *corpus_path(const char *relative);

typedef struct outcome {
    int status;
    const char *out, *err;
} outcome;

/// Runs a shell command in the scratch folder, with `tallgrass` on the PATH.
outcome shell(const char *format, ...) TG_PRINTF(1, 2);

#endif
