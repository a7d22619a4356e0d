// Tiled's files and their fields, read alike from XML and JSON.
#ifndef TG_COMPILER_TILED_FIELDS_H
#define TG_COMPILER_TILED_FIELDS_H

#include "compiler/documents/document.h"
#include "compiler/tiled/tiled.h"

/// A map, a tileset or a template. Each is parsed once, however many maps use it.
typedef struct tg_tiled_file {
    const tg_node *root;          ///< NULL after an error.
    const char *kind;             ///< "map", "tileset", "template", or "" for anything else.
    struct tg_tileset *tileset;   ///< What a tileset file holds, once it is used.
    struct tg_tileset_uses *uses; ///< The same for the tileset of a template.
} tg_tiled_file;

/// Of the budget, for each child of a node that is searched for its fields once more.
enum { TG_SEARCH_COST = 64 };

/// What all the maps of a build share.
typedef struct tg_tiled {
    TG_LIST(tg_tiled_file *) files;
    TG_LIST(struct tg_rule *) rules;
    tg_texts object_names; ///< For the properties that refer to them.
    tg_id floor;           ///< The terrain of a cell that is given none.
} tg_tiled;

tg_tiled *tg_tiled_of(tg_build *build);
tg_tiled_file *tg_tiled_open(tg_build *build, const tg_source *source);
/// The file that a field names, or NULL after an error, as when it is of another kind.
tg_tiled_file *tg_tiled_follow(tg_build *build, const tg_node *field, const char *kind);

/// The first of the elements named `one`, or of the JSON list named `many`.
const tg_node *tg_first_item(const tg_node *parent, const char *one, const char *many);
const tg_node *tg_next_item(const tg_node *item);
#define TG_EACH_ITEM(name, parent, one, many)                                                      \
    for (const tg_node *name = tg_first_item(parent, one, many); name; (name) = tg_next_item(name))

// Each of these gives its fallback for an absent field, and after reporting a wrong one.

uint32_t tg_field_count(tg_build *build, const tg_node *node, const char *name, uint32_t max,
                        uint32_t fallback);
/// A number that is at most TG_MAX_PIXELS from 0.
double tg_field_number(tg_build *build, const tg_node *node, const char *name, double fallback);
bool tg_field_flag(const tg_node *node, const char *name, bool fallback);
/// As 0xAARRGGBB.
uint32_t tg_field_colour(tg_build *build, const tg_node *node, const char *name, uint32_t fallback);
/// A field that must be there, from 1 to `max`; 0 after a fault.
uint32_t tg_field_size(tg_build *build, const tg_node *node, const char *name, uint32_t max);

/// Without the spaces around it; "" if absent.
tg_word tg_field_word(tg_build *build, const tg_node *node, const char *name);
/// Of a tile or an object, which only Tiled 1.9 calls `class`.
tg_word tg_field_class(tg_build *build, const tg_node *node);

/// Rounds to whole pixels within TG_MAX_PIXELS.
int32_t tg_whole_pixels(double length);

#endif
