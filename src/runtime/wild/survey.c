// Where a creature may appear. Every fit tile around the player is as likely, so all are counted.
#include "runtime/encounters/engine.h"
#include "runtime/wild/creatures.h"

/// What is learnt of a map's first grounds and of the first rows is kept; the rest is asked again.
enum { KEPT_GROUNDS = 64, KEPT_ROWS = 32 };
/// In place of a least distance from the player.
enum { NOT_ASKED = 0, NEVER = UINT8_MAX };

typedef struct survey {
    uint8_t distances[KEPT_GROUNDS]; ///< By ground of the map: how far off one must appear on it.
    const tg_world *world;
    const tg_pack_wild_options *options;
    const tg_place *player;
    tg_place at;
} survey;

static bool has_table_on(const tg_world *world, const tg_pack_wild_options *options,
                         const tg_pack_ground *ground) {
    const tg_site site = tg_site_on(world, world->state->map, ground);
    return (tg_is_water(ground) == tg_is_afloat(world, TG_PLAYER) || options->land_and_water) &&
           tg_has_table(world, &site);
}

/// A map's features can give it any ground, so one that has them always may.
static bool may_have_table(const tg_world *world) {
    const tg_pack_wild_options *options = tg_wild_options(world, world->state->map);
    const tg_pack_map *map = &world->rows.maps[world->state->map];
    if (options->count == 0) return false;
    TG_EACH (id, map->grounds)
        if (map->live || has_table_on(world, options, &world->rows.grounds[id])) return true;
    return false;
}

bool tg_may_generate(tg_world *world) {
    tg_table_note *note = &world->wild.note;
    const bool afloat = tg_is_afloat(world, TG_PLAYER);
    if (note->map != world->state->map || note->epoch != world->variable_epoch ||
        note->afloat != afloat)
        *note = (tg_table_note){world->state->map, world->variable_epoch, afloat,
                                may_have_table(world)};
    return note->has_table;
}

static uint32_t least_distance(const survey *s) {
    const tg_pack_ground *ground = tg_ground_of(s->world, &s->at);
    if (!tg_can_stand(ground) || ground->traits & TG_TRAIT_WARP ||
        (ground->traits & TG_TRAIT_DECK && s->at.surface != s->player->surface) ||
        !has_table_on(s->world, s->options, ground))
        return NEVER;
    return 1 + (tg_is_water(ground) ? s->options->water_clearance : s->options->clearance);
}

/// Counts the fit tiles of one row of one surface, but stops with `at` on number `wanted`.
static uint32_t count_in_row(survey *s, uint32_t surface, int32_t dy, uint32_t wanted) {
    const tg_world *world = s->world;
    const tg_pack_map *map = &world->rows.maps[s->player->map];
    const tg_pack_surface *area = &world->rows.surfaces[map->surfaces.first + surface];
    const int32_t centre = s->player->x, y = s->player->y + dy;
    int32_t x = centre - (int32_t)s->options->columns, last = centre * 2 - x;
    if ((uint32_t)(y - area->y) >= area->height) return 0;
    if (x < area->x) x = area->x;
    if (last >= area->x + area->width) last = area->x + area->width - 1;
    if (surface != s->at.surface) memset(s->distances, NOT_ASKED, sizeof s->distances);
    s->at = (tg_place){s->player->map, (uint16_t)surface, 0, (int16_t)y};

    const uint16_t *cells = world->rows.cells + area->cells + (y - area->y) * area->width;
    // A piece may stand anywhere on a map with features, so there every tile is asked about.
    const uint32_t kept = map->live ? 0 : KEPT_GROUNDS;
    const uint32_t rows_off = tg_size_of(dy), row_hash = tg_hash_place(&s->at);
    uint32_t count = 0;
    for (int32_t column = x - area->x; x <= last; x++) {
        const uint32_t cell = cells[column++];
        uint32_t distance = cell < kept ? s->distances[cell] : NOT_ASKED;
        if (distance == NEVER) continue;
        s->at.x = (int16_t)x;
        if (distance == NOT_ASKED) {
            distance = least_distance(s);
            if (cell < kept) s->distances[cell] = (uint8_t)distance;
        }
        if (rows_off < distance && tg_size_of(x - centre) < distance) continue;
        if (world->actors.buckets[(row_hash + (uint32_t)x) & world->actors.bucket_mask] &&
            tg_occupant(world, &s->at) != TG_NOBODY)
            continue;
        if (count++ == wanted) break;
    }
    return count;
}

bool tg_draw_spawn_tile(tg_world *world, const tg_pack_wild_options *options, tg_place *out) {
    survey s = {.world = world, .options = options, .player = &world->actors.slots[TG_PLAYER].at};
    const uint32_t surfaces = world->rows.maps[s.player->map].surfaces.count;
    const int32_t reach = (int32_t)options->rows;
    uint8_t counts[KEPT_ROWS];
    uint32_t tiles = 0, row = 0;
    for (uint32_t surface = 0; surface < surfaces; surface++) {
        for (int32_t dy = -reach; dy <= reach; dy++, row++) {
            const uint32_t count = count_in_row(&s, surface, dy, UINT32_MAX);
            if (row < KEPT_ROWS) counts[row] = (uint8_t)count;
            tiles += count;
        }
    }
    if (tiles == 0) return false;

    uint32_t wanted = tg_choose_between(world, TG_STREAM_SPAWNS, 0, tiles - 1);
    row = 0;
    for (uint32_t surface = 0; surface < surfaces; surface++) {
        for (int32_t dy = -reach; dy <= reach; dy++, row++) {
            const uint32_t count = row < KEPT_ROWS && counts[row] <= wanted
                                       ? counts[row]
                                       : count_in_row(&s, surface, dy, wanted);
            *out = s.at;
            if (count > wanted) return true;
            wanted -= count;
        }
    }
    return false; // Only if a feature of the host's changed its mind in between.
}
