// Warps, trainers, switches and encounter areas that no search came near.
#include "analysis/solver/solver.h"
#include "runtime/encounters/engine.h"

static bool is_visited(const tg_solver *solver, tg_place place) {
    return tg_bit(solver->visited, tg_place_index(solver, place));
}

static bool is_beside_visited(const tg_solver *solver, tg_place place) {
    tg_passage ahead;
    for (uint32_t direction = 0; direction < 4; direction++)
        if (tg_look_ahead(solver->world, place, (tg_direction)direction, &ahead) &&
            is_visited(solver, ahead.to))
            return true;
    return is_visited(solver, place);
}

static void report(tg_solver *solver, tg_place at, const char *what, const char *name) {
    const char *message = tg_print(solver->build, "the %s %s%sat %s can never be reached", what,
                                   name, *name ? " " : "", tg_describe_tile(solver, at));
    TG_PUSH(solver->build, solver->findings,
            (tg_finding){.kind = TG_FINDING_UNVISITED, .at = at, .message = message});
}

static void note_seen(tg_solver *solver, void *reached, tg_sight_tile seen) {
    *(bool *)reached = *(bool *)reached || is_visited(solver, seen.place);
}

static bool is_met(tg_solver *solver, tg_id character) {
    const tg_places *tiles = &solver->characters[character].tiles;
    bool met = false;
    for (uint32_t i = 0; i < tiles->count && !met; i++)
        met = is_beside_visited(solver, tiles->items[i]);
    tg_each_tile_in_sight(solver, character, note_seen, &met);
    return met;
}

/// The tiles of one map that draw from one table.
typedef struct area {
    tg_site site;
    tg_place first;
    bool reached;
} area;

static void survey_map(tg_solver *solver, tg_id map, bool *reached) {
    const tg_pack *pack = solver->pack;
    TG_LIST(area) areas = {0};
    for (tg_place place = {.map = (uint16_t)map, .x = -1}; tg_next_tile(solver, &place);) {
        const tg_pack_ground *ground = tg_ground_of(solver->world, &place);
        for (tg_id mark = ground->mark; mark; mark = TG_ROWS(pack, marks)[mark].next) {
            const tg_id object = TG_ROWS(pack, marks)[mark].object;
            const uint32_t role = TG_ROWS(pack, objects)[object].role;
            const bool is_stepped_on = role == TG_ROLE_WARP || role == TG_ROLE_TRIGGER;
            reached[object] = reached[object] || (is_stepped_on ? is_visited(solver, place)
                                                                : is_beside_visited(solver, place));
        }
        tg_site site = tg_site_at(solver->world, &place);
        if (ground->zone) site.method = 0;
        if (!tg_can_stand(ground) ||
            !(ground->zone || (site.encounters && site.method &&
                               tg_has_method(pack, site.encounters, site.method))))
            continue;
        uint32_t i = 0;
        while (i < areas.count && (areas.items[i].site.encounters != site.encounters ||
                                   areas.items[i].site.method != site.method))
            i++;
        if (i == areas.count) TG_PUSH(solver->build, areas, (area){site, place, false});
        areas.items[i].reached = areas.items[i].reached || is_visited(solver, place);
    }
    for (const area *a = areas.items; a && a < areas.items + areas.count; a++) {
        if (a->reached) continue;
        const char *set = tg_name(pack, TG_KIND_ENCOUNTERS, a->site.encounters);
        report(solver, a->first, "encounter area",
               a->site.method ? tg_print(solver->build, "%s (%s)", set,
                                         tg_name(pack, TG_KIND_WORD, a->site.method))
                              : set);
    }
}

void tg_list_unvisited(tg_solver *solver) {
    const tg_pack *pack = solver->pack;
    tg_visit_behind_bystanders(solver);
    bool *reached = TG_NEW(solver->build, bool, TG_ROW_COUNT(pack, objects));
    for (tg_id map = 1; map < TG_ROW_COUNT(pack, maps); map++) survey_map(solver, map, reached);
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, objects); id++) {
        const tg_pack_object *object = &TG_ROWS(pack, objects)[id];
        const tg_object_info info = tg_object_get_info(pack, id);
        const bool is_character = object->role == TG_ROLE_CHARACTER;
        const bool is_trainer = is_character && TG_ROWS(pack, characters)[object->detail].trainer;
        const tg_pack_feature *feature = &TG_ROWS(pack, features)[tg_feature_of(pack, id)];
        const bool is_switch = feature->kind == TG_FEATURE_REGION &&
                               feature->moment >= TG_ON_STEP && feature->moment <= TG_ON_BUMP;
        if ((object->role == TG_ROLE_FEATURE && !is_switch) || object->role == TG_ROLE_GOAL ||
            object->role == TG_ROLE_NO_RETURN ||
            !(is_trainer || object->role == TG_ROLE_TRIGGER || tg_object_matters(solver, id)))
            continue;
        if (!(is_character ? is_met(solver, object->detail) : reached[id]))
            report(solver, info.at, info.class_name, info.name);
    }
}
