// Reading and writing variables and flags.
#include "runtime/features/features.h"

void tg_assign(tg_world *world, tg_id variable, int32_t value) {
    const tg_pack_variable *row = &world->rows.variables[variable];
    if (row->type == TG_FLAG) value = value != 0;
    if (value < row->min) value = row->min;
    if (value > row->max) value = row->max;
    if (value == tg_variable(world, variable)) return;
    if (row->type == TG_FLAG)
        world->flags[row->slot / 32] ^= 1U << row->slot % 32;
    else
        world->numbers[row->slot] = value;
    // Only scripts read local variables, so nothing else needs another look.
    if (row->local) return;
    if (row->watch) tg_watch_changed(world, row->watch);
    world->actors.footings[TG_PLAYER].plain_map = 0; // They may have got onto a bicycle.
    world->sight_due = true;
    world->variable_epoch++;
    world->state->variables_changed = true;
}

bool tg_variable_accepts(const tg_pack *pack, tg_id variable, int32_t value) {
    const tg_pack_variable *row = &TG_ROWS(pack, variables)[variable];
    if (row->type != TG_WORD) return value >= row->min && value <= row->max;
    if (!row->closed) return (uint32_t)value < TG_ROW_COUNT(pack, words);
    TG_EACH (i, row->words)
        if (TG_ROWS(pack, ids)[i] == (uint32_t)value) return true;
    return false;
}

static bool is_variable(const tg_world *world, tg_id variable) {
    return variable != 0 && variable < TG_ROW_COUNT(world->pack, variables);
}

int32_t tg_get(const tg_world *world, tg_id variable) {
    return is_variable(world, variable) ? tg_variable(world, variable) : 0;
}

tg_result tg_set(tg_world *world, tg_id variable, int32_t value) {
    if (!is_variable(world, variable) || world->rows.variables[variable].local)
        return TG_ERR_UNKNOWN;
    if (!tg_variable_accepts(world->pack, variable, value)) return TG_ERR_RANGE;
    // A host may well set the time on every frame; that should not fill its replays.
    if (value == tg_variable(world, variable)) return TG_OK;
    tg_note(world, TG_CALL_SET, variable, (uint32_t)value);
    tg_assign(world, variable, value);
    return TG_OK;
}

static bool parse_number(const char *text, int32_t *out) {
    const bool negative = *text == '-';
    uint32_t size = 0;
    text += negative || *text == '+';
    do {
        if (!tg_is_digit(*text) || size > INT32_MAX / 10) return false;
        size = size * 10 + (uint32_t)(*text - '0');
    } while (*++text != '\0');
    if (size > (uint32_t)INT32_MAX + negative) return false;
    *out = tg_wrap(negative ? 0 - size : size);
    return true;
}

static bool parse_value(const tg_pack *pack, const tg_pack_variable *row, const char *text,
                        int32_t *out) {
    static const char answers[][6] = {"false", "true", "no", "yes", "off", "on"};
    if (row->type == TG_WORD) {
        *out = (int32_t)tg_find(pack, TG_KIND_WORD, text);
        TG_EACH (i, row->words) {
            const tg_id word = TG_ROWS(pack, ids)[i];
            if (!tg_text_alike(tg_name(pack, TG_KIND_WORD, word), text)) continue;
            *out = (int32_t)word;
            break;
        }
        return true;
    }
    for (uint32_t i = 0; row->type == TG_FLAG && i < TG_COUNT_OF(answers); i++) {
        *out = (int32_t)(i % 2);
        if (tg_text_alike(text, answers[i])) return true;
    }
    return parse_number(text, out);
}

tg_result tg_set_text(tg_world *world, const char *variable, const char *value) {
    const tg_id id = tg_find(world->pack, TG_KIND_VARIABLE, variable);
    int32_t number = 0;
    if (!id) return TG_ERR_UNKNOWN;
    if (!value || !parse_value(world->pack, &world->rows.variables[id], value, &number))
        return TG_ERR_RANGE;
    return tg_set(world, id, number);
}
