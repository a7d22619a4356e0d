// The records of a pack that are not one subsystem's own: variables, maps and objects.
// Records have no padding and no enums, so they are the same bytes on every target.
#ifndef TG_RUNTIME_PACK_RECORDS_H
#define TG_RUNTIME_PACK_RECORDS_H

#include "tallgrass/base.h"

/// An offset into `strings`; 0 is "".
typedef uint32_t tg_string;
/// An offset into `code`; 0 is no expression, which as a condition always holds.
typedef uint32_t tg_expression;

/// Consecutive records of another section.
typedef struct tg_span {
    uint32_t first, count;
} tg_span;

/// Every record that has a `tg_kind` begins with its name.
typedef struct tg_pack_named {
    tg_string name;
} tg_pack_named;

/// A name that something had before it was renamed.
typedef struct tg_pack_former_name {
    tg_string name;
    uint32_t entry; ///< As in `index`.
} tg_pack_former_name;

/// Expressions are postfix, without jumps. A word of `code` is an operation in its low byte and an
/// argument above it.
typedef enum tg_op {
    TG_OP_END,
    TG_OP_NUMBER,    ///< Pushes the argument.
    TG_OP_PARAMETER, ///< Pushes a parameter of a trainer of the battle in hand.
    TG_OP_VARIABLE,  ///< Pushes the variable that the argument names.
    TG_OP_EXTEND,    ///< Shifts the argument's 16 bits in under the top, for large numbers.
    TG_OP_NOT,
    TG_OP_NEGATE,
    TG_OP_ADD, ///< From here on, each takes two values.
    TG_OP_SUBTRACT,
    TG_OP_MULTIPLY,
    TG_OP_DIVIDE,
    TG_OP_REMAINDER,
    TG_OP_MIN,
    TG_OP_MAX,
    TG_OP_EQUAL,
    TG_OP_UNEQUAL,
    TG_OP_LESS,
    TG_OP_AT_MOST,
    TG_OP_GREATER,
    TG_OP_AT_LEAST,
    TG_OP_AND,
    TG_OP_OR,
    TG_OP_COUNT
} tg_op;

/// The evaluator's stack is a local array, and a handheld's stack is small.
#define TG_EXPRESSION_DEPTH 32

typedef struct tg_pack_variable {
    tg_string name;
    uint32_t type; ///< A `tg_variable_type`.
    uint32_t slot; ///< A flag's bit, or another variable's word, in the state.
    int32_t initial, min, max;
    tg_span words; ///< In `ids`.
    uint8_t closed;
    uint8_t standard; ///< Only the standard library declares it.
    uint16_t local;   ///< It lasts only until the player has control again.
    tg_id watch;      ///< The map features that read it.
} tg_pack_variable;

/// The one record of `settings`. Durations are in ticks.
typedef struct tg_pack_settings {
    tg_place start;
    uint32_t start_facing;
    uint32_t walk, run, cycle, surf, slide, jump, turn;
    uint32_t max_step; ///< The largest difference in height that a step can cross.
    tg_expression can_surf, cycling;
    tg_id surfing;    ///< The flag that the runtime keeps true while the player is on water.
    tg_id sprites[3]; ///< The player's, by `tg_travel`.
    uint32_t actors;  ///< The most that can be about at once.
    uint32_t number_slots, flag_slots;
} tg_pack_settings;

typedef struct tg_pack_terrain {
    tg_string name;
    tg_id method; ///< Of TG_KIND_WORD: the way of meeting creatures that a step on it uses.
} tg_pack_terrain;

/// What one surface of one tile is like. A map's cells index its own run of these, whose first is
/// all zeros and stands for "no surface here".
typedef struct tg_pack_ground {
    uint16_t terrain;
    int16_t height;
    uint8_t traits, enter, leave, orientation; ///< As in `tg_ground`.
    tg_id zone;
    tg_id mark;
} tg_pack_ground;

/// The objects on a tile, as a list whose links only lead to lower ids.
typedef struct tg_pack_mark {
    tg_id object, next;
} tg_pack_mark;

/// A rectangle of `cells`; upper surfaces cover only the part of the map that has them.
typedef struct tg_pack_surface {
    uint16_t x, y, width, height;
    uint32_t cells;
} tg_pack_surface;

/// Another map, and its top-left corner in this map's tiles.
typedef struct tg_pack_join {
    tg_id map;
    int16_t x, y;
} tg_pack_join;

#define TG_MAX_MAP_SIDE 4096U
#define TG_MAX_MAPS 65535U
#define TG_MAX_SURFACES 16U
#define TG_MAX_JOINS 64U

typedef struct tg_pack_map {
    tg_string name;
    uint16_t width, height;
    tg_span surfaces, grounds, joins, objects, characters, properties;
    uint32_t fingerprint; ///< Of its ground, characters and features: tells a save of an edit.
    uint32_t layout;      ///< The same, less its characters.
    tg_span features;
    uint32_t live; ///< Where its grounds begin among the live ones; 0 if it has no features.
} tg_pack_map;

typedef enum tg_object_role {
    TG_ROLE_PLACE, ///< Only marks a place: a start, a zone.
    TG_ROLE_HOST,  ///< Reported when touched or used.
    TG_ROLE_GOAL,
    TG_ROLE_NO_RETURN,
    TG_ROLE_SIGN,
    TG_ROLE_TRIGGER,
    TG_ROLE_WARP,      ///< `detail` is in `warps`.
    TG_ROLE_CHARACTER, ///< `detail` is in `characters`.
    TG_ROLE_FEATURE,   ///< `detail` is in `features`.
    TG_ROLE_COUNT
} tg_object_role;

typedef struct tg_pack_object {
    tg_string name; ///< With its map's: unique in the world.
    tg_string label, class_name;
    uint32_t role;
    tg_id detail;
    tg_place at;
    uint16_t width, height;
    tg_expression when; ///< It is absent while this does not hold.
    tg_id sprite;
    tg_id script; ///< Run when it is talked to or, for a trigger, stepped on.
    tg_span properties;
} tg_pack_object;

typedef struct tg_pack_property {
    tg_string name, value;
} tg_pack_property;

/// In place of a direction: keep the present one, or in a route, pause.
#define TG_NO_DIRECTION 4U

typedef struct tg_pack_warp {
    tg_place to;
    uint32_t facing;
} tg_pack_warp;

typedef enum tg_habit { TG_STAND, TG_WANDER, TG_PATROL, TG_LOOK, TG_HABIT_COUNT } tg_habit;

typedef struct tg_pack_character {
    tg_id object;
    uint8_t habit, facing;
    uint16_t radius; ///< How far from its own tile it wanders; 0 is anywhere on its map.
    uint16_t step_ticks, min_pause, max_pause;
    uint16_t hidden; ///< Until a script shows it.
    tg_id placed;    ///< For a wild creature.
    tg_id trainer;
    tg_span route; ///< In `moves`.
} tg_pack_character;

// Each is X(section, record type).
#define TG_CORE_SECTIONS(X)                                                                        \
    X(strings, char)                                                                               \
    X(index, uint32_t)                                                                             \
    X(former_names, tg_pack_former_name)                                                           \
    X(ids, tg_id)                                                                                  \
    X(code, uint32_t)                                                                              \
    X(settings, tg_pack_settings)                                                                  \
    X(words, tg_pack_named)                                                                        \
    X(variables, tg_pack_variable)                                                                 \
    X(terrains, tg_pack_terrain)                                                                   \
    X(maps, tg_pack_map)                                                                           \
    X(surfaces, tg_pack_surface)                                                                   \
    X(cells, uint16_t)                                                                             \
    X(grounds, tg_pack_ground)                                                                     \
    X(marks, tg_pack_mark)                                                                         \
    X(joins, tg_pack_join)                                                                         \
    X(objects, tg_pack_object)                                                                     \
    X(properties, tg_pack_property)                                                                \
    X(warps, tg_pack_warp)                                                                         \
    X(characters, tg_pack_character)                                                               \
    X(moves, uint8_t)

#endif
