// `visible`: the world's settings for creatures that can be seen, and each map's changes to them.
#include "compiler/wild/wild.h"

typedef enum option_kind { NUMBER, SWITCH, EXPRESSION, BEHAVIOR } option_kind;

typedef struct option {
    const char *key;
    size_t offset;
    option_kind kind;
    uint32_t min, max;
} option;

#define OPTION_ROW(name, kind, min, max)                                                           \
    {#name, offsetof(tg_pack_wild_options, name), kind, min, max},
static const option known_options[] = {TG_WILD_OPTIONS(OPTION_ROW)};

static uint32_t take_value(tg_cursor *in, const option *row) {
    switch (row->kind) {
    case NUMBER: return (uint32_t)tg_take_integer(in, row->min, row->max, "the number");
    case SWITCH: return tg_take_flag(in);
    case EXPRESSION: return tg_take_expression(in);
    default: return tg_take_behavior(in);
    }
}

/// The end of a range that was left alone gives way to the one that was set.
static void order_range(uint32_t *low, uint32_t *high, uint32_t high_before) {
    if (*low <= *high) return;
    if (*high == high_before) *high = *low;
    *low = *high;
}

static void read_block(tg_build *build, const tg_statement *block, tg_pack_wild_options *options) {
    const tg_pack_wild_options before = *options;
    for (tg_keys keys = tg_keys_of(build, block, "`visible`"); tg_next_key(&keys);) {
        for (uint32_t i = 0; i < TG_COUNT_OF(known_options); i++) {
            if (!tg_key_is(&keys, known_options[i].key)) continue;
            const uint32_t value = take_value(&keys.in, &known_options[i]);
            memcpy((char *)options + known_options[i].offset, &value, sizeof value);
        }
    }
    order_range(&options->min_pause, &options->max_pause, before.max_pause);
    order_range(&options->min_hop_bobs, &options->max_hop_bobs, before.max_hop_bobs);
}

/// `visible [COUNT] [{ ... }]`, or one key of such a block from a Tiled property.
static void read_visible(tg_build *build, const tg_statement *statement,
                         tg_pack_wild_options *options) {
    if (strcmp(statement->key, "visible") != 0) {
        read_block(build, statement, options);
        return;
    }
    tg_cursor in = tg_cursor_after_key(build, statement);
    if (tg_more(&in) || !statement->has_block)
        options->count =
            (uint32_t)tg_take_integer(&in, 0, TG_MAX_GENERATED, "a count of creatures");
    tg_expect_end(&in);
    read_block(build, statement->block, options);
}

static void read_worlds(tg_build *build, const tg_statement *statement) {
    tg_wild_model *model = tg_wild_model_of(build);
    model->is_wanted = model->is_wanted || !tg_is_built_in(build, statement->at);
    read_visible(build, statement, &model->options);
}

void tg_read_visible_key(tg_keys *keys, const tg_model_map *map) {
    static const char prefix[] = "visible_";
    tg_build *build = keys->in.build;
    const tg_statement *statement = keys->statement;
    const char *value = statement->property;
    if (value && strncmp(statement->key, prefix, sizeof prefix - 1) == 0) {
        keys->matched = true;
        keys->in = tg_cursor_after_key(build, statement);
        statement =
            tg_property_statement(build, statement->key + sizeof prefix - 1, value, statement->at);
    } else if ((value && (tg_text_alike(value, "true") || tg_text_alike(value, "false"))) ||
               !tg_key_is(keys, "visible")) {
        return; // A host may well have a switch of that name.
    }
    tg_wild_model *model = tg_wild_model_of(build);
    TG_PUSH(build, model->map_lines, (tg_wild_line){map->id, statement});
    while (tg_more(&keys->in)) tg_advance(&keys->in);
    tg_take_block(keys);
}

static tg_id emit(tg_build *build, tg_pack_wild_options options) {
    tg_pack_wildlife *life = &tg_wild_model_of(build)->life;
    if (options.count > life->most_generated) life->most_generated = options.count;
    if (options.path_effort > life->most_effort) life->most_effort = options.path_effort;
    if (tg_spawn_area(&options) > life->most_area) life->most_area = tg_spawn_area(&options);
    return TG_ADD(build, wild_options, options);
}

void tg_emit_wild_options(tg_build *build) {
    const tg_wild_model *model = tg_wild_model_of(build);
    tg_read_each(build, "visible", read_worlds);
    emit(build, model->options);
    for (uint32_t i = 0; i < model->map_lines.count;) {
        const tg_id map = model->map_lines.items[i].owner;
        tg_pack_wild_options options = model->options;
        for (; i < model->map_lines.count && model->map_lines.items[i].owner == map; i++)
            read_visible(build, model->map_lines.items[i].statement, &options);
        while (TG_NEXT_ID(build, map_options) <= map) TG_ADD(build, map_options, 0);
        const tg_id id = emit(build, options);
        TG_OUT(build, map_options)[map] = id;
    }
}
