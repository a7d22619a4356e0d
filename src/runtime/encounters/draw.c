// From a table to an individual: row, level, gender and variant.
#include "runtime/encounters/engine.h"

/// A chain of any length cannot make one draw slow.
enum { MAX_RARE_ROLLS = 256 };

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static uint32_t tuned_row(tg_world *world, const tg_context *context, tg_stream stream) {
    const tg_tuning *tuning = &context->tuning;
    const tg_live_rows *rows = &context->rows;
    uint32_t index = 0;
    if (context->pull_total && tg_choose_ratio(world, stream, TG_RATIO(tuning, pull))) {
        const uint32_t roll =
            tg_choose(world, stream, context->pull_total, context->pull_sums, rows->count);
        while (roll >= context->pull_sums[index]) index++;
        return index;
    }
    index = tg_choose_weighted(world, stream, rows->picker);
    if (tg_choose_ratio(world, stream, TG_RATIO(tuning, row_reroll)))
        index = larger(index, tg_choose_weighted(world, stream, rows->picker));
    return tg_choose_ratio(world, stream, TG_RATIO(tuning, mirror)) ? rows->count - 1 - index
                                                                    : index;
}

static uint32_t rolled_level(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                             const tg_live_rows *rows, const tg_live_row *row) {
    uint32_t level = row->max_level;
    if (TG_WHOLE(tuning, level_peak)) {
        for (uint32_t i = 0; i < rows->count; i++)
            if (rows->items[i].species == row->species)
                level = larger(level, rows->items[i].max_level);
        return level;
    }
    if (tg_choose_ratio(world, stream, TG_RATIO(tuning, level_top))) return level;
    level = tg_choose_between(world, stream, row->min_level, row->max_level);
    if (tg_choose_ratio(world, stream, TG_RATIO(tuning, level_reroll)))
        level = larger(level, tg_choose_between(world, stream, row->min_level, row->max_level));
    const uint32_t drop = (uint32_t)TG_WHOLE(tuning, level_drop);
    return level - row->min_level > drop ? level - drop : row->min_level;
}

static uint32_t roll_shift(tg_world *world, tg_stream stream, int32_t most) {
    return most > 0 ? tg_choose_between(world, stream, 1, tg_clamp_level(most)) : 0;
}

static uint16_t tuned_level(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                            const tg_live_rows *rows, const tg_live_row *row) {
    const tg_ratio scale = TG_RATIO(tuning, level_scale);
    int64_t level =
        tg_mul_div((int32_t)rolled_level(world, tuning, stream, rows, row), scale.times, scale.per);
    level += TG_WHOLE(tuning, level_add);
    level += roll_shift(world, stream, TG_WHOLE(tuning, level_up));
    level -= roll_shift(world, stream, TG_WHOLE(tuning, level_down));
    return tg_limit_level(tuning, level);
}

static inline tg_creature from_row(tg_world *world, const tg_context *context, tg_stream stream,
                                   const tg_live_rows *rows, const tg_live_row *row, bool tuned) {
    if (!row->species) return (tg_creature){0};
    const uint32_t level = tuned && !context->tuning.plain_levels
                               ? tuned_level(world, &context->tuning, stream, rows, row)
                               : tg_choose_between(world, stream, row->min_level, row->max_level);
    return (tg_creature){.species = row->species, .level = (uint16_t)level};
}

tg_creature tg_draw_inner(tg_world *world, const tg_context *context, tg_stream stream, tg_id table,
                          bool tuned) {
    for (uint32_t depth = 0; depth < TG_MAX_TABLE_DEPTH; depth++) {
        const tg_live_rows *rows = tg_inner_rows(world, context, table);
        if (rows->count == 0) break;
        const tg_live_row *row = &rows->items[tg_choose_weighted(world, stream, rows->picker)];
        if (!row->nested) return from_row(world, context, stream, rows, row, tuned);
        table = row->nested;
    }
    return (tg_creature){0};
}

tg_creature tg_draw_kind(tg_world *world, const tg_context *context, tg_stream stream) {
    const tg_live_rows *rows = &context->rows;
    if (rows->count == 0) return (tg_creature){0};
    const tg_live_row *row =
        &rows->items[context->tuning.plain_rows ? tg_choose_weighted(world, stream, rows->picker)
                                                : tuned_row(world, context, stream)];
    if (row->nested) return tg_draw_inner(world, context, stream, row->nested, true);
    return from_row(world, context, stream, rows, row, true);
}

static TG_MERGED tg_gender draw_gender(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                                       const tg_pack_species *species) {
    if (!TG_WHOLE(tuning, genders) || species->flags & TG_SPECIES_GENDERLESS) return TG_GENDERLESS;
    const uint32_t female =
        species->flags & TG_SPECIES_OWN_GENDERS ? species->female : TG_MILLIONTHS / 2;
    // A species of one gender cannot be forced into the other.
    if (female > 0 && female < TG_MILLIONTHS) {
        if (tg_choose_ratio(world, stream, TG_RATIO(tuning, force_female))) return TG_FEMALE;
        if (tg_choose_ratio(world, stream, TG_RATIO(tuning, force_male))) return TG_MALE;
    }
    return tg_choose_chance(world, stream, female, TG_MILLIONTHS) ? TG_FEMALE : TG_MALE;
}

bool tg_draw_rare(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                  const tg_pack_species *species) {
    const tg_ratio chance =
        species->rare_per ? (tg_ratio){(int32_t)species->rare_times, (int32_t)species->rare_per}
                          : TG_RATIO(tuning, rare);
    if (TG_WHOLE(tuning, forbid_rare) || (species->rare_per && !species->rare_times)) return false;
    if (TG_WHOLE(tuning, force_rare)) return true;
    for (int32_t roll = 0; roll < TG_WHOLE(tuning, rare_rolls) && roll < MAX_RARE_ROLLS; roll++)
        if (tg_choose_ratio(world, stream, chance)) return true;
    return false;
}

tg_creature tg_draw_individual(tg_world *world, const tg_tuning *tuning, tg_stream stream,
                               tg_creature creature) {
    if (!creature.species) return creature;
    const tg_pack_species *species = &TG_ROWS(world->pack, species)[creature.species];
    creature.gender = (uint8_t)draw_gender(world, tuning, stream, species);
    creature.rare = tg_draw_rare(world, tuning, stream, species);
    return creature;
}
