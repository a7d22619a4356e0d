#include "runtime/save/codec.h"

void tg_write_bytes(tg_writer *out, const void *bytes, size_t size) {
    if (out->bytes) memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

void tg_write_number(tg_writer *out, uint32_t number) {
    do {
        const uint32_t low = number & 0x7F;
        number >>= 7;
        if (out->bytes) out->bytes[out->size] = (uint8_t)(number ? low | 0x80 : low);
        out->size++;
    } while (number);
}

void tg_write_signed(tg_writer *out, int32_t number) {
    const uint32_t doubled = (uint32_t)number << 1;
    tg_write_number(out, number < 0 ? ~doubled : doubled);
}

void tg_write_text(tg_writer *out, const char *text) {
    tg_write_bytes(out, text, tg_text_size(text) + 1);
}

void tg_write_name(tg_writer *out, const tg_pack *pack, tg_kind kind, tg_id id) {
    tg_write_text(out, tg_name(pack, kind, id));
}

size_t tg_saved_name_limit(const tg_pack *pack, tg_kind kind) {
    size_t longest = 0;
    for (tg_id id = 1; id <= tg_count(pack, kind); id++) {
        const size_t size = tg_text_size(tg_name(pack, kind, id));
        if (size > longest) longest = size;
    }
    return longest + 1;
}

uint32_t tg_read_number(tg_reader *in) {
    uint32_t number = 0;
    for (uint32_t shift = 0; shift < 32 && tg_read_more(in); shift += 7) {
        const uint32_t byte = *in->at++;
        number |= (byte & 0x7F) << shift;
        if (byte < 0x80) return number;
    }
    in->failed = true;
    return 0;
}

uint32_t tg_read_up_to(tg_reader *in, uint32_t max) {
    const uint32_t number = tg_read_number(in);
    if (number <= max) return number;
    in->failed = true;
    return 0;
}

int32_t tg_read_signed(tg_reader *in) {
    const uint32_t number = tg_read_number(in);
    return number & 1 ? -(int32_t)(number >> 1) - 1 : (int32_t)(number >> 1);
}

const char *tg_read_text(tg_reader *in) {
    const char *text = (const char *)in->at;
    while (tg_read_more(in))
        if (*in->at++ == 0) return text;
    in->failed = true;
    return "";
}

void tg_read_changed(tg_reader *in, tg_load_change change, const char *what, const char *name) {
    if (!in->apply) return;
    in->report->changes++;
    if (in->report->note) in->report->note(in->report->user, change, what, name);
}

void tg_write_tile(tg_writer *out, tg_place place) {
    tg_write_number(out, place.surface);
    tg_write_number(out, (uint16_t)place.x);
    tg_write_number(out, (uint16_t)place.y);
}

tg_place tg_read_tile(tg_reader *in, tg_id map) {
    tg_place place = {.map = (uint16_t)map};
    place.surface = (uint16_t)tg_read_up_to(in, TG_MAX_SURFACES);
    place.x = (int16_t)tg_read_up_to(in, TG_MAX_MAP_SIDE);
    place.y = (int16_t)tg_read_up_to(in, TG_MAX_MAP_SIDE);
    return place;
}
