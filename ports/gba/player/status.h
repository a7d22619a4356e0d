// What the player keeps at the start of the slow RAM, for a test or a debugger to read.
#ifndef TG_GBA_PLAYER_STATUS_H
#define TG_GBA_PLAYER_STATUS_H

#include <stdint.h>

typedef struct player_status {
    uint32_t frames;        ///< Shown since it was switched on.
    uint32_t dropped;       ///< Refreshes of the screen that had no new frame, warps apart.
    uint32_t busiest_lines; ///< The longest work on a frame, in lines: a frame has 228.
    uint32_t crowded;       ///< Cells and sprites that found no room in video memory.
    uint32_t state_address, state_size; ///< A snapshot, between two frames.
    int32_t camera_x, camera_y;         ///< In pixels from the corner of the player's map.
    char text[256];                     ///< The lines of text on the screen.
} player_status;

#endif
