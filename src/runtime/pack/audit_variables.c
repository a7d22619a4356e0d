// Checks a pack's settings and variables.
#include "runtime/pack/audit.h"
#include "tallgrass/world.h"

static bool audit_settings(tg_audit *audit, const void *record) {
    const tg_pack_settings *settings = record;
    const uint32_t durations[] = {settings->walk,  settings->run,  settings->cycle, settings->surf,
                                  settings->slide, settings->jump, settings->turn};
    for (uint32_t i = 0; i < sizeof durations / sizeof *durations; i++)
        if (!tg_audit_range(audit, durations[i], 1, UINT16_MAX)) return false;
    for (uint32_t i = 0; i < 3; i++)
        if (!tg_audit_id(audit, settings->sprites[i], TG_SECTION_sprites)) return false;
    const uint32_t variables = TG_ROW_COUNT(audit->pack, variables);
    return tg_audit_id(audit, settings->start.map, TG_SECTION_maps) &&
           tg_audit_range(audit, settings->start_facing, 0, TG_UP) &&
           tg_audit_range(audit, settings->max_step, 0, INT16_MAX) &&
           tg_audit_expression(audit, settings->can_surf) &&
           tg_audit_expression(audit, settings->cycling) &&
           tg_audit_id(audit, settings->surfing, TG_SECTION_variables) &&
           tg_audit_range(audit, settings->actors, 1, TG_MAX_ACTORS) &&
           tg_audit_range(audit, settings->number_slots, 1, variables) &&
           tg_audit_range(audit, settings->flag_slots, 0, variables);
}

static bool audit_variable(tg_audit *audit, const void *record) {
    const tg_pack_variable *variable = record;
    const tg_pack_settings *settings = tg_settings(audit->pack);
    const uint32_t slots =
        variable->type == TG_FLAG ? settings->flag_slots : settings->number_slots;
    return tg_audit_range(audit, variable->type, 0, variable->local ? TG_MESSAGE : TG_WORD) &&
           tg_audit_that(audit, variable->slot < slots, "a variable lies outside the state") &&
           tg_audit_that(audit, variable->min <= variable->max, "a range is reversed") &&
           tg_audit_ids(audit, variable->words, TG_SECTION_words);
}

bool tg_audit_variables(tg_audit *audit) {
    return tg_audit_that(audit, TG_ROW_COUNT(audit->pack, settings) == 2, "it has no settings") &&
           tg_audit_section(audit, TG_SECTION_settings, audit_settings) &&
           tg_audit_section(audit, TG_SECTION_variables, audit_variable);
}
