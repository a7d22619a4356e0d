// The names of features, and their variables.
#include "compiler/features/lowering.h"

/// Once lowered, a marker may have passed its name on to a part.
static tg_word plain_name(tg_build *build, const tg_model_object *object) {
    if (object->is_lowered) return tg_word_of(build, "");
    return object->name && *object->name ? object->name : tg_lower(build, object->class_name);
}

tg_word *tg_feature_names(tg_build *build, const tg_model_map *map) {
    static const char space[] = "feature name";
    const uint32_t count = map->objects.count;
    tg_word *names = TG_NEW(build, tg_word, count);
    tg_binding **uses = TG_NEW(build, tg_binding *, count);
    for (uint32_t i = 0; i < count; i++) {
        names[i] = plain_name(build, &map->objects.items[i]);
        uses[i] = tg_bound(names[i], space);
        if (!uses[i]) uses[i] = tg_bind(build, space, names[i], 0, map->at);
        uses[i]->value++;
    }
    for (uint32_t i = 0; i < count; i++) {
        const tg_word id = map->objects.items[i].id;
        if (uses[i]->value > 1)
            names[i] = tg_word_of(
                build, tg_print(build, "%s_%s", names[i], id ? id : tg_print(build, "_%u", i + 1)));
    }
    for (uint32_t i = 0; i < count; i++) uses[i]->value = 0;
    return names;
}

const tg_statement *tg_find_key(const tg_model_object *object, const char *key) {
    TG_EACH_STATEMENT (line, object->keys)
        if (strcmp(line->key, key) == 0 && (!line->property || *line->property)) return line;
    return NULL;
}

static bool has_variable(const tg_model_object *object) {
    const tg_object_class *row = tg_find_object_class(object->class_name);
    return row->role == TG_ROLE_FEATURE && row->read != tg_read_region &&
           row->read != tg_read_plane;
}

static void declare_variables(tg_build *build, tg_model_map *map) {
    const tg_word *names = NULL;
    for (uint32_t i = 0; i < map->objects.count; i++) {
        tg_model_object *object = &map->objects.items[i];
        if (!has_variable(object)) continue;
        if (!names) names = tg_feature_names(build, map);
        tg_object_reader *read = tg_find_object_class(object->class_name)->read;
        const bool is_flag =
            read == tg_read_host_feature || (read == tg_read_cell && !tg_find_key(object, "range"));
        object->variable =
            tg_add_variable(build, tg_word_of(build, tg_print(build, "%s.%s", map->name, names[i])),
                            is_flag ? TG_FLAG : TG_NUMBER, object->at);
    }
}

void tg_declare_features(tg_build *build) {
    tg_lower_features(build);
    for (uint32_t i = 0; i < build->maps.count; i++) declare_variables(build, build->maps.items[i]);
}
