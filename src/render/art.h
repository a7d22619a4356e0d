// The built-in art: ground for maps without pictures, people and creatures.
#ifndef TG_RENDER_ART_H
#define TG_RENDER_ART_H

#include "render/pixels.h"

enum { TG_ART_TILE = 16, TG_FIGURE_WIDTH = 16, TG_FIGURE_HEIGHT = 20 };

/// Paints rows of characters, which end with NULL. The nth of `keys` has the nth of `colours`;
/// any other character is clear.
void tg_paint(tg_canvas canvas, int32_t x, int32_t y, const char *const *rows, const char *keys,
              const uint32_t *colours);
/// Mirrors a square canvas about its diagonal, or any canvas left to right or top to bottom.
void tg_transpose(tg_canvas canvas);
void tg_mirror(tg_canvas canvas, bool across);
uint32_t tg_name_seed(const char *name);

static inline void tg_paint_box(tg_canvas canvas, int32_t x, int32_t y, int32_t width,
                                int32_t height, uint32_t colour) {
    tg_canvas_fill(canvas, (tg_rect){x, y, width, height}, colour);
}

typedef enum tg_ground_style {
    TG_STYLE_NONE,
    TG_STYLE_LAWN,
    TG_STYLE_TALL_GRASS,
    TG_STYLE_HEDGE,
    TG_STYLE_ROCK,
    TG_STYLE_WATER,
    TG_STYLE_ICE,
    TG_STYLE_CAVE,
    TG_STYLE_STAIRS,
    TG_STYLE_DECK,
} tg_ground_style;

/// All that decides the picture of a tile. Sides and directions are `1 << tg_direction` bits.
typedef struct tg_tile_look {
    uint32_t wash; ///< A translucent colour that tells a world's own terrain from ours.
    uint8_t style;
    uint8_t variant; ///< 0 to 15, by place or by time.
    uint8_t borders; ///< The sides where its style ends.
    uint8_t cliffs, fences, ledges, arrows;
    uint8_t door;
} tg_tile_look;

void tg_paint_tile(tg_canvas tile, const tg_tile_look *look);

typedef enum tg_prop {
    TG_PROP_SIGN,
    TG_PROP_FLAG,
    TG_PROP_CHEST,
    TG_PROP_MOUND,
    TG_PROP_BUSH,
    TG_PROP_RAFT,
    TG_PROP_BICYCLE_SIDE,
    TG_PROP_BICYCLE_END
} tg_prop;

/// Each of these paints on a clear canvas, of a tile's size for a prop and a figure's otherwise.
void tg_paint_prop(tg_canvas canvas, tg_prop prop);
/// On a tile's canvas. A name that it has no icon for gets three dots.
void tg_paint_emote(tg_canvas canvas, const char *name);
/// A seed of 0 is the player.
void tg_paint_person(tg_canvas canvas, uint32_t seed, tg_direction facing, uint32_t frame);
void tg_paint_creature(tg_canvas canvas, uint32_t seed, tg_direction facing, uint32_t frame);

/// All that decides one tile of a map feature's picture, beside its look.
typedef struct tg_feature_art {
    int32_t pose, height;
    uint32_t tick, reach, directions;
    uint32_t joined; ///< The sides on which it goes on.
} tg_feature_art;

/// On a clear canvas of a tile's size. A look that it has no art for is a crate.
void tg_paint_feature(tg_canvas tile, const char *look, const tg_feature_art *art);

#endif
