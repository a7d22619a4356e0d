// Runs a rule's modifiers, in exact fractions, and boils them down to what a step needs.
#include "runtime/encounters/engine.h"

#define STAGE_FORM(name, form) TG_FORM_##form,
static const uint8_t forms[TG_STAGE_COUNT] = {TG_STAGES(STAGE_FORM)};

static bool fits_ratio(int64_t times, int64_t per) {
    return times >= -INT32_MAX && times <= INT32_MAX && per <= INT32_MAX;
}

/// Fractions are reduced only when they must be, since `per` 1 is what "still whole" means.
static tg_ratio ratio(int64_t times, int64_t per) {
    if (!fits_ratio(times, per)) {
        const int64_t divisor =
            (int64_t)tg_common_divisor((uint64_t)per, (uint64_t)(times < 0 ? -times : times));
        times /= divisor;
        per /= divisor;
    }
    while (!fits_ratio(times, per)) {
        if (per == 1) return (tg_ratio){times < 0 ? -INT32_MAX : INT32_MAX, 1};
        times /= 2;
        per /= 2;
    }
    return (tg_ratio){(int32_t)times, (int32_t)per};
}

static int32_t round_up(tg_ratio value) {
    if (value.per == 1) return value.times;
    return value.times / value.per + (value.times % value.per > 0);
}

static tg_ratio product(tg_ratio a, tg_ratio b) {
    return ratio((int64_t)a.times * b.times, (int64_t)a.per * b.per);
}

static tg_ratio apply(tg_modifier_op op, tg_ratio value, tg_ratio by) {
    if (op <= TG_MODIFY_UNLESS_PERCENT) return by;
    const int64_t left = (int64_t)value.times * by.per, right = (int64_t)by.times * value.per;
    switch (op) {
    case TG_MODIFY_ADD: return ratio(left + right, (int64_t)value.per * by.per);
    case TG_MODIFY_SUBTRACT: return ratio(left - right, (int64_t)value.per * by.per);
    case TG_MODIFY_TIMES: return product(value, by);
    case TG_MODIFY_TIMES_ROUNDED:
        if (value.per != 1) return product(value, by);
        return ratio((int64_t)value.times * by.times / by.per, 1);
    case TG_MODIFY_AT_LEAST: return left < right ? by : value;
    default: return left > right ? by : value;
    }
}

typedef struct tuner {
    const tg_world *world;
    const tg_pack_table *table;
    tg_site site;
    tg_ratio *stages;
    tg_ratio factor; ///< All that `chance` was multiplied by, for the grace and for luck.
    bool in_percent;
} tuner;

bool tg_modifier_concerns(const tg_pack *pack, const tg_pack_modifier *modifier, tg_site site,
                          const tg_pack_table *table) {
    TG_EACH (i, modifier->methods) {
        const tg_id method = TG_ROWS(pack, ids)[i];
        if (method == site.way || method == site.method || method == table->method) return true;
    }
    return modifier->methods.count == 0;
}

static bool applies(const tuner *t, const tg_pack_modifier *modifier) {
    return tg_modifier_concerns(t->world->pack, modifier, t->site, t->table) &&
           tg_holds(t->world, modifier->when);
}

static void modify(tuner *t, const tg_pack_modifier *modifier) {
    const tg_modifier_op op = (tg_modifier_op)modifier->op;
    if (op == TG_MODIFY_DEFAULT && t->table->flags & TG_TABLE_HAS_RATE) return;
    if (op == TG_MODIFY_UNLESS_PERCENT && t->in_percent) return;
    const int32_t times =
        modifier->times_is ? tg_evaluate(t->world, modifier->times_is) : modifier->times;
    const int32_t per = modifier->per_is ? tg_evaluate(t->world, modifier->per_is) : modifier->per;
    const tg_ratio by = per > 0 ? (tg_ratio){times, per} : (tg_ratio){0, 1};
    t->stages[modifier->stage] = apply(op, t->stages[modifier->stage], by);

    if (modifier->stage == TG_STAGE_rate && op == TG_MODIFY_SET) t->in_percent = false;
    if (modifier->stage != TG_STAGE_chance) return;
    if (op == TG_MODIFY_SET) t->factor.times = 0;
    if (op == TG_MODIFY_TIMES || op == TG_MODIFY_TIMES_ROUNDED) t->factor = product(t->factor, by);
}

/// `chance` starts from what the other stages came to, so it has a pass of its own.
static void run_pass(tuner *t, tg_span modifiers, bool of_chance) {
    TG_EACH (id, modifiers) {
        const tg_pack_modifier *modifier = &TG_ROWS(t->world->pack, modifiers)[id];
        if (modifier->op == TG_MODIFY_BLOCK) {
            if ((of_chance && modifier->stage != TG_STAGE_chance) || !applies(t, modifier))
                id += modifier->covers;
        } else if ((modifier->stage == TG_STAGE_chance) == of_chance && applies(t, modifier)) {
            modify(t, modifier);
        }
    }
}

static tg_ratio in_form(tg_stage_form form, tg_ratio value) {
    if (form != TG_FORM_SIGNED && value.times <= 0) return (tg_ratio){0, 1};
    if (form == TG_FORM_CHANCE && value.times >= value.per) return (tg_ratio){1, 1};
    if (form == TG_FORM_COUNT || form == TG_FORM_SIGNED) return (tg_ratio){round_up(value), 1};
    return value;
}

static uint32_t grace_steps(const tg_tuning *tuning) {
    const int32_t end = TG_WHOLE(tuning, grace_fades_at);
    tg_ratio grace = TG_RATIO(tuning, grace);
    if (end > 0) {
        const tg_ratio left = apply(TG_MODIFY_SUBTRACT, (tg_ratio){end, 1}, TG_RATIO(tuning, rate));
        grace = product(product(grace, left), (tg_ratio){1, end});
    }
    return (uint32_t)in_form(TG_FORM_COUNT, grace).times;
}

static tg_pace pace_of(const tg_tuning *tuning, tg_ratio factor, bool has_table) {
    const tg_ratio chance = TG_RATIO(tuning, chance);
    const tg_ratio slope = in_form(TG_FORM_FRACTION, product(TG_RATIO(tuning, unit), factor));
    const bool on = !TG_WHOLE(tuning, off), certain = TG_WHOLE(tuning, certain) != 0;
    tg_pace pace = {
        .out_of = (uint32_t)TG_WHOLE(tuning, out_of),
        .threshold = (uint32_t)round_up(chance),
        .grace = grace_steps(tuning),
        .grace_threshold = (uint32_t)round_up(product(TG_RATIO(tuning, grace_rate), slope)),
        .grace_key = TG_WHOLE(tuning, grace_restarts_with),
        .counts = on && has_table && (certain || TG_RATIO(tuning, rate).times > 0),
        .grace_anywhere = on && TG_WHOLE(tuning, grace_anywhere),
        .luck_base = (uint64_t)chance.times * (uint64_t)slope.per,
        .luck_slope = (uint64_t)slope.times * (uint64_t)chance.per,
        .luck_per = (uint64_t)chance.per * (uint64_t)slope.per,
        .luck_step = (uint32_t)round_up(TG_RATIO(tuning, rate)),
        .luck_every = slope.times > 0 ? (uint32_t)TG_WHOLE(tuning, luck_every) : 0,
    };
    if (certain) pace.threshold = INT32_MAX;
    return pace;
}

static bool all_zero(const tg_tuning *tuning, tg_stage first, tg_stage last) {
    for (uint32_t stage = first; stage <= last; stage++)
        if (tuning->stages[stage].times != 0) return false;
    return true;
}

void tg_tune(const tg_world *world, tg_id rule, const tg_pack_table *table, tg_site site,
             tg_tuning *out) {
    const tg_span modifiers = TG_ROWS(world->pack, rules)[rule].modifiers;
    tuner t = {world, table, site, out->stages, {1, 1}, (table->flags & TG_TABLE_IN_PERCENT) != 0};
    for (uint32_t stage = 0; stage < TG_STAGE_COUNT; stage++) out->stages[stage] = (tg_ratio){0, 1};
    TG_RATIO(out, rate) = table->rate % TG_MILLIONTHS ? ratio(table->rate, TG_MILLIONTHS)
                                                      : ratio(table->rate / TG_MILLIONTHS, 1);
    run_pass(&t, modifiers, false);
    for (uint32_t stage = 0; stage < TG_STAGE_COUNT; stage++)
        if (out->stages[stage].times != 0)
            out->stages[stage] = in_form((tg_stage_form)forms[stage], out->stages[stage]);

    const tg_ratio unit = t.in_percent ? ratio(TG_WHOLE(out, out_of), 100) : TG_RATIO(out, unit);
    TG_RATIO(out, chance) = in_form(TG_FORM_COUNT, product(TG_RATIO(out, rate), unit));
    run_pass(&t, modifiers, true);
    TG_RATIO(out, chance) = in_form(TG_FORM_FRACTION, TG_RATIO(out, chance));

    const tg_ratio scale = TG_RATIO(out, level_scale);
    out->pace = pace_of(out, t.factor, table->rows.count > 0);
    out->plain_rows =
        !TG_RATIO(out, pull).times && all_zero(out, TG_STAGE_row_reroll, TG_STAGE_mirror);
    out->plain_levels = all_zero(out, TG_STAGE_level_peak, TG_STAGE_level_down) &&
                        scale.times == scale.per &&
                        all_zero(out, TG_STAGE_level_add, TG_STAGE_level_max);
}
