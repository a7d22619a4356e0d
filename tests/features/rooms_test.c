// The example rooms, saved and restored at every tick of their solutions.
#include "compiler/build.h"
#include "support/story.h"

enum { MAX_CALLS = 8000 };

static const struct {
    const char *name, *answers;
} rooms[] = {{"lift", "2 1"},   {"furnishing", "0 1"}, {"shuttle", "0 3"}, {"planes", ""},
             {"clock", ""},     {"doors", ""},         {"slider", ""},     {"water_level", ""},
             {"platforms", ""}, {"rotor", ""},         {"boulders", ""}};

typedef struct solution {
    const tg_pack *pack;
    tg_call calls[MAX_CALLS];
    uint32_t count;
    uint64_t hash;
} solution;

static void note_call(void *user, const tg_call *call) {
    solution *recorded = user;
    assert_true(recorded->count < MAX_CALLS);
    recorded->calls[recorded->count++] = *call;
}

static tg_world *new_world(const tg_pack *pack, uint64_t seed) {
    return world_from(pack, (tg_world_opts){.seed = seed});
}

/// Presses the keys of the room's first test.
static const solution *solve(size_t room) {
    const tg_build *build = build_with((tg_compile_opts){
        .path = format_text(TG_SOURCE_DIR "/examples/fernvale/features/%s", rooms[room].name)});
    solution *recorded = keep(calloc(1, sizeof *recorded), free);
    recorded->pack = pack_of(build);
    const tg_model_test *test = &build->tests.items[0];
    const char *keys = "";
    for (uint32_t i = 0; i < test->steps.count; i++)
        if (test->steps.items[i].action == TG_TEST_PRESS)
            keys = format_text("%s %s", keys, test->steps.items[i].text);
    tg_world *world = new_world(recorded->pack, 1);
    tg_observe(world, note_call, recorded);
    story_of(world, keys, rooms[room].answers);
    recorded->hash = tg_hash(world);
    return recorded;
}

/// Says whether the player touched the goal.
static bool play(tg_world *world, const solution *recorded, uint32_t from, uint32_t to) {
    bool arrived = false;
    for (const tg_call *call = recorded->calls + from; call < recorded->calls + to; call++) {
        if (call->kind == TG_CALL_REPLY) {
            assert_int_equal(tg_reply(world, call->arguments[0]), TG_OK);
            continue;
        }
        tg_step(world, (uint32_t)call->arguments[0]);
        uint32_t count = 0;
        const tg_event *events = tg_events(world, &count);
        for (uint32_t i = 0; i < count; i++) arrived = arrived || events[i].kind == TG_EVENT_TOUCH;
    }
    return arrived;
}

TEST(a_save_at_any_tick_of_a_solution_finishes_the_same) {
    for (size_t room = 0; room < TG_COUNT_OF(rooms); room++) {
        const solution *recorded = solve(room);
        tg_world *world = new_world(recorded->pack, 1);
        uint32_t saves = 0;
        for (uint32_t i = 0; i < recorded->count; play(world, recorded, i, i + 1), i++) {
            if (!tg_has_control(world)) continue;
            const bytes save = save_of(world);
            tg_world *fresh = new_world(recorded->pack, 99);
            tg_load_report report = {0};
            assert_int_equal(tg_load(fresh, save.data, save.size, &report), TG_OK);
            assert_int_equal(report.changes, 0);
            if (!play(fresh, recorded, i, recorded->count) || tg_hash(fresh) != recorded->hash)
                fail_msg("%s differs after a save at call %u", rooms[room].name, i);
            saves++;
        }
        assert_true(saves >= 5);
    }
}

static void assert_same_ground(const tg_world *a, const tg_world *b) {
    const tg_id map = tg_view_player(a).at.map;
    const tg_map_info info = tg_map_get_info(tg_world_pack(a), map);
    for (uint32_t i = 0; i < info.width * info.height * info.surface_count; i++) {
        const tg_place at = {(uint16_t)map, (uint16_t)(i / info.width / info.height),
                             (int16_t)(i % info.width), (int16_t)(i / info.width % info.height)};
        const tg_ground left = tg_ground_at(a, at), right = tg_ground_at(b, at);
        assert_memory_equal(&left, &right, sizeof left);
    }
}

TEST(a_snapshot_in_mid_ride_goes_on_the_same) {
    for (size_t room = 0; room < TG_COUNT_OF(rooms); room++) {
        const solution *recorded = solve(room);
        tg_world *world = new_world(recorded->pack, 1), *other = new_world(recorded->pack, 99);
        for (uint32_t i = 0; i < recorded->count; play(world, recorded, i, i + 1), i++) {
            if (i % 7) continue;
            const bytes snapshot = snapshot_of(world);
            assert_int_equal(tg_restore(other, snapshot.data, snapshot.size), TG_OK);
            assert_same_ground(world, other);
            play(other, recorded, i, recorded->count);
            assert_true(tg_hash(other) == recorded->hash);
        }
    }
}

SOAK(random_play_never_leaves_the_player_inside_anything) {
    for (size_t room = 0; room < TG_COUNT_OF(rooms); room++) {
        const solution *recorded = solve(room);
        tg_world *world = new_world(recorded->pack, 1), *loaded = new_world(recorded->pack, 2);
        play(world, recorded, 0, recorded->count / 2);
        for (uint32_t i = 0, noise = (uint32_t)room; i < 20000; i++) {
            noise = noise * 1664525U + 1013904223U;
            const tg_request *request = tg_pending(world);
            if (request) tg_reply(world, (int32_t)(noise >> 16) % (request->highest % 8 + 1));
            tg_step(world, 1U << (noise >> 24) % 5);
            if (!tg_has_control(world)) continue;
            assert_false(tg_ground_at(world, tg_view_player(world).at).traits & TG_TRAIT_SOLID);
            if (i % 16) continue;
            const bytes save = save_of(world);
            assert_int_equal(tg_load(loaded, save.data, save.size, NULL), TG_OK);
            assert_same_ground(world, loaded);
        }
    }
}

TEST(every_room_is_proven) {
    for (size_t room = 0; room < TG_COUNT_OF(rooms); room++) {
        const outcome result = shell(
            "tallgrass solve " TG_SOURCE_DIR "/examples/fernvale/features/%s", rooms[room].name);
        if (result.status != 0) fail_msg("%s: %s%s", rooms[room].name, result.out, result.err);
    }
}
