#include "support/bench.h"

#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "tallgrass/files.h"

extern char **environ;

enum { RUNS = 5, RUN_MS = 50 };

double bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_once(bench_work *work, void *user, uint64_t count) {
    const double start = bench_now();
    volatile const uint64_t result = work(user, count);
    (void)result;
    return bench_now() - start;
}

double bench_time(bench_work *work, void *user) {
    uint64_t count = 1;
    while (time_once(work, user, count) < RUN_MS * BENCH_MS) count *= 2;
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) best = fmin(best, time_once(work, user, count));
    return best / (double)count;
}

/// Standard error is dropped unless the output is kept.
static void run_process(const char *const *argv, const char *output) {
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
    if (waitpid(child, &status, 0) != child || status != 0)
        bench_fail("%s %s failed", argv[0], argv[1] ? argv[1] : "");
}

double bench_process(const char *const *argv) {
    const double end = bench_now() + RUNS * RUN_MS * BENCH_MS;
    double best = INFINITY;
    for (int run = 0; run < RUNS || bench_now() < end; run++) {
        const double start = bench_now();
        run_process(argv, NULL);
        best = fmin(best, bench_now() - start);
    }
    return best;
}

char *bench_output(const char *const *argv) {
    char *path = bench_file("output.txt", "");
    run_process(argv, path);
    char *text = NULL;
    size_t size = 0;
    const char *why = tg_read_file(path, &text, &size);
    if (why) bench_fail("%s: %s", path, why);
    free(path);
    return text;
}
