#include "solver/proof.h"

static tg_proof solved(const char *text) {
    return proof_of(build_text(text), (tg_solve_opts){0});
}

static const char *verdict_on(const char *text) {
    const tg_proof proof = solved(text);
    return summary_of(&proof);
}

TEST(a_goal_comes_with_its_shortest_solution) {
    const tg_proof proof = solved(TEXT_MAP("@#X\n._.\n...", "X: goal top"));
    assert_string_equal(summary_of(&proof), "proven\nthe goal top at m 2,0 is reached in 3 moves");
    assert_string_equal(proof.findings[0].keys, "down right up");
    assert_int_equal(proof.findings[0].path_length, 5);
}

TEST(a_pocket_behind_a_ledge_is_a_trap) {
    const tg_proof proof = solved(TEXT_MAP("@..X\n#v##\n#..#", "X: goal"));
    assert_contains(summary_of(&proof), "faulty\n");
    assert_string_equal(proof.findings[1].message,
                        "at m 1,2 the player can no longer reach the goal at m 3,0");
    assert_string_equal(proof.findings[1].keys, "right down");
    assert_int_equal(proof.findings[1].pocket_size, 2);
}

TEST(a_goal_that_is_walled_off_is_unreachable) {
    const tg_proof proof = solved(TEXT_MAP("@.#X~", "X: goal"));
    assert_string_equal(summary_of(&proof), "faulty\nthe goal at m 3,0 cannot be reached");
    assert_string_equal(proof.findings[0].keys, "right");
}

TEST(a_goal_that_has_been_reached_cannot_be_lost) {
    assert_contains(verdict_on(TEXT_MAP("@A>.B>.", "A: goal\nB: goal")), "proven\n");
    assert_contains(verdict_on(TEXT_MAP("A@>.B", "A: goal\nB: goal")),
                    "at m 3,0 the player can no longer reach the goal at m 0,0");
}

TEST(a_goal_on_several_tiles_is_reported_where_it_is_reached) {
    assert_string_equal(verdict_on(TEXT_MAP("X..@X", "X: goal")),
                        "proven\nthe goal at m 4,0 is reached in 1 move");
}

TEST(without_a_goal_the_player_must_be_able_to_go_home) {
    assert_string_equal(verdict_on(TEXT_MAP("@>.\n...", "")), "proven");
    assert_string_equal(verdict_on(TEXT_MAP("@>.", "")),
                        "faulty\nat m 2,0 the player can no longer reach the start");
}

TEST(a_point_of_no_return_forgives_what_it_leaves_behind_and_no_more) {
    assert_string_equal(verdict_on(TEXT_MAP("@>N.", "N: no_return")), "proven");
    assert_contains(verdict_on(TEXT_MAP("@>N.>.", "N: no_return")), "at m 5,0");
    assert_contains(verdict_on(TEXT_MAP("A@>NB", "A: goal\nB: goal\nN: no_return")), "proven\n");
    assert_contains(
        verdict_on(TEXT_MAP("A@>N.B\n####v#\n####.#", "A: goal\nB: goal\nN: no_return")),
        "at m 4,2");
}

TEST(ice_that_never_ends_is_a_trap) {
    assert_contains(verdict_on(TEXT_MAP("@.\n__", "join_right m")),
                    "the player can lose control for good");
}

/// The sign may open the door, which is a character who leaves.
#define LOCKED(script, rest)                                                                       \
    "flag open\nflag used\nvar n = 0\n" rest "\n" TEXT_MAP(                                        \
        "S@DX", "X: goal\nD: character { when not open }\nS: sign { script {\n" script "\n} }")

TEST(every_choice_is_tried) {
    assert_contains(verdict_on(LOCKED("ask \"?\" {\n\"no\"\n\"yes\" { set open }\n}", "")),
                    "proven\nthe goal at m 3,0 is reached in 3");
    assert_contains(
        verdict_on(
            LOCKED("if used { end }\nset used\nask \"?\" {\n\"yes\" { set open }\n\"no\"\n}", "")),
        "at m 1,0 the player can no");
}

TEST(a_menu_that_loops_is_gone_through_once) {
    assert_contains(
        verdict_on(LOCKED(
            "while true {\nask \"?\" {\n\"a\"\n\"b\" { set open }\n\"bye\" { end }\n}\n}", "")),
        "proven\n");
}

TEST(every_random_branch_is_tried_however_rare) {
    assert_contains(verdict_on(LOCKED("chance 0.0001% { set open }", "")), "proven\n");
    assert_contains(
        verdict_on(LOCKED("if used { end }\nset used\nchance 99.9999% { set open }", "")),
        "faulty\n");
    assert_contains(verdict_on(LOCKED("set n = random 1..500\nif n == 377 { set open }", "")),
                    "proven\n");
}

TEST(every_declared_answer_and_effect_of_the_host_is_tried) {
    assert_contains(verdict_on(LOCKED(
                        "request key",
                        "request key {\nanswers 0..3\neffect { if answer == 2 { set open } }\n}")),
                    "proven\n");
    assert_contains(verdict_on(LOCKED(
                        "request key",
                        "request key {\nanswers 0..1\neffect { if answer == 2 { set open } }\n}")),
                    "faulty\n");
}

TEST(what_is_undeclared_is_not_proven) {
    assert_contains(verdict_on(LOCKED("request key\nif answer == 0 { set open }", "request key")),
                    "not proven\n");
    assert_contains(verdict_on(LOCKED("request key\nif answer == 1 { set open }", "request key")),
                    "which does not declare its `answers`");
    const char *verdict = verdict_on(LOCKED("if badges >= 3 { set open }", "host var badges = 0"));
    assert_contains(verdict, "not proven\n");
    assert_contains(verdict, "it depends on 'badges'");
    assert_contains(
        verdict_on(LOCKED("if badges > 3 and badges < 2 { set open }", "host var badges = 0")),
        "faulty\n");
}

TEST(the_player_can_wait_for_night_unless_the_time_is_fixed) {
    tg_build *build = build_text(LOCKED("if time == night { set open }", ""));
    const tg_proof proof = proof_of(build, (tg_solve_opts){0});
    assert_int_equal(proof.verdict, TG_PROVEN);
    assert_null(proof.findings[0].keys);
    const tg_id time = tg_find(pack_of(build), TG_KIND_VARIABLE, "time");
    assert_int_equal(proof_of(build, (tg_solve_opts){.fixed = &time, .fixed_count = 1}).verdict,
                     TG_FAULTY);
}

TEST(surfing_is_as_the_game_begins_or_as_a_script_makes_it) {
    assert_contains(verdict_on(TEXT_MAP("S@~X", "X: goal\nS: sign { script { set can_surf } }")),
                    "proven\n");
    tg_build *build = build_text(TEXT_MAP("@~X", "X: goal"));
    tg_world *world = world_from(pack_of(build), (tg_world_opts){0});
    assert_contains(proof_of(build, (tg_solve_opts){0}).assumptions[0], "can_surf=false");
    set(world, "can_surf", "true");
    assert_int_equal(proof_of(build, (tg_solve_opts){.world = world}).verdict, TG_PROVEN);
}

TEST(at_its_limit_it_says_not_proven_but_still_reports_a_real_trap) {
    const tg_solve_opts few = {.max_states = 200};
    const tg_proof endless =
        proof_of(build_text(LOCKED("set n += 1\nif n < 0 { set open }", "")), few);
    assert_string_equal(summary_of(&endless),
                        "not proven\nthe search stopped at its limit of 200 states");
    const tg_proof trapped =
        proof_of(build_text("var n = 0\n" TEXT_MAP(
                     "S@>.", "S: sign { script {\nset n += 1\nif n < 0 { warp m 1 0 }\n} }")),
                 few);
    assert_int_equal(trapped.verdict, TG_FAULTY);
    const tg_proof small = proof_of(build_text(LOCKED("set n += 1\nif n < 0 { set open }", "")),
                                    (tg_solve_opts){.max_memory = 1 << 20});
    assert_contains(summary_of(&small), "limit of 1 MB");
}

#define CORRIDOR(keys)                                                                             \
    TEXT_MAP("##A##\n##.##\n@...X\n##.##", "X: goal\nA: trainer a {\nsight 3\n" keys "\n}")

TEST(a_trainer_who_walks_up_and_blocks_the_way_is_found) {
    // Spotted in the corridor, the player leaves it open. Only from the niche beyond would it
    // close.
    assert_contains(verdict_on(CORRIDOR("")), "proven\n");
    assert_contains(verdict_on(TEXT_MAP("X##\n.##\nA..\n#.@",
                                        "X: goal\nA: trainer a {\nfacing right\nsight 2\n}")),
                    "faulty\n");
    assert_contains(
        verdict_on(TEXT_MAP("#X##\nA..@", "X: goal\nA: trainer a {\nfacing right\nsight 2\n}")),
        "the goal at m 1,0 cannot be reached");
}

TEST(a_trainer_on_its_rounds_may_spot_from_anywhere) {
    const char *verdict = verdict_on(
        TEXT_MAP("A..#\n##.#\n@..X", "X: goal\nA: trainer a {\npatrol right*2 down*2\nsight 1\n}"));
    assert_contains(verdict, "faulty\nthe goal at m 3,2 is reached in 3 moves\nat m 1,2");
}

TEST(a_trainer_who_looks_about_does_not_go_home_after_walking_up) {
    tg_build *build = build_text(
        TEXT_MAP("....#\n....#\n@..A.\n...##\n..X##", "X: goal\nA: trainer a {\nlook\nsight 2\n}"));
    assert_int_equal(proof_of(build, (tg_solve_opts){.track_all = true}).verdict, TG_PROVEN);
}

TEST(wanderers_step_aside_but_can_be_talked_to) {
    assert_contains(verdict_on(TEXT_MAP("@.C.X", "X: goal\nC: character { wander }")), "proven\n");
    assert_contains(verdict_on("flag open\n" TEXT_MAP(
                        "C..@DX", "X: goal\nD: character { when not open }\nC: character {\nwander "
                                  "1\nscript { set open }\n}")),
                    "proven\n");
}

TEST(a_placed_creature_is_fought_out_of_the_way_unless_its_script_keeps_it_there) {
    assert_contains(
        verdict_on(TEXT_MAP("@C.X", "X: goal\nC: creature { species Burrowl\nlevel 3\n}")),
        "proven\n");
    assert_contains(
        verdict_on(TEXT_MAP(
            "@C.X", "X: goal\nC: creature { species Burrowl\nlevel 3\nscript { say \"Zzz\" }\n}")),
        "faulty\n");
    assert_contains(verdict_on("flag met\n" TEXT_MAP(
                        "C@DX", "X: goal\nD: character { when not met }\nC: creature { species "
                                "Burrowl\nlevel 3\nflag met\n}")),
                    "proven\n");
}

TEST(a_countdown_runs_out_as_the_player_walks) {
    const char *rest = "var n = 0\ncountdown n\n";
    assert_contains(
        verdict_on(format_text(
            "%s" TEXT_MAP("S@..X", "X: goal { when n > 0 }\nS: sign { script { set n = 3 } }"),
            rest)),
        "proven\n");
    assert_contains(
        verdict_on(format_text(
            "%s" TEXT_MAP("S@...X", "X: goal { when n > 0 }\nS: sign { script { set n = 3 } }"),
            rest)),
        "faulty\n");
}

TEST(a_countdown_that_no_script_sets_runs_out_too) {
    assert_contains(
        verdict_on("var n = 5\ncountdown n\n" TEXT_MAP("@.X", "X: goal { when n > 0 }")),
        "faulty\n");
}

TEST(losing_a_battle_is_never_the_way_out) {
    const char *grass = "encounters e { land 10% { 1 Burrowl 3 } }\n";
    assert_contains(verdict_on(format_text("%s" TEXT_MAP("X@>,", "X: goal\nencounters e"), grass)),
                    "faulty\n");
    assert_contains(
        verdict_on(TEXT_MAP("X@>.A", "X: goal\nA: trainer a {\nfacing left\nsight 1\n}")),
        "faulty\n");
}

#define DOOR_SHUTS(row, rest)                                                                      \
    "flag shut\n" TEXT_MAP(                                                                        \
        row, "X: goal\nD: character { when shut }\nT: trigger { script { set shut } }\n" rest)

TEST(a_lost_battle_can_lead_into_a_trap) {
    assert_contains(verdict_on("encounters e { land 10% { 1 Burrowl 3 } }\n" DOOR_SHUTS(
                        "@>DT,X", "encounters e")),
                    "after losing a battle");
    assert_contains(
        verdict_on(DOOR_SHUTS("@>DT.X\n####A#", "A: trainer a {\nfacing up\nsight 1\n}")),
        "after losing a battle");
    // This one must be beaten before the door shuts, so it is no longer there to lose to.
    assert_contains(verdict_on("flag shut\n" TEXT_MAP(
                        "@D.TX\n##A##", "X: goal\nD: character { when shut }\nT: trigger { script "
                                        "{ set shut } }\nA: trainer a {\nfacing up\nsight 1\n}")),
                    "proven\n");
}

TEST(leaving_and_loading_are_moves) {
    assert_contains(
        verdict_on(TEXT_MAP(
            "D@S\n#C#\n#X#",
            "X: goal\nC: character c\nD: warp { to m 1 0 }\nS: sign { script { move c down } }")),
        "faulty\n");
    assert_contains(verdict_on("flag open\nflag used\n" TEXT_MAP(
                        "S@DX", "X: goal\nD: character { when not open }\non_load { clear open }\n"
                                "S: sign { script {\nif not used { set open }\nset used\n} }")),
                    "faulty\n");
}

TEST(what_can_never_be_reached_is_listed_without_failing) {
    const char *verdict = verdict_on("flag f\nencounters e { land 10% { 1 Burrowl 3 } }\n" TEXT_MAP(
        "@.#D,AS", "encounters e\nD: warp door {\nto m 0 0\nwhen f\n}\nA: trainer a\nS: sign lever "
                   "{ script { set f } }"));
    assert_contains(verdict, "proven\n");
    assert_contains(verdict, "the warp door at m 3,0 can never be reached");
    assert_contains(verdict, "the trainer a at m 5,0");
    assert_contains(verdict, "the sign lever at m 6,0");
    assert_contains(verdict, "the encounter area e (land) at m 4,0");
}

static const char *repeated(const char *text, int times) {
    const char *all = "";
    for (int i = 0; i < times; i++) all = format_text("%s%s", all, text);
    return all;
}

TEST(forty_who_can_block_nothing_do_not_multiply_the_search) {
    const char *const rows[] = {"A", "A.", "A#"};
    const char *const objects[] = {"trainer { sight 3 }", "trainer {\nlook\nsight 2\n}",
                                   "character { script {\nrequest heal\nhide self\n} }",
                                   "sign { script {\nif not seen { say \"x\" }\nset seen\n} }"};
    for (int i = 0; i < 12; i++) {
        if (i % 4 == 1 && i / 4 < 2)
            continue; // Trainers who look along a row can hem the player in.
        const char *row = repeated(rows[i / 4], 40), *floor = repeated(".", (int)strlen(row));
        const tg_proof proof =
            proof_of(build_text(format_text(
                         "flag seen\n" TEXT_MAP("#%s#\n#%s#\n#%s#\n@%sX", "X: goal\nA: %s"), row,
                         floor, floor, floor, objects[i % 4])),
                     (tg_solve_opts){.max_states = 2000});
        assert_int_equal(proof.verdict, TG_PROVEN);
    }
}

TEST(the_command_writes_replays_and_pictures_and_exits_by_its_verdict) {
    scratch_file("w.tg", TEXT_MAP("@..X\n#v##\n#..#", "X: goal"));
    const outcome trapped = shell("tallgrass solve w.tg -o out");
    assert_int_equal(trapped.status, 1);
    assert_contains(
        trapped.out,
        "    keys: right down\n    replay: out/trap-1.replay\n    picture: out/trap-1.png\n");
    assert_contains(trapped.err, "assuming: ");
    assert_memory_equal(read_file(format_text("%s/out/trap-1.png", scratch_folder())).data,
                        "\x89PNG", 4);
    assert_contains(shell("tallgrass run w.tg --replay out/trap-1.replay").out,
                    "end      player at m 1,2");
    assert_contains(shell("tallgrass solve w.tg --format json").out,
                    "{\"verdict\":\"faulty\",\"states\":6,");
    assert_int_equal(shell("tallgrass solve w.tg --max-states 1").status, 3);
    scratch_file("w.tg", TEXT_MAP("@X", "X: goal"));
    assert_int_equal(shell("tallgrass solve w.tg").status, 0);
    scratch_file("w.tg", TEXT_MAP(".X", "X: goal"));
    assert_contains(shell("tallgrass solve w.tg").err, "the world has no start");
}
