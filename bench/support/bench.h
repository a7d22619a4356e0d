// What the benchmarks share. Each bench/NAME.c is a program with its own `main`; `make bench` runs
// them all, and `make bench ONLY=NAME` one. A line `// pkg-config: gsl` in it links a peer's
// library, whose Debian package goes under [bench] in tools/packages.txt.
// A missed target makes the program exit with 1 at its end; a wrong result does so at once.
#ifndef TG_BENCH_H
#define TG_BENCH_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/buffer.h"
#include "tallgrass/compiler.h"
#include "tallgrass/replay.h"
#include "tallgrass/tallgrass.h"

/// One line of the report. Less is better for `ours`, `peer` and `limit`, which share a unit.
typedef struct bench_row {
    const char *name;
    const char *unit; ///< Default: nanoseconds, shown as ns, us, ms or s.
    double ours;
    const char *peer_name; ///< NULL if there is no peer.
    double peer;
    double times; ///< Target: `peer` is at least this many times `ours`. 0 for none.
    double limit; ///< Target: `ours` is at most this. 0 for none.
} bench_row;

void bench_report(bench_row row);

/// One measure at growing sizes. Less is better.
typedef struct bench_series {
    const char *name;
    const char *unit;
    double values[3]; ///< The third may be 0.
    double growth;    ///< Target: none is more than this many times the first.
    double limit;     ///< Target: the first is at most this. 0 for none.
} bench_series;

/// The `growth` for ten times the input, some of which no longer fits the processor's caches.
#define BENCH_TENFOLD 15.0
#define BENCH_TENFOLD_MEMORY 11.0
/// The `growth` of a cost that must stay the same, with room for noise.
#define BENCH_SAME 1.5

void bench_report_series(bench_series series);
/// Prints a remark under the rows, such as why one was skipped.
void bench_note(const char *format, ...) TG_PRINTF(1, 2);
/// Ends the program with status 1.
_Noreturn void bench_fail(const char *format, ...) TG_PRINTF(1, 2);

#define BENCH_US 1e3
#define BENCH_MS 1e6

/// A monotonic clock, in nanoseconds.
double bench_now(void);
/// The processor time that this process has used, in nanoseconds.
double bench_cpu_now(void);

/// Does something `count` times, and returns anything that depends on the results, so that the
/// compiler cannot drop the work.
typedef uint64_t bench_work(void *user, uint64_t count);

/// Processor nanoseconds for each: the best of 5 runs, each of 50 ms or more.
double bench_time(bench_work *work, void *user);

/// Nanoseconds for a whole process: the best of 5 runs, or of as many as fit in 250 ms. `argv` ends
/// with NULL. Its output is dropped, and it must exit with 0.
double bench_process(const char *const *argv);

typedef struct bench_cost {
    double time;      ///< Processor nanoseconds, the system's included.
    double megabytes; ///< At its peak. Never less than the calling process has had.
} bench_cost;

/// The least of 5 runs, or of as many as take half a second. It must exit with `status`.
bench_cost bench_process_cost(const char *const *argv, int status);
/// The optimised tool, for `argv[0]`.
#define BENCH_TOOL TG_BINARY_DIR "/tallgrass"

/// What a process prints, from `malloc`. It must exit with 0.
char *bench_output(const char *const *argv);

/// These fail on any error. Free what they return with `tg_build_free` and `tg_world_free`.
tg_build *bench_compile(tg_compile_opts opts);
tg_build *bench_compile_text(const char *text);
tg_world *bench_world(const tg_build *build, tg_world_opts opts);
/// A `bench_work` that steps a world with no input.
uint64_t bench_idle_ticks(void *world, uint64_t count);

/// A square map's rows, from `malloc`. A tenth of the tiles are walls, and `@` and a `C` for each
/// of the others are scattered over the rest.
char *bench_grid(uint32_t side, uint32_t others);
/// A world of such a grid, in which each `C` wanders and never pauses.
tg_build *bench_compile_wanderers(const char *grid);

/// Writes a file into the build folder, and returns its path, from `malloc`.
char *bench_file(const char *name, const char *text);
/// A path in the folder that $TG_CORPUS names, from `malloc`; NULL if that is unset.
char *bench_corpus(const char *relative);

#endif
