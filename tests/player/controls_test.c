// How walking feels, on a keyboard and on a gamepad.
#include "rig.h"

#include "input/devices.h"
#include "pace.h"

static tg_actor_view walker(const app_state *app) {
    return tg_view_player(app->game.world);
}

TEST(a_tap_turns_and_a_second_tap_steps) {
    app_state *app = player_of(YARD("Hi"));
    tap_and_wait(app, BUTTON_RIGHT);
    assert_string_equal(place_of(app), "yard 2,2");
    assert_int_equal(walker(app).facing, TG_RIGHT);
    tap_and_wait(app, BUTTON_RIGHT);
    assert_string_equal(place_of(app), "yard 3,2");
}

TEST(a_held_direction_moves_the_same_distance_on_every_tick) {
    for (int32_t runs = 0; runs < 2; runs++) {
        app_state *app = player_of(YARD("Hi"));
        tap_and_wait(app, BUTTON_RIGHT);
        if (runs) hold(app, BUTTON_RUN);
        hold(app, BUTTON_RIGHT);
        for (int32_t i = 1; i <= 40; i++) {
            tick(app, 1);
            assert_int_equal(walker(app).x, 2 * TG_TILE + i * TG_TILE / (runs ? 8 : 16));
        }
    }
}

TEST(the_last_direction_wins_and_a_corner_costs_no_turn) {
    app_state *app = player_of(YARD("Hi"));
    tap_and_wait(app, BUTTON_RIGHT);
    hold(app, BUTTON_RIGHT);
    tick(app, 10);
    hold(app, BUTTON_UP);
    tick(app, 22);
    assert_string_equal(place_of(app), "yard 3,1");
    assert_true(tg_has_control(app->game.world));
    release(app, BUTTON_UP);
    tick(app, 16);
    assert_string_equal(place_of(app), "yard 4,1");
}

TEST(two_keys_for_one_direction_do_not_release_each_other) {
    app_state *app = player_of(YARD("Hi"));
    app_hold(app, 100, BUTTON_RIGHT);
    app_hold(app, 101, BUTTON_RIGHT);
    app_hold(app, 100, BUTTON_NONE);
    tick(app, 200);
    assert_string_equal(place_of(app), "yard 8,2");
}

TEST(a_press_during_a_motion_waits_for_its_end) {
    app_state *app = player_of(YARD("Hi"));
    tap_and_wait(app, BUTTON_UP);
    tap(app, BUTTON_DOWN);
    tick(app, 2);
    tap_and_wait(app, BUTTON_ACTION);
    assert_string_equal(prompt_of(app), "Hi");
}

TEST(the_press_that_closes_a_text_does_not_open_it_again) {
    app_state *app = player_of(YARD("Hi"));
    tap_and_wait(app, BUTTON_ACTION);
    tap(app, BUTTON_UP);
    hold(app, BUTTON_ACTION);
    tick(app, 60);
    assert_string_equal(prompt_of(app), "");
    assert_int_equal(walker(app).facing, TG_DOWN);
}

TEST(any_display_gets_sixty_ticks_a_second) {
    static const int64_t rates[] = {24, 30, 50, 59, 60, 75, 144, 240};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        tick_pace pace = {0};
        uint32_t ticks = 0;
        for (int64_t frame = 1; frame <= 100 * rates[i]; frame++)
            ticks += pace_ticks(&pace, frame * 1000000 / rates[i]);
        assert_in_range(ticks, 5998, 6000);
    }
}

TEST(a_jittery_display_at_sixty_gets_one_tick_a_frame) {
    for (int64_t phase = 0; phase < 40000; phase += 250) {
        tick_pace pace = {0};
        uint32_t uneven = 0;
        for (int64_t frame = 1; frame < 200; frame++)
            uneven += pace_ticks(&pace, phase + frame * 1000000 / 60 + (frame % 2 ? 900 : 0)) != 1;
        assert_in_range(uneven, 0, 2);
    }
}

TEST(a_long_stall_is_not_made_up_for) {
    tick_pace pace = {0};
    assert_in_range(pace_ticks(&pace, (int64_t)3600 * 1000000), 1, 15);
}

static void pump(app_state *app, uint32_t ticks) {
    for (SDL_Event event; SDL_PollEvent(&event);) devices_handle(app, &event);
    tick(app, ticks);
}

static void end_sdl(void *unused) {
    (void)unused;
    SDL_Quit();
}

/// The pad is the last of SDL's joysticks.
static SDL_Joystick *plug_in_pad(app_state *app) {
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = keep(SDL_JoystickOpen(index), end_sdl);
    assert_non_null(pad);
    pump(app, 1);
    return pad;
}

static void click(app_state *app, SDL_Joystick *pad, SDL_GameControllerButton which) {
    SDL_JoystickSetVirtualButton(pad, which, SDL_PRESSED);
    pump(app, 1);
    SDL_JoystickSetVirtualButton(pad, which, SDL_RELEASED);
    pump(app, 30);
}

static void lean(app_state *app, SDL_Joystick *pad, int16_t x, int16_t y, uint32_t ticks) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    pump(app, ticks);
}

TEST(a_gamepad_talks_walks_saves_and_loads) {
    app_state *app = player_of(YARD("Hi"));
    SDL_Joystick *pad = plug_in_pad(app);
    click(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(prompt_of(app), "Hi");
    click(app, pad, SDL_CONTROLLER_BUTTON_A);
    click(app, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    click(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    click(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_string_equal(place_of(app), "yard 2,1");
    click(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_string_equal(place_of(app), "yard 2,2");
}

TEST(a_stick_ignores_drift_and_holds_its_direction_near_a_diagonal) {
    app_state *app = player_of(YARD("Hi"));
    SDL_Joystick *pad = plug_in_pad(app);
    lean(app, pad, 12000, 0, 30);
    assert_int_equal(walker(app).facing, TG_DOWN);
    lean(app, pad, 30000, 0, 6 + 16);
    lean(app, pad, 21000, -23000, 16);
    lean(app, pad, 12000, 0, 16);
    lean(app, pad, 0, 0, 60);
    assert_string_equal(place_of(app), "yard 5,2");
}

TEST(unplugging_a_gamepad_releases_its_buttons) {
    app_state *app = player_of(YARD("Hi"));
    lean(app, plug_in_pad(app), 30000, 0, 10);
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    pump(app, 100);
    assert_string_equal(place_of(app), "yard 3,2");
}
