// A Game Boy Advance without a window, for the tests and the benchmark: libmgba.
#ifndef TG_GBA_EMULATOR_H
#define TG_GBA_EMULATOR_H

#include "tallgrass/render.h"

enum { EMULATOR_MAILBOX = 0x02000000, EMULATOR_SRAM = 0x0E000000, EMULATOR_SRAM_SIZE = 32 << 10 };

typedef struct emulator emulator;

/// Switches on with a copy of `sram`, or with blank memory for NULL. NULL if it is no ROM.
emulator *emulator_new(const char *rom_path, const uint8_t *sram);
void emulator_free(emulator *console);

/// Runs to the next frame's end with these buttons held, as bits of the key register.
void emulator_frame(emulator *console, uint32_t buttons);
void emulator_hold(emulator *console, uint32_t buttons);
/// Runs one instruction.
void emulator_step(emulator *console);
/// Runs until the mailbox's first word is not 0, then copies the mailbox. False if it never is.
bool emulator_await(emulator *console, uint64_t frames, void *mailbox, size_t size);

void emulator_read(emulator *console, uint32_t address, void *out, size_t size);
/// The cartridge's own, as it is at any moment. The program must have used it.
const uint8_t *emulator_sram(emulator *console);
/// The last frame. It lasts until the next call.
tg_canvas emulator_screen(emulator *console);
/// How often the program did what hardware does not allow, such as reading unmapped memory.
uint32_t emulator_faults(const emulator *console);

#endif
