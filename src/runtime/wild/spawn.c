// Where and when a creature appears, and who it is. It is drawn just as a step there would draw it,
// but from a random stream of its own.
#include "runtime/encounters/engine.h"
#include "runtime/wild/creatures.h"

static const tg_pack_wild_options *options_here(const tg_world *world) {
    return tg_wild_options(world, world->state->map);
}

static void set_countdown(tg_world *world, uint32_t ticks) {
    const tg_pack_wild_options *options = options_here(world);
    const bool lured =
        world->wild.generated < options->count && tg_evaluate(world, options->lure_when);
    world->wild.state->countdown = lured ? 0 : ticks;
}

void tg_restart_countdown(tg_world *world) {
    const tg_pack_wild_options *options = options_here(world);
    const uint32_t count = world->wild.generated;
    set_countdown(world, options->replace && count >= options->count
                             ? options->replace_delay
                             : options->delay + options->delay_each * count);
}

static tg_id table_at(const tg_world *world, tg_site site) {
    tg_id rule = 0;
    return tg_table_in_force(world, site, &rule);
}

/// A walk over the tiles around the player.
typedef struct survey {
    const tg_world *world;
    const tg_pack_wild_options *options;
    tg_place player;
    bool afloat;
    tg_site site; ///< The last one asked about: neighbours mostly share it.
    bool has_table;
} survey;

static bool is_fit(survey *s, tg_place place) {
    const tg_pack_ground *ground = tg_ground_of(s->world, place);
    const uint32_t clearance =
        tg_is_water(ground) ? s->options->water_clearance : s->options->clearance;
    if (!tg_can_stand(ground) || ground->traits & TG_TRAIT_WARP ||
        (ground->traits & TG_TRAIT_DECK && place.surface != s->player.surface) ||
        (tg_is_water(ground) != s->afloat && !s->options->land_and_water) ||
        (tg_size_of(place.x - s->player.x) <= clearance &&
         tg_size_of(place.y - s->player.y) <= clearance))
        return false;
    const tg_site site = tg_site_at(s->world, place);
    if (!tg_same_site(site, s->site)) s->has_table = table_at(s->world, site) != 0;
    s->site = site;
    return s->has_table && tg_occupant(s->world, place) == TG_NOBODY;
}

/// Counts the tiles where one may appear, but stops at number `wanted` and leaves it in `out`.
static uint32_t count_tiles(const tg_world *world, uint32_t wanted, tg_place *out) {
    const tg_place player = world->actors.slots[TG_PLAYER].at;
    survey s = {.world = world,
                .options = options_here(world),
                .player = player,
                .afloat = tg_is_water(tg_ground_of(world, player))};
    const int32_t columns = (int32_t)s.options->columns, rows = (int32_t)s.options->rows;
    const uint32_t surfaces = TG_ROWS(world->pack, maps)[player.map].surfaces.count;
    uint32_t count = 0;
    for (uint32_t surface = 0; surface < surfaces; surface++) {
        for (int32_t y = player.y - rows; y <= player.y + rows; y++) {
            for (int32_t x = player.x - columns; x <= player.x + columns; x++) {
                *out = (tg_place){player.map, (uint16_t)surface, (int16_t)x, (int16_t)y};
                if (is_fit(&s, *out) && count++ == wanted) return count;
            }
        }
    }
    return count;
}

/// Species and level from the hotspot table, or no species.
static tg_creature draw_hotspot(tg_world *world, tg_place at) {
    if (!tg_wild_options(world, at.map)->hotspots) return (tg_creature){0};
    tg_site site = tg_site_at(world, at);
    site.way = world->encounters.wilds->hotspot;
    const tg_context *context = tg_context_of(world, site);
    return tg_hotspot_takes(world, context, TG_STREAM_SPAWNS, at)
               ? tg_draw_inner(world, context, TG_STREAM_SPAWNS, context->hotspot, true)
               : (tg_creature){0};
}

static bool is_visible(const tg_world *world, tg_id roamer) {
    for (uint32_t i = TG_FIRST_GENERATED; i < world->wild.first_placed; i++)
        if (world->wild.minds[i].roamer == roamer) return true;
    return false;
}

static bool draw(tg_world *world, tg_place at, tg_meeting *out) {
    const tg_creature hotspot = draw_hotspot(world, at);
    const tg_context *context = tg_context_of(world, tg_site_at(world, at));
    if (TG_WHOLE(&context->tuning, off)) return false;
    tg_verdict verdict = tg_identify(world, context, TG_STREAM_SPAWNS, at, out);
    if (hotspot.species && !out->roamer) {
        *out = (tg_meeting){.creatures = {hotspot}, .origin = TG_ORIGIN_HOTSPOT};
        verdict = tg_verdict_on(world, &context->tuning, TG_STREAM_SPAWNS, hotspot);
    }
    if (verdict != TG_MET || (out->roamer && is_visible(world, out->roamer)) ||
        (options_here(world)->special_only && out->origin == TG_ORIGIN_TABLE))
        return false;
    tg_complete(world, context, TG_STREAM_SPAWNS, out);
    return true;
}

/// What the `victim` of a replacement holds is not counted as free: both are drawn for a moment.
static bool has_room(tg_world *world, tg_creature creature, uint32_t victim) {
    return (victim != TG_NOBODY || tg_free_slot(world) != TG_NOBODY) &&
           tg_within_budgets(world, tg_palette_cost(world, creature),
                             tg_nature_of(world, creature.species)->sprite_memory);
}

static bool attempt(tg_world *world) {
    tg_wild *wild = &world->wild;
    const bool full = wild->generated >= options_here(world)->count;
    const uint32_t victim =
        full && options_here(world)->replace ? tg_oldest(world, true) : TG_NOBODY;
    if (full && victim == TG_NOBODY) return false;

    tg_place at = {0};
    tg_meeting meeting;
    const uint32_t tiles = count_tiles(world, UINT32_MAX, &at);
    if (tiles == 0) return false;
    count_tiles(world, tg_choose_between(world, TG_STREAM_SPAWNS, 0, tiles - 1), &at);
    if (!draw(world, at, &meeting) || !has_room(world, meeting.creatures[0], victim)) return false;
    if (victim != TG_NOBODY) tg_actor_remove(world, victim, TG_DESPAWN_REPLACED);

    uint32_t mind = TG_FIRST_GENERATED;
    while (mind < wild->first_placed && wild->slots[mind]) mind++;
    if (mind == wild->first_placed) return false;
    wild->minds[mind] = (tg_mind){.creature = meeting.creatures[0],
                                  .origin = (uint8_t)meeting.origin,
                                  .roamer = (uint16_t)meeting.roamer};
    const uint32_t facing = tg_choose_between(world, TG_STREAM_SPAWNS, TG_DOWN, TG_UP);
    tg_creature_wake(world, tg_embody(world, mind, at, facing));
    return true;
}

/// A map's features can give it any ground, so one that has them always may.
static bool may_have_table(const tg_world *world, bool afloat) {
    const tg_pack_map *map = &TG_ROWS(world->pack, maps)[world->state->map];
    if (map->live) return true;
    TG_EACH (id, map->grounds) {
        const tg_pack_ground *ground = &TG_ROWS(world->pack, grounds)[id];
        if ((tg_is_water(ground) == afloat || options_here(world)->land_and_water) &&
            table_at(world, tg_site_on(world, world->state->map, ground)))
            return true;
    }
    return false;
}

static bool has_table_here(tg_world *world) {
    tg_wild *wild = &world->wild;
    const bool afloat = tg_is_water(tg_ground_of(world, world->actors.slots[TG_PLAYER].at));
    if (wild->note.map != world->state->map || wild->note.epoch != world->variable_epoch ||
        wild->note.afloat != afloat)
        wild->note = (tg_table_note){world->state->map, world->variable_epoch, afloat,
                                     may_have_table(world, afloat)};
    return wild->note.has_table;
}

void tg_wild_generate(tg_world *world) {
    const tg_pack_wild_options *options = options_here(world);
    uint32_t *countdown = &world->wild.state->countdown;
    if (options->count == 0 || world->bare || !has_table_here(world)) return;
    if (*countdown > 0 && --*countdown > 0) return;
    if (!tg_has_control(world)) return;
    if (tg_holds(world, options->when) && attempt(world))
        tg_restart_countdown(world);
    else
        set_countdown(world, options->delay);
}

/// Off the encounter tiles, it draws on the map's land or water table.
static const tg_context *context_for_placed(tg_world *world, tg_place at) {
    const tg_pack_wilds *wilds = world->encounters.wilds;
    tg_site site = tg_site_at(world, at);
    if (!table_at(world, site))
        site.method = tg_is_water(tg_ground_of(world, at)) ? wilds->water : wilds->land;
    return tg_context_of(world, site);
}

static tg_mind roll_placed(tg_world *world, tg_creature fixed, tg_place at) {
    tg_creature creature = fixed.species ? (tg_creature){0} : draw_hotspot(world, at);
    const tg_origin origin = creature.species ? TG_ORIGIN_HOTSPOT : TG_ORIGIN_TABLE;
    const tg_context *context = context_for_placed(world, at);
    if (!creature.species && !(fixed.species && fixed.level))
        creature = tg_draw_kind(world, context, TG_STREAM_SPAWNS);
    creature = tg_draw_individual(world, &context->tuning, TG_STREAM_SPAWNS,
                                  tg_with_fixed(creature, fixed));
    if (!creature.species || !creature.level) return (tg_mind){.gone = true};
    return (tg_mind){.creature = tg_with_fixed(creature, fixed), .origin = (uint8_t)origin};
}

bool tg_wild_prepare(tg_world *world, const tg_pack_character *character) {
    if (!character->placed) return true;
    tg_mind *mind = &world->wild.minds[tg_placed_mind(world, character->object)];
    if (!mind->gone && !mind->creature.species)
        *mind = roll_placed(world, TG_ROWS(world->pack, placed)[character->placed].fixed,
                            TG_ROWS(world->pack, objects)[character->object].at);
    return !mind->gone;
}
