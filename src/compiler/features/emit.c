// Emits the primitives, with the lists that let the runtime visit only what a change touches.
#include "compiler/features/features.h"
#include "compiler/language/renames.h"
#include "runtime/features/features.h"

#include <stdlib.h>

typedef struct pair {
    uint32_t key, value;
} pair;

typedef TG_LIST(pair) pairs;

static int compare_pairs(const void *a, const void *b) {
    const pair *left = a, *right = b;
    if (left->key != right->key) return left->key < right->key ? -1 : 1;
    return (left->value > right->value) - (left->value < right->value);
}

static void sort(pairs *list) {
    if (list->count > 0) qsort(list->items, list->count, sizeof(pair), compare_pairs);
}

/// Emits the values that go with the key at `*next` of a sorted list, each once.
static tg_span emit_run(tg_build *build, const pairs *list, uint32_t *next) {
    const uint32_t first = TG_NEXT_ID(build, ids), start = *next;
    for (; *next < list->count && list->items[*next].key == list->items[start].key; ++*next)
        if (*next == start || list->items[*next].value != list->items[*next - 1].value)
            TG_ADD(build, ids, list->items[*next].value);
    return TG_SINCE(build, ids, first);
}

/// On the surface nearest to `*height`, or without one, on the lowest where one can stand.
static bool find_stop(const tg_model_map *map, tg_tile_at tile, const int32_t *height,
                      uint32_t surface, tg_pack_stop *stop) {
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < TG_MAX_SURFACES; i++) {
        const tg_pack_ground *ground = tg_map_ground_at(map, tile.x, tile.y, i);
        if (!ground || (surface != TG_ANY_SURFACE && surface != i)) continue;
        const int32_t score = height ? tg_distance(ground->height, *height) : !tg_can_stand(ground);
        if (score >= least) continue;
        least = score;
        *stop = (tg_pack_stop){{(uint16_t)map->id, (uint16_t)i, (int16_t)tile.x, (int16_t)tile.y},
                               height ? *height : ground->height};
    }
    return least != INT32_MAX;
}

const tg_model_map *tg_take_spot(tg_cursor *in, const tg_object_draft *draft, tg_tile_at *tile) {
    *tile = (tg_tile_at){draft->model.x, draft->model.y};
    if (tg_accept(in, "here")) return draft->map;
    const tg_id map =
        in->token->kind == TG_TOKEN_NUMBER ? draft->map->id : tg_take_reference(in, TG_KIND_MAP);
    in->failed = in->failed || !map;
    *tile = tg_take_tile(in);
    return map ? in->build->maps.items[map - 1] : draft->map;
}

/// A spot, then perhaps `height N` or `surface N`.
static void take_stop(tg_cursor *in, const tg_object_draft *draft) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    uint32_t surface = tg_token_is(in->token, "here") ? draft->surface : TG_ANY_SURFACE;
    tg_tile_at tile;
    const tg_model_map *map = tg_take_spot(in, draft, &tile);
    const bool has_height = tg_accept(in, "height");
    const int32_t height =
        has_height ? (int32_t)tg_take_integer(in, -INT16_MAX, INT16_MAX, "a height") : 0;
    if (tg_accept(in, "surface"))
        surface = (uint32_t)tg_take_integer(in, 0, TG_MAX_SURFACES - 1, "a surface");
    tg_pack_stop stop;
    if (in->failed || map->width == 0) return;
    if (find_stop(map, tile, has_height ? &height : NULL, surface, &stop))
        TG_ADD(build, stops, stop);
    else
        tg_error(build, at, "map '%s' has no ground for a stop at %d,%d", map->name, tile.x,
                 tile.y);
}

static void resolve_carrier(tg_build *build, const tg_object_draft *draft) {
    tg_model_feature *feature = draft->feature;
    const uint32_t first = TG_NEXT_ID(build, stops);
    if (!feature->stops.token) return;
    do take_stop(&feature->stops, draft);
    while (tg_more_items(&feature->stops));
    feature->record.stops = TG_SINCE(build, stops, first);
    if (feature->record.variable && feature->record.stops.count) TG_OUT(build, variables)
    [feature->record.variable].max = (int32_t)feature->record.stops.count - 1;
}

static void resolve_piece(tg_build *build, const tg_object_draft *draft) {
    const tg_model_map *map = draft->map;
    tg_pack_feature *record = &draft->feature->record;
    const tg_tiles tiles = tg_tiles_of(build, draft);
    const uint32_t first = TG_NEXT_ID(build, stops);
    tg_pack_stop stop = {0};
    for (uint32_t i = 0; i < tiles.count; i++)
        if (find_stop(map, tiles.items[i], NULL, draft->surface, &stop)) TG_ADD(build, stops, stop);
    record->stops = TG_SINCE(build, stops, first);
    if (record->stops.count == 0 && map->width > 0 && draft->model.width > 0)
        tg_error(build, draft->model.at, "this piece has no ground to stand on");
    if (!record->variable) return;
    uint32_t surfaces = TG_MAX_SURFACES;
    while (surfaces > 1 && !map->cells[surfaces - 1]) surfaces--;
    tg_pack_variable *row = &TG_OUT(build, variables)[record->variable];
    row->max = (int32_t)(surfaces * map->width * map->height);
    if (!(record->flags & TG_FEATURE_RANDOM))
        row->initial = tg_piece_value(map->width, map->height, stop.at);
}

/// A carrier that goes to other maps is shared by them, whatever it says.
static void resolve_group(tg_build *build, const tg_object_draft *draft, pairs *roaming, tg_id id) {
    tg_model_feature *feature = draft->feature;
    const uint32_t first = TG_NEXT_ID(build, ids);
    if (feature->record.kind == TG_FEATURE_CARRIER)
        TG_EACH (i, feature->record.stops)
            if (TG_OUT(build, stops)[i].at.map != draft->map->id)
                TG_ADD(build, ids, TG_OUT(build, stops)[i].at.map);
    if (TG_NEXT_ID(build, ids) > first) TG_PUSH(build, *roaming, (pair){0, id});
    for (bool more = feature->group.token; more; more = tg_more_items(&feature->group))
        TG_ADD(build, ids, tg_take_reference(&feature->group, TG_KIND_MAP));
    if (TG_NEXT_ID(build, ids) > first) TG_ADD(build, ids, draft->map->id);
    feature->record.group = TG_SINCE(build, ids, first);
}

static void resolve_start(tg_build *build, const tg_object_draft *draft) {
    tg_model_feature *feature = draft->feature;
    const tg_id variable = feature->record.variable;
    if (feature->start.token && variable) {
        const int32_t value = tg_take_value(&feature->start, variable);
        if (tg_expect_end(&feature->start)) TG_OUT(build, variables)[variable].initial = value;
    }
    const uint32_t first = TG_NEXT_ID(build, entrances);
    tg_cursor *in = &feature->entrances;
    for (bool more = in->token; more; more = tg_more_items(in)) {
        const tg_id object = tg_take_object_of(in, draft->map);
        TG_ADD(build, entrances, (tg_pack_entrance){object, tg_take_value(in, variable)});
    }
    feature->record.entrances = TG_SINCE(build, entrances, first);
}

static void note_reads(tg_build *build, pairs *reads, tg_expression expression, tg_id feature) {
    for (const uint32_t *code = TG_OUT(build, code) + expression; *code != TG_OP_END; code++)
        if ((*code & 0xFF) == TG_OP_VARIABLE) TG_PUSH(build, *reads, (pair){*code >> 8, feature});
}

static bool moves_no_wall(const char *key) {
    static const char *const keys[] = {"say",        "look",  "sprite",   "pose",
                                       "reach",      "cycle", "pace",     "speed",
                                       "down_speed", "ramp",  "enclosed", "formerly"};
    for (uint32_t i = 0; i < TG_COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0) return true;
    return false;
}

/// Of the words and not the ids, which shift with edits elsewhere. Blocks are left out.
static uint32_t digest(tg_build *build, const tg_object_draft *draft) {
    const tg_model_object *model = &draft->model;
    const int32_t box[] = {model->x, model->y, (int32_t)model->width, (int32_t)model->height};
    uint32_t hash = tg_hash_text(
        tg_hash_bytes(0, box, sizeof box),
        tg_first_name(build, TG_KIND_OBJECT, TG_OUT(build, strings) + draft->record.name));
    if (model->mask) hash = tg_hash_bytes(hash, model->mask, (size_t)model->width * model->height);
    TG_EACH_STATEMENT (line, model->keys) {
        if (moves_no_wall(line->key)) continue;
        if (line->property)
            hash = tg_hash_text(tg_hash_text(hash, line->key),
                                tg_first_wording(build, draft->map, line->property));
        for (const tg_token *token = line->tokens; token && token->kind != TG_TOKEN_END; token++)
            hash = tg_hash_text(hash, tg_first_wording(build, draft->map, token->text));
    }
    return hash;
}

typedef struct lists {
    pairs reads, roaming, hosted;
    tg_pack_feature_settings settings;
} lists;

static void place_host_bytes(tg_build *build, const tg_object_draft *draft, lists *all, tg_id id) {
    tg_pack_feature *record = &draft->feature->record;
    record->hosted = all->hosted.count;
    record->first_byte = all->settings.host_bytes;
    TG_PUSH(build, all->hosted, (pair){0, id});
    if (record->bytes > TG_MAX_HOST_BYTES - record->first_byte)
        tg_error(build, draft->model.at, "host features have at most %u bytes in all",
                 TG_MAX_HOST_BYTES);
    else
        all->settings.host_bytes += (record->bytes + 3) & ~3U;
}

static void emit_feature(tg_build *build, const tg_object_draft *draft, lists *all) {
    const tg_pack_feature *record = &draft->feature->record;
    const tg_id id = TG_NEXT_ID(build, features);
    if (record->kind == TG_FEATURE_CARRIER) resolve_carrier(build, draft);
    if (record->kind == TG_FEATURE_HOST) place_host_bytes(build, draft, all, id);
    if (record->kind == TG_FEATURE_PIECE) resolve_piece(build, draft);
    if (record->variable) TG_PUSH(build, all->reads, (pair){record->variable, id});
    resolve_group(build, draft, &all->roaming, id);
    resolve_start(build, draft);
    note_reads(build, &all->reads, draft->record.when, id);
    note_reads(build, &all->reads, record->height, id);
    note_reads(build, &all->reads, record->pose, id);
    draft->map->feature_digest += digest(build, draft);
    TG_OUT(build, objects)[draft->id].detail = id;
    TG_ADD(build, features, *record);
}

/// Gives each feature the grounds that it lies on, of those that some tile still has.
static void list_grounds(tg_build *build, const tg_model_map *map) {
    bool *used = TG_NEW(build, bool, map->grounds.count);
    for (uint32_t surface = 0; surface < TG_MAX_SURFACES; surface++)
        for (size_t i = 0; map->cells[surface] && i < (size_t)map->width * map->height; i++)
            used[map->cells[surface][i]] = true;
    pairs under = {0};
    for (uint32_t cell = 0; cell < map->grounds.count; cell++) {
        for (tg_id mark = used[cell] ? map->grounds.items[cell].mark : 0; mark;
             mark = TG_OUT(build, marks)[mark].next) {
            const tg_pack_object *object =
                &TG_OUT(build, objects)[TG_OUT(build, marks)[mark].object];
            if (object->role == TG_ROLE_FEATURE)
                TG_PUSH(build, under, (pair){object->detail, cell});
        }
    }
    sort(&under);
    for (uint32_t next = 0; next < under.count;) {
        tg_pack_feature *feature = &TG_OUT(build, features)[under.items[next].key];
        feature->grounds = emit_run(build, &under, &next);
    }
    tg_resize(build, under.items, 0);
}

void tg_emit_features(tg_build *build, tg_object_draft *const *drafts) {
    lists all = {.settings.live_grounds = 1};
    for (uint32_t i = 0; i < build->maps.count; i++) {
        const tg_model_map *map = build->maps.items[i];
        const uint32_t first = TG_NEXT_ID(build, features);
        for (uint32_t j = 0; j < map->objects.count; j++)
            if (drafts[i][j].feature) emit_feature(build, &drafts[i][j], &all);
        if (TG_NEXT_ID(build, features) == first) continue;
        TG_OUT(build, maps)[map->id].features = TG_SINCE(build, features, first);
        TG_OUT(build, maps)[map->id].live = all.settings.live_grounds;
        all.settings.live_grounds += map->grounds.count;
        list_grounds(build, map);
    }
    sort(&all.reads);
    for (uint32_t next = 0; next < all.reads.count;) {
        const tg_id variable = all.reads.items[next].key;
        const tg_id watch =
            TG_ADD(build, watches, (tg_pack_watch){variable, emit_run(build, &all.reads, &next)});
        if (variable) TG_OUT(build, variables)[variable].watch = watch;
    }
    all.settings.hosted = emit_run(build, &all.hosted, &(uint32_t){0});
    all.settings.roaming = emit_run(build, &all.roaming, &(uint32_t){0});
    TG_ADD(build, feature_settings, all.settings);
}
