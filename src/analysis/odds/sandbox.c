#include "analysis/odds/sandbox.h"

#include <stdlib.h>

tg_world *tg_sandbox_new(const tg_world *world) {
    const tg_world_opts opts = {.seed =
                                    (uint64_t)world->state->seed[1] << 32 | world->state->seed[0]};
    tg_world *sandbox = tg_world_new(world->pack, &opts);
    if (!sandbox) return NULL;
    tg_world_reset(sandbox, opts.seed);
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, variables); id++)
        tg_assign(sandbox, id, tg_variable(world, id));
    return sandbox;
}

tg_site tg_home_site(const tg_world *world, tg_id table) {
    const tg_pack_table *record = &TG_ROWS(world->pack, tables)[table];
    const tg_pack_wilds *wilds = world->encounters.wilds;
    const bool stepped = (record->flags & TG_TABLE_STEPPED) != 0;
    return (tg_site){.encounters = TG_ROWS(world->pack, versions)[record->version].encounters,
                     .method = record->method,
                     .way = stepped ? wilds->step : record->method,
                     .flags = stepped && record->method != wilds->water ? TG_SITE_DRY : 0};
}

void tg_tune_at_home(const tg_world *world, tg_id table, tg_tuning *out) {
    const tg_pack_table *record = &TG_ROWS(world->pack, tables)[table];
    const tg_site site = tg_home_site(world, table);
    tg_tuner tuner;
    tg_tune_begin(world, TG_ROWS(world->pack, versions)[record->version].rule, record, &site, out,
                  &tuner);
    while (!tg_tune_some(world, &tuner)) continue;

    // A table that takes a share of another's draws is drawn as `tg_identify` draws it.
    const tg_pack_wilds *wilds = world->encounters.wilds;
    const bool outbreak = record->method == wilds->outbreak;
    out->plain_rows |=
        outbreak || record->method == wilds->hotspot || record->method == wilds->radar;
    if (!outbreak) return;
    for (uint32_t stage = TG_STAGE_level_peak; stage <= TG_STAGE_level_add; stage++)
        out->stages[stage] = (tg_ratio){stage == TG_STAGE_level_scale, 1};
}

const tg_context *tg_sandbox_open(tg_world *sandbox, tg_id table, const tg_tuning *tuning) {
    tg_context *context = &sandbox->encounters.contexts[0];
    context->site = tg_home_site(sandbox, table);
    context->tuning = *tuning;
    tg_context_fill(sandbox, context, table);
    sandbox->encounters.state->counters =
        (tg_step_counters){.ground = context->site.method, .grace_key = tuning->pace.grace_key};
    return context;
}

bool tg_make_room(void *items_address, size_t count, size_t *capacity, size_t size) {
    if (count < *capacity) return true;
    void *items = NULL;
    memcpy((void *)&items, items_address, sizeof items);
    const size_t larger = count * 2 + 16;
    items = larger <= SIZE_MAX / size ? realloc(items, larger * size) : NULL;
    if (!items) return false;
    memcpy(items_address, (const void *)&items, sizeof items);
    *capacity = larger;
    return true;
}
