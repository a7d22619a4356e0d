// Gettext files: a template of a world's texts goes out, and translations come back into its pack.
#ifndef TG_COMPILER_TRANSLATION_TRANSLATION_H
#define TG_COMPILER_TRANSLATION_TRANSLATION_H

#include "compiler/stages.h"

typedef struct tg_po_entry {
    tg_word key; ///< Its `msgctxt`; NULL without one.
    tg_word original, text;
    tg_at at;
    bool fuzzy;
} tg_po_entry;

/// The `document` of a `.po` source.
typedef struct tg_po_file {
    tg_word language;
    TG_LIST(tg_po_entry) entries; ///< Without the header and the obsolete ones.
} tg_po_file;

extern const tg_file_format tg_po_format;

/// Emits every `.po` file. It comes last, so that a translation moves nothing else in the pack.
void tg_emit_translations(tg_build *build);
/// False for an empty text, and for a built-in one that this world has no way to show.
bool tg_needs_translation(tg_build *build, tg_id message);

/// "file:line" from the world's folder, or "" for a pack without sources.
const char *tg_message_place(tg_build *build, tg_id message);
/// The names of a message's arguments, with ", " between them.
const char *tg_message_argument_names(tg_build *build, tg_id message);

#endif
