// The encodings of a layer's tiles.
#ifndef TG_COMPILER_TILED_DATA_H
#define TG_COMPILER_TILED_DATA_H

#include "compiler/tiled/fields.h"

/// Decodes exactly `count` tiles, or reports why not and gives false. `piece` is the layer itself
/// or one of its chunks.
bool tg_decode_tiles(tg_build *build, const tg_node *layer, const tg_node *piece, uint32_t *tiles,
                     size_t count);

#endif
