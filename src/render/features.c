// Draws map features from their views, and from the same ground that decides who can pass.
#include "render/renderer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DIAL_MARKS = 12, DEGREE = 256, DENSEST_DARK = 127, DARK_CELLS = 4, MAX_LIGHTS = 32 };

/// One feature on its way to the canvas.
typedef struct subject {
    const tg_frame *frame;
    tg_map_view map;
    const tg_feature_view *view;
    const char *look;
    bool over_own_art;
} subject;

static bool is(const char *look, const char *name) {
    return strcmp(look, name) == 0;
}

static const char *look_of(const tg_frame *frame, const tg_feature_view *view) {
    return tg_name(frame->renderer->pack, TG_KIND_WORD, view->look);
}

/// Leaves them in `renderer->features`.
static uint32_t fetch_features(const tg_frame *frame, tg_id map) {
    tg_renderer *renderer = frame->renderer;
    const uint32_t count =
        tg_view_features(frame->world, map, renderer->features, renderer->feature_capacity);
    if (count <= renderer->feature_capacity) return count;
    tg_feature_view *grown = realloc(renderer->features, (size_t)count * 2 * sizeof *grown);
    if (!grown) {
        tg_warn_of_memory(renderer);
        return 0;
    }
    renderer->features = grown;
    renderer->feature_capacity = count * 2;
    return tg_view_features(frame->world, map, grown, count);
}

static void draw_art(const tg_frame *frame, const char *look, const tg_feature_art *art,
                     tg_blit blit) {
    uint32_t pixels[TG_ART_TILE * TG_ART_TILE] = {0};
    if (tg_overlap(tg_bounds(frame->canvas),
                   (tg_rect){blit.to.x - blit.to.width, blit.to.y - blit.to.height,
                             blit.to.width * 3, blit.to.height * 3})
            .width == 0)
        return;
    blit.image = (tg_canvas){pixels, TG_ART_TILE, TG_ART_TILE, 0};
    blit.from = tg_bounds(blit.image);
    tg_paint_feature(blit.image, look, art);
    tg_draw_blit(frame->canvas, &blit);
}

static tg_place next_to(tg_place place, uint32_t side) {
    place.x = (int16_t)(place.x + (side == TG_RIGHT) - (side == TG_LEFT));
    place.y = (int16_t)(place.y + (side == TG_DOWN) - (side == TG_UP));
    return place;
}

/// A gangway is the gap under a bridge: the bridge is drawn by the feature that moves it.
static const char *ground_look(const tg_frame *frame, tg_ground ground) {
    static const char *const looks[][2] = {
        {"pit", "pit"},     {"gangway", "pit"},        {"track", "track"},
        {"flood", "water"}, {"conveyor_", "conveyor"}, {"hurdle_", "hurdle"}};
    const char *name = tg_name(frame->renderer->pack, TG_KIND_TERRAIN, ground.terrain);
    if (ground.orientation != TG_FLOOR && !(ground.traits & TG_TRAIT_SOLID)) return "plane";
    for (size_t i = 0; i < sizeof looks / sizeof *looks; i++) {
        if (name[0] != looks[i][0][0]) continue;
        const size_t size = strlen(looks[i][0]);
        if (strncmp(name, looks[i][0], size) == 0 && (name[size] == '\0' || name[size - 1] == '_'))
            return looks[i][1];
    }
    return NULL;
}

bool tg_draw_feature_ground(const tg_frame *frame, tg_ground ground, const tg_ground beside[4],
                            tg_rect to) {
    const char *look = ground_look(frame, ground);
    if (!look) return false;
    tg_feature_art art = {.pose = ground.orientation,
                          .height = ground.height,
                          .tick = frame->tick,
                          .directions =
                              ground.traits & TG_TRAIT_LEDGE ? ground.enter : ground.leave};
    for (uint32_t side = TG_DOWN; side <= TG_UP; side++) {
        const char *other = ground_look(frame, beside[side]);
        if (other && strcmp(other, look) == 0) art.joined |= 1U << side;
    }
    draw_art(frame, look, &art, (tg_blit){.to = to, .tint = TG_NO_TINT});
    return true;
}

/// The pixels of a tile whose corner is given in TG_TILE units from the feature's.
static tg_rect rect_at(const subject *s, int32_t x, int32_t y) {
    const tg_camera *camera = &s->frame->camera;
    tg_rect rect = tg_camera_tile_rect(*camera, s->map.x, s->map.y);
    rect.x += tg_scale(s->view->x + x, camera->tile_width, TG_TILE);
    rect.y += tg_scale(s->view->y + y, camera->tile_height, TG_TILE);
    return rect;
}

static tg_feature_art art_of(const subject *s) {
    const tg_feature_view *view = s->view;
    return (tg_feature_art){.pose = view->pose / DEGREE,
                            .height = view->height,
                            .tick = s->frame->tick,
                            .reach = view->reach,
                            .directions = view->directions};
}

static uint32_t tint_of(const subject *s) {
    return (uint32_t)s->view->presence << 24 | (TG_NO_TINT & ~TG_OPAQUE);
}

/// One tile of art, turned clockwise from north and `distance` from the middle of the feature.
static void draw_turned(const subject *s, double degrees, double distance) {
    const double angle = degrees * acos(-1) / 180;
    const tg_feature_art art = art_of(s);
    const int32_t x = (int32_t)(s->view->columns / 2 * TG_TILE) +
                      (int32_t)lround(sin(angle) * distance * TG_TILE);
    const int32_t y =
        (int32_t)(s->view->rows / 2 * TG_TILE) - (int32_t)lround(cos(angle) * distance * TG_TILE);
    draw_art(s->frame, s->look, &art,
             (tg_blit){.to = rect_at(s, x, y),
                       .tint = tint_of(s),
                       .degrees = (int32_t)((lround(degrees) % 360 + 360) % 360)});
}

/// False for a look that does not turn.
static bool draw_turning(const subject *s) {
    const double degrees = (double)s->view->pose / DEGREE;
    const bool is_arm = is(s->look, "arm");
    if (is(s->look, "gear")) {
        draw_turned(s, degrees, 0);
    } else if (is(s->look, "dial")) {
        const int32_t radius = tg_min((int32_t)s->view->columns, (int32_t)s->view->rows) / 2;
        for (int32_t i = 0; i < DIAL_MARKS; i++) draw_turned(s, i * 360.0 / DIAL_MARKS, radius);
    } else if (is_arm || is(s->look, "hour_hand") || is(s->look, "minute_hand")) {
        // Half a tile apart, so that rounding leaves no gap.
        for (uint32_t half = is_arm ? 2 : 1; half < s->view->reach * 2 + is_arm; half++)
            draw_turned(s, degrees, half / 2.0);
    } else {
        return false;
    }
    return true;
}

static bool is_rail(const subject *s, tg_place place) {
    const tg_renderer *renderer = s->frame->renderer;
    for (uint32_t i = 0; i < renderer->feature_count; i++)
        if (renderer->features[i].look == s->view->look && renderer->features[i].presence &&
            tg_feature_covers(s->frame->world, renderer->features[i].object, place))
            return true;
    return false;
}

/// A carrier or a piece fills its box, wherever that is; `place` is counted as if it were at rest.
static bool covers(const subject *s, tg_place place) {
    const tg_feature_view *view = s->view;
    if (view->kind != TG_FEATURE_CARRIER && view->kind != TG_FEATURE_PIECE)
        return tg_feature_covers(s->frame->world, view->object, place);
    return (uint32_t)(place.x - view->x / TG_TILE) < view->columns &&
           (uint32_t)(place.y - view->y / TG_TILE) < view->rows;
}

/// Rising water is there at once, and deepens; falling water lingers over what it has left.
static bool shows_water(const subject *s, tg_place place, uint32_t *tint) {
    const tg_ground ground = tg_ground_at(s->frame->world, place);
    if (ground.terrain == s->view->terrain) return true;
    *tint = (uint32_t)tg_min(255, tg_max(s->view->height - ground.height, 0) * 16) << 24 |
            (TG_NO_TINT & ~TG_OPAQUE);
    return s->view->moving;
}

static void draw_tile(const subject *s, int32_t column, int32_t row) {
    const tg_feature_view *view = s->view;
    const tg_place place = {(uint16_t)s->map.map, view->surface,
                            (int16_t)(view->x / TG_TILE + column),
                            (int16_t)(view->y / TG_TILE + row)};
    uint32_t tint = tint_of(s);
    if (!covers(s, place)) return;
    if (s->over_own_art && view->terrain && view->presence == UINT8_MAX)
        tg_draw_terrain_cell(s->frame, s->map, place.x, place.y,
                             &(tg_pass){view->surface ? view->height : TG_COVER_NONE, INT64_MAX});
    if (!*s->look || (is(s->look, "water") && !shows_water(s, place, &tint))) return;
    tg_feature_art art = art_of(s);
    for (uint32_t side = TG_DOWN; side <= TG_UP; side++)
        if (is(s->look, "rail") ? is_rail(s, next_to(place, side))
                                : covers(s, next_to(place, side)))
            art.joined |= 1U << side;
    draw_art(s->frame, s->look, &art,
             (tg_blit){.to = rect_at(s, column * TG_TILE, row * TG_TILE), .tint = tint});
}

static void draw_tiles(const subject *s) {
    const tg_feature_view *view = s->view;
    const tg_rect box = {view->x / TG_TILE, view->y / TG_TILE, (int32_t)view->columns,
                         (int32_t)view->rows};
    const tg_rect seen = tg_overlap(tg_tiles_in_view(s->frame, s->map, 1), box);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++)
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) draw_tile(s, x - box.x, y - box.y);
}

/// The author's picture is stretched over the feature's box.
static bool draw_sprite(const subject *s) {
    tg_renderer *renderer = s->frame->renderer;
    const tg_canvas image = tg_image_of(renderer, tg_sprite_image(renderer->pack, s->view->sprite));
    if (!image.pixels) return false;
    tg_blit blit = {
        .image = image, .from = tg_bounds(image), .to = rect_at(s, 0, 0), .tint = tint_of(s)};
    blit.to.width = tg_scale(blit.to.width, (int32_t)s->view->columns, 1);
    blit.to.height = tg_scale(blit.to.height, (int32_t)s->view->rows, 1);
    if (is(s->look, "gear")) blit.degrees = (s->view->pose / DEGREE % 360 + 360) % 360;
    tg_draw_blit(s->frame->canvas, &blit);
    return true;
}

/// Ground first, then what lies on it, then what moves about; a lift's button is on the lift.
uint32_t tg_feature_layer(const tg_pack *pack, const tg_feature_view *feature) {
    if (feature->kind == TG_FEATURE_PIECE) return 4;
    if (feature->kind == TG_FEATURE_CARRIER) return 2;
    const char *look = tg_name(pack, TG_KIND_WORD, feature->look);
    if (strstr(look, "button")) return 3;
    return feature->terrain && !is(look, "gear") ? 0 : 1;
}

/// What stands about has to be seen, so without a look it is a crate.
static const char *look_drawn(const subject *s) {
    const bool is_flat = s->view->kind == TG_FEATURE_REGION || s->view->kind == TG_FEATURE_PLANE;
    return *s->look || is_flat ? s->look : "crate";
}

bool tg_bake_feature(tg_renderer *renderer, const tg_feature_view *feature, uint32_t joined,
                     uint32_t tick, tg_canvas canvas) {
    const tg_frame frame = {.renderer = renderer, .canvas = canvas, .tick = tick};
    const subject s = {.frame = &frame, .view = feature, .look = look_of(&frame, feature)};
    const char *look = look_drawn(&s);
    tg_feature_art art = art_of(&s);
    art.joined = joined;
    if (*look) draw_art(&frame, look, &art, (tg_blit){.to = tg_bounds(canvas), .tint = TG_NO_TINT});
    return *look != '\0';
}

bool tg_bake_sprite(tg_renderer *renderer, tg_id sprite, tg_canvas canvas) {
    const tg_canvas image = tg_image_of(renderer, tg_sprite_image(renderer->pack, sprite));
    if (image.pixels) tg_draw_image(canvas, image, tg_bounds(canvas));
    return image.pixels != NULL;
}

static int32_t cover_of(const tg_feature_view *view) {
    if (view->kind == TG_FEATURE_CARRIER && view->moving && view->surface) return INT16_MAX;
    return view->surface ? view->height : TG_COVER_NONE;
}

void tg_draw_features(const tg_frame *frame, tg_map_view map, tg_pass *pass, bool over_own_art) {
    tg_renderer *renderer = frame->renderer;
    renderer->feature_count = fetch_features(frame, map.map);
    for (uint32_t layer = 0; layer <= 4; layer++) {
        for (uint32_t i = 0; i < renderer->feature_count; i++) {
            subject s = {frame, map, &renderer->features[i], look_of(frame, &renderer->features[i]),
                         over_own_art};
            if (!s.view->presence || s.view->kind == TG_FEATURE_HOST || is(s.look, "dark") ||
                is(s.look, "storeys") || tg_feature_layer(renderer->pack, s.view) != layer ||
                !tg_in_pass(pass, cover_of(s.view)) || draw_sprite(&s))
                continue;
            // Such a one is drawn apart from its ground.
            if (is(s.look, "dial") || is(s.look, "gear"))
                draw_tiles(&(subject){frame, map, s.view, "", over_own_art});
            s.look = look_drawn(&s);
            if (!draw_turning(&s)) draw_tiles(&s);
        }
    }
}

/// A feature of the player's map with that look, or NULL.
static const tg_feature_view *find_look(const tg_frame *frame, const char *look) {
    const tg_id word = tg_find(frame->renderer->pack, TG_KIND_WORD, look);
    const uint32_t count = word ? fetch_features(frame, tg_view_player(frame->world).at.map) : 0;
    for (uint32_t i = 0; i < count; i++)
        if (frame->renderer->features[i].look == word && frame->renderer->features[i].presence)
            return &frame->renderer->features[i];
    return NULL;
}

int32_t tg_highest_storey(const tg_frame *frame) {
    const tg_actor_view player = tg_view_player(frame->world);
    return player.riding || !find_look(frame, "storeys") ? INT32_MAX
                                                         : player.height + 2 * TG_TILE_HEIGHT - 1;
}

/// The box that a light fills, in TG_TILE units from the camera's map.
static tg_rect light_of(const tg_frame *frame, const tg_actor_view *actor, uint32_t reach) {
    const int32_t length = TG_TILE * (int32_t)(actor->actor.serial == TG_PLAYER_SERIAL
                                                   ? reach
                                                   : tg_sight_length(frame->world, actor->actor,
                                                                     (tg_direction)actor->facing));
    const bool sideways = actor->facing == TG_LEFT || actor->facing == TG_RIGHT;
    return (tg_rect){actor->x - (actor->facing == TG_LEFT ? length : 0),
                     actor->y - (actor->facing == TG_UP ? length : 0),
                     TG_TILE + (sideways ? length : 0), TG_TILE + (sideways ? 0 : length)};
}

static int32_t distance_to(tg_rect light, int32_t x, int32_t y) {
    const int32_t across = tg_max(tg_max(light.x - x, x - light.x - light.width), 0);
    const int32_t down = tg_max(tg_max(light.y - y, y - light.y - light.height), 0);
    return tg_max(across, down) + tg_min(across, down) / 2;
}

void tg_draw_darkness(const tg_frame *frame, tg_map_view map, uint32_t actor_count) {
    const tg_feature_view *dark = find_look(frame, "dark");
    if (!dark) return;
    tg_rect lights[MAX_LIGHTS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < actor_count && count < MAX_LIGHTS; i++) {
        lights[count] = light_of(frame, &frame->renderer->actors[i], dark->reach);
        count += lights[count].width != lights[count].height ||
                 frame->renderer->actors[i].actor.serial == TG_PLAYER_SERIAL;
    }
    const int32_t density =
        tg_max(0, tg_min(dark->pose / DEGREE, DENSEST_DARK)) * dark->presence / DENSEST_DARK;
    const tg_rect seen = tg_overlap(tg_tiles_in_view(frame, map, 0),
                                    (tg_rect){dark->x / TG_TILE, dark->y / TG_TILE,
                                              (int32_t)dark->columns, (int32_t)dark->rows});
    for (int32_t y = seen.y * DARK_CELLS; y < (seen.y + seen.height) * DARK_CELLS; y++) {
        for (int32_t x = seen.x * DARK_CELLS; x < (seen.x + seen.width) * DARK_CELLS; x++) {
            int32_t nearest = TG_TILE;
            for (uint32_t i = 0; i < count; i++)
                nearest = tg_min(
                    nearest,
                    distance_to(lights[i], map.x * TG_TILE + (2 * x + 1) * TG_TILE / DARK_CELLS / 2,
                                map.y * TG_TILE + (2 * y + 1) * TG_TILE / DARK_CELLS / 2));
            const tg_rect tile =
                tg_camera_tile_rect(frame->camera, map.x + x / DARK_CELLS, map.y + y / DARK_CELLS);
            const int32_t part = TG_ART_TILE / DARK_CELLS;
            tg_canvas_fill(
                frame->canvas,
                tg_part_of(tile, x % DARK_CELLS * part, y % DARK_CELLS * part, part, part),
                (uint32_t)(density * nearest / TG_TILE) << 24 | 0x060810);
        }
    }
}
