#include "cli/cli.h"
#include "compiler/emit/emit.h"

#include <stdio.h>

static void print_sizes(tg_format format, size_t pack, tg_memory memory, size_t save) {
    if (format == TG_FORMAT_JSON)
        printf("{\"pack\":%zu,\"state\":%zu,\"scratch\":%zu,\"save\":%zu}\n", pack,
               memory.state_size, memory.scratch_size, save);
    else if (format == TG_FORMAT_TSV)
        printf("pack\tstate\tscratch\tsave\n%zu\t%zu\t%zu\t%zu\n", pack, memory.state_size,
               memory.scratch_size, save);
    else
        printf("pack          %8zu bytes\nstate         %8zu bytes\nscratch       %8zu bytes\n"
               "largest save  %8zu bytes\n",
               pack, memory.state_size, memory.scratch_size, save);
}

static cli_status write_outputs(const cli_arguments *arguments, tg_build *build) {
    size_t size = 0;
    const void *bytes = tg_build_bytes(build, &size);
    const char *header = cli_value(arguments, "header");
    cli_status status = cli_write_file(build, cli_value(arguments, "output"), bytes, size);
    if (status == CLI_OK && header) {
        const char *text = tg_names_header(build, header);
        status =
            text ? cli_write_file(build, header, text, strlen(text)) : cli_error("out of memory");
    }
    tg_world *world = status == CLI_OK ? cli_new_world(arguments, build->pack, &status) : NULL;
    if (world)
        print_sizes(arguments->format, size, tg_world_needs(build->pack, NULL),
                    tg_save_limit(world));
    tg_world_free(world);
    return status;
}

static cli_status run(const cli_arguments *arguments) {
    if (!cli_value(arguments, "output")) return cli_usage_error(arguments, "it needs -o FILE");
    return cli_with_build(arguments, write_outputs);
}

const cli_command cli_build = {
    .name = "build",
    .operands = "WORLD",
    .summary = "write a pack for a game to ship",
    .details = "Compiles a world into a pack, and prints its size and the memory that a game\n"
               "needs for it at the default capacities.\n",
    .examples = "  tallgrass build my-world -o world.pack\n"
                "  tallgrass build my-world -o world.pack --header world.h\n",
    .options =
        (const cli_option[]){
            {"output", "FILE", "the pack to write"},
            {"header", "FILE",
             "also write a C header of ids, named after the file: WORLD_MAP_TOWN"},
            CLI_TABLE_FILES,
            CLI_FORMAT,
            {0},
        },
    .run = run,
};
