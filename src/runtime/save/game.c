// The first section of a save: the seed, the clock and the random streams.
#include "runtime/save/codec.h"

static void save_game(const tg_world *world, tg_writer *out) {
    const tg_state *state = world->state;
    tg_write_number(out, state->seed[0]);
    tg_write_number(out, state->seed[1]);
    tg_write_number(out, state->tick);
    tg_write_number(out, state->last_serial);
    for (uint32_t stream = 0; stream < TG_STREAM_COUNT; stream++)
        for (uint32_t i = 0; i < 4; i++) tg_write_number(out, state->streams[stream].words[i]);
}

static void load_game(tg_world *world, tg_reader *in) {
    const uint32_t low = tg_read_number(in), high = tg_read_number(in);
    const uint32_t tick = tg_read_number(in), last_serial = tg_read_number(in);
    if (in->apply) {
        tg_world_reset(world, (uint64_t)high << 32 | low);
        world->state->tick = tick;
        world->state->last_serial = last_serial;
    }
    for (uint32_t stream = 0; stream < TG_STREAM_COUNT && tg_read_more(in); stream++) {
        tg_random random;
        for (uint32_t i = 0; i < 4; i++) random.words[i] = tg_read_number(in);
        if (!tg_random_is_sound(&random)) in->failed = true;
        if (in->apply) world->state->streams[stream] = random;
    }
}

const tg_save_section tg_game_section = {"GAME", "game", save_game, load_game};
