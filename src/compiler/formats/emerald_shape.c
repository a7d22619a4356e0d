// Puts the rows of each table into the slots of its field.
#include "compiler/formats/emerald_writer.h"

enum { CERTAIN_RATE = 180, USUAL_RATE = 20 };

typedef struct shaper {
    tg_conversion *job;
    tg_build *build;
    tg_emerald *reader;
    const tg_node *group;                     ///< Whose fields are declared.
    TG_LIST(const tg_emerald_field *) fields; ///< Those that a new table may go into.
    bool prefixed;                            ///< The original's species begin with SPECIES_.
} shaper;

static void declare_fields(shaper *s, const tg_node *group) {
    tg_build *build = s->build;
    if (group == s->group) return;
    s->group = group;
    // A group without fields has those of the last one before it that has some.
    TG_EACH_NODE (earlier, tg_node_find(s->reader->root, "wild_encounter_groups")) {
        tg_declare_emerald_fields(s->reader, earlier);
        if (earlier == group) break;
    }
    s->fields.count = 0;
    for (uint32_t i = 0; i <= s->reader->declared.count; i++) {
        const tg_word name = i < s->reader->declared.count
                                 ? tg_node_text(s->reader->declared.items[i], "type")
                                 : tg_word_of(build, "fishing_mons");
        const tg_emerald_field *field = tg_emerald_field_named(s->reader, name, group->at);
        TG_PUSH(build, s->fields, field);
    }
}

static const tg_emerald_part *part_of(const tg_emerald_field *field, tg_word name) {
    for (uint32_t i = 0; i < field->parts.count; i++)
        if (field->parts.items[i].name == name) return &field->parts.items[i];
    return NULL;
}

/// One that the header has, or else a declared one, or else the stock game's.
static const tg_emerald_field *field_for(shaper *s, const tg_header_shape *header, tg_word name) {
    TG_EACH_NODE (member, header->node) {
        if (!tg_is_emerald_table(s->reader, member)) continue;
        const tg_emerald_field *field = tg_emerald_field_named(s->reader, member->name, member->at);
        if (part_of(field, name)) return field;
    }
    for (uint32_t i = 0; i < s->fields.count; i++)
        if (part_of(s->fields.items[i], name)) return s->fields.items[i];
    const tg_emerald_field *field = tg_emerald_field_named(s->reader, name, header->group->at);
    return field->slots.count > 0 && part_of(field, name) ? field : NULL;
}

static tg_field_shape *shape_of(const shaper *s, tg_header_shape *header,
                                const tg_emerald_field *field) {
    for (uint32_t i = 0; i < header->fields.count; i++)
        if (header->fields.items[i].field->name == field->name) return &header->fields.items[i];
    const tg_node *rate = tg_node_find(tg_node_find(header->node, field->name), "encounter_rate");
    const tg_field_shape shape = {
        .field = field,
        .rate.old = (uint32_t)tg_node_integer(s->build, rate, 0, TG_MAX_RATE, 0),
        .lists = TG_NEW(s->build, tg_slot_list, tg_count_versions(header))};
    TG_PUSH(s->build, header->fields, shape);
    return &TG_LAST(header->fields);
}

/// Real files have tables with too few or too many slots. Such a one may stay as it is.
static bool is_miscounted(const tg_shaping *shaping, tg_slots slots, const tg_model_table *old) {
    const tg_model_table *table = shaping->table;
    const bool may_stay = shaping->job->opts.onto ? old && old->rows.count == table->rows.count
                                                  : tg_has_rule(shaping->version, "emerald");
    if (!may_stay || table->rows.count == slots.count) return false;
    for (uint32_t i = 0; i < table->rows.count; i++)
        if (table->rows.items[i].weight != (i < slots.count ? slots.weights[i] : 0)) return false;
    if (!old && table->rows.count < slots.count)
        tg_warn(shaping->job->build, table->at, "slot-count", "%s of %s keeps its %u of %u slots",
                table->name, tg_describe_version(shaping->job->build, shaping->version),
                table->rows.count, slots.count);
    return true;
}

static void shape_rows(const shaper *s, const tg_shaping *shaping, const tg_emerald_field *field,
                       const tg_emerald_part *part, const tg_model_table *old) {
    tg_model_table *table = shaping->table;
    tg_note_lost_rows(shaping, old);
    bool plain = true;
    for (uint32_t i = 0; i < table->rows.count; i++)
        plain = plain && !table->rows.items[i].when && !table->rows.items[i].extra;
    if (!plain) tg_make_rows_plain(shaping);
    if (table->rows.count == 0) return;
    tg_slots slots = tg_weights_of_part(s->build, field, part);
    if (field->slots.count == 0) {
        uint32_t *equal = TG_NEW(s->build, uint32_t, table->rows.count);
        slots = (tg_slots){equal, old && old->rows.count > 0 && old->rows.count < table->rows.count
                                      ? old->rows.count
                                      : table->rows.count};
        for (uint32_t i = 0; i < slots.count; i++) equal[i] = 1;
    }
    if (!is_miscounted(shaping, slots, old)) tg_fit_slots(shaping, slots, old);
    for (uint32_t i = 0; s->prefixed && i < table->rows.count; i++) {
        const tg_model_row *row = &table->rows.items[i];
        if (!row->species || strncmp(row->species, "SPECIES_", strlen("SPECIES_")) == 0 ||
            (old && i < old->rows.count && old->rows.items[i].species == row->species))
            continue;
        tg_warn(s->build, row->at, "species-prefix",
                "'%s' is written as it is, though the file's species begin with SPECIES_",
                row->species);
    }
}

static void shape_rate(const tg_shaping *shaping, tg_field_shape *shape, bool is_new) {
    tg_model_table *table = shaping->table;
    if (tg_is_hidden(table)) {
        // Text keeps only that the rate is neither of the two that mean something.
        const bool kept = table->rate == 0 && tg_hidden_rate(table) > 1 && shape->rate.old > 1;
        table->rate = (kept ? shape->rate.old : tg_hidden_rate(table)) * TG_MILLION;
        table->has_rate = true;
        table->in_percent = false;
    }
    if (is_new && !tg_has_rule(shaping->version, "emerald")) tg_imply_rate(shaping);
    tg_shape_rate(shaping, CERTAIN_RATE, TG_MAX_RATE);
    tg_share_rate(shaping, &shape->rate);
}

static void shape_table(shaper *s, tg_header_shape *header, uint32_t time,
                        const tg_model_table *source) {
    tg_build *build = s->build;
    tg_model_table *table = memcpy(TG_NEW(build, tg_model_table, 1), source, sizeof *table);
    const tg_shaping shaping = {s->job, header->versions[time], table};
    const tg_word name = tg_emerald_name_of(build, shaping.version, table);
    const tg_emerald_field *field = name ? field_for(s, header, name) : NULL;
    if (!field) {
        if (name)
            tg_report_table_loss(&shaping, table->at, "needs a field %s, which the file lacks",
                                 name);
        else
            tg_report_table_loss(&shaping, table->at, "has the condition '%s', which no field has",
                                 tg_condition_text(build, table->when));
        tg_hint(build, "nearest: the map without this table");
        return;
    }
    const tg_emerald_part *part = part_of(field, name);
    tg_field_shape *shape = shape_of(s, header, field);
    tg_slot_list *list = &shape->lists[time];
    const uint32_t first = part->positions.count > 0 ? part->positions.weights[0] : 0;
    if (first < list->count && list->items[first] && part->positions.count == 0) {
        tg_report_table_loss(&shaping, table->at, "is a second %s", name);
        tg_hint(build, "nearest: the map without this table");
        return;
    }
    shape_rows(s, &shaping, field, part, tg_table_called(header->originals[time], name));
    shape_rate(&shaping, shape, !tg_node_find(header->node, field->name));
    for (uint32_t i = 0; i < table->rows.count; i++) {
        if (part->positions.count > 0 && i >= part->positions.count) break;
        const uint32_t position = part->positions.count > 0 ? part->positions.weights[i] : i;
        while (list->count <= position) TG_PUSH(build, *list, NULL);
        if (list->items[position] && !tg_same_entry(list->items[position], &table->rows.items[i]))
            tg_report_table_loss(&shaping, table->rows.items[i].at,
                                 "shares slot %u of %s with a table that differs there",
                                 position + 1, field->name);
        list->items[position] = &table->rows.items[i];
    }
}

/// The game needs a rate and all its slots for every table, whatever rods a map has.
static void complete_field(const shaper *s, const tg_header_shape *header, tg_field_shape *shape) {
    const tg_node *old = tg_node_find(header->node, shape->field->name);
    const bool has_rods = shape->field->parts.items[0].positions.count > 0;
    const char *method = shape->field->parts.items[0].method;
    shape->has_rate = shape->rate.giver || has_rods || strcmp(method, "land") == 0 ||
                      strcmp(method, "water") == 0 || strcmp(method, "rock_smash") == 0;
    if (!shape->rate.giver) shape->rate.value = old || has_rods ? shape->rate.old : USUAL_RATE;
    for (uint32_t i = 0; !old && has_rods && i < tg_count_versions(header); i++)
        while (shape->lists[i].count > 0 && shape->lists[i].count < shape->field->slots.count)
            TG_PUSH(s->build, shape->lists[i], NULL);
}

void tg_shape_fields(tg_conversion *job, const tg_header_shapes *headers) {
    shaper s = {.job = job,
                .build = job->build,
                .reader = job->original->document,
                .prefixed = strstr(job->original->text, "\"SPECIES_") != NULL};
    for (uint32_t i = 0; i < headers->count; i++) {
        tg_header_shape *header = headers->items[i];
        declare_fields(&s, header->group);
        for (uint32_t time = 0; time < tg_count_versions(header); time++) {
            const tg_model_encounters *version = header->versions[time];
            for (uint32_t j = 0; version && j < version->tables.count; j++)
                shape_table(&s, header, time, &version->tables.items[j]);
        }
        for (uint32_t j = 0; j < header->fields.count; j++)
            complete_field(&s, header, &header->fields.items[j]);
    }
}
