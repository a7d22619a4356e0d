// Runs a rule's modifiers, in exact fractions, and boils them down to what a step needs.
#include "runtime/encounters/engine.h"

/// About 10,000 cycles of a handheld.
enum { MODIFIERS_A_SHARE = 12 };

#define STAGE_FORM(name, form) TG_FORM_##form,
static const uint8_t forms[TG_STAGE_COUNT] = {TG_STAGES(STAGE_FORM)};

/// Fractions are reduced only when they must be, since `per` 1 is what "still whole" means.
static void set_ratio(tg_ratio *out, int64_t times, int64_t per) {
    uint64_t size = (uint64_t)(times < 0 ? -times : times), below = (uint64_t)per;
    if ((size | below) > INT32_MAX) {
        const uint64_t divisor = tg_common_divisor(below, size);
        size /= divisor;
        below /= divisor;
        for (; (size | below) > INT32_MAX && below > 1; below /= 2) size /= 2;
        if (size > INT32_MAX) size = INT32_MAX;
    }
    *out = (tg_ratio){times < 0 ? -(int32_t)size : (int32_t)size, (int32_t)below};
}

static int64_t wide(int32_t a, int32_t b) {
    return (int64_t)a * b;
}

static int32_t round_up(const tg_ratio *value) {
    if (value->per == 1) return value->times;
    return value->times > 0 ? tg_quotient(value->times - 1, value->per) + 1
                            : tg_quotient(value->times, value->per);
}

static void multiply(tg_ratio *value, const tg_ratio *by) {
    set_ratio(value, wide(value->times, by->times), wide(value->per, by->per));
}

static void apply(tg_modifier_op op, tg_ratio *value, const tg_ratio *by) {
    if (op <= TG_MODIFY_UNLESS_PERCENT) {
        *value = *by;
    } else if (op == TG_MODIFY_TIMES_ROUNDED && value->per == 1) {
        value->times = tg_mul_div(value->times, by->times, by->per);
    } else if (op == TG_MODIFY_TIMES || op == TG_MODIFY_TIMES_ROUNDED) {
        multiply(value, by);
    } else {
        const int64_t right = wide(by->times, value->per);
        const int64_t sum = wide(value->times, by->per) + (op == TG_MODIFY_ADD ? right : -right);
        if (op <= TG_MODIFY_SUBTRACT)
            set_ratio(value, sum, wide(value->per, by->per));
        else if (op == TG_MODIFY_AT_LEAST ? sum < 0 : sum > 0)
            *value = *by;
    }
}

bool tg_modifier_concerns(const tg_pack *pack, const tg_pack_modifier *modifier,
                          const tg_site *site, const tg_pack_table *table) {
    TG_EACH (i, modifier->methods) {
        const tg_id method = TG_ROWS(pack, ids)[i];
        if (method == site->way || method == site->method || method == table->method) return true;
    }
    return modifier->methods.count == 0;
}

static void modify(const tg_world *world, tg_tuner *t, const tg_pack_modifier *modifier) {
    const tg_modifier_op op = (tg_modifier_op)modifier->op;
    if (op == TG_MODIFY_DEFAULT && t->table->flags & TG_TABLE_HAS_RATE) return;
    if (op == TG_MODIFY_UNLESS_PERCENT && t->in_percent) return;
    tg_ratio by = {modifier->times_is ? tg_evaluate(world, modifier->times_is) : modifier->times,
                   modifier->per_is ? tg_evaluate(world, modifier->per_is) : modifier->per};
    if (by.per <= 0) by = (tg_ratio){0, 1};
    apply(op, &t->out->stages[modifier->stage], &by);
    if (modifier->stage == TG_STAGE_rate && op == TG_MODIFY_SET) t->in_percent = false;
    if (modifier->stage != TG_STAGE_chance) return;
    if (op == TG_MODIFY_SET) t->factor.times = 0;
    if (op == TG_MODIFY_TIMES || op == TG_MODIFY_TIMES_ROUNDED) multiply(&t->factor, &by);
}

static void run_some_modifiers(const tg_world *world, tg_tuner *t) {
    const tg_pack_modifier *modifiers = TG_ROWS(world->pack, modifiers) + t->modifiers.first;
    for (uint32_t tried = 0; tried < MODIFIERS_A_SHARE && t->next < t->modifiers.count;) {
        const tg_pack_modifier *modifier = &modifiers[t->next++];
        const bool is_block = modifier->op == TG_MODIFY_BLOCK;
        const bool in_pass =
            (modifier->stage == TG_STAGE_chance) == t->of_chance || (is_block && !t->of_chance);
        const bool applies = in_pass &&
                             tg_modifier_concerns(world->pack, modifier, &t->site, t->table) &&
                             tg_holds(world, modifier->when);
        tried += in_pass;
        if (is_block && !applies) t->next += modifier->covers;
        if (!is_block && applies) modify(world, t, modifier);
    }
}

static void bring_into_form(tg_ratio *value, tg_stage_form form) {
    if (form != TG_FORM_SIGNED && value->times <= 0)
        value->times = 0;
    else if (form == TG_FORM_CHANCE && value->times >= value->per)
        value->times = 1;
    else if (form >= TG_FORM_COUNT)
        value->times = round_up(value);
    else
        return;
    value->per = 1;
}

static uint32_t grace_steps(const tg_tuning *tuning) {
    const int32_t end = TG_WHOLE(tuning, grace_fades_at);
    tg_ratio grace = TG_RATIO(tuning, grace);
    if (end > 0) {
        tg_ratio left = {end, 1};
        apply(TG_MODIFY_SUBTRACT, &left, &TG_RATIO(tuning, rate));
        multiply(&grace, &left);
        multiply(&grace, &(tg_ratio){1, end});
    }
    bring_into_form(&grace, TG_FORM_COUNT);
    return (uint32_t)grace.times;
}

/// `slope` comes in as all that the chance was multiplied by, and is used up.
static void set_pace(tg_tuning *tuning, tg_ratio *slope, bool has_table) {
    const tg_ratio *chance = &TG_RATIO(tuning, chance), *rate = &TG_RATIO(tuning, rate);
    const bool on = !TG_WHOLE(tuning, off), certain = TG_WHOLE(tuning, certain) != 0;
    tg_pace *pace = &tuning->pace;
    multiply(slope, &TG_RATIO(tuning, unit));
    bring_into_form(slope, TG_FORM_FRACTION);
    pace->out_of = (uint32_t)TG_WHOLE(tuning, out_of);
    pace->threshold = certain ? INT32_MAX : (uint32_t)round_up(chance);
    pace->grace = grace_steps(tuning);
    pace->grace_key = TG_WHOLE(tuning, grace_restarts_with);
    pace->counts = on && has_table && (certain || rate->times > 0);
    pace->grace_anywhere = on && TG_WHOLE(tuning, grace_anywhere);
    pace->luck_base = (uint64_t)wide(chance->times, slope->per);
    pace->luck_slope = (uint64_t)wide(slope->times, chance->per);
    pace->luck_per = (uint64_t)wide(chance->per, slope->per);
    pace->luck_step = (uint32_t)round_up(rate);
    pace->luck_every = slope->times > 0 ? (uint32_t)TG_WHOLE(tuning, luck_every) : 0;
    multiply(slope, &TG_RATIO(tuning, grace_rate));
    pace->grace_threshold = (uint32_t)round_up(slope);
}

static bool all_zero(const tg_tuning *tuning, tg_stage first, tg_stage last) {
    for (uint32_t stage = first; stage <= last; stage++)
        if (tuning->stages[stage].times != 0) return false;
    return true;
}

void tg_tune_begin(const tg_world *world, tg_id rule, const tg_pack_table *table,
                   const tg_site *site, tg_tuning *out, tg_tuner *t) {
    *t = (tg_tuner){.in_percent = (table->flags & TG_TABLE_IN_PERCENT) != 0,
                    .site = *site,
                    .table = table,
                    .modifiers = TG_ROWS(world->pack, rules)[rule].modifiers,
                    .factor = {1, 1},
                    .out = out};
    for (tg_ratio *stage = out->stages; stage < out->stages + TG_STAGE_COUNT; stage++)
        *stage = (tg_ratio){0, 1};
    const uint32_t per = table->rate % TG_MILLIONTHS ? TG_MILLIONTHS : 1;
    set_ratio(&TG_RATIO(out, rate), per == 1 ? table->rate / TG_MILLIONTHS : table->rate, per);
}

static void begin_chance(tg_tuner *t) {
    tg_tuning *out = t->out;
    tg_ratio *chance = &TG_RATIO(out, chance);
    for (uint32_t stage = 0; stage < TG_STAGE_COUNT; stage++)
        if (out->stages[stage].times != 0)
            bring_into_form(&out->stages[stage], (tg_stage_form)forms[stage]);
    *chance = t->in_percent ? (tg_ratio){TG_WHOLE(out, out_of), 100} : TG_RATIO(out, unit);
    multiply(chance, &TG_RATIO(out, rate));
    bring_into_form(chance, TG_FORM_COUNT);
    t->of_chance = true;
    t->next = 0;
}

static void finish_tuning(tg_tuner *t) {
    tg_tuning *out = t->out;
    const tg_ratio *scale = &TG_RATIO(out, level_scale);
    bring_into_form(&TG_RATIO(out, chance), TG_FORM_FRACTION);
    set_pace(out, &t->factor, t->table->rows.count > 0);
    out->plain_rows =
        !TG_RATIO(out, pull).times && all_zero(out, TG_STAGE_row_reroll, TG_STAGE_mirror);
    out->plain_levels = all_zero(out, TG_STAGE_level_peak, TG_STAGE_level_down) &&
                        scale->times == scale->per &&
                        all_zero(out, TG_STAGE_level_add, TG_STAGE_level_max);
}

bool tg_tune_some(const tg_world *world, tg_tuner *t) {
    if (t->next < t->modifiers.count) {
        run_some_modifiers(world, t);
    } else if (!t->of_chance) {
        begin_chance(t);
    } else {
        finish_tuning(t);
        return true;
    }
    return false;
}
