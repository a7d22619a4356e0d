// The pack's records for encounters. A set has versions, a version has tables, a table has rows.
#ifndef TG_RUNTIME_ENCOUNTERS_RECORDS_H
#define TG_RUNTIME_ENCOUNTERS_RECORDS_H

#include "runtime/encounters/stages.h"
#include "runtime/pack/records.h"

#define TG_MILLIONTHS 1000000U
#define TG_MAX_LEVEL 9999
/// In one table. It bounds the scratch.
#define TG_MAX_ROWS (1U << 20)
/// Tables within tables.
#define TG_MAX_TABLE_DEPTH 8U

typedef enum tg_species_flag {
    TG_SPECIES_GENDERLESS = 1 << 0,
    TG_SPECIES_OWN_GENDERS = 1 << 1, ///< `female` counts; otherwise it is one in two.
    TG_SPECIES_SHUFFLED = 1 << 2,    ///< The randomizer trades it.
} tg_species_flag;

typedef struct tg_pack_species {
    tg_string name;
    uint32_t flags;
    uint32_t female;               ///< In millionths.
    uint32_t rare_times, rare_per; ///< With `rare_per` 0, the rule's chance.
    tg_span types;                 ///< Words, in `ids`.
} tg_pack_species;

typedef struct tg_pack_encounters {
    tg_string name;
    tg_span versions;   ///< By falling rank.
    tg_id usual_method; ///< What a zone uses on ground that it has no table for.
} tg_pack_encounters;

typedef struct tg_pack_version {
    tg_string map, label, title, when_text;
    tg_id encounters, rule;
    tg_expression when;
    uint32_t partial;
    tg_span tables;
} tg_pack_version;

typedef enum tg_table_flag {
    TG_TABLE_HAS_RATE = 1 << 0,
    TG_TABLE_IN_PERCENT = 1 << 1, ///< Whatever the unit of its rule.
    TG_TABLE_ANYWHERE = 1 << 2,
    TG_TABLE_STEPPED = 1 << 3,
} tg_table_flag;

typedef struct tg_pack_table {
    tg_string name, when_text;
    tg_id version, method;
    uint32_t flags;
    uint32_t rate; ///< In millionths.
    tg_expression when;
    int32_t rank;
    tg_span rows;
} tg_pack_table;

typedef struct tg_pack_row {
    tg_id species;
    uint32_t weight;
    uint16_t min_level, max_level;
    tg_id extra;
} tg_pack_row;

/// What few rows have.
typedef struct tg_pack_row_extra {
    tg_string when_text;
    tg_expression when, min_level, max_level;
    tg_id nested, nested_method;
} tg_pack_row_extra;

typedef struct tg_pack_rule {
    tg_string name;
    tg_span modifiers;
    tg_span fallbacks; ///< Pairs of words in `ids`: a method, and what it falls back on.
} tg_pack_rule;

/// One operation on a stage, by `times` / `per`. An expression takes the place of its number.
typedef struct tg_pack_modifier {
    uint8_t stage, op; ///< A block has the stage `chance` if anything in it does.
    uint16_t covers;   ///< How many that follow it are passed over when it is.
    tg_expression when;
    tg_span methods; ///< Words, in `ids`. None: any.
    int32_t times, per;
    tg_expression times_is, per_is;
} tg_pack_modifier;

typedef enum tg_method_flag {
    TG_METHOD_BUTTON = 1 << 0,
    TG_METHOD_UNDERFOOT = 1 << 1,
    TG_METHOD_FACES_WATER = 1 << 2, ///< Any terrain with that trait.
} tg_method_flag;

/// In the order that the action button tries them.
typedef struct tg_pack_method {
    tg_id word, fallback;
    uint32_t flags;
    tg_id facing; ///< A terrain, or 0 for any.
    tg_expression when;
} tg_pack_method;

typedef struct tg_pack_roamer {
    tg_string name;
    tg_id species;
    tg_expression level, when;
    tg_id flag; ///< Set when it retires.
    tg_span haunts;
} tg_pack_roamer;

/// An area that a roamer can be in.
typedef struct tg_pack_haunt {
    tg_id encounters;
    tg_span links; ///< In `ids`: positions among the same roamer's haunts.
} tg_pack_haunt;

// The words and variables of the standard library that the runtime itself uses.
#define TG_KNOWN_WORDS(X) X(step) X(land) X(water) X(outbreak) X(hotspot) X(radar) X(radar_patch)
#define TG_KNOWN_VARIABLES(X)                                                                      \
    X(lead_pull) X(spot) X(chain) X(chain_caught) X(patch) X(patch_ring) X(radar_charge)
#define TG_KNOWN_FIELD(name) tg_id name;

/// The one record of `wilds`.
typedef struct tg_pack_wilds {
    TG_KNOWN_WORDS(TG_KNOWN_FIELD)
    TG_KNOWN_VARIABLES(TG_KNOWN_FIELD)
    tg_id rule; ///< Where no version names one.
    uint32_t most_rows;
    // Variables, in `ids`.
    tg_span per_map, countdowns;
    uint32_t silent_countdowns; ///< The first this many matter to tables and rules only at 0.
    tg_span watched;            ///< All that tables and rules read...
    uint32_t watched_signs;     ///< ...the first this many only to compare them with 0.
} tg_pack_wilds;

#define TG_ENCOUNTER_SECTIONS(X)                                                                   \
    X(wilds, tg_pack_wilds)                                                                        \
    X(species, tg_pack_species)                                                                    \
    X(encounters, tg_pack_encounters)                                                              \
    X(versions, tg_pack_version)                                                                   \
    X(tables, tg_pack_table)                                                                       \
    X(rows, tg_pack_row)                                                                           \
    X(row_extras, tg_pack_row_extra)                                                               \
    X(rules, tg_pack_rule)                                                                         \
    X(modifiers, tg_pack_modifier)                                                                 \
    X(methods, tg_pack_method)                                                                     \
    X(roamers, tg_pack_roamer)                                                                     \
    X(haunts, tg_pack_haunt)                                                                       \
    X(map_areas, tg_id)

#endif
