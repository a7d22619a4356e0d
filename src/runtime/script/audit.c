// Checks a pack's scripts and trainers.
#include "runtime/pack/audit.h"

#include "runtime/core/libc.h"

/// Sorts of operand that are not ids of a section.
enum {
    TG_SECTION_ANY = TG_SECTION_COUNT,
    TG_SECTION_ACTOR,
    TG_SECTION_EXPRESSION,
    TG_SECTION_PARAMETER
};

#define OPERANDS(name, a, b) {TG_SECTION_##a, TG_SECTION_##b},
static const uint8_t operands[TG_COMMAND_COUNT][2] = {TG_COMMANDS(OPERANDS)};

static bool audit_operand(tg_audit *audit, uint32_t value, uint32_t sort) {
    switch (sort) {
    case TG_SECTION_ANY: return true;
    case TG_SECTION_ACTOR:
        return value >= TG_WHO_TRAINER || tg_audit_id(audit, value, TG_SECTION_objects);
    case TG_SECTION_EXPRESSION: return tg_audit_expression(audit, value);
    case TG_SECTION_PARAMETER:
        return tg_audit_range(audit, value / TG_WHOSE_COUNT, 0, TG_PARAMETER_COUNT - 1);
    default: return tg_audit_id(audit, value, (tg_section)sort);
    }
}

static bool audit_instruction(tg_audit *audit, const void *record) {
    const tg_pack_instruction *instruction = record;
    const uint32_t command = instruction->command;
    const uint32_t following = TG_ROW_COUNT(audit->pack, instructions) - 1 -
                               (uint32_t)(instruction - TG_ROWS(audit->pack, instructions));
    if (!tg_audit_range(audit, command, 0, following ? TG_COMMAND_COUNT - 1 : TG_DO_RETURN) ||
        !audit_operand(audit, instruction->a, operands[command][0]) ||
        !audit_operand(audit, instruction->b, operands[command][1]))
        return false;
    if (command == TG_DO_ASK)
        return tg_audit_range(audit, instruction->b, 1, following) &&
               tg_audit_that(audit, TG_ROWS(audit->pack, messages)[instruction->a].name != 0,
                             "a question has no text");
    // The machine looks for an endless loop only where one can be.
    if (command == TG_DO_CHOICE || command == TG_DO_CHANCE)
        return tg_audit_that(audit,
                             &TG_ROWS(audit->pack, instructions)[instruction->b] > instruction,
                             "a branch leads backwards");
    if (command != TG_DO_MARK && command != TG_DO_THEN) return true;
    return tg_audit_that(audit,
                         tg_parameter_types[instruction->a / TG_WHOSE_COUNT] ==
                             (command == TG_DO_MARK ? TG_IS_FLAG : TG_IS_SCRIPT),
                         "a parameter is of the wrong type");
}

static bool audit_settings(tg_audit *audit, const void *record) {
    const tg_pack_script_settings *settings = record;
    return tg_audit_range(audit, settings->depth, 0, TG_ROW_COUNT(audit->pack, scripts)) &&
           tg_audit_ids(audit, settings->locals, TG_SECTION_variables) &&
           tg_audit_id(audit, settings->answer, TG_SECTION_variables) &&
           tg_audit_id(audit, settings->outcome, TG_SECTION_variables) &&
           tg_audit_id(audit, settings->wild_loss, TG_SECTION_scripts) &&
           tg_audit_range(audit, settings->emote_ticks, 1, UINT16_MAX) &&
           tg_audit_range(audit, settings->patience, 0, INT16_MAX);
}

static bool audit_script(tg_audit *audit, const void *record) {
    return tg_audit_id(audit, ((const tg_pack_script *)record)->entry, TG_SECTION_instructions);
}

static bool audit_message(tg_audit *audit, const void *record) {
    return tg_audit_ids(audit, ((const tg_pack_message *)record)->arguments, TG_SECTION_variables);
}

static bool audit_language(tg_audit *audit, const void *record) {
    return tg_audit_ids(audit, ((const tg_pack_language *)record)->texts, TG_SECTION_strings);
}

static bool audit_request(tg_audit *audit, const void *record) {
    const tg_pack_request *request = record;
    return tg_audit_ids(audit, request->arguments, TG_SECTION_variables) &&
           tg_audit_that(audit, request->lowest <= request->highest, "a range is reversed");
}

static bool audit_errand(tg_audit *audit, const void *record) {
    const tg_pack_errand *errand = record;
    return tg_audit_span(audit, errand->route, TG_SECTION_moves) &&
           tg_audit_range(audit, errand->route.count, 0, UINT16_MAX) &&
           tg_audit_range(audit, errand->step_ticks, 1, UINT16_MAX);
}

static bool audit_map_scripts(tg_audit *audit, const void *record) {
    const tg_pack_map_scripts *scripts = record;
    return tg_audit_id(audit, scripts->on_enter, TG_SECTION_scripts) &&
           tg_audit_id(audit, scripts->on_load, TG_SECTION_scripts) &&
           tg_audit_span(audit, scripts->trainers, TG_SECTION_trainers);
}

static bool audit_trainer_settings(tg_audit *audit, const void *record) {
    const tg_pack_trainer_settings *settings = record;
    const tg_expression conditions[] = {settings->sight_when, settings->pair_when,
                                        settings->register_when, settings->rematch_when,
                                        settings->finder_when};
    for (uint32_t i = 0; i < TG_COUNT_OF(conditions); i++)
        if (!tg_audit_expression(audit, conditions[i])) return false;
    return tg_audit_range(audit, settings->longest_sight, 0, TG_MAX_SIGHT) &&
           tg_audit_id(audit, settings->afterwards, TG_SECTION_scripts) &&
           tg_audit_id(audit, settings->spotted, TG_SECTION_variables) &&
           tg_audit_id(audit, settings->paired, TG_SECTION_variables) &&
           tg_audit_id(audit, settings->can_pair, TG_SECTION_variables);
}

static bool audit_trainer(tg_audit *audit, const void *record) {
    const tg_pack_trainer *trainer = record;
    for (uint32_t i = 0; i < TG_PARAMETER_COUNT; i++) {
        const uint32_t value = trainer->parameters[i], type = tg_parameter_types[i];
        if ((type == TG_IS_SCRIPT && !tg_audit_id(audit, value, TG_SECTION_scripts)) ||
            (type == TG_IS_FLAG && !tg_audit_id(audit, value, TG_SECTION_variables)))
            return false;
    }
    return tg_audit_range(audit, trainer->parameters[TG_PARAMETER_SIGHT], 0, TG_MAX_SIGHT) &&
           tg_audit_id(audit, trainer->object, TG_SECTION_objects) &&
           tg_audit_id(audit, trainer->partner, TG_SECTION_trainers) &&
           tg_audit_id(audit, trainer->disguise, TG_SECTION_sprites) &&
           tg_audit_id(audit, trainer->talk, TG_SECTION_scripts) &&
           tg_audit_id(audit, trainer->spotted, TG_SECTION_scripts) &&
           tg_audit_expression(audit, trainer->spots_when) &&
           tg_audit_ids(audit, trainer->teams, TG_SECTION_trainers);
}

bool tg_audit_scripts(tg_audit *audit) {
    const tg_pack *pack = audit->pack;
    return tg_audit_that(audit,
                         TG_ROW_COUNT(pack, script_settings) == 2 &&
                             TG_ROW_COUNT(pack, trainer_settings) == 2 &&
                             TG_ROW_COUNT(pack, map_scripts) == TG_ROW_COUNT(pack, maps),
                         "a section has the wrong length") &&
           tg_audit_section(audit, TG_SECTION_script_settings, audit_settings) &&
           tg_audit_section(audit, TG_SECTION_scripts, audit_script) &&
           tg_audit_section(audit, TG_SECTION_instructions, audit_instruction) &&
           tg_audit_section(audit, TG_SECTION_messages, audit_message) &&
           tg_audit_section(audit, TG_SECTION_languages, audit_language) &&
           tg_audit_section(audit, TG_SECTION_requests, audit_request) &&
           tg_audit_section(audit, TG_SECTION_errands, audit_errand) &&
           tg_audit_section(audit, TG_SECTION_map_scripts, audit_map_scripts) &&
           tg_audit_section(audit, TG_SECTION_trainer_settings, audit_trainer_settings) &&
           tg_audit_section(audit, TG_SECTION_trainers, audit_trainer);
}
