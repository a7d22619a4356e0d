// The beginning of a new `wild_encounters.json`. Tables from such a file bring their own slot
// weights; all others must fit those of the stock game, where it has any.
#include "compiler/formats/emerald_writer.h"
#include "compiler/formats/formats.h"
#include "compiler/formats/json_edits.h"

typedef struct pattern {
    const tg_model_table *table;
    uint32_t uses;
} pattern;

/// A field, or one rod of a field.
typedef struct part {
    tg_word name, field;
    TG_LIST(pattern) patterns;
    tg_slots slots;
} part;

typedef struct outline {
    tg_build *build;
    const char *space, *patterns;
    TG_LIST(part) parts;
    tg_output text;
} outline;

tg_word tg_emerald_name_of(tg_build *build, const tg_model_encounters *version,
                           const tg_model_table *table) {
    const tg_word when = tg_condition_text(build, table->when);
    const bool hidden = tg_is_hidden(table);
    if (tg_has_rule(version, "emerald") || strstr(table->name, "_mons")) {
        const tg_model_table named = tg_emerald_table_named(build, table->name, table->at);
        if ((hidden || (named.method == table->method &&
                        (table->name != table->method || version->imported))) &&
            tg_condition_text(build, named.when) == when)
            return table->name;
    }
    const char *period = tg_period_of(when);
    if (when && !(period && tg_emerald_time(period))) return NULL;
    return tg_word_of(build, tg_print(build, "%s%s%s%s", hidden ? "hidden" : table->method,
                                      tg_is_rod(table->method) ? "" : "_mons", when ? "_" : "",
                                      when ? period : ""));
}

bool tg_is_group_name(const tg_model_encounters *version) {
    return tg_has_rule(version, "emerald") && version->name[0] == 'g' &&
           tg_is_capital(version->name[1]);
}

static part *part_named(outline *o, tg_word name, tg_word field) {
    const tg_binding *known = tg_bound(name, o->space);
    if (known) return &o->parts.items[known->value];
    tg_bind(o->build, o->space, name, o->parts.count, (tg_at){0});
    TG_PUSH(o->build, o->parts, (part){.name = name, .field = field});
    return &TG_LAST(o->parts);
}

static void add_stock_parts(outline *o, const char *field_name, const char *suffix) {
    tg_build *build = o->build;
    tg_emerald stock = {.build = build, .declared_space = "nothing"};
    stock.field_space = tg_new_space(build);
    const tg_word name = tg_word_of(build, tg_print(build, "%s%s", field_name, suffix));
    const tg_emerald_field *field = tg_emerald_field_named(&stock, name, (tg_at){0});
    for (uint32_t i = 0; i < field->parts.count; i++)
        part_named(o, field->parts.items[i].name, name)->slots =
            tg_weights_of_part(build, field, &field->parts.items[i]);
}

static void count_pattern(outline *o, part *own, const tg_model_table *table) {
    o->text.size = 0;
    tg_put(&o->text, own->name);
    for (uint32_t i = 0; i < table->rows.count; i++) {
        tg_put(&o->text, ",");
        tg_put_number(&o->text, table->rows.items[i].weight);
        if (table->rows.items[i].weight > TG_MAX_SLOT_WEIGHT) return;
    }
    const tg_word key = tg_word_of(o->build, o->text.bytes);
    const tg_binding *known = tg_bound(key, o->patterns);
    if (!known) {
        known = tg_bind(o->build, o->patterns, key, own->patterns.count, table->at);
        TG_PUSH(o->build, own->patterns, (pattern){table, 0});
    }
    own->patterns.items[known->value].uses++;
}

static void note_table(outline *o, const tg_model_encounters *version,
                       const tg_model_table *table) {
    tg_build *build = o->build;
    const tg_word name = tg_emerald_name_of(build, version, table);
    if (!name) return;
    if (!tg_bound(name, o->space)) {
        const char *suffix = table->when ? strrchr(name, '_') : "";
        const bool is_rod = !strstr(name, "_mons") && tg_is_rod(table->method);
        add_stock_parts(o, is_rod ? "fishing_mons" : name, is_rod ? suffix : "");
        part_named(o, name,
                   is_rod ? tg_word_of(build, tg_print(build, "fishing_mons%s", suffix)) : name);
        if (!tg_has_rule(version, "emerald"))
            tg_warn(build, table->at, "own-field", "the stock game has no code for %s", name);
    }
    part *own = part_named(o, name, NULL);
    if (table->rows.count > 0 && (own->slots.count == 0 || tg_has_rule(version, "emerald")))
        count_pattern(o, own, table);
}

/// The commonest weights, less the slots of no weight that a table has in surplus.
static void choose_weights(tg_build *build, part *own) {
    const pattern *best = NULL;
    for (uint32_t i = 0; i < own->patterns.count; i++)
        if (!best || own->patterns.items[i].uses > best->uses) best = &own->patterns.items[i];
    if (!best) return;
    uint32_t *weights = TG_NEW(build, uint32_t, best->table->rows.count), count = 0;
    for (uint32_t i = 0; i < best->table->rows.count; i++) {
        weights[i] = best->table->rows.items[i].weight;
        if (weights[i] > 0) count = i + 1;
    }
    if (count > 0) own->slots = (tg_slots){weights, count};
}

static void put_field(outline *o, uint32_t first, tg_given_slots *given) {
    tg_output *out = &o->text, weights = {.build = o->build}, groups = {.build = o->build};
    const tg_word field = o->parts.items[first].field;
    const char *suffix = strstr(field, "_mons") ? strstr(field, "_mons") + strlen("_mons") : "";
    const tg_slots chosen = tg_slots_for(given, field, (tg_slots){0});
    uint32_t position = 0;
    tg_put(&weights, "");
    for (uint32_t i = first; i < o->parts.count; i++) {
        part *own = &o->parts.items[i];
        if (own->field != field) continue;
        choose_weights(o->build, own);
        if (own->name != field) {
            tg_put(&groups, groups.size > 0 ? ", " : "");
            tg_put_json_string(
                &groups,
                tg_print(o->build, "%.*s", (int)(strlen(own->name) - strlen(suffix)), own->name));
            tg_put(&groups, ": [");
        }
        for (uint32_t j = 0; j < own->slots.count; j++, position++) {
            tg_put_format(&weights, "%s%u", position > 0 ? ", " : "", own->slots.weights[j]);
            if (own->name != field) tg_put_format(&groups, "%s%u", j > 0 ? ", " : "", position);
        }
        if (own->name != field) tg_put(&groups, "]");
        own->field = NULL;
    }
    if (chosen.count > 0) weights.size = 0;
    for (uint32_t i = 0; i < chosen.count; i++)
        tg_put_format(&weights, "%s%u", i > 0 ? ", " : "", chosen.weights[i]);
    tg_put_format(out, "%s\n        {\n          \"type\": ", first > 0 ? "," : "");
    tg_put_json_string(out, field);
    tg_put_format(out, ",\n          \"encounter_rates\": [%s]", weights.bytes);
    if (groups.size > 0) tg_put_format(out, ",\n          \"groups\": {%s}", groups.bytes);
    tg_put(out, "\n        }");
}

/// The reader names the versions of a header that has `times` `label_MORNING`, and so on.
static void put_times(outline *o, const tg_versions *versions) {
    const char *label = versions->count > 0 ? versions->items[0]->version : "";
    const char *mark = strrchr(label, '_');
    tg_output times = {.build = o->build};
    uint32_t count = 0;
    for (; mark && count < versions->count && count < TG_MAX_TIMES; count++) {
        const tg_model_encounters *version = versions->items[count];
        const size_t stem = (size_t)(mark + 1 - label);
        if (strncmp(version->version, label, stem) != 0 || !tg_has_rule(version, "emerald") ||
            version->version[stem] == '\0' || !version->when ||
            !tg_is_made_of(tg_slice_of(version->version + stem), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
            break;
        tg_put_format(&times, "%s\"%s\"", count > 0 ? ", " : "", version->version + stem);
    }
    if (count > 1) tg_put_format(&o->text, "  \"times\": [%s],\n", times.bytes);
}

tg_source *tg_outline_emerald(tg_conversion *job) {
    static const char *const stock[] = {"land_mons", "water_mons", "rock_smash_mons",
                                        "fishing_mons"};
    tg_build *build = job->build;
    outline o = {.build = build, .space = tg_new_space(build), .text = {.build = build}};
    o.patterns = tg_new_space(build);
    for (uint32_t i = 0; i < TG_COUNT_OF(stock); i++) add_stock_parts(&o, stock[i], "");
    for (uint32_t i = 0; i < job->versions.count; i++)
        for (uint32_t j = 0; j < job->versions.items[i]->tables.count; j++)
            note_table(&o, job->versions.items[i], &job->versions.items[i]->tables.items[j]);

    tg_source *source = tg_add_source(build, "the new file", "", 0);
    tg_given_slots given = tg_read_given_slots(build, source);
    o.text.size = 0;
    tg_put(&o.text, "{\n");
    put_times(&o, &job->versions);
    tg_put(&o.text, "  \"wild_encounter_groups\": [\n    {\n      \"label\": \"gWildMonHeaders\",\n"
                    "      \"for_maps\": true,\n      \"fields\": [");
    for (uint32_t i = 0; i < o.parts.count; i++)
        if (o.parts.items[i].field) put_field(&o, i, &given);
    tg_put(&o.text, "\n      ],\n      \"encounters\": []\n    }");
    const char *groups = tg_new_space(build);
    for (uint32_t i = 0; i < job->versions.count; i++) {
        const tg_model_encounters *version = job->versions.items[i];
        if (!tg_is_group_name(version) || tg_bound(version->name, groups)) continue;
        tg_bind(build, groups, version->name, 0, version->at);
        tg_put(&o.text, ",\n    {\n      \"label\": ");
        tg_put_json_string(&o.text, version->name);
        tg_put(&o.text, ",\n      \"for_maps\": false,\n      \"encounters\": []\n    }");
    }
    tg_put(&o.text, "\n  ]\n}\n");
    source->text = o.text.bytes;
    source->size = o.text.size;
    source->format = &tg_emerald_format;
    return source;
}
