// A host's calls as the lines of a replay. Things are written by name, so that a replay can be
// followed in an edited world.
#ifndef TG_ANALYSIS_PLAY_CALLS_H
#define TG_ANALYSIS_PLAY_CALLS_H

#include "analysis/buffer.h"
#include "tallgrass/tallgrass.h"

#define TG_REPLAY_HEADING "tallgrass replay"
#define TG_REPLAY_VERSION 1U

/// Adds the line, without its end.
void tg_write_call(tg_buffer *out, const tg_pack *pack, const tg_call *call);

typedef enum tg_call_reading {
    TG_CALL_READ,
    TG_CALL_MALFORMED,
    TG_CALL_FOREIGN, ///< It names something that this pack lacks.
} tg_call_reading;

/// Reads a call from the words of a line, which it changes, and which `bytes` then points into.
/// `*used` is how many words that took. With no pack it only checks their form.
tg_call_reading tg_read_call(const tg_pack *pack, char *const *words, uint32_t count, tg_call *out,
                             uint32_t *used);

tg_result tg_make_call(tg_world *world, const tg_call *call);

/// A whole word as a number in `base`.
bool tg_parse_number(const char *word, int base, uint64_t max, uint64_t *out);

#endif
