// Tables as a sheet: one row for each slot, under a header that names the columns.
#ifndef TG_COMPILER_FORMATS_CSV_H
#define TG_COMPILER_FORMATS_CSV_H

#include "compiler/formats/conversion.h"

/// In the order in which they are written.
typedef enum tg_column {
    TG_COLUMN_MAP,
    TG_COLUMN_NAME,
    TG_COLUMN_VERSION,
    TG_COLUMN_TABLE,
    TG_COLUMN_RATE,
    TG_COLUMN_SLOT,
    TG_COLUMN_SPECIES,
    TG_COLUMN_WEIGHT,
    TG_COLUMN_MIN_LEVEL,
    TG_COLUMN_MAX_LEVEL,
    TG_COLUMN_CONDITION,
    // Written only if some row needs them.
    TG_COLUMN_RULE,
    TG_COLUMN_TABLE_TERMS,
    TG_COLUMN_VERSION_TERMS,
    TG_COLUMN_DECLARATIONS,
    TG_COLUMN_COUNT
} tg_column;

extern const char *const tg_column_names[TG_COLUMN_COUNT];

typedef struct tg_cell {
    tg_word text; ///< Trimmed, and without the `'` that marks text. NULL if empty.
    uint32_t offset;
    bool is_marked;
} tg_cell;

typedef struct tg_sheet_row {
    tg_cell cells[TG_COLUMN_COUNT];
} tg_sheet_row;

typedef struct tg_sheet {
    char separator;
    TG_LIST(tg_sheet_row) rows; ///< Without titles, headers and empty ones.
} tg_sheet;

bool tg_is_sheet(const tg_source *source);
/// Decodes the source in place, and splits it. It has no rows after errors.
tg_sheet *tg_parse_sheet(tg_build *build, tg_source *source);

typedef struct tg_sheet_number {
    uint64_t millionths; ///< Rounded.
    bool valid, percent;
    bool ambiguous;    ///< 1,200 may be a thousand and more, or less than two.
    char decimal_mark; ///< 0 if it has no decimals.
} tg_sheet_number;

/// The point or comma that the sheet's weights and rates agree on, or 0.
char tg_decimal_mark_of(const tg_sheet *sheet);
/// `text` may be NULL. `decimal_mark` settles what would be ambiguous.
tg_sheet_number tg_sheet_number_of(const char *text, char decimal_mark);

/// The same for names of tables that differ only in how they were typed.
tg_word tg_table_key(tg_build *build, const char *name);
/// A table without rows, with the method and terms that its name has under `rule`.
tg_model_table tg_table_implied(tg_build *build, tg_word name, tg_word rule, tg_at at);
/// Gives versions that have no terms those that their labels have.
void tg_imply_version_terms(tg_build *build, const tg_versions *versions);

#endif
