// Tries the settings that can matter to some conditions, those nearest the present ones first.
//
//     while (tg_next_trial(&trials)) {
//         const tg_undo undo = tg_begin_trial(&trials, world);
//         ...
//         tg_end_trial(&undo, world);
//     }
//
// Variables and words go by name, so that one run of trials can serve two packs.
#ifndef TG_COMPILER_CHECKS_TRIALS_H
#define TG_COMPILER_CHECKS_TRIALS_H

#include "runtime/world/world.h"

enum { TG_TRIAL_VARIABLES = 16, TG_TRIAL_VALUES = 48, TG_MAX_TRIALS = 4096 };

typedef struct tg_trial_value {
    const char *word; ///< "" for one that the world never mentions; NULL for a number or a flag.
    int32_t number;
} tg_trial_value;

typedef struct tg_trial_variable {
    const char *name;
    bool is_flag;
    uint32_t count, chosen; ///< `chosen` counts from 1; 0 leaves the variable as it is.
    tg_trial_value values[TG_TRIAL_VALUES];
} tg_trial_variable;

typedef struct tg_trials {
    const char *const *held; ///< Names of variables to leave alone, ending with NULL; or NULL.
    uint32_t count, changes, made;
    bool incomplete; ///< The conditions may do something that no trial shows.
    tg_trial_variable variables[TG_TRIAL_VARIABLES];
} tg_trials;

void tg_trials_init(tg_trials *trials, const char *const *held);
void tg_trials_add(tg_trials *trials, const tg_world *world, tg_expression condition);
/// The first trial changes nothing.
bool tg_next_trial(tg_trials *trials);

typedef struct tg_undo {
    tg_id variables[TG_TRIAL_VARIABLES];
    int32_t values[TG_TRIAL_VARIABLES];
    uint32_t count;
} tg_undo;

tg_undo tg_begin_trial(const tg_trials *trials, tg_world *world);
void tg_end_trial(const tg_undo *undo, tg_world *world);

/// False only if it is certain that no setting makes all the conditions hold at once.
bool tg_can_hold(tg_world *world, const tg_expression *conditions, uint32_t count);
/// Sets `possible[table]` for each table of the set, unless it is certain that no setting of the
/// variables that are not `held` puts it in force.
void tg_find_possible_tables(tg_world *world, tg_id encounters, const char *const *held,
                             bool *possible);

static inline const tg_pack_row_extra *tg_row_extra(const tg_pack *pack, tg_id row) {
    return &TG_ROWS(pack, row_extras)[TG_ROWS(pack, rows)[row].extra];
}

#endif
