// One move, as it is being played.
#ifndef TG_ANALYSIS_SOLVER_PLAYING_H
#define TG_ANALYSIS_SOLVER_PLAYING_H

#include "analysis/solver/solver.h"

typedef struct tg_playing {
    tg_solver *solver;
    tg_world *world;
    tg_move *move;
    tg_showing *showing; ///< NULL in the search.
    tg_result_of_move result;
    uint32_t decided;
    bool abandoned; ///< It came to a point of choice that the move has been at before.
    bool unsure;
    bool is_led; ///< A script was running as the tick began.
} tg_playing;

/// Plays the move with the decisions that it holds, and adds a first one for each further choice.
void tg_play_move(tg_playing *p);
/// Says why the instruction in hand cannot be followed to its every end.
void tg_doubt(tg_playing *p, const char *why);

#endif
