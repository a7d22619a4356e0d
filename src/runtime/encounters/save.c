// The encounters' section of a save. Outbreaks, hotspots and countdowns are saved as variables.
#include "runtime/encounters/encounters.h"
#include "runtime/encounters/engine.h"

static const tg_saved_field head_fields[] = {TG_SAVED_NUMBER(tg_encounter_state, counters.graced),
                                             TG_SAVED_NUMBER(tg_encounter_state, counters.luck),
                                             TG_SAVED_NUMBER(tg_encounter_state, counters.misses),
                                             {0}};

static const tg_saved_field tail_fields[] = {
    TG_SAVED_NAME(tg_encounter_state, counters.ground, TG_KIND_WORD),
    TG_SAVED_NAME(tg_encounter_state, areas[0], TG_KIND_ENCOUNTERS),
    TG_SAVED_NAME(tg_encounter_state, areas[1], TG_KIND_ENCOUNTERS),
    TG_SAVED_NAME(tg_encounter_state, areas[2], TG_KIND_ENCOUNTERS),
    TG_SAVED_UP_TO(tg_encounter_state, origin, TG_ORIGIN_COUNT - 1),
    TG_SAVED_NAME(tg_encounter_state, roamer, TG_KIND_ROAMER),
    {0}};
_Static_assert(TG_AREA_HISTORY == 3, "the format has three areas");

static const tg_saved_field patch_fields[] = {TG_SAVED_NAME(tg_place, map, TG_KIND_MAP),
                                              TG_SAVED_NUMBER(tg_place, x),
                                              TG_SAVED_NUMBER(tg_place, y),
                                              TG_SAVED_NUMBER(tg_place, surface),
                                              {0}};

static void save_encounters(const tg_world *world, tg_writer *out) {
    const tg_encounter_state *state = world->encounters.state;
    tg_write_fields(out, state, head_fields);
    tg_write_signed(out, state->counters.grace_key);
    tg_write_fields(out, state, tail_fields);
    tg_write_name(out, TG_KIND_SPECIES, state->chain_species);
    tg_write_up_to(out, state->chain_level, TG_MAX_LEVEL);
    for (const tg_patch *patch = state->patches; patch < state->patches + TG_RADAR_RINGS; patch++) {
        tg_write_up_to(out, patch->kind, TG_PATCH_RARE);
        if (patch->kind || out->worst) tg_write_fields(out, &patch->at, patch_fields);
    }
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, roamers); id++) {
        const tg_roamer_info info = tg_roamer_get_info(world, id);
        tg_write_key(out, TG_KIND_ROAMER, id);
        tg_write_name(out, TG_KIND_ENCOUNTERS, info.encounters);
        tg_write_up_to(out, world->encounters.roamers[id - 1].retired != 0, 1);
        tg_write_name(out, TG_KIND_SPECIES, info.creature.species);
        tg_write_fields(out, &info.creature, tg_saved_creature);
    }
}

/// A species that the world has lost is worth telling of.
static tg_id read_species(tg_reader *in) {
    const tg_id id = tg_read_name(in, TG_KIND_SPECIES);
    if (!id && *in->name) tg_read_dropped(in, "species", in->name);
    return id;
}

static void load_roamer(tg_world *world, tg_reader *in) {
    const tg_id id = tg_read_name(in, TG_KIND_ROAMER);
    const char *name = in->name;
    const tg_id area = tg_read_name(in, TG_KIND_ENCOUNTERS);
    const uint32_t retired = tg_read_up_to(in, 1);
    tg_creature creature = {.species = read_species(in)};
    tg_read_fields(in, &creature, tg_saved_creature);
    if (!id) tg_read_dropped(in, "roamer", name);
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
    tg_read_dropped(in, "place of roamer", name);
}

static void load_encounters(tg_world *world, tg_reader *in) {
    tg_encounter_state state = {0};
    tg_read_fields(in, &state, head_fields);
    state.counters.grace_key = tg_read_signed(in);
    tg_read_fields(in, &state, tail_fields);
    state.chain_species = read_species(in);
    state.chain_level = tg_read_up_to(in, TG_MAX_LEVEL);
    for (tg_patch *patch = state.patches; patch < state.patches + TG_RADAR_RINGS; patch++) {
        patch->kind = tg_read_up_to(in, TG_PATCH_RARE);
        if (patch->kind == TG_PATCH_NONE) continue;
        tg_read_fields(in, &patch->at, patch_fields);
        if (tg_site_at(world, &patch->at).method != world->encounters.wilds->land)
            *patch = (tg_patch){0};
    }
    if (in->apply) *world->encounters.state = state;
    while (tg_read_more(in)) load_roamer(world, in);
}

const tg_save_section tg_encounters_section = {"ENCS", "encounters", save_encounters,
                                               load_encounters};
