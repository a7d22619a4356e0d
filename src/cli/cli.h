// What the commands share. A command takes its arguments, calls the libraries and prints.
#ifndef TG_CLI_CLI_H
#define TG_CLI_CLI_H

#include "analysis/buffer.h"
#include "tallgrass/compiler.h"
#include "tallgrass/replay.h"
#include "tallgrass/tallgrass.h"

typedef enum cli_status { CLI_OK, CLI_BAD_INPUT, CLI_BAD_USAGE, CLI_NOT_PROVEN } cli_status;

typedef struct cli_option {
    const char *name;  ///< Without its dashes. "output" is also -o.
    const char *value; ///< What its value is called in the help; NULL if it takes none.
    const char *help;
} cli_option;

// Options that several commands take.
#define CLI_SEED                                                                                   \
    { "seed", "N", "the random seed (default 1)" }
#define CLI_SET                                                                                    \
    { "set", "NAME=VALUE", "sets a variable, such as time=night; may be repeated" }
/// What it takes to read table files: two options.
#define CLI_TABLE_FILES                                                                            \
    {"slots", "TYPE=W,W,...", "slot weights for a legacy Essentials type; may be repeated"}, {     \
        "encoding", "NAME", "of a CSV file that is not UTF-8, such as windows-1252"                \
    }
#define CLI_LANGUAGE                                                                               \
    { "language", "NAME", "shows texts in one of the world's translations, such as ja" }
#define CLI_START                                                                                  \
    { "start", "PLACE", "begin there: MAP, \"MAP X Y\" or \"MAP OBJECT\"" }
#define CLI_FORMAT                                                                                 \
    { "format", "FORMAT", "text (the default), tsv or json" }

typedef struct cli_given {
    const char *name, *value;
} cli_given;

typedef struct cli_arguments {
    const struct cli_command *command;
    char *const *operands;
    const cli_given *options;
    uint32_t option_count;
    // Read and checked for every command.
    uint64_t seed;
    tg_format format;
} cli_arguments;

typedef struct cli_command {
    const char *name;
    const char *operands; ///< Such as "PATH SPECIES": a word for each that it needs.
    const char *summary;
    const char *details, *examples; ///< For its help. Each line ends with a newline.
    const cli_option *options;      ///< Ends with a NULL name.
    cli_status (*run)(const cli_arguments *arguments);
} cli_command;

// arguments.c

/// Parses `argv`, whose first word is the command's name, and runs the command or prints its help.
cli_status cli_run_command(const cli_command *command, int argc, char **argv);
/// The last value given for an option, "" for one that takes none, or NULL.
const char *cli_value(const cli_arguments *arguments, const char *name);
/// Leaves `*out` alone if the option is absent. Reports a bad number and returns false.
bool cli_number(const cli_arguments *arguments, const char *name, uint64_t min, uint64_t max,
                uint64_t *out);

// output.c

/// Each prints a message to standard error and returns its status.
cli_status cli_usage_error(const cli_arguments *arguments, const char *format, ...) TG_PRINTF(2, 3);
cli_status cli_error(const char *format, ...) TG_PRINTF(1, 2);
/// In the form of a diagnostic about a whole file.
cli_status cli_file_error(const char *path, const char *format, ...) TG_PRINTF(2, 3);
/// Writes a whole file or reports why not. It never replaces one of `build`'s own sources.
cli_status cli_write_file(const tg_build *build, const char *path, const void *bytes, size_t size);
/// Makes the folders that lead to a file, or reports why not.
cli_status cli_make_folders(char *path);
/// For a line that is half printed: without memory, says so and exits.
void cli_require_memory(bool has_memory);
/// A JSON string with its quotes, to standard output.
void cli_print_json_text(const char *text);
/// A TSV cell that a spreadsheet will not take for a formula.
void cli_print_cell(const char *text);

// world.c

/// Compiles `path` with `--slots`, and prints the diagnostics. After errors, NULL.
tg_build *cli_compile(const cli_arguments *arguments, const char *path);
/// The same without printing, and whatever the outcome. `opts` has the rest.
tg_build *cli_compile_quietly(const cli_arguments *arguments, tg_compile_opts opts);
/// Compiles the first operand, and hands it to `work` unless it has errors.
cli_status cli_with_build(const cli_arguments *arguments,
                          cli_status (*work)(const cli_arguments *arguments, tg_build *build));
/// Reports a name that the pack lacks, with the nearest or the first few that it has.
cli_status cli_report_name(const tg_pack *pack, tg_kind kind, const char *name);
/// All but the warnings called `hidden`, which may be NULL.
void cli_print_diagnostics(const tg_build *build, const char *hidden);
/// Applies every `--set`, and `--language`. Reports an unknown name or value.
cli_status cli_apply_settings(const cli_arguments *arguments, tg_world *world);
/// Reports a world that has no player.
cli_status cli_require_start(const cli_arguments *arguments, const tg_world *world);
/// A world with `--seed` and `--set`. NULL after reporting why not, with `*status` set.
tg_world *cli_new_world(const cli_arguments *arguments, const tg_pack *pack, cli_status *status);

#endif
