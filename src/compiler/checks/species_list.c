#include "compiler/checks/species_list.h"

#include "compiler/formats/lines.h"

#define SPACE "listed species"

typedef struct relation {
    uint32_t entry;
    tg_word other;
} relation;

typedef struct list_reader {
    tg_build *build;
    const tg_source *source;
    tg_species_list list;
    TG_LIST(relation) relations;
} list_reader;

static bool is_word_byte(char byte) {
    return (uint8_t)byte >= 0x80 || tg_is_letter_or_digit(byte);
}

tg_word tg_species_key(tg_build *build, const char *name) {
    const char *lower = tg_lower(build, name);
    if (strncmp(lower, "species_", strlen("species_")) == 0) lower += strlen("species_");
    char *key = TG_NEW(build, char, strlen(lower) + 1);
    for (size_t size = 0; *lower != '\0'; lower++)
        if (is_word_byte(*lower)) key[size++] = *lower;
    return tg_word_of(build, key);
}

const tg_listed_species *tg_find_listed_species(tg_build *build, tg_species_list list,
                                                const char *name) {
    const tg_binding *binding = tg_bound(tg_species_key(build, name), SPACE);
    return binding ? &list.items[binding->value] : NULL;
}

uint32_t tg_family_of(tg_species_list list, const tg_listed_species *entry) {
    uint32_t index = entry->family;
    while (list.items[index].family != index)
        index = list.items[index].family = list.items[list.items[index].family].family;
    return index;
}

static tg_word word_of(const list_reader *in, tg_slice slice) {
    return tg_intern(in->build, slice.start, tg_slice_size(slice));
}

/// Returns its index plus 1, or 0 for what is no name.
static uint32_t add_species(list_reader *in, tg_slice name) {
    const tg_word word = word_of(in, name), key = tg_species_key(in->build, word);
    const tg_binding *known = tg_bound(key, SPACE);
    if (known || !*key) return known ? known->value + 1 : 0;
    const tg_at at = tg_at_offset(in->source, (size_t)(name.start - in->source->text));
    tg_bind(in->build, SPACE, key, in->list.count, at);
    TG_PUSH(in->build, in->list, (tg_listed_species){word, key, at, in->list.count, false});
    return in->list.count;
}

static void relate(list_reader *in, uint32_t added, tg_slice other) {
    if (added) TG_PUSH(in->build, in->relations, (relation){added - 1, word_of(in, other)});
}

/// The value of a line `key = value`; a NULL start if it has another key.
static tg_slice value_of(tg_slice line, const char *key) {
    const size_t size = strlen(key);
    if (tg_slice_size(line) <= size || memcmp(line.start, key, size) != 0) return (tg_slice){0};
    const tg_slice rest = tg_trim((tg_slice){line.start + size, line.end});
    return *rest.start == '=' ? tg_trim((tg_slice){rest.start + 1, rest.end}) : (tg_slice){0};
}

/// `Evolutions = SPECIES,method,parameter,...`; the last release writes one `Evolution` a line.
static void read_evolutions(list_reader *in, uint32_t current, tg_slice line) {
    tg_slice fields[4] = {[3] = value_of(line, "Evolutions")};
    if (!fields[3].start) fields[3] = value_of(line, "Evolution");
    while (fields[3].start != fields[3].end) {
        tg_split_fields(fields[3], fields, TG_COUNT_OF(fields));
        relate(in, current, fields[0]);
    }
}

/// Sections are `[NAME]`, `[NAME,form]`, or a number with an `InternalName` inside.
static void read_sections(list_reader *in) {
    tg_slice rest = tg_source_text(in->source), fields[2];
    uint32_t current = 0;
    for (tg_line line; tg_next_line(&rest, &line);) {
        const tg_slice internal = value_of(line.text, "InternalName");
        if (*line.text.start == '[' && line.text.end[-1] == ']') {
            tg_split_fields((tg_slice){line.text.start + 1, line.text.end - 1}, fields, 2);
            current = tg_is_digits(fields[0]) ? 0 : add_species(in, fields[0]);
        } else if (internal.start) {
            current = add_species(in, internal);
        } else {
            read_evolutions(in, current, line.text);
        }
    }
}

static tg_slice identifier_at(const char *start) {
    const char *end = start;
    while (is_word_byte(*end) || *end == '_') end++;
    return (tg_slice){start, end};
}

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/// Constants that stand among the species without being one.
static bool is_placeholder(const char *name) {
    static const char *const words[] = {"NONE", "EGG", "COUNT", "SHINY_TAG"};
    for (uint32_t i = 0; i < TG_COUNT_OF(words); i++)
        if (strcmp(name + strlen("SPECIES_"), words[i]) == 0) return true;
    return starts_with(name, "SPECIES_OLD_UNOWN");
}

/// Lines begin `#define SPECIES_X` or, in an enum, `SPECIES_X`. One whose value is just another
/// constant is a second name for that.
static void read_header(list_reader *in) {
    for (const char *at = in->source->text; *at != '\0'; at += strcspn(at, "\r\n")) {
        at += strspn(at, " \t\r\n#");
        if (starts_with(at, "define"))
            at += strlen("define") + strspn(at + strlen("define"), " \t");
        const tg_slice name = identifier_at(at);
        if (!starts_with(at, "SPECIES_") || *name.end == '(' || is_placeholder(word_of(in, name)))
            continue;
        const uint32_t added = add_species(in, name);
        const tg_slice value = identifier_at(name.end + strspn(name.end, " \t="));
        const char after = value.end[strspn(value.end, " \t")];
        if (!added || !in->list.items || !starts_with(value.start, "SPECIES_") || after == '+' ||
            after == '-')
            continue;
        in->list.items[added - 1].is_alias = true;
        relate(in, added, value);
    }
}

/// Names on lines or between separators. Numbers beside them, as of a catalogue, are passed over.
static void read_names(list_reader *in) {
    tg_slice rest = tg_source_text(in->source);
    for (tg_line line; tg_next_line(&rest, &line);) {
        for (const char *at = line.text.start; at < line.text.end && !starts_with(at, "//");) {
            const char *end = at;
            while (end < line.text.end && !strchr(",;\t\"", *end)) end++;
            const tg_slice name = tg_trim((tg_slice){at, end});
            if (!tg_is_digits(name) || tg_slice_size(name) == tg_slice_size(line.text))
                add_species(in, name);
            at = end + 1;
        }
    }
}

static bool has_sections(const tg_source *source) {
    tg_slice rest = tg_source_text(source);
    tg_line line;
    return tg_next_line(&rest, &line) && *line.text.start == '[' && line.text.end[-1] == ']' &&
           !memchr(line.text.start, '"', tg_slice_size(line.text));
}

tg_species_list tg_read_species_list(tg_build *build, const tg_source *source) {
    list_reader in = {.build = build, .source = source};
    const bool is_c = strstr(source->text, "#define") || strstr(source->text, "enum ");
    if (has_sections(source))
        read_sections(&in);
    else if (is_c && strstr(source->text, "SPECIES_"))
        read_header(&in);
    else if (tg_require_utf8(build, source))
        read_names(&in);

    for (uint32_t i = 0; i < in.relations.count; i++) {
        const tg_listed_species *other =
            tg_find_listed_species(build, in.list, in.relations.items[i].other);
        if (!other) continue;
        const uint32_t a = tg_family_of(in.list, &in.list.items[in.relations.items[i].entry]),
                       b = tg_family_of(in.list, other);
        in.list.items[a > b ? a : b].family = a > b ? b : a;
    }
    return in.list;
}
