// Draws a world into pixels that you own. It is a library of its own (`tallgrass_render`), uses
// only the public headers, and needs no window. Whatever has no picture gets built-in art.
#ifndef TALLGRASS_RENDER_H
#define TALLGRASS_RENDER_H

#include "tallgrass/view.h"

/// Pixels are 0xAARRGGBB, not premultiplied: SDL's ARGB8888.
typedef struct tg_canvas {
    uint32_t *pixels;
    int32_t width, height;
    int32_t stride; ///< Pixels from one row to the next. Default: `width`.
} tg_canvas;

typedef struct tg_rect {
    int32_t x, y, width, height;
} tg_rect;

typedef struct tg_renderer_opts {
    const char *root; ///< The folder that image paths start from: `tg_build_root`. Default: ".".
    /// Gives a PNG file's bytes, which need last only until the next call, or NULL. Default: the
    /// disk.
    const void *(*read)(void *user, const char *path, size_t *size);
    /// Told once of each image that cannot be used. May be NULL.
    void (*warn)(void *user, const char *path, const char *cause);
    void *user;
} tg_renderer_opts;

/// Keeps one pack's decoded images. Use it from one thread at a time.
typedef struct tg_renderer tg_renderer;

/// The pack must outlive it. Images are read when first drawn, so after a reload just make a new
/// one; `tg_image_get_info` lists the files to watch. `opts` may be NULL. NULL if out of memory.
TG_API tg_renderer *tg_renderer_new(const tg_pack *pack, const tg_renderer_opts *opts);
TG_API void tg_renderer_free(tg_renderer *renderer);

/// What a canvas shows.
typedef struct tg_camera {
    tg_id map;
    int32_t x, y;                    ///< Of the canvas's top-left corner, in pixels from the map's.
    int32_t tile_width, tile_height; ///< In pixels. Art of another size is scaled to it.
} tg_camera;

/// Centres a canvas of that size on the player, or on the first map while there is no player.
TG_API tg_camera tg_camera_on_player(const tg_world *world, int32_t width, int32_t height);
/// Shows all of any map, on a canvas of the size that it writes.
TG_API tg_camera tg_camera_on_map(const tg_pack *pack, tg_id map, int32_t *width, int32_t *height);

/// What `tg_camera_follow` keeps from one frame to the next. All zeros at first.
typedef struct tg_follower {
    tg_id map;
    int32_t shift[2]; ///< How far across and down the camera is from centring the player.
    int32_t glide[2]; ///< The part of that which is left over from the map before.
} tg_follower;

/// Centres the player as far as the edges of their map and its neighbours allow. The edges change
/// at a join, and there the camera glides to its new place, so call it once a frame.
TG_API tg_camera tg_camera_follow(tg_follower *follower, const tg_world *world, int32_t width,
                                  int32_t height);

/// The tile under a pixel, counted from the corner of the camera's map; it may lie outside that.
TG_API void tg_camera_tile_at(tg_camera camera, int32_t pixel_x, int32_t pixel_y, int32_t *x,
                              int32_t *y);
/// The pixels of a tile that is counted in the same way.
TG_API tg_rect tg_camera_tile_rect(tg_camera camera, int32_t x, int32_t y);
/// Surface 0 of the tile under a pixel, on whichever map is drawn there; all zeros if none is.
TG_API tg_place tg_camera_place_at(const tg_world *world, tg_camera camera, int32_t pixel_x,
                                   int32_t pixel_y);

/// Fills the canvas with opaque pixels: the camera's map and, if the player is on it or beside it,
/// the adjoining maps and the actors. The world must use the renderer's pack.
TG_API void tg_render(tg_renderer *renderer, const tg_world *world, tg_camera camera,
                      tg_canvas canvas);

/// Lays the light of `time` and the `weather` over a drawn canvas, unless the camera's map has the
/// property `indoors` set to true. `clock` moves what falls: count ticks, during requests too.
TG_API void tg_render_sky(const tg_world *world, tg_camera camera, tg_canvas canvas,
                          uint32_t clock);

/// One frame of a sprite, away from any map.
typedef struct tg_figure {
    tg_id sprite;
    tg_id species; ///< If not 0, in place of `sprite`: the sprite of that name is used.
    int32_t x, y;  ///< The pixel below the middle of its feet.
    int32_t scale; ///< Default: 1.
    uint8_t facing, frame;
} tg_figure;

/// Draws over what the canvas holds, and gives the rectangle of the frame. To only measure, pass a
/// canvas of all zeros.
TG_API tg_rect tg_render_figure(tg_renderer *renderer, tg_figure figure, tg_canvas canvas);

/// Blends a colour over a rectangle, clipped to the canvas: for overlays and panels.
TG_API void tg_canvas_fill(tg_canvas canvas, tg_rect rect, uint32_t colour);

/// The bytes of a PNG file, to `free`; NULL if out of memory.
TG_API void *tg_encode_png(tg_canvas canvas, size_t *size);

/// An animated GIF that loops.
typedef struct tg_film tg_film;

/// NULL if out of memory, or if a side is not from 1 to 65535.
TG_API tg_film *tg_film_new(int32_t width, int32_t height);
/// Shows a canvas of the film's size for some ticks. Browsers slow down frames of fewer than 2.
TG_API void tg_film_add(tg_film *film, tg_canvas canvas, uint32_t ticks);
/// Frees the film and gives the bytes of its file, to `free`; NULL if anything failed.
TG_API void *tg_film_finish(tg_film *film, size_t *size);

#endif
