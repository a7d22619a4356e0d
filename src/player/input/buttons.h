// What can be pressed, on whichever device.
#ifndef TG_PLAYER_INPUT_BUTTONS_H
#define TG_PLAYER_INPUT_BUTTONS_H

#include "tallgrass/base.h"

typedef enum button {
    BUTTON_DOWN = TG_DOWN,
    BUTTON_LEFT = TG_LEFT,
    BUTTON_RIGHT = TG_RIGHT,
    BUTTON_UP = TG_UP,
    BUTTON_ACTION,
    BUTTON_RUN,
    BUTTON_BACK,
    BUTTON_PANEL,
    BUTTON_HELP,
    BUTTON_RESTART,
    BUTTON_OVERLAY,
    BUTTON_SAVE,
    BUTTON_RECORD,
    BUTTON_REPLAY,
    BUTTON_LOAD,
    BUTTON_NONE
} button;

static inline bool is_direction(button pressed) {
    return pressed <= BUTTON_UP;
}

#endif
