// Actors as sprites, with their bubbles, shadows and lights.
#include "player/scene.h"

enum { MOST_DRAWN = 96 };

typedef struct seen_actor {
    const tg_actor_view *view;
    int32_t x, y; ///< Of its tile, on the screen.
} seen_actor;

const atlas_figure *figure_of_species(tg_id species) {
    return AT(atlas_figure, AT(atlas_offset, ATLAS->species_figures)[species]);
}

static const atlas_figure *figure_of(const tg_actor_view *actor) {
    if (actor->actor.serial == TG_PLAYER_SERIAL)
        return AT(atlas_figure, ATLAS->player_figures[actor->travel]);
    const atlas_object *object = &AT(atlas_object, ATLAS->objects)[actor->object];
    if (object->disguise && actor->sprite != object->sprite &&
        !tg_sprite_image(game.pack, actor->sprite))
        return AT(atlas_figure, object->disguise);
    if (actor->sprite)
        return AT(atlas_figure, AT(atlas_offset, ATLAS->sprite_figures)[actor->sprite]);
    return actor->creature.species ? figure_of_species(actor->creature.species)
                                   : AT(atlas_figure, object->figure);
}

/// The feet are at the bottom of the tile, so they cross first going down, and last going up.
static tg_place under_feet(const tg_actor_view *actor) {
    static const uint8_t crossing[] = {
        [TG_DOWN] = 48, [TG_LEFT] = 128, [TG_RIGHT] = 128, [TG_UP] = 208};
    return actor->motion == TG_MOTION_NONE || actor->progress >= crossing[actor->facing]
               ? actor->at
               : actor->from;
}

/// On stairs, a head reaches over the deck that the actor could step onto.
static int32_t height_around(tg_place place) {
    const int32_t own = tg_ground_at(game.world, place).height;
    tg_place behind;
    return tg_next_place(game.world, place, TG_UP, &behind)
               ? most(own, tg_ground_at(game.world, behind).height)
               : own;
}

/// The hardware has one layer for every deck, so an actor is over or under all that it touches.
static uint32_t priority_of(const seen_actor *seen) {
    const tg_actor_view *actor = seen->view;
    const int32_t x = seen->x + scene.camera_x, y = seen->y + scene.camera_y;
    int32_t cover = 0;
    for (int32_t row = tiles_of(y) - 1; row <= tiles_of(y + CELL - 1); row++)
        for (int32_t column = tiles_of(x); column <= tiles_of(x + CELL - 1); column++)
            cover = most(cover, ground_deck_cover(column, row));
    const bool is_over = actor->riding || (cover ? most(height_around(actor->at),
                                                        height_around(actor->from)) >= cover
                                                 : actor->height > 0);
    return layer_of(is_over ? LEVEL_DECK : LEVEL_GROUND);
}

static void add_lights(const seen_actor *seen) {
    const tg_actor_view *actor = seen->view;
    const bool is_player = actor->actor.serial == TG_PLAYER_SERIAL;
    const uint32_t reach =
        is_player ? scene.light_reach
                  : tg_sight_length(game.world, actor->actor, (tg_direction)actor->facing);
    const tg_place way = next_to((tg_place){0}, actor->facing);
    for (int32_t i = 0; (is_player || reach) && i <= least((int32_t)reach, WINDOW_COLUMNS); i++)
        sprites_add(&(sprite){ATLAS->light, seen->x + i * way.x * CELL, seen->y + i * way.y * CELL,
                              layer_of(LEVEL_GROUND), SPRITE_LIGHT, 0});
}

static void add_emote(const tg_actor_view *actor, const sprite *body) {
    // It springs up, then settles.
    const int32_t start = least(actor->emote_progress, 32), hop = start * (32 - start) / 80;
    sprites_add(&(sprite){.art = AT(atlas_art, ATLAS->emotes)[actor->emote],
                          .x = body->x,
                          .y = body->y + least(sprite_box(body->art)->y, 0) - CELL + 1 - hop,
                          .priority = layer_of(LEVEL_TOP)});
}

static void add_actor(const seen_actor *seen) {
    const tg_actor_view *actor = seen->view;
    const tg_ground ground = tg_ground_at(game.world, under_feet(actor));
    const bool in_grass = !actor->hop && ground.traits & TG_TRAIT_RUSTLE;
    const uint32_t priority = priority_of(seen);
    const sprite body = {
        actor->buried ? ATLAS->mound : figure_of(actor)->art[in_grass][actor->facing][actor->frame],
        seen->x,
        seen->y - pixels_of(actor->hop),
        priority,
        ground.orientation == TG_CEILING ? SPRITE_UPSIDE_DOWN : SPRITE_PLAIN,
        0};
    if (actor->emote) add_emote(actor, &body);
    if (actor->sparkles)
        sprites_add(&(sprite){ATLAS->sparkle, seen->x, seen->y, priority, SPRITE_PLAIN, 0});
    sprites_add(&body);
    if (actor->hop)
        sprites_add(&(sprite){ATLAS->shadow, seen->x, seen->y, priority, SPRITE_BLENDED, 0});
}

static bool is_behind(const tg_actor_view *a, const tg_actor_view *b) {
    return a->y != b->y ? a->y < b->y : a->actor.serial > b->actor.serial;
}

void actors_plan(void) {
    seen_actor near[MOST_DRAWN];
    uint32_t count = 0;
    for (const tg_actor_view *actor = scene.actors;
         actor < scene.actors + scene.actor_count && count < MOST_DRAWN; actor++) {
        const seen_actor seen = {actor, pixels_of(actor->x) - status.camera_x,
                                 pixels_of(actor->y) - status.camera_y};
        if (scene.darkness) add_lights(&seen);
        if (actor->riding == TG_RIDING_INSIDE || seen.x < -SPRITE_SIDE / 2 - CELL ||
            seen.y < -CELL || seen.x > SCREEN_WIDTH + SPRITE_SIDE / 2 ||
            seen.y > SCREEN_HEIGHT + SPRITE_SIDE ||
            (actor->at.surface && actor->height > scene.highest_cover))
            continue;
        uint32_t place = count++;
        for (; place > 0 && is_behind(near[place - 1].view, actor); place--)
            near[place] = near[place - 1];
        near[place] = seen;
    }
    for (uint32_t i = 0; i < count; i++) add_actor(&near[i]);
}
