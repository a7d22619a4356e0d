#include "support/support.h"

static tg_actor_view actor_in(const tg_world *world, uint32_t index) {
    tg_actor_view views[8];
    assert_true(tg_view_actors(world, views, 8) > index);
    return views[index];
}

TEST(a_character_blocks_turns_to_the_player_and_speaks) {
    tg_world *world = world_of(TEXT_MAP("@C.", "C: character { say \"Two\\nlines\" }"));
    assert_contains(press(world, "right a"), "'event':'say','text':'Two\\nlines'");
    assert_string_equal(where(world), "m 0,0");
    assert_int_equal(actor_in(world, 1).facing, TG_LEFT);
}

TEST(no_time_passes_while_a_request_is_pending) {
    tg_world *world = world_of(TEXT_MAP("@\nS", "S: sign { say \"Hi\" }"));
    assert_int_equal(tg_reply(world, 0), TG_ERR_NO_REQUEST);
    while (!tg_pending(world)) tg_step(world, TG_INPUT_ACTION);
    const uint64_t hash = tg_hash(world);
    tg_step(world, TG_INPUT_DOWN);
    assert_int_equal(tg_hash(world), hash);
    assert_string_equal(tg_text(tg_world_pack(world), tg_pending(world)->text), "Hi");
    assert_int_equal(tg_reply(world, 0), TG_OK);
    assert_null(tg_pending(world));
}

TEST(an_open_patrol_is_walked_there_and_back) {
    tg_world *world = world_of(TEXT_MAP("C..\n@..", "C: character { patrol right*2 }"));
    press(world, "wait*33");
    assert_int_equal(actor_in(world, 1).from.x, 2);
    press(world, "wait*32");
    assert_int_equal(actor_in(world, 1).from.x, 0);
}

TEST(a_blocked_patrol_waits_and_then_keeps_to_its_route) {
    tg_world *world = world_of(TEXT_MAP("C@.\n...", "C: character { patrol right*2 }"));
    press(world, "wait*100");
    assert_int_equal(actor_in(world, 1).at.x, 0);
    const char *events = press(world, "down wait*200");
    assert_contains(events, "'actor':'character#2','map':'m','x':2,'y':0");
    assert_lacks(events, "'actor':'character#2','map':'m','x':1,'y':1");
}

TEST(a_wanderer_keeps_to_its_radius_and_off_water_ledges_and_warps) {
    tg_world *world =
        world_of(TEXT_MAP("@....\n..~..\n.DC..\n..v..\n.....",
                          "C: character {\nwander 1\npause 0\nspeed 1\n}\nD: warp { to m 0 0 }"));
    uint32_t visited = 0;
    for (int tick = 0; tick < 500; tick++) {
        tg_step(world, 0);
        visited |= 1U << (actor_in(world, 1).at.y * 5 + actor_in(world, 1).at.x);
    }
    assert_int_equal(visited, 1U << 8 | 1U << 12 | 1U << 13 | 1U << 18);
}

TEST(a_character_comes_and_goes_with_its_condition) {
    tg_world *world = world_of("flag here\n" TEXT_MAP("@C.\n...", "C: character { when here }"));
    assert_lacks(press(world, "right"), "spawn");
    set(world, "here", "true");
    assert_contains(press(world, "wait"), "'event':'spawn'");
    assert_false(actor_in(world, 1).at.x == 1 && actor_in(world, 1).at.y == 0);
    const tg_actor actor = actor_in(world, 1).actor;
    set(world, "here", "false");
    assert_contains(press(world, "wait"), "'reason':'hidden'");
    tg_actor_view view;
    assert_int_equal(tg_view_actor(world, actor, &view), TG_ERR_UNKNOWN);
}

TEST(a_full_actor_table_is_reported) {
    const tg_pack *pack = pack_of(build_text(TEXT_MAP("@CC", "C: character")));
    tg_world *world = world_from(pack, (tg_world_opts){.actors = 2});
    assert_contains(press(world, "wait"), "'event':'full','capacity':'actors','object':'m.#C2'");
}

TEST(a_full_event_queue_is_reported) {
    const tg_pack *pack = pack_of(build_text(TEXT_MAP("@CCC", "C: character")));
    tg_world *world = world_from(pack, (tg_world_opts){.events = 2});
    const char *events = press(world, "wait");
    assert_int_equal(count_of(events, "'spawn'"), 1);
    assert_contains(events, "'event':'full','capacity':'events'");
    assert_string_equal(press(world, "wait"), "");
}

TEST(no_two_of_a_crowd_ever_share_a_place) {
    const tg_pack *pack = pack_of(build_text(
        TEXT_MAP("CC.CC.CC\nC/=/C.CC\n.C.C#C.C\nCC.@.CC.\nC_.CC._C\n.CC.CC.C\nCC.C.CCC\n",
                 "C: character {\nwander\npause 0..70\nspeed 3\n}")));
    tg_world *world = world_from(pack, (tg_world_opts){.seed = 5});
    tg_random keys;
    tg_random_seed(&keys, 5, 0);
    uint32_t moving = 0;
    for (int tick = 0; tick < 3000; tick++) {
        tg_step(world, 1U << tg_random_below(&keys, 4));
        tg_actor_view views[64];
        const uint32_t count = tg_view_actors(world, views, 64);
        for (uint32_t i = 0; i < count; i++) {
            assert_int_equal(tg_actor_at(world, views[i].at).serial, views[i].actor.serial);
            assert_int_equal(tg_actor_at(world, views[i].from).serial, views[i].actor.serial);
            moving += views[i].motion != TG_MOTION_NONE;
        }
    }
    assert_true(moving > 3000);
}
