// Draws cards and their text into tiles of 16 colours, on the frontmost hardware layer.
#include "player/cards.h"

enum { CLEAR, PAPER, LEAF, INK };
enum {
    TILE_BYTES = 32,
    TILE_BLOCK = 2,
    FIRST_TILE = (TEXT_TILES - TILE_BLOCK * TILE_BLOCK_BYTES) / TILE_BYTES,
    TILE_COUNT = (FIRST_MAP_BLOCK * MAP_BLOCK_BYTES - TEXT_TILES) / TILE_BYTES,
    FLIP_ACROSS = 0x400,
    FLIP_DOWN = 0x800,
    LAST_PALETTE = 0xF000,
};
enum { NOTHING, BLANK, CORNER, TOP, SIDE, CHOSEN, MORE, FIXED_TILES };

/// A digit is a colour, and the last is the leftmost pixel.
static const uint32_t fixed_tiles[FIXED_TILES][TILE] = {
    [BLANK] = {0x11111111, 0x11111111, 0x11111111, 0x11111111, 0x11111111, 0x11111111, 0x11111111,
               0x11111111},
    [CORNER] = {0, 0, 0, 0x33300000, 0x33330000, 0x11333000, 0x11133000, 0x11133000},
    [TOP] = {0, 0, 0, 0x33333333, 0x33333333, 0x11111111, 0x11111111, 0x11111111},
    [SIDE] = {0x11133000, 0x11133000, 0x11133000, 0x11133000, 0x11133000, 0x11133000, 0x11133000,
              0x11133000},
    [CHOSEN] = {0x11111111, 0x11111111, 0x11111111, 0x11111111, 0x11111221, 0x11112221, 0x11122221,
                0x11222221},
    [MORE] = {0x12222222, 0x11222221, 0x11122211, 0x33332333, 0x33333333, 0, 0, 0},
};

GBA_SLOW static uint32_t tiles[TILE_COUNT][TILE];
GBA_SLOW static uint16_t __attribute__((aligned(4))) map[ROWS][MAP_SIDE];
static uint32_t tiles_used, text_size;
static bool is_new;

static void put(int32_t x, int32_t y, uint32_t tile) {
    map[y][x] = (uint16_t)((FIRST_TILE + tile) | LAST_PALETTE);
}

void cards_start(void) {
    static const uint16_t __attribute__((aligned(4)))
    colours[] = {[PAPER] = 0x73FF, [LEAF] = 0x2668, [INK] = 0x28C7};
    video_copy(MAP_PALETTE + MAP_COLOURS, colours, sizeof colours);
    video_copy(tiles, fixed_tiles, sizeof fixed_tiles);
    LAYER_CONTROL(TEXT_LAYER) = TILE_BLOCK << LAYER_TILES_SHIFT | (FIRST_MAP_BLOCK + TEXT_LAYER)
                                                                      << LAYER_MAP_SHIFT;
    LAYER_SCROLL(TEXT_LAYER) = 0;
    cards_clear();
}

void cards_clear(void) {
    for (int32_t x = 0; x < MAP_SIDE; x++) put(x, 0, NOTHING);
    video_copy(map[1], map[0], sizeof map - sizeof *map); // Each row is copied from the one before.
    tiles_used = FIXED_TILES;
    status.text[text_size = 0] = '\0';
    is_new = true;
}

void draw_card(int32_t x, int32_t y, int32_t width, int32_t height) {
    for (int32_t row = -1; row <= height; row++) {
        const bool is_edge = row < 0 || row == height;
        const uint32_t flip = row == height ? FLIP_DOWN : 0, end = is_edge ? CORNER : SIDE;
        put(x - 1, y + row, end + flip);
        for (int32_t column = 0; column < width; column++)
            put(x + column, y + row, (is_edge ? TOP : BLANK) + flip);
        put(x + width, y + row, end + flip + FLIP_ACROSS);
    }
}

/// A column of a line is two tiles, one after the other, so its rows are too.
GBA_FAST static void draw_glyph(uint32_t *column, const uint32_t *end, uint32_t shift,
                                const atlas_glyph *glyph) {
    for (uint32_t row = 0; row < GLYPH_ROWS; row++) {
        uint32_t *word = column + row;
        for (uint32_t bits = (uint32_t)glyph->rows[row] << shift; bits && word < end;
             bits >>= TILE, word += GLYPH_ROWS) {
            // Spreads eight bits, one to each digit.
            uint32_t spread = bits & 0xFF;
            spread = (spread | spread << 12) & 0x000F000F;
            spread = (spread | spread << 6) & 0x03030303;
            *word |= ((spread | spread << 3) & 0x11111111) * INK;
        }
    }
}

static void note_text(span text) {
    while (text.start < text.end && text_size + 2 < sizeof status.text)
        status.text[text_size++] = *text.start++;
    if (text_size + 1 < sizeof status.text) status.text[text_size++] = '\n';
    status.text[text_size] = '\0';
}

int32_t lines_left(int32_t width) {
    return (int32_t)(TILE_COUNT - tiles_used) / (width * LINE_ROWS);
}

void draw_line(int32_t x, int32_t y, int32_t width, span text) {
    width = least(width, width_of(text));
    if (width == 0 || lines_left(width) == 0) return;
    note_text(text);
    const uint32_t count = (uint32_t)width * LINE_ROWS;
    uint32_t *first = tiles[tiles_used];
    *first = fixed_tiles[BLANK][0];
    video_copy(first + 1, first, count * TILE_BYTES - sizeof *first);
    for (uint32_t pixels = 0; text.start < text.end && pixels < (uint32_t)width * TILE;) {
        const atlas_glyph *glyph = next_glyph(&text.start);
        draw_glyph(first + pixels / TILE * GLYPH_ROWS, first + count * TILE, pixels % TILE, glyph);
        pixels += glyph->advance;
    }
    for (uint32_t i = 0; i < count; i++)
        put(x + (int32_t)(i / LINE_ROWS), y + (int32_t)(i % LINE_ROWS), tiles_used++);
}

void draw_mark(int32_t x, int32_t y, card_mark mark) {
    put(x, y, mark == MARK_MORE ? MORE : CHOSEN);
    if (mark == MARK_CHOSEN) put(x, y + 1, CHOSEN + FLIP_DOWN);
}

void cards_show(void) {
    if (!is_new) return;
    video_copy(VIDEO_MEMORY + TEXT_TILES, tiles, tiles_used * TILE_BYTES);
    video_copy(layer_map(TEXT_LAYER), map, sizeof map);
    is_new = false;
}
