// Lays a world out in the host's memory and starts a game in it.
#include "runtime/actors/actors.h"
#include "runtime/encounters/encounters.h"
#include "runtime/features/features.h"
#include "runtime/wild/wild.h"

/// Room for the player's own events, beyond three for each actor.
enum { SPARE_EVENTS = 32 };

void tg_world_carve(tg_world *world, tg_carver *state, tg_carver *scratch) {
    tg_carve(scratch, 1, sizeof *world);
    world->state = tg_carve(state, 1, sizeof *world->state);
    world->numbers = tg_carve(state, world->settings->number_slots, sizeof(int32_t));
    world->flags = tg_carve(state, (world->settings->flag_slots + 31) / 32, sizeof(uint32_t));
    world->calls = tg_carve(state, world->script_settings->depth, sizeof(uint32_t));
    // The one past the end takes what does not fit.
    world->events.items = tg_carve(scratch, world->events.capacity + 1, sizeof(tg_event));
    tg_encounters_carve(world, state, scratch);
    tg_wild_carve(world, state, scratch);
    tg_features_carve(world, state, scratch);
    tg_actors_carve(world, state, scratch); // Last: `tg_hash` stops where the actors begin.
    world->state_size = state->used;
}

static bool choose_capacities(tg_world *world, const tg_pack *pack, const tg_world_opts *opts) {
#define NEAR_ROWS(name) TG_ROWS(pack, name),
    *world = (tg_world){.pack = pack,
                        .settings = tg_settings(pack),
                        .script_settings = tg_script_settings(pack),
                        .trainer_settings = &TG_ROWS(pack, trainer_settings)[1],
                        .rows = {TG_NEAR_SECTIONS(NEAR_ROWS)}};
    world->actors.capacity = opts && opts->actors ? opts->actors : world->settings->actors;
    world->events.capacity =
        opts && opts->events ? opts->events : world->actors.capacity * 3 + SPARE_EVENTS;
    return world->actors.capacity <= TG_MAX_ACTORS && world->events.capacity <= TG_MAX_EVENTS;
}

tg_memory tg_world_needs(const tg_pack *pack, const tg_world_opts *opts) {
    tg_world world;
    tg_carver state = {0}, scratch = {0};
    if (choose_capacities(&world, pack, opts)) tg_world_carve(&world, &state, &scratch);
    return (tg_memory){.state_size = state.used, .scratch_size = scratch.used};
}

void tg_world_rebuild(tg_world *world) {
    world->variable_epoch++;
    world->sight_due = true;
    world->events.count = world->events.reported;
    tg_release_hosted(world);
    tg_wild_rebuild(world);
    tg_actors_rebuild(world);
    tg_features_rebuild(world);
    tg_encounters_rebuild(world);
}

void tg_world_reset(tg_world *world, uint64_t seed) {
    tg_state *state = memset(world->state, 0, world->state_size);
    state->label = (tg_state_label){TG_STATE_MAGIC, TG_PACK_VERSION, world->pack->hash,
                                    world->actors.capacity};
    state->seed[0] = (uint32_t)seed;
    state->seed[1] = (uint32_t)(seed >> 32);
    state->last_serial = TG_PLAYER_SERIAL;
    for (uint32_t i = 0; i < TG_STREAM_COUNT; i++) tg_random_seed(&state->streams[i], seed, i);
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, variables); id++)
        tg_assign(world, id, world->rows.variables[id].initial);
    tg_encounters_reset(world);
    tg_world_rebuild(world);
}

static bool fits(const void *block, size_t size, size_t needed) {
    return block && (uintptr_t)block % 8 == 0 && size >= needed;
}

tg_result tg_world_init(const tg_pack *pack, const tg_world_opts *opts, tg_memory memory,
                        tg_world **out) {
    *out = NULL;
    const tg_memory needs = tg_world_needs(pack, opts);
    if (needs.state_size == 0) return TG_ERR_RANGE;
    if (!fits(memory.state, memory.state_size, needs.state_size) ||
        !fits(memory.scratch, memory.scratch_size, needs.scratch_size))
        return TG_ERR_MEMORY;

    tg_world *world = memset(memory.scratch, 0, needs.scratch_size);
    choose_capacities(world, pack, opts);
    tg_world_carve(world, &(tg_carver){memory.state, 0}, &(tg_carver){memory.scratch, 0});
    tg_world_reset(world, opts ? opts->seed : 0);
    if (world->settings->start.map)
        tg_player_enter(world, world->settings->start, world->settings->start_facing);
    *out = world;
    return TG_OK;
}

const tg_pack *tg_world_pack(const tg_world *world) {
    return world->pack;
}

void tg_observe(tg_world *world, tg_observer *observer, void *user) {
    world->observer = observer;
    world->observer_user = user;
}
