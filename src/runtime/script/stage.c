// The instructions that direct actors. One for an actor who is not about does nothing.
#include "runtime/features/features.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"

static tg_id object_named(const tg_world *world, uint32_t who) {
    if (who == TG_WHO_SELF) return world->state->machine.self;
    return who == TG_WHO_TRAINER ? tg_trainer_in_hand(world, TG_OF_CURRENT)->object : who;
}

uint32_t tg_slot_of(const tg_world *world, uint32_t who) {
    if (who == TG_WHO_PLAYER) return world->state->map ? TG_PLAYER : TG_NOBODY;
    if (who == TG_WHO_SELF && !world->state->machine.self) return tg_wild_met(world);
    const tg_pack_object *object = &world->rows.objects[object_named(world, who)];
    if (object->role != TG_ROLE_CHARACTER) return TG_NOBODY;
    const uint32_t slot = world->actors.character_slots[object->detail];
    return slot ? slot : TG_NOBODY;
}

static bool is_moving(const tg_world *world, uint32_t slot) {
    return slot != TG_NOBODY && world->actors.slots[slot].motion != TG_MOTION_NONE;
}

void tg_show_emote(tg_world *world, uint32_t slot, tg_id emote) {
    tg_actor_state *actor = &world->actors.slots[slot];
    actor->emote = emote;
    actor->emote_start = world->state->tick;
    tg_emit_about(world, TG_EVENT_EMOTE, slot)->name = TG_ROWS(world->pack, words)[emote].name;
}

/// Has the next AWAIT last at least so long.
static void linger(tg_world *world, uint32_t ticks) {
    if (ticks > world->state->machine.sleep) world->state->machine.sleep = ticks;
}

static bool await(tg_world *world) {
    tg_machine *machine = &world->state->machine;
    if (machine->sleep == 0) return world->actors.errands == 0;
    machine->sleep--;
    return false;
}

static bool lock(tg_world *world) {
    const tg_machine *machine = &world->state->machine;
    world->state->machine.locked = true;
    for (uint32_t i = 0; i < 2; i++)
        if (is_moving(world, tg_slot_of(world, world->rows.trainers[machine->trainers[i]].object)))
            return false;
    return !is_moving(world, tg_slot_of(world, TG_WHO_SELF));
}

static void warp(tg_world *world, tg_id id) {
    tg_pack_warp target = TG_ROWS(world->pack, warps)[id];
    if (id == 0) {
        const tg_place checkpoint = world->state->story.checkpoint;
        target = checkpoint.map
                     ? (tg_pack_warp){checkpoint, TG_DOWN}
                     : (tg_pack_warp){world->settings->start, world->settings->start_facing};
    }
    if (target.to.map) tg_player_warp(world, 0, target.to, target.facing);
}

static void reveal(tg_world *world, uint32_t slot) {
    if (!(world->actors.slots[slot].flags & TG_ACTOR_CONCEALED)) return;
    world->actors.slots[slot].flags ^= TG_ACTOR_CONCEALED;
    tg_emit_about(world, TG_EVENT_REVEAL, slot);
    linger(world, world->trainer_settings->reveal_ticks);
}

static bool turn_actor(tg_world *world, uint32_t slot, const tg_pack_instruction *instruction) {
    tg_actor_state *actor = &world->actors.slots[slot];
    if (is_moving(world, slot)) return false;
    if (instruction->command == TG_DO_TURN) {
        actor->facing = (uint8_t)(instruction->b % 4);
        return true;
    }
    const uint32_t other = tg_slot_of(world, instruction->b);
    if (other != TG_NOBODY && other != slot)
        actor->facing =
            (uint8_t)tg_direction_toward(world, &actor->at, &world->actors.slots[other].at);
    return true;
}

static bool direct_actor(tg_world *world, const tg_pack_instruction *instruction) {
    const uint32_t slot = tg_slot_of(world, instruction->a);
    if (slot == TG_NOBODY) return true;
    switch (instruction->command) {
    case TG_DO_MOVE: tg_send_on_errand(world, slot, instruction->b); break;
    case TG_DO_APPROACH:
        if (slot != TG_PLAYER) tg_send_on_errand(world, slot, TG_ERRAND_APPROACH);
        break;
    case TG_DO_EMOTE:
        tg_show_emote(world, slot, instruction->b);
        linger(world, world->script_settings->emote_ticks);
        break;
    case TG_DO_HOLD: world->actors.slots[slot].flags |= TG_ACTOR_HELD; break;
    case TG_DO_REVEAL: reveal(world, slot); break;
    default: return turn_actor(world, slot, instruction);
    }
    return true;
}

static tg_id feature_named(const tg_world *world, uint32_t who) {
    return tg_feature_of(world->pack, object_named(world, who));
}

bool tg_direct(tg_world *world, const tg_pack_instruction *instruction) {
    switch (instruction->command) {
    case TG_DO_AWAIT: return await(world);
    case TG_DO_LOCK: return lock(world);
    case TG_DO_RELEASE: world->state->machine.locked = false; return true;
    case TG_DO_SPEAKER:
        world->state->machine.speaker = object_named(world, instruction->a);
        return true;
    case TG_DO_WARP: warp(world, instruction->a); return true;
    case TG_DO_CHECKPOINT:
        world->state->story.checkpoint = world->actors.slots[TG_PLAYER].at;
        return true;
    case TG_DO_RIDE:
    case TG_DO_SEND:
        return tg_run_carrier(world, feature_named(world, instruction->a), instruction->b,
                              instruction->command == TG_DO_RIDE);
    case TG_DO_LEAP: return tg_leap(world, instruction->a, instruction->b);
    case TG_DO_PUSH: tg_push_piece(world, feature_named(world, instruction->a)); return true;
    case TG_DO_PUT:
        tg_put_piece(world, feature_named(world, instruction->a), (int32_t)instruction->b);
        return true;
    case TG_DO_SETTLE: return !tg_features_are_moving(world);
    case TG_DO_SHOW:
    case TG_DO_HIDE:
        tg_show_character(world, object_named(world, instruction->a),
                          instruction->command == TG_DO_SHOW);
        return true;
    default: return direct_actor(world, instruction);
    }
}
