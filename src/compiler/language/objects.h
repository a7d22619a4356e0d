// Reading the objects of a map, whether they come from a grid, a `.tg` line or Tiled.
#ifndef TG_COMPILER_LANGUAGE_OBJECTS_H
#define TG_COMPILER_LANGUAGE_OBJECTS_H

#include "compiler/language/language.h"

#define TG_ANY_SURFACE UINT32_MAX

/// An object on its way into the pack.
typedef struct tg_object_draft {
    tg_model_map *map;
    tg_model_object model;
    const struct tg_object_class *class_of;
    tg_id id;
    tg_pack_object record;
    uint32_t surface; ///< TG_ANY_SURFACE unless it names one.
    tg_id zone;
    uint32_t facing;
    tg_cursor target; ///< A warp's `to`, read once every object has its place.
    tg_pack_character character;
    struct tg_model_feature *feature;
    tg_at route_at;
    bool has_pause, script_is_property;
} tg_object_draft;

typedef struct tg_object_class {
    const char *name;
    tg_object_role role;
    bool stands; ///< It is on one tile, which must be walkable. Otherwise it covers an area.
    void (*read)(tg_build *build, tg_object_draft *draft);
} tg_object_class;

/// Ours by that name in any letter case, or else the class of the host's objects.
const tg_object_class *tg_find_object_class(const char *name);
/// For one who takes that feature's name for a class.
void tg_hint_planes(tg_build *build);
/// Ends with a NULL name.
extern const tg_object_class tg_object_classes[];

/// Reads the line if it has a key that every object has: `at`, `size`, `surface`, `on`, `property`.
void tg_read_object_key(tg_keys *keys, tg_object_draft *draft);
/// Reads the line if it is `property NAME VALUE`.
void tg_read_property_key(tg_keys *keys, tg_model_properties *properties);
tg_span tg_emit_properties(tg_build *build, const tg_model_properties *properties);

void tg_read_character(tg_build *build, tg_object_draft *draft);
/// For anyone who stands on a map: reads the line if it has a key that they all have.
void tg_read_character_key(tg_keys *keys, tg_object_draft *draft);
/// Fills in what those keys left out.
void tg_finish_character(tg_build *build, tg_object_draft *draft);
/// `slow`, `normal`, `fast`, `faster`, or a number of ticks for each tile.
uint16_t tg_take_speed(tg_cursor *in);
/// The rest of the line as moves. With `round_trip`, an open route is walked there and back.
tg_span tg_take_route(tg_cursor *in, bool round_trip);
/// Checks a placed character's route against the walls.
void tg_check_route(tg_build *build, const tg_object_draft *draft);

/// Reads a map's keys: its grid, its objects and its joins.
void tg_read_map_keys(tg_build *build, tg_model_map *map);

typedef TG_LIST(const tg_statement *) tg_statements;

/// Draws a map from the `token` of its grid, and places the objects of its `letters`.
void tg_read_grid(tg_build *build, tg_model_map *map, const tg_token *token,
                  const tg_statements *legends, const tg_statements *letters);
/// An object from the rest of a line, `CLASS [NAME]`, and its block. False after a fault.
bool tg_take_object(tg_cursor *in, const tg_statement *statement, tg_model_object *object);

/// Reads `join_up OTHER OFFSET` and its like, once every map has its size.
void tg_read_joins(tg_build *build, tg_model_map *map, const tg_statement *statement);

/// Makes a place the world's start. With `overrides`, a second one is no fault.
void tg_set_start(tg_build *build, tg_place place, uint32_t facing, tg_at at, bool overrides);
/// Puts `place` on the lowest surface where one can stand unless `surface` names one. Reports a
/// place where nobody can stand and returns false.
bool tg_find_footing(tg_build *build, tg_place *place, uint32_t surface, tg_at at);

#endif
