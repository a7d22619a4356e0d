// What the player was started with.
#ifndef TG_PLAYER_OPTIONS_H
#define TG_PLAYER_OPTIONS_H

#include <glib.h>
#include <stdint.h>

/// All but `world` may be NULL.
typedef struct play_options {
    char *world;
    uint64_t seed;
    char **settings, **slots; ///< Each ends with NULL.
    char *start, *load, *replay, *record;
    char *language, *encoding;
    char *saves;     ///< The folder of quick saves and recordings.
    gboolean events; ///< Print each event as JSON.
} play_options;

#endif
