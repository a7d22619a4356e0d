// The forms in which Tiled saves a map, and what is said of broken ones.
#include "support/tiled.h"

/// Each holds the tiles 1, 0, 2 and 3 flipped, 0, 1.
static const struct {
    const char *compression, *data;
} packed[] = {{"", "AQAAAAAAAAACAAAAAwAAgAAAAAABAAAA"},
              {"zlib", "eJxjZIAAJiBmZmBoALEZgRgABPgAiA=="},
              {"gzip", "H4sIAAAAAAACA2NkgAAmIGZmYGgAsRmBGAC+PzMMGAAAAA=="},
              {"zstd", "KLUv/QRYwQAAAQAAAAAAAAACAAAAAwAAgAAAAAABAAAAY8qmvQ=="}};

#define PACKED_COUNT (sizeof packed / sizeof *packed)

static const char *with_data(uint32_t width, const char *data) {
    return tmx(width, 2, format_text("<layer width='%u' height='2'>\n%s</layer>", width, data));
}

static const char *packed_data(size_t index, const char *text) {
    return format_text("<data encoding='base64' compression='%s'>\r\n  %s\r\n</data>",
                       packed[index].compression, text);
}

static const char *tmj(const char *layer) {
    return json(format_text("{'type':'map','orientation':'orthogonal','width':3,'height':2,'"
                            "tilewidth':16,'tileheight':16,\n"
                            "'tilesets':[{'firstgid':1,'tilecount':3,'tiles':[{'id':0,'type':'wall'"
                            "},{'id':1,'class':'grass'},{'id':2,'type':'water'}]}],\n"
                            "'layers':[{'type':'tilelayer','width':3,'height':2,%s}]}",
                            layer));
}

static tg_build *build_file(const char *name, const char *text) {
    const tg_memory_file files[] = {{name, text, 0}, {0}};
    return build_with((tg_compile_opts){.path = name, .loader = tg_memory_loader(files)});
}

static void assert_reads_the_six_tiles(const char *name, const char *text) {
    const tg_pack *pack = pack_of(build_file(name, text));
    assert_string_equal(ground_of(world_from(pack, (tg_world_opts){0}), 0), "#.,/~.#");
    const tg_layer layer = tg_layer_at(pack, 1, 0);
    assert_int_equal(tg_layer_tile(&layer, 0, 1), 3 | TG_FLIP_X);
}

static const char *fault_of(const char *name, const char *text) {
    const tg_build *build = build_file(name, text);
    assert_null(tg_build_pack(build));
    return diagnostics_of(build);
}

TEST(every_encoding_gives_the_same_map) {
    assert_reads_the_six_tiles(
        "m.tmx", with_data(3, "<data encoding='csv'>\n1, 0 ,2,\r\n2147483651,0,1\n</data>"));
    assert_reads_the_six_tiles(
        "m.tmx", with_data(3, "<data><tile gid='1'/><tile/><tile gid='2'/><tile "
                              "gid='2147483651'/><tile gid='0'/><tile gid='1'/></data>"));
    assert_reads_the_six_tiles("m.tmj", tmj("'data':[ 1.0,0,2,\n2147483651,0,1 ]"));
    for (size_t i = 0; i < PACKED_COUNT; i++) {
        assert_reads_the_six_tiles("m.tmx", with_data(3, packed_data(i, packed[i].data)));
        assert_reads_the_six_tiles(
            "m.tmj", tmj(format_text("'encoding':'base64','compression':'%s','data':'%s'",
                                     packed[i].compression, packed[i].data)));
    }
}

TEST(a_map_is_told_by_its_content_under_any_name) {
    const char *map = with_data(3, packed_data(1, packed[1].data));
    assert_reads_the_six_tiles("m.xml",
                               format_text("\xEF\xBB\xBF\n<?xml version='1.0'?>\n%s", map));
    assert_reads_the_six_tiles("M.TMX", format_text("<!DOCTYPE map SYSTEM 'map.dtd'>%s", map));
    assert_reads_the_six_tiles("m.json", tmj("'data':[1,0,2,2147483651,0,1]"));
}

TEST(data_of_the_wrong_length_is_refused) {
    for (size_t i = 0; i < PACKED_COUNT; i++) {
        assert_contains(fault_of("m.tmx", with_data(4, packed_data(i, packed[i].data))),
                        "m.tmx:4:1: error: this holds 6 tiles, but its size calls for 8");
        assert_contains(fault_of("m.tmx", with_data(2, packed_data(i, packed[i].data))),
                        i ? "more than the 4 tiles" : "holds 6 tiles");
    }
    assert_contains(fault_of("m.tmj", tmj("'data':[1,2]")), "holds 2 tiles");
}

TEST(damaged_data_is_refused) {
    for (size_t i = 0; i < PACKED_COUNT; i++) {
        assert_contains(
            fault_of("m.tmx", with_data(3, packed_data(i, format_text("%.18s", packed[i].data)))),
            "damaged");
        assert_contains(
            fault_of("m.tmx", with_data(3, packed_data(i, format_text("!%s", packed[i].data)))),
            "damaged");
    }
    assert_contains(fault_of("m.tmx", with_data(3, "<data encoding='csv'>1,2,x,4,5,6</data>")),
                    "tile 3 of this layer is 'x'");
    assert_contains(fault_of("m.tmx", with_data(3, "<data encoding='csv'>1,,2,3,4,5,6</data>")),
                    "tile 2 of this layer");
    assert_contains(fault_of("m.tmj", tmj("'data':[1,2,3,4,5,4294967296]")), "tile 6");
    assert_contains(fault_of("m.tmj", tmj("'data':[1,2,3,4,5,null]")), "found null");
    assert_contains(fault_of("m.tmj", tmj("'encoding':'base64','compression':'lzma','data':''")),
                    "unknown compression 'lzma'");
}

TEST(what_is_no_orthogonal_map_is_named) {
    assert_contains(fault_of("m.tmx", "<map\n orientation='hexagonal'/>"),
                    "m.tmx:2:14: error: this map is hexagonal");
    assert_contains(fault_of("t.tsx", "<tileset name='t'/>"), "a Tiled tileset, not a map");
    assert_contains(fault_of("t.json", json("{'type':'tileset','tilewidth':8}")),
                    "a Tiled tileset, not a map");
    assert_contains(fault_of("t.tx", "<template/>"), "a Tiled template, not a map");
    assert_contains(fault_of("m.tmx", "<html/>"), "not a Tiled map");
    assert_contains(fault_of("m.tmx", ""), "empty");
}

TEST(one_run_reports_every_fault_of_a_map) {
    const char *faults =
        fault_of("m.tmx", tmx(1, 1,
                              "<tileset firstgid='99' source='gone.tsx'/>\n<layer width='1' "
                              "height='1' opacity='half'/>\n"
                              "<objectgroup><object template='gone.tx'/></objectgroup>"));
    assert_contains(faults, "m.tmx:3:31: error: cannot read 'gone.tsx'");
    assert_contains(faults, "m.tmx:4:37: error: 'opacity' must be a number");
    assert_contains(faults, "this has no 'data'");
    assert_contains(faults, "cannot read 'gone.tx'");
}

TEST(a_broken_map_does_not_spoil_what_leads_to_it) {
    const char *faults = diagnostics_of(build_tmx("<map>", "map m { start 1 1 }\nstart m 1 1"));
    assert_contains(faults, "cut short");
    assert_int_equal(count_of(faults, "error:"), 1);
}

TEST(a_tile_outside_its_tileset_is_reported) {
    const tg_build *shrunk = build_tmx(with_data(1, "<data encoding='csv'>17,17</data>"), "");
    assert_non_null(tg_build_pack(shrunk));
    assert_int_equal(count_of(diagnostics_of(shrunk), "[unknown-tile]"), 1);
    assert_contains(
        fault_of("m.tmx",
                 format_text("<map width='1' height='1' tilewidth='8' tileheight='8'>%s</map>",
                             tmx_layer("", "", "5"))),
        "no tileset has it");
}

static const char *infinite(const char *chunks, const char *objects) {
    return format_text(
        "<map infinite='1'%s",
        tmx(30, 30,
            format_text("<layer width='30' height='30'><data encoding='csv'>%s</data></layer>%s",
                        chunks, tmx_objects(objects))) +
            strlen("<map"));
}

TEST(chunks_of_an_infinite_map_land_in_their_places) {
    const tg_world *world =
        world_of_tmx(infinite("<chunk x='-2' y='-1' width='2' height='1'>1,0</chunk><chunk x='0' "
                              "y='-1' width='2' height='1'>0,2</chunk>"
                              "<chunk x='-2' y='0' width='2' height='1'>0,3</chunk><chunk x='0' "
                              "y='1' width='2' height='1'>1,1</chunk>",
                              "<object type='start' x='0' y='-16' width='16' height='16'/>"),
                     "");
    assert_string_equal(ground_of(world, 0), "#..,/.~../..##");
    assert_string_equal(where(world), "m 2,0");
}

TEST(chunks_too_far_apart_are_refused) {
    assert_contains(
        fault_of("m.tmx", infinite("<chunk x='-9000000' y='0' width='1' height='1'>1</chunk><chunk "
                                   "x='9000000' y='0' width='1' height='1'>1</chunk>",
                                   "")),
        "from 1 to 4096 tiles");
}

TEST(flipped_tiles_of_a_second_tileset_keep_their_class) {
    const tg_memory_file files[] = {
        {"maps/m.tmx",
         tmx(4, 1,
             "<tileset firstgid='17' source='..\\sets\\second.tsj'/><layer width='4' "
             "height='1'><data encoding='csv'>18,2147483666,1610612754,17</data></layer>"),
         0},
        {"sets/second.tsj",
         json("{'type':'tileset','tilecount':2,'tiles':[{'id':1,'type':'water'}]}"), 0},
        {0}};
    assert_string_equal(ground_of(world_from(pack_of(build_files(files)), (tg_world_opts){0}), 0),
                        "~~~.");
}

TEST(json_from_before_tiled_1_2_is_read) {
    const tg_pack *pack = pack_of(build_file(
        "m.json",
        json("{'width':2,'height':1,'tilewidth':8,'tileheight':8,'properties':{'music':'reed'},"
             "'tilesets':[{'firstgid':1,'tiles':{'1':{'type':'wall'}},'tileproperties':{'0':{'"
             "height':4}}}],"
             "'layers':[{'type':'tilelayer','width':2,'height':1,'data':[1,2]}]}")));
    const tg_world *world = world_from(pack, (tg_world_opts){0});
    assert_string_equal(ground_of(world, 0), ".#");
    assert_int_equal(tg_ground_at(world, (tg_place){.map = 1}).height, 4);
    assert_string_equal(tg_property_find(pack, tg_map_get_info(pack, 1).properties, "music"),
                        "reed");
}

TEST(a_map_imports_its_table_file) {
    const char *body = format_text("%s%s", tmx_properties("Import=../tables/wild.txt|encounters=7"),
                                   tmx_layer("", "", "52"));
    const tg_memory_file files[] = {{"maps/m.tmx", tmx(2, 1, body), 0},
                                    {"tables/wild.txt", "[007]\nLand,100\n10,Burrowl,3\n", 0},
                                    {"world.tg", "map m { start 0 0 }", 0},
                                    {0}};
    tg_world *world = world_from(pack_of(build_files(files)), (tg_world_opts){.seed = 1});
    assert_contains(press(world, "right left right left right left right left right"),
                    "'species':'Burrowl'");
}

TEST(no_cut_or_changed_byte_crashes_the_reader) {
    const char *const maps[] = {
        tmj("'data':[1,0,2,3,0,1]},{'type':'objectgroup','objects':[{'gid':1,'x':4,'rotation':9,'"
            "type':'wall'},"
            "{'polygon':[{'x':40,'y':1},{'x':2,'y':30}],'properties':[{'name':'a','value':{'b':[1]}"
            "}]}]"),
        infinite("<chunk x='-2' y='1' width='2' height='1'>4,9</chunk>",
                 "<object x='1' width='90' height='40' "
                 "type='grass'><ellipse/></object><object><polyline points='0,0 40,9'/></object>")};
    uint32_t seed = 1, refused = 0;
    for (uint32_t round = 0; round < 600; round++) {
        char *text = keep(strdup(maps[round % 2]), free);
        seed = seed * 1664525 + 1013904223;
        text[(seed >> 8) % strlen(text)] = "\0"
                                           "09-.e\"'{[<,"[(seed >> 24) % 12];
        const tg_build *build = build_file("m.tmx", text);
        assert_lacks(diagnostics_of(build), "a fault in tallgrass");
        assert_true(tg_build_pack(build) || strstr(diagnostics_of(build), "m.tmx:"));
        refused += !tg_build_pack(build);
    }
    assert_in_range(refused, 100, 599);
}

TEST(vast_layers_are_refused_before_any_is_unpacked) {
    const char *layers = "";
    for (int i = 0; i < 400; i++)
        layers = format_text("%s<layer width='1024' height='1024'><data encoding='base64' "
                             "compression='zlib'>AAAA</data></layer>",
                             layers);
    const char *map = format_text("<map orientation='orthogonal' width='1024' height='1024' "
                                  "tilewidth='16' tileheight='16'>%s</map>",
                                  layers);
    const char *said =
        diagnostics_of(build_files((tg_memory_file[]){{"m.tmx", map, strlen(map)}, {0}}));
    assert_contains(said, "far more work");
    assert_lacks(said, "damaged");
}
