#include "gba/tiled_world.h"

#include "gba/rig.h"

static pixel_painter *painter;

uint32_t few_colours(int32_t x, int32_t y) {
    const uint32_t mixed = (uint32_t)(y * 256 + x + 1) * 0x9E3779B1U;
    return 0xFF000000U | (((mixed ^ mixed >> 15) * 0x2C1B3C6DU >> 8) & 0xC0C0C0);
}

static uint32_t tileset_pixel(int32_t x, int32_t y) {
    const bool is_hollow = y / 16 * 16 + x / 16 == HOLLOW_TILE && (x % 16 > 11 || y % 16 > 6);
    return is_hollow ? 0 : painter(x, y);
}

const char *tiled_world(int32_t width, int32_t height, pixel_painter *paint, tile_chooser *choose) {
    painter = paint;
    scratch_image("tiles.png", 256, 256, tileset_pixel);
    scratch_image("hero.png", 4 * 20, 4 * 28, few_colours);
    tg_buffer map = {0};
    tg_buffer_print(
        &map,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='256' "
        "columns='16'>"
        "<image source='tiles.png' width='256' height='256'/></tileset>\n",
        width, height);
    for (int32_t layer = 0; layer < 2; layer++) {
        tg_buffer_print(&map,
                        "<layer name='%s' width='%d' height='%d'><properties><property "
                        "name='above' type='bool' value='%s'/></properties><data encoding='csv'>",
                        layer ? "roofs" : "ground", width, height, layer ? "true" : "false");
        for (int32_t i = 0; i < width * height; i++)
            tg_buffer_print(&map, "%s%u", i ? "," : "", choose(i % width, i / width, layer));
        tg_buffer_text(&map, "</data></layer>\n");
    }
    tg_buffer_text(&map, "</map>\n");
    scratch_file("field.tmx", keep(map.text, free));
    scratch_file("world.tg", "start field 10 8\nsprite player \"hero.png\"\n");
    return scratch_folder();
}
