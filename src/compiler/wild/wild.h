// Compiles visible creatures: behaviors, the `visible` settings, placed creatures and the
// companion. Their lines are kept as they are met, and read once every name is known.
#ifndef TG_COMPILER_WILD_WILD_H
#define TG_COMPILER_WILD_WILD_H

#include "compiler/language/objects.h"

typedef struct tg_wild_line {
    tg_id owner; ///< A species or a map.
    const tg_statement *statement;
} tg_wild_line;

typedef struct tg_model_placed {
    tg_at at;
    tg_word name;
} tg_model_placed;

/// Lines are in the order of their owners' blocks, so those of one owner lie together.
typedef struct tg_wild_model {
    TG_LIST(tg_wild_line) species_lines, map_lines;
    TG_LIST(tg_model_placed) placed; ///< By id - 1.
    tg_pack_wild_options options;    ///< The world's.
    tg_pack_wildlife life;
    bool is_wanted; ///< The world itself says `visible` or `companion`.
} tg_wild_model;

// ---- For the rest of the compiler.

tg_statement_reader tg_declare_behavior, tg_define_companion;
/// Reads the line if it is a `creature` block's `behavior`, `palettes` or `sprite_memory`.
void tg_read_nature_key(tg_keys *keys, tg_id species);
/// Reads the line if it is a map's `visible`, or a Tiled property `visible_KEY`.
void tg_read_visible_key(tg_keys *keys, const tg_model_map *map);
void tg_read_placed_creature(tg_build *build, tg_object_draft *draft);
/// After the encounters, and before the variables.
void tg_emit_wild(tg_build *build);

// ---- Its parts.

tg_wild_model *tg_wild_model_of(tg_build *build);
tg_id tg_take_behavior(tg_cursor *in);
void tg_emit_natures(tg_build *build);
void tg_emit_wild_options(tg_build *build);
void tg_check_placed_creatures(tg_build *build);

#endif
