// Writes a Tiled world whose tiles and colours a test chooses.
#ifndef TG_TESTS_GBA_TILED_WORLD_H
#define TG_TESTS_GBA_TILED_WORLD_H

#include <stdint.h>

/// The tileset has 16 by 16 tiles, and the last is clear but for one corner.
enum { HOLLOW_TILE = 255 };

typedef uint32_t pixel_painter(int32_t x, int32_t y);
/// Tiled's number for the tile on the ground, layer 0, or above the player, layer 1.
typedef uint32_t tile_chooser(int32_t x, int32_t y, int32_t layer);

/// Paints each tile differently, and none the same when it is flipped.
uint32_t few_colours(int32_t x, int32_t y);
/// Gives its folder. The map is "field", and the player has a sprite, and so no shadow.
const char *tiled_world(int32_t width, int32_t height, pixel_painter *paint, tile_chooser *choose);

#endif
