// Messages and requests as the host sees them: texts, choices and named arguments.
#include "runtime/script/script.h"

const char *tg_message_text(const tg_pack *pack, tg_id message) {
    return tg_text(pack, TG_ROW_OR_ZERO(pack, messages, message)->text);
}

tg_id tg_choice_message(const tg_world *world, uint32_t index) {
    const tg_request *pending = &world->state->request;
    if (pending->kind != TG_EVENT_ASK || index > (uint32_t)pending->highest) return 0;
    return TG_ROWS(world->pack, instructions)[world->state->machine.next + index].a;
}

static bool argument_at(const tg_world *world, tg_span variables, uint32_t index,
                        tg_argument *out) {
    const tg_pack *pack = world->pack;
    *out = (tg_argument){.name = "", .text = ""};
    if (index >= variables.count) return false;
    const tg_id id = world->rows.ids[variables.first + index];
    out->name = tg_name(pack, TG_KIND_VARIABLE, id);
    out->type = world->rows.variables[id].type;
    out->value = tg_variable(world, id);
    if (out->type == TG_WORD) out->text = tg_name(pack, TG_KIND_WORD, (tg_id)out->value);
    if (out->type == TG_MESSAGE) out->text = tg_translate(pack, (tg_id)out->value, world->language);
    return true;
}

bool tg_message_argument(const tg_world *world, tg_id message, uint32_t index, tg_argument *out) {
    return argument_at(world, TG_ROW_OR_ZERO(world->pack, messages, message)->arguments, index,
                       out);
}

bool tg_request_argument(const tg_world *world, uint32_t index, tg_argument *out) {
    const tg_id id = world->state->request.name;
    if (!argument_at(world, TG_ROW_OR_ZERO(world->pack, requests, id)->arguments, index, out))
        return false;
    // Its variable is "request.argument".
    for (const char *at = out->name; *at != '\0'; at++)
        if (*at == '.') out->name = at + 1;
    return true;
}

typedef struct filler {
    char *out;
    size_t capacity, size;
} filler;

static void put(filler *to, char byte) {
    if (to->size < to->capacity) to->out[to->size] = byte;
    to->size++;
}

static void put_value(filler *to, const tg_argument *argument) {
    const char *text = argument->text;
    char digits[12] = {0};
    if (argument->type == TG_FLAG) text = argument->value ? "true" : "false";
    if (argument->type == TG_NUMBER) {
        uint32_t rest = tg_magnitude(argument->value);
        char *at = digits + sizeof digits - 1;
        do *--at = (char)('0' + rest % 10);
        while (rest /= 10);
        if (argument->value < 0) *--at = '-';
        text = at;
    }
    while (*text != '\0') put(to, *text++);
}

/// What follows `{name}` if `text` begins with that, or else NULL.
static const char *after_placeholder(const char *text, const char *name) {
    for (text++; *name != '\0'; text++, name++)
        if (*text != *name) return NULL;
    return *text == '}' ? text + 1 : NULL;
}

size_t tg_fill_in(const tg_world *world, tg_id message, const char *text, char *out,
                  size_t capacity) {
    filler to = {out, capacity, 0};
    if (!text) text = tg_translate(world->pack, message, world->language);
    while (*text != '\0') {
        const char *rest = NULL;
        tg_argument argument;
        for (uint32_t i = 0;
             *text == '{' && !rest && tg_message_argument(world, message, i, &argument); i++)
            rest = after_placeholder(text, argument.name);
        if (rest)
            put_value(&to, &argument);
        else
            put(&to, *text);
        text = rest ? rest : text + 1;
    }
    if (capacity == 0) return to.size;
    size_t end = to.size < capacity ? to.size : capacity - 1;
    while (end > 0 && end < to.size && ((uint8_t)out[end] & 0xC0) == 0x80) end--;
    out[end] = '\0';
    return to.size;
}
