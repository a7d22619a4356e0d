// Grows a document's tree from a parser's callbacks.
#ifndef TG_COMPILER_DOCUMENTS_TREE_H
#define TG_COMPILER_DOCUMENTS_TREE_H

#include "compiler/build.h"
#include "compiler/documents/document.h"

typedef struct tg_tree {
    tg_build *build;
    const tg_source *source;
    tg_word empty;
    tg_node top; ///< Holds the root.
    struct {
        tg_node *node, *last;
    } open[TG_MAX_DOCUMENT_DEPTH + 1];
    uint32_t depth, node_count;
    bool refused; ///< An error has been reported, and the parser should stop.
} tg_tree;

tg_tree *tg_tree_begin(tg_build *build, const tg_source *source);
/// Adds a child to the innermost open node.
tg_node *tg_tree_add(tg_tree *tree, tg_node_kind kind, tg_word name, size_t offset);
/// The same, and opens it.
tg_node *tg_tree_open(tg_tree *tree, tg_node_kind kind, tg_word name, size_t offset);

static inline tg_node *tg_tree_innermost(const tg_tree *tree) {
    return tree->open[tree->depth].node;
}

#endif
