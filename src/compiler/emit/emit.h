// From the model to a pack's sections, and from those to a pack.
#ifndef TG_COMPILER_EMIT_EMIT_H
#define TG_COMPILER_EMIT_EMIT_H

#include "compiler/build.h"

/// Gives every section its zero record.
void tg_begin_pack(tg_build *build);
void tg_emit_variables(tg_build *build);
/// Reads the keys of every map, and lists its objects.
void tg_read_maps(tg_build *build);
/// Reads the objects' keys, and emits them with the maps' ground.
void tg_emit_maps(tg_build *build);
/// Returns a draft for each of the map's objects.
struct tg_object_draft *tg_emit_objects(tg_build *build, tg_model_map *map);
/// Once the objects of all maps are emitted.
void tg_emit_warp_targets(tg_build *build, struct tg_object_draft *drafts, uint32_t count);
/// A C header that gives each name of the finished pack a constant beginning with the stem of
/// `path`. NULL if memory runs out.
const char *tg_names_header(tg_build *build, const char *path);
/// Joins the sections, and opens the result as any host would.
void tg_finish_pack(tg_build *build);

#endif
