#include "cli/sheet.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { FLUSH_SIZE = 32 * 1024, WIDEST = 60, BAR_CELLS = 25, NUMBER_SIZE = 32 };

/// Most pieces are a byte or two, and nearly all of them fit.
static inline void put(cli_sheet *sheet, const char *bytes, size_t size) {
    tg_buffer *out = &sheet->out;
    if (size < out->capacity - out->size) {
        memcpy(out->text + out->size, bytes, size);
        out->size += size;
    } else {
        tg_buffer_add(out, bytes, size);
    }
}

static void add_piece(void *out, const char *text, size_t size) {
    tg_buffer_add(out, text, size);
}

static void flush(cli_sheet *sheet) {
    if (sheet->out.size > 0) (void)fwrite(sheet->out.text, 1, sheet->out.size, stdout);
    sheet->out.size = 0;
}

void cli_sheet_add(cli_sheet *sheet, const char *own_text) {
    put(sheet, own_text, strlen(own_text));
}

void cli_sheet_end_line(cli_sheet *sheet) {
    while (sheet->out.size > 0 && sheet->out.text[sheet->out.size - 1] == ' ' &&
           sheet->format == TG_FORMAT_TEXT)
        sheet->out.size--;
    put(sheet, "\n", 1);
    if (sheet->out.size >= FLUSH_SIZE) flush(sheet);
}

void cli_sheet_begin(cli_sheet *sheet, tg_format format, const char *const *columns) {
    *sheet = (cli_sheet){.format = format, .columns = columns};
    for (uint32_t i = 0; format == TG_FORMAT_TSV && columns[i]; i++)
        cli_sheet_text(sheet, columns[i]);
    if (format == TG_FORMAT_JSON)
        sheet->json = tg_json_writer(&sheet->room, add_piece, &sheet->out);
}

cli_status cli_sheet_end(cli_sheet *sheet) {
    flush(sheet);
    free(sheet->out.text);
    return sheet->out.failed ? cli_error("out of memory") : CLI_OK;
}

static void begin_cell(cli_sheet *sheet) {
    if (sheet->format != TG_FORMAT_JSON) return;
    put(sheet, sheet->column == 0 ? "{\"" : ",\"", 2);
    cli_sheet_add(sheet, sheet->columns[sheet->column]);
    put(sheet, "\":", 2);
}

static void end_cell(cli_sheet *sheet) {
    if (sheet->columns[++sheet->column]) {
        if (sheet->format == TG_FORMAT_TSV) put(sheet, "\t", 1);
        return;
    }
    if (sheet->format == TG_FORMAT_JSON) put(sheet, "}", 1);
    sheet->column = 0;
    cli_sheet_end_line(sheet);
}

/// The size of a text that is safe as it stands in every format, or else SIZE_MAX.
static size_t plain_size(const char *text) {
    size_t size = 0;
    while (isalnum((uint8_t)text[size]) || text[size] == '_') size++;
    return text[size] == '\0' ? size : SIZE_MAX;
}

void cli_sheet_text(cli_sheet *sheet, const char *text) {
    const size_t size = plain_size(text);
    begin_cell(sheet);
    if (size != SIZE_MAX) {
        if (sheet->json) put(sheet, "\"", 1);
        put(sheet, text, size);
        if (sheet->json) put(sheet, "\"", 1);
    } else if (sheet->json) {
        yajl_gen_string(sheet->json, (const unsigned char *)text, strlen(text));
        yajl_gen_reset(sheet->json, NULL);
    } else {
        tg_buffer_cell(&sheet->out, text);
    }
    end_cell(sheet);
}

/// Returns where in `text` the number begins; it ends with `text`. On a large file, `printf` would
/// take longer than reading it does.
static char *spell(char text[NUMBER_SIZE], double number, uint32_t decimals) {
    static const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    const double scaled = fabs(number) * scales[decimals];
    if (scaled >= 1e15) {
        const int size = snprintf(text, NUMBER_SIZE, "%.6e", number);
        return memmove(text + NUMBER_SIZE - size, text, (size_t)size);
    }
    char *at = text + NUMBER_SIZE;
    uint64_t digits = (uint64_t)llrint(scaled);
    for (uint32_t i = 0; digits > 0 || i <= decimals; i++, digits /= 10) {
        if (i == decimals && i > 0) *--at = '.';
        *--at = (char)('0' + digits % 10);
    }
    if (number < 0) *--at = '-';
    return at;
}

static void add_spaces(cli_sheet *sheet, size_t used, size_t width) {
    static const char spaces[] = "        ";
    // Always eight, of which the surplus is taken back: a copy of a fixed size needs no call.
    for (; used < width; used += sizeof spaces - 1) {
        put(sheet, spaces, sizeof spaces - 1);
        if (width - used < sizeof spaces - 1 && !sheet->out.failed)
            sheet->out.size -= sizeof spaces - 1 - (width - used);
    }
}

void cli_sheet_figure(cli_sheet *sheet, double number, uint32_t decimals, uint32_t width) {
    char text[NUMBER_SIZE];
    const char *start = isfinite(number) ? spell(text, number, decimals) : "never";
    const size_t size = isfinite(number) ? (size_t)(text + NUMBER_SIZE - start) : strlen(start);
    add_spaces(sheet, size, width);
    put(sheet, start, size);
}

void cli_sheet_number(cli_sheet *sheet, double number, uint32_t decimals) {
    begin_cell(sheet);
    if (isfinite(number))
        cli_sheet_figure(sheet, number, decimals, 0);
    else if (sheet->format == TG_FORMAT_JSON)
        cli_sheet_add(sheet, "null");
    end_cell(sheet);
}

static uint32_t width_of(const char *text) {
    uint32_t width = 0;
    while (*text != '\0') {
        utf8proc_int32_t point = 0;
        const utf8proc_ssize_t size =
            (uint8_t)*text < 0x80 ? 0 : utf8proc_iterate((const uint8_t *)text, -1, &point);
        width += size > 0 ? (uint32_t)utf8proc_charwidth(point) : 1;
        text += size > 0 ? size : 1;
    }
    return width;
}

uint32_t cli_widen(uint32_t width, const char *text) {
    const uint32_t own = width_of(text);
    return own > width && own <= WIDEST ? own : width;
}

void cli_sheet_pad(cli_sheet *sheet, const char *text, uint32_t width) {
    const size_t size = plain_size(text);
    if (size == SIZE_MAX)
        tg_buffer_escaped(&sheet->out, text);
    else
        put(sheet, text, size);
    if (width > 0) add_spaces(sheet, size == SIZE_MAX ? width_of(text) : size, width);
}

void cli_sheet_bar(cli_sheet *sheet, double share) {
    static const char full[] = "█████████████████████████",
                      parts[][sizeof "█"] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const size_t eighths = (size_t)lrint(fmin(share, 1) * BAR_CELLS * 8);
    put(sheet, full, eighths / 8 * strlen("█"));
    cli_sheet_add(sheet, parts[eighths == 0 && share > 0 ? 1 : eighths % 8]);
}
