// Creatures that an author places.
#include "wild/creatures.h"

#define TABLE "encounters e {\nland 0% { 1 Burrowl 1..90 }\nwater 0% { 1 Minnoo 7 }\n}\n"

static const char *den_text(const char *keys, const char *rest) {
    return format_text("%svisible { behavior asleep }\n%s\n" TEXT_MAP(
                           "@C\n", "encounters e\nC: creature c {\n%s\n}")
                           NAMED_MAP("o", ".\n", ""),
                       TABLE, rest, keys);
}

static void leave_and_return(tg_world *world) {
    assert_int_equal(tg_warp(world, (tg_place){.map = 2}, TG_RIGHT), TG_OK);
    assert_int_equal(tg_warp(reloaded(world), (tg_place){.map = 1}, TG_RIGHT), TG_OK);
    assert_int_equal(tg_warp(world, (tg_place){.map = 1}, TG_RIGHT), TG_OK);
    press(world, "wait");
}

TEST(it_keeps_what_is_fixed_and_rolls_the_rest_once) {
    tg_world *world = world_of(den_text("gender female\nrare", ""));
    const tg_creature first = the_one(world, TG_PLACED).creature;
    leave_and_return(world);
    assert_contains(
        press(world, "right"),
        format_text("'species':'Burrowl','level':%u,'gender':'female','rare':true,'source'",
                    first.level));
    assert_contains(press(world_of(den_text("species Padlet\nlevel 3", "")), "right"),
                    "'Padlet','level':3");
    assert_contains(
        press(world_of(TABLE TEXT_MAP("@~\n", "encounters e\ncreature { at 1 0 }")), "wait"),
        "'Minnoo','level':7");
}

TEST(it_appears_whatever_the_repel) {
    tg_world *world = world_of(den_text("level 1\nwhen repel > 0", ""));
    set(world, "repel", "5");
    assert_contains(press(world, "wait*9"), "'spawn'");
    the_one(world, TG_PLACED);
}

TEST(its_flag_keeps_it_away_for_good_or_for_this_visit) {
    static const char *const cases[][2] = {
        {"flag met", "flag met"}, {"flag met", "flag met\nper_map met"}, {"", ""}};
    for (size_t i = 0; i < 3; i++) {
        tg_world *world = world_of(den_text(cases[i][0], cases[i][1]));
        press(world, "right");
        assert_lacks(press(reloaded(world), "wait*9"), "'spawn'");
        if (i < 2) assert_true(get(world, "met"));
        leave_and_return(world);
        assert_int_equal(creatures_of(world, TG_PLACED).count, i > 0);
    }
}

TEST(its_own_script_replaces_the_battle_and_can_start_it) {
    tg_world *world = world_of(
        den_text("level 4\nscript {\nsay \"Hoo\"\nif f { battle wild self }\n}", "host flag f"));
    assert_lacks(press(world, "right"), "battle");
    set(world, "f", "true");
    const char *events = press(world, "a");
    assert_contains(events, "Hoo");
    assert_contains(events, "'level':4");
    assert_int_equal(creatures_of(world, TG_PLACED).count, 0);
}

TEST(a_chaser_whose_script_only_talks_does_not_trap_the_player) {
    tg_world *world = world_of(den_text("behavior slow_chase\nfacing left\nsay \"Hoo\"", ""));
    assert_int_equal(count_of(press(world, "wait*500"), "Hoo"), 1);
}

TEST(a_script_that_hides_it_sets_its_flag) {
    tg_world *world = world_of(den_text("flag met\nscript { hide self }", "flag met"));
    press(world, "right");
    assert_true(get(world, "met"));
}

TEST(it_may_patrol_like_a_character) {
    tg_world *world =
        world_of(TEXT_MAP("@#C..\n", "C: creature c {\nspecies B\nlevel 1\npatrol right*2\n}"));
    press(world, "wait*30");
    assert_string_equal(pose_of(world, "c"), "4,0 right");
}

TEST(mistakes_are_compile_errors) {
    assert_contains(errors_of(den_text("level 0", "")), "a level");
    assert_contains(errors_of(den_text("flag unheard", "")), "unheard");
    assert_contains(errors_of(den_text("flag repel", "")), "not a flag");
    assert_contains(errors_of(den_text("species P\ngender male", "creature P { female 100% }")),
                    "never male");
    assert_contains(errors_of(den_text("species P\nrare", "creature P { rare never }")),
                    "never rare");
    assert_contains(errors_of(TEXT_MAP("@C\n", "C: creature { species P }")),
                    "roll this creature's level");
}

TEST(a_save_opens_after_its_creatures_were_edited_or_taken_out) {
    const bytes save = save_of(world_of(den_text("", "companion Burrowl")));
    tg_world *changed = world_of(den_text("species Padlet", ""));
    assert_int_equal(tg_load(changed, save.data, save.size, NULL), TG_OK);
    assert_contains(press(changed, "right"), "Padlet");
    tg_world *bare = world_of(TEXT_MAP("@.\n", ""));
    assert_int_equal(tg_load(bare, save.data, save.size, NULL), TG_OK);
    assert_int_equal(tg_view_actors(bare, NULL, 0), 1);
}
