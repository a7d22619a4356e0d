// Generated worlds of any size, written to a folder. The same size always gives the same files.
#ifndef TG_BENCH_WORLDS_H
#define TG_BENCH_WORLDS_H

#include "support/bench.h"

/// A game of `maps` maps, a multiple of 100. For each map it has a species, two trainers and ten
/// flags. Half the maps are Tiled routes joined in a grid, and each has a cave in text under it.
void bench_write_game(const char *folder, uint32_t maps);
/// The folders of the game of 1,000 maps and of ten times that.
#define BENCH_GAME TG_BINARY_DIR "/bench/game"
#define BENCH_TENFOLD_GAME TG_BINARY_DIR "/bench/tenfold_game"
enum { BENCH_GAME_MAPS = 1000 };

/// A world again, with a generated game round it that changes nothing of how it plays.
tg_build *bench_compile_among(const tg_build *world, uint32_t maps);

/// One map with `count` signs, triggers, warps, characters and trainers, half of them in Tiled.
void bench_write_crowd(const char *folder, uint32_t count);
/// One file that declares `count` flags and scripts, and then misspells each.
void bench_write_typos(const char *folder, uint32_t count);
/// `count` files in one folder, each with a flag and a script, and each importing the next.
void bench_write_scraps(const char *folder, uint32_t count);

/// Writes `text` to a file, making the folders on the way, and empties it.
void bench_flush(tg_buffer *text, const char *path_format, ...) TG_PRINTF(2, 3);

#endif
