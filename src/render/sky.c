// Time of day and weather. The runtime only knows them as variables; this is how they look.
#include "render/renderer.h"
#include "tallgrass/tallgrass.h"

#include <stdlib.h>
#include <string.h>

#define WHITE 0xFFFFFFU

enum { LAMP_RINGS = 4 };

static const tg_sky looks[] = {
    {"time", "morning", .light = 0xFFF0E0},
    {"time", "evening", .light = 0xFFC8A8},
    {"time", "night", .light = 0x707CD0, .lamp = true},
    {"weather", "rain", 0xC4CEE0, 0, false, 0x90E0EEFF, 700, 6, -5, 20},
    {"weather", "storm", 0x949CBC, 0, false, 0x90E0EEFF, 300, 8, -14, 28},
    {"weather", "snow", 0xE8F0FF, 0x28FFFFFF, false, 0xF0FFFFFF, 400, 2, -1, 2},
    {"weather", "hail", 0xC8D4E8, 0, false, 0xF0F0F8FF, 600, 2, -2, 14},
    {"weather", "fog", .light = WHITE, .haze = 0x88DDE4E8},
    {"weather", "sandstorm", 0xFFE8C0, 0x58D8B070, false, 0xC0F0D8A0, 300, 4, -24, 4},
};

const tg_sky *tg_sky_at(uint32_t index) {
    return index < sizeof looks / sizeof *looks ? &looks[index] : NULL;
}

static uint32_t lit(uint32_t pixel, uint32_t light) {
    const uint32_t red = (pixel >> 16 & 255) * ((light >> 16 & 255) + 1) >> 8;
    const uint32_t green = (pixel >> 8 & 255) * ((light >> 8 & 255) + 1) >> 8;
    return 0xFF000000U | red << 16 | green << 8 | (pixel & 255) * ((light & 255) + 1) >> 8;
}

static void shine(const tg_world *world, tg_camera camera, tg_canvas canvas, const tg_sky *look) {
    static const uint32_t lamp[LAMP_RINGS] = {0xF8D8D0, 0xD4C0D0, 0xB0A8D0, 0x9090D0};
    const int64_t ring = (int64_t)camera.tile_width * camera.tile_height * 5 / 2;
    const tg_camera player = tg_camera_on_player(world, 0, 0);
    const int64_t reach = look->lamp && player.map == camera.map ? ring * LAMP_RINGS : 0;
    const int64_t left = (int64_t)camera.x - player.x, top = (int64_t)camera.y - player.y;
    for (int64_t y = top; y < top + canvas.height; y++) {
        uint32_t *pixel =
            canvas.pixels + (y - top) * (canvas.stride ? canvas.stride : canvas.width);
        for (int64_t x = left; x < left + canvas.width; x++, pixel++) {
            const int64_t distance = x * x + y * y;
            *pixel = lit(*pixel, distance < reach ? lamp[distance / ring] : look->light);
        }
    }
}

static int32_t wrapped(int64_t value, int32_t size) {
    return (int32_t)((value % size + size) % size);
}

void tg_bake_specks(const tg_sky *sky, uint32_t clock, tg_canvas canvas) {
    if (!sky->speck) return;
    const int32_t speed = tg_max(abs(sky->across), sky->down);
    uint32_t random = 1;
    for (int32_t i = 0; i < canvas.width * canvas.height / sky->room; i++) {
        random = random * 1664525U + 1013904223U;
        // Specks differ in speed, which reads as depth.
        const int64_t gone = (int64_t)clock * (6 + i % 5) / 8;
        const int32_t x = wrapped((random >> 20) + gone * sky->across / 4, canvas.width);
        const int32_t y = wrapped((random >> 8 & 0xFFF) + gone * sky->down / 4, canvas.height);
        for (int32_t part = 0; part < sky->length; part++)
            tg_canvas_fill(canvas,
                           (tg_rect){x + part * sky->across / speed, y + part * sky->down / speed,
                                     sky->length <= 2 ? 2 : 1, 1},
                           sky->speck);
    }
}

void tg_render_sky(const tg_world *world, tg_camera camera, tg_canvas canvas, uint32_t clock) {
    const tg_pack *pack = tg_world_pack(world);
    const tg_properties properties = tg_map_get_info(pack, camera.map).properties;
    const char *indoors = tg_property_find(pack, properties, "indoors");
    if (indoors && strcmp(indoors, "true") == 0) return;
    for (const tg_sky *look = looks; look < looks + sizeof looks / sizeof *looks; look++) {
        const tg_id word = (tg_id)tg_get(world, tg_find(pack, TG_KIND_VARIABLE, look->variable));
        if (strcmp(tg_name(pack, TG_KIND_WORD, word), look->word) != 0) continue;
        if (look->light != WHITE) shine(world, camera, canvas, look);
        if (look->haze)
            tg_canvas_fill(canvas, (tg_rect){0, 0, canvas.width, canvas.height}, look->haze);
        tg_bake_specks(look, clock, canvas);
    }
}
