// The encounters' section of a save. Outbreaks, hotspots and countdowns are saved as variables.
#include "runtime/encounters/encounters.h"
#include "runtime/encounters/engine.h"

static void save_roamer(const tg_world *world, tg_writer *out, tg_id id) {
    const tg_roamer_info info = tg_roamer_get_info(world, id);
    tg_write_name(out, world->pack, TG_KIND_ROAMER, id);
    tg_write_name(out, world->pack, TG_KIND_ENCOUNTERS, info.encounters);
    tg_write_number(out, world->encounters.roamers[id - 1].retired != 0);
    tg_write_name(out, world->pack, TG_KIND_SPECIES, info.creature.species);
    tg_write_number(out, info.creature.level);
    tg_write_number(out, info.creature.gender);
    tg_write_number(out, info.creature.rare != 0);
}

static void save(const tg_world *world, tg_writer *out) {
    const tg_pack *pack = world->pack;
    const tg_encounter_state *state = world->encounters.state;
    tg_write_number(out, state->counters.graced);
    tg_write_number(out, state->counters.luck);
    tg_write_number(out, state->counters.misses);
    tg_write_signed(out, state->counters.grace_key);
    tg_write_name(out, pack, TG_KIND_WORD, state->counters.ground);
    for (uint32_t i = 0; i < TG_AREA_HISTORY; i++)
        tg_write_name(out, pack, TG_KIND_ENCOUNTERS, state->areas[i]);
    tg_write_number(out, state->origin);
    tg_write_name(out, pack, TG_KIND_ROAMER, state->roamer);
    tg_write_name(out, pack, TG_KIND_SPECIES, state->chain_species);
    tg_write_number(out, state->chain_level);
    for (uint32_t i = 0; i < TG_RADAR_RINGS; i++) {
        const tg_patch *patch = &state->patches[i];
        tg_write_number(out, patch->kind);
        if (patch->kind == TG_PATCH_NONE) continue;
        tg_write_name(out, pack, TG_KIND_MAP, patch->at.map);
        tg_write_number(out, (uint16_t)patch->at.x);
        tg_write_number(out, (uint16_t)patch->at.y);
        tg_write_number(out, patch->at.surface);
    }
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, roamers); id++) save_roamer(world, out, id);
}

static tg_id read_id(const tg_world *world, tg_reader *in, tg_kind kind) {
    return tg_find(world->pack, kind, tg_read_text(in));
}

/// A species that the world has lost is worth telling of.
static tg_id read_species(const tg_world *world, tg_reader *in) {
    const char *name = tg_read_text(in);
    const tg_id id = tg_find(world->pack, TG_KIND_SPECIES, name);
    if (!id && *name) tg_read_changed(in, TG_LOAD_DROPPED, "species", name);
    return id;
}

static tg_patch read_patch(const tg_world *world, tg_reader *in) {
    tg_patch patch = {.kind = tg_read_up_to(in, TG_PATCH_RARE)};
    if (patch.kind == TG_PATCH_NONE) return patch;
    patch.at.map = (uint16_t)read_id(world, in, TG_KIND_MAP);
    patch.at.x = (int16_t)tg_read_up_to(in, UINT16_MAX);
    patch.at.y = (int16_t)tg_read_up_to(in, UINT16_MAX);
    patch.at.surface = (uint16_t)tg_read_up_to(in, UINT16_MAX);
    const bool on_grass = tg_site_at(world, patch.at).method == world->encounters.wilds->land;
    return on_grass ? patch : (tg_patch){0};
}

static void load_roamer(tg_world *world, tg_reader *in) {
    const char *name = tg_read_text(in);
    const tg_id id = tg_find(world->pack, TG_KIND_ROAMER, name);
    const tg_id area = read_id(world, in, TG_KIND_ENCOUNTERS);
    const uint32_t retired = tg_read_up_to(in, 1);
    tg_creature creature = {.species = read_species(world, in)};
    creature.level = (uint16_t)tg_read_up_to(in, UINT16_MAX);
    creature.gender = (uint8_t)tg_read_up_to(in, TG_FEMALE);
    creature.rare = (uint8_t)tg_read_up_to(in, 1);
    if (!id) tg_read_changed(in, TG_LOAD_DROPPED, "roamer", name);
    if (!id || !in->apply) return;

    tg_roamer_state *roamer = &world->encounters.roamers[id - 1];
    roamer->retired = retired;
    if (creature.species) roamer->creature = creature;
    const tg_span haunts = TG_ROWS(world->pack, roamers)[id].haunts;
    TG_EACH (haunt, haunts) {
        if (TG_ROWS(world->pack, haunts)[haunt].encounters != area) continue;
        roamer->haunt = haunt - haunts.first;
        return;
    }
    tg_read_changed(in, TG_LOAD_DROPPED, "place of roamer", name);
}

static void load(tg_world *world, tg_reader *in) {
    tg_encounter_state state = {0};
    state.counters.graced = tg_read_number(in);
    state.counters.luck = tg_read_number(in);
    state.counters.misses = tg_read_number(in);
    state.counters.grace_key = tg_read_signed(in);
    state.counters.ground = read_id(world, in, TG_KIND_WORD);
    for (uint32_t i = 0; i < TG_AREA_HISTORY; i++)
        state.areas[i] = read_id(world, in, TG_KIND_ENCOUNTERS);
    state.origin = tg_read_up_to(in, TG_ORIGIN_COUNT - 1);
    state.roamer = read_id(world, in, TG_KIND_ROAMER);
    state.chain_species = read_species(world, in);
    state.chain_level = tg_read_up_to(in, TG_MAX_LEVEL);
    for (uint32_t i = 0; i < TG_RADAR_RINGS; i++) state.patches[i] = read_patch(world, in);
    if (in->apply) *world->encounters.state = state;
    while (tg_read_more(in)) load_roamer(world, in);
}

static size_t limit(const tg_world *world) {
    const tg_pack *pack = world->pack;
    const size_t area = tg_saved_name_limit(pack, TG_KIND_ENCOUNTERS);
    const size_t species = tg_saved_name_limit(pack, TG_KIND_SPECIES);
    const size_t roamer = tg_saved_name_limit(pack, TG_KIND_ROAMER);
    const size_t patch = tg_saved_name_limit(pack, TG_KIND_MAP) + 4 * TG_SAVED_NUMBER_LIMIT;
    return 6 * TG_SAVED_NUMBER_LIMIT + tg_saved_name_limit(pack, TG_KIND_WORD) +
           TG_AREA_HISTORY * area + roamer + species + TG_RADAR_RINGS * patch +
           tg_count(pack, TG_KIND_ROAMER) * (roamer + area + species + 4 * TG_SAVED_NUMBER_LIMIT);
}

const tg_save_section tg_encounters_section = {"ENCS", "encounters", save, load, limit};
