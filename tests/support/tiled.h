// Small Tiled maps for tests, written in a line or two.
#ifndef TG_TESTS_SUPPORT_TILED_H
#define TG_TESTS_SUPPORT_TILED_H

#include "support/support.h"

/// A map of 16-pixel tiles around `body`. Its tileset, "tiles.png" with 16 tiles in a row, has
/// 1 wall, 2 grass, 3 water, 4 bridge, 5 floor, 6 no class, 7 stairs, 8 high_floor, 9 ledge_down.
const char *tmx(uint32_t width, uint32_t height, const char *body);
/// A tile layer from rows such as "1.2/..a": `.` is no tile, and a hexadecimal digit is that tile.
const char *tmx_layer(const char *attributes, const char *properties, const char *rows);
/// `<properties>` from "name=value|name=value".
const char *tmx_properties(const char *pairs);
const char *tmx_objects(const char *objects);
/// JSON from text that has ' in place of ".
const char *json(const char *text);

/// Builds "m.tmx" beside "world.tg".
tg_build *build_tmx(const char *map, const char *text);
tg_world *world_of_tmx(const char *map, const char *text);

/// A surface of the first map, in the form of `tmx_layer`'s rows: the characters of a text map,
/// `z` for floor in a zone, `-` for no surface and `?` for any other terrain.
const char *ground_of(const tg_world *world, uint16_t surface);
/// "class x,y WxH" for the object of that name.
const char *object_of(const tg_pack *pack, const char *name);
const char *property_of(const tg_pack *pack, const char *object, const char *name);

#endif
