// Text that a writer grows, and changes to a file that leave its other bytes alone.
#ifndef TG_COMPILER_FORMATS_EDITS_H
#define TG_COMPILER_FORMATS_EDITS_H

#include "compiler/build.h"
#include "compiler/formats/lines.h"

/// In the build's memory, with a NUL after it once anything has been put.
typedef struct tg_output {
    tg_build *build;
    char *bytes;
    uint32_t size, capacity;
} tg_output;

void tg_put_slice(tg_output *text, tg_slice slice);
void tg_put(tg_output *text, const char *piece);
/// With ", " before it, unless it is the first.
void tg_put_item(tg_output *list, const char *item);
void tg_put_number(tg_output *text, uint32_t number);
void tg_put_format(tg_output *text, const char *format, ...) TG_PRINTF(2, 3);
/// 12500000 gives "12.5".
const char *tg_millionths_text(tg_build *build, uint32_t millionths);

typedef struct tg_edit {
    tg_slice old;
    uint32_t first, size; ///< Of its text in `added`.
    uint32_t order;
} tg_edit;

typedef struct tg_edits {
    const tg_source *source;
    const char *line_end; ///< The source's first.
    TG_LIST(tg_edit) list;
    tg_output added;
} tg_edits;

tg_edits tg_begin_edits(tg_build *build, const tg_source *source);
/// Replaces `old` by whatever is put into the result before the next edit.
tg_output *tg_replace(tg_edits *edits, tg_slice old);
/// Insertions at one place keep their order.
tg_output *tg_insert(tg_edits *edits, const char *at);
/// The whole file, with its byte-order mark.
void tg_apply_edits(tg_edits *edits, tg_output *out);

#endif
