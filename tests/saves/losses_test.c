// What single edits do to the rarer things in a save.
#include "support/saves.h"
#include "wild/creatures.h"

static tg_world *loaded;

/// Plays `keys` in one world, and loads its save into another, `loaded`.
static const char *notes_after(const char *before, const char *keys, const char *after) {
    tg_world *old = world_of(before);
    press(old, keys);
    loaded = world_of(after);
    return load_notes(loaded, save_of(old));
}

#define ROOM TEXT_MAP("@.", "")

TEST(a_variable_that_became_local_or_lost_its_word_is_dropped) {
    assert_string_equal(notes_after("var n = 3\n" ROOM, "", "local var n = 0\n" ROOM),
                        "dropped variable n;");
    assert_string_equal(notes_after("var w = day\n" ROOM, "", "var w = a in (a, b)\n" ROOM),
                        "dropped variable w;");
    assert_int_equal(get(loaded, "w"), tg_find(tg_world_pack(loaded), TG_KIND_WORD, "a"));
}

TEST(a_word_that_the_world_never_mentioned_stays_unknown) {
    tg_world *world = world_of(ROOM);
    set(world, "weather", "frogs");
    assert_string_equal(load_notes(world, save_of(world)), "");
    assert_int_equal(get(world, "weather"), 0);
}

TEST(a_number_below_its_new_range_is_raised_to_it) {
    assert_string_equal(notes_after("var n = 1\n" ROOM, "", "var n = 7 in 5..9\n" ROOM),
                        "dropped variable n;");
    assert_int_equal(get(loaded, "n"), 5);
}

TEST(a_checkpoint_on_a_map_that_is_gone_is_dropped) {
    assert_contains(
        notes_after(NAMED_MAP("inn", "@T", "T: trigger { script { checkpoint } }"), "right", ROOM),
        "dropped checkpoint inn;");
}

#define AREAS "encounters a { land 1% { 1 Burrowl 3 } }\nencounters b { land 1% { 1 Burrowl 3 } }\n"
#define ROAMER(area) "roamer gale {\ncreature Frostoat 40\nin " area "\n}\n"

TEST(a_roamer_whose_area_it_no_longer_haunts_goes_to_one_that_it_does) {
    assert_string_equal(notes_after(AREAS ROAMER("a") ROOM, "", AREAS ROAMER("b") ROOM),
                        "dropped place of roamer gale;");
    assert_int_equal(tg_roamer_get_info(loaded, 1).encounters,
                     tg_find(tg_world_pack(loaded), TG_KIND_ENCOUNTERS, "b"));
}

TEST(radar_patches_on_what_is_no_longer_grass_are_gone) {
    tg_world *old = world_of(AREAS TEXT_MAP(",,,\n,,,\n,,,", "encounters a\nstart 1 1"));
    assert_int_equal(tg_use_method(old, tg_find(tg_world_pack(old), TG_KIND_WORD, "radar")), TG_OK);
    press(old, "wait");
    assert_int_not_equal(tg_radar_patch(old, 0).kind, TG_PATCH_NONE);
    tg_world *new = world_of(AREAS TEXT_MAP("...\n.@.\n...", "encounters a"));
    load_notes(new, save_of(old));
    assert_int_equal(tg_radar_patch(new, 0).kind, TG_PATCH_NONE);
}

#define MEADOW(species, count)                                                                     \
    "encounters e { land 1% { 1 " species " 3 } }\n" TEXT_MAP(                                     \
        "@.,,,,\n..,,,,", "encounters e\nvisible " count " {\ndelay 1\ndelay_each 1\n}")

TEST(visible_creatures_of_a_lost_species_or_beyond_the_new_count_are_dropped) {
    assert_string_equal(notes_after(MEADOW("Burrowl", "1"), "wait*20", MEADOW("Dewmoth", "1")),
                        "dropped creature Burrowl;");
    assert_int_equal(generated_in(loaded), 0);
    assert_string_equal(notes_after(MEADOW("Burrowl", "2"), "wait*20", MEADOW("Burrowl", "1")),
                        "dropped creature Burrowl;");
    assert_int_equal(generated_in(loaded), 1);
}

TEST(a_visible_roamer_that_the_world_has_lost_is_dropped) {
#define ROAMING "modifiers { roamers 1 }\ncreature Frostoat {}\n" MEADOW("Burrowl", "1")
    assert_string_equal(notes_after(ROAMER("e") ROAMING, "wait*20", ROAMING),
                        "dropped roamer gale;dropped creature Frostoat;");
    assert_int_equal(generated_in(loaded), 0);
}

#define DEN(species)                                                                               \
    "creature Burrowl {}\n" TEXT_MAP("@.K", "K: creature k {\nspecies " species                    \
                                            "\nlevel 4\nbehavior asleep\n}")

TEST(a_placed_creature_takes_on_the_species_that_its_author_has_since_chosen) {
    notes_after(DEN("Burrowl"), "wait", DEN("Dewmoth"));
    assert_string_equal(tg_name(tg_world_pack(loaded), TG_KIND_SPECIES,
                                the_one(loaded, TG_PLACED).creature.species),
                        "Dewmoth");
    notes_after(DEN("Dewmoth"), "wait", DEN("Burrowl"));
    assert_string_equal(tg_name(tg_world_pack(loaded), TG_KIND_SPECIES,
                                the_one(loaded, TG_PLACED).creature.species),
                        "Burrowl");
}

TEST(a_character_who_now_begins_hidden_is_not_about) {
    assert_string_equal(notes_after(TEXT_MAP("@A", "A: character a"), "",
                                    TEXT_MAP("@A", "A: character a { hidden }")),
                        "");
    assert_string_equal(pose_of(loaded, "a"), "gone");
}

TEST(a_world_with_fewer_actors_loads_those_that_fit_and_reports_the_rest) {
    const tg_pack *pack = pack_of(build_text("flag gone\n" TEXT_MAP(
        "@ABC", "A: character a { script { hide a } }\nB: character b\nC: character c")));
    tg_world *old = world_from(pack, (tg_world_opts){0}),
             *new = world_from(pack, (tg_world_opts){.actors = 2});
    press(old, "right a");
    load_notes(new, save_of(old));
    assert_string_equal(pose_of(new, "b"), "2,0 down");
    assert_string_equal(pose_of(new, "c"), "gone");
    assert_contains(story_of(new, "wait", ""), "<full actors>");
}

TEST(a_host_feature_of_another_kind_does_not_get_the_saved_bytes) {
    static const tg_feature_hooks hooks = {0};
    tg_world *old = world_of(TEXT_MAP("@H", "H: host_feature h {\nkind beam\nbytes 1\n}"));
    assert_int_equal(tg_register_feature(old, "beam", &hooks, NULL), TG_OK);
    assert_contains(
        load_notes(world_of(TEXT_MAP("@H", "H: host_feature h {\nkind fog\nbytes 1\n}")),
                   save_of(old)),
        "dropped feature m.h;");
}

#define YARD(rows, joins) NAMED_MAP("out", "@", joins) TEXT_MAP(rows, "B: boulder { lasts game }")

TEST(an_edited_puzzle_puts_the_player_back_on_the_edge_by_which_they_walked_in) {
    static const char *const cases[][3] = {{"join_right m -1", "right*2", "m 0,1"},
                                           {"join_left m -1", "left*2", "m 2,1"},
                                           {"join_down m -1", "down*2", "m 1,0"},
                                           {"join_up m -1", "up*2", "m 1,2"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(notes_after(format_text(YARD("B..\n...\n...", "%s"), cases[i][0]),
                                        cases[i][1],
                                        format_text(YARD("B..\n...\n..#", "%s"), cases[i][0])),
                            "reset map m;moved player m;");
        assert_string_equal(where(loaded), cases[i][2]);
    }
}

TEST(an_edited_puzzle_next_door_begins_again_without_moving_the_player) {
    assert_string_equal(notes_after(YARD(".B..", "join_right m"), "right*2 left",
                                    YARD(".B..\n....", "join_right m")),
                        "reset map m;");
    assert_string_equal(where(loaded), "out 0,0");
    assert_true(tg_ground_at(loaded, (tg_place){2, 0, 1, 0}).traits & TG_TRAIT_SOLID);
}
