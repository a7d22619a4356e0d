// Works out where things are between two ticks' decisions, for drawing.
#include "runtime/features/features.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"

uint32_t tg_view_maps(const tg_world *world, tg_map_view *out, uint32_t capacity) {
    if (world->state->map == 0) return 0;
    if (capacity > 0) out[0] = (tg_map_view){.map = world->state->map};
    uint32_t count = 1;
    TG_EACH (i, TG_ROWS(world->pack, maps)[world->state->map].joins) {
        const tg_pack_join *join = &TG_ROWS(world->pack, joins)[i];
        if (count < capacity) out[count] = (tg_map_view){join->map, join->x, join->y};
        count++;
    }
    return count;
}

static void add_motion(const tg_world *world, const tg_actor_state *actor, tg_actor_view *view) {
    const uint32_t elapsed = world->state->tick - actor->start;
    const int32_t progress = (int32_t)((elapsed << 8) / (actor->due - actor->start) & 0xFF);
    const int32_t left = 256 - progress;
    view->progress = (uint8_t)progress;
    if (actor->motion != TG_MOTION_SLIDE)
        view->frame = (uint8_t)((actor->flags & TG_ACTOR_OTHER_FOOT ? 1 : 3) + progress / 128) % 4;
    if (actor->motion == TG_MOTION_TURN) return;

    const int32_t tiles = actor->motion == TG_MOTION_JUMP ? 2 : 1;
    view->x -= tg_direction_x(actor->facing) * tiles * left;
    view->y -= tg_direction_y(actor->facing) * tiles * left;
    view->height += (tg_ground_of(world, actor->from)->height - view->height) * left / 256;
    // A parabola whose top is three quarters of a tile.
    if (actor->motion == TG_MOTION_JUMP) view->hop = progress * left * 3 / 256;
}

static void add_looks(const tg_world *world, uint32_t slot, tg_actor_view *view) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    const uint32_t shown = world->state->tick - actor->emote_start;
    const uint32_t ticks = tg_script_settings(world->pack)->emote_ticks;
    if (actor->emote && shown < ticks) {
        view->emote = actor->emote;
        view->emote_progress = (uint8_t)((shown << 8) / ticks);
    }
    if (!(actor->flags & TG_ACTOR_CONCEALED)) return;
    const tg_id disguise =
        TG_ROWS(world->pack, trainers)[tg_character_of(world, slot)->trainer].disguise;
    if (disguise) view->sprite = disguise;
    view->buried = !disguise;
}

static tg_actor_view view_of(const tg_world *world, uint32_t slot) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    const tg_pack_ground *ground = tg_ground_of(world, actor->at);
    tg_pack_join origin;
    tg_map_is_near(world, actor->at.map, &origin);
    tg_actor_view view = {.actor = tg_handle_of(world, slot),
                          .object = actor->object,
                          .sprite = TG_ROWS(world->pack, objects)[actor->object].sprite,
                          .at = actor->at,
                          .from = actor->from,
                          .x = (origin.x + actor->at.x) * TG_TILE,
                          .y = (origin.y + actor->at.y) * TG_TILE,
                          .height = ground->height,
                          .facing = actor->facing,
                          .motion = actor->motion,
                          .travel = ground->traits & TG_TRAIT_WATER ? TG_SURFING : TG_ON_FOOT};
    if (slot == TG_PLAYER) {
        view.travel = (uint8_t)tg_player_travel(world);
        view.sprite = world->settings->sprites[view.travel];
    }
    if (actor->motion != TG_MOTION_NONE) add_motion(world, actor, &view);
    if (actor->flags & TG_ACTOR_RIDING) tg_add_ride(world, &view);
    if (actor->emote || actor->flags & TG_ACTOR_CONCEALED) add_looks(world, slot, &view);
    if (actor->creature) tg_wild_view(world, slot, &view);
    return view;
}

uint32_t tg_view_actors(const tg_world *world, tg_actor_view *out, uint32_t capacity) {
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < world->actors.end; slot++) {
        if (!world->actors.slots[slot].serial) continue;
        if (count < capacity) out[count] = view_of(world, slot);
        count++;
    }
    return count;
}

tg_result tg_view_actor(const tg_world *world, tg_actor actor, tg_actor_view *out) {
    const bool alive = tg_is_about(world, actor);
    *out = alive ? view_of(world, actor.slot) : (tg_actor_view){0};
    return alive ? TG_OK : TG_ERR_UNKNOWN;
}

tg_actor_view tg_view_player(const tg_world *world) {
    return world->state->map ? view_of(world, TG_PLAYER) : (tg_actor_view){0};
}
