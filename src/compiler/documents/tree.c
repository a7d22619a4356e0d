#include "compiler/documents/tree.h"

tg_tree *tg_tree_begin(tg_build *build, const tg_source *source) {
    tg_tree *tree = TG_NEW(build, tg_tree, 1);
    tree->build = build;
    tree->source = source;
    tree->empty = tg_word_of(build, "");
    tree->open[0].node = &tree->top;
    return tree;
}

tg_node *tg_tree_add(tg_tree *tree, tg_node_kind kind, tg_word name, size_t offset) {
    tg_node *node = TG_NEW(tree->build, tg_node, 1);
    *node = (tg_node){.name = name,
                      .text = tree->empty,
                      .at = tg_at_offset(tree->source, offset),
                      .kind = (uint8_t)kind};
    tg_node *parent = tg_tree_innermost(tree), **last = &tree->open[tree->depth].last;
    *(*last ? &(*last)->next : &parent->first) = node;
    *last = node;
    parent->count++;
    if (++tree->node_count > TG_MAX_DOCUMENT_NODES && !tree->refused) {
        tg_error(tree->build, node->at, "this file has more than %u values", TG_MAX_DOCUMENT_NODES);
        tree->refused = true;
    }
    return node;
}

tg_node *tg_tree_open(tg_tree *tree, tg_node_kind kind, tg_word name, size_t offset) {
    tg_node *node = tg_tree_add(tree, kind, name, offset);
    if (tree->depth == TG_MAX_DOCUMENT_DEPTH) {
        tg_error(tree->build, node->at, "this is nested more than %u deep", TG_MAX_DOCUMENT_DEPTH);
        tree->refused = true;
        return node;
    }
    tree->depth++;
    tree->open[tree->depth].node = node;
    tree->open[tree->depth].last = NULL;
    return node;
}
