#include "compiler/tiled/fields.h"

#include <math.h>
#include <stdlib.h>

static const tg_node *element_from(const tg_node *node, const char *name) {
    while (node && (node->kind != TG_NODE_ELEMENT || strcmp(node->name, name) != 0))
        node = node->next;
    return node;
}

const tg_node *tg_first_item(const tg_node *parent, const char *one, const char *many) {
    if (parent && parent->kind == TG_NODE_ELEMENT) return element_from(parent->first, one);
    return tg_node_first(tg_node_find(parent, many));
}

const tg_node *tg_next_item(const tg_node *item) {
    return item->kind == TG_NODE_ELEMENT ? element_from(item->next, item->name) : item->next;
}

uint32_t tg_field_count(tg_build *build, const tg_node *node, const char *name, uint32_t max,
                        uint32_t fallback) {
    return (uint32_t)tg_node_integer(build, tg_node_find(node, name), 0, max, fallback);
}

uint32_t tg_field_size(tg_build *build, const tg_node *node, const char *name, uint32_t max) {
    const tg_node *field = tg_node_find(node, name);
    if (field && field->kind != TG_NODE_NULL)
        return (uint32_t)tg_node_integer(build, field, 1, max, 0);
    tg_error(build, node->at, "this has no '%s'", name);
    return 0;
}

double tg_field_number(tg_build *build, const tg_node *node, const char *name, double fallback) {
    const tg_node *field = tg_node_find(node, name);
    if (!field || field->kind == TG_NODE_NULL) return fallback;
    double value = 0;
    if (tg_node_number(field, &value) && fabs(value) <= TG_MAX_PIXELS) return value;
    tg_error(build, field->at, "'%s' must be a number from -%d to %d", name, TG_MAX_PIXELS,
             TG_MAX_PIXELS);
    return fallback;
}

bool tg_field_flag(const tg_node *node, const char *name, bool fallback) {
    const char *text = tg_node_text(node, name);
    if (*text == '\0') return fallback;
    return strcmp(text, "0") != 0 && !tg_text_alike(text, "false");
}

uint32_t tg_field_colour(tg_build *build, const tg_node *node, const char *name,
                         uint32_t fallback) {
    const tg_node *field = tg_node_find(node, name);
    if (!field || *field->text == '\0') return fallback;
    const char *digits = field->text + (field->text[0] == '#');
    const size_t size = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[size] == '\0' && (size == 6 || size == 8))
        return (uint32_t)strtoul(digits, NULL, 16) | (size == 6 ? 0xFF000000U : 0);
    tg_error(build, field->at, "'%s' must be a colour such as #40a060", name);
    return fallback;
}

tg_word tg_field_word(tg_build *build, const tg_node *node, const char *name) {
    const char *text = tg_node_text(node, name);
    text += strspn(text, " \t");
    size_t size = strlen(text);
    while (size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\t')) size--;
    return tg_intern(build, text, size);
}

tg_word tg_field_class(tg_build *build, const tg_node *node) {
    return tg_field_word(build, node, *tg_node_text(node, "class") ? "class" : "type");
}

int32_t tg_whole_pixels(double length) {
    return (int32_t)floor(fmax(-TG_MAX_PIXELS, fmin(length, TG_MAX_PIXELS)) + 0.5);
}
