// Runs a piece of the runtime once for every way that its random choices can fall:
//
//     for (tg_paths_begin(&paths, world); tg_paths_next(&paths);)
//         tally(piece(world), paths.chance);
//
// The piece must start from the same state each time, and `chance` is read after it has run.
#ifndef TG_ANALYSIS_ODDS_PATHS_H
#define TG_ANALYSIS_ODDS_PATHS_H

#include "runtime/world/world.h"

/// Above the most choices that one encounter makes, which is one for each roll of the rare variant.
#define TG_MAX_CHOICES 512U

typedef struct tg_paths {
    tg_world *world;
    double chance;
    uint32_t made, planned; ///< Choices of this run so far, and those that are decided in advance.
    bool started;
    struct {
        uint32_t outcome;
        bool is_last;
    } choices[TG_MAX_CHOICES];
} tg_paths;

/// Takes the world's oracle until `tg_paths_next` returns false.
void tg_paths_begin(tg_paths *paths, tg_world *world);
bool tg_paths_next(tg_paths *paths);
/// Gives the oracle back early.
void tg_paths_end(tg_paths *paths);

#endif
