// The two kinds of driver share this.
#ifndef TG_ANALYSIS_PLAY_DRIVER_H
#define TG_ANALYSIS_PLAY_DRIVER_H

#include "analysis/buffer.h"
#include "compiler/language/presses.h"
#include "tallgrass/replay.h"

struct tg_driver {
    /// False when it has no more calls to make.
    bool (*step)(tg_driver *driver, tg_world *world);
    tg_world_opts opts;
    tg_buffer text, error, warnings;
    tg_press press; ///< What is left of the present key or line.

    // Keys
    tg_press_reader keys;
    uint32_t rounds, ticks_waited;

    // Replays
    tg_buffer name, words;
    tg_buffer rolls; ///< Of 4 bytes each: draws that a solver forced.
    size_t next_line, next_roll;
    tg_world *world;
    uint32_t line;
    bool ended, strayed;
};

/// Dismisses text, takes the first choice, wins, or answers as near to 0 as it may.
void tg_answer_by_default(tg_world *world);

/// Frees a new driver that ran out of memory as it was made, and then gives NULL.
tg_driver *tg_driver_if_whole(tg_driver *driver);

#endif
