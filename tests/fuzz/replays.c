// The target for replays and keys: a character that picks the world, from '0', and then the text.
#include "analysis/buffer.h"
#include "fuzz/fuzz.h"

/// A line may ask for any number of ticks.
enum { MAX_TICKS = 400 };

void seed_replays(void) {
    for (uint32_t i = 0; i < example_count(); i++) {
        game it = begin_game(example(i), i);
        tg_recorder *recorder = tg_recorder_new(it.world, &it.opts);
        play(&it, 16);
        tg_buffer seed = {0};
        tg_buffer_print(&seed, "%c%s", (char)('0' + i), tg_recorder_text(recorder));
        add_seed(seed.text, seed.size);
        free(seed.text);
        tg_recorder_free(recorder);
        end_game(&it);
    }
}

static void follow(tg_driver *driver, const tg_pack *pack) {
    REQUIRE(driver);
    const tg_world_opts opts = tg_driver_opts(driver);
    tg_world *world = tg_driver_error(driver) ? NULL : tg_world_new(pack, &opts);
    for (uint32_t i = 0; world && i < MAX_TICKS && tg_driver_step(driver, world); i++)
        query_events(world);
    if (world) query_world(world, tg_view_player(world).from);
    if (tg_driver_error(driver)) touch(tg_driver_error(driver));
    if (tg_driver_warnings(driver)) touch(tg_driver_warnings(driver));
    tg_world_free(world);
    tg_driver_free(driver);
}

void fuzz_replay(fuzz_input input) {
    const tg_pack *pack = example(take(&input, 1) - '0');
    char *keys = strndup((const char *)input.bytes, input.size);
    follow(tg_driver_from_replay("a.replay", (const char *)input.bytes, input.size), pack);
    follow(tg_driver_from_keys(keys, 2), pack);
    free(keys);
}
