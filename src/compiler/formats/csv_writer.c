// Writes tables as a sheet in which a spreadsheet finds no formula, and no date or number in a
// name.
#include "compiler/formats/csv.h"
#include "compiler/formats/emerald.h"

#include <csv.h>
#include <strings.h>
#include <utf8proc.h>

typedef struct writer {
    tg_build *build;
    tg_output *out;
    const char *cells[TG_COLUMN_COUNT]; ///< As they are written; NULL if empty.
    bool has[TG_COLUMN_COUNT];
} writer;

/// Such as "May 5" and "SEPT2".
static bool looks_like_date(const char *text) {
    static const char *const months[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    const size_t letters = strcspn(text, "0123456789 -./,");
    const char after = text[letters + strspn(text + letters, " -./,")];
    for (uint32_t i = 0; letters >= 3 && tg_is_digit(after) && i < TG_COUNT_OF(months); i++)
        if (strncasecmp(text, months[i], letters) == 0) return true;
    return false;
}

/// Any currency sign, and the wide forms of the signs that begin a formula.
static bool begins_with_sign(const char *text) {
    utf8proc_int32_t first = 0;
    if ((uint8_t)*text < 0x80) return strchr("=+-@$'\t\r\n .(", *text) != NULL;
    utf8proc_iterate((const uint8_t *)text, -1, &first);
    return utf8proc_category(first) == UTF8PROC_CATEGORY_SC || (first >= 0xFF0B && first <= 0xFF20);
}

/// Short whole numbers survive; 001, 3-5 and 1E5 would not.
static bool needs_mark(const char *text) {
    if (begins_with_sign(text) || looks_like_date(text)) return true;
    if (*text < '0' || *text > '9')
        return tg_text_alike(text, "true") || tg_text_alike(text, "false");
    return !tg_is_digits(tg_slice_of(text)) || (*text == '0' && text[1]) || strlen(text) > 9;
}

static const char *cell_of(tg_build *build, const char *text) {
    if (!text || !*text) return NULL;
    if (needs_mark(text)) text = tg_print(build, "'%s", text);
    if (!strpbrk(text, ",;\"\t\r\n")) return text;
    const size_t size = strlen(text), quoted = csv_write(NULL, 0, text, size);
    char *cell = TG_NEW(build, char, quoted + 1);
    csv_write(cell, quoted, text, size);
    return cell;
}

static void put_cells(const writer *w, tg_column first, tg_column end) {
    for (uint32_t column = first; column < end; column++) {
        if (column > TG_COLUMN_CONDITION && !w->has[column]) continue;
        if (column > 0) tg_put(w->out, ",");
        if (w->cells[column]) tg_put(w->out, w->cells[column]);
    }
    if (end == TG_COLUMN_COUNT) tg_put(w->out, "\r\n");
}

static const char *species_cell(tg_build *build, const tg_model_row *row, const char *nothing) {
    tg_output text = {.build = build};
    if (row->extra && row->extra->nested) {
        tg_put_nested(&text, row->extra);
        return cell_of(build, text.bytes);
    }
    if (!row->species) return nothing;
    const bool is_keyword =
        tg_means_nothing(row->species) || strncmp(row->species, "table ", strlen("table ")) == 0;
    const char *cell = cell_of(build, row->species);
    if (!is_keyword) return cell;
    return *cell == '"' ? tg_print(build, "\"'%s", cell + 1) : tg_print(build, "'%s", cell);
}

static void put_level(const writer *w, const tg_model_row *row, bool highest) {
    tg_put(w->out, ",");
    if (row->extra && row->extra->min_level)
        tg_put(w->out,
               cell_of(w->build, tg_condition_text(w->build, highest ? row->extra->max_level
                                                                     : row->extra->min_level)));
    else if (row->species || row->max_level > 0)
        tg_put_number(w->out, highest ? row->max_level : row->min_level);
}

static void put_rows(writer *w, const tg_model_table *table, const char *nothing) {
    if (table->rows.count == 0) put_cells(w, TG_COLUMN_MAP, TG_COLUMN_COUNT);
    for (uint32_t i = 0; i < table->rows.count; i++) {
        const tg_model_row *row = &table->rows.items[i];
        put_cells(w, TG_COLUMN_MAP, TG_COLUMN_SLOT);
        tg_put(w->out, ",");
        tg_put_number(w->out, i + 1);
        tg_put(w->out, ",");
        tg_put(w->out, species_cell(w->build, row, nothing));
        tg_put(w->out, ",");
        tg_put_number(w->out, row->weight);
        put_level(w, row, false);
        put_level(w, row, true);
        w->cells[TG_COLUMN_CONDITION] = cell_of(w->build, tg_condition_text(w->build, row->when));
        put_cells(w, TG_COLUMN_CONDITION, TG_COLUMN_COUNT);
    }
    w->cells[TG_COLUMN_CONDITION] = NULL;
}

static const char *rate_cell(tg_build *build, const tg_model_table *table) {
    if (strstr(table->name, "_mons") && tg_is_hidden(table))
        return tg_print(build, "%u", tg_hidden_rate(table));
    if (!table->has_rate) return NULL;
    const char *rate = tg_millionths_text(build, table->rate);
    return table->in_percent ? tg_print(build, "%s%%", rate) : rate;
}

/// NULL if its name says it all.
static const char *table_terms(tg_build *build, const tg_model_table *table, tg_word rule) {
    tg_model_table implied = tg_table_implied(build, table->name, rule, table->at);
    if (strstr(table->name, "_mons") && tg_is_hidden(table)) {
        implied.rate = tg_hidden_rate(table) * TG_MILLION;
        tg_read_hidden_rate(build, &implied);
    }
    if (implied.method == table->method && implied.anywhere == table->anywhere &&
        implied.rank == table->rank &&
        tg_condition_text(build, implied.when) == tg_condition_text(build, table->when))
        return NULL;
    tg_output terms = {.build = build};
    tg_put_name(&terms, table->method);
    tg_put_table_terms(&terms, table);
    return cell_of(build, terms.bytes);
}

static const char *version_terms(tg_build *build, const tg_model_encounters *version,
                                 const tg_model_encounters *implied) {
    if (implied->rank == version->rank && implied->partial == version->partial &&
        tg_condition_text(build, implied->when) == tg_condition_text(build, version->when))
        return NULL;
    tg_output terms = {.build = build};
    tg_put_version_terms(&terms, version);
    return cell_of(build, terms.bytes + 1);
}

/// Rows are told apart by the names of their tables.
static void check_names(tg_build *build, const tg_model_encounters *version) {
    tg_word *keys = TG_NEW(build, tg_word, version->tables.count);
    for (uint32_t i = 0; i < version->tables.count; i++) {
        const tg_model_table *table = &version->tables.items[i];
        uint32_t first = 0;
        keys[i] = tg_table_key(build, table->name);
        while (keys[first] != keys[i]) first++;
        if (first == i) continue;
        tg_error(build, table->at, "%s has two tables called %s",
                 tg_describe_version(build, version), table->name);
        tg_hint(build, "a sheet tells tables apart by name: give one another with `as`");
    }
}

/// For each version, its own terms and then those of its tables.
static tg_texts find_terms(writer *w, const tg_versions *versions) {
    tg_build *build = w->build;
    tg_versions implied = {0};
    tg_texts terms = {0};
    for (uint32_t i = 0; i < versions->count; i++) {
        const tg_model_encounters *own = versions->items[i];
        TG_PUSH(build, implied, TG_NEW(build, tg_model_encounters, 1));
        *TG_LAST(implied) = (tg_model_encounters){
            .name = own->name, .version = own->version, .rule = own->rule, .at = own->at};
    }
    tg_imply_version_terms(build, &implied);
    for (uint32_t i = 0; i < versions->count; i++) {
        const tg_model_encounters *own = versions->items[i];
        TG_PUSH(build, terms, version_terms(build, own, implied.items[i]));
        w->has[TG_COLUMN_VERSION_TERMS] |= TG_LAST(terms) != NULL;
        w->has[TG_COLUMN_RULE] |= own->rule != NULL;
        for (uint32_t j = 0; j < own->tables.count; j++) {
            TG_PUSH(build, terms, table_terms(build, &own->tables.items[j], own->rule));
            w->has[TG_COLUMN_TABLE_TERMS] |= TG_LAST(terms) != NULL;
        }
    }
    return terms;
}

/// Without a byte-order mark, Excel reads UTF-8 as the encoding of its country.
static void mark_unless_ascii(tg_output *out) {
    uint8_t bits = 0;
    for (uint32_t i = 0; i < out->size; i++) bits |= (uint8_t)out->bytes[i];
    if (bits < 0x80) return;
    tg_output marked = {.build = out->build};
    tg_put(&marked, TG_BYTE_ORDER_MARK);
    tg_put(&marked, out->bytes);
    *out = marked;
}

void tg_write_csv(tg_conversion *job) {
    tg_build *build = job->build;
    writer w = {.build = build, .out = &job->out};
    const tg_texts declarations = tg_needed_declarations(job);
    const char **terms = find_terms(&w, &job->versions).items;
    w.has[TG_COLUMN_DECLARATIONS] = declarations.count > 0;
    memcpy(w.cells, tg_column_names, sizeof w.cells);
    put_cells(&w, TG_COLUMN_MAP, TG_COLUMN_COUNT);

    for (uint32_t i = 0; i < job->versions.count; i++) {
        const tg_model_encounters *version = job->versions.items[i];
        check_names(build, version);
        memset(w.cells, 0, sizeof w.cells);
        w.cells[TG_COLUMN_MAP] = cell_of(build, version->name);
        w.cells[TG_COLUMN_NAME] = cell_of(build, version->title);
        w.cells[TG_COLUMN_VERSION] = cell_of(build, version->version);
        w.cells[TG_COLUMN_RULE] = cell_of(build, version->rule ? version->rule : "percent");
        w.cells[TG_COLUMN_VERSION_TERMS] = *terms++;
        if (version->tables.count == 0) put_cells(&w, TG_COLUMN_MAP, TG_COLUMN_COUNT);
        for (uint32_t j = 0; j < version->tables.count; j++) {
            const tg_model_table *table = &version->tables.items[j];
            w.cells[TG_COLUMN_TABLE] = cell_of(build, table->name);
            w.cells[TG_COLUMN_RATE] = rate_cell(build, table);
            w.cells[TG_COLUMN_TABLE_TERMS] = *terms++;
            put_rows(&w, table, tg_has_rule(version, "emerald") ? TG_NO_SPECIES : "nothing");
        }
    }
    memset(w.cells, 0, sizeof w.cells);
    for (uint32_t i = 0; i < declarations.count; i++) {
        w.cells[TG_COLUMN_DECLARATIONS] = cell_of(build, declarations.items[i]);
        put_cells(&w, TG_COLUMN_MAP, TG_COLUMN_COUNT);
    }
    mark_unless_ascii(&job->out);
}
