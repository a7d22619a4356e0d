#include "support/story.h"

#define STAGE                                                                                      \
    TEXT_MAP("@....\nS.A..\n..B.#", "S: sign { script s }\nA: character ann\nB: character bo")

/// The script is on line 1, and runs when the player presses the button.
static tg_world *world_with(const char *script, const char *rest) {
    return world_of(format_text("script s { %s\n}\nvar n = 0\nflag f\n%s\n" STAGE, script, rest));
}

static const char *run(const char *script, const char *answers) {
    return story_of(world_with(script, ""), "a", answers);
}

TEST(branches_take_one_way) {
    const char *script =
        "if n == 0 { say \"zero\" } else if n == 1 { say \"one\" } else { say \"many\" }\n"
        "set n += 1";
    assert_string_equal(story_of(world_with(script, ""), "a a a a", ""), "zero one many many");
}

TEST(a_loop_runs_while_its_condition_holds) {
    assert_string_equal(run("set n = 3\nwhile n > 0 {\nsay \"{n}\"\nset n -= 1\n}\nsay \"go\"", ""),
                        "3 2 1 go");
}

TEST(a_question_follows_the_choice_and_keeps_the_answer) {
    const char *script =
        "ask \"Tea?\" {\n\"Yes\" { say \"Here\" }\n\"No\"\n\"Later\" { end }\n}\nsay \"{answer}\"";
    assert_string_equal(run(script, "0"), "Tea? Here 0");
    assert_string_equal(run(script, "1"), "Tea? 1");
    assert_string_equal(run(script, "2"), "Tea?");
    tg_world *world = world_with(script, "");
    tg_step(world, TG_INPUT_ACTION);
    assert_string_equal(tg_message_text(tg_world_pack(world), tg_choice_message(world, 2)),
                        "Later");
    assert_int_equal(tg_choice_message(world, 3), 0);
    assert_int_equal(tg_reply(world, 3), TG_ERR_RANGE);
    assert_int_equal(tg_reply(world, -1), TG_ERR_RANGE);
}

TEST(return_goes_back_to_the_caller_and_end_stops_everything) {
    tg_world *world =
        world_with("call a\nsay \"back\"\ncall b\nsay \"never\"",
                   "script a {\nsay \"a\"\nreturn\nsay \"never\"\n}\nscript b { end }");
    assert_string_equal(story_of(world, "a", ""), "a back");
}

TEST(calls_nest_as_deep_as_the_world_needs) {
    const char *chain = "script c500 { say \"deep\" }\n";
    for (int i = 0; i < 500; i++)
        chain = format_text("%sscript c%d { call c%d }\n", chain, i, i + 1);
    assert_string_equal(story_of(world_with("call c0\nsay \"out\"", chain), "a", ""), "deep out");
}

TEST(chance_and_random_keep_to_their_odds) {
    tg_world *world =
        world_with("while i < 4000 {\nchance 25% { set n += 1 }\nset roll = random -1..2\n"
                   "set sum += roll\nset i += 1\n}",
                   "var i = 0\nvar roll = 0\nvar sum = 0");
    press(world, "a");
    assert_in_range(get(world, "n"), 900, 1100);
    assert_in_range(get(world, "sum"), 1750, 2250);
}

TEST(a_variable_is_held_within_its_range) {
    tg_world *world = world_with("set lives += 100\nset f\nset mood = time",
                                 "var lives = 0 in 0..9\nvar mood = calm");
    press(world, "a");
    assert_int_equal(get(world, "lives"), 9);
    assert_int_equal(get(world, "f"), 1);
    assert_int_equal(get(world, "mood"), get(world, "time"));
}

TEST(a_local_variable_is_forgotten_when_control_returns) {
    assert_string_equal(
        story_of(world_with("set k += 1\nsay \"{k}\"", "local var k = 4"), "a a", ""), "5 5");
}

TEST(waiting_takes_that_many_ticks) {
    assert_contains(press(world_with("wait 30\nwait 0\nsay \"now\"", ""), "a"),
                    "{'tick':31,'event':'say'");
}

TEST(a_script_that_never_yields_is_stopped_with_its_line) {
    tg_world *world = world_with("say \"start\"\nwhile true {\nset n += 1\n}", "");
    assert_string_equal(story_of(world, "a right", ""), "start <error 2>");
    assert_string_equal(where(world), "m 1,0");
}

TEST(maps_that_warp_to_each_other_for_ever_are_stopped) {
    tg_world *world = world_of(TEXT_MAP("@.", "on_enter { warp m 0 0 }"));
    assert_contains(
        story_of(world_from(tg_world_pack(world), (tg_world_opts){.events = 200000}), "right", ""),
        "<error 4>");
}

TEST(actors_move_one_after_another_or_together) {
    assert_contains(press(world_with("move ann right*2\nmove bo right\nsay \"x\"", ""), "a"),
                    "{'tick':49,'event':'say'");
    tg_world *world = world_with(
        "together {\nmove ann right*2\nmove bo speed fast right\nmove player right\n}\nsay \"x\"",
        "");
    assert_contains(press(world, "a"), "{'tick':33,'event':'say'");
    assert_string_equal(pose_of(world, "ann"), "4,1 right");
    assert_string_equal(pose_of(world, "bo"), "3,2 right");
    assert_string_equal(where(world), "m 1,0");
}

TEST(one_actor_follows_on_anothers_heels) {
    assert_contains(
        press(world_with("together {\nmove ann up right\nmove bo up*2\n}\nsay \"x\"", ""), "a"),
        "{'tick':33,'event':'say'");
}

TEST(a_walk_into_the_player_is_given_up_with_its_line) {
    tg_world *world = world_with("say \"go\"\nmove ann up left*3\nsay \"done\"", "");
    assert_string_equal(story_of(world, "a", ""), "go <blocked 2> done");
    assert_string_equal(pose_of(world, "ann"), "1,0 left");
    assert_string_equal(run("move bo right*3\nsay \"done\"", ""), "<blocked 1> done");
}

TEST(actors_turn_face_and_emote) {
    tg_world *world = world_with(
        "turn bo right\nface ann player\nface player ann\nemote ann heart\nsay \"x\"", "");
    for (int tick = 0; tick < 30; tick++) tg_step(world, tick ? 0 : TG_INPUT_ACTION);
    tg_actor_view views[3];
    tg_view_actors(world, views, 3);
    assert_string_equal(tg_name(tg_world_pack(world), TG_KIND_WORD, views[1].emote), "heart");
    assert_int_equal(views[1].emote_progress, 128);
    assert_contains(press(world, ""), "{'tick':61,'event':'say'");
    tg_view_actors(world, views, 3);
    assert_int_equal(views[1].emote, 0);
    assert_int_equal(views[0].facing, TG_RIGHT);
    assert_string_equal(pose_of(world, "ann"), "2,1 left");
    assert_string_equal(pose_of(world, "bo"), "2,2 right");
}

TEST(showing_and_hiding_outlast_warps_and_saves) {
    tg_world *world = world_with("hide ann\nshow cy\nmove ann up\nwarp m 0 0",
                                 "map m { character cy {\nat 4 0\nhidden\n} }");
    assert_string_equal(pose_of(world, "cy"), "gone");
    press(world, "a");
    const bytes save = save_of(world);
    tg_world *loaded = world_from(tg_world_pack(world), (tg_world_opts){0});
    assert_int_equal(tg_load(loaded, save.data, save.size, NULL), TG_OK);
    assert_int_equal(tg_hash(loaded), tg_hash(world));
    assert_string_equal(pose_of(loaded, "ann"), "gone");
    assert_string_equal(pose_of(loaded, "cy"), "4,0 down");
}

TEST(lock_freezes_bystanders_until_release_or_the_end) {
    const char *crowd = "map m { character w {\nat 4 0\npatrol left right\n} }";
    assert_true(count_of(press(world_with("wait 200", crowd), "a"), "'step'") > 5);
    assert_true(count_of(press(world_with("lock\nrelease\nwait 200", crowd), "a"), "'step'") > 5);
    tg_world *world = world_with("lock\nwait 200", crowd);
    assert_int_equal(count_of(press(world, "a"), "'step'"), 0);
    assert_true(count_of(press(world, "wait*200"), "'step'") > 5);
}

#define HOUSE                                                                                      \
    NAMED_MAP("house", "T.\n..",                                                                   \
              "on_enter { say \"enter\" }\non_load { say \"load\" }\nT: trigger { say \"tile\" }")

TEST(scripts_start_on_entering_loading_and_stepping) {
    tg_world *world = world_with("warp house 1 0 facing left\nsay \"there\"", HOUSE);
    assert_string_equal(story_of(world, "a left", ""), "<warp house> there enter load tile");
    const bytes save = save_of(world);
    assert_int_equal(tg_load(world, save.data, save.size, NULL), TG_OK);
    assert_string_equal(story_of(world, "", ""), "load");
}

TEST(a_scripted_step_sets_nothing_off) {
    tg_world *world =
        world_with("move player right*2",
                   "map m {\ntrigger {\nat 1 0\nsay \"tile\"\n}\nwarp {\nat 2 0\nto m 0 0\n}\n}");
    assert_string_equal(story_of(world, "a", ""), "");
    assert_string_equal(story_of(world, "left", ""), "tile");
}

TEST(the_host_starts_a_script_by_name) {
    tg_world *world = world_with("say \"hi\"", "");
    const tg_id script = tg_find(tg_world_pack(world), TG_KIND_SCRIPT, "s");
    assert_int_equal(tg_start_script(world, 0), TG_ERR_UNKNOWN);
    assert_int_equal(tg_start_script(world, script), TG_OK);
    assert_int_equal(tg_start_script(world, script), TG_ERR_BUSY);
    assert_string_equal(story_of(world, "", ""), "hi");
}

#define GIVE                                                                                       \
    "host flag has_key\nrequest give {\ntakes item (key, berry)\ntakes count 1..9 = 1\n"           \
    "takes note text = \"Yours\"\nanswers 0..1\neffect { if item == key and answer == 0 { set "    \
    "has_key } }\n}"

TEST(a_request_carries_named_arguments_and_has_its_effect) {
    tg_world *world =
        world_with("request give berry, 40 + n, \"Ripe\"\nif not has_key { say \"none\" }\n"
                   "request give count=2 item=key\nif has_key { say \"got\" }",
                   GIVE);
    assert_string_equal(story_of(world, "a", "0 1"), "[give,berry,9,Ripe] none [give,key,2,Yours]");
    assert_contains(press(world, "a"),
                    "'name':'give','arguments':{'item':'key','count':2,'note':'Yours'}}");
    assert_int_equal(get(world, "has_key"), 1);
}

TEST(an_answer_outside_its_range_is_refused) {
    tg_world *world = world_with("request pick\nsay \"{answer}\"", "request pick { answers 3..5 }");
    tg_step(world, TG_INPUT_ACTION);
    assert_int_equal(tg_reply(world, 0), TG_ERR_RANGE);
    assert_string_equal(story_of(world, "", ""), "3");
}

TEST(a_text_reaches_the_host_with_a_key_and_arguments) {
    tg_world *world = world_with("set n = -12\nsay \"{n} at {time}, {n} é\" as greeting", "");
    assert_contains(
        press(world, "a"),
        "'text':'-12 at day, -12 é','key':'greeting','arguments':{'n':-12,'time':'day'}}");
    char out[8];
    const tg_id message = tg_find(tg_world_pack(world), TG_KIND_MESSAGE, "greeting");
    assert_int_equal(tg_fill_in(world, message, "{n}{f}é", out, sizeof out), 8);
    assert_string_equal(out, "-12{f}");
}

TEST(a_texts_key_does_not_depend_on_its_neighbours) {
    const char *alone = press(world_with("say \"Hello\"", ""), "a");
    const char *key = strstr(alone, "'key'");
    assert_contains(
        press(world_with("say \"First\"\nsay \"Hello\"", "script other { say \"x\" }"), "a"),
        format_text("%.*s", (int)strcspn(key, "}"), key));
}

TEST(a_script_branches_on_a_wild_battle_and_a_loss_goes_to_the_checkpoint) {
    const char *script = "move player right\ncheckpoint\nmove player right\nbattle wild Burrowl 5\n"
                         "if outcome == caught { say \"mine\" }\nsay \"on\"";
    assert_string_equal(run(script, "caught"), "(Burrowl) mine on");
    tg_world *world = world_with(script, "");
    assert_string_equal(story_of(world, "a", "lost"), "(Burrowl) [heal] <warp m>");
    assert_string_equal(where(world), "m 1,0");
    assert_string_equal(run("battle wild Burrowl 5 may_lose\nsay \"{outcome}\"", "lost"),
                        "(Burrowl) lost");
}

TEST(losing_in_the_grass_goes_back_to_the_start) {
    tg_world *world =
        world_of("encounters e { land 100% { 1 Burrowl 3 } }\n" TEXT_MAP("@,", "encounters e"));
    assert_string_equal(story_of(world, "right", "lost"), "(Burrowl) [heal] <warp m>");
    assert_string_equal(where(world), "m 0,0");
}

TEST(each_mistake_in_a_script_is_named) {
    static const char *const cases[][2] = {
        {"sya \"x\"", "did you mean 'say'?"},
        {"request hael", "did you mean 'heal'?"},
        {"heal", "write `request heal`"},
        {"request give kye", "did you mean 'key'?"},
        {"request give key, 10", "from 1 to 9"},
        {"request give", "expected a value for 'item'"},
        {"request give itme=key", "did you mean 'item'?"},
        {"request heal 3", "no more than 0 arguments"},
        {"call s", "leads back to 's'"},
        {"call nobody", "unknown script 'nobody'"},
        {"move anne up", "did you mean 'ann'?"},
        {"move ann sideways", "unknown key 'sideways'"},
        {"hide player", "not for the player"},
        {"else { }", "follows no 'if'"},
        {"ask \"x\"", "needs choices"},
        {"together { say \"x\" }", "holds only what actors do"},
        {"battle", "a trainer's name"},
        {"say trainer.intor", "did you mean 'intro'?"},
        {"clear n", "only a flag"},
        {"say \"a\" as k\nsay \"b\" as k", "belongs to another text"},
        {"}\nrequest r { effect { end } }\nscript t {", "an effect holds only"},
        {"}\nmap m { character z {\nat 3 0\nwhen answer\n} }\nscript t {", "only in a script"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(
            errors_of(format_text("script s { %s\n}\nvar n = 0\n" GIVE "\n" STAGE, cases[i][0])),
            cases[i][1]);
}

TEST(check_finds_a_flag_that_is_read_but_never_set) {
    const tg_memory_file files[] = {{"w.tg",
                                     "flag lost\nflag found\nhost flag theirs\nscript s {\nif "
                                     "found or theirs or lost { set found }\n}",
                                     0},
                                    {0}};
    const char *report = diagnostics_of(build_with(
        (tg_compile_opts){.path = "w.tg", .loader = tg_memory_loader(files), .strict = true}));
    assert_contains(report, "w.tg:5:23: warning: the flag 'lost' is read, but nothing sets it");
    assert_int_equal(count_of(report, "warning"), 1);
}

TEST(a_text_may_name_its_speaker) {
    const char *events = press(
        world_with("say ann \"a\" as a\nsay \"b\" as b\nask bo \"c\" as c { \"d\" }", ""), "a");
    assert_contains(events, "'key':'a','actor':'ann#");
    assert_contains(events, "'key':'b'}");
    assert_contains(events, "'key':'c','actor':'bo#");
}

/// Saves straight after the first reply.
static tg_result save_after(const char *script) {
    tg_world *world = world_with(script, "script idle { if f { say \"x\" } }");
    uint8_t early[1024];
    size_t size = 0;
    tg_step(world, TG_INPUT_ACTION);
    assert_int_equal(tg_save(world, early, sizeof early, &size), TG_ERR_BUSY);
    assert_int_equal(tg_reply(world, 0), TG_OK);
    const tg_result result = tg_save(world, early, sizeof early, &size);
    if (result != TG_OK) return result;
    tg_world *loaded = world_with(script, "script idle { if f { say \"x\" } }");
    assert_int_equal(tg_load(loaded, early, size, NULL), TG_OK);
    assert_true(tg_has_control(loaded));
    assert_int_equal(get(loaded, "n"), 1);
    return result;
}

TEST(a_host_can_save_straight_after_the_last_reply_and_no_sooner) {
    assert_int_equal(save_after("set n = 1\nsay \"a\""), TG_OK);
    assert_int_equal(save_after("set n = 1\nask \"a\" { \"b\" }\ncall idle\nrelease"), TG_OK);
    assert_int_equal(save_after("say \"a\"\nset n = 1"), TG_ERR_BUSY);
    assert_int_equal(save_after("set f\nsay \"a\"\ncall idle"), TG_ERR_BUSY);
    assert_int_equal(save_after("say \"a\"\nwhile true { release }"), TG_ERR_BUSY);
}

TEST(a_test_can_expect_the_end) {
    assert_world_tests_pass(TEXT_MAP("@..\n", "") "test \"t\" {\npress right*2\nexpect end x=2\n}");
    scratch_file("w.tg", TEXT_MAP("@..\n", "") "test \"t\" {\npress right*2\nexpect end x=1\n}");
    assert_int_equal(shell("tallgrass test w.tg").status, 1);
}

TEST(a_text_may_span_lines) {
    assert_contains(
        press(world_with("say \"\"\" \r\n  One \"a\" \r\n\r\n\ttwo {n}\r\n  \"\"\"", ""), "a"),
        "'text':'One \\'a\\'\\n\\ntwo 0'");
}

TEST(a_loop_that_floods_the_events_is_still_reported_with_its_line) {
    const char *events = press(world_of(TEXT_MAP("@.\n", "on_enter { warp m 1 0 }")), "wait");
    assert_contains(events, "'event':'error','file':'world.tg','line':5");
    assert_contains(events, "'event':'full'");
}
