// The picture of the world. Its positions are in pixels, or in tiles, from a point that stays where
// it is while the player walks from map to map.
#ifndef TG_GBA_PLAYER_SCENE_H
#define TG_GBA_PLAYER_SCENE_H

#include "player/player.h"

enum { MOST_MAPS = 65 };

typedef struct scene_state {
    tg_map_view maps[MOST_MAPS]; ///< The player's first.
    uint32_t map_count;
    const atlas_map *map;  ///< The player's.
    tg_actor_view *actors; ///< The player first.
    uint32_t actor_count;
    int32_t camera_x, camera_y;
    uint32_t film_frame;
    int32_t highest_cover; ///< Storeys above this are left out.
    uint32_t darkness;     ///< Up to BLEND_FULL.
    uint32_t light_reach;  ///< In the dark, in tiles.
} scene_state;

extern scene_state scene;

/// From TG_TILE units, rounded down.
static inline int32_t pixels_of(int32_t units) {
    return units >> 4;
}

/// From pixels, rounded down.
static inline int32_t tiles_of(int32_t pixels) {
    return pixels >> 4;
}

static inline uint32_t picture_of(const atlas_gallery *gallery, atlas_art art) {
    if (!(art & ATLAS_FILM)) return art;
    return AT(atlas_art,
              gallery->films)[(uint32_t)(art - ATLAS_FILM) * FILM_FRAMES + scene.film_frame];
}

/// False only if the converter could not see the join, because a script never let the player go.
static inline bool is_joined(const atlas_map *map) {
    return map->gallery.palette == scene.map->gallery.palette;
}

static inline tg_place next_to(tg_place place, uint32_t side) {
    place.x = (int16_t)(place.x + (side == TG_RIGHT) - (side == TG_LEFT));
    place.y = (int16_t)(place.y + (side == TG_DOWN) - (side == TG_UP));
    return place;
}

// scene.c

/// False if the heap is too small.
bool scene_start(gba_heap *heap);
/// Has the next frame drawn afresh, behind a dark screen.
void scene_cut(void);
void scene_plan(void);
/// Spends what is left of the frame on cells that are out of date.
void scene_catch_up(void);
void scene_show(void);

// slots.c: the cells in video memory.

enum { STACK_DEPTH = 4 };

/// What one hardware layer shows on a tile: art from the bottom up, then zeros.
typedef union art_stack {
    atlas_art art[STACK_DEPTH];
    uint32_t words[STACK_DEPTH / 2];
} art_stack;

void slots_clear(void);
/// The slot that shows a stack, until it is released. Slot 0 is clear.
uint32_t slots_take(const art_stack *stack);
void slots_release(uint32_t index);
/// Brings films to the scene's frame, as far as time allows.
void slots_animate(void);
void slots_show(void);

// ground.c: which cell is where.

/// All that is drawn on one tile, as it is gathered.
typedef struct tile_art {
    art_stack levels[LEVEL_COUNT];
    int32_t deck_cover; ///< The highest, or 0.
} tile_art;

void add_art(tile_art *tile, int32_t cover, atlas_art art);
void ground_clear(void);
/// Has these tiles worked out again.
void ground_touch(int32_t x, int32_t y, uint32_t columns, uint32_t rows);
void ground_touch_all(void);
void ground_plan(void);
void ground_catch_up(void);
void ground_show(void);
int32_t ground_deck_cover(int32_t x, int32_t y);

// features.c

bool features_start(gba_heap *heap);
/// Reads them from the world, and touches the ground where they changed.
void features_read(void);
bool features_lie_on(int32_t x, int32_t y);
/// Adds the art of those that lie on a tile, with a cover from `low` to below `high`.
void features_lay(tile_art *tile, int32_t x, int32_t y, int32_t low, int32_t high);

// movers.c

/// The features that are sprites.
void movers_plan(void);

// actors.c

void actors_plan(void);
const atlas_figure *figure_of_species(tg_id species);

// sky.c

/// Tints the palettes for the time and the weather, and lets specks fall.
void sky_plan(void);
void sky_show(void);

// sprites.c

typedef enum sprite_effect {
    SPRITE_PLAIN,
    SPRITE_UPSIDE_DOWN,
    SPRITE_BLENDED,
    SPRITE_LIGHT,   ///< Is not seen, but keeps the darkness off its shape.
    SPRITE_TURNED,  ///< By `degrees`, clockwise.
    SPRITE_DOUBLED, ///< About the middle of its tile's lower edge.
} sprite_effect;

typedef struct sprite {
    atlas_art art;
    int32_t x, y; ///< Of the corner of its tile, on the screen.
    uint32_t priority;
    sprite_effect effect;
    int32_t degrees;
} sprite;

void sprites_begin(void);
/// From the front to the back.
void sprites_add(const sprite *wanted);
const atlas_sprite *sprite_box(atlas_art art);
void sprites_show(void);
/// In 256ths.
int32_t sine_of(int32_t degrees);

#endif
