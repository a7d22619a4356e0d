// A command's options and its help, both from its one table.
#include "analysis/play/calls.h"
#include "cli/cli.h"
#include "compiler/base/nearest.h"
#include "runtime/core/bytes.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_OPTIONS = 32, FIRST_LONG = 256 };

static bool is_output(const cli_option *option) {
    return strcmp(option->name, "output") == 0;
}

static void print_help(const cli_command *command) {
    printf("Usage: tallgrass %s %s [OPTIONS]\n\n%s\nOptions:\n", command->name, command->operands,
           command->details);
    for (const cli_option *option = command->options; option->name; option++) {
        const int width = printf("  %s--%s %s", is_output(option) ? "-o, " : "", option->name,
                                 option->value ? option->value : "");
        printf("%*s %s\n", width < 24 ? 24 - width : 0, "", option->help);
    }
    printf("  %-22s %s\n\nExamples:\n%s", "-h, --help", "shows this", command->examples);
}

const char *cli_value(const cli_arguments *arguments, const char *name) {
    for (uint32_t i = arguments->option_count; i-- > 0;)
        if (strcmp(arguments->options[i].name, name) == 0) return arguments->options[i].value;
    return NULL;
}

bool cli_number(const cli_arguments *arguments, const char *name, uint64_t min, uint64_t max,
                uint64_t *out) {
    const char *text = cli_value(arguments, name);
    if (!text || (tg_parse_number(text, 10, max, out) && *out >= min)) return true;
    cli_usage_error(arguments,
                    "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name,
                    min, max, text);
    return false;
}

static cli_status read_common(cli_arguments *arguments) {
    static const char *const formats[] = {"text", "tsv", "json"};
    const char *format = cli_value(arguments, "format");
    uint32_t index = 0;
    while (format && index < TG_COUNT_OF(formats) && !tg_text_alike(format, formats[index]))
        index++;
    if (index == TG_COUNT_OF(formats))
        return cli_usage_error(arguments, "--format is text, tsv or json, not '%s'", format);
    arguments->format = (tg_format)index;
    for (uint32_t i = 0; i < arguments->option_count; i++) {
        const cli_given *given = &arguments->options[i];
        if (strcmp(given->name, "set") == 0 && given->value && !strchr(given->value, '='))
            return cli_usage_error(arguments, "--set takes NAME=VALUE, not '%s'", given->value);
    }
    if (cli_value(arguments, "start") && cli_value(arguments, "load"))
        return cli_usage_error(arguments,
                               "--start cannot go with --load: a save has its own place");
    arguments->seed = 1;
    return cli_number(arguments, "seed", 0, UINT64_MAX, &arguments->seed) ? CLI_OK : CLI_BAD_USAGE;
}

static cli_status report_unknown(const cli_arguments *arguments, const char *word) {
    tg_nearest nearest = tg_nearest_to(word + strspn(word, "-"));
    for (const cli_option *option = arguments->command->options; option->name; option++)
        tg_consider(&nearest, option->name);
    if (nearest.best)
        return cli_usage_error(arguments, "unknown option '%s'; did you mean '--%s'?", word,
                               nearest.best);
    return cli_usage_error(arguments, "unknown option '%s'", word);
}

/// For what `getopt_long` refused. C libraries disagree on the code for a switch with a value.
static cli_status report_misuse(const cli_arguments *arguments, int code, const char *word) {
    const cli_option *option =
        optopt >= FIRST_LONG ? &arguments->command->options[optopt - FIRST_LONG] : NULL;
    if (option && !option->value)
        return cli_usage_error(arguments, "--%s takes no value", option->name);
    if (code == ':') return cli_usage_error(arguments, "%s needs a value", word);
    const char letter[] = {'-', (char)optopt, '\0'};
    return report_unknown(arguments, optopt && !option ? letter : word);
}

static cli_status check_operands(const cli_arguments *arguments, int given) {
    const char *names = arguments->command->operands;
    int needed = 1;
    for (const char *at = names; *at != '\0'; at++) needed += *at == ' ';
    if (given < needed) return cli_usage_error(arguments, "it needs %s", names);
    if (given > needed)
        return cli_usage_error(arguments,
                               "'%s' is one word too many; put a value with spaces in quotes",
                               arguments->operands[needed]);
    return CLI_OK;
}

static cli_status parse_and_run(const cli_command *command, int argc, char **argv,
                                cli_given *given) {
    struct option known[MAX_OPTIONS + 3] = {{"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'V'}};
    int output = 0;
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        const cli_option *option = &command->options[i];
        known[i + 2] = (struct option){
            option->name, option->value ? required_argument : no_argument, NULL, FIRST_LONG + i};
        if (is_output(option)) output = FIRST_LONG + i;
    }
    cli_arguments arguments = {.command = command, .options = given};
    for (int code; (code = getopt_long(argc, argv, output ? ":ho:" : ":h", known, NULL)) != -1;) {
        if (code == 'h') print_help(command);
        if (code == 'V') puts("tallgrass " TG_VERSION);
        if (code == 'h' || code == 'V') return CLI_OK;
        if (code == ':' || code == '?') return report_misuse(&arguments, code, argv[optind - 1]);
        const cli_option *option = &command->options[(code == 'o' ? output : code) - FIRST_LONG];
        given[arguments.option_count++] = (cli_given){option->name, optarg ? optarg : ""};
    }
    arguments.operands = argv + optind;
    cli_status status = check_operands(&arguments, argc - optind);
    if (status == CLI_OK) status = read_common(&arguments);
    return status == CLI_OK ? command->run(&arguments) : status;
}

cli_status cli_run_command(const cli_command *command, int argc, char **argv) {
    cli_given *given = calloc((size_t)argc, sizeof *given);
    if (!given) return cli_error("out of memory");
    const cli_status status = parse_and_run(command, argc, argv, given);
    free(given);
    return status;
}
