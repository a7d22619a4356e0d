// How maps and zones come by their tables.
#include "compiler/encounters/model.h"
#include "compiler/language/objects.h"

#define SPACES " \t"
#define SEPARATORS ";,\r\n"
#define DIGITS "0123456789"

/// 0 for `none`, and after an error.
static tg_id take_set(tg_cursor *in) {
    const tg_at at = tg_here(in);
    tg_name_sets(in->build);
    // A Tiled property needs no quotes around a name with spaces.
    const bool whole = in->property && in->token->kind != TG_TOKEN_END &&
                       in->token[1].kind != TG_TOKEN_END &&
                       tg_lookup(TG_KIND_ENCOUNTERS, in->property);
    const tg_word name = whole ? tg_take_rest(in) : tg_take_name(in, "the name of encounters");
    if (name && tg_text_alike(name, "none") && !tg_lookup(TG_KIND_ENCOUNTERS, name)) return 0;
    return tg_resolve_set(in->build, name, at);
}

void tg_read_encounters_key(tg_keys *keys, const tg_model_map *map) {
    if (!tg_key_is(keys, "encounters")) return;
    tg_build *build = keys->in.build;
    const tg_id set = take_set(&keys->in);
    while (TG_NEXT_ID(build, map_areas) <= map->id) TG_ADD(build, map_areas, 0);
    TG_OUT(build, map_areas)[map->id] = set;
}

typedef struct item_list {
    TG_LIST(tg_word) items;
    tg_at at;
    bool given, has_gap;
} item_list;

/// In a list that only spaces separate, whether a word is the levels of the name before it.
static bool continues(const item_list *list, const char *word) {
    if (list->items.count == 0 || !tg_is_digit(word[0])) return false;
    const char *name = TG_LAST(list->items);
    return !strpbrk(name, " :") && (!tg_is_digit(name[0]) || strstr(word, ".."));
}

/// Splits at line ends and at `;`, or failing that `,`. In a text with none of those, at spaces.
static item_list take_list(tg_cursor *in) {
    tg_build *build = in->build;
    item_list list = {.at = tg_here(in), .given = true};
    const char *text = tg_take_rest(in);
    const bool spaced = text && !strpbrk(text, SEPARATORS);
    const char *separators = text && strchr(text, ';') ? ";\r\n" : SEPARATORS;
    for (bool gap = false; text && *(text += strspn(text, SPACES "\"\r\n")) != '\0';) {
        const size_t length = strcspn(text, spaced ? SPACES : separators);
        size_t size = length;
        while (size > 0 && strchr(SPACES "\"", text[size - 1])) size--;
        const tg_word item = tg_intern(build, text, size);
        text += length + (text[length] != '\0');
        if (size == 0) {
            gap = list.items.count > 0;
        } else if (spaced && continues(&list, item)) {
            TG_LAST(list.items) =
                tg_word_of(build, tg_print(build, "%s %s", TG_LAST(list.items), item));
        } else {
            list.has_gap |= gap;
            TG_PUSH(build, list.items, item);
        }
    }
    return list;
}

static tg_cursor cursor_on(tg_build *build, const char *text, tg_at at) {
    return (tg_cursor){.build = build, .token = tg_lex_text(build, text, at)};
}

/// It may be in quotes, like the lists beside it.
static void take_chance(tg_cursor *in, tg_model_table *table) {
    if (in->token->kind != TG_TOKEN_STRING) {
        tg_take_rate(in, table);
        return;
    }
    const tg_token *quoted = tg_advance(in);
    tg_cursor inside = cursor_on(in->build, quoted->text, quoted->at);
    tg_take_rate(&inside, table);
    tg_expect_end(&inside);
}

/// `ID`, `ID 3..5` or `ID:3..5`.
static tg_model_row row_of(tg_build *build, const char *item, tg_at at) {
    const char *colon = strrchr(item, ':'), *mark = colon ? colon : strrchr(item, ' ');
    const char *levels = mark ? mark + 1 + strspn(mark + 1, SPACES) : "";
    size_t size = strlen(item);
    int64_t range[2] = {1, 1};
    if (mark && mark > item && tg_is_digit(*levels) &&
        levels[strspn(levels, DIGITS ".- ")] == '\0') {
        tg_cursor in = cursor_on(build, levels, at);
        tg_take_range(&in, 0, TG_MAX_LEVEL, "a level", range);
        tg_expect_end(&in);
        size = (size_t)(mark - item);
        while (size > 1 && strchr(SPACES "\"", item[size - 1])) size--;
    }
    const tg_word id = tg_intern(build, item, size);
    return (tg_model_row){.species = tg_text_alike(id, "nothing") ? NULL : id,
                          .min_level = (uint16_t)range[0],
                          .max_level = (uint16_t)range[1],
                          .at = at};
}

static void fill_rows(tg_build *build, tg_model_table *table, const item_list *ids,
                      const item_list *weights) {
    const uint32_t count = ids->items.count;
    if (count != weights->items.count) {
        tg_error(build, weights->given ? weights->at : ids->at,
                 "this zone has %u ids but %u weights", count, weights->items.count);
        tg_hint(build, "give each id one weight, with ';' between them and '.' before decimals");
        return;
    }
    if (ids->has_gap || weights->has_gap) {
        tg_error(build, ids->has_gap ? ids->at : weights->at, "this list has an empty item");
        return;
    }
    uint64_t *millionths = TG_NEW(build, uint64_t, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        tg_cursor in = cursor_on(build, weights->items.items[i], weights->at);
        millionths[i] = tg_take_decimal(&in, UINT32_MAX, "a weight");
        tg_accept(&in, "%");
        tg_expect_end(&in);
        const tg_model_row row = row_of(build, ids->items.items[i], ids->at);
        TG_PUSH(build, table->rows, row);
    }
    tg_set_weights(build, table, millionths);
}

/// A set of the zone's own, with `table` unless that has no rows.
static tg_id add_own_set(tg_build *build, const tg_object_draft *draft, tg_model_table table) {
    tg_model_encounters *version = TG_NEW(build, tg_model_encounters, 1);
    const tg_word full =
        tg_word_of(build, TG_OUT(build, strings) + TG_OUT(build, objects)[draft->id].name);
    const bool named = draft->model.name && *draft->model.name;
    *version = (tg_model_encounters){
        .name = draft->map->name, .version = tg_word_of(build, "0"), .zone = full, .at = table.at};
    table.name = named ? draft->model.name : tg_word_of(build, full + strlen(draft->map->name) + 1);
    table.method = tg_word_of(build, "land");
    if (table.rows.count > 0) TG_PUSH(build, version->tables, table);
    TG_PUSH(build, build->encounters, version);
    tg_name_sets(build);
    return tg_set_of(version);
}

tg_id tg_read_zone(tg_build *build, tg_object_draft *draft) {
    const tg_at at = draft->model.at;
    tg_model_table table = {.in_percent = true, .at = at};
    item_list ids = {0}, weights = {0};
    tg_id set = 0;
    bool names_set = false;
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a zone"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "encounters")) {
            set = take_set(&keys.in);
            names_set = true;
        }
        if (tg_key_is(&keys, "chance")) take_chance(&keys.in, &table);
        if (tg_key_is(&keys, "ids")) ids = take_list(&keys.in);
        if (tg_key_is(&keys, "weights")) weights = take_list(&keys.in);
        tg_read_object_key(&keys, draft);
    }

    // A Tiled class gives every zone a `chance` of 0, whichever kind it is.
    const bool has_list = ids.given || weights.given || table.rate > 0;
    if (names_set && has_list) {
        tg_error(build, at, "a zone takes either `encounters`, or `chance`, `ids` and `weights`");
    } else if (has_list && (!table.has_rate || !ids.given)) {
        tg_error(build, at, "this zone has no `%s`", table.has_rate ? "ids" : "chance");
        tg_hint(build, "it needs `chance` (percent a step), `ids` and `weights`");
    } else if (has_list) {
        fill_rows(build, &table, &ids, &weights);
    } else if (!names_set && !table.has_rate) {
        tg_warn(build, at, "empty-zone", "this zone names no encounters, so it changes nothing");
        tg_hint(build, "give it `encounters`, or `chance`, `ids` and `weights`");
        return 0;
    }
    return set ? set : add_own_set(build, draft, table);
}
