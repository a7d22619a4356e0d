// JSON and XML files as one kind of tree, with a position on each node. An XML attribute looks
// like a member of a JSON object, so one reader can serve both forms of a format.
#ifndef TG_COMPILER_DOCUMENTS_DOCUMENT_H
#define TG_COMPILER_DOCUMENTS_DOCUMENT_H

#include "compiler/base/words.h"

#define TG_MAX_DOCUMENT_DEPTH 200U
#define TG_MAX_DOCUMENT_NODES (8U << 20)

typedef enum tg_node_kind {
    TG_NODE_NULL,
    TG_NODE_BOOL,
    TG_NODE_NUMBER,
    TG_NODE_STRING, ///< Also an XML attribute.
    TG_NODE_ARRAY,
    TG_NODE_OBJECT,
    TG_NODE_ELEMENT, ///< Its attributes come first among its children.
} tg_node_kind;

typedef struct tg_node {
    tg_word name; ///< Its key, or its XML name; "" in an array and at the top of JSON.
    /// Never NULL. A scalar as written, with escapes resolved, as a `tg_word`; the content of an
    /// element that has no child elements; otherwise "".
    const char *text;
    struct tg_node *first, *next; ///< Its children, and its next sibling.
    tg_at at;                     ///< Where its value begins.
    uint32_t count;               ///< Of children.
    uint8_t kind;                 ///< A `tg_node_kind`.
} tg_node;

/// Each reports a syntax error or a passed limit, and then returns NULL.
const tg_node *tg_parse_json(tg_build *build, const tg_source *source);
/// Refuses entity declarations, so nothing is expanded or fetched.
const tg_node *tg_parse_xml(tg_build *build, const tg_source *source);

/// Like `tg_parse_json`, but numbers in an array under the key `bulk_key` get no nodes: the array's
/// `text` is what stands between its brackets.
const tg_node *tg_parse_bulky_json(tg_build *build, const tg_source *source, const char *bulk_key);

/// The first character of a source that is not white space: enough to tell `<` from `{`.
char tg_first_character(const tg_source *source);

// Each of these takes NULL for a node, as one that is absent.

/// The first member, attribute or child element of that name, or NULL.
const tg_node *tg_node_find(const tg_node *node, const char *name);
/// That child's text, or "".
const char *tg_node_text(const tg_node *node, const char *name);
/// Such as "a list", for messages.
const char *tg_node_kind_name(const tg_node *node);

static inline const tg_node *tg_node_first(const tg_node *node) {
    return node ? node->first : NULL;
}

#define TG_EACH_NODE(name, parent)                                                                 \
    for (const tg_node *name = tg_node_first(parent); name; (name) = (name)->next)

/// The value of a number, or of a string that holds one, whatever the locale. False otherwise.
bool tg_node_number(const tg_node *node, double *value);
/// `fallback` for an absent or null node. Anything but a whole number from `min` to `max` is
/// reported under the node's name and gives `fallback` too.
int64_t tg_node_integer(tg_build *build, const tg_node *node, int64_t min, int64_t max,
                        int64_t fallback);

#endif
