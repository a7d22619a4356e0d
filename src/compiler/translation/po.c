// Reads a `.po` file. Gettext's own reader is under the GPL, so it cannot be linked here.
#include "compiler/translation/translation.h"

#include "compiler/formats/lines.h"

#include <stdlib.h>

/// In the order that an entry has them.
typedef enum field { NO_FIELD, CONTEXT, ORIGINAL, PLURAL, TEXT, OTHER_FORM, FIELD_COUNT } field;

typedef struct reader {
    tg_build *build;
    const tg_source *source;
    tg_po_file *file;
    field field; ///< The one that further strings continue.
    TG_LIST(char) text;
    tg_word values[FIELD_COUNT];
    tg_at at;
    bool fuzzy, broken;
} reader;

static tg_at place_of(const reader *in, const char *byte) {
    return tg_at_offset(in->source, (size_t)(byte - in->source->text));
}

/// Only an entry's first fault is reported, and whether this is it is returned.
static bool fail(reader *in, tg_at at, const char *what) {
    if (in->broken) return false;
    tg_error(in->build, at, "%s", what);
    return in->broken = true;
}

static void end_field(reader *in) {
    in->values[in->field] =
        tg_intern(in->build, in->text.count ? in->text.items : "", in->text.count);
    in->text.count = 0;
}

static void read_header(reader *in, const char *header) {
    static const char key[] = "\nlanguage:";
    const char *lower = tg_lower(in->build, tg_print(in->build, "\n%s", header));
    const char *line = strstr(lower, key);
    if (!line) return;
    const char *start = header + (line - lower) + sizeof key - 2;
    const tg_slice name = tg_trim((tg_slice){start, start + strcspn(start, "\n")});
    if (tg_slice_size(name))
        in->file->language = tg_intern(in->build, name.start, tg_slice_size(name));
}

static void end_entry(reader *in) {
    if (in->field == NO_FIELD) return;
    end_field(in);
    const tg_po_entry entry = {in->values[CONTEXT], in->values[ORIGINAL], in->values[TEXT], in->at,
                               in->fuzzy};
    if (!entry.original || !entry.text)
        fail(in, in->at, entry.original ? "this entry has no msgstr" : "this entry has no msgid");
    else if (!entry.key && !*entry.original)
        read_header(in, entry.text);
    else if (!in->broken)
        TG_PUSH(in->build, in->file->entries, entry);
    *in = (reader){.build = in->build, .source = in->source, .file = in->file, .text = in->text};
}

/// `*at` is just after a backslash, and is left after the escape. 0 for an unknown one.
static char take_escape(const char **at) {
    static const char letters[] = "abfnrtv\\\"'?", bytes[] = "\a\b\f\n\r\t\v\\\"'?";
    const char *letter = **at ? strchr(letters, **at) : NULL;
    const bool hex = **at == 'x';
    *at += letter || hex;
    if (letter) return bytes[letter - letters];
    char digits[4] = {0}, *end = NULL;
    memcpy(digits, *at, strnlen(*at, hex ? 2 : 3));
    if (!strchr("0123456789abcdefABCDEF", digits[0])) return 0;
    const unsigned long value = strtoul(digits, &end, hex ? 16 : 8);
    *at += end - digits;
    return (char)value;
}

static void read_strings(reader *in, tg_slice rest) {
    do {
        const char *at = rest.start + 1;
        if (*rest.start != '"') {
            if (fail(in, place_of(in, rest.start), "expected text in straight double quotes"))
                tg_hint(in->build, "a quote inside a text is written \\\"");
            return;
        }
        while (at < rest.end && *at != '"') {
            const char *start = at++;
            char byte = *start;
            if (byte == '\\') byte = take_escape(&at);
            if (byte == 0 && fail(in, place_of(in, start), "this is no escape"))
                tg_hint(in->build, "a backslash is written \\\\");
            if (byte != 0) TG_PUSH(in->build, in->text, byte);
        }
        if (at >= rest.end) {
            fail(in, place_of(in, rest.start), "this text has no closing quote");
            return;
        }
        rest = tg_trim((tg_slice){at + 1, rest.end});
    } while (rest.start < rest.end && *rest.start != '#');
}

static void read_keyword(reader *in, tg_slice line) {
    static const struct {
        const char *word;
        field field;
    } keywords[] = {{"msgctxt", CONTEXT}, {"msgid_plural", PLURAL}, {"msgid", ORIGINAL},
                    {"msgstr[0]", TEXT},  {"msgstr[", OTHER_FORM},  {"msgstr", TEXT}};
    for (uint32_t i = 0; i < TG_COUNT_OF(keywords); i++) {
        size_t size = strlen(keywords[i].word);
        if (strncmp(line.start, keywords[i].word, size) != 0) continue;
        const field next = keywords[i].field;
        if (next == OTHER_FORM) size += strspn(line.start + size, "0123456789]");
        if (next <= in->field && next != OTHER_FORM) end_entry(in);
        if (in->field == NO_FIELD) in->at = place_of(in, line.start);
        end_field(in);
        in->field = next;
        line = tg_trim((tg_slice){line.start + size, line.end});
        if (line.start < line.end) read_strings(in, line);
        return;
    }
    fail(in, place_of(in, line.start), "expected msgctxt, msgid, msgstr or text in quotes");
}

static void read_comment(reader *in, tg_slice line) {
    if (in->field >= TEXT) end_entry(in);
    // The flags above an obsolete entry are its own.
    if (line.start[1] == '~') in->fuzzy = false;
    if (line.start[1] == ',' &&
        strstr(tg_intern(in->build, line.start, tg_slice_size(line)), "fuzzy"))
        in->fuzzy = true;
}

static void load(tg_build *build, tg_source *source) {
    reader in = {.build = build, .source = source, .file = TG_NEW(build, tg_po_file, 1)};
    in.file->language = tg_path_stem(build, source->path);
    source->document = in.file;
    if (!tg_require_utf8(build, source)) return;
    for (const char *at = source->text; *at != '\0'; at += *at != '\0') {
        const char *start = at;
        at += strcspn(at, "\r\n");
        const tg_slice line = tg_trim((tg_slice){start, at});
        if (line.start == line.end) continue;
        if (*line.start == '#')
            read_comment(&in, line);
        else if (*line.start == '"' && in.field != NO_FIELD)
            read_strings(&in, line);
        else
            read_keyword(&in, line);
    }
    end_entry(&in);
}

static bool recognises(const tg_source *source) {
    return tg_path_ends_in(source->path, ".po");
}

const tg_file_format tg_po_format = {.recognises = recognises, .load = load};
