// How Tiled's maps, the rules that interpret them, and sprites plug into a build.
#ifndef TG_COMPILER_TILED_TILED_H
#define TG_COMPILER_TILED_TILED_H

#include "compiler/stages.h"

extern const tg_file_format tg_tiled_format;

tg_statement_reader tg_define_tiled_rules, tg_define_sprite;

/// Once every map is read: warns of the rules that matched nothing.
void tg_check_tiled_rules(tg_build *build);

#endif
