// The built-in art of map features: one tile for each look, and for the ground that they use.
#include "render/art.h"

#include <string.h>

#define INK 0xFF262B3AU
#define ABYSS 0xFF141826U
#define WOOD 0xFFC8955AU
#define DARK_WOOD 0xFF80552FU
#define STEEL 0xFFB4BECCU
#define DARK_STEEL 0xFF6A7488U
#define BRASS 0xFFF0C24BU
#define STONE 0xFF9A9088U
#define PALE 0xFFF4F0E0U

static const uint32_t hues[] = {0xFFE5533DU, 0xFFF29B38U, 0xFF58C25AU, 0xFF4A90F0U,
                                0xFFB56BE0U, 0xFF3FD0C8U, 0xFFF2E14CU};

static void framed(tg_canvas tile, tg_rect rect, uint32_t edge, uint32_t inside) {
    tg_canvas_fill(tile, rect, edge);
    tg_paint_box(tile, rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2, inside);
}

/// About the tile's middle column.
static void disc(tg_canvas tile, int32_t y, int32_t radius, uint32_t colour) {
    for (int32_t row = -radius; row < radius; row++)
        for (int32_t column = -radius; column < radius; column++)
            if ((2 * row + 1) * (2 * row + 1) + (2 * column + 1) * (2 * column + 1) <=
                4 * radius * radius)
                tg_paint_box(tile, 8 + column, y + row, 1, 1, colour);
}

static void glyph(tg_canvas tile, int32_t x, int32_t y, const char *const *rows, uint32_t colour) {
    tg_paint(tile, x, y, rows, "#", &colour);
}

/// Turns a picture that points down.
static void point(tg_canvas tile, uint32_t direction) {
    if (direction == TG_UP || direction == TG_LEFT) tg_mirror(tile, false);
    if (direction == TG_LEFT || direction == TG_RIGHT) tg_transpose(tile);
}

static uint32_t first_of(uint32_t directions) {
    uint32_t direction = TG_DOWN;
    while (direction < TG_UP && !(directions >> direction & 1)) direction++;
    return direction;
}

static const char *const chevron[] = {"##....##", ".##..##.", "..####..", "...##...", NULL};

static bool is_inside(const tg_feature_art *art, tg_direction side) {
    return (art->joined >> side & 1) != 0;
}

/// A slab that runs on into the tiles beside it that it also covers.
static void slab(tg_canvas tile, const tg_feature_art *art, uint32_t edge, uint32_t inside) {
    const int32_t left = is_inside(art, TG_LEFT) ? -2 : 0, top = is_inside(art, TG_UP) ? -2 : 0;
    const int32_t right = is_inside(art, TG_RIGHT) ? 18 : 16,
                  bottom = is_inside(art, TG_DOWN) ? 18 : 16;
    framed(tile, (tg_rect){left, top, right - left, bottom - top}, edge, inside);
}

static void paint_planks(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    tg_paint_box(tile, 1, 0, 14, 16, DARK_WOOD);
    for (int32_t y = 0; y < 16; y += 4) tg_paint_box(tile, 2, y, 12, 3, WOOD);
}

static void paint_raft(tg_canvas tile, const tg_feature_art *art) {
    paint_planks(tile, art);
    tg_paint_box(tile, 4, 0, 1, 16, PALE);
    tg_paint_box(tile, 11, 0, 1, 16, PALE);
}

/// Its edges are striped, and the stripes run as it rises.
static void paint_lift(tg_canvas tile, const tg_feature_art *art) {
    slab(tile, art, INK,
         tg_blend(DARK_STEEL,
                  (uint32_t)tg_min(255, 90 + tg_max(art->height, 0) * 2) << 24 | 0xE8EEF6));
    for (int32_t y = 0; y < 16; y++) {
        const uint32_t colour = (y + art->height) & 4 ? BRASS : INK;
        if (!is_inside(art, TG_LEFT)) tg_paint_box(tile, 1, y, 2, 1, colour);
        if (!is_inside(art, TG_RIGHT)) tg_paint_box(tile, 13, y, 2, 1, colour);
    }
    tg_paint_box(tile, 7, 7, 2, 2, DARK_STEEL);
}

static void paint_platform(tg_canvas tile, const tg_feature_art *art) {
    slab(tile, art, INK, hues[0]);
    framed(tile, (tg_rect){4, 4, 8, 8}, PALE, hues[1]);
}

static void paint_berth(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    for (int32_t i = 0; i < 4; i++) {
        tg_paint_box(tile, i % 2 * 11, i / 2 * 14, 5, 2, hues[0]);
        tg_paint_box(tile, i % 2 * 14, i / 2 * 11, 2, 5, hues[0]);
    }
}

static void paint_shuttle(tg_canvas tile, const tg_feature_art *art) {
    slab(tile, art, INK, hues[0]);
    tg_paint_box(tile, 1, 1, 14, 3, PALE);
    tg_paint_box(tile, 2, 6, 5, 4, 0xFFBFE6F5U);
    tg_paint_box(tile, 9, 6, 5, 4, 0xFFBFE6F5U);
    tg_paint_box(tile, 2, 13, 3, 3, INK);
    tg_paint_box(tile, 11, 13, 3, 3, INK);
}

static void paint_station(tg_canvas tile, const tg_feature_art *art) {
    slab(tile, art, DARK_STEEL, STEEL);
    disc(tile, 8, 5, hues[0]);
    disc(tile, 8, 3, STEEL);
    tg_paint_box(tile, 2, 7, 12, 2, INK);
}

static void paint_waterfall(tg_canvas tile, const tg_feature_art *art) {
    slab(tile, art, PALE, hues[3]);
    for (int32_t x = 2; x < 14; x += 3)
        tg_paint_box(tile, x, (x * 5 + (int32_t)(art->tick / 2 % 16)) % 16 - 2, 1, 5, PALE);
}

/// Its `reach` picks the colour, and it sinks as its pose goes to 1.
static void paint_button(tg_canvas tile, const tg_feature_art *art) {
    const uint32_t hue = hues[art->reach % (sizeof hues / sizeof *hues)];
    disc(tile, 9, 7, INK);
    disc(tile, 9, 6, DARK_STEEL);
    disc(tile, 9, 5, tg_blend(hue, 0x70000000U));
    if (art->pose == 0) disc(tile, 7, 5, hue);
    for (int32_t i = 0; i < (int32_t)art->reach && i < 4; i++)
        tg_paint_box(tile, 6, (art->pose ? 10 : 8) - i * 2, 4, 1, PALE);
}

static void paint_turn_button(tg_canvas tile, const tg_feature_art *art) {
    static const char *const turn[] = {".###..", "#...#.", "#..###", "#...#.", ".##...", NULL};
    disc(tile, 8, 6, INK);
    disc(tile, 8, 5, hues[art->pose == 2 ? 0 : 2]);
    glyph(tile, 5, 5, turn, PALE);
    if (art->pose == 3) tg_mirror(tile, true);
}

static void paint_gear(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    framed(tile, (tg_rect){5, 0, 6, 16}, INK, BRASS);
    framed(tile, (tg_rect){0, 5, 16, 6}, INK, BRASS);
    disc(tile, 8, 7, BRASS);
    disc(tile, 8, 2, INK);
}

static void paint_hand(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    tg_paint_box(tile, 7, 0, 2, 16, BRASS);
}

static void paint_hour_hand(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    tg_paint_box(tile, 6, 0, 4, 16, hues[0]);
}

static void paint_mark(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    tg_paint_box(tile, 7, 5, 2, 6, PALE);
}

static void paint_gate(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    tg_paint_box(tile, 0, 3, 16, 2, INK);
    tg_paint_box(tile, 0, 11, 16, 2, INK);
    for (int32_t x = 0; x < 16; x += 4) framed(tile, (tg_rect){x, 0, 4, 16}, INK, STEEL);
}

static void paint_symbol(tg_canvas tile, const tg_feature_art *art) {
    static const char *const symbols[][7] = {
        {"..##..", ".####.", "######", "######", ".####.", "..##..", NULL},
        {"##..##", "######", ".####.", ".####.", "######", "##..##", NULL},
        {"..##..", "..##..", ".####.", ".####.", "######", "######", NULL},
        {"######", "######", "##..##", "##..##", "######", "######", NULL},
        {"######", "######", "......", "......", "######", "######", NULL}};
    const uint32_t index = (uint32_t)art->pose;
    framed(tile, (tg_rect){3, 3, 10, 10}, INK, PALE);
    glyph(tile, 5, 5, symbols[index % 5], hues[index * 3 % (sizeof hues / sizeof *hues)]);
}

static void paint_link(tg_canvas tile, const tg_feature_art *art) {
    glyph(tile, 4, 7, chevron, INK);
    glyph(tile, 4, 6, chevron, BRASS);
    glyph(tile, 4, 11, chevron, INK);
    glyph(tile, 4, 10, chevron, BRASS);
    point(tile, first_of(art->directions));
}

static void paint_rail(tg_canvas tile, const tg_feature_art *art) {
    static const tg_rect stubs[] = {{6, 8, 4, 8}, {0, 6, 8, 4}, {8, 6, 8, 4}, {6, 0, 4, 8}};
    for (uint32_t side = TG_DOWN; side <= TG_UP; side++)
        if (is_inside(art, (tg_direction)side))
            tg_canvas_fill(tile, stubs[side], art->directions >> side & 1 ? DARK_STEEL : hues[0]);
    disc(tile, 8, art->pose ? 5 : 3, art->pose ? hues[0] : DARK_STEEL);
    disc(tile, 8, 2, STEEL);
}

static void paint_bag(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    tg_paint_box(tile, 7, 0, 2, 3, INK);
    framed(tile, (tg_rect){3, 2, 10, 13}, INK, hues[0]);
    tg_paint_box(tile, 4, 6, 8, 3, PALE);
}

static void paint_stack(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    for (int32_t i = 0; i < 3; i++)
        framed(tile, (tg_rect){1 + i % 2, 10 - i * 5, 13, 6}, INK, i % 2 ? BRASS : WOOD);
}

static void paint_boulder(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    disc(tile, 8, 8, INK);
    disc(tile, 8, 7, DARK_STEEL);
    disc(tile, 7, 6, STONE);
    tg_paint_box(tile, 5, 3, 3, 2, PALE);
}

static void paint_rock(tg_canvas tile, const tg_feature_art *art) {
    static const char *const crack[] = {"...#..", "..#...", "..##..", ".#..#.",
                                        "#...#.", "#....#", ".#...#", NULL};
    (void)art;
    framed(tile, (tg_rect){3, 2, 10, 10}, INK, WOOD);
    framed(tile, (tg_rect){1, 6, 14, 9}, INK, WOOD);
    tg_paint_box(tile, 4, 6, 8, 1, WOOD);
    glyph(tile, 5, 4, crack, INK);
}

static void paint_hole(tg_canvas tile, const tg_feature_art *art) {
    (void)art;
    disc(tile, 8, 8, DARK_WOOD);
    disc(tile, 9, 6, ABYSS);
}

static void paint_table(tg_canvas tile, const tg_feature_art *art) {
    slab(tile, art, INK, WOOD);
    if (is_inside(art, TG_DOWN)) return;
    tg_paint_box(tile, 1, 10, 14, 5, DARK_WOOD);
    tg_paint_box(tile, 3, 12, 10, 4, INK);
}

static void paint_shelf(tg_canvas tile, const tg_feature_art *art) {
    slab(tile, art, INK, DARK_WOOD);
    for (int32_t i = 0; i < 8; i++)
        tg_paint_box(tile, 2 + i % 4 * 3, 2 + i / 4 * 7, 2, 5, hues[i % 7]);
}

static void paint_crate(tg_canvas tile, const tg_feature_art *art) {
    slab(tile, art, INK, DARK_WOOD);
    framed(tile, (tg_rect){3, 3, 10, 10}, WOOD, DARK_WOOD);
}

static void paint_pit(tg_canvas tile, const tg_feature_art *art) {
    tg_paint_box(tile, 0, 0, 16, 16, ABYSS);
    if (is_inside(art, TG_UP)) return;
    tg_paint_box(tile, 0, 0, 16, 5, 0xFF3A3244U);
    tg_paint_box(tile, 0, 0, 16, 2, 0xFF5C4C48U);
}

static void paint_track(tg_canvas tile, const tg_feature_art *art) {
    tg_paint_box(tile, 0, 0, 16, 16, STONE);
    for (int32_t x = 1; x < 16; x += 4) tg_paint_box(tile, x, 2, 2, 12, DARK_WOOD);
    tg_paint_box(tile, 0, 4, 16, 2, INK);
    tg_paint_box(tile, 0, 10, 16, 2, INK);
    if (!is_inside(art, TG_LEFT) && !is_inside(art, TG_RIGHT)) tg_transpose(tile);
}

static void paint_conveyor(tg_canvas tile, const tg_feature_art *art) {
    tg_paint_box(tile, 0, 0, 16, 16, INK);
    tg_paint_box(tile, 2, 0, 12, 16, DARK_STEEL);
    for (int32_t y = (int32_t)(art->tick / 4 % 8) - 8; y < 16; y += 8)
        glyph(tile, 4, y, chevron, BRASS);
    point(tile, first_of(art->directions));
}

static void paint_hurdle(tg_canvas tile, const tg_feature_art *art) {
    tg_paint_box(tile, 0, 0, 16, 16, ABYSS);
    framed(tile, (tg_rect){0, 6, 16, 4}, INK, PALE);
    point(tile, first_of(art->directions));
}

static void paint_water(tg_canvas tile, const tg_feature_art *art) {
    tg_paint_box(
        tile, 0, 0, 16, 16,
        tg_blend(0xFF7CC4F0U, (uint32_t)tg_min(255, tg_max(art->height, 0) * 3) << 24 | 0x2458B0));
    const int32_t drift = (int32_t)(art->tick / 12 % 16);
    tg_paint_box(tile, drift - 2, 4, 5, 1, 0x90FFFFFFU);
    tg_paint_box(tile, (drift + 8) % 16 - 2, 11, 5, 1, 0x90FFFFFFU);
}

/// Masonry or beams, with the initial of the side that it is. `pose` is its `tg_orientation`.
static void paint_plane(tg_canvas tile, const tg_feature_art *art) {
    static const char *const initials[][6] = {{".####", "#....", "#....", "#....", ".####", NULL},
                                              {"#...#", "##..#", "#.#.#", "#..##", "#...#", NULL},
                                              {".####", "#....", ".###.", "....#", "####.", NULL},
                                              {"#...#", "#...#", "#.#.#", "#.#.#", ".#.#.", NULL},
                                              {"#####", "#....", "####.", "#....", "#####", NULL}};
    const uint32_t side = (uint32_t)(art->pose - TG_CEILING) % 5;
    const uint32_t colour = tg_blend(hues[(side + 4) % 7], 0x98D8D0C8U);
    tg_paint_box(tile, 0, 0, 16, 16, tg_blend(colour, 0x40000000U));
    tg_paint_box(tile, 0, 0, side ? 15 : 16, 7, colour);
    tg_paint_box(tile, 0, 8, 16, 7, colour);
    if (side) tg_paint_box(tile, 3, 8, 1, 7, 0x40000000U);
    glyph(tile, 6, 1, initials[side], 0x70000000U);
}

typedef void painter(tg_canvas tile, const tg_feature_art *art);

static const struct {
    const char *name;
    painter *paint;
} looks[] = {
    {"planks", paint_planks},
    {"arm", paint_planks},
    {"raft", paint_raft},
    {"lift", paint_lift},
    {"platform", paint_platform},
    {"berth", paint_berth},
    {"shuttle", paint_shuttle},
    {"station", paint_station},
    {"waterfall", paint_waterfall},
    {"button", paint_button},
    {"turn_button", paint_turn_button},
    {"gear", paint_gear},
    {"minute_hand", paint_hand},
    {"hour_hand", paint_hour_hand},
    {"dial", paint_mark},
    {"gate", paint_gate},
    {"symbol", paint_symbol},
    {"door_symbol", paint_symbol},
    {"link", paint_link},
    {"rail", paint_rail},
    {"bag", paint_bag},
    {"stack", paint_stack},
    {"boulder", paint_boulder},
    {"rock", paint_rock},
    {"hole", paint_hole},
    {"table", paint_table},
    {"shelf", paint_shelf},
    {"pit", paint_pit},
    {"track", paint_track},
    {"conveyor", paint_conveyor},
    {"hurdle", paint_hurdle},
    {"water", paint_water},
    {"plane", paint_plane},
};

void tg_paint_feature(tg_canvas tile, const char *look, const tg_feature_art *art) {
    painter *paint = paint_crate;
    for (size_t i = 0; i < sizeof looks / sizeof *looks; i++)
        if (strcmp(looks[i].name, look) == 0) paint = looks[i].paint;
    paint(tile, art);
}
