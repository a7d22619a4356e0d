// What the odds and the simulation share: a world of their own, in which any table can be tried.
#ifndef TG_ANALYSIS_ODDS_SANDBOX_H
#define TG_ANALYSIS_ODDS_SANDBOX_H

#include "runtime/encounters/engine.h"
#include "tallgrass/odds.h"
#include "tallgrass/replay.h"

/// A new game with the seed and variables of `world`, whose player is nowhere. NULL without memory.
tg_world *tg_sandbox_new(const tg_world *world);

/// The odds' own world, in which to change variables before the next question: new odds would copy
/// them all. Their dependences and omissions then mean nothing.
tg_world *tg_odds_reopen(tg_odds *odds);

/// Where a table is at home: a step on its ground, or a try of its method.
tg_site tg_home_site(const tg_world *world, tg_id table);
void tg_tune_at_home(const tg_world *world, tg_id table, tg_tuning *out);
/// Makes a table's context, and sets the counters as after a battle there.
const tg_context *tg_sandbox_open(tg_world *sandbox, tg_id table, const tg_tuning *tuning);

/// Makes room for one more item in a growing array. False without memory.
bool tg_make_room(void *items_address, size_t count, size_t *capacity, size_t size);
#define TG_MAKE_ROOM(list)                                                                         \
    tg_make_room(&(list).items, (list).count, &(list).capacity, sizeof *(list).items)
#define TG_GROWING(type)                                                                           \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#endif
