#include "cli/cli.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>

extern const tg_memory_file tg_starter_world[];

/// Looks for files in the way, or else writes.
static cli_status visit(const char *folder, bool writing) {
    cli_status status = CLI_OK;
    tg_buffer path = {0};
    for (const tg_memory_file *file = tg_starter_world; file->path && status == CLI_OK; file++) {
        path.size = 0;
        tg_buffer_print(&path, "%s/%s", folder, file->path);
        if (path.failed) status = cli_error("out of memory");
        if (status == CLI_OK && !writing && tg_file_kind_of(path.text) != TG_FILE_ABSENT)
            status = cli_file_error(path.text, "it exists already, so nothing was written");
        if (status == CLI_OK && writing) status = cli_make_folders(path.text);
        if (status == CLI_OK && writing)
            status = cli_write_file(NULL, path.text, file->bytes, file->size);
    }
    free(path.text);
    return status;
}

static cli_status run(const cli_arguments *arguments) {
    const char *folder = arguments->operands[0];
    if (*folder == '\0') return cli_usage_error(arguments, "DIR is empty");
    cli_status status = visit(folder, false);
    if (status == CLI_OK) status = visit(folder, true);
    if (status != CLI_OK) return status;
    printf("Wrote a world to %s. From that folder, try:\n"
           "  tallgrass play .\n"
           "  tallgrass odds .\n"
           "  tallgrass test .\n",
           folder);
    return CLI_OK;
}

const cli_command cli_new = {
    .name = "new",
    .operands = "DIR",
    .summary = "write a small world that plays at once",
    .details = "Writes a small world to start from. It never replaces a file.\n",
    .examples = "  tallgrass new my-world\n",
    .options = (const cli_option[]){{0}},
    .run = run,
};
