// The actors in a save: the maps that they are on, the player, then everyone else in mid-motion,
// so that a loaded game goes on exactly as the saved one would have.
#include "runtime/actors/actors.h"
#include "runtime/features/features.h"
#include "runtime/wild/wild.h"

/// The numbers of one actor, its two places included.
enum { ACTOR_NUMBERS = 18 };

static uint32_t near_map_count(const tg_world *world) {
    return world->state->map ? TG_ROWS(world->pack, maps)[world->state->map].joins.count + 1 : 0;
}

static tg_id near_map(const tg_world *world, uint32_t index) {
    const tg_span joins = TG_ROWS(world->pack, maps)[world->state->map].joins;
    return index ? TG_ROWS(world->pack, joins)[joins.first + index - 1].map : world->state->map;
}

static void save_place(const tg_world *world, tg_writer *out, tg_place place) {
    uint32_t index = 0;
    while (index < near_map_count(world) && near_map(world, index) != place.map) index++;
    tg_write_number(out, index);
    tg_write_tile(out, place);
}

static void save(const tg_world *world, tg_writer *out) {
    const tg_state *state = world->state;
    tg_write_number(out, state->pushed);
    tg_write_number(out, state->variables_changed);
    tg_write_number(out, near_map_count(world));
    for (uint32_t i = 0; i < near_map_count(world); i++) {
        tg_write_name(out, world->pack, TG_KIND_MAP, near_map(world, i));
        tg_write_number(out, TG_ROWS(world->pack, maps)[near_map(world, i)].fingerprint);
        tg_write_number(out, TG_ROWS(world->pack, maps)[near_map(world, i)].layout);
    }
    for (uint32_t slot = 0; slot < world->actors.end; slot++) {
        const tg_actor_state *actor = &world->actors.slots[slot];
        if (!actor->serial) continue;
        tg_write_name(out, world->pack, TG_KIND_OBJECT, actor->object);
        save_place(world, out, actor->at);
        save_place(world, out, actor->from);
        const bool due = (actor->flags & TG_ACTOR_DUE) != 0;
        const uint32_t numbers[] = {slot,
                                    actor->serial,
                                    actor->motion,
                                    actor->facing,
                                    actor->flags,
                                    actor->cursor,
                                    actor->object ? 0 : actor->creature,
                                    due ? state->tick - actor->start : 0,
                                    due ? actor->due - state->tick : 0,
                                    actor->emote_start};
        for (uint32_t i = 0; i < TG_COUNT_OF(numbers); i++) tg_write_number(out, numbers[i]);
        tg_write_name(out, world->pack, TG_KIND_WORD, actor->emote);
    }
}

typedef struct saved_map {
    const char *name;
    tg_id id; ///< 0 if the world has lost it.
    bool unchanged, same_layout;
} saved_map;

typedef struct loader {
    tg_world *world;
    tg_reader *in;
    tg_reader maps; ///< At the list of maps, which is read again for each look-up: it is short.
    uint32_t map_count;
} loader;

static saved_map read_map(const tg_pack *pack, tg_reader *in) {
    saved_map map = {.name = tg_read_text(in)};
    map.id = tg_find(pack, TG_KIND_MAP, map.name);
    map.unchanged = tg_read_number(in) == TG_ROWS(pack, maps)[map.id].fingerprint && map.id;
    map.same_layout = tg_read_number(in) == TG_ROWS(pack, maps)[map.id].layout && map.id;
    return map;
}

static saved_map map_at(const loader *load, uint32_t index) {
    tg_reader in = load->maps;
    if (index >= load->map_count || !load->in->apply) return (saved_map){.name = ""};
    for (; index > 0; index--) read_map(load->world->pack, &in);
    return read_map(load->world->pack, &in);
}

static bool is_unchanged(const loader *load, tg_id id) {
    tg_reader in = load->maps;
    for (uint32_t i = 0; i < load->map_count; i++) {
        const saved_map map = read_map(load->world->pack, &in);
        if (map.id == id) return map.unchanged;
    }
    return false;
}

static tg_place read_place(const loader *load) {
    return tg_read_tile(load->in, map_at(load, tg_read_number(load->in)).id);
}

/// Returns its slot.
static uint32_t read_actor(const loader *load, tg_actor_state *actor, const char **name) {
    tg_reader *in = load->in;
    *name = tg_read_text(in);
    *actor = (tg_actor_state){.object = tg_find(load->world->pack, TG_KIND_OBJECT, *name)};
    actor->at = read_place(load);
    actor->from = read_place(load);
    const uint32_t slot = tg_read_number(in), tick = load->world->state->tick;
    actor->serial = tg_read_number(in);
    actor->motion = (uint8_t)tg_read_up_to(in, TG_MOTION_COUNT - 1);
    actor->facing = (uint8_t)tg_read_up_to(in, TG_UP);
    actor->flags = (uint16_t)tg_read_up_to(in, UINT16_MAX);
    actor->cursor = (uint16_t)tg_read_up_to(in, UINT16_MAX);
    actor->creature = (uint16_t)tg_read_up_to(in, UINT16_MAX);
    const uint32_t elapsed = tg_read_number(in), left = tg_read_number(in);
    if (actor->flags & TG_ACTOR_DUE) {
        actor->start = tick - elapsed;
        actor->due = tick + left;
    }
    actor->emote_start = tg_read_number(in);
    actor->emote = tg_find(load->world->pack, TG_KIND_WORD, tg_read_text(in));
    if (actor->serial == 0) in->failed = true;
    return slot;
}

/// A puzzle that was edited begins again, with the player at the way in: from anywhere else they
/// might be sealed off. Returns where the player is to be.
static tg_place restart_edited_features(const loader *load, tg_place at) {
    tg_world *world = load->world;
    tg_reader in = load->maps;
    for (uint32_t i = 0; i < load->map_count; i++) {
        const saved_map map = read_map(world->pack, &in);
        // An entrance is noted only on a map with features, which may since have lost them all.
        const bool had_features = map.id && map.id == world->state->features.entrance.map;
        if (map.same_layout || !(had_features || TG_ROWS(world->pack, maps)[map.id].live)) continue;
        const tg_place entrance = map.id == at.map ? tg_features_entrance(world, map.id) : at;
        if (entrance.map) at = entrance;
        tg_features_restart(world, map.id, map.id == at.map ? &at : NULL);
    }
    return at;
}

/// Keeps the player where they were if they can stand there, else as near as can be, else at the
/// start. With none of these there is no player.
static void place_player(const loader *load, const tg_actor_state *saved) {
    tg_world *world = load->world;
    const tg_pack_map *map = &TG_ROWS(world->pack, maps)[saved->at.map];
    const bool afloat = tg_variable(world, world->settings->surfing) != 0;
    tg_actor_state player = {.serial = TG_PLAYER_SERIAL,
                             .at = restart_edited_features(load, saved->at),
                             .facing = saved->facing,
                             .flags = saved->flags & (TG_ACTOR_OTHER_FOOT | TG_ACTOR_HELD),
                             .emote = saved->emote,
                             .emote_start = saved->emote_start};
    if (player.at.x >= map->width) player.at.x = (int16_t)(map->width - 1);
    if (player.at.y >= map->height) player.at.y = (int16_t)(map->height - 1);
    if (!tg_nearest_free_place(world, &player.at, map->width + map->height, afloat))
        player.at = world->settings->start;
    if (load->map_count > 0 && !(saved->at.map && tg_same_place(&player.at, &saved->at)))
        tg_read_changed(load->in, TG_LOAD_MOVED, "player",
                        tg_name(world->pack, TG_KIND_MAP, player.at.map));
    player.from = player.at;
    world->state->map = player.at.map;
    if (player.at.map) tg_actor_add(world, TG_PLAYER, &player);
    tg_emit_about(world, TG_EVENT_LOAD, TG_PLAYER);
}

static void place_character(const loader *load, uint32_t slot, tg_actor_state *actor,
                            const char *name) {
    tg_world *world = load->world;
    const tg_pack_object *object = &TG_ROWS(world->pack, objects)[actor->object];
    if (*name && object->role != TG_ROLE_CHARACTER) {
        tg_read_changed(load->in, TG_LOAD_DROPPED, "character", name);
        return;
    }
    // One that is left out here starts afresh, as on entering its map.
    if ((*name && !(tg_is_shown(world, object->detail) && is_unchanged(load, object->at.map))) ||
        !tg_wild_adopt(world, actor) || !is_unchanged(load, actor->at.map) ||
        !tg_actor_is_sound(world, actor, false) || world->actors.character_slots[object->detail] ||
        tg_occupant(world, &actor->at) != TG_NOBODY ||
        tg_occupant(world, &actor->from) != TG_NOBODY)
        return;
    if (slot == TG_PLAYER || slot >= world->actors.capacity || world->actors.slots[slot].serial)
        slot = tg_free_slot(world);
    if (slot != TG_NOBODY) tg_actor_add(world, slot, actor);
}

static void load(tg_world *world, tg_reader *in) {
    const uint16_t pushed = (uint16_t)tg_read_up_to(in, UINT16_MAX);
    const uint16_t recheck = (uint16_t)tg_read_up_to(in, 1);
    loader load = {.world = world, .in = in, .map_count = tg_read_up_to(in, TG_MAX_JOINS + 1)};
    load.maps = *in;
    for (uint32_t i = 0; i < load.map_count; i++) {
        const saved_map map = read_map(world->pack, in);
        if (!map.unchanged)
            tg_read_changed(in, map.id ? TG_LOAD_RESET : TG_LOAD_DROPPED, "map", map.name);
    }

    tg_actor_state actor = {0};
    const char *name = NULL;
    if (load.map_count > 0) read_actor(&load, &actor, &name);
    if (in->apply) place_player(&load, &actor);
    while (tg_read_more(in)) {
        const uint32_t slot = read_actor(&load, &actor, &name);
        if (in->apply) place_character(&load, slot, &actor, name);
    }
    if (!in->apply) return;
    if (world->wild.life) tg_wild_loaded(world);
    tg_note_surfing(world);
    tg_settle_characters(world);
    world->state->pushed = pushed;
    world->state->variables_changed = recheck;
    if (!recheck) tg_recheck_characters(world);
    if (!is_unchanged(&load, world->state->map)) tg_features_populated(world);
    tg_sync_hosted(world, false);
    tg_queue_map_scripts(world, false);
}

static size_t limit(const tg_world *world) {
    uint32_t joins = 0;
    for (tg_id map = 1; map < TG_ROW_COUNT(world->pack, maps); map++)
        if (TG_ROWS(world->pack, maps)[map].joins.count > joins)
            joins = TG_ROWS(world->pack, maps)[map].joins.count;
    return 3 * TG_SAVED_NUMBER_LIMIT +
           (joins + 1) *
               (tg_saved_name_limit(world->pack, TG_KIND_MAP) + 2 * TG_SAVED_NUMBER_LIMIT) +
           world->actors.capacity * (tg_saved_name_limit(world->pack, TG_KIND_OBJECT) +
                                     tg_saved_name_limit(world->pack, TG_KIND_WORD) +
                                     ACTOR_NUMBERS * TG_SAVED_NUMBER_LIMIT);
}

const tg_save_section tg_actors_section = {"ACTS", "actors", save, load, limit};
