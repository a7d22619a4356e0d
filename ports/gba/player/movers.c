// The map features that move or turn, as a sprite for each tile.
#include "player/features.h"

enum { DIAL_MARKS = 12, TURN = 360, QUARTER = 90 };

/// Of its corner. A deck that is left out hides what stands on it.
static bool place_sprite(const seen_feature *feature, sprite *out) {
    const tg_feature_view *view = &feature->view;
    const bool travels = view->kind == TG_FEATURE_CARRIER && view->moving;
    *out = (sprite){.x = feature->x - scene.camera_x,
                    .y = feature->y - scene.camera_y,
                    .priority = layer_of(view->surface ? LEVEL_DECK : LEVEL_GROUND)};
    return !view->surface || travels || view->height <= scene.highest_cover;
}

static void add_tiles(const seen_feature *feature, sprite corner) {
    const int32_t columns =
        least((int32_t)feature->view.columns, tiles_of(SCREEN_WIDTH - corner.x + CELL - 1));
    const int32_t rows =
        least((int32_t)feature->view.rows, tiles_of(SCREEN_HEIGHT - corner.y + CELL - 1));
    sprite tile = corner;
    for (int32_t row = most(tiles_of(-corner.y), 0); row < rows; row++) {
        for (int32_t column = most(tiles_of(-corner.x), 0); column < columns; column++) {
            tile.art = feature_art(feature, (uint32_t)column, (uint32_t)row);
            tile.x = corner.x + column * CELL;
            tile.y = corner.y + row * CELL;
            sprites_add(&tile);
        }
    }
}

/// A tile that is so many pixels from `middle` before both are turned.
static void add_turned(sprite middle, int32_t degrees, int32_t across, int32_t down) {
    const int32_t sine = sine_of(degrees), cosine = sine_of(degrees + QUARTER);
    middle.x += (across * cosine - down * sine + 128) >> 8;
    middle.y += (across * sine + down * cosine + 128) >> 8;
    middle.effect = degrees ? SPRITE_TURNED : SPRITE_PLAIN;
    middle.degrees = degrees;
    sprites_add(&middle);
}

static void add_own_gear(const seen_feature *feature, sprite corner, int32_t degrees) {
    const int32_t columns = (int32_t)feature->view.columns, rows = (int32_t)feature->view.rows;
    const int32_t across = (columns - 1) * CELL / 2, down = (rows - 1) * CELL / 2;
    corner.x += across;
    corner.y += down;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            corner.art = feature_art(feature, (uint32_t)column, (uint32_t)row);
            add_turned(corner, degrees, column * CELL - across, row * CELL - down);
        }
    }
}

static void add_turning(const seen_feature *feature, sprite middle, int32_t degrees) {
    const tg_feature_view *view = &feature->view;
    const uint32_t style = feature->art->style;
    middle.art = *AT(atlas_art, feature->art->variants.art);
    middle.x += (int32_t)(view->columns / 2 * CELL);
    middle.y += (int32_t)(view->rows / 2 * CELL);
    if (style == STYLE_GEAR) {
        add_turned(middle, degrees, 0, 0);
    } else if (style == STYLE_DIAL) {
        const int32_t radius = least((int32_t)view->columns, (int32_t)view->rows) / 2 * CELL;
        for (int32_t i = 0; i < DIAL_MARKS; i++)
            add_turned(middle, i * (TURN / DIAL_MARKS), 0, -radius);
    } else {
        // Half a tile apart, so that rounding leaves no gap.
        const int32_t is_arm = style == STYLE_ARM;
        for (int32_t half = (int32_t)view->reach * 2 + is_arm - 1; half > is_arm; half--)
            add_turned(middle, degrees, 0, -half * CELL / 2);
    }
}

static void add_feature(const seen_feature *feature) {
    sprite corner;
    if (!is_shown(feature) || !place_sprite(feature, &corner)) return;
    if (feature->art->style == STYLE_SPRITES) {
        add_tiles(feature, corner);
        return;
    }
    const int32_t degrees = (feature->view.pose / POSE_UNIT % TURN + TURN) % TURN;
    (feature->art->own_art ? add_own_gear : add_turning)(feature, corner, degrees);
}

void movers_plan(void) {
    for (uint32_t layer = FEATURE_LAYERS; layer-- > 0;) {
        for (uint32_t i = feature_count; i-- > 0;) {
            const atlas_feature *art = features[i].art;
            if (art->layer == layer && art->style >= STYLE_SPRITES && art->style < STYLE_DARK)
                add_feature(&features[i]);
        }
    }
}
