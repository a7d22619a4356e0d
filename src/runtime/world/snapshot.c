// Hashing the state, and going back to a copy of it.
#include "runtime/actors/actors.h"
#include "runtime/encounters/encounters.h"
#include "runtime/features/features.h"
#include "runtime/wild/wild.h"

uint64_t tg_hash(const tg_world *world) {
    const uint8_t *start = (const uint8_t *)world->state + sizeof(tg_state_label);
    const uint8_t *end = (const uint8_t *)(world->actors.slots + world->actors.end);
    const size_t size = (size_t)(end - start);
    return (uint64_t)tg_hash_bytes(1, start, size) << 32 | tg_hash_bytes(2, start, size);
}

static bool is_sound(const tg_world *world, const void *snapshot) {
    tg_world candidate = *world;
    tg_world_carve(&candidate, &(tg_carver){(void *)snapshot, 0}, &(tg_carver){0});
    for (uint32_t i = 0; i < TG_STREAM_COUNT; i++)
        if (!tg_random_is_sound(&candidate.state->streams[i])) return false;
    return candidate.state->map < TG_ROW_COUNT(world->pack, maps) &&
           candidate.state->request.kind < TG_EVENT_KIND_COUNT && tg_actors_sound(&candidate) &&
           tg_scripts_sound(&candidate) && tg_encounters_sound(&candidate) &&
           tg_wild_sound(&candidate) && tg_features_sound(&candidate);
}

tg_result tg_restore(tg_world *world, const void *snapshot, size_t size) {
    const tg_state_label *label = snapshot, *own = &world->state->label;
    if ((uintptr_t)snapshot % 4 != 0) return TG_ERR_MEMORY;
    if (!label || size < sizeof *label || label->magic != TG_STATE_MAGIC) return TG_ERR_DAMAGED;
    if (label->version != TG_PACK_VERSION) return TG_ERR_VERSION;
    if (label->pack_hash != world->pack->hash || label->actor_capacity != world->actors.capacity)
        return TG_ERR_OTHER_WORLD;
    if (size < world->state_size || !is_sound(world, snapshot)) return TG_ERR_DAMAGED;

    tg_note_call(world,
                 &(tg_call){.kind = TG_CALL_RESTORE, .bytes = snapshot, .size = world->state_size});
    if (label != own) memcpy(world->state, snapshot, world->state_size);
    tg_world_rebuild(world);
    return TG_OK;
}
