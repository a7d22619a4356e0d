// Lifetimes, the overlay, saves after edits, and the host's own features.
#include "support/story.h"
#include "tallgrass/features.h"

static void load(tg_world *world, bytes save) {
    assert_int_equal(tg_load(world, save.data, save.size, NULL), TG_OK);
}

TEST(each_cell_lasts_as_long_as_it_says) {
    static const char *const cells[] = {"a.visit", "a.group", "a.game"};
    static const struct {
        const char *keys, *kept;
    } cases[] = {{"right", "111"},
                 {"right*2", "011"},
                 {"left", "011"},
                 {"down", "001"},
                 {"right left", "111"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tg_world *world = world_of(
            NAMED_MAP("a", "S@\n.W\n",
                      "S: warp { to a 1 0 }\nW: warp { to d 0 0 }\njoin_right b\n"
                      "cell visit\ncell group { lasts maps b, c }\ncell game { lasts game }")
                NAMED_MAP("b", ".\n", "join_right c") NAMED_MAP("c", ".\n", "")
                    NAMED_MAP("d", ".\n", ""));
        for (size_t j = 0; j < 3; j++) set(world, cells[j], "true");
        press(world, cases[i].keys);
        load(world, save_of(world));
        for (size_t j = 0; j < 3; j++)
            assert_int_equal(get(world, cells[j]), cases[i].kept[j] - '0');
    }
}

TEST(a_feature_stops_sight_and_other_actors_too) {
    tg_world *world = world_of("host flag open\n" TEXT_MAP(
        "@G.T\n.G.P\n",
        "G: region {\nsolid\nwhen not open\n}\nT: trainer ada {\nfacing left\nsight 3\n}\n"
        "P: character pat { patrol left*3 }"));
    assert_lacks(press(world, "wait*200"), "'battle'");
    assert_string_equal(pose_of(world, "pat"), "2,1 left");
    set(world, "open", "true");
    assert_contains(press(world, "wait*2"), "'battle'");
}

TEST(no_feature_opens_a_step_that_is_too_high) {
    for (int height = 19; height <= 20; height++) {
        tg_world *world = world_of(format_text(
            TEXT_MAP("@R\n", "R: region {\non wall\nbecomes floor\nheight %d\n}"), height));
        press(world, "right");
        assert_string_equal(where(world), height == 19 ? "m 1,0" : "m 0,0");
    }
}

TEST(a_later_region_lies_over_an_earlier_one) {
    tg_world *world = world_of(TEXT_MAP(
        "@..\n", "region {\nat 1 0\nsize 2 1\nsolid\n}\nregion {\nat 1 0\nbecomes floor\n}"));
    press(world, "right*2");
    assert_string_equal(where(world), "m 1,0");
}

#define PUZZLE(row, keys) TEXT_MAP(row "\n", "B: boulder\ncell prize { lasts game }\n" keys)

TEST(a_save_from_before_an_edit_begins_the_puzzle_again_at_its_door) {
    static const char *const edits[] = {
        PUZZLE("@B.#..", ""), PUZZLE("@#B...", ""), PUZZLE("@..B..", ""),
        PUZZLE("@B....", "region {\nat 2 0\nheight 64\n}"), PUZZLE("@B", "")};
    tg_world *world = world_of(PUZZLE("@B....", ""));
    set(world, "m.prize", "true");
    press(world, "right*5");
    assert_string_equal(where(world), "m 2,0");
    const bytes save = save_of(world);
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        tg_world *edited = world_of(edits[i]);
        const int32_t start = get(edited, "m.boulder");
        load(edited, save);
        assert_string_equal(where(edited), "m 0,0");
        assert_int_equal(get(edited, "m.boulder"), start);
        assert_int_equal(get(edited, "m.prize"), 1);
    }
    tg_world *elsewhere = world_of(NAMED_MAP("new", ".\n", "cell first") PUZZLE("@B....", ""));
    load(elsewhere, save);
    assert_string_equal(where(elsewhere), "m 2,0");
    assert_int_equal(get(elsewhere, "m.boulder"), get(world, "m.boulder"));
}

TEST(an_edit_that_moves_no_wall_keeps_the_player_and_the_puzzle) {
    static const char text[] = TEXT_MAP("@B....\n......\n", "B: boulder { speed %d }\n%s");
    tg_world *world = world_of(format_text(text, 16, ""));
    press(world, "right*5");
    tg_world *const edits[] = {world_of(format_text(text, 8, "")),
                               world_of(format_text(text, 16, "character pat { at 5 1 }"))};
    for (size_t i = 0; i < 2; i++) {
        load(edits[i], save_of(world));
        assert_string_equal(where(edits[i]), "m 2,0");
        assert_int_equal(get(edits[i], "m.boulder"), get(world, "m.boulder"));
    }
    assert_string_equal(pose_of(edits[1], "pat"), "5,1 down");
}

TEST(the_player_is_not_left_upstairs_when_the_only_lift_is_removed) {
    tg_world *world = world_of(TEXT_MAP("@L++\n", "L: lift { floors 0, 32 }")),
             *edited = world_of(TEXT_MAP("@.++\n", ""));
    press(world, "right*3");
    assert_string_equal(where(world), "m 3,0");
    load(edited, save_of(world));
    assert_string_equal(where(edited), "m 0,0");
}

TEST(one_who_writes_planes_is_told_its_classes) {
    assert_contains(errors_of(TEXT_MAP("@P\n", "P: planes")), "`plane_link`");
    const tg_memory_file files[] = {
        {.path = "m.tmx",
         .bytes = "<map orientation='orthogonal' width='2' height='1' tilewidth='16' "
                  "tileheight='16'><objectgroup><object id='1' type='Planes' x='0' y='0'/>"
                  "</objectgroup></map>"},
        {0}};
    assert_contains(diagnostics_of(build_files(files)), "`plane_link`");
}

TEST(a_world_whose_imported_folder_is_gone_says_to_copy_it) {
    const outcome alone =
        shell("cp -r '" TG_SOURCE_DIR
              "/examples/fernvale' . && rm -r fernvale/features && tallgrass check fernvale");
    assert_int_equal(alone.status, 1);
    assert_contains(alone.err, "copy that folder too");
}

TEST(after_an_edit_the_player_is_at_the_door_that_they_came_by) {
    static const char text[] =
        NAMED_MAP("out", "@WV\n", "W: warp { to m 4 0 }\nV: warp { to m 0 0 }")
            TEXT_MAP("..L++\n", "L: lift { floors 0, 32 }\n%s");
    tg_world *world = world_of(format_text(text, "")),
             *edited = world_of(format_text(text, "breakable { at 1 0 }"));
    press(world, "right left*3");
    assert_string_equal(where(world), "m 1,0");
    load(edited, save_of(world));
    assert_string_equal(where(edited), "m 4,0");
    assert_int_equal(get(edited, "m.lift.floor"), 1);
}

TEST(a_companion_is_never_in_the_way_of_a_ride) {
    tg_world *world =
        world_of("companion Burrowl\n" TEXT_MAP("@.P#...\n", "P: platforms { to 4 0 }"));
    press(world, "right*3");
    assert_string_equal(where(world), "m 5,0");
    tg_actor_view companion;
    assert_int_equal(tg_view_actor(world, tg_companion(world), &companion), TG_OK);
    assert_int_equal(companion.at.x, 4);
}

typedef struct tally {
    int enters, loads, frees;
    uint8_t *bytes;
} tally;

static void enter_maze(const tg_host_feature *feature) {
    ((tally *)feature->user)->enters++;
    *(uint8_t *)feature->bytes = 1;
}

static void load_maze(const tg_host_feature *feature) {
    ((tally *)feature->user)->loads++;
    ((tally *)feature->user)->bytes = feature->bytes;
}

static void free_maze(const tg_host_feature *feature) {
    ((tally *)feature->user)->frees++;
}

/// Its byte is the one column that is closed.
static tg_collision collide_maze(const tg_host_feature *feature, tg_place place, int32_t height) {
    (void)height;
    return place.x == *(const uint8_t *)feature->bytes ? TG_BLOCKS : TG_OPENS;
}

static const tg_feature_hooks maze = {enter_maze, load_maze, free_maze, collide_maze};
#define MAZE(size)                                                                                 \
    TEXT_MAP("@.#.\nW###\n",                                                                       \
             "W: warp { to m 0 0 }\nhost_feature {\nat 1 0\nsize 3 1\nkind maze\nbytes " size      \
             "\n}")

TEST(the_hosts_feature_is_entered_once_and_loaded_each_time) {
    tally first = {0}, second = {0};
    tg_world *world = world_of(MAZE("1")), *fresh = world_of(MAZE("1"));
    assert_int_equal(tg_register_feature(world, "moat", &maze, &first), TG_ERR_UNKNOWN);
    assert_int_equal(tg_register_feature(world, "maze", &maze, &first), TG_OK);
    press(world, "right");
    assert_string_equal(where(world), "m 0,0");
    *first.bytes = 3;

    tg_register_feature(fresh, "maze", &maze, &second);
    load(fresh, save_of(world));
    assert_true(tg_hash(fresh) == tg_hash(world));
    assert_true(second.enters == 1 && second.loads == 2 && second.frees == 1);
    press(fresh, "right*3");
    assert_string_equal(where(fresh), "m 2,0");
    press(fresh, "left*2 down");
    assert_true(second.enters == 2 && *second.bytes == 1);
    tg_register_feature(fresh, "maze", NULL, NULL);
    assert_int_equal(second.frees, second.loads);
}

static void copy_byte(const tg_host_feature *feature) {
    *(uint8_t *)feature->user = *(const uint8_t *)feature->bytes;
}

static tg_collision collide_if_loaded(const tg_host_feature *feature, tg_place place,
                                      int32_t height) {
    assert_int_equal(*(const uint8_t *)feature->user, *(const uint8_t *)feature->bytes);
    return collide_maze(feature, place, height);
}

TEST(a_restore_asks_the_hosts_feature_nothing_before_it_is_loaded) {
    static const tg_feature_hooks copying = {.load = copy_byte, .collide = collide_if_loaded};
    tally count = {0};
    uint8_t copy = 0;
    tg_world *world = world_of(MAZE("1")), *other = world_of(MAZE("1"));
    tg_register_feature(world, "maze", &maze, &count);
    tg_register_feature(other, "maze", &copying, &copy);
    *count.bytes = 3;
    press(world, "right");
    const bytes snapshot = snapshot_of(world);
    assert_int_equal(tg_restore(other, snapshot.data, snapshot.size), TG_OK);
    press(other, "right*2");
    assert_string_equal(where(other), "m 2,0");
}

TEST(a_host_feature_with_no_opinion_does_not_hide_the_one_beneath) {
    static const tg_feature_hooks mist = {0};
    tally count = {0};
    tg_world *world = world_of(TEXT_MAP("@.\n", "host_feature {\nat 1 0\nkind maze\nbytes 1\n}\n"
                                                "host_feature {\nat 1 0\nkind mist\n}"));
    assert_int_equal(tg_register_feature(world, "maze", &maze, &count), TG_OK);
    assert_int_equal(tg_register_feature(world, "mist", &mist, NULL), TG_OK);
    press(world, "right");
    assert_string_equal(where(world), "m 0,0");
}

TEST(the_hosts_bytes_are_not_read_into_a_feature_of_another_size) {
    tally count = {0};
    tg_world *world = world_of(MAZE("1")), *edited = world_of(MAZE("2"));
    tg_register_feature(world, "maze", &maze, &count);
    *count.bytes = 3;
    tg_register_feature(edited, "maze", &maze, &count);
    load(edited, save_of(world));
    assert_int_equal(*count.bytes, 1);
}

TEST(features_are_drawn_in_tiled_with_the_same_keys) {
    const tg_memory_file files[] = {
        {.path = "m.tmx",
         .bytes = "<map orientation='orthogonal' width='6' height='1' tilewidth='16' "
                  "tileheight='16'><objectgroup>"
                  "<object id='1' type='start' x='0' y='0' width='16' height='16'/>"
                  "<object id='2' type='Platforms' x='16' y='0' width='16' height='16'><properties>"
                  "<property name='to' value='3, 0'/><property name='speed' "
                  "value=''/></properties></object>"
                  "<object id='3' name='stone' type='boulder' x='64' y='0' width='16' height='16'/>"
                  "</objectgroup></map>"},
        {0}};
    tg_world *world = world_from(pack_of(build_files(files)), (tg_world_opts){0});
    press(world, "right*3");
    assert_string_equal(where(world), "m 4,0");
    assert_int_equal(get(world, "m.stone"), 6);
}

TEST(a_far_feature_goes_back_to_its_default_however_long_it_was_left_alone) {
    tg_buffer text = {0};
    tg_buffer_text(&text, NAMED_MAP("a", "@D\n", "D: warp { to b 0 0 }")
                              NAMED_MAP("b", ".D\n", "D: warp { to a 0 0 }"));
    for (uint32_t i = 0; i < 70; i++)
        tg_buffer_print(&text, NAMED_MAP("far%u", ".\n", "cell open"), i);
    tg_world *world = world_of(keep(text.text, free));
    for (uint32_t i = 0; i < 70; i++) {
        const char *cell = format_text("far%u.open", i);
        press(world, "right*2");
        set(world, cell, "1");
        const bytes opened = snapshot_of(world);
        press(world, "right*2");
        assert_int_equal(get(world, cell), 0);
        assert_int_equal(tg_restore(world, opened.data, opened.size), TG_OK);
        assert_int_equal(get(world, cell), 1);
        press(world, "right");
        assert_int_equal(get(world, cell), 0);
    }
}
