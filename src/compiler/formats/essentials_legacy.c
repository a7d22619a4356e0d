// The dialect of v18 and earlier: a map's number, its densities, and types with one line a slot.
#include "compiler/formats/essentials.h"

typedef struct legacy {
    tg_essentials *reader;
    uint32_t densities[TG_NO_DENSITY];
    bool density_may_follow;
    bool in_table; ///< Also under a line that could not open one.
} legacy;

static void report_unknown_type(tg_essentials *reader) {
    const tg_model_table *table = reader->table;
    const tg_nearest nearest = tg_nearest_stock_type(reader->build, table->name);
    reader->type->reported = true;
    tg_error(reader->build, table->at, "unknown encounter type '%s'%s", table->name,
             nearest.best && nearest.distance > 0 && nearest.distance <= 2
                 ? tg_print(reader->build, "; did you mean '%s'?", nearest.best)
                 : "");
    tg_hint_slots(reader->build, &reader->given, table->name, table->rows.count,
                  (tg_slots)TG_SLOTS(tg_land_weights));
}

/// Gives the open table's rows the weights of their slots.
static void close_table(tg_essentials *reader) {
    tg_model_table *table = reader->table;
    if (!table) return;
    const tg_slots slots = reader->type->slots;
    if (slots.count == 0 && !reader->type->reported) report_unknown_type(reader);
    if (slots.count > 0 && slots.count != table->rows.count) {
        tg_error(reader->build, table->at, "%s needs %u lines, but on map %s it has %u",
                 table->name, slots.count, reader->section->name, table->rows.count);
        tg_hint_slots(reader->build, &reader->given, table->name, table->rows.count, (tg_slots){0});
    }
    for (uint32_t i = 0; i < table->rows.count; i++)
        table->rows.items[i].weight = i < slots.count ? slots.weights[i] : 1;
    reader->table = NULL;
}

bool tg_is_on_grass(const tg_model_table *table) {
    static const char *const names[] = {"Land", "LandMorning", "LandDay", "LandNight",
                                        "BugContest"};
    for (uint32_t i = 0; i < TG_COUNT_OF(names); i++)
        if (strcmp(table->name, names[i]) == 0) return true;
    return false;
}

static void close_section(tg_essentials *reader) {
    close_table(reader);
    const tg_model_table *cave = NULL, *grass = NULL;
    for (uint32_t i = 0; reader->section && i < reader->section->tables.count; i++) {
        const tg_model_table *table = &reader->section->tables.items[i];
        if (strcmp(table->name, "Cave") == 0) cave = table;
        if (!grass && tg_is_on_grass(table)) grass = table;
    }
    if (!cave || !grass) return;
    tg_build *build = reader->build;
    tg_report_fault(
        build, cave->at.offset > grass->at.offset ? cave->at : grass->at, "cave-beside-land",
        tg_print(build, "map %s has both Cave and %s", reader->section->name, grass->name));
    tg_hint(build, "Essentials uses Cave on every tile of such a map: keep one of the two");
}

static void read_densities(legacy *state, const tg_line *line) {
    tg_essentials *reader = state->reader;
    tg_slice fields[TG_NO_DENSITY + 1];
    if (tg_split_fields(line->text, fields, TG_COUNT_OF(fields)) < TG_NO_DENSITY) {
        tg_error(reader->build, tg_essentials_at(reader, line->text), "expected three densities");
        tg_hint(reader->build, "they are for land, caves and water, with commas: 25,10,10");
        return;
    }
    for (uint32_t i = 0; i < TG_NO_DENSITY; i++) {
        // Any density from 180 up gives an encounter on every step.
        const uint32_t density = tg_loose_number(reader, fields[i]);
        state->densities[i] = density < TG_MAX_RATE ? density : TG_MAX_RATE;
    }
    tg_note_surplus(reader, fields[TG_NO_DENSITY], "land,cave,water");
}

static void read_type(legacy *state, tg_slice name) {
    tg_essentials *reader = state->reader;
    close_table(reader);
    tg_open_table(reader, name);
    state->in_table = true;
    if (!reader->table || reader->type->density == TG_NO_DENSITY) return;
    reader->table->rate = state->densities[reader->type->density] * TG_MILLION;
    reader->table->has_rate = true;
}

/// A line without a comma names a type, unless a slot is waiting and it is written like a species.
static bool is_broken_entry(const tg_essentials *reader, tg_slice text) {
    if (!reader->table || reader->table->rows.count >= reader->type->slots.count) return false;
    bool has_lower_case = false;
    for (const char *at = text.start; at < text.end; at++) {
        if (*at == ' ' || *at == '\t' || *at == ';') return true;
        has_lower_case = has_lower_case || tg_is_small_letter(*at);
    }
    return !has_lower_case && !tg_is_stock_type(text);
}

static void read_line(legacy *state, const tg_line *line) {
    tg_essentials *reader = state->reader;
    tg_slice fields[4];
    const uint32_t count = tg_split_fields(line->text, fields, TG_COUNT_OF(fields));
    const bool is_numeric = tg_is_digit(*line->text.start);
    if (state->density_may_follow && (is_numeric || (count > 1 && !tg_is_stock_type(fields[0])))) {
        read_densities(state, line);
    } else if (count == 1 && !is_broken_entry(reader, line->text)) {
        read_type(state, line->text);
    } else if (state->in_table) {
        if (count < 3) fields[2].start = NULL;
        tg_add_entry(reader, line, fields, 0);
        tg_note_surplus(reader, fields[3], "SPECIES,lowest level,highest level");
    } else {
        tg_error(reader->build, tg_essentials_at(reader, line->text),
                 "expected an encounter type, such as Land, alone on its line");
        state->in_table = true;
    }
    state->density_may_follow = false;
}

void tg_read_legacy_essentials(tg_essentials *reader) {
    legacy state = {.reader = reader};
    tg_slice rest = tg_source_text(reader->source);
    for (tg_line line; tg_next_line(&rest, &line);) {
        if (tg_is_digits(line.text)) {
            close_section(reader);
            tg_open_section(reader, &line, tg_leading_number(line.text), 0);
            state = (legacy){reader, TG_DEFAULT_DENSITIES, .density_may_follow = true};
        } else if (reader->section) {
            read_line(&state, &line);
        } else {
            tg_report_stray_line(reader, &line);
        }
    }
    close_section(reader);
}
