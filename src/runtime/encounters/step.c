// The one step rule. Every preset is this with other numbers.
#include "runtime/encounters/engine.h"

static uint32_t lucky_threshold(const tg_pace *pace, uint32_t luck) {
    uint64_t threshold = pace->luck_base + luck * pace->luck_slope;
    if (pace->luck_per > 1) threshold = (threshold + pace->luck_per - 1) / pace->luck_per;
    if (threshold < pace->threshold) return pace->threshold;
    return threshold < pace->out_of ? (uint32_t)threshold : pace->out_of;
}

static void gain_luck(tg_step_counters *counters, const tg_pace *pace) {
    if (pace->luck_every == 0) {
        counters->luck = counters->misses = 0;
        return;
    }
    counters->misses += pace->luck_step;
    if (counters->misses < pace->luck_every) return;
    counters->luck += counters->misses / pace->luck_every;
    counters->misses %= pace->luck_every;
}

static TG_MERGED bool step_triggers(tg_world *world, const tg_tuning *tuning, tg_id ground) {
    const tg_pace *pace = &tuning->pace;
    tg_step_counters *counters = &world->encounters.state->counters;
    const bool new_ground = counters->ground != ground;
    counters->ground = ground;
    if (!pace->counts && !pace->grace_anywhere) return false;

    if (pace->grace > 0 && counters->grace_key != pace->grace_key) {
        counters->grace_key = pace->grace_key;
        counters->graced = 0;
    }
    const bool graced = counters->graced < pace->grace;
    counters->graced += graced;
    if (!pace->counts ||
        (graced &&
         !tg_choose_chance(world, TG_STREAM_STEPS, pace->grace_threshold, pace->out_of)) ||
        (new_ground && !tg_choose_ratio(world, TG_STREAM_STEPS, TG_RATIO(tuning, new_ground))))
        return false;

    const uint32_t threshold = counters->luck && pace->luck_every
                                   ? lucky_threshold(pace, counters->luck)
                                   : pace->threshold;
    if (tg_choose_chance(world, TG_STREAM_STEPS, threshold, pace->out_of)) return true;
    gain_luck(counters, pace);
    return false;
}

bool tg_triggers(tg_world *world, const tg_context *context) {
    const tg_pace *pace = &context->tuning.pace;
    if (context->site.way == world->encounters.wilds->step)
        return step_triggers(world, &context->tuning, context->site.method);
    return pace->counts && tg_choose_chance(world, TG_STREAM_STEPS, pace->threshold, pace->out_of);
}

void tg_reset_counters(tg_world *world) {
    tg_step_counters *counters = &world->encounters.state->counters;
    counters->graced = counters->luck = counters->misses = 0;
}

void tg_count_down(tg_world *world) {
    tg_encounters *all = &world->encounters;
    const tg_id *variables = world->rows.ids + all->wilds->countdowns.first;
    for (uint32_t i = 0, count = all->wilds->countdowns.count; i < count; i++) {
        const tg_id variable = variables[i];
        const int32_t left = tg_variable(world, variable);
        if (left <= 0) continue;
        const bool fresh = all->epoch == world->variable_epoch;
        tg_assign(world, variable, left - 1);
        if (fresh && left > 1 && i < all->wilds->silent_countdowns)
            all->epoch = world->variable_epoch;
        // Without a map nobody steps the world, so nobody would take the event off the queue.
        if (left == 1 && world->state->map)
            tg_emit(world, TG_EVENT_EXPIRE)->value = (int32_t)variable;
    }
}
