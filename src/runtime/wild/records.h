// The pack's records for visible creatures. A world that has none leaves these sections empty.
#ifndef TG_RUNTIME_WILD_RECORDS_H
#define TG_RUNTIME_WILD_RECORDS_H

#include "runtime/pack/records.h"

#define TG_MAX_GENERATED 8192U
#define TG_MAX_PLACED 50000U
#define TG_MAX_PATH_EFFORT 8192U
/// Of the area in which creatures appear, to each side of the player.
#define TG_MAX_REACH 64U

// The keys of `visible`; stdlib/behaviors.tg says what each does. Each is X(name, kind, min, max).
#define TG_WILD_OPTIONS(X)                                                                         \
    X(count, NUMBER, 0, TG_MAX_GENERATED)                                                          \
    X(when, EXPRESSION, 0, 0)                                                                      \
    X(step_encounters, EXPRESSION, 0, 0)                                                           \
    X(special_only, SWITCH, 0, 1)                                                                  \
    X(hotspots, SWITCH, 0, 1)                                                                      \
    X(land_and_water, SWITCH, 0, 1)                                                                \
    X(columns, NUMBER, 0, TG_MAX_REACH)                                                            \
    X(rows, NUMBER, 0, TG_MAX_REACH)                                                               \
    X(clearance, NUMBER, 0, TG_MAX_REACH)                                                          \
    X(water_clearance, NUMBER, 0, TG_MAX_REACH)                                                    \
    X(delay, NUMBER, 0, UINT16_MAX)                                                                \
    X(delay_each, NUMBER, 0, UINT16_MAX)                                                           \
    X(lure_when, EXPRESSION, 0, 0)                                                                 \
    X(replace, SWITCH, 0, 1)                                                                       \
    X(replace_delay, NUMBER, 0, UINT16_MAX)                                                        \
    X(margin, NUMBER, 0, TG_MAX_MAP_SIDE)                                                          \
    X(town, SWITCH, 0, 1)                                                                          \
    X(clear_in_town, SWITCH, 0, 1)                                                                 \
    X(keep_rare, SWITCH, 0, 1)                                                                     \
    X(keep_hotspot, SWITCH, 0, 1)                                                                  \
    X(protected_stay, SWITCH, 0, 1)                                                                \
    X(palettes, EXPRESSION, 0, 0)                                                                  \
    X(sprite_memory, EXPRESSION, 0, 0)                                                             \
    X(behavior, BEHAVIOR, 0, 0)                                                                    \
    X(keep_to_terrain, SWITCH, 0, 1)                                                               \
    X(keep_to_map, SWITCH, 0, 1)                                                                   \
    X(free_when_alert, SWITCH, 0, 1)                                                               \
    X(min_pause, NUMBER, 0, UINT16_MAX)                                                            \
    X(max_pause, NUMBER, 0, UINT16_MAX)                                                            \
    X(pause_step, NUMBER, 1, UINT16_MAX)                                                           \
    X(look_every, NUMBER, 1, UINT16_MAX)                                                           \
    X(bob, NUMBER, 1, UINT16_MAX)                                                                  \
    X(min_hop_bobs, NUMBER, 0, UINT8_MAX - 1)                                                      \
    X(max_hop_bobs, NUMBER, 0, UINT8_MAX - 1)                                                      \
    X(cornered_tries, NUMBER, 0, UINT8_MAX)                                                        \
    X(vanish_delay, NUMBER, 1, UINT16_MAX)                                                         \
    X(path_effort, NUMBER, 8, TG_MAX_PATH_EFFORT)                                                  \
    X(contact_when, EXPRESSION, 0, 0)                                                              \
    X(walk_up, NUMBER, 0, UINT8_MAX)                                                               \
    X(sparkle, SWITCH, 0, 1)

#define TG_WILD_OPTION_FIELD(name, kind, min, max) uint32_t name;

/// Record 1 is the world's; the rest belong to maps that override something.
typedef struct tg_pack_wild_options {
    TG_WILD_OPTIONS(TG_WILD_OPTION_FIELD)
} tg_pack_wild_options;

/// The tiles of one surface on which creatures appear around the player.
static inline uint32_t tg_spawn_area(const tg_pack_wild_options *options) {
    return (options->columns * 2 + 1) * (options->rows * 2 + 1);
}

typedef enum tg_calm { TG_CALM_OUT_OF_RANGE, TG_CALM_OUT_OF_VIEW, TG_CALM_NEVER } tg_calm;

typedef struct tg_pack_behavior {
    tg_string name;
    uint8_t movement, calm;
    uint8_t view_distance, view_width;
    uint16_t active_distance, sense_distance;
    uint16_t idle_ticks, active_ticks;
    tg_id icon; ///< A word that it shows now and then while it is idle, or 0.
} tg_pack_behavior;

/// The first of a species' that holds is its behavior.
typedef struct tg_pack_behavior_choice {
    tg_id behavior;
    tg_expression when;
} tg_pack_behavior_choice;

/// By species id: how one looks and acts on a map.
typedef struct tg_pack_nature {
    tg_span choices;
    tg_id sprite;
    uint16_t palettes, sprite_memory;
} tg_pack_nature;

typedef struct tg_pack_placed {
    tg_id object;
    tg_creature fixed; ///< What is zero is rolled.
    tg_id behavior;    ///< 0 for its species'.
    tg_id flag;
} tg_pack_placed;

/// The one record of `wildlife`.
typedef struct tg_pack_wildlife {
    uint32_t most_generated, most_effort, most_area;
    tg_id meeting;         ///< The script of a creature that has none of its own.
    tg_id alert, question; ///< Words, for icons.
    uint32_t has_companion;
    tg_expression companion_when;
    tg_id companion_default, companion_script;
    tg_id companion_species, companion_rare; ///< Variables.
} tg_pack_wildlife;

#define TG_WILD_SECTIONS(X)                                                                        \
    X(wildlife, tg_pack_wildlife)                                                                  \
    X(wild_options, tg_pack_wild_options)                                                          \
    X(map_options, tg_id)                                                                          \
    X(behaviors, tg_pack_behavior)                                                                 \
    X(behavior_choices, tg_pack_behavior_choice)                                                   \
    X(natures, tg_pack_nature)                                                                     \
    X(placed, tg_pack_placed)

#endif
