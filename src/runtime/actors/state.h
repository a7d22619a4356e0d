// The actors in the state, and the scratch that finds them by place, by time and by object.
#ifndef TG_RUNTIME_ACTORS_STATE_H
#define TG_RUNTIME_ACTORS_STATE_H

#include "runtime/pack/records.h"
#include "tallgrass/view.h"

typedef enum tg_actor_flag {
    TG_ACTOR_DUE = 1 << 0,        ///< It acts at the tick `due`.
    TG_ACTOR_OTHER_FOOT = 1 << 1, ///< Flips with each step.
    TG_ACTOR_HELD = 1 << 2,       ///< It has given up its habit for this visit.
    TG_ACTOR_CONCEALED = 1 << 3,  ///< Disguised or buried.
    TG_ACTOR_ROAMS = 1 << 4,      ///< It came up to the player in the dark, and wanders there.
    TG_ACTOR_ALERT = 1 << 8,      ///< A creature that has noticed the player.
    TG_ACTOR_HOPPING = 1 << 9,
    TG_ACTOR_SWIMS = 1 << 10,  ///< A creature that appeared on water.
    TG_ACTOR_RIDING = 1 << 15, ///< On a carrier that is moving, or in a leap.
} tg_actor_flag;

/// A motion is a start and an end, so nothing needs doing in the ticks between.
typedef struct tg_actor_state {
    uint32_t serial; ///< 0 in a free slot.
    tg_id object;
    tg_place at, from; ///< It holds both until it arrives.
    uint32_t start, due;
    uint8_t motion, facing;
    uint16_t flags;
    uint16_t cursor;   ///< The next move of its route; if it roams, how far it has strayed.
    uint16_t creature; ///< Its mind, if it is one.
    tg_id errand;      ///< The walk that a script has sent it on.
    uint16_t errand_step, waited;
    tg_id emote; ///< Its last one, which shows for a while from `emote_start`.
    uint32_t emote_start;
} tg_actor_state;

/// A view, and the same bytes as two halves, which Thumb code copies without a call.
typedef union tg_view_block {
    tg_actor_view view;
    struct {
        uint32_t words[(sizeof(tg_actor_view) / sizeof(uint32_t)) / 2];
    } halves[2];
} tg_view_block;
_Static_assert(sizeof(tg_actor_view) % (2 * sizeof(uint32_t)) == 0, "a view must have two halves");

/// What is worked out about an actor when its places change, since its view needs it on every tick.
typedef struct tg_footing {
    /// The grounds of its two places. They follow map features, except in whether they are solid.
    const tg_pack_ground *at, *from;
    const tg_pack_ground *home; ///< A creature's.
    /// The length of its last motion, and 2^32 over that: a handheld has no instruction to divide.
    uint32_t ticks, per_tick;
    tg_id plain_map;       ///< Its map; 0 if `at_rest` may be wrong even while the player is there.
    tg_view_block at_rest; ///< As it looks standing on `at`, but for its facing.
} tg_footing;

/// Ticks ahead that the timer wheel tells apart. An actor due later is passed over until then.
#define TG_WHEEL_TICKS 64U

typedef struct tg_actors {
    tg_actor_state *slots; ///< In the state.
    tg_footing *footings;  ///< By slot.
    uint32_t end;          ///< No slot from it on is in use.
    uint32_t count, capacity;

    // A hash table of places. Claim 2n + 1 is actor n's `at` and 2n + 2 its `from`; 0 ends a chain.
    uint16_t *buckets, *next_claim;
    uint32_t bucket_mask;

    // For each tick of the wheel a bit set of slots, so that actors act in an order that the state
    // alone decides.
    uint16_t *wheel_counts;
    uint32_t *wheel;
    uint32_t wheel_words;

    uint32_t errands;          ///< How many actors are on one.
    uint32_t first_free;       ///< No slot before it is free.
    uint16_t *character_slots; ///< By character: its actor's slot, or 0.
    /// In the state, a bit a character: shown if it began hidden, or the reverse.
    uint32_t *toggled;
} tg_actors;

#endif
