// Where a loaded player stands after the map was edited.
#include "support/saves.h"

#define ANN "A: character ann\n"

/// Saves after `keys` in one world, and tells where the player is after loading in another.
static const char *reloaded(const char *before, const char *keys, const char *after) {
    tg_world *old = world_of(before), *new = world_of(after);
    press(old, keys);
    const bool moved = strstr(load_notes(new, save_of(old)), "moved player") != NULL;
    assert_int_equal(moved, strcmp(where(old), where(new)) != 0);
    return where(new);
}

static const char *from_corridor(const char *after) {
    return reloaded(TEXT_MAP("@....", ""), "right*3", after);
}

TEST(a_player_whom_a_new_person_or_wall_shuts_in_returns_to_the_entrance) {
    assert_string_equal(from_corridor(TEXT_MAP("@.A..", ANN)), "m 0,0");
    assert_string_equal(from_corridor(TEXT_MAP("@A...", "A: trainer ann")), "m 0,0");
    assert_string_equal(from_corridor(TEXT_MAP("@#...", "")), "m 0,0");
    assert_string_equal(from_corridor(TEXT_MAP("@~...", "")), "m 0,0");
}

TEST(a_player_with_a_way_out_stays) {
    assert_string_equal(from_corridor(TEXT_MAP("@.A..\n.....", ANN)), "m 3,0");
    assert_string_equal(from_corridor(TEXT_MAP("@.A.D", ANN "D: warp { to m 0 0 }")), "m 3,0");
    assert_string_equal(
        from_corridor(TEXT_MAP("@.A..", ANN "join_right n") NAMED_MAP("n", ".", "")), "m 3,0");
    assert_string_equal(from_corridor("host flag can_surf = true\n" TEXT_MAP("@~...", "")),
                        "m 3,0");
}

TEST(someone_who_is_absent_or_moves_on_shuts_nobody_in) {
    assert_string_equal(from_corridor(TEXT_MAP("@.A..", "A: character { hidden }")), "m 3,0");
    assert_string_equal(from_corridor(TEXT_MAP("@.A..", "A: character { when false }")), "m 3,0");
    assert_string_equal(from_corridor(TEXT_MAP("@.A..", "A: character { wander }")), "m 3,0");
    assert_string_equal(
        from_corridor(TEXT_MAP("@.A..", "A: creature {\nspecies Burrowl\nlevel 3\n}")), "m 3,0");
}

TEST(a_person_put_on_the_players_tile_gets_it_and_the_player_steps_toward_the_way_out) {
    assert_string_equal(from_corridor(TEXT_MAP("@..A.", ANN)), "m 2,0");
    assert_string_equal(reloaded(TEXT_MAP("....@", ""), "left*2", TEXT_MAP("..A.@", ANN)), "m 3,0");
}

TEST(a_trainer_who_goes_back_to_the_corridor_does_not_shut_the_player_in) {
#define GUARDED(rows) TEXT_MAP(rows, "A: trainer ann {\nfacing down\nsight 3\n}")
    assert_string_equal(reloaded(GUARDED("#A.\n@.#\n..#\n..#"),
                                 "down*2 right left up*2 right up right",
                                 GUARDED("#A.\n@.#\n..#\n#.#")),
                        "m 0,1");
}

TEST(of_several_entrances_the_nearest_is_taken) {
#define HALL(rows, rest)                                                                           \
    NAMED_MAP("out", "@DE", "D: warp { to m 0 0 }\nE: warp { to m 6 0 }") TEXT_MAP(rows, rest)
    assert_string_equal(reloaded(HALL(".......", ""), "right*5", HALL("...#.A.", ANN)), "m 6,0");
}

TEST(on_a_map_that_is_only_joined_to_others_a_shut_in_player_returns_to_the_start) {
#define JOINED(rows, rest) NAMED_MAP("town", "@", "join_right m") TEXT_MAP(rows, rest)
    assert_string_equal(reloaded(JOINED("....", ""), "right*4", JOINED(".A..", ANN)), "town 0,0");
}

TEST(a_map_that_only_a_script_leads_to_needs_no_way_out) {
#define ISLAND(rows, rest)                                                                         \
    NAMED_MAP("port", "@S", "S: trigger { script { warp m 0 0 } }") TEXT_MAP(rows, rest)
    assert_string_equal(reloaded(ISLAND("...", ""), "right", ISLAND("..A", ANN)), "m 0,0");
}

TEST(an_area_of_more_than_256_tiles_is_taken_to_have_a_way_out) {
    char floor[257] = {0};
    memset(floor, '.', 256);
    assert_string_equal(from_corridor(format_text(TEXT_MAP("@A%s", ANN), floor)), "m 0,0");
    assert_string_equal(from_corridor(format_text(TEXT_MAP("@A.%s", ANN), floor)), "m 3,0");
}

TEST(a_puzzle_may_hold_the_player_but_begins_again_if_a_person_does) {
#define CAGE(rows, rest)                                                                           \
    TEXT_MAP(rows, "C: cell shut\nG: region {\nwhen m.shut\nbecomes wall\n}\nT: trigger { script " \
                   "{ set m.shut } }\n" rest)
    assert_string_equal(
        reloaded(CAGE("@GT.\nC###", ""), "right*2", CAGE("@GTA\nC###", "A: character { hidden }")),
        "m 2,0");
    tg_world *old = world_of(CAGE("@GT.\nC###", "")), *new = world_of(CAGE("@GTA\nC###", ANN));
    press(old, "right*2");
    assert_string_equal(load_notes(new, save_of(old)), "reset map m;moved player m;");
    assert_int_equal(get(new, "m.shut"), 0);
}

static void assert_loads_unchanged(const char *text, const char *variable, const char *value) {
    tg_world *old = world_of(text), *new = world_of(text);
    set(old, variable, value);
    assert_string_equal(load_notes(new, save_of(old)), "");
    assert_int_equal(tg_hash(new), tg_hash(old));
    press(old, "wait");
    press(new, "wait");
    assert_int_equal(tg_hash(new), tg_hash(old));
}

TEST(an_unedited_map_leaves_the_player_as_saved_whatever_the_host_had_just_set) {
#define UNDERFOOT(key) "flag f\n" TEXT_MAP("@.", "region {\nat 0 0\nwhen f\n" key "\n}")
    assert_loads_unchanged(UNDERFOOT("solid"), "f", "true");
    assert_loads_unchanged(UNDERFOOT("becomes water"), "f", "true");
    assert_loads_unchanged(TEXT_MAP("@.", ""), "surfing", "true");
    assert_loads_unchanged(TEXT_MAP("~.", "start 0 0"), "surfing", "false");
}
