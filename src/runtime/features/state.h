// Map features' part of the state, and the scratch that is derived from their variables.
#ifndef TG_RUNTIME_FEATURES_STATE_H
#define TG_RUNTIME_FEATURES_STATE_H

#include "runtime/features/records.h"

/// One leg of a ride, or a leap. All zeros whenever the player has control.
typedef struct tg_ride {
    tg_id carrier; ///< 0 in a leap.
    uint32_t start, ticks;
    uint32_t origin, target; ///< The stops of the whole ride.
    uint32_t has_riders;
    tg_pack_stop from, to;
} tg_ride;

typedef struct tg_feature_state {
    tg_ride ride;
    uint32_t conveyed; ///< Tiles that conveyors have carried the player without a rest.
    /// Where the player came into this map, if it has features. Only the loading of a save into an
    /// edited world reads it, so an analysis may ignore it.
    tg_place entrance;
} tg_feature_state;

/// A ground as features have made it.
typedef struct tg_live_ground {
    tg_pack_ground ground;
    tg_pack_ground opposite; ///< Solid if that is not, and the reverse.
    tg_id hosted;            ///< The host's feature that lies on it.
} tg_live_ground;

typedef struct tg_feature_shape {
    int32_t present, height, pose;
    tg_place at; ///< A piece's; map 0 when it is away.
} tg_feature_shape;

typedef struct tg_live_feature {
    tg_feature_shape now;
    tg_feature_shape before; ///< With `since` and `ticks`, only for drawing.
    uint32_t since, ticks, epoch;
    tg_id next_piece;
} tg_live_feature;

typedef struct tg_hosted {
    const tg_feature_hooks *hooks;
    void *user;
    bool loaded;
} tg_hosted;

typedef struct tg_features {
    uint8_t *host_bytes; ///< In the state.
    tg_live_ground *grounds;
    tg_live_feature *live;
    int32_t *watched; ///< By watch: the value that `live` was derived from.
    /// Bits by feature: it is far away and at its default, so entering another map leaves it alone.
    uint32_t *dormant;
    tg_id *buckets; ///< A hash table of solid pieces by place.
    uint32_t bucket_mask;
    tg_hosted *hosted;
    uint32_t epoch;          ///< Rises when the state is replaced, which ends every motion.
    uint32_t ground_changes; ///< Rises when features may have changed any ground.
    bool derived;
    bool at_once; ///< Changes are those of entering a map, and are not seen to happen.
} tg_features;

#endif
