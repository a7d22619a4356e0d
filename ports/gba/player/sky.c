// Time of day and weather: the light is in the palettes, and what falls is sprites.
#include "player/scene.h"

enum { SHADES = 32, CHANNELS = 3 };

GBA_SLOW static uint16_t __attribute__((aligned(4)))
colours[2][SPRITE_COLOURS]; ///< Of maps, and of sprites.
static const atlas_map *lit_map;
static uint32_t lit_skies;
static bool is_new;

static uint32_t channel_of(uint32_t colour, uint32_t channel) {
    return colour >> (16 - 8 * channel) & 0xFF;
}

static uint8_t shade_under(uint32_t skies, uint32_t channel, uint32_t shade) {
    uint32_t value = shade << 3 | shade >> 2;
    for (const atlas_sky *sky = AT(atlas_sky, ATLAS->skies); skies; skies >>= 1, sky++) {
        if (!(skies & 1)) continue;
        const uint32_t haze = sky->haze >> 24;
        value = value * (channel_of(sky->light, channel) + 1) >> 8;
        value = (value * (256 - haze) + channel_of(sky->haze, channel) * haze) >> 8;
    }
    return (uint8_t)(value >> 3);
}

GBA_FAST static void tint(uint16_t *palette, const uint8_t *shades) {
    for (uint32_t i = 0; i < SPRITE_COLOURS; i++)
        palette[i] =
            (uint16_t)(shades[palette[i] & 31] | shades[SHADES + (palette[i] >> 5 & 31)] << 5 |
                       shades[2 * SHADES + (palette[i] >> 10)] << 10);
}

static void light(uint32_t skies) {
    video_copy(colours[0], AT(uint16_t, scene.map->gallery.palette), sizeof colours[0]);
    video_copy(colours[1], AT(uint16_t, ATLAS->sprites.palette), sizeof colours[1]);
    colours[0][0] = scene.map->beyond;
    lit_map = scene.map;
    lit_skies = skies;
    is_new = true;
    if (!skies) return;
    uint8_t shades[CHANNELS * SHADES];
    for (uint32_t i = 0; i < sizeof shades; i++)
        shades[i] = shade_under(skies, i / SHADES, i % SHADES);
    tint(colours[0], shades);
    tint(colours[1], shades);
}

static void let_fall(const atlas_sky *sky) {
    const int32_t left = (int32_t)(status.frames * (uint32_t)sky->across / 4 % SPRITE_SIDE);
    const int32_t top = (int32_t)(status.frames * (uint32_t)sky->down / 4 % SPRITE_SIDE);
    sprite specks = {.art = sky->specks, .priority = layer_of(LEVEL_TOP)};
    for (specks.y = top - SPRITE_SIDE; specks.y < SCREEN_HEIGHT; specks.y += SPRITE_SIDE)
        for (specks.x = left - SPRITE_SIDE; specks.x < SCREEN_WIDTH; specks.x += SPRITE_SIDE)
            sprites_add(&specks);
}

void sky_plan(void) {
    uint32_t skies = 0;
    for (uint32_t i = 0; i < ATLAS->sky_count && !scene.map->indoors; i++) {
        const atlas_sky *sky = &AT(atlas_sky, ATLAS->skies)[i];
        if ((tg_id)tg_get(game.world, sky->variable) != sky->word) continue;
        skies |= 1U << i;
        if (sky->specks) let_fall(sky);
    }
    if (skies != lit_skies || scene.map != lit_map) light(skies);
}

void sky_show(void) {
    if (!is_new) return;
    video_copy(MAP_PALETTE, colours[0], MAP_COLOURS * sizeof(uint16_t));
    video_copy(MAP_PALETTE + SPRITE_COLOURS, colours[1], sizeof colours[1]);
    is_new = false;
}
