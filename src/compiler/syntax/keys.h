// Reading a block of `key value` lines:
//
//     for (tg_keys keys = tg_keys_of(build, block, "a warp"); tg_next_key(&keys);) {
//         if (tg_key_is(&keys, "facing")) facing = tg_take_direction(&keys.in);
//     }
//
// The loop itself reports unknown keys with the nearest one asked for, repeated keys, words left on
// a line and stray blocks. An empty or unknown Tiled property is passed over: it is the host's.
#ifndef TG_COMPILER_SYNTAX_KEYS_H
#define TG_COMPILER_SYNTAX_KEYS_H

#include "compiler/syntax/cursor.h"

#define TG_MAX_KEYS 64U

typedef struct tg_keys {
    tg_cursor in; ///< Just after the key, once it has matched.
    const tg_statement *statement, *next;
    const char *owner;
    bool matched, block_taken;
    uint32_t asked_count, seen_count;
    const char *asked[TG_MAX_KEYS];
    const tg_statement *seen[TG_MAX_KEYS];
} tg_keys;

/// `owner` completes "... has no key 'x'".
tg_keys tg_keys_of(tg_build *build, const tg_statement *block, const char *owner);
bool tg_next_key(tg_keys *keys);

/// Whether the line has this key, which may stand once in the block.
bool tg_key_is(tg_keys *keys, const char *key);
/// The same for a key that may be repeated.
bool tg_key_is_each(tg_keys *keys, const char *key);
/// Takes an unmatched line whatever its key, with the cursor at its first token.
void tg_take_line(tg_keys *keys);
/// The first statement of the line's block, or NULL.
const tg_statement *tg_take_block(tg_keys *keys);

#endif
