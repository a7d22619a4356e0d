// Changes to a JSON file in its own style, placed by the nodes that were read from it.
#ifndef TG_COMPILER_FORMATS_JSON_EDITS_H
#define TG_COMPILER_FORMATS_JSON_EDITS_H

#include "compiler/documents/document.h"
#include "compiler/formats/edits.h"

typedef struct tg_json_edits {
    tg_edits edits;
    tg_slice indent;      ///< One level of it.
    tg_output line_break; ///< A line's end and the deepest indent so far.
    bool has_lines;
    const char *colon;
} tg_json_edits;

/// An object or a list whose children are being removed and added to.
typedef struct tg_json_container {
    tg_json_edits *json;
    const tg_node *node;
    uint32_t depth; ///< Of its children; those of the root have 1.
    uint32_t children;
} tg_json_container;

tg_json_edits tg_begin_json_edits(tg_build *build, const tg_source *source, const tg_node *root);
tg_slice tg_json_text(const tg_json_edits *json, const tg_node *node);
tg_output *tg_replace_node(tg_json_edits *json, const tg_node *node);

/// Removes the children that are `gone`, by position; NULL keeps them all.
tg_json_container tg_open_container(tg_json_edits *json, const tg_node *node, uint32_t depth,
                                    const bool *gone);
/// Begins a further child, with its key unless that is NULL.
tg_output *tg_add_child(tg_json_container *container, const char *key);
void tg_close_container(const tg_json_container *container);

// For new text, which goes into the last edit.

void tg_put_json_string(tg_output *out, const char *text);
void tg_put_json_break(tg_json_edits *json, uint32_t depth);
/// What comes before a child: a comma unless it is the first, a line break, and any key.
void tg_put_json_child(tg_json_edits *json, uint32_t depth, bool first, const char *key);

#endif
