// Turns the outline of an object into the cells that it covers: those whose centres it holds, and
// never none.
#ifndef TG_COMPILER_TILED_SHAPES_H
#define TG_COMPILER_TILED_SHAPES_H

#include "compiler/tiled/fields.h"

typedef struct tg_point {
    double x, y;
} tg_point;

typedef enum tg_outline_kind {
    TG_OUTLINE_BOX, ///< Its sides run along the grid.
    TG_OUTLINE_POLYGON,
    TG_OUTLINE_LINE, ///< Covers the cells that it passes through.
} tg_outline_kind;

typedef struct tg_outline {
    tg_outline_kind kind;
    TG_LIST(tg_point) points;
} tg_outline;

/// The outline, about its own origin, of an object whose box is `size` from `corner`. `shape` is
/// the node that may say `ellipse`, `polygon` or `polyline`.
tg_outline tg_read_outline(tg_build *build, const tg_node *shape, tg_point corner, tg_point size);
/// Whether an object says which shape it has, rather than leaving that to its template.
bool tg_has_shape(const tg_node *object);

/// Clockwise, about (0, 0).
tg_point tg_turn_point(tg_point point, double degrees);

/// Sets the place, size and mask of `object` from an outline that is measured in tiles.
void tg_cover_cells(tg_build *build, const tg_model_map *map, const tg_outline *outline,
                    tg_model_object *object);

#endif
