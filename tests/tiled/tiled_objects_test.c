// Objects: their places, shapes, templates and properties.
#include "support/tiled.h"

static const tg_pack *with_objects(const char *objects) {
    return pack_of(build_tmx(tmx(16, 16, tmx_objects(objects)), ""));
}

static const char *painted(const char *attributes, const char *shape) {
    const char *object = format_text("<object type='wall' %s>%s</object>", attributes, shape);
    return ground_of(world_of_tmx(tmx(4, 4, tmx_objects(object)), ""), 0);
}

TEST(type_and_class_mean_the_same) {
    const tg_pack *pack =
        with_objects("<object name='a' type='sign'/><object name='b' class='Sign'/>");
    assert_string_equal(object_of(pack, "m.a"), "sign 0,0 1x1");
    assert_string_equal(object_of(pack, "m.b"), "sign 0,0 1x1");
}

TEST(a_script_that_is_a_file_is_left_to_the_host) {
    const tg_pack *pack = with_objects(
        "<object name='a' type='Trigger'><properties>"
        "<property name='script' type='file' value='chest.lua'/></properties></object>");
    assert_string_equal(property_of(pack, "m.a", "script"), "chest.lua");
}

TEST(a_tile_object_hangs_from_its_bottom_edge) {
    const tg_pack *pack =
        with_objects("<object name='box' x='32' y='208' width='16' height='16'/>"
                     "<object name='tile' gid='6' x='32' y='224' width='16' height='16'/>"
                     "<object name='unsized' gid='6' x='32' y='224'/>");
    assert_string_equal(object_of(pack, "m.box"), " 2,13 1x1");
    assert_string_equal(object_of(pack, "m.tile"), " 2,13 1x1");
    assert_string_equal(object_of(pack, "m.unsized"), " 2,13 1x1");
}

TEST(a_tilesets_alignment_places_its_objects) {
    static const char *const cases[][2] = {{"topleft", " 4,4 2x2"},
                                           {"center", " 3,3 2x2"},
                                           {"bottomright", " 2,2 2x2"},
                                           {"top", " 3,4 2x2"},
                                           {"left", " 4,3 2x2"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *body =
            format_text("<tileset firstgid='20' tilewidth='32' tileheight='32' tilecount='1' "
                        "objectalignment='%s'/>%s",
                        cases[i][0], tmx_objects("<object name='a' gid='20' x='64' y='64'/>"));
        assert_string_equal(object_of(pack_of(build_tmx(tmx(9, 9, body), "")), "m.a"), cases[i][1]);
    }
}

TEST(a_tall_picture_of_a_person_stands_on_its_feet) {
    assert_string_equal(
        object_of(
            with_objects(
                "<object name='a' type='character' gid='6' x='32' y='64' width='16' height='32'/>"),
            "m.a"),
        "character 2,3 1x1");
}

TEST(a_shape_covers_the_cells_whose_centres_it_holds) {
    assert_string_equal(painted("x='10' y='7' width='36' height='20'", ""), ".##./.##./..../....");
    assert_string_equal(painted("width='64' height='64'", "<ellipse/>"), ".##./####/####/.##.");
    assert_string_equal(painted("", "<polygon points='0,0 66,0 0,66'/>"), "####/###./##../#...");
    assert_string_equal(painted("x='-99' y='-99'", "<polygon points='0,0 131,0 131,115 0,115'/>"),
                        "##../..../..../....");
    assert_string_equal(painted("x='-40' y='48' width='900' height='900'", ""),
                        "..../..../..../####");
}

TEST(small_and_thin_shapes_cover_something) {
    assert_string_equal(painted("x='47.9999999999' y='17'", "<point/>"), "..../...#/..../....");
    assert_string_equal(painted("x='0' y='33' width='48' height='3'", ""), "..../..../###./....");
    assert_string_equal(painted("x='8' y='8'", "<polyline points='0,0 32,0 32,32'/>"),
                        "###./..#./..#./....");
    assert_string_equal(painted("y='1'", "<polygon points='0,0 60,0 60,2'/>"),
                        "####/..../..../....");
}

TEST(rotation_turns_a_shape_about_its_origin) {
    assert_string_equal(painted("x='32' width='48' height='16' rotation='90'", ""),
                        ".#../.#../.#../....");
    assert_string_equal(painted("x='32' y='-2' width='48' height='48' rotation='45'", ""),
                        ".##./####/####/.##.");
}

TEST(objects_paint_over_tiles_and_take_their_tiles_or_layers_class) {
    const char *body =
        format_text("<objectgroup class='water' offsetx='16'><object x='0'/></objectgroup>%s%s",
                    tmx_objects("<object gid='1' x='32' y='16'/>"), tmx_layer("", "", "2222"));
    assert_string_equal(ground_of(world_of_tmx(tmx(4, 1, body), ""), 0), ",~#,");
}

TEST(a_template_gives_what_its_instance_does_not) {
    const char *objects = format_text(
        "<object id='1' template='t/chest.tj' x='16' y='32'>%s</object>"
        "<object id='2' template='t/chest.tj' name='big' type='vault' x='0' y='64' width='48'/>",
        tmx_properties("gold=9"));
    const tg_memory_file files[] = {
        {"m.tmx", tmx(9, 9, tmx_objects(objects)), 0},
        {"t/chest.tj",
         json("{'type':'template','tileset':{'firstgid':1,'source':'props.tsx'},'object':{'gid':2,'"
              "name':'box','width':16,'height':16,"
              "'properties':[{'name':'gold','value':1},{'name':'sound','type':'file','value':'open."
              "ogg'}]}}"),
         0},
        {"t/props.tsx",
         format_text("<tileset tilewidth='16' tileheight='16'><image source='props.png' width='32' "
                     "height='16'/><tile id='1' type='chest'>%s</tile></tileset>",
                     tmx_properties("gold=0|locked=true")),
         0},
        {0}};
    const tg_pack *pack = pack_of(build_files(files));
    assert_string_equal(object_of(pack, "m.box"), "chest 1,1 1x1");
    assert_string_equal(object_of(pack, "m.big"), "vault 0,3 3x1");
    assert_string_equal(property_of(pack, "m.box", "gold"), "9");
    assert_string_equal(property_of(pack, "m.big", "gold"), "1");
    assert_string_equal(property_of(pack, "m.big", "locked"), "true");
    assert_string_equal(property_of(pack, "m.big", "sound"), "t/open.ogg");

    const tg_tile_picture picture =
        tg_tile_get_picture(pack, 1, tg_layer_at(pack, 1, 0).stamps[0].tile, 0);
    assert_string_equal(tg_image_get_info(pack, picture.image).path, "t/props.png");
    assert_int_equal(picture.x, 16);
}

TEST(every_kind_of_property_reaches_the_host) {
    const tg_pack *pack = with_objects(
        "<object name='a' type='Lever'><properties><property name='note'>one\ntwo &amp; "
        "three</property>"
        "<property name='loot' type='class'><properties><property name='coin' "
        "type='class'><properties><property name='n' "
        "value='3'/></properties></property></properties></property>"
        "<property name='path' type='list'><item value='x'/><item value='y'/></property>"
        "<property name='door' type='object' value='7'/><property name='twin' type='object' "
        "value='9'/><property name='nothing' type='object' value='0'/>"
        "</properties></object><object id='7' name='gate'/><object id='8' name='pot'/><object "
        "id='9' name='pot' x='16'/>");
    assert_string_equal(object_of(pack, "m.a"), "Lever 0,0 1x1");
    assert_string_equal(property_of(pack, "m.a", "note"), "one\ntwo & three");
    assert_string_equal(property_of(pack, "m.a", "loot.coin.n"), "3");
    assert_string_equal(property_of(pack, "m.a", "path.1"), "y");
    assert_string_equal(property_of(pack, "m.a", "door"), "m.gate");
    assert_string_equal(property_of(pack, "m.a", "nothing"), "");
    assert_string_equal(object_of(pack, property_of(pack, "m.a", "twin")), " 1,0 1x1");
}

TEST(json_class_properties_are_flattened_too) {
    const tg_memory_file files[] = {
        {"m.tmj",
         json("{'type':'map','width':1,'height':1,'tilewidth':8,'tileheight':8,'layers':[{'type':'"
              "objectgroup','objects':[{'name':'a','ellipse':false,"
              "'properties':[{'name':'loot','type':'class','value':{'coin':{'n':3},'rare':true}}]}]"
              "}]}"),
         0},
        {0}};
    const tg_pack *pack = pack_of(build_files(files));
    assert_string_equal(property_of(pack, "m.a", "loot.coin.n"), "3");
    assert_string_equal(property_of(pack, "m.a", "loot.rare"), "true");
}

TEST(a_warp_may_point_at_an_object) {
    const tg_pack *pack = with_objects(
        "<object type='start'/><object type='warp' x='16'><properties><property name='to' "
        "type='object' value='5'/></properties></object><object id='5' x='80' y='96'/>");
    tg_world *world = world_from(pack, (tg_world_opts){0});
    press(world, "right");
    assert_string_equal(where(world), "m 5,6");
}

TEST(a_join_may_point_at_a_file) {
    const tg_memory_file files[] = {{"a/m.tmx",
                                     tmx(1, 1,
                                         "<properties><property name='Join Right' type='file' "
                                         "value='../b/east side.tmx'/></properties>"),
                                     0},
                                    {"b/east side.tmx", tmx(1, 1, ""), 0},
                                    {"world.tg", "map m { start 0 0 }", 0},
                                    {0}};
    tg_world *world = world_from(pack_of(build_files(files)), (tg_world_opts){0});
    press(world, "right");
    assert_string_equal(where(world), "east side 0,0");
}

TEST(objects_of_a_layer_with_a_surface_stand_on_it) {
    const char *body = format_text("%s<objectgroup>%s<object type='start'/></objectgroup>",
                                   tmx_layer("", "", "4"), tmx_properties("surface=1"));
    assert_string_equal(where(world_of_tmx(tmx(1, 1, body), "")), "m 0,0 on 1");
}

TEST(a_wrong_key_is_placed_on_its_property) {
    const char *object =
        format_text("<object type='start'>\n%s</object>", tmx_properties("facing=sideways"));
    assert_contains(diagnostics_of(build_tmx(tmx(1, 1, tmx_objects(object)), "")),
                    "m.tmx:4:43: error: expected a direction");
}
