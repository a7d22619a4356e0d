// What the other analyses may ask of the exact odds, beyond the public calls.
#ifndef TG_ANALYSIS_ODDS_ODDS_H
#define TG_ANALYSIS_ODDS_ODDS_H

#include "tallgrass/odds.h"

/// The table that the last `tg_odds_of` refused, or 0. `odds` may be NULL.
uint32_t tg_odds_refused(const tg_odds *odds);

#endif
