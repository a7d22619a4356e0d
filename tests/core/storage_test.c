// Saves, snapshots, replays and packs.
#include "runtime/core/bytes.h"
#include "runtime/pack/layout.h"
#include "support/saves.h"

#define VARIABLES "var badges = 0 in 0..8\nflag met\nvar mood = calm\n"
#define TOWN(rows)                                                                                 \
    NAMED_MAP("town", rows, "A: character ann {\nwander\npause 0..9\n}\njoin_right field")
#define FIELD                                                                                      \
    NAMED_MAP("field", "B...\n.__.\n.>.D",                                                         \
              "B: character bo {\npatrol right*3\nsay \"Hi\"\n}\nD: warp { to town 1 1 }")
#define WORLD VARIABLES TOWN("A...\n.@..\n....") FIELD

static void play_randomly(tg_world *world, tg_random *random, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks || !tg_has_control(world); tick++) {
        (void)tg_reply(world, 0);
        tg_step(world, tick < ticks ? 1U << tg_random_below(random, 5) : 0);
    }
}

TEST(a_loaded_game_goes_on_exactly_as_the_saved_one) {
    const tg_pack *pack = pack_of(build_text(WORLD));
    for (uint32_t seed = 0; seed < 40; seed++) {
        tg_world *first = world_from(pack, (tg_world_opts){.seed = seed});
        tg_world *second = world_from(pack, (tg_world_opts){.seed = 999});
        tg_random keys;
        tg_random_seed(&keys, seed, 0);
        play_randomly(first, &keys, 20 * seed);
        set(first, "badges", seed % 2 ? "3" : "0");
        assert_string_equal(load_notes(second, save_of(first)), "");
        assert_int_equal(tg_hash(second), tg_hash(first));
        tg_random same = keys;
        play_randomly(first, &keys, 300);
        play_randomly(second, &same, 300);
        assert_int_equal(tg_hash(second), tg_hash(first));
    }
}

TEST(a_save_survives_things_being_added_and_reordered) {
    tg_world *old = world_of(WORLD);
    set(old, "badges", "5");
    set(old, "met", "true");
    set(old, "time", "night");
    press(old, "down wait*50");
    tg_world *new = world_of("flag extra\nvar sky = pink in (red, pink)\n" NAMED_MAP(
        "attic", "..", "") FIELD TOWN("A...\n.@..\n....") VARIABLES);
    assert_string_equal(load_notes(new, save_of(old)), "");
    assert_string_equal(where(new), where(old));
    assert_int_equal(get(new, "badges"), 5);
    assert_int_equal(get(new, "met"), 1);
    assert_int_equal(get(new, "extra"), 0);
    assert_string_equal(tg_name(tg_world_pack(new), TG_KIND_WORD, (tg_id)get(new, "time")),
                        "night");
    press(old, "wait");
    press(new, "wait");
    assert_string_equal(press(new, "wait*200"), press(old, "wait*200"));
}

TEST(loading_reports_what_the_world_has_lost) {
    tg_world *old = world_of(WORLD);
    set(old, "met", "true");
    set(old, "badges", "8");
    tg_world *new = world_of("var badges = 0 in 0..4\nvar mood = 1\n" TEXT_MAP(".@", ""));
    const char *notes = load_notes(new, save_of(old));
    assert_contains(notes, "dropped variable met;");
    assert_contains(notes, "dropped variable mood;");
    assert_contains(notes, "dropped map town;");
    assert_contains(notes, "moved player m;");
    assert_contains(notes, "dropped character town.ann;");
    assert_int_equal(get(new, "badges"), 4);
    assert_string_equal(where(new), "m 1,0");
}

TEST(an_edited_map_starts_afresh_and_keeps_the_player_out_of_walls) {
    tg_world *old = world_of(WORLD);
    set(old, "met", "true");
    press(old, "down wait*99");
    assert_string_equal(where(old), "town 1,2");
    tg_world *new = world_of(VARIABLES TOWN("A..@\n~~..\n~#..") FIELD);
    assert_string_equal(load_notes(new, save_of(old)), "reset map town;moved player town;");
    assert_string_equal(where(new), "town 2,2");
    assert_int_equal(get(new, "met"), 1);
    assert_int_not_equal(tg_actor_at(new, (tg_place){1, 0, 0, 0}).serial, 0);
}

TEST(every_cut_or_altered_save_is_refused_and_changes_nothing) {
    tg_world *world = world_of(WORLD);
    const bytes save = save_of(world);
    press(world, "down");
    const uint64_t hash = tg_hash(world);
    for (size_t at = 0; at < save.size; at++) {
        tg_load_report report = {0};
        void *cut = memcpy(keep(malloc(at + 1), free), save.data, at);
        assert_int_equal(tg_load(world, cut, at, &report), TG_ERR_DAMAGED);
        assert_non_null(report.fault.cause);
        save.data[at] ^= (uint8_t)(1U << at % 8);
        assert_int_equal(tg_load(world, save.data, save.size, NULL), TG_ERR_DAMAGED);
        save.data[at] ^= (uint8_t)(1U << at % 8);
    }
    assert_int_equal(tg_hash(world), hash);
}

SOAK(a_forged_save_is_refused_or_safe_to_play) {
    tg_world *world = world_of(WORLD);
    tg_random random;
    tg_random_seed(&random, 3, 0);
    play_randomly(world, &random, 100);
    const bytes good = save_of(world), bad = save_of(world);
    uint32_t loaded = 0;
    for (int round = 0; round < 3000; round++) {
        memcpy(bad.data, good.data, good.size);
        bad.data[tg_random_below(&random, (uint32_t)good.size)] =
            (uint8_t)tg_random_below(&random, 256);
        seal_save(bad);
        if (tg_load(world, bad.data, bad.size, NULL) != TG_OK) continue;
        loaded++;
        play_randomly(world, &random, 40);
    }
    assert_in_range(loaded, 100, 2900);
}

TEST(a_save_holds_only_the_built_in_variables_that_the_game_chose) {
    tg_world *old = world_of("var season = winter\n" TEXT_MAP("@.\n", ""));
    set(old, "repel", "9");
    assert_in_range(save_of(old).size, 1, 320);
    tg_world *new = world_of("var season = summer\n" TEXT_MAP("@.\n", ""));
    set(new, "lure", "4");
    assert_string_equal(load_notes(new, save_of(old)), "");
    assert_string_equal(tg_name(tg_world_pack(new), TG_KIND_WORD, (tg_id)get(new, "season")),
                        "winter");
    assert_int_equal(get(new, "repel"), 9);
    assert_int_equal(get(new, "lure"), 0);
}

TEST(a_save_from_a_later_release_says_so) {
    tg_world *world = world_of(WORLD);
    const bytes save = save_of(world);
    save.data[4] = 99;
    seal_save(save);
    assert_int_equal(tg_load(world, save.data, save.size, NULL), TG_ERR_VERSION);
}

TEST(saving_needs_control_and_room) {
    tg_world *world = world_of(WORLD);
    uint8_t small[16] = {7};
    size_t size = 0;
    assert_int_equal(tg_save(world, small, sizeof small, &size), TG_ERR_MEMORY);
    assert_int_equal(size, save_of(world).size);
    assert_int_equal(small[0], 7);
    tg_step(world, TG_INPUT_DOWN);
    assert_int_equal(tg_save(world, small, sizeof small, &size), TG_ERR_BUSY);
}

TEST(a_snapshot_in_mid_step_resumes_exactly) {
    const tg_pack *pack = pack_of(build_text(WORLD));
    tg_world *first = world_from(pack, (tg_world_opts){.seed = 4}),
             *second = world_from(pack, (tg_world_opts){0});
    for (int tick = 0; tick < 41; tick++) tg_step(first, TG_INPUT_RIGHT);
    const bytes snapshot = snapshot_of(first);
    assert_int_equal(tg_restore(second, snapshot.data, snapshot.size), TG_OK);
    assert_string_equal(press(second, "right*3 down*2 wait*90"),
                        press(first, "right*3 down*2 wait*90"));
    assert_int_equal(tg_hash(second), tg_hash(first));
}

TEST(a_snapshot_of_something_else_is_refused) {
    tg_world *world = world_of(WORLD);
    const bytes own = snapshot_of(world), other = snapshot_of(world_of(TEXT_MAP("@", "")));
    assert_int_equal(tg_restore(world, other.data, other.size), TG_ERR_OTHER_WORLD);
    assert_int_equal(tg_restore(world, own.data, own.size - 1), TG_ERR_DAMAGED);
    own.data[4]++;
    assert_int_equal(tg_restore(world, own.data, own.size), TG_ERR_VERSION);
}

TEST(the_hash_ignores_unused_capacity_but_not_the_seed) {
    const tg_pack *pack = pack_of(build_text(WORLD));
    tg_world *worlds[] = {world_from(pack, (tg_world_opts){.seed = 1}),
                          world_from(pack, (tg_world_opts){.seed = 1, .actors = 500, .events = 9}),
                          world_from(pack, (tg_world_opts){.seed = 2})};
    for (int i = 0; i < 3; i++) press(worlds[i], "right*4 wait*100");
    assert_int_equal(tg_hash(worlds[0]), tg_hash(worlds[1]));
    assert_int_not_equal(tg_hash(worlds[0]), tg_hash(worlds[2]));
}

TEST(a_world_needs_all_of_its_memory) {
    const tg_pack *pack = pack_of(build_text(WORLD));
    tg_memory memory = tg_world_needs(pack, NULL);
    assert_true(memory.state_size <= 8192);
    memory.state = keep(malloc(memory.state_size), free);
    memory.scratch = keep(malloc(memory.scratch_size), free);
    tg_world *world = NULL;
    assert_int_equal(tg_world_init(pack, &(tg_world_opts){.actors = 40000}, memory, &world),
                     TG_ERR_RANGE);
    assert_int_equal(tg_world_init(pack, NULL, memory, &world), TG_OK);
    memory.scratch_size--;
    assert_int_equal(tg_world_init(pack, NULL, memory, &world), TG_ERR_MEMORY);
}

static void release_driver(void *driver) {
    tg_driver_free(driver);
}

static tg_driver *driver_of(const char *replay) {
    return keep(tg_driver_from_replay("r", replay, strlen(replay)), release_driver);
}

static tg_world *follow(tg_driver *driver, const char *text) {
    tg_world *world = world_from(pack_of(build_text(text)), tg_driver_opts(driver));
    while (tg_driver_step(driver, world)) continue;
    assert_null(tg_driver_error(driver));
    return world;
}

static const char *record_a_game(uint64_t *hash) {
    const tg_world_opts opts = {.seed = 1ULL << 40, .actors = 9};
    tg_world *world =
        world_from(pack_of(build_text(WORLD NAMED_MAP("\"a 100% map\"", ".", ""))), opts);
    tg_recorder *recorder = tg_recorder_new(world, &opts);
    tg_random random;
    tg_random_seed(&random, 8, 0);
    play_randomly(world, &random, 200);
    const bytes save = save_of(world), snapshot = snapshot_of(world);
    assert_contains(tg_recorder_text(recorder), "\nend ");
    assert_int_equal(tg_warp(world, (tg_place){3, 0, 0, 0}, TG_UP), TG_OK);
    assert_int_equal(tg_restore(world, snapshot.data, snapshot.size), TG_OK);
    load_notes(world, save);
    set(world, "time", "night");
    set(world, "weather", "frogs");
    play_randomly(world, &random, 200);
    const char *text = format_text("%s", tg_recorder_text(recorder));
    tg_recorder_free(recorder);
    *hash = tg_hash(world);
    return text;
}

TEST(a_replay_repeats_every_kind_of_call) {
    uint64_t hash = 0;
    tg_driver *driver = driver_of(record_a_game(&hash));
    assert_int_equal(tg_hash(follow(driver, WORLD NAMED_MAP("\"a 100% map\"", ".", ""))), hash);
    assert_null(tg_driver_warnings(driver));
}

TEST(a_replay_of_another_world_runs_and_says_so) {
    uint64_t hash = 0;
    tg_driver *driver = driver_of(record_a_game(&hash));
    follow(driver, WORLD);
    assert_contains(tg_driver_warnings(driver), "r:3: warning: the world differs");
    assert_contains(tg_driver_warnings(driver), "from here on the run differs");
}

TEST(a_replay_is_read_as_editors_save_it) {
    tg_driver *driver =
        driver_of("\xEF\xBB\xBFtallgrass replay 1\r\n\r\n// note\r\n  STEP\tdown  16 \r\n");
    assert_string_equal(where(follow(driver, WORLD)), "town 1,2");
}

TEST(a_bad_replay_names_its_line) {
    assert_contains(tg_driver_error(driver_of("tallgrass replay 1\nseed 1\nstep sideways 3\n")),
                    "r:3: error");
    assert_contains(tg_driver_error(driver_of("")), "r:1: error: this is not a replay");
    assert_contains(tg_driver_error(driver_of("tallgrass replay 2")), "later version");
}

static bytes copy_of_pack(void) {
    bytes copy = {0};
    const void *original = tg_build_bytes(build_text(WORLD), &copy.size);
    copy.data = memcpy(keep(malloc(copy.size), free), original, copy.size);
    return copy;
}

TEST(a_cut_or_altered_pack_is_refused_with_a_cause) {
    const bytes pack = copy_of_pack();
    const tg_pack *opened = NULL;
    for (size_t at = 0; at < pack.size; at += 7) {
        tg_fault fault = {0};
        assert_int_equal(tg_pack_open(pack.data, at, &opened, &fault), TG_ERR_DAMAGED);
        assert_non_null(fault.cause);
        pack.data[at] ^= 0x10;
        assert_int_not_equal(tg_pack_open(pack.data, pack.size, &opened, NULL), TG_OK);
        pack.data[at] ^= 0x10;
    }
    assert_int_equal(tg_pack_open(pack.data + 1, pack.size - 1, &opened, NULL), TG_ERR_MEMORY);
}

SOAK(a_forged_pack_is_refused_or_safe_to_play) {
    const bytes good = copy_of_pack(), bad = copy_of_pack();
    tg_random random;
    tg_random_seed(&random, 6, 0);
    uint32_t opened = 0;
    for (int round = 0; round < 6000; round++) {
        tg_pack *forged = memcpy(bad.data, good.data, good.size);
        const uint32_t at = 16 + tg_random_below(&random, (uint32_t)good.size - 16);
        bad.data[at] = (uint8_t)tg_random_below(&random, round % 2 ? 4 : 256);
        forged->hash = tg_pack_digest(forged);
        const tg_pack *pack = NULL;
        if (tg_pack_open(bad.data, bad.size, &pack, NULL) != TG_OK) continue;
        opened++;
        tg_world *world = tg_world_new(pack, NULL);
        for (int tick = 0; tick < 60; tick++) {
            tg_actor_view views[4];
            (void)tg_reply(world, 0);
            tg_step(world, 1U << tg_random_below(&random, 5));
            tg_view_actors(world, views, 4);
        }
        tg_world_free(world);
    }
    assert_in_range(opened, 100, 5900);
}

TEST(a_pack_may_be_larger_than_any_source) {
    const size_t size = (size_t)65 << 20;
    char *large = keep(calloc(size, 1), free);
    const tg_memory_file files[] = {{"large", large, size}, {0}};
    const tg_compile_opts opts = {.path = "large", .loader = tg_memory_loader(files)};
    assert_contains(diagnostics_of(build_with(opts)), "larger than 64 MB");
    memcpy(large, "TGPK", sizeof "TGPK");
    assert_contains(diagnostics_of(build_with(opts)), "cannot open this pack");
}
