// A pack is this header, then sections: arrays of fixed-size little-endian records, aligned to 4.
// Record 0 of every section is all zeros, so an id of 0 is always safe to look up.
#ifndef TG_RUNTIME_PACK_LAYOUT_H
#define TG_RUNTIME_PACK_LAYOUT_H

#include "runtime/encounters/records.h"
#include "runtime/features/records.h"
#include "runtime/pack/records.h"
#include "runtime/scenery/records.h"
#include "runtime/script/records.h"
#include "runtime/trainers/records.h"
#include "runtime/wild/records.h"
#include "tallgrass/pack.h"

#define TG_PACK_MAGIC 0x4B504754U // "TGPK"
/// Raise it with any change to a record or to the state: packs and snapshots are not migrated.
#define TG_PACK_VERSION 2U

#define TG_SECTIONS(X)                                                                             \
    TG_CORE_SECTIONS(X)                                                                            \
    TG_WILD_SECTIONS(X)                                                                            \
    TG_FEATURE_SECTIONS(X)                                                                         \
    TG_ENCOUNTER_SECTIONS(X) TG_SCENERY_SECTIONS(X) TG_SCRIPT_SECTIONS(X) TG_TRAINER_SECTIONS(X)

// Each is X(tg_kind, section, what a message calls one).
#define TG_KINDS(X)                                                                                \
    X(TG_KIND_MAP, maps, "map")                                                                    \
    X(TG_KIND_OBJECT, objects, "object")                                                           \
    X(TG_KIND_TERRAIN, terrains, "terrain")                                                        \
    X(TG_KIND_VARIABLE, variables, "variable")                                                     \
    X(TG_KIND_SCRIPT, scripts, "script")                                                           \
    X(TG_KIND_MESSAGE, messages, "message")                                                        \
    X(TG_KIND_REQUEST, requests, "request")                                                        \
    X(TG_KIND_TRAINER, trainers, "trainer")                                                        \
    X(TG_KIND_LANGUAGE, languages, "language")                                                     \
    X(TG_KIND_WORD, words, "word")                                                                 \
    X(TG_KIND_SPECIES, species, "species")                                                         \
    X(TG_KIND_ENCOUNTERS, encounters, "encounters")                                                \
    X(TG_KIND_ROAMER, roamers, "roamer")                                                           \
    X(TG_KIND_SPRITE, sprites, "sprite")

#define TG_SECTION_ID(name, type) TG_SECTION_##name,
typedef enum tg_section { TG_SECTIONS(TG_SECTION_ID) TG_SECTION_COUNT } tg_section;

struct tg_pack {
    uint32_t magic, version, size;
    uint32_t hash;                      ///< Of everything after it.
    tg_span sections[TG_SECTION_COUNT]; ///< `first` is a byte offset.
};

#define TG_SECTION_ACCESS(name, type)                                                              \
    typedef type tg_##name##_record;                                                               \
    static inline const type *tg_pack_##name##_of(const tg_pack *pack) {                           \
        return (const type *)(const void *)((const uint8_t *)pack +                                \
                                            pack->sections[TG_SECTION_##name].first);              \
    }
TG_SECTIONS(TG_SECTION_ACCESS)

/// The records of a section, and how many there are with the zero record.
#define TG_ROWS(pack, section) tg_pack_##section##_of(pack)
#define TG_ROW_COUNT(pack, section) ((pack)->sections[TG_SECTION_##section].count)
/// The record `id`, or the zero record if there is none: for ids that come from the host.
#define TG_ROW_OR_ZERO(pack, section, id)                                                          \
    (&TG_ROWS(pack, section)[(id) < TG_ROW_COUNT(pack, section) ? (id) : 0])
/// Loops `id` over a span.
#define TG_EACH(id, span)                                                                          \
    for (uint32_t id = (span).first, id##_end = id + (span).count; (id) < id##_end; (id)++)

static inline const tg_pack_settings *tg_settings(const tg_pack *pack) {
    return &TG_ROWS(pack, settings)[1];
}

extern const uint8_t tg_record_sizes[TG_SECTION_COUNT];
extern const uint8_t tg_kind_sections[TG_KIND_COUNT];

/// For the tools' messages. It is here so that the runtime, which has none, does not carry it.
static inline const char *tg_kind_noun(uint32_t kind) {
#define TG_KIND_NOUN(kind, section, noun) [kind] = (noun),
    static const char *const nouns[TG_KIND_COUNT] = {TG_KINDS(TG_KIND_NOUN)};
    return nouns[kind];
}

/// `index` is a hash table of names with linear probing, a power of two long after its zero record.
/// An entry is a kind above a 24-bit id, or TG_KIND_COUNT above an id of `former_names`.
#define TG_INDEX_ID_BITS 24
#define TG_INDEX_ENTRY(kind, id) ((uint32_t)(kind) << TG_INDEX_ID_BITS | (id))
uint32_t tg_name_hash(tg_kind kind, const char *name);

uint32_t tg_pack_digest(const tg_pack *pack);

#endif
