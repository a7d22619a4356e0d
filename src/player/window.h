// The window, and the loop that runs a player in it.
#ifndef TG_PLAYER_WINDOW_H
#define TG_PLAYER_WINDOW_H

#include "app.h"

// Both return NULL, or why they failed.

/// Starts SDL. End with `SDL_Quit`.
const char *window_find_display(void);
/// Returns when the window is closed.
const char *window_run(app_state *app);

#endif
