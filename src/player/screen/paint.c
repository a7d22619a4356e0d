#include "screen/paint.h"

#include <math.h>

enum { MAX_REMEMBERED = 512 };

struct typesetter {
    PangoContext *context;
    GHashTable *layouts;
};

typesetter *typesetter_new(void) {
    typesetter *type = g_new(typesetter, 1);
    type->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    type->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    // Nothing is fitted to pixels, so one layout serves every scale.
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(type->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(type->context, FALSE);
    return type;
}

void typesetter_free(typesetter *type) {
    g_hash_table_unref(type->layouts);
    g_object_unref(type->context);
    g_free(type);
}

static PangoLayout *lay_out(PangoContext *context, text_style style, const char *text) {
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font,
                                             style.monospace ? "Monospace" : "VL PGothic,Sans");
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    if (style.width > 0) pango_layout_set_width(layout, pango_units_from_double(style.width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    if (style.lines > 0) {
        pango_layout_set_height(layout, -style.lines);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    pango_layout_set_text(layout, valid, -1);
    return layout;
}

PangoLayout *typeset(typesetter *type, text_style style, const char *text) {
    g_autofree char *key = g_strdup_printf("%g %d %g %d %s", style.size, style.monospace,
                                           style.width, style.lines, text);
    PangoLayout *layout = g_hash_table_lookup(type->layouts, key);
    if (layout) return layout;
    if (g_hash_table_size(type->layouts) == MAX_REMEMBERED) g_hash_table_remove_all(type->layouts);
    layout = lay_out(type->context, style, text);
    g_hash_table_insert(type->layouts, g_strdup(key), layout);
    return layout;
}

static box extent_of(PangoLayout *layout) {
    PangoRectangle extent;
    pango_layout_get_extents(layout, NULL, &extent);
    return (box){pango_units_to_double(extent.x), 0, pango_units_to_double(extent.width),
                 pango_units_to_double(extent.height)};
}

box text_box(typesetter *type, text_style style, const char *text) {
    const box extent = extent_of(typeset(type, style, text));
    return (box){0, 0, extent.width, extent.height};
}

painter paint_begin(typesetter *type, tg_canvas canvas) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)canvas.pixels, CAIRO_FORMAT_ARGB32, canvas.width, canvas.height,
        canvas.width * (int)sizeof *canvas.pixels);
    const double scale =
        fmin((double)canvas.width / SCREEN_WIDTH, (double)canvas.height / SCREEN_HEIGHT);
    const painter paint = {cairo_create(surface), type, canvas, scale, canvas.width / scale,
                           canvas.height / scale};
    cairo_surface_destroy(surface);
    cairo_scale(paint.cairo, scale, scale);
    return paint;
}

void paint_end(const painter *paint) {
    cairo_destroy(paint->cairo);
}

void paint_colour(const painter *paint, uint32_t colour) {
    cairo_set_source_rgba(paint->cairo, (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0,
                          (colour & 255) / 255.0, (colour >> 24) / 255.0);
}

void paint_box(const painter *paint, box area, double radius, uint32_t colour) {
    const double left = area.x + radius, right = area.x + area.width - radius;
    const double top = area.y + radius, bottom = area.y + area.height - radius;
    cairo_new_path(paint->cairo);
    cairo_arc(paint->cairo, right, bottom, radius, 0, G_PI_2);
    cairo_arc(paint->cairo, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(paint->cairo, left, top, radius, G_PI, G_PI + G_PI_2);
    cairo_arc(paint->cairo, right, top, radius, -G_PI_2, 0);
    paint_colour(paint, colour);
    cairo_fill(paint->cairo);
}

void paint_card(const painter *paint, box area) {
    paint_box(paint, (box){area.x - 2, area.y - 2, area.width + 4, area.height + 5}, 8, INK);
    paint_box(paint, area, 6, PAPER);
}

void paint_arrow(const painter *paint, double x, double y, tg_direction way, uint32_t colour) {
    const double across = 3.5 * ((way == TG_RIGHT) - (way == TG_LEFT));
    const double down = 3.5 * ((way == TG_DOWN) - (way == TG_UP));
    cairo_move_to(paint->cairo, x + across, y + down);
    cairo_line_to(paint->cairo, x - across / 2 - down, y - down / 2 - across);
    cairo_line_to(paint->cairo, x - across / 2 + down, y - down / 2 + across);
    paint_colour(paint, colour);
    cairo_fill(paint->cairo);
}

box paint_text(const painter *paint, double x, double y, text_style style, const char *text) {
    PangoLayout *layout = typeset(paint->type, style, text);
    const box extent = extent_of(layout);
    const box area = {x - extent.width * style.anchor, y, extent.width, extent.height};
    paint_colour(paint, style.colour);
    cairo_move_to(paint->cairo, area.x - extent.x, y);
    pango_cairo_show_layout(paint->cairo, layout);
    cairo_new_path(paint->cairo);
    return area;
}

box paint_label(const painter *paint, double x, double y, text_style style, uint32_t ground,
                const char *text) {
    const box size = text_box(paint->type, style, text);
    const double side = style.size * 0.6, top = style.size * 0.2, width = size.width + 2 * side;
    const box area = {x - width * style.anchor, y, width, size.height + 2 * top};
    paint_box(paint, area, style.size * 0.45, ground);
    style.anchor = 0;
    paint_text(paint, area.x + side, y + top, style, text);
    return area;
}

char *title_of(const char *name) {
    char *title = g_strdelimit(g_strdup(name), "_", ' ');
    title[0] = g_ascii_toupper(title[0]);
    return title;
}
