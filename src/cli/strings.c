#include "analysis/template.h"
#include "cli/sheet.h"
#include "compiler/translation/translation.h"

#include <stdio.h>
#include <stdlib.h>

static cli_status print_rows(const cli_arguments *arguments, tg_build *build) {
    static const char *const columns[] = {"key", "text", "arguments", "source", NULL};
    const tg_pack *pack = tg_build_pack(build);
    cli_sheet sheet;
    cli_sheet_begin(&sheet, arguments->format, columns);
    for (tg_id id = 1; id <= tg_count(pack, TG_KIND_MESSAGE); id++) {
        if (!tg_needs_translation(build, id)) continue;
        cli_sheet_text(&sheet, tg_name(pack, TG_KIND_MESSAGE, id));
        cli_sheet_text(&sheet, tg_message_text(pack, id));
        cli_sheet_text(&sheet, tg_message_argument_names(build, id));
        cli_sheet_text(&sheet, tg_message_place(build, id));
    }
    return cli_sheet_end(&sheet);
}

static cli_status write_template(const cli_arguments *arguments, tg_build *build) {
    const char *path = cli_value(arguments, "output");
    tg_buffer text = {0};
    tg_write_template(build, &text);
    cli_status status = text.failed ? cli_error("out of memory") : CLI_OK;
    if (status == CLI_OK && path) status = cli_write_file(build, path, text.text, text.size);
    if (status == CLI_OK && !path) (void)fputs(text.text, stdout);
    free(text.text);
    return status;
}

static cli_status run(const cli_arguments *arguments) {
    const bool is_template = arguments->format == TG_FORMAT_TEXT;
    if (cli_value(arguments, "output") && !is_template)
        return cli_usage_error(arguments, "-o writes the template; redirect tsv or json with >");
    return cli_with_build(arguments, is_template ? write_template : print_rows);
}

const cli_command cli_strings = {
    .name = "strings",
    .operands = "WORLD",
    .summary = "write the texts to translate",
    .details = "Writes a gettext template of every text and choice. Save a translation of it\n"
               "as a .po file in the world's folder, and `check` tells what it still lacks.\n",
    .examples = "  tallgrass strings my-world -o my-world.pot\n"
                "  tallgrass strings my-world --format tsv\n",
    .options = (const cli_option[]){{"output", "FILE", "the template to write (default: print it)"},
                                    CLI_TABLE_FILES,
                                    CLI_FORMAT,
                                    {0}},
    .run = run,
};
