#include "analysis/odds/shares.h"

#include "analysis/odds/paths.h"

#include <stdlib.h>

static tg_species_odds *entry_of(tg_shares *shares, tg_id species) {
    if (!shares->positions[species]) {
        shares->species[shares->species_count] =
            (tg_species_odds){.species = species, .min_level = UINT32_MAX};
        shares->positions[species] = ++shares->species_count;
    }
    return &shares->species[shares->positions[species] - 1];
}

static void widen(tg_species_odds *entry, uint32_t min, uint32_t max) {
    if (min < entry->min_level) entry->min_level = min;
    if (max > entry->max_level) entry->max_level = max;
}

static int by_position_and_level(const void *left, const void *right) {
    const tg_level_share *a = left, *b = right;
    if (a->position != b->position) return a->position < b->position ? -1 : 1;
    return (a->level > b->level) - (a->level < b->level);
}

/// C libraries order equal pieces in different ways, and so would round their sum differently.
static int in_summing_order(const void *left, const void *right) {
    const tg_level_share *a = left, *b = right;
    const int order = by_position_and_level(a, b);
    return order != 0 ? order : (a->mass > b->mass) - (a->mass < b->mass);
}

static void merge_pieces(tg_shares *shares) {
    tg_level_share *pieces = shares->pieces.items;
    if (shares->pieces.count == 0) return;
    qsort(pieces, shares->pieces.count, sizeof *pieces, in_summing_order);
    size_t last = 0;
    for (size_t i = 1; i < shares->pieces.count; i++) {
        if (by_position_and_level(&pieces[last], &pieces[i]) == 0)
            pieces[last].mass += pieces[i].mass;
        else
            pieces[++last] = pieces[i];
    }
    shares->pieces.count = last + 1;
}

static void add_piece(tg_shares *shares, tg_level_share piece) {
    if (shares->pieces.count == shares->pieces.capacity) {
        // Merged before it grows, since a reroll has far more paths than levels.
        merge_pieces(shares);
        const size_t count = shares->pieces.count, capacity = shares->pieces.capacity;
        shares->failed = shares->failed || !tg_make_room((void *)&shares->pieces.items,
                                                         count < capacity / 2 ? count : capacity,
                                                         &shares->pieces.capacity, sizeof piece);
    }
    if (!shares->failed) shares->pieces.items[shares->pieces.count++] = piece;
}

/// Spreads `mass` evenly over a range of levels.
static void add(tg_shares *shares, tg_id species, uint32_t min, uint32_t max, double mass) {
    tg_species_odds *entry = entry_of(shares, species);
    entry->chance += mass;
    widen(entry, min, max);
    for (uint32_t level = min; shares->by_level && level <= max; level++)
        add_piece(shares,
                  (tg_level_share){shares->positions[species], level, mass / (max - min + 1)});
}

/// Whether a draw is just a row by weight and a level within it.
static bool is_plain(const tg_context *context) {
    const tg_tuning *tuning = &context->tuning;
    for (uint32_t i = 0; i < context->rows.count; i++)
        if (context->rows.items[i].nested) return false;
    return context->rows.count > 0 && tuning->plain_rows && tuning->plain_levels &&
           !context->outbreak && !context->exclusives && !TG_WHOLE(tuning, repel_below) &&
           !TG_WHOLE(tuning, deter_below);
}

/// In whole weights, so that a percentage is one exact division.
static void add_rows(tg_shares *shares, const tg_live_rows *rows) {
    for (uint32_t i = 0, sum = 0; i < rows->count; sum = rows->picker->words[i++]) {
        const tg_live_row *row = &rows->items[i];
        const double weight = rows->picker->words[i] - sum;
        shares->verdicts[row->species ? TG_MET : TG_NOTHING] += weight;
        if (row->species) add(shares, row->species, row->min_level, row->max_level, weight);
    }
}

static void add_paths(tg_shares *shares, tg_world *world, const tg_context *context) {
    tg_paths paths;
    uint32_t ways = 0;
    for (tg_paths_begin(&paths, world); tg_paths_next(&paths);) {
        if (ways++ == TG_ODDS_MAX_WAYS) {
            shares->failed = shares->too_many_ways = true;
            tg_paths_end(&paths);
            return;
        }
        tg_meeting meeting;
        const tg_verdict verdict = tg_identify(world, context, TG_STREAM_STEPS, NULL, &meeting);
        const tg_creature met = meeting.creatures[0];
        shares->verdicts[verdict] += paths.chance;
        if (verdict == TG_MET) add(shares, met.species, met.level, met.level, paths.chance);
    }
}

/// Before the draws, this fixes the order; after them, it gives levels to what never came.
static void list_written(tg_shares *shares, tg_world *world, const tg_live_rows *rows, bool after) {
    TG_EACH (id, TG_ROWS(world->pack, tables)[rows->table].rows) {
        const tg_pack_row *row = &TG_ROWS(world->pack, rows)[id];
        if (!row->species) continue;
        tg_species_odds *entry = entry_of(
            shares, rows->shuffle ? tg_shuffled(world, rows->shuffle, row->species) : row->species);
        if (!after || entry->chance > 0) continue;
        const tg_live_row now = tg_row_now(world, row);
        widen(entry, now.min_level, now.max_level);
    }
}

static void publish_levels(tg_shares *shares, double total) {
    merge_pieces(shares);
    shares->levels.count = 0;
    for (size_t i = 0; i < shares->pieces.count; i++) {
        const tg_level_share *piece = &shares->pieces.items[i];
        shares->failed = shares->failed || !TG_MAKE_ROOM(shares->levels);
        if (shares->failed) return;
        shares->levels.items[shares->levels.count++] =
            (tg_level_odds){piece->level, piece->mass / total};
    }
    for (size_t i = 0; i < shares->pieces.count; i++) {
        tg_species_odds *entry = &shares->species[shares->pieces.items[i].position - 1];
        if (entry->level_count++ == 0) entry->levels = &shares->levels.items[i];
    }
}

bool tg_shares_measure(tg_shares *shares, tg_world *world, const tg_context *context,
                       bool by_level) {
    for (uint32_t i = 0; i < shares->species_count; i++)
        shares->positions[shares->species[i].species] = 0;
    memset(shares->verdicts, 0, sizeof shares->verdicts);
    shares->species_count = 0;
    shares->pieces.count = 0;
    shares->by_level = by_level;
    shares->failed = shares->too_many_ways = false;

    const bool plain = is_plain(context);
    const bool complete = plain && context->rows.count ==
                                       TG_ROWS(world->pack, tables)[context->rows.table].rows.count;
    if (!complete) list_written(shares, world, &context->rows, false);
    if (plain)
        add_rows(shares, &context->rows);
    else
        add_paths(shares, world, context);
    if (!complete) list_written(shares, world, &context->rows, true);

    double *verdicts = shares->verdicts;
    const double kept = verdicts[TG_MET] + verdicts[TG_NOTHING];
    const double all = kept + verdicts[TG_REPELLED] + verdicts[TG_DETERRED];
    for (uint32_t i = 0; kept > 0 && i < shares->species_count; i++)
        shares->species[i].chance /= kept;
    for (uint32_t i = 0; all > 0 && i < TG_VERDICT_COUNT; i++) verdicts[i] /= all;
    publish_levels(shares, kept);
    return !shares->failed;
}
