#include "support/story.h"

/// One step right is in sight of `a`, three tiles away. `down right*4 face_up` leads to its side.
static tg_world *lone(const char *keys, const char *rest) {
    return world_of(
        format_text("%s\n" TEXT_MAP("@...A\n.....", "A: trainer a {\nfacing left\nsight 3\n%s\n}"),
                    rest, keys));
}

#define TALK "down right*4 face_up a"
#define FULL "music tune\nintro \"Hi\"\ndefeat \"Oh\"\nvictory \"Ha\"\nafter \"Bye\"\n"

/// One step right is in sight of both.
static tg_world *two(const char *a, const char *b, const char *rest) {
    return world_of(format_text("%s\n" TEXT_MAP("@..A\n....\n.B..",
                                                "A: trainer a {\nfacing left\nsight 2\n%s\n}\n"
                                                "B: trainer b {\nfacing up\nsight 2\n%s\n}"),
                                rest, a, b));
}

TEST(talking_runs_the_snippets_of_the_parameters_given) {
    assert_string_equal(snippets_of(lone(FULL, ""), TALK, ""),
                        "lock face reveal music hold intro battle winning finish");
    assert_string_equal(snippets_of(lone("face_player false", ""), TALK, ""),
                        "lock reveal hold battle winning finish");
    assert_string_equal(story_of(lone(FULL, ""), TALK " a", ""), "[music,tune] Hi (a) Oh Bye");
}

TEST(a_beaten_trainer_only_has_the_last_word) {
    tg_world *world = lone(FULL "on_after { say \"More\" }", "");
    set(world, "a.beaten", "true");
    assert_string_equal(snippets_of(world, TALK, ""),
                        "lock face reveal resume afterwards a.on_after");
    assert_string_equal(pose_of(world, "a"), "4,0 down");
    assert_string_equal(story_of(world, "a left*2 up", ""), "Bye More");
}

TEST(a_repeatable_trainer_fights_again_but_spots_once_a_visit) {
    assert_string_equal(story_of(lone("repeatable", ""), "right a left right", ""), "(a) (a)");
}

TEST(being_spotted_brings_the_trainer_face_to_face_to_stay) {
    tg_world *world = lone(FULL "look", "");
    const char *events = press(world, "right");
    assert_contains(
        events, "{'tick':18,'event':'emote','actor':'a#2','map':'m','x':4,'y':0,'name':'alert'}");
    assert_contains(events, "{'tick':109,'event':'step','actor':'a#2','map':'m','x':2");
    assert_contains(
        events,
        "'kind':'trainer','trainers':['a'],'double':false,'defeat':['Oh'],'victory':['Ha']}");
    press(world, "wait*900");
    assert_string_equal(pose_of(world, "a"), "2,0 left");
    assert_string_equal(snippets_of(lone(FULL, ""), "right", ""),
                        "start_approach music approach intro battle winning finish");
}

TEST(sight_ends_at_its_range_and_at_whatever_is_in_the_way) {
    static const struct {
        const char *rows, *rest;
        bool spots;
    } cases[] = {
        {"A....\n....@", "", true},
        {"A.....\n.....@", "", false},
        {"A.#.\n...@", "", false},
        {"A.>.\n...@", "", false},
        {"A.~.\n...@", "", false},
        {"A.+.\n...@", "", false},
        {"A.=.\n...@", "", true},
        {"A.C.\n...@", "C: character", false},
        {"A.o.\n...@", "legend { \"o\" one_way_left }", false},
        {".A\n@.", "", false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tg_world *world =
            world_of(format_text(TEXT_MAP("%s", "A: trainer a {\nfacing right\nsight 4\n}\n%s"),
                                 cases[i].rows, cases[i].rest));
        assert_string_equal(story_of(world, "up", ""), cases[i].spots ? "(a)" : "");
    }
}

TEST(a_trainer_on_a_bridge_does_not_see_under_it) {
    tg_world *world =
        world_of(TEXT_MAP("A=+\n.@.", "A: trainer a {\non high_floor\nfacing right\nsight 4\n}"));
    assert_string_equal(story_of(world, "up", ""), "");
}

TEST(sight_reaches_over_a_join) {
    tg_world *world = world_of(TEXT_MAP("@.", "join_right n") NAMED_MAP(
        "n", "..A", "A: trainer a {\nfacing left\nsight 3\n}"));
    assert_string_equal(story_of(world, "right", ""), "(a)");
}

TEST(all_round_and_concealed_trainers) {
    assert_string_equal(story_of(lone("all_round", ""), "down right*4", ""), "(a)");
    tg_world *buried = lone("buried", ""), *tree = lone("disguise tree", "");
    tg_actor_view views[2];
    tg_view_actors(buried, views, 2);
    assert_true(views[1].buried);
    assert_int_equal(tg_sight_length(buried, views[1].actor, TG_DOWN), 1);
    assert_string_equal(story_of(buried, "down right*4", ""), "<reveal a> (a)");
    tg_view_actors(tree, views, 2);
    assert_string_equal(tg_name(tg_world_pack(tree), TG_KIND_SPRITE, views[1].sprite), "tree");
    assert_int_equal(tg_sight_length(tree, views[1].actor, TG_LEFT), 3);
    assert_int_equal(tg_sight_length(tree, views[1].actor, TG_DOWN), 0);
    assert_string_equal(story_of(tree, TALK, ""), "<reveal a> (a)");
}

TEST(with_sight_off_talking_still_works) {
    tg_world *world = lone("", "");
    set(world, "no_sight", "true");
    assert_string_equal(story_of(world, "right*3", ""), "");
    assert_string_equal(story_of(world, "a", ""), "(a)");
    assert_string_equal(story_of(lone("spots_when time == night", ""), "right", ""), "");
}

TEST(a_patrolling_trainer_spots_a_standing_player_and_leaves_its_route) {
    tg_world *world = world_of(TEXT_MAP("A.....@", "A: trainer a {\npatrol right*2\nsight 4\n}"));
    assert_string_equal(story_of(world, "wait*400", ""), "(a)");
    assert_string_equal(pose_of(world, "a"), "5,0 right");
    assert_int_equal(tg_view_player(world).facing, TG_LEFT);
}

TEST(a_trainer_comes_before_a_trigger_and_in_place_of_a_wild_creature) {
    tg_world *world = lone(
        "", "encounters e { land 100% { 1 Burrowl 3 } }\nmap m {\nzone {\nat 1 0\nencounters e\n}\n"
            "trigger {\nat 1 0\nsay \"tile\"\n}\n}");
    assert_string_equal(story_of(world, "right", ""), "(a) tile");
}

TEST(two_who_spot_at_once_fight_together_and_both_have_their_say) {
    const char *a = FULL "on_win {\nsay \"A\"\nend\n}",
               *b = "music other\nintro \"Yo\"\ndefeat \"Ow\"\non_win { say \"B\" }";
    tg_world *world = two(a, b, "");
    assert_string_equal(story_of(world, "right", ""),
                        "[music,tune] Hi [music,other] Yo (a,b) Oh Ow A B");
    assert_true(get(world, "a.beaten") && get(world, "b.beaten"));
    assert_string_equal(pose_of(world, "b"), "1,1 up");
    assert_contains(snippets_of(two(a, b, ""), "right", ""),
                    "start_approach music approach intro second music approach intro battle");
}

TEST(a_third_spotter_comes_afterwards) {
    tg_world *world =
        world_of(TEXT_MAP(".C.\nA.B\n.@.", "A: trainer a {\nsight 1\nall_round\n}\nB: trainer b "
                                           "{\nsight 1\nall_round\n}\nC: trainer c { sight 1 }"));
    assert_string_equal(story_of(world, "up", ""), "(a,b) (c)");
}

TEST(with_one_able_creature_spotters_come_singly_and_doubles_not_at_all) {
    tg_world *world = two("", "", "");
    set(world, "able", "1");
    assert_string_equal(story_of(world, "right", ""), "(a) (b)");
    world = lone("double\ncannot_battle \"Two!\"\nafter \"Bye\"", "");
    set(world, "able", "1");
    assert_string_equal(story_of(world, "right*3 a", ""), "Two!");
    set(world, "one_will_do", "true");
    assert_contains(press(world, "wait"), "'double':true");
    set(world, "one_will_do", "false");
    assert_string_equal(story_of(world, "a", ""), "Bye");
}

TEST(a_pair_fights_together_whichever_of_them_is_met_and_however) {
    const char *a = "partner b\nintro \"Hi\"\nspots_when false", *b = "intro \"Yo\"";
    assert_string_equal(story_of(two(a, b, ""), "right", ""), "Yo Hi (b,a)");
    assert_string_equal(story_of(two(a, "intro \"Yo\"\nspots_when false", ""), "right*2 a a", ""),
                        "Hi Yo (a,b)");
}

TEST(no_parameter_or_format_outlasts_its_battle) {
    tg_world *world = two("double\nmusic tune\nintro \"Hi\"\nmay_lose", "", "");
    const char *events = press(world, "right");
    assert_contains(events, "'trainers':['a'],'double':true}");
    assert_contains(events, "'trainers':['b'],'double':false}");
    assert_int_equal(count_of(events, "'say'") + count_of(events, "'request'"), 2);
}

TEST(a_loss_or_a_forfeit_blacks_out_and_sets_no_flag) {
    for (int fled = 0; fled < 2; fled++) {
        tg_world *world = lone(FULL "on_win { say \"never\" }\non_loss { say \"Again\" }", "");
        assert_string_equal(story_of(world, "right", fled ? "fled" : "lost"),
                            "[music,tune] Hi (a) Ha [heal] <warp m> Again");
        assert_int_equal(get(world, "a.beaten"), 0);
        assert_string_equal(where(world), "m 0,0");
    }
}

TEST(a_trainers_creature_cannot_be_caught) {
    tg_world *world = lone("", "");
    while (!tg_pending(world)) tg_step(world, TG_INPUT_RIGHT);
    assert_int_equal(tg_reply(world, TG_CAUGHT), TG_ERR_RANGE);
}

TEST(an_unbeaten_trainer_does_not_spot_again_until_the_player_moves) {
    tg_world *world = lone("may_lose", "");
    assert_string_equal(story_of(world, "right wait*300 face_down", "lost"), "(a)");
    const bytes save = save_of(world);
    assert_int_equal(tg_load(world, save.data, save.size, NULL), TG_OK);
    assert_string_equal(story_of(world, "wait*10", ""), "");
    assert_string_equal(story_of(world, "left", ""), "(a)");
    world = world_of(TEXT_MAP("@A", "A: trainer a {\nfacing left\nsight 1\n}"));
    assert_string_equal(story_of(world, "wait*300", "lost"), "(a) [heal] <warp m>");
}

TEST(a_loss_may_have_no_consequences_or_count_as_a_win) {
    tg_world *world = lone("on_win { say \"never\" }", "");
    set(world, "no_blackout", "true");
    assert_string_equal(story_of(world, "right", "lost"), "(a)");
    assert_int_equal(get(world, "a.beaten"), 0);
    world = lone("heal_on_loss\nvictory \"Ha\"\ncontinue\nafter \"Bye\"", "");
    assert_string_equal(story_of(world, "right", "lost"), "(a) Ha [heal] Bye");
    assert_int_equal(get(world, "a.beaten"), 1);
}

TEST(a_host_may_keep_the_battles_texts_to_itself) {
    tg_world *world = lone("defeat \"Oh\"", "");
    set(world, "texts_in_battle", "true");
    assert_string_equal(story_of(world, "right", ""), "(a)");
}

TEST(any_script_starts_a_battle_and_branches_on_it) {
    const char *rest =
        "trainer rival { intro \"Go\" }\ntrainer twin\nmap m { trigger {\nat 0 1\nscript {\n"
        "battle rival and twin may_lose\nif outcome == won { say \"won\" } else { say "
        "\"{outcome}\" }\n}\n} }";
    assert_string_equal(story_of(lone("", rest), "down", "won"), "Go (rival,twin) won");
    assert_string_equal(story_of(lone("", rest), "down up down up down", "lost won"),
                        "Go (rival,twin) lost Go (rival,twin) won none");
}

TEST(a_trainer_with_a_script_comes_alone_and_runs_it) {
    const char *scripted =
        "music tune\nscript {\nif not f { end }\nsay \"Wait\"\nbattle\nsay \"Later\"\n}";
    tg_world *world = two(scripted, "spots_when f", "host flag f");
    assert_string_equal(story_of(world, "right", ""), "");
    set(world, "f", "true");
    assert_string_equal(story_of(world, "wait", ""), "[music,tune] Wait (a) Later (b)");
    assert_int_equal(get(world, "a.beaten"), 1);
    assert_string_equal(story_of(world, "face_right a", ""), "Wait Later");
}

#define REMATCHES                                                                                  \
    "trainers {\nrematch_steps 4\nrematch_chance 100%\n}\nmap m { warp {\nat 0 1\nto m 0 0\n} }"
#define STROLL "right down right left left "

TEST(rematches_go_through_the_teams_and_stay_at_the_last) {
    tg_world *world =
        lone("rematch a2, a3\nintro \"Hi\"\nrematch_intro \"Again\"\ndefeat \"Oh\"\nafter \"Bye\"",
             REMATCHES);
    assert_string_equal(story_of(world, "right a left down", ""), "Hi (a) Oh Bye <warp m>");
    assert_int_equal(get(world, "a.ready"), 0); // Three steps are too few.
    const char *const teams[] = {"a2", "a3", "a3"};
    for (int i = 0; i < 3; i++) {
        story_of(world, STROLL, "");
        assert_string_equal(story_of(world, "right*3 a a", ""),
                            format_text("Again (%s) Oh Bye", teams[i]));
        story_of(world, "left*3", "");
    }
}

TEST(readiness_needs_registration_and_the_worlds_condition) {
    const char *const settings[] = {"register_when false", "rematch_when false",
                                    "rematch_chance 0%"};
    for (int i = 0; i < 3; i++) {
        tg_world *world =
            lone("rematch a2", format_text("%s\ntrainers { %s }", REMATCHES, settings[i]));
        story_of(world, "right left down " STROLL STROLL, "");
        assert_true(get(world, "a.beaten") && !get(world, "a.ready"));
    }
}

TEST(about_31_in_100_entries_make_a_trainer_ready) {
    const tg_pack *pack = tg_world_pack(lone("rematch a2", "trainers { rematch_steps 0 }"));
    uint32_t ready = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        tg_world *world = world_from(pack, (tg_world_opts){.seed = seed});
        set(world, "a.registered", "true");
        assert_int_equal(tg_warp(world, (tg_place){1, 0, 0, 0}, TG_UP), TG_OK);
        ready += (uint32_t)get(world, "a.ready");
    }
    assert_in_range(ready, 265, 355);
}

TEST(with_the_finder_a_ready_trainer_spots_and_a_lost_rematch_blacks_out) {
    tg_world *world = lone("rematch a2", "");
    const char *const flags[] = {"a.beaten", "a.ready", "no_blackout", "rematch_finder"};
    for (int i = 0; i < 4; i++) {
        assert_string_equal(story_of(world, "right left", ""), i ? "" : "(a)");
        set(world, flags[i], "true");
    }
    assert_string_equal(story_of(world, "wait", "lost"), "(a2) [heal] <warp m>");
}

TEST(a_facility_always_has_music_and_an_intro_and_never_a_blackout) {
    assert_string_equal(snippets_of(lone("facility tower", ""), TALK, ""),
                        "lock face reveal music hold intro battle winning finish");
    tg_world *world = two("facility tower", "facility tower", "");
    assert_string_equal(story_of(world, "right", "lost"),
                        "[music,] [introduce] [music,] [introduce] (a,b)");
    assert_string_equal(snippets_of(world, "face_right a", ""),
                        "lock face reveal resume afterwards");
}

#define HEAL                                                                                       \
    "snippet heal_party {\nsay \"Rest\"\ncall heal\nsay \"There\"\n}\nscript heal { request heal " \
    "}\n"                                                                                          \
    "snippet x { say \"x\" }\nsnippet y { say \"y\" }\nsnippet stop { end }\n"

TEST(an_added_snippet_runs_once_and_only_in_its_sequence) {
    const char *rest = HEAL "extend spotted_battle { heal_party after approach }";
    assert_string_equal(story_of(two("intro \"Hi\"", "intro \"Yo\"", rest), "right", ""),
                        "Rest [heal] There Hi Yo (a,b)");
    assert_string_equal(story_of(lone("", rest), TALK, ""), "(a)");
    assert_lacks(story_of(lone("facility tower", rest), "right", ""), "Rest");
}

TEST(a_sequence_is_changed_in_any_way) {
    static const char *const cases[][2] = {
        {"extend spotted_battle {\nx after approach\ny after approach\n}", "x y Hi (a)"},
        {"extend spotted_battle {\nx before battle\ny first\n}", "y Hi x (a)"},
        {"extend spotted_battle { x when time == night else y after intro }", "Hi y (a)"},
        {"extend spotted_battle { x after intro when time == night }", "Hi (a)"},
        {"extend spotted_battle { remove intro }", "(a)"},
        {"extend spotted_battle { x last }", "Hi (a) x"},
        {"extend spotted_battle {\nremove finish\nx last\n}", "Hi (a) x"},
        {"extend spotted_battle { replace battle with x }", "Hi x"},
        {"extend spotted_battle { stop after intro }", "Hi"},
        {"extend spotted_battle { y first }\nsequence spotted_battle {\nx\nbattle\n}", "y x (a)"},
        {"snippet intro { say \"mine\" }", "mine (a)"},
        {"script intro { say \"unrelated\" }", "Hi (a)"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_string_equal(
            story_of(lone("intro \"Hi\"", format_text(HEAL "%s", cases[i][0])), "right", ""),
            cases[i][1]);
}

TEST(a_change_can_be_for_one_map_or_one_trainer) {
    tg_world *world =
        two("", "",
            HEAL NAMED_MAP("n", ".", "") "extend spotted_battle for trainer b { y after x }\n"
                                         "extend spotted_battle for map m { x first }\nextend "
                                         "spotted_battle for map n { stop first }");
    assert_string_equal(story_of(world, "right", ""), "x (a) x y (b)");
}

TEST(a_sequence_has_no_limit_of_twenty) {
    const char *steps = "";
    for (int i = 0; i < 100; i++) steps = format_text("%sx before battle\n", steps);
    const char *story =
        story_of(lone("", format_text(HEAL "extend spotted_battle {\n%s}", steps)), "right", "");
    assert_int_equal(count_of(story, "x "), 100);
    assert_contains(story, "x (a)");
}

TEST(each_mistake_about_a_trainer_is_named) {
    static const char *const cases[][2] = {
        {"extend spoted_battle { }", "did you mean 'spotted_battle'?"},
        {"extend spotted_battle { lock after aproach }", "did you mean 'approach'?"},
        {"extend spotted_battle { lokc first }", "did you mean 'lock'?"},
        {"extend spotted_battle { lock }", "where it goes"},
        {"extend talk_battle for trainer zed { }", "unknown trainer 'zed'"},
        {"snippet s { battle a }\nextend talk_battle { s first }", "inside another's sequence"},
        {"trainer a", "trainer 'a' is declared twice"},
        {"trainer b { partner b }", "a pair needs two"},
        {"trainer b { partner a }\ntrainer c { partner a }", "another partner"},
        {"trainer b { sigth 3 }", "did you mean 'sight'?"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(errors_of(format_text("%s\n" TEXT_MAP("@A", "A: trainer a"), cases[i][0])),
                        cases[i][1]);
}

TEST(having_spotted_does_not_carry_over_to_the_next_battle) {
    tg_world *world = world_of("trainer boss { music grand }\n" TEXT_MAP(
        "@.\n..\n.A\n", "A: trainer ann {\nfacing up\n"
                        "sight 2\non_win { battle boss }\n}"));
    assert_int_equal(count_of(press(world, "right"), "'name':'music'"), 1);
}

TEST(a_spotter_whose_script_only_calls_idle_scripts_stays_put) {
    tg_world *world = world_of("flag f\nscript idle { if f { say \"x\" } }\n" TEXT_MAP(
        "@.\n..\n.A\n", "A: trainer ann {\nfacing up\nsight 2\nscript { call idle }\n}"));
    assert_lacks(press(world, "right"), "alert");
    set(world, "f", "true");
    assert_contains(press(world, "wait"), "alert");
}
