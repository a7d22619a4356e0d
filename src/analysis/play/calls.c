#include "analysis/play/calls.h"

#include "analysis/play/liberties.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

/// An argument is a `tg_kind`, or one of these. VALUE belongs to the variable before it.
enum { NUMBER = TG_KIND_COUNT, INPUT, VALUE, BYTES };

static const struct call_form {
    const char *word;
    uint32_t count;
    uint8_t arguments[5];
} forms[TG_RECORDED_KIND_COUNT] = {
    [TG_CALL_STEP] = {"step", 1, {INPUT}},
    [TG_CALL_REPLY] = {"reply", 1, {NUMBER}},
    [TG_CALL_SET] = {"set", 2, {TG_KIND_VARIABLE, VALUE}},
    [TG_CALL_WARP] = {"warp", 5, {TG_KIND_MAP, NUMBER, NUMBER, NUMBER, NUMBER}},
    [TG_CALL_LOAD] = {"load", 1, {BYTES}},
    [TG_CALL_RESTORE] = {"restore", 1, {BYTES}},
    [TG_CALL_SCRIPT] = {"script", 1, {TG_KIND_SCRIPT}},
    [TG_CALL_ASIDE] = {"aside", 0, {0}},
    [TG_CALL_POSE] = {"pose", 5, {TG_KIND_OBJECT, TG_KIND_MAP, NUMBER, NUMBER, NUMBER}},
    [TG_CALL_BEGIN] = {"begin", 0, {0}},
    [TG_CALL_FAINT] = {"faint", 0, {0}},
    [TG_CALL_ROLL] = {"roll", 1, {NUMBER}},
    [TG_CALL_USE] = {"use", 1, {TG_KIND_WORD}},
    [TG_CALL_DRAW] = {"draw", 2, {TG_KIND_ENCOUNTERS, TG_KIND_WORD}},
    [TG_CALL_ENCOUNTER_ENTER] = {"encounter_enter", 2, {TG_KIND_ENCOUNTERS, NUMBER}},
    [TG_CALL_ENCOUNTER_STEP] = {"encounter_step", 2, {TG_KIND_ENCOUNTERS, TG_KIND_WORD}},
    [TG_CALL_ENCOUNTER_TRY] = {"encounter_try",
                               3,
                               {TG_KIND_ENCOUNTERS, TG_KIND_WORD, TG_KIND_WORD}},
    [TG_CALL_ENCOUNTER_END] = {"encounter_end", 1, {NUMBER}},
};

/// A replay outlives its release, so its snapshots must too. The state has had one layout in every
/// release, and `tg_restore` checks all that it holds.
static void adopt_earlier_snapshot(const tg_world *world, tg_state_label *label, size_t size) {
    if (size != world->state_size || label->version >= TG_PACK_VERSION) return;
    label->version = TG_PACK_VERSION;
    label->pack_hash = tg_pack_hash(world->pack);
}

static tg_result restore_unaligned(tg_world *world, const tg_call *call) {
    void *copy = malloc(call->size + 1);
    if (!copy) return TG_ERR_MEMORY;
    adopt_earlier_snapshot(world, memcpy(copy, call->bytes, call->size), call->size);
    const tg_result result = tg_restore(world, copy, call->size);
    free(copy);
    return result;
}

tg_result tg_make_call(tg_world *world, const tg_call *call) {
    const int32_t *a = call->arguments;
    const tg_table table = {(tg_id)a[0], (tg_id)a[1]};
    tg_meeting meeting;
    switch (call->kind) {
    case TG_CALL_STEP: tg_step(world, (uint32_t)a[0]); return TG_OK;
    case TG_CALL_REPLY: return tg_reply(world, a[0]);
    case TG_CALL_SET: return tg_set(world, (tg_id)a[0], a[1]);
    case TG_CALL_WARP:
        return tg_warp(world,
                       (tg_place){(uint16_t)a[0], (uint16_t)a[3], (int16_t)a[1], (int16_t)a[2]},
                       (tg_direction)a[4]);
    case TG_CALL_LOAD: return tg_load(world, call->bytes, call->size, NULL);
    case TG_CALL_RESTORE: return restore_unaligned(world, call);
    case TG_CALL_SCRIPT: return tg_start_script(world, (tg_id)a[0]);
    case TG_CALL_USE: return tg_use_method(world, (tg_id)a[0]);
    case TG_CALL_DRAW: tg_table_draw(world, table); return TG_OK;
    case TG_CALL_ENCOUNTER_ENTER: return tg_encounter_enter(world, (tg_id)a[0], a[1] != 0);
    case TG_CALL_ENCOUNTER_STEP: tg_encounter_step(world, table, &meeting); return TG_OK;
    case TG_CALL_ENCOUNTER_TRY: tg_encounter_try(world, table, (tg_id)a[2], &meeting); return TG_OK;
    case TG_CALL_ENCOUNTER_END: return tg_encounter_end(world, (tg_outcome)a[0]);
    case TG_CALL_ASIDE: tg_step_aside(world); return TG_OK;
    case TG_CALL_POSE:
        tg_pose(world, (tg_id)a[0],
                (tg_place){(uint16_t)a[1], (uint16_t)(a[4] / 4), (int16_t)a[2], (int16_t)a[3]},
                (tg_direction)((uint32_t)a[4] % 4));
        return TG_OK;
    case TG_CALL_BEGIN: tg_begin_again(world); return TG_OK;
    case TG_CALL_FAINT: tg_faint(world); return TG_OK;
    case TG_CALL_ROLL: return TG_OK; // The driver has had it since it read the replay.
    default: return TG_ERR_UNKNOWN;
    }
}

static const char *const input_names[] = {"down", "left", "right", "up", "a", "run", "turn"};

static uint32_t form_of_argument(const tg_pack *pack, const tg_call *call, uint32_t index) {
    const uint32_t form = forms[call->kind].arguments[index];
    if (form != VALUE || !pack) return form;
    const tg_id variable = (tg_id)call->arguments[index - 1];
    return tg_variable_get_info(pack, variable).type == TG_WORD ? TG_KIND_WORD : NUMBER;
}

/// Percent-encoded, so that it is one word. No name at all is a lone `%`.
static void write_name(tg_buffer *out, const char *name) {
    if (*name == '\0') tg_buffer_text(out, "%");
    for (const uint8_t *at = (const uint8_t *)name; *at; at++)
        tg_buffer_print(out, *at <= ' ' || *at == '%' || *at == 0x7F ? "%%%02X" : "%c", *at);
}

static void write_input(tg_buffer *out, uint32_t input) {
    uint32_t written = 0;
    for (uint32_t bit = 0; bit < TG_COUNT_OF(input_names); bit++)
        if (input >> bit & 1) tg_buffer_print(out, "%s%s", written++ ? "+" : "", input_names[bit]);
    if (written == 0) tg_buffer_text(out, "wait");
}

void tg_write_call(tg_buffer *out, const tg_pack *pack, const tg_call *call) {
    tg_buffer_text(out, forms[call->kind].word);
    for (uint32_t i = 0; i < forms[call->kind].count; i++) {
        const uint32_t form = form_of_argument(pack, call, i);
        tg_buffer_text(out, " ");
        if (form < TG_KIND_COUNT)
            write_name(out, tg_name(pack, (tg_kind)form, (tg_id)call->arguments[i]));
        if (form == NUMBER) tg_buffer_print(out, "%d", call->arguments[i]);
        if (form == INPUT) write_input(out, (uint32_t)call->arguments[i]);
        for (size_t at = 0; form == BYTES && at < call->size; at++)
            tg_buffer_print(out, "%02x", ((const uint8_t *)call->bytes)[at]);
    }
}

bool tg_parse_number(const char *word, int base, uint64_t max, uint64_t *out) {
    char *end = NULL;
    errno = 0;
    *out = strtoull(word, &end, base);
    return isxdigit((uint8_t)*word) && *end == '\0' && errno == 0 && *out <= max;
}

static bool read_hex_byte(const char *digits, char *out) {
    uint64_t byte = 0;
    if (digits[0] == '\0' || digits[1] == '\0' ||
        !tg_parse_number((const char[]){digits[0], digits[1], '\0'}, 16, 0xFF, &byte))
        return false;
    *out = (char)byte;
    return true;
}

static tg_call_reading read_name(const tg_pack *pack, tg_kind kind, char *word, int32_t *out) {
    size_t size = 0;
    if (strcmp(word, "%") == 0) return TG_CALL_READ;
    for (const char *at = word; *at != '\0'; size++) {
        const bool encoded = *at == '%';
        word[size] = *at;
        if (encoded && !read_hex_byte(at + 1, &word[size])) return TG_CALL_MALFORMED;
        at += encoded ? 3 : 1;
    }
    word[size] = '\0';
    *out = pack ? (int32_t)tg_find(pack, kind, word) : 1;
    return *out ? TG_CALL_READ : TG_CALL_FOREIGN;
}

static bool read_input(const char *word, int32_t *out) {
    if (tg_text_alike(word, "wait")) return true;
    for (;; word++) {
        const size_t size = strcspn(word, "+");
        uint32_t bit = 0;
        while (bit < TG_COUNT_OF(input_names) &&
               (strlen(input_names[bit]) != size || strncmp(input_names[bit], word, size) != 0))
            bit++;
        if (bit == TG_COUNT_OF(input_names)) return false;
        *out |= 1 << bit;
        word += size;
        if (*word == '\0') return true;
    }
}

static bool read_plain(uint32_t form, char *word, tg_call *call, int32_t *out) {
    if (form == INPUT) return read_input(word, out);
    if (form == NUMBER) {
        const bool negative = *word == '-';
        uint64_t size = 0;
        if (!tg_parse_number(word + negative, 10, (uint64_t)INT32_MAX + negative, &size))
            return false;
        *out = (int32_t)(negative ? -(int64_t)size : (int64_t)size);
    }
    if (form != BYTES) return true;
    call->bytes = word;
    for (const char *at = word; *at != '\0'; at += 2)
        if (!read_hex_byte(at, &word[call->size++])) return false;
    return true;
}

tg_call_reading tg_read_call(const tg_pack *pack, char *const *words, uint32_t count, tg_call *out,
                             uint32_t *used) {
    *out = (tg_call){0};
    while (out->kind < TG_RECORDED_KIND_COUNT && !tg_text_alike(forms[out->kind].word, words[0]))
        out->kind++;
    if (out->kind == TG_RECORDED_KIND_COUNT || count <= forms[out->kind].count)
        return TG_CALL_MALFORMED;
    *used = forms[out->kind].count + 1;
    for (uint32_t i = 0; i + 1 < *used; i++) {
        const uint32_t form = form_of_argument(pack, out, i);
        tg_call_reading reading = TG_CALL_READ;
        if (form < TG_KIND_COUNT)
            reading = read_name(pack, (tg_kind)form, words[i + 1], &out->arguments[i]);
        else if (!read_plain(form, words[i + 1], out, &out->arguments[i]))
            reading = forms[out->kind].arguments[i] == VALUE ? TG_CALL_FOREIGN : TG_CALL_MALFORMED;
        if (reading != TG_CALL_READ) return reading;
    }
    return TG_CALL_READ;
}
