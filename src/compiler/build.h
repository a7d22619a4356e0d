// One compilation. Files are read into the model, which has names and positions; the model is
// checked as it is emitted into the sections of a pack. `stages.c` lists what happens in order.
#ifndef TG_COMPILER_BUILD_H
#define TG_COMPILER_BUILD_H

#include "compiler/base/budget.h"
#include "compiler/base/diagnostics.h"
#include "compiler/model/maps.h"
#include "compiler/model/tables.h"
#include "compiler/model/tests.h"
#include "runtime/core/bytes.h"

typedef struct tg_model_variable {
    TG_LIST(tg_word) words;
    uint32_t declared_words; ///< The rest are only tested for.
    bool is_hosts, is_set;   ///< Whether the host gives it values, and whether a script does.
    bool read_by_world;      ///< Not only by the standard library.
    tg_at read_at;
} tg_model_variable;

struct tg_build {
    tg_arena arena;
    tg_budget budget;
    tg_compile_opts opts;
    const char *root;

    tg_word_table words;
    TG_LIST(tg_binding *) bindings;
    TG_LIST(tg_source *) sources;
    tg_texts inputs, exclusions;
    tg_reports reports;

    // The model. Lists of things that have ids are indexed by id - 1.
    TG_LIST(const tg_statement *) statements; ///< The top level of every `.tg` source.
    TG_LIST(tg_model_variable) variables;
    TG_LIST(const tg_token *) definitions;
    TG_LIST(tg_pack_ground) terrains;
    TG_LIST(const tg_statement *) legends;
    TG_LIST(tg_model_map *) maps;
    uint32_t tile_count;
    tg_at start_at;
    TG_LIST(tg_model_encounters *) encounters;
    struct tg_encounter_model *encounter_model; ///< Rules, creatures and the like.
    struct tg_tiled *tiled;                     ///< Tilesets, templates and mapping rules.
    struct tg_script_model *scripts;
    struct tg_wild_model *wild;
    bool in_script;    ///< Expressions may read local variables and trainers' parameters.
    const char *scope; ///< The request whose arguments they may name plainly.
    TG_LIST(tg_model_test) tests;
    TG_LIST(struct tg_model_rename *) renames;

    // The pack, growing and then finished.
    TG_LIST(uint8_t) sections[TG_SECTION_COUNT]; ///< Counted in records.
    const tg_pack *pack;
    bool is_prebuilt;         ///< The path was a pack, so there is no model.
    bool is_overspent;        ///< It was stopped by its budget.
    tg_diagnostic last_words; ///< The one diagnostic when memory has run out.
};

/// Counts work that is about to be done. Like running out of memory, this may not return.
static inline void tg_spend(tg_build *build, uint64_t work) {
    if ((build->budget.left -= (int64_t)work) < 0) tg_overspend(build);
}

static inline void tg_spend_at(tg_build *build, uint64_t work, tg_at at) {
    build->budget.at = at;
    tg_spend(build, work);
}

static inline bool tg_is_built_in(const tg_build *build, tg_at at) {
    return at.source && tg_source_of(build, at)->built_in;
}

/// Appends records to a section, zeroed if `records` is NULL. This may move the section.
tg_span tg_append(tg_build *build, tg_section section, const void *records, uint32_t count);
void *tg_record(tg_build *build, tg_section section, uint32_t id);

#define TG_SECTION_WRITER(name, type)                                                              \
    static inline type *tg_out_##name(tg_build *build) {                                           \
        return (type *)(void *)build->sections[TG_SECTION_##name].items;                           \
    }                                                                                              \
    static inline tg_id tg_add_to_##name(tg_build *build, type record) {                           \
        return tg_append(build, TG_SECTION_##name, &record, 1).first;                              \
    }
TG_SECTIONS(TG_SECTION_WRITER)

/// The records of a section so far. Never keep this, or assign through it, across an append.
#define TG_OUT(build, section) tg_out_##section(build)
/// Appends one record and gives its id.
#define TG_ADD(build, section, ...) tg_add_to_##section(build, __VA_ARGS__)
/// The id that the next record will get.
#define TG_NEXT_ID(build, section) ((build)->sections[TG_SECTION_##section].count)
/// The records added since `first` was the next id.
#define TG_SINCE(build, section, first) ((tg_span){first, TG_NEXT_ID(build, section) - (first)})
#define TG_SETTINGS(build) (&TG_OUT(build, settings)[1])

#endif
