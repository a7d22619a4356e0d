// The words of `run --input`, of `press` in a test, and of a patrol: `right*5 a wait*60`.
#ifndef TG_COMPILER_LANGUAGE_PRESSES_H
#define TG_COMPILER_LANGUAGE_PRESSES_H

#include "tallgrass/world.h"

typedef struct tg_press {
    uint32_t input; ///< `tg_input` bits; 0 waits.
    uint32_t count;
} tg_press;

typedef struct tg_press_reader {
    const char *text;
    bool running;
    char error[128]; ///< Empty unless reading stopped at a fault.
} tg_press_reader;

/// False at the end of the text, or at a fault.
bool tg_next_press(tg_press_reader *reader, tg_press *out);

#endif
