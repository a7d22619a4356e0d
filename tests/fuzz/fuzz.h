// What the fuzz targets share. A target finds a fault by crashing, by a sanitizer's report, by
// running out of time or memory, or through REQUIRE.
#ifndef TG_TESTS_FUZZ_FUZZ_H
#define TG_TESTS_FUZZ_FUZZ_H

#include "tallgrass/compiler.h"
#include "tallgrass/render.h"
#include "tallgrass/replay.h"
#include "tallgrass/tallgrass.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : fail(#condition, __FILE__, __LINE__))
_Noreturn void fail(const char *condition, const char *file, int line);

typedef struct fuzz_input {
    const uint8_t *bytes;
    size_t size;
} fuzz_input;

/// Takes a little-endian number of up to 4 bytes from the front; zeros once the input is used up.
uint32_t take(fuzz_input *input, uint32_t width);
/// A block of exactly that size, so that reading past it is reported. To `free`.
void *copy_of(const void *bytes, size_t size);
/// Reads a string to its end, so that a bad pointer is reported.
void touch(const char *text);
/// Adds a first input to the target's corpus.
void add_seed(const void *bytes, size_t size);

// Targets: sources.c, binary.c and replays.c

void fuzz_language(fuzz_input input);
void fuzz_tmx(fuzz_input input);
void fuzz_tmj(fuzz_input input);
void fuzz_tables(fuzz_input input);
void fuzz_csv(fuzz_input input);
void fuzz_po(fuzz_input input);
void fuzz_lists(fuzz_input input);
void fuzz_png(fuzz_input input);
void fuzz_pack(fuzz_input input);
void fuzz_snapshot(fuzz_input input);
void fuzz_save(fuzz_input input);
void fuzz_replay(fuzz_input input);

void seed_edits(void);
void seed_saves(void);
void seed_replays(void);

// Using a pack as a host would: examples.c, queries.c and play.c

uint32_t example_count(void);
/// One of the project's own worlds, compiled once. Any number picks one.
const tg_pack *example(uint32_t number);

/// Asks a pack for everything in it.
void query_pack(const tg_pack *pack);
/// Asks a world for all that a host draws, and about the tiles near `place`.
void query_world(tg_world *world, tg_place place);
/// Puts the last step's events, and any request, into words.
void query_events(const tg_world *world);
/// The pack's images are all `png`, which may be empty.
void draw(const tg_world *world, fuzz_input png);

/// A game that is played at random. The state and the scratch are blocks of their own, so that
/// running over the end of either is reported.
typedef struct game {
    tg_world *world; ///< NULL if the pack asks for more memory than a host would give.
    tg_memory memory;
    tg_world_opts opts;
    tg_random random;
    bool is_genuine; ///< Nothing was tampered with, so its saves and snapshots must load.
} game;

game begin_game(const tg_pack *pack, uint32_t seed);
/// Makes that many host calls, or runs of ticks.
void play(game *it, uint32_t turns);
void end_game(game *it);

#endif
