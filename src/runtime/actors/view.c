// Works out where things are between two ticks' decisions, for drawing.
#include "runtime/features/features.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"

uint32_t tg_view_maps(const tg_world *world, tg_map_view *out, uint32_t capacity) {
    if (world->state->map == 0) return 0;
    if (capacity > 0) out[0] = (tg_map_view){.map = world->state->map};
    uint32_t count = 1;
    TG_EACH (i, world->rows.maps[world->state->map].joins) {
        const tg_pack_join *join = &TG_ROWS(world->pack, joins)[i];
        if (count < capacity) out[count] = (tg_map_view){join->map, join->x, join->y};
        count++;
    }
    return count;
}

static void stand_on(const tg_world *world, const tg_pack_ground *ground, tg_actor_view *view) {
    view->height = ground->height;
    view->travel = ground->traits & TG_TRAIT_WATER ? TG_SURFING : TG_ON_FOOT;
    if (view->actor.slot != TG_PLAYER) return;
    view->travel = (uint8_t)tg_player_travel(world);
    view->sprite = world->settings->sprites[view->travel];
}

void tg_set_footing(tg_world *world, uint32_t slot, const tg_pack_ground *ground) {
    const tg_place *at = &world->actors.slots[slot].at;
    tg_footing *footing = &world->actors.footings[slot];
    tg_actor_view *view = &footing->at_rest.view;
    footing->from = footing->at;
    footing->at = ground;
    footing->plain_map = world->rows.maps[at->map].live || view->creature.rare ? 0 : at->map;
    view->at = view->from = *at;
    view->x = at->x * TG_TILE;
    view->y = at->y * TG_TILE;
    stand_on(world, ground, view);
}

static void add_motion(const tg_actor_state *actor, const tg_footing *footing, uint32_t tick,
                       tg_actor_view *view) {
    const int32_t progress = (int32_t)((tick - actor->start) * footing->per_tick >> 24);
    const uint32_t motion = view->motion = actor->motion;
    view->progress = (uint8_t)progress;
    if (motion != TG_MOTION_SLIDE)
        view->frame = (uint8_t)((actor->flags & TG_ACTOR_OTHER_FOOT ? 1 : 3) + (progress >> 7)) % 4;
    if (motion == TG_MOTION_TURN) return;

    int32_t left = 256 - progress;
    view->from = actor->from;
    if (footing->from != footing->at)
        view->height += (footing->from->height - view->height) * left / 256;
    if (motion == TG_MOTION_JUMP) {
        view->hop = progress * left * 3 >> 8; // A parabola whose top is three quarters of a tile.
        left *= 2;
    }
    const uint32_t facing = view->facing;
    if (facing == TG_DOWN)
        view->y -= left;
    else if (facing == TG_LEFT)
        view->x += left;
    else if (facing == TG_RIGHT)
        view->x -= left;
    else
        view->y += left;
}

/// Finishes the view of an actor that has something that few have.
static void add_the_rest(const tg_world *world, const tg_actor_state *actor, tg_actor_view *view) {
    const uint32_t slot = view->actor.slot, tick = world->state->tick;
    const tg_footing *footing = &world->actors.footings[slot];
    const uint32_t shown = tick - actor->emote_start, ticks = world->script_settings->emote_ticks;
    tg_pack_join origin;
    tg_map_is_near(world, actor->at.map, &origin);
    view->x += origin.x * TG_TILE;
    view->y += origin.y * TG_TILE;
    stand_on(world, footing->at, view);
    if (actor->motion != TG_MOTION_NONE) add_motion(actor, footing, tick, view);
    if (actor->flags & TG_ACTOR_RIDING) tg_add_ride(world, view);
    if (actor->emote && shown < ticks) {
        view->emote = actor->emote;
        view->emote_progress = (uint8_t)((shown << 8) / ticks);
    }
    if (view->creature.rare)
        view->sparkles = tg_wild_options(world, tg_mind_of(world, slot)->home.map)->sparkle != 0;
    // A parabola whose top is half a tile.
    if (actor->flags & TG_ACTOR_HOPPING) view->hop = view->progress * (256 - view->progress) >> 7;
    if (!(actor->flags & TG_ACTOR_CONCEALED)) return;
    const tg_id disguise = world->rows.trainers[tg_character_of(world, slot)->trainer].disguise;
    if (disguise) view->sprite = disguise;
    view->buried = !disguise;
}

/// Views the first `wanted` actors from `slot` on. There must be so many.
static void view_actors(const tg_world *world, uint32_t slot, uint32_t wanted, tg_actor_view *out) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    const tg_footing *footing = &world->actors.footings[slot];
    const tg_id map = world->state->map;
    for (tg_actor_view *view = out, *end = out + wanted; view != end; actor++, footing++) {
        if (!actor->serial) continue;
        ((tg_view_block *)view)->halves[0] = footing->at_rest.halves[0];
        ((tg_view_block *)view)->halves[1] = footing->at_rest.halves[1];
        view->facing = actor->facing;
        if ((actor->flags & (TG_ACTOR_RIDING | TG_ACTOR_CONCEALED | TG_ACTOR_HOPPING)) |
            actor->emote | (footing->plain_map ^ map))
            add_the_rest(world, actor, view);
        else if (actor->motion != TG_MOTION_NONE)
            add_motion(actor, footing, world->state->tick, view);
        view++;
    }
}

uint32_t tg_view_actors(const tg_world *world, tg_actor_view *out, uint32_t capacity) {
    const uint32_t count = world->actors.count, wanted = count < capacity ? count : capacity;
    if (wanted > 0) view_actors(world, TG_PLAYER, wanted, out);
    return count;
}

tg_result tg_view_actor(const tg_world *world, tg_actor actor, tg_actor_view *out) {
    if (tg_is_about(world, actor)) {
        view_actors(world, actor.slot, 1, out);
        return TG_OK;
    }
    *out = (tg_actor_view){0};
    return TG_ERR_UNKNOWN;
}

tg_actor_view tg_view_player(const tg_world *world) {
    tg_actor_view view;
    tg_view_actor(world, tg_handle_of(world, TG_PLAYER), &view);
    return view;
}
