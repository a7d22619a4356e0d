// What the parts of the renderer share.
#ifndef TG_RENDER_RENDERER_H
#define TG_RENDER_RENDERER_H

#include "render/art.h"
#include "tallgrass/bake.h"
#include "tallgrass/scenery.h"
#include "tallgrass/script.h"
#include "tallgrass/world.h"

typedef struct tg_cached_image {
    tg_canvas canvas; ///< Without pixels if it cannot be used.
    bool tried;
} tg_cached_image;

typedef struct tg_cached_tile {
    tg_tile_look look;
    uint32_t pixels[TG_ART_TILE * TG_ART_TILE];
} tg_cached_tile;

enum { TG_CACHED_TILES = 512, TG_MAX_MAPS_DRAWN = 256 };

struct tg_renderer {
    const tg_pack *pack;
    tg_renderer_opts opts;
    char *root;
    tg_cached_image *images; ///< By id.
    uint32_t image_count;
    uint64_t pixels_left; ///< For the images that are still to be read.
    tg_id player;         ///< The sprite of the player on foot.
    tg_id cave;           ///< The terrain beside which walls are rock.
    tg_actor_view *actors;
    uint32_t actor_capacity;
    tg_feature_view *features; ///< Of the map being drawn.
    uint32_t feature_count, feature_capacity;
    tg_cached_tile tiles[TG_CACHED_TILES];
};

/// Tells the host that a picture will lack something.
void tg_warn_of_memory(const tg_renderer *renderer);
/// An image of the pack, read on first use.
tg_canvas tg_image_of(tg_renderer *renderer, tg_id image);

/// So that a few small files cannot ask for gigabytes, each adds only so much to what is allowed.
enum { TG_MAX_IMAGE_PIXELS = 64 << 20, TG_PIXELS_FOR_A_BYTE = 1024 };

/// Gives the pixels, to `free`, or none and a `cause`. It takes them out of `*pixels_left`.
tg_canvas tg_decode_png(const void *bytes, size_t size, uint64_t *pixels_left, char cause[64]);

/// One call of `tg_render`.
typedef struct tg_frame {
    tg_renderer *renderer;
    const tg_world *world;
    tg_camera camera;
    tg_canvas canvas;
    uint32_t tick;
    bool baking; ///< Leaves out features and parallax.
} tg_frame;

/// The maps that a camera may see, with their corners counted from that of the camera's. The
/// player's comes first; `*near_player` is false if the camera's is far from it, and so alone.
uint32_t tg_maps_in_view(const tg_world *world, tg_id map, tg_map_view out[TG_MAX_MAPS_DRAWN],
                         bool *near_player);
/// A camera for that map's own pixels, at its corner.
tg_camera tg_own_camera(const tg_pack *pack, tg_id map);
/// The pixels of a map in view.
tg_rect tg_map_rect(const tg_frame *frame, tg_map_view map);
/// The tiles, from the corner of a map in view, that lie on the canvas or within `margin` of it.
tg_rect tg_tiles_in_view(const tg_frame *frame, tg_map_view map, int32_t margin);

/// Drawing goes from the lowest cover to the highest, with actors between.
typedef struct tg_pass {
    int32_t cover;
    int64_t next; ///< The lowest cover above it that has been seen.
} tg_pass;

/// Whether something with that cover is drawn in this pass.
static inline bool tg_in_pass(tg_pass *pass, int32_t cover) {
    if (cover > pass->cover && cover < pass->next) pass->next = cover;
    return cover == pass->cover;
}

void tg_draw_layers(const tg_frame *frame, tg_map_view map, tg_pass *pass);

/// Built-in art, for a whole map or for one cell.
void tg_draw_terrain(const tg_frame *frame, tg_map_view map, tg_pass *pass);
void tg_draw_terrain_cell(const tg_frame *frame, tg_map_view map, int32_t x, int32_t y,
                          tg_pass *pass);

void tg_draw_prop(tg_canvas canvas, tg_prop prop, tg_rect to, bool mirrored);

/// A rectangle given in sixteenths of a tile.
tg_rect tg_part_of(tg_rect tile, int32_t x, int32_t y, int32_t width, int32_t height);

/// Draws a tile if its ground is one that map features use, and says whether it was.
bool tg_draw_feature_ground(const tg_frame *frame, tg_ground ground, const tg_ground beside[4],
                            tg_rect to);
/// Over a map's own art, it also draws the ground that they have changed.
void tg_draw_features(const tg_frame *frame, tg_map_view map, tg_pass *pass, bool over_own_art);
/// Storeys above this height are not drawn, so that the player can be seen under them.
int32_t tg_highest_storey(const tg_frame *frame);
/// Over the player's map, once the actors that carry lights are gathered.
void tg_draw_darkness(const tg_frame *frame, tg_map_view map, uint32_t actor_count);

/// Leaves those that can be seen in `renderer->actors`, from back to front, with positions counted
/// from the camera's map and the `height` that decides what covers them. Gives how many.
uint32_t tg_gather_actors(const tg_frame *frame, tg_map_view players_map);
void tg_draw_actor(const tg_frame *frame, const tg_actor_view *actor);
/// Its bubble, if it has one. Nothing covers that.
void tg_draw_emote(const tg_frame *frame, const tg_actor_view *actor);

#endif
