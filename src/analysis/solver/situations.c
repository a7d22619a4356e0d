// A state is the player's tile and a situation: the map, the tracked variables, and whoever of the
// cast is not as they began. Many states share a situation, so each is stored once, as only its
// differences from a new game.
#include "analysis/solver/solver.h"

static size_t size_of(const tg_interner *set, uint32_t id) {
    return set->ends.items[id] - set->ends.items[id - 1];
}

static const uint8_t *bytes_of(const tg_interner *set, uint32_t id) {
    return set->bytes.items + set->ends.items[id - 1];
}

static uint32_t *slot_for(const tg_interner *set, const uint8_t *bytes, size_t size) {
    for (uint32_t at = tg_hash_bytes(0, bytes, size);; at++) {
        uint32_t *slot = &set->slots[at & (set->slot_count - 1)];
        if (!*slot ||
            (size_of(set, *slot) == size && memcmp(bytes_of(set, *slot), bytes, size) == 0))
            return slot;
    }
}

uint32_t tg_intern_bytes(tg_build *build, tg_interner *set, const uint8_t *bytes, size_t size) {
    if (set->ends.count == 0) TG_PUSH(build, set->ends, 0);
    if (set->ends.count >= set->slot_count / 4 * 3) {
        set->slot_count = set->slot_count ? set->slot_count * 2 : 16;
        tg_resize(build, set->slots, 0);
        set->slots = NULL;
        set->slots = memset(tg_resize(build, NULL, set->slot_count * sizeof(uint32_t)), 0,
                            set->slot_count * sizeof(uint32_t));
        for (uint32_t id = 1; id < set->ends.count; id++)
            *slot_for(set, bytes_of(set, id), size_of(set, id)) = id;
    }
    uint32_t *slot = slot_for(set, bytes, size);
    if (*slot) return *slot;
    set->bytes.items =
        tg_reserve(build, set->bytes.items, set->bytes.count, size, &set->bytes.capacity, 1);
    memcpy(set->bytes.items + set->bytes.count, bytes, size);
    set->bytes.count += (uint32_t)size;
    TG_PUSH(build, set->ends, set->bytes.count);
    return *slot = set->ends.count - 1;
}

void tg_clear_interner(tg_build *build, tg_interner *set) {
    if (set->slot_count == 0) return;
    tg_resize(build, set->bytes.items, 0);
    tg_resize(build, set->ends.items, 0);
    tg_resize(build, set->slots, 0);
    *set = (tg_interner){0};
}

void tg_set_up_game(tg_solver *solver, tg_world *world, bool muted) {
    const tg_pack *pack = solver->pack;
    for (tg_id id = 1; solver->opts.world && id < TG_ROW_COUNT(pack, variables); id++)
        (void)tg_set(world, id, tg_get(solver->opts.world, id));
    for (tg_id id = 1; muted && id < TG_ROW_COUNT(pack, trainers); id++) {
        const tg_pack_trainer *trainer = &TG_ROWS(pack, trainers)[id];
        if (!solver->trainers[id] && TG_PARAMETER(trainer, SIGHT))
            (void)tg_set(world, TG_PARAMETER(trainer, BEATEN), true);
    }
}

static size_t number_bytes(const tg_solver *solver) {
    return solver->world->settings->number_slots * sizeof(int32_t);
}

static uint32_t flag_words(const tg_solver *solver) {
    return (solver->world->settings->flag_slots + 31) / 32;
}

void tg_begin_situations(tg_solver *solver) {
    tg_build *build = solver->build;
    const tg_pack *pack = solver->pack;
    const tg_world *world = solver->world;
    const size_t flag_bytes = flag_words(solver) * sizeof(uint32_t);
    solver->base_numbers =
        memcpy(tg_alloc(build, 1, number_bytes(solver)), world->numbers, number_bytes(solver));
    solver->base_flags = memcpy(tg_alloc(build, 1, flag_bytes), world->flags, flag_bytes);
    solver->numbers = tg_alloc(build, 1, number_bytes(solver));
    solver->flags = tg_alloc(build, 1, flag_bytes);
    solver->number_variables = TG_NEW(build, tg_id, world->settings->number_slots);
    solver->flag_variables = TG_NEW(build, tg_id, world->settings->flag_slots);
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, variables); id++) {
        const tg_pack_variable *row = &TG_ROWS(pack, variables)[id];
        (row->type == TG_FLAG ? solver->flag_variables : solver->number_variables)[row->slot] = id;
    }
    solver->posed.count = 0;
    solver->has_conditional_cast = false;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, characters); id++) {
        const tg_pack_character *character = &TG_ROWS(pack, characters)[id];
        if (TG_ROWS(pack, objects)[character->object].when) solver->has_conditional_cast = true;
        if (character->habit != TG_STAND && tg_object_matters(solver, character->object) &&
            (character->trainer || tg_walks_about(character))) {
            TG_PUSH(build, solver->posed, id);
            if (tg_walks_about(character) &&
                TG_ROWS(pack, maps)[solver->characters[id].tiles.items[0].map].live)
                tg_remark(solver, &solver->doubts, "features can change where '%s' walks",
                          tg_name(pack, TG_KIND_OBJECT, character->object));
        }
    }
    // Room for a situation, and for the script machine that a point of choice adds to one.
    const size_t numbers =
        TG_ROW_COUNT(pack, variables) * 3 + TG_ROW_COUNT(pack, characters) * 10 + 16;
    solver->scratch = TG_NEW(build, uint8_t, numbers * TG_SAVED_NUMBER_LIMIT + world->state_size);
    solver->loaded = solver->cast.count = 0;
}

static int32_t base_value(const tg_solver *solver, const tg_pack_variable *row) {
    return row->type == TG_FLAG ? tg_bit(solver->base_flags, row->slot)
                                : solver->base_numbers[row->slot];
}

static void write_variables(const tg_solver *solver, const tg_world *world, tg_writer *out) {
    for (uint32_t i = 0; i < solver->tracked.count; i++) {
        const tg_id id = solver->tracked.items[i];
        const tg_pack_variable *row = &TG_ROWS(solver->pack, variables)[id];
        const int32_t value = tg_variable(world, id);
        if (value == base_value(solver, row)) continue;
        tg_write_number(out, i + 1);
        if (row->type != TG_FLAG) tg_write_signed(out, value);
    }
    tg_write_number(out, 0);
}

/// Facing and being held matter only to a trainer who can still spot, or to one who would roam.
static bool has_manner(const tg_solver *solver, const tg_world *world,
                       const tg_pack_character *character, bool held) {
    const tg_pack_trainer *trainer = &TG_ROWS(solver->pack, trainers)[character->trainer];
    const tg_id beaten = TG_PARAMETER(trainer, BEATEN);
    if (character->habit != TG_STAND && !held) return false;
    return TG_PARAMETER(trainer, SIGHT) &&
           (!tg_variable(world, beaten) || TG_PARAMETER(trainer, REPEATABLE) ||
            trainer->teams.count || solver->may_fall[beaten]);
}

static void write_character(tg_solver *solver, const tg_world *world, tg_id id, tg_writer *out) {
    const tg_pack_character *character = &TG_ROWS(solver->pack, characters)[id];
    const uint32_t slot = world->actors.character_slots[id];
    const tg_actor_state *actor = &world->actors.slots[slot];
    const bool held = (actor->flags & TG_ACTOR_HELD) != 0, roams = tg_walks_about(character);
    if (slot == 0 || (roams && !held)) return;
    const bool manner =
        solver->characters[id].in_cast && has_manner(solver, world, character, held);
    const bool away =
        roams || !tg_same_place(&actor->at, &TG_ROWS(solver->pack, objects)[character->object].at);
    if (!away && !(manner && (held || actor->facing != character->facing))) return;
    if (away && world == solver->world && !solver->characters[id].only_walks_up &&
        tg_set_bit(solver->displaced, tg_place_index(solver, actor->at)))
        solver->has_news = true;
    tg_write_number(out, id);
    tg_write_number(out, actor->at.map);
    tg_write_tile(out, &actor->at);
    tg_write_number(out, (manner ? actor->facing : character->facing) * 2U +
                             (roams || (manner && held)));
}

static void write_cast(tg_solver *solver, const tg_world *world, tg_writer *out) {
    const tg_pack *pack = solver->pack;
    for (uint32_t word = 0; word * 32 < TG_ROW_COUNT(pack, characters); word++)
        for (uint32_t bit = 0; bit < 32 && world->actors.toggled[word] >> bit; bit++)
            if (world->actors.toggled[word] >> bit & 1 &&
                solver->characters[word * 32 + bit].in_cast)
                tg_write_number(out, word * 32 + bit);
    tg_write_number(out, 0);
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, placed); id++) {
        const tg_id object = TG_ROWS(pack, placed)[id].object;
        if (world->wild.minds[tg_placed_mind(world, object)].gone &&
            solver->characters[TG_ROWS(pack, objects)[object].detail].in_cast)
            tg_write_number(out, object);
    }
    tg_write_number(out, 0);
    const tg_span joins = TG_ROWS(pack, maps)[world->state->map].joins;
    for (uint32_t i = 0; world->actors.end > 1 && i <= joins.count; i++) {
        const tg_id map = i ? TG_ROWS(pack, joins)[joins.first + i - 1].map : world->state->map;
        TG_EACH (id, TG_ROWS(pack, maps)[map].characters)
            if (world == solver->world || solver->characters[id].in_cast)
                write_character(solver, world, id, out);
    }
}

size_t tg_write_situation(tg_solver *solver, const tg_world *world) {
    const tg_story *story = &world->state->story;
    tg_writer out = {.bytes = solver->scratch};
    tg_write_number(&out, world->state->map);
    write_variables(solver, world, &out);
    tg_write_number(&out, solver->trainers[story->last_spotter] ? story->last_spotter : 0);
    tg_write_number(&out, story->checkpoint.map);
    if (story->checkpoint.map) tg_write_tile(&out, &story->checkpoint);
    write_cast(solver, world, &out);
    return out.size;
}

static uint64_t key_of(uint32_t situation, tg_place at) {
    const uint32_t x = (uint16_t)at.x, y = (uint16_t)at.y, surface = at.surface;
    return (uint64_t)situation << 32 | (surface << 24 | y << 12 | x);
}

uint64_t tg_state_key(tg_solver *solver, bool plain) {
    const tg_world *world = solver->world;
    if (!plain) solver->loaded = solver->cast.count = 0;
    // The world may hold more than its situation says, so it is not taken to be in that one.
    if (world->variable_epoch != solver->epoch ||
        world->state->story.last_spotter != solver->last_spotter)
        solver->loaded = 0;
    uint32_t situation = solver->loaded;
    if (!situation)
        situation = tg_intern_bytes(solver->build, &solver->situations, solver->scratch,
                                    tg_write_situation(solver, world));
    return key_of(situation, world->actors.slots[TG_PLAYER].at);
}

static tg_reader reader_of(const tg_solver *solver, uint64_t key) {
    const uint32_t id = (uint32_t)(key >> 32);
    const uint8_t *bytes = bytes_of(&solver->situations, id);
    return (tg_reader){.at = bytes, .end = bytes + size_of(&solver->situations, id)};
}

static tg_place tile_of(uint64_t key, tg_id map) {
    return (tg_place){(uint16_t)map, (uint16_t)(key >> 24 & 0xFF), (int16_t)(key & 0xFFF),
                      (int16_t)(key >> 12 & 0xFFF)};
}

tg_place tg_place_of_key(const tg_solver *solver, uint64_t key) {
    if (key >> 32 == 0) return (tg_place){0};
    tg_reader in = reader_of(solver, key);
    return tile_of(key, tg_read_number(&in));
}

/// Assigns only what differs, so that whatever is derived from the rest stays as it is.
static void read_variables(tg_solver *solver, tg_reader *in) {
    tg_world *world = solver->world;
    memcpy(solver->numbers, solver->base_numbers, number_bytes(solver));
    memcpy(solver->flags, solver->base_flags, flag_words(solver) * sizeof(uint32_t));
    for (uint32_t index; (index = tg_read_number(in)) != 0;) {
        const tg_pack_variable *row =
            &TG_ROWS(solver->pack, variables)[solver->tracked.items[index - 1]];
        if (row->type == TG_FLAG)
            solver->flags[row->slot / 32] ^= 1U << row->slot % 32;
        else
            solver->numbers[row->slot] = tg_read_signed(in);
    }
    for (uint32_t slot = 1; slot < world->settings->number_slots; slot++)
        if (world->numbers[slot] != solver->numbers[slot])
            tg_assign(world, solver->number_variables[slot], solver->numbers[slot]);
    for (uint32_t word = 0; word < flag_words(solver); word++)
        for (uint32_t slot = word * 32; world->flags[word] != solver->flags[word]; slot++)
            tg_assign(world, solver->flag_variables[slot], tg_bit(solver->flags, slot));
}

static void read_cast(tg_solver *solver, tg_reader *in, tg_place player) {
    tg_world *world = solver->world;
    const tg_pack *pack = solver->pack;
    // A move may have been abandoned half way.
    world->state->machine = (tg_machine){0};
    world->state->request = (tg_request){0};
    world->state->features = (tg_feature_state){0};
    world->state->tick = 0;
    memset(world->actors.slots, 0, world->actors.end * sizeof(tg_actor_state));
    memset(world->actors.toggled, 0, (TG_ROW_COUNT(pack, characters) + 31) / 32 * sizeof(uint32_t));
    if (world->wild.life) memset(world->wild.minds, 0, world->wild.mind_count * sizeof(tg_mind));
    world->state->map = player.map;
    tg_world_rebuild(world);
    tg_actor_add(world, TG_PLAYER,
                 &(tg_actor_state){.serial = TG_PLAYER_SERIAL, .at = player, .from = player});
    for (tg_id id; (id = tg_read_number(in)) != 0;) tg_set_bit(world->actors.toggled, id);
    for (tg_id object; (object = tg_read_number(in)) != 0;)
        world->wild.minds[tg_placed_mind(world, object)].gone = true;
    while (tg_read_more(in)) {
        const tg_id id = tg_read_number(in);
        tg_place at;
        tg_read_tile(in, tg_read_number(in), &at);
        const uint32_t manner = tg_read_number(in);
        tg_pose(world, TG_ROWS(pack, characters)[id].object, at, (tg_direction)(manner / 2));
        if (manner % 2)
            world->actors.slots[world->actors.character_slots[id]].flags |= TG_ACTOR_HELD;
    }
    tg_settle_characters(world);
    tg_recheck_characters(world);
    world->events.count = world->events.reported;
}

static void read_situation(tg_solver *solver, uint64_t key) {
    tg_world *world = solver->world;
    tg_story *story = &world->state->story;
    tg_reader in = reader_of(solver, key);
    const tg_place player = tile_of(key, tg_read_number(&in));
    world->features.at_once = true;
    read_variables(solver, &in);
    world->features.at_once = false;
    story->last_spotter = solver->last_spotter = tg_read_number(&in);
    const tg_id checkpoint = tg_read_number(&in);
    story->checkpoint = (tg_place){0};
    if (checkpoint) tg_read_tile(&in, checkpoint, &story->checkpoint);

    const uint32_t size = (uint32_t)(in.end - in.at);
    if (solver->has_conditional_cast || player.map != world->state->map ||
        size != solver->cast.count || memcmp(in.at, solver->cast.items, size) != 0) {
        solver->cast.items =
            tg_reserve(solver->build, solver->cast.items, 0, size, &solver->cast.capacity, 1);
        solver->cast.count = size;
        memcpy(solver->cast.items, in.at, size);
        read_cast(solver, &in, player);
    }
    solver->loaded = (uint32_t)(key >> 32);
}

void tg_enter_state(tg_solver *solver, uint64_t key) {
    tg_world *world = solver->world;
    if (solver->loaded != key >> 32) read_situation(solver, key);
    const tg_place player = tile_of(key, world->state->map);
    tg_put_actor(world, TG_PLAYER, &player);
    tg_note_surfing(world);
    world->sight_due = false; // Whoever could see the player did so before this state was reached.
    solver->epoch = world->variable_epoch;
}
