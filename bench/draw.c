// A weighted draw through the public call, beside GSL's alias method on its fastest generator.
// pkg-config: gsl
#include "support/bench.h"

#include <gsl/gsl_randist.h>
#include <gsl/gsl_rng.h>
#include <math.h>

enum { MAX_ROWS = 1000, SAMPLES = 1000000 };

typedef struct samplers {
    tg_picker *picker;
    tg_random random;
    gsl_ran_discrete_t *gsl_table;
    gsl_rng *gsl_random;
} samplers;

static uint64_t draw_ours(void *user, uint64_t count) {
    samplers *both = user;
    uint64_t sum = 0;
    for (uint64_t i = 0; i < count; i++) sum += tg_draw(both->picker, &both->random);
    return sum;
}

static uint64_t draw_gsl(void *user, uint64_t count) {
    samplers *both = user;
    uint64_t sum = 0;
    for (uint64_t i = 0; i < count; i++) sum += gsl_ran_discrete(both->gsl_random, both->gsl_table);
    return sum;
}

/// A fast wrong sampler proves nothing: chi-squared must lie within 6 sigma of its mean.
static void check_fairness(bench_work *draw, samplers *both, const double *weights, uint32_t rows) {
    uint32_t seen[MAX_ROWS] = {0};
    for (uint32_t i = 0; i < SAMPLES; i++) seen[draw(both, 1)]++;
    double chi_squared = 0;
    for (uint32_t i = 0; i < rows; i++) {
        const double expected = SAMPLES * weights[i] / tg_picker_total(both->picker);
        chi_squared += (seen[i] - expected) * (seen[i] - expected) / expected;
    }
    const double freedom = rows - 1;
    if (chi_squared > freedom + 6 * sqrt(2 * freedom)) bench_fail("a sampler is biased");
}

static void compare(const char *name, const uint32_t *weights, uint32_t rows) {
    double reals[MAX_ROWS];
    for (uint32_t i = 0; i < rows; i++) reals[i] = weights[i];
    samplers both = {.gsl_table = gsl_ran_discrete_preproc(rows, reals),
                     .gsl_random = gsl_rng_alloc(gsl_rng_taus2)};
    void *memory = malloc(tg_picker_size(rows));
    if (tg_picker_init(memory, tg_picker_size(rows), weights, rows, &both.picker) != TG_OK)
        bench_fail("cannot make a picker");
    tg_random_seed(&both.random, 1, 0);
    check_fairness(draw_ours, &both, reals, rows);
    check_fairness(draw_gsl, &both, reals, rows);
    bench_report((bench_row){.name = name,
                             .ours = bench_time(draw_ours, &both),
                             .peer_name = "GSL taus2",
                             .peer = bench_time(draw_gsl, &both),
                             .times = 2});
    gsl_ran_discrete_free(both.gsl_table);
    gsl_rng_free(both.gsl_random);
    free(memory);
}

int main(void) {
    compare("draw, 12 rows", (const uint32_t[]){20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1}, 12);
    uint32_t many[MAX_ROWS];
    tg_random random;
    tg_random_seed(&random, 2, 0);
    for (uint32_t i = 0; i < MAX_ROWS; i++) many[i] = 1 + tg_random_below(&random, 100);
    compare("draw, 1000 rows", many, MAX_ROWS);
    return 0;
}
