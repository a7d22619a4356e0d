#include "analysis/play/liberties.h"

void tg_step_aside(tg_world *world) {
    tg_note_call(world, &(tg_call){.kind = TG_CALL_ASIDE});
    world->bare = true;
    if (world->wild.life) tg_wild_recheck(world);
    for (uint32_t slot = 1; slot < world->actors.end; slot++) {
        const tg_actor_state *actor = &world->actors.slots[slot];
        if (actor->serial && !(actor->flags & TG_ACTOR_HELD) &&
            tg_walks_about(tg_character_of(world, slot)))
            tg_actor_remove(world, slot, TG_DESPAWN_HIDDEN);
    }
}

void tg_pose(tg_world *world, tg_id object, tg_place at, tg_direction facing) {
    if (TG_ROWS(world->pack, objects)[object].role != TG_ROLE_CHARACTER ||
        !tg_can_stand(tg_ground_of(world, &at)))
        return;
    tg_note_call(world, &(tg_call){.kind = TG_CALL_POSE,
                                   .arguments = {(int32_t)object, at.map, at.x, at.y,
                                                 at.surface * 4 + (int32_t)facing}});
    uint32_t slot = tg_slot_of(world, object);
    if (slot != TG_NOBODY) tg_actor_remove(world, slot, TG_DESPAWN_HIDDEN);
    slot = tg_free_slot(world);
    if (slot == TG_NOBODY ||
        !tg_wild_prepare(
            world, &TG_ROWS(world->pack, characters)[TG_ROWS(world->pack, objects)[object].detail]))
        return;
    tg_actor_add(world, slot,
                 &(tg_actor_state){.serial = tg_new_serial(world),
                                   .object = object,
                                   .at = at,
                                   .from = at,
                                   .facing = (uint8_t)facing,
                                   .creature = (uint16_t)tg_placed_mind(world, object)});
}

void tg_faint(tg_world *world) {
    tg_note_call(world, &(tg_call){.kind = TG_CALL_FAINT});
    tg_queue_script(world, tg_script_settings(world->pack)->wild_loss, 0);
}

void tg_begin_again(tg_world *world) {
    if (!world->settings->start.map || tg_pending(world) || tg_tick(world) > 0) return;
    tg_note_call(world, &(tg_call){.kind = TG_CALL_BEGIN});
    world->state->machine = (tg_machine){0};
    tg_player_enter(world, world->settings->start, world->settings->start_facing);
}
