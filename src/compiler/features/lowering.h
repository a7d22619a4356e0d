// Rewriting a ready-made feature as primitives.
#ifndef TG_COMPILER_FEATURES_LOWERING_H
#define TG_COMPILER_FEATURES_LOWERING_H

#include "compiler/features/features.h"

typedef TG_LIST(int32_t) tg_numbers;

typedef struct tg_spot {
    const tg_model_map *map;
    tg_tile_at tile;
} tg_spot;

/// An object of a ready-made class. It stays on its map as a marker, beside the parts it gets.
typedef struct tg_made {
    tg_build *build;
    tg_object_draft draft;
    uint32_t index; ///< Among its map's objects.
    tg_word name;
    const char *full; ///< With its map's.
    uint32_t unnamed_parts;
    struct tg_made *owner; ///< For a button, a gear and the like.
    TG_LIST(struct tg_made *) members;
    const tg_statement *lasts, *sprite;
    const char *sound; ///< A line of script, or "".

    // What members and the second round need to know.
    uint32_t count, ticks, directions;
    bool reverse, upright;
    const char *text;
    const tg_statement *lines[5];
    TG_LIST(tg_spot) spots;
} tg_made;

typedef void tg_lowering(tg_made *made);

// Each is X(class, the class that it is a member of, first round, second round), in the order in
// which they are lowered. Later regions lie over earlier ones.
#define TG_READY_MADE(X)                                                                           \
    X("water_level", NULL, tg_lower_water_level, NULL)                                             \
    X("raft", "water_level", tg_lower_raft, NULL)                                                  \
    X("water_button", "water_level", tg_lower_water_button, NULL)                                  \
    X("clock", NULL, tg_lower_clock, NULL)                                                         \
    X("rotor", NULL, tg_lower_rotor, NULL)                                                         \
    X("gear", "rotor", tg_lower_gear, tg_finish_gear)                                              \
    X("rotor_button", "rotor", NULL, tg_lower_rotor_button)                                        \
    X("lift", NULL, tg_lower_lift, NULL)                                                           \
    X("platforms", NULL, tg_lower_platforms, NULL)                                                 \
    X("shuttle", NULL, tg_lower_shuttle, NULL)                                                     \
    X("station", "shuttle", tg_lower_station, tg_finish_station)                                   \
    X("plane_link", NULL, tg_lower_plane_link, NULL)                                               \
    X("conveyor", NULL, tg_lower_conveyor, NULL)                                                   \
    X("rail", NULL, tg_lower_rail, NULL)                                                           \
    X("hole", NULL, tg_lower_hole, NULL)                                                           \
    X("stack", NULL, tg_lower_stack, NULL)                                                         \
    X("breakable", NULL, tg_lower_breakable, NULL)                                                 \
    X("furnishing", NULL, tg_lower_furnishing, NULL)                                               \
    X("slider", NULL, tg_lower_slider, NULL)                                                       \
    X("boulder", NULL, tg_lower_boulder, NULL)                                                     \
    X("doors", NULL, tg_lower_doors, tg_finish_doors)                                              \
    X("clue_door", "doors", tg_lower_clue_door, NULL)

tg_lowering tg_lower_water_level, tg_lower_raft, tg_lower_water_button, tg_lower_clock,
    tg_lower_rotor, tg_lower_gear, tg_finish_gear, tg_lower_rotor_button, tg_lower_lift,
    tg_lower_platforms, tg_lower_shuttle, tg_lower_station, tg_finish_station, tg_lower_plane_link,
    tg_lower_conveyor, tg_lower_rail, tg_lower_hole, tg_lower_stack, tg_lower_breakable,
    tg_lower_furnishing, tg_lower_slider, tg_lower_boulder, tg_lower_doors, tg_finish_doors,
    tg_lower_clue_door;

void tg_lower_features(tg_build *build);
/// For `tg_object_classes`: by then there is nothing left to read.
tg_object_reader tg_read_lowered;

tg_keys tg_made_keys(tg_made *made);
/// Like `tg_next_key`, and reads the keys that they all have: the place, `sprite` and `of`.
bool tg_next_made_key(tg_made *made, tg_keys *keys);
/// Reads the line if it is `lasts`, or `sound`.
void tg_read_lasts(tg_made *made, tg_keys *keys);
void tg_read_sound(tg_made *made, tg_keys *keys);
/// Leaves the line unread, for a part to take over with `tg_give`.
const tg_statement *tg_set_aside(tg_keys *keys);
/// The rest of the line as an expression's text, in brackets.
const char *tg_take_condition(tg_cursor *in);
tg_numbers tg_take_heights(tg_cursor *in);
/// An expression that gives `values[variable]`.
const char *tg_lookup_text(tg_build *build, const char *variable, tg_numbers values);
/// The variable of a part, in quotes, for use in an expression.
const char *tg_part_variable(const tg_made *made, const char *part);

/// Adds an object over the same tiles, with these keys. It is named `made.part`; with "", just
/// as `made` was; with NULL, by a number. The result is valid until the next is added.
tg_model_object *tg_add_part(tg_made *made, const char *class_name, const char *part,
                             const char *format, ...) TG_PRINTF(4, 5);
/// Gives a part one of the author's own lines under `key`, so that a fault in it is shown there.
tg_model_object *tg_give(tg_made *made, tg_model_object *part, const char *key,
                         const tg_statement *line);
tg_model_object *tg_on_tile(tg_model_object *part, tg_tile_at tile);
/// A part's name on the nth tile of an object that makes one for each: "broken", "broken2", ...
const char *tg_nth_part(tg_build *build, const char *part, uint32_t index);
/// Declares the script `made.part`, and gives its name in quotes.
const char *tg_add_part_script(tg_made *made, const char *part, const char *body);

/// Why a lowering cannot go on: an error at the object, with its fix.
void tg_refuse(const tg_made *made, const char *fault, const char *fix);

#endif
