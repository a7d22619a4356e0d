// An event's fields as a line of text, TSV or JSON.
#include "analysis/play/fields.h"
#include "compiler/documents/json_writer.h"

#include <stdlib.h>
#include <string.h>

/// Not `printf`, which would take half the time of a long run.
static void add_decimal(tg_buffer *out, int64_t number, size_t width) {
    char digits[24];
    size_t at = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do digits[--at] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) digits[--at] = '-';
    while (sizeof digits - at < width) digits[--at] = ' ';
    tg_buffer_add(out, digits + at, sizeof digits - at);
}

static void add_message(tg_buffer *out, const tg_field *field) {
    const tg_id message = (tg_id)field->number;
    const size_t size = tg_fill_in(field->world, message, NULL, NULL, 0);
    char *text = malloc(size + 1);
    if (text) tg_buffer_add(out, text, tg_fill_in(field->world, message, NULL, text, size + 1));
    out->failed = out->failed || !text;
    free(text);
}

void tg_add_field_value(tg_buffer *out, const tg_field *field) {
    if (field->type == TG_FIELD_NUMBER)
        add_decimal(out, field->number, 0);
    else if (field->type == TG_FIELD_FLAG)
        tg_buffer_text(out, field->number ? "true" : "false");
    else if (field->type == TG_FIELD_MESSAGE)
        add_message(out, field);
    else
        tg_buffer_text(out, field->text);
}

static void add_escaped_value(tg_buffer *out, const tg_field *field) {
    if (field->type != TG_FIELD_MESSAGE) {
        if (field->type == TG_FIELD_NUMBER || field->type == TG_FIELD_FLAG)
            tg_add_field_value(out, field);
        else
            tg_buffer_escaped(out, field->text);
        return;
    }
    tg_buffer raw = {0};
    add_message(&raw, field);
    if (raw.text) tg_buffer_escaped(out, raw.text);
    out->failed = out->failed || raw.failed;
    free(raw.text);
}

/// The serial makes an actor's string unique for the whole game.
static void add_serial(tg_buffer *out, const tg_field *field) {
    if (field->type != TG_FIELD_ACTOR || field->number == TG_PLAYER_SERIAL) return;
    tg_buffer_text(out, "#");
    add_decimal(out, field->number, 0);
}

static void add_sentence(tg_buffer *out, const tg_fields *fields) {
    const size_t name = strlen(fields->event);
    add_decimal(out, fields->tick, 6);
    tg_buffer_text(out, "  ");
    tg_buffer_text(out, fields->event);
    tg_buffer_add(out, "         ", name < 8 ? 9 - name : 1);
    for (const char *at = fields->sentence; *at != '\0';) {
        const size_t plain = strcspn(at, "{");
        tg_buffer_add(out, at, plain);
        at += plain;
        if (*at == '\0') break;
        const size_t size = strcspn(++at, "}");
        for (uint32_t i = 0, found = 0; i < fields->count; i++) {
            const tg_field *field = &fields->items[i];
            if (field->is_argument != (size == 0) ||
                (size && (strncmp(field->key, at, size) != 0 || field->key[size] != '\0')))
                continue;
            if (field->is_argument)
                tg_buffer_print(out, " %s=", field->key);
            else if (found++)
                tg_buffer_text(out, ", ");
            add_escaped_value(out, field);
        }
        at += size + 1;
    }
}

/// Columns: tick, event, actor, map, x, y, and the other fields as `key=value`, joined by `;`.
static void add_tsv(tg_buffer *out, const tg_fields *fields) {
    static const char *const columns[] = {"actor", "map", "x", "y"};
    uint64_t written = 0;
    add_decimal(out, fields->tick, 0);
    tg_buffer_print(out, "\t%s\t", fields->event);
    for (uint32_t column = 0; column < 4; column++) {
        for (uint32_t i = 0; i < fields->count; i++) {
            const tg_field *field = &fields->items[i];
            if (field->is_argument || strcmp(field->key, columns[column]) != 0) continue;
            if (field->type == TG_FIELD_NUMBER)
                add_decimal(out, field->number, 0);
            else
                tg_buffer_cell(out, field->text);
            add_serial(out, field);
            written |= (uint64_t)1 << i;
        }
        tg_buffer_text(out, "\t");
    }
    for (uint32_t i = 0, count = 0; i < fields->count; i++) {
        if (written >> i & 1) continue;
        tg_buffer_print(out, "%s%s=", count++ ? ";" : "", fields->items[i].key);
        add_escaped_value(out, &fields->items[i]);
    }
}

static void print_json(void *out, const char *text, size_t size) {
    tg_buffer_add(out, text, size);
}

static void json_text(yajl_gen json, const char *text) {
    yajl_gen_string(json, (const unsigned char *)text, strlen(text));
}

static void json_value(yajl_gen json, const tg_field *field, tg_buffer *scratch) {
    scratch->size = 0;
    if (field->type == TG_FIELD_FLAG) {
        yajl_gen_bool(json, field->number != 0);
    } else if (field->type == TG_FIELD_NUMBER) {
        add_decimal(scratch, field->number, 0);
        if (!scratch->failed) yajl_gen_number(json, scratch->text, scratch->size);
    } else {
        tg_add_field_value(scratch, field);
        add_serial(scratch, field);
        if (!scratch->failed)
            yajl_gen_string(json, (const unsigned char *)scratch->text, scratch->size);
    }
}

static bool continues_list(const tg_fields *fields, uint32_t i) {
    return i > 0 && i < fields->count && fields->items[i].is_item &&
           strcmp(fields->items[i].key, fields->items[i - 1].key) == 0;
}

static void add_json(tg_buffer *out, const tg_fields *fields) {
    tg_buffer scratch = {0};
    tg_json_room room;
    yajl_gen json = tg_json_writer(&room, print_json, out);
    yajl_gen_map_open(json);
    json_text(json, "tick");
    json_value(json, &(tg_field){.type = TG_FIELD_NUMBER, .number = fields->tick}, &scratch);
    json_text(json, "event");
    json_text(json, fields->event);
    for (uint32_t i = 0; i < fields->count; i++) {
        const bool listed = fields->items[i].is_item;
        if (fields->items[i].is_argument && (i == 0 || !fields->items[i - 1].is_argument)) {
            json_text(json, "arguments");
            yajl_gen_map_open(json);
        }
        if (!continues_list(fields, i)) json_text(json, fields->items[i].key);
        if (listed && !continues_list(fields, i)) yajl_gen_array_open(json);
        json_value(json, &fields->items[i], &scratch);
        if (listed && !continues_list(fields, i + 1)) yajl_gen_array_close(json);
    }
    if (fields->count > 0 && fields->items[fields->count - 1].is_argument) yajl_gen_map_close(json);
    if (fields->properties.count > 0) {
        json_text(json, "properties");
        yajl_gen_map_open(json);
        for (uint32_t i = 0; i < fields->properties.count; i++) {
            const tg_property property = tg_property_at(fields->pack, fields->properties, i);
            json_text(json, property.name);
            json_text(json, property.value);
        }
        yajl_gen_map_close(json);
    }
    yajl_gen_map_close(json);
    out->failed = out->failed || scratch.failed;
    free(scratch.text);
}

void tg_add_event_line(tg_buffer *out, const tg_fields *fields, tg_format format) {
    if (format == TG_FORMAT_JSON)
        add_json(out, fields);
    else if (format == TG_FORMAT_TSV)
        add_tsv(out, fields);
    else
        add_sentence(out, fields);
}

size_t tg_event_line(const tg_world *world, const tg_event *event, tg_format format, char *out,
                     size_t capacity) {
    tg_fields fields;
    tg_buffer line = {0};
    tg_describe_event(world, event, &fields);
    tg_add_event_line(&line, &fields, format);
    if (capacity > 0) {
        const size_t size = line.size < capacity ? line.size : capacity - 1;
        if (size > 0) memcpy(out, line.text, size);
        out[size] = '\0';
    }
    free(line.text);
    return line.size;
}
