// What the converter hands to the player's ROM: a world's pack and all of its pictures, ready for
// the hardware. It is read in place. Each `atlas_offset` counts bytes from the `atlas` at its
// start.
#ifndef TG_GBA_ATLAS_H
#define TG_GBA_ATLAS_H

#include "tallgrass/tallgrass.h"

typedef uint32_t atlas_offset;

/// The picture of that number in a gallery, or with ATLAS_FILM, the film. 0 is clear.
typedef uint16_t atlas_art;

enum {
    CELL = 16, ///< The pixels to a side of a map's tile.
    CELL_BYTES = CELL * CELL,
    SCREEN_WIDTH = 240,
    SCREEN_HEIGHT = 160,
    /// The most cells that the screen touches.
    WINDOW_COLUMNS = SCREEN_WIDTH / CELL + 1,
    WINDOW_ROWS = SCREEN_HEIGHT / CELL + 1,
    CELL_SLOTS = 184, ///< In video memory, the clear one included.
    /// The first colour is clear, and the maps leave their last 16 to the text.
    MAP_COLOURS = 240,
    SPRITE_COLOURS = 256,
    SPRITE_SIDE = 64,

    ATLAS_FILM = 0x8000,
    FILM_FRAMES = 32,
    FILM_TICKS = 6, ///< For each frame.

    GLYPH_ROWS = 16,
    /// Of the RAM that the player's variables leave, this much is promised to a world.
    WORLD_MEMORY = 224 << 10,
    SAVE_CAPACITY = (16 << 10) - 16,
};

/// The hardware layer that something of a cover is drawn on.
typedef enum atlas_level { LEVEL_GROUND, LEVEL_DECK, LEVEL_TOP, LEVEL_COUNT } atlas_level;

static inline atlas_level level_of(int32_t cover) {
    if (cover == TG_COVER_NONE) return LEVEL_GROUND;
    return cover == TG_COVER_ALL ? LEVEL_TOP : LEVEL_DECK;
}

/// Pictures with one palette. A byte is a pixel, in the hardware's tiles of 8 by 8.
typedef struct atlas_gallery {
    atlas_offset palette;  ///< 256 colours.
    atlas_offset pictures; ///< Cells one after another; or for sprites, `atlas_sprite`.
    atlas_offset films;    ///< FILM_FRAMES pictures for each.
} atlas_gallery;

typedef struct atlas_sprite {
    int8_t x, y; ///< Of its corner, from that of the tile that it stands on.
    uint8_t width, height;
    uint8_t shape, size; ///< As the hardware names that width and height.
    uint16_t unused;
    atlas_offset pixels;
} atlas_sprite;

/// All that a map has at one cover.
typedef struct atlas_plane {
    int32_t cover;
    uint32_t x, y, width, height;
    atlas_offset cells; ///< `atlas_art`, row by row.
} atlas_plane;

/// What a plane has on a tile of its map.
static inline atlas_art plane_art(const uint8_t *base, const atlas_plane *plane, uint32_t x,
                                  uint32_t y) {
    x -= plane->x;
    y -= plane->y;
    if (x >= plane->width || y >= plane->height) return 0;
    return ((const atlas_art *)(base + plane->cells))[y * plane->width + x];
}

/// A table of `atlas_art` by height, then pose, then joined sides. An axis that changes nothing has
/// a mask of 0.
typedef struct atlas_variants {
    uint8_t join_mask, pose_mask, height_mask, unused;
    atlas_offset art;
} atlas_variants;

enum { VARIANT_JOINS = 16, VARIANT_POSES = 16, VARIANT_HEIGHTS = 8, VARIANT_HEIGHT_STEP = 12 };

static inline uint32_t variant_index(atlas_variants table, uint32_t joined, uint32_t pose,
                                     uint32_t height) {
    const uint32_t row =
        (height & table.height_mask) * (table.pose_mask + 1U) + (pose & table.pose_mask);
    return row * (table.join_mask + 1U) + (joined & table.join_mask);
}

static inline uint8_t ways_of(tg_ground ground) {
    return (uint8_t)(ground.enter << 4 | ground.leave);
}

/// Ground that a feature may put in place of what was baked.
typedef struct atlas_ground {
    tg_id terrain;
    int16_t height;
    uint8_t traits, ways;
    atlas_variants variants;
} atlas_ground;

typedef struct atlas_map {
    atlas_gallery gallery; ///< Shared by maps that are joined.
    uint32_t width, height;
    atlas_offset planes, grounds;
    uint16_t plane_count, ground_count; ///< Planes go from the lowest cover up.
    uint16_t beyond;                    ///< The colour past its edges.
    uint8_t own_art, indoors;
} atlas_map;

typedef enum atlas_style {
    STYLE_UNSEEN,
    STYLE_CELLS, ///< Laid over the map's cells, as are the next two.
    STYLE_RAIL,
    STYLE_WATER,
    STYLE_SPRITES, ///< A sprite for each tile, as are the next four.
    STYLE_GEAR,
    STYLE_DIAL,
    STYLE_ARM,
    STYLE_HAND,
    STYLE_DARK,
    STYLE_STOREYS,
} atlas_style;

enum { FEATURE_LAYERS = 5 };

typedef struct atlas_feature {
    uint8_t style, layer;
    uint16_t unused;
    atlas_variants variants;
    atlas_offset own_art;  ///< Or 0. In place of `variants`: `atlas_art` for each tile of its box.
    atlas_offset terrains; ///< Or 0. For each tile of its box, the `tg_id` that was baked there.
} atlas_feature;

/// Out of grass and in it, by facing, by frame.
typedef struct atlas_figure {
    atlas_art art[2][TG_SHEET_ROWS][TG_SHEET_COLUMNS];
} atlas_figure;

typedef struct atlas_object {
    atlas_offset figure;  ///< For an actor that has no sprite.
    atlas_offset feature; ///< Or 0.
    tg_id sprite;
    atlas_offset disguise; ///< Or 0. Its figure while it has another sprite, without an image.
} atlas_object;

typedef struct atlas_sky {
    tg_id variable, word;
    uint32_t light, haze;
    int8_t across, down; ///< In quarter pixels a tick.
    atlas_art specks;    ///< A square of SPRITE_SIDE, or 0.
} atlas_sky;

typedef struct atlas_glyph {
    uint32_t code;
    uint32_t advance;
    uint16_t rows[GLYPH_ROWS]; ///< The lowest bit is the leftmost pixel.
} atlas_glyph;

typedef struct atlas {
    atlas_offset pack;
    uint32_t pack_size;
    tg_id language;
    uint32_t actor_limit, feature_limit;
    atlas_offset maps, objects; ///< By id.

    atlas_gallery sprites;
    atlas_offset sprite_figures, species_figures; ///< By id, the offset of an `atlas_figure`.
    atlas_offset player_figures[3];               ///< By `tg_travel`.
    atlas_offset emotes;                          ///< By word, `atlas_art`.
    atlas_art mound, shadow, sparkle, light;

    atlas_offset skies, glyphs; ///< Glyphs are in the order of their codes.
    uint32_t sky_count, glyph_count;
} atlas;

/// What the player takes of WORLD_MEMORY for each of `feature_limit`, beside a view of it.
enum { FEATURE_BYTES = 80 };

#endif
