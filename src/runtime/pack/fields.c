// What each field of a pack may hold: a table, because as code it would take a tenth of the
// runtime.
#include "runtime/core/libc.h"
#include "runtime/pack/audit.h"
#include "tallgrass/view.h"
#include "tallgrass/wild.h"
#include "tallgrass/world.h"

typedef enum field_check {
    CHECK_AT_MOST,
    CHECK_FROM_ONE, ///< And at most the limit.
    CHECK_PIXELS,
    CHECK_EXPRESSION,
    CHECK_ID, ///< From here on, the limit is a section. A string is an id of `strings`.
    CHECK_SOME_ID,
    CHECK_SPAN,
    CHECK_IDS, ///< A span of `ids`, each of them in the section.
} field_check;

/// Sorts of operand that are not ids of a section.
enum {
    TG_SECTION_ANY = TG_SECTION_COUNT,
    TG_SECTION_ACTOR,
    TG_SECTION_EXPRESSION,
    TG_SECTION_PARAMETER
};

typedef struct field_rule {
    uint8_t section, offset;
    uint8_t check_and_width;       ///< The width, in bytes, is the low four bits.
    uint8_t limit_low, limit_high; ///< As bytes, so that a rule needs no padding.
} field_rule;

// clang-format off
#define RULE(section, offset, width, check, limit) \
    {TG_SECTION_##section, offset, (check) << 4 | (width), (limit) & 0xFF, (limit) >> 8}
#define FIELD(section, field, check, limit) \
    RULE(section, offsetof(tg_##section##_record, field), \
         sizeof(((tg_##section##_record *)0)->field), check, limit)
/// For a section whose records are bare numbers.
#define PLAIN(section, check, limit) \
    RULE(section, 0, sizeof(tg_##section##_record), CHECK_##check, limit)

#define AT_MOST(section, field, max) FIELD(section, field, CHECK_AT_MOST, max)
#define FROM_ONE(section, field, max) FIELD(section, field, CHECK_FROM_ONE, max)
#define PIXELS(section, field) FIELD(section, field, CHECK_PIXELS, 0)
#define EXPRESSION(section, field) FIELD(section, field, CHECK_EXPRESSION, 0)
#define ID(section, field, of) FIELD(section, field, CHECK_ID, TG_SECTION_##of)
#define SOME_ID(section, field, of) FIELD(section, field, CHECK_SOME_ID, TG_SECTION_##of)
#define SPAN(section, field, of) FIELD(section, field, CHECK_SPAN, TG_SECTION_##of)
#define IDS(section, field, of) FIELD(section, field, CHECK_IDS, TG_SECTION_##of)

#define KNOWN_WORD(name) ID(wilds, name, words),
#define KNOWN_VARIABLE(name) ID(wilds, name, variables),

#define PARAMETER(name, key, type) PARAMETER_##type(parameters[TG_PARAMETER_##name])
#define PARAMETER_NUMBER(field)
#define PARAMETER_SWITCH(field)
#define PARAMETER_WORD(field)
#define PARAMETER_MESSAGE(field)
#define PARAMETER_SCRIPT(field) ID(trainers, field, scripts),
#define PARAMETER_FLAG(field) ID(trainers, field, variables),

#define OPTION(name, kind, min, max) OPTION_##kind(name, min, max),
#define OPTION_NUMBER(name, min, max) \
    FIELD(wild_options, name, (min) ? CHECK_FROM_ONE : CHECK_AT_MOST, max)
#define OPTION_SWITCH OPTION_NUMBER
#define OPTION_EXPRESSION(name, min, max) EXPRESSION(wild_options, name)
#define OPTION_BEHAVIOR(name, min, max) SOME_ID(wild_options, name, behaviors)

static const field_rule field_rules[] = {
    // Variables and settings.
    ID(words, name, strings),
    ID(variables, name, strings), IDS(variables, words, words), ID(variables, watch, watches),
    ID(settings, start.map, maps), AT_MOST(settings, start_facing, TG_UP),
    FROM_ONE(settings, walk, UINT16_MAX), FROM_ONE(settings, run, UINT16_MAX),
    FROM_ONE(settings, cycle, UINT16_MAX), FROM_ONE(settings, surf, UINT16_MAX),
    FROM_ONE(settings, slide, UINT16_MAX), FROM_ONE(settings, jump, UINT16_MAX),
    FROM_ONE(settings, turn, UINT16_MAX), AT_MOST(settings, max_step, INT16_MAX),
    EXPRESSION(settings, can_surf), EXPRESSION(settings, cycling), ID(settings, surfing, variables),
    ID(settings, sprites[0], sprites), ID(settings, sprites[1], sprites),
    ID(settings, sprites[2], sprites), FROM_ONE(settings, actors, TG_MAX_ACTORS),

    // Maps, and what stands on them.
    ID(terrains, name, strings), ID(terrains, method, words),
    ID(grounds, terrain, terrains), ID(grounds, zone, encounters), ID(grounds, mark, marks),
    AT_MOST(grounds, orientation, TG_ORIENTATION_COUNT - 1),
    ID(marks, object, objects),
    ID(joins, map, maps),
    ID(maps, name, strings), AT_MOST(maps, width, TG_MAX_MAP_SIDE),
    AT_MOST(maps, height, TG_MAX_MAP_SIDE), AT_MOST(maps, surfaces.count, TG_MAX_SURFACES),
    AT_MOST(maps, joins.count, TG_MAX_JOINS), SPAN(maps, surfaces, surfaces),
    SPAN(maps, grounds, grounds), SPAN(maps, joins, joins), SPAN(maps, objects, objects),
    SPAN(maps, characters, characters), SPAN(maps, properties, properties),
    SPAN(maps, features, features),
    ID(objects, name, strings), ID(objects, label, strings), ID(objects, class_name, strings),
    AT_MOST(objects, role, TG_ROLE_COUNT - 1), ID(objects, at.map, maps), EXPRESSION(objects, when),
    ID(objects, sprite, sprites), ID(objects, script, scripts),
    SPAN(objects, properties, properties),
    ID(properties, name, strings), ID(properties, value, strings),
    ID(warps, to.map, maps), AT_MOST(warps, facing, TG_NO_DIRECTION),
    ID(characters, object, objects), ID(characters, trainer, trainers),
    ID(characters, placed, placed), AT_MOST(characters, hidden, 1),
    AT_MOST(characters, habit, TG_HABIT_COUNT - 1), AT_MOST(characters, facing, TG_UP),
    FROM_ONE(characters, step_ticks, UINT16_MAX), SPAN(characters, route, moves),
    AT_MOST(characters, route.count, UINT16_MAX),
    PLAIN(moves, AT_MOST, TG_NO_DIRECTION),

    // Encounters.
    TG_KNOWN_WORDS(KNOWN_WORD) TG_KNOWN_VARIABLES(KNOWN_VARIABLE)
    ID(wilds, rule, rules), IDS(wilds, countdowns, variables), IDS(wilds, per_map, variables),
    IDS(wilds, watched, variables),
    ID(species, name, strings), IDS(species, types, words),
    ID(encounters, name, strings), SPAN(encounters, versions, versions),
    ID(encounters, usual_method, words),
    ID(versions, map, strings), ID(versions, label, strings), ID(versions, title, strings),
    ID(versions, when_text, strings), ID(versions, encounters, encounters),
    ID(versions, rule, rules), EXPRESSION(versions, when), SPAN(versions, tables, tables),
    ID(tables, name, strings), ID(tables, when_text, strings), ID(tables, version, versions),
    ID(tables, method, words), EXPRESSION(tables, when), SPAN(tables, rows, rows),
    ID(rows, species, species), ID(rows, extra, row_extras), AT_MOST(rows, max_level, TG_MAX_LEVEL),
    ID(row_extras, when_text, strings), EXPRESSION(row_extras, when),
    EXPRESSION(row_extras, min_level), EXPRESSION(row_extras, max_level),
    ID(row_extras, nested, encounters), ID(row_extras, nested_method, words),
    ID(rules, name, strings), IDS(rules, fallbacks, words), SPAN(rules, modifiers, modifiers),
    AT_MOST(modifiers, stage, TG_STAGE_COUNT - 1), AT_MOST(modifiers, op, TG_MODIFY_COUNT - 1),
    EXPRESSION(modifiers, when), IDS(modifiers, methods, words), EXPRESSION(modifiers, times_is),
    EXPRESSION(modifiers, per_is),
    ID(methods, word, words), ID(methods, fallback, words), ID(methods, facing, terrains),
    EXPRESSION(methods, when),
    ID(roamers, name, strings), ID(roamers, species, species), EXPRESSION(roamers, level),
    EXPRESSION(roamers, when), ID(roamers, flag, variables), SPAN(roamers, haunts, haunts),
    SOME_ID(haunts, encounters, encounters), SPAN(haunts, links, ids),
    PLAIN(map_areas, ID, TG_SECTION_encounters),

    // Scenery. Records out of order only show the wrong tile, so order is not checked.
    ID(images, path, strings),
    ID(sprites, name, strings), ID(sprites, image, images),
    AT_MOST(sceneries, tile_width, TG_MAX_TILE_SIDE),
    AT_MOST(sceneries, tile_height, TG_MAX_TILE_SIDE), SPAN(sceneries, layers, layers),
    SPAN(sceneries, tileset_uses, tileset_uses),
    ID(layers, name, strings), PIXELS(layers, offset_x), PIXELS(layers, offset_y),
    AT_MOST(layers, opacity, UINT8_MAX), SPAN(layers, stamps, stamps),
    SPAN(layers, properties, properties), ID(layers, image, images),
    PIXELS(stamps, x), PIXELS(stamps, y), PIXELS(stamps, width), PIXELS(stamps, height),
    AT_MOST(stamps, degrees, 359),
    ID(tileset_uses, tileset, tilesets),
    ID(tilesets, name, strings), ID(tilesets, image, images),
    SPAN(tilesets, special_tiles, special_tiles),
    ID(special_tiles, image, images), SPAN(special_tiles, frames, frames),

    // Map features.
    IDS(feature_settings, hosted, features), IDS(feature_settings, roaming, features),
    ID(features, object, objects), AT_MOST(features, kind, TG_FEATURE_KIND_COUNT - 1),
    ID(features, variable, variables), IDS(features, group, maps),
    SPAN(features, entrances, entrances), SPAN(features, stops, stops),
    SPAN(features, grounds, ids), ID(features, becomes.terrain, terrains),
    EXPRESSION(features, height), EXPRESSION(features, pose), ID(features, look, words),
    FROM_ONE(features, per, UINT16_MAX),
    SOME_ID(stops, at.map, maps),
    ID(entrances, object, objects),
    ID(watches, variable, variables), IDS(watches, features, features),

    // Scripts and trainers.
    IDS(script_settings, locals, variables), ID(script_settings, answer, variables),
    ID(script_settings, outcome, variables), ID(script_settings, wild_loss, scripts),
    FROM_ONE(script_settings, emote_ticks, UINT16_MAX),
    AT_MOST(script_settings, patience, INT16_MAX),
    ID(scripts, name, strings), ID(scripts, entry, instructions),
    AT_MOST(instructions, command, TG_COMMAND_COUNT - 1),
    ID(messages, name, strings), IDS(messages, arguments, variables),
    ID(languages, name, strings), IDS(languages, texts, strings),
    ID(requests, name, strings), IDS(requests, arguments, variables),
    SPAN(errands, route, moves), AT_MOST(errands, route.count, UINT16_MAX),
    FROM_ONE(errands, step_ticks, UINT16_MAX),
    ID(map_scripts, on_enter, scripts), ID(map_scripts, on_load, scripts),
    SPAN(map_scripts, trainers, trainers),
    AT_MOST(trainer_settings, longest_sight, TG_MAX_SIGHT),
    EXPRESSION(trainer_settings, sight_when), EXPRESSION(trainer_settings, pair_when),
    EXPRESSION(trainer_settings, register_when), EXPRESSION(trainer_settings, rematch_when),
    EXPRESSION(trainer_settings, finder_when), ID(trainer_settings, afterwards, scripts),
    ID(trainer_settings, spotted, variables), ID(trainer_settings, paired, variables),
    ID(trainer_settings, can_pair, variables),
    ID(trainers, name, strings), ID(trainers, object, objects), ID(trainers, partner, trainers),
    ID(trainers, disguise, sprites), ID(trainers, talk, scripts), ID(trainers, spotted, scripts),
    EXPRESSION(trainers, spots_when), IDS(trainers, teams, trainers),
    AT_MOST(trainers, parameters[TG_PARAMETER_SIGHT], TG_MAX_SIGHT),
    TG_PARAMETERS(PARAMETER)

    // Visible creatures.
    AT_MOST(wildlife, most_generated, TG_MAX_GENERATED),
    FROM_ONE(wildlife, most_effort, TG_MAX_PATH_EFFORT),
    AT_MOST(wildlife, most_area, (TG_MAX_REACH * 2 + 1) * (TG_MAX_REACH * 2 + 1)),
    ID(wildlife, meeting, scripts),
    ID(wildlife, alert, words), ID(wildlife, question, words), EXPRESSION(wildlife, companion_when),
    ID(wildlife, companion_default, species), ID(wildlife, companion_script, scripts),
    ID(wildlife, companion_species, variables), ID(wildlife, companion_rare, variables),
    TG_WILD_OPTIONS(OPTION)
    PLAIN(map_options, ID, TG_SECTION_wild_options),
    ID(behaviors, name, strings), AT_MOST(behaviors, movement, TG_MOVEMENT_COUNT - 1),
    FROM_ONE(behaviors, idle_ticks, UINT16_MAX), FROM_ONE(behaviors, active_ticks, UINT16_MAX),
    ID(behaviors, icon, words),
    SOME_ID(behavior_choices, behavior, behaviors), EXPRESSION(behavior_choices, when),
    SPAN(natures, choices, behavior_choices), ID(natures, sprite, sprites),
    ID(placed, object, objects), ID(placed, fixed.species, species),
    AT_MOST(placed, fixed.level, TG_MAX_LEVEL), AT_MOST(placed, fixed.gender, TG_FEMALE),
    ID(placed, behavior, behaviors), ID(placed, flag, variables),
};
// clang-format on

const char tg_out_of_range[] = "a number is out of range";
const char tg_past_section[] = "a list runs past its section";

static tg_cause check_id(const tg_pack *pack, uint32_t id, uint32_t section) {
    return id < pack->sections[section].count ? NULL : "it refers to something that is not there";
}

static tg_cause check_ids(const tg_pack *pack, tg_span span, uint32_t section) {
    tg_cause cause = tg_span_fits(pack, span, TG_SECTION_ids) ? NULL : tg_past_section;
    for (uint32_t i = 0; !cause && i < span.count; i++)
        cause = check_id(pack, TG_ROWS(pack, ids)[span.first + i], section);
    return cause;
}

static tg_cause check_expression(const tg_pack *pack, tg_expression expression) {
    const tg_cause cause = check_id(pack, expression, TG_SECTION_code);
    if (cause || expression == 0 || TG_ROWS(pack, code)[expression - 1] == TG_OP_END) return cause;
    return "it points into the middle of an expression";
}

static tg_cause check_field(const tg_pack *pack, const field_rule *rule, const void *field) {
    const uint32_t width = rule->check_and_width & 0xFU;
    const uint32_t limit = rule->limit_low | (uint32_t)rule->limit_high << 8;
    uint32_t value = *(const uint8_t *)field;
    if (width == 2) value = *(const uint16_t *)field;
    if (width >= 4) value = *(const uint32_t *)field;
    switch (rule->check_and_width >> 4) {
    case CHECK_AT_MOST: return value <= limit ? NULL : tg_out_of_range;
    case CHECK_FROM_ONE: return value - 1 < limit ? NULL : tg_out_of_range;
    case CHECK_PIXELS: return value + TG_MAX_PIXELS <= 2 * TG_MAX_PIXELS ? NULL : tg_out_of_range;
    case CHECK_EXPRESSION: return check_expression(pack, value);
    case CHECK_ID: return check_id(pack, value, limit);
    case CHECK_SOME_ID: return value ? check_id(pack, value, limit) : tg_out_of_range;
    case CHECK_SPAN:
        return tg_span_fits(pack, *(const tg_span *)field, (tg_section)limit) ? NULL
                                                                              : tg_past_section;
    default: return check_ids(pack, *(const tg_span *)field, limit);
    }
}

static tg_cause check_operand(const tg_pack *pack, uint32_t value, uint32_t sort) {
    switch (sort) {
    case TG_SECTION_ANY: return NULL;
    case TG_SECTION_ACTOR:
        return value >= TG_WHO_TRAINER ? NULL : check_id(pack, value, TG_SECTION_objects);
    case TG_SECTION_EXPRESSION: return check_expression(pack, value);
    case TG_SECTION_PARAMETER:
        return value / TG_WHOSE_COUNT < TG_PARAMETER_COUNT ? NULL : tg_out_of_range;
    default: return check_id(pack, value, sort);
    }
}

/// What an instruction's operands may hold depends on its command.
static tg_cause check_operands(const tg_pack *pack, const tg_pack_instruction *instruction) {
#define OPERANDS(name, a, b) {TG_SECTION_##a, TG_SECTION_##b},
    static const uint8_t sorts[TG_COMMAND_COUNT][2] = {TG_COMMANDS(OPERANDS)};
    const tg_cause cause = check_operand(pack, instruction->a, sorts[instruction->command][0]);
    return cause ? cause : check_operand(pack, instruction->b, sorts[instruction->command][1]);
}

tg_cause tg_audit_fields(const tg_pack *pack, tg_audit *audit) {
    for (const field_rule *rule = field_rules; rule < field_rules + TG_COUNT_OF(field_rules);
         rule++) {
        const uint8_t *record = (const uint8_t *)pack + pack->sections[rule->section].first;
        const uint32_t count = pack->sections[rule->section].count;
        const uint32_t size = tg_record_sizes[rule->section];
        for (tg_id id = 1; id < count; id++) {
            record += size;
            const tg_cause cause = check_field(pack, rule, record + rule->offset);
            if (!cause) continue;
            tg_audit_visit(pack, rule->section, id, audit);
            return cause;
        }
    }
    tg_cause cause = NULL;
    for (tg_id id = 1; !cause && id < TG_ROW_COUNT(pack, instructions); id++)
        cause = check_operands(pack, tg_audit_visit(pack, TG_SECTION_instructions, id, audit));
    return cause;
}
