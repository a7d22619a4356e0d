// Checks the arguments, then becomes the player, which alone loads SDL.
#include "cli/cli.h"
#include "system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define PLAYER "tallgrass-player"

/// A world with errors is the player's to show. In a sound one, a bad option is refused here.
static cli_status check_settings(const cli_arguments *arguments) {
    cli_status status = CLI_OK;
    if (!cli_value(arguments, "set") && !cli_value(arguments, "language")) return status;
    tg_build *build =
        cli_compile_quietly(arguments, (tg_compile_opts){.path = arguments->operands[0]});
    if (build && tg_build_pack(build))
        tg_world_free(cli_new_world(arguments, tg_build_pack(build), &status));
    tg_build_free(build);
    return status;
}

/// `words` holds `count` strings, each ended by a NUL.
static cli_status start(const tg_buffer *words, uint32_t count) {
    char **list = words->failed ? NULL : calloc(count + 1, sizeof *list);
    if (!list) return cli_error("out of memory");
    for (uint32_t i = 0; i < count; i++) list[i] = i ? strchr(list[i - 1], '\0') + 1 : words->text;
    tg_become_program(list);
    const int error = errno;
    free(list);
    if (error == ENOSYS)
        return cli_error(
            "there is no player for Windows\n"
            "To see the world, use `tallgrass run WORLD --input KEYS --record-gif walk.gif`.\n"
            "To walk it, use the playground in a browser, or the Linux tool in WSL.");
    return cli_error("cannot start %s: %s\nThe player is built with the tool where SDL2 and Pango "
                     "are installed. `tallgrass run` needs neither.",
                     words->text, strerror(error));
}

static cli_status play(const cli_arguments *arguments) {
    const char *world = arguments->operands[0];
    if (tg_file_kind_of(world) == TG_FILE_ABSENT)
        return cli_file_error(world, "cannot read it: %s", strerror(errno));
    cli_status status = check_settings(arguments);
    if (status != CLI_OK) return status;

    tg_buffer words = {0};
    tg_buffer_text(&words, PLAYER);
    for (uint32_t i = 0; i < arguments->option_count; i++) {
        const cli_given *given = &arguments->options[i];
        const bool is_switch = strcmp(given->name, "events") == 0;
        tg_buffer_add(&words, "", 1);
        tg_buffer_print(&words, "--%s%s%s", given->name, is_switch ? "" : "=", given->value);
    }
    tg_buffer_add(&words, "", 1);
    tg_buffer_print(&words, "%s%s", world[0] == '-' ? "./" : "", world);
    status = start(&words, arguments->option_count + 2);
    free(words.text);
    return status;
}

const cli_command cli_play = {
    .name = "play",
    .operands = "WORLD",
    .summary = "walk a world in a window, and see edits at once",
    .details = "Opens a world in a window. Saving any of its files reloads it around the\n"
               "player. Arrows walk, Space talks, Shift runs, and F1 lists the other keys.\n",
    .examples = "  tallgrass play my-world\n"
                "  tallgrass play my-world --set time=night --record walk.replay\n",
    .options =
        (const cli_option[]){
            CLI_START,
            {"load", "FILE", "begin from a save"},
            {"replay", "FILE", "show a replay first, with its own seed"},
            {"record", "FILE", "write a replay of this game"},
            {"saves", "DIR", "the folder of quick saves and recordings"},
            {"events", NULL, "print each event, as `run --format json` does"},
            CLI_LANGUAGE,
            CLI_SEED,
            CLI_SET,
            CLI_TABLE_FILES,
            {0},
        },
    .run = play,
};
