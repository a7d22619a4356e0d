#include "support/support.h"

static uint32_t ticks_for(tg_world *world, const char *keys) {
    const uint32_t before = tg_tick(world);
    press(world, keys);
    return tg_tick(world) - before;
}

TEST(a_step_takes_sixteen_ticks_and_reports_its_arrival) {
    assert_string_equal(
        press(world_of(TEXT_MAP("@..", "")), "right*2"),
        "{'tick':16,'event':'step','actor':'player','map':'m','x':1,'y':0,'height':0}\n"
        "{'tick':32,'event':'step','actor':'player','map':'m','x':2,'y':0,'height':0}\n");
}

TEST(a_blocked_step_only_turns_and_bumps_once) {
    tg_world *world = world_of(TEXT_MAP("#@.", ""));
    assert_int_equal(count_of(press(world, "left*5"), "'bump'"), 1);
    assert_int_equal(tg_view_player(world).facing, TG_LEFT);
    press(world, "up");
    assert_int_equal(tg_view_player(world).facing, TG_UP);
    assert_string_equal(where(world), "m 1,0");
}

TEST(turning_on_the_spot_does_not_step) {
    tg_world *world = world_of(TEXT_MAP("@.", ""));
    assert_int_equal(ticks_for(world, "face_right"), 6);
    assert_int_equal(tg_view_player(world).facing, TG_RIGHT);
    assert_string_equal(where(world), "m 0,0");
}

TEST(running_and_cycling_are_faster) {
    tg_world *world = world_of(TEXT_MAP("@....", ""));
    assert_int_equal(ticks_for(world, "run right walk right"), 8 + 16);
    set(world, "bicycle", "true");
    assert_int_equal(ticks_for(world, "right"), 4);
    assert_int_equal(tg_view_player(world).travel, TG_CYCLING);
}

TEST(a_world_sets_its_own_pace) {
    assert_int_equal(ticks_for(world_of("movement { walk 200 }\n" TEXT_MAP("@.", "")), "right"),
                     200);
}

TEST(water_needs_surfing_and_land_ends_it) {
    tg_world *world = world_of(TEXT_MAP("@~~~.", ""));
    press(world, "right");
    assert_string_equal(where(world), "m 0,0");
    set(world, "can_surf", "true");
    press(world, "right");
    assert_int_equal(get(world, "surfing"), 1);
    assert_int_equal(tg_view_player(world).travel, TG_SURFING);
    set(world, "can_surf", "false"); // Losing the ability at sea strands nobody.
    assert_int_equal(ticks_for(world, "right*2"), 16);
    press(world, "right left");
    assert_string_equal(where(world), "m 4,0");
    assert_int_equal(get(world, "surfing"), 0);
}

TEST(a_ledge_is_jumped_one_way) {
    tg_world *world = world_of(TEXT_MAP("@>.\n...", ""));
    const char *events = press(world, "right");
    assert_contains(events, "{'tick':1,'event':'jump'");
    assert_contains(events, "{'tick':32,'event':'step','actor':'player','map':'m','x':2");
    press(world, "left");
    assert_string_equal(where(world), "m 2,0");
    press(world, "down left up");
    assert_string_equal(where(world), "m 1,1");
}

TEST(a_ledge_needs_a_free_landing) {
    const char *const rows[] = {"@>#", "@>>.", "@>", "@>~", "@>C"};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        tg_world *world = world_of(
            format_text(TEXT_MAP("%s", "%s"), rows[i], strchr(rows[i], 'C') ? "C: character" : ""));
        press(world, "right");
        assert_string_equal(where(world), "m 0,0");
    }
}

TEST(a_one_way_tile_cannot_be_crossed_backwards) {
    tg_world *world = world_of(TEXT_MAP("@o.", "legend { \"o\" one_way_right }"));
    press(world, "right left");
    assert_string_equal(where(world), "m 1,0");
    press(world, "right left");
    assert_string_equal(where(world), "m 2,0");
}

TEST(an_edge_blocks_both_ways_on_one_side) {
    tg_world *world = world_of(TEXT_MAP("@e.\n...", "legend { \"e\" edge_right }"));
    press(world, "right*2");
    assert_string_equal(where(world), "m 1,0");
    press(world, "down right up left");
    assert_string_equal(where(world), "m 2,0");
}

TEST(ice_carries_the_player_to_a_wall_or_to_firm_ground) {
    tg_world *world = world_of(TEXT_MAP("@___#\n..._.\n.....", ""));
    assert_int_equal(ticks_for(world, "right"), 16 + 8 + 8);
    assert_string_equal(where(world), "m 3,0");
    press(world, "down");
    assert_string_equal(where(world), "m 3,2");
}

#define BRIDGE TEXT_MAP("##.##\n./=/.\n@....", "")

TEST(one_bridge_is_walked_over_and_under) {
    tg_world *world = world_of(BRIDGE);
    assert_contains(press(world, "up right*2"), "'x':2,'y':1,'height':32");
    assert_string_equal(where(world), "m 2,1 on 1");
    press(world, "down up"); // No stepping off the side.
    assert_string_equal(where(world), "m 2,1 on 1");
    assert_contains(press(world, "right*2 down left*2 up"), "'x':2,'y':1,'height':0");
    press(world, "left right"); // No climbing the stairs from behind.
    assert_string_equal(where(world), "m 2,1");
    press(world, "up");
    assert_string_equal(where(world), "m 2,0");
}

TEST(someone_on_a_bridge_does_not_block_the_path_under_it) {
    tg_world *world = world_of(TEXT_MAP("@=.", "character {\nat 1 0\nsurface 1\nsay \"Hi\"\n}"));
    assert_lacks(press(world, "face_right a right*2"), "'say'");
    assert_string_equal(where(world), "m 2,0");
}

TEST(surfaces_that_face_different_ways_do_not_connect) {
    tg_world *world = world_of(
        "terrain cliff { orientation wall_west }\n" TEXT_MAP("@c", "legend { \"c\" cliff }"));
    press(world, "right");
    assert_string_equal(where(world), "m 0,0");
}

#define TWO_ROOMS                                                                                  \
    "flag open = true\n" TEXT_MAP("@D", "D: warp door {\nto cave door\nfacing up\nwhen open\n}")   \
        NAMED_MAP("cave", "...\n#D#", "D: warp door { to m 0 0 }")

TEST(a_warp_follows_its_step_and_arriving_on_one_does_not_set_it_off) {
    tg_world *world = world_of(TWO_ROOMS);
    assert_contains(press(world, "right"),
                    "'x':1,'y':0,'height':0}\n"
                    "{'tick':16,'event':'warp','actor':'player','map':'cave','x':1,'y':1}\n");
    assert_int_equal(tg_view_player(world).facing, TG_UP);
    press(world, "up down");
    assert_string_equal(where(world), "m 0,0");
}

TEST(a_warp_whose_condition_fails_is_plain_ground) {
    tg_world *world = world_of(TWO_ROOMS);
    set(world, "open", "false");
    assert_lacks(press(world, "right"), "'warp'");
    assert_string_equal(where(world), "m 1,0");
}

TEST(the_host_warps_only_to_where_one_can_stand) {
    tg_world *world = world_of(TEXT_MAP("@#.", ""));
    assert_int_equal(tg_warp(world, (tg_place){1, 0, 1, 0}, TG_UP), TG_ERR_BLOCKED);
    assert_int_equal(tg_warp(world, (tg_place){9, 0, 0, 0}, TG_UP), TG_ERR_BLOCKED);
    assert_int_equal(tg_warp(world, (tg_place){1, 0, 2, 0}, (tg_direction)7), TG_ERR_RANGE);
    assert_int_equal(tg_warp(world, (tg_place){1, 0, 2, 0}, TG_UP), TG_OK);
    assert_string_equal(where(world), "m 2,0");
}

#define JOINED                                                                                     \
    TEXT_MAP(".@\n..", "join_right east -1")                                                       \
    NAMED_MAP("east", "C.\n..\n#.", "C: character ann\njoin_right far")                            \
    NAMED_MAP("far", "C\n.", "C: character bo")

TEST(a_join_is_crossed_both_ways_at_walking_pace) {
    tg_world *world = world_of(JOINED);
    assert_contains(press(world, "right"), "{'tick':16,'event':'cross'");
    assert_string_equal(where(world), "east 0,1");
    press(world, "left down right");
    assert_string_equal(where(world), "m 1,1");
}

TEST(actors_live_only_on_the_players_map_and_those_beside_it) {
    tg_world *world = world_of(JOINED);
    const char *events = press(world, "wait");
    assert_contains(events, "'name':'ann'");
    assert_lacks(events, "'name':'bo'");
    events = press(world, "right");
    assert_contains(events, "'event':'spawn','actor':'bo#3'");
    assert_lacks(events, "ann");
    assert_contains(press(world, "left"), "'name':'bo','reason':'left_behind'");
    assert_contains(press(world, "right"), "'actor':'bo#4'");
}

TEST(the_view_moves_evenly_across_a_join) {
    tg_world *world = world_of(JOINED);
    for (int32_t tick = 1; tick <= 16; tick++) {
        tg_step(world, TG_INPUT_RIGHT);
        tg_map_view maps[3];
        uint32_t home = tg_view_maps(world, maps, 3) - 1;
        while (maps[home].map != 1) home--;
        const tg_actor_view player = tg_view_player(world);
        assert_int_equal(player.x - maps[home].x * TG_TILE, TG_TILE + tick * TG_TILE / 16);
        assert_int_equal(player.y - maps[home].y * TG_TILE, 0);
    }
}

TEST(a_jump_rises_and_lands) {
    tg_world *world = world_of(TEXT_MAP("@>.", ""));
    for (int tick = 0; tick < 16; tick++) tg_step(world, TG_INPUT_RIGHT);
    assert_int_equal(tg_view_player(world).x, TG_TILE);
    assert_int_equal(tg_view_player(world).hop, TG_TILE * 3 / 4);
    press(world, "");
    assert_int_equal(tg_view_player(world).hop, 0);
}

TEST(asking_the_way_changes_nothing) {
    tg_world *world = world_of(TEXT_MAP("@>.#", ""));
    const uint64_t before = tg_hash(world);
    tg_place next;
    assert_true(tg_next_place(world, (tg_place){1, 0, 0, 0}, TG_RIGHT, &next));
    assert_int_equal(next.x, 2);
    assert_false(tg_next_place(world, next, TG_RIGHT, &next));
    assert_false(tg_next_place(world, (tg_place){7, 0, 0, 0}, TG_RIGHT, &next));
    assert_int_equal(tg_ground_at(world, (tg_place){1, 0, -1, 0}).terrain, 0);
    assert_int_equal(tg_actor_at(world, (tg_place){1, 0, 0, 0}).serial, TG_PLAYER_SERIAL);
    assert_int_equal(tg_hash(world), before);
}

TEST(a_hosts_object_is_reported_with_its_properties) {
    tg_world *world =
        world_of(TEXT_MAP("@C", "C: object chest gold { property holds \"3 coins\" }"));
    const char *events = press(world, "face_right a right");
    assert_contains(events, "'event':'use','map':'m','x':1,'y':0,'class':'chest','name':'gold',"
                            "'properties':{'holds':'3 coins'}}");
    assert_contains(events, "'event':'touch'");
    const tg_pack *pack = tg_world_pack(world);
    const tg_object_info chest = tg_object_get_info(pack, tg_find(pack, TG_KIND_OBJECT, "m.gold"));
    assert_string_equal(tg_property_find(pack, chest.properties, "holds"), "3 coins");
    assert_null(tg_property_find(pack, chest.properties, "lock"));
}
