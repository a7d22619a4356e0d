// Which variables the odds of a table depend on.
#ifndef TG_ANALYSIS_ODDS_DEPENDENCE_H
#define TG_ANALYSIS_ODDS_DEPENDENCE_H

#include "analysis/odds/sandbox.h"

typedef struct tg_dependences {
    uint8_t *variables; ///< By id: a sum of `tg_dependence`.
    bool *tables;       ///< By id: its rows were looked at.
    uint8_t *sets;      ///< By set of tables: the omissions that it can have.
    bool is_surveyed;
    uint32_t omissions;
} tg_dependences;

/// Adds what the table's rows read, and what decides whether it is in force.
void tg_note_table(const tg_world *world, tg_dependences *all, const tg_context *context);
/// Adds what its rule reads, but for blocks whose conditions do not hold.
void tg_note_rule(const tg_world *world, tg_dependences *all, tg_id table);

#endif
