// Renames, which let a save find what it names. The pack lists every former name beside the present
// ones, so the runtime looks both up alike.
#ifndef TG_COMPILER_LANGUAGE_RENAMES_H
#define TG_COMPILER_LANGUAGE_RENAMES_H

#include "compiler/stages.h"

/// `from` was once the name of what is now `now`.
typedef struct tg_model_rename {
    tg_kind kind;
    tg_word from, to; ///< As declared; an object's have its map's present name.
    tg_word now;      ///< Where the chain ends; NULL after a fault.
    uint32_t age;     ///< How many renames lie between.
    tg_at at;
    struct tg_model_rename *sibling; ///< Another former name of the same thing.
} tg_model_rename;

// renames.c

/// Reads the line if it is a map's `formerly`.
void tg_read_formerly_key(tg_keys *keys, const tg_model_map *map);
/// Reads `rename` lines and objects' `formerly`, and follows the chains, once maps have their
/// objects and before those are lowered.
void tg_read_renames(tg_build *build);
/// Once every name is known: each chain must end at something, and begin at nothing.
void tg_check_renames(tg_build *build);
/// The renames that lead to a name, linked by `sibling` with the oldest name first.
const tg_model_rename *tg_renames_to(const tg_build *build, tg_kind kind, tg_word now);
/// The longest beginning of `name` that names a map, a trainer or an object as its author placed
/// it, as `town.lift` does in `town.lift.floor`. NULL if none does.
tg_word tg_owner_of(const tg_build *build, tg_kind kind, tg_word name);

// former_names.c

/// Adds every name that anything had before to the pack.
void tg_emit_former_names(tg_build *build);
/// What the thing was first called. A digest that is made of these outlasts a rename.
tg_word tg_first_name(tg_build *build, tg_kind kind, const char *name);
/// The same for each name in a token or a Tiled property of an object on `map`.
const char *tg_first_wording(tg_build *build, const tg_model_map *map, const char *text);

#endif
