#include "tallgrass/convert.h"
#include "cli/question.h"
#include "runtime/core/bytes.h"
#include "system/system.h"

#include <stdio.h>

static cli_status read_options(const cli_arguments *arguments, tg_convert_opts *opts) {
    const char *to = cli_value(arguments, "to");
    *opts = (tg_convert_opts){.onto = cli_value(arguments, "onto"),
                              .approximate = cli_value(arguments, "approximate") != NULL,
                              .prune = cli_value(arguments, "prune") != NULL};
    for (tg_table_format format = TG_TO_TG; to && tg_table_format_name(format); format++)
        if (tg_text_alike(to, tg_table_format_name(format))) opts->to = format;
    if (opts->to == TG_TO_ORIGINAL && (to || !opts->onto))
        return cli_usage_error(
            arguments, "it needs --to with tg, essentials, essentials-legacy, emerald or csv");
    if (opts->prune && !opts->onto) return cli_usage_error(arguments, "--prune needs --onto");
    if (!cli_value(arguments, "output")) return cli_usage_error(arguments, "it needs -o FILE");
    return CLI_OK;
}

static cli_status convert(tg_build *build, const tg_convert_opts *opts, const char *output) {
    const tg_converted result = tg_convert(build, opts);
    cli_print_diagnostics(build, NULL);
    if (!result.bytes && result.losses > 0 && !opts->approximate)
        return cli_file_error(output,
                              "not written, since the format cannot hold %u thing%s; "
                              "--approximate writes the nearest",
                              result.losses, result.losses == 1 ? "" : "s");
    if (!result.bytes) return CLI_BAD_INPUT;
    const bool in_place = opts->onto && tg_is_same_file(opts->onto, output);
    const cli_status status =
        cli_write_file(in_place ? NULL : build, output, result.bytes, result.size);
    if (status == CLI_OK && opts->onto)
        (void)fprintf(stderr, "%s: %u change%s to %s\n", output, result.edits,
                      result.edits == 1 ? "" : "s", opts->onto);
    return status;
}

static cli_status run(const cli_arguments *arguments) {
    tg_convert_opts opts;
    cli_status status = read_options(arguments, &opts);
    if (status != CLI_OK) return status;
    cli_prepare_heap();
    tg_build *build =
        cli_compile_quietly(arguments, (tg_compile_opts){.path = arguments->operands[0]});
    // Slots that the input has no use for may be meant for the output.
    if (build) cli_print_diagnostics(build, "unused-slots");
    status = build && tg_build_pack(build) ? convert(build, &opts, cli_value(arguments, "output"))
                                           : CLI_BAD_INPUT;
    tg_build_free(build);
    return status;
}

const cli_command cli_convert = {
    .name = "convert",
    .operands = "PATH",
    .summary = "write tables in another format, or back into their file",
    .details = "Writes the tables of a world or table file in another format. It names whatever\n"
               "that format cannot hold, shows the nearest thing to it, and then writes nothing.\n",
    .examples = "  tallgrass convert encounters.txt --to csv -o tables.csv\n"
                "  tallgrass convert tables.csv --onto encounters.txt -o encounters.txt\n",
    .options =
        (const cli_option[]){
            {"to", "FORMAT", "tg, essentials, essentials-legacy, emerald or csv"},
            {"output", "FILE", "the file to write; it may be the ORIGINAL"},
            {"onto", "ORIGINAL", "keep all of this Essentials or emerald file but what was edited"},
            {"prune", NULL, "remove the maps and tables of ORIGINAL that PATH lacks"},
            {"approximate", NULL, "write the nearest to what the format cannot hold"},
            CLI_TABLE_FILES,
            {0},
        },
    .run = run,
};
