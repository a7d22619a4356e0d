// Creatures and the companion where there is no room, no way or no line of sight.
#include "wild/creatures.h"

#define GRASS "encounters e { land 1% { 1 Burrowl 3 } }\n"
#define SOON "encounters e\nvisible 1 {\ndelay 1\nstep_encounters false\nbehavior asleep\n}\n"

TEST(the_companion_takes_the_actor_of_a_generated_creature_but_not_of_a_person) {
    const char *text = "flag out\ncompanion Puffleece { when out }\n" GRASS TEXT_MAP(
        ".@..,", SOON "character {\nat 3 0\nwhen repel > 0\n}");
    for (int person = 0; person < 2; person++) {
        tg_world *world = world_from(pack_of(build_text(text)), (tg_world_opts){.actors = 2});
        set(world, "repel", person ? "9" : "0");
        press(world, "wait*9");
        set(world, "out", "true");
        press(world, "wait");
        assert_int_equal(tg_companion(world).serial != 0, !person);
        assert_int_equal(generated_in(world), 0);
    }
}

TEST(the_companion_is_replaced_when_it_becomes_rare) {
    tg_world *world = world_of("companion Puffleece\n" TEXT_MAP(".@", ""));
    press(world, "wait");
    set(world, "companion_rare", "true");
    assert_contains(press(world, "wait"), "'despawn'");
    assert_int_equal(the_one(world, TG_COMPANION).creature.rare, 1);
}

TEST(a_companion_that_is_called_in_mid_step_comes_out_at_the_next_step) {
    tg_world *world = world_of("flag out\ncompanion Puffleece { when out }\n" TEXT_MAP("@...", ""));
    tg_step(world, TG_INPUT_RIGHT);
    set(world, "out", "true");
    press(world, "wait");
    assert_int_equal(tg_companion(world).serial, 0);
    press(world, "right");
    assert_int_equal(the_one(world, TG_COMPANION).at.x, 1);
}

TEST(the_companion_gives_its_tile_to_a_scripted_walk_and_rejoins) {
    tg_world *world = world_of("companion Puffleece\n" TEXT_MAP(
        "A@T..", "A: character a\nT: trigger { script { move a right } }"));
    press(world, "right");
    assert_string_equal(pose_of(world, "a"), "1,0 right");
    assert_int_equal(tg_companion(world).serial, 0);
    press(world, "right");
    assert_int_equal(the_one(world, TG_COMPANION).at.x, 2);
}

TEST(a_companion_without_a_script_has_nothing_to_say) {
    tg_world *world = world_of("companion Puffleece\n" TEXT_MAP("@.", ""));
    assert_string_equal(story_of(world, "right face_left a", ""), "");
    assert_int_equal(the_one(world, TG_COMPANION).at.x, 0);
}

static bool watcher_sees(const char *rows, int16_t x) {
    const tg_world *world = world_of(format_text(
        "behavior keen like normal_watch { view_distance 9 }\n" TEXT_MAP(
            "%s", "K: creature {\nspecies Burrowl\nlevel 3\nbehavior keen\nfacing right\n}"),
        rows));
    return tg_creature_sees(world, the_one(world, TG_PLACED).actor, (tg_place){1, 0, x, 0});
}

TEST(a_creature_sees_neither_up_a_cliff_nor_off_the_map_nor_its_own_tile) {
    assert_true(watcher_sees("K/+@", 2));
    assert_false(watcher_sees("K.+@", 2));
    assert_false(watcher_sees("K.@", 4));
    assert_false(watcher_sees("K.@", 0));
}

static const char *near_a_listener(const char *keys, const char *bicycle, const char *presses) {
    tg_world *world = world_of(format_text(
        "behavior ears like normal_watch {\nview_distance 0\n%s\n}\n" TEXT_MAP(
            "@...\n####\n###K", "K: creature {\nspecies Burrowl\nlevel 3\nbehavior ears\n}"),
        keys));
    set(world, "bicycle", bicycle);
    return press(world, presses);
}

TEST(a_creature_hears_a_bicycle_but_not_a_walk) {
    assert_lacks(near_a_listener("active_distance 4", "false", "right*3"), "question");
    assert_contains(near_a_listener("active_distance 4", "true", "right*3"), "question");
}

TEST(a_creature_senses_the_player_only_within_its_distance) {
    assert_lacks(near_a_listener("sense_distance 2", "false", "right wait*30"), "question");
    assert_contains(near_a_listener("sense_distance 2", "false", "right*3 wait*30"), "question");
}

TEST(a_creature_calms_down_when_its_behavior_changes_to_one_that_never_notices) {
    tg_world *world =
        world_of("creature Burrowl {\nbehavior asleep when time == night\nbehavior "
                 "normal_watch\n}\n" TEXT_MAP(
                     "K.@", "K: creature {\nspecies Burrowl\nlevel 3\nfacing right\n}"));
    press(world, "wait*90");
    assert_true(tg_creature_get_info(world, the_one(world, TG_PLACED).actor).alert);
    set(world, "time", "night");
    press(world, "wait*90");
    assert_false(tg_creature_get_info(world, the_one(world, TG_PLACED).actor).alert);
}

TEST(no_battle_starts_over_a_ledge) {
    tg_world *world =
        world_of(TEXT_MAP("@>K", "K: creature {\nspecies Burrowl\nlevel 3\nbehavior asleep\n}"));
    assert_string_equal(story_of(world, "right*2", ""), "");
    world = world_of(TEXT_MAP(
        "K>@", "K: creature {\nspecies Burrowl\nlevel 3\nbehavior slow_chase\nfacing right\n}"));
    assert_string_equal(story_of(world, "wait*300", ""), "");
}

TEST(holding_a_direction_against_a_scripted_creature_starts_its_script_once) {
    tg_world *world = world_of("var n = 0\n" TEXT_MAP(
        "@K",
        "K: creature {\nspecies Burrowl\nlevel 3\nbehavior asleep\nscript { set n += 1 }\n}"));
    for (int tick = 0; tick < 99; tick++) tg_step(world, TG_INPUT_RIGHT);
    assert_int_equal(get(world, "n"), 1);
}

TEST(a_generated_creature_goes_when_its_tile_is_flooded) {
    tg_world *world = world_of(
        "flag tide\n" GRASS TEXT_MAP("@.,", SOON "region {\nat 2 0\nwhen tide\nbecomes water\n}"));
    press(world, "wait*9");
    assert_int_equal(generated_in(world), 1);
    set(world, "tide", "true");
    assert_contains(press(world, "wait"), "evicted");
}

TEST(a_generated_creature_goes_when_the_player_is_many_rows_away) {
    tg_world *world = world_of(GRASS TEXT_MAP(",\n.\n@\n.\n.\n.\n.\n.\n.", SOON));
    assert_lacks(press(world, "wait*9 down*5"), "out_of_range");
    assert_contains(press(world, "down"), "out_of_range");
}

TEST(a_protected_creature_stays_out_of_range_and_under_a_repel) {
    tg_world *world = world_of(GRASS TEXT_MAP(
        ",.@...........", "encounters e\nvisible 1 {\ndelay 1\nkeep_rare\nbehavior asleep\n}"));
    set(world, "force_rare", "true");
    press(world, "wait*9");
    set(world, "repel", "99");
    assert_lacks(press(world, "right*11"), "despawn");
    assert_int_equal(generated_in(world), 1);
}

TEST(no_creature_appears_on_a_warp_or_while_encounters_are_off) {
    tg_world *world = world_of(GRASS TEXT_MAP("@.,", SOON "warp {\nat 2 0\nto m 0 0\n}"));
    assert_lacks(press(world, "wait*60"), "spawn");
    world = world_of(GRASS TEXT_MAP("@.,", SOON));
    set(world, "able", "0");
    assert_lacks(press(world, "wait*60"), "spawn");
    set(world, "able", "1");
    assert_contains(press(world, "wait*60"), "spawn");
}

TEST(a_placed_creature_whose_table_gives_nothing_stays_away) {
    tg_world *world =
        world_of("encounters e { land 1% { 1 Burrowl 3 when time == night } }\n" TEXT_MAP(
            "@.K", "encounters e\nK: creature"));
    press(world, "wait");
    assert_int_equal(creatures_of(world, TG_PLACED).count, 0);
}

TEST(a_budget_too_small_for_the_placed_creatures_evicts_none_of_them) {
    tg_world *world = world_of("visible 1 { palettes 0 }\n" GRASS TEXT_MAP(
        "@.K,", "encounters e\nK: creature { behavior asleep }"));
    press(world, "wait*90");
    assert_int_equal(creatures_of(world, TG_PLACED).count, 1);
    assert_int_equal(generated_in(world), 0);
}

TEST(a_visible_roamer_that_is_no_longer_about_flees_from_a_touch) {
    tg_world *world = world_of("flag calm\nmodifiers { roamers 1 }\nroamer gale {\ncreature "
                               "Frostoat 40\nin e\nwhen not calm\n}\n" GRASS TEXT_MAP("@.,", SOON));
    press(world, "wait*9");
    assert_int_equal(tg_creature_get_info(world, the_one(world, TG_GENERATED).actor).origin,
                     TG_ORIGIN_ROAMER);
    set(world, "calm", "true");
    const char *events = press(world, "right*2");
    assert_contains(events, "'fled'");
    assert_lacks(events, "'battle'");
}

TEST(a_creature_appears_on_a_bridge_only_while_the_player_is_up_there_too) {
    tg_world *world =
        world_of(GRASS "terrain mat {\ndeck\nheight 32\nencounters land\n}\n" TEXT_MAP(
            "@/==%", "legend { \"%\" mat over floor }\n" SOON));
    assert_lacks(press(world, "wait*60"), "spawn");
    press(world, "right*2 wait*9");
    assert_int_equal(the_one(world, TG_GENERATED).at.surface, 1);
}

TEST(a_creature_from_a_hotspot_is_protected_where_the_map_says_so) {
    for (int kept = 0; kept < 2; kept++) {
        tg_world *world = world_of(format_text(
            "encounters e {\nwater 1%% { 1 Minnoo 3 }\nhotspot 100%% { 1 Padlet 9 }\n}\n" TEXT_MAP(
                "@..K", "encounters e\nvisible 0 {\nhotspots\nkeep_hotspot %d\n}\nK: creature "
                        "{\non water\nbehavior asleep\n}"),
            kept));
        const tg_creature_info info = tg_creature_get_info(world, the_one(world, TG_PLACED).actor);
        assert_int_equal(info.origin, TG_ORIGIN_HOTSPOT);
        assert_int_equal(info.is_protected, kept);
    }
}
