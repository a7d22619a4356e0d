// Saves and replays that a release wrote must open, whole, in every later one.
#include "support/support.h"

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

TEST(a_replay_of_format_1_plays_to_the_same_end) {
    const bytes replay = read_file(STORED "1.replay");
    tg_driver *driver = tg_driver_from_replay("1.replay", (const char *)replay.data, replay.size);
    tg_world *world = world_from(stored_pack(), tg_driver_opts(driver));
    while (tg_driver_step(driver, world)) continue;
    const bool followed = !tg_driver_error(driver);
    tg_driver_free(driver);
    assert_true(followed);
    assert_played(world);
}
