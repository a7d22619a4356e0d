// Cards and text, drawn over the world at the window's full resolution. Pango chooses fonts, shapes
// every script and breaks lines by each language's rules.
#ifndef TG_PLAYER_SCREEN_PAINT_H
#define TG_PLAYER_SCREEN_PAINT_H

#include "tallgrass/render.h"

#include <pango/pangocairo.h>

/// Lengths are in units, of which any window has at least this many.
enum { SCREEN_WIDTH = 480, SCREEN_HEIGHT = 320, MARGIN = 8 };

// Colours are 0xAARRGGBB.
#define PAPER 0xFFFFF9E8U
#define INK 0xFF3B3552U
#define FADED_INK 0xFF7D7690U
#define NIGHT 0xE8221F33U
#define MIST 0xFFB9B4CCU
#define LEAF 0xFF3E8E5AU
#define SPROUT 0xFFA5DC86U
#define GOLD 0xFFF6C85FU
#define EMBER 0xFFD9534FU

typedef struct box {
    double x, y, width, height;
} box;

typedef struct text_style {
    double size;
    uint32_t colour;
    bool monospace;
    double width;  ///< 0: no limit.
    int32_t lines; ///< Of each paragraph; the rest is left out from the middle. 0: no limit.
    double anchor; ///< The part of the text that lies left of its `x`: 0.5 centres it.
} text_style;

/// Lays out text, and remembers what it did lately.
typedef struct typesetter typesetter;

typesetter *typesetter_new(void);
void typesetter_free(typesetter *type);
/// The same at any size of window. Valid until the next call, unless you take a reference.
PangoLayout *typeset(typesetter *type, text_style style, const char *text);
/// The size of that layout, at 0, 0.
box text_box(typesetter *type, text_style style, const char *text);

typedef struct painter {
    cairo_t *cairo;
    typesetter *type;
    tg_canvas canvas;
    double scale;         ///< Pixels to a unit.
    double width, height; ///< In units.
} painter;

painter paint_begin(typesetter *type, tg_canvas canvas);
void paint_end(const painter *paint);

void paint_colour(const painter *paint, uint32_t colour);
void paint_box(const painter *paint, box area, double radius, uint32_t colour);
/// A sheet of paper with a border.
void paint_card(const painter *paint, box area);
/// A small triangle around a point.
void paint_arrow(const painter *paint, double x, double y, tg_direction way, uint32_t colour);
/// `y` is its top. Returns where it was drawn.
box paint_text(const painter *paint, double x, double y, text_style style, const char *text);
/// Text on a rounded ground, placed by that ground's top and anchor. Returns the ground.
box paint_label(const painter *paint, double x, double y, text_style style, uint32_t ground,
                const char *text);

/// "old_rod" as "Old rod", to `g_free`.
char *title_of(const char *name);

#endif
