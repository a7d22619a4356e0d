// What the player's input does, and what their steps set off.
#include "runtime/actors/actors.h"
#include "runtime/encounters/encounters.h"
#include "runtime/features/features.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"

static tg_actor_state *player_of(const tg_world *world) {
    return &world->actors.slots[TG_PLAYER];
}

tg_travel tg_player_travel(const tg_world *world) {
    if (tg_is_afloat(world, TG_PLAYER)) return TG_SURFING;
    return tg_evaluate(world, world->settings->cycling) ? TG_CYCLING : TG_ON_FOOT;
}

bool tg_note_surfing(tg_world *world) {
    const bool surfing = tg_is_afloat(world, TG_PLAYER);
    if (surfing == tg_is_surfing(world)) return false;
    tg_assign(world, world->settings->surfing, surfing);
    return true;
}

bool tg_player_may_enter(const tg_world *world, const tg_pack_ground *ground) {
    return !(ground->traits & TG_TRAIT_WATER) || tg_is_afloat(world, TG_PLAYER) ||
           tg_evaluate(world, world->settings->can_surf);
}

static bool is_open(const tg_world *world, tg_place place) {
    const uint32_t slot = tg_occupant(world, &place);
    return slot == TG_NOBODY || tg_role_of(world, slot) == TG_COMPANION;
}

static bool find_open_passage(const tg_world *world, tg_passage *passage) {
    const tg_actor_state *player = player_of(world);
    return tg_passage_for(world, TG_PLAYER, player->facing, passage) &&
           tg_player_may_enter(world, passage->ground) && is_open(world, passage->to);
}

/// The next object of a tile's list that is present, or NULL.
static const tg_pack_object *next_object(const tg_world *world, tg_id *mark, tg_id *id) {
    while (*mark) {
        const tg_pack_mark *link = &TG_ROWS(world->pack, marks)[*mark];
        const tg_pack_object *object = &world->rows.objects[link->object];
        *mark = link->next;
        *id = link->object;
        if (tg_holds(world, object->when)) return object;
    }
    return NULL;
}

static void use(tg_world *world, const tg_place *at, tg_id object, tg_actor actor) {
    tg_event *event = tg_emit(world, TG_EVENT_USE);
    event->actor = actor;
    event->object = object;
    event->at = *at;
    tg_queue_script(world, world->rows.objects[object].script, object);
}

static void talk_to(tg_world *world, uint32_t slot) {
    tg_actor_state *other = &world->actors.slots[slot];
    const tg_id trainer = tg_character_of(world, slot)->trainer;
    use(world, &other->at, other->object, tg_handle_of(world, slot));
    if (trainer)
        tg_talk_to_trainer(world, trainer);
    else if (other->motion == TG_MOTION_NONE)
        other->facing = (uint8_t)tg_opposite(player_of(world)->facing);
}

static void press_action(tg_world *world) {
    const tg_actor_state *player = player_of(world);
    tg_passage ahead;
    if (!tg_look_ahead(world, player->at, (tg_direction)player->facing, &ahead)) {
        ahead.to.map = 0;
        tg_encounters_acted(world, &ahead.to);
        return;
    }
    // Walls keep no height of their own, so a sign can be read from any.
    const int32_t rise = ahead.ground->height - tg_ground_under(world, TG_PLAYER)->height;
    if (tg_can_stand(ahead.ground) && tg_magnitude(rise) > world->settings->max_step) return;

    const uint32_t slot = tg_occupant(world, &ahead.to);
    if (tg_role_of(world, slot) != TG_NO_CREATURE) {
        tg_wild_greeted(world, slot);
        return;
    }
    if (slot != TG_NOBODY && slot != TG_PLAYER) {
        talk_to(world, slot);
        return;
    }
    if (tg_fire_features_ahead(world, TG_ON_USE)) return;
    tg_id mark = ahead.ground->mark, id = 0;
    for (const tg_pack_object *object; (object = next_object(world, &mark, &id)) != NULL;)
        if (object->role == TG_ROLE_HOST || object->role == TG_ROLE_SIGN)
            use(world, &ahead.to, id, (tg_actor){0});
    if (tg_has_control(world)) tg_encounters_acted(world, &ahead.to);
}

static void step_forward(tg_world *world, const tg_passage *passage, bool run) {
    const tg_pack_settings *settings = world->settings;
    const bool to_water = tg_is_water(passage->ground);
    const tg_travel travel = tg_player_travel(world);
    uint32_t ticks = run ? settings->run : settings->walk;
    if (travel == TG_CYCLING) ticks = settings->cycle;
    if (to_water || travel == TG_SURFING)
        ticks = to_water && travel == TG_SURFING ? settings->surf : settings->walk;
    const bool runs = run && travel == TG_ON_FOOT && !to_water;
    tg_encounters_leaving(world, passage->ground->terrain);
    tg_begin_step(world, TG_PLAYER, passage, runs ? TG_MOTION_RUN : TG_MOTION_WALK, ticks);
}

void tg_player_input(tg_world *world, uint32_t input) {
    tg_actor_state *player = player_of(world);
    const uint32_t was_pushing = world->state->pushed;
    world->state->pushed = 0;
    if (input & TG_INPUT_ACTION) {
        press_action(world);
        return;
    }
    uint32_t direction = 0;
    while (direction <= TG_UP && !(input >> direction & 1)) direction++;
    if (direction > TG_UP) return;

    const bool turned = player->facing != direction;
    player->facing = (uint8_t)direction;
    if (turned) world->sight_due = true; // In the dark, a trainer notices one who faces it.
    if (!(input & TG_INPUT_TURN) && tg_fire_features(world, &player->at, TG_ON_PRESS, direction, 0))
        return;
    tg_passage passage;
    if (input & TG_INPUT_TURN) {
        if (!turned) return;
        player->motion = TG_MOTION_TURN;
        tg_schedule(world, TG_PLAYER, world->settings->turn);
    } else if (find_open_passage(world, &passage)) {
        step_forward(world, &passage, (input & TG_INPUT_RUN) != 0);
        return;
    } else if (tg_fire_features_ahead(world, TG_ON_BUMP)) {
        return;
    } else {
        world->state->pushed = (uint16_t)(1U << direction);
        if (world->state->pushed != was_pushing)
            tg_emit_about(world, TG_EVENT_BUMP, TG_PLAYER)->value = (int32_t)direction;
        if (world->wild.life) tg_wild_bumped(world, world->state->pushed != was_pushing);
    }
    if (turned && !world->state->machine.busy && tg_steps_meet(world)) tg_encounters_turned(world);
}

static void change_map(tg_world *world, bool warped) {
    const tg_id from = world->state->map;
    world->state->map = player_of(world)->at.map;
    tg_features_entered(world, from, warped);
    if (tg_note_surfing(world)) tg_encounters_surfed(world);
    tg_encounters_entered(world, from, warped);
    if (world->wild.life) tg_wild_entered(world, from, warped);
    tg_settle_characters(world);
    tg_recheck_characters(world);
    tg_features_populated(world);
    tg_trainers_entered(world);
    tg_queue_map_scripts(world, true);
}

void tg_player_enter(tg_world *world, tg_place to, uint32_t facing) {
    for (uint32_t slot = 0; slot < world->actors.end; slot++)
        if (world->actors.slots[slot].serial) tg_actor_remove(world, slot, TG_DESPAWN_LEFT_BEHIND);
    tg_actor_add(world, TG_PLAYER,
                 &(tg_actor_state){
                     .serial = TG_PLAYER_SERIAL, .at = to, .from = to, .facing = (uint8_t)facing});
    change_map(world, true);
}

void tg_player_warp(tg_world *world, tg_id object, tg_place to, uint32_t facing) {
    tg_event *event = tg_emit(world, TG_EVENT_WARP);
    event->actor = (tg_actor){TG_PLAYER, TG_PLAYER_SERIAL};
    event->object = object;
    event->at = to;
    tg_player_enter(world, to, facing == TG_NO_DIRECTION ? player_of(world)->facing : facing);
}

/// Of several, the one that was declared last.
static tg_id warp_underfoot(const tg_world *world, tg_id mark) {
    tg_id id = 0;
    for (const tg_pack_object *object; (object = next_object(world, &mark, &id)) != NULL;)
        if (object->role == TG_ROLE_WARP) return id;
    return 0;
}

static void touch_objects(tg_world *world, tg_id mark) {
    tg_id id = 0;
    for (const tg_pack_object *object; (object = next_object(world, &mark, &id)) != NULL;) {
        if (object->role == TG_ROLE_TRIGGER) tg_queue_script(world, object->script, id);
        if (object->role == TG_ROLE_HOST || object->role == TG_ROLE_GOAL ||
            object->role == TG_ROLE_NO_RETURN)
            tg_emit_about(world, TG_EVENT_TOUCH, TG_PLAYER)->object = id;
    }
}

void tg_player_arrived(tg_world *world) {
    const tg_place at = player_of(world)->at;
    const tg_pack_ground *ground = tg_ground_under(world, TG_PLAYER);
    if (at.map != world->state->map) {
        tg_emit_about(world, TG_EVENT_CROSS, TG_PLAYER);
        change_map(world, false);
    } else if (tg_note_surfing(world)) {
        tg_encounters_surfed(world);
    }

    if (world->wild.life) tg_wild_stepped(world);
    if (player_of(world)->errand) return;

    // At most one thing takes the player over: a warp, else a trainer, else a trigger's script or
    // the ice, else a wild creature. Triggers wait for the first two to be over.
    tg_trainers_stepped(world);
    const tg_id door = ground->traits & TG_TRAIT_WARP ? warp_underfoot(world, ground->mark) : 0;
    if (!door && !world->state->machine.busy && world->sight_due) tg_spot_player(world);
    if (!door) tg_fire_features(world, &at, TG_ON_STEP, player_of(world)->facing, 0);
    touch_objects(world, ground->mark);
    const bool taken = door || world->state->machine.busy;
    tg_passage onward;
    const bool slides = !door && !world->state->machine.busy && ground->traits & TG_TRAIT_SLIDE &&
                        tg_convey_player(world, ground) && find_open_passage(world, &onward);
    if (!slides) world->state->features.conveyed = 0;
    tg_encounters_stepped(world, taken || slides || !tg_steps_meet(world));
    if (slides) tg_begin_step(world, TG_PLAYER, &onward, TG_MOTION_SLIDE, world->settings->slide);
    if (door) {
        const tg_pack_warp *target = &TG_ROWS(world->pack, warps)[world->rows.objects[door].detail];
        tg_player_warp(world, door, target->to, target->facing);
    }
}

tg_result tg_warp(tg_world *world, tg_place to, tg_direction facing) {
    if (!tg_has_control(world)) return TG_ERR_BUSY;
    if ((uint32_t)facing > TG_UP) return TG_ERR_RANGE;
    if (to.map >= TG_ROW_COUNT(world->pack, maps) || !tg_can_stand(tg_ground_of(world, &to)))
        return TG_ERR_BLOCKED;
    tg_note_call(world, &(tg_call){.kind = TG_CALL_WARP,
                                   .arguments = {to.map, to.x, to.y, to.surface, (int32_t)facing}});
    tg_player_warp(world, 0, to, facing);
    return TG_OK;
}
