// Individuals that travel between areas whenever the player does.
#include "runtime/encounters/engine.h"

static const tg_pack_haunt *haunt_of(const tg_pack *pack, tg_id roamer, uint32_t position) {
    return &TG_ROWS(pack, haunts)[TG_ROWS(pack, roamers)[roamer].haunts.first + position];
}

static uint32_t haunt_count(const tg_world *world, tg_id roamer) {
    return TG_ROWS(world->pack, roamers)[roamer].haunts.count;
}

static uint32_t roll(tg_world *world, uint32_t bound) {
    return tg_choose(world, TG_STREAM_STEPS, bound, NULL, 0);
}

tg_roamer_info tg_roamer_get_info(const tg_world *world, tg_id roamer) {
    if (roamer == 0 || roamer >= TG_ROW_COUNT(world->pack, roamers)) return (tg_roamer_info){0};
    const tg_roamer_state *state = &world->encounters.roamers[roamer - 1];
    return (tg_roamer_info){.encounters = haunt_of(world->pack, roamer, state->haunt)->encounters,
                            .creature = state->creature,
                            .about = !state->retired &&
                                     tg_holds(world, TG_ROWS(world->pack, roamers)[roamer].when)};
}

void tg_roamers_start(tg_world *world) {
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, roamers); id++)
        world->encounters.roamers[id - 1].haunt = roll(world, haunt_count(world, id));
}

tg_id tg_roamer_takes(tg_world *world, const tg_tuning *tuning, tg_stream stream) {
    if (!TG_RATIO(tuning, roamers).times || tg_radar_active(world)) return 0;
    const tg_id area = world->state->map ? tg_area_of(world, world->state->map)
                                         : world->encounters.state->areas[0];
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, roamers); id++) {
        const tg_roamer_info info = tg_roamer_get_info(world, id);
        if (info.about && info.encounters == area &&
            tg_choose_ratio(world, stream, TG_RATIO(tuning, roamers)))
            return id;
    }
    return 0;
}

void tg_roamer_jump(tg_world *world, tg_id roamer, tg_stream stream) {
    tg_roamer_state *state = &world->encounters.roamers[roamer - 1];
    const uint32_t others = haunt_count(world, roamer) - 1;
    if (others == 0) return;
    const uint32_t choice = tg_choose(world, stream, others, NULL, 0);
    state->haunt = choice + (choice >= state->haunt);
}

/// With no link open, it jumps.
static void follow_link(tg_world *world, tg_id roamer, tg_id avoided, bool strays) {
    const tg_pack *pack = world->pack;
    tg_roamer_state *state = &world->encounters.roamers[roamer - 1];
    const tg_span links = haunt_of(pack, roamer, state->haunt)->links;
    const tg_id *ids = world->rows.ids;
    uint32_t open = 0;
    TG_EACH (i, links) open += haunt_of(pack, roamer, ids[i])->encounters != avoided;
    uint32_t choice = roll(world, open + strays);
    TG_EACH (i, links) {
        if (haunt_of(pack, roamer, ids[i])->encounters == avoided || choice-- > 0) continue;
        state->haunt = ids[i];
        return;
    }
    tg_roamer_jump(world, roamer, TG_STREAM_STEPS);
}

void tg_roamers_move(tg_world *world, bool warped) {
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, roamers); id++) {
        const tg_roamer_info info = tg_roamer_get_info(world, id);
        if (!info.about) continue;
        const tg_tuning *tuning =
            &tg_context_of(world, &(tg_site){.encounters = info.encounters})->tuning;
        if (tg_choose_ratio(world, TG_STREAM_STEPS,
                            warped ? TG_RATIO(tuning, roamer_warp_jump)
                                   : TG_RATIO(tuning, roamer_jump))) {
            tg_roamer_jump(world, id, TG_STREAM_STEPS);
            continue;
        }
        const tg_id avoided =
            TG_WHOLE(tuning, roamer_avoids) ? world->encounters.state->areas[2] : 0;
        follow_link(world, id, avoided,
                    tg_choose_ratio(world, TG_STREAM_STEPS, TG_RATIO(tuning, roamer_stray)));
    }
}

void tg_roamer_fought(tg_world *world, tg_id roamer, tg_outcome outcome) {
    if (outcome != TG_WON && outcome != TG_CAUGHT) {
        tg_roamer_jump(world, roamer, TG_STREAM_STEPS);
        return;
    }
    world->encounters.roamers[roamer - 1].retired = 1;
    tg_assign(world, TG_ROWS(world->pack, roamers)[roamer].flag, 1);
}
