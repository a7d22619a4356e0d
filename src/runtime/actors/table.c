// Adding and removing actors, and the memory that they take.
#include "runtime/wild/wild.h"

void tg_actors_carve(tg_world *world, tg_carver *state, tg_carver *scratch) {
    tg_actors *actors = &world->actors;
    uint32_t buckets = 16;
    while (buckets < actors->capacity * 4) buckets *= 2;
    actors->bucket_mask = buckets - 1;
    actors->wheel_words = (actors->capacity + 31) / 32;

    actors->toggled =
        tg_carve(state, (TG_ROW_COUNT(world->pack, characters) + 31) / 32, sizeof(uint32_t));
    actors->slots = tg_carve(state, actors->capacity, sizeof *actors->slots);
    actors->footings = tg_carve(scratch, actors->capacity, sizeof *actors->footings);
    actors->buckets = tg_carve(scratch, buckets, sizeof(uint16_t));
    actors->next_claim = tg_carve(scratch, actors->capacity * 2 + 1, sizeof(uint16_t));
    actors->wheel = tg_carve(scratch, TG_WHEEL_TICKS, actors->wheel_words * sizeof(uint32_t));
    actors->wheel_counts = tg_carve(scratch, TG_WHEEL_TICKS, sizeof(uint16_t));
    actors->character_slots =
        tg_carve(scratch, TG_ROW_COUNT(world->pack, characters), sizeof(uint16_t));
}

static TG_MERGED uint16_t *character_slot(tg_world *world, uint32_t slot) {
    const tg_id object = world->actors.slots[slot].object;
    return &world->actors.character_slots[world->rows.objects[object].detail];
}

static void index_actor(tg_world *world, uint32_t slot) {
    tg_actors *actors = &world->actors;
    const tg_actor_state *actor = &actors->slots[slot];
    tg_footing *footing = &actors->footings[slot];
    if (slot >= actors->end) actors->end = slot + 1;
    actors->count++;
    actors->errands += actor->errand != 0;
    world->sight_due = true;
    tg_actor_view *view = memset(&footing->at_rest, 0, sizeof *view);
    view->actor = (tg_actor){slot, actor->serial};
    view->object = actor->object;
    view->sprite = world->rows.objects[actor->object].sprite;
    if (actor->object) *character_slot(world, slot) = (uint16_t)slot;
    if (actor->flags & TG_ACTOR_DUE) tg_enter_wheel(world, slot);
    const tg_pack_ground *ground = tg_ground_of(world, &actor->at);
    footing->home = ground;
    if (actor->creature) tg_wild_index(world, slot);
    if (actor->motion != TG_MOTION_NONE) footing->at = tg_ground_of(world, &actor->from);
    tg_set_footing(world, slot, ground);
    tg_claim_places(world, slot);
}

void tg_actors_rebuild(tg_world *world) {
    tg_actors *actors = &world->actors;
    memset(actors->buckets, 0, (actors->bucket_mask + 1) * sizeof(uint16_t));
    memset(actors->wheel, 0, TG_WHEEL_TICKS * sizeof(uint32_t) * actors->wheel_words);
    memset(actors->wheel_counts, 0, TG_WHEEL_TICKS * sizeof(uint16_t));
    memset(actors->character_slots, 0, TG_ROW_COUNT(world->pack, characters) * sizeof(uint16_t));
    actors->footings[TG_PLAYER].at = world->rows.grounds; // No ground, while there is no player.
    actors->first_free = 1;
    actors->end = actors->count = actors->errands = 0;
    for (uint32_t slot = 0; slot < actors->capacity; slot++)
        if (actors->slots[slot].serial) index_actor(world, slot);
}

bool tg_actor_is_sound(const tg_world *world, const tg_actor_state *actor, bool is_player) {
    const tg_pack *pack = world->pack;
    const tg_pack_object *object = TG_ROW_OR_ZERO(pack, objects, actor->object);
    const bool moving = actor->motion != TG_MOTION_NONE;
    const bool is_someone =
        object->role == TG_ROLE_CHARACTER
            ? actor->creature == tg_placed_mind(world, actor->object)
            : !actor->object && actor->creature > 0 && actor->creature < world->wild.first_placed;
    return (is_player ? !actor->object && !actor->creature : is_someone) &&
           actor->at.map < TG_ROW_COUNT(pack, maps) && actor->from.map < TG_ROW_COUNT(pack, maps) &&
           (actor->errand < TG_ROW_COUNT(pack, errands) || actor->errand == TG_ERRAND_APPROACH) &&
           actor->facing <= TG_UP && actor->motion < TG_MOTION_COUNT &&
           (!moving || (actor->flags & TG_ACTOR_DUE && actor->due != actor->start)) &&
           (!(actor->flags & TG_ACTOR_ROAMS) || actor->flags & TG_ACTOR_HELD) &&
           (actor->cursor == 0 || actor->flags & TG_ACTOR_ROAMS ||
            actor->cursor < world->rows.characters[object->detail].route.count);
}

bool tg_actors_sound(const tg_world *world) {
    for (uint32_t slot = 0; slot < world->actors.capacity; slot++) {
        const tg_actor_state *actor = &world->actors.slots[slot];
        const tg_actor_state nobody = {0};
        if (actor->serial ? !tg_actor_is_sound(world, actor, slot == TG_PLAYER)
                          : memcmp(actor, &nobody, sizeof nobody) != 0)
            return false;
    }
    const tg_actor_state *player = &world->actors.slots[TG_PLAYER];
    return player->serial ? world->state->map && player->at.map : !world->state->map;
}

uint32_t tg_free_slot(tg_world *world) {
    tg_actors *actors = &world->actors;
    while (actors->first_free < actors->capacity && actors->slots[actors->first_free].serial)
        actors->first_free++;
    return actors->first_free < actors->capacity ? actors->first_free : TG_NOBODY;
}

tg_event *tg_emit_about(tg_world *world, tg_event_kind kind, uint32_t slot) {
    tg_event *event = tg_emit(world, kind);
    const tg_actor_state *actor = &world->actors.slots[slot];
    event->actor = (tg_actor){slot, actor->serial};
    event->object = actor->object;
    event->at = actor->at;
    if (actor->creature) event->creature = world->wild.minds[actor->creature].creature;
    return event;
}

uint32_t tg_new_serial(tg_world *world) {
    uint32_t *last = &world->state->last_serial;
    if (++*last <= TG_PLAYER_SERIAL) *last = TG_PLAYER_SERIAL + 1;
    return *last;
}

void tg_actor_add(tg_world *world, uint32_t slot, const tg_actor_state *actor) {
    world->actors.slots[slot] = *actor;
    index_actor(world, slot);
    if (slot != TG_PLAYER) tg_emit_about(world, TG_EVENT_SPAWN, slot);
}

void tg_actor_remove(tg_world *world, uint32_t slot, tg_despawn_reason reason) {
    tg_actors *actors = &world->actors;
    if (slot != TG_PLAYER) {
        tg_event *event = tg_emit_about(world, TG_EVENT_DESPAWN, slot);
        event->value = (int32_t)reason;
        event->at = actors->slots[slot].from; // In mid-step it has not reached the next tile.
        if (slot < actors->first_free) actors->first_free = slot;
    }
    if (actors->slots[slot].creature) tg_wild_forget(world, slot, reason);
    if (actors->slots[slot].object) *character_slot(world, slot) = 0;
    actors->count--;
    actors->errands -= actors->slots[slot].errand != 0;
    world->sight_due = true;
    tg_unschedule(world, slot);
    tg_release_places(world, slot);
    actors->slots[slot] = (tg_actor_state){0};
    while (actors->end > 0 && !actors->slots[actors->end - 1].serial) actors->end--;
}
