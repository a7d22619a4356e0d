#include "support/bench.h"

#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "tallgrass/files.h"

extern char **environ;

enum { RUNS = 5, RUN_MS = 50 };

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double bench_now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double bench_cpu_now(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

static double time_once(bench_work *work, void *user, uint64_t count) {
    const double start = bench_cpu_now();
    volatile const uint64_t result = work(user, count);
    (void)result;
    return bench_cpu_now() - start;
}

double bench_time(bench_work *work, void *user) {
    uint64_t count = 1;
    while (time_once(work, user, count) < RUN_MS * BENCH_MS) count *= 2;
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) best = fmin(best, time_once(work, user, count));
    return best / (double)count;
}

static double nanoseconds(struct timeval time) {
    return (double)time.tv_sec * 1e9 + (double)time.tv_usec * 1e3;
}

/// Standard error is dropped unless the output is kept.
static bench_cost run_process(const char *const *argv, const char *output, int expected) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output ? output : "/dev/null",
                                     O_WRONLY | O_TRUNC, 0);
    if (!output) posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int error = posix_spawnp(&child, argv[0], &files, NULL, (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&files);
    if (error) bench_fail("%s: %s", argv[0], strerror(error));
    int status = 0;
    struct rusage used;
    if (wait4(child, &status, 0, &used) != child || !WIFEXITED(status) ||
        WEXITSTATUS(status) != expected)
        bench_fail("%s %s failed", argv[0], argv[1] ? argv[1] : "");
    return (bench_cost){nanoseconds(used.ru_utime) + nanoseconds(used.ru_stime),
                        (double)used.ru_maxrss / 1024};
}

double bench_process(const char *const *argv) {
    const double end = bench_now() + RUNS * RUN_MS * BENCH_MS;
    double best = INFINITY;
    for (int run = 0; run < RUNS || bench_now() < end; run++) {
        const double start = bench_now();
        run_process(argv, NULL, 0);
        best = fmin(best, bench_now() - start);
    }
    return best;
}

bench_cost bench_process_cost(const char *const *argv, int status) {
    bench_cost best = run_process(argv, NULL, status);
    for (int run = 1; run < RUNS && run * best.time < 500 * BENCH_MS; run++)
        best.time = fmin(best.time, run_process(argv, NULL, status).time);
    return best;
}

char *bench_output(const char *const *argv) {
    char *path = bench_file("output.txt", "");
    run_process(argv, path, 0);
    char *text = NULL;
    size_t size = 0;
    const char *why = tg_read_file(path, &text, &size);
    if (why) bench_fail("%s: %s", path, why);
    free(path);
    return text;
}
