// A running world: making one, stepping it, and telling it what only the host knows.
// The same pack, options and calls give the same state on every platform.
#ifndef TALLGRASS_WORLD_H
#define TALLGRASS_WORLD_H

#include "tallgrass/base.h"

#define TG_MAX_ACTORS 32000U
#define TG_MAX_EVENTS 1000000U

/// Zero selects the default capacities. NULL stands for all zeros wherever this is taken.
typedef struct tg_world_opts {
    uint64_t seed;
    uint32_t actors; ///< At once, the player included. Default: all that the pack can need.
    uint32_t events; ///< In one tick. Default: enough for every actor to step, go and come.
} tg_world_opts;

/// The two blocks that a world lives in. You own both; align them to 8, as `malloc` does.
typedef struct tg_memory {
    void *state; ///< Everything that matters, with no pointers: a copy of it is a snapshot.
    size_t state_size;
    void *scratch; ///< The handle, events and look-up tables. Never saved, never hashed.
    size_t scratch_size;
} tg_memory;

/// The sizes that a world needs, with NULL pointers for you to fill in.
TG_API tg_memory tg_world_needs(const tg_pack *pack, const tg_world_opts *opts);

/// Starts a new game, with the player on the pack's `start`. Without one there is no player until
/// `tg_warp`; variables, tables and saves work all the same. There is nothing to destroy: free
/// the blocks when you are done. Fails with TG_ERR_MEMORY, or TG_ERR_RANGE for a capacity.
TG_API tg_result tg_world_init(const tg_pack *pack, const tg_world_opts *opts, tg_memory memory,
                               tg_world **out);

TG_API const tg_pack *tg_world_pack(const tg_world *world);

typedef enum tg_input {
    TG_INPUT_DOWN = 1 << TG_DOWN, ///< Turn and step; when blocked, only turn.
    TG_INPUT_LEFT = 1 << TG_LEFT,
    TG_INPUT_RIGHT = 1 << TG_RIGHT,
    TG_INPUT_UP = 1 << TG_UP,
    TG_INPUT_ACTION = 1 << 4, ///< Send it for one tick a press, not while the button is held.
    TG_INPUT_RUN = 1 << 5,    ///< With a direction: run.
    TG_INPUT_TURN = 1 << 6,   ///< With a direction: turn on the spot.
} tg_input;

/// Advances one tick. `input`, a sum of `tg_input` bits, counts only while the player has control.
/// While a request is pending no time passes, so you can keep calling this every frame.
TG_API void tg_step(tg_world *world, uint32_t input);

/// The ticks that have passed in this game.
TG_API uint32_t tg_tick(const tg_world *world);
/// Whether the next step heeds input: no request or script is under way, and the player stands.
TG_API bool tg_has_control(const tg_world *world);

/// The value of a variable or flag, or 0 for an unknown id.
TG_API int32_t tg_get(const tg_world *world, tg_id variable);
/// Fails with TG_ERR_UNKNOWN, or with TG_ERR_RANGE for a value that the variable cannot hold.
TG_API tg_result tg_set(tg_world *world, tg_id variable, int32_t value);
/// Sets by name and from text: ("time", "night"), ("badges", "3"), ("bicycle", "true").
TG_API tg_result tg_set_text(tg_world *world, const char *variable, const char *value);

/// Moves the player as a warp would. Fails with TG_ERR_BUSY, TG_ERR_BLOCKED or TG_ERR_RANGE.
TG_API tg_result tg_warp(tg_world *world, tg_place to, tg_direction facing);

/// A digest of the state that ignores unused capacity.
TG_API uint64_t tg_hash(const tg_world *world);

/// Goes back to a copy of the state block, aligned to 4, taken at any moment from a world with the
/// same pack and capacities. Fails with TG_ERR_DAMAGED, TG_ERR_VERSION or TG_ERR_OTHER_WORLD.
/// To keep a game across releases and edits, use a save.
TG_API tg_result tg_restore(tg_world *world, const void *snapshot, size_t size);

typedef enum tg_call_kind {
    TG_CALL_STEP,            ///< input
    TG_CALL_REPLY,           ///< answer
    TG_CALL_SET,             ///< variable, value
    TG_CALL_WARP,            ///< map, x, y, surface, facing
    TG_CALL_LOAD,            ///< `bytes`
    TG_CALL_RESTORE,         ///< `bytes`
    TG_CALL_USE,             ///< method
    TG_CALL_DRAW,            ///< encounters, method
    TG_CALL_ENCOUNTER_ENTER, ///< encounters, warped
    TG_CALL_ENCOUNTER_STEP,  ///< encounters, method
    TG_CALL_ENCOUNTER_TRY,   ///< encounters, the ground's method, the method tried
    TG_CALL_ENCOUNTER_END,   ///< outcome
    TG_CALL_SCRIPT,          ///< script
    TG_CALL_KIND_COUNT
} tg_call_kind;

/// One call that changed a world.
typedef struct tg_call {
    uint32_t kind; ///< A `tg_call_kind`.
    int32_t arguments[5];
    const void *bytes;
    size_t size;
} tg_call;

typedef void tg_observer(void *user, const tg_call *call);

/// Has `observer` told of every call that changes the world, which is all that a replay needs.
/// NULL stops it.
TG_API void tg_observe(tg_world *world, tg_observer *observer, void *user);

#endif
