// Reading `wild_encounters.json`: groups of headers, each with a table for some of the fields.
#ifndef TG_COMPILER_FORMATS_EMERALD_H
#define TG_COMPILER_FORMATS_EMERALD_H

#include "compiler/documents/document.h"
#include "compiler/formats/slots.h"

#define TG_NO_SPECIES "SPECIES_NONE"

enum { TG_DEFAULT_MIN_LEVEL = 2, TG_DEFAULT_MAX_LEVEL = 100, TG_MAX_TIMES = 24 };

/// The slots of a field that make one table: all of them, or those of one rod.
typedef struct tg_emerald_part {
    tg_word name, method;
    tg_slots positions; ///< None for all.
} tg_emerald_part;

typedef struct tg_emerald_field {
    tg_word name;
    const tg_node *declaration;
    tg_slots slots; ///< None if nothing tells the weights.
    TG_LIST(tg_emerald_part) parts;
    const tg_token *when; ///< For a field such as `land_mons_night`.
    bool reported;        ///< As having no weights.
    tg_word miscounted;   ///< The last map or group with a wrong number of slots...
    uint32_t miscount;    ///< ...and that number.
} tg_emerald_field;

typedef struct tg_emerald_header {
    tg_model_encounters *encounters;
    tg_word label;
    const char *time; ///< The condition of its place in the file's `times`, or NULL.
    const tg_node *node, *group;
} tg_emerald_header;

/// Kept as the source's `document`, for writing back.
typedef struct tg_emerald {
    tg_build *build;
    tg_given_slots given;
    const tg_node *root, *times;
    const char *fallback_time; ///< A condition.
    tg_word no_species;
    /// Name spaces that bind a name to an index in `declared` and in `fields`.
    const char *declared_space, *field_space;
    TG_LIST(const tg_node *) declared;
    TG_LIST(tg_emerald_field *) fields;
    TG_LIST(tg_emerald_header) headers;
} tg_emerald;

/// Reports a node of another kind, and a missing one at its `parent`, and then returns NULL.
const tg_node *tg_emerald_member(tg_build *build, const tg_node *parent, const char *key,
                                 tg_node_kind kind);

/// Makes the fields that `group` declares those of the headers that follow.
void tg_declare_emerald_fields(tg_emerald *reader, const tg_node *group);
/// The field as declared, or as the stock game has it, or with no weights.
tg_emerald_field *tg_emerald_field_named(tg_emerald *reader, tg_word name, tg_at at);
tg_slots tg_weights_of_part(tg_build *build, const tg_emerald_field *field,
                            const tg_emerald_part *part);

/// The condition that holds at the time of this name, in any letter case; NULL if it is no time.
const char *tg_emerald_time(const char *name);

/// The same for one of a file's `times`.
const char *tg_emerald_time_named(tg_build *build, const char *name);
/// A table without rows, with the method and time that the name of a field or rod gives it.
tg_model_table tg_emerald_table_named(tg_build *build, tg_word name, tg_at at);
bool tg_is_emerald_table(const tg_emerald *reader, const tg_node *member);
/// One dialect gives a table a list of slots for each of the file's `times`.
bool tg_is_by_time(const tg_node *mons);

// The rate of `hidden_mons` only says which ground it belongs to.

void tg_read_hidden_rate(tg_build *build, tg_model_table *table);
bool tg_is_hidden(const tg_model_table *table);
uint32_t tg_hidden_rate(const tg_model_table *table);

static inline bool tg_means_nothing(const char *species) {
    return strcmp(species, TG_NO_SPECIES) == 0 || tg_text_alike(species, "nothing");
}

/// Works out from their labels when each of the headers holds.
void tg_condition_emerald_headers(const tg_emerald *reader);

#endif
