// Growing text. All zeros is an empty buffer; `free(text)` ends it.
#ifndef TG_ANALYSIS_BUFFER_H
#define TG_ANALYSIS_BUFFER_H

#include "compiler/base/memory.h"

typedef struct tg_buffer {
    char *text; ///< With a NUL after it; NULL while empty.
    size_t size, capacity;
    bool failed; ///< Memory ran out, and something is missing.
} tg_buffer;

void tg_buffer_add(tg_buffer *buffer, const void *bytes, size_t size);
void tg_buffer_text(tg_buffer *buffer, const char *text);
void tg_buffer_print(tg_buffer *buffer, const char *format, ...) TG_PRINTF(2, 3);
void tg_buffer_vprint(tg_buffer *buffer, const char *format, va_list arguments) TG_PRINTF(2, 0);
/// Adds a user's text with control characters and backslashes escaped, so that it stays one field
/// of one line and cannot steer a terminal.
void tg_buffer_escaped(tg_buffer *buffer, const char *text);
/// The same for a TSV cell, with a `'` before what a spreadsheet would take for a formula.
void tg_buffer_cell(tg_buffer *buffer, const char *text);

#endif
