// The hardware's maps are 16 cells square and wrap round. This keeps the part of them that is on
// the screen filled, from whichever of the world's maps lies there.
#include "player/scene.h"

enum { SIDE = MAP_SIDE / 2, WRAP = SIDE - 1, TILES_A_CELL = 4 };

static uint8_t cells[SIDE][SIDE][LEVEL_COUNT]; ///< Slots.
static int16_t deck_covers[SIDE][SIDE];
/// By row, a bit for each column: to be worked out again, and to be sent to the hardware.
static uint16_t stale[SIDE], changed[SIDE];
static int32_t left, top;
static bool is_filled;

void add_art(tile_art *tile, int32_t cover, atlas_art art) {
    const atlas_level level = level_of(cover);
    if (!art || (level == LEVEL_DECK && cover > scene.highest_cover)) return;
    if (level == LEVEL_DECK) tile->deck_cover = cover;
    atlas_art *stack = tile->levels[level].art;
    uint32_t depth = 0;
    while (depth < STACK_DEPTH - 1 && stack[depth]) depth++;
    stack[depth] = art;
}

/// Each plane is followed by the features that lie on it.
static void gather(tile_art *tile, tg_map_view view, int32_t x, int32_t y) {
    const atlas_map *map = &AT(atlas_map, ATLAS->maps)[view.map];
    if ((uint32_t)x >= map->width || (uint32_t)y >= map->height || !is_joined(map)) return;
    const atlas_plane *planes = AT(atlas_plane, map->planes);
    const bool has_features = features_lie_on(view.x + x, view.y + y);
    for (uint32_t i = 0; i < map->plane_count; i++) {
        add_art(tile, planes[i].cover,
                plane_art(gba_payload, &planes[i], (uint32_t)x, (uint32_t)y));
        if (has_features)
            features_lay(tile, view.x + x, view.y + y, planes[i].cover,
                         i + 1 < map->plane_count ? planes[i + 1].cover : TG_COVER_ALL);
    }
}

static void fill(int32_t x, int32_t y) {
    tile_art tile;
    tile.deck_cover = 0;
    for (uint32_t level = 0; level < LEVEL_COUNT; level++)
        tile.levels[level].words[0] = tile.levels[level].words[1] = 0;
    for (uint32_t i = 0; i < scene.map_count && !tile.levels[LEVEL_GROUND].art[0]; i++)
        gather(&tile, scene.maps[i], x - scene.maps[i].x, y - scene.maps[i].y);
    uint8_t *slots = cells[y & WRAP][x & WRAP];
    for (uint32_t level = 0; level < LEVEL_COUNT; level++) {
        const uint32_t before = slots[level];
        if (before) slots_release(before);
        slots[level] = tile.levels[level].art[0] ? (uint8_t)slots_take(&tile.levels[level]) : 0;
        if (slots[level] != before) changed[y & WRAP] |= (uint16_t)(1 << (x & WRAP));
    }
    deck_covers[y & WRAP][x & WRAP] = (int16_t)tile.deck_cover;
    stale[y & WRAP] &= (uint16_t) ~(1 << (x & WRAP));
}

static void empty(int32_t x, int32_t y) {
    uint8_t *slots = cells[y & WRAP][x & WRAP];
    for (uint32_t level = 0; level < LEVEL_COUNT; level++) {
        if (slots[level]) slots_release(slots[level]);
        slots[level] = 0;
    }
    changed[y & WRAP] |= (uint16_t)(1 << (x & WRAP));
}

void ground_clear(void) {
    slots_clear();
    memset(cells, 0, sizeof cells);
    memset(changed, 0xFF, sizeof changed);
    is_filled = false;
}

void ground_touch(int32_t x, int32_t y, uint32_t columns, uint32_t rows) {
    uint32_t bits = 0;
    for (int32_t at = most(x, left); at < least(x + (int32_t)columns, left + WINDOW_COLUMNS); at++)
        bits |= 1U << (at & WRAP);
    for (int32_t at = most(y, top); at < least(y + (int32_t)rows, top + WINDOW_ROWS); at++)
        stale[at & WRAP] |= (uint16_t)bits;
}

void ground_touch_all(void) {
    ground_touch(left, top, WINDOW_COLUMNS, WINDOW_ROWS);
}

/// Visits the tiles of the window at (x, y) that are not in the one that is so far from it.
static void each_apart(int32_t x, int32_t y, int32_t across, int32_t down,
                       void (*visit)(int32_t x, int32_t y)) {
    for (int32_t row = 0; row < WINDOW_ROWS; row++) {
        const bool is_shared = (uint32_t)(row - down) < WINDOW_ROWS;
        const int32_t first = is_shared && across < 0 ? most(WINDOW_COLUMNS + across, 0) : 0;
        const int32_t end =
            is_shared && across >= 0 ? least(across, WINDOW_COLUMNS) : WINDOW_COLUMNS;
        for (int32_t column = first; column < end; column++) visit(x + column, y + row);
    }
}

void ground_plan(void) {
    const int32_t x = tiles_of(scene.camera_x), y = tiles_of(scene.camera_y);
    const int32_t across = x - left, down = is_filled ? y - top : WINDOW_ROWS;
    if (across == 0 && down == 0) return;
    if (is_filled) each_apart(left, top, across, down, empty);
    each_apart(x, y, -across, -down, fill);
    left = x;
    top = y;
    is_filled = true;
}

void ground_catch_up(void) {
    // It goes on from the row where it stopped, so that a feature in motion starves no other.
    static int32_t row;
    bool has_begun = false; // However busy the frames are, each gets a cell further.
    for (uint32_t tried = 0; tried < WINDOW_ROWS; tried++) {
        row = row + 1 < WINDOW_ROWS ? row + 1 : 0;
        for (int32_t x = left; stale[(top + row) & WRAP] && x < left + WINDOW_COLUMNS; x++) {
            if (!(stale[(top + row) & WRAP] >> (x & WRAP) & 1)) continue;
            if (has_begun && !video_has_time()) return;
            has_begun = true;
            fill(x, top + row);
        }
    }
}

GBA_FAST static void write_row(uint32_t row) {
    for (uint32_t column = 0; column < SIDE; column++) {
        if (!(changed[row] >> column & 1)) continue;
        for (uint32_t level = 0; level < LEVEL_COUNT; level++) {
            const uint32_t tile = cells[row][column][level] * (uint32_t)TILES_A_CELL;
            uint32_t *pair = (uint32_t *)layer_map(LEVEL_COUNT - level) + row * MAP_SIDE + column;
            pair[0] = tile | (tile + 1) << 16;
            pair[MAP_SIDE / 2] = (tile + 2) | (tile + 3) << 16;
        }
    }
    changed[row] = 0;
}

void ground_show(void) {
    for (atlas_level level = LEVEL_GROUND; level < LEVEL_COUNT; level++)
        LAYER_SCROLL(layer_of(level)) = (uint8_t)scene.camera_x | (uint32_t)(uint8_t)scene.camera_y
                                                                      << 16;
    for (uint32_t row = 0; row < SIDE; row++)
        if (changed[row]) write_row(row);
}

int32_t ground_deck_cover(int32_t x, int32_t y) {
    const bool is_seen = (uint32_t)(x - left) < WINDOW_COLUMNS && (uint32_t)(y - top) < WINDOW_ROWS;
    return is_seen ? deck_covers[y & WRAP][x & WRAP] : 0;
}
