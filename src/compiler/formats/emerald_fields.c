// The `fields` of a group: slot weights, and the rods that share the fishing slots.
#include "compiler/formats/emerald.h"

static const uint32_t rod_weights[] = {70, 30, 60, 20, 20, 40, 40, 15, 4, 1},
                      rod_positions[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

/// Early files leave these to the game's code.
static const struct stock_field {
    const char *name;
    tg_slots slots;
} stock_fields[] = {
    {"land_mons", TG_SLOTS(tg_land_weights)},
    {"water_mons", TG_SLOTS(tg_water_weights)},
    {"rock_smash_mons", TG_SLOTS(tg_water_weights)},
    {"fishing_mons", TG_SLOTS(rod_weights)},
};

static const tg_emerald_part stock_rods[] = {{"old_rod", NULL, {rod_positions, 2}},
                                             {"good_rod", NULL, {rod_positions + 2, 3}},
                                             {"super_rod", NULL, {rod_positions + 5, 5}}};

void tg_declare_emerald_fields(tg_emerald *reader, const tg_node *group) {
    tg_build *build = reader->build;
    if (!tg_node_find(group, "fields")) return;
    TG_EACH_NODE (field, tg_emerald_member(build, group, "fields", TG_NODE_ARRAY)) {
        const tg_node *type = tg_emerald_member(build, field, "type", TG_NODE_STRING);
        if (!type) continue;
        tg_binding *binding = tg_bound(type->text, reader->declared_space);
        if (!binding) binding = tg_bind(build, reader->declared_space, type->text, 0, type->at);
        binding->value = reader->declared.count;
        TG_PUSH(build, reader->declared, field);
    }
}

static tg_slots take_numbers(tg_build *build, const tg_node *list, uint32_t max, const char *what) {
    if (!list) return (tg_slots){0};
    uint32_t *numbers = TG_NEW(build, uint32_t, list->count), count = 0;
    TG_EACH_NODE (item, list) {
        tg_node named = *item;
        named.name = what;
        if (item->kind == TG_NODE_NULL) tg_error(build, item->at, "'%s' has a null in it", what);
        numbers[count++] = (uint32_t)tg_node_integer(build, &named, 0, max, 0);
    }
    return (tg_slots){numbers, count};
}

static const tg_node *declaration_of(const tg_emerald *reader, tg_word name) {
    const tg_binding *binding = tg_bound(name, reader->declared_space);
    return binding ? reader->declared.items[binding->value] : NULL;
}

static tg_slots weights_of(tg_emerald *reader, tg_word name, const tg_node *declaration) {
    tg_slots slots = {0};
    if (tg_node_find(declaration, "encounter_rates"))
        slots = take_numbers(
            reader->build,
            tg_emerald_member(reader->build, declaration, "encounter_rates", TG_NODE_ARRAY),
            TG_MAX_SLOT_WEIGHT, "encounter_rates");
    for (uint32_t i = 0; slots.count == 0 && i < TG_COUNT_OF(stock_fields); i++)
        if (strcmp(name, stock_fields[i].name) == 0) slots = stock_fields[i].slots;
    return tg_slots_for(&reader->given, name, slots);
}

static void add_part(tg_build *build, tg_emerald_field *field, const char *name, const char *suffix,
                     tg_slots positions) {
    const tg_word spelt = tg_word_of(build, tg_print(build, "%s%s", name, suffix));
    TG_PUSH(build, field->parts, (tg_emerald_part){spelt, tg_word_of(build, name), positions});
}

static void check_positions(tg_build *build, const tg_emerald_field *field, tg_at at) {
    bool *taken = TG_NEW(build, bool, field->slots.count);
    for (uint32_t i = 0; i < field->parts.count; i++) {
        const tg_slots positions = field->parts.items[i].positions;
        for (uint32_t j = 0; j < positions.count; j++)
            if (positions.weights[j] < field->slots.count) taken[positions.weights[j]] = true;
    }
    for (uint32_t i = 0; field->parts.count > 0 && i < field->slots.count; i++)
        if (!taken[i] && field->slots.weights[i] > 0)
            tg_warn(build, at, "never-drawn", "slot %u of %s is never drawn: no group has it", i,
                    field->name);
}

/// The rods of `fishing_mons_night` are `old_rod_night` and so on, to keep their tables apart.
static void add_rods(tg_build *build, tg_emerald_field *field, const tg_node *declaration,
                     tg_word base, const char *suffix) {
    if (tg_node_find(declaration, "groups")) {
        TG_EACH_NODE (rod, tg_emerald_member(build, declaration, "groups", TG_NODE_OBJECT)) {
            if (rod->kind != TG_NODE_ARRAY)
                tg_error(build, rod->at, "'%s' must be a list of slot positions", rod->name);
            else if (rod->count > 0)
                add_part(build, field, rod->name, suffix,
                         take_numbers(build, rod, UINT16_MAX, rod->name));
        }
        check_positions(build, field, tg_node_find(declaration, "groups")->at);
    } else if (strcmp(base, "fishing_mons") == 0 &&
               field->slots.count == TG_COUNT_OF(rod_weights)) {
        for (uint32_t i = 0; i < TG_COUNT_OF(stock_rods); i++)
            add_part(build, field, stock_rods[i].name, suffix, stock_rods[i].positions);
    }
}

tg_slots tg_weights_of_part(tg_build *build, const tg_emerald_field *field,
                            const tg_emerald_part *part) {
    if (part->positions.count == 0) return field->slots;
    uint32_t *weights = TG_NEW(build, uint32_t, part->positions.count);
    for (uint32_t i = 0; i < part->positions.count; i++)
        if (part->positions.weights[i] < field->slots.count)
            weights[i] = field->slots.weights[part->positions.weights[i]];
    return (tg_slots){weights, part->positions.count};
}

tg_model_table tg_emerald_table_named(tg_build *build, tg_word name, tg_at at) {
    const char *last = strrchr(name, '_'), *mons = strstr(name, "_mons");
    const char *time = last && last > name ? tg_emerald_time(last + 1) : NULL;
    const char *end = time ? last : name + strlen(name);
    const char *cut = mons && mons > name ? mons : end;
    const char *rest = cut == end ? end : mons + strlen("_mons");
    const char *method =
        tg_print(build, "%.*s%.*s", (int)(cut - name), name, (int)(end - rest), rest);
    return (tg_model_table){.name = name,
                            .method = tg_word_of(build, method),
                            .when = time ? tg_lex_text(build, time, at) : NULL,
                            .rank = time != NULL,
                            .at = at};
}

/// `land_mons` is the method `land`, and so is `land_mons_night`, at night.
static void describe(tg_emerald *reader, tg_emerald_field *field, tg_at at) {
    tg_build *build = reader->build;
    const char *name = field->name, *mons = strstr(name, "_mons");
    const char *suffix = mons ? mons + strlen("_mons") : "";
    const char *time = *suffix == '_' ? tg_emerald_time(suffix + 1) : NULL;
    const tg_word base = tg_intern(build, name, strlen(name) - strlen(suffix));
    const tg_node *own = declaration_of(reader, name);
    const tg_node *declaration = own ? own : declaration_of(reader, base);

    field->slots = weights_of(reader, name, own);
    if (field->slots.count == 0 && base != name)
        field->slots = weights_of(reader, base, declaration_of(reader, base));
    if (time) field->when = tg_lex_text(build, time, at);
    add_rods(build, field, declaration, base, time || !own ? suffix : "");
    if (field->parts.count > 0) return;
    const int stem = (int)(mons ? (size_t)(mons - name) : strlen(name));
    const tg_word method =
        tg_word_of(build, tg_print(build, "%.*s%s", stem, name, time ? "" : suffix));
    TG_PUSH(build, field->parts,
            (tg_emerald_part){.name = name, .method = *method ? method : name});
}

tg_emerald_field *tg_emerald_field_named(tg_emerald *reader, tg_word name, tg_at at) {
    tg_build *build = reader->build;
    tg_binding *binding = tg_bound(name, reader->field_space);
    if (binding &&
        reader->fields.items[binding->value]->declaration == declaration_of(reader, name))
        return reader->fields.items[binding->value];

    if (!binding) binding = tg_bind(build, reader->field_space, name, 0, at);
    binding->value = reader->fields.count;
    tg_emerald_field *field = TG_NEW(build, tg_emerald_field, 1);
    *field = (tg_emerald_field){.name = name, .declaration = declaration_of(reader, name)};
    TG_PUSH(build, reader->fields, field);
    describe(reader, field, at);
    return field;
}
