// What a world tells its host. Events report what happened. A request is something that only the
// host can do: it is announced by an event, and the world stands still until `tg_reply`.
#ifndef TALLGRASS_EVENT_H
#define TALLGRASS_EVENT_H

#include "tallgrass/base.h"

typedef enum tg_event_kind {
    TG_EVENT_NONE,
    TG_EVENT_STEP,    ///< `actor` arrived `at`; `value` is its height. Precedes what it sets off.
    TG_EVENT_BUMP,    ///< The player, `at`, began to push in the blocked direction `value`.
    TG_EVENT_JUMP,    ///< `actor` left `at` over a ledge.
    TG_EVENT_WARP,    ///< The player was moved to `at`, by the warp `object` if there was one.
    TG_EVENT_CROSS,   ///< The player walked over a join, and is `at` on another map.
    TG_EVENT_SPAWN,   ///< `actor` appeared `at`, for `object`.
    TG_EVENT_DESPAWN, ///< `actor` is gone from `at`; `value` is a `tg_despawn_reason`.
    TG_EVENT_TOUCH,   ///< The player stepped onto `object`, a goal or one of the host's.
    TG_EVENT_USE,     ///< The player pressed the action button facing `object` or `actor`.
    TG_EVENT_FULL,    ///< A capacity ran out; `value` is a `tg_capacity`.
    TG_EVENT_LOAD,    ///< A save was loaded: forget every actor. The player is `at`.
    TG_EVENT_MISS,    ///< The method named by `text` was used `at`, and found nothing.
    TG_EVENT_RUSTLE,  ///< The radar stirred the grass `at`; `value` is a `tg_patch_kind`.
    TG_EVENT_EXPIRE,  ///< The countdown `value`, a variable such as `repel`, reached 0.
    TG_EVENT_EMOTE,   ///< `actor` shows the icon `name`, such as "alert".
    TG_EVENT_REVEAL,  ///< `actor` dropped its disguise, or came out of the ground.
    TG_EVENT_HOP,     ///< `actor`, a creature, hops on the spot.
    TG_EVENT_BLOCKED, ///< `actor` gave up, `at`, the walk ordered in file `text`, line `value`.
    TG_EVENT_ERROR,   ///< A script that never waits was stopped in file `text`, line `value`.
    TG_EVENT_SNIPPET, ///< While tracing: the script `name` of file `text`, line `value`, begins.
    TG_EVENT_ASK,     ///< Request: show `text` and the choices, then reply with a choice's index.
    TG_EVENT_REQUEST, ///< Request: do what the world declares as `name`, then reply.
    TG_EVENT_SAY,     ///< Request: show `text`, then reply with anything.
    TG_EVENT_BATTLE,  ///< Request: fight, then reply with a `tg_outcome`.
    TG_EVENT_KIND_COUNT
} tg_event_kind;

typedef enum tg_despawn_reason {
    TG_DESPAWN_LEFT_BEHIND, ///< The player warped, or its map no longer adjoins theirs.
    TG_DESPAWN_HIDDEN,      ///< Its condition stopped holding.
    TG_DESPAWN_BATTLE,      ///< From here on, only creatures. Its battle begins.
    TG_DESPAWN_OUT_OF_RANGE,
    TG_DESPAWN_REPLACED,
    TG_DESPAWN_EVICTED, ///< Someone needs its tile, its slot or its part of a budget.
    TG_DESPAWN_REPELLED,
    TG_DESPAWN_TOWN,
    TG_DESPAWN_FLED,
    TG_DESPAWN_VANISHED,
    TG_DESPAWN_CARRIED, ///< The companion, on a ride that has no tile for it.
    TG_DESPAWN_REASON_COUNT
} tg_despawn_reason;

typedef enum tg_capacity {
    TG_FULL_ACTORS,  ///< `object` got no actor. Raise `tg_world_opts.actors`.
    TG_FULL_EVENTS,  ///< Later events of this tick were lost. Raise `tg_world_opts.events`.
    TG_FULL_GROUND,  ///< `object` got no actor, because no tile near its own was free.
    TG_FULL_SCRIPTS, ///< A script was dropped, because eight were waiting their turn.
} tg_capacity;

/// Fields that a kind does not mention are zero.
typedef struct tg_event {
    uint32_t kind; ///< A `tg_event_kind`.
    uint32_t tick;
    tg_actor actor;
    tg_id object;
    tg_place at;
    int32_t value;
    uint32_t text, name;  ///< For `tg_text`.
    tg_creature creature; ///< Who `actor` is, or in a wild battle, the first opponent.
} tg_event;

/// The events of the last `tg_step`, in order; valid until the next one. What your own calls cause
/// between two steps is reported by the second, so you may reply while you loop over these.
TG_API const tg_event *tg_events(const tg_world *world, uint32_t *count);

typedef enum tg_outcome { TG_WON, TG_LOST, TG_CAUGHT, TG_FLED, TG_OUTCOME_COUNT } tg_outcome;

/// What started a wild battle.
typedef enum tg_battle_source {
    TG_SOURCE_STEP,
    TG_SOURCE_METHOD, ///< A rod or the like, named by the request's `text`.
    TG_SOURCE_SCRIPT,
    TG_SOURCE_VISIBLE, ///< The request's `actor`, who has just despawned.
    TG_SOURCE_COUNT
} tg_battle_source;

typedef struct tg_request {
    uint32_t kind; ///< The `tg_event_kind` that announced it.
    tg_actor actor;
    tg_id object;             ///< Who speaks.
    uint32_t text;            ///< For `tg_text`.
    uint32_t source;          ///< A `tg_battle_source`.
    tg_creature creatures[2]; ///< The wild opponents; the second only in a double battle.
    tg_id trainers[2];        ///< The opponents of a trainer battle, which cannot end in TG_CAUGHT.
    uint32_t is_double;       ///< A trainer battle is fought two against two.
    tg_id message;            ///< What `text` belongs to: see script.h for its key and arguments.
    tg_id name;               ///< Of TG_KIND_REQUEST.
    int32_t lowest, highest;  ///< The answers that it takes.
} tg_request;

/// The request that the world waits on, or NULL. It is part of the state, so a host that restores
/// a snapshot finds it here again.
TG_API const tg_request *tg_pending(const tg_world *world);

/// Answers the pending request; the world goes on at the next step. Fails with TG_ERR_NO_REQUEST,
/// or with TG_ERR_RANGE for an answer that the request does not offer.
TG_API tg_result tg_reply(tg_world *world, int32_t answer);

#endif
