// The keys of a map, from its Tiled properties and from any number of `map` blocks.
#include "compiler/encounters/encounters.h"
#include "compiler/language/renames.h"
#include "compiler/script/script.h"
#include "compiler/wild/wild.h"

void tg_declare_map(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word name = tg_take_name(&in, "a name");
    if (tg_expect_end(&in)) tg_expect_block(build, statement, true);
    if (!name) return;
    tg_model_map *map = tg_map_named(build, name, at);
    TG_PUSH(build, map->blocks, statement);
}

typedef struct map_reader {
    tg_model_map *map;
    const tg_token *grid;
    tg_statements legends, letters;
    TG_LIST(tg_model_object) placed;
} map_reader;

static bool is_letter_line(const tg_statement *statement) {
    return statement->tokens && statement->tokens[0].kind == TG_TOKEN_NAME &&
           tg_token_is(&statement->tokens[1], ":");
}

/// `start X Y` is short for a `start` object.
static void take_short_start(tg_keys *keys, map_reader *reader) {
    tg_cursor *in = &keys->in;
    tg_model_object start = {
        .class_name = keys->statement->key, .at = keys->statement->at, .width = 1, .height = 1};
    start.x = (int32_t)tg_take_integer(in, 0, TG_MAX_MAP_SIDE, "a column");
    tg_accept(in, ",");
    start.y = (int32_t)tg_take_integer(in, 0, TG_MAX_MAP_SIDE, "a row");
    if (tg_accept(in, "facing"))
        start.keys = tg_property_statement(in->build, "facing",
                                           tg_direction_names[tg_take_direction(in)], start.at);
    if (!in->failed) TG_PUSH(in->build, reader->placed, start);
}

static void read_object_line(tg_keys *keys, map_reader *reader) {
    const tg_statement *statement = keys->statement;
    if (is_letter_line(statement)) {
        TG_PUSH(keys->in.build, reader->letters, statement);
        tg_take_line(keys);
        tg_take_rest(&keys->in);
        tg_take_block(keys);
        return;
    }
    if (statement->tokens[1].kind == TG_TOKEN_NUMBER && tg_key_is(keys, "start")) {
        take_short_start(keys, reader);
        return;
    }
    for (const tg_object_class *row = tg_object_classes; row->name; row++) {
        if (!tg_key_is_each(keys, row->name)) continue;
        tg_model_object object;
        tg_take_line(keys);
        tg_take_block(keys);
        if (tg_take_object(&keys->in, statement, &object))
            TG_PUSH(keys->in.build, reader->placed, object);
    }
}

static void read_text_key(tg_keys *keys, map_reader *reader) {
    tg_build *build = keys->in.build;
    read_object_line(keys, reader);
    if (tg_key_is_each(keys, "legend")) {
        TG_PUSH(build, reader->legends, keys->statement);
        tg_take_block(keys);
    }
    if (!tg_key_is(keys, "grid")) return;
    if (keys->in.token->kind != TG_TOKEN_MULTILINE)
        tg_expected(&keys->in, "rows of tiles between \"\"\" and \"\"\"");
    else if (reader->grid)
        tg_error(build, keys->in.token->at, "map '%s' has a grid already", reader->map->name);
    else
        reader->grid = keys->in.token;
    tg_advance(&keys->in);
}

static void read_block(tg_build *build, const tg_statement *block, map_reader *reader) {
    static const char *const joins[] = {"join_up", "join_down", "join_left", "join_right"};
    tg_model_map *map = reader->map;
    for (tg_keys keys = tg_keys_of(build, block, "a map"); tg_next_key(&keys);) {
        if (!keys.statement->property)
            read_text_key(&keys, reader);
        else if (tg_key_is(&keys, "import"))
            tg_take_rest(&keys.in); // Followed when the map was loaded.
        tg_read_encounters_key(&keys, map);
        tg_read_map_script_key(&keys, map);
        tg_read_visible_key(&keys, map);
        tg_read_formerly_key(&keys, map);
        tg_read_property_key(&keys, &map->properties);
        for (uint32_t i = 0; i < TG_COUNT_OF(joins); i++) {
            if (!tg_key_is_each(&keys, joins[i])) continue;
            TG_PUSH(build, map->join_keys, keys.statement);
            tg_take_rest(&keys.in);
        }
    }
}

static void report_no_tiles(tg_build *build, const tg_model_map *map) {
    tg_nearest nearest = tg_nearest_to(map->name);
    const uint32_t searched = tg_may_search(build) ? build->maps.count : 0;
    for (uint32_t i = 0; i < searched; i++)
        if (build->maps.items[i] != map) tg_consider(&nearest, build->maps.items[i]->name);
    tg_error(build, map->at, "map '%s' has no grid, and no Tiled map has that name", map->name);
    tg_hint_nearest(build, &nearest);
}

void tg_read_map_keys(tg_build *build, tg_model_map *map) {
    map_reader reader = {.map = map};
    const uint32_t errors = build->reports.errors;
    read_block(build, map->tiled_keys, &reader);
    for (uint32_t i = 0; i < map->blocks.count; i++)
        read_block(build, map->blocks.items[i]->block, &reader);

    if (reader.grid)
        tg_read_grid(build, map, reader.grid, &reader.legends, &reader.letters);
    else if (!map->tiles_at.source && build->reports.errors == errors)
        report_no_tiles(build, map);
    else if (reader.letters.count > 0 && map->width > 0)
        tg_error(build, reader.letters.items[0]->at, "a letter needs a grid to stand in");
    for (uint32_t i = 0; i < reader.placed.count; i++)
        TG_PUSH(build, map->objects, reader.placed.items[i]);
}
