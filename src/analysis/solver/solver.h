// The solver, in the order it works:
//
//   relevance.c   which variables, scripts and characters can affect a route
//   variables.c   who can change those variables, and to what
//   poses.c       where each character can be
//   obstacles.c   which characters can block nothing, wherever they stand; survey.c and cuts.c help
//   situations.c  a world as a state: the player's tile, and the rest as a shared "situation"
//   moves.c       what the player can do in a state, and every way that it can turn out
//   playing.c     one move, played on the runtime
//   graph.c       the states and the moves between them, searched breadth first
//   verdicts.c    solutions and traps; unvisited.c, what is never reached
//   witness.c     a path as a replay
//
// No rule of the game is written here: each move is played by the runtime.
#ifndef TG_ANALYSIS_SOLVER_SOLVER_H
#define TG_ANALYSIS_SOLVER_SOLVER_H

#include "analysis/buffer.h"
#include "analysis/play/liberties.h"
#include "compiler/formats/edits.h"
#include "compiler/script/script.h"
#include "tallgrass/solve.h"

typedef TG_LIST(uint32_t) tg_numbers;
typedef TG_LIST(uint8_t) tg_bytes;
typedef TG_LIST(tg_place) tg_places;

static inline bool tg_bit(const uint32_t *bits, size_t index) {
    return bits[index / 32] >> index % 32 & 1;
}

/// Returns whether it was clear.
static inline bool tg_set_bit(uint32_t *bits, size_t index) {
    const bool was_clear = !tg_bit(bits, index);
    bits[index / 32] |= 1U << index % 32;
    return was_clear;
}

#define TG_NEW_BITS(build, count) TG_NEW(build, uint32_t, (count) / 32 + 1)

typedef struct tg_script_facts {
    bool matters;       ///< It can change a route, whoever runs it.
    bool hides_self;    ///< It shows or hides whoever runs it.
    bool runs_for_cast; ///< One who can be in the way runs it.
    bool may_exit, is_called, can_faint;
} tg_script_facts;

typedef struct tg_character_facts {
    bool in_cast;  ///< Where it is, and whether, is part of the state. Otherwise it blocks nothing.
    bool is_moved; ///< By a script.
    bool is_toggled; ///< By a script.
    bool may_be_shown;
    bool only_walks_up; ///< A trainer who does nothing else, once a visit, from its own tile.
    tg_numbers poses;   ///< Sorted: each a place's index times 4, plus a facing.
    tg_places tiles;    ///< The places of those.
} tg_character_facts;

/// A variable that the host may change whenever it likes, and the values worth trying.
typedef struct tg_dial {
    tg_id variable;
    TG_LIST(int32_t) values;
} tg_dial;

/// A set of byte strings, each with a number from 1.
typedef struct tg_interner {
    tg_bytes bytes;
    tg_numbers ends; ///< With a first one of 0.
    uint32_t *slots, slot_count;
} tg_interner;

enum { TG_ROOT_STATE, TG_STUCK_STATE, TG_FIRST_STATE };

typedef struct tg_graph {
    TG_LIST(uint64_t) keys; ///< By state: its situation, above its tile.
    uint32_t *slots, slot_count;
    tg_bytes edges;    ///< Those of each explored state in turn: see `tg_next_edge`.
    uint32_t explored; ///< States from this one on were found but not looked into.
    tg_numbers unsure; ///< States with moves that could not all be followed.
} tg_graph;

typedef struct tg_solver {
    tg_build *build;
    const tg_pack *pack;
    tg_solve_opts opts;
    tg_world *world;
    bool is_guessing;   ///< Part of the world is beyond it, so even a fault is not proven.
    bool exact_losses;  ///< Whether a battle can still happen is tracked, not assumed.
    bool avoids_goals;  ///< A way round a bystander may not lead over a goal.
    bool free_unknowns; ///< Variables that nothing is declared to set may take any value.
    bool faints_alike;  ///< The standard library decides what a lost wild battle leads to.

    size_t *map_starts; ///< By map: the index of its first place. One more is the total.
    uint32_t *visited, *faint_places; ///< Bits by place.

    // What the search has come upon that bears on who can block nothing.
    uint32_t *displaced; ///< Bits by place: a script took a character or the player there.
    uint32_t *arrivals;  ///< Bits by place: a game begins there, or a warp leads there.
    bool *is_timed;      ///< By map: a countdown runs on it, so a way round is not as good.
    bool has_surfed;
    bool has_news; ///< One of these has changed.

    bool *relevant;                 ///< By variable.
    bool *decides;                  ///< By instruction: its outcome can affect a route.
    tg_script_facts *scripts;       ///< By script.
    tg_character_facts *characters; ///< By character.
    bool *trainers;                 ///< By trainer: its flags are part of the state.
    bool *may_fall; ///< By variable: something may do more to it than set it as a flag.
    tg_numbers tracked, unknowns, posed;
    TG_LIST(tg_dial) dials;
    bool has_conditional_cast;

    // situations.c
    tg_interner situations;
    int32_t *base_numbers, *numbers;
    uint32_t *base_flags, *flags;
    tg_id *number_variables, *flag_variables;
    uint8_t *scratch;
    const void *new_game; ///< A snapshot.
    tg_id last_spotter;   ///< That of the situation that the world is in.
    uint32_t loaded;      ///< The situation that the world is in, or 0.
    uint32_t epoch;       ///< The world's when it was.
    tg_bytes cast;        ///< The part of that situation that places the actors.

    tg_graph graph;
    /// By situation: the key that fainting leads to from any of its tiles, or 0 if none is known.
    TG_LIST(uint64_t) faint_keys;
    tg_interner decisions; ///< The points of choice that the move in hand has been at.
    tg_random whim;        ///< Decides what cannot matter.
    size_t memory;

    TG_LIST(tg_finding) findings;
    tg_texts assumptions, doubts;
    bool loss_was_assumed;   ///< A finding rests on a battle that may not have been possible.
    bool detour_was_assumed; ///< A trap was shown only with the bystanders at home.
} tg_solver;

static inline size_t tg_place_index(const tg_solver *solver, tg_place place) {
    const tg_pack_map *map = &TG_ROWS(solver->pack, maps)[place.map];
    return solver->map_starts[place.map] +
           ((size_t)place.surface * map->height + (size_t)place.y) * map->width + (size_t)place.x;
}

static inline const tg_pack_character *tg_character_record(const tg_solver *solver, tg_id id) {
    return &TG_ROWS(solver->pack, characters)[id];
}

static inline const tg_pack_trainer *tg_trainer_record(const tg_solver *solver, tg_id character) {
    return &TG_ROWS(solver->pack, trainers)[tg_character_record(solver, character)->trainer];
}

/// Steps through every place of a map that has ground, from {.map = map, .x = -1}.
bool tg_next_tile(const tg_solver *solver, tg_place *place);

#define TG_EACH_TILE(solver, id, place)                                                            \
    for (tg_place place = {.map = (uint16_t)(id), .x = -1}; tg_next_tile(solver, &(place));)

/// Adds a sentence to a list, once.
void tg_remark(tg_solver *solver, tg_texts *list, const char *format, ...) TG_PRINTF(3, 4);
const char *tg_describe_instruction(tg_solver *solver, uint32_t instruction);
const char *tg_describe_tile(tg_solver *solver, tg_place place);

// relevance.c

/// Works out what matters, keeping all that an earlier call found.
void tg_find_relevance(tg_solver *solver);
/// Whether a lost wild battle runs only the standard library's scripts.
bool tg_has_stock_blackout(const tg_solver *solver);
/// Whether using or stepping on an object can affect a route.
bool tg_object_matters(const tg_solver *solver, tg_id object);

// variables.c

/// Lists the tracked variables and the dials, and notes what is assumed of the rest.
void tg_choose_variables(tg_solver *solver);

void tg_find_falling_flags(tg_solver *solver);
bool tg_is_written(const tg_solver *solver, tg_id variable);

// poses.c, obstacles.c

void tg_find_poses(tg_solver *solver);
bool tg_has_pose(const tg_solver *solver, tg_id character, tg_place at, uint32_t facing);

typedef struct tg_sight_tile {
    tg_id character;
    tg_place place, stand; ///< Where the player is, and where the trainer walks up to.
    tg_direction direction;
    uint32_t distance;
} tg_sight_tile;

typedef void tg_sight_visitor(tg_solver *solver, void *user, tg_sight_tile seen);
/// Visits each tile that a trainer can see from any of its poses.
void tg_each_tile_in_sight(tg_solver *solver, tg_id id, tg_sight_visitor *visit, void *user);
/// Counts as visited the ground that only bystanders, who may walk off, stand in front of.
void tg_visit_behind_bystanders(tg_solver *solver);
void tg_note_arrival(tg_solver *solver, tg_place place);
/// Puts into the cast whoever could block or open a way. Says whether anyone was added.
bool tg_cast_obstacles(tg_solver *solver);
/// Marks the places where a battle that is not tracked might be lost.
void tg_mark_faint_places(tg_solver *solver);

// situations.c

uint32_t tg_intern_bytes(tg_build *build, tg_interner *set, const uint8_t *bytes, size_t size);
void tg_clear_interner(tg_build *build, tg_interner *set);
/// Takes the world's variables as those that every situation is measured from.
void tg_begin_situations(tg_solver *solver);
/// Writes what matters of any world of the pack to `scratch`, and gives its size.
size_t tg_write_situation(tg_solver *solver, const tg_world *world);
/// The key of the state that the solver's world is in. With `plain`, only the player has moved.
uint64_t tg_state_key(tg_solver *solver, bool plain);
void tg_enter_state(tg_solver *solver, uint64_t key);
tg_place tg_place_of_key(const tg_solver *solver, uint64_t key);
/// A new game with the starting variables. With `muted`, bystanding trainers count as beaten.
void tg_set_up_game(tg_solver *solver, tg_world *world, bool muted);

// moves.c, playing.c

typedef enum tg_move_kind {
    TG_MOVE_START,
    TG_MOVE_STEP,
    TG_MOVE_TURN,
    TG_MOVE_ACT,
    TG_MOVE_WAIT, ///< For someone to come round.
    TG_MOVE_FAINT,
    TG_MOVE_RELOAD,
    TG_MOVE_DIAL,
} tg_move_kind;

#define TG_MAX_DECISIONS 256U
#define TG_MAX_TOUCHES 16U

typedef struct tg_move {
    tg_move_kind kind;
    tg_direction direction;
    tg_id posed; ///< An object, which is first put on `pose`, with `facing`.
    tg_place pose;
    tg_direction facing;
    tg_id variable;
    int32_t value;
    uint32_t decision_count;
    struct {
        uint16_t taken, of;
    } decisions[TG_MAX_DECISIONS];
} tg_move;

typedef struct tg_result_of_move {
    bool lost, stuck;
    bool is_plain; ///< Nothing happened but the player's own steps.
    bool warped;
    uint64_t key; ///< In `tg_each_move`: of the state that it leads to; 0 if it is stuck.
    uint32_t touch_count;
    tg_id touches[TG_MAX_TOUCHES]; ///< Goals and points of no return.
} tg_result_of_move;

/// Told of each way that a move can turn out. False stops.
typedef bool tg_move_visitor(tg_solver *solver, void *user, const tg_move *move,
                             const tg_result_of_move *result);

/// False if some of the outcomes could not be followed.
bool tg_each_move(tg_solver *solver, uint32_t state, tg_move_visitor *visit, void *user);
/// Whether a wild battle can be lost on a tile.
bool tg_has_wildlife(tg_world *world, tg_place place);

/// Where a move is played for the record.
typedef struct tg_showing {
    tg_world *world;
    tg_recorder *recorder;
    tg_places path;
    bool is_stuck; ///< The move is known never to give control back.
} tg_showing;

/// Plays a move with its decisions, tick by tick.
tg_result_of_move tg_show_move(tg_solver *solver, tg_showing *showing, tg_move *move);

// graph.c

void tg_search(tg_solver *solver);
void tg_free_graph(tg_solver *solver);
/// Notes `extra` bytes held beside the graph's own, for the peak.
size_t tg_count_memory(tg_solver *solver, size_t extra);

typedef struct tg_edge {
    uint32_t to;
    tg_result_of_move result;
} tg_edge;

/// Reads the next edge of `from`. After the last, `in` is at the next state's.
bool tg_next_edge(tg_reader *in, uint32_t from, tg_edge *out);

// verdicts.c, unvisited.c, witness.c

void tg_judge_graph(tg_solver *solver);
void tg_list_unvisited(tg_solver *solver);

/// Which edges a path may use.
typedef struct tg_path_rule {
    bool may_lose;
    tg_id avoid; ///< A goal that no edge may touch, but for the last when `finish` is set.
    bool finish;
} tg_path_rule;

bool tg_move_touches(const tg_result_of_move *result, tg_id object);
/// Fills in a finding's replay, keys, path and moves, from a path of states.
void tg_witness(tg_solver *solver, const tg_numbers *states, tg_path_rule rule,
                tg_finding *finding);

#endif
