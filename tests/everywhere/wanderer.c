// Usage: wanderer WORLD SEED TICKS [SAVE]
// Plays a world at random, from its start or from the save, and prints the replay. It turns up
// beside every kind of object and changes variables, so that a few minutes meet all of a world.
#include <stdio.h>
#include <stdlib.h>

#include <tallgrass/compiler.h>
#include <tallgrass/files.h>
#include <tallgrass/replay.h>
#include <tallgrass/tallgrass.h>

typedef struct wanderer {
    const tg_pack *pack;
    tg_world *world;
    uint64_t random;
} wanderer;

static uint32_t below(wanderer *it, uint32_t bound) {
    it->random = it->random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((it->random >> 32) * bound >> 32);
}

static tg_id any(wanderer *it, tg_kind kind) {
    return 1 + below(it, tg_count(it->pack, kind));
}

static int32_t between(wanderer *it, int32_t lowest, int32_t highest) {
    const int64_t span = (int64_t)highest - lowest + 1;
    return lowest + (int32_t)below(it, span < 40 ? (uint32_t)span : 40);
}

/// A call that the world refuses changes nothing and is not recorded, so none here is checked.
static void answer(wanderer *it) {
    for (const tg_request *request; (request = tg_pending(it->world));)
        (void)tg_reply(it->world, between(it, request->lowest, request->highest));
}

static void change_a_variable(wanderer *it) {
    const tg_id variable = any(it, TG_KIND_VARIABLE);
    const tg_variable_info info = tg_variable_get_info(it->pack, variable);
    if (below(it, 3) == 0)
        (void)tg_set(it->world, variable, info.initial);
    else if (info.word_count > 0)
        (void)tg_set(it->world, variable, (int32_t)info.words[below(it, info.word_count)]);
    else
        (void)tg_set(it->world, variable, between(it, info.min < 0 ? 0 : info.min, info.max));
}

/// Beside an object and facing it, or else anywhere on its map.
static void turn_up(wanderer *it) {
    tg_place at = tg_object_get_info(it->pack, any(it, TG_KIND_OBJECT)).at;
    const tg_direction facing = (tg_direction)below(it, 4);
    at.x = (int16_t)(at.x + (facing == TG_LEFT) - (facing == TG_RIGHT));
    at.y = (int16_t)(at.y + (facing == TG_UP) - (facing == TG_DOWN));
    if (at.map == 0 || below(it, 3) == 0) {
        at = (tg_place){.map = (uint16_t)any(it, TG_KIND_MAP)};
        const tg_map_info map = tg_map_get_info(it->pack, at.map);
        at.x = (int16_t)below(it, map.width);
        at.y = (int16_t)below(it, map.height);
    }
    if (tg_warp(it->world, at, facing) != TG_OK) return;
    tg_step(it->world, below(it, 2) ? TG_INPUT_ACTION : 1U << facing);
}

static void do_something(wanderer *it) {
    static const uint32_t manners[] = {0, 0, 0, TG_INPUT_RUN, TG_INPUT_RUN, TG_INPUT_TURN};
    const uint32_t whim = below(it, 100);
    if (whim < 12) {
        turn_up(it);
    } else if (whim < 17) {
        change_a_variable(it);
    } else if (whim < 27) {
        (void)tg_use_method(it->world, any(it, TG_KIND_WORD));
    } else if (whim < 37) {
        tg_step(it->world, TG_INPUT_ACTION);
    } else {
        const uint32_t manner = manners[below(it, sizeof manners / sizeof *manners)];
        const uint32_t input = whim < 42 ? 0 : manner | 1U << below(it, 4);
        for (uint32_t ticks = 1 + below(it, 60); ticks > 0 && !tg_pending(it->world); ticks--)
            tg_step(it->world, input);
    }
}

static bool load(tg_world *world, const char *path) {
    char *bytes = NULL;
    size_t size = 0;
    const bool loaded =
        !tg_read_file(path, &bytes, &size) && tg_load(world, bytes, size, NULL) == TG_OK;
    free(bytes);
    return loaded;
}

/// It ends with the player in control, where a game can be saved.
static bool wander(wanderer *it, const tg_world_opts *opts, uint32_t ticks) {
    tg_recorder *recorder = tg_recorder_new(it->world, opts);
    const uint32_t end = tg_tick(it->world) + ticks;
    while (tg_tick(it->world) < end ||
           (!tg_has_control(it->world) && tg_tick(it->world) < end + ticks)) {
        answer(it);
        if (tg_tick(it->world) < end)
            do_something(it);
        else
            tg_step(it->world, 0);
    }
    const char *replay = recorder ? tg_recorder_text(recorder) : NULL;
    const bool whole = replay && tg_has_control(it->world) && fputs(replay, stdout) >= 0;
    tg_recorder_free(recorder);
    return whole;
}

int main(int argc, char **argv) {
    if (argc < 4) return 2;
    const tg_world_opts opts = {.seed = strtoull(argv[2], NULL, 10)};
    tg_build *build = tg_compile(&(tg_compile_opts){.path = argv[1]});
    wanderer it = {.pack = build ? tg_build_pack(build) : NULL, .random = opts.seed};
    it.world = it.pack ? tg_world_new(it.pack, &opts) : NULL;
    const bool whole = it.world && (argc == 4 || load(it.world, argv[4])) &&
                       wander(&it, &opts, (uint32_t)strtoul(argv[3], NULL, 10));
    if (!whole) (void)fprintf(stderr, "wanderer: cannot play %s to a place to save\n", argv[1]);
    tg_world_free(it.world);
    tg_build_free(build);
    return !whole;
}
