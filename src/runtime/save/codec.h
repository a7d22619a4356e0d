// The pieces that a save's sections are made of: numbers of 1 to 5 bytes, and strings.
#ifndef TG_RUNTIME_SAVE_CODEC_H
#define TG_RUNTIME_SAVE_CODEC_H

#include "runtime/world/world.h"
#include "tallgrass/save.h"

#define TG_SAVED_NUMBER_LIMIT ((size_t)5)

/// With no `bytes` it only counts.
typedef struct tg_writer {
    uint8_t *bytes;
    size_t size;
} tg_writer;

void tg_write_bytes(tg_writer *out, const void *bytes, size_t size);
void tg_write_number(tg_writer *out, uint32_t number);
void tg_write_signed(tg_writer *out, int32_t number);
void tg_write_text(tg_writer *out, const char *text);
void tg_write_name(tg_writer *out, const tg_pack *pack, tg_kind kind, tg_id id);
/// A place without its map: three numbers.
void tg_write_tile(tg_writer *out, tg_place place);
/// The bytes that the longest name of a kind takes.
size_t tg_saved_name_limit(const tg_pack *pack, tg_kind kind);

/// A section is read twice: first only to see that it is whole, and then, if all are, with `apply`
/// into a world that was just reset. After a failure every read gives 0 or "".
typedef struct tg_reader {
    const uint8_t *at, *end;
    bool apply, failed;
    tg_load_report *report;
} tg_reader;

static inline bool tg_read_more(const tg_reader *in) {
    return !in->failed && in->at < in->end;
}

uint32_t tg_read_number(tg_reader *in);
/// Fails unless it is at most `max`.
uint32_t tg_read_up_to(tg_reader *in, uint32_t max);
int32_t tg_read_signed(tg_reader *in);
const char *tg_read_text(tg_reader *in);
tg_place tg_read_tile(tg_reader *in, tg_id map);
/// Tells the host, in the applying pass.
void tg_read_changed(tg_reader *in, tg_load_change change, const char *what, const char *name);

typedef struct tg_save_section {
    char tag[5];
    const char *name; ///< For messages.
    void (*save)(const tg_world *world, tg_writer *out);
    void (*load)(tg_world *world, tg_reader *in);
    size_t (*limit)(const tg_world *world);
} tg_save_section;

extern const tg_save_section tg_game_section, tg_variables_section, tg_actors_section;

#endif
