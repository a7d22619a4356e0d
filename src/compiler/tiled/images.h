// The image files that tilesets, image layers and sprites name. The compiler never opens them.
#ifndef TG_COMPILER_TILED_IMAGES_H
#define TG_COMPILER_TILED_IMAGES_H

#include "compiler/tiled/fields.h"

typedef struct tg_tiled_image {
    tg_id id;               ///< 0 for none.
    uint32_t width, height; ///< As Tiled last saw it; 0 if it does not say.
} tg_tiled_image;

/// The image of a tileset, a tile or an image layer.
tg_tiled_image tg_read_image(tg_build *build, const tg_node *owner);

#endif
