// What follows a trigger: who comes, who is turned away, and what a battle leaves behind.
#include "runtime/encounters/engine.h"

static bool takes_share(tg_world *world, tg_stream stream, tg_id table) {
    return table && tg_choose_chance(world, stream, TG_ROWS(world->pack, tables)[table].rate,
                                     100 * TG_MILLIONTHS);
}

static bool is_repelled(const tg_tuning *tuning, tg_creature creature) {
    return creature.level < TG_WHOLE(tuning, repel_below);
}

static bool is_deterred(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                        tg_creature creature) {
    return creature.level < TG_WHOLE(tuning, deter_below) &&
           tg_choose_ratio(world, stream, TG_RATIO(tuning, deter));
}

tg_verdict tg_verdict_on(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                         tg_creature creature) {
    if (!creature.species) return TG_NOTHING;
    if (is_repelled(tuning, creature)) return TG_REPELLED;
    return is_deterred(world, tuning, stream, creature) ? TG_DETERRED : TG_MET;
}

static tg_verdict identify_roamer(tg_world *world, const tg_context *context, tg_stream stream,
                                  tg_meeting *out) {
    const tg_tuning *tuning = &context->tuning;
    const tg_pack_roamer *roamer = &TG_ROWS(world->pack, roamers)[out->roamer];
    tg_creature *creature = &out->creatures[0];
    out->origin = TG_ORIGIN_ROAMER;
    *creature = world->encounters.roamers[out->roamer - 1].creature;
    if (!creature->species) {
        creature->species = tg_shuffled(world, TG_WHOLE(tuning, shuffle), roamer->species);
        creature->level = tg_limit_level(tuning, tg_evaluate(world, roamer->level));
    }
    if (TG_WHOLE(tuning, deter_first) &&
        is_deterred(world, tuning, stream, tg_draw_kind(world, context, stream)))
        return TG_DETERRED;
    if (TG_WHOLE(tuning, deter_roamers)) return tg_verdict_on(world, tuning, stream, *creature);
    return is_repelled(tuning, *creature) ? TG_REPELLED : TG_MET;
}

static tg_creature draw_from_patch(tg_world *world, const tg_context *context, tg_stream stream) {
    const tg_encounter_state *state = world->encounters.state;
    if (state->chain_species &&
        tg_choose_ratio(world, stream, TG_RATIO(&context->tuning, chain_keep)))
        return (tg_creature){.species = state->chain_species,
                             .level = (uint16_t)state->chain_level};
    if (takes_share(world, stream, context->exclusives))
        return tg_draw_inner(world, context, stream, context->exclusives, true);
    return tg_draw_kind(world, context, stream);
}

bool tg_hotspot_takes(tg_world *world, const tg_context *context, tg_stream stream,
                      const tg_place *at) {
    return context->hotspot && tg_hotspot_at(world, &context->tuning, at) &&
           takes_share(world, stream, context->hotspot);
}

tg_verdict tg_identify(tg_world *world, const tg_context *context, tg_stream stream,
                       const tg_place *at, tg_meeting *out) {
    const tg_tuning *tuning = &context->tuning;
    tg_creature *creature = &out->creatures[0];
    *out = (tg_meeting){0};
    if (TG_ROW_COUNT(world->pack, roamers) > 1)
        out->roamer = tg_roamer_takes(world, tuning, stream);
    if (out->roamer) return identify_roamer(world, context, stream, out);

    if (tg_hotspot_takes(world, context, stream, at)) {
        out->origin = TG_ORIGIN_HOTSPOT;
        *creature = tg_draw_inner(world, context, stream, context->hotspot, true);
        return tg_verdict_on(world, tuning, stream, *creature);
    }
    if (takes_share(world, stream, context->outbreak)) {
        *creature = tg_draw_inner(world, context, stream, context->outbreak, false);
        creature->level = tg_limit_level(tuning, creature->level);
        if (creature->species && !is_repelled(tuning, *creature)) {
            out->origin = TG_ORIGIN_OUTBREAK;
            return TG_MET;
        }
    }
    if (context->site.way == world->encounters.wilds->radar_patch) {
        out->origin = TG_ORIGIN_RADAR;
        *creature = draw_from_patch(world, context, stream);
    } else {
        *creature = tg_draw_kind(world, context, stream);
    }
    return tg_verdict_on(world, tuning, stream, *creature);
}

void tg_complete(tg_world *world, const tg_context *context, tg_stream stream,
                 tg_meeting *meeting) {
    tg_creature *kept =
        meeting->roamer ? &world->encounters.roamers[meeting->roamer - 1].creature : NULL;
    if (kept && kept->species) return;
    meeting->creatures[0] =
        tg_draw_individual(world, &context->tuning, stream, meeting->creatures[0]);
    if (kept) *kept = meeting->creatures[0];
}

void tg_heed_verdict(tg_world *world, tg_verdict verdict) {
    tg_step_counters *counters = &world->encounters.state->counters;
    if (verdict == TG_REPELLED) counters->luck = counters->misses = 0;
}

tg_creature tg_draw_second(tg_world *world, const tg_context *context, tg_stream stream) {
    const tg_tuning *tuning = &context->tuning;
    if (!tg_choose_ratio(world, stream, TG_RATIO(tuning, double))) return (tg_creature){0};
    const tg_creature second = tg_draw_kind(world, context, stream);
    if (TG_WHOLE(tuning, repel_second) && is_repelled(tuning, second)) return (tg_creature){0};
    return tg_draw_individual(world, tuning, stream, second);
}

tg_verdict tg_check(tg_world *world, const tg_context *context, const tg_place *at,
                    tg_meeting *out) {
    if (!tg_triggers(world, context)) return TG_QUIET;
    const tg_verdict verdict = tg_identify(world, context, TG_STREAM_STEPS, at, out);
    if (verdict != TG_MET) {
        tg_heed_verdict(world, verdict);
        return verdict;
    }
    tg_complete(world, context, TG_STREAM_STEPS, out);
    if (out->origin == TG_ORIGIN_TABLE)
        out->creatures[1] = tg_draw_second(world, context, TG_STREAM_STEPS);
    if (out->origin == TG_ORIGIN_RADAR) tg_radar_met(world, out->creatures[0]);
    world->encounters.state->origin = out->origin;
    world->encounters.state->roamer = out->roamer;
    return TG_MET;
}

void tg_end_battle(tg_world *world, tg_outcome outcome) {
    tg_encounter_state *state = world->encounters.state;
    tg_reset_counters(world);
    if (state->roamer) tg_roamer_fought(world, state->roamer, outcome);
    if (state->chain_species || tg_radar_active(world))
        tg_radar_fought(world, state->origin == TG_ORIGIN_RADAR, outcome);
    state->origin = state->roamer = 0;
}

void tg_enter_area(tg_world *world, tg_id encounters, bool warped) {
    tg_encounter_state *state = world->encounters.state;
    memmove(state->areas + 1, state->areas, sizeof state->areas - sizeof *state->areas);
    state->areas[0] = encounters;
    state->counters.graced = 0;
    TG_EACH (i, world->encounters.wilds->per_map) {
        const tg_id variable = world->rows.ids[i];
        tg_assign(world, variable, world->rows.variables[variable].initial);
    }
    tg_radar_stop(world);
    tg_roamers_move(world, warped);
}

tg_origin tg_battle_origin(const tg_world *world, tg_id *roamer) {
    if (roamer) *roamer = world->encounters.state->roamer;
    return (tg_origin)world->encounters.state->origin;
}
