// How one table's draws divide among species and levels.
#ifndef TG_ANALYSIS_ODDS_SHARES_H
#define TG_ANALYSIS_ODDS_SHARES_H

#include "analysis/odds/sandbox.h"

typedef struct tg_level_share {
    uint32_t position, level; ///< `position` is in `species`.
    double mass;
} tg_level_share;

typedef struct tg_shares {
    tg_species_odds *species; ///< With room for every species of the pack, as has `positions`.
    uint32_t *positions;      ///< By id: its place in `species`, plus 1.
    uint32_t species_count;
    double verdicts[TG_VERDICT_COUNT]; ///< The chance of each, for one draw.
    TG_GROWING(tg_level_share) pieces;
    TG_GROWING(tg_level_odds) levels;
    bool by_level, failed, too_many_ways;
} tg_shares;

/// Fills all but the steps of `species`. False without memory, or with `too_many_ways`.
bool tg_shares_measure(tg_shares *shares, tg_world *world, const tg_context *context,
                       bool by_level);

#endif
