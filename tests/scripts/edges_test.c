// Scripts at the edges of their queue, their stage and their last reply.
#include "support/story.h"

static tg_world *started(const char *text) {
    tg_world *world = world_of(text);
    press(world, "wait");
    assert_int_equal(tg_start_script(world, tg_find(tg_world_pack(world), TG_KIND_SCRIPT, "s")),
                     TG_OK);
    return world;
}

static void reply_to_next(tg_world *world) {
    for (int tick = 0; !tg_pending(world); tick++) {
        assert_in_range(tick, 0, 999);
        tg_step(world, 0);
    }
    assert_int_equal(tg_reply(world, 0), TG_OK);
}

static bool can_save(const tg_world *world) {
    size_t size = 0;
    return tg_save(world, NULL, 0, &size) != TG_ERR_BUSY;
}

static bool can_save_after_reply(const char *script, const char *rest) {
    tg_world *world = started(format_text(
        TEXT_MAP("@.", "%s") "flag f\nscript s {\n%s\n}\nscript idle { if f { wait 1 } }", rest,
        script));
    assert_false(can_save(world));
    reply_to_next(world);
    return can_save(world);
}

TEST(a_game_can_be_saved_after_a_reply_only_if_nothing_is_left_to_do) {
    assert_true(can_save_after_reply("say \"Hi\"\nlock\ncall idle\nrelease", ""));
    assert_true(can_save_after_reply("say \"Hi\"\nreturn\nset f", ""));
    assert_false(can_save_after_reply("say \"Hi\"\nsay \"Bye\"", ""));
    assert_false(can_save_after_reply("say \"Hi\"\nwhile not f { lock }", ""));
    assert_false(can_save_after_reply("warp m 1 0\nsay \"Hi\"", "on_enter { wait 1 }"));
}

TEST(what_is_left_to_do_is_looked_for_in_callers_and_down_eight_calls) {
    const char *chain = "script c0 { return }\nscript greet { say \"Hi\" }\n" TEXT_MAP("@", "");
    for (int i = 1; i <= 8; i++)
        chain = format_text("%sscript c%d { call c%d }\n", chain, i, i - 1);
    for (int depth = 7; depth <= 8; depth++) {
        tg_world *world =
            started(format_text("%sscript s {\ncall greet\ncall c%d\n}", chain, depth));
        reply_to_next(world);
        assert_int_equal(can_save(world), depth == 7);
    }
}

static bool can_save_after_battle(const char *keys) {
    tg_world *world = world_of(
        format_text(TEXT_MAP("@\nT", "T: trainer t {\n%s\n}") "script x { wait 1 }", keys));
    tg_step(world, TG_INPUT_ACTION);
    press(world, "wait");
    tg_step(world, TG_INPUT_ACTION);
    reply_to_next(world);
    return can_save(world);
}

TEST(a_game_can_be_saved_after_a_beaten_trainers_last_words_unless_a_script_follows) {
    assert_true(can_save_after_battle("after \"Well done.\""));
    assert_false(can_save_after_battle("after \"Well done.\"\non_after x"));
}

TEST(a_ninth_waiting_script_is_dropped_and_reported) {
    tg_world *world = started("var n = 0\nvar entered = 0\nscript s { while n < 9 {\nset n += "
                              "1\nwarp other 0 0\n} }\n" TEXT_MAP("@", "")
                                  NAMED_MAP("other", ".", "on_load { set entered += 1 }"));
    assert_int_equal(count_of(story_of(world, "wait", ""), "<full scripts>"), 1);
    assert_int_equal(get(world, "entered"), 8);
}

TEST(a_local_variable_is_held_within_its_range) {
    tg_world *world = started("local var n = 3 in 2..5\nvar low = 0\nvar high = 0\n" TEXT_MAP(
        "@", "") "script s {\nset n = 0 - 9\nset low = n\nset n = 4 + 5\nset high = n\n}");
    press(world, "wait");
    assert_int_equal(get(world, "low"), 2);
    assert_int_equal(get(world, "high"), 5);
}

TEST(the_remainder_of_the_lowest_number_by_minus_one_is_zero) {
    assert_world_tests_pass("var low = -2147483648\nvar by = -1\ntest \"t\" { expect low % by == 0 "
                            "and max(by, low) == by and min(by, low) == low }");
}

TEST(flags_are_filled_in_as_words_and_a_longer_name_is_left_alone) {
    tg_world *world = started("flag on = true\nflag off\nscript s { say \"{on} {off}\" }"
                              "\n" TEXT_MAP("@", ""));
    tg_step(world, 0);
    char text[32];
    tg_fill_in(world, tg_pending(world)->message, NULL, text, sizeof text);
    assert_string_equal(text, "true false");
    tg_fill_in(world, tg_pending(world)->message, "{only} {on}", text, sizeof text);
    assert_string_equal(text, "{only} true");
    assert_int_equal(tg_fill_in(world, tg_pending(world)->message, NULL, text, 1), 10);
    assert_string_equal(text, "");
}

TEST(a_scripted_walk_keeps_the_player_out_of_water_and_characters_on_near_maps) {
    tg_world *wet = started("script s { move player right }\n" TEXT_MAP("@~", ""));
    assert_string_equal(story_of(wet, "wait", ""), "<blocked 1>");
    tg_world *far =
        started("script s { move a right*3 }\n" TEXT_MAP("@A", "A: character a\njoin_right n")
                    NAMED_MAP("n", ".", "join_right o") NAMED_MAP("o", ".", ""));
    assert_string_equal(story_of(far, "wait", ""), "<blocked 1>");
    assert_int_not_equal(tg_actor_at(far, (tg_place){2, 0, 0, 0}).serial, 0);
}

TEST(the_companion_changes_places_with_a_player_whom_a_script_walks_back) {
    tg_world *world =
        started("companion Puffleece\nscript s { move player right left }\n" TEXT_MAP(".@.", ""));
    assert_string_equal(story_of(world, "wait", ""), "");
    assert_string_equal(where(world), "m 1,0");
    assert_int_equal(tg_actor_at(world, (tg_place){1, 0, 2, 0}).serial, tg_companion(world).serial);
}

TEST(a_patrol_that_a_script_has_moved_stays_there) {
    tg_world *world = started(
        "script s { move a down }\n" TEXT_MAP("@A.\n...", "A: character a { patrol right }"));
    press(world, "wait");
    const char *pose = pose_of(world, "a");
    assert_lacks(press(world, "wait*99"), "'step'");
    assert_string_equal(pose_of(world, "a"), pose);
}

TEST(a_statement_for_an_absent_actor_does_nothing) {
    tg_world *world =
        started("script s {\nface player a\nface player player\nbattle wild self\nsay "
                "\"Alone.\"\n}\n" TEXT_MAP("@A", "A: character a { hidden }"));
    assert_string_equal(story_of(world, "wait", ""), "Alone.");
    assert_int_equal(tg_view_player(world).facing, TG_DOWN);
}

TEST(a_patrol_pauses_where_its_route_says_wait) {
    tg_world *world = world_of(TEXT_MAP("@A.", "A: character a { patrol right wait*4 left }"));
    press(world, "wait*70");
    assert_string_equal(pose_of(world, "a"), "2,0 right");
    press(world, "wait*15");
    assert_contains(pose_of(world, "a"), "left");
}

TEST(a_character_with_no_free_tile_near_its_own_is_reported) {
    tg_world *world =
        world_of(NAMED_MAP("out", "@D", "D: warp { to m 0 0 }") TEXT_MAP("A", "A: character a"));
    assert_string_equal(story_of(world, "right", ""), "<warp m> <full ground>");
}

TEST(a_wanderer_keeps_off_ledges_and_one_way_tiles) {
    tg_world *world =
        world_of(TEXT_MAP("@#w#\n##A#\n##v#\n##.#",
                          "legend { \"w\" one_way_up }\nA: character a {\nwander\npause 1..2\n}"));
    assert_lacks(press(world, "wait*300"), "'step'");
}

TEST(a_disguised_trainer_does_not_wander) {
    tg_world *world =
        world_of(TEXT_MAP("@..\n.T.", "T: trainer t {\nburied\nwander\npause 1..2\n}"));
    assert_lacks(press(world, "wait*300"), "'step'");
}

TEST(an_argument_outside_its_range_is_held_within_it) {
    tg_world *world = started(
        "request pick { takes n 1..5 }\nvar big = 9\nscript s { request pick big }\n" TEXT_MAP("@",
                                                                                               ""));
    tg_argument argument;
    tg_step(world, 0);
    assert_true(tg_request_argument(world, 0, &argument));
    assert_int_equal(argument.value, 5);
}

TEST(no_rematch_comes_by_itself_while_steps_do_not_count_or_the_finder_is_on) {
    static const char *const settings[] = {"rematch_when true", "rematch_when false",
                                           "finder_when true"};
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        tg_world *world = world_of(format_text(
            "trainers {\nrematch_steps 0\nrematch_chance 100%%\n%s\n}\n" NAMED_MAP(
                "out", "@D", "D: warp { to m 0 0 }") TEXT_MAP("..T", "T: trainer t { rematch t2 }"),
            settings[i]));
        set(world, "t.beaten", "true");
        set(world, "t.registered", "true");
        press(world, "right");
        assert_int_equal(get(world, "t.ready"), i == 0);
    }
}

TEST(at_most_holds_up_to_and_at_its_bound) {
    assert_world_tests_pass("var n = 2\ntest \"t\" { expect n <= 3 and n <= 2 and not n <= 1 }");
}
