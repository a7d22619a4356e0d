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
    tg_follower follower;
} scene_view;

/// Gives a canvas that owns its pixels another size, and no contents.
void canvas_resize(tg_canvas *canvas, int32_t width, int32_t height);

/// Sizes the scene for a window, and centres the player as far as the edges of the world allow.
void scene_aim(scene_view *scene, const tg_world *world, tg_canvas window);
void scene_enlarge(const scene_view *scene, tg_canvas window);

#endif
