// What is known of each tile of one map, for telling who can block nothing.
#ifndef TG_ANALYSIS_SOLVER_SURVEY_H
#define TG_ANALYSIS_SOLVER_SURVEY_H

#include "analysis/solver/cuts.h"

typedef enum tg_tile_flag {
    TG_TILE_WALLED = 1 << 0,   ///< The player can never stand on it.
    TG_TILE_UNSTEADY = 1 << 1, ///< Not plain, or one of the cast may stand on it.
    TG_TILE_STOP = 1 << 2,     ///< Stepping onto it matters, but not from which side.
    TG_TILE_NEEDED = 1 << 3,   ///< Something that matters is used or entered from it.
    TG_TILE_HOME = 1 << 4,     ///< Someone begins on it.
    TG_TILE_FACES = 1 << 5,    ///< Shifted by a direction: home to one who only walks that way.
} tg_tile_flag;

typedef struct tg_survey_tile {
    uint32_t owners; ///< A list of the bystanders who can stand on it.
    uint32_t node, flags;
} tg_survey_tile;

typedef struct tg_survey {
    tg_solver *solver;
    tg_id map;
    tg_survey_tile *tiles, elsewhere;
    tg_cuts cuts;
    tg_places queue;
    bool is_dry;      ///< The player can never surf here.
    bool are_prompt;  ///< Each trainer here spots the player at its first chance.
    bool can_retrace; ///< So they do, and the player arrives only where nobody can cut them off.
    bool has_barred;  ///< Some line of sight on the map is barred.
    bool was_barred;  ///< The line of sight in hand has met someone who can walk out of it.
    bool is_hidden;   ///< The line of sight in hand has met someone who never moves.
    bool has_cast;    ///< Someone was added to the cast.
} tg_survey;

tg_survey_tile *tg_surveyed(tg_survey *s, tg_place place);
/// Whether one is out of the cast, though it is not always on its own tile.
bool tg_is_bystander(const tg_survey *s, tg_id id);
/// Whether it can come, and not only go.
bool tg_may_appear(const tg_solver *solver, tg_id id);
bool tg_only_walks_up(const tg_solver *solver, tg_id id);
/// Whether one who is still unbeaten after a battle, or does not care, may walk on from anywhere.
bool tg_is_restless(const tg_solver *solver, tg_id id);
/// Whether the player can be spotted on the next tile of a line of sight.
bool tg_is_in_view(tg_survey *s, tg_sight_tile seen);
/// Fills in the tiles and the graph for `map`.
void tg_survey_map(tg_survey *s);

#endif
