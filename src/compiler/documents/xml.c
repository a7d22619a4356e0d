// XML, through expat.
#include "compiler/documents/tree.h"

#include <expat.h>

typedef struct xml_reader {
    tg_tree *tree;
    XML_Parser parser;
    size_t skipped;        ///< Blank lines before the declaration, which XML itself forbids.
    TG_LIST(char) content; ///< Since the last tag.
    bool in_leaf;          ///< No element has closed since the last one opened.
    bool is_whole;
} xml_reader;

static size_t offset_of(const xml_reader *in) {
    const XML_Index index = XML_GetCurrentByteIndex(in->parser);
    return in->skipped + (index > 0 ? (size_t)index : 0);
}

/// Expat places only tags, but their values stand between quotes in the order that it lists them.
static size_t next_value(const char *text, size_t *from, size_t end) {
    while (*from < end && text[*from] != '"' && text[*from] != '\'') ++*from;
    const size_t start = *from;
    const char *close = start < end ? memchr(text + start + 1, text[start], end - start - 1) : NULL;
    *from = close ? (size_t)(close - text) + 1 : end;
    return start;
}

static void on_open(void *user, const char *name, const char **attributes) {
    xml_reader *in = user;
    tg_tree *tree = in->tree;
    size_t offset = offset_of(in);
    const size_t end = offset + (size_t)XML_GetCurrentByteCount(in->parser);
    tg_tree_open(tree, TG_NODE_ELEMENT, tg_word_of(tree->build, name), offset);
    for (; *attributes; attributes += 2) {
        tg_node *node = tg_tree_add(tree, TG_NODE_STRING, tg_word_of(tree->build, attributes[0]),
                                    next_value(tree->source->text, &offset, end));
        node->text = tg_word_of(tree->build, attributes[1]);
    }
    in->content.count = 0;
    in->in_leaf = true;
    if (tree->refused) XML_StopParser(in->parser, XML_FALSE);
}

static void on_content(void *user, const char *text, int size) {
    xml_reader *in = user;
    if (!in->in_leaf || size <= 0) return;
    in->content.items = tg_reserve(in->tree->build, in->content.items, in->content.count,
                                   (size_t)size, &in->content.capacity, 1);
    memcpy(in->content.items + in->content.count, text, (size_t)size);
    in->content.count += (uint32_t)size;
}

static void on_close(void *user, const char *name) {
    (void)name;
    xml_reader *in = user;
    if (in->tree->refused) return;
    if (in->in_leaf && in->content.count > 0)
        tg_tree_innermost(in->tree)->text =
            memcpy(TG_NEW(in->tree->build, char, (size_t)in->content.count + 1), in->content.items,
                   in->content.count);
    in->in_leaf = false;
    in->tree->depth--;
}

static void on_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                       int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    xml_reader *in = user;
    if (!has_declarations) return;
    tg_error(in->tree->build, tg_at_offset(in->tree->source, offset_of(in)),
             "a DOCTYPE may not declare entities or anything else");
    in->tree->refused = true;
    XML_StopParser(in->parser, XML_FALSE);
}

static void report_syntax(const xml_reader *in) {
    const enum XML_Error error = XML_GetErrorCode(in->parser);
    const tg_at at = tg_at_offset(in->tree->source, offset_of(in));
    if (in->tree->depth > 0 &&
        (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN))
        tg_error(in->tree->build, at, "this XML file is cut short: <%s> is never closed",
                 tg_tree_innermost(in->tree)->name);
    else
        tg_error(in->tree->build, at, "this is not valid XML: %s", XML_ErrorString(error));
}

static void parse(void *user) {
    xml_reader *in = user;
    const tg_source *source = in->tree->source;
    in->is_whole = XML_Parse(in->parser, source->text + in->skipped,
                             (int)(source->size - in->skipped), XML_TRUE) == XML_STATUS_OK;
    if (XML_GetErrorCode(in->parser) == XML_ERROR_NO_MEMORY) tg_unwind(in->tree->build);
    if (!in->is_whole && !in->tree->refused) report_syntax(in);
}

const tg_node *tg_parse_xml(tg_build *build, const tg_source *source) {
    xml_reader *in = TG_NEW(build, xml_reader, 1);
    in->tree = tg_tree_begin(build, source);
    in->skipped = strspn(source->text, " \t\r\n");
    in->parser = XML_ParserCreate(NULL);
    if (!in->parser) tg_unwind(build);
    XML_SetUserData(in->parser, in);
    XML_SetElementHandler(in->parser, on_open, on_close);
    XML_SetCharacterDataHandler(in->parser, on_content);
    XML_SetStartDoctypeDeclHandler(in->parser, on_doctype);
    const bool finished = tg_attempt(build, parse, in);
    XML_ParserFree(in->parser);
    if (!finished) tg_unwind(build);
    if (in->content.items) tg_resize(build, in->content.items, 0);
    return in->is_whole ? in->tree->top.first : NULL;
}
