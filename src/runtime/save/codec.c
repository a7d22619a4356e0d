#include "runtime/save/codec.h"

const tg_saved_field tg_saved_creature[] = {TG_SAVED_UP_TO(tg_creature, level, TG_MAX_LEVEL),
                                            TG_SAVED_UP_TO(tg_creature, gender, TG_FEMALE),
                                            TG_SAVED_UP_TO(tg_creature, rare, 1),
                                            {0}};

static uint32_t max_of(const tg_saved_field *field) {
    return field->max ? field->max : UINT32_MAX >> (32 - 8 * field->size);
}

void tg_write_bytes(tg_writer *out, const void *bytes, size_t size) {
    if (out->bytes) memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

void tg_write_up_to(tg_writer *out, uint32_t number, uint32_t max) {
    if (out->worst) number = max;
    do {
        const uint32_t low = number & 0x7F;
        number >>= 7;
        if (out->bytes) out->bytes[out->size] = (uint8_t)(number ? low | 0x80 : low);
        out->size++;
    } while (number);
}

void tg_write_number(tg_writer *out, uint32_t number) {
    tg_write_up_to(out, number, UINT32_MAX);
}

void tg_write_signed(tg_writer *out, int32_t number) {
    const uint32_t doubled = (uint32_t)number << 1;
    tg_write_number(out, number < 0 ? ~doubled : doubled);
}

void tg_write_key(tg_writer *out, tg_kind kind, tg_id id) {
    const char *name = tg_name(out->pack, kind, id);
    tg_write_bytes(out, name, tg_text_size(name) + 1);
}

void tg_write_name(tg_writer *out, tg_kind kind, tg_id id) {
    tg_write_key(out, kind, out->worst ? out->worst[kind] : id);
}

void tg_write_tile(tg_writer *out, const tg_place *place) {
    tg_write_up_to(out, place->surface, TG_MAX_SURFACES);
    tg_write_up_to(out, (uint16_t)place->x, TG_MAX_MAP_SIDE);
    tg_write_up_to(out, (uint16_t)place->y, TG_MAX_MAP_SIDE);
}

void tg_write_place(tg_writer *out, const tg_place *place) {
    tg_write_name(out, TG_KIND_MAP, place->map);
    tg_write_tile(out, place);
}

// Like a pack's records, these two take the machine to be little-endian.

void tg_write_fields(tg_writer *out, const void *record, const tg_saved_field *fields) {
    for (; fields->size; fields++) {
        uint32_t value = 0;
        memcpy(&value, (const uint8_t *)record + fields->offset, fields->size);
        if (fields->max >= TG_SAVED_BY_NAME)
            tg_write_name(out, (tg_kind)(fields->max - TG_SAVED_BY_NAME), value);
        else
            tg_write_up_to(out, value, max_of(fields));
    }
}

void tg_read_fields(tg_reader *in, void *record, const tg_saved_field *fields) {
    for (; fields->size; fields++) {
        const uint32_t value = fields->max >= TG_SAVED_BY_NAME
                                   ? tg_read_name(in, (tg_kind)(fields->max - TG_SAVED_BY_NAME))
                                   : tg_read_up_to(in, max_of(fields));
        memcpy((uint8_t *)record + fields->offset, &value, fields->size);
    }
}

bool tg_read_more(const tg_reader *in) {
    return !in->failed && in->at < in->end;
}

uint32_t tg_read_up_to(tg_reader *in, uint32_t max) {
    uint32_t number = 0;
    for (uint32_t shift = 0; shift < 32 && tg_read_more(in); shift += 7) {
        const uint32_t byte = *in->at++;
        number |= (byte & 0x7F) << shift;
        if (byte < 0x80 && number <= max) return number;
        if (byte < 0x80) break;
    }
    in->failed = true;
    return 0;
}

uint32_t tg_read_number(tg_reader *in) {
    return tg_read_up_to(in, UINT32_MAX);
}

int32_t tg_read_signed(tg_reader *in) {
    const uint32_t number = tg_read_number(in);
    return number & 1 ? -(int32_t)(number >> 1) - 1 : (int32_t)(number >> 1);
}

tg_id tg_read_name(tg_reader *in, tg_kind kind) {
    in->name = (const char *)in->at;
    while (tg_read_more(in))
        if (*in->at++ == 0) return tg_find(in->pack, kind, in->name);
    in->failed = true;
    in->name = "";
    return 0;
}

void tg_read_tile(tg_reader *in, tg_id map, tg_place *place) {
    place->map = (uint16_t)map;
    place->surface = (uint16_t)tg_read_up_to(in, TG_MAX_SURFACES);
    place->x = (int16_t)tg_read_up_to(in, TG_MAX_MAP_SIDE);
    place->y = (int16_t)tg_read_up_to(in, TG_MAX_MAP_SIDE);
}

void tg_read_place(tg_reader *in, tg_place *place) {
    tg_read_tile(in, tg_read_name(in, TG_KIND_MAP), place);
}

void tg_read_changed(tg_reader *in, tg_load_change change, const char *what, const char *name) {
    if (!in->apply) return;
    in->report->changes++;
    if (in->report->note) in->report->note(in->report->user, change, what, name);
}

void tg_read_dropped(tg_reader *in, const char *what, const char *name) {
    tg_read_changed(in, TG_LOAD_DROPPED, what, name);
}
