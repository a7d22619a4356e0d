// The actors in a save: the maps that they are on, the player, then everyone else in mid-motion,
// so that a loaded game goes on exactly as the saved one would have.
#include "runtime/actors/actors.h"
#include "runtime/features/features.h"
#include "runtime/save/relocation.h"
#include "runtime/wild/wild.h"

/// `start` and `due` are saved as the ticks since and until.
static const tg_saved_field actor_fields[] = {
    TG_SAVED_NUMBER(tg_actor_state, serial),
    TG_SAVED_UP_TO(tg_actor_state, motion, TG_MOTION_COUNT - 1),
    TG_SAVED_UP_TO(tg_actor_state, facing, TG_UP),
    TG_SAVED_NUMBER(tg_actor_state, flags),
    TG_SAVED_NUMBER(tg_actor_state, cursor),
    TG_SAVED_NUMBER(tg_actor_state, creature),
    TG_SAVED_NUMBER(tg_actor_state, start),
    TG_SAVED_NUMBER(tg_actor_state, due),
    TG_SAVED_NUMBER(tg_actor_state, emote_start),
    TG_SAVED_NAME(tg_actor_state, emote, TG_KIND_WORD),
    {0}};

/// The player's map and those that adjoin it. A place names its map by its position among them.
typedef struct near_maps {
    uint32_t count;
    struct near_map {
        uint16_t id; ///< 0 if the world has lost it.
        bool unchanged, same_layout;
    } items[TG_MAX_JOINS + 1];
} near_maps;

/// `maps->count` if it is not among them.
static uint32_t position_of(const near_maps *maps, tg_id map) {
    uint32_t index = 0;
    while (index < maps->count && maps->items[index].id != map) index++;
    return index;
}

static void save_place(tg_writer *out, const near_maps *maps, const tg_place *place) {
    tg_write_up_to(out, position_of(maps, place->map), TG_MAX_JOINS);
    tg_write_tile(out, place);
}

static void save_maps(const tg_world *world, tg_writer *out, near_maps *maps) {
    const tg_pack_map *rows = world->rows.maps;
    tg_id own = world->state->map;
    for (tg_id map = 1; out->worst && map < TG_ROW_COUNT(world->pack, maps); map++)
        if (rows[map].joins.count >= rows[own].joins.count) own = map;
    maps->count = own ? rows[own].joins.count + 1 : 0;
    tg_write_up_to(out, maps->count, TG_MAX_JOINS + 1);
    for (uint32_t i = 0; i < maps->count; i++) {
        const tg_id map = i ? TG_ROWS(world->pack, joins)[rows[own].joins.first + i - 1].map : own;
        maps->items[i].id = (uint16_t)map;
        tg_write_name(out, TG_KIND_MAP, map);
        tg_write_number(out, rows[map].fingerprint);
        tg_write_number(out, rows[map].layout);
    }
}

static void save_actors(const tg_world *world, tg_writer *out) {
    const tg_state *state = world->state;
    near_maps maps;
    tg_write_up_to(out, state->pushed, UINT16_MAX);
    tg_write_up_to(out, state->variables_changed, 1);
    save_maps(world, out, &maps);
    const uint32_t end = out->worst ? world->actors.capacity : world->actors.end;
    for (uint32_t slot = 0; slot < end; slot++) {
        tg_actor_state actor = world->actors.slots[slot];
        if (!actor.serial && !out->worst) continue;
        const bool due = (actor.flags & TG_ACTOR_DUE) != 0;
        actor.start = due ? state->tick - actor.start : 0;
        actor.due = due ? actor.due - state->tick : 0;
        if (actor.object) actor.creature = 0;
        tg_write_name(out, TG_KIND_OBJECT, actor.object);
        save_place(out, &maps, &actor.at);
        save_place(out, &maps, &actor.from);
        tg_write_up_to(out, slot, slot);
        tg_write_fields(out, &actor, actor_fields);
    }
}

static void load_maps(tg_reader *in, near_maps *maps) {
    maps->count = tg_read_up_to(in, TG_MAX_JOINS + 1);
    for (struct near_map *map = maps->items; map < maps->items + maps->count; map++) {
        map->id = (uint16_t)tg_read_name(in, TG_KIND_MAP);
        const tg_pack_map *row = &TG_ROWS(in->pack, maps)[map->id];
        map->unchanged = tg_read_number(in) == row->fingerprint && map->id;
        map->same_layout = tg_read_number(in) == row->layout;
        if (!map->unchanged)
            tg_read_changed(in, map->id ? TG_LOAD_RESET : TG_LOAD_DROPPED, "map", in->name);
    }
}

static bool is_unchanged(const near_maps *maps, tg_id map) {
    const uint32_t index = position_of(maps, map);
    return index < maps->count && maps->items[index].unchanged;
}

static void read_place(tg_reader *in, const near_maps *maps, tg_place *place) {
    const uint32_t index = tg_read_number(in);
    tg_read_tile(in, index < maps->count ? maps->items[index].id : 0, place);
}

typedef struct saved_actor {
    tg_actor_state state;
    uint32_t slot;
    const char *name; ///< Its object's.
} saved_actor;

static void read_actor(const tg_world *world, tg_reader *in, const near_maps *maps,
                       saved_actor *saved) {
    tg_actor_state *actor = &saved->state;
    actor->object = tg_read_name(in, TG_KIND_OBJECT);
    saved->name = in->name;
    read_place(in, maps, &actor->at);
    read_place(in, maps, &actor->from);
    saved->slot = tg_read_number(in);
    tg_read_fields(in, actor, actor_fields);
    const bool due = (actor->flags & TG_ACTOR_DUE) != 0;
    actor->start = due ? world->state->tick - actor->start : 0;
    actor->due = due ? world->state->tick + actor->due : 0;
    if (actor->serial == 0) in->failed = true;
}

/// A puzzle that was edited begins again, with the player at the way in: from anywhere else they
/// might be sealed off.
static void restart_edited_features(tg_world *world, const near_maps *maps, tg_place *at) {
    for (const struct near_map *map = maps->items; map < maps->items + maps->count; map++) {
        // An entrance is noted only on a map with features, which may since have lost them all.
        const bool has_features =
            map->id == world->state->features.entrance.map || world->rows.maps[map->id].live;
        if (!map->id || map->same_layout || !has_features) continue;
        if (map->id == at->map)
            tg_return_to_entrance(world, at);
        else
            tg_features_restart(world, map->id, NULL);
    }
}

static void place_player(tg_world *world, tg_reader *in, const near_maps *maps,
                         const tg_actor_state *saved, bool edited) {
    tg_actor_state player = {.serial = TG_PLAYER_SERIAL,
                             .at = saved->at,
                             .facing = saved->facing,
                             .flags = saved->flags & (TG_ACTOR_OTHER_FOOT | TG_ACTOR_HELD),
                             .emote = saved->emote,
                             .emote_start = saved->emote_start};
    restart_edited_features(world, maps, &player.at);
    if (edited) tg_relocate_player(world, &player.at);
    if (maps->count > 0 && !(saved->at.map && tg_same_place(&player.at, &saved->at)))
        tg_read_changed(in, TG_LOAD_MOVED, "player", tg_name(in->pack, TG_KIND_MAP, player.at.map));
    player.from = player.at;
    world->state->map = player.at.map;
    if (player.at.map) tg_actor_add(world, TG_PLAYER, &player);
    tg_emit_about(world, TG_EVENT_LOAD, TG_PLAYER);
}

static void place_character(tg_world *world, tg_reader *in, const near_maps *maps,
                            saved_actor *saved) {
    tg_actor_state *actor = &saved->state;
    const tg_pack_object *object = &world->rows.objects[actor->object];
    if (*saved->name && object->role != TG_ROLE_CHARACTER) {
        tg_read_dropped(in, "character", saved->name);
        return;
    }
    // One that is left out here starts afresh, as on entering its map.
    if ((*saved->name &&
         !(tg_is_shown(world, object->detail) && is_unchanged(maps, object->at.map))) ||
        !tg_wild_adopt(world, actor) || !is_unchanged(maps, actor->at.map) ||
        !tg_actor_is_sound(world, actor, false) || world->actors.character_slots[object->detail] ||
        tg_occupant(world, &actor->at) != TG_NOBODY ||
        tg_occupant(world, &actor->from) != TG_NOBODY)
        return;
    uint32_t slot = saved->slot;
    if (slot == TG_PLAYER || slot >= world->actors.capacity || world->actors.slots[slot].serial)
        slot = tg_free_slot(world);
    if (slot != TG_NOBODY) tg_actor_add(world, slot, actor);
}

static void load_actors(tg_world *world, tg_reader *in) {
    const uint16_t pushed = (uint16_t)tg_read_up_to(in, UINT16_MAX);
    const uint16_t recheck = (uint16_t)tg_read_up_to(in, 1);
    near_maps maps;
    load_maps(in, &maps);

    saved_actor actor = {0};
    if (maps.count > 0) read_actor(world, in, &maps, &actor);
    // Otherwise the player is left exactly as saved, even where a feature has just closed over
    // them.
    const bool edited =
        !is_unchanged(&maps, actor.state.at.map) || !tg_ground_of(world, &actor.state.at)->terrain;
    if (in->apply) place_player(world, in, &maps, &actor.state, edited);
    while (tg_read_more(in)) {
        read_actor(world, in, &maps, &actor);
        if (in->apply) place_character(world, in, &maps, &actor);
    }
    if (!in->apply) return;
    if (world->wild.life) tg_wild_loaded(world);
    if (edited) tg_note_surfing(world);
    tg_settle_characters(world);
    world->state->pushed = pushed;
    world->state->variables_changed = recheck;
    if (!recheck) tg_recheck_characters(world);
    if (!is_unchanged(&maps, world->state->map)) tg_features_populated(world);
    tg_sync_hosted(world);
    tg_queue_map_scripts(world, false);
}

const tg_save_section tg_actors_section = {"ACTS", "actors", save_actors, load_actors};
