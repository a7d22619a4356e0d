// The one table model. `encounters` blocks, zones and every imported format become this.
// stdlib/encounters.tg lists the methods, variables and periods that a reader may refer to.
#ifndef TG_COMPILER_MODEL_TABLES_H
#define TG_COMPILER_MODEL_TABLES_H

#include "compiler/syntax/keys.h"

/// Of a table, in the unit of its rule. In millionths it still fits 32 bits.
#define TG_MAX_RATE 4000

/// Rows keep the order of their source and are never merged, so that slots survive a conversion.
typedef struct tg_model_row {
    tg_word species; ///< NULL for a "nothing" row, and for one that is `nested`.
    uint32_t weight; ///< May be 0. A table's weights must not sum to more than UINT32_MAX.
    uint16_t min_level, max_level;
    const tg_token *when; ///< NULL: always.
    tg_at at;
    const struct tg_model_row_extra *extra; ///< Usually NULL.
} tg_model_row;

/// What only `.tg` text can say of a row.
typedef struct tg_model_row_extra {
    const tg_token *min_level, *max_level; ///< Expressions in place of the numbers, or NULL.
    tg_word nested, nested_method;         ///< The row draws again from that table.
} tg_model_row_extra;

typedef struct tg_model_table {
    tg_word name;   ///< As its source spells it: "land", "LandNight", "old_rod".
    tg_word method; ///< The way of meeting creatures that uses it: "land", "old_rod". Any word.
    /// How often, in millionths of the unit of its rule: percent, density or encounter rate.
    uint32_t rate;
    bool has_rate;   ///< Without one, the rule has a default for the method.
    bool in_percent; ///< The rate was written with `%`, so it is percent under any rule.
    /// It also competes, by rank, for every step on ground that is neither water nor ice.
    bool anywhere;
    bool is_numbered;     ///< It is from a sheet that gave its rows slot numbers.
    bool is_named_freely; ///< It is from a sheet, which gave it no method but by its name.
    const tg_token *when; ///< Make one from text with `tg_lex_text`.
    /// Of the tables for one method that have rows and whose conditions hold, the one of highest
    /// rank is used; among equals, the first.
    int32_t rank;
    TG_LIST(tg_model_row) rows;
    uint32_t whole; ///< If every weight was written with `%`, the weight of 100%. Otherwise 0.
    tg_at at;
} tg_model_table;

/// One version of what a map can name with `encounters`. Versions share the `name`.
/// A reader adds these to `build->encounters`, in the order of its file, and does nothing else:
/// names, species and conditions are bound when they are emitted.
typedef struct tg_model_encounters {
    tg_word name;    ///< The `map` column of the odds: "meadow", "19", "MAP_ROUTE101".
    tg_word version; ///< The `version` column: "0", "1", or a label.
    tg_word title;   ///< What people call the place, or NULL.
    tg_word rule;    ///< The name of its step rule, or NULL for the world's.
    const tg_token *when;
    int32_t rank; ///< As for tables.
    /// A method that it has no table for is looked up in the next version that holds. Otherwise
    /// the first version that holds is the only one.
    bool partial;
    TG_LIST(tg_model_table) tables;
    bool imported;
    bool has_implied_terms; ///< A sheet gave only its label, from which `when` and `rank` follow.
    tg_word zone; ///< For a zone's own list: "map.zone", its name in the pack. Otherwise NULL.
    tg_at at;
} tg_model_encounters;

#endif
