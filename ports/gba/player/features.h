// The map features about the player, as the two files that draw them see them.
#ifndef TG_GBA_PLAYER_FEATURES_H
#define TG_GBA_PLAYER_FEATURES_H

#include "player/scene.h"

enum { POSE_UNIT = 256, HALF_PRESENT = 128 };

typedef struct seen_feature {
    tg_feature_view view;
    const atlas_feature *art;
    tg_id map;
    int32_t x, y; ///< Of its corner, in the scene's pixels.
} seen_feature;

extern seen_feature *features;
extern uint32_t feature_count;

static inline bool is_shown(const seen_feature *feature) {
    return feature->view.presence >= HALF_PRESENT;
}

/// The art of one tile of its box, or 0.
atlas_art feature_art(const seen_feature *feature, uint32_t column, uint32_t row);

#endif
