// What creatures notice and do, and how their battles start. They are placed, so that each test
// knows where they begin.
#include "wild/creatures.h"

/// `C` in the grid is a creature that faces left and has the behavior `b`.
static tg_world *scene(const char *behavior, const char *rows, const char *keys) {
    return world_of(format_text("behavior b like ignore {\n%s\n}\n" TEXT_MAP(
                                    "%s", "C: creature c {\nspecies Burrowl\nlevel 5\nfacing left\n"
                                          "behavior b\n}\n%s"),
                                behavior, rows, keys));
}

#define NO_WANDERING "visible {\nmin_pause 9999\nmax_pause 9999\n}\n"
#define OPEN_ROW "...............\n"
#define OPEN_ROWS OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW
#define OPEN_FIELD OPEN_ROWS ".......C......@\n" OPEN_ROWS

static tg_place spot(const tg_world *world) {
    return the_one(world, TG_PLACED).at;
}

static bool is_alert(const tg_world *world) {
    return tg_creature_get_info(world, the_one(world, TG_PLACED).actor).alert;
}

TEST(it_sees_fourteen_tiles_and_not_through_walls) {
    const tg_world *world = scene("movement watch", OPEN_FIELD, "");
    const tg_actor actor = the_one(world, TG_PLACED).actor;
    for (int16_t y = 0; y < 11; y++)
        for (int16_t x = 0; x < 15; x++)
            assert_int_equal(tg_creature_sees(world, actor, (tg_place){1, 0, x, y}),
                             x >= 3 && x <= 7 && abs(y - 5) <= 1 && !(x == 7 && y == 5));
    assert_lacks(press(scene("movement watch", "@.#C\n", ""), "wait*50"), "emote");
    assert_contains(press(scene("movement watch", "@.~C\n", ""), "wait*50"), "'question'");
}

TEST(a_running_player_is_heard_from_behind) {
    assert_lacks(press(scene("movement watch", OPEN_FIELD, NO_WANDERING), "left*4"), "emote");
    assert_contains(press(scene("movement watch", OPEN_FIELD, NO_WANDERING), "run left*4"),
                    "emote");
}

static bool stays_alert(const char *calm, const char *keys) {
    tg_world *world = scene(format_text("movement watch\ncalm %s", calm), OPEN_FIELD, NO_WANDERING);
    press(world, "run left*3 walk");
    assert_true(is_alert(world));
    press(world, format_text("%s wait*20", keys));
    return is_alert(world);
}

TEST(it_loses_interest_by_its_rule) {
    assert_true(stays_alert("out_of_range", "right down*2"));
    assert_true(stays_alert("out_of_range", "down*3"));
    assert_false(stays_alert("out_of_range", "right down*3"));
    assert_false(stays_alert("out_of_range", "down*4"));
    assert_false(stays_alert("out_of_range", "right*2"));
    assert_false(stays_alert("out_of_view", "right"));
    assert_true(stays_alert("never", "right*3 down*5"));
}

TEST(a_wanderer_pauses_never_turns_about_and_ignores_the_player) {
    tg_world *world = scene("idle_speed fast", OPEN_FIELD, "visible { contact_when false }");
    tg_actor_view last = the_one(world, TG_PLACED);
    uint32_t arrived = 0, pauses = 0;
    for (int i = 0; i < 20000; i++) {
        tg_step(world, 0);
        const tg_actor_view now = the_one(world, TG_PLACED);
        assert_int_not_equal(now.facing, TG_UP - last.facing);
        assert_int_equal(now.emote, 0);
        if (last.motion && !now.motion) arrived = tg_tick(world);
        if (!last.motion && now.motion && arrived) {
            assert_int_equal((tg_tick(world) - arrived) % 16, 0);
            if (tg_tick(world) - arrived <= 128) pauses |= 1U << (tg_tick(world) - arrived) / 16;
        }
        last = now;
    }
    assert_int_equal(pauses, 1 << 4 | 1 << 5 | 1 << 6 | 1 << 7 | 1 << 8);
}

TEST(each_speed_takes_its_ticks) {
    static const char *const speeds[] = {"slow", "normal", "fast", "faster"};
    for (uint32_t i = 0; i < 4; i++) {
        tg_world *world =
            scene(format_text("movement chase\nactive_speed %s", speeds[i]), "@...C\n", "");
        assert_int_equal(await_event(world, TG_EVENT_STEP, 99).tick, 1 + (32 >> i));
    }
}

TEST(a_chaser_finds_its_way_out_of_a_deep_dead_end) {
    tg_world *world = scene("movement chase\nsense_distance 20\ncalm never",
                            "............\n"
                            "..########..\n"
                            "@.#C........\n"
                            "..########..\n",
                            "");
    const char *events = press(world, "wait*800");
    assert_contains(events, "'source':'visible'");
    assert_int_equal(count_of(events, "'event':'step'"), 20);
}

TEST(one_that_flees_takes_a_side_exit_and_goes_only_when_cornered) {
    tg_world *world = scene("movement flee", "@.C#......\n##.#.#####\n##...#####\n", "");
    press(world, "wait*300");
    assert_true(steps_between(spot(world), tg_view_player(world).at) > 5);

    const tg_event gone = await_event(scene("movement flee", "@.C\n", ""), TG_EVENT_DESPAWN, 200);
    assert_int_equal(gone.value, TG_DESPAWN_FLED);
    assert_int_equal(gone.tick, 1 + 6 * 16);
    assert_lacks(press(scene("movement flee", "@.C\n", "visible { cornered_tries 0 }"), "wait*999"),
                 "despawn");
}

TEST(a_watcher_keeps_its_tile_and_faces_the_player) {
    tg_world *world = scene("movement watch", "@.C\n...\n...\n", "");
    press(world, "down*2 right*2 wait*20");
    assert_string_equal(pose_of(world, "c"), "2,0 down");
}

TEST(one_that_approaches_keeps_a_gap_and_hops) {
    tg_world *world = scene("movement approach", "@...C..\n", "");
    const tg_event hop = await_event(world, TG_EVENT_HOP, 65 + 64 * 16 + 1);
    assert_int_equal(hop.at.x, 2);
    assert_true(hop.tick >= 65 + 16 * 16);
    press(world, "wait*8");
    assert_int_equal(the_one(world, TG_PLACED).hop, TG_TILE / 2);
    press(world, "right wait*60");
    assert_int_equal(spot(world).x, 3);
}

TEST(one_that_vanishes_does_so_thirty_ticks_after_noticing) {
    const tg_event gone = await_event(scene("movement vanish", "@.C\n", ""), TG_EVENT_DESPAWN, 99);
    assert_int_equal(gone.tick, 31);
    assert_int_equal(gone.value, TG_DESPAWN_VANISHED);
}

TEST(a_protected_one_neither_vanishes_nor_goes_when_cornered) {
    static const char *const behaviors[] = {"vanish_on_notice", "normal_flee"};
    const char *text =
        TEXT_MAP("@.C\n", "C: creature {\nspecies Burrowl\nlevel 5\nrare\nfacing left\n"
                          "behavior %s\n}\nvisible {\nkeep_rare\nprotected_stay %s\n}");
    for (size_t i = 0; i < 2; i++) {
        tg_world *world = world_of(format_text(text, behaviors[i], "true"));
        assert_lacks(press(world, "wait*500"), "despawn");
        assert_contains(press(world, "right*2"), "'rare':true,'source':'visible'");
        assert_contains(press(world_of(format_text(text, behaviors[i], "false")), "wait*500"),
                        "despawn");
    }
}

TEST(it_keeps_to_its_terrain_and_map_unless_freed_and_never_crosses_a_shore) {
    assert_lacks(press(scene("movement chase", "@.,C\n", ""), "wait*300"), "battle");
    assert_contains(
        press(scene("movement chase", "@.,C\n", "visible { free_when_alert }"), "wait*300"),
        "battle");
    assert_lacks(
        press(scene("movement chase", "@.~C\n", "visible { keep_to_terrain false }"), "wait*300"),
        "battle");
#define SEAM "join_left o 0\n%s}\nmap o {\ngrid \"\"\"\n@..\n\"\"\""
    assert_lacks(press(scene("movement chase", "C\n", format_text(SEAM, "")), "wait*300"),
                 "battle");
    assert_contains(
        press(scene("movement chase", "C\n", format_text(SEAM, "visible { keep_to_map false }\n")),
              "wait*300"),
        "battle");
}

TEST(a_condition_chooses_the_behavior) {
    tg_world *world = world_of(
        "creature Burrowl {\nbehavior asleep when time == day\nbehavior slow_chase\n}\n" TEXT_MAP(
            "@..C\n", "C: creature Burrowl {\nlevel 5\nfacing left\n}"));
    const char *day = press(world, "wait*600");
    assert_contains(day, "'sleep'");
    assert_lacks(day, "'step'");
    set(world, "time", "night");
    assert_contains(press(world, "wait*300"), "battle");
}

TEST(a_touch_from_either_side_or_the_button_starts_one_battle_and_frees_the_tile) {
    static const char *const ways[][2] = {
        {"still", "right right"}, {"still", "right a"}, {"chase", "wait*200"}};
    for (size_t i = 0; i < 3; i++) {
        tg_world *world = scene(format_text("movement %s", ways[i][0]), "@.C\n", "");
        assert_int_equal(count_of(press(world, ways[i][1]), "'event':'battle'"), 1);
        world = reloaded(world);
        assert_lacks(press(world, "right*2 a wait*99"), "battle");
        assert_string_equal(where(world), "m 2,0");
    }
}

TEST(across_a_shore_or_without_contact_only_the_button_works) {
    tg_world *shore = world_of(TEXT_MAP(
        "@~\n",
        "creature {\nat 1 0\nspecies Minnoo\nlevel 5\nbehavior slow_chase\nfacing left\n}"));
    tg_world *barred = scene("movement chase", "@C\n", "visible { contact_when repel == 0 }");
    set(shore, "can_surf", "true");
    set(barred, "repel", "9");
    for (tg_world *world = shore; world; world = world == shore ? barred : NULL) {
        assert_lacks(press(world, "right wait*200"), "battle");
        assert_contains(press(world, "a"), "battle");
    }
}

TEST(one_that_is_touched_in_mid_step_walks_up_first_if_it_may) {
    assert_contains(press(scene("movement flee", "@C..\n", ""), "wait*2 right"),
                    "'reason':'battle'");
    assert_int_equal(
        count_of(press(scene("movement flee", "@C..\n", ""), "wait*2 right"), "'step'"), 2);
    assert_int_equal(
        count_of(press(scene("movement flee", "@C..\n", "visible { walk_up 0 }"), "wait*2 right"),
                 "'step'"),
        1);
}

TEST(it_misses_a_player_whom_it_could_only_follow_off_its_terrain) {
#define RESTLESS "start 2 0\nvisible { max_pause 1 }"
    assert_contains(press(scene("", "...C\n", RESTLESS), "left wait*16"), "'source':'visible'");
    assert_lacks(press(scene("", ",,,C\n", RESTLESS), "left wait*60"), "battle");
}

TEST(one_that_sees_further_than_its_range_is_startled_only_once) {
    tg_world *world = scene("movement watch\nactive_distance 2", "@...C\n", NO_WANDERING);
    assert_int_equal(count_of(press(world, "wait*200"), "'emote'"), 1);
}

TEST(either_end_of_the_pause_can_be_set_alone) {
    assert_lacks(press(scene("", OPEN_FIELD, "visible { min_pause 500 }"), "wait*500"), "'step'");
    assert_contains(press(scene("", OPEN_FIELD, "visible { max_pause 8 }"), "wait*30"), "'step'");
}

TEST(a_chaser_goes_round_a_channel_twenty_one_tiles_long) {
#define BANK "............~............\n"
#define BANKS BANK BANK BANK BANK BANK BANK BANK BANK BANK BANK
    tg_world *world =
        scene("movement chase\nview_distance 5\ncalm never",
              BANKS ".........@..~.C..........\n" BANKS ".........................\n", "");
    assert_contains(press(world, "wait*1200"), "'source':'visible'");
}

TEST(on_one_tick_a_warp_comes_before_a_trainer_a_step_and_a_creature) {
    static const char *const expected[] = {"'source':'visible'", "'source':'step'", "'trainer'",
                                           "'warp'"};
    for (int rivals = 0; rivals < 4; rivals++) {
        tg_world *world = world_of(format_text(
            "encounters e { land %d%% { 1 Dewmoth 2 } }\n" TEXT_MAP(
                "@,C#.\n#T###\n",
                "encounters e\nT: trainer t {\nfacing up\nsight %d\n}\n"
                "C: creature {\nspecies Burrowl\nlevel 5\nfacing left\nbehavior slow_chase\n}\n%s"),
            rivals > 0 ? 100 : 0, rivals > 1, rivals > 2 ? "warp {\nat 1 0\nto m 4 0\n}" : ""));
        const char *events = press(world, "right");
        assert_contains(events, expected[rivals]);
        assert_int_equal(count_of(events, "'event':'battle'"), rivals < 3);
    }
}

TEST(losing_to_one_is_a_defeat_like_any_other) {
    tg_world *world = scene("movement still", "@.C\n", "");
    assert_contains(story_of(world, "right right", "lost"), "[heal]");
    assert_string_equal(where(world), "m 0,0");
}

TEST(mistakes_in_a_behavior_are_reported) {
    assert_contains(errors_of("creature Burrowl { behavior slow_chace }"), "slow_chase");
    assert_contains(errors_of("behavior b { movement run }"), "a movement");
    assert_contains(errors_of("creature B {\nbehavior ignore\nbehavior asleep when time == day\n}"),
                    "never chosen");
    assert_contains(diagnostics_of(build_text("behavior b { movement chase }")),
                    "can never notice");
}
