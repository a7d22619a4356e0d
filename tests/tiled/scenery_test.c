// What a host learns about the looks of a map.
#include "runtime/pack/layout.h"
#include "support/tiled.h"

static const tg_pack *scenery(uint32_t width, const char *body) {
    return pack_of(build_tmx(tmx(width, 1, body), ""));
}

TEST(a_layer_carries_what_its_groups_say) {
    const tg_pack *pack = scenery(
        3, format_text(
               "<group offsetx='2' opacity='0.5' tintcolor='#ff8000' parallaxx='0.5' "
               "visible='0'>%s</group>",
               tmx_layer("name='mist' offsetx='1' offsety='-4' opacity='0.5' tintcolor='#80ffffff'",
                         "kind=fog", ".6.")));
    const tg_layer layer = tg_layer_at(pack, 1, 0);
    assert_string_equal(format_text("%s %d %d %d,%d %x %d", layer.name, layer.visible,
                                    layer.opacity, layer.offset_x, layer.offset_y, layer.tint,
                                    layer.parallax_x),
                        "mist 0 64 3,-4 80ff8000 128");
    assert_int_equal(layer.width, 1);
    assert_int_equal(tg_layer_tile(&layer, 1, 0), 6);
    assert_int_equal(tg_layer_tile(&layer, -1, 0), 0);
    assert_string_equal(tg_property_find(pack, layer.properties, "kind"), "fog");
}

TEST(only_the_deck_of_a_mixed_layer_and_what_is_on_it_cover_actors) {
    const tg_pack *pack =
        scenery(2, format_text("%s%s", tmx_layer("", "", "24"), tmx_layer("", "", "66")));
    assert_int_equal(tg_scenery_get_info(pack, 1).layer_count, 4);
    for (uint32_t i = 0; i < 4; i++) {
        assert_int_equal(tg_layer_at(pack, 1, i).cover, i % 2 ? 32 : TG_COVER_NONE);
        assert_int_equal(tg_layer_at(pack, 1, i).x, i % 2);
    }
}

static const char *picture_of(const tg_pack *pack, uint32_t tile, uint32_t tick) {
    const tg_tile_picture picture = tg_tile_get_picture(pack, 1, tile, tick);
    return format_text("%s %d,%d %dx%d", tg_image_get_info(pack, picture.image).path, picture.x,
                       picture.y, picture.width, picture.height);
}

static const char tilesets[] =
    "<tileset firstgid='20' tilewidth='8' tileheight='4' margin='1' spacing='2'><image "
    "source='a.png' width='30' height='12'/>"
    "<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='3' "
    "duration='50'/></animation></tile></tileset>"
    "<tileset firstgid='40' tilecount='2' columns='0'><tile id='9' x='2' width='3'><image "
    "source='b.png' width='5' height='7'/></tile></tileset>"
    "<layer width='1' height='1'><data encoding='csv'>20</data></layer><objectgroup><object "
    "gid='49' rotation='10'/></objectgroup>"
    "<imagelayer repeatx='1'><image source='c.png'/></imagelayer>";

TEST(a_tile_resolves_to_its_rectangle) {
    const tg_pack *pack = scenery(1, tilesets);
    assert_string_equal(picture_of(pack, 25 | TG_FLIP_Y, 0), "a.png 21,7 8x4");
    assert_string_equal(picture_of(pack, 49, 0), "b.png 2,0 3x7");
    assert_string_equal(picture_of(pack, 0, 0), " 0,0 0x0");
    assert_string_equal(picture_of(pack, 26, 0), " 0,0 0x0");
    assert_string_equal(picture_of(pack, 41, 0), " 0,0 0x0");
    assert_int_equal(tg_tileset_at(pack, 1, 2).first_tile, 40);
}

TEST(an_animation_follows_the_ticks) {
    const tg_pack *pack = scenery(1, tilesets);
    assert_string_equal(picture_of(pack, 20, 5), "a.png 11,1 8x4");
    assert_string_equal(picture_of(pack, 20, 6), "a.png 1,7 8x4");
    assert_string_equal(picture_of(pack, 20, 9), "a.png 11,1 8x4");
}

TEST(stamps_come_from_back_to_front_and_are_no_objects) {
    const tg_pack *pack = scenery(
        1, tmx_objects(
               "<object gid='6' y='90'/><object gid='10' y='20'/><object gid='11' visible='0'/>"));
    const tg_layer layer = tg_layer_at(pack, 1, 0);
    assert_int_equal(layer.stamp_count, 2);
    assert_int_equal(layer.stamps[0].tile, 10);
    assert_int_equal(layer.stamps[0].y, 4);
    assert_int_equal(tg_map_get_info(pack, 1).object_count, 0);
}

TEST(a_pack_does_not_depend_on_where_its_world_lies) {
    const char *text = "sprite hero \"../art/hero.png\"";
    const tg_memory_file files[] = {{"a/b/w.tg", text, 0},
                                    {"w.tg", text, 0},
                                    {"/far/w.tg", text, 0},
                                    {"../up/w.tg", text, 0},
                                    {0}};
    for (const tg_memory_file *file = files; file->path; file++) {
        const tg_pack *pack = pack_of(
            build_with((tg_compile_opts){.path = file->path, .loader = tg_memory_loader(files)}));
        const tg_id image = tg_sprite_image(pack, tg_find(pack, TG_KIND_SPRITE, "hero"));
        assert_string_equal(tg_image_get_info(pack, image).path, "../art/hero.png");
    }
}

TEST(a_sprite_has_one_sheet) {
    assert_contains(errors_of("sprite a \"a.png\"\nsprite a \"b.png\""), "declared twice");
}

static void read_all_scenery(const tg_pack *pack) {
    for (uint32_t i = 0; i <= tg_scenery_get_info(pack, 1).layer_count; i++) {
        const tg_layer layer = tg_layer_at(pack, 1, i);
        const uint32_t last = tg_layer_tile(&layer, layer.x + (int32_t)layer.width - 1,
                                            layer.y + (int32_t)layer.height - 1);
        const uint32_t stamped = layer.stamp_count ? layer.stamps[layer.stamp_count - 1].tile : 25;
        assert_in_range(tg_tile_get_picture(pack, 1, last, 7).image, 0, tg_image_count(pack));
        assert_in_range(tg_tile_get_picture(pack, 1, stamped, 7).image, 0, tg_image_count(pack));
        assert_in_range(layer.image, 0, tg_image_count(pack));
        assert_in_range(tg_tileset_at(pack, 1, i).image, 0, tg_image_count(pack));
    }
}

SOAK(altered_scenery_is_refused_or_safe_to_read) {
    static const uint32_t values[] = {0, 3, 0xFFFF, 0x80000000, UINT32_MAX};
    const tg_pack *good = scenery(1, tilesets);
    uint32_t *words = keep(malloc(good->size), free), refused = 0;
    for (uint32_t word = good->sections[TG_SECTION_images].first / 4; word < good->size / 4;
         word++) {
        for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
            memcpy(words, good, good->size);
            words[word] = values[i];
            ((tg_pack *)words)->hash = tg_pack_digest((tg_pack *)words);
            const tg_pack *pack = NULL;
            if (tg_pack_open(words, good->size, &pack, NULL) == TG_OK)
                read_all_scenery(pack);
            else
                refused++;
        }
    }
    assert_true(refused > 100);
}
