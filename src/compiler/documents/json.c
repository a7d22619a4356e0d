// JSON, through yajl.
#include "compiler/documents/tree.h"

#include <yajl/yajl_parse.h>

typedef struct json_reader {
    tg_tree *tree;
    yajl_handle parser;
    tg_word key, bulk_key;
    size_t token_end; ///< Of the token before the present one.
} json_reader;

/// yajl tells where a token ends; it begins after the separators that follow the one before.
static size_t token_start(json_reader *in) {
    const size_t start =
        in->token_end + strspn(in->tree->source->text + in->token_end, " \t\r\n,:");
    const size_t end = yajl_get_bytes_consumed(in->parser);
    if (end > in->token_end) in->token_end = end;
    return start;
}

static tg_word take_key(json_reader *in) {
    const tg_word key = in->key;
    in->key = in->tree->empty;
    return key;
}

static bool is_bulk(const json_reader *in) {
    const tg_node *node = tg_tree_innermost(in->tree);
    return node->kind == TG_NODE_ARRAY && node->name == in->bulk_key;
}

static int add_scalar(json_reader *in, tg_node_kind kind, const char *text, size_t size) {
    const size_t start = token_start(in);
    // An escaped NUL ends a string, since words are compared as C strings.
    tg_tree_add(in->tree, kind, take_key(in), start)->text =
        tg_intern(in->tree->build, text, strnlen(text, size));
    return !in->tree->refused;
}

static int on_null(void *user) {
    return add_scalar(user, TG_NODE_NULL, "", 0);
}

static int on_bool(void *user, int value) {
    return add_scalar(user, TG_NODE_BOOL, value ? "true" : "false", sizeof "false");
}

static int on_number(void *user, const char *text, size_t size) {
    json_reader *in = user;
    if (!is_bulk(in)) return add_scalar(in, TG_NODE_NUMBER, text, size);
    in->token_end = yajl_get_bytes_consumed(in->parser);
    return true;
}

static int on_string(void *user, const unsigned char *text, size_t size) {
    return add_scalar(user, TG_NODE_STRING, (const char *)text, size);
}

static int on_key(void *user, const unsigned char *text, size_t size) {
    json_reader *in = user;
    in->token_end = yajl_get_bytes_consumed(in->parser);
    in->key = tg_intern(in->tree->build, (const char *)text, strnlen((const char *)text, size));
    return true;
}

static int open_node(json_reader *in, tg_node_kind kind) {
    const size_t start = token_start(in);
    tg_tree_open(in->tree, kind, take_key(in), start);
    return !in->tree->refused;
}

static int on_object(void *user) {
    return open_node(user, TG_NODE_OBJECT);
}

static int on_array(void *user) {
    return open_node(user, TG_NODE_ARRAY);
}

static int on_close(void *user) {
    json_reader *in = user;
    const size_t end = (in->token_end = yajl_get_bytes_consumed(in->parser)) - 1;
    tg_node *node = tg_tree_innermost(in->tree);
    if (is_bulk(in) && node->count == 0) {
        const size_t start = (size_t)node->at.offset + 1;
        node->text = memcpy(TG_NEW(in->tree->build, char, end - start + 1),
                            in->tree->source->text + start, end - start);
    }
    in->tree->depth--;
    return true;
}

// The parser lives in the build's memory, so running out of it in a callback leaks nothing.
static void *resize(void *build, void *memory, size_t size) {
    return tg_resize(build, memory, size);
}

static void *allocate(void *build, size_t size) {
    return tg_resize(build, NULL, size);
}

static void release(void *build, void *memory) {
    if (memory) tg_resize(build, memory, 0);
}

static void report_syntax(json_reader *in, bool at_end) {
    tg_build *build = in->tree->build;
    const tg_source *source = in->tree->source;
    const char *cause = (const char *)yajl_get_error(in->parser, 0, NULL, 0);
    const char *colon = strstr(cause, ": ");
    if (colon) cause = colon + 2;
    size_t size = strlen(cause);
    while (size > 0 && strchr(".\n", cause[size - 1])) size--;
    if (at_end && in->tree->depth > 0)
        tg_error(build, tg_at_offset(source, source->size), "this JSON file is cut short");
    else
        tg_error(build, tg_at_offset(source, token_start(in)), "this is not valid JSON: %.*s",
                 (int)size, cause);
}

const tg_node *tg_parse_bulky_json(tg_build *build, const tg_source *source, const char *bulk_key) {
    static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                             .yajl_boolean = on_bool,
                                             .yajl_number = on_number,
                                             .yajl_string = on_string,
                                             .yajl_start_map = on_object,
                                             .yajl_map_key = on_key,
                                             .yajl_end_map = on_close,
                                             .yajl_start_array = on_array,
                                             .yajl_end_array = on_close};
    if (!tg_require_utf8(build, source)) return NULL;
    yajl_alloc_funcs memory = {allocate, resize, release, build};
    json_reader in = {.tree = tg_tree_begin(build, source),
                      .bulk_key = bulk_key ? tg_word_of(build, bulk_key) : NULL};
    in.key = in.tree->empty;
    in.parser = yajl_alloc(&callbacks, &memory, &in);
    const bool read =
        yajl_parse(in.parser, (const unsigned char *)source->text, source->size) == yajl_status_ok;
    const bool whole = read && yajl_complete_parse(in.parser) == yajl_status_ok;
    if (!whole && !in.tree->refused) report_syntax(&in, read);
    yajl_free(in.parser);
    return whole ? in.tree->top.first : NULL;
}

const tg_node *tg_parse_json(tg_build *build, const tg_source *source) {
    return tg_parse_bulky_json(build, source, NULL);
}
