// The way back to the present moment of a game, in another world. A save can only be made while
// the player has control, so a trail is the last such save and the calls made since: following it
// resumes a step in mid-stride, and reopens a dialogue with its new words.
#ifndef TG_PLAYER_GAME_TRAIL_H
#define TG_PLAYER_GAME_TRAIL_H

#include "tallgrass/tallgrass.h"

#include <glib.h>

typedef struct game_trail {
    GByteArray *save;
    GArray *calls;
    /// The world has no place for something in `save`. So the trail stays as it is until the player
    /// acts, and undoing the edit, or finishing a half-written file, brings everything back.
    bool held;
} game_trail;

game_trail trail_new(void);
void trail_free(game_trail *trail);

/// Begins the trail anew from here, if the player has control.
void trail_mark(game_trail *trail, const tg_world *world);

// Each makes the runtime's call of that name, and notes it.
void trail_step(game_trail *trail, tg_world *world, uint32_t input);
void trail_reply(game_trail *trail, tg_world *world, int32_t answer);
tg_result trail_set_text(game_trail *trail, tg_world *world, const char *name, const char *value);

/// Brings `world` to where the trail ends, or as near as it allows.
void trail_follow(const game_trail *trail, tg_world *world, tg_load_report *report);

#endif
