// The creature that follows the player.
#include "wild/creatures.h"

static tg_world *walk(const char *rows, const char *keys) {
    return world_of(format_text("companion Puffleece\n" TEXT_MAP("%s", "%s"), rows, keys));
}

static const char *companion_at(const tg_world *world) {
    if (!tg_companion(world).serial) return "away";
    const tg_place at = the_one(world, TG_COMPANION).at;
    return format_text("%s %d,%d", tg_name(tg_world_pack(world), TG_KIND_MAP, at.map), at.x, at.y);
}

TEST(it_appears_behind_the_player_or_where_it_can_stand) {
    assert_string_equal(companion_at(walk(".\n@\n.\n", "")), "m 0,0");
    assert_string_equal(companion_at(walk("##\n@.\n", "")), "m 1,1");
    tg_world *world = walk("@~\n", "");
    assert_string_equal(companion_at(world), "away");
    set(world, "can_surf", "true");
    press(reloaded(world), "wait");
    press(world, "right");
    assert_string_equal(companion_at(world), "m 0,0");
}

TEST(it_changes_places_with_a_player_who_turns_back) {
    tg_world *world = walk("@..\n", "");
    assert_lacks(press(world, "right*2 left*2"), "bump");
    assert_string_equal(where(world), "m 0,0");
    assert_string_equal(companion_at(world), "m 1,0");
}

TEST(it_jumps_a_ledge_once_and_keeps_up_with_a_runner) {
    tg_world *world = walk(".@>....\n", "");
    const char *events = press(world, "run right*4");
    assert_int_equal(count_of(events, "'event':'jump','actor':'Puffleece"), 1);
    assert_string_equal(companion_at(world), "m 5,0");
    assert_int_equal(the_one(world, TG_COMPANION).motion, TG_MOTION_NONE);
}

TEST(it_follows_over_ice_water_and_joins) {
    tg_world *world = walk(".@___~~.\n", "join_right o 0\n}\nmap o {\ngrid \"\"\"\n..\n\"\"\"");
    set(world, "can_surf", "true");
    assert_lacks(press(world, "right*5"), "despawn");
    assert_string_equal(companion_at(world), "o 0,0");
}

TEST(it_comes_through_warps) {
    tg_world *world = walk(".@W#..\n", "W: warp { to m 5 0 }");
    press(world, "right");
    assert_string_equal(companion_at(world), "m 4,0");
}

TEST(it_makes_way_for_a_trainer_and_comes_back) {
    tg_world *world = walk("T.@..\n", "T: trainer t {\nfacing right\nsight 3\n}");
    assert_contains(press(world, "wait"), "'kind':'trainer'");
    assert_string_equal(pose_of(world, "t"), "1,0 right");
    press(world, "right");
    assert_string_equal(companion_at(world), "m 2,0");
}

TEST(a_creature_that_reaches_it_starts_a_battle) {
    tg_world *world =
        walk("C..@\n", "C: creature {\nspecies B\nlevel 2\nfacing right\nbehavior slow_chase\n}");
    assert_contains(press(world, "wait*99"), "'source':'visible'");
}

TEST(the_host_chooses_it_and_it_can_be_talked_to) {
    tg_world *world =
        world_of("creature Dewmoth {}\ncompanion {\nwhen not bicycle\n"
                 "script {\nface self player\nemote self heart\n}\n}\n" TEXT_MAP(".@\n", ""));
    assert_string_equal(companion_at(world), "away");
    set(world, "companion_species", "dewmoth");
    set(world, "companion_rare", "true");
    const char *events = press(world, "face_left a");
    assert_contains(events, "'species':'Dewmoth'");
    assert_contains(events, "'rare':true");
    assert_contains(events, "'heart'");
    set(world, "bicycle", "true");
    assert_contains(press(world, "wait"), "'reason':'hidden'");
}

TEST(it_rides_a_lift_that_has_a_tile_for_it_and_is_carried_otherwise) {
    for (uint32_t carried = 0; carried < 2; carried++) {
        tg_world *world = walk("#++#\n#LL#\n#@.#\n", "L: lift { floors 0, 32 }");
        assert_int_equal(count_of(press(world, carried ? "right up" : "up right"), "'carried'"),
                         carried);
        const tg_actor_view player = tg_view_player(world),
                            companion = the_one(world, TG_COMPANION);
        assert_int_equal(player.height, 32);
        assert_int_equal(companion.height, 32);
        assert_int_equal(steps_between(companion.at, player.at), 1);
    }
}

TEST(it_comes_along_on_a_leap) {
    tg_world *world = walk(".@T##..\n", "T: trigger { script { leap to 6 0 facing right } }");
    assert_contains(press(world, "right"), "'reason':'carried'");
    assert_string_equal(companion_at(world), "m 5,0");
}

TEST(it_steps_out_of_a_gate_that_closes) {
    tg_world *world = world_of("host flag shut\ncompanion Puffleece\n" TEXT_MAP(
        "G@.\n", "G: region {\nsolid\nwhen shut\n}"));
    assert_string_equal(companion_at(world), "m 2,0");
    press(world, "left right");
    set(world, "shut", "true");
    assert_contains(press(world, "wait"), "'reason':'evicted'");
    press(world, "right");
    assert_string_equal(companion_at(world), "m 1,0");
}
