// Tiled's custom properties, for the host as they are and for the compiler as keys.
#ifndef TG_COMPILER_TILED_PROPERTIES_H
#define TG_COMPILER_TILED_PROPERTIES_H

#include "compiler/tiled/fields.h"

typedef enum tg_property_type {
    TG_PROPERTY_PLAIN,
    TG_PROPERTY_FILE,   ///< Its value is a path from the file that holds it.
    TG_PROPERTY_OBJECT, ///< Its value is an object's Tiled id.
} tg_property_type;

typedef struct tg_tiled_property {
    tg_word name, value;
    tg_word key; ///< The key that it stands for: its name, unless a rule says otherwise.
    tg_at at;
    uint8_t type;
} tg_tiled_property;

typedef TG_LIST(tg_tiled_property) tg_tiled_properties;

/// Adds the properties of `owner`, in place of any of the same name that `list` has inherited.
void tg_read_properties(tg_build *build, const tg_node *owner, tg_tiled_properties *list);
/// The same, given the node that holds them.
void tg_read_property_list(tg_build *build, const tg_node *holder, tg_tiled_properties *list);

/// The properties as statements, followed by `rest`. References lead to the objects of `map`.
const tg_statement *tg_property_keys(tg_build *build, const tg_model_map *map,
                                     const tg_tiled_properties *list, const tg_statement *rest);
tg_model_properties tg_host_properties(tg_build *build, const tg_model_map *map,
                                       const tg_tiled_properties *list);

/// Lets references find an object that has a name.
void tg_note_object(tg_build *build, const tg_model_map *map, tg_word id, tg_word name);

#endif
