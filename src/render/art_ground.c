// Built-in pictures of ground.
#include "render/art.h"

enum { SIDE = TG_ART_TILE };

#define LAWN 0xFF92CC72U

// clang-format off
static const char *const tuft[] = {
    "d.d",
    ".d.",
    NULL,
};
static const char *const flower[] = {
    ".w.",
    "wyw",
    ".w.",
    ".d.",
    NULL,
};
static const char *const blades[] = {
    "...l....",
    "l..m..l.",
    "m.lm.lm.",
    "mlmmlmm.",
    ".mmdmmd.",
    ".dmdmdd.",
    "..kkkk..",
    NULL,
};
static const char *const hedge[] = {
    "....kkkkkkkk....",
    "..kkmmllllmmkk..",
    ".kmmlllhllllmmk.",
    ".kmllhhllmlllmk.",
    "kmmlllllmmllmmdk",
    "kmllmmllllmmmmdk",
    "kmmlllmmlmmmdmdk",
    "kdmmmmmmmmdmmddk",
    "kdmmlmmdmmmmmddk",
    "kddmmmdddmmddddk",
    ".kddmddmmddddkk.",
    ".kkddddddddddk..",
    "..skkkddddkkks..",
    ".ssskkttukksss..",
    "..ssskttuksss...",
    "....skkkkkss....",
    NULL,
};
static const char *const boulder[] = {
    "mmllllmmmdkmllmm",
    "mllllllmmdkllllm",
    "mllllmmmmdkmmlmm",
    "mmmmmmmmddkmmmmm",
    "dmmmmmdddkkdmmmd",
    "kdddddddkkkkdddk",
    "kkkkkkkkmmmkkkkk",
    "mdkkmmllllmmmdkm",
    "mdkmllllllmmmdkl",
    "mdkmlllmmmmmmdkm",
    "ddkmmmmmmmmmddkm",
    "dkkdmmmmmmmdddkd",
    "kkkkddddddddkkkk",
    "kmmkkkkkkkkkkmmk",
    "mllmmmdkmlllmmdk",
    "dddddddkdddddddk",
    NULL,
};
static const char *const ripple[] = {
    ".ww.",
    "w..w",
    NULL,
};
static const char *const glint[] = {
    "...w",
    "..w.",
    ".w.w",
    "w.w.",
    NULL,
};
static const char *const pebble[] = {
    ".ll.",
    "lmmd",
    ".dd.",
    NULL,
};
static const char *const ledge_edge[] = {
    "llllllllllllllll",
    "dlldddlllddllldd",
    "kddkkkdddkkdddkk",
    "tkkttukkktukkktt",
    "uttuuuttuuuttuuu",
    "kkkkkkkkkkkkkkkk",
    NULL,
};
static const char *const fence_edge[] = {
    ".kk......kk.....",
    "kwtkkkkkkwtkkkkk",
    "kwtwwwwwwwtwwwww",
    "kttuuuuuuttuuuuu",
    "skksssssskksssss",
    NULL,
};
static const char *const chevron[] = {
    "ww....ww",
    ".ww..ww.",
    "..wwww..",
    "...ww...",
    NULL,
};
static const char *const door[] = {
    "...kkkkkk...",
    ".kkwwwwwwkk.",
    "kwwkkkkkkwwk",
    "kwkxxxxxxkwk",
    "kwkxxxxxxkwk",
    "kwkxxxxxxkwk",
    "kwkxxxxxxkwk",
    "kwkxxxxxxkwk",
    "kwkxxxxxxkwk",
    "kwkuuuuuukwk",
    "kwkttttttkwk",
    "kkkwwwwwwkkk",
    NULL,
};
// clang-format on

static const char keys[] = "kdmlhtuwysx";
static const uint32_t greens[] = {0xFF1F4A3C, 0xFF2F7048, 0xFF45934E, 0xFF74BC5C,
                                  0xFFB4E07C, 0xFFB98856, 0xFF855A3E, 0xFFF8F0D8,
                                  0xFFF4C04C, 0x40143028, 0xFF1C1C2C};
static const uint32_t lawn[] = {0, 0xFF72B462, 0, 0, 0, 0, 0, 0xFFFCF8E8, 0xFFF4C04C, 0, 0};
static const uint32_t rock[] = {0xFF2C2638, 0xFF463C50, 0xFF5E5266, 0xFF7C6E7E, 0, 0,
                                0,          0,          0,          0,          0};
static const uint32_t grit[] = {0, 0xFF85705F, 0xFFB09880, 0xFFC8B298, 0, 0, 0, 0, 0, 0, 0};

/// A strip that runs along each of some sides, `inset` pixels in.
static void line_sides(tg_canvas tile, uint32_t sides, int32_t inset, int32_t width,
                       uint32_t colour) {
    if (sides & 1U << TG_UP) tg_paint_box(tile, 0, inset, SIDE, width, colour);
    if (sides & 1U << TG_DOWN) tg_paint_box(tile, 0, SIDE - inset - width, SIDE, width, colour);
    if (sides & 1U << TG_LEFT) tg_paint_box(tile, inset, 0, width, SIDE, colour);
    if (sides & 1U << TG_RIGHT) tg_paint_box(tile, SIDE - inset - width, 0, width, SIDE, colour);
}

/// Paints a picture that is drawn for the bottom side, turned to each of some sides.
static void paint_sides(tg_canvas tile, uint32_t sides, int32_t x, int32_t y,
                        const char *const *rows) {
    for (uint32_t side = TG_DOWN; side <= TG_UP; side++) {
        if (!(sides & 1U << side)) continue;
        uint32_t pixels[SIDE * SIDE] = {0};
        const tg_canvas turned = {pixels, SIDE, SIDE, 0};
        tg_paint(turned, x, y, rows, keys, greens);
        if (side == TG_UP || side == TG_LEFT) tg_mirror(turned, false);
        if (side == TG_LEFT || side == TG_RIGHT) tg_transpose(turned);
        tg_draw_image(tile, turned, tg_bounds(tile));
    }
}

static void paint_lawn(tg_canvas tile, int32_t variant) {
    tg_paint_box(tile, 0, 0, SIDE, SIDE, LAWN);
    if (variant % 3 != 2)
        tg_paint(tile, 1 + variant * 5 % 11, 1 + variant * 3 % 5, tuft, keys, lawn);
    if (variant % 2 == 0) tg_paint(tile, 1 + variant * 7 % 12, 9 + variant % 5, tuft, keys, lawn);
    if (variant == 5) tg_paint(tile, 9, 8, flower, keys, lawn);
}

static void paint_tall_grass(tg_canvas tile, int32_t variant) {
    tg_paint_box(tile, 0, 0, SIDE, SIDE, 0xFF62AC58);
    static const uint32_t shades[] = {0xFF2A6444, 0xFF2F7048, 0xFF3E8A4C, 0xFFA8DC74, 0, 0,
                                      0,          0,          0,          0,          0};
    for (int32_t i = -1; i < 2; i++) {
        tg_paint(tile, i * 8, 0, blades, keys, shades);
        tg_paint(tile, i * 8 + 4, 8, blades, keys, shades);
    }
    tg_paint(tile, 12, 8, blades, keys, shades);
    if (variant % 2) tg_mirror(tile, true);
}

static void paint_water(tg_canvas tile, const tg_tile_look *look) {
    static const uint32_t foam[] = {0xFFA0D8F0};
    const int32_t sway = look->variant % 4 == 3 ? 1 : look->variant % 4;
    tg_paint_box(tile, 0, 0, SIDE, SIDE, 0xFF54A0DC);
    tg_paint(tile, 2 + sway, 4, ripple, "w", foam);
    tg_paint(tile, 10 - sway, 11, ripple, "w", foam);
    line_sides(tile, look->borders, 0, 3, 0xFFBCE8F4);
    line_sides(tile, look->borders, 0, 2, 0xFF3C78B4);
    line_sides(tile, look->borders, 0, 1, 0xFFE4D49C);
}

static void paint_deck(tg_canvas tile, uint32_t borders) {
    tg_paint_box(tile, 0, 0, SIDE, SIDE, 0xFFD0A068);
    const bool runs_across = (borders & (1U << TG_UP | 1U << TG_DOWN)) != 0;
    for (int32_t x = 3; x < SIDE; x += 4) tg_paint_box(tile, x, 0, 1, SIDE, 0xFFA87848);
    if (!runs_across) tg_transpose(tile);
    line_sides(tile, borders, 0, 3, 0xFF5C3C30);
    line_sides(tile, borders, 1, 1, 0xFFE8C48C);
}

static void paint_stairs(tg_canvas tile, uint32_t borders) {
    for (int32_t y = 0; y < SIDE; y += 4) {
        tg_paint_box(tile, 0, y, SIDE, 3, 0xFFDCD0B4);
        tg_paint_box(tile, 0, y + 2, SIDE, 1, 0xFFB8A890);
        tg_paint_box(tile, 0, y + 3, SIDE, 1, 0xFF80706C);
    }
    if (borders & (1U << TG_LEFT | 1U << TG_RIGHT)) tg_transpose(tile);
}

static void paint_style(tg_canvas tile, const tg_tile_look *look) {
    const int32_t variant = look->variant;
    switch ((tg_ground_style)look->style) {
    case TG_STYLE_NONE:
    case TG_STYLE_LAWN: paint_lawn(tile, variant); break;
    case TG_STYLE_TALL_GRASS: paint_tall_grass(tile, variant); break;
    case TG_STYLE_WATER: paint_water(tile, look); break;
    case TG_STYLE_DECK: paint_deck(tile, look->borders); break;
    case TG_STYLE_STAIRS: paint_stairs(tile, look->borders); break;
    case TG_STYLE_HEDGE:
        tg_paint_box(tile, 0, 0, SIDE, SIDE, LAWN);
        tg_paint(tile, 0, 0, hedge, keys, greens);
        break;
    case TG_STYLE_ROCK:
        tg_paint(tile, 0, 0, boulder, keys, rock);
        line_sides(tile, look->borders, 0, 1, rock[0]);
        break;
    case TG_STYLE_ICE:
        tg_paint_box(tile, 0, 0, SIDE, SIDE, 0xFFC4E8F4);
        line_sides(tile, look->borders, 0, 1, 0xFF90C0DC);
        tg_paint(tile, 2 + variant % 4 * 2, 2 + variant / 4 * 2, glint, keys, lawn);
        break;
    case TG_STYLE_CAVE:
        tg_paint_box(tile, 0, 0, SIDE, SIDE, 0xFFA08870);
        tg_paint_box(tile, 2 + variant * 5 % 11, 2 + variant * 3 % 12, 2, 1, grit[1]);
        if (variant % 4 == 0) tg_paint(tile, 10 - variant / 2, 3 + variant / 2, pebble, keys, grit);
        break;
    }
}

void tg_paint_tile(tg_canvas tile, const tg_tile_look *look) {
    paint_style(tile, look);
    tg_paint_box(tile, 0, 0, SIDE, SIDE, look->wash);
    line_sides(tile, look->cliffs & ~(1U << TG_DOWN), 0, 2, greens[6]);
    line_sides(tile, look->cliffs & ~(1U << TG_DOWN), 0, 1, greens[0]);
    if (look->cliffs & 1U << TG_DOWN) {
        tg_paint(tile, 0, 8, ledge_edge, keys, greens);
        tg_paint_box(tile, 0, 13, SIDE, 2, greens[6]);
        tg_paint_box(tile, 0, 15, SIDE, 1, greens[0]);
    }
    paint_sides(tile, look->ledges, 0, 8, ledge_edge);
    paint_sides(tile, look->fences, 0, 11, fence_edge);
    paint_sides(tile, look->arrows, 4, 6, chevron);
    if (look->door) tg_paint(tile, 2, 3, door, keys, greens);
}
