// A world's ROM in an emulator, with a world here that mirrors the one inside it.
#ifndef TG_TESTS_GBA_RIG_H
#define TG_TESTS_GBA_RIG_H

#include "support/support.h"

#include "host/emulator.h"
#include "player/status.h"
#include "system/hardware.h"

#define EXAMPLE(name) TG_SOURCE_DIR "/examples/" name

typedef struct gba_rig {
    const char *rom;
    emulator *console;
    player_status status;
    tg_world *world;
    tg_renderer *renderer;
} gba_rig;

/// Runs the converter, which writes "world.gba" into the scratch folder.
outcome convert(const char *world, const char *options);
/// Builds a ROM, which must give no message, and switches on with a blank battery.
gba_rig *rig_of(const char *world);
gba_rig *rig_of_text(const char *text);
/// Switches off, and on again with that memory. Returns once the first frame has been planned.
void reboot(gba_rig *rig, const uint8_t *sram);
/// A copy of the battery's memory.
uint8_t *sram_of(gba_rig *rig);

/// Each runs frames, and then brings `status` and `world` up to date.
void hold(gba_rig *rig, uint32_t buttons, uint32_t frames);
void tap(gba_rig *rig, uint32_t buttons);
/// Until the player has control, or there is a request.
void settle(gba_rig *rig);
/// Stops early at a request.
void walk(gba_rig *rig, uint32_t buttons, uint32_t tiles);

/// Runs one frame, and gives the thousandths of its pixels that are unlike the renderer's: that
/// have a channel more than `leeway` away, of the console's 31.
uint32_t difference(gba_rig *rig, uint32_t buttons, int32_t leeway);
/// Writes the screen beside the renderer's picture into $PICTURES, if that is set.
void keep_picture(gba_rig *rig, const char *name);

/// Writes a PNG file into the scratch folder.
void scratch_image(const char *name, int32_t width, int32_t height,
                   uint32_t (*paint)(int32_t x, int32_t y));

#endif
