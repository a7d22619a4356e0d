// Editing a world while it is played.
#include "rig.h"

static app_state *player_one_step_right(const char *text) {
    app_state *app = player_of(text);
    tap_and_wait(app, BUTTON_RIGHT);
    tap_and_wait(app, BUTTON_RIGHT);
    return app;
}

TEST(an_edit_keeps_the_place_and_the_variables) {
    app_state *app = player_one_step_right("var badges = 0\n" YARD("Hi"));
    set(app->game.world, "badges", "3");
    edit("world.tg", "var coins = 7\nvar badges = 0\n" YARD("Hi"));
    tick(app, 1);
    assert_string_equal(place_of(app), "yard 3,2");
    assert_int_equal(get(app->game.world, "badges"), 3);
    assert_int_equal(get(app->game.world, "coins"), 7);
    assert_contains(notices_of(app), "Reloaded");
}

TEST(an_edit_at_any_tick_of_a_walk_does_not_disturb_it) {
    app_state *app = player_of(YARD("Hi"));
    tap_and_wait(app, BUTTON_RIGHT);
    hold(app, BUTTON_RIGHT);
    for (int32_t i = 1; i <= 20; i++) {
        edit("world.tg", format_text("var edits%d = 1\n%s", i, YARD("Hi")));
        tick(app, 1);
        assert_int_equal(get(app->game.world, format_text("edits%d", i)), 1);
        assert_int_equal(tg_view_player(app->game.world).x, 2 * TG_TILE + i * TG_TILE / 16);
    }
}

TEST(an_open_dialogue_shows_its_new_words) {
    app_state *app = player_of(YARD("Helo"));
    tap_and_wait(app, BUTTON_ACTION);
    edit("world.tg", YARD("Hello"));
    tick(app, 1);
    assert_string_equal(prompt_of(app), "Hello");
    tap_and_wait(app, BUTTON_ACTION);
    assert_true(tg_has_control(app->game.world));
}

TEST(an_open_battle_draws_on_the_edited_table) {
    app_state *app = player_one_step_right(MEADOW("1 Burrowl 3"));
    edit("world.tg", MEADOW("1 Dewmoth 9"));
    tick(app, 1);
    assert_contains(prompt_of(app), "Dewmoth");
}

TEST(an_error_shows_while_the_last_good_world_plays_on) {
    app_state *app = player_of(YARD("Hi"));
    const tg_canvas before = picture_of(app, 480, 320);
    edit("world.tg", "\nmpa yard {}\n");
    tick(app, 1);
    assert_int_equal(app->game.errors->len, 1);
    assert_contains(app->game.errors->pdata[0], "world.tg:2:1: error");
    assert_int_equal(picture_of(app, 480, 320).pixels[12 * 480 + 460], EMBER);
    assert_int_not_equal(before.pixels[12 * 480 + 460], EMBER);
    tap_and_wait(app, BUTTON_ACTION);
    assert_string_equal(prompt_of(app), "Hi");

    edit("world.tg", YARD("Hi"));
    tick(app, 1);
    assert_int_equal(app->game.errors->len, 0);
}

TEST(a_world_with_errors_waits_for_the_fix_and_then_takes_the_options) {
    edit("world.tg", "import \"yard.txt\"\nvar badges = 0\n");
    static char *settings[] = {"badges = 2", NULL};
    app_state *app = player_with((play_options){.settings = settings});
    for (button what = 0; what < BUTTON_NONE; what++) tap_and_wait(app, what);
    assert_int_equal(picture_of(app, 480, 320).pixels[12 * 480 + 460], EMBER);
    edit("yard.txt", YARD("Hi"));
    tick(app, 1);
    assert_string_equal(place_of(app), "yard 2,2");
    assert_int_equal(get(app->game.world, "badges"), 2);
}

TEST(the_player_appears_when_the_world_gains_a_start) {
    app_state *app = player_of("map yard {\n grid \"\"\"\n  ...\n  \"\"\"\n}\n");
    for (button what = 0; what < BUTTON_NONE; what++) {
        tap_and_wait(app, what);
        picture_of(app, 480, 320);
    }
    edit("world.tg", YARD("Hi"));
    tick(app, 1);
    assert_string_equal(place_of(app), "yard 2,2");
}

TEST(new_and_removed_files_count_in_any_folder) {
    app_state *app = player_of(YARD("Hi"));
    assert_int_equal(shell("mkdir world/more").status, 0);
    tick(app, 1);
    assert_int_equal(shell("echo 'var coins = 7' > world/more/coins.tg").status, 0);
    tick(app, 1);
    assert_int_equal(get(app->game.world, "coins"), 7);
    assert_int_equal(shell("rm -r world/more").status, 0);
    tick(app, 1);
    assert_contains(notices_of(app), "Dropped the variable 'coins'");
}

TEST(an_editors_scratch_file_interrupts_nothing) {
    app_state *app = player_of(YARD("Hi"));
    tap(app, BUTTON_RECORD);
    edit(".world.tg.swp", "x");
    tick(app, 1);
    assert_non_null(app->game.recorder);
    assert_lacks(notices_of(app), "Reloaded");
}

TEST(a_file_caught_half_written_loses_nothing) {
    app_state *app = player_one_step_right("var badges = 0\n" YARD("Hi"));
    set(app->game.world, "badges", "3");
    edit("world.tg", "");
    tick(app, 30);
    assert_int_equal(tg_view_player(app->game.world).at.map, 0);
    picture_of(app, 480, 320);
    edit("world.tg", "var badges = 0\n" YARD("Hi"));
    tick(app, 1);
    assert_string_equal(place_of(app), "yard 3,2");
    assert_int_equal(get(app->game.world, "badges"), 3);
}

TEST(a_wall_built_on_the_player_moves_them_and_they_walk_on_from_there) {
    app_state *app = player_of("map row {\n grid \"\"\"\n  @....\n  \"\"\"\n}\n");
    edit("world.tg", "map row {\n grid \"\"\"\n  #...@\n  \"\"\"\n}\n");
    tick(app, 1);
    assert_string_equal(place_of(app), "row 1,0");
    assert_contains(notices_of(app), "Moved the player");
    tap_and_wait(app, BUTTON_RIGHT);
    tap_and_wait(app, BUTTON_RIGHT);
    edit("world.tg", "map row {\n grid \"\"\"\n  @....\n  \"\"\"\n}\n");
    tick(app, 1);
    assert_string_equal(place_of(app), "row 2,0");
}

TEST(a_changed_image_is_drawn_and_a_broken_one_is_named) {
    assert_int_equal(shell("cp -R " TG_SOURCE_DIR "/examples/fernvale world").status, 0);
    app_state *app = player_with((play_options){0});
    const tg_canvas first = picture_of(app, 480, 320);
    const int32_t middle =
        (160 - app->scene.follower.shift[1]) * 480 + 240 - app->scene.follower.shift[0];
    const uint32_t before = first.pixels[middle];
    assert_int_equal(shell("cp world/art/pebblub.png world/art/player.png").status, 0);
    tick(app, 1);
    assert_int_not_equal(picture_of(app, 480, 320).pixels[middle], before);
    edit("art/player.png", "no picture");
    tick(app, 1);
    picture_of(app, 480, 320);
    assert_contains(notices_of(app), "Cannot use the image");
}

TEST(an_edit_is_found_among_more_files_than_one_tick_looks_at) {
    edit("world.tg", YARD("Hi"));
    assert_int_equal(shell("for i in $(seq 100 700); do : > world/$i.tg; done").status, 0);
    app_state *app = player_with((play_options){0});
    assert_int_equal(shell("echo 'var gems = 2' > world/700.tg").status, 0);
    tick(app, 3);
    assert_int_equal(get(app->game.world, "gems"), 2);
}
