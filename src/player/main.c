// The reference host. `tallgrass play` checks the arguments and then starts this program, so that
// no other command has to load SDL.
#include "window.h"

#include <SDL.h>
#include <stdio.h>

enum { EXIT_USAGE = 2 };

static bool parse(play_options *options, int argc, char **argv) {
    g_autofree char *seed = NULL;
    g_auto(GStrv) worlds = NULL;
    const GOptionEntry entries[] = {
        {"seed", .arg = G_OPTION_ARG_FILENAME, .arg_data = &seed},
        {"set", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &options->settings},
        {"slots", .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &options->slots},
        {"encoding", .arg = G_OPTION_ARG_STRING, .arg_data = &options->encoding},
        {"start", .arg = G_OPTION_ARG_FILENAME, .arg_data = &options->start},
        {"load", .arg = G_OPTION_ARG_FILENAME, .arg_data = &options->load},
        {"replay", .arg = G_OPTION_ARG_FILENAME, .arg_data = &options->replay},
        {"record", .arg = G_OPTION_ARG_FILENAME, .arg_data = &options->record},
        {"language", .arg = G_OPTION_ARG_FILENAME, .arg_data = &options->language},
        {"saves", .arg = G_OPTION_ARG_FILENAME, .arg_data = &options->saves},
        {"events", .arg = G_OPTION_ARG_NONE, .arg_data = &options->events},
        {G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &worlds},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, entries, NULL);
    guint64 number = 1;
    if (!g_option_context_parse(context, &argc, &argv, NULL) || !worlds || worlds[1] ||
        (seed && !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &number, NULL)))
        return false;
    options->seed = number;
    options->world = g_strdup(worlds[0]);
    return true;
}

static bool play(const play_options *options) {
    const char *why = window_find_display();
    bool fine = false;
    if (!why) {
        app_state *app = app_new(options);
        if (!app->game.failed) why = window_run(app);
        fine = app_free(app);
    }
    if (why)
        (void)fprintf(stderr,
                      "tallgrass: error: cannot open a window: %s\n"
                      "`tallgrass run` plays without one, and its --screenshot takes a picture.\n",
                      why);
    SDL_Quit();
    return fine && !why;
}

int main(int argc, char **argv) {
    static play_options options;
    if (parse(&options, argc, argv)) return play(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
    (void)fputs("Usage: tallgrass-player WORLD [OPTIONS]\nSee `tallgrass play --help`.\n", stderr);
    return EXIT_USAGE;
}
