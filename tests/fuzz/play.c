// A host that makes every call which changes a world, at random.
#include "fuzz/fuzz.h"

enum { MAX_MEMORY = 32 << 20 };

game begin_game(const tg_pack *pack, uint32_t seed) {
    // One game in four is short of room.
    const uint32_t room = seed % 4 == 3 ? 1 + seed / 4 % 4 : 0;
    game it = {.opts = {.seed = seed, .actors = room, .events = room}};
    tg_random_seed(&it.random, seed, 0);
    it.memory = tg_world_needs(pack, &it.opts);
    if (it.memory.state_size == 0 || it.memory.state_size + it.memory.scratch_size > MAX_MEMORY)
        return it;
    it.memory.state = malloc(it.memory.state_size);
    it.memory.scratch = malloc(it.memory.scratch_size);
    REQUIRE(tg_world_init(pack, &it.opts, it.memory, &it.world) == TG_OK);
    return it;
}

void end_game(game *it) {
    free(it->memory.state);
    free(it->memory.scratch);
}

static uint32_t below(game *it, uint32_t bound) {
    return tg_random_below(&it->random, bound);
}

/// Now and then 0, or one past the last.
static tg_id any_id(game *it, tg_kind kind) {
    return below(it, tg_count(tg_world_pack(it->world), kind) + 2);
}

/// Mostly on or beside an object, since that is where things happen.
static tg_place any_place(game *it) {
    const tg_pack *pack = tg_world_pack(it->world);
    tg_place place = tg_object_get_info(pack, any_id(it, TG_KIND_OBJECT)).at;
    uint32_t width = 3, height = 3;
    if (place.map == 0 || below(it, 4) == 0) {
        const tg_id map = any_id(it, TG_KIND_MAP);
        const tg_map_info info = tg_map_get_info(pack, map);
        place = (tg_place){(uint16_t)map, (uint16_t)(below(it, 8) / 6), 0, 0};
        width = info.width + 2;
        height = info.height + 2;
    }
    place.x = (int16_t)(place.x + (int32_t)below(it, width) - 1);
    place.y = (int16_t)(place.y + (int32_t)below(it, height) - 1);
    return place;
}

static int32_t any_between(game *it, int32_t lowest, int32_t highest) {
    const uint32_t choice = below(it, 6);
    return choice == 0 ? lowest : choice == 1 ? highest : (int32_t)below(it, 4);
}

static void run_ticks(game *it) {
    const uint32_t input = below(it, 4) ? 1U << below(it, 5) : below(it, 128);
    for (uint32_t ticks = 1 + below(it, 24); ticks > 0; ticks--) {
        const tg_request *request = tg_pending(it->world);
        if (request) (void)tg_reply(it->world, any_between(it, request->lowest, request->highest));
        tg_step(it->world, input);
        query_events(it->world);
    }
}

static void set_a_variable(game *it) {
    const tg_id id = any_id(it, TG_KIND_VARIABLE);
    const tg_variable_info info = tg_variable_get_info(tg_world_pack(it->world), id);
    (void)tg_set(it->world, id,
                 info.word_count ? (int32_t)info.words[below(it, info.word_count)]
                                 : any_between(it, info.min, info.max));
}

static tg_id any_method(game *it) {
    static const char *const usual[] = {"land", "water", "old_rod", "radar", "rock_smash", "scent"};
    const uint32_t choice = below(it, sizeof usual / sizeof *usual + 1);
    return choice ? tg_find(tg_world_pack(it->world), TG_KIND_WORD, usual[choice - 1])
                  : any_id(it, TG_KIND_WORD);
}

static void use_a_table(game *it) {
    tg_table table = {any_id(it, TG_KIND_ENCOUNTERS), 0};
    table.method = any_method(it);
    tg_meeting meeting;
    (void)tg_table_pick(it->world, table, tg_table_total(it->world, table) / 2);
    (void)tg_table_draw(it->world, table);
    (void)tg_encounter_enter(it->world, table.encounters, below(it, 2));
    bool met = tg_encounter_try(it->world, table, any_method(it), &meeting);
    for (uint32_t i = 0; i < 8 && !met; i++) met = tg_encounter_step(it->world, table, &meeting);
    if (met) (void)tg_encounter_end(it->world, (tg_outcome)below(it, TG_OUTCOME_COUNT));
}

static void save_and_load(game *it) {
    size_t size = 0;
    if (tg_save(it->world, NULL, 0, &size) == TG_ERR_BUSY) return;
    REQUIRE(!it->is_genuine || size <= tg_save_limit(it->world));
    void *save = malloc(size);
    REQUIRE(tg_save(it->world, save, size, &size) == TG_OK);
    const tg_result loaded = tg_load(it->world, save, size, NULL);
    REQUIRE(loaded == TG_OK || !it->is_genuine);
    free(save);
}

static void restore(game *it) {
    void *snapshot = copy_of(it->memory.state, it->memory.state_size);
    const tg_result restored = tg_restore(it->world, snapshot, it->memory.state_size);
    REQUIRE(restored == TG_OK || !it->is_genuine);
    free(snapshot);
}

static void warp(game *it) {
    const tg_place to = any_place(it);
    (void)tg_warp(it->world, to, (tg_direction)below(it, 4));
}

void play(game *it, uint32_t turns) {
    for (; it->world && turns > 0; turns--) {
        switch (below(it, 24)) {
        case 0:
        case 1:
        case 2: warp(it); break;
        case 3:
        case 4: set_a_variable(it); break;
        case 5: (void)tg_start_script(it->world, any_id(it, TG_KIND_SCRIPT)); break;
        case 6: (void)tg_use_method(it->world, any_method(it)); break;
        case 7: use_a_table(it); break;
        case 8: save_and_load(it); break;
        case 9: restore(it); break;
        case 10: tg_use_language(it->world, any_id(it, TG_KIND_LANGUAGE)); break;
        case 11:
        case 12: query_world(it->world, any_place(it)); break;
        default: run_ticks(it);
        }
    }
}
