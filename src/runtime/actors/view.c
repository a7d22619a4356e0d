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

static inline void add_motion(const tg_world *world, const tg_actor_state *actor,
                              const tg_footing *footing, tg_actor_view *view) {
    const int32_t progress =
        (int32_t)((world->state->tick - actor->start) * footing->per_tick >> 24);
    const uint32_t motion = actor->motion, facing = actor->facing;
    view->progress = (uint8_t)progress;
    if (motion != TG_MOTION_SLIDE)
        view->frame = (uint8_t)((actor->flags & TG_ACTOR_OTHER_FOOT ? 1 : 3) + (progress >> 7)) % 4;
    if (motion == TG_MOTION_TURN) return;

    int32_t left = 256 - progress;
    if (footing->from->height != view->height)
        view->height += (footing->from->height - view->height) * left / 256;
    if (motion == TG_MOTION_JUMP) {
        view->hop = progress * left * 3 >> 8; // A parabola whose top is three quarters of a tile.
        left *= 2;
    }
    *(facing == TG_LEFT || facing == TG_RIGHT ? &view->x : &view->y) +=
        facing == TG_LEFT || facing == TG_UP ? left : -left;
}

/// What few actors have.
static void add_looks(const tg_world *world, uint32_t slot, tg_actor_view *view) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    const uint32_t shown = world->state->tick - actor->emote_start;
    const uint32_t ticks = world->script_settings->emote_ticks;
    if (actor->at.map != world->state->map) {
        tg_pack_join origin;
        tg_map_is_near(world, actor->at.map, &origin);
        view->x += origin.x * TG_TILE;
        view->y += origin.y * TG_TILE;
    }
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

/// A host calls this for every actor on every tick, so each field is written in place.
static inline void fill_view(const tg_world *world, uint32_t slot, tg_actor_view *view) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    const tg_footing *footing = &world->actors.footings[slot];
    view->actor = (tg_actor){slot, actor->serial};
    view->object = actor->object;
    view->sprite = footing->sprite;
    view->at = actor->at;
    view->from = actor->from;
    view->x = actor->at.x * TG_TILE;
    view->y = actor->at.y * TG_TILE;
    view->height = footing->at->height;
    view->hop = 0;
    view->facing = actor->facing;
    view->motion = actor->motion;
    view->progress = 0;
    view->travel = tg_is_water(footing->at) ? TG_SURFING : TG_ON_FOOT;
    view->frame = view->buried = view->riding = view->emote_progress = view->sparkles = 0;
    view->emote = 0;
    if (actor->creature)
        view->creature = world->wild.minds[actor->creature].creature;
    else
        view->creature = (tg_creature){0};
    if (slot == TG_PLAYER) {
        view->travel = (uint8_t)tg_player_travel(world);
        view->sprite = world->settings->sprites[view->travel];
    }
    if (actor->motion != TG_MOTION_NONE) add_motion(world, actor, footing, view);
    if (actor->flags & (TG_ACTOR_RIDING | TG_ACTOR_CONCEALED | TG_ACTOR_HOPPING) || actor->emote ||
        view->creature.rare || actor->at.map != world->state->map)
        add_looks(world, slot, view);
}

uint32_t tg_view_actors(const tg_world *world, tg_actor_view *out, uint32_t capacity) {
    const tg_actor_state *actor = world->actors.slots;
    uint32_t count = 0;
    for (uint32_t slot = 0, end = world->actors.end; slot < end; slot++, actor++)
        if (actor->serial && count++ < capacity) fill_view(world, slot, out++);
    return count;
}

tg_result tg_view_actor(const tg_world *world, tg_actor actor, tg_actor_view *out) {
    *out = (tg_actor_view){0};
    if (!tg_is_about(world, actor)) return TG_ERR_UNKNOWN;
    fill_view(world, actor.slot, out);
    return TG_OK;
}

tg_actor_view tg_view_player(const tg_world *world) {
    tg_actor_view view;
    tg_view_actor(world, tg_handle_of(world, TG_PLAYER), &view);
    return view;
}
