// A few water tiles of a map, fixed by a seed, where the `hotspot` table takes a share.
#include "runtime/encounters/engine.h"
#include "runtime/terrain/terrain.h"

/// The generator gives 16 bits, so more tries than this find nothing new.
enum { MAX_TRIES = 1 << 18 };

static bool is_among(const uint32_t *numbers, uint32_t count, uint32_t number) {
    for (uint32_t i = 0; i < count; i++)
        if (numbers[i] == number) return true;
    return false;
}

/// Distinct numbers above `skip`, up to `total`.
static uint32_t pick_numbers(const tg_hotspots *spots, uint32_t total, uint32_t *numbers) {
    const uint32_t open = total > spots->key.skip ? total - spots->key.skip : 0;
    uint32_t count = 0, seed = spots->key.seed;
    for (uint32_t i = 0; i < MAX_TRIES && count < spots->key.wanted && count < open; i++) {
        seed = seed * 1103515245U + 12345U;
        const uint32_t rest = (seed >> 16) % total, number = rest ? rest : total;
        if (number > spots->key.skip && !is_among(numbers, count, number))
            numbers[count++] = number;
    }
    return count;
}

/// Water tiles are numbered from 1 in reading order. Notes those with one of `numbers`, and returns
/// how many there are in all.
static uint32_t number_water(const tg_world *world, tg_hotspots *spots, const uint32_t *numbers,
                             uint32_t count) {
    const tg_pack_map *map = &world->rows.maps[spots->key.map];
    tg_place at = {.map = (uint16_t)spots->key.map};
    uint32_t number = 0, tile = 0;
    spots->count = 0;
    for (; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++, tile++)
            if (tg_is_water(tg_ground_of(world, &at)) && is_among(numbers, count, ++number))
                spots->tiles[spots->count++] = tile;
    return number;
}

static void place_hotspots(const tg_world *world, tg_hotspots *spots) {
    uint32_t numbers[TG_MAX_HOTSPOTS];
    const uint32_t total = number_water(world, spots, NULL, 0);
    number_water(world, spots, numbers, pick_numbers(spots, total, numbers));
}

bool tg_hotspot_at(tg_world *world, const tg_tuning *tuning, const tg_place *place) {
    if (!place || place->surface != 0) return false;
    tg_hotspots *spots = &world->encounters.hotspots;
    const int32_t seed = TG_WHOLE(tuning, hotspot_seed);
    const uint32_t count = (uint32_t)TG_WHOLE(tuning, hotspot_count);
    const tg_hotspot_key key = {.map = place->map,
                                .seed = seed >= 0 ? (uint32_t)seed
                                                  : tg_scramble(world->state->seed[0]) ^
                                                        world->state->seed[1],
                                .wanted = count < TG_MAX_HOTSPOTS ? count : TG_MAX_HOTSPOTS,
                                .skip = (uint32_t)TG_WHOLE(tuning, hotspot_skip),
                                .ground_changes = world->features.ground_changes};
    if (memcmp(&spots->key, &key, sizeof key) != 0) {
        spots->key = key;
        place_hotspots(world, spots);
    }
    const uint32_t width = world->rows.maps[place->map].width;
    return is_among(spots->tiles, spots->count, (uint32_t)place->y * width + (uint32_t)place->x);
}

bool tg_is_hotspot(tg_world *world, tg_place place) {
    if (!(tg_ground_at(world, place).traits & TG_TRAIT_WATER)) return false;
    const tg_id hotspot = world->encounters.wilds->hotspot;
    const tg_site site = {tg_area_of(world, place.map), hotspot, hotspot, 0};
    const tg_context *context = tg_context_of(world, &site);
    return context->rows.table && tg_hotspot_at(world, &context->tuning, &place);
}
