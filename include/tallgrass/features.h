// Map features: what to draw of them, and features of your own in C. What they do to the ground
// needs no call from here: `tg_ground_at` and `tg_next_place` already answer with it.
#ifndef TALLGRASS_FEATURES_H
#define TALLGRASS_FEATURES_H

#include "tallgrass/base.h"

/// The primitives. A lift or a rotor is made of several.
typedef enum tg_feature_kind {
    TG_FEATURE_CELL,    ///< Only a variable: nothing to draw.
    TG_FEATURE_REGION,  ///< Tiles that change, or run a script, while a condition holds.
    TG_FEATURE_CARRIER, ///< Moves between stops, with or without riders.
    TG_FEATURE_PIECE,   ///< One tile that is pushed about.
    TG_FEATURE_PLANE,   ///< A wall or a ceiling, laid flat on the map.
    TG_FEATURE_HOST,    ///< Yours: see `tg_register_feature`.
    TG_FEATURE_KIND_COUNT
} tg_feature_kind;

/// A feature as it looks in this tick, part of the way through any motion.
typedef struct tg_feature_view {
    tg_id object;
    tg_id look;             ///< A word, such as "boulder", that says what to draw; 0 for nothing.
    tg_id sprite;           ///< The author's own picture for it, or 0.
    tg_id terrain;          ///< What it turns its tiles into, or 0.
    int32_t x, y;           ///< Its top-left corner, in TG_TILE units from that of the map.
    uint32_t columns, rows; ///< The tiles of its bounding box.
    int32_t height;
    int32_t pose;   ///< In 256ths. Its look gives it a meaning: an angle, a symbol, a darkness.
    uint32_t reach; ///< In tiles: the length of an arm, or of a light.
    uint16_t surface;
    uint8_t kind;     ///< A `tg_feature_kind`.
    uint8_t presence; ///< 255 while its condition holds, 0 while not, and between as it fades.
    uint8_t moving;
    uint8_t directions; ///< Those that it answers to, or a rail's exits, as `1 << direction` bits.
} tg_feature_view;

/// The features of a map in the order declared, and then carriers that have come from other maps.
/// Writes at most `capacity`, and returns how many there are.
TG_API uint32_t tg_view_features(const tg_world *world, tg_id map, tg_feature_view *out,
                                 uint32_t capacity);

/// Whether a region, a plane or a feature of yours lies on `place`. It need not fill its box.
TG_API bool tg_feature_covers(const tg_world *world, tg_id object, tg_place place);

/// In tiles: east, south and up.
typedef struct tg_position {
    int32_t x, y, height;
} tg_position;

/// Where a place is in space, for a game in three dimensions. A wall's or a ceiling's tiles are
/// folded back from where they lie on the map.
TG_API tg_position tg_position_of(const tg_world *world, tg_place place);

typedef enum tg_collision { TG_NO_OPINION, TG_BLOCKS, TG_OPENS } tg_collision;

/// One `host_feature` of a map, as your hooks get it.
typedef struct tg_host_feature {
    void *user;
    tg_id object;
    void *bytes; ///< Part of the state, aligned to 4: hashed, saved and restored.
    uint32_t size;
} tg_host_feature;

/// Any may be NULL. A hook may ask the world for variables, but must not change it.
typedef struct tg_feature_hooks {
    /// Sets the defaults in zeroed bytes, when the player comes. Never called for a loaded game.
    void (*enter)(const tg_host_feature *feature);
    /// Builds what you derive from the bytes: after `enter`, a load or a restore.
    void (*load)(const tg_host_feature *feature);
    /// Releases that. Each `load` has one, at the latest when you unregister.
    void (*free)(const tg_host_feature *feature);
    /// Asked about the feature's own tiles, for every actor, for sight and for paths.
    tg_collision (*collide)(const tg_host_feature *feature, tg_place place, int32_t height);
} tg_feature_hooks;

/// Gives hooks to every `host_feature` of that `kind`; NULL takes them away. They must outlive the
/// world. Call it before the first step or load. Fails with TG_ERR_UNKNOWN if the pack has none.
TG_API tg_result tg_register_feature(tg_world *world, const char *kind,
                                     const tg_feature_hooks *hooks, void *user);

#endif
