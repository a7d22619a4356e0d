// The dialect of v19 and later: `[map,version]`, `Type,chance` and `weight,SPECIES,min,max`.
#include "compiler/formats/essentials.h"

static void read_header(tg_essentials *reader, const tg_line *line) {
    const bool closed = line->text.end[-1] == ']';
    tg_slice fields[3];
    tg_split_fields((tg_slice){line->text.start + 1, line->text.end - closed}, fields, 3);
    tg_open_section(reader, line, tg_leading_number(fields[0]), tg_leading_number(fields[1]));
    if (!closed) {
        tg_error(reader->build, reader->section->at, "expected a line that ends in ]");
        tg_hint(reader->build, "a map's name goes in a comment, as in: [005] # Meadow");
        return;
    }
    tg_loose_number(reader, fields[0]);
    if (tg_slice_size(fields[1]) > 0) tg_loose_number(reader, fields[1]);
    tg_note_surplus(reader, fields[2], "[map,version]");
}

static void read_type(tg_essentials *reader, const tg_slice fields[3]) {
    tg_open_table(reader, fields[0]);
    tg_model_table *table = reader->table;
    if (!table) return;
    tg_essentials_type *type = reader->type;
    if (!type->stock && !type->reported) {
        const tg_nearest nearest = tg_nearest_stock_type(reader->build, type->name);
        if (nearest.best && nearest.distance == 1) {
            tg_warn(reader->build, table->at, "unknown-type",
                    "'%s' is read as a type that the game has added", type->name);
            tg_hint_nearest(reader->build, &nearest);
        }
        type->reported = true;
    }
    if (tg_slice_size(fields[1]) > 0) {
        const uint32_t chance = tg_loose_number(reader, fields[1]);
        table->rate = (chance < TG_MAX_RATE ? chance : TG_MAX_RATE) * TG_MILLION;
        table->has_rate = true;
    } else if (!table->has_rate) {
        table->rate = type->chance * TG_MILLION;
        table->has_rate = type->chance > 0;
    }
    tg_note_surplus(reader, fields[2], "Type,chance");
}

static void read_entry(tg_essentials *reader, const tg_line *line) {
    tg_build *build = reader->build;
    const tg_at at = tg_essentials_at(reader, line->text);
    tg_slice fields[5];
    const uint32_t count = tg_split_fields(line->text, fields, TG_COUNT_OF(fields));
    const uint32_t weight = tg_leading_number(fields[0]);
    if (count < 3) {
        tg_error(build, at, "expected an entry: a weight, a species and one or two levels");
        tg_hint(build, "commas part them, as in: 40,BURROWL,3,5");
        return;
    }
    if (!tg_is_digits(fields[0]) || weight == 0 || weight > TG_MAX_SLOT_WEIGHT) {
        tg_error(build, at, "an entry begins with its weight, a whole number from 1 to %u",
                 TG_MAX_SLOT_WEIGHT);
        return;
    }
    if (*fields[0].end != ',')
        tg_report_fault(build, at, "spaced-weight", "Essentials refuses a space after a weight");
    if (tg_slice_size(fields[3]) == 0) fields[3].start = NULL;
    tg_add_entry(reader, line, &fields[1], weight);
    tg_note_surplus(reader, fields[4], "weight,SPECIES,lowest level,highest level");
}

/// Any word may be a type, so an entry that has lost its weight must not pass for one and take
/// the entries below it. Species are in upper case, and have levels where a type has one chance.
static bool is_entry(const tg_essentials *reader, const tg_line *line, const tg_slice fields[3]) {
    if (strchr("0123456789+-.,", *line->text.start)) return true;
    const char *before = line->text.start - 1;
    const bool indented = *before == ' ' || *before == '\t';
    return reader->table && (indented || tg_slice_size(fields[2]) > 0) &&
           tg_is_made_of(fields[0], "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") &&
           !tg_is_stock_type(fields[0]);
}

void tg_read_modern_essentials(tg_essentials *reader) {
    tg_slice rest = tg_source_text(reader->source), fields[3];
    bool in_table = false; // Also under a line that could not open one.
    for (tg_line line; tg_next_line(&rest, &line);) {
        tg_split_fields(line.text, fields, TG_COUNT_OF(fields));
        if (*line.text.start == '[') {
            read_header(reader, &line);
            in_table = false;
            continue;
        }
        if (!reader->section) {
            tg_report_stray_line(reader, &line);
        } else if (!is_entry(reader, &line, fields)) {
            read_type(reader, fields);
        } else if (in_table) {
            read_entry(reader, &line);
        } else {
            tg_error(reader->build, tg_essentials_at(reader, line.text),
                     "expected an encounter type, such as Land, before this entry");
        }
        in_table = true;
    }
}
