// The keyboard and gamepads, read from SDL's events.
#ifndef TG_PLAYER_INPUT_DEVICES_H
#define TG_PLAYER_INPUT_DEVICES_H

#include "app.h"

#include <SDL.h>

/// Passes on any press or release in the event. Gamepads are opened as they are plugged in.
void devices_handle(app_state *app, const SDL_Event *event);

#endif
