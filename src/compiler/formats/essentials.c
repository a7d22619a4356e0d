// Tells the dialect of an `encounters.txt`, and builds the sections, tables and rows of both.
#include "compiler/formats/essentials.h"

#include "compiler/formats/formats.h"

enum { LISTED_PER_SLIP = 3, STOCK_LEVEL_CAP = 100, LINES_TO_SNIFF = 50, LONGEST_NAME = 200 };

typedef enum dialect { NOT_ESSENTIALS, LEGACY, MODERN } dialect;

static dialect dialect_of_map_line(tg_slice text) {
    if (tg_is_digits(text)) return LEGACY;
    const tg_slice inside = tg_trim((tg_slice){text.start + 1, text.end});
    return *text.start == '[' && tg_is_digit(*inside.start) ? MODERN : NOT_ESSENTIALS;
}

/// A file begins with a map. One that only has a type near its top gets this reader's messages too.
static dialect dialect_of(const tg_source *source) {
    tg_slice rest = tg_source_text(source), fields[2];
    tg_line line;
    dialect by_map = NOT_ESSENTIALS, by_type = NOT_ESSENTIALS;
    uint32_t count = 0;
    for (; count < LINES_TO_SNIFF && tg_next_line(&rest, &line); count++) {
        if (!by_map) by_map = dialect_of_map_line(line.text);
        if (count == 0 && (by_map || strchr("<{", *line.text.start))) return by_map;
        const bool has_chance = tg_split_fields(line.text, fields, 2) > 1;
        if (!by_type && tg_is_stock_type(fields[0])) by_type = has_chance ? MODERN : LEGACY;
    }
    // A new project's file holds only comments.
    if (count == 0 && memchr(source->text, '#', source->size)) return MODERN;
    return by_type && by_map ? by_map : by_type;
}

void tg_report_fault(tg_build *build, tg_at at, const char *name, const char *message) {
    if (build->opts.strict)
        tg_error(build, at, "%s", message);
    else
        tg_warn(build, at, name, "%s", message);
}

void tg_report_stray_line(tg_essentials *reader, const tg_line *line) {
    if (reader->began_astray) return;
    reader->began_astray = true;
    tg_error(reader->build, tg_essentials_at(reader, line->text), "this comes before any map");
    tg_hint(reader->build, "begin with a map's number, as in %s, or make this a comment with #",
            reader->modern ? "[005]" : "005");
}

static bool is_listed(tg_slip *slip, tg_at at) {
    if (slip->count++ == LISTED_PER_SLIP) slip->first_unlisted = at;
    return slip->count <= LISTED_PER_SLIP;
}

void tg_note_surplus(tg_essentials *reader, tg_slice surplus, const char *form) {
    const tg_at at = tg_essentials_at(reader, surplus);
    if (tg_is_made_of(surplus, ", \t") || !is_listed(&reader->surplus, at)) return;
    tg_warn(reader->build, at, "surplus-fields", "Essentials ignores the rest of this line");
    tg_hint(reader->build, "it reads only: %s", form);
}

uint32_t tg_loose_number(tg_essentials *reader, tg_slice field) {
    const uint32_t number = tg_leading_number(field);
    if (!tg_is_digits(field))
        tg_warn(reader->build, tg_essentials_at(reader, field), "loose-number",
                "Essentials reads '%.*s' as %u", TG_SLICE_TEXT(field), number);
    return number;
}

static tg_word number_word(tg_build *build, uint32_t number) {
    return tg_word_of(build, tg_print(build, "%u", number));
}

/// A section that repeats an earlier one takes its place.
static tg_model_encounters *claim_section(tg_essentials *reader, uint32_t map, uint32_t version,
                                          tg_at at) {
    tg_build *build = reader->build;
    const tg_word key = tg_word_of(build, tg_print(build, "%u,%u", map, version));
    const tg_binding *earlier = tg_bound(key, "section");
    if (!earlier) {
        tg_bind(build, "section", key, build->encounters.count, at);
        tg_model_encounters *section = TG_NEW(build, tg_model_encounters, 1);
        TG_PUSH(build, build->encounters, section);
        return section;
    }
    tg_model_encounters *section = build->encounters.items[earlier->value];
    const char *place = tg_describe_place(build, section->at);
    if (reader->modern)
        tg_error(build, at, "map %u, version %u, has a section already", map, version);
    else
        tg_warn(build, at, "repeated-map", "map %u is repeated, so its earlier tables are lost",
                map);
    tg_hint(build, "the earlier one is at %s", place);
    return section;
}

void tg_open_section(tg_essentials *reader, const tg_line *line, uint32_t map, uint32_t version) {
    tg_build *build = reader->build;
    const tg_at at = tg_essentials_at(reader, line->text);
    const tg_slice title = line->comment;
    if (map > INT32_MAX || version > INT32_MAX) tg_error(build, at, "this number is too large");
    reader->section = claim_section(reader, map, version, at);
    reader->section_count++;
    reader->table = NULL;
    *reader->section = (tg_model_encounters){
        .name = number_word(build, map),
        .version = number_word(build, version),
        .rule = tg_word_of(build, reader->modern ? "essentials" : "essentials-legacy"),
        .imported = true,
        .at = at};
    if (tg_slice_size(title) > 0 && tg_is_text(title))
        reader->section->title = tg_intern(build, title.start, tg_slice_size(title));
    tg_condition_section(build, reader->section, version);
    TG_PUSH(build, reader->openings, (tg_opening){reader->section, NULL, at});
}

void tg_condition_section(tg_build *build, tg_model_encounters *section, uint32_t version) {
    if (version == 0 || version > INT32_MAX) return;
    section->when = tg_lex_text(build, tg_print(build, "version == %u", version), section->at);
    section->rank = 1;
}

bool tg_is_essentials_name(tg_slice name) {
    for (const char *at = name.start; at < name.end; at++)
        if ((uint8_t)*at <= ' ' || *at == ';' || *at == '"' || *at == '=' || *at == '|' ||
            *at == ',' || *at == '#' || *at == 0x7F)
            return false;
    return name.start < name.end && tg_slice_size(name) <= LONGEST_NAME;
}

/// One word, as a constant of the game's scripts is. NULL after an error.
static tg_word take_name(tg_essentials *reader, tg_slice name, const char *what) {
    const tg_at at = tg_essentials_at(reader, name);
    if (!tg_is_essentials_name(name)) {
        tg_error(reader->build, at, "expected the name of %s", what);
        tg_hint(reader->build, "a name is one word without quotes, and commas part the fields");
    } else if (!tg_is_text(name)) {
        tg_error(reader->build, at, "this name is not UTF-8 text");
        tg_hint(reader->build, "save the file with the encoding UTF-8");
    } else {
        return tg_intern(reader->build, name.start, tg_slice_size(name));
    }
    return NULL;
}

static tg_essentials_type *type_spelt(tg_essentials *reader, tg_word spelling, tg_at at) {
    tg_build *build = reader->build;
    const tg_binding *known = tg_bound(spelling, reader->type_space);
    if (known) return reader->types.items[known->value];

    tg_essentials_type type = tg_essentials_type_named(build, spelling, reader->modern);
    if (type.name != spelling) {
        tg_report_fault(build, at, "type-case",
                        tg_print(build, "Essentials knows '%s' only as '%s'", spelling, type.name));
        known = tg_bound(type.name, reader->type_space);
    }
    if (!known) {
        if (!reader->modern) type.slots = tg_slots_for(&reader->given, type.name, type.slots);
        if (type.when) type.when_tokens = tg_lex_text(build, type.when, at);
        known = tg_bind(build, reader->type_space, type.name, reader->types.count, at);
        TG_PUSH(build, reader->types, TG_NEW(build, tg_essentials_type, 1));
        *TG_LAST(reader->types) = type;
    }
    if (type.name != spelling) tg_bind(build, reader->type_space, spelling, known->value, at);
    return reader->types.items[known->value];
}

void tg_open_table(tg_essentials *reader, tg_slice name) {
    tg_build *build = reader->build;
    const tg_at at = tg_essentials_at(reader, name);
    const tg_word spelling = take_name(reader, name, "an encounter type");
    reader->table = NULL;
    if (!spelling) return;
    tg_essentials_type *type = reader->type = type_spelt(reader, spelling, at);
    tg_model_encounters *section = reader->section;
    TG_PUSH(build, reader->openings, (tg_opening){section, type->name, at});

    if (type->section == reader->section_count) {
        reader->table = &section->tables.items[type->table];
        tg_report_fault(build, at, "repeated-type",
                        tg_print(build, "%s is repeated on map %s, so its earlier entries are lost",
                                 type->name, section->name));
        tg_hint(build, "the earlier one is at %s", tg_describe_place(build, reader->table->at));
        reader->table->rows.count = 0;
        reader->table->at = at;
        return;
    }
    type->section = reader->section_count;
    type->table = section->tables.count;
    TG_PUSH(build, section->tables,
            (tg_model_table){.name = type->name,
                             .method = type->method,
                             .when = type->when_tokens,
                             .anywhere = type->anywhere,
                             .rank = type->rank,
                             .at = at});
    reader->table = &TG_LAST(section->tables);
}

/// 0 after an error.
static uint16_t take_level(tg_essentials *reader, tg_slice field) {
    const uint32_t level = tg_leading_number(field);
    if (level == 0 || level > TG_MAX_LEVEL || (reader->modern && !tg_is_digits(field))) {
        tg_error(reader->build, tg_essentials_at(reader, field),
                 "expected a level, which is a whole number from 1 to %u", TG_MAX_LEVEL);
        if (tg_slice_size(field) == 0)
            tg_hint(reader->build, "write the level, or take out the comma before it");
        return 0;
    }
    return (uint16_t)tg_loose_number(reader, field);
}

tg_word tg_legacy_species(tg_build *build, tg_word name) {
    tg_word species = name;
    if (name && strpbrk(name, "abcdefghijklmnopqrstuvwxyz")) {
        char *upper = tg_print(build, "%s", name);
        for (char *at = upper; *at != '\0'; at++) *at = (char)tg_capital_of(*at);
        species = tg_word_of(build, upper);
    }
    // It puts these two back into mixed case.
    if (!species || species[0] != 'N') return species;
    if (strcmp(species, "NIDORANMA") == 0) return tg_word_of(build, "NIDORANmA");
    return strcmp(species, "NIDORANFE") == 0 ? tg_word_of(build, "NIDORANfE") : species;
}

void tg_add_entry(tg_essentials *reader, const tg_line *line, const tg_slice fields[3],
                  uint32_t weight) {
    tg_build *build = reader->build;
    tg_model_row row = {.species = take_name(reader, fields[0], "a species"),
                        .weight = weight,
                        .at = tg_essentials_at(reader, line->text)};
    if (!reader->modern) row.species = tg_legacy_species(build, row.species);
    if (row.species) row.min_level = take_level(reader, fields[1]);
    row.max_level =
        row.min_level && fields[2].start ? take_level(reader, fields[2]) : row.min_level;
    if (row.max_level && row.min_level > row.max_level) {
        tg_error(build, tg_essentials_at(reader, fields[1]),
                 "the lowest level is above the highest");
        tg_hint(build, "write %u,%u", row.max_level, row.min_level);
    }
    if (row.max_level < row.min_level || row.min_level == 0) row.min_level = row.max_level = 1;
    if (row.max_level > STOCK_LEVEL_CAP && reader->high_levels++ == 0)
        reader->first_high_level = row.at;
    if (reader->table) TG_PUSH(build, reader->table->rows, row);
}

static void sum_up(const tg_essentials *reader) {
    if (reader->surplus.count > LISTED_PER_SLIP)
        tg_warn(reader->build, reader->surplus.first_unlisted, "surplus-fields",
                "Essentials ignores surplus fields on %u more lines, from here on",
                reader->surplus.count - LISTED_PER_SLIP);
    // Many of them mean that the game has raised its cap; one or two are slips.
    if (reader->high_levels > 0 && reader->high_levels <= LISTED_PER_SLIP)
        tg_warn(reader->build, reader->first_high_level, "level-cap",
                "Essentials refuses a level above %d unless the game has raised its cap",
                STOCK_LEVEL_CAP);
    tg_check_given_slots(reader->build, &reader->given, reader->type_space);
}

static void read_essentials(tg_build *build, tg_source *source) {
    tg_essentials reader = {.build = build,
                            .source = source,
                            .modern = dialect_of(source) == MODERN,
                            .given = tg_read_given_slots(build, source),
                            .type_space = tg_print(build, "type of source %u", source->id)};
    (reader.modern ? tg_read_modern_essentials : tg_read_legacy_essentials)(&reader);
    sum_up(&reader);
    source->document = memcpy(TG_NEW(build, tg_essentials, 1), &reader, sizeof reader);
}

static bool is_essentials(const tg_source *source) {
    return dialect_of(source) != NOT_ESSENTIALS;
}

const tg_file_format tg_essentials_format = {
    .recognises = is_essentials, .read = read_essentials, .has_options = true};
