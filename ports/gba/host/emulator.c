#include "host/emulator.h"

#include "host/bytes.h"

#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>

enum { WIDTH = 240, HEIGHT = 160, FAULTS_SHOWN = 5 };

struct emulator {
    struct mLogger logger;
    struct mCore *core;
    uint32_t faults;
    color_t frame[WIDTH * HEIGHT];
    uint32_t pixels[WIDTH * HEIGHT];
};

static void note_fault(struct mLogger *logger, int category, enum mLogLevel level,
                       const char *format, va_list arguments) {
    emulator *console = (emulator *)logger;
    if (!(level & (mLOG_FATAL | mLOG_ERROR | mLOG_GAME_ERROR))) return;
    if (console->faults++ >= FAULTS_SHOWN) return;
    (void)fprintf(stderr, "%s: ", mLogCategoryName(category));
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
}

/// libmgba has one logger for all its cores.
static struct mCore *core_of(emulator *console) {
    mLogSetDefaultLogger(&console->logger);
    return console->core;
}

emulator *emulator_new(const char *rom_path, const uint8_t *sram) {
    emulator *console = allocate(1, sizeof *console);
    console->logger.log = note_fault;
    console->core = GBACoreCreate();
    struct mCore *core = core_of(console);
    core->init(core);
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, console->frame, WIDTH);
    if (!mCoreLoadFile(core, rom_path)) {
        emulator_free(console);
        return NULL;
    }
    if (sram) core->loadSave(core, VFileMemChunk(sram, EMULATOR_SRAM_SIZE));
    core->reset(core);
    return console;
}

void emulator_free(emulator *console) {
    struct mCore *core = core_of(console);
    mCoreConfigDeinit(&core->config);
    core->deinit(core);
    mLogSetDefaultLogger(NULL);
    free(console);
}

void emulator_hold(emulator *console, uint32_t buttons) {
    core_of(console)->setKeys(console->core, buttons);
}

void emulator_frame(emulator *console, uint32_t buttons) {
    emulator_hold(console, buttons);
    console->core->runFrame(console->core);
}

void emulator_step(emulator *console) {
    core_of(console)->step(console->core);
}

void emulator_read(emulator *console, uint32_t address, void *out, size_t size) {
    struct mCore *core = core_of(console);
    for (uint32_t i = 0; i < size; i++)
        ((uint8_t *)out)[i] = (uint8_t)core->busRead8(core, address + i);
}

const uint8_t *emulator_sram(emulator *console) {
    size_t size = 0;
    return core_of(console)->getMemoryBlock(console->core, EMULATOR_SRAM >> 24, &size);
}

bool emulator_await(emulator *console, uint64_t frames, void *mailbox, size_t size) {
    uint32_t done = 0;
    for (; frames > 0 && !done; frames--) {
        emulator_frame(console, 0);
        emulator_read(console, EMULATOR_MAILBOX, &done, sizeof done);
    }
    emulator_read(console, EMULATOR_MAILBOX, mailbox, size);
    return done != 0;
}

tg_canvas emulator_screen(emulator *console) {
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
        const uint32_t bgr = console->frame[i];
        console->pixels[i] = 0xFF000000 | (bgr & 0xFF) << 16 | (bgr & 0xFF00) | (bgr >> 16 & 0xFF);
    }
    return (tg_canvas){console->pixels, WIDTH, HEIGHT, WIDTH};
}

uint32_t emulator_faults(const emulator *console) {
    return console->faults;
}
