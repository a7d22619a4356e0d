// Saves and replays.
#include "rig.h"

static void step_right(app_state *app) {
    hold(app, BUTTON_RUN);
    tap(app, BUTTON_RIGHT);
    tick(app, 8);
    release(app, BUTTON_RUN);
}

static void watch_to_the_end(app_state *app) {
    assert_non_null(app->game.replay);
    for (uint32_t i = 0; app->game.replay; i++) {
        assert_true(i < 100000);
        tick(app, 1);
    }
}

TEST(quick_load_takes_the_newest_save_even_in_a_later_game) {
    app_state *app = player_of(YARD("Hi"));
    tap(app, BUTTON_LOAD);
    assert_contains(notices_of(app), "No save yet");
    for (uint32_t i = 0; i < 10; i++) tap(app, BUTTON_SAVE);
    step_right(app);
    tap(app, BUTTON_SAVE);
    app = player_with((play_options){0});
    tap(app, BUTTON_LOAD);
    assert_string_equal(place_of(app), "yard 3,2");
    assert_contains(notices_of(app), "11.save");
}

TEST(a_damaged_save_is_named_and_the_one_before_is_loaded) {
    app_state *app = player_of(YARD("Hi"));
    for (uint32_t i = 0; i < 2; i++) {
        step_right(app);
        tap(app, BUTTON_SAVE);
    }
    assert_int_equal(shell("truncate -s 40 saves/2.save").status, 0);
    tap(app, BUTTON_LOAD);
    assert_contains(notices_of(app), "2.save: it is cut short");
    assert_string_equal(place_of(app), "yard 3,2");
}

TEST(a_save_during_a_dialogue_holds_the_moment_before_it) {
    app_state *app = player_of(YARD("Hi"));
    tap_and_wait(app, BUTTON_ACTION);
    tap(app, BUTTON_SAVE);
    tap(app, BUTTON_LOAD);
    assert_contains(notices_of(app), "Loaded");
    assert_string_equal(prompt_of(app), "");
}

TEST(loading_says_what_no_longer_fits) {
    tap(player_of("var badges = 0\n" YARD("Hi")), BUTTON_SAVE);
    app_state *app = player_of(YARD("Hi"));
    tap(app, BUTTON_LOAD);
    assert_contains(notices_of(app), "Dropped the variable 'badges'");
}

TEST(a_save_that_cannot_be_written_says_why) {
    scratch_file("saves", "a file in the folder's place");
    app_state *app = player_of(YARD("Hi"));
    tap(app, BUTTON_SAVE);
    assert_contains(notices_of(app), "Cannot write");
    assert_lacks(notices_of(app), "Saved");
}

TEST(start_chooses_where_the_game_begins) {
    edit("world.tg", YARD("Hi"));
    static char start[] = "yard 5 1";
    assert_string_equal(place_of(player_with((play_options){.start = start})), "yard 5,1");
}

TEST(a_new_game_keeps_the_settings) {
    edit("world.tg", YARD("Hi"));
    static char *settings[] = {"repel=100", NULL};
    app_state *app = player_with((play_options){.settings = settings});
    step_right(app);
    assert_int_equal(get(app->game.world, "repel"), 99);
    tap(app, BUTTON_RESTART);
    assert_string_equal(place_of(app), "yard 2,2");
    assert_int_equal(get(app->game.world, "repel"), 100);
}

TEST(a_recording_begun_in_mid_step_plays_back_to_the_same_state) {
    app_state *app = player_of(MEADOW("1 Burrowl 3..9"));
    hold(app, BUTTON_RIGHT);
    tick(app, 10);
    tap(app, BUTTON_RECORD);
    release(app, BUTTON_RIGHT);
    tick(app, 120);
    tap(app, BUTTON_UP);
    tap_and_wait(app, BUTTON_ACTION);
    tap(app, BUTTON_RECORD);
    const uint64_t hash = tg_hash(app->game.world);

    tap(app, BUTTON_REPLAY);
    tick(app, 40);
    assert_contains(prompt_of(app), "Burrowl");
    assert_int_equal(app->prompt.content.options->len, 0);
    watch_to_the_end(app);
    assert_int_equal(tg_hash(app->game.world), hash);
}

TEST(taking_over_from_a_replay_offers_its_open_battle) {
    edit("world.tg", MEADOW("1 Burrowl 3"));
    assert_int_equal(shell("tallgrass run world --input 'right*2' --record walk").status, 0);
    app_state *app = player_with((play_options){.replay = scratch_path("walk")});
    tick(app, 30);
    tap(app, BUTTON_BACK);
    assert_null(app->game.replay);
    assert_int_equal(app->prompt.content.options->len, TG_OUTCOME_COUNT);
}

TEST(an_edit_ends_a_recording_and_keeps_it) {
    app_state *app = player_of(YARD("Hi"));
    tap(app, BUTTON_RECORD);
    step_right(app);
    edit("world.tg", YARD("Hello"));
    tick(app, 1);
    assert_null(app->game.recorder);
    assert_contains(shell("tallgrass run world --replay saves/1.replay").out, "yard 3,2, state");
}

TEST(random_play_is_recorded_exactly) {
    static const button buttons[] = {BUTTON_DOWN, BUTTON_LEFT,   BUTTON_RIGHT, BUTTON_UP,
                                     BUTTON_UP,   BUTTON_ACTION, BUTTON_RUN,   BUTTON_BACK,
                                     BUTTON_BACK, BUTTON_PANEL,  BUTTON_SAVE,  BUTTON_LOAD};
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    char world[] = TG_SOURCE_DIR "/examples/fernvale";
    app_state *app = player_with((play_options){.world = world, .record = scratch_path("walk")});
    for (uint32_t i = 0; i < 400; i++) {
        const button what = buttons[g_rand_int(random) % G_N_ELEMENTS(buttons)];
        hold(app, what);
        tick(app, g_rand_int(random) % 40);
        release(app, what);
    }
    const uint64_t hash = tg_hash(app->game.world);
    assert_true(quit(app));
    const outcome ran = shell("tallgrass run %s --replay walk", world);
    assert_string_equal(ran.err, "");
    assert_contains(ran.out, format_text("state %016" G_GINT64_MODIFIER "x", hash));
}

TEST(a_recording_never_replaces_a_source) {
    edit("world.tg", YARD("Hi"));
    app_state *app = player_with((play_options){.record = scratch_path("world/../world/world.tg")});
    assert_contains(notices_of(app), "one of the world's own files");
    assert_false(quit(app));
    assert_string_equal((char *)read_file(scratch_path("world/world.tg")).data, YARD("Hi"));
}

TEST(a_failed_start_leaves_an_earlier_recording_alone) {
    edit("world.tg", YARD("Hi"));
    scratch_file("walk", "earlier");
    char *walk = scratch_path("walk");
    assert_false(quit(player_with((play_options){.load = scratch_path("none"), .record = walk})));
    assert_false(quit(player_with((play_options){.replay = walk, .record = walk})));
    assert_string_equal((char *)read_file(walk).data, "earlier");
}
