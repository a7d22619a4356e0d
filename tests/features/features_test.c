// The rules of each ready-made feature.
#include "support/story.h"
#include "tallgrass/features.h"

static tg_place place(const tg_world *world, int x, int y) {
    return (tg_place){tg_view_player(world).at.map, 0, (int16_t)x, (int16_t)y};
}

static bool is_open(const tg_world *world, int x, int y) {
    return !(tg_ground_at(world, place(world, x, y)).traits & TG_TRAIT_SOLID);
}

/// The first feature of the player's map with that look.
static tg_feature_view view_of(const tg_world *world, const char *look) {
    tg_feature_view views[64];
    const uint32_t count = tg_view_features(world, tg_view_player(world).at.map, views, 64);
    for (uint32_t i = 0; i < count && i < 64; i++)
        if (views[i].look == tg_find(tg_world_pack(world), TG_KIND_WORD, look)) return views[i];
    fail_msg("nothing looks like a %s", look);
    return views[0];
}

static uint32_t ticks_of(tg_world *world, const char *keys) {
    const uint32_t start = tg_tick(world);
    press(world, keys);
    return tg_tick(world) - start;
}

#define LIFT(keys)                                                                                 \
    TEXT_MAP("#####\n#@LHU\n#D###\n", "L: lift {\nfloors 0, 128\n" keys "\n}\n"                    \
                                      "H: region top { on floor height 128 }\n"                    \
                                      "U: warp {\non floor height 128\nto m top\n}\n"              \
                                      "D: warp { to m 1 1 }")

TEST(a_lifts_rider_is_at_its_height_in_every_tick) {
    tg_world *world = world_of(LIFT(""));
    uint32_t riding = 0;
    tg_step(world, TG_INPUT_RIGHT);
    for (; !tg_has_control(world); tg_step(world, TG_INPUT_LEFT)) {
        assert_int_equal(tg_view_player(world).height, view_of(world, "lift").height);
        riding += tg_view_player(world).riding == TG_RIDING_ON_TOP;
    }
    assert_int_equal(riding, 256);
    assert_string_equal(where(world), "m 2,1");
    assert_int_equal(tg_view_player(world).height, 128);
    press(world, "left");
    assert_string_equal(where(world), "m 2,1");
}

TEST(a_lift_waits_on_the_floor_where_the_player_enters) {
    tg_world *world = world_of(LIFT(""));
    press(world, "right*3");
    assert_int_equal(get(world, "m.lift.floor"), 1);
    press(world, "left*2 down");
    assert_int_equal(get(world, "m.lift.floor"), 0);
}

TEST(a_one_way_lift_stays_at_the_top) {
    tg_world *world = world_of(LIFT("one_way"));
    press(world, "right*2 left");
    assert_int_equal(get(world, "m.lift.floor"), 1);
}

TEST(a_lift_carries_those_who_stand_on_it) {
    tg_world *world = world_of(TEXT_MAP(
        "@LL\n", "L: lift {\nfloors 0, 32\nbutton 0 0\nsound hum\n}\ncharacter ann { at 2 0 }"));
    assert_contains(press(world, "right"), "'name':'sound'");
    tg_actor_view view;
    assert_int_equal(tg_view_actor(world, tg_actor_at(world, place(world, 2, 0)), &view), TG_OK);
    assert_int_equal(view.height, 32);
}

TEST(furniture_blocks_and_answers_only_once_owned_and_faced) {
    tg_world *world = world_of("host flag owned\n" TEXT_MAP(
        "@T\n..\n", "T: furnishing {\nwhen owned\nfacing up\nsay \"A set.\"\n}"));
    assert_string_equal(story_of(world, "down right face_up a left up", ""), "");
    assert_int_equal(view_of(world, "table").presence, 0);
    set(world, "owned", "true");
    assert_lacks(press(world, "right a"), "A set.");
    assert_string_equal(where(world), "m 0,0");
    assert_contains(press(world, "down right up a"), "A set.");
    assert_int_equal(view_of(world, "table").presence, 255);
}

TEST(furniture_delivered_onto_the_player_moves_them_aside) {
    tg_world *world =
        world_of("host flag owned\n" TEXT_MAP("@T\n", "T: furnishing { when owned }"));
    press(world, "right");
    set(world, "owned", "true");
    press(world, "wait");
    assert_string_equal(where(world), "m 0,0");
}

TEST(a_shuttle_comes_empty_and_runs_through_other_maps) {
    tg_world *world =
        world_of(NAMED_MAP("a", "@S.\n###\n",
                           "S: station { label \"A\" }\njoin_right b\n"
                           "shuttle {\nat 1 1\nstops here, b 1 1, c 1 1\nstarts 1\n}")
                     NAMED_MAP("b", "...\n###\n", "join_right c")
                         NAMED_MAP("c", "...\n###\n.S.\n",
                                   "S: station {\nof a.shuttle\nlabel \"The \\\"end\\\"\"\n}"));
    story_of(world, "right", "1");
    assert_int_equal(get(world, "a.shuttle.stop"), 1);
    story_of(world, "left right", "0");
    assert_string_equal(where(world), "c 1,2");
    assert_int_equal(get(world, "a.shuttle.stop"), 2);
    assert_int_equal(view_of(world, "shuttle").x, TG_TILE);
}

TEST(each_input_moves_along_its_planes_own_axis) {
    static const struct {
        const char *orientation;
        tg_position up, right;
    } cases[] = {{"floor", {0, -1, 0}, {1, 0, 0}},     {"ceiling", {0, 1, 0}, {1, 0, 0}},
                 {"wall_west", {0, 0, 1}, {0, -1, 0}}, {"wall_east", {0, 0, 1}, {0, 1, 0}},
                 {"wall_north", {0, 0, 1}, {1, 0, 0}}, {"wall_south", {0, 0, 1}, {-1, 0, 0}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tg_world *world = world_of(format_text(
            TEXT_MAP("...\n@..\n", "plane {\nat 0 0\nsize 2 2\norientation %s\norigin 5 5 5\n}"),
            cases[i].orientation));
        tg_position before = tg_position_of(world, tg_view_player(world).at);
        for (uint32_t turn = 0; turn < 2; turn++) {
            press(world, turn ? "right" : "up");
            const tg_position after = tg_position_of(world, tg_view_player(world).at);
            const tg_position step = {after.x - before.x, after.y - before.y,
                                      after.height - before.height};
            assert_memory_equal(&step, turn ? &cases[i].right : &cases[i].up, sizeof step);
            before = after;
        }
        press(world, "right");
        assert_string_equal(where(world), "m 1,0");
    }
}

TEST(a_link_answers_only_to_its_direction) {
    tg_world *world =
        world_of(TEXT_MAP("@L#P\n", "L: plane_link {\npress up\nto 3 0\nfacing left\n}\n"
                                    "P: plane { orientation wall_north }"));
    press(world, "up right*2 down");
    assert_string_equal(where(world), "m 1,0");
    assert_in_range(ticks_of(world, "up"), 32, 33);
    assert_string_equal(where(world), "m 3,0");
    assert_int_equal(tg_view_player(world).facing, TG_LEFT);
}

TEST(a_clocks_hands_are_its_only_paths) {
    tg_world *world =
        world_of(TEXT_MAP("KKKKK\nKKKKK\nKKKKK\nKKKKK\nKKKKK\n.T@..\n",
                          "K: clock { times 3, 9:00 }\nT: region { on_step m.clock.advance }"));
    assert_true(is_open(world, 2, 0) && is_open(world, 4, 2) && is_open(world, 2, 2));
    assert_false(is_open(world, 0, 2) || is_open(world, 2, 4) || is_open(world, 3, 1));
    assert_in_range(ticks_of(world, "left"), 16 + 6 * 60, 18 + 6 * 60);
    assert_true(is_open(world, 0, 2) && !is_open(world, 4, 2));
}

TEST(an_authors_region_lies_over_a_clocks_hand) {
    tg_world *world = world_of(TEXT_MAP(
        ".F.\n...\n...\n@T.\n",
        "F: region {\nsolid\nwhen m.clock.stage == 0\n}\nT: region { on_step m.clock.advance }\n"
        "clock {\nat 0 0\nsize 3 3\ntimes 3, 9\n}"));
    assert_false(is_open(world, 1, 0));
    press(world, "right");
    assert_true(is_open(world, 1, 0));
}

TEST(a_hurdle_is_jumped_both_ways_along_its_axis_only) {
    tg_world *world = world_of(TEXT_MAP("@J.\n...\n", "J: region { becomes hurdle_across }"));
    press(world, "right");
    assert_string_equal(where(world), "m 2,0");
    press(world, "left down right up");
    assert_string_equal(where(world), "m 1,1");
}

#define DOORS                                                                                      \
    TEXT_MAP("DDD#.\n...##\n.@.##\nCCC##\n", "D: clue_door\ncharacter { at 1 3 }\n"                \
                                             "C: doors {\nto m 4 0\nwrong m 1 2\n}")

TEST(only_the_door_that_the_clue_shows_leads_on) {
    static const char *const ways[] = {"left up*2", "up*2", "right up*2"};
    const tg_pack *pack = pack_of(build_text(DOORS));
    uint32_t seen = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        tg_world *world = world_from(pack, (tg_world_opts){.seed = seed / 3});
        const tg_feature_view clue = view_of(world, "symbol");
        assert_true(clue.y == 3 * TG_TILE && clue.x != TG_TILE);
        seen |= 1U << clue.pose / 256 | 8U << clue.x / TG_TILE;
        press(world, ways[seed % 3]);
        assert_string_equal(where(world),
                            clue.pose / 256 == (int32_t)(seed % 3) ? "m 4,0" : "m 1,2");
    }
    assert_int_equal(seen, 7 | 5 << 3);
}

TEST(in_the_dark_a_trainer_notices_a_player_who_faces_it) {
    tg_world *world =
        world_of(TEXT_MAP("@...T\nDC...\n", "D: clue_door\nC: doors {\nto m 0 0\nwrong m 0 0\n}\n"
                                            "T: trainer ada {\nfacing right\nsight 1\n}"));
    assert_lacks(press(world, "right"), "'battle'");
    assert_contains(press(world, "right"), "'battle'");
}

TEST(in_the_dark_a_trainer_notices_a_player_who_turns_and_bumps_into_it) {
    tg_world *world =
        world_of(TEXT_MAP("@.\n.T\nDC\n", "D: clue_door\nC: doors {\nto m 0 0\nwrong m 0 0\n}\n"
                                          "T: trainer ada {\nfacing right\nsight 1\n}"));
    assert_lacks(press(world, "right"), "'battle'");
    assert_contains(press(world, "down"), "'battle'");
}

TEST(in_the_dark_a_trainer_who_came_up_wanders_round_that_spot) {
    const tg_pack *pack =
        pack_of(build_text(TEXT_MAP("DC.........\n...........\n...........\n...@......T\n",
                                    "D: clue_door\nC: doors {\nto m 0 0\nwrong m 0 0\n}\n"
                                    "T: trainer ada {\nfacing left\nsight 6\npause 1..2\n}")));
    tg_world *world = world_from(pack, (tg_world_opts){0}),
             *loaded = world_from(pack, (tg_world_opts){0});
    assert_contains(press(world, "right"), "'battle'");
    uint32_t columns = 0, rows = 0;
    for (int i = 0; i < 400; i++) {
        const bytes save = save_of(world);
        assert_int_equal(tg_load(loaded, save.data, save.size, NULL), TG_OK);
        press(world, "wait*20");
        press(loaded, "wait*20");
        assert_true(tg_hash(world) == tg_hash(loaded));
        const char *pose = pose_of(world, "ada");
        columns |= 1U << (pose[0] - '0');
        rows |= 1U << (pose[2] - '0');
    }
    assert_int_equal(columns, 0x1F << 3);
    assert_int_equal(rows, 7 << 1);
}

static int32_t bag_column(const tg_world *world) {
    return view_of(world, "bag").x / TG_TILE;
}

#define RAILS(row) TEXT_MAP(row "\n", "B: slider\nR: rail\n%s")

TEST(a_bag_stops_at_an_end_a_mark_a_closed_exit_or_anything_in_its_way) {
    static const struct {
        const char *middle;
        int32_t column;
    } cases[] = {{"M: rail", 5},
                 {"M: rail { stop }", 3},
                 {"M: rail { exits left }", 3},
                 {"M: stack", 2},
                 {"M: region", 2},
                 {"M: slider other", 2},
                 {"M: character\nrail { at 3 0 }", 2}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tg_world *world = world_of(format_text(RAILS("@BRMRR."), cases[i].middle));
        press(world, "right");
        assert_int_equal(bag_column(world), cases[i].column);
        assert_string_equal(where(world), "m 0,0");
    }
}

TEST(only_a_bag_that_moved_breaks_a_stack_and_only_one) {
    tg_world *world = world_of(format_text(RAILS("@BRSS"), "S: stack"));
    press(world, "right");
    assert_true(is_open(world, 3, 0) && !is_open(world, 4, 0));
    world = world_of(format_text(RAILS("@BS.R"), "S: stack"));
    press(world, "right");
    assert_false(is_open(world, 2, 0));
}

TEST(water_floods_what_is_lower_and_lifts_rafts) {
    tg_world *world = world_of(TEXT_MAP(
        "@HL\n.R+\n", "water_level {\nat 0 1\nsize 3 1\nlevels 0, 32\n}\n"
                      "R: raft\nH: water_button { level 1 }\nL: water_button { level 0 }"));
    assert_in_range(ticks_of(world, "right"), 16 + 64, 18 + 64);
    assert_true(!is_open(world, 0, 1) && is_open(world, 1, 1) && is_open(world, 2, 1));
    assert_int_equal(tg_ground_at(world, place(world, 1, 1)).height, 32);
    assert_int_equal(ticks_of(world, "left right"), 32);
    press(world, "right");
    assert_true(is_open(world, 0, 1));
    assert_int_equal(tg_ground_at(world, place(world, 1, 1)).height, 0);
}

TEST(a_gate_admits_only_from_its_own_height) {
    tg_world *world = world_of("legend { \"g\" gate }\n" TEXT_MAP("@/\ngg\n", ""));
    press(world, "right down");
    assert_string_equal(where(world), "m 1,0");
    press(world, "left down");
    assert_string_equal(where(world), "m 0,1");
}

TEST(a_platform_flips_only_itself_and_leaves_its_end_inert) {
    tg_world *world = world_of(TEXT_MAP("@P#..\n.P#..\n.....\n", "P: platforms { to 3 0 }"));
    press(world, "right");
    assert_string_equal(where(world), "m 3,0");
    assert_true(get(world, "m.platforms.end") == 1 && get(world, "m.platforms.end2") == 0);
    press(world, "down*2 left*3 up*2 right");
    assert_string_equal(where(world), "m 1,0");
}

TEST(gears_of_opposite_sense_turn_opposite_ways) {
    tg_world *world =
        world_of(TEXT_MAP(".......\n.A...B.\n.......\n..P@M.D\n",
                          "rotor { from D 2 }\nA: gear {\narms up\nlength 1\n}\nB: gear {\narms "
                          "up\nlength 1\nreverse\n}\n"
                          "P: rotor_button\nM: rotor_button { step -1 }\nD: warp D { to m 5 3 }"));
    assert_true(is_open(world, 1, 0) && !is_open(world, 2, 1) && !is_open(world, 4, 1));
    assert_in_range(ticks_of(world, "left"), 16 + 32, 18 + 32);
    assert_true(!is_open(world, 1, 0) && is_open(world, 2, 1) && is_open(world, 4, 1));
    press(world, "right left right left right");
    assert_int_equal(get(world, "m.rotor.count"), 3);
    assert_in_range(ticks_of(world, "left"), 16 + 32, 18 + 32);
    assert_true(is_open(world, 1, 0) && is_open(world, 5, 0));
    press(world, "right*2");
    assert_int_equal(get(world, "m.rotor.count"), 3);
    press(world, "right*2");
    assert_int_equal(get(world, "m.rotor.count"), 2);
}

TEST(a_rotor_counts_round_its_modulus) {
    static const char text[] =
        TEXT_MAP("...\n.A.\n...\nP@M\n", "rotor { modulus %d }\nA: gear {\narms up\nlength 1\n}\n"
                                         "P: rotor_button\nM: rotor_button { step -1 }");
    for (int modulus = 2; modulus <= 6; modulus++) {
        tg_world *world = world_of(format_text(text, modulus));
        for (int turns = 1; turns <= modulus; turns++) {
            press(world, "left right");
            assert_int_equal(get(world, "m.rotor.count"), turns % modulus);
            assert_int_equal(is_open(world, 1, 0), turns % modulus % 4 == 0);
        }
        press(world, "right");
        assert_int_equal(get(world, "m.rotor.count"), modulus - 1);
    }
    assert_contains(errors_of(format_text(text, 0)), "a number of counts");
}

TEST(a_boulder_and_a_rock_give_way_only_to_one_who_is_able) {
    tg_world *world = world_of("host flag strong\nscript found { say \"Dust.\" }\n" TEXT_MAP(
        "@B.#\nR...\n",
        "B: boulder { needs strong }\nR: breakable {\nneeds strong\nthen found\n}"));
    press(world, "right down a");
    assert_false(is_open(world, 1, 0) || is_open(world, 0, 1));
    set(world, "strong", "true");
    assert_contains(press(world, "a right*4"), "Dust.");
    assert_string_equal(where(world), "m 1,0");
    assert_true(is_open(world, 0, 1) && !is_open(world, 2, 0));
}

TEST(a_conveyor_turns_corners_and_a_ring_of_them_lets_go) {
    tg_world *world = world_of("host flag back\n" TEXT_MAP(
        "@RD\n...\n",
        "R: conveyor { direction right }\nD: conveyor {\ndirection down\nreversed_when back\n}"));
    press(world, "right");
    assert_string_equal(where(world), "m 2,1");
    set(world, "back", "true");
    assert_int_equal(tg_ground_at(world, place(world, 2, 0)).leave, 1 << TG_UP);
    world = world_of("legend {\n\"r\" conveyor_right\n\"d\" conveyor_down\n\"l\" "
                     "conveyor_left\n\"u\" conveyor_up\n}\n" TEXT_MAP("@rd\n.ul\n", ""));
    assert_in_range(ticks_of(world, "right"), 32, 100);
}

TEST(a_mistake_in_a_feature_is_named_with_its_fix) {
    static const char *const cases[][2] = {
        {"L: lift", "floors 0, 32"},
        {"L: lift {\nfloors 0, 32\nbutton 4 4\n}", "does not reach its button"},
        {"L: lift { flors 0, 32 }", "floors"},
        {"L: gear", "belongs to a rotor, and its map has none"},
        {"L: shuttle { stops here, nowhere 1 1 }", "unknown map 'nowhere'"},
        {"L: carrier { stops here, 9 9 }", "no ground for a stop at 9,9"},
        {"L: platforms", "has no other end"},
        {"L: doors", "has no doors"},
        {"L: clock { times 7:75 }", "a minute"},
        {"L: boulder { needs muscle }", "unknown variable 'muscle'"},
        {"L: region r { on_step { push r } }", "is not a piece"},
        {"L: furnishing { when 1 + }", "world.tg:5"},
        {"L: cell {\nrange 0..3\nstarts 7\n}", "from 0 to 3"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(errors_of(format_text(TEXT_MAP("@L\n", "%s"), cases[i][0])), cases[i][1]);
}
