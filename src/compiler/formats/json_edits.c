#include "compiler/formats/json_edits.h"

#include "compiler/documents/json_writer.h"

static const char spaces[] = " \t\r\n";

/// The text is valid JSON, since it has been parsed.
static const char *string_end(const char *quote) {
    const char *at = quote + 1;
    while (*at != '"') at += *at == '\\' ? 2 : 1;
    return at + 1;
}

static const tg_node *last_child(const tg_node *node) {
    const tg_node *child = node->first;
    while (child && child->next) child = child->next;
    return child;
}

tg_slice tg_json_text(const tg_json_edits *json, const tg_node *node) {
    const char *text = json->edits.source->text, *start = text + node->at.offset;
    uint32_t open = 0;
    for (; node->first; open++) node = last_child(node);
    const char *end = text + node->at.offset;
    if (*end == '"') {
        end = string_end(end);
    } else if (*end == '[' || *end == '{') {
        end++;
        open++;
    } else {
        end += strcspn(end, ",]} \t\r\n");
    }
    for (; open > 0; open--) end += strcspn(end, "]}") + 1;
    return (tg_slice){start, end};
}

tg_json_edits tg_begin_json_edits(tg_build *build, const tg_source *source, const tg_node *root) {
    const char *inside = source->text + root->at.offset + 1, *key = inside + strspn(inside, spaces);
    tg_json_edits json = {
        .edits = tg_begin_edits(build, source), .indent = {key, key}, .line_break.build = build};
    while (json.indent.start > inside && strchr(" \t", json.indent.start[-1])) json.indent.start--;
    json.has_lines = json.indent.start > inside;
    const char *colon = string_end(key);
    json.colon = tg_intern(build, colon, (size_t)(source->text + root->first->at.offset - colon));
    if (strpbrk(json.colon, "\r\n")) json.colon = ": ";
    return json;
}

tg_output *tg_replace_node(tg_json_edits *json, const tg_node *node) {
    return tg_replace(&json->edits, tg_json_text(json, node));
}

tg_json_container tg_open_container(tg_json_edits *json, const tg_node *node, uint32_t depth,
                                    const bool *gone) {
    tg_json_container container = {json, node, depth, gone ? 0 : node->count};
    const tg_node *previous = NULL;
    TG_EACH_NODE (child, gone ? node : NULL) {
        if (*gone++) {
            const char *start = previous ? tg_json_text(json, previous).end
                                         : json->edits.source->text + node->at.offset + 1;
            const char *end = tg_json_text(json, child).end;
            // A child that becomes the first loses the comma before it.
            if (container.children == 0 && child->next) end += strcspn(end, ",") + 1;
            tg_replace(&json->edits, (tg_slice){start, end});
        } else {
            container.children++;
        }
        previous = child;
    }
    return container;
}

tg_output *tg_add_child(tg_json_container *container, const char *key) {
    tg_json_edits *json = container->json;
    const tg_slice whole = tg_json_text(json, container->node);
    const char *end = whole.end - 1;
    while (strchr(spaces, end[-1])) end--;
    tg_output *out = tg_insert(&json->edits, end);
    tg_put_json_child(json, container->depth, container->children++ == 0, key);
    return out;
}

void tg_close_container(const tg_json_container *container) {
    if (container->node->count > 0 || container->children == 0) return;
    const tg_slice whole = tg_json_text(container->json, container->node);
    if (tg_slice_size(whole) > 2) return;
    tg_insert(&container->json->edits, whole.end - 1);
    tg_put_json_break(container->json, container->depth - 1);
}

static void put_piece(void *out, const char *text, size_t size) {
    tg_put_slice(out, (tg_slice){text, text + size});
}

void tg_put_json_string(tg_output *out, const char *text) {
    const char *end = text;
    while ((uint8_t)*end >= ' ' && *end != '"' && *end != '\\') end++;
    if (*end == '\0') { // As nearly always, there is nothing to escape.
        tg_put(out, "\"");
        tg_put_slice(out, (tg_slice){text, end});
        tg_put(out, "\"");
        return;
    }
    tg_print_json_string(text, put_piece, out);
}

void tg_put_json_break(tg_json_edits *json, uint32_t depth) {
    if (!json->has_lines) return;
    const size_t size = strlen(json->edits.line_end) + depth * tg_slice_size(json->indent);
    if (json->line_break.size == 0) tg_put(&json->line_break, json->edits.line_end);
    while (json->line_break.size < size) tg_put_slice(&json->line_break, json->indent);
    const char *start = json->line_break.bytes;
    tg_put_slice(&json->edits.added, (tg_slice){start, start + size});
}

void tg_put_json_child(tg_json_edits *json, uint32_t depth, bool first, const char *key) {
    tg_output *out = &json->edits.added;
    if (!first) tg_put(out, !json->has_lines && strchr(json->colon, ' ') ? ", " : ",");
    tg_put_json_break(json, depth);
    if (!key) return;
    tg_put_json_string(out, key);
    tg_put(out, json->colon);
}
