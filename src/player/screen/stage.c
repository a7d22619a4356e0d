// The creatures of a battle, large, on a patch of grass.
#include "screen/prompt.h"

#include <math.h>

enum { ENTRANCE_TICKS = 14, FIGURE_HEIGHT = 96 };

static void draw_oval(const painter *paint, double x, double y, double radius, uint32_t colour) {
    cairo_save(paint->cairo);
    cairo_translate(paint->cairo, x, y);
    cairo_scale(paint->cairo, 1, 0.26);
    cairo_arc(paint->cairo, 0, 0, radius, 0, 2 * G_PI);
    cairo_restore(paint->cairo);
    paint_colour(paint, colour);
    cairo_fill(paint->cairo);
}

/// Its pixels are a whole number of the window's, like the world's.
static void draw_figure(const painter *paint, tg_renderer *renderer, tg_figure figure, box room) {
    const tg_rect size = tg_render_figure(renderer, figure, (tg_canvas){0});
    const double fit = fmin(room.width / MAX(size.width, 1), room.height / MAX(size.height, 1));
    figure.scale = (int32_t)(fit * paint->scale);
    figure.x = (int32_t)((room.x + room.width / 2) * paint->scale);
    figure.y = (int32_t)((room.y + room.height) * paint->scale);
    cairo_surface_flush(cairo_get_target(paint->cairo));
    tg_render_figure(renderer, figure, paint->canvas);
    cairo_surface_mark_dirty(cairo_get_target(paint->cairo));
}

void stage_draw(const tg_creature *creatures, uint32_t ticks, box area, const painter *paint,
                tg_renderer *renderer) {
    paint_card(paint, area);
    paint_box(paint, (box){area.x + 4, area.y + 4, area.width - 8, area.height - 8}, 4,
              creatures[0].rare || creatures[1].rare ? 0xFFFBE7B0U : 0xFFD5EEF0U);
    const uint32_t count = creatures[1].species ? 2 : 1;
    const double width = (area.width - 16) / count, ground = area.y + area.height - 36;
    const double hop = ticks < ENTRANCE_TICKS ? 22 * sin(G_PI * ticks / ENTRANCE_TICKS) : 0;
    for (uint32_t i = 0; i < count; i++) {
        const double left = area.x + 8 + i * width, radius = fmin(width / 2 - 3, 78);
        draw_oval(paint, left + width / 2, ground + 3, radius, LEAF);
        draw_oval(paint, left + width / 2, ground, radius, SPROUT);
        draw_oval(paint, left + width / 2, ground, 40 - hop / 2, 0x303B3552U);
        draw_figure(
            paint, renderer,
            (tg_figure){.species = creatures[i].species, .frame = (uint8_t)(ticks / 16 % 4)},
            (box){left, ground + 4 - hop - FIGURE_HEIGHT, width, FIGURE_HEIGHT});
    }
}
