#include "input/devices.h"

#include <stdlib.h>

/// A stick must come further back than it went out, or it would chatter at the threshold.
enum { STICK_PRESS = 16000, STICK_RELEASE = 11000 };
/// A pad's sources follow the keyboard's: its buttons, then its stick.
enum { STICK = SDL_CONTROLLER_BUTTON_MAX, SOURCES_A_PAD };

/// By position, so that WASD is the same cluster on every layout.
static button button_of_key(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S: return BUTTON_DOWN;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A: return BUTTON_LEFT;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D: return BUTTON_RIGHT;
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W: return BUTTON_UP;
    case SDL_SCANCODE_SPACE:
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_Z: return BUTTON_ACTION;
    case SDL_SCANCODE_LSHIFT:
    case SDL_SCANCODE_RSHIFT:
    case SDL_SCANCODE_X: return BUTTON_RUN;
    case SDL_SCANCODE_ESCAPE: return BUTTON_BACK;
    case SDL_SCANCODE_TAB: return BUTTON_PANEL;
    case SDL_SCANCODE_F1:
    case SDL_SCANCODE_H: return BUTTON_HELP;
    case SDL_SCANCODE_F3: return BUTTON_OVERLAY;
    case SDL_SCANCODE_F5: return BUTTON_SAVE;
    case SDL_SCANCODE_F6: return BUTTON_RECORD;
    case SDL_SCANCODE_F7: return BUTTON_REPLAY;
    case SDL_SCANCODE_F8: return BUTTON_RESTART;
    case SDL_SCANCODE_F9: return BUTTON_LOAD;
    default: return BUTTON_NONE;
    }
}

static button button_of_pad(uint8_t pressed) {
    switch (pressed) {
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return BUTTON_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return BUTTON_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return BUTTON_RIGHT;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return BUTTON_UP;
    case SDL_CONTROLLER_BUTTON_A: return BUTTON_ACTION;
    case SDL_CONTROLLER_BUTTON_B: return BUTTON_RUN;
    case SDL_CONTROLLER_BUTTON_X: return BUTTON_BACK;
    case SDL_CONTROLLER_BUTTON_Y: return BUTTON_OVERLAY;
    case SDL_CONTROLLER_BUTTON_START: return BUTTON_PANEL;
    case SDL_CONTROLLER_BUTTON_BACK: return BUTTON_HELP;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return BUTTON_SAVE;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return BUTTON_LOAD;
    default: return BUTTON_NONE;
    }
}

static uint32_t pad_source(SDL_JoystickID pad, uint32_t part) {
    return SDL_NUM_SCANCODES + (uint32_t)pad * SOURCES_A_PAD + part;
}

/// The direction that the stick leans furthest in, with a lead for the one that it holds.
static void lean(app_state *app, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    const int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    const int reach[] = {
        [BUTTON_DOWN] = y, [BUTTON_LEFT] = -x, [BUTTON_RIGHT] = x, [BUTTON_UP] = -y};
    button best = BUTTON_NONE;
    int furthest = STICK_PRESS;
    for (button way = BUTTON_DOWN; is_direction(way); way++) {
        const int lead = controls_is_held(&app->controls, way) ? STICK_PRESS - STICK_RELEASE : 0;
        if (reach[way] + lead <= furthest) continue;
        furthest = reach[way] + lead;
        best = way;
    }
    app_hold(app, pad_source(id, STICK), best);
}

void devices_handle(app_state *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        // Alt+Tab on the way to the editor is not meant for the game.
        if (!event->key.repeat && !(event->key.keysym.mod & (KMOD_ALT | KMOD_CTRL | KMOD_GUI)))
            app_hold(app, event->key.keysym.scancode, button_of_key(event->key.keysym.scancode));
        break;
    case SDL_KEYUP: app_hold(app, event->key.keysym.scancode, BUTTON_NONE); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        app_hold(app, pad_source(event->cbutton.which, event->cbutton.button),
                 event->cbutton.state ? button_of_pad(event->cbutton.button) : BUTTON_NONE);
        break;
    case SDL_CONTROLLERAXISMOTION: lean(app, event->caxis.which); break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        for (uint32_t part = 0; part < SOURCES_A_PAD; part++)
            app_hold(app, pad_source(event->cdevice.which, part), BUTTON_NONE);
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        break;
    default: break;
    }
}
