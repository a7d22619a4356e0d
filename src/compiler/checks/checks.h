// What `check` adds to a build: faults that leave a world able to run.
#ifndef TG_COMPILER_CHECKS_CHECKS_H
#define TG_COMPILER_CHECKS_CHECKS_H

#include "compiler/build.h"

/// Runs those below, after the pack is finished or errors have prevented that.
void tg_run_checks(tg_build *build);

/// Warns of what can never be drawn, and tells for each row of the pack whether it can be.
const bool *tg_check_tables(tg_build *build);
/// Holds the tables against the list that `opts.species` names. Without `drawable`, it only looks
/// for misspellings.
void tg_check_species(tg_build *build, const bool *drawable);
/// Warns of grass without a table, and of tables without their terrain.
void tg_check_habitats(tg_build *build);
/// Warns of joins that nobody can cross, and of `creature` blocks for a misspelt species.
void tg_check_oversights(tg_build *build);

/// Walks the tables of the model from {0}. They lie in the pack in the same order.
typedef struct tg_table_walk {
    const tg_model_encounters *version;
    const tg_model_table *table;
    tg_id id;
    uint32_t version_index, next;
} tg_table_walk;

static inline bool tg_next_table(const tg_build *build, tg_table_walk *walk) {
    for (; walk->version_index < build->encounters.count; walk->version_index++, walk->next = 0) {
        walk->version = build->encounters.items[walk->version_index];
        if (walk->next == walk->version->tables.count) continue;
        walk->table = &walk->version->tables.items[walk->next++];
        walk->id++;
        return true;
    }
    return false;
}

#endif
