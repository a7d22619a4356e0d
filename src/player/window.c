#include "window.h"

#include "input/devices.h"
#include "pace.h"

typedef struct window_state {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    tg_canvas canvas;
} window_state;

const char *window_find_display(void) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return SDL_GetError();
    // Left to itself, SDL settles for a driver that shows nothing.
    const char *driver = SDL_GetCurrentVideoDriver(), *wanted = SDL_getenv("SDL_VIDEODRIVER");
    if ((g_str_equal(driver, "offscreen") || g_str_equal(driver, "dummy")) && !(wanted && *wanted))
        return "there is no display";
    (void)SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // The keyboard does without it.
    SDL_StopTextInput();                              // An input method would swallow keys.
    return NULL;
}

static bool open_window(window_state *state, const char *world) {
    g_autofree char *path = g_canonicalize_filename(world, NULL);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *title = g_strdup_printf("%s - tallgrass", name);
    state->window = SDL_CreateWindow(
        title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!state->window) return false;
    SDL_SetWindowMinimumSize(state->window, SCREEN_WIDTH, SCREEN_HEIGHT);
    state->renderer = SDL_CreateRenderer(state->window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_ShowWindow(state->window); // Only now, since making a renderer may replace the window.
    return state->renderer != NULL;
}

static bool show(window_state *state, app_state *app) {
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(state->renderer, &width, &height);
    if (width < 1 || height < 1 || SDL_GetWindowFlags(state->window) & SDL_WINDOW_MINIMIZED)
        return true;
    if (width != state->canvas.width || height != state->canvas.height) {
        canvas_resize(&state->canvas, width, height);
        if (state->texture) SDL_DestroyTexture(state->texture);
        state->texture = SDL_CreateTexture(state->renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, width, height);
        if (!state->texture) return false;
    }
    app_draw(app, state->canvas);
    SDL_UpdateTexture(state->texture, NULL, state->canvas.pixels, width * (int)sizeof(uint32_t));
    SDL_RenderCopy(state->renderer, state->texture, NULL, NULL);
    SDL_RenderPresent(state->renderer);
    return true;
}

/// Returns false to quit.
static bool read_events(const window_state *state, app_state *app) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const SDL_Keycode key =
            event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : SDLK_UNKNOWN;
        if (event.type == SDL_QUIT || (key == SDLK_q && event.key.keysym.mod & KMOD_CTRL))
            return false;
        if (key == SDLK_F11)
            SDL_SetWindowFullscreen(state->window, ~SDL_GetWindowFlags(state->window) &
                                                       SDL_WINDOW_FULLSCREEN_DESKTOP);
        devices_handle(app, &event);
    }
    return true;
}

const char *window_run(app_state *app) {
    window_state state = {0};
    bool fine = open_window(&state, app->game.options->world);
    tick_pace pace = {.last = g_get_monotonic_time()};
    while (fine && read_events(&state, app)) {
        const uint32_t ticks = pace_ticks(&pace, g_get_monotonic_time());
        for (uint32_t i = 0; i < ticks; i++) app_tick(app);
        if (ticks > 0)
            fine = show(&state, app);
        else
            SDL_Delay(pace_wait(&pace));
    }
    const char *why = fine ? NULL : g_intern_string(SDL_GetError());
    if (state.renderer) SDL_DestroyRenderer(state.renderer);
    if (state.window) SDL_DestroyWindow(state.window);
    g_free(state.canvas.pixels);
    return why;
}
