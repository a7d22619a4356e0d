// Turns the headers of a `wild_encounters.json` into encounters, and their slots into rows.
#include "compiler/formats/emerald.h"

#include "compiler/formats/formats.h"

const tg_node *tg_emerald_member(tg_build *build, const tg_node *parent, const char *key,
                                 tg_node_kind kind) {
    const tg_node *node = tg_node_find(parent, key);
    if (node && node->kind == kind && (kind != TG_NODE_STRING || *node->text)) return node;
    if (parent->kind != TG_NODE_OBJECT)
        tg_error(build, parent->at, "expected an object with '%s', found %s", key,
                 tg_node_kind_name(parent));
    else if (!node)
        tg_error(build, parent->at, "this has no '%s'", key);
    else if (node->kind == kind)
        tg_error(build, node->at, "'%s' is empty", key);
    else
        tg_error(build, node->at, "'%s' must be %s, not %s", key,
                 tg_node_kind_name(&(tg_node){.kind = (uint8_t)kind}), tg_node_kind_name(node));
    return NULL;
}

/// A misspelt level would otherwise be read as a missing one, which has a default.
static void check_slot_keys(tg_build *build, const tg_node *slot, const char *missing) {
    tg_nearest nearest = tg_nearest_to(missing);
    TG_EACH_NODE (member, slot)
        if (strcmp(member->name, "min_level") != 0 && strcmp(member->name, "max_level") != 0)
            tg_consider(&nearest, member->name);
    if (!nearest.best || nearest.distance > 1) return;
    tg_warn(build, slot->at, "unknown-key", "a slot has no key '%s'", nearest.best);
    tg_hint(build, "did you mean '%s'?", missing);
}

static uint16_t take_level(tg_build *build, const tg_node *slot, const char *key, int fallback) {
    const tg_node *level = tg_node_find(slot, key);
    if (!level) check_slot_keys(build, slot, key);
    return (uint16_t)tg_node_integer(build, level, 0, TG_MAX_LEVEL, fallback);
}

static tg_model_row read_slot(const tg_emerald *reader, const tg_node *slot) {
    tg_build *build = reader->build;
    const tg_node *species = tg_emerald_member(build, slot, "species", TG_NODE_STRING);
    const uint16_t min = take_level(build, slot, "min_level", TG_DEFAULT_MIN_LEVEL);
    const uint16_t max = take_level(build, slot, "max_level", TG_DEFAULT_MAX_LEVEL);
    const tg_model_row row = {
        .species = species && species->text != reader->no_species ? species->text : NULL,
        .min_level = min < max ? min : max,
        .max_level = min < max ? max : min,
        .at = slot->at};
    if (row.species && min > max)
        tg_warn(build, slot->at, "reversed-levels",
                "%s has min_level %u and max_level %u, which are read the other way round",
                row.species, min, max);
    return row;
}

static void check_slot_count(tg_emerald *reader, tg_emerald_field *field, const tg_node *slots,
                             const tg_model_encounters *header) {
    tg_build *build = reader->build;
    const uint32_t wanted = field->slots.count;
    if (wanted == 0 && !field->reported && slots->count > 0) {
        field->reported = true;
        tg_warn(build, slots->at, "no-weights",
                "nothing gives the weights of %s, so its slots are taken to be equal", field->name);
        tg_hint_slots(build, &reader->given, field->name, slots->count, (tg_slots){0});
    }
    // An empty list is how a table is switched off.
    if (wanted == 0 || slots->count == wanted || slots->count == 0) return;
    // The headers of a group, or of one map, tend to be copies: one warning stands for them all.
    if (field->miscounted == header->name && field->miscount == slots->count) return;
    field->miscounted = header->name;
    field->miscount = slots->count;
    tg_warn(build, slots->at, "slot-count", "%s of %s (%s) has %u slots for %u weights",
            field->name, header->name, header->version, slots->count, wanted);
    tg_hint(build, slots->count > wanted
                       ? "the slots past the last weight have a chance of 0%%"
                       : "the slots present share the odds here; the game reads stray memory");
}

void tg_read_hidden_rate(tg_build *build, tg_model_table *table) {
    if (strcmp(table->method, "hidden") != 0) return;
    table->has_rate = false;
    if (table->rate < 2 * TG_MILLION)
        table->method = tg_word_of(build, table->rate ? "hidden_water" : "hidden_land");
}

bool tg_is_hidden(const tg_model_table *table) {
    return strcmp(table->method, "hidden") == 0 || tg_hidden_rate(table) < 2;
}

uint32_t tg_hidden_rate(const tg_model_table *table) {
    if (strcmp(table->method, "hidden_land") == 0) return 0;
    if (strcmp(table->method, "hidden_water") == 0) return 1;
    return table->rate > 2 * TG_MILLION ? table->rate / TG_MILLION : 2;
}

static void take_rate(tg_build *build, const tg_node *source, tg_model_table *table) {
    const tg_node *node = tg_node_find(source, "encounter_rate");
    table->rate = (uint32_t)tg_node_integer(build, node, 0, TG_MAX_RATE, 0) * TG_MILLION;
    table->has_rate = node != NULL;
    tg_read_hidden_rate(build, table);
}

static void read_table(tg_emerald *reader, tg_model_encounters *header, const tg_node *source,
                       const tg_node *slots) {
    tg_build *build = reader->build;
    tg_emerald_field *field = tg_emerald_field_named(reader, source->name, source->at);
    check_slot_count(reader, field, slots, header);
    tg_model_row *rows = tg_resize(build, NULL, (slots->count + 1) * sizeof *rows);
    uint32_t count = 0;
    TG_EACH_NODE (slot, slots) {
        rows[count] = read_slot(reader, slot);
        rows[count].weight =
            count < field->slots.count ? field->slots.weights[count] : field->slots.count == 0;
        count++;
    }
    for (uint32_t i = 0; i < field->parts.count; i++) {
        const tg_emerald_part *part = &field->parts.items[i];
        tg_model_table table = {.name = part->name,
                                .method = part->method,
                                .when = field->when,
                                .rank = field->when != NULL,
                                .at = source->at};
        take_rate(build, source, &table);
        const uint32_t size = part->positions.count ? part->positions.count : count;
        table.rows.items = tg_reserve(build, NULL, 0, size, &table.rows.capacity, sizeof *rows);
        for (uint32_t j = 0; j < size; j++) {
            const uint32_t position = part->positions.count ? part->positions.weights[j] : j;
            if (position < count) table.rows.items[table.rows.count++] = rows[position];
        }
        TG_PUSH(build, header->tables, table);
    }
    tg_resize(build, rows, 0);
}

bool tg_is_emerald_table(const tg_emerald *reader, const tg_node *member) {
    if (member->kind == TG_NODE_NULL) return false;
    return tg_bound(member->name, reader->declared_space) || tg_node_find(member, "mons") ||
           tg_node_find(member, "encounter_rate");
}

bool tg_is_by_time(const tg_node *mons) {
    return mons && mons->first && mons->first->kind == TG_NODE_ARRAY;
}

/// NULL if the table has none at that time.
static const tg_node *slots_at(const tg_emerald *reader, const tg_node *table, uint32_t time) {
    const tg_node *mons = tg_emerald_member(reader->build, table, "mons", TG_NODE_ARRAY);
    if (!tg_is_by_time(mons)) return mons;
    const uint32_t times = reader->times ? reader->times->count : 0;
    if (mons->count > times) {
        tg_error(reader->build, mons->at, "this has %u lists of slots, but 'times' names %u",
                 mons->count, times);
        return NULL;
    }
    const tg_node *slots = mons->first;
    while (slots && time-- > 0) slots = slots->next;
    if (!slots || slots->kind == TG_NODE_ARRAY) return slots;
    tg_error(reader->build, slots->at, "expected a list of slots, found %s",
             tg_node_kind_name(slots));
    return NULL;
}

const char *tg_emerald_time_named(tg_build *build, const char *name) {
    if (strncmp(name, "TIME_", 5) == 0) name += 5;
    const char *known = tg_emerald_time(name);
    return known ? known : tg_print(build, "time == \"%s\"", tg_lower(build, name));
}

/// Labels are unique in a file that its game compiles; the odds of two never merge all the same.
static tg_word unique_label(const tg_emerald *reader, tg_word map, const tg_node *header) {
    tg_build *build = reader->build;
    const tg_node *node = tg_node_find(header, "base_label");
    const char *label = node && *node->text ? node->text : "0";
    const tg_word key = tg_word_of(build, tg_print(build, "%s %s", map, label));
    tg_binding *earlier = tg_bound(key, "label");
    if (!earlier) {
        tg_bind(build, "label", key, 1, header->at);
        return tg_word_of(build, label);
    }
    if (node) {
        tg_warn(build, node->at, "repeated-label", "%s has the label '%s' twice", map, label);
        tg_hint(build, "the first is at %s", tg_describe_place(build, earlier->at));
    }
    return tg_word_of(build, tg_print(build, "%s#%u", label, ++earlier->value));
}

static void read_header(tg_emerald *reader, const tg_node *group, const tg_node *header,
                        tg_word map) {
    tg_build *build = reader->build;
    const tg_word label = unique_label(reader, map, header);
    const tg_node *time = NULL;
    TG_EACH_NODE (member, reader->times ? header : NULL)
        if (tg_is_by_time(tg_node_find(member, "mons"))) time = reader->times->first;

    for (uint32_t index = 0; index == 0 || time; index++, time = time ? time->next : NULL) {
        tg_model_encounters *encounters = TG_NEW(build, tg_model_encounters, 1);
        *encounters = (tg_model_encounters){
            .name = map,
            .version =
                time ? tg_word_of(build, tg_print(build, "%s_%s", label, time->text)) : label,
            .rule = tg_word_of(build, "emerald"),
            .imported = true,
            .at = header->at};
        TG_PUSH(build, build->encounters, encounters);
        TG_PUSH(build, reader->headers,
                (tg_emerald_header){encounters, label,
                                    time ? tg_emerald_time_named(build, time->text) : NULL, header,
                                    group});
        TG_EACH_NODE (member, header) {
            const tg_node *slots =
                tg_is_emerald_table(reader, member) ? slots_at(reader, member, index) : NULL;
            if (slots) read_table(reader, encounters, member, slots);
        }
    }
}

/// A header without a map is filed under its group's label.
static void read_group(tg_emerald *reader, const tg_node *group) {
    tg_build *build = reader->build;
    const bool for_maps = strcmp(tg_node_text(group, "for_maps"), "true") == 0;
    tg_declare_emerald_fields(reader, group);
    TG_EACH_NODE (header, tg_emerald_member(build, group, "encounters", TG_NODE_ARRAY)) {
        const bool has_map =
            for_maps || header->kind != TG_NODE_OBJECT || tg_node_find(header, "map");
        const tg_node *name = has_map ? tg_emerald_member(build, header, "map", TG_NODE_STRING)
                                      : tg_emerald_member(build, group, "label", TG_NODE_STRING);
        if (name) read_header(reader, group, header, name->text);
    }
}

/// The day stands in for any hours that a file's own times leave out.
static void read_times(tg_emerald *reader, const tg_node *root) {
    tg_build *build = reader->build;
    reader->fallback_time = tg_emerald_time("morning");
    if (!tg_node_find(root, "times")) return;
    const tg_node *times = tg_emerald_member(build, root, "times", TG_NODE_ARRAY);
    if (times && times->count > TG_MAX_TIMES) {
        tg_error(build, times->at, "there are more than %d times", TG_MAX_TIMES);
        return;
    }
    reader->times = times;
    TG_EACH_NODE (time, times) {
        const char *condition = tg_emerald_time_named(build, time->text);
        if (time->kind != TG_NODE_STRING) tg_error(build, time->at, "expected the name of a time");
        if (time == times->first || condition == tg_emerald_time("day"))
            reader->fallback_time = condition;
    }
}

static void read_emerald(tg_build *build, tg_source *source) {
    tg_emerald reader = {.build = build,
                         .given = tg_read_given_slots(build, source),
                         .declared_space = tg_print(build, "%u's declared field", source->id),
                         .field_space = tg_print(build, "%u's field", source->id),
                         .no_species = tg_word_of(build, TG_NO_SPECIES)};
    const tg_node *root = reader.root = tg_parse_json(build, source);
    if (!root) return;
    read_times(&reader, root);
    const tg_node *groups = tg_emerald_member(build, root, "wild_encounter_groups", TG_NODE_ARRAY);
    // Fields serve every group, so also those that come before them.
    const tg_node *declaring = tg_node_first(groups);
    while (declaring && !tg_node_find(declaring, "fields")) declaring = declaring->next;
    tg_declare_emerald_fields(&reader, declaring);
    TG_EACH_NODE (group, groups) read_group(&reader, group);
    tg_condition_emerald_headers(&reader);
    tg_check_given_slots(build, &reader.given, reader.field_space);
    source->document = memcpy(TG_NEW(build, tg_emerald, 1), &reader, sizeof reader);
}

static bool is_emerald(const tg_source *source) {
    static const char key[] = "\"wild_encounter_groups\"";
    const char *found = strstr(source->text, key);
    if (found) found += strlen(key);
    return found && found[strspn(found, " \t\r\n")] == ':';
}

const tg_file_format tg_emerald_format = {
    .recognises = is_emerald, .read = read_emerald, .has_options = true};
