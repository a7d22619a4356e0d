// Encounters on maps: what the player's steps, turns and button presses set off.
#include "runtime/actors/actors.h"
#include "runtime/encounters/engine.h"

tg_id tg_area_of(const tg_world *world, tg_id map) {
    return *TG_ROW_OR_ZERO(world->pack, map_areas, map);
}

tg_site tg_site_on(const tg_world *world, tg_id map, const tg_pack_ground *ground) {
    const bool dry = ground->terrain && !(ground->traits & (TG_TRAIT_WATER | TG_TRAIT_SLIDE));
    return (tg_site){.encounters = ground->zone ? ground->zone : tg_area_of(world, map),
                     .method = TG_ROWS(world->pack, terrains)[ground->terrain].method,
                     .way = world->encounters.wilds->step,
                     .flags = (dry ? TG_SITE_DRY : 0U) | (ground->zone ? TG_SITE_ZONE : 0U)};
}

tg_site tg_site_at(const tg_world *world, const tg_place *place) {
    return tg_site_on(world, place->map, tg_ground_of(world, place));
}

const tg_context *tg_context_at(tg_world *world, const tg_place *place) {
    const tg_site site = tg_site_at(world, place);
    return tg_context_of(world, &site);
}

static tg_string name_of(const tg_world *world, tg_id word) {
    return TG_ROWS(world->pack, words)[word].name;
}

/// Asks for a battle if the step or try meets something, and says whether it did.
static bool check(tg_world *world, const tg_context *context, const tg_place *at) {
    tg_meeting meeting;
    if (tg_check(world, context, at, &meeting) != TG_MET) return false;
    const bool stepped = context->site.way == world->encounters.wilds->step ||
                         context->site.way == world->encounters.wilds->radar_patch;
    tg_ask(world, &(tg_request){.kind = TG_EVENT_BATTLE,
                                .source = stepped ? TG_SOURCE_STEP : TG_SOURCE_METHOD,
                                .text = stepped ? 0 : name_of(world, context->site.way),
                                .creatures = {meeting.creatures[0], meeting.creatures[1]}});
    return true;
}

static const tg_place *player_place(const tg_world *world) {
    return &world->actors.slots[TG_PLAYER].at;
}

void tg_encounters_leaving(tg_world *world, tg_id terrain) {
    // The counters know ground by its method, which two terrains may share.
    if (tg_ground_under(world, TG_PLAYER)->terrain != terrain)
        world->encounters.state->counters.ground = 0;
}

bool tg_encounters_work_ahead(tg_world *world) {
    const tg_site site =
        tg_site_on(world, player_place(world)->map, tg_ground_under(world, TG_PLAYER));
    return tg_context_if_ready(world, &site) != NULL;
}

static TG_MERGED void check_step(tg_world *world, const tg_place *place,
                                 const tg_pack_ground *ground) {
    tg_site site = tg_site_on(world, place->map, ground);
    bool on_patch = tg_radar_active(world);
    if (on_patch && tg_evaluate(world, world->settings->cycling)) tg_radar_stop(world);
    on_patch = on_patch && tg_radar_step(world, place);
    if (on_patch) site.way = world->encounters.wilds->radar_patch;
    if (!check(world, tg_context_of(world, &site), place) && on_patch) tg_radar_stop(world);
}

void tg_encounters_stepped(tg_world *world, bool quiet) {
    const tg_pack_ground *ground = tg_ground_under(world, TG_PLAYER);
    if (!quiet && !world->bare) check_step(world, player_place(world), ground);
    if (!(ground->traits & TG_TRAIT_SLIDE)) tg_count_down(world);
}

void tg_encounters_turned(tg_world *world) {
    if (world->bare) return;
    const tg_context *context = tg_context_at(world, player_place(world));
    if (TG_WHOLE(&context->tuning, turns)) check(world, context, player_place(world));
}

void tg_encounters_entered(tg_world *world, tg_id from, bool warped) {
    if (from == world->state->map) return;
    tg_enter_area(world, tg_area_of(world, world->state->map), warped);
}

void tg_encounters_surfed(tg_world *world) {
    const tg_context *context = tg_context_at(world, player_place(world));
    if (TG_WHOLE(&context->tuning, surf_resets)) tg_reset_counters(world);
}

/// A method as the player is about to use it.
typedef struct usage {
    const tg_pack_method *method;
    tg_id word;
    const tg_place *ahead;
} usage;

static bool faces(const tg_world *world, const usage *u) {
    const tg_pack_ground *ground = tg_ground_of(world, u->ahead);
    if (u->method->flags & TG_METHOD_FACES_WATER) return tg_is_water(ground);
    return !u->method->facing || u->method->facing == ground->terrain;
}

/// The same tile always gives the same number in one game, however the world is edited.
static void assign_spot(tg_world *world, const usage *u) {
    if (!u->method->facing || u->method->flags & TG_METHOD_FACES_WATER) return;
    const tg_place place = *u->ahead;
    const char *map = tg_name(world->pack, TG_KIND_MAP, place.map);
    const uint32_t tile = (uint32_t)(uint16_t)place.y << 16 | (uint16_t)place.x;
    const uint32_t hash = tg_hash_bytes(world->state->seed[0], map, tg_text_size(map));
    const tg_id spot = world->encounters.wilds->spot;
    const uint64_t values = (uint64_t)(uint32_t)world->rows.variables[spot].max + 1;
    tg_assign(world, spot, (int32_t)(tg_scramble(hash + tg_scramble(tile)) * values >> 32));
}

static const tg_place *target_of(const tg_world *world, const usage *u) {
    return u->method->facing ? u->ahead : player_place(world);
}

/// NULL where the method is of no use. A zone without a table for it leaves it to the map.
static const tg_context *context_for(tg_world *world, const usage *u) {
    const tg_pack_wilds *wilds = world->encounters.wilds;
    tg_site site = tg_site_at(world, target_of(world, u));
    site.way = u->word;
    if (u->word != wilds->radar && !(u->method->flags & TG_METHOD_UNDERFOOT)) {
        site = (tg_site){site.encounters, u->word, u->word, 0};
        if (!tg_has_method(world->pack, site.encounters, u->word))
            site.encounters = tg_area_of(world, target_of(world, u)->map);
    }
    const tg_context *context = tg_context_of(world, &site);
    if (!context->rows.table || TG_WHOLE(&context->tuning, off)) return NULL;
    if (u->word == wilds->radar &&
        (site.method != wilds->land || tg_variable(world, wilds->radar_charge) > 0))
        return NULL;
    return context;
}

static void apply_method(tg_world *world, const usage *u, const tg_context *context) {
    bool found = false;
    if (u->word == world->encounters.wilds->radar) {
        tg_assign(world, world->encounters.wilds->radar_charge,
                  TG_WHOLE(&context->tuning, radar_recharge));
        found = tg_radar_shake(world, player_place(world));
    } else {
        found = check(world, context, target_of(world, u));
    }
    if (found) return;
    tg_event *event = tg_emit(world, TG_EVENT_MISS);
    event->at = *target_of(world, u);
    event->text = name_of(world, u->word);
}

void tg_encounters_acted(tg_world *world, const tg_place *ahead) {
    if (world->bare) return;
    for (uint32_t i = 1; i < TG_ROW_COUNT(world->pack, methods); i++) {
        const tg_pack_method *method = &TG_ROWS(world->pack, methods)[i];
        const usage u = {method, method->word, ahead};
        if (!(method->flags & TG_METHOD_BUTTON) || !faces(world, &u)) continue;
        assign_spot(world, &u);
        const tg_context *context = tg_holds(world, method->when) ? context_for(world, &u) : NULL;
        if (!context) continue;
        apply_method(world, &u, context);
        return;
    }
}

tg_result tg_use_method(tg_world *world, tg_id method) {
    if (method == 0 || method >= TG_ROW_COUNT(world->pack, words)) return TG_ERR_UNKNOWN;
    if (!tg_has_control(world)) return TG_ERR_BUSY;
    if (!world->state->map) return TG_ERR_BLOCKED;
    const tg_actor_state *player = &world->actors.slots[TG_PLAYER];
    tg_passage ahead;
    if (!tg_look_ahead(world, player->at, (tg_direction)player->facing, &ahead)) ahead.to.map = 0;
    const usage u = {tg_method_of(world->pack, method), method, &ahead.to};
    if (!faces(world, &u) || !context_for(world, &u)) return TG_ERR_BLOCKED;
    tg_note(world, TG_CALL_USE, method, 0);
    assign_spot(world, &u);
    const tg_context *context = context_for(world, &u);
    if (context) apply_method(world, &u, context);
    return TG_OK;
}

void tg_encounters_summon(tg_world *world, tg_id species, int32_t level) {
    const tg_context *context = tg_context_at(world, player_place(world));
    const tg_creature creature =
        tg_draw_individual(world, &context->tuning, TG_STREAM_SCRIPTS,
                           (tg_creature){.species = species, .level = tg_clamp_level(level)});
    tg_ask(world, &(tg_request){.kind = TG_EVENT_BATTLE,
                                .source = TG_SOURCE_SCRIPT,
                                .creatures = {creature}});
}
