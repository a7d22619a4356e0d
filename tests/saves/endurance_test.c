// Random play of every example world, beside a twin that is rebuilt from saves and snapshots.
// $TG_SOAK_TICKS sets the ticks in all: `make soak` gives it 100 million.
#include "runtime/core/pick.h"
#include "support/saves.h"

#include <glob.h>
#include <inttypes.h>

enum {
    SHORT_RUN = 400000,
    LONGEST_GAME = 100000,
    LONGEST_WAIT = 3000,
    MAX_ACTORS = 128,
    MAX_MAPS = 64
};

typedef struct tally {
    uint64_t ticks, loads, restores, steps, doors, requests;
} tally;

typedef struct endurance {
    const char *path;
    const tg_pack *pack;
    uint32_t maps;
    tg_random dice;
    uint64_t seed;
    tg_world *world, *twin;
    bool twin_is_new;    ///< Its first events are not the world's.
    tg_memory memory;    ///< The world's.
    bytes save, resaved; ///< Each as large as `tg_save_limit`.
    uint32_t last_control;
    uint32_t announced;        ///< The actors that a host would know of from events alone.
    uint32_t *tries[MAX_MAPS]; ///< By tile: how often the player has made for it.
    bool *trodden[MAX_MAPS];
    tally *tally;
} endurance;

#define CHECK(run, holds)                                                                          \
    do {                                                                                           \
        if (!(holds))                                                                              \
            fail_msg("%s, seed %llu, tick %u at %s: not so that %s", (run)->path,                  \
                     (unsigned long long)(run)->seed, tg_tick((run)->world), where((run)->world),  \
                     #holds);                                                                      \
    } while (0)

static uint32_t roll(endurance *run, uint32_t bound) {
    return tg_random_below(&run->dice, bound);
}

static size_t tile_of(const endurance *run, tg_place place) {
    return (size_t)place.y * tg_map_get_info(run->pack, place.map).width + (size_t)place.x;
}

/// Mostly toward the tile that it has tried least, since a plain random walk stays near its start.
static uint32_t choose_input(endurance *run) {
    const uint32_t any = roll(run, 128), style = roll(run, 8);
    if (!tg_has_control(run->world) || style == 0) return any;
    if (style == 1) return any % 2 ? TG_INPUT_ACTION : 0;
    const tg_place at = tg_view_player(run->world).at;
    uint32_t *least = NULL, direction = any % 4;
    for (uint32_t i = 0; i < 4; i++) {
        tg_place to;
        if (!tg_next_place(run->world, at, (tg_direction)((any + i) % 4), &to)) continue;
        uint32_t *tries = &run->tries[to.map][tile_of(run, to)];
        if (least && *tries >= *least) continue;
        least = tries;
        direction = (any + i) % 4;
    }
    if (least) ++*least;
    return 1U << direction | (any & TG_INPUT_RUN);
}

static void reply(endurance *run) {
    const tg_request *request = tg_pending(run->world);
    if (!request || roll(run, 4) == 0) return;
    const int32_t answer = (request->lowest > -2 ? request->lowest : -2) + (int32_t)roll(run, 5);
    const tg_result result = tg_reply(run->world, answer);
    CHECK(run, tg_reply(run->twin, answer) == result);
    run->tally->requests += result == TG_OK;
}

static void set_any_variable(endurance *run) {
    const tg_id id = 1 + roll(run, tg_count(run->pack, TG_KIND_VARIABLE));
    const tg_variable_info info = tg_variable_get_info(run->pack, id);
    int32_t value = roll(run, 2) ? info.initial : (int32_t)roll(run, info.type == TG_FLAG ? 2 : 12);
    if (info.type == TG_WORD && info.word_count)
        value = (int32_t)info.words[roll(run, info.word_count)];
    CHECK(run, tg_set(run->world, id, value) == tg_set(run->twin, id, value));
}

static void warp_anywhere(endurance *run) {
    const tg_id map = 1 + roll(run, run->maps);
    const tg_map_info info = tg_map_get_info(run->pack, map);
    const tg_place to = {(uint16_t)map, 0, (int16_t)roll(run, info.width),
                         (int16_t)roll(run, info.height)};
    CHECK(run, tg_warp(run->world, to, TG_DOWN) == tg_warp(run->twin, to, TG_DOWN));
}

static void use_any_method(endurance *run) {
    static const char *const methods[] = {"old_rod", "good_rod", "radar", "scent"};
    const tg_id method = tg_find(run->pack, TG_KIND_WORD, methods[roll(run, 4)]);
    CHECK(run, tg_use_method(run->world, method) == tg_use_method(run->twin, method));
}

/// A new one each time would hide what a load forgets to clear, and the same one what it forgets
/// to set.
static void replace_twin(endurance *run) {
    run->twin_is_new = true;
    if (roll(run, 2)) return;
    tg_world_free(run->twin);
    run->twin = tg_world_new(run->pack, &(tg_world_opts){.seed = run->dice.words[0]});
}

static void restore_twin(endurance *run) {
    replace_twin(run);
    CHECK(run, tg_restore(run->twin, run->memory.state, run->memory.state_size) == TG_OK);
    CHECK(run, tg_hash(run->twin) == tg_hash(run->world));
    run->tally->restores++;
}

static void load_twin(endurance *run) {
    size_t size = 0, again = 0;
    tg_load_report report = {0};
    CHECK(run, tg_save(run->world, run->save.data, run->save.size, &size) == TG_OK);
    replace_twin(run);
    CHECK(run, tg_load(run->twin, run->save.data, size, &report) == TG_OK);
    CHECK(run, report.changes == 0);
    if (tg_has_control(run->twin)) {
        CHECK(run, tg_save(run->twin, run->resaved.data, run->resaved.size, &again) == TG_OK);
        CHECK(run, again == size && memcmp(run->save.data, run->resaved.data, size) == 0);
    } else {
        // The map has an `on_load` script, which the world must then run too.
        CHECK(run, tg_load(run->world, run->save.data, size, NULL) == TG_OK);
    }
    CHECK(run, tg_hash(run->twin) == tg_hash(run->world));
    run->tally->loads++;
}

static void meddle(endurance *run) {
    const uint32_t what = roll(run, 2000);
    if (what < 4) restore_twin(run);
    if (what >= 4 && what < 8) set_any_variable(run);
    if (!tg_has_control(run->world)) return;
    if (what >= 100 && what < 140) load_twin(run);
    // Warps reach what lies behind a puzzle, and the spells without them let puzzles be played.
    if (what >= 1000 && what < 1200 && tg_tick(run->world) / 4096 % 2) warp_anywhere(run);
    if (what >= 300 && what < 320) use_any_method(run);
}

static void note_event(endurance *run, const tg_event *event) {
    CHECK(run, event->kind != TG_EVENT_ERROR && event->kind != TG_EVENT_FULL);
    if (event->kind == TG_EVENT_LOAD) run->announced = 0;
    if (event->kind == TG_EVENT_SPAWN) run->announced++;
    if (event->kind == TG_EVENT_DESPAWN) CHECK(run, run->announced-- > 0);
    run->tally->doors +=
        event->kind == TG_EVENT_CROSS || (event->kind == TG_EVENT_WARP && event->object);
    if (event->kind != TG_EVENT_STEP || event->actor.serial != TG_PLAYER_SERIAL) return;
    run->trodden[event->at.map][tile_of(run, event->at)] = true;
    run->tally->steps++;
}

static void check_events(endurance *run) {
    uint32_t count = 0, twins = 0;
    const tg_event *events = tg_events(run->world, &count), *same = tg_events(run->twin, &twins);
    CHECK(run, run->twin_is_new ||
                   (twins == count && memcmp(events, same, count * sizeof *events) == 0));
    run->twin_is_new = false;
    for (uint32_t i = 0; i < count; i++) note_event(run, &events[i]);
    if (tg_has_control(run->world)) run->last_control = tg_tick(run->world);
    CHECK(run, tg_tick(run->world) - run->last_control < LONGEST_WAIT);
}

static void check_actors(endurance *run) {
    tg_actor_view all[MAX_ACTORS];
    const uint32_t count = tg_view_actors(run->world, all, MAX_ACTORS);
    CHECK(run, count == run->announced + 1 && count <= MAX_ACTORS);
    CHECK(run, tg_hash(run->twin) == tg_hash(run->world));
    for (const tg_actor_view *actor = all; actor < all + count; actor++) {
        if (actor->riding) continue;
        CHECK(run, tg_ground_at(run->world, actor->at).terrain != 0);
        CHECK(run, tg_actor_at(run->world, actor->at).serial == actor->actor.serial);
    }
}

/// For one spell in eight the twin's scratch is rebuilt after every tick, so anything that the
/// world's has kept for too long shows, in the state or in the view.
static void rebuild_twin(endurance *run) {
    tg_actor_view views[2][MAX_ACTORS];
    CHECK(run, tg_hash(run->twin) == tg_hash(run->world));
    CHECK(run, tg_restore(run->twin, run->memory.state, run->memory.state_size) == TG_OK);
    const uint32_t count = tg_view_actors(run->world, views[0], MAX_ACTORS);
    CHECK(run, tg_view_actors(run->twin, views[1], MAX_ACTORS) == count && count <= MAX_ACTORS);
    CHECK(run, memcmp(views[0], views[1], count * sizeof **views) == 0);
}

static void play_game(endurance *run, uint64_t ticks) {
    const tg_world_opts opts = {.seed = run->seed};
    assert_int_equal(tg_world_init(run->pack, &opts, run->memory, &run->world), TG_OK);
    run->twin = tg_world_new(run->pack, &opts);
    run->announced = run->last_control = 0;
    tg_random_seed(&run->dice, run->seed, 0);
    for (uint64_t tick = 0; tick < ticks; tick++) {
        reply(run);
        meddle(run);
        const uint32_t input = choose_input(run);
        tg_step(run->world, input);
        tg_step(run->twin, input);
        check_events(run);
        if (roll(run, 16) == 0) check_actors(run);
        if (tick / 1024 % 8 == 1) rebuild_twin(run);
        run->tally->ticks++;
    }
    tg_world_free(run->twin);
}

static void *zeros(size_t count, size_t size) {
    return keep(calloc(count, size), free);
}

/// Every map must have been walked on, over at least half of the tiles that can be stood on.
static void check_visits(const endurance *run) {
    const tg_world *fresh = world_from(run->pack, (tg_world_opts){0});
    for (tg_id map = 1; map <= run->maps; map++) {
        const tg_map_info info = tg_map_get_info(run->pack, map);
        uint32_t open = 0, trodden = 0;
        for (uint32_t tile = 0; tile < info.width * info.height; tile++) {
            const tg_place at = {(uint16_t)map, 0, (int16_t)(tile % info.width),
                                 (int16_t)(tile / info.width)};
            const tg_ground ground = tg_ground_at(fresh, at);
            if (!ground.terrain ||
                ground.traits & (TG_TRAIT_SOLID | TG_TRAIT_LEDGE | TG_TRAIT_WATER))
                continue;
            open++;
            trodden += run->trodden[map][tile];
        }
        const char *name = tg_name(run->pack, TG_KIND_MAP, map);
        print_message("%s: %u of %u tiles of %s\n", run->path, trodden, open, name);
        if (trodden * 2 < open) fail_msg("too little of the map was visited");
    }
}

static void soak_world(const char *path, uint64_t ticks, tally *total) {
    endurance run = {.path = path + sizeof TG_SOURCE_DIR,
                     .pack = pack_of(build_with((tg_compile_opts){.path = path})),
                     .tally = total};
    run.memory = tg_world_needs(run.pack, NULL);
    run.memory.state = zeros(1, run.memory.state_size);
    run.memory.scratch = zeros(1, run.memory.scratch_size);
    const size_t limit = tg_save_limit(world_from(run.pack, (tg_world_opts){0}));
    run.save = (bytes){zeros(1, limit), limit};
    run.resaved = (bytes){zeros(1, limit), limit};
    run.maps = tg_count(run.pack, TG_KIND_MAP);
    assert_in_range(run.maps, 1, MAX_MAPS - 1);
    for (tg_id map = 1; map <= run.maps; map++) {
        const tg_map_info info = tg_map_get_info(run.pack, map);
        run.tries[map] = zeros((size_t)info.width * info.height, sizeof(uint32_t));
        run.trodden[map] = zeros((size_t)info.width * info.height, sizeof(bool));
    }
    for (uint64_t done = 0; done < ticks; done += LONGEST_GAME) {
        run.seed++;
        play_game(&run, ticks - done < LONGEST_GAME ? ticks - done : LONGEST_GAME);
    }
    check_visits(&run);
    release_all();
}

SOAK(the_example_worlds_endure_random_play_with_saves_and_snapshots) {
    const char *wanted = getenv("TG_SOAK_TICKS");
    const uint64_t ticks = wanted ? strtoull(wanted, NULL, 10) : SHORT_RUN;
    tally total = {0};
    glob_t small;
    assert_int_equal(glob(TG_SOURCE_DIR "/examples/fernvale/features/*", 0, NULL, &small), 0);
    const char *const others[] = {"starter", "teahouse", "embed"};
    const uint64_t each = ticks / 2 / (small.gl_pathc + sizeof others / sizeof *others);
    for (size_t i = 0; i < small.gl_pathc; i++) soak_world(small.gl_pathv[i], each, &total);
    globfree(&small);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        soak_world(format_text(TG_SOURCE_DIR "/examples/%s", others[i]), each, &total);
    soak_world(TG_SOURCE_DIR "/examples/fernvale", ticks - total.ticks, &total);
    print_message("%" PRIu64 " ticks, %" PRIu64 " steps, %" PRIu64 " warps and joins, %" PRIu64
                  " replies, %" PRIu64 " loads, %" PRIu64 " restores\n",
                  total.ticks, total.steps, total.doors, total.requests, total.loads,
                  total.restores);
    assert_true(total.doors && total.requests && total.loads && total.restores);
}
