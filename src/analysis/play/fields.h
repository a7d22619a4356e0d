// An event as named fields: the one description behind every output format and `expect`.
#ifndef TG_ANALYSIS_PLAY_FIELDS_H
#define TG_ANALYSIS_PLAY_FIELDS_H

#include "analysis/buffer.h"
#include "tallgrass/replay.h"
#include "tallgrass/tallgrass.h"

typedef enum tg_field_type {
    TG_FIELD_TEXT,
    TG_FIELD_NUMBER,
    TG_FIELD_FLAG,
    TG_FIELD_ACTOR,   ///< `text` is its name and `number` its serial.
    TG_FIELD_MESSAGE, ///< `number` is the message, whose arguments are filled in from `world`.
} tg_field_type;

typedef struct tg_field {
    const char *key;
    tg_field_type type;
    const char *text;
    int64_t number;
    const tg_world *world;
    bool is_item;     ///< Consecutive items with one key are a list.
    bool is_argument; ///< Arguments come last, and JSON nests them.
} tg_field;

#define TG_MAX_FIELDS 64U

typedef struct tg_fields {
    const tg_pack *pack;
    const char *event;
    /// A sentence for people, with `{key}` for each field's value and `{}` for the arguments.
    const char *sentence;
    uint32_t tick, count;
    tg_field items[TG_MAX_FIELDS];
    tg_properties properties; ///< Of a host's object.
    char hash[17];
} tg_fields;

/// A NULL event is the `end` of a run.
void tg_describe_event(const tg_world *world, const tg_event *event, tg_fields *out);

/// The value as people write it: `3`, `true`, an actor's plain name. Nothing is escaped.
void tg_add_field_value(tg_buffer *out, const tg_field *field);

void tg_add_event_line(tg_buffer *out, const tg_fields *fields, tg_format format);

#endif
