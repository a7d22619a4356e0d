// A pack is a compiled world: read-only bytes, used in place, so it may sit in ROM and be shared
// by any number of worlds on any threads. Every string returned here points into it.
#ifndef TALLGRASS_PACK_H
#define TALLGRASS_PACK_H

#include "tallgrass/base.h"

/// Checks all of `bytes` once, so that no later call can read outside them. They must be aligned
/// to 4 and outlive `*out`. Fails with TG_ERR_MEMORY, TG_ERR_DAMAGED or TG_ERR_VERSION, and then
/// fills `fault` unless it is NULL.
TG_API tg_result tg_pack_open(const void *bytes, size_t size, const tg_pack **out, tg_fault *fault);

/// Differs between any two builds that differ.
TG_API uint32_t tg_pack_hash(const tg_pack *pack);

typedef enum tg_kind {
    TG_KIND_MAP,
    TG_KIND_OBJECT,   ///< Named "map.name"; without a name of its own, "map.#12" or "map.#W".
    TG_KIND_TERRAIN,  ///< grass, wall, ...
    TG_KIND_VARIABLE, ///< Variables and flags.
    TG_KIND_WORD,     ///< The values of variables such as `time`: day, night, ...
    TG_KIND_SPECIES,
    TG_KIND_ENCOUNTERS, ///< A set of tables: an `encounters` block, an imported map or a zone.
    TG_KIND_SPRITE,
    TG_KIND_ROAMER,
    TG_KIND_SCRIPT,
    TG_KIND_MESSAGE, ///< A text for the player, named by its key.
    TG_KIND_REQUEST,
    TG_KIND_TRAINER,
    TG_KIND_LANGUAGE, ///< One for each that the world has `.po` files for.
    TG_KIND_COUNT
} tg_kind;

/// The id of what is called `name`, or was before a declared rename; else 0. Takes constant time.
TG_API tg_id tg_find(const tg_pack *pack, tg_kind kind, const char *name);
/// The name of `id`, or "".
TG_API const char *tg_name(const tg_pack *pack, tg_kind kind, tg_id id);
/// The ids of a kind run from 1 to this.
TG_API uint32_t tg_count(const tg_pack *pack, tg_kind kind);
/// The UTF-8 string behind a `text` or `name` field of an event or a request, or "".
TG_API const char *tg_text(const tg_pack *pack, uint32_t text);

typedef enum tg_variable_type {
    TG_NUMBER,
    TG_FLAG,    ///< 0 or 1.
    TG_WORD,    ///< An id of TG_KIND_WORD, or 0 for a word that the world never mentions.
    TG_MESSAGE, ///< Only as an argument of a request: an id of TG_KIND_MESSAGE.
} tg_variable_type;

typedef struct tg_variable_info {
    uint32_t type; ///< A `tg_variable_type`.
    int32_t initial, min, max;
    const tg_id *words; ///< For TG_WORD: the values that the world declares or tests it for.
    uint32_t word_count;
    bool closed; ///< For TG_WORD: it takes no other value.
} tg_variable_info;

/// Like every `_info` call, it gives zeros and empty strings for an id that the pack lacks.
TG_API tg_variable_info tg_variable_get_info(const tg_pack *pack, tg_id variable);

/// The run of a pack's properties that belongs to one map or object.
typedef struct tg_properties {
    uint32_t first, count;
} tg_properties;

typedef struct tg_property {
    const char *name; ///< A member of a Tiled class property is "outer.member".
    const char *value;
} tg_property;

TG_API tg_property tg_property_at(const tg_pack *pack, tg_properties properties, uint32_t index);
/// The value of the property called `name`, or NULL.
TG_API const char *tg_property_find(const tg_pack *pack, tg_properties properties,
                                    const char *name);

typedef struct tg_map_info {
    uint32_t width, height, surface_count;
    tg_id first_object; ///< A map's objects have consecutive ids.
    uint32_t object_count;
    tg_properties properties;
} tg_map_info;

TG_API tg_map_info tg_map_get_info(const tg_pack *pack, tg_id map);

/// Anything placed on a map, whether tallgrass knows its class or leaves it to you.
typedef struct tg_object_info {
    const char *name;       ///< As its author wrote it; may be "".
    const char *class_name; ///< "warp", "character", or one of your own.
    tg_place at;            ///< Its top-left tile.
    uint32_t width, height; ///< In tiles.
    tg_id sprite;
    tg_properties properties;
} tg_object_info;

TG_API tg_object_info tg_object_get_info(const tg_pack *pack, tg_id object);

#endif
