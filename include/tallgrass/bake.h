// The renderer's pictures, one at a time, for a host that draws with hardware of its own. Each call
// draws over what the canvas holds, so on a clear canvas the picture keeps its transparency. Part
// of `tallgrass_render`.
#ifndef TALLGRASS_BAKE_H
#define TALLGRASS_BAKE_H

#include "tallgrass/features.h"
#include "tallgrass/render.h"

/// Draws what has that cover on the camera's map: no actors, features or parallax. Begin with
/// TG_COVER_NONE, which has the background too. Moves `*cover` up to the next that may be in view,
/// or returns false if there is none.
TG_API bool tg_bake_scenery(tg_renderer *renderer, const tg_world *world, tg_camera camera,
                            int32_t *cover, uint32_t tick, tg_canvas canvas);

/// Fills the canvas with one tile of built-in ground. `joined` has the sides on which the same
/// ground goes on, as `1 << direction` bits.
TG_API void tg_bake_ground(tg_renderer *renderer, const tg_world *world, tg_ground ground,
                           uint32_t joined, uint32_t tick, tg_canvas canvas);

/// Fills the canvas with one tile of a feature's built-in art, unturned. False if it has none.
TG_API bool tg_bake_feature(tg_renderer *renderer, const tg_feature_view *feature, uint32_t joined,
                            uint32_t tick, tg_canvas canvas);
/// Stretches all of a sprite's image over the canvas, as for a feature. False if it has none.
TG_API bool tg_bake_sprite(tg_renderer *renderer, tg_id sprite, tg_canvas canvas);
/// Of features with one cover, those of a higher layer are drawn later.
TG_API uint32_t tg_feature_layer(const tg_pack *pack, const tg_feature_view *feature);

/// Draws an actor, which need not be in the world, with its shadow, mount and sparkle.
TG_API void tg_bake_actor(tg_renderer *renderer, const tg_world *world, tg_camera camera,
                          const tg_actor_view *actor, bool in_grass, uint32_t tick,
                          tg_canvas canvas);
/// Fills the canvas with an emote's bubble.
TG_API void tg_bake_emote(const char *name, tg_canvas canvas);

/// How one value of `time` or `weather` looks.
typedef struct tg_sky {
    const char *variable, *word;
    uint32_t light; ///< Multiplies every colour.
    uint32_t haze;  ///< Is blended over them.
    bool lamp;      ///< The player carries one.
    // What falls: one speck to so many pixels, its length, and its speed in quarter pixels a tick.
    uint32_t speck;
    int32_t room, length, across, down;
} tg_sky;

/// From 0, in the order that they are applied. NULL past the last.
TG_API const tg_sky *tg_sky_at(uint32_t index);
/// Draws what falls from a sky, if anything does.
TG_API void tg_bake_specks(const tg_sky *sky, uint32_t clock, tg_canvas canvas);

#endif
