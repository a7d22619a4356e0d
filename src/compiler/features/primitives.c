// The keys of the primitives.
#include "compiler/features/features.h"
#include "tallgrass/view.h"

enum { CEILING_TILES = 4, MAX_REACH = 255 };

tg_tiles tg_tiles_of(tg_build *build, const tg_object_draft *draft) {
    const tg_model_object *object = &draft->model;
    const int64_t right = (int64_t)object->x + object->width;
    const int64_t bottom = (int64_t)object->y + object->height;
    tg_tiles tiles = {0};
    tg_spend_on_area(build, draft->map, object);
    for (int32_t y = object->y < 0 ? 0 : object->y; y < bottom && y < (int32_t)draft->map->height;
         y++)
        for (int32_t x = object->x < 0 ? 0 : object->x; x < right && x < (int32_t)draft->map->width;
             x++)
            if (tg_object_covers(object, x, y)) TG_PUSH(build, tiles, (tg_tile_at){x, y});
    return tiles;
}

tg_tile_at tg_take_tile(tg_cursor *in) {
    const int64_t side = TG_MAX_MAP_SIDE;
    const int32_t x = (int32_t)tg_take_integer(in, -side, side, "a column");
    tg_accept(in, ",");
    return (tg_tile_at){x, (int32_t)tg_take_integer(in, -side, side, "a row")};
}

bool tg_more_items(tg_cursor *in) {
    if (!tg_accept(in, ",")) tg_accept(in, ";");
    return tg_more(in);
}

static tg_pack_feature *begin(tg_build *build, tg_object_draft *draft, tg_feature_kind kind) {
    draft->feature = TG_NEW(build, tg_model_feature, 1);
    draft->feature->record = (tg_pack_feature){.object = draft->id,
                                               .kind = (uint8_t)kind,
                                               .directions = TG_ALL_DIRECTIONS,
                                               .variable = draft->model.variable,
                                               .per = 1};
    return &draft->feature->record;
}

static void keep_for_later(tg_keys *keys, tg_cursor *cursor) {
    *cursor = keys->in;
    tg_take_rest(&keys->in);
}

static void read_switch(tg_keys *keys, const char *key, tg_pack_feature *record, uint32_t flag) {
    if (tg_key_is(keys, key) && tg_take_flag(&keys->in)) record->flags |= flag;
}

static uint16_t take_ticks(tg_cursor *in) {
    return (uint16_t)tg_take_integer(in, 0, UINT16_MAX, "a number of ticks");
}

static void read_lifetime_key(tg_keys *keys, tg_model_feature *feature) {
    if (!tg_key_is(keys, "lasts") || tg_accept(&keys->in, "visit")) return;
    if (tg_accept(&keys->in, "game"))
        feature->record.flags |= TG_FEATURE_PERMANENT;
    else if (tg_accept(&keys->in, "maps"))
        keep_for_later(keys, &feature->group);
    else
        tg_expected(&keys->in, "'visit', 'game', or 'maps' and a list of them");
}

static void read_start_key(tg_keys *keys, tg_model_feature *feature) {
    if (tg_key_is(keys, "starts")) keep_for_later(keys, &feature->start);
    if (tg_key_is(keys, "from")) keep_for_later(keys, &feature->entrances);
}

static void read_look_key(tg_keys *keys, tg_object_draft *draft) {
    tg_pack_feature *record = &draft->feature->record;
    tg_cursor *in = &keys->in;
    const tg_at at = keys->statement->at;
    if (tg_key_is(keys, "look")) record->look = tg_take_look(in);
    if (tg_key_is(keys, "sprite"))
        draft->record.sprite =
            tg_mention(in->build, TG_KIND_SPRITE, tg_take_name(in, "a name"), at);
    if (tg_key_is(keys, "pose")) record->pose = tg_take_expression(in);
    if (tg_key_is(keys, "when")) draft->record.when = tg_take_expression(in);
    tg_read_object_key(keys, draft);
}

static void read_moment_key(tg_keys *keys, tg_object_draft *draft) {
    static const char *const moments[] = {"say",     "on_step",  "on_press", "on_use",
                                          "on_bump", "on_piece", "on_hit"};
    tg_build *build = keys->in.build;
    tg_pack_feature *record = &draft->feature->record;
    if (tg_key_is(keys, "facing")) record->directions = tg_take_directions(&keys->in);
    for (uint32_t i = 0; i < TG_COUNT_OF(moments); i++) {
        if (!tg_key_is(keys, moments[i])) continue;
        const char *name = TG_OUT(build, strings) + TG_OUT(build, objects)[draft->id].name;
        const tg_script_owner owner = {.key = tg_print(build, "%s", name), .map = draft->map};
        if (record->moment) {
            tg_error(build, keys->statement->at, "a feature has only one script");
            tg_hint(build, "lay a second region over the same tiles");
        }
        record->moment = (uint8_t)(i ? i : TG_ON_USE);
        draft->record.script = i ? tg_take_script(keys, owner) : tg_take_saying(keys, owner);
    }
}

void tg_read_cell(tg_build *build, tg_object_draft *draft) {
    tg_pack_feature *record = begin(build, draft, TG_FEATURE_CELL);
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a cell"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "range")) {
            int64_t range[2];
            tg_take_range(&keys.in, -INT32_MAX, INT32_MAX, "a limit", range);
            tg_pack_variable *row = &TG_OUT(build, variables)[record->variable];
            if (record->variable) row->initial = row->min = (int32_t)range[0];
            if (record->variable) row->max = (int32_t)range[1];
        }
        read_switch(&keys, "random", record, TG_FEATURE_RANDOM);
        read_start_key(&keys, draft->feature);
        read_lifetime_key(&keys, draft->feature);
        tg_read_object_key(&keys, draft);
    }
    if (record->flags & TG_FEATURE_RANDOM && record->flags & TG_FEATURE_PERMANENT) {
        tg_error(build, draft->model.at, "a cell that lasts for the game is never drawn");
        tg_hint(build, "draw it once in a script: set NAME = random 0..3");
    }
    draft->model.x = draft->model.y = 0;
    draft->model.width = draft->model.height = 1;
    draft->model.mask = NULL;
}

static void read_ground_key(tg_keys *keys, tg_pack_feature *record) {
    tg_cursor *in = &keys->in;
    if (tg_key_is(keys, "becomes"))
        record->becomes = tg_terrain_ground(in->build, tg_take_reference(in, TG_KIND_TERRAIN));
    if (tg_key_is(keys, "height")) record->height = tg_take_expression(in);
    read_switch(keys, "solid", record, TG_FEATURE_SOLID);
    read_switch(keys, "floods", record, TG_FEATURE_FLOODS);
    read_switch(keys, "halts", record, TG_FEATURE_HALTS);
    if (tg_key_is(keys, "exits")) {
        record->flags |= TG_FEATURE_RAIL;
        record->directions = tg_take_directions(in);
    }
    if (!tg_key_is(keys, "notice")) return;
    record->notice = (uint8_t)tg_take_integer(in, 0, TG_MAX_SIGHT, "a number of tiles");
    uint32_t *longest = &TG_OUT(in->build, trainer_settings)[1].longest_sight;
    if (record->notice > *longest) *longest = record->notice;
}

void tg_read_region(tg_build *build, tg_object_draft *draft) {
    tg_pack_feature *record = begin(build, draft, TG_FEATURE_REGION);
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a region"); tg_next_key(&keys);) {
        tg_cursor *in = &keys.in;
        if (tg_key_is(&keys, "pace")) {
            record->ticks = take_ticks(in);
            if (tg_accept(in, "per"))
                record->per = (uint16_t)tg_take_integer(in, 1, UINT16_MAX, "a change");
        }
        if (tg_key_is(&keys, "cycle"))
            record->cycle = (uint16_t)tg_take_integer(in, 0, UINT16_MAX, "a pose");
        if (tg_key_is(&keys, "reach"))
            record->reach = (uint16_t)tg_take_integer(in, 0, MAX_REACH, "a number of tiles");
        read_ground_key(&keys, record);
        read_moment_key(&keys, draft);
        read_look_key(&keys, draft);
    }
    if (record->flags & TG_FEATURE_FLOODS && !record->height)
        tg_error(build, draft->model.at, "a region that floods needs a `height`");
}

void tg_read_carrier(tg_build *build, tg_object_draft *draft) {
    tg_pack_feature *record = begin(build, draft, TG_FEATURE_CARRIER);
    record->ticks = (uint16_t)TG_SETTINGS(build)->walk;
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a carrier"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "stops")) keep_for_later(&keys, &draft->feature->stops);
        if (tg_key_is(&keys, "speed")) record->ticks = tg_take_speed(&keys.in);
        if (tg_key_is(&keys, "down_speed")) record->down_ticks = tg_take_speed(&keys.in);
        if (tg_key_is(&keys, "ramp")) record->ramp = take_ticks(&keys.in);
        read_switch(&keys, "enclosed", record, TG_FEATURE_ENCLOSED);
        read_switch(&keys, "meets_player", record, TG_FEATURE_MEETS);
        read_start_key(&keys, draft->feature);
        read_lifetime_key(&keys, draft->feature);
        read_look_key(&keys, draft);
    }
    if (!record->down_ticks) record->down_ticks = record->ticks;
    if (draft->feature->stops.token) return;
    tg_error(build, draft->model.at, "this carrier has nowhere to go");
    tg_hint(build, "give it `stops`, such as: stops here, 9 4");
}

void tg_read_piece(tg_build *build, tg_object_draft *draft) {
    tg_pack_feature *record = begin(build, draft, TG_FEATURE_PIECE);
    bool solid = true;
    record->ticks = (uint16_t)TG_SETTINGS(build)->walk;
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a piece"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "speed")) record->ticks = tg_take_speed(&keys.in);
        if (tg_key_is(&keys, "solid")) solid = tg_take_flag(&keys.in);
        read_switch(&keys, "slides", record, TG_FEATURE_SLIDES);
        read_switch(&keys, "on_rails", record, TG_FEATURE_ON_RAILS);
        read_switch(&keys, "random", record, TG_FEATURE_RANDOM);
        read_lifetime_key(&keys, draft->feature);
        read_moment_key(&keys, draft);
        read_look_key(&keys, draft);
    }
    if (solid) record->flags |= TG_FEATURE_SOLID;
    if (record->flags & TG_FEATURE_RANDOM || (draft->model.width <= 1 && draft->model.height <= 1))
        return;
    tg_error(build, draft->model.at, "a piece is one tile");
    tg_hint(build, "with `random`, it begins on any one of the tiles that it covers");
}

static void tilt(tg_build *build, const tg_object_draft *draft, uint8_t orientation, int32_t top) {
    tg_model_map *map = draft->map;
    const tg_tiles tiles = tg_tiles_of(build, draft);
    uint16_t *cells = map->cells[draft->surface == TG_ANY_SURFACE ? 0 : draft->surface];
    for (uint32_t i = 0; cells && i < tiles.count; i++) {
        const tg_tile_at tile = tiles.items[i];
        uint16_t *cell = &cells[(uint32_t)tile.y * map->width + (uint32_t)tile.x];
        tg_pack_ground ground = map->grounds.items[*cell];
        const int32_t drop = orientation >= TG_WALL_NORTH ? tile.y - draft->model.y : 0;
        ground.orientation = orientation;
        ground.height = (int16_t)((top - drop) * TG_TILE_HEIGHT);
        if (*cell) *cell = tg_map_ground(build, map, ground);
    }
}

void tg_read_plane(tg_build *build, tg_object_draft *draft) {
    tg_pack_feature *record = begin(build, draft, TG_FEATURE_PLANE);
    const int64_t highest = INT16_MAX / TG_TILE_HEIGHT;
    uint8_t orientation = TG_FLOOR;
    tg_tile_at corner = {0};
    int32_t top = 0;
    bool has_origin = false;
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a plane"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "orientation")) orientation = tg_take_orientation(&keys.in);
        if (tg_key_is(&keys, "origin")) {
            has_origin = true;
            corner = tg_take_tile(&keys.in);
            tg_accept(&keys.in, ",");
            top = (int32_t)tg_take_integer(&keys.in, -highest, highest, "a height in tiles");
        }
        tg_read_object_key(&keys, draft);
    }
    if (!has_origin) {
        corner = (tg_tile_at){draft->model.x, draft->model.y};
        if (orientation == TG_CEILING) top = CEILING_TILES;
        if (orientation >= TG_WALL_NORTH)
            top = (int32_t)(draft->model.height < highest ? draft->model.height : highest);
    }
    const tg_place origin = {(uint16_t)draft->map->id, 0, (int16_t)corner.x, (int16_t)corner.y};
    record->stops =
        (tg_span){TG_ADD(build, stops, (tg_pack_stop){origin, top * TG_TILE_HEIGHT}), 1};
    tilt(build, draft, orientation, top);
}

void tg_read_host_feature(tg_build *build, tg_object_draft *draft) {
    tg_pack_feature *record = begin(build, draft, TG_FEATURE_HOST);
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a host feature");
         tg_next_key(&keys);) {
        if (tg_key_is(&keys, "kind"))
            record->look = tg_mention(build, TG_KIND_WORD, tg_take_name(&keys.in, "a word"),
                                      keys.statement->at);
        if (tg_key_is(&keys, "bytes"))
            record->bytes = (uint32_t)tg_take_integer(&keys.in, 0, TG_MAX_HOST_BYTES, "a size");
        read_lifetime_key(&keys, draft->feature);
        tg_read_object_key(&keys, draft);
    }
    if (record->look) return;
    tg_error(build, draft->model.at, "this host feature has no `kind`");
    tg_hint(build, "that is the word under which the game registers it");
}
