#include "support/bench.h"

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
    const char *verdict = met ? "met" : "MISSED";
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
