// Gathers the rows of a sheet, in any order, into versions and tables.
#include "compiler/formats/csv.h"

#include "compiler/encounters/model.h"
#include "compiler/formats/emerald.h"
#include "compiler/formats/formats.h"

#include <stdlib.h>

enum { MAX_TABLES = 1000 };

/// A row, and where it belongs.
typedef struct placed {
    const tg_cell *cells;
    uint32_t table, order;
    uint64_t slot;
} placed;

/// The cells that speak of a whole version or table, each from the first row that fills it.
typedef struct group {
    tg_cell cells[TG_COLUMN_COUNT];
    uint32_t version, rows;
    uint64_t last_slot;
    bool disputed, misnamed;
} group;

typedef struct reader {
    tg_build *build;
    const tg_source *source;
    const char *version_space, *table_space;
    TG_LIST(group) version_groups;
    TG_LIST(group) table_groups;
    TG_LIST(placed) rows;
    tg_versions versions;
    tg_word rule; ///< The first that is given, for maps that give none.
    char decimal_mark;
} reader;

static tg_at at_cell(const reader *in, tg_cell cell) {
    return tg_at_offset(in->source, cell.offset);
}

/// Where commas part the cells, a point always begins the decimals.
static tg_sheet_number number_of(const reader *in, const char *text) {
    const tg_sheet *sheet = in->source->document;
    const tg_sheet_number read = tg_sheet_number_of(text, in->decimal_mark);
    const bool settled = read.ambiguous && read.decimal_mark == '.' && sheet->separator == ',';
    return settled ? tg_sheet_number_of(text, '.') : read;
}

static tg_sheet_number take_number(const reader *in, const tg_cell *cells, tg_column column,
                                   uint32_t most) {
    const tg_cell cell = cells[column];
    const char *name = tg_column_names[column];
    const bool whole = column != TG_COLUMN_WEIGHT && column != TG_COLUMN_RATE;
    const tg_sheet_number read = number_of(in, cell.text);
    if (!cell.text) {
        tg_error(in->build, at_cell(in, cell), "this row has no %s", name);
    } else if (!read.valid || read.millionths > (uint64_t)most * TG_MILLION ||
               (whole && (read.percent || read.millionths % TG_MILLION != 0))) {
        tg_error(in->build, at_cell(in, cell), "%s must be a %snumber from 0 to %u, not '%s'", name,
                 whole ? "whole " : "", most, cell.text);
        if (whole && column != TG_COLUMN_SLOT && strpbrk(cell.text + 1, "-/"))
            tg_hint(in->build, "put a range into min_level and max_level, one number in each: "
                               "a spreadsheet takes 3-5 for a date");
    } else if (read.ambiguous && !whole) {
        tg_error(in->build, at_cell(in, cell), "'%s' may have decimals or thousands", cell.text);
        tg_hint(in->build, "write thousands without a separator, or another number of decimals");
    } else {
        return read;
    }
    return (tg_sheet_number){0};
}

/// A spreadsheet may save 19 as 019 or 19.0.
static tg_word id_of(tg_build *build, tg_word text) {
    const size_t digits = text ? strspn(text, "0123456789") : 0;
    if (digits > 0 && (text[digits] == '.' || text[digits] == ',') &&
        tg_is_made_of(tg_slice_of(text + digits + 1), "0"))
        text = tg_intern(build, text, digits);
    return tg_set_name(build, text);
}

static bool agree(const reader *in, tg_column column, tg_word a, tg_word b) {
    if (a == b || column != TG_COLUMN_RATE) return a == b;
    const tg_sheet_number x = number_of(in, a), y = number_of(in, b);
    return x.valid && y.valid && x.millionths == y.millionths && x.percent == y.percent;
}

static void share(const reader *in, group *all, const tg_cell *cells, tg_column column) {
    const tg_cell own = cells[column], first = all->cells[column];
    if (!first.text) all->cells[column] = own;
    if (!first.text || !own.text || all->disputed || agree(in, column, own.text, first.text))
        return;
    if (column == TG_COLUMN_NAME) {
        if (!all->misnamed)
            tg_warn(in->build, at_cell(in, own), "two-names", "this map keeps its first name, '%s'",
                    first.text);
        all->misnamed = true;
        return;
    }
    const bool of_table = column == TG_COLUMN_RATE || column == TG_COLUMN_TABLE_TERMS;
    all->disputed = true;
    tg_error(in->build, at_cell(in, own), "this %s has two values for %s: '%s' and '%s'",
             of_table ? "table" : "map", tg_column_names[column], first.text, own.text);
    tg_hint(in->build, "the first is at %s; change all of its rows, or fill in only one",
            tg_describe_place(in->build, at_cell(in, first)));
}

static uint32_t version_of(reader *in, const tg_cell *cells, uint32_t previous) {
    tg_build *build = in->build;
    const tg_word name = id_of(build, cells[TG_COLUMN_MAP].text);
    tg_word label = id_of(build, cells[TG_COLUMN_VERSION].text);
    const tg_model_encounters *last = in->versions.count ? in->versions.items[previous] : NULL;
    if (last && last->name == name &&
        (label ? last->version == label : !tg_is_digits(tg_slice_of(last->version))))
        return previous;
    if (!label) label = tg_word_of(build, "0");
    const tg_word key = tg_pair_key(build, name, label);
    const tg_binding *known = tg_bound(key, in->version_space);
    if (known) return known->value;
    tg_model_encounters *version = TG_NEW(build, tg_model_encounters, 1);
    *version = (tg_model_encounters){
        .name = name, .version = label, .imported = true, .at = at_cell(in, cells[TG_COLUMN_MAP])};
    tg_bind(build, in->version_space, key, in->versions.count, version->at);
    TG_PUSH(build, in->versions, version);
    TG_PUSH(build, in->version_groups, (group){0});
    return in->versions.count - 1;
}

static uint32_t table_of(reader *in, const tg_cell *cells, uint32_t version) {
    tg_build *build = in->build;
    const tg_cell name = cells[TG_COLUMN_TABLE];
    if (in->rows.count > 0) {
        const group *last = &in->table_groups.items[TG_LAST(in->rows).table];
        if (last->version == version && last->cells[TG_COLUMN_TABLE].text == name.text)
            return TG_LAST(in->rows).table;
    }
    const tg_word key =
        tg_word_of(build, tg_print(build, "%u %s", version, tg_table_key(build, name.text)));
    const tg_binding *known = tg_bound(key, in->table_space);
    if (known) return known->value;
    tg_bind(build, in->table_space, key, in->table_groups.count, at_cell(in, name));
    TG_PUSH(build, in->table_groups, (group){.cells[TG_COLUMN_TABLE] = name, .version = version});
    return in->table_groups.count - 1;
}

static bool has_entry(const tg_cell *cells) {
    for (uint32_t column = TG_COLUMN_SPECIES; column <= TG_COLUMN_CONDITION; column++)
        if (cells[column].text) return true;
    return false;
}

/// A sum, a remark or a heading between the tables.
static bool is_remark(const tg_cell *cells) {
    const tg_word map = cells[TG_COLUMN_MAP].text;
    if (cells[TG_COLUMN_TABLE].text || cells[TG_COLUMN_SPECIES].text) return false;
    return !map || has_entry(cells) || (!cells[TG_COLUMN_VERSION].text && strpbrk(map, " :#"));
}

/// Returns its version. A row without a slot number stays behind the row above it.
static uint32_t place_row(reader *in, const tg_cell *cells, uint32_t previous) {
    if (is_remark(cells)) return previous;
    const tg_column lacking = cells[TG_COLUMN_MAP].text ? TG_COLUMN_TABLE : TG_COLUMN_MAP;
    if (!cells[lacking].text && (lacking == TG_COLUMN_MAP || has_entry(cells))) {
        tg_error(in->build, at_cell(in, cells[lacking]), "this row has no %s",
                 tg_column_names[lacking]);
        tg_hint(in->build, "every row names its map and table: fill them down, and merge no cells");
        return previous;
    }
    const uint32_t version = version_of(in, cells, previous);
    share(in, &in->version_groups.items[version], cells, TG_COLUMN_NAME);
    share(in, &in->version_groups.items[version], cells, TG_COLUMN_RULE);
    share(in, &in->version_groups.items[version], cells, TG_COLUMN_VERSION_TERMS);
    if (!in->rule) in->rule = cells[TG_COLUMN_RULE].text;
    if (!cells[TG_COLUMN_TABLE].text) return version;

    const uint32_t index = table_of(in, cells, version);
    group *table = &in->table_groups.items[index];
    share(in, table, cells, TG_COLUMN_RATE);
    share(in, table, cells, TG_COLUMN_TABLE_TERMS);
    if (!has_entry(cells)) return version;
    if (cells[TG_COLUMN_SLOT].text)
        table->last_slot = take_number(in, cells, TG_COLUMN_SLOT, UINT32_MAX).millionths;
    table->rows++;
    const placed row = {cells, index, in->rows.count, table->last_slot};
    TG_PUSH(in->build, in->rows, row);
    return version;
}

static int by_table_and_slot(const void *left, const void *right) {
    const placed *a = left, *b = right;
    if (a->table != b->table) return a->table < b->table ? -1 : 1;
    if (a->slot != b->slot) return a->slot < b->slot ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static tg_cursor cursor_of(const reader *in, tg_cell cell) {
    return (tg_cursor){.build = in->build,
                       .token = tg_lex_text(in->build, cell.text, at_cell(in, cell))};
}

static bool is_expression(const reader *in, tg_cell cell) {
    return cell.text && !number_of(in, cell.text).valid &&
           tg_has_variable(cursor_of(in, cell).token);
}

/// One level stands for both.
static void take_levels(const reader *in, const tg_cell *cells, tg_model_row *row) {
    const tg_column low = cells[TG_COLUMN_MIN_LEVEL].text || !cells[TG_COLUMN_MAX_LEVEL].text
                              ? TG_COLUMN_MIN_LEVEL
                              : TG_COLUMN_MAX_LEVEL;
    const tg_column high = cells[TG_COLUMN_MAX_LEVEL].text ? TG_COLUMN_MAX_LEVEL : low;
    if (is_expression(in, cells[low]) || is_expression(in, cells[high])) {
        tg_model_row_extra *extra = TG_NEW(in->build, tg_model_row_extra, 1);
        extra->min_level = extra->max_level = cursor_of(in, cells[low]).token;
        if (cells[high].text != cells[low].text)
            extra->max_level = cursor_of(in, cells[high]).token;
        row->extra = extra;
        return;
    }
    const tg_sheet_number min = take_number(in, cells, low, TG_MAX_LEVEL);
    const tg_sheet_number max = high == low ? min : take_number(in, cells, high, TG_MAX_LEVEL);
    if (!min.valid || !max.valid) return;
    row->max_level = (uint16_t)(max.millionths / TG_MILLION);
    if (min.millionths <= max.millionths)
        row->min_level = (uint16_t)(min.millionths / TG_MILLION);
    else
        tg_error(in->build, at_cell(in, cells[low]), "min_level %s is above max_level %s",
                 cells[low].text, cells[high].text);
}

static tg_model_row read_row(const reader *in, const tg_cell *cells) {
    const tg_cell species = cells[TG_COLUMN_SPECIES];
    tg_model_row row = {.at = at_cell(in, species)};
    if (cells[TG_COLUMN_CONDITION].text) {
        tg_cursor condition = cursor_of(in, cells[TG_COLUMN_CONDITION]);
        tg_accept(&condition, "when");
        row.when = condition.token;
    }
    if (!species.text) {
        tg_error(in->build, row.at, "this row has no species");
        tg_hint(in->build, "write `nothing` for a row that gives none");
    } else if (!species.is_marked && strncmp(species.text, "table ", strlen("table ")) == 0) {
        tg_cursor words = cursor_of(in, species);
        tg_model_row_extra *extra = TG_NEW(in->build, tg_model_row_extra, 1);
        tg_advance(&words);
        extra->nested = tg_take_name(&words, "the name of a map");
        if (tg_more(&words)) extra->nested_method = tg_take_name(&words, "a method");
        tg_expect_end(&words);
        row.extra = extra;
    } else if (species.is_marked || !tg_means_nothing(species.text)) {
        row.species = species.text;
        take_levels(in, cells, &row);
    } else if (number_of(in, cells[TG_COLUMN_MIN_LEVEL].text).valid) {
        take_levels(in, cells, &row);
    }
    return row;
}

static void read_rows(const reader *in, tg_model_table *table, const placed *rows, uint32_t count) {
    if (count == 0) return;
    uint64_t *weights = TG_NEW(in->build, uint64_t, count);
    bool percentages = true;
    table->rows.items = TG_NEW(in->build, tg_model_row, count);
    table->rows.count = table->rows.capacity = count;
    for (uint32_t i = 0; i < count; i++) {
        const tg_sheet_number weight = take_number(in, rows[i].cells, TG_COLUMN_WEIGHT, UINT32_MAX);
        table->rows.items[i] = read_row(in, rows[i].cells);
        weights[i] = weight.millionths;
        percentages = percentages && weight.percent;
    }
    const uint32_t one = tg_set_weights(in->build, table, weights);
    table->whole = percentages ? 100 * one : 0;
}

static void read_table(const reader *in, const group *all, const placed *rows) {
    tg_build *build = in->build;
    tg_model_encounters *version = in->versions.items[all->version];
    const tg_cell name = all->cells[TG_COLUMN_TABLE], rate = all->cells[TG_COLUMN_RATE];
    tg_model_table table = tg_table_implied(build, name.text, version->rule, at_cell(in, name));
    if (rate.text) {
        const tg_sheet_number read =
            take_number(in, all->cells, TG_COLUMN_RATE, strchr(rate.text, '%') ? 100 : TG_MAX_RATE);
        table.rate = (uint32_t)read.millionths;
        table.has_rate = true;
        table.in_percent = read.percent;
    }
    if (strstr(table.name, "_mons")) tg_read_hidden_rate(build, &table);
    table.is_named_freely = !all->cells[TG_COLUMN_TABLE_TERMS].text;
    if (all->cells[TG_COLUMN_TABLE_TERMS].text) {
        tg_cursor terms = cursor_of(in, all->cells[TG_COLUMN_TABLE_TERMS]);
        const tg_word method = tg_take_name(&terms, "a method");
        if (method) table.method = method;
        tg_take_table_terms(&terms, &table);
        tg_expect_end(&terms);
    }
    table.is_numbered = all->last_slot > 0;
    read_rows(in, &table, rows, all->rows);
    if (version->tables.count == MAX_TABLES)
        tg_error(build, table.at, "a map holds at most %d tables", MAX_TABLES);
    else
        TG_PUSH(build, version->tables, table);
}

static void read_versions(const reader *in) {
    tg_build *build = in->build;
    for (uint32_t i = 0; i < in->versions.count; i++) {
        const tg_cell *cells = in->version_groups.items[i].cells;
        const tg_word rule = cells[TG_COLUMN_RULE].text ? cells[TG_COLUMN_RULE].text : in->rule;
        tg_model_encounters *version = in->versions.items[i];
        version->title = cells[TG_COLUMN_NAME].text;
        version->rule = rule && !tg_bound(rule, "rule") ? tg_lower(build, rule) : rule;
        TG_PUSH(build, build->encounters, version);
    }
    tg_imply_version_terms(build, &in->versions);
    for (uint32_t i = 0; i < in->versions.count; i++) {
        const tg_cell cell = in->version_groups.items[i].cells[TG_COLUMN_VERSION_TERMS];
        in->versions.items[i]->has_implied_terms = !cell.text;
        if (!cell.text) continue;
        tg_cursor terms = cursor_of(in, cell);
        tg_take_version_terms(&terms, in->versions.items[i]);
        tg_expect_end(&terms);
    }
}

static void read_sheet(tg_build *build, tg_source *source) {
    const tg_sheet *sheet = source->document;
    reader in = {.build = build,
                 .source = source,
                 .decimal_mark = tg_decimal_mark_of(sheet),
                 .version_space = tg_new_space(build),
                 .table_space = tg_new_space(build)};
    in.version_groups.items =
        tg_reserve(build, NULL, 0, 1, &in.version_groups.capacity, sizeof(group));
    in.table_groups.items = tg_reserve(build, NULL, 0, 1, &in.table_groups.capacity, sizeof(group));
    in.rows.items =
        tg_reserve(build, NULL, 0, sheet->rows.count + 1, &in.rows.capacity, sizeof(placed));
    for (uint32_t i = 0, version = 0; i < sheet->rows.count; i++)
        version = place_row(&in, sheet->rows.items[i].cells, version);
    read_versions(&in);
    if (in.rows.count > 0) qsort(in.rows.items, in.rows.count, sizeof(placed), by_table_and_slot);
    for (uint32_t i = 0, first = 0; i < in.table_groups.count; i++) {
        const group *table = &in.table_groups.items[i];
        read_table(&in, table, table->rows > 0 ? &in.rows.items[first] : NULL);
        first += table->rows;
    }
    source->document = NULL;
    tg_reuse(build, sheet->rows.items, sheet->rows.count * sizeof(tg_sheet_row));
}

/// A world that imports a sheet declares its variables and rules itself.
static void load_sheet(tg_build *build, tg_source *source) {
    const tg_sheet *sheet = source->document = tg_parse_sheet(build, source);
    tg_output text = {.build = build};
    const char *seen = tg_new_space(build);
    for (uint32_t i = 0; source->imports.count == 0 && i < sheet->rows.count; i++) {
        const tg_word declaration = sheet->rows.items[i].cells[TG_COLUMN_DECLARATIONS].text;
        if (!declaration || tg_bound(declaration, seen)) continue;
        tg_bind(build, seen, declaration, 0, (tg_at){0});
        tg_put_format(&text, "%s\n", declaration);
    }
    if (text.size == 0) return;
    const char *path = tg_print(build, "%s (declarations)", source->path);
    TG_EACH_STATEMENT (statement,
                       tg_parse(build, tg_add_source(build, path, text.bytes, text.size))) {
        if (tg_is_table_declaration(statement))
            TG_PUSH(build, build->statements, statement);
        else
            tg_error(build, statement->at,
                     "a sheet declares only variables, definitions and rules");
    }
}

const tg_file_format tg_csv_format = {
    .recognises = tg_is_sheet, .load = load_sheet, .read = read_sheet, .has_options = true};

static bool is_named_sheet(const tg_source *source) {
    return tg_path_ends_in(source->path, ".csv") || tg_path_ends_in(source->path, ".tsv");
}

const tg_file_format tg_csv_by_name_format = {
    .recognises = is_named_sheet, .load = load_sheet, .read = read_sheet, .has_options = true};
