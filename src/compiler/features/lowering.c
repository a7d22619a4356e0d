// Finds the ready-made features of every map, and what all their lowerings share.
#include "compiler/features/lowering.h"

enum { MAX_HEIGHTS = 256 };

static const struct made_class {
    const char *name, *owner;
    tg_lowering *rounds[2];
} classes[] = {
#define ROW(name, owner, first, second) {name, owner, {first, second}},
    TG_READY_MADE(ROW)};

void tg_read_lowered(tg_build *build, tg_object_draft *draft) {
    (void)build;
    (void)draft;
}

void tg_refuse(const tg_made *made, const char *fault, const char *fix) {
    tg_error(made->build, made->draft.model.at, "this %s %s", made->draft.class_of->name, fault);
    tg_hint(made->build, "%s", fix);
}

tg_keys tg_made_keys(tg_made *made) {
    return tg_keys_of(made->build, made->draft.model.keys,
                      tg_print(made->build, "a %s", made->draft.class_of->name));
}

bool tg_next_made_key(tg_made *made, tg_keys *keys) {
    if (keys->statement) {
        if (made->owner && tg_key_is(keys, "of")) tg_take_rest(&keys->in);
        if (tg_key_is(keys, "sprite")) made->sprite = tg_set_aside(keys);
        tg_read_object_key(keys, &made->draft);
    }
    return tg_next_key(keys);
}

const tg_statement *tg_set_aside(tg_keys *keys) {
    while (tg_advance(&keys->in)->kind != TG_TOKEN_END) continue;
    tg_take_block(keys);
    return keys->statement;
}

void tg_read_lasts(tg_made *made, tg_keys *keys) {
    if (tg_key_is(keys, "lasts")) made->lasts = tg_set_aside(keys);
}

void tg_read_sound(tg_made *made, tg_keys *keys) {
    if (!tg_key_is(keys, "sound")) return;
    const tg_word name = tg_take_name(&keys->in, "a sound's name");
    if (name) made->sound = tg_print(made->build, "request sound \"%s\"\n", name);
}

const char *tg_take_condition(tg_cursor *in) {
    const char *text = "(";
    if (!tg_more(in)) tg_expected(in, "a condition");
    for (const tg_token *token; (token = tg_advance(in))->kind != TG_TOKEN_END;)
        text = tg_print(in->build, token->kind == TG_TOKEN_STRING ? "%s \"%s\"" : "%s %s", text,
                        token->text);
    return in->failed ? "true" : tg_print(in->build, "%s)", text);
}

tg_numbers tg_take_heights(tg_cursor *in) {
    tg_numbers heights = {0};
    do {
        const int32_t height = (int32_t)tg_take_integer(in, -INT16_MAX, INT16_MAX, "a height");
        TG_PUSH(in->build, heights, height);
    } while (heights.count < MAX_HEIGHTS && tg_more_items(in));
    return heights;
}

const char *tg_lookup_text(tg_build *build, const char *variable, tg_numbers values) {
    const char *text = "0";
    for (uint32_t i = 0; i < values.count; i++)
        text = tg_print(build, "%s + (%s == %u) * %d", text, variable, i, values.items[i]);
    return text;
}

const char *tg_part_variable(const tg_made *made, const char *part) {
    return tg_print(made->build, "\"%s.%s\"", made->full, part);
}

const char *tg_nth_part(tg_build *build, const char *part, uint32_t index) {
    return index ? tg_print(build, "%s%u", part, index + 1) : part;
}

tg_model_object *tg_give(tg_made *made, tg_model_object *part, const char *key,
                         const tg_statement *line) {
    if (!line) return part;
    tg_statement *copy = TG_NEW(made->build, tg_statement, 1);
    *copy = *line;
    copy->key = tg_word_of(made->build, key);
    copy->next = (tg_statement *)part->keys;
    part->keys = copy;
    return part;
}

tg_model_object *tg_add_part(tg_made *made, const char *class_name, const char *part,
                             const char *format, ...) {
    tg_build *build = made->build;
    tg_model_map *map = made->draft.map;
    va_list arguments;
    va_start(arguments, format);
    const char *keys = tg_vprint(build, format, arguments);
    va_end(arguments);
    if (made->draft.surface != TG_ANY_SURFACE)
        keys = tg_print(build, "%s\nsurface %u", keys, made->draft.surface);
    if (!part) part = tg_print(build, "part%u", ++made->unnamed_parts);
    const bool is_itself = *part < 'a';
    if (is_itself) map->objects.items[made->index].name = NULL;

    tg_model_object object = made->draft.model;
    object.class_name = tg_word_of(build, class_name);
    object.name =
        tg_word_of(build, tg_print(build, is_itself ? "%s%s" : "%s.%s", made->name, part));
    object.id = NULL;
    object.is_part = true;
    object.keys = tg_parse_text(build, keys, object.at);
    if (object.width == 0) tg_on_tile(&object, (tg_tile_at){0}); // Its marker reports that.
    TG_PUSH(build, map->objects, object);
    return &TG_LAST(map->objects);
}

tg_model_object *tg_on_tile(tg_model_object *part, tg_tile_at tile) {
    part->x = tile.x;
    part->y = tile.y;
    part->width = part->height = 1;
    part->mask = NULL;
    return part;
}

const char *tg_add_part_script(tg_made *made, const char *part, const char *body) {
    const char *name = tg_part_variable(made, part);
    const tg_statement *script = tg_parse_text(
        made->build, tg_print(made->build, "script %s {\n%s\n}", name, body), made->draft.model.at);
    if (script) tg_declare_script(made->build, script);
    return name;
}

typedef struct finder {
    tg_build *build;
    TG_LIST(tg_made *) by_class[TG_COUNT_OF(classes)];
} finder;

enum { SEVERAL = UINT16_MAX * 1024 };

/// An owner is bound under its full name, and under its map's if it is the only one there.
static void bind_owner(tg_build *build, const char *class_name, const tg_made *made,
                       uint32_t index) {
    const tg_word map = made->draft.map->name, full = tg_word_of(build, made->full);
    tg_binding *only = tg_bound(map, class_name);
    if (only) only->value = SEVERAL;
    if (!only) tg_bind(build, class_name, map, index, made->draft.model.at);
    if (!tg_bound(full, class_name)) tg_bind(build, class_name, full, index, made->draft.model.at);
}

static uint32_t class_index(const char *name) {
    uint32_t i = 0;
    while (i < TG_COUNT_OF(classes) - 1 && strcmp(classes[i].name, name) != 0) i++;
    return i;
}

static void collect(finder *all, tg_model_map *map) {
    tg_build *build = all->build;
    const tg_word *names = NULL;
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const tg_object_class *row = tg_find_object_class(map->objects.items[i].class_name);
        if (row->read != tg_read_lowered) continue;
        if (!names) names = tg_feature_names(build, map);
        tg_made *made = TG_NEW(build, tg_made, 1);
        *made = (tg_made){.build = build,
                          .draft = {.map = map,
                                    .model = map->objects.items[i],
                                    .class_of = row,
                                    .surface = TG_ANY_SURFACE},
                          .index = i,
                          .name = names[i],
                          .full = tg_print(build, "%s.%s", map->name, names[i]),
                          .sound = ""};
        const uint32_t index = class_index(row->name);
        bind_owner(build, classes[index].name, made, all->by_class[index].count);
        TG_PUSH(build, all->by_class[index], made);
    }
}

static const tg_binding *named_owner(const tg_made *made, const tg_statement *line,
                                     const char *class_name) {
    tg_build *build = made->build;
    tg_cursor in = tg_cursor_after_key(build, line);
    const tg_at at = tg_here(&in);
    const tg_word name = tg_take_name(&in, "a name");
    if (!name) return NULL;
    const tg_word full = tg_word_of(build, tg_print(build, "%s.%s", made->draft.map->name, name));
    return tg_require(build, class_name,
                      strchr(name, '.') && !tg_bound(full, class_name) ? name : full, at);
}

static bool find_owner(finder *all, tg_made *made, const char *owner) {
    const uint32_t index = class_index(owner);
    const char *class_name = classes[index].name;
    const tg_statement *line = tg_find_key(&made->draft.model, "of");
    const tg_binding *binding =
        line ? named_owner(made, line, class_name) : tg_bound(made->draft.map->name, class_name);
    if (!line && (!binding || binding->value == SEVERAL)) {
        tg_refuse(made,
                  tg_print(all->build, "belongs to a %s, and its map has %s", owner,
                           binding ? "several" : "none"),
                  "say which with `of NAME`, or `of MAP.NAME` for one on another map");
        return false;
    }
    if (!binding) return false;
    made->owner = all->by_class[index].items[binding->value];
    TG_PUSH(all->build, made->owner->members, made);
    return true;
}

static void lower(finder *all, const struct made_class *row, tg_made *made, uint32_t round) {
    if (round == 0 && row->owner) find_owner(all, made, row->owner);
    if (row->rounds[round] && (made->owner || !row->owner)) row->rounds[round](made);
    tg_model_object *marker = &made->draft.map->objects.items[made->index];
    const tg_word name = marker->name;
    *marker = made->draft.model;
    marker->name = name;
    marker->is_lowered = true;
    if (marker->width == 0 && row->owner && !made->owner) tg_on_tile(marker, (tg_tile_at){0});
}

void tg_lower_features(tg_build *build) {
    finder all = {.build = build};
    for (uint32_t i = 0; i < build->maps.count; i++)
        if (build->maps.items[i]->width > 0) collect(&all, build->maps.items[i]);
    for (uint32_t round = 0; round < 2; round++)
        for (uint32_t i = 0; i < TG_COUNT_OF(classes); i++)
            for (uint32_t j = 0; j < all.by_class[i].count; j++)
                lower(&all, &classes[i], all.by_class[i].items[j], round);
}
