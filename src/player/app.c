#include "app.h"

#include <stdio.h>

/// Makes the prompt and the overlay agree with the world, after anything that may have changed it.
static void follow_world(app_state *app) {
    const tg_world *world = app->game.world;
    const bool replaced = app->generation != app->game.generation;
    app->generation = app->game.generation;
    if (replaced) underfoot_forget(&app->underfoot);
    if (!world || !tg_pending(world) || is_routine(tg_pending(world)))
        prompt_close(&app->prompt);
    else if (replaced || !app->prompt.layout)
        prompt_open(&app->prompt, app->type, world);
    // A replay's answer is not known beforehand, so no option is shown as the chosen one.
    if (app->prompt.layout && app->game.replay)
        g_ptr_array_set_size(app->prompt.content.options, 0);
}

static void print_event(const app_state *app, const tg_event *event) {
    if (!app->game.options->events) return;
    const size_t size = tg_event_line(app->game.world, event, TG_FORMAT_JSON, NULL, 0) + 1;
    g_autofree char *line = g_malloc(size);
    tg_event_line(app->game.world, event, TG_FORMAT_JSON, line, size);
    puts(line);
    (void)fflush(stdout);
}

app_state *app_new(const play_options *options) {
    app_state *app = g_new0(app_state, 1);
    app->type = typesetter_new();
    game_open(&app->game, options, &app->notices);
    return app;
}

bool app_free(app_state *app) {
    if (app->game.world && !app->game.failed) print_event(app, NULL);
    prompt_close(&app->prompt);
    underfoot_forget(&app->underfoot);
    const bool fine = game_close(&app->game);
    typesetter_free(app->type);
    g_free(app->scene.canvas.pixels);
    g_free(app);
    return fine;
}

/// Gives a press to whatever is on top.
static void steer(app_state *app, button pressed) {
    game_state *game = &app->game;
    if (app->shows_help) {
        app->shows_help = pressed != BUTTON_ACTION && pressed != BUTTON_BACK;
    } else if (app->panel.open) {
        panel_press(&app->panel, game, pressed, controls_is_held(&app->controls, BUTTON_RUN));
        app->panel.open = pressed != BUTTON_BACK;
    } else if (game->replay) {
        if (pressed == BUTTON_BACK) game_stop_playing(game);
    } else if (!app->prompt.layout) {
        controls_queue(&app->controls, pressed);
    } else if (prompt_press(&app->prompt, pressed)) {
        trail_reply(&game->trail, game->world,
                    answer_for(tg_pending(game->world), app->prompt.choice));
        prompt_close(&app->prompt);
    }
}

void app_hold(app_state *app, uint32_t source, button what) {
    game_state *game = &app->game;
    if (!controls_hold(&app->controls, source, what) || !game->world) return;
    switch (what) {
    case BUTTON_HELP: app->shows_help = !app->shows_help; break;
    case BUTTON_PANEL: app->panel.open = !app->panel.open; break;
    case BUTTON_OVERLAY: app->shows_overlay = !app->shows_overlay; break;
    case BUTTON_RESTART: game_restart(game); break;
    case BUTTON_SAVE: game_quick_save(game); break;
    case BUTTON_LOAD: game_quick_load(game); break;
    case BUTTON_RECORD: game_toggle_recording(game); break;
    case BUTTON_REPLAY: game_toggle_playing(game); break;
    default: steer(app, what);
    }
    follow_world(app);
}

static void announce(app_state *app, const char *name, const char *rest) {
    g_autofree char *title = title_of(name);
    notices_add(&app->notices, NOTICE_GAME, "%s%s", title, rest);
}

static void announce_request(app_state *app) {
    if (!is_routine(tg_pending(app->game.world))) return;
    g_autofree char *summary = request_summary(app->game.world);
    notices_add(&app->notices, NOTICE_GAME, "%s", summary);
}

static void show_event(app_state *app, const tg_event *event) {
    const tg_pack *pack = tg_world_pack(app->game.world);
    switch (event->kind) {
    case TG_EVENT_STEP: app->steps += event->actor.serial == TG_PLAYER_SERIAL; break;
    case TG_EVENT_WARP: app->fade = WARP_FADE_TICKS; // fall through
    case TG_EVENT_CROSS: announce(app, tg_name(pack, TG_KIND_MAP, event->at.map), ""); break;
    case TG_EVENT_MISS: announce(app, tg_text(pack, event->text), ": nothing this time"); break;
    case TG_EVENT_EXPIRE:
        announce(app, tg_name(pack, TG_KIND_VARIABLE, (tg_id)event->value), " has run out");
        break;
    case TG_EVENT_REQUEST: announce_request(app); break;
    case TG_EVENT_BLOCKED:
    case TG_EVENT_ERROR:
        notices_add(
            &app->notices, NOTICE_WARNING, "%s:%d: %s", tg_text(pack, event->text), event->value,
            event->kind == TG_EVENT_ERROR ? "this script never waits or ends, so it was stopped"
                                          : "this walk was blocked, and given up");
        break;
    case TG_EVENT_TOUCH:
        announce(app, "reached ", tg_name(pack, TG_KIND_OBJECT, event->object));
        break;
    default: break;
    }
}

/// A replay answers for itself, once there was time to read.
static bool replay_waits(app_state *app) {
    if (!app->prompt.layout) return false;
    if (!prompt_was_read(&app->prompt) || !prompt_press(&app->prompt, BUTTON_ACTION)) return true;
    prompt_close(&app->prompt);
    return false;
}

static void step_world(app_state *app) {
    game_state *game = &app->game;
    uint32_t input = 0;
    if (!game->replay && is_routine(tg_pending(game->world)))
        trail_reply(&game->trail, game->world, answer_for(tg_pending(game->world), 0));
    if (app->shows_help || app->panel.open || app->prompt.layout || game->replay) {
        const button again = controls_repeat(&app->controls);
        if (again != BUTTON_NONE && app->panel.open) steer(app, again);
    } else {
        input = controls_input(&app->controls, game->world);
    }
    if ((game->replay && replay_waits(app)) || !game_step(game, input)) return;
    uint32_t count = 0;
    const tg_event *events = tg_events(game->world, &count);
    for (uint32_t i = 0; i < count; i++) {
        print_event(app, &events[i]);
        show_event(app, &events[i]);
    }
}

void app_tick(app_state *app) {
    app->clock++;
    app->fade -= app->fade > 0;
    notices_tick(&app->notices);
    if (watch_poll(app->game.watch)) game_reload(&app->game);
    follow_world(app);
    if (app->prompt.layout) prompt_tick(&app->prompt);
    if (app->game.world) step_world(app);
    follow_world(app);
}
