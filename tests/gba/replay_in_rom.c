// Follows a replay here to learn its calls, then makes them inside a ROM. See `replay` beside this.
#include "host/cartridge.h"
#include "host/emulator.h"
#include "host/report.h"
#include "replay/calls.h"
#include "tallgrass/files.h"
#include "tallgrass/replay.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/// No call takes this many frames, nor does opening a pack take that many.
enum { FRAMES_A_CALL = 60, FRAMES_TO_OPEN = 36000 };

typedef struct job {
    const char *world, *replay, *load, *save;
    byte_list payload, calls;
    uint64_t call_total;
} job;

static void note_call(void *user, const tg_call *call) {
    job *work = user;
    work->call_total++;
    replay_call row = {.kind = call->kind, .size = (uint32_t)call->size};
    memcpy(row.arguments, call->arguments, sizeof row.arguments);
    if (call->size) row.bytes = append_aligned(&work->payload, call->bytes, call->size);
    replay_call *last =
        work->calls.size ? (replay_call *)(work->calls.data + work->calls.size) - 1 : NULL;
    if (last && memcmp(last, &row, offsetof(replay_call, repeats)) == 0) {
        last->repeats++;
        return;
    }
    row.repeats = 1;
    append(&work->calls, &row, sizeof row);
}

static char *read_or_report(const char *path, size_t *size) {
    char *bytes = NULL;
    const char *why = path ? tg_read_file(path, &bytes, size) : NULL;
    if (why) report_error(path, "cannot read it: %s", why);
    return bytes;
}

static void follow(job *work, tg_driver *driver, tg_world *world) {
    size_t size = 0;
    char *save = read_or_report(work->load, &size);
    tg_observe(world, note_call, work);
    if (save && tg_load(world, save, size, NULL) != TG_OK)
        report_error(work->load, "cannot load this save");
    free(save);
    while (tg_driver_step(driver, world)) continue;
}

static void write_order(job *work, const tg_build *build) {
    size_t size = 0;
    char *text = read_or_report(work->replay, &size);
    tg_driver *driver =
        text ? tg_driver_from_replay(work->replay, text, size) : tg_driver_from_keys("", 1);
    free(text);
    const tg_world_opts opts =
        driver && work->replay ? tg_driver_opts(driver) : (tg_world_opts){.seed = 1};
    tg_world *world = driver ? tg_world_new(tg_build_pack(build), &opts) : NULL;
    replay_order order = {.seed = {(uint32_t)opts.seed, (uint32_t)(opts.seed >> 32)},
                          .actors = opts.actors,
                          .events = opts.events};
    append(&work->payload, NULL, sizeof order);
    if (world && !tg_driver_error(driver)) follow(work, driver, world);
    if (!world || tg_driver_error(driver))
        report_error(work->world, "%s", world ? tg_driver_error(driver) : "out of memory");
    tg_world_free(world);
    tg_driver_free(driver);

    const void *pack = tg_build_bytes(build, &size);
    order.pack = append_aligned(&work->payload, pack, size);
    order.pack_size = (uint32_t)size;
    order.calls = append_aligned(&work->payload, work->calls.data, work->calls.size);
    order.call_count = (uint32_t)(work->calls.size / sizeof(replay_call));
    memcpy(work->payload.data, &order, sizeof order);
}

static void write_save(const char *path, emulator *console, const replay_result *result) {
    void *save = allocate(result->save_size, 1);
    const char *why = result->saved == TG_OK ? NULL : tg_result_text((tg_result)result->saved);
    if (!why) emulator_read(console, result->save_address, save, result->save_size);
    if (!why) why = tg_write_file(path, save, result->save_size);
    if (why) report_error(path, "cannot save: %s", why);
    free(save);
}

static void run(const job *work) {
    char rom[sizeof TG_GBA_PROGRAMS + 32];
    (void)snprintf(rom, sizeof rom, TG_GBA_PROGRAMS "/replay-%d.gba", (int)getpid());
    const char *why = write_cartridge(rom, TG_GBA_PROGRAMS "/replay.bin", "replay", &work->payload);
    emulator *console = why ? NULL : emulator_new(rom, NULL);
    (void)remove(rom);
    if (!console) {
        report_error(rom, "%s", why ? why : "the emulator refuses it");
        return;
    }
    replay_result result;
    emulator_await(console, FRAMES_TO_OPEN + work->call_total * FRAMES_A_CALL, &result,
                   sizeof result);
    if (result.end == REPLAY_NO_WORLD)
        report_error(work->world, "the ROM could not open it, or has too little memory for it");
    else if (result.end != REPLAY_DONE || emulator_faults(console))
        report_error(work->world, "the ROM crashed");
    else if (work->save)
        write_save(work->save, console, &result);
    if (!has_errors()) printf("%08" PRIx32 "%08" PRIx32 "\n", result.hash[1], result.hash[0]);
    emulator_free(console);
}

int main(int argc, char **argv) {
    job work = {.world = argv[1]};
    bool understood = argc % 2 == 0;
    for (int i = 2; understood && i < argc; i += 2) {
        const char **value = strcmp(argv[i], "--replay") == 0 ? &work.replay
                             : strcmp(argv[i], "--load") == 0 ? &work.load
                             : strcmp(argv[i], "--save") == 0 ? &work.save
                                                              : NULL;
        if (value) *value = argv[i + 1];
        understood = value != NULL;
    }
    if (!understood) {
        (void)fputs("usage: replay WORLD [--replay FILE] [--load FILE] [--save FILE]\n", stderr);
        return 2;
    }
    tg_build *build = compile_world(work.world);
    if (build) write_order(&work, build);
    if (!has_errors()) run(&work);
    tg_build_free(build);
    free(work.payload.data);
    free(work.calls.data);
    return has_errors();
}
