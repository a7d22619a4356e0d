// Where the rest of the compiler hands over to the encounters.
#ifndef TG_COMPILER_ENCOUNTERS_ENCOUNTERS_H
#define TG_COMPILER_ENCOUNTERS_ENCOUNTERS_H

#include "compiler/language/language.h"

tg_statement_reader tg_declare_method, tg_declare_rule;
tg_statement_reader tg_define_encounters, tg_define_loot, tg_define_creature;
/// `countdown` and `per_map`.
tg_statement_reader tg_define_upkeep;

/// Reads the line if its key is one of a map's that concern encounters.
void tg_read_encounters_key(tg_keys *keys, const tg_model_map *map);

/// Reads a zone's keys, passing those that every object has to `tg_read_object_key`. Returns what
/// goes into the `zone` of the ground under it.
struct tg_object_draft;
tg_id tg_read_zone(tg_build *build, struct tg_object_draft *draft);

/// After the maps, and before the variables. It also reads `modifiers` and `roamer` blocks.
void tg_emit_encounters(tg_build *build);

#endif
