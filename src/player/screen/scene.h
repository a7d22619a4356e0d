// The world as the window shows it: drawn at the art's own size, then enlarged by a whole number.
#ifndef TG_PLAYER_SCREEN_SCENE_H
#define TG_PLAYER_SCREEN_SCENE_H

#include "tallgrass/render.h"

enum { MAX_MAPS_IN_VIEW = 32 };

/// All zeros at first; `g_free` the pixels at the end.
typedef struct scene_view {
    tg_canvas canvas;
    tg_camera camera;
    int32_t zoom;
    int32_t shift[2]; ///< How far across and down the camera is from centring the player.
    int32_t glide[2]; ///< The part of that which is left over from the map before.
} scene_view;

/// Gives a canvas that owns its pixels another size, and no contents.
void canvas_resize(tg_canvas *canvas, int32_t width, int32_t height);

/// Sizes the scene for a window, and centres the player as far as the edges of the world allow.
void scene_aim(scene_view *scene, const tg_world *world, tg_canvas window);
void scene_enlarge(const scene_view *scene, tg_canvas window);

/// The light of the time of day, and the weather. `clock` counts ticks, and runs during requests.
void sky_draw(const scene_view *scene, const tg_world *world, uint32_t clock);

#endif
