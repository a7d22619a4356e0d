// Reads a user's list of names and spoilers, typed freely or saved from a spreadsheet.
#include "analysis/answers/name_index.h"

#include <csv.h>

#define AMONG(words) words, TG_COUNT_OF(words)

enum {
    PLACES = 1 << TG_OF_SET | 1 << TG_OF_MAP,
    SPECIES = 1 << TG_OF_SPECIES,
    ANY = PLACES | SPECIES
};
enum { KEY, NAME, SECRET, ROLE_COUNT };

typedef struct secret {
    tg_slice name;
    uint32_t subjects;
} secret;

typedef struct list_reader {
    tg_build *memory;
    const tg_source *source;
    tg_name_index index;
    TG_LIST(secret) secrets;
    bool strict, begun;
    bool in_secrets, past_heading; ///< Under "Spoilers:", and then under a further heading.
    char separator[2];             ///< Of the header, if there is one.
    uint32_t column_count, columns[ROLE_COUNT]; ///< From 1; 0 for one that it lacks.
} list_reader;

static const char *const hiding[] = {"hide", "hidden", "spoiler", "spoilers", "secret", "secrets"};
static const char *const no[] = {"no", "n", "false", "0", "-", "show", ""};
static const char *const places[] = {"place", "places", "map", "maps", "names"};
static const char *const creatures[] = {"species", "creature", "creatures"};
static const char *const key_columns[] = {"id", "map", "mapid", "number", "no", "key", "species"};
static const char *const name_columns[] = {"name", "mapname", "title", "place", "location"};

static const char *text_of(list_reader *in, tg_slice slice) {
    return tg_print(in->memory, "%.*s", TG_SLICE_TEXT(slice));
}

static tg_at at_of(const list_reader *in, tg_slice slice) {
    return tg_at_offset(in->source, (size_t)(slice.start - in->source->text));
}

static bool is_one_of(list_reader *in, tg_slice slice, const char *const *words, size_t count) {
    const tg_word key = tg_name_key(in->memory, text_of(in, slice));
    for (size_t i = 0; i < count; i++)
        if (strcmp(key, words[i]) == 0) return true;
    return false;
}

static bool is_known(list_reader *in, tg_slice typed) {
    return tg_change_named(&in->index, typed, (tg_name_change){.subjects = ANY});
}

static tg_slice strip(tg_slice text, const char *front, const char *back) {
    for (text = tg_trim(text); text.start < text.end && strchr(front, *text.start);)
        text = tg_trim((tg_slice){text.start + 1, text.end});
    while (text.start < text.end && strchr(back, text.end[-1]))
        text = tg_trim((tg_slice){text.start, text.end - 1});
    return text;
}

/// Takes what comes before the first of `marks` off the front of `rest`, and the mark too.
static tg_slice take_until(tg_slice *rest, const char *marks) {
    const char *start = rest->start, *end = start;
    while (end < rest->end && !strchr(marks, *end)) end++;
    *rest = tg_trim((tg_slice){end + (end < rest->end), rest->end});
    return tg_trim((tg_slice){start, end});
}

/// Takes a closing ", hide" or "(spoiler)" off a line, and says whether there was one.
static bool take_secret_mark(list_reader *in, tg_slice *line) {
    const char *mark = line->end;
    while (mark > line->start && !strchr(",;\t|([=-", mark[-1])) mark--;
    if (!is_one_of(in, (tg_slice){mark, line->end}, AMONG(hiding))) return false;
    *line = strip((tg_slice){line->start, mark}, "", ",;|([=-");
    return true;
}

typedef struct cell {
    tg_slice written; ///< With its quotes, if it has any.
    char *text;
    bool ended;
} cell;

static void end_cell(void *bytes, size_t size, void *user) {
    cell *it = user;
    if (size > 0) memcpy(it->text, bytes, size);
    it->ended = true;
}

/// libcsv tells no positions, so it is fed until the cell ends.
static cell take_cell(list_reader *in, tg_slice *rest, char separator) {
    cell it = {.written = *rest, .text = TG_NEW(in->memory, char, tg_slice_size(*rest) + 1)};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    while (!it.ended && rest->start < rest->end)
        csv_parse(&parser, rest->start++, 1, end_cell, NULL, &it);
    it.written = tg_trim((tg_slice){it.written.start, rest->start - it.ended});
    if (!it.ended) csv_fini(&parser, end_cell, NULL, &it);
    csv_free(&parser);
    return it;
}

static const char *unquoted(list_reader *in, tg_slice name) {
    const bool is_quoted = tg_slice_size(name) >= 2 && *name.start == '"' && name.end[-1] == '"';
    return is_quoted ? take_cell(in, &name, '\n').text : text_of(in, name);
}

static uint32_t subjects_called(list_reader *in, tg_slice word) {
    if (is_one_of(in, word, AMONG(places))) return PLACES;
    return is_one_of(in, word, AMONG(creatures)) ? SPECIES : 0;
}

/// "hide A, B", "hide species: A", and headings such as "Spoilers:" and "[places]".
static bool read_keyword(list_reader *in, tg_slice line) {
    tg_slice rest = line;
    const tg_slice first = take_until(&rest, " \t:=,;|");
    if (subjects_called(in, first) && tg_slice_size(rest) == 0) return in->past_heading = true;
    tg_slice whole = line;
    // A place may be called "Hidden Grotto".
    if (!is_one_of(in, first, AMONG(hiding)) || is_known(in, take_until(&whole, "=:,;\t|(")))
        return false;
    rest = strip(rest, ":=,;|-", "");
    tg_slice after = rest;
    const uint32_t subjects =
        is_known(in, rest) ? 0 : subjects_called(in, take_until(&after, " \t:,;"));
    if (subjects) rest = strip(after, ":=", "");
    if (tg_slice_size(rest) > 0) {
        TG_PUSH(in->memory, in->secrets, (secret){rest, subjects ? subjects : ANY});
    } else {
        in->in_secrets = true;
        in->past_heading = false;
    }
    return true;
}

/// For faults that could publish a spoiler.
static void complain(list_reader *in, tg_slice name, const char *what) {
    if (in->strict)
        tg_error(in->memory, at_of(in, name), "%s '%.*s'", what, TG_SLICE_TEXT(name));
    else
        tg_warn(in->memory, at_of(in, name), "unknown-name", "%s '%.*s'", what,
                TG_SLICE_TEXT(name));
}

static void pass_over(list_reader *in, tg_slice line, tg_slice key) {
    tg_slice rest = key;
    // A list of all maps has many without tables.
    if (tg_is_digits(strip(take_until(&rest, " "), "[\"", "]\".)"))) return;
    const tg_nearest nearest = tg_nearest_name(&in->index, text_of(in, key));
    const bool is_title = !in->begun && !memchr(line.start, '=', tg_slice_size(line));
    if (!nearest.best && (is_title || strncmp(key.start, "MAP_", 4) == 0)) return;
    tg_warn(in->memory, at_of(in, key), "unknown-name", "no place or species is called '%.*s'",
            TG_SLICE_TEXT(key));
    tg_hint_nearest(in->memory, &nearest);
}

typedef struct entry {
    tg_slice key, name;
    bool hides;
} entry;

static void add_entry(list_reader *in, tg_slice line, entry it) {
    const char *name = unquoted(in, it.name);
    if (tg_change_named(&in->index, it.key, (tg_name_change){*name ? name : NULL, it.hides, ANY}))
        in->begun = true;
    else if (it.hides && !(*name && tg_is_digits(it.key)))
        TG_PUSH(in->memory, in->secrets, (secret){it.key, ANY});
    else if (tg_slice_size(it.key) > 0)
        pass_over(in, line, it.key);
}

/// Parts a line at the first gap that has a known name before it and, if it is only a space, no
/// better gap after it.
static entry split_entry(list_reader *in, tg_slice line) {
    static const char *const dashes[] = {" - ", "->", "\xE2\x80\x93 ", "\xE2\x80\x94",
                                         "\xE2\x86\x92"};
    entry marked = {.name = line}, spaced = marked;
    marked.key = take_until(&marked.name, "=,;:\t|");
    if (is_known(in, marked.key) && tg_slice_size(marked.name) > 0) return marked;
    const char *text = text_of(in, line);
    for (size_t i = 0; i < TG_COUNT_OF(dashes); i++) {
        const char *dash = strstr(text, dashes[i]);
        const tg_slice key = {line.start, line.start + (dash ? dash - text : 0)};
        if (is_known(in, key)) return (entry){key, {key.end + strlen(dashes[i]), line.end}, false};
    }
    if (is_known(in, marked.key)) return marked;
    spaced.key = take_until(&spaced.name, " ");
    const bool is_id = strpbrk(text_of(in, spaced.key), "0123456789_") != NULL;
    if (is_known(in, spaced.key) && (is_id || tg_slice_size(marked.name) == 0)) return spaced;
    const bool is_swapped = tg_is_digits(marked.name) && !tg_is_digits(marked.key);
    return is_swapped ? (entry){marked.name, marked.key, false} : marked;
}

static void read_entry(list_reader *in, tg_slice line) {
    tg_slice named = line;
    const bool marked = take_secret_mark(in, &named);
    entry it = split_entry(in, named);
    it.name = strip(it.name, "=:->#", "");
    it.hides = marked || in->in_secrets;
    if (is_one_of(in, it.name, AMONG(hiding))) it = (entry){it.key, {line.end, line.end}, true};
    add_entry(in, line, it);
    // It may be a spoiler whose heading was taken for a remark.
    if (!it.hides && tg_slice_size(it.name) == 0 && !strchr(",;", *line.end ? *line.end : ' ') &&
        is_known(in, it.key)) {
        complain(in, it.key, "this line neither names nor hides");
        tg_hint(in->memory, "add `= Its Name`, or put `hide` before it");
    }
}

static bool read_header(list_reader *in, tg_slice line) {
    const char *text = text_of(in, line), separator[2] = {text[strcspn(text, ",;\t|")], '\0'};
    uint32_t columns[ROLE_COUNT] = {0}, count = 0;
    while (*separator && line.start < line.end) {
        const tg_slice heading = take_cell(in, &line, *separator).written;
        count++;
        if (!columns[KEY] && is_one_of(in, heading, AMONG(key_columns))) columns[KEY] = count;
        if (!columns[NAME] && is_one_of(in, heading, AMONG(name_columns))) columns[NAME] = count;
        if (is_one_of(in, heading, AMONG(hiding))) columns[SECRET] = count;
    }
    if (!columns[KEY] || (!columns[NAME] && !columns[SECRET])) return false;
    memcpy(in->separator, separator, sizeof separator);
    memcpy(in->columns, columns, sizeof columns);
    in->column_count = count;
    return true;
}

static void read_row(list_reader *in, tg_slice line) {
    const tg_slice none = {line.end, line.end};
    tg_slice cells[ROLE_COUNT] = {none, none, none}, rest = line;
    const bool marked = !in->columns[SECRET] && take_secret_mark(in, &rest);
    for (uint32_t column = 1; column <= in->column_count; column++) {
        const tg_slice written = column < in->column_count
                                     ? take_cell(in, &rest, *in->separator).written
                                     : strip(rest, "", ",;|");
        for (uint32_t role = 0; role < ROLE_COUNT; role++)
            if (in->columns[role] == column) cells[role] = written;
    }
    const tg_slice name = cells[NAME];
    if (tg_slice_size(name) > 0 && *name.start == '"' &&
        !memchr(name.start + 1, '"', tg_slice_size(name) - 1)) {
        complain(in, line, "a quote is not closed on the line");
        tg_hint(in->memory, "take the line break out of the cell");
    }
    const bool hides = marked || !is_one_of(in, strip(cells[SECRET], "\"", "\""), AMONG(no));
    add_entry(in, line, (entry){cells[KEY], cells[NAME], hides});
}

/// "[019] # Fern Road" gives a name, as in the table files; after a name, `#` starts a remark.
static tg_slice without_remark(list_reader *in, tg_slice line) {
    bool may_be_name = !in->in_secrets;
    for (const char *at = line.start + 1; at + 1 < line.end; at++) {
        const bool is_mark = strncmp(at, "# ", 2) == 0 || strncmp(at, "//", 2) == 0;
        if (!is_mark || !strchr(" \t", at[-1])) continue;
        if (!may_be_name || !is_known(in, (tg_slice){line.start, at})) line.end = at;
        may_be_name = false;
    }
    return line;
}

static void read_line(list_reader *in, tg_slice line) {
    line = strip(line, "-*|", "");
    if (tg_slice_size(strip(line, ",;\"", "")) == 0 || strncmp(line.start, "//", 2) == 0) return;
    if (*line.start == '#') return;
    const tg_slice text = strip(without_remark(in, line), ",;", ",;|");
    if (tg_slice_size(text) == 0 || read_header(in, line) || read_keyword(in, text)) return;
    const bool gives_name = memchr(text.start, '=', tg_slice_size(text)) != NULL;
    if (gives_name && in->past_heading) in->in_secrets = false;
    if (in->in_secrets && !gives_name)
        TG_PUSH(in->memory, in->secrets, (secret){text, ANY});
    else if (*in->separator && memchr(line.start, *in->separator, tg_slice_size(line)))
        read_row(in, line);
    else
        read_entry(in, text);
}

static void hide(list_reader *in, secret list) {
    const tg_name_change what = {.hide = true, .subjects = list.subjects};
    if (tg_change_named(&in->index, list.name, what)) return;
    while (tg_slice_size(list.name) > 0) {
        const tg_slice name = take_until(&list.name, ",;\t|");
        if (tg_slice_size(name) == 0 || tg_change_named(&in->index, name, what)) continue;
        const tg_nearest nearest = tg_nearest_name(&in->index, text_of(in, name));
        complain(in, name, "found no place or species to hide called");
        tg_hint_nearest(in->memory, &nearest);
    }
}

void tg_read_name_list(tg_build *memory, const tg_pack *pack, const char *path, bool strict,
                       tg_names *out) {
    list_reader in = {memory, tg_read_source(memory, path, (tg_at){0}), .strict = strict};
    if (!in.source || !tg_require_utf8(memory, in.source)) return;
    in.index = tg_index_names(memory, pack, out);
    for (tg_slice rest = tg_source_text(in.source); tg_slice_size(rest) > 0;)
        read_line(&in, take_until(&rest, "\r\n"));
    // Last, so that a spoiler can go by a name that the list gives it, on any line.
    tg_index_given_names(&in.index);
    for (uint32_t i = 0; i < in.secrets.count; i++) hide(&in, in.secrets.items[i]);
    if (!in.begun && in.secrets.count == 0)
        tg_warn(memory, tg_at_offset(in.source, TG_WHOLE_FILE), "unknown-name",
                "this list names and hides nothing here");
}
