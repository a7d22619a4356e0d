// The pictures that a command can make of a running world.
#ifndef TG_CLI_PICTURES_H
#define TG_CLI_PICTURES_H

#include "cli/cli.h"

#define CLI_PICTURES                                                                               \
    {"screenshot", "PNG", "write a picture of the end"},                                           \
        {"record-gif", "FILE", "write an animated picture of the run"},                            \
        {"view", "WxH|map", "what pictures show: pixels around the player (320x240), or the map"}, \
    {                                                                                              \
        "zoom", "N", "enlarge pictures N times"                                                    \
    }

typedef struct cli_pictures cli_pictures;

/// Leaves `*out` NULL, which the calls below accept, if no picture was asked for.
cli_status cli_pictures_begin(const cli_arguments *arguments, const tg_build *build,
                              cli_pictures **out);
/// Call it after every step.
void cli_pictures_watch(cli_pictures *pictures, const tg_world *world);
cli_status cli_pictures_write(cli_pictures *pictures, const tg_world *world);
void cli_pictures_free(cli_pictures *pictures);

#endif
