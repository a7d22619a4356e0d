// Finds places and species by any spelling that people use for them.
#ifndef TG_ANALYSIS_ANSWERS_NAME_INDEX_H
#define TG_ANALYSIS_ANSWERS_NAME_INDEX_H

#include "analysis/answers/names.h"
#include "compiler/formats/lines.h"

/// One spelling of one thing. Those of one key form a chain.
typedef struct tg_alias {
    const char *text;
    tg_subject subject;
    tg_id id;
    uint32_t next; ///< From 1.
} tg_alias;

typedef struct tg_name_index {
    tg_build *memory;
    const tg_pack *pack;
    tg_names *names;
    TG_LIST(tg_alias) aliases;
} tg_name_index;

/// What a line does to the things that it names. With neither, it only asks whether there are any.
typedef struct tg_name_change {
    const char *name;
    bool hide;
    uint32_t subjects; ///< A bit for each `tg_subject` that the name may mean.
} tg_name_change;

/// Gives `names` its arrays, and lists ids and titles.
tg_name_index tg_index_names(tg_build *memory, const tg_pack *pack, tg_names *names);
/// Adds the names that were given since.
void tg_index_given_names(tg_name_index *index);

/// Without case, punctuation, `MAP_`, `SPECIES_` or a number's leading zeros.
tg_word tg_name_key(tg_build *memory, const char *text);
/// `typed` may be a range of numbers, or have `*` in it. False if it names nothing.
bool tg_change_named(tg_name_index *index, tg_slice typed, tg_name_change what);
tg_nearest tg_nearest_name(const tg_name_index *index, const char *typed);

#endif
