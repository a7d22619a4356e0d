// Where the rest of the compiler hands over to the encounters.
#ifndef TG_COMPILER_ENCOUNTERS_ENCOUNTERS_H
#define TG_COMPILER_ENCOUNTERS_ENCOUNTERS_H

#include "compiler/stages.h"

/// Reads the line if its key is one of a map's that concern encounters.
void tg_read_encounters_key(tg_keys *keys, const tg_model_map *map);

/// Reads a zone's keys, passing those that every object has to `tg_read_object_key`. Returns what
/// goes into the `zone` of the ground under it.
struct tg_object_draft;
tg_id tg_read_zone(tg_build *build, struct tg_object_draft *draft);

/// After the maps, and before the variables.
void tg_emit_encounters(tg_build *build);

#endif
