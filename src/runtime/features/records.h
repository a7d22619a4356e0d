// The pack's records for map features. All that a feature remembers is in ordinary variables.
//
// For an analysis: `watches` lists every variable that a feature reads, with the features that do.
// A feature writes only its own `variable`: on entering a map, and in the script commands RIDE,
// SEND, PUSH and PUT.
#ifndef TG_RUNTIME_FEATURES_RECORDS_H
#define TG_RUNTIME_FEATURES_RECORDS_H

#include "runtime/pack/records.h"
#include "tallgrass/features.h"

/// When a feature's script runs.
typedef enum tg_moment {
    TG_ON_NOTHING,
    TG_ON_STEP,  ///< The player ends a step on it.
    TG_ON_PRESS, ///< The player stands on it and presses a direction, which then makes no step.
    TG_ON_USE,   ///< The action button, facing it.
    TG_ON_BUMP,  ///< The player walks against it.
    TG_ON_PIECE, ///< A piece comes to rest on it.
    TG_ON_HIT,   ///< A piece that has moved stops just before it.
    TG_MOMENT_COUNT
} tg_moment;

typedef enum tg_feature_flag {
    TG_FEATURE_SOLID = 1 << 0,
    TG_FEATURE_FLOODS = 1 << 1,    ///< It changes only ground that is lower than its height.
    TG_FEATURE_RAIL = 1 << 2,      ///< A region: a rail, with `directions` as its exits.
    TG_FEATURE_HALTS = 1 << 3,     ///< A region: sliding pieces stop on it.
    TG_FEATURE_ON_RAILS = 1 << 4,  ///< A piece that keeps to rails.
    TG_FEATURE_SLIDES = 1 << 5,    ///< A piece that goes on until something stops it.
    TG_FEATURE_RANDOM = 1 << 6,    ///< It begins with a drawn value; a piece, on one of `stops`.
    TG_FEATURE_PERMANENT = 1 << 7, ///< Its variable lasts for the whole game.
    TG_FEATURE_MEETS = 1 << 8,     ///< A carrier that waits at the height where the player enters.
    TG_FEATURE_ENCLOSED = 1 << 9,  ///< A carrier whose riders are hidden.
} tg_feature_flag;

static inline bool tg_is_height(int32_t height) {
    return height >= INT16_MIN && height <= INT16_MAX;
}

typedef struct tg_pack_stop {
    tg_place at;
    int32_t height;
} tg_pack_stop;

/// The value that a variable begins with when the player enters on or beside `object`.
typedef struct tg_pack_entrance {
    tg_id object;
    int32_t value;
} tg_pack_entrance;

/// Its object has its place, condition and script.
typedef struct tg_pack_feature {
    tg_id object;
    uint8_t kind, moment, directions, notice; ///< `notice`: trainers so near ahead give battle.
    uint32_t flags;
    tg_id variable; ///< A cell's value, a carrier's stop, or a piece's tile (0 for none).
    tg_span group;  ///< In `ids`: the maps between which even a warp keeps the variable.
    tg_span entrances;
    tg_span stops;   ///< A plane has one: where its top-left tile is in space.
    tg_span grounds; ///< In `ids`: those of its map that it lies on, counted from the first.
    tg_pack_ground becomes;
    tg_expression height, pose;
    tg_id look;                 ///< A word. For the host's feature, its kind.
    uint16_t ticks, per;        ///< A motion takes `ticks` for each `per` units of change.
    uint16_t down_ticks, ramp;  ///< A carrier's ticks a tile downwards, and to gather speed.
    uint16_t cycle, reach;      ///< A pose of `cycle` is the same as 0.
    uint32_t first_byte, bytes; ///< The host's block in the state.
    uint32_t hosted;            ///< Its place among the host's features.
} tg_pack_feature;

typedef struct tg_pack_watch {
    tg_id variable;
    tg_span features; ///< In `ids`.
} tg_pack_watch;

/// The one record of `feature_settings`.
typedef struct tg_pack_feature_settings {
    uint32_t live_grounds; ///< Of all the maps that have features, and one more.
    uint32_t host_bytes;
    tg_span hosted;  ///< In `ids`: the host's features. No analysis can know what they do.
    tg_span roaming; ///< In `ids`: the carriers that have stops on other maps.
} tg_pack_feature_settings;

/// LEAP's first operand is its ticks, with a facing and these above them.
#define TG_LEAP_FACING_SHIFT 16
#define TG_LEAP_RELATIVE (1U << 20)
#define TG_MAX_HOST_BYTES (1U << 24)

#define TG_FEATURE_SECTIONS(X)                                                                     \
    X(feature_settings, tg_pack_feature_settings)                                                  \
    X(features, tg_pack_feature)                                                                   \
    X(stops, tg_pack_stop)                                                                         \
    X(entrances, tg_pack_entrance)                                                                 \
    X(watches, tg_pack_watch)

#endif
