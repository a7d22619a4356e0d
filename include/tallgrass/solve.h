// Proves that no player can get stuck, by running the runtime itself over every state that matters.
// Part of the tools library.
#ifndef TALLGRASS_SOLVE_H
#define TALLGRASS_SOLVE_H

#include "tallgrass/compiler.h"

typedef struct tg_solve_opts {
    /// A new game whose variables are the ones to start from. Default: the world's own.
    const tg_world *world;
    /// Variables that the host will leave alone, though it could change them.
    const tg_id *fixed;
    uint32_t fixed_count;
    uint32_t max_states; ///< Default: 30 million; at most 250 million.
    size_t max_memory;   ///< In bytes, for the search. Default: 2 GB.
    /// Tracks every trainer and variable, whether or not it can affect a route. The verdict is the
    /// same, and the search far larger.
    bool track_all;
    /// Called now and then. May be NULL.
    void (*progress)(void *user, uint32_t explored, uint32_t found);
    void *user;
} tg_solve_opts;

typedef enum tg_finding_kind {
    TG_FINDING_SOLUTION,    ///< The shortest way to `goal`.
    TG_FINDING_UNREACHABLE, ///< There is no way to `goal`; the path leads as near as one can get.
    TG_FINDING_TRAP,        ///< The path leads to where `goal`, or with none the start, is lost.
    TG_FINDING_UNVISITED,   ///< A warp, trainer, switch or encounter area is out of reach.
} tg_finding_kind;

typedef struct tg_finding {
    tg_finding_kind kind;
    tg_id goal;          ///< An object.
    const char *message; ///< One sentence.
    tg_place at;         ///< The goal, the trap, or what is out of reach.
    uint32_t moves;
    const char *replay; ///< The text of a replay that shows it, or NULL.
    const char *keys;   ///< The same for `run --input`, or NULL if keys alone cannot show it.
    const tg_place *path;
    uint32_t path_length;
    const tg_place *pocket; ///< Where one can still go from a trap.
    uint32_t pocket_size;
} tg_finding;

typedef enum tg_proof_verdict { TG_PROVEN, TG_FAULTY, TG_NOT_PROVEN } tg_proof_verdict;

typedef struct tg_proof {
    tg_proof_verdict verdict;
    const tg_finding *findings;
    uint32_t finding_count;
    const char *const *assumptions; ///< Sentences: what the verdict takes for granted.
    uint32_t assumption_count;
    const char *const *doubts; ///< Sentences: what kept the search from being complete.
    uint32_t doubt_count;
    uint32_t states;
    size_t memory; ///< The most that the search held, in bytes.
} tg_proof;

/// The build must be from sources, without errors, and have a start. It owns the result's arrays
/// and strings. `opts` may be NULL.
TG_API tg_proof tg_solve(tg_build *build, const tg_solve_opts *opts);

#endif
