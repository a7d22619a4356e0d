// Places as authors write them, and the world's start.
#include "compiler/language/objects.h"
#include "runtime/terrain/terrain.h"

bool tg_find_footing(tg_build *build, tg_place *place, uint32_t surface, tg_at at) {
    const tg_model_map *map = build->maps.items[place->map - 1];
    if (map->width == 0) return false;
    for (uint32_t i = 0; i < TG_MAX_SURFACES; i++) {
        const tg_pack_ground *ground = tg_map_ground_at(map, place->x, place->y, i);
        if (!ground || !tg_can_stand(ground) || (surface != TG_ANY_SURFACE && surface != i))
            continue;
        place->surface = (uint16_t)i;
        return true;
    }
    const tg_pack_ground *ground =
        tg_map_ground_at(map, place->x, place->y, surface == TG_ANY_SURFACE ? 0 : surface);
    if ((uint32_t)place->x >= map->width || (uint32_t)place->y >= map->height)
        tg_error(build, at, "%d,%d is outside map '%s', which is %u by %u tiles", place->x,
                 place->y, map->name, map->width, map->height);
    else
        tg_error(build, at, "nobody can stand at %d,%d of map '%s': it is %s", place->x, place->y,
                 map->name,
                 ground ? TG_OUT(build, strings) + TG_OUT(build, terrains)[ground->terrain].name
                        : "not on that surface");
    return false;
}

/// A map may be written as its file, since that is what Tiled's file properties give.
static tg_id take_map(tg_cursor *in) {
    const tg_at at = tg_here(in);
    tg_word name = tg_take_name(in, "a map");
    if (name && (tg_path_ends_in(name, ".tmx") || tg_path_ends_in(name, ".tmj")))
        name = tg_path_stem(in->build, name);
    const tg_id map = tg_resolve(in->build, TG_KIND_MAP, name, at);
    in->failed = in->failed || !map;
    tg_accept(in, ",");
    return map;
}

static tg_place take_object_place(tg_cursor *in, const tg_model_map *map) {
    const tg_at at = tg_here(in);
    const tg_word label = tg_take_name(in, "a column and a row, or an object's name");
    if (!label) {
        tg_hint(in->build, "say where on the map, as in `%s 4 7` or `%s door`", map->name,
                map->name);
        return (tg_place){0};
    }
    const tg_word name = tg_word_of(in->build, tg_print(in->build, "%s.%s", map->name, label));
    const tg_id object = tg_lookup(TG_KIND_OBJECT, name);
    if (object) return TG_OUT(in->build, objects)[object].at;

    in->failed = true;
    tg_nearest nearest = tg_nearest_to(label);
    const uint32_t searched = tg_may_search(in->build) ? map->objects.count : 0;
    for (uint32_t i = 0; i < searched; i++)
        if (map->objects.items[i].name) tg_consider(&nearest, map->objects.items[i].name);
    const bool several = nearest.best == label;
    tg_error(in->build, at, "map '%s' has %s named '%s'", map->name,
             several    ? "several objects"
             : searched ? "no object"
                        : "no single object",
             label);
    if (!several) tg_hint_nearest(in->build, &nearest);
    return (tg_place){0};
}

tg_id tg_take_object_of(tg_cursor *in, const tg_model_map *map) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    const tg_word label = tg_take_name(in, "an object's name");
    if (!label) return 0;
    tg_id id = tg_lookup(TG_KIND_OBJECT, label);
    if (!id)
        id = tg_resolve(build, TG_KIND_OBJECT,
                        map ? tg_word_of(build, tg_print(build, "%s.%s", map->name, label)) : label,
                        at);
    in->failed = in->failed || !id;
    return id;
}

tg_place tg_take_place(tg_cursor *in, bool standing) {
    const tg_at at = tg_here(in);
    tg_place place = {.map = (uint16_t)take_map(in)};
    uint32_t surface = TG_ANY_SURFACE;
    if (in->failed) return (tg_place){0};
    if (in->token->kind == TG_TOKEN_NUMBER) {
        place.x = (int16_t)tg_take_integer(in, 0, TG_MAX_MAP_SIDE, "a column");
        tg_accept(in, ",");
        place.y = (int16_t)tg_take_integer(in, 0, TG_MAX_MAP_SIDE, "a row");
        if (tg_accept(in, "surface"))
            surface = place.surface =
                (uint16_t)tg_take_integer(in, 0, TG_MAX_SURFACES - 1, "a surface");
    } else {
        place = take_object_place(in, in->build->maps.items[place.map - 1]);
        if (place.surface) surface = place.surface;
    }
    if (standing && !in->failed && place.map) tg_find_footing(in->build, &place, surface, at);
    return place;
}

void tg_set_start(tg_build *build, tg_place place, uint32_t facing, tg_at at, bool overrides) {
    if (build->start_at.source && !overrides) {
        if (tg_bound(tg_word_of(build, "start"), "chosen")) return;
        tg_warn(build, at, "second-start", "the world starts at %s, so this start is not used",
                tg_describe_place(build, build->start_at));
        tg_hint(build, "choose one with a line `start MAP X Y` in a .tg file");
        return;
    }
    build->start_at = at;
    TG_SETTINGS(build)->start = place;
    TG_SETTINGS(build)->start_facing = facing == TG_NO_DIRECTION ? TG_DOWN : facing;
}

void tg_declare_start(tg_build *build, const tg_statement *statement) {
    tg_bind_once(build, "chosen", statement->key, 0, statement->at);
}

static void take_start(tg_cursor *in, tg_at at) {
    const tg_place place = tg_take_place(in, true);
    const uint32_t facing = tg_accept(in, "facing") ? tg_take_direction(in) : TG_DOWN;
    if (tg_expect_end(in)) tg_set_start(in->build, place, facing, at, true);
}

void tg_define_start(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    take_start(&in, statement->at);
}

/// The dry tile nearest to the middle where nobody stands. Without one, the middle.
static tg_place middle_of(tg_build *build, const tg_model_map *map) {
    const tg_place middle = {(uint16_t)map->id, 0, (int16_t)(map->width / 2),
                             (int16_t)(map->height / 2)};
    bool *taken = TG_NEW(build, bool, (size_t)map->width * map->height);
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const tg_model_object *object = &map->objects.items[i];
        if ((uint32_t)object->x < map->width && (uint32_t)object->y < map->height)
            taken[(size_t)object->y * map->width + (size_t)object->x] = true;
    }
    tg_place best = middle;
    int32_t least = INT32_MAX;
    for (tg_place at = {.map = middle.map}; at.y < (int32_t)map->height; at.y++) {
        for (at.x = 0; at.x < (int32_t)map->width; at.x++) {
            const tg_pack_ground *ground = tg_map_ground_at(map, at.x, at.y, 0);
            const int32_t distance = tg_distance(at.x, middle.x) + tg_distance(at.y, middle.y);
            if (*taken++ || distance >= least || !ground || !tg_can_stand(ground) ||
                tg_is_water(ground))
                continue;
            least = distance;
            best = at;
        }
    }
    return best;
}

void tg_override_start(tg_build *build) {
    const uint32_t errors = build->reports.errors;
    tg_cursor in = {.build = build, .token = tg_lex_text(build, build->opts.start, (tg_at){0})};
    tg_cursor after_map = in;
    const tg_id map = take_map(&after_map);
    if (map && tg_more(&after_map)) {
        take_start(&in, (tg_at){0});
    } else if (map) {
        tg_place place = middle_of(build, build->maps.items[map - 1]);
        if (tg_find_footing(build, &place, TG_ANY_SURFACE, (tg_at){0}))
            tg_set_start(build, place, TG_DOWN, (tg_at){0}, true);
    }
    if (build->reports.errors > errors)
        tg_detail(build, tg_print(build, "this is in --start %s", build->opts.start));
}

static void add_join(tg_build *build, tg_model_map *map, tg_pack_join join, tg_at at) {
    const tg_model_map *other = build->maps.items[join.map - 1];
    for (uint32_t i = 0; i < map->joins.count; i++) {
        const tg_pack_join *old = &map->joins.items[i];
        const tg_model_map *third = build->maps.items[old->map - 1];
        if (memcmp(old, &join, sizeof join) == 0) return;
        if (old->x >= join.x + (int32_t)other->width || join.x >= old->x + (int32_t)third->width ||
            old->y >= join.y + (int32_t)other->height || join.y >= old->y + (int32_t)third->height)
            continue;
        if (third == other)
            tg_error(build, at, "'%s' and '%s' are already joined with another offset", map->name,
                     other->name);
        else
            tg_error(build, at, "'%s' and '%s' would overlap beside '%s'", other->name, third->name,
                     map->name);
        tg_hint(build, "a join is written once, on either of its maps");
        return;
    }
    if (map->joins.count == TG_MAX_JOINS)
        tg_error(build, at, "map '%s' has more than %u joins", map->name, TG_MAX_JOINS);
    TG_PUSH(build, map->joins, join);
}

static void join_maps(tg_build *build, tg_model_map *map, tg_model_map *other, uint32_t side,
                      int32_t offset, tg_at at) {
    const bool beside = side == TG_LEFT || side == TG_RIGHT;
    const int32_t own[] = {(int32_t)map->width, (int32_t)map->height};
    const int32_t theirs[] = {(int32_t)other->width, (int32_t)other->height};
    if (map->width == 0 || other->width == 0) return;
    if (offset >= own[beside] || -offset >= theirs[beside]) {
        tg_error(build, at, "with an offset of %d, '%s' does not touch '%s'", offset, other->name,
                 map->name);
        return;
    }
    int32_t corner[2];
    corner[beside] = offset;
    corner[!beside] = side == TG_RIGHT || side == TG_DOWN ? own[!beside] : -theirs[!beside];
    const uint32_t errors = build->reports.errors;
    add_join(build, map, (tg_pack_join){other->id, (int16_t)corner[0], (int16_t)corner[1]}, at);
    if (build->reports.errors == errors)
        add_join(build, other, (tg_pack_join){map->id, (int16_t)-corner[0], (int16_t)-corner[1]},
                 at);
}

void tg_read_joins(tg_build *build, tg_model_map *map, const tg_statement *statement) {
    uint32_t side = 0;
    while (strcmp(statement->key + strlen("join_"), tg_direction_names[side]) != 0) side++;
    tg_cursor in = tg_cursor_after_key(build, statement);
    do {
        const tg_at at = tg_here(&in);
        const tg_id other = take_map(&in);
        int32_t offset = 0;
        if (in.token->kind == TG_TOKEN_NUMBER || tg_token_is(in.token, "-"))
            offset = (int32_t)tg_take_integer(&in, -INT16_MAX, INT16_MAX, "an offset");
        if (!in.failed) join_maps(build, map, build->maps.items[other - 1], side, offset, at);
    } while (tg_accept(&in, ",") || tg_accept(&in, ";") || tg_more(&in));
}
