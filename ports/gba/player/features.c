// Reads the map features from the world, and lays those that keep still over the map's cells.
#include "player/features.h"

enum { DENSEST_DARK = 127, SHALLOWEST_WATER = 8 };

_Static_assert(sizeof(seen_feature) <= FEATURE_BYTES, "the converter counts on this");

seen_feature *features;
uint32_t feature_count;
static tg_feature_view *views;

bool features_start(gba_heap *heap) {
    features = gba_take(heap, ATLAS->feature_limit * sizeof *features);
    views = gba_take(heap, ATLAS->feature_limit * sizeof *views);
    return features && views;
}

static bool is_laid(const seen_feature *feature) {
    const atlas_feature *art = feature->art;
    return art->terrains || (art->style >= STYLE_CELLS && art->style < STYLE_SPRITES);
}

static bool holds(const seen_feature *feature, int32_t x, int32_t y) {
    return (uint32_t)(x - tiles_of(feature->x)) < feature->view.columns &&
           (uint32_t)(y - tiles_of(feature->y)) < feature->view.rows;
}

/// With the tiles about it, whose rails may lead to it.
static void touch(const seen_feature *feature) {
    if (is_laid(feature))
        ground_touch(tiles_of(feature->x) - 1, tiles_of(feature->y) - 1, feature->view.columns + 2,
                     feature->view.rows + 2);
}

static bool looks_the_same(const tg_feature_view *a, const tg_feature_view *b) {
    return a->object == b->object && a->presence == b->presence && a->pose == b->pose &&
           a->height == b->height && a->moving == b->moving;
}

static void note_mood(const seen_feature *feature) {
    const tg_actor_view *player = &scene.actors[0];
    const tg_feature_view *view = &feature->view;
    if (feature->map != scene.maps[0].map || !view->presence) return;
    if (feature->art->style == STYLE_STOREYS && !player->riding)
        scene.highest_cover = player->height + 2 * TG_TILE_HEIGHT - 1;
    if (feature->art->style != STYLE_DARK || !holds(feature, scene.maps[0].x + player->x / TG_TILE,
                                                    scene.maps[0].y + player->y / TG_TILE))
        return;
    const int32_t density = most(0, least(view->pose / POSE_UNIT, DENSEST_DARK)) * view->presence;
    scene.darkness = (uint32_t)(density * BLEND_FULL / (DENSEST_DARK * UINT8_MAX));
    scene.light_reach = view->reach;
}

void features_read(void) {
    const int32_t highest_before = scene.highest_cover;
    const uint32_t count_before = feature_count;
    scene.highest_cover = INT32_MAX;
    scene.darkness = feature_count = 0;
    for (const tg_map_view *map = scene.maps; map < scene.maps + scene.map_count; map++) {
        const uint32_t room = ATLAS->feature_limit - feature_count;
        const uint32_t count = room ? tg_view_features(game.world, map->map, views, room) : 0;
        for (const tg_feature_view *view = views;
             view < views + least((int32_t)count, (int32_t)room); view++) {
            seen_feature *feature = &features[feature_count++];
            const bool same = feature_count <= count_before && looks_the_same(&feature->view, view);
            feature->view = *view;
            feature->art =
                AT(atlas_feature, AT(atlas_object, ATLAS->objects)[view->object].feature);
            feature->map = map->map;
            feature->x = map->x * CELL + pixels_of(view->x);
            feature->y = map->y * CELL + pixels_of(view->y);
            if (!same) touch(feature);
            if (feature->art->style >= STYLE_DARK) note_mood(feature);
        }
    }
    if (scene.highest_cover != highest_before) ground_touch_all();
}

static tg_place place_in(const seen_feature *feature, uint32_t column, uint32_t row) {
    const tg_feature_view *view = &feature->view;
    return (tg_place){(uint16_t)feature->map, view->surface,
                      (int16_t)(view->x / TG_TILE + (int32_t)column),
                      (int16_t)(view->y / TG_TILE + (int32_t)row)};
}

/// A carrier or a piece fills its box.
static bool covers(const seen_feature *feature, tg_place place) {
    const tg_feature_view *view = &feature->view;
    if ((uint32_t)(place.x - view->x / TG_TILE) >= view->columns ||
        (uint32_t)(place.y - view->y / TG_TILE) >= view->rows)
        return false;
    return view->kind == TG_FEATURE_CARRIER || view->kind == TG_FEATURE_PIECE ||
           tg_feature_covers(game.world, view->object, place);
}

/// A rail goes on into any other.
static bool goes_on(const seen_feature *feature, tg_place place) {
    if (feature->art->style != STYLE_RAIL) return covers(feature, place);
    for (const seen_feature *other = features; other < features + feature_count; other++)
        if (other->art->style == STYLE_RAIL && other->view.presence && covers(other, place))
            return true;
    return false;
}

/// Rising water is there at once; falling water lingers over what it has left.
static bool shows_water(const tg_feature_view *view, tg_place place) {
    const tg_ground ground = tg_ground_at(game.world, place);
    return ground.terrain == view->terrain ||
           (view->moving && view->height - ground.height >= SHALLOWEST_WATER);
}

atlas_art feature_art(const seen_feature *feature, uint32_t column, uint32_t row) {
    const tg_feature_view *view = &feature->view;
    const atlas_feature *art = feature->art;
    if (art->own_art) return AT(atlas_art, art->own_art)[row * view->columns + column];
    const tg_place place = place_in(feature, column, row);
    if (!covers(feature, place) || (art->style == STYLE_WATER && !shows_water(view, place)))
        return 0;
    uint32_t joined = 0;
    for (uint32_t side = TG_DOWN; art->variants.join_mask && side <= TG_UP; side++)
        joined |= (uint32_t)goes_on(feature, next_to(place, side)) << side;
    const int32_t height =
        art->variants.height_mask
            ? least(most(view->height, 0) / VARIANT_HEIGHT_STEP, VARIANT_HEIGHTS - 1)
            : 0;
    return AT(atlas_art, art->variants.art)[variant_index(
        art->variants, joined, (uint32_t)(view->pose / POSE_UNIT), (uint32_t)height)];
}

/// Of the grounds that were baked for the map, the one that is most like it.
static const atlas_ground *likeness_of(const atlas_map *map, tg_ground ground) {
    const atlas_ground *rows = AT(atlas_ground, map->grounds), *best = rows;
    int32_t best_score = 0;
    for (const atlas_ground *row = rows; row < rows + map->ground_count; row++) {
        const int32_t score = 8 * (row->terrain == ground.terrain) +
                              4 * (row->traits == ground.traits) +
                              2 * (row->ways == ways_of(ground)) + (row->height == ground.height);
        if (score > best_score) best = row, best_score = score;
    }
    return best;
}

/// The ground that a feature has made of a tile of its box, or 0 if the baked cell still shows it.
static atlas_art changed_ground(const seen_feature *feature, uint32_t column, uint32_t row) {
    const atlas_map *map = &AT(atlas_map, ATLAS->maps)[feature->map];
    const tg_place place = place_in(feature, column, row);
    const tg_ground ground = tg_ground_at(game.world, place);
    const tg_id baked = AT(tg_id, feature->art->terrains)[row * feature->view.columns + column];
    if (!ground.terrain ||
        (map->own_art ? feature->view.presence != UINT8_MAX || !covers(feature, place)
                      : ground.terrain == baked))
        return 0;
    const atlas_variants variants = likeness_of(map, ground)->variants;
    uint32_t joined = 0;
    for (uint32_t side = TG_DOWN; variants.join_mask && side <= TG_UP; side++) {
        const tg_ground other = tg_ground_at(game.world, next_to(place, side));
        const atlas_ground *like = other.terrain == ground.terrain ? NULL : likeness_of(map, other);
        joined |= (uint32_t)(!like ||
                             (like->terrain == other.terrain && like->variants.art == variants.art))
                  << side;
    }
    return AT(atlas_art, variants.art)[variant_index(variants, joined, 0, 0)];
}

bool features_lie_on(int32_t x, int32_t y) {
    for (const seen_feature *feature = features; feature < features + feature_count; feature++)
        if (holds(feature, x, y) && is_laid(feature)) return true;
    return false;
}

void features_lay(tile_art *tile, int32_t x, int32_t y, int32_t low, int32_t high) {
    // The ground that they change comes first, and then the two layers that are not sprites.
    atlas_art ground = 0;
    for (int32_t layer = -1; layer <= 1; layer++) {
        for (const seen_feature *feature = features; feature < features + feature_count;
             feature++) {
            if (!holds(feature, x, y)) continue;
            const int32_t cover = feature->view.surface ? feature->view.height : TG_COVER_NONE;
            const uint32_t column = (uint32_t)(x - tiles_of(feature->x)),
                           row = (uint32_t)(y - tiles_of(feature->y));
            const atlas_feature *art = feature->art;
            if (cover < low || cover >= high) continue;
            if (layer < 0 && art->terrains && !ground)
                add_art(tile, cover, ground = changed_ground(feature, column, row));
            if (layer == art->layer && is_shown(feature) && art->style >= STYLE_CELLS &&
                art->style < STYLE_SPRITES)
                add_art(tile, cover, feature_art(feature, column, row));
        }
    }
}
