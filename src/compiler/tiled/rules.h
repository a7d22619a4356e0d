// `tiled { }` blocks: what a project's own classes, names, layers and properties mean to us.
#ifndef TG_COMPILER_TILED_RULES_H
#define TG_COMPILER_TILED_RULES_H

#include "compiler/tiled/tilesets.h"

typedef enum tg_subject_kind {
    TG_SUBJECT_OBJECT,
    TG_SUBJECT_TILE,
    TG_SUBJECT_LAYER,
    TG_SUBJECT_MAP
} tg_subject_kind;

/// Something of a Tiled map, as rules see it. A word may be NULL.
typedef struct tg_subject {
    tg_subject_kind kind;
    tg_at at;
    tg_word class_name, name, layer, map;
    const tg_tile *tile;
    tg_tiled_properties *properties;
} tg_subject;

/// What its own class and the rules make of it. A later rule outranks an earlier one.
typedef struct tg_verdict {
    tg_id terrain;
    tg_word class_name; ///< Of the object that it is, if it is no terrain.
    bool is_zone, above;
    const tg_statement *keys;                  ///< For the object or the zone.
    const struct tg_rule *origin;              ///< The rule that made it a zone, if one did.
    TG_LIST(const tg_statement *) ground_keys; ///< Blocks, in order.
} tg_verdict;

/// Also gives the subject's properties the keys that `means` rules say.
tg_verdict tg_judge(tg_build *build, const tg_subject *subject);

#endif
