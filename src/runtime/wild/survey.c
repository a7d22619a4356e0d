// Where a creature may appear. Every fit tile around the player is as likely, so all are looked at:
// their ground ahead of time if there is any, and who stands on them when the moment comes.
#include "runtime/encounters/engine.h"
#include "runtime/features/features.h"
#include "runtime/wild/creatures.h"

/// About 10,000 cycles of a handheld.
enum { ROWS_A_SHARE = 3 };
/// In place of a least distance from the player.
enum { NOT_ASKED = 0, NEVER = UINT8_MAX };

void tg_survey_carve(tg_world *world, tg_carver *scratch) {
    const uint32_t most = world->wild.life->most_area;
    world->wild.survey = tg_carve(
        scratch, 1, sizeof(tg_spawn_survey) + (most * TG_MAX_SURFACES / 32 + 1) * sizeof(uint32_t));
}

static bool has_table_on(const tg_world *world, const tg_pack_ground *ground) {
    const tg_table_note *note = &world->wild.note;
    const tg_site site = tg_site_on(world, note->map, ground);
    return ((ground->traits & TG_TRAIT_WATER) == note->water || note->options->land_and_water) &&
           tg_has_table(world, &site);
}

void tg_note_tables(tg_world *world) {
    tg_table_note *note = &world->wild.note;
    const tg_pack_map *map = &world->rows.maps[world->state->map];
    note->options = tg_wild_options(world, world->state->map);
    note->map = world->state->map;
    note->epoch = world->variable_epoch;
    note->water = tg_ground_under(world, TG_PLAYER)->traits & TG_TRAIT_WATER;
    note->wanted = tg_holds(world, note->options->when);
    note->lured = tg_evaluate(world, note->options->lure_when) != 0;
    note->has_table = false;
    world->wild.survey->centre.map = 0;
    if (note->options->count == 0) return;
    // A map's features can give it any ground, so one that has them always may.
    TG_EACH (id, map->grounds)
        note->has_table =
            note->has_table || map->live || has_table_on(world, &world->rows.grounds[id]);
}

static uint32_t least_distance(const tg_world *world, const tg_place *place) {
    const tg_pack_ground *ground = tg_ground_of(world, place);
    const tg_pack_wild_options *options = world->wild.note.options;
    if (!tg_can_stand(ground) || ground->traits & TG_TRAIT_WARP ||
        (ground->traits & TG_TRAIT_DECK && place->surface != world->wild.survey->centre.surface) ||
        !has_table_on(world, ground))
        return NEVER;
    return 1 + (tg_is_water(ground) ? options->water_clearance : options->clearance);
}

static void survey_row(tg_world *world, tg_spawn_survey *survey) {
    const tg_pack_wild_options *options = world->wild.note.options;
    const tg_pack_map *map = &world->rows.maps[survey->centre.map];
    const tg_pack_surface *area = &world->rows.surfaces[map->surfaces.first + survey->surface];
    const int32_t dy = (int32_t)survey->row - (int32_t)options->rows;
    const int32_t columns = (int32_t)options->columns;
    tg_place at = survey->centre;
    at.surface = (uint16_t)survey->surface;
    at.y = (int16_t)(at.y + dy);
    const uint32_t row = (uint32_t)(at.y - area->y);
    const uint32_t middle =
        (survey->surface * survey->height + survey->row) * survey->width + options->columns;
    if (row >= area->height) return;
    const uint16_t *cells = world->rows.cells + area->cells + (size_t)row * area->width;
    // A piece may stand anywhere on a map with features, so there every tile is asked about.
    const uint32_t kept = map->live ? 0 : TG_KEPT_GROUNDS;
    for (int32_t dx = -columns, first = at.x - area->x; dx <= columns; dx++) {
        if ((uint32_t)(first + dx) >= area->width) continue;
        const uint32_t ground = cells[first + dx];
        uint32_t distance = ground < kept ? survey->distances[ground] : NOT_ASKED;
        if (distance == NOT_ASKED) {
            at.x = (int16_t)(survey->centre.x + dx);
            distance = least_distance(world, &at);
            if (ground < kept) survey->distances[ground] = (uint8_t)distance;
        }
        if (distance > tg_magnitude(dy) && distance > tg_magnitude(dx)) continue;
        const uint32_t bit = middle + (uint32_t)dx;
        survey->tiles[bit / 32] |= 1U << bit % 32;
        survey->count++;
    }
}

bool tg_survey_ground(tg_world *world) {
    tg_spawn_survey *survey = world->wild.survey;
    const tg_pack_wild_options *options = world->wild.note.options;
    const tg_place *player = &world->actors.slots[TG_PLAYER].at;
    const uint32_t surfaces = world->rows.maps[player->map].surfaces.count;
    if (!tg_same_place(&survey->centre, player)) {
        survey->centre = *player;
        survey->surface = survey->row = survey->count = 0;
        survey->width = options->columns * 2 + 1;
        survey->height = options->rows * 2 + 1;
        survey->words = survey->width * survey->height * surfaces / 32 + 1;
        memset(survey->tiles, 0, survey->words * sizeof *survey->tiles);
    }
    for (uint32_t left = ROWS_A_SHARE; left > 0 && survey->surface < surfaces; left--) {
        if (survey->row == 0) memset(survey->distances, NOT_ASKED, sizeof survey->distances);
        survey_row(world, survey);
        if (++survey->row < survey->height) continue;
        survey->row = 0;
        survey->surface++;
    }
    return survey->surface >= surfaces;
}

static TG_MERGED uint32_t count_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

static void strike_out(tg_spawn_survey *survey, const tg_place *place) {
    const uint32_t column = (uint32_t)(place->x - survey->centre.x) + survey->width / 2;
    const uint32_t row = (uint32_t)(place->y - survey->centre.y) + survey->height / 2;
    if (column >= survey->width || row >= survey->height || place->map != survey->centre.map)
        return;
    const uint32_t bit = (place->surface * survey->height + row) * survey->width + column;
    if (bit / 32 >= survey->words || !(survey->tiles[bit / 32] >> bit % 32 & 1)) return;
    survey->tiles[bit / 32] ^= 1U << bit % 32;
    survey->count--;
}

bool tg_draw_spawn_tile(tg_world *world, tg_place *out) {
    tg_spawn_survey *survey = world->wild.survey;
    // The host's features may change their minds at any time.
    if (tg_feature_settings(world->pack)->hosted.count > 0) survey->centre.map = 0;
    while (!tg_survey_ground(world)) continue;
    // The player's own tile was never in it.
    for (const tg_actor_state *actor = world->actors.slots, *end = actor + world->actors.end;
         ++actor < end;) {
        strike_out(survey, &actor->at);
        if (actor->motion > TG_MOTION_TURN) strike_out(survey, &actor->from);
    }
    *out = survey->centre;
    survey->centre.map = 0;

    const uint32_t *word = survey->tiles;
    if (survey->count == 0) return false;
    uint32_t skip = tg_choose(world, TG_STREAM_SPAWNS, survey->count, NULL, 0);
    for (uint32_t count; skip >= (count = count_bits(*word)); word++) skip -= count;
    uint32_t bits = *word;
    for (; skip > 0; skip--) bits &= bits - 1;

    // Few enough rows that subtracting is quicker than a handheld's division.
    uint32_t bit = (uint32_t)(word - survey->tiles) * 32 + tg_lowest_bit(bits), row = 0;
    for (; bit >= survey->width; row++) bit -= survey->width;
    for (out->surface = 0; row >= survey->height; out->surface++) row -= survey->height;
    out->x = (int16_t)((uint32_t)out->x + bit - survey->width / 2);
    out->y = (int16_t)((uint32_t)out->y + row - survey->height / 2);
    return true;
}
