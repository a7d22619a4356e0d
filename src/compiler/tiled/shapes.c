#include "compiler/tiled/shapes.h"

#include <math.h>

enum { ELLIPSE_POINTS = 72, STEP_COST = 16, POINT_COST = 100 };

/// Tiled writes positions such as 47.99999999 for 48.
#define NUDGE 1e-6

static const char *const shape_names[] = {"polygon", "polyline", "ellipse", "point"};

static bool says(const tg_node *object, const char *shape) {
    return tg_node_find(object, shape) && tg_field_flag(object, shape, true);
}

bool tg_has_shape(const tg_node *object) {
    for (uint32_t i = 0; i < TG_COUNT_OF(shape_names); i++)
        if (says(object, shape_names[i])) return true;
    return false;
}

tg_point tg_turn_point(tg_point point, double degrees) {
    if (degrees == 0) return point;
    const double angle = degrees * acos(-1) / 180, sine = sin(angle), cosine = cos(angle);
    return (tg_point){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

/// XML writes points as "0,0 16,8".
static double take_coordinate(tg_build *build, const tg_node *points, const char **text) {
    const size_t size = strcspn(*text, ", ");
    tg_node number = {.name = "points",
                      .text = tg_intern(build, *text, size),
                      .at = points->at,
                      .kind = TG_NODE_STRING};
    *text += size + strspn(*text + size, ", ");
    return tg_field_number(build, &(tg_node){.first = &number}, "points", 0);
}

static void read_points(tg_build *build, const tg_node *list, tg_outline *outline) {
    const tg_node *points = tg_node_find(list, "points");
    for (const char *text = points ? points->text + strspn(points->text, " ") : "";
         *text != '\0';) {
        const double x = take_coordinate(build, points, &text),
                     y = take_coordinate(build, points, &text);
        TG_PUSH(build, outline->points, (tg_point){x, y});
    }
    TG_EACH_NODE (point, list->kind == TG_NODE_ARRAY ? list : NULL)
        TG_PUSH(build, outline->points,
                (tg_point){tg_field_number(build, point, "x", 0),
                           tg_field_number(build, point, "y", 0)});
    if (outline->points.count == 0) TG_PUSH(build, outline->points, (tg_point){0, 0});
}

tg_outline tg_read_outline(tg_build *build, const tg_node *shape, tg_point corner, tg_point size) {
    tg_outline outline = {.kind = TG_OUTLINE_POLYGON};
    if (says(shape, "polygon")) {
        read_points(build, tg_node_find(shape, "polygon"), &outline);
    } else if (says(shape, "polyline")) {
        outline.kind = TG_OUTLINE_LINE;
        read_points(build, tg_node_find(shape, "polyline"), &outline);
    } else if (says(shape, "ellipse")) {
        for (uint32_t i = 0; i < ELLIPSE_POINTS; i++) {
            const tg_point unit = tg_turn_point((tg_point){1, 0}, 360.0 * i / ELLIPSE_POINTS);
            TG_PUSH(build, outline.points,
                    (tg_point){corner.x + size.x * (1 + unit.x) / 2,
                               corner.y + size.y * (1 + unit.y) / 2});
        }
    } else {
        if (says(shape, "point")) size = (tg_point){0, 0};
        outline.kind = TG_OUTLINE_BOX;
        for (uint32_t i = 0; i < 4; i++)
            TG_PUSH(build, outline.points,
                    (tg_point){corner.x + (i == 1 || i == 2 ? size.x : 0),
                               corner.y + (i >= 2 ? size.y : 0)});
    }
    return outline;
}

static int32_t cell_holding(double position) {
    return tg_whole_pixels(floor(position + NUDGE));
}

/// The first cell whose centre is not before `position`.
static int32_t cell_after(double position) {
    return tg_whole_pixels(ceil(position - 0.5 - NUDGE));
}

static int32_t clamp(int32_t value, int32_t low, int32_t high) {
    if (value < low) return low;
    return value > high ? high : value;
}

static void cover_span(double low, double high, int32_t *first, uint32_t *count) {
    const int32_t cells = cell_after(high) - cell_after(low);
    *first = cells > 0 ? cell_after(low) : cell_holding((low + high) / 2);
    *count = cells > 0 ? (uint32_t)cells : 1;
}

/// A rectangle of the map being marked.
typedef struct area {
    int32_t x, y, width, height;
    uint8_t *marks;
} area;

/// Flips the first cell to the right of the edge in each row that it crosses.
static void cross_rows(area *in, tg_point from, tg_point to) {
    const int32_t first = clamp(cell_after(fmin(from.y, to.y)), in->y, in->y + in->height);
    const int32_t last = clamp(cell_after(fmax(from.y, to.y)), in->y, in->y + in->height);
    for (int32_t y = first; y < last; y++) {
        const double x = from.x + (to.x - from.x) * (y + 0.5 - from.y) / (to.y - from.y);
        const int32_t column = clamp(cell_after(x) - in->x, 0, in->width);
        if (column < in->width) in->marks[(y - in->y) * in->width + column] ^= 1;
    }
}

static void fill_rows(area *in) {
    for (int32_t y = 0; y < in->height; y++)
        for (int32_t x = 1; x < in->width; x++)
            in->marks[y * in->width + x] ^= in->marks[y * in->width + x - 1];
}

static uint32_t steps_along(tg_point from, tg_point to) {
    return (uint32_t)tg_whole_pixels(4 * fmax(fabs(to.x - from.x), fabs(to.y - from.y))) + 1;
}

static void trace(area *in, tg_point from, tg_point to) {
    const uint32_t steps = steps_along(from, to);
    for (uint32_t i = 0; i < steps; i++) {
        const double part = (i + 0.5) / steps;
        const int32_t x = cell_holding(from.x + (to.x - from.x) * part) - in->x;
        const int32_t y = cell_holding(from.y + (to.y - from.y) * part) - in->y;
        if (x >= 0 && y >= 0 && x < in->width && y < in->height) in->marks[y * in->width + x] = 1;
    }
}

static void mark(tg_build *build, area *in, const tg_outline *outline, bool filled, tg_at at) {
    const uint32_t count = outline->points.count;
    for (uint32_t i = outline->kind == TG_OUTLINE_LINE; i < count; i++) {
        const tg_point from = outline->points.items[(i ? i : count) - 1],
                       to = outline->points.items[i];
        tg_spend_at(build, (uint64_t)steps_along(from, to) * STEP_COST, at);
        (filled ? cross_rows : trace)(in, from, to);
    }
    if (filled) fill_rows(in);
}

/// Gives the object the smallest rectangle around the marks, or says that there are none.
static bool crop(area *in, tg_model_object *object) {
    int32_t left = in->width, right = -1, top = in->height, bottom = -1;
    for (int32_t y = 0; y < in->height; y++) {
        for (int32_t x = 0; x < in->width; x++) {
            if (!in->marks[y * in->width + x]) continue;
            left = clamp(left, 0, x);
            right = clamp(right, x, INT32_MAX);
            top = clamp(top, 0, y);
            bottom = y;
        }
    }
    if (bottom < 0) return false;
    object->x = in->x + left;
    object->y = in->y + top;
    object->width = (uint32_t)(right - left + 1);
    object->height = (uint32_t)(bottom - top + 1);
    for (int32_t y = top; y <= bottom; y++)
        memmove(in->marks + (size_t)(y - top) * object->width, &in->marks[y * in->width + left],
                object->width);
    object->mask = in->marks;
    return true;
}

void tg_cover_cells(tg_build *build, const tg_model_map *map, const tg_outline *outline,
                    tg_model_object *object) {
    tg_spend_at(build, (uint64_t)outline->points.count * POINT_COST, object->at);
    tg_point low = outline->points.items[0], high = low;
    for (uint32_t i = 1; i < outline->points.count; i++) {
        const tg_point point = outline->points.items[i];
        low = (tg_point){fmin(low.x, point.x), fmin(low.y, point.y)};
        high = (tg_point){fmax(high.x, point.x), fmax(high.y, point.y)};
    }
    cover_span(low.x, high.x, &object->x, &object->width);
    cover_span(low.y, high.y, &object->y, &object->height);

    area in = {.x = clamp(cell_holding(low.x), 0, (int32_t)map->width),
               .y = clamp(cell_holding(low.y), 0, (int32_t)map->height)};
    in.width = clamp(cell_holding(high.x) + 1, 0, (int32_t)map->width) - in.x;
    in.height = clamp(cell_holding(high.y) + 1, 0, (int32_t)map->height) - in.y;
    const size_t cells = (size_t)in.width * (size_t)in.height;
    if (outline->kind == TG_OUTLINE_BOX || (object->width == 1 && object->height == 1)) return;

    tg_spend_at(build, cells * TG_PAINT_COST, object->at);
    in.marks = TG_NEW(build, uint8_t, cells);
    if (outline->kind == TG_OUTLINE_POLYGON) mark(build, &in, outline, true, object->at);
    if (crop(&in, object)) return;
    // A line, or a polygon so thin that it holds no centre.
    mark(build, &in, outline, false, object->at);
    if (!crop(&in, object)) object->width = object->height = 1;
}
