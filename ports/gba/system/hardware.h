// The registers and memories of the Game Boy Advance that the port uses.
#ifndef TG_GBA_HARDWARE_H
#define TG_GBA_HARDWARE_H

#include <stdint.h>

// NOLINTBEGIN(performance-no-int-to-ptr)
#define IO16(offset) (*(volatile uint16_t *)(0x04000000 + (offset)))
#define IO32(offset) (*(volatile uint32_t *)(0x04000000 + (offset)))
#define MAP_PALETTE ((uint16_t *)0x05000000)
#define VIDEO_MEMORY ((uint8_t *)0x06000000)
#define SPRITE_MEMORY ((uint8_t *)0x06010000)
#define SPRITE_TABLE ((uint16_t *)0x07000000)
#define BATTERY_MEMORY ((volatile uint8_t *)0x0E000000)
/// Where the BIOS looks for the interrupt handler, and for the interrupts that it has handled.
#define BIOS_HANDLER (*(void (*volatile *)(void))0x03007FFC)
#define BIOS_HANDLED (*(volatile uint16_t *)0x03007FF8)
// NOLINTEND(performance-no-int-to-ptr)

#define DISPLAY_CONTROL IO16(0x00)
enum {
    DISPLAY_SPRITES_IN_A_ROW = 0x40,
    DISPLAY_LAYERS = 0x0F00,
    DISPLAY_SPRITES = 0x1000,
    DISPLAY_SPRITE_WINDOW = 0x8000,
};
#define DISPLAY_STATUS IO16(0x04)
enum { STATUS_INTERRUPT_ON_BLANK = 0x08 };
#define SCAN_LINE IO16(0x06)
enum { LINES_A_FRAME = 228 };

#define LAYER_CONTROL(n) IO16(0x08 + 2 * (n))
#define LAYER_SCROLL(n) IO32(0x10 + 4 * (n))
enum { LAYER_TILES_SHIFT = 2, LAYER_256_COLOURS = 0x80, LAYER_MAP_SHIFT = 8 };
enum { TILE_BLOCK_BYTES = 16 << 10, MAP_BLOCK_BYTES = 2 << 10, MAP_SIDE = 32 };

/// What shows outside every window, and in the high byte, inside the sprite window.
#define WINDOW_OUTSIDE IO16(0x4A)
enum { WINDOW_EVERYTHING = 0x1F, WINDOW_EFFECTS = 0x20 };

#define BLEND_CONTROL IO16(0x50)
#define BLEND_WEIGHTS IO16(0x52)
#define BLEND_DARKNESS IO16(0x54)
enum { BLEND_ALL_BUT_LAYER_0 = 0x3E, BLEND_DARKEN = 0xC0, BLEND_UNDER_SHIFT = 8, BLEND_FULL = 16 };

#define DMA_SOURCE IO32(0xD4)
#define DMA_TARGET IO32(0xD8)
#define DMA_CONTROL IO32(0xDC)
#define DMA_WORDS_NOW 0x84000000U

/// A bit is 0 while its button is held.
#define BUTTONS IO16(0x130)
enum {
    BUTTON_A = 1 << 0,
    BUTTON_B = 1 << 1,
    BUTTON_SELECT = 1 << 2,
    BUTTON_START = 1 << 3,
    BUTTON_RIGHT = 1 << 4,
    BUTTON_LEFT = 1 << 5,
    BUTTON_UP = 1 << 6,
    BUTTON_DOWN = 1 << 7,
    BUTTON_PAD = 0xF0,
};

#define INTERRUPTS_WANTED IO16(0x200)
#define INTERRUPTS_RAISED IO16(0x202)
#define INTERRUPTS_ON IO16(0x208)
enum { INTERRUPT_BLANK = 1 };

#define TIMER_COUNT(n) IO16(0x100 + 4 * (n))
#define TIMER_CONTROL(n) IO16(0x102 + 4 * (n))
enum { TIMER_CASCADE = 0x04, TIMER_ON = 0x80 };

#endif
