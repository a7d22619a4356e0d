// Pieces, carriers and leaps where something is in the way or out of range.
#include "support/saves.h"
#include "wild/creatures.h"

/// The column of the piece called `p`.
static int32_t column_of_piece(const tg_world *world) {
    tg_feature_view views[8];
    const tg_id piece = tg_find(tg_world_pack(world), TG_KIND_OBJECT, "m.p");
    for (uint32_t i = tg_view_features(world, 1, views, 8); i-- > 0;)
        if (views[i].object == piece) return views[i].x / TG_TILE;
    return -1;
}

static int32_t slid_along(const char *row, const char *rest) {
    tg_world *world = world_of(format_text(
        NAMED_MAP(
            "m", "@P%s",
            "legend { \"w\" one_way_left }\nP: piece p {\nslides\non_bump { push self }\n}\n%s")
            NAMED_MAP("n", "..", ""),
        row, rest));
    press(world, "right wait*9");
    return column_of_piece(world);
}

TEST(a_sliding_piece_stops_before_all_that_is_not_plain_level_ground_of_its_map) {
    assert_int_equal(slid_along("...", ""), 4);
    assert_int_equal(slid_along("...", "join_right n"), 4);
    assert_int_equal(slid_along("./.", ""), 2);
    assert_int_equal(slid_along(".~.", ""), 2);
    assert_int_equal(slid_along(".w.", ""), 2);
    assert_int_equal(slid_along(".D.", "D: warp { to n 0 0 }"), 2);
}

TEST(a_sliding_piece_stops_on_the_first_region_that_waits_for_one) {
    assert_int_equal(
        slid_along(".H.",
                   "H: region { on_piece { wait 1 } }\nregion {\nat 3 0\non_piece { wait 1 }\n}"),
        3);
}

TEST(a_piece_that_is_put_back_is_where_it_began) {
    tg_world *world = world_of(TEXT_MAP("@P.H", "P: piece p {\nslides\non_bump { push self }\n}\n"
                                                "H: region { on_piece { put self back } }"));
    press(world, "right wait*9");
    assert_int_equal(column_of_piece(world), 1);
    assert_true(tg_ground_at(world, (tg_place){1, 0, 1, 0}).traits & TG_TRAIT_SOLID);
}

TEST(a_random_piece_begins_on_a_tile_that_is_free) {
    const tg_pack *pack = pack_of(
        build_text(TEXT_MAP("@#A.", "A: character\npiece p {\nat 0 0\nsize 4 1\nrandom\n}")));
    for (uint32_t seed = 0; seed < 8; seed++)
        assert_int_equal(column_of_piece(world_from(pack, (tg_world_opts){.seed = seed})), 3);
}

TEST(a_random_piece_with_no_free_tile_shares_its_first) {
    assert_int_equal(column_of_piece(world_of(
                         TEXT_MAP("@AA", "A: character\npiece p {\nat 1 0\nsize 2 1\nrandom\n}"))),
                     1);
}

static const char *after_script(const char *rows, const char *rest, const char *script) {
    tg_world *world =
        world_of(format_text(NAMED_MAP("m", "%s", "%s") "script s {\n%s\n}", rows, rest, script));
    assert_int_equal(tg_start_script(world, tg_find(tg_world_pack(world), TG_KIND_SCRIPT, "s")),
                     TG_OK);
    press(world, "wait");
    return where(world);
}

TEST(a_leap_by_some_tiles_is_not_made_where_nobody_could_land) {
    assert_string_equal(after_script("@#.", "", "leap by 2 0"), "m 2,0");
    assert_string_equal(after_script("@.#", "", "leap by 2 0"), "m 0,0");
    assert_string_equal(after_script("@.A", "A: character", "leap by 2 0"), "m 0,0");
    assert_string_equal(after_script("@.", "", "leap by 2 0"), "m 0,0");
}

TEST(a_leap_to_where_someone_stands_lands_beside_them) {
    assert_string_equal(after_script("@#A.", "A: character", "leap to 2 0"), "m 3,0");
}

#define CART "carrier cart {\nat 0 0\nstops here, 2 0, 4 0\n}\n"

TEST(a_ride_to_a_stop_that_the_carrier_lacks_ends_at_its_first_or_last) {
    assert_string_equal(after_script("@....", CART, "ride m.cart to 1 + 8"), "m 4,0");
    assert_string_equal(after_script("@....", CART, "ride m.cart to 1\nride m.cart to 0 - 3"),
                        "m 0,0");
}

TEST(a_rider_whose_seat_is_taken_gets_off_beside_it) {
    assert_string_equal(after_script("@##A.",
                                     "A: character\ncarrier cart {\nat 0 0\nstops here, 3 0\n}",
                                     "ride m.cart to 1"),
                        "m 4,0");
}

TEST(a_carrier_passes_someone_who_stands_on_a_stop_along_the_way) {
    assert_string_equal(after_script("@.A..", CART "A: character", "ride m.cart to 2"), "m 4,0");
}

TEST(a_player_who_rides_from_beside_a_carrier_takes_its_first_tile) {
    assert_string_equal(after_script(".....\n@....", CART, "ride m.cart to 1"), "m 2,0");
}

TEST(only_a_carrier_can_be_ridden_and_only_a_piece_put_away) {
    tg_world *world = world_of("flag done\n" TEXT_MAP(
        "@R", "R: region r { on_step {\nride self to 1\nput self away\nset done\n} }"));
    press(world, "right");
    assert_string_equal(where(world), "m 1,0");
    assert_int_equal(get(world, "done"), 1);
}

TEST(those_below_a_carrier_do_not_ride_it) {
    tg_world *world =
        world_of(TEXT_MAP("++++\n+.++", "start 0 0\ncharacter ann { at 1 1 }\ncarrier cart {\nat 0 "
                                        "0\nsize 2 2\nstops here, 2 0\n}\n"
                                        "sign {\nat 0 1\nscript { ride cart to 1 }\n}"));
    press(world, "a");
    assert_string_equal(where(world), "m 2,0");
    assert_string_equal(pose_of(world, "ann"), "1,1 down");
}

TEST(a_cell_takes_its_entrance_value_only_beside_that_object) {
    static const struct {
        tg_place at;
        int32_t value;
    } arrivals[] = {{{1, 0, 3, 3}, 2}, {{1, 0, 1, 1}, 2}, {{1, 0, 0, 2}, 0},
                    {{1, 0, 4, 2}, 0}, {{1, 0, 2, 0}, 0}, {{1, 0, 2, 4}, 0}};
    tg_world *world =
        world_of(TEXT_MAP("@....\n.....\n..S..\n.....\n.....",
                          "S: sign door { say \"Hi\" }\ncell c {\nrange 0..3\nfrom door 2\n}"));
    for (size_t i = 0; i < sizeof arrivals / sizeof *arrivals; i++) {
        assert_int_equal(tg_warp(world, arrivals[i].at, TG_UP), TG_OK);
        assert_int_equal(get(world, "m.c"), arrivals[i].value);
    }
}

TEST(a_regions_height_is_held_within_what_ground_can_have) {
    tg_world *world = world_of("var h = 0\n" TEXT_MAP("@R", "R: region { height h }"));
    set(world, "h", "99999");
    assert_int_equal(tg_ground_at(world, (tg_place){1, 0, 1, 0}).height, INT16_MAX);
    set(world, "h", "-99999");
    assert_in_range(-tg_ground_at(world, (tg_place){1, 0, 1, 0}).height, INT16_MAX, INT16_MAX + 1);
}

TEST(a_place_under_a_feature_that_is_no_plane_lies_where_it_is_drawn) {
    const tg_position at =
        tg_position_of(world_of(TEXT_MAP("@.\n.R", "R: region { solid }")), (tg_place){1, 0, 1, 1});
    assert_true(at.x == 1 && at.y == 1 && at.height == 0);
}

static tg_collision block(const tg_host_feature *feature, tg_place place, int32_t height) {
    (void)feature, (void)place, (void)height;
    return TG_BLOCKS;
}

TEST(a_host_feature_closes_its_tile_only_once_it_has_hooks_that_say_so) {
    static const tg_feature_hooks silent = {0}, blocking = {.collide = block};
    tg_world *world = world_of(
        TEXT_MAP("@H", "H: host_feature {\nkind beam\nbytes 1\n}\nregion {\nat 1 0\nlook rail\n}"));
    tg_place next;
    assert_true(tg_next_place(world, tg_view_player(world).at, TG_RIGHT, &next));
    assert_int_equal(tg_register_feature(world, "beam", &silent, NULL), TG_OK);
    assert_true(tg_next_place(world, tg_view_player(world).at, TG_RIGHT, &next));
    assert_int_equal(tg_register_feature(world, "beam", &blocking, NULL), TG_OK);
    assert_false(tg_next_place(world, tg_view_player(world).at, TG_RIGHT, &next));
}
