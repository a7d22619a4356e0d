// `tiled { }` blocks.
#include "support/tiled.h"

/// Tiles a, b and c are a project's own.
static const char *own_map(const char *rows, const char *objects) {
    return tmx(
        (uint32_t)strlen(rows), 1,
        format_text("<tileset firstgid='10' name='Theirs' tilecount='3'><tile id='0' "
                    "type='Tree'/><tile id='1'>%s</tile><tile id='2'>%s</tile></tileset>%s%s",
                    tmx_properties("collides=true|kind=pond|sides=up"),
                    tmx_properties("collides=false|kind=reeds"),
                    tmx_layer("name='Top Things'", "", rows), tmx_objects(objects)));
}

static tg_world *ruled(const char *rows, const char *objects, const char *rules) {
    return world_of_tmx(own_map(rows, objects),
                        format_text("encounters wild {\n land 100%% { 1 Burrowl 3 }\n}\nmap m { "
                                    "start 0 0 }\ntiled {\n%s\n}",
                                    rules));
}

static const char *tiles_under(const char *rules) {
    return ground_of(ruled(".abc6", "", rules), 0);
}

TEST(tiles_are_matched_by_class_property_tileset_id_and_layer) {
    assert_string_equal(tiles_under("tile class tree is wall"), ".#...");
    assert_string_equal(tiles_under("tile property collides is wall"), "..#..");
    assert_string_equal(tiles_under("tile property kind = reeds is grass"), "...,.");
    assert_string_equal(tiles_under("tile tileset theirs and id 1..2 is water"), "..~~.");
    assert_string_equal(tiles_under("layer name \"top *\" is wall"), ".####");
    assert_string_equal(tiles_under("tile layer \"Top Things\" and map m and id 5 is wall"),
                        "....#");
}

TEST(a_later_rule_outranks_an_earlier_one_and_a_class) {
    assert_string_equal(
        tiles_under("tile property kind is wall\ntile property kind = pond is water"), "..~#.");
    assert_string_equal(ground_of(ruled(".1", "", "tile class wall is floor"), 0), "..");
}

TEST(tiles_can_make_a_zone_and_keep_their_terrain) {
    tg_world *world =
        ruled(".c.bc", "",
              "tile property kind is zone { encounters wild }\ntile property kind = pond is grass");
    assert_string_equal(ground_of(world, 0), ".z.,z");
    assert_int_equal(tg_map_get_info(tg_world_pack(world), 1).object_count, 2);
    assert_contains(press(world, "right"), "'species':'Burrowl'");
}

TEST(a_rule_can_give_keys_and_rename_a_property) {
    const tg_world *world =
        ruled(".ab", "", "tile class Tree { height 7 }\ntile property sides means entrances");
    assert_int_equal(tg_ground_at(world, (tg_place){1, 0, 1, 0}).height, 7);
    assert_int_equal(tg_ground_at(world, (tg_place){1, 0, 2, 0}).enter, 1 << TG_DOWN);
}

TEST(a_rule_can_put_a_layer_above_the_actors) {
    assert_int_equal(
        tg_layer_at(tg_world_pack(ruled(".a", "", "layer name \"Top Things\" is above")), 1, 0)
            .cover,
        TG_COVER_ALL);
}

TEST(objects_become_terrain_zones_or_our_classes) {
    const char *objects = format_text(
        "<object type='Solid' x='48'/><object name='Patch 2' type='event' x='32'/>"
        "<object name='elder' type='npc' x='16'>%s</object><object name='odd' type='warp' x='64'/>",
        tmx_properties("dialogue=Hello."));
    tg_world *world = ruled(".....", objects,
                            "object class solid is wall\nobject class event and name \"patch *\" "
                            "is zone { encounters wild }\n"
                            "object class npc is character { facing left }\nobject property "
                            "dialogue means say\nobject class warp is object");
    assert_string_equal(ground_of(world, 0), "..z#.");
    assert_contains(press(world, "right a"), "'text':'Hello.'");
    assert_string_equal(property_of(tg_world_pack(world), "m.elder", "dialogue"), "Hello.");
    assert_string_equal(object_of(tg_world_pack(world), "m.odd"), "object 4,0 1x1");
}

TEST(a_maps_own_property_can_mean_a_key) {
    const char *map =
        tmx(2, 1, format_text("%s%s", tmx_properties("table=wild"), tmx_layer("", "", ".2")));
    tg_world *world =
        world_of_tmx(map, "encounters wild {\n land 100% { 1 Burrowl 3 }\n}\nmap m { start 0 0 "
                          "}\ntiled { map property table means encounters }");
    assert_contains(press(world, "right"), "'species':'Burrowl'");
}

TEST(faulty_rules_are_explained) {
    const char *faults =
        errors_of("tiled {\ntile class a is wal\ntiles class a is wall\ntile colour a is wall\n"
                  "tile class a\ntile class a is warp\nmap name a is wall\n}");
    assert_contains(faults, "world.tg:2:17: error: 'wal' is not a terrain");
    assert_contains(faults, "'wall'");
    assert_int_equal(count_of(faults, "error:"), 6);
}

TEST(a_rule_that_matches_nothing_is_a_warning) {
    const char *faults = diagnostics_of(
        build_tmx(own_map("a", ""), "tiled {\ntile class Tree is wall\ntile class Tre is wall\n}"));
    assert_contains(faults, "world.tg:3:1: warning");
    assert_int_equal(count_of(faults, "[unused-rule]"), 1);
}
