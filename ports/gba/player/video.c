// The screen's set-up and its clock.
#include "player/player.h"

/// Counted from the start of the blank. What is left is for the piece of work then in hand.
enum { LAST_SPARE_LINE = 180 };

static volatile uint32_t blanks;
static uint32_t frame_began;
static bool excused = true;

GBA_FAST static void on_blank(void) {
    INTERRUPTS_RAISED = INTERRUPT_BLANK;
    BIOS_HANDLED |= INTERRUPT_BLANK;
    blanks++;
}

void video_start(void) {
    BLEND_CONTROL = BLEND_ALL_BUT_LAYER_0 | BLEND_DARKEN;
    BLEND_DARKNESS = BLEND_FULL;
    DISPLAY_CONTROL = 0;
    // A menu that a cartridge starts from may have left anything there.
    memset(VIDEO_MEMORY, 0, (FIRST_MAP_BLOCK + 4) * MAP_BLOCK_BYTES);
    for (atlas_level level = LEVEL_GROUND; level < LEVEL_COUNT; level++) {
        const uint32_t layer = layer_of(level);
        LAYER_CONTROL(layer) =
            (uint16_t)(layer | LAYER_256_COLOURS | (FIRST_MAP_BLOCK + layer) << LAYER_MAP_SHIFT);
    }
    BIOS_HANDLER = on_blank;
    DISPLAY_STATUS = STATUS_INTERRUPT_ON_BLANK;
    INTERRUPTS_WANTED = INTERRUPT_BLANK;
    INTERRUPTS_ON = 1;
}

static uint32_t lines_spent(void) {
    const uint32_t line = SCAN_LINE;
    return (blanks - frame_began) * LINES_A_FRAME + line - SCREEN_HEIGHT +
           (line < SCREEN_HEIGHT ? LINES_A_FRAME : 0);
}

void video_wait(void) {
    const uint32_t lines = lines_spent();
    if (!excused && lines > status.busiest_lines) status.busiest_lines = lines;
    __asm__ volatile("swi 5" ::: "r0", "r1", "r2", "r3", "memory"); // The BIOS's VBlankIntrWait.
    if (!excused) status.dropped += blanks - frame_began - 1;
    excused = false;
    frame_began = blanks;
    status.frames++;
}

void video_excuse(void) {
    excused = true;
}

bool video_has_time(void) {
    return lines_spent() < LAST_SPARE_LINE;
}

void video_copy(void *to, const void *from, size_t size) {
    __asm__ volatile("" ::: "memory");
    DMA_SOURCE = (uintptr_t)from;
    DMA_TARGET = (uintptr_t)to;
    DMA_CONTROL = DMA_WORDS_NOW | size / 4;
    __asm__ volatile("" ::: "memory");
}
