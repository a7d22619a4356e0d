// Reading `wild_encounters.json`: groups of headers, each with a table for some of the fields.
#ifndef TG_COMPILER_FORMATS_EMERALD_H
#define TG_COMPILER_FORMATS_EMERALD_H

#include "compiler/documents/document.h"
#include "compiler/formats/slots.h"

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
} tg_emerald_header;

typedef struct tg_emerald {
    tg_build *build;
    tg_given_slots given;
    const tg_node *times;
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

/// The condition that holds at the time of this name, in any letter case; NULL if it is no time.
const char *tg_emerald_time(const char *name);

/// Works out from their labels when each of the headers holds.
void tg_condition_emerald_headers(const tg_emerald *reader);

#endif
