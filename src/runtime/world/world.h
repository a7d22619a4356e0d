// The state of a world, and the handle that joins it to its pack and scratch.
//
// The state block is a `tg_state`, then arrays sized by the pack, then the actors. Nothing in it
// has padding or pointers, and a free actor slot is all zeros, so it is hashed as plain bytes.
#ifndef TG_RUNTIME_WORLD_WORLD_H
#define TG_RUNTIME_WORLD_WORLD_H

#include "runtime/actors/state.h"
#include "runtime/core/numbers.h"
#include "runtime/core/pick.h"
#include "runtime/encounters/state.h"
#include "runtime/features/state.h"
#include "runtime/pack/layout.h"
#include "runtime/script/state.h"
#include "runtime/wild/state.h"
#include "tallgrass/event.h"
#include "tallgrass/world.h"

/// A stream for each purpose, so that a new bystander does not change what the player meets.
/// Saves store them by position: add new ones last.
typedef enum tg_stream {
    TG_STREAM_STEPS,
    TG_STREAM_SPAWNS,
    TG_STREAM_WANDER,
    TG_STREAM_SCRIPTS,
    TG_STREAM_TABLES, ///< The host's own draws, such as loot.
    TG_STREAM_COUNT
} tg_stream;

/// Tells `tg_restore` whose state a snapshot is. Not hashed.
typedef struct tg_state_label {
    uint32_t magic, version, pack_hash, actor_capacity;
} tg_state_label;

typedef struct tg_state {
    tg_state_label label;
    uint32_t seed[2];
    uint32_t tick;
    uint32_t last_serial;
    tg_id map;       ///< The player's. While they step over a join, still the one they leave.
    uint16_t pushed; ///< The input with which the player bumped in the last tick.
    uint16_t variables_changed; ///< Characters' conditions are due to be looked at again.
    tg_random streams[TG_STREAM_COUNT];
    tg_request request;
    tg_machine machine;
    tg_story story;
    tg_feature_state features;
} tg_state;

/// One random choice: a roll below `bound`. With `cuts`, all that matters is which of these
/// `cut_count` rising numbers is the first above the roll; the last one is `bound`.
typedef struct tg_choice {
    tg_stream stream;
    uint32_t bound;
    const uint32_t *cuts;
    uint32_t cut_count;
} tg_choice;

/// Lets an analysis force and enumerate every choice. Returns the roll.
typedef uint32_t tg_oracle(void *user, const tg_choice *choice);

typedef struct tg_event_queue {
    tg_event *items;
    uint32_t capacity, count;
    uint32_t reported; ///< Those of the last step. The rest came from the host's calls since.
    bool overflowed;
} tg_event_queue;

/// The sections that are read most, to spare each read the way through the pack's header.
#define TG_NEAR_SECTIONS(X)                                                                        \
    X(maps)                                                                                        \
    X(features)                                                                                    \
    X(objects) X(ids) X(variables) X(trainers) X(characters) X(code) X(surfaces) X(cells) X(grounds)

#define TG_NEAR_SECTION(name) const tg_##name##_record *name;
typedef struct tg_near_rows {
    TG_NEAR_SECTIONS(TG_NEAR_SECTION)
} tg_near_rows;

/// Lives at the start of the scratch block. What is used most comes first, because a handheld
/// reaches only the first 32 bytes and 32 words in one instruction.
struct tg_world {
    bool sight_due;  ///< Something changed that may put the player in a trainer's sight.
    bool work_ahead; ///< Not all that the end of the player's step will need is in the scratch.
    bool tracing;
    /// For the solver: nothing happens by itself. No wild creature comes, a placed one stays on its
    /// tile, nobody looks about, and whoever would walk about is not there.
    bool bare;
    const tg_pack *pack;
    tg_state *state;
    const tg_pack_settings *settings;
    const tg_pack_script_settings *script_settings;
    const tg_pack_trainer_settings *trainer_settings;
    tg_near_rows rows;
    uint32_t variable_epoch; ///< Changes with any variable: what was worked out from them is stale.
    tg_event_queue events;
    tg_observer *observer;
    tg_oracle *oracle;
    tg_actors actors;
    int32_t *numbers;
    uint32_t *flags;
    uint32_t *calls; ///< The script machine's stack.
    tg_wild wild;
    tg_features features;
    size_t state_size;
    tg_id language;
    void *observer_user, *oracle_user;
    tg_encounters encounters;
};

#define TG_STATE_MAGIC 0x54534754U // "TGST"

/// Points a handle's arrays into the two blocks, or with NULL bases, measures them.
void tg_world_carve(tg_world *world, tg_carver *state, tg_carver *scratch);
/// Makes the state that of a new game with no player yet.
void tg_world_reset(tg_world *world, uint64_t seed);
/// Rebuilds the scratch from the state.
void tg_world_rebuild(tg_world *world);

/// Every public call that changes the world reports itself here, once it is sure to succeed.
static inline void tg_note_call(const tg_world *world, const tg_call *call) {
    if (world->observer) world->observer(world->observer_user, call);
}

/// The same, for a call with no more than two arguments.
static inline void tg_note(const tg_world *world, tg_call_kind kind, uint32_t first,
                           uint32_t second) {
    if (!world->observer) return;
    tg_note_call(world, &(tg_call){.kind = kind, .arguments = {(int32_t)first, (int32_t)second}});
}

/// Adds an event, and returns it for its other fields to be filled.
static inline tg_event *tg_emit(tg_world *world, tg_event_kind kind) {
    tg_event_queue *queue = &world->events;
    if (queue->count == queue->capacity) queue->overflowed = true;
    tg_event *event = &queue->items[queue->overflowed ? queue->capacity : queue->count++];
    *event = (tg_event){.kind = kind};
    return event;
}

// The rare halves of the two below, which run in every step.
void tg_keep_unreported(tg_event_queue *queue);
void tg_report_overflow(tg_event_queue *queue);

/// A step begins by dropping the events that the host has had, and ends by handing it the rest.
static inline void tg_forget_events(tg_world *world) {
    tg_event_queue *queue = &world->events;
    queue->count -= queue->reported;
    if (queue->count > 0) tg_keep_unreported(queue);
    queue->reported = 0;
}

static inline void tg_report_events(tg_world *world) {
    tg_event_queue *queue = &world->events;
    if (queue->overflowed) tg_report_overflow(queue);
    for (uint32_t i = 0; i < queue->count; i++) queue->items[i].tick = world->state->tick;
    queue->reported = queue->count;
}

/// Announces a battle; the world then waits for the reply.
void tg_ask(tg_world *world, const tg_request *request);
/// Lets what the host changed since the last step take effect, as a step does before it looks at
/// its input. It may take control from the player.
void tg_prepare_step(tg_world *world);

static inline int32_t tg_variable(const tg_world *world, tg_id variable) {
    const tg_pack_variable *row = &world->rows.variables[variable];
    if (row->type == TG_FLAG) return (int32_t)(world->flags[row->slot / 32] >> row->slot % 32 & 1);
    return world->numbers[row->slot];
}

/// Writes a variable, held within its range. An id of 0 does nothing.
void tg_assign(tg_world *world, tg_id variable, int32_t value);
/// Whether `tg_set` would take the value.
bool tg_variable_accepts(const tg_pack *pack, tg_id variable, int32_t value);

/// Applies an operation that takes two values.
int32_t tg_combine(uint32_t op, int32_t a, int32_t b);
/// Sums wrap, and dividing by zero gives 0. No expression gives 0.
int32_t tg_evaluate(const tg_world *world, tg_expression expression);

static inline bool tg_holds(const tg_world *world, tg_expression condition) {
    return condition == 0 || tg_evaluate(world, condition) != 0;
}

#endif
