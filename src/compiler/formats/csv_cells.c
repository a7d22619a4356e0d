// From what a spreadsheet saved to rows of cells, through libcsv.
#include "compiler/formats/csv.h"
#include "compiler/stages.h"
#include "system/system.h"

#include <csv.h>

enum { LINES_TO_SNIFF = 100, LONGEST_LINE = 1 << 16, LONGEST_HEADING = 32, MAX_COLUMNS = 16384 };

const char *const tg_column_names[] = {"map",         "name",          "version",     "table",
                                       "rate",        "slot",          "species",     "weight",
                                       "min_level",   "max_level",     "condition",   "rule",
                                       "table_terms", "version_terms", "declarations"};

static const uint32_t required = 1U << TG_COLUMN_MAP | 1U << TG_COLUMN_TABLE |
                                 1U << TG_COLUMN_SPECIES | 1U << TG_COLUMN_WEIGHT |
                                 1U << TG_COLUMN_MIN_LEVEL | 1U << TG_COLUMN_MAX_LEVEL;

/// Only letters and digits count, up to any remark in brackets: "Min. Level (1-100)".
static void simplify(tg_slice heading, char out[LONGEST_HEADING]) {
    size_t size = 0;
    for (const char *at = heading.start; at < heading.end && *at != '(' && *at != '['; at++)
        if (size + 1 < LONGEST_HEADING && tg_is_letter_or_digit(*at))
            out[size++] = (char)tg_fold_case(*at);
    out[size] = '\0';
}

static tg_column column_named(tg_slice heading) {
    char given[LONGEST_HEADING], known[LONGEST_HEADING];
    simplify(heading, given);
    for (uint32_t column = 0; *given && column < TG_COLUMN_COUNT; column++) {
        if (*given != *tg_column_names[column]) continue;
        simplify(tg_slice_of(tg_column_names[column]), known);
        if (strcmp(given, known) == 0) return (tg_column)column;
    }
    return TG_COLUMN_COUNT;
}

static uint32_t count_required(tg_slice line, char separator) {
    uint32_t found = 0, count = 0;
    while (line.start < line.end) {
        const char *end = memchr(line.start, separator, tg_slice_size(line));
        const uint32_t bit =
            required & 1U << column_named((tg_slice){line.start, end ? end : line.end});
        count += (bit & ~found) != 0;
        found |= bit;
        line.start = end ? end + 1 : line.end;
    }
    return count;
}

typedef struct header {
    const char *start; ///< NULL: there is none.
    char separator;
} header;

/// The line near the top that names most of the needed columns, and at least half of them. A
/// comment of an Essentials file may well name four.
static header find_header(const tg_source *source) {
    header best = {0};
    uint32_t most = 2;
    const char *at = source->text, *const end = at + source->size;
    for (uint32_t count = 0; count < LINES_TO_SNIFF && at < end && most < 6; count++) {
        tg_slice line = {at, at};
        while (line.end < end && *line.end != '\n' && *line.end != '\r') line.end++;
        at = line.end + (line.end < end);
        if (tg_slice_size(line) > LONGEST_LINE) break;
        for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
            const uint32_t found = count_required(line, *separator);
            if (found <= most || (found < 6 && memchr(line.start, '#', tg_slice_size(line))))
                continue;
            most = found;
            best = (header){line.start, *separator};
        }
    }
    return best;
}

bool tg_is_sheet(const tg_source *source) {
    return find_header(source).start != NULL;
}

/// That of the `import`, or else that of the command line.
static const char *encoding_of(tg_build *build, const tg_source *source) {
    const char *encoding = build->opts.encoding;
    for (uint32_t i = 0; i < source->imports.count; i++) {
        tg_cursor in = tg_import_options(build, source->imports.items[i]);
        tg_expect_block(build, source->imports.items[i], false);
        if (!tg_more(&in)) continue;
        while (tg_accept(&in, "-")) continue;
        if (tg_expect(&in, "encoding")) encoding = tg_take_name(&in, "an encoding, such as cp1252");
        tg_expect_end(&in);
    }
    return encoding;
}

static bool decode(tg_build *build, tg_source *source, const char *encoding) {
    // No character of any encoding takes more than four bytes of UTF-8 for one of its own.
    char *const text = TG_NEW(build, char, 4 * (size_t)source->size + 1);
    size_t size = 0;
    const tg_decoded outcome = tg_decode_text(encoding, source->text, source->size, text, &size);
    if (outcome == TG_UNKNOWN_ENCODING) {
        tg_error(build, tg_at_offset(source, TG_WHOLE_FILE), "unknown encoding '%s'", encoding);
        tg_hint(build, "common ones are windows-1252, shift_jis, macintosh and utf-16");
        return false;
    }
    const bool whole = outcome == TG_DECODED;
    source->text = text;
    source->size = (uint32_t)size;
    if (!whole)
        tg_error(build, tg_at_offset(source, source->size), "this is not %s text", encoding);
    return whole;
}

typedef struct splitter {
    tg_build *build;
    const tg_source *source;
    tg_sheet *sheet;
    TG_LIST(uint8_t) columns; ///< A `tg_column` for each cell of the header.
    uint32_t seen;            ///< A bit for each of those.
    bool past_header;
    tg_sheet_row row;
    uint32_t index, row_start, cell_start, fed;
    tg_at stray; ///< A cell of this row that lies past the header's last.
    struct csv_parser parser;
} splitter;

static void add_heading(splitter *in, tg_slice text) {
    const tg_column column = column_named(text);
    if (column != TG_COLUMN_COUNT && (in->seen & 1U << column))
        tg_error(in->build, tg_at_offset(in->source, in->cell_start), "two columns are called %s",
                 tg_column_names[column]);
    in->seen |= 1U << column;
    if (in->columns.count < MAX_COLUMNS) TG_PUSH(in->build, in->columns, (uint8_t)column);
}

/// Most cells repeat the one above.
static tg_word word_of_cell(const splitter *in, tg_column column, tg_slice text) {
    const tg_word above =
        in->sheet->rows.count ? TG_LAST(in->sheet->rows).cells[column].text : NULL;
    const size_t size = tg_slice_size(text);
    size_t same = 0;
    while (above && same < size && above[same] == text.start[same]) same++;
    return above && same == size && above[size] == '\0' ? above
                                                        : tg_intern(in->build, text.start, size);
}

static void on_cell(void *bytes, size_t size, void *user) {
    splitter *in = user;
    const char *start = bytes ? bytes : "";
    tg_slice text = tg_trim((tg_slice){start, start + size});
    if (!in->past_header) {
        add_heading(in, text);
    } else if (in->index >= in->columns.count) {
        if (text.start < text.end) in->stray = tg_at_offset(in->source, in->cell_start);
    } else if (in->columns.items[in->index] != TG_COLUMN_COUNT) {
        tg_cell *cell = &in->row.cells[in->columns.items[in->index]];
        cell->offset = in->cell_start;
        cell->is_marked = text.start < text.end && *text.start == '\'';
        text.start += cell->is_marked;
        if (text.start < text.end)
            cell->text = word_of_cell(in, (tg_column)in->columns.items[in->index], text);
    }
    in->index++;
    in->cell_start = in->fed;
}

static void check_header(const splitter *in) {
    for (uint32_t column = 0; column < TG_COLUMN_COUNT; column++) {
        if (!(required & ~in->seen & 1U << column)) continue;
        tg_error(in->build, tg_at_offset(in->source, in->row_start), "there is no column %s",
                 tg_column_names[column]);
        tg_hint(in->build, "a sheet needs map, table, species, weight, min_level and max_level");
    }
}

static bool is_heading(const tg_sheet_row *row, tg_column column) {
    const tg_word text = row->cells[column].text;
    return text && column_named(tg_slice_of(text)) == column;
}

static void on_row(int terminator, void *user) {
    (void)terminator;
    splitter *in = user;
    bool filled = false;
    for (uint32_t column = 0; column < TG_COLUMN_COUNT; column++) {
        filled = filled || in->row.cells[column].text;
        if (in->row.cells[column].offset == 0) in->row.cells[column].offset = in->row_start;
    }
    if (!in->past_header) check_header(in);
    if (in->stray.source) {
        tg_error(in->build, in->stray, "this row has more cells than the header");
        tg_hint(in->build, "put quotes around a cell that holds the separator, as in \"12,5\"");
    } else if (filled && !(is_heading(&in->row, TG_COLUMN_WEIGHT) &&
                           is_heading(&in->row, TG_COLUMN_SPECIES))) {
        TG_PUSH(in->build, in->sheet->rows, in->row);
    }
    in->past_header = true;
    in->row = (tg_sheet_row){0};
    in->stray = (tg_at){0};
    in->index = 0;
    in->row_start = in->fed;
}

/// libcsv tells no positions, so it is fed up to one separator or line end at a time.
static void feed(void *user) {
    splitter *in = user;
    const char separator = in->sheet->separator;
    const char *text = in->source->text, stops[] = {separator, '\r', '\n', '\0'};
    bool whole = true;
    while (whole && in->fed < in->source->size) {
        const char *piece = text + in->fed;
        size_t size = 0;
        while (piece[size] != separator && (uint8_t)piece[size] > '\r') size++;
        if (piece[size] != separator) size += strcspn(piece + size, stops);
        size += piece[size] != '\0';
        in->fed += (uint32_t)size;
        if (in->index == 0 && piece == text + in->cell_start && strchr("\r\n", *piece))
            in->row_start = in->cell_start = in->fed;
        whole = csv_parse(&in->parser, piece, size, on_cell, on_row, in) == size;
    }
    csv_set_opts(&in->parser, CSV_STRICT | CSV_STRICT_FINI);
    whole = whole && csv_fini(&in->parser, on_cell, on_row, in) == 0;
    if (csv_error(&in->parser) == CSV_ENOMEM) tg_unwind(in->build);
    if (!whole)
        tg_error(in->build, tg_at_offset(in->source, in->cell_start), "this quote is never closed");
}

static void split(splitter *in, header top) {
    in->sheet->separator = top.separator;
    in->fed = in->cell_start = in->row_start = (uint32_t)(top.start - in->source->text);
    (void)csv_init(&in->parser, 0);
    csv_set_delim(&in->parser, (unsigned char)top.separator);
    const bool finished = tg_attempt(in->build, feed, in);
    csv_free(&in->parser);
    if (!finished) tg_unwind(in->build);
}

tg_sheet *tg_parse_sheet(tg_build *build, tg_source *source) {
    splitter in = {.build = build, .source = source, .sheet = TG_NEW(build, tg_sheet, 1)};
    const char *encoding = encoding_of(build, source);
    // A UTF-8 byte-order mark names the encoding itself.
    if (encoding && !source->has_mark && !decode(build, source, encoding)) return in.sheet;
    if (!tg_require_utf8(build, source)) {
        tg_hint(build, "save it as \"CSV UTF-8\", or name its encoding, as in: %sencoding %s",
                source->imports.count > 0 ? "import \"...\" " : "--",
                strlen(source->text) < source->size ? "utf-16" : "windows-1252");
        return in.sheet;
    }
    const header top = find_header(source);
    const uint32_t errors = build->reports.errors;
    if (top.start) {
        split(&in, top);
    } else {
        tg_error(build, tg_at_offset(source, 0), "no row near the top names the columns");
        tg_hint(build, "a sheet needs map, table, species, weight, min_level and max_level");
    }
    if (build->reports.errors > errors && (required & ~in.seen)) in.sheet->rows.count = 0;
    return in.sheet;
}
