// How many steps it takes to meet something.
#ifndef TG_ANALYSIS_ODDS_WAITS_H
#define TG_ANALYSIS_ODDS_WAITS_H

#include "analysis/odds/sandbox.h"

#define TG_KNOWN_QUANTILES 64U

/// The distribution of the steps from one battle to the next.
typedef struct tg_wait {
    TG_GROWING(double) ends; ///< The chance that it ends at step 1, 2, ...
    double left, hazard;     ///< The chance that it lasts longer, and then of ending at each step.
    double mean;
    struct {
        double share, steps;
    } known[TG_KNOWN_QUANTILES];
} tg_wait;

/// Follows the step rule's counters, from their present values, as a Markov chain whose edges come
/// from running `tg_triggers` every way it can go. A draw is `met` or `repelled` with those
/// chances. False without memory.
bool tg_wait_measure(tg_wait *wait, tg_world *world, const tg_context *context, double met,
                     double repelled);

/// The fewest steps after which something that leads `share` of the battles has come with 90%
/// certainty. NAN without memory.
double tg_wait_90(tg_wait *wait, double share);

#endif
