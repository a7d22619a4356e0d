// Interned strings, and what each of them names.
#ifndef TG_COMPILER_BASE_WORDS_H
#define TG_COMPILER_BASE_WORDS_H

#include "compiler/base/sources.h"
#include "runtime/pack/layout.h"

/// A string that is stored once, so two of them are equal exactly when the pointers are.
typedef const char *tg_word;

typedef struct tg_word_table {
    struct tg_word_record **slots;
    uint32_t count, capacity;
} tg_word_table;

uint32_t tg_hash_text(uint32_t seed, const char *text);
tg_word tg_intern(tg_build *build, const char *text, size_t size);
/// NULL if the text was never interned.
tg_word tg_known_word(const tg_build *build, const char *text, size_t size);
tg_word tg_word_of(tg_build *build, const char *text);
/// With its ASCII letters in lower case.
tg_word tg_lower(tg_build *build, const char *text);
/// The same for all spellings that differ only in letter case or Unicode form.
tg_word tg_folded(tg_build *build, const char *text);
/// The word's place in the pack's strings, where it is put on first use. NULL gives 0.
tg_string tg_store(tg_build *build, tg_word word);

/// What a word stands for in one name space. A space is named by its noun, such as "rule".
typedef struct tg_binding {
    const char *space;
    tg_word word;
    uint32_t value;
    tg_at at;
    struct tg_binding *next;
} tg_binding;

tg_binding *tg_bound(tg_word word, const char *space);
/// Binds a word that is not yet bound in that space.
tg_binding *tg_bind(tg_build *build, const char *space, tg_word word, uint32_t value, tg_at at);
/// Binds a declared name. If the standard library declared it, returns that binding, now the
/// world's, with its value unchanged. If the world did, reports it and returns NULL.
tg_binding *tg_bind_once(tg_build *build, const char *space, tg_word word, uint32_t value,
                         tg_at at);
/// Like `tg_bound`, but an unknown name is an error that suggests the nearest known one.
tg_binding *tg_require(tg_build *build, const char *space, tg_word word, tg_at at);

// The same for the things that a pack names. A new name gets a record with only its name set.
// Each gives 0 for a NULL word, which is what a cursor gives after an error.

tg_id tg_lookup(tg_kind kind, tg_word name);
/// For things that need no declaration, such as species.
tg_id tg_mention(tg_build *build, tg_kind kind, tg_word name, tg_at at);
tg_id tg_declare(tg_build *build, tg_kind kind, tg_word name, tg_at at);
tg_id tg_resolve(tg_build *build, tg_kind kind, tg_word name, tg_at at);

#endif
