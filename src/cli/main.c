// Finds the command, and makes sure that what it printed arrived.
#include "cli/cli.h"
#include "compiler/base/nearest.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// In the order of the help.
#define COMMANDS(X)                                                                                \
    X(new)                                                                                         \
    X(check)                                                                                       \
    X(odds)                                                                                        \
    X(where)                                                                                       \
    X(diff)                                                                                        \
    X(guide)                                                                                       \
    X(convert)                                                                                     \
    X(simulate)                                                                                    \
    X(play)                                                                                        \
    X(run)                                                                                         \
    X(test)                                                                                        \
    X(explain)                                                                                     \
    X(strings)                                                                                     \
    X(solve)                                                                                       \
    X(build)

#define DECLARE(name) extern const cli_command cli_##name;
#define LIST(name) &cli_##name,
COMMANDS(DECLARE)
static const cli_command *const commands[] = {COMMANDS(LIST) NULL};

static void print_help(FILE *out) {
    (void)fputs("tallgrass checks, measures and plays the overworld of a creature-collecting "
                "game.\n\nUsage: tallgrass COMMAND ...\n\n",
                out);
    for (const cli_command *const *command = commands; *command; command++)
        (void)fprintf(out, "  %-8s %-14s %s\n", (*command)->name, (*command)->operands,
                      (*command)->summary);
    (void)fputs("\nA WORLD is a folder of .tg files and Tiled maps, or one such file. A PATH may\n"
                "also be a table file. `tallgrass COMMAND --help` lists a command's options.\n\n"
                "Examples:\n"
                "  tallgrass new my-world\n"
                "  tallgrass run my-world --input \"right*5 up*3\"\n"
                "  tallgrass odds PBS/encounters.txt --map 5\n",
                out);
}

static cli_status dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return CLI_BAD_USAGE;
    }
    const char *name = argv[1];
    if (strcmp(name, "--version") == 0 || strcmp(name, "-V") == 0) {
        puts("tallgrass " TG_VERSION);
        return CLI_OK;
    }
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        if (argc == 2) {
            print_help(stdout);
            return CLI_OK;
        }
        name = argv[1] = argv[2];
        argv[2] = "--help";
    }
    tg_nearest nearest = tg_nearest_to(name);
    for (const cli_command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0)
            return cli_run_command(*command, argc - 1, argv + 1);
        tg_consider(&nearest, (*command)->name);
    }
    if (nearest.best)
        return cli_usage_error(NULL, "unknown command '%s'; did you mean '%s'?", name,
                               nearest.best);
    return cli_usage_error(NULL, "unknown command '%s'", name);
}

int main(int argc, char **argv) {
    const cli_status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        return (int)cli_error("cannot write the output: %s", strerror(errno));
    return (int)status;
}
