// Declaring renames.
#include "support/saves.h"
#include "support/tiled.h"

#define ROOM TEXT_MAP("@.", "")

static const char *present_name(const tg_pack *pack, tg_kind kind, const char *name) {
    return tg_name(pack, kind, tg_find(pack, kind, name));
}

TEST(a_former_name_finds_its_thing_only_within_its_kind) {
    const tg_pack *pack =
        pack_of(build_text("flag c\nrename flag b to c\nRENAME Flag a TO b\n" ROOM));
    assert_string_equal(present_name(pack, TG_KIND_VARIABLE, "a"), "c");
    assert_string_equal(present_name(pack, TG_KIND_VARIABLE, "b"), "c");
    assert_int_equal(tg_find(pack, TG_KIND_MAP, "a"), 0);
}

TEST(two_things_may_become_one) {
    tg_world *old = world_of("flag a\nflag b\n" ROOM);
    set(old, "b", "true");
    tg_world *new = world_of("flag c\nrename flag a to c\nrename flag b to c\n" ROOM);
    assert_string_equal(load_notes(new, save_of(old)), "");
    assert_int_equal(get(new, "c"), 1);
}

#define PUZZLE(map, flag, rock, ann)                                                               \
    "flag " flag "\nencounters e { land 1% { 1 Burrowl 2 } }\n" NAMED_MAP(                         \
        map, "@O...\n.O.G.\nTAW.Z",                                                                \
        "O: boulder " rock "\nG: region gate {\nwhen not " flag "\nbecomes wall\n}\nT: trainer\n"  \
        "A: trainer " ann                                                                          \
        " { rematch later }\nW: character { wander }\nZ: zone pond { encounters e }")

TEST(what_is_named_after_a_map_or_an_object_follows_it) {
    tg_world *old = world_of(PUZZLE("yard", "open", "rock", "ann"));
    set(old, "ann.ready", "true");
    set(old, "ann.beaten", "true");
    set(old, "yard.#T.beaten", "true");
    press(old, "right*2 wait*99");
    tg_world *new =
        world_of(PUZZLE("court", "wide", "stone",
                        "anne") "rename map yard to court\n"
                                "rename flag open to wide\nrename feature yard.rock to yard.stone\n"
                                "rename character court.ann to court.anne\n");
    assert_string_equal(load_notes(new, save_of(old)), "");
    assert_int_equal(tg_hash(new), tg_hash(old));
    assert_string_equal(present_name(tg_world_pack(new), TG_KIND_TRAINER, "ann"), "anne");
}

TEST(a_species_takes_the_word_of_its_name_along) {
    tg_world *old = world_of("var pet = none in (none, Owl)\ncreature Owl {}\n" ROOM);
    set(old, "pet", "Owl");
    tg_world *new = world_of("var pet = none in (none, Burrowl)\ncreature Burrowl {}\n"
                             "rename species Owl to Burrowl\n" ROOM);
    assert_string_equal(load_notes(new, save_of(old)), "");
    assert_int_equal(get(new, "pet"), tg_find(tg_world_pack(new), TG_KIND_WORD, "Burrowl"));
}

TEST(a_trainer_who_is_given_a_name_stays_beaten) {
    tg_world *old = world_of(TEXT_MAP("@T", "T: trainer"));
    set(old, "m.#T.beaten", "true");
    tg_world *new = world_of(TEXT_MAP("@T", "T: trainer tom { formerly \"#T\" }"));
    assert_string_equal(load_notes(new, save_of(old)), "");
    assert_int_equal(get(new, "tom.beaten"), 1);
}

TEST(a_character_who_moves_to_another_map_stays_hidden) {
    tg_world *old = world_of(TEXT_MAP("@A", "A: character ann { script { hide ann } }"));
    press(old, "right a");
    tg_world *new = world_of(ROOM NAMED_MAP("n", ".A", "A: character ann { formerly m.ann }"));
    assert_string_equal(load_notes(new, save_of(old)), "reset map m;");
    assert_int_equal(tg_warp(new, (tg_place){2, 0, 0, 0}, TG_UP), TG_OK);
    assert_int_equal(tg_actor_at(new, (tg_place){2, 0, 1, 0}).serial, 0);
}

static tg_world *tiled_world(const char *file, const char *map_keys, const char *name,
                             const char *keys, const char *flag, const char *rest) {
    const char *objects =
        format_text("<object id='1' class='start' x='0' y='0'/>"
                    "<object id='2' class='trainer' name='%s' x='32' y='0'>%s</object>"
                    "<object id='3' class='boulder' x='16' y='16'>%s</object>",
                    name, tmx_properties(keys), tmx_properties(format_text("when=not  %s", flag)));
    const char *map = tmx(3, 2,
                          format_text("%s%s%s", tmx_properties(map_keys),
                                      tmx_layer("", "", "555/555"), tmx_objects(objects)));
    const tg_memory_file files[] = {
        {file, map, 0}, {"world.tg", format_text("flag %s\n%s", flag, rest), 0}, {0}};
    return world_from(pack_of(build_files(files)), (tg_world_opts){.seed = 1});
}

TEST(tiled_maps_and_objects_take_a_formerly_property) {
    tg_world *old = tiled_world("old town.tmx", "formerly=", "Mr. Ash", "formerly=", "a", "");
    set(old, "Mr. Ash.beaten", "true");
    press(old, "down");
    tg_world *new = tiled_world("city.tmx", "Formerly= old town ; town,", "Ash",
                                "formerly=Mr. Ash, \"Dr. Ash\"", "b", "rename flag a to b");
    assert_string_equal(load_notes(new, save_of(old)), "");
    assert_string_equal(where(new), "city 0,1");
    assert_int_equal(get(new, "Ash.beaten"), 1);
}

TEST(a_replay_follows_renames) {
    scratch_file("world.tg", "var gold = 0\nrename var coins to gold\n" ROOM);
    scratch_file("r", "tallgrass replay 1\nset coins 4\nstep right 16\n");
    const outcome run = shell("tallgrass run . --replay r --save s");
    assert_int_equal(run.status, 0);
    tg_world *world = world_of("var gold = 0\n" ROOM);
    load_notes(world, read_file(format_text("%s/s", scratch_folder())));
    assert_int_equal(get(world, "gold"), 4);
}

static void assert_one_error(const char *text, const char *error, const char *hint) {
    const char *errors = errors_of(text);
    assert_contains(errors, error);
    assert_contains(errors, hint);
    assert_int_equal(count_of(errors, "error:"), 1);
}

TEST(a_former_name_cannot_be_in_use) {
    assert_one_error("flag a\nflag b\nrename flag a to b",
                     "world.tg:3:1: error: the world still has the variable 'a'", "world.tg:1");
    assert_one_error("flag b\nrename flag bicycle to b", "still has the variable 'bicycle'",
                     "built in");
    assert_one_error(TEXT_MAP("@AB", "A: trainer a\nB: trainer b { formerly a }"),
                     "still has the object 'm.a'", "world.tg:4");
    assert_one_error(TEXT_MAP("@B", "B: trainer b { formerly a }")
                         NAMED_MAP("n", "A", "A: trainer a"),
                     "still has the trainer 'a'", "give another name");
}

TEST(a_name_cannot_be_renamed_two_ways) {
    assert_one_error("flag b\nflag c\nrename flag a to b\nrename flag a to c",
                     "world.tg:4:1: error: variable 'a' is renamed twice, to 'b' and to 'c'",
                     "world.tg:3");
    pack_of(build_text("flag b\nrename flag a to b\nrename flag a to b"));
}

TEST(a_cycle_of_renames_is_spelled_out_once) {
    assert_one_error("flag a\nrename flag a to b\nrename flag b to c\nrename flag c to a",
                     "circle: 'a' to 'b' to 'c' to 'a'", "its reverse");
    assert_one_error(TEXT_MAP("@", "formerly m"), "circle: 'm' to 'm'", "world.tg:4");
}

TEST(a_rename_must_end_at_something) {
    assert_one_error("flag opened\nrename flag a to b\nrename flag b to openend",
                     "world.tg:3:1: error: the world has no variable 'openend'", "'opened'");
    assert_one_error(TEXT_MAP("@A", "A: character ann") "rename character an to ann",
                     "no object 'ann'", "MAP.NAME");
    assert_one_error("rename roamer a to b", "no roamer 'b'", "remove this line");
    assert_one_error(TEXT_MAP("@A", "A: character { formerly ann }"), "has no name",
                     "give it a name");
}

TEST(a_malformed_rename_says_what_is_expected) {
    assert_one_error("rename script a to b", "a kind of thing that a save names", "world.tg:1");
    assert_one_error("rename map a b", "expected 'to'", "world.tg:1");
    assert_one_error("rename flag a to", "its new name", "world.tg:1");
}

TEST(a_thing_has_at_most_32_former_names) {
    const char *chain = "flag n0\n", *merged = chain;
    for (int i = 1; i <= 32; i++) {
        chain = format_text("%srename flag n%d to n%d\n", chain, i, i - 1);
        merged = format_text("%srename flag n%d to n0\n", merged, i);
    }
    assert_string_equal(present_name(pack_of(build_text(chain)), TG_KIND_VARIABLE, "n32"), "n0");
    assert_contains(errors_of(format_text("%srename flag n33 to n0", merged)),
                    "more than 32 former names");
    assert_contains(
        errors_of(format_text("%srename flag n33 to n32\nrename flag n34 to n33", chain)),
        "the renames of 'n34' do not end within 32 steps");
}

TEST(former_names_are_limited_in_length_and_in_all) {
    assert_one_error(format_text("flag a\nrename flag n%0255d to a", 0), "at most 255 bytes",
                     "world.tg:2");
    const char *old = format_text("n%0100d", 0), *row = "@";
    for (int i = 1; i < 32; i++) old = format_text("%s, n%0100d", old, i);
    for (int i = 0; i < 40; i++) row = format_text("%s.", row);
    assert_one_error(
        format_text(TEXT_MAP("%s", "formerly %s\nboulder b {\nat 1 0\nsize 40 1\nformerly %s\n}"),
                    row, old, old),
        "former names take more than 8 MB", "remove the oldest");
}
