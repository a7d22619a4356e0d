// Saves and replays that a release wrote must open, whole, in every later one.
#include "analysis/play/calls.h"
#include "support/saves.h"

#define STORED TG_SOURCE_DIR "/tests/stored/"

static const tg_pack *stored_pack(void) {
    return pack_of(build_with((tg_compile_opts){.path = STORED "world.tg"}));
}

static bool is_open(const tg_world *world, int16_t x, int16_t y) {
    return !(tg_ground_at(world, (tg_place){1, 0, x, y}).traits & TG_TRAIT_SOLID);
}

/// The sign was read, the boulder pushed down, and the trainer lured out and beaten.
static void assert_played(const tg_world *world) {
    const tg_pack *pack = tg_world_pack(world);
    assert_string_equal(where(world), "yard 6,3");
    assert_int_equal(get(world, "coins"), 7);
    assert_int_equal(get(world, "opened"), 1);
    assert_int_equal(get(world, "ann.beaten"), 1);
    assert_int_equal(get(world, "mood"), tg_find(pack, TG_KIND_WORD, "cross"));
    assert_int_equal(get(world, "time"), tg_find(pack, TG_KIND_WORD, "night"));
    assert_true(is_open(world, 2, 3) && !is_open(world, 2, 4));
    assert_int_not_equal(tg_actor_at(world, (tg_place){1, 0, 6, 2}).serial, 0);
}

TEST(a_save_of_format_1_loads_whole) {
    const bytes save = read_file(STORED "1.save");
    tg_world *world = world_from(stored_pack(), (tg_world_opts){0});
    tg_load_report report = {0};
    assert_int_equal(tg_load(world, save.data, save.size, &report), TG_OK);
    assert_int_equal(report.changes, 0);
    assert_played(world);
    assert_lacks(press(world, "wait"), "walker");
}

typedef tg_world *world_maker(tg_world_opts opts);

static tg_world *small_world(tg_world_opts opts) {
    return world_from(stored_pack(), opts);
}

static tg_world *replayed(const char *path, world_maker *make) {
    const bytes replay = read_file(path);
    tg_driver *driver = tg_driver_from_replay(path, (const char *)replay.data, replay.size);
    tg_world *world = make(tg_driver_opts(driver));
    while (tg_driver_step(driver, world)) continue;
    const bool followed = !tg_driver_error(driver);
    tg_driver_free(driver);
    assert_true(followed);
    return world;
}

TEST(a_replay_of_format_1_plays_to_the_same_end) {
    assert_played(replayed(STORED "1.replay", small_world));
}

/// It loses the trainer's battle, and goes back to a snapshot from the middle of that script.
TEST(a_replay_that_holds_an_earlier_releases_snapshot_plays_to_the_same_end) {
    assert_played(replayed(STORED "1-rewound.replay", small_world));
}

static uint8_t beam_bytes[3];

static void enter_beam(const tg_host_feature *beam) {
    memcpy(beam->bytes, (const uint8_t[]){1, 2, 3}, beam->size);
}

static void load_beam(const tg_host_feature *beam) {
    memcpy(beam_bytes, beam->bytes, sizeof beam_bytes);
}

static tg_world *full_world_with(tg_world_opts opts, const tg_feature_hooks *hooks) {
    tg_world *world =
        world_from(pack_of(build_with((tg_compile_opts){.path = STORED "full.tg"})), opts);
    assert_int_equal(tg_register_feature(world, "beam", hooks, NULL), TG_OK);
    return world;
}

static tg_world *full_world(tg_world_opts opts) {
    static const tg_feature_hooks hooks = {.enter = enter_beam};
    return full_world_with(opts, &hooks);
}

static bytes full_save(uint32_t version) {
    return read_file(format_text(STORED "%u-full.save", version));
}

static tg_world *loaded(uint32_t version) {
    static const tg_feature_hooks hooks = {.load = load_beam};
    tg_world *world = full_world_with((tg_world_opts){0}, &hooks);
    assert_string_equal(load_notes(world, full_save(version)), "");
    return world;
}

static uint32_t save_version(void) {
    return word_at(save_of(world_of("")).data + 4);
}

static uint32_t role_at(const tg_world *world, int16_t x, int16_t y) {
    return tg_creature_get_info(world, tg_actor_at(world, (tg_place){1, 0, x, y})).role;
}

static void assert_same_bytes(bytes a, bytes b) {
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.data, b.data, a.size);
}

// These three fail for a new version of either format until its files are here. To make its save,
// load the last version's and save again.

TEST(every_version_of_the_save_format_has_a_full_save_that_loads_whole) {
    for (uint32_t version = 1; version <= save_version(); version++) {
        assert_int_equal(word_at(full_save(version).data + 4), version);
        const tg_world *world = loaded(version);
        const tg_pack *pack = tg_world_pack(world);
        const tg_roamer_info roamer = tg_roamer_get_info(world, 1);
        assert_string_equal(where(world), "meadow 4,5");
        assert_int_equal(tg_tick(world), 244);
        assert_int_equal(get(world, "debt"), -300);
        assert_int_equal(get(world, "chain"), 1);
        assert_int_equal(tg_radar_patch(world, 1).at.x, 6);
        assert_string_equal(tg_name(pack, TG_KIND_ENCOUNTERS, roamer.encounters), "hills");
        assert_string_equal(tg_name(pack, TG_KIND_SPECIES, roamer.creature.species), "Frostoat");
        assert_memory_equal(beam_bytes, ((const uint8_t[]){1, 2, 3}), 3);
        assert_int_equal(role_at(world, 4, 4), TG_COMPANION);
        assert_int_equal(role_at(world, 4, 0), TG_PLACED);
        assert_int_equal(role_at(world, 3, 2), TG_GENERATED);
        assert_int_not_equal(tg_actor_at(world, (tg_place){1, 0, 1, 0}).serial, 0);
        assert_int_equal(tg_actor_at(world, (tg_place){1, 0, 3, 0}).serial, 0);
        assert_int_not_equal(tg_actor_at(world, (tg_place){2, 0, 2, 0}).serial, 0);
    }
}

/// So a new section or field cannot come without a new version, and with it a new file.
TEST(the_latest_full_save_is_byte_for_byte_what_is_written_now_and_no_section_is_empty) {
    const bytes save = full_save(save_version());
    assert_same_bytes(save_of(loaded(save_version())), save);
    for (size_t at = 12; at < save.size - 4; at += 8 + word_at(save.data + at + 4))
        assert_int_not_equal(word_at(save.data + at + 4), 0);
}

TEST(every_version_of_the_replay_format_has_a_replay_that_ends_in_the_full_save) {
    for (uint32_t version = 1; version <= TG_REPLAY_VERSION; version++) {
        const char *path = format_text(STORED "%u-full.replay", version);
        assert_contains((const char *)read_file(path).data,
                        format_text("tallgrass replay %u\n", version));
        assert_same_bytes(save_of(replayed(path, full_world)), save_of(loaded(1)));
    }
}
