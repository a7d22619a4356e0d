// The debug overlay: what the runtime makes of the map, and the odds where the player stands.
#ifndef TG_PLAYER_SCREEN_OVERLAY_H
#define TG_PLAYER_SCREEN_OVERLAY_H

#include "screen/paint.h"
#include "screen/scene.h"
#include "tallgrass/odds.h"

/// Keeps the last odds that were worked out. All zeros at first.
typedef struct underfoot_odds {
    tg_odds *odds;
    const tg_table_odds *result;
    uint32_t table;
    uint64_t variables; ///< A digest of their values.
} underfoot_odds;

/// The odds of a step onto the player's tile, or NULL where there is no table.
const tg_table_odds *underfoot_odds_of(underfoot_odds *kept, const tg_world *world);
/// Call it at the end, and when the pack changes.
void underfoot_forget(underfoot_odds *kept);
/// The card that says where the player stands, and what lives there.
void underfoot_draw(underfoot_odds *kept, const painter *paint, const tg_world *world);

/// Colours the scene's tiles, before it is enlarged.
void overlay_mark_tiles(const scene_view *scene, const tg_world *world);
/// Names the objects and zones in view, and explains the colours.
void overlay_draw(const scene_view *scene, const painter *paint, const tg_world *world);

#endif
