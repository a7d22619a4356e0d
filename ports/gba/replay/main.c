// Makes a list of calls on a world, and reports its hash and its save.
#include "replay/calls.h"
#include "system/system.h"

GBA_MAILBOX static replay_result result;

static void make_call(tg_world *world, const replay_call *call) {
    const int32_t *a = call->arguments;
    const tg_table table = {(tg_id)a[0], (tg_id)a[1]};
    const tg_place place = {(uint16_t)a[0], (uint16_t)a[3], (int16_t)a[1], (int16_t)a[2]};
    tg_meeting meeting;
    switch (call->kind) {
    case TG_CALL_STEP: tg_step(world, (uint32_t)a[0]); break;
    case TG_CALL_REPLY: tg_reply(world, a[0]); break;
    case TG_CALL_SET: tg_set(world, (tg_id)a[0], a[1]); break;
    case TG_CALL_WARP: tg_warp(world, place, (tg_direction)a[4]); break;
    case TG_CALL_LOAD: tg_load(world, gba_payload + call->bytes, call->size, NULL); break;
    case TG_CALL_RESTORE: tg_restore(world, gba_payload + call->bytes, call->size); break;
    case TG_CALL_USE: tg_use_method(world, (tg_id)a[0]); break;
    case TG_CALL_DRAW: tg_table_draw(world, table); break;
    case TG_CALL_ENCOUNTER_ENTER: tg_encounter_enter(world, (tg_id)a[0], a[1] != 0); break;
    case TG_CALL_ENCOUNTER_STEP: tg_encounter_step(world, table, &meeting); break;
    case TG_CALL_ENCOUNTER_TRY: tg_encounter_try(world, table, (tg_id)a[2], &meeting); break;
    case TG_CALL_ENCOUNTER_END: tg_encounter_end(world, (tg_outcome)a[0]); break;
    case TG_CALL_SCRIPT: tg_start_script(world, (tg_id)a[0]); break;
    default: break;
    }
}

static replay_end replay(const replay_order *order) {
    const tg_world_opts opts = {(uint64_t)order->seed[1] << 32 | order->seed[0], order->actors,
                                order->events};
    const tg_pack *pack = NULL;
    gba_heap fast = gba_fast_heap(), slow = gba_slow_heap();
    tg_pack_open(gba_payload + order->pack, order->pack_size, &pack, NULL);
    tg_world *world = pack ? gba_new_world(pack, &opts, &fast, &slow) : NULL;
    if (!world) return REPLAY_NO_WORLD;

    const replay_call *calls = (const replay_call *)(gba_payload + order->calls);
    for (const replay_call *call = calls; call < calls + order->call_count; call++)
        for (uint32_t i = 0; i < call->repeats; i++) make_call(world, call);

    const uint64_t hash = tg_hash(world);
    size_t size = 0;
    result.hash[0] = (uint32_t)hash;
    result.hash[1] = (uint32_t)(hash >> 32);
    result.saved = tg_save(world, slow.next, (size_t)(slow.end - slow.next), &size);
    result.save_address = (uintptr_t)slow.next;
    result.save_size = size;
    return REPLAY_DONE;
}

int main(void) {
    const replay_end end = replay((const replay_order *)gba_payload);
    gba_publish(&result.end, end);
    return 0;
}
