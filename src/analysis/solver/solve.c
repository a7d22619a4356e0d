// The search begins by leaving out all that it can, and runs again with more whenever a result
// turns out to rest on something that it left out.
#include "analysis/solver/solver.h"

#include <stdio.h>

enum { DEFAULT_STATES = 30000000, MOST_STATES = 250000000, DEFAULT_MEGABYTES = 2047 };

bool tg_next_tile(const tg_solver *solver, tg_place *place) {
    const tg_pack_map *map = &TG_ROWS(solver->pack, maps)[place->map];
    do {
        if (++place->x < map->width) continue;
        place->x = 0;
        if (++place->y < map->height) continue;
        place->y = 0;
        if (++place->surface >= map->surfaces.count) return false;
    } while (tg_ground_of(solver->world, place)->terrain == 0);
    return true;
}

void tg_remark(tg_solver *solver, tg_texts *list, const char *format, ...) {
    char sentence[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    const tg_word word = tg_word_of(solver->build, sentence);
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i] == word) return;
    TG_PUSH(solver->build, *list, word);
}

const char *tg_describe_instruction(tg_solver *solver, uint32_t instruction) {
    const tg_pack_line *line = &TG_ROWS(solver->pack, lines)[instruction];
    char place[512] = "a move";
    if (instruction)
        (void)snprintf(place, sizeof place, "%s:%u", tg_text(solver->pack, line->file),
                       line->number);
    return tg_word_of(solver->build, place);
}

const char *tg_describe_tile(tg_solver *solver, tg_place place) {
    const char *map = tg_name(solver->pack, TG_KIND_MAP, place.map);
    if (place.surface)
        return tg_print(solver->build, "%s %d,%d (surface %u)", map, place.x, place.y,
                        place.surface);
    return tg_print(solver->build, "%s %d,%d", map, place.x, place.y);
}

static size_t place_count(const tg_solver *solver) {
    return solver->map_starts[TG_ROW_COUNT(solver->pack, maps)];
}

static void prepare(tg_solver *solver) {
    tg_build *build = solver->build;
    const tg_pack *pack = solver->pack;
    solver->map_starts = TG_NEW(build, size_t, TG_ROW_COUNT(pack, maps) + 1);
    for (tg_id id = 0; id < TG_ROW_COUNT(pack, maps); id++) {
        const tg_pack_map *map = &TG_ROWS(pack, maps)[id];
        solver->map_starts[id + 1] =
            solver->map_starts[id] +
            (id ? (size_t)map->width * map->height * map->surfaces.count : 1);
    }
    solver->displaced = TG_NEW_BITS(build, place_count(solver));
    solver->arrivals = TG_NEW_BITS(build, place_count(solver));
    solver->is_timed = TG_NEW(build, bool, TG_ROW_COUNT(pack, maps));
    solver->relevant = TG_NEW(build, bool, TG_ROW_COUNT(pack, variables));
    solver->decides = TG_NEW(build, bool, TG_ROW_COUNT(pack, instructions));
    solver->scripts = TG_NEW(build, tg_script_facts, TG_ROW_COUNT(pack, scripts));
    solver->characters = TG_NEW(build, tg_character_facts, TG_ROW_COUNT(pack, characters));
    solver->trainers = TG_NEW(build, bool, TG_ROW_COUNT(pack, trainers));
    solver->may_fall = TG_NEW(build, bool, TG_ROW_COUNT(pack, variables));
    tg_find_falling_flags(solver);
    solver->faints_alike = tg_has_stock_blackout(solver);
    solver->exact_losses = solver->opts.track_all;
    tg_random_seed(&solver->whim, 1, 0);
    tg_set_up_game(solver, solver->world, false);
    tg_find_poses(solver);
    tg_note_arrival(solver, solver->world->settings->start);
}

static void start_new_game(tg_solver *solver) {
    tg_world *world = solver->world;
    world->bare = true;
    tg_world_reset(world, 1);
    tg_player_enter(world, world->settings->start, world->settings->start_facing);
    tg_set_up_game(solver, world, true);
    solver->new_game =
        memcpy(tg_alloc(solver->build, 1, world->state_size), world->state, world->state_size);
}

static void search_once(tg_solver *solver) {
    tg_free_graph(solver);
    solver->findings.count = solver->assumptions.count = solver->doubts.count = 0;
    solver->has_news = solver->loss_was_assumed = solver->detour_was_assumed = false;
    solver->visited = TG_NEW_BITS(solver->build, place_count(solver));
    tg_find_relevance(solver);
    start_new_game(solver);
    tg_set_bit(solver->visited, tg_place_index(solver, solver->world->settings->start));
    tg_mark_faint_places(solver);
    tg_choose_variables(solver);
    tg_begin_situations(solver);
    tg_search(solver);
}

static bool is_fault(const tg_finding *finding) {
    return finding->kind == TG_FINDING_TRAP || finding->kind == TG_FINDING_UNREACHABLE;
}

static bool has_fault(const tg_finding *findings, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (is_fault(&findings[i])) return true;
    return false;
}

static void search_and_judge(tg_solver *solver) {
    for (;;) {
        search_once(solver);
        // The player or one of the cast may have been put where a bystander is in the way.
        if (solver->has_news && tg_cast_obstacles(solver)) continue;
        tg_judge_graph(solver);
        // If every real way to a trap leads over the goal, it is none.
        if (solver->detour_was_assumed && !solver->avoids_goals) {
            solver->avoids_goals = true;
            if (tg_cast_obstacles(solver)) continue;
        }
        if (!solver->loss_was_assumed || solver->exact_losses) return;
        solver->exact_losses = true;
    }
}

static void state_assumptions(tg_solver *solver) {
    const tg_pack *pack = solver->pack;
    bool roamers = false, answers = false;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, characters); id++)
        roamers = roamers || tg_walks_about(&TG_ROWS(pack, characters)[id]);
    for (uint32_t at = 1; at < TG_ROW_COUNT(pack, instructions); at++)
        answers = answers ||
                  (solver->decides[at] && TG_ROWS(pack, instructions)[at].command == TG_DO_REQUEST);
    if (roamers)
        tg_remark(
            solver, &solver->assumptions,
            "characters who wander or patrol step aside, and can be met anywhere on their rounds");
    if (TG_ROW_COUNT(pack, encounters) > 1 || TG_ROW_COUNT(pack, trainers) > 1)
        tg_remark(solver, &solver->assumptions,
                  "any battle can be won or lost, and generated creatures are never in the way");
    if (TG_ROW_COUNT(pack, placed) > 1)
        tg_remark(solver, &solver->assumptions, "a placed creature waits on its own tile");
    if (answers)
        tg_remark(solver, &solver->assumptions,
                  "the host may give any answer that a request declares");
    tg_remark(solver, &solver->assumptions,
              "the host does not warp the player or start scripts by itself");
}

/// A fault that some value of an undeclared variable would mend is not proven to be one.
static bool rests_on_unknowns(tg_solver *solver) {
    tg_output names = {.build = solver->build};
    for (uint32_t i = 0; i < solver->unknowns.count; i++) {
        const char *name = tg_name(solver->pack, TG_KIND_VARIABLE, solver->unknowns.items[i]);
        tg_put_item(&names, tg_print(solver->build, "'%s'", name));
    }
    const tg_solver first = *solver;
    memset(&solver->findings, 0, sizeof solver->findings);
    solver->assumptions = solver->doubts = (tg_texts){0};
    solver->free_unknowns = true;
    search_and_judge(solver);
    bool persists = false;
    for (uint32_t i = 0; i < solver->findings.count; i++)
        for (uint32_t k = 0; k < first.findings.count; k++)
            persists = persists || (is_fault(&solver->findings.items[i]) &&
                                    is_fault(&first.findings.items[k]) &&
                                    solver->findings.items[i].goal == first.findings.items[k].goal);
    solver->findings = first.findings;
    solver->assumptions = first.assumptions;
    solver->doubts = first.doubts;
    if (!persists)
        tg_remark(solver, &solver->doubts,
                  "it depends on %s, which nothing is declared to set: add a request's `effect`, "
                  "or choose a value with --set",
                  names.bytes);
    return !persists;
}

static tg_proof prove(tg_solver *solver) {
    prepare(solver);
    search_and_judge(solver);
    tg_proof proof = {.states = solver->graph.keys.count - TG_FIRST_STATE};
    bool faulty = has_fault(solver->findings.items, solver->findings.count);
    if (solver->doubts.count == 0) tg_list_unvisited(solver);
    state_assumptions(solver);
    if (faulty && solver->unknowns.count > 0) faulty = !rests_on_unknowns(solver);
    proof.verdict = solver->doubts.count > 0 ? TG_NOT_PROVEN : TG_PROVEN;
    if (faulty && !solver->is_guessing) proof.verdict = TG_FAULTY;
    proof.findings = solver->findings.items;
    proof.finding_count = solver->findings.count;
    proof.assumptions = solver->assumptions.items;
    proof.assumption_count = solver->assumptions.count;
    proof.doubts = solver->doubts.items;
    proof.doubt_count = solver->doubts.count;
    proof.memory = solver->memory;
    return proof;
}

static tg_proof give_up(const char *const *why) {
    return (tg_proof){.verdict = TG_NOT_PROVEN, .doubts = why, .doubt_count = 1};
}

tg_proof tg_solve(tg_build *build, const tg_solve_opts *opts) {
    static const char *const reasons[] = {"the solver needs a world's sources, without errors",
                                          "the world has no start", "the memory ran out"};
    if (!build->pack || build->is_prebuilt) return give_up(&reasons[0]);
    if (tg_settings(build->pack)->start.map == 0) return give_up(&reasons[1]);
    // Room for all that a script can do in one tick.
    tg_world *volatile world = tg_world_new(
        build->pack, &(tg_world_opts){.events = tg_settings(build->pack)->actors * 8 + 1024});
    if (!world || setjmp(build->arena.out_of_memory) != 0) {
        tg_world_free(world);
        return give_up(&reasons[2]);
    }
    tg_solver solver = {.build = build, .pack = build->pack, .world = world};
    if (opts) solver.opts = *opts;
    if (solver.opts.max_states == 0) solver.opts.max_states = DEFAULT_STATES;
    if (solver.opts.max_states > MOST_STATES) solver.opts.max_states = MOST_STATES;
    if (solver.opts.max_memory == 0) solver.opts.max_memory = (size_t)DEFAULT_MEGABYTES << 20;
    const tg_proof proof = prove(&solver);
    tg_free_graph(&solver);
    tg_world_free(world);
    return proof;
}
