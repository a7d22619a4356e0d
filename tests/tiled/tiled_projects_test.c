// Whole projects: our examples, and other people's maps from the corpus.
#include "compiler/language/objects.h"
#include "support/tiled.h"

static const char *source_text(const char *path) {
    return (const char *)read_file(format_text("%s/%s", TG_SOURCE_DIR, path)).data;
}

TEST(a_new_world_has_no_warnings_and_passes_its_tests) {
    const outcome result = shell("tallgrass new w && tallgrass check w && tallgrass test w && "
                                 "tallgrass run w --screenshot w.png");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "3 passed");
    assert_lacks(result.err, "warning");
}

TEST(the_tiled_projects_offer_every_terrain_and_class) {
    const char *project = source_text("examples/starter/world.tiled-project");
    assert_string_equal(project, source_text("examples/fernvale/fernvale.tiled-project"));
    const tg_pack *pack = pack_of(build_text(""));
    for (tg_id id = 1; id <= tg_count(pack, TG_KIND_TERRAIN); id++)
        assert_contains(project, format_text("\"name\": \"%s\", \"type\": \"class\"",
                                             tg_name(pack, TG_KIND_TERRAIN, id)));
    for (const tg_object_class *row = tg_object_classes + 1; row->name; row++)
        assert_contains(project, format_text("\"name\": \"%s\", \"type\": \"class\"", row->name));
}

TEST(fernvales_bridge_is_walked_over_and_under) {
    const tg_pack *pack =
        pack_of(build_with((tg_compile_opts){.path = TG_SOURCE_DIR "/examples/fernvale"}));
    tg_world *over = world_from(pack, (tg_world_opts){0}),
             *under = world_from(pack, (tg_world_opts){0});
    set(over, "no_visible_creatures", "true");
    set(under, "no_visible_creatures", "true");
    press(over, "up*16 left*6 up*16 right*6");
    press(under, "up*16 left*6 up*9 right*6 up*7");
    assert_string_equal(where(over), "route 14,6 on 1");
    assert_string_equal(where(under), "route 14,6");
}

/// The sums are of every tile's number in the map as Tiled exports it.
TEST(every_corpus_map_has_the_tiles_that_tiled_finds) {
    static const struct {
        const char *path;
        uint64_t sum;
    } maps[] = {
        {"excalibur-tiled/orthogonal-complex.tmj", 3059},
        {"pytiled_parser/layer_tests/all_layer_types/map.json", 1176},
        {"pytiled_parser/layer_tests/b64_zstd/map.json", 1176},
        {"pytiled_parser/layer_tests/infinite_map/map.json", 1176},
        {"pytiled_parser/map_tests/external_tileset_dif_dir/map.tmx", 10},
        {"pytiled_parser/map_tests/template/map.json", 0},
        {"rs-tiled/tiled_base64_external.tmx", 5963},
        {"rs-tiled/tiled_base64_gzip.tmx", 5963},
        {"rs-tiled/tiled_base64_zlib_infinite.tmx", 64075},
        {"rs-tiled/tiled_base64_zstandard.tmx", 5963},
        {"rs-tiled/tiled_class_property.tmx", 0},
        {"rs-tiled/tiled_flipped.tmx", 7516192780},
        {"rs-tiled/tiled_group_layers.tmx", 945},
        {"rs-tiled/tiled_object_template.tmx", 189},
        {"rs-tiled/tiled_xml.tmx", 3188},
        {"tiled/examples/orthogonal-outside.tmx", 109521928323},
        {"tiled/examples/rpg/island.tmx", 6443038283},
        {"tuxemon/maps/spyder_route1.tmx", 3384626},
        {"tuxemon/maps/taba_town.tmx", 5662160},
    };
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        const tg_build *build = build_with(
            (tg_compile_opts){.path = corpus_path(format_text("tiled/%s", maps[i].path))});
        assert_string_equal(diagnostics_of(build), "");
        uint64_t sum = 0;
        for (uint32_t index = 0; index < tg_scenery_get_info(pack_of(build), 1).layer_count;
             index++) {
            const tg_layer layer = tg_layer_at(pack_of(build), 1, index);
            for (uint32_t cell = 0; cell < layer.width * layer.height; cell++)
                sum += layer.tiles[cell];
        }
        assert_int_equal(sum, maps[i].sum);
    }
}

/// The rules are the manual's example.
static tg_world *tuxemon(const char *start) {
    const char *rules = strstr(source_text("docs/tiled.md"), "tiled {\n");
    assert_non_null(rules);
    const char *text = format_text("import \"%s\"\nimport \"%s\"\nencounters wild {\n land 100%% { "
                                   "1 Burrowl 3 }\n}\nstart %s\n%.*s",
                                   corpus_path("tiled/tuxemon/maps/spyder_route1.tmx"),
                                   corpus_path("tiled/tuxemon/maps/taba_town.tmx"), start,
                                   (int)strcspn(rules, "`"), rules);
    const tg_build *build = build_with((tg_compile_opts){.path = scratch_file("tuxemon.tg", text)});
    assert_string_equal(diagnostics_of(build), "");
    return world_from(pack_of(build), (tg_world_opts){.seed = 1});
}

static const char *after(const char *start, const char *keys) {
    tg_world *world = tuxemon(start);
    press(world, keys);
    return where(world);
}

TEST(tuxemons_walls_and_one_way_tiles_stop_the_player) {
    assert_string_equal(after("spyder_route1 13 18", "up left*3"), "spyder_route1 12,18");
    assert_string_equal(after("spyder_route1 13 18", "right*20 up*20"), "spyder_route1 27,11");
    assert_string_equal(after("spyder_route1 25 9", "down*2 up"), "spyder_route1 25,11");
    assert_string_equal(after("taba_town 37 35", "right*9 up*20"), "taba_town 39,27");
    assert_string_equal(after("taba_town 37 25", "down*2 up"), "taba_town 37,27");
}

TEST(tuxemons_grass_has_creatures) {
    static const char *const starts[] = {"spyder_route1 18 13", "taba_town 30 29"};
    for (size_t i = 0; i < 2; i++) {
        tg_world *world = tuxemon(starts[i]);
        assert_lacks(press(world, "right"), "battle");
        assert_contains(press(world, "right"), "'species':'Burrowl'");
    }
}

TEST(tuxemons_water_needs_surfing) {
    static const char *const walks[][4] = {
        {"spyder_route1 4 7", "left", "spyder_route1 4,7", "spyder_route1 3,7"},
        {"taba_town 38 56", "down", "taba_town 38,56", "taba_town 38,57"}};
    for (size_t i = 0; i < 2; i++) {
        tg_world *world = tuxemon(walks[i][0]);
        press(world, walks[i][1]);
        assert_string_equal(where(world), walks[i][2]);
        set(world, "can_surf", "true");
        press(world, walks[i][1]);
        assert_string_equal(where(world), walks[i][3]);
    }
}

TEST(tuxemons_other_objects_reach_the_host) {
    tg_world *world = tuxemon("spyder_route1 13 18");
    assert_contains(property_of(tg_world_pack(world), "spyder_route1.Route 1 Sign", "act1"),
                    "dialog");
    assert_contains(press(world, "down"), "'event':'touch'");
}
