#include "compiler/tiled/properties.h"

#include "compiler/tiled/fields.h"
#include "compiler/tiled/images.h"

enum { MAX_PROPERTIES = 4096, MAX_NAME_SIZE = 1024, PROPERTY_COST = 300 };

/// A class value or a list, whose members become properties of their own.
typedef struct open_value {
    const tg_node *next;
    const char *prefix;
    uint32_t index;
    bool described; ///< Its members have a name, a type and a value, rather than being values.
} open_value;

static void put(tg_build *build, tg_tiled_properties *list, uint32_t inherited,
                tg_tiled_property property) {
    for (uint32_t i = 0; i < inherited; i++) {
        if (list->items[i].name != property.name) continue;
        list->items[i] = property;
        return;
    }
    TG_PUSH(build, *list, property);
}

static tg_property_type type_of(const char *type) {
    if (strcmp(type, "file") == 0) return TG_PROPERTY_FILE;
    return strcmp(type, "object") == 0 ? TG_PROPERTY_OBJECT : TG_PROPERTY_PLAIN;
}

/// XML keeps text of several lines as the element's content, and a class's members as elements.
static const tg_node *value_of(const tg_node *member) {
    const tg_node *value = tg_node_find(member, "value");
    if (!value) value = tg_node_find(member, "properties");
    return value ? value : member;
}

void tg_read_property_list(tg_build *build, const tg_node *holder, tg_tiled_properties *list) {
    if (!holder) return;
    const uint32_t inherited = list->count;
    open_value open[TG_MAX_DOCUMENT_DEPTH + 1];
    uint32_t depth = 0;
    open[depth++] = (open_value){holder->first, "", 0, holder->kind != TG_NODE_OBJECT};
    while (depth > 0) {
        open_value *outer = &open[depth - 1];
        const tg_node *member = outer->next;
        if (!member) {
            depth--;
            continue;
        }
        outer->next = member->next;
        tg_spend_at(build, PROPERTY_COST + inherited + (uint64_t)member->count * TG_SEARCH_COST,
                    member->at);
        if (outer->described && member->kind < TG_NODE_OBJECT) continue;

        const char *name = outer->described ? tg_node_text(member, "name") : member->name;
        const char *type = outer->described ? tg_node_text(member, "type") : "";
        const tg_node *value = outer->described ? value_of(member) : member;
        if (depth > 1 && *name == '\0') name = tg_print(build, "%u", outer->index++);
        if (depth > 1) name = tg_print(build, "%s.%s", outer->prefix, name);
        if (list->count == MAX_PROPERTIES || strlen(name) > MAX_NAME_SIZE) {
            tg_error(build, member->at,
                     "one thing has at most %d properties, with names of at most %d bytes",
                     MAX_PROPERTIES, MAX_NAME_SIZE);
            return;
        }
        const bool listed = strcmp(type, "list") == 0;
        if (listed || strcmp(type, "class") == 0 || (value != member && value->first) ||
            (!outer->described && value->first))
            open[depth++] =
                (open_value){value->first, name, 0, listed || value->kind == TG_NODE_ELEMENT};
        else
            put(build, list, inherited,
                (tg_tiled_property){tg_word_of(build, name), tg_word_of(build, value->text),
                                    tg_word_of(build, name), value->at, (uint8_t)type_of(type)});
    }
}

void tg_read_properties(tg_build *build, const tg_node *owner, tg_tiled_properties *list) {
    tg_read_property_list(build, tg_node_find(owner, "properties"), list);
}

static tg_word within(tg_build *build, const tg_model_map *map, tg_word word) {
    return tg_word_of(build, tg_print(build, "%u %s", map->id, word));
}

void tg_note_object(tg_build *build, const tg_model_map *map, tg_word id, tg_word name) {
    tg_tiled *tiled = tg_tiled_of(build);
    const tg_word label = within(build, map, name);
    tg_binding *uses = tg_bound(label, "Tiled name");
    (uses ? uses : tg_bind(build, "Tiled name", label, 0, (tg_at){0}))->value++;
    const tg_word reference = within(build, map, id);
    if (tg_bound(reference, "Tiled id")) return;
    tg_bind(build, "Tiled id", reference, tiled->object_names.count, (tg_at){0});
    TG_PUSH(build, tiled->object_names, name);
}

/// What the pack calls an object within its map, or NULL for Tiled's "no object".
static const char *referred_label(tg_build *build, const tg_model_map *map, tg_word id) {
    if (*id == '\0' || strcmp(id, "0") == 0) return NULL;
    const tg_binding *known = tg_bound(within(build, map, id), "Tiled id");
    const char *name = known ? build->tiled->object_names.items[known->value] : NULL;
    const bool unique = name && tg_bound(within(build, map, name), "Tiled name")->value == 1;
    return unique ? name : tg_print(build, "#%s", id);
}

static const char *quoted(tg_build *build, const char *text) {
    char *out = TG_NEW(build, char, strlen(text) * 2 + 3), *end = out;
    *end++ = '"';
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\') *end++ = '\\';
        *end++ = *text;
    }
    *end = '"';
    return out;
}

/// An object reads as the place `MAP OBJECT`, and a map's file as the name of that map.
static const char *key_value(tg_build *build, const tg_model_map *map,
                             const tg_tiled_property *property) {
    if (property->type == TG_PROPERTY_OBJECT) {
        const char *label = referred_label(build, map, property->value);
        return label ? tg_print(build, "%s %s", quoted(build, map->name), quoted(build, label))
                     : "";
    }
    const bool names_map =
        property->type == TG_PROPERTY_FILE && !tg_text_alike(property->key, "import") &&
        (tg_path_ends_in(property->value, ".tmx") || tg_path_ends_in(property->value, ".tmj"));
    return names_map ? quoted(build, tg_path_stem(build, property->value)) : property->value;
}

const tg_statement *tg_property_keys(tg_build *build, const tg_model_map *map,
                                     const tg_tiled_properties *list, const tg_statement *rest) {
    for (uint32_t i = list->count; i-- > 0;) {
        const tg_tiled_property *property = &list->items[i];
        // Our scripts have names. One that is a file, such as chest.lua, is the host's to run.
        if (property->type == TG_PROPERTY_FILE && tg_text_alike(property->key, "script")) continue;
        tg_statement *key = tg_property_statement(build, property->key,
                                                  key_value(build, map, property), property->at);
        key->next = (tg_statement *)rest;
        rest = key;
    }
    return rest;
}

tg_model_properties tg_host_properties(tg_build *build, const tg_model_map *map,
                                       const tg_tiled_properties *list) {
    tg_model_properties out = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        const tg_tiled_property *property = &list->items[i];
        const char *value = property->value;
        if (property->type == TG_PROPERTY_FILE && *value != '\0') {
            value = tg_path_from_root(build, tg_path_from(build, property->at, value));
        } else if (property->type == TG_PROPERTY_OBJECT) {
            const char *label = referred_label(build, map, value);
            value = label ? tg_print(build, "%s.%s", map->name, label) : "";
        }
        TG_PUSH(build, out, (tg_model_property){property->name, tg_word_of(build, value)});
    }
    return out;
}
