// Checks a pack's visible creatures.
#include "runtime/pack/audit.h"
#include "tallgrass/wild.h"

static const tg_pack_wildlife *life_of(const tg_audit *audit) {
    return TG_ROW_OR_ZERO(audit->pack, wildlife, 1);
}

static bool audit_life(tg_audit *audit, const void *record) {
    const tg_pack_wildlife *life = record;
    return tg_audit_range(audit, life->most_generated, 0, TG_MAX_GENERATED) &&
           tg_audit_range(audit, life->most_effort, 1, TG_MAX_PATH_EFFORT) &&
           tg_audit_id(audit, 1, TG_SECTION_wild_options) &&
           tg_audit_id(audit, life->meeting, TG_SECTION_scripts) &&
           tg_audit_id(audit, life->alert, TG_SECTION_words) &&
           tg_audit_id(audit, life->question, TG_SECTION_words) &&
           tg_audit_expression(audit, life->companion_when) &&
           tg_audit_id(audit, life->companion_default, TG_SECTION_species) &&
           tg_audit_id(audit, life->companion_script, TG_SECTION_scripts) &&
           tg_audit_id(audit, life->companion_species, TG_SECTION_variables) &&
           tg_audit_id(audit, life->companion_rare, TG_SECTION_variables);
}

static bool audit_behavior_id(tg_audit *audit, tg_id id) {
    return tg_audit_range(audit, id, 1, TG_ROW_COUNT(audit->pack, behaviors) - 1);
}

#define AUDIT_NUMBER(value, min, max) tg_audit_range(audit, value, min, max)
#define AUDIT_SWITCH AUDIT_NUMBER
#define AUDIT_EXPRESSION(value, min, max) tg_audit_expression(audit, value)
#define AUDIT_BEHAVIOR(value, min, max) audit_behavior_id(audit, value)
#define AUDIT_OPTION(name, kind, min, max) AUDIT_##kind(options->name, min, max) &&

static bool audit_options(tg_audit *audit, const void *record) {
    const tg_pack_wild_options *options = record;
    return TG_WILD_OPTIONS(AUDIT_OPTION)
               tg_audit_range(audit, options->path_effort, 0, life_of(audit)->most_effort) &&
           tg_audit_range(audit, options->min_pause, 0, options->max_pause) &&
           tg_audit_range(audit, options->min_hop_bobs, 0, options->max_hop_bobs);
}

static bool audit_map_options(tg_audit *audit, const void *record) {
    return tg_audit_id(audit, *(const tg_id *)record, TG_SECTION_wild_options);
}

static bool audit_behavior(tg_audit *audit, const void *record) {
    const tg_pack_behavior *behavior = record;
    return tg_audit_id(audit, behavior->name, TG_SECTION_strings) &&
           tg_audit_range(audit, behavior->movement, 0, TG_MOVEMENT_COUNT - 1) &&
           tg_audit_range(audit, behavior->idle_ticks, 1, UINT16_MAX) &&
           tg_audit_range(audit, behavior->active_ticks, 1, UINT16_MAX) &&
           tg_audit_id(audit, behavior->icon, TG_SECTION_words);
}

static bool audit_choice(tg_audit *audit, const void *record) {
    const tg_pack_behavior_choice *choice = record;
    return audit_behavior_id(audit, choice->behavior) && tg_audit_expression(audit, choice->when);
}

static bool audit_nature(tg_audit *audit, const void *record) {
    const tg_pack_nature *nature = record;
    return tg_audit_span(audit, nature->choices, TG_SECTION_behavior_choices) &&
           tg_audit_range(audit, nature->choices.first, nature->choices.count > 0, UINT32_MAX) &&
           tg_audit_id(audit, nature->sprite, TG_SECTION_sprites);
}

static bool audit_placed(tg_audit *audit, const void *record) {
    const tg_pack_placed *placed = record;
    return tg_audit_id(audit, 1, TG_SECTION_wildlife) &&
           tg_audit_id(audit, placed->object, TG_SECTION_objects) &&
           tg_audit_id(audit, placed->fixed.species, TG_SECTION_species) &&
           tg_audit_range(audit, placed->fixed.level, 0, TG_MAX_LEVEL) &&
           tg_audit_range(audit, placed->fixed.gender, 0, TG_FEMALE) &&
           tg_audit_id(audit, placed->behavior, TG_SECTION_behaviors) &&
           tg_audit_id(audit, placed->flag, TG_SECTION_variables);
}

/// A placed creature's mind is found through its object, which must lead back to it.
static bool audit_character(tg_audit *audit, const void *record) {
    const tg_pack_character *character = record;
    const tg_id detail = TG_ROWS(audit->pack, objects)[character->object].detail;
    return tg_audit_id(audit, character->placed, TG_SECTION_placed) &&
           tg_audit_that(audit, &TG_ROWS(audit->pack, characters)[detail] == character,
                         "a character's object is someone else");
}

bool tg_audit_wild(tg_audit *audit) {
    return tg_audit_range(audit, TG_ROW_COUNT(audit->pack, placed), 1, TG_MAX_PLACED + 1) &&
           tg_audit_section(audit, TG_SECTION_wildlife, audit_life) &&
           tg_audit_section(audit, TG_SECTION_wild_options, audit_options) &&
           tg_audit_section(audit, TG_SECTION_map_options, audit_map_options) &&
           tg_audit_section(audit, TG_SECTION_behaviors, audit_behavior) &&
           tg_audit_section(audit, TG_SECTION_behavior_choices, audit_choice) &&
           tg_audit_section(audit, TG_SECTION_natures, audit_nature) &&
           tg_audit_section(audit, TG_SECTION_placed, audit_placed) &&
           tg_audit_section(audit, TG_SECTION_characters, audit_character);
}
