#include "analysis/scenario/scenario.h"
#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>

static void print_result(tg_format format, const char *name, const tg_buffer *failure) {
    if (format == TG_FORMAT_JSON) {
        printf("{\"test\":");
        cli_print_json_text(name);
        printf(",\"passed\":%s}\n", failure->size ? "false" : "true");
    } else {
        printf(format == TG_FORMAT_TSV ? "%s\t" : "%-5s ", failure->size ? "FAIL" : "ok");
        cli_print_cell(name);
        puts("");
    }
    (void)fflush(stdout);
    if (failure->size) (void)fputs(failure->text, stderr);
}

static cli_status run_tests(const cli_arguments *arguments, tg_build *build) {
    const char *only = cli_value(arguments, "only");
    uint32_t passed = 0, failed = 0;
    if (arguments->format == TG_FORMAT_TSV) puts("result\ttest");
    for (uint32_t i = 0; i < build->tests.count; i++) {
        const tg_model_test *test = &build->tests.items[i];
        if (only && !strstr(test->name, only)) continue;
        cli_arguments seeded = *arguments;
        if (test->has_seed) seeded.seed = test->seed;
        cli_status status = CLI_OK;
        tg_world *world = cli_new_world(&seeded, build->pack, &status);
        if (!world) return status;
        tg_buffer failure = {0};
        ++*(tg_run_test(build, test, world, &failure) ? &passed : &failed);
        cli_require_memory(!failure.failed);
        print_result(arguments->format, test->name, &failure);
        free(failure.text);
        tg_world_free(world);
    }
    if (only && passed + failed == 0) return cli_error("no test's name contains '%s'", only);
    if (passed + failed == 0)
        (void)fprintf(stderr, "%s: warning: the world has no tests\n", arguments->operands[0]);
    if (arguments->format == TG_FORMAT_TEXT) printf("%u passed, %u failed\n", passed, failed);
    return failed ? CLI_BAD_INPUT : CLI_OK;
}

static cli_status run(const cli_arguments *arguments) {
    return cli_with_build(arguments, run_tests);
}

const cli_command cli_test = {
    .name = "test",
    .operands = "WORLD",
    .summary = "run the world's own tests",
    .details = "Runs each `test` block of a world in a new game.\n",
    .examples = "  tallgrass test my-world\n"
                "  tallgrass test my-world --only ledge --set time=night\n",
    .options =
        (const cli_option[]){
            {"only", "TEXT", "run only the tests whose names contain this"},
            CLI_SEED,
            CLI_SET,
            CLI_TABLE_FILES,
            CLI_FORMAT,
            {0},
        },
    .run = run,
};
