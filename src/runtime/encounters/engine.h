// The pieces of an encounter, for the rest of the runtime and for the analyses:
//
//     site --tg_context_of--> context --tg_triggers--> --tg_identify--> --tg_complete--> meeting
//
// A context is worked out once for each change of the variables, so a step costs one roll. The
// exact odds enumerate these same functions through the oracle.
#ifndef TG_RUNTIME_ENCOUNTERS_ENGINE_H
#define TG_RUNTIME_ENCOUNTERS_ENGINE_H

#include "runtime/encounters/encounters.h"
#include "runtime/world/choose.h"

/// A stage as a fraction, and one of the form COUNT or SIGNED as a number.
#define TG_RATIO(tuning, stage) ((tuning)->stages[TG_STAGE_##stage])
#define TG_WHOLE(tuning, stage) (TG_RATIO(tuning, stage).times)

static inline bool tg_choose_ratio(tg_world *world, tg_stream stream, tg_ratio chance) {
    return tg_choose_chance(world, stream, (uint32_t)chance.times, (uint32_t)chance.per);
}

static inline uint16_t tg_clamp_level(int64_t level) {
    if (level < 1) return 1;
    return (uint16_t)(level < TG_MAX_LEVEL ? level : TG_MAX_LEVEL);
}

static inline uint16_t tg_limit_level(const tg_tuning *tuning, int64_t level) {
    if (level < TG_WHOLE(tuning, level_min)) level = TG_WHOLE(tuning, level_min);
    if (TG_WHOLE(tuning, level_max) && level > TG_WHOLE(tuning, level_max))
        level = TG_WHOLE(tuning, level_max);
    return tg_clamp_level(level);
}

// ---- tune.c

/// Whether a modifier is for this site or table, whatever its condition.
bool tg_modifier_concerns(const tg_pack *pack, const tg_pack_modifier *modifier,
                          const tg_site *site, const tg_pack_table *table);
/// Sets `t` to run a rule's modifiers into `out`.
void tg_tune_begin(const tg_world *world, tg_id rule, const tg_pack_table *table,
                   const tg_site *site, tg_tuning *out, tg_tuner *t);
/// Does a share of the work, and says whether that was the last.
bool tg_tune_some(const tg_world *world, tg_tuner *t);

// ---- tables.c

/// The zero record for a method that the world does not declare.
const tg_pack_method *tg_method_of(const tg_pack *pack, tg_id word);
/// What a method falls back on under a rule, or 0.
tg_id tg_fallback_of(const tg_pack *pack, tg_id rule, tg_id method);
/// Whether any version has a table for the method or its fallback, whatever the variables.
bool tg_has_method(const tg_pack *pack, tg_id encounters, tg_id method);
/// The table that a site uses now, or 0. `*rule` gets its rule, or that of the version in force.
tg_id tg_table_in_force(const tg_world *world, const tg_site *site, tg_id *rule);
bool tg_has_table(const tg_world *world, const tg_site *site);
/// A row's species and levels as the variables make them, whatever its condition.
tg_live_row tg_row_now(const tg_world *world, const tg_pack_row *row);
void tg_list_rows(tg_world *world, tg_id table, int32_t shuffle, tg_live_rows *out);

// ---- contexts.c

void tg_contexts_carve(tg_world *world, tg_carver *scratch);
void tg_contexts_forget(tg_world *world);
/// Completes a context whose site and tuning are set.
void tg_context_fill(tg_world *world, tg_context *context, tg_id table);
/// NULL while work is left, of which each call does a share.
const tg_context *tg_context_if_ready(tg_world *world, const tg_site *site);
/// The rows of a nested or special table, valid until the next call.
const tg_live_rows *tg_inner_rows(tg_world *world, const tg_context *context, tg_id table);

static inline bool tg_same_site(const tg_site *a, const tg_site *b) {
    return a->encounters == b->encounters && a->method == b->method && a->way == b->way &&
           a->flags == b->flags;
}

static inline const tg_context *tg_context_known(const tg_world *world, const tg_site *site) {
    const tg_encounters *all = &world->encounters;
    if (all->epoch == world->variable_epoch)
        for (uint32_t i = 0; i < all->context_count; i++)
            if (tg_same_site(&all->contexts[i].site, site)) return &all->contexts[i];
    return NULL;
}

/// Valid until the next call.
static inline const tg_context *tg_context_of(tg_world *world, const tg_site *site) {
    const tg_context *context = tg_context_known(world, site);
    while (!context) context = tg_context_if_ready(world, site);
    return context;
}

// ---- shuffle.c

/// What the randomizer turns a species into under a seed; 0 leaves it alone.
tg_id tg_shuffled(tg_world *world, int32_t seed, tg_id species);

// ---- draw.c

/// Species and level from the context's table. The species is 0 for nothing.
tg_creature tg_draw_kind(tg_world *world, const tg_context *context, tg_stream stream);
/// The same from another table. Unless `tuned`, levels are as written.
tg_creature tg_draw_inner(tg_world *world, const tg_context *context, tg_stream stream, tg_id table,
                          bool tuned);
bool tg_draw_rare(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                  const tg_pack_species *species);
/// Adds gender and variant.
tg_creature tg_draw_individual(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                               tg_creature creature);

// ---- step.c

/// Whether a step, or a try of another method, draws at all.
bool tg_triggers(tg_world *world, const tg_context *context);
void tg_reset_counters(tg_world *world);
/// Takes a step off every countdown.
void tg_count_down(tg_world *world);

// ---- meet.c

typedef enum tg_verdict {
    TG_QUIET, ///< No draw was made.
    TG_MET,
    TG_NOTHING,
    TG_REPELLED,
    TG_DETERRED,
    TG_VERDICT_COUNT
} tg_verdict;

/// Whether a repel or the lead turns a creature away.
tg_verdict tg_verdict_on(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                         tg_creature creature);
/// Whether a tile is a hotspot whose table takes this draw.
bool tg_hotspot_takes(tg_world *world, const tg_context *context, tg_stream stream,
                      const tg_place *at);
/// The other creature of a double battle, or none.
tg_creature tg_draw_second(tg_world *world, const tg_context *context, tg_stream stream);
/// Who comes, as far as species and level, and whether it is turned away: a roamer, a hotspot's,
/// an outbreak's, a chain's or the table's. `at` is the tile, or NULL.
tg_verdict tg_identify(tg_world *world, const tg_context *context, tg_stream stream,
                       const tg_place *at, tg_meeting *out);
/// Makes the first creature of an identified meeting an individual.
void tg_complete(tg_world *world, const tg_context *context, tg_stream stream, tg_meeting *meeting);
/// What a verdict does to the step rule's counters.
void tg_heed_verdict(tg_world *world, tg_verdict verdict);
/// One whole step or try, from the trigger to the second creature of a double battle. `out` counts
/// only for TG_MET, after which a battle is going on until `tg_end_battle`.
tg_verdict tg_check(tg_world *world, const tg_context *context, const tg_place *at,
                    tg_meeting *out);
void tg_enter_area(tg_world *world, tg_id encounters, bool warped);

// ---- field.c

/// The set that a map names, or 0.
tg_id tg_area_of(const tg_world *world, tg_id map);
/// The site of a step onto a tile of a map.
tg_site tg_site_at(const tg_world *world, const tg_place *place);
const tg_context *tg_context_at(tg_world *world, const tg_place *place);
tg_site tg_site_on(const tg_world *world, tg_id map, const tg_pack_ground *ground);

// ---- roamers.c

void tg_roamers_start(tg_world *world);
/// The roamer of the player's area that takes this encounter, or 0.
tg_id tg_roamer_takes(tg_world *world, const tg_tuning *tuning, tg_stream stream);
/// To any other haunt.
void tg_roamer_jump(tg_world *world, tg_id roamer, tg_stream stream);
void tg_roamers_move(tg_world *world, bool warped);
void tg_roamer_fought(tg_world *world, tg_id roamer, tg_outcome outcome);

// ---- hotspots.c

bool tg_hotspot_at(tg_world *world, const tg_tuning *tuning, const tg_place *place);

// ---- radar.c

bool tg_radar_active(const tg_world *world);
/// Makes grass rustle around `place`, and says whether any does.
bool tg_radar_shake(tg_world *world, const tg_place *place);
/// If a patch is on `place`, tells the variables which, and returns true.
bool tg_radar_step(tg_world *world, const tg_place *place);
void tg_radar_met(tg_world *world, tg_creature creature);
/// Lengthens or ends the chain, after any battle.
void tg_radar_fought(tg_world *world, bool from_patch, tg_outcome outcome);
void tg_radar_stop(tg_world *world);

#endif
