// Tables and the step rule for a host that has no maps of ours.
#include "runtime/encounters/engine.h"

static bool is_word(const tg_world *world, tg_id word) {
    return word < TG_ROW_COUNT(world->pack, words);
}

static bool is_known(const tg_world *world, tg_table table) {
    return table.encounters < TG_ROW_COUNT(world->pack, encounters) && is_word(world, table.method);
}

tg_result tg_table_find(const tg_pack *pack, const char *encounters, const char *method,
                        tg_table *out) {
    const tg_id set = tg_find(pack, TG_KIND_ENCOUNTERS, encounters);
    const tg_id word =
        method ? tg_find(pack, TG_KIND_WORD, method) : TG_ROWS(pack, encounters)[set].usual_method;
    const bool found = word && tg_has_method(pack, set, word);
    *out = found ? (tg_table){set, word} : (tg_table){0};
    return found ? TG_OK : TG_ERR_UNKNOWN;
}

static inline const tg_context *bare_context(tg_world *world, tg_table table) {
    if (!is_known(world, table)) table = (tg_table){0};
    return tg_context_of(world, &(tg_site){.encounters = table.encounters, .method = table.method});
}

uint32_t tg_table_total(tg_world *world, tg_table table) {
    return bare_context(world, table)->rows.picker->total;
}

tg_table_row tg_table_pick(tg_world *world, tg_table table, uint32_t roll) {
    const tg_live_rows *rows = &bare_context(world, table)->rows;
    if (roll >= rows->picker->total) return (tg_table_row){0};
    const tg_live_row *row = &rows->items[tg_picker_find(rows->picker, roll)];
    return (tg_table_row){row->species, row->min_level, row->max_level};
}

tg_creature tg_table_draw(tg_world *world, tg_table table) {
    const tg_context *context = bare_context(world, table);
    if (context->rows.count == 0) return (tg_creature){0};
    tg_note(world, TG_CALL_DRAW, table.encounters, table.method);
    return tg_draw_individual(world, &context->tuning, TG_STREAM_TABLES,
                              tg_draw_kind(world, context, TG_STREAM_TABLES));
}

tg_result tg_encounter_enter(tg_world *world, tg_id encounters, bool warped) {
    if (!is_known(world, (tg_table){.encounters = encounters})) return TG_ERR_UNKNOWN;
    tg_note(world, TG_CALL_ENCOUNTER_ENTER, encounters, warped);
    tg_enter_area(world, encounters, warped);
    return TG_OK;
}

static bool is_watery(const tg_world *world, tg_id ground) {
    const tg_id water = world->encounters.wilds->water;
    return ground == water || tg_method_of(world->pack, ground)->fallback == water;
}

static const tg_context *ground_context(tg_world *world, tg_table ground, tg_id way) {
    return tg_context_of(world, &(tg_site){ground.encounters, ground.method, way,
                                           is_watery(world, ground.method) ? 0 : TG_SITE_DRY});
}

bool tg_encounter_step(tg_world *world, tg_table ground, tg_meeting *out) {
    if (!is_known(world, ground)) return false;
    tg_note(world, TG_CALL_ENCOUNTER_STEP, ground.encounters, ground.method);
    const tg_context *context = ground_context(world, ground, world->encounters.wilds->step);
    const tg_id before = world->encounters.state->counters.ground;
    if (before != ground.method && TG_WHOLE(&context->tuning, surf_resets) &&
        is_watery(world, before) != is_watery(world, ground.method))
        tg_reset_counters(world);
    const bool met = tg_check(world, context, NULL, out) == TG_MET;
    tg_count_down(world);
    return met;
}

bool tg_encounter_try(tg_world *world, tg_table ground, tg_id method, tg_meeting *out) {
    if (!is_known(world, ground) || method == 0 || !is_word(world, method)) return false;
    tg_note_call(world, &(tg_call){.kind = TG_CALL_ENCOUNTER_TRY,
                                   .arguments = {(int32_t)ground.encounters, (int32_t)ground.method,
                                                 (int32_t)method}});
    const tg_context *context =
        tg_method_of(world->pack, method)->flags & TG_METHOD_UNDERFOOT
            ? ground_context(world, ground, method)
            : tg_context_of(world, &(tg_site){ground.encounters, method, method, 0});
    return tg_check(world, context, NULL, out) == TG_MET;
}

tg_result tg_encounter_end(tg_world *world, tg_outcome outcome) {
    if ((uint32_t)outcome >= TG_OUTCOME_COUNT) return TG_ERR_RANGE;
    tg_note(world, TG_CALL_ENCOUNTER_END, outcome, 0);
    tg_end_battle(world, outcome);
    return TG_OK;
}
