// Compiles map features. The primitives become records; a ready-made feature is first rewritten as
// primitives and scripts, in the same words that a designer would use.
#ifndef TG_COMPILER_FEATURES_FEATURES_H
#define TG_COMPILER_FEATURES_FEATURES_H

#include "compiler/script/script.h"

/// A primitive on its way into the pack. The cursors are read once every object has its place.
typedef struct tg_model_feature {
    tg_pack_feature record;
    tg_cursor group, entrances, stops, start;
} tg_model_feature;

// declare.c

/// Lowers the ready-made features and declares every feature's variable, before any condition can
/// ask for one.
void tg_declare_features(tg_build *build);
/// What an object's variables are named after on its map: its name if no other has it, else its
/// class if it is the only one, else one of those with its Tiled id or letter.
tg_word *tg_feature_names(tg_build *build, const tg_model_map *map);

/// The first line of an object with that key and a value, or NULL.
const tg_statement *tg_find_key(const tg_model_object *object, const char *key);

// primitives.c

typedef void tg_object_reader(tg_build *build, tg_object_draft *draft);
tg_object_reader tg_read_cell, tg_read_region, tg_read_carrier, tg_read_piece, tg_read_plane,
    tg_read_host_feature;

/// Whether the object is entered on the tiles that it covers. One that moves is not.
static inline bool tg_marks_ground(const tg_object_draft *draft) {
    const uint32_t kind = draft->feature ? draft->feature->record.kind : TG_FEATURE_REGION;
    return kind == TG_FEATURE_REGION || kind == TG_FEATURE_PLANE || kind == TG_FEATURE_HOST;
}

typedef struct tg_tile_at {
    int32_t x, y;
} tg_tile_at;

typedef TG_LIST(tg_tile_at) tg_tiles;

/// The tiles of its map that an object covers, row by row.
tg_tiles tg_tiles_of(tg_build *build, const tg_object_draft *draft);
/// `X Y`, each of which may be negative.
tg_tile_at tg_take_tile(tg_cursor *in);
/// Takes the `,` or `;` between two items of a list, and says whether another follows.
bool tg_more_items(tg_cursor *in);

// emit.c

/// `here`, or `[MAP] X Y`. Gives the map.
const tg_model_map *tg_take_spot(tg_cursor *in, const tg_object_draft *draft, tg_tile_at *tile);
/// Once the objects of all maps are emitted; `drafts` has them by map.
void tg_emit_features(tg_build *build, tg_object_draft *const *drafts);

// commands.c

void tg_compile_ride(tg_script_compiler *c, tg_command command);
void tg_compile_leap(tg_script_compiler *c, tg_command command);
void tg_compile_push(tg_script_compiler *c, tg_command command);
void tg_compile_put(tg_script_compiler *c, tg_command command);

#endif
