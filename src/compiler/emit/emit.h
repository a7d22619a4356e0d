// From the model to a pack's sections, and from those to a pack.
#ifndef TG_COMPILER_EMIT_EMIT_H
#define TG_COMPILER_EMIT_EMIT_H

#include "compiler/build.h"

/// Gives every section its zero record.
void tg_begin_pack(tg_build *build);
void tg_emit_variables(tg_build *build);
/// Reads the keys and objects of every map, and emits them with the maps' ground.
void tg_emit_maps(tg_build *build);
/// Joins the sections, and opens the result as any host would.
void tg_finish_pack(tg_build *build);

#endif
