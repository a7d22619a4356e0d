// The pieces that a save's sections are made of: numbers of 1 to 5 bytes, and strings.
#ifndef TG_RUNTIME_SAVE_CODEC_H
#define TG_RUNTIME_SAVE_CODEC_H

#include "runtime/world/world.h"
#include "tallgrass/save.h"

#define TG_SAVED_NUMBER_LIMIT ((size_t)5)

/// One member of a record, as a number or a name. A list of them ends with {0}.
typedef struct tg_saved_field {
    uint8_t offset, size;
    uint16_t max; ///< 0 for all that fits the member; for an id, TG_SAVED_BY_NAME + its kind.
} tg_saved_field;

#define TG_SAVED_BY_NAME 0xFF00U
#define TG_SAVED_UP_TO(type, member, max)                                                          \
    { offsetof(type, member), sizeof((type *)0)->member, max }
#define TG_SAVED_NUMBER(type, member) TG_SAVED_UP_TO(type, member, 0)
#define TG_SAVED_NAME(type, member, kind) TG_SAVED_UP_TO(type, member, TG_SAVED_BY_NAME + (kind))

/// A creature without its species.
extern const tg_saved_field tg_saved_creature[];

/// With no `bytes` it only counts.
typedef struct tg_writer {
    const tg_pack *pack;
    uint8_t *bytes;
    size_t size;
    /// By kind, the id with the longest name. With it the writer counts the largest save there can
    /// be: each number and name at its longest. A section must then leave nothing out.
    const tg_id *worst;
} tg_writer;

void tg_write_bytes(tg_writer *out, const void *bytes, size_t size);
void tg_write_up_to(tg_writer *out, uint32_t number, uint32_t max);
void tg_write_number(tg_writer *out, uint32_t number);
void tg_write_signed(tg_writer *out, int32_t number);
/// For an id that depends on the state.
void tg_write_name(tg_writer *out, tg_kind kind, tg_id id);
/// For one that does not, and so is its own worst case.
void tg_write_key(tg_writer *out, tg_kind kind, tg_id id);
/// A place without its map.
void tg_write_tile(tg_writer *out, const tg_place *place);
void tg_write_place(tg_writer *out, const tg_place *place);
void tg_write_fields(tg_writer *out, const void *record, const tg_saved_field *fields);

/// A section is read twice: first only to see that it is whole, and then, if all are, with `apply`
/// into a world that was just reset. After a failure every read gives 0 or "".
typedef struct tg_reader {
    const tg_pack *pack;
    const uint8_t *at, *end;
    const char *name; ///< The last that was read.
    bool apply, failed;
    tg_load_report *report;
} tg_reader;

bool tg_read_more(const tg_reader *in);
uint32_t tg_read_number(tg_reader *in);
/// Fails unless it is at most `max`.
uint32_t tg_read_up_to(tg_reader *in, uint32_t max);
int32_t tg_read_signed(tg_reader *in);
/// What has that name now, or had it before a rename; 0 if the world has lost it.
tg_id tg_read_name(tg_reader *in, tg_kind kind);
void tg_read_tile(tg_reader *in, tg_id map, tg_place *place);
void tg_read_place(tg_reader *in, tg_place *place);
void tg_read_fields(tg_reader *in, void *record, const tg_saved_field *fields);
/// Tells the host, in the applying pass.
void tg_read_changed(tg_reader *in, tg_load_change change, const char *what, const char *name);
void tg_read_dropped(tg_reader *in, const char *what, const char *name);

typedef struct tg_save_section {
    char tag[5];
    const char *name; ///< For messages.
    void (*save)(const tg_world *world, tg_writer *out);
    void (*load)(tg_world *world, tg_reader *in);
} tg_save_section;

extern const tg_save_section tg_game_section, tg_variables_section, tg_actors_section;

#endif
