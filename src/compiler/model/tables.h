// The one table model. `encounters` blocks, zones and every imported format become this.
#ifndef TG_COMPILER_MODEL_TABLES_H
#define TG_COMPILER_MODEL_TABLES_H

#include "compiler/syntax/keys.h"

/// Rows keep the order of their source and are never merged, so that slots survive a conversion.
typedef struct tg_model_row {
    tg_word species; ///< NULL for a "nothing" row.
    uint32_t weight;
    uint16_t min_level, max_level;
    const tg_token *when; ///< NULL: always.
    tg_at at;
} tg_model_row;

typedef struct tg_model_table {
    tg_word name;   ///< As its source spells it: "land", "LandNight", "old_rod".
    tg_word method; ///< The way of meeting creatures that uses it: "land", "old_rod".
    /// How often, in millionths of the unit of its rule: percent, density or encounter rate.
    uint32_t rate;
    bool has_rate;
    const tg_token *when;
    /// Of the tables for one method whose conditions hold, the one of highest rank is used.
    int32_t rank;
    TG_LIST(tg_model_row) rows;
    tg_at at;
} tg_model_table;

/// One version of what a map can name with `encounters`. Versions share the `name`.
typedef struct tg_model_encounters {
    tg_word name;    ///< The `map` column of the odds: "meadow", "19", "MAP_ROUTE101".
    tg_word version; ///< The `version` column: "0", "1", or a label.
    tg_word title;   ///< What people call the place, or NULL.
    tg_word rule;    ///< The name of its step rule, or NULL for the world's.
    const tg_token *when;
    int32_t rank; ///< As for tables.
    TG_LIST(tg_model_table) tables;
    bool imported;
    tg_at at;
} tg_model_encounters;

#endif
