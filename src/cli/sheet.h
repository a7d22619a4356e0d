// Fast output of many rows: as TSV, as one JSON object a line, or as aligned text.
#ifndef TG_CLI_SHEET_H
#define TG_CLI_SHEET_H

#include "cli/cli.h"
#include "compiler/documents/json_writer.h"

typedef struct cli_sheet {
    tg_format format;
    const char *const *columns; ///< Ends with NULL.
    uint32_t column;
    tg_buffer out;
    yajl_gen json;
    tg_json_room room;
} cli_sheet;

/// For TSV, writes the header. The sheet must not move afterwards.
void cli_sheet_begin(cli_sheet *sheet, tg_format format, const char *const *columns);
/// Writes what is left, and reports it if memory ran out.
cli_status cli_sheet_end(cli_sheet *sheet);

// Each fills the next cell; the last one ends the row.

void cli_sheet_text(cli_sheet *sheet, const char *text);
/// A number that is not finite is an empty cell, or `null`.
void cli_sheet_number(cli_sheet *sheet, double number, uint32_t decimals);

// These are for text.

void cli_sheet_add(cli_sheet *sheet, const char *own_text);
/// A user's text, then spaces up to `width`.
void cli_sheet_pad(cli_sheet *sheet, const char *text, uint32_t width);
/// Right-aligned in `width`. What is not finite is "never".
void cli_sheet_figure(cli_sheet *sheet, double number, uint32_t decimals, uint32_t width);
/// A bar for a share from 0 to 1.
void cli_sheet_bar(cli_sheet *sheet, double share);
void cli_sheet_end_line(cli_sheet *sheet);

/// The larger of `width` and the cells that `text` fills, up to a limit.
uint32_t cli_widen(uint32_t width, const char *text);

#endif
