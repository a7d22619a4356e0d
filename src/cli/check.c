#include "cli/cli.h"

#include <stdio.h>

static void print_row(const tg_diagnostic *diagnostic, tg_format format) {
    const char *severity = diagnostic->is_error ? "error" : "warning";
    if (format == TG_FORMAT_TSV) {
        cli_print_cell(diagnostic->file);
        printf("\t%u\t%u\t%s\t%s\t", diagnostic->line, diagnostic->column, severity,
               diagnostic->name);
        cli_print_cell(diagnostic->message);
        puts("");
        return;
    }
    printf("{\"file\":");
    cli_print_json_text(diagnostic->file);
    printf(",\"line\":%u,\"column\":%u,\"severity\":\"%s\",\"name\":\"%s\",\"message\":",
           diagnostic->line, diagnostic->column, severity, diagnostic->name);
    cli_print_json_text(diagnostic->message);
    puts("}");
}

static cli_status run(const cli_arguments *arguments) {
    const tg_compile_opts opts = {
        .path = arguments->operands[0], .strict = true, .species = cli_value(arguments, "species")};
    tg_build *build = cli_compile_quietly(arguments, opts);
    if (!build) return CLI_BAD_INPUT;
    uint32_t count = 0, errors = 0;
    const tg_diagnostic *diagnostics = tg_build_diagnostics(build, &count);
    if (arguments->format == TG_FORMAT_TSV) puts("file\tline\tcolumn\tseverity\tname\tmessage");
    for (uint32_t i = 0; i < count; i++) {
        errors += diagnostics[i].is_error;
        if (arguments->format == TG_FORMAT_TEXT)
            (void)fputs(diagnostics[i].text, stderr);
        else
            print_row(&diagnostics[i], arguments->format);
    }
    cli_status status = errors ? CLI_BAD_INPUT : CLI_OK;
    if (!errors && cli_value(arguments, "set"))
        tg_world_free(cli_new_world(arguments, tg_build_pack(build), &status));
    if (arguments->format == TG_FORMAT_TEXT && count == 0 && status == CLI_OK)
        printf("%s: ok\n", opts.path);
    if (arguments->format == TG_FORMAT_TEXT && count > 0)
        printf("%s: %u error%s, %u warning%s\n", opts.path, errors, errors == 1 ? "" : "s",
               count - errors, count - errors == 1 ? "" : "s");
    tg_build_free(build);
    return status;
}

const cli_command cli_check = {
    .name = "check",
    .operands = "PATH",
    .summary = "report every error and warning",
    .details = "Reports every error and warning in a world, a map or a table file. A line\n"
               "`silence NAME` in a .tg file turns off the warning with that name.\n\n"
               "--seed and --set are checked too, but change no finding.\n",
    .examples = "  tallgrass check my-world\n"
                "  tallgrass check PBS/encounters.txt --format json\n",
    .options = (const cli_option[]){{"species", "FILE",
                                     "a list of species, to find misspelt and unobtainable ones"},
                                    CLI_SEED,
                                    CLI_SET,
                                    CLI_TABLE_FILES,
                                    CLI_FORMAT,
                                    {0}},
    .run = run,
};
