// From tiles and layers to ground.
#include "support/tiled.h"

static const tg_world *layered(uint32_t width, const char *lower, const char *upper) {
    return world_of_tmx(tmx(width, 1, format_text("%s%s", lower, upper)), "terrain Deep_Mud");
}

static tg_ground ground(const tg_world *world, int16_t x, uint16_t surface) {
    return tg_ground_at(world, (tg_place){1, surface, x, 0});
}

TEST(the_topmost_classed_tile_wins) {
    assert_string_equal(
        ground_of(layered(6, tmx_layer("", "", "1112.6"), tmx_layer("", "", "5631..")), 0),
        ".#~#..");
}

TEST(a_hidden_layer_still_shapes_the_ground) {
    assert_string_equal(ground_of(layered(2, tmx_layer("visible='0'", "", "1."), ""), 0), "#.");
}

TEST(a_class_on_a_layer_or_group_is_for_its_unclassed_tiles) {
    const char *group = format_text("<group class='Water'>%s</group>", tmx_layer("", "", "...6"));
    assert_string_equal(ground_of(layered(4, tmx_layer("class=' WALL '", "", "62.."), group), 0),
                        "#,.~");
}

TEST(a_class_may_be_the_worlds_own_terrain_in_any_spelling) {
    const tg_world *world = layered(2, tmx_layer("class='deep mud'", "", "6."),
                                    tmx_layer("class='Ledge-Down'", "", ".6"));
    assert_string_equal(tg_name(tg_world_pack(world), TG_KIND_TERRAIN, ground(world, 0, 0).terrain),
                        "Deep_Mud");
    assert_string_equal(ground_of(world, 0), "?v");
}

TEST(an_unknown_class_is_no_error_but_a_slip_is_pointed_out) {
    const char *set = "<tileset firstgid='17' tilecount='2'><tile id='0' type='Roof'/><tile id='1' "
                      "type='gras'/></tileset>"
                      "<layer width='2' height='1'><data encoding='csv'>17,18</data></layer>";
    const tg_build *build = build_tmx(tmx(2, 1, set), "");
    assert_non_null(tg_build_pack(build));
    assert_contains(diagnostics_of(build), "'grass'");
    assert_lacks(diagnostics_of(build), "'Roof' is");
}

TEST(of_two_descriptions_of_a_tile_the_later_counts) {
    const char *set = "<tileset firstgid='17' tilecount='2'><tile id='1' type='wall'/>"
                      "<tile id='0' type='wall'/><tile id='1' type='water'/>"
                      "<tile id='0' type='grass'/></tileset>"
                      "<layer width='2' height='1'><data encoding='csv'>17,18</data></layer>";
    assert_string_equal(ground_of(world_of_tmx(tmx(2, 1, set), ""), 0), ",~");
}

TEST(offsets_move_ground_by_whole_tiles) {
    const char *group =
        format_text("<group offsetx='20'>%s</group>", tmx_layer("offsetx='12'", "", "1..1"));
    assert_string_equal(
        ground_of(layered(4, tmx_layer("offsetx='8' offsety='-8'", "", "2..."), group), 0), ",.#.");
}

TEST(a_bridge_leaves_what_is_under_it) {
    const tg_world *world = layered(3, tmx_layer("", "", "32."), tmx_layer("", "height=48", "446"));
    assert_string_equal(ground_of(world, 0), "~,.");
    assert_string_equal(ground_of(world, 1), "==-");
    assert_int_equal(ground(world, 0, 1).height, 48);
    assert_int_equal(ground(world, 2, 0).height, 0);
}

TEST(bridges_at_two_heights_cross) {
    const tg_world *world = layered(2, tmx_layer("", "", "44"), tmx_layer("", "height=64", "4."));
    assert_int_equal(ground(world, 0, 1).height, 32);
    assert_int_equal(ground(world, 0, 2).height, 64);
}

TEST(a_layer_with_a_surface_is_a_storey) {
    const tg_world *world = layered(3, tmx_layer("", "", "333"), tmx_layer("", "surface=1", "61."));
    assert_string_equal(ground_of(world, 0), "~~~");
    assert_string_equal(ground_of(world, 1), ".#-");
    assert_int_equal(ground(world, 0, 1).height, 32);
}

TEST(keys_on_an_unclassed_tile_change_the_ground_under_it) {
    const tg_world *world =
        layered(2, tmx_layer("", "", "24"), tmx_layer("", "enter=up, down|leave=none", "66"));
    assert_string_equal(ground_of(world, 0), ",.");
    assert_int_equal(ground(world, 0, 0).enter, 1 << TG_UP | 1 << TG_DOWN);
    assert_int_equal(ground(world, 1, 1).leave, 0);
    assert_int_equal(ground(world, 1, 0).leave, 0xF);
}

TEST(a_tiles_keys_outrank_its_layers) {
    const char *set =
        format_text("<tileset firstgid='15' tilecount='1'><tile id='0'>%s</tile></tileset>",
                    tmx_properties("height=5|orientation=ceiling"));
    const tg_world *world = layered(2, set, tmx_layer("", "height=9", "f6"));
    assert_int_equal(ground(world, 0, 0).height, 5);
    assert_int_equal(ground(world, 0, 0).orientation, TG_CEILING);
    assert_int_equal(ground(world, 1, 0).height, 9);
}

TEST(a_projects_own_surface_and_height_are_left_to_it) {
    assert_string_equal(
        ground_of(layered(1, tmx_layer("", "surface=gravel|height=1.5", "2"), ""), 0), ",");
}

TEST(a_layer_of_class_zone_is_a_zone_of_its_tiles) {
    const char *map =
        tmx(4, 1, tmx_layer("name='reeds' class='zone'", "chance=100|ids=008|weights=1", ".6.6"));
    tg_world *world = world_of_tmx(map, "map m { start 0 0 }");
    assert_string_equal(ground_of(world, 0), ".z.z");
    assert_string_equal(object_of(tg_world_pack(world), "m.reeds"), "zone 1,0 3x1");
    assert_contains(press(world, "right"), "'species':'008'");
}
