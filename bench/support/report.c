#include "support/bench.h"

#include <math.h>

typedef struct cell {
    char text[64];
} cell;

static cell quantity(double value, const char *unit) {
    static const char *const times[] = {"ns", "us", "ms", "s"};
    if (!unit) {
        size_t scale = 0;
        for (; scale < 3 && value >= 1000; scale++) value /= 1000;
        unit = times[scale];
    }
    cell out;
    (void)snprintf(out.text, sizeof out.text, value >= 100 ? "%.0f %s" : "%.3g %s", value, unit);
    return out;
}

static void exit_with_failure(void) {
    (void)fflush(stdout);
    _Exit(1);
}

static const char *verdict_on(bool met) {
    static bool has_missed;
    if (!met && !has_missed && atexit(exit_with_failure) != 0) bench_fail("out of memory");
    has_missed = has_missed || !met;
    return met ? "met" : "MISSED";
}

void bench_report(bench_row row) {
    cell peer = {"-"};
    cell ratio = {"-"};
    cell target = {"-"};
    if (row.peer_name) {
        (void)snprintf(peer.text, sizeof peer.text, "%.20s (%s)", quantity(row.peer, row.unit).text,
                       row.peer_name);
        (void)snprintf(ratio.text, sizeof ratio.text, "%.1fx", row.peer / row.ours);
    }
    const bool met = row.peer >= row.times * row.ours && (row.limit == 0 || row.ours <= row.limit);
    const char *verdict = verdict_on(met);
    const cell limit = quantity(row.limit, row.unit);
    if (row.times > 0 && row.limit > 0)
        (void)snprintf(target.text, sizeof target.text, ">= %gx, <= %.20s %s", row.times,
                       limit.text, verdict);
    else if (row.times > 0)
        (void)snprintf(target.text, sizeof target.text, ">= %gx %s", row.times, verdict);
    else if (row.limit > 0)
        (void)snprintf(target.text, sizeof target.text, "<= %.20s %s", limit.text, verdict);
    printf("%-42s ours %-11s peer %-30s ratio %-8s target %s\n", row.name,
           quantity(row.ours, row.unit).text, peer.text, ratio.text, target.text);
    (void)fflush(stdout);
}

void bench_report_series(bench_series series) {
    const double *values = series.values, growth = fmax(values[1], values[2]) / values[0];
    printf("%-42s", series.name);
    for (size_t i = 0; i < 3; i++)
        printf(" %-11s", values[i] > 0 ? quantity(values[i], series.unit).text : "");
    printf(" growth %5.1fx  target <= %gx", growth, series.growth);
    if (series.limit > 0) printf(", from <= %s", quantity(series.limit, series.unit).text);
    printf(" %s\n",
           verdict_on(growth <= series.growth && (series.limit == 0 || values[0] <= series.limit)));
    (void)fflush(stdout);
}

void bench_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("  ");
    vprintf(format, arguments);
    printf("\n");
    va_end(arguments);
}

void bench_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("bench: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}
