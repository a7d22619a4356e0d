// The questions that designers ask of a world's tables: which are there, where does a species
// live, and what did an edit change. This is part of the tools library, which allocates.
#ifndef TALLGRASS_ANSWERS_H
#define TALLGRASS_ANSWERS_H

#include "tallgrass/compiler.h"
#include "tallgrass/odds.h"

/// Names match in any letter case, and without `MAP_`, `SPECIES_` or a number's leading zeros.
/// The strings must outlive the answers.
typedef struct tg_question {
    const char *map;   ///< An id, a title, or a map of the world. Default: every map.
    const char *table; ///< A name, or else a method. Default: every table.
    /// The variables that were set on purpose, ending with NULL. An answer may suppose other values
    /// of the rest, and then says so.
    const char *const *held;
} tg_question;

/// Owns everything that the calls below return. Those give NULL without memory.
typedef struct tg_answers tg_answers;

/// `world` supplies the variables. The calls try other values in it, and put the old ones back.
TG_API tg_answers *tg_answers_new(tg_world *world, const tg_question *question);
TG_API void tg_answers_free(tg_answers *answers);
/// The odds under the world's own variables, which also know what the answers have assumed.
TG_API tg_odds *tg_answers_odds(tg_answers *answers);
/// After an answer of NULL: the table whose odds were refused, or 0 if memory ran out.
TG_API uint32_t tg_answers_refused(const tg_answers *answers);

typedef struct tg_names_opts {
    const char *path; ///< A list of names and spoilers, as docs/guide.md describes it.
    tg_loader loader; ///< Default: the disk.
    bool strict;      ///< Hiding something unknown is an error, since a typo would publish it.
} tg_names_opts;

/// Titles the places by a list, and gives its faults. Call it once, before any question. Only a
/// guide hides anything.
TG_API const tg_diagnostic *tg_use_names(tg_answers *answers, const tg_names_opts *opts,
                                         uint32_t *count);

/// A name in a question that matches nothing.
typedef struct tg_unknown {
    const char *noun; ///< "map", "table" or "species"; NULL if every name is known.
    const char *name;
    const char *nearest; ///< May be NULL.
} tg_unknown;

typedef struct tg_listed_table {
    uint32_t id;
    /// Where several tables share a map, version and name, `version` also has their conditions.
    tg_table_info info;
} tg_listed_table;

typedef struct tg_listing {
    const tg_listed_table *tables; ///< By map, version and name; numbers by value, and first.
    uint32_t count;
    tg_unknown unknown;
} tg_listing;

TG_API const tg_listing *tg_list_tables(tg_answers *answers);

typedef struct tg_habitat {
    const tg_listed_table *table;
    tg_species_odds odds;  ///< Without `levels`.
    const char *when;      ///< All the conditions of its version, table and rows, or "".
    const char *supposing; ///< Such as "time=night": what had to be set for it to come; or "".
} tg_habitat;

typedef struct tg_habitats {
    tg_id species;
    const tg_habitat *places; ///< By falling chance, then rising steps. Those never met come last.
    uint32_t count;
    tg_unknown unknown;
    const char *roams; ///< The areas that it roams, such as "route, lake"; NULL if none.
} tg_habitats;

/// Every table that has the species, less those that the held variables rule out.
TG_API const tg_habitats *tg_where(tg_answers *answers, const char *species);

/// One species on one side of an edit; all zeros where it is absent.
typedef struct tg_standing {
    double chance, mean_level, steps;
    uint32_t min_level, max_level;
} tg_standing;

typedef struct tg_species_change {
    const char *species;
    tg_standing sides[2];               ///< Before and after.
    bool chance_differs, levels_differ; ///< With neither, only its steps or conditions do.
} tg_species_change;

typedef struct tg_table_change {
    const tg_listed_table *sides[2]; ///< NULL on the side that lacks it.
    const char *when[2];
    double steps[2]; ///< To any encounter; 0 on the side that lacks it.
    bool steps_differ;
    const char *supposing; ///< As in `tg_habitat`. A table has an entry for each distinct outcome.
    const tg_species_change *species; ///< By name.
    uint32_t species_count;
} tg_table_change;

typedef struct tg_changes {
    const tg_table_change *tables; ///< In the order of a listing.
    uint32_t count;
    tg_unknown unknown; ///< Only if neither side knows the name.
} tg_changes;

/// Compares odds, not text: moving or splitting rows is no change. The result belongs to `after`,
/// and points into both.
TG_API const tg_changes *tg_diff(tg_answers *before, tg_answers *after);

#endif
