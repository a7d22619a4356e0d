// When a creature appears, and who it is. It is drawn just as a step there would draw it,
// but from a random stream of its own.
#include "runtime/encounters/engine.h"
#include "runtime/wild/creatures.h"

static TG_MERGED void update_note(tg_world *world) {
    const tg_table_note *note = &world->wild.note;
    if (note->map != world->state->map || note->epoch != world->variable_epoch ||
        note->water != (world->actors.footings[TG_PLAYER].at->traits & TG_TRAIT_WATER))
        tg_note_tables(world);
}

static void set_countdown(tg_wild *wild, uint32_t ticks) {
    const bool lured = wild->note.lured && wild->generated < wild->note.options->count;
    wild->state->countdown = lured ? 0 : ticks;
}

void tg_restart_countdown(tg_world *world) {
    update_note(world);
    const tg_pack_wild_options *options = world->wild.note.options;
    const uint32_t count = world->wild.generated;
    set_countdown(&world->wild, options->replace && count >= options->count
                                    ? options->replace_delay
                                    : options->delay + options->delay_each * count);
}

/// Species and level from the hotspot table, or no species.
static tg_creature draw_hotspot(tg_world *world, const tg_place *at) {
    if (!tg_wild_options(world, at->map)->hotspots) return (tg_creature){0};
    tg_site site = tg_site_at(world, at);
    site.way = world->encounters.wilds->hotspot;
    const tg_context *context = tg_context_of(world, &site);
    return tg_hotspot_takes(world, context, TG_STREAM_SPAWNS, at)
               ? tg_draw_inner(world, context, TG_STREAM_SPAWNS, context->hotspot, true)
               : (tg_creature){0};
}

static bool is_visible(const tg_world *world, tg_id roamer) {
    for (uint32_t i = TG_FIRST_GENERATED; i < world->wild.first_placed; i++)
        if (world->wild.minds[i].roamer == roamer) return true;
    return false;
}

static TG_MERGED bool draw(tg_world *world, const tg_place *at, tg_meeting *out) {
    const tg_creature hotspot = draw_hotspot(world, at);
    const tg_context *context = tg_context_at(world, at);
    if (TG_WHOLE(&context->tuning, off)) return false;
    tg_verdict verdict = tg_identify(world, context, TG_STREAM_SPAWNS, at, out);
    if (hotspot.species && !out->roamer) {
        *out = (tg_meeting){.creatures = {hotspot}, .origin = TG_ORIGIN_HOTSPOT};
        verdict = tg_verdict_on(world, &context->tuning, TG_STREAM_SPAWNS, hotspot);
    }
    if (verdict != TG_MET || (out->roamer && is_visible(world, out->roamer)) ||
        (world->wild.note.options->special_only && out->origin == TG_ORIGIN_TABLE))
        return false;
    tg_complete(world, context, TG_STREAM_SPAWNS, out);
    return true;
}

/// What the `victim` of a replacement holds is not counted as free: both are drawn for a moment.
static TG_MERGED bool has_room(tg_world *world, tg_creature creature, uint32_t victim) {
    return (victim != TG_NOBODY || tg_free_slot(world) != TG_NOBODY) &&
           tg_fits_budgets(world, creature);
}

static bool attempt(tg_world *world) {
    tg_wild *wild = &world->wild;
    const bool full = wild->generated >= world->wild.note.options->count;
    const uint32_t victim =
        full && world->wild.note.options->replace ? tg_oldest(world, true) : TG_NOBODY;
    if (full && victim == TG_NOBODY) return false;

    tg_place at;
    tg_meeting meeting;
    if (!tg_draw_spawn_tile(world, &at) || !draw(world, &at, &meeting) ||
        !has_room(world, meeting.creatures[0], victim))
        return false;
    if (victim != TG_NOBODY) tg_actor_remove(world, victim, TG_DESPAWN_REPLACED);

    uint32_t mind = TG_FIRST_GENERATED;
    while (mind < wild->first_placed && wild->slots[mind]) mind++;
    if (mind == wild->first_placed) return false;
    wild->minds[mind] = (tg_mind){.creature = meeting.creatures[0],
                                  .origin = (uint8_t)meeting.origin,
                                  .roamer = (uint16_t)meeting.roamer};
    const uint32_t facing = tg_choose_between(world, TG_STREAM_SPAWNS, TG_DOWN, TG_UP);
    tg_creature_wake(world, tg_embody(world, mind, &at, facing));
    return true;
}

void tg_wild_generate(tg_world *world) {
    uint32_t *countdown = &world->wild.state->countdown;
    const tg_table_note *note = &world->wild.note;
    if (world->bare) return;
    update_note(world);
    if (!note->has_table) return;
    if (*countdown > 0 && --*countdown > 0) return;
    if (world->actors.slots[TG_PLAYER].motion != TG_MOTION_NONE || !tg_has_control(world)) return;
    if (note->wanted && attempt(world))
        tg_restart_countdown(world);
    else
        set_countdown(&world->wild, note->options->delay);
}

bool tg_wild_work_ahead(tg_world *world) {
    const tg_wild *wild = &world->wild;
    const tg_actor_state *player = &world->actors.slots[TG_PLAYER];
    if (!wild->life || wild->note.map != player->at.map || !wild->note.has_table ||
        wild->state->countdown > player->due - world->state->tick ||
        (wild->generated >= wild->note.options->count && !wild->note.options->replace))
        return true;
    return tg_survey_ground(world);
}

/// Off the encounter tiles, it draws on the map's land or water table.
static const tg_context *context_for_placed(tg_world *world, const tg_place *at) {
    const tg_pack_wilds *wilds = world->encounters.wilds;
    tg_site site = tg_site_at(world, at);
    if (!tg_has_table(world, &site))
        site.method = tg_is_water(tg_ground_of(world, at)) ? wilds->water : wilds->land;
    return tg_context_of(world, &site);
}

static void roll_placed(tg_world *world, tg_mind *mind, const tg_creature *fixed,
                        const tg_place *at) {
    tg_creature *creature = &mind->creature;
    *mind = (tg_mind){0};
    if (!fixed->species) *creature = draw_hotspot(world, at);
    mind->origin = creature->species ? TG_ORIGIN_HOTSPOT : TG_ORIGIN_TABLE;
    const tg_context *context = context_for_placed(world, at);
    if (!creature->species && !(fixed->species && fixed->level))
        *creature = tg_draw_kind(world, context, TG_STREAM_SPAWNS);
    tg_apply_fixed(creature, fixed);
    *creature = tg_draw_individual(world, &context->tuning, TG_STREAM_SPAWNS, *creature);
    tg_apply_fixed(creature, fixed);
    if (!creature->species || !creature->level) *mind = (tg_mind){.gone = true};
}

bool tg_wild_prepare(tg_world *world, const tg_pack_character *character) {
    if (!character->placed) return true;
    tg_mind *mind = &world->wild.minds[tg_placed_mind(world, character->object)];
    if (!mind->gone && !mind->creature.species)
        roll_placed(world, mind, &TG_ROWS(world->pack, placed)[character->placed].fixed,
                    &world->rows.objects[character->object].at);
    return !mind->gone;
}
