// What people call places and species, and which of them are secret.
#ifndef TG_ANALYSIS_ANSWERS_NAMES_H
#define TG_ANALYSIS_ANSWERS_NAMES_H

#include "compiler/build.h"
#include "tallgrass/odds.h"

typedef enum tg_subject { TG_OF_SET, TG_OF_MAP, TG_OF_SPECIES, TG_SUBJECT_COUNT } tg_subject;

typedef struct tg_naming {
    const char *given; ///< By the user's list, or NULL.
    bool hidden;
} tg_naming;

/// Each array goes by id. They are NULL until a list is read.
typedef struct tg_names {
    tg_naming *of[TG_SUBJECT_COUNT];
} tg_names;

static inline tg_naming tg_naming_of(const tg_names *names, tg_subject subject, tg_id id) {
    return names->of[subject] ? names->of[subject][id] : (tg_naming){0};
}

/// "MAP_MT_FERN_B1F" gives "Mt Fern B1F", and "19" gives "Map 19". What is no identifier stays.
const char *tg_readable(tg_build *memory, const char *id);
/// The `map` column of a set of tables, and the title of its plainest version that has one, or "".
const char *tg_set_map(const tg_pack *pack, tg_id set);
const char *tg_set_title(const tg_pack *pack, tg_id set);

/// Calls `visit` for each set that a map or its zones use; for some, more than once.
void tg_each_set_of_map(const tg_pack *pack, tg_id map, void (*visit)(void *, tg_id, tg_id),
                        void *user);

/// Reports its faults to `memory`. With `strict`, hiding something unknown is an error.
void tg_read_name_list(tg_build *memory, const tg_pack *pack, const char *path, bool strict,
                       tg_names *out);

#endif
