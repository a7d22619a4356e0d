// Edits a `wild_encounters.json` until it holds the shaped headers.
#include "compiler/formats/emerald_writer.h"

#include "compiler/formats/json_edits.h"

enum { HEADER_DEPTH = 4, FIELD_DEPTH, MONS_DEPTH, SLOT_DEPTH };
typedef enum slot_key { MIN_LEVEL, MAX_LEVEL, SPECIES, SLOT_KEYS } slot_key;

static const char *const slot_keys[] = {"min_level", "max_level", "species"};

/// A slot's text around its three values.
typedef struct slot_style {
    slot_key keys[SLOT_KEYS];
    tg_slice pieces[SLOT_KEYS + 1];
} slot_style;

typedef struct writer {
    tg_conversion *job;
    tg_build *build;
    const tg_emerald *reader;
    tg_json_edits json;
    tg_output *out;
    slot_style styles[2]; ///< In a plain list, and in one of several by time.
} writer;

static slot_key key_of(const tg_node *member) {
    slot_key key = MIN_LEVEL;
    while (key < SLOT_KEYS && strcmp(member->name, slot_keys[key]) != 0) key++;
    return key;
}

static bool learn_slot_style(writer *w, const tg_node *slot, slot_style *style) {
    if (!slot || slot->count != SLOT_KEYS) return false;
    for (uint32_t key = 0; key < SLOT_KEYS; key++)
        if (!tg_node_find(slot, slot_keys[key])) return false;
    tg_slice rest = tg_json_text(&w->json, slot);
    uint32_t index = 0;
    TG_EACH_NODE (member, slot) {
        const tg_slice value = tg_json_text(&w->json, member);
        style->keys[index] = key_of(member);
        style->pieces[index++] = (tg_slice){rest.start, value.start};
        rest.start = value.end;
    }
    style->pieces[SLOT_KEYS] = rest;
    return true;
}

static void make_slot_style(writer *w, uint32_t depth, slot_style *style) {
    for (uint32_t key = 0; key <= SLOT_KEYS; key++) {
        if (key == 0) tg_put(w->out, "{");
        if (key < SLOT_KEYS) {
            tg_put_json_child(&w->json, depth + 1, key == 0, slot_keys[key]);
            style->keys[key] = (slot_key)key;
        } else {
            tg_put_json_break(&w->json, depth);
            tg_put(w->out, "}");
        }
        style->pieces[key] = tg_slice_of(tg_word_of(w->build, w->out->bytes));
        w->out->size = 0;
    }
}

/// Before any edit is made.
static void learn_styles(writer *w) {
    make_slot_style(w, SLOT_DEPTH, &w->styles[false]);
    make_slot_style(w, SLOT_DEPTH + 1, &w->styles[true]);
    for (uint32_t i = 0; i < w->reader->headers.count; i++) {
        TG_EACH_NODE (member, w->reader->headers.items[i].node) {
            const tg_node *mons = tg_node_find(member, "mons");
            const bool by_time = tg_is_by_time(mons);
            if (learn_slot_style(w, tg_node_first(by_time ? mons->first : mons),
                                 &w->styles[by_time]))
                return;
        }
    }
}

static void put_value(tg_output *out, const tg_model_row *row, slot_key key) {
    if (key == SPECIES)
        tg_put_json_string(out, row && row->species ? row->species : TG_NO_SPECIES);
    else if (!row || (!row->species && row->max_level == 0))
        tg_put_number(out, 1);
    else
        tg_put_number(out, key == MIN_LEVEL ? row->min_level : row->max_level);
}

static void put_slot(const writer *w, const tg_model_row *row, uint32_t depth) {
    const slot_style *style = &w->styles[depth > SLOT_DEPTH];
    for (uint32_t i = 0; i < SLOT_KEYS; i++) {
        tg_put_slice(w->out, style->pieces[i]);
        put_value(w->out, row, style->keys[i]);
    }
    tg_put_slice(w->out, style->pieces[SLOT_KEYS]);
}

static void put_end(writer *w, uint32_t depth, const char *bracket) {
    tg_put_json_break(&w->json, depth);
    tg_put(w->out, bracket);
}

static void put_slots(writer *w, const tg_slot_list *list, uint32_t depth) {
    tg_put(w->out, list->count > 0 ? "[" : "[]");
    for (uint32_t i = 0; i < list->count; i++) {
        tg_put_json_child(&w->json, depth, i == 0, NULL);
        put_slot(w, list->items[i], depth);
    }
    if (list->count > 0) put_end(w, depth - 1, "]");
}

static void put_mons(writer *w, const tg_field_shape *shape, uint32_t times) {
    if (times == 0) {
        put_slots(w, shape->lists, SLOT_DEPTH);
        return;
    }
    tg_put(w->out, "[");
    for (uint32_t i = 0; i < times; i++) {
        tg_put_json_child(&w->json, SLOT_DEPTH, i == 0, NULL);
        put_slots(w, &shape->lists[i], SLOT_DEPTH + 1);
    }
    put_end(w, MONS_DEPTH, "]");
}

static void put_field(writer *w, const tg_field_shape *shape, uint32_t times) {
    tg_put(w->out, "{");
    if (shape->has_rate) {
        tg_put_json_child(&w->json, MONS_DEPTH, true, "encounter_rate");
        tg_put_number(w->out, shape->rate.value);
    }
    tg_put_json_child(&w->json, MONS_DEPTH, !shape->has_rate, "mons");
    put_mons(w, shape, times);
    put_end(w, FIELD_DEPTH, "}");
}

static void put_header(writer *w, const tg_header_shape *header) {
    const bool has_map = tg_node_text(header->group, "label") != header->map;
    // The reader numbers a label that is repeated.
    const char *mark = strrchr(header->label, '#');
    const size_t size = mark && tg_is_digits(tg_slice_of(mark + 1)) ? (size_t)(mark - header->label)
                                                                    : strlen(header->label);
    tg_put(w->out, "{");
    if (has_map) {
        tg_put_json_child(&w->json, FIELD_DEPTH, true, "map");
        tg_put_json_string(w->out, header->map);
    }
    tg_put_json_child(&w->json, FIELD_DEPTH, !has_map, "base_label");
    tg_put_json_string(w->out, tg_intern(w->build, header->label, size));
    for (uint32_t i = 0; i < header->fields.count; i++) {
        tg_put_json_child(&w->json, FIELD_DEPTH, false, header->fields.items[i].field->name);
        put_field(w, &header->fields.items[i], header->times);
    }
    put_end(w, HEADER_DEPTH, "}");
}

static void edit_slot(writer *w, const tg_node *slot, const tg_model_row *row, uint32_t depth) {
    const tg_node *nodes[SLOT_KEYS];
    for (uint32_t key = 0; key < SLOT_KEYS; key++) nodes[key] = tg_node_find(slot, slot_keys[key]);
    if (strcmp(nodes[SPECIES]->text, row && row->species ? row->species : TG_NO_SPECIES) != 0)
        put_value(tg_replace_node(&w->json, nodes[SPECIES]), row, SPECIES);
    // Text has no levels for "nothing", and a reversed range reads the right way round.
    if (!row || (!row->species && row->max_level == 0)) return;
    const int64_t old[] = {
        tg_node_integer(w->build, nodes[MIN_LEVEL], 0, TG_MAX_LEVEL, TG_DEFAULT_MIN_LEVEL),
        tg_node_integer(w->build, nodes[MAX_LEVEL], 0, TG_MAX_LEVEL, TG_DEFAULT_MAX_LEVEL)};
    if (old[MIN_LEVEL] == row->max_level && old[MAX_LEVEL] == row->min_level) return;
    tg_json_container members = tg_open_container(&w->json, slot, depth + 1, NULL);
    for (slot_key key = MIN_LEVEL; key <= MAX_LEVEL; key++)
        if (old[key] != (key == MIN_LEVEL ? row->min_level : row->max_level))
            put_value(nodes[key] ? tg_replace_node(&w->json, nodes[key])
                                 : tg_add_child(&members, slot_keys[key]),
                      row, key);
}

static bool has_position(const tg_emerald_field *field, uint32_t position) {
    for (uint32_t i = 0; i < field->parts.count; i++) {
        const tg_slots positions = field->parts.items[i].positions;
        for (uint32_t j = 0; j < positions.count; j++)
            if (positions.weights[j] == position) return true;
    }
    return false;
}

/// The slots of a rod that is pruned give nothing; those that no rod has are left alone.
static void edit_slots(writer *w, const tg_node *slots, const tg_emerald_field *field,
                       const tg_slot_list *list, uint32_t depth) {
    const bool has_rods = field->parts.items[0].positions.count > 0 && list->count > 0;
    if (list->count == 0 && slots->count > 0 && !tg_prunes(w->job, slots->at)) return;
    bool *gone = TG_NEW(w->build, bool, slots->count), lacks_rod = false;
    uint32_t position = 0;
    TG_EACH_NODE (slot, slots) {
        const tg_model_row *row = position < list->count ? list->items[position] : NULL;
        const bool is_lacking = !row && has_rods && has_position(field, position) &&
                                strcmp(tg_node_text(slot, "species"), TG_NO_SPECIES) != 0;
        if (is_lacking && !lacks_rod) tg_prunes(w->job, slot->at);
        lacks_rod = lacks_rod || is_lacking;
        if (row || (is_lacking && w->job->opts.prune)) edit_slot(w, slot, row, depth);
        gone[position++] = !row && !has_rods;
    }
    tg_json_container container = tg_open_container(&w->json, slots, depth, gone);
    for (; position < list->count; position++) {
        tg_add_child(&container, NULL);
        put_slot(w, list->items[position], depth);
    }
    tg_close_container(&container);
}

static bool is_alike_at_all_times(const tg_field_shape *shape, uint32_t times) {
    for (uint32_t i = 1; i < times; i++) {
        if (shape->lists[i].count != shape->lists->count) return false;
        for (uint32_t j = 0; j < shape->lists->count; j++) {
            const tg_model_row *a = shape->lists->items[j], *b = shape->lists[i].items[j];
            if (a && b ? !tg_same_entry(a, b) : a != b) return false;
        }
    }
    return true;
}

static bool lacks_slots(const tg_field_shape *shape, uint32_t times, uint32_t count) {
    for (uint32_t i = 0; i < times; i++)
        for (uint32_t j = 0; j < count; j++)
            if (j >= shape->lists[i].count || !shape->lists[i].items[j]) return true;
    return false;
}

static void edit_mons(writer *w, const tg_node *mons, const tg_field_shape *shape, uint32_t times) {
    if (!tg_is_by_time(mons)) {
        if (is_alike_at_all_times(shape, times)) {
            edit_slots(w, mons, shape->field, shape->lists, SLOT_DEPTH);
        } else if (!w->job->opts.prune && lacks_slots(shape, times, mons->count)) {
            tg_refuse_part(w->job, mons->at, "its times share these slots");
        } else {
            tg_replace_node(&w->json, mons);
            put_mons(w, shape, times);
        }
        return;
    }
    uint32_t time = 0;
    TG_EACH_NODE (slots, mons)
        edit_slots(w, slots, shape->field, &shape->lists[time++], SLOT_DEPTH + 1);
    while (times > time && shape->lists[times - 1].count == 0) times--;
    tg_json_container container = tg_open_container(&w->json, mons, SLOT_DEPTH, NULL);
    for (; time < times; time++) {
        tg_add_child(&container, NULL);
        put_slots(w, &shape->lists[time], SLOT_DEPTH + 1);
    }
}

static void edit_field(writer *w, const tg_node *node, const tg_field_shape *shape,
                       uint32_t times) {
    if (node->kind == TG_NODE_NULL) {
        tg_replace_node(&w->json, node);
        put_field(w, shape, times);
        return;
    }
    const tg_node *rate = tg_node_find(node, "encounter_rate");
    tg_json_container members = tg_open_container(&w->json, node, MONS_DEPTH, NULL);
    if (shape->rate.value != shape->rate.old)
        tg_put_number(rate ? tg_replace_node(&w->json, rate)
                           : tg_add_child(&members, "encounter_rate"),
                      shape->rate.value);
    edit_mons(w, tg_node_find(node, "mons"), shape, times);
}

static void edit_header(writer *w, const tg_header_shape *header) {
    bool *gone = TG_NEW(w->build, bool, header->node->count), *next = gone;
    TG_EACH_NODE (member, header->node) {
        *next = tg_is_emerald_table(w->reader, member);
        for (uint32_t i = 0; i < header->fields.count; i++)
            if (header->fields.items[i].field->name == member->name) *next = false;
        *next = *next && tg_prunes(w->job, member->at);
        next++;
    }
    tg_json_container members = tg_open_container(&w->json, header->node, FIELD_DEPTH, gone);
    for (uint32_t i = 0; i < header->fields.count; i++) {
        const tg_field_shape *shape = &header->fields.items[i];
        const tg_node *node = tg_node_find(header->node, shape->field->name);
        if (node) {
            edit_field(w, node, shape, header->times);
        } else {
            tg_add_child(&members, shape->field->name);
            put_field(w, shape, header->times);
        }
    }
    tg_close_container(&members);
}

static bool is_wanted(const tg_header_shape *header) {
    for (uint32_t i = 0; i < tg_count_versions(header); i++)
        if (header->versions[i]) return true;
    return false;
}

/// New headers go last, since the game picks some by their position.
static void edit_group(writer *w, const tg_node *group, const tg_header_shapes *headers) {
    const tg_node *list = tg_node_find(group, "encounters");
    bool *gone = TG_NEW(w->build, bool, list->count), *next = gone;
    for (uint32_t i = 0; i < headers->count; i++) {
        const tg_header_shape *header = headers->items[i];
        if (header->group != group || !header->node) continue;
        if (is_wanted(header))
            edit_header(w, header);
        else
            *next = tg_prunes(w->job, header->node->at);
        next++;
    }
    tg_json_container container = tg_open_container(&w->json, list, HEADER_DEPTH, gone);
    for (uint32_t i = 0; i < headers->count; i++) {
        if (headers->items[i]->group != group || headers->items[i]->node) continue;
        tg_add_child(&container, NULL);
        put_header(w, headers->items[i]);
    }
    tg_close_container(&container);
}

void tg_write_emerald(tg_conversion *job) {
    if (!job->original && !tg_read_original(job, tg_outline_emerald(job))) return;
    tg_report_other_rule(job, "emerald");
    const tg_header_shapes headers = tg_shape_headers(job);
    tg_shape_fields(job, &headers);

    writer w = {.job = job, .build = job->build, .reader = job->original->document};
    w.json = tg_begin_json_edits(job->build, job->original, w.reader->root);
    w.out = &w.json.edits.added;
    learn_styles(&w);
    TG_EACH_NODE (group, tg_node_find(w.reader->root, "wild_encounter_groups"))
        edit_group(&w, group, &headers);
    tg_apply_edits(&w.json.edits, &job->out);
    job->edits = w.json.edits.list.count;
}
