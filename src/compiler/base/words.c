#include "compiler/build.h"

#include <errno.h>
#include <stdlib.h>
#include <utf8proc.h>

typedef struct tg_word_record {
    tg_binding *bindings;
    uint32_t hash, size;
    tg_string stored;
    char text[];
} tg_word_record;

static tg_word_record *record_of(tg_word word) {
    return (tg_word_record *)(void *)((char *)word - offsetof(tg_word_record, text));
}

static void grow(tg_build *build, tg_word_table *table) {
    const tg_word_table old = *table;
    table->capacity = old.capacity ? old.capacity * 4 : 2048;
    table->slots = TG_NEW(build, tg_word_record *, table->capacity);
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (!old.slots[i]) continue;
        uint32_t slot = old.slots[i]->hash & (table->capacity - 1);
        while (table->slots[slot]) slot = (slot + 1) & (table->capacity - 1);
        table->slots[slot] = old.slots[i];
    }
}

/// Eight bytes a step, since every key and value of a JSON file passes through here. It is never
/// stored, so it may differ between platforms.
static uint32_t quick_hash(const char *text, size_t size) {
    const uint64_t odd = 0x9E3779B97F4A7C15U;
    uint64_t hash = size, word = 0;
    for (size_t at = 0; at + sizeof word < size; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        hash = (hash ^ word) * odd;
        hash ^= hash >> 32;
    }
    if (size >= sizeof word)
        memcpy(&word, text + size - sizeof word, sizeof word);
    else
        for (size_t at = 0; at < size; at++) word = word << 8 | (uint8_t)text[at];
    hash = (hash ^ word) * odd;
    return (uint32_t)((hash ^ hash >> 32) * odd >> 32);
}

/// The slot that has the text, or else the free one where it belongs.
static inline uint32_t slot_of_text(const tg_word_table *table, const char *text, size_t size,
                                    uint32_t hash) {
    uint32_t slot = hash & (table->capacity - 1);
    for (; table->slots[slot]; slot = (slot + 1) & (table->capacity - 1)) {
        const tg_word_record *record = table->slots[slot];
        if (record->hash == hash && record->size == size && memcmp(record->text, text, size) == 0)
            break;
    }
    return slot;
}

tg_word tg_known_word(const tg_build *build, const char *text, size_t size) {
    const tg_word_table *table = &build->words;
    if (table->count == 0) return NULL;
    const tg_word_record *record =
        table->slots[slot_of_text(table, text, size, quick_hash(text, size))];
    return record ? record->text : NULL;
}

tg_word tg_intern(tg_build *build, const char *text, size_t size) {
    enum { COST = 24 };
    tg_spend(build, COST + size);
    tg_word_table *table = &build->words;
    if (table->count >= table->capacity / 2) grow(build, table);
    const uint32_t hash = quick_hash(text, size), slot = slot_of_text(table, text, size, hash);
    if (table->slots[slot]) return table->slots[slot]->text;
    tg_word_record *record = tg_alloc(build, 1, sizeof *record + size + 1);
    record->hash = hash;
    record->size = (uint32_t)size;
    memcpy(record->text, text, size);
    table->slots[slot] = record;
    table->count++;
    return record->text;
}

uint32_t tg_hash_text(uint32_t seed, const char *text) {
    return tg_hash_bytes(seed, text, strlen(text));
}

tg_word tg_word_of(tg_build *build, const char *text) {
    return tg_intern(build, text, strlen(text));
}

tg_word tg_lower(tg_build *build, const char *text) {
    char *copy = NULL;
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (!tg_is_capital(text[i])) continue;
        if (!copy) copy = tg_print(build, "%s", text);
        copy[i] = (char)tg_fold_case(text[i]);
    }
    return tg_word_of(build, copy ? copy : text);
}

tg_word tg_folded(tg_build *build, const char *text) {
    errno = 0;
    char *folded = (char *)utf8proc_NFKC_Casefold((const uint8_t *)text);
    if (!folded && errno == ENOMEM) tg_unwind(build);
    const tg_word word = tg_word_of(build, folded ? folded : text);
    free(folded);
    return word;
}

tg_string tg_store(tg_build *build, tg_word word) {
    if (!word || !*word) return 0;
    tg_word_record *record = record_of(word);
    if (!record->stored)
        record->stored = tg_append(build, TG_SECTION_strings, word, record->size + 1).first;
    return record->stored;
}

tg_binding *tg_bound(tg_word word, const char *space) {
    tg_binding *binding = word ? record_of(word)->bindings : NULL;
    while (binding && binding->space != space && strcmp(binding->space, space) != 0)
        binding = binding->next;
    return binding;
}

tg_binding *tg_bind(tg_build *build, const char *space, tg_word word, uint32_t value, tg_at at) {
    tg_word_record *record = record_of(word);
    tg_binding *binding = TG_NEW(build, tg_binding, 1);
    *binding = (tg_binding){space, word, value, at, record->bindings};
    record->bindings = binding;
    TG_PUSH(build, build->bindings, binding);
    return binding;
}

tg_binding *tg_bind_once(tg_build *build, const char *space, tg_word word, uint32_t value,
                         tg_at at) {
    if (!word) return NULL;
    tg_binding *earlier = tg_bound(word, space);
    if (!earlier) return tg_bind(build, space, word, value, at);
    if (tg_is_built_in(build, earlier->at) && !tg_is_built_in(build, at)) {
        earlier->at = at;
        return earlier;
    }
    tg_error(build, at, "%s '%s' is declared twice", space, word);
    tg_hint(build, "the first is at %s", tg_describe_place(build, earlier->at));
    return NULL;
}

tg_binding *tg_require(tg_build *build, const char *space, tg_word word, tg_at at) {
    tg_binding *binding = tg_bound(word, space);
    if (binding || !word) return binding;
    tg_error(build, at, "unknown %s '%s'", space, word);
    tg_hint_bound(build, space, word);
    return NULL;
}

static tg_id add_named(tg_build *build, tg_kind kind, tg_word name) {
    const tg_section section = (tg_section)tg_kind_sections[kind];
    const tg_string stored = tg_store(build, name);
    const tg_id id = tg_append(build, section, NULL, 1).first;
    ((tg_pack_named *)tg_record(build, section, id))->name = stored;
    return id;
}

tg_id tg_lookup(tg_kind kind, tg_word name) {
    const tg_binding *binding = tg_bound(name, tg_kind_noun(kind));
    return binding ? binding->value : 0;
}

tg_id tg_mention(tg_build *build, tg_kind kind, tg_word name, tg_at at) {
    const tg_id id = tg_lookup(kind, name);
    if (id || !name) return id;
    return tg_bind(build, tg_kind_noun(kind), name, add_named(build, kind, name), at)->value;
}

tg_id tg_declare(tg_build *build, tg_kind kind, tg_word name, tg_at at) {
    tg_binding *binding = tg_bind_once(build, tg_kind_noun(kind), name, 0, at);
    if (binding && !binding->value) binding->value = add_named(build, kind, name);
    return binding ? binding->value : 0;
}

tg_id tg_resolve(tg_build *build, tg_kind kind, tg_word name, tg_at at) {
    const tg_binding *binding = tg_require(build, tg_kind_noun(kind), name, at);
    return binding ? binding->value : 0;
}
