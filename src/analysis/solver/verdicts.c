// Reads the finished graph. Going backwards from a goal gives the states that can still reach it;
// going forwards from the start gives its shortest solution, and the shortest way to lose it.
// A state that was not fully explored counts as one that can, so a trap that is reported is real.
#include "analysis/solver/solver.h"

#include <stdlib.h>

enum { MAX_TRAPS = 5, MAX_POCKET = 4096 };

#define UNSEEN UINT32_MAX

typedef struct judge {
    tg_solver *solver;
    const tg_graph *graph;
    uint32_t count;
    tg_numbers goals;  ///< Just 0, for the start, in a world that has none.
    uint32_t **alive;  ///< By goal, a bit for each state.
    uint32_t *starts;  ///< By state: where its edges begin, first those into it and then those out.
    uint32_t *sources; ///< Of the edges into each state.
    uint32_t *queue, *parents;
} judge;

bool tg_move_touches(const tg_result_of_move *result, tg_id object) {
    for (uint32_t i = 0; i < result->touch_count; i++)
        if (result->touches[i] == object) return true;
    return false;
}

static bool passes_no_return(const judge *j, const tg_edge *edge) {
    for (uint32_t i = 0; i < edge->result.touch_count; i++)
        if (TG_ROWS(j->solver->pack, objects)[edge->result.touches[i]].role == TG_ROLE_NO_RETURN)
            return true;
    return false;
}

static uint32_t *new_numbers(const judge *j, size_t count) {
    return memset(tg_resize(j->solver->build, NULL, (count + 2) * sizeof(uint32_t)), 0,
                  (count + 2) * sizeof(uint32_t));
}

static tg_reader edges_from(const judge *j, size_t offset) {
    return (tg_reader){.at = j->graph->edges.items + offset,
                       .end = j->graph->edges.items + j->graph->edges.count};
}

static tg_place place_of(const judge *j, uint32_t state) {
    return tg_place_of_key(j->solver, j->graph->keys.items[state]);
}

/// Losing a battle is never the way to anything, so those edges are left out.
static void reverse_edges(judge *j) {
    tg_edge edge;
    j->starts = new_numbers(j, j->count);
    for (uint32_t pass = 0; pass < 2; pass++) {
        tg_reader in = edges_from(j, 0);
        for (uint32_t from = 0; from < j->graph->explored; from++) {
            while (tg_next_edge(&in, from, &edge)) {
                if (!edge.result.lost && pass == 0) j->starts[edge.to + 2]++;
                if (!edge.result.lost && pass == 1) j->sources[j->starts[edge.to + 1]++] = from;
            }
        }
        for (uint32_t i = 1; pass == 0 && i < j->count + 2; i++) j->starts[i] += j->starts[i - 1];
        if (pass == 0) j->sources = new_numbers(j, j->starts[j->count + 1]);
    }
    tg_count_memory(j->solver, ((size_t)j->count * 2 + j->starts[j->count]) * sizeof(uint32_t));
}

static void revive(judge *j, uint32_t *alive, uint32_t *length, uint32_t state) {
    if (tg_set_bit(alive, state)) j->queue[(*length)++] = state;
}

/// With no goal, home is where a new game begins, and where a point of no return leads.
static void revive_homes(judge *j, uint32_t *alive, uint32_t *length) {
    tg_solver *solver = j->solver;
    uint32_t *homes =
        TG_NEW_BITS(solver->build, solver->map_starts[TG_ROW_COUNT(solver->pack, maps)]);
    tg_reader in = edges_from(j, 0);
    tg_edge edge;
    for (uint32_t from = 0; from < j->graph->explored; from++)
        while (tg_next_edge(&in, from, &edge))
            if (edge.to >= TG_FIRST_STATE &&
                ((from == TG_ROOT_STATE && !edge.result.lost) || passes_no_return(j, &edge)))
                tg_set_bit(homes, tg_place_index(solver, place_of(j, edge.to)));
    for (uint32_t state = TG_FIRST_STATE; state < j->count; state++)
        if (tg_bit(homes, tg_place_index(solver, place_of(j, state))))
            revive(j, alive, length, state);
}

static uint32_t *find_alive(judge *j, tg_id goal) {
    uint32_t *alive = TG_NEW_BITS(j->solver->build, j->count), length = 0;
    tg_reader in = edges_from(j, 0);
    tg_edge edge;
    if (!goal) revive_homes(j, alive, &length);
    for (uint32_t from = 0; goal && from < j->graph->explored; from++)
        while (tg_next_edge(&in, from, &edge))
            if (!edge.result.lost && tg_move_touches(&edge.result, goal))
                revive(j, alive, &length, from);
    for (uint32_t state = j->graph->explored; state < j->count; state++)
        revive(j, alive, &length, state);
    for (uint32_t i = 0; i < j->graph->unsure.count; i++)
        revive(j, alive, &length, j->graph->unsure.items[i]);
    for (uint32_t i = 0; i < length; i++)
        for (uint32_t at = j->starts[j->queue[i]]; at < j->starts[j->queue[i] + 1]; at++)
            revive(j, alive, &length, j->sources[at]);
    return alive;
}

static void index_edges(judge *j) {
    tg_reader in = edges_from(j, 0);
    tg_edge edge;
    for (uint32_t from = 0; from < j->count; from++) {
        j->starts[from] = (uint32_t)(in.at - j->graph->edges.items);
        while (tg_next_edge(&in, from, &edge)) continue;
    }
}

/// A breadth-first walk, which the caller drives an edge at a time.
typedef struct walk {
    judge *j;
    uint32_t head, length, from;
    tg_reader in;
    tg_edge edge;
} walk;

static walk walk_from(judge *j, uint32_t state) {
    memset(j->parents, 0xFF, j->count * sizeof *j->parents);
    j->parents[state] = j->queue[0] = state;
    return (walk){.j = j, .length = 1};
}

static bool next_edge(walk *w) {
    while (!tg_next_edge(&w->in, w->from, &w->edge)) {
        if (w->head == w->length) return false;
        w->from = w->j->queue[w->head++];
        w->in = edges_from(w->j, w->j->starts[w->from]);
    }
    return true;
}

static void follow(walk *w) {
    if (w->j->parents[w->edge.to] != UNSEEN) return;
    w->j->parents[w->edge.to] = w->from;
    w->j->queue[w->length++] = w->edge.to;
}

/// Adds a finding with the way to `last` and on to `beyond`, unless that is UNSEEN.
static tg_finding *report(judge *j, tg_finding finding, tg_path_rule rule, uint32_t last,
                          uint32_t beyond) {
    tg_numbers states = {0};
    if (beyond != UNSEEN) TG_PUSH(j->solver->build, states, beyond);
    for (; last != TG_ROOT_STATE; last = j->parents[last]) TG_PUSH(j->solver->build, states, last);
    TG_PUSH(j->solver->build, states, TG_ROOT_STATE);
    tg_witness(j->solver, &states, rule, &finding);
    TG_PUSH(j->solver->build, j->solver->findings, finding);
    return &TG_LAST(j->solver->findings);
}

/// A goal may cover several tiles: this is `place` if it is one of them, and otherwise the first.
static tg_place tile_of_goal(const judge *j, tg_id goal, tg_place place) {
    const tg_pack *pack = j->solver->pack;
    for (tg_id mark = tg_ground_of(j->solver->world, &place)->mark; mark;
         mark = TG_ROWS(pack, marks)[mark].next)
        if (TG_ROWS(pack, marks)[mark].object == goal) return place;
    return TG_ROWS(pack, objects)[goal].at;
}

static const char *describe_goal(judge *j, tg_id goal, tg_place near) {
    const tg_object_info info = tg_object_get_info(j->solver->pack, goal);
    if (!goal) return "the start";
    return tg_print(j->solver->build, "the goal %s%sat %s", info.name, *info.name ? " " : "",
                    tg_describe_tile(j->solver, tile_of_goal(j, goal, near)));
}

/// Reports the shortest solution; without one, the way to as near as one gets.
static bool solve(judge *j, tg_id goal, const uint32_t *alive) {
    tg_solver *solver = j->solver;
    const tg_place at = TG_ROWS(solver->pack, objects)[goal].at;
    uint32_t nearest = TG_ROOT_STATE, least = UINT32_MAX;
    for (walk w = walk_from(j, TG_ROOT_STATE); next_edge(&w);) {
        if (w.edge.result.lost) continue;
        if (tg_move_touches(&w.edge.result, goal)) {
            const tg_place end = tile_of_goal(j, goal, place_of(j, w.edge.to));
            tg_finding *found =
                report(j, (tg_finding){.kind = TG_FINDING_SOLUTION, .goal = goal, .at = end},
                       (tg_path_rule){.avoid = goal, .finish = true}, w.from, w.edge.to);
            found->message =
                tg_print(solver->build, "%s is reached in %u move%s", describe_goal(j, goal, end),
                         found->moves, found->moves == 1 ? "" : "s");
            return true;
        }
        if (j->parents[w.edge.to] != UNSEEN) continue;
        follow(&w);
        const tg_place here = place_of(j, w.edge.to);
        const uint32_t distance = here.map == at.map
                                      ? (uint32_t)(abs(here.x - at.x) + abs(here.y - at.y))
                                      : UINT32_MAX - 1;
        if (distance < least && here.map) {
            least = distance;
            nearest = w.edge.to;
        }
    }
    if (tg_bit(alive, TG_ROOT_STATE)) return true; // It may lie in what was not explored.
    const bool is_untimely = least == 0 && TG_ROWS(solver->pack, objects)[goal].when;
    report(j,
           (tg_finding){.kind = TG_FINDING_UNREACHABLE,
                        .goal = goal,
                        .at = at,
                        .message = tg_print(solver->build, "%s cannot be reached%s",
                                            describe_goal(j, goal, at),
                                            is_untimely ? " while its `when` holds" : "")},
           (tg_path_rule){0}, nearest, UNSEEN);
    return false;
}

static void add_pocket(judge *j, tg_finding *finding, uint32_t trap) {
    tg_solver *solver = j->solver;
    uint32_t *seen =
        TG_NEW_BITS(solver->build, solver->map_starts[TG_ROW_COUNT(solver->pack, maps)]);
    tg_places pocket = {0};
    walk w = walk_from(j, trap);
    while (w.length < MAX_POCKET * 16 && next_edge(&w))
        if (!w.edge.result.lost) follow(&w);
    for (uint32_t i = 0; i < w.length && pocket.count < MAX_POCKET; i++) {
        const tg_place place = place_of(j, j->queue[i]);
        if (place.map && tg_set_bit(seen, tg_place_index(solver, place)))
            TG_PUSH(solver->build, pocket, place);
    }
    finding->pocket = pocket.items;
    finding->pocket_size = pocket.count;
}

static bool is_reported(const judge *j, uint32_t first, tg_place at) {
    for (uint32_t i = first; i < j->solver->findings.count; i++)
        if (tg_same_place(&j->solver->findings.items[i].at, &at)) return true;
    return false;
}

/// A goal that has been reached, or given up at a point of no return, can no longer be lost.
static bool find_traps(judge *j, tg_id goal, const uint32_t *alive, bool may_lose) {
    tg_solver *solver = j->solver;
    const uint32_t first = solver->findings.count;
    uint32_t traps[MAX_TRAPS], count = 0;
    for (walk w = walk_from(j, TG_ROOT_STATE); count < MAX_TRAPS && next_edge(&w);) {
        const tg_edge *edge = &w.edge;
        if ((edge->result.lost && !may_lose) || (goal && tg_move_touches(&edge->result, goal)))
            continue;
        if (tg_bit(alive, edge->to)) {
            follow(&w);
            continue;
        }
        const bool frozen = edge->to == TG_STUCK_STATE;
        const tg_place at = place_of(j, frozen ? w.from : edge->to);
        if ((!frozen && passes_no_return(j, edge)) || is_reported(j, first, at)) continue;
        const char *tile = at.map ? tg_describe_tile(solver, at) : "the start";
        const char *message =
            frozen ? tg_print(solver->build, "from %s the player can lose control for good", tile)
                   : tg_print(solver->build, "at %s%s the player can no longer reach %s", tile,
                              edge->result.lost ? ", after losing a battle," : "",
                              describe_goal(j, goal, at));
        report(j, (tg_finding){.kind = TG_FINDING_TRAP, .goal = goal, .at = at, .message = message},
               (tg_path_rule){.may_lose = may_lose, .avoid = goal}, w.from, edge->to);
        traps[count++] = edge->to;
    }
    for (uint32_t i = 0; i < count; i++)
        add_pocket(j, &solver->findings.items[first + i], traps[i]);
    return count > 0;
}

void tg_judge_graph(tg_solver *solver) {
    tg_build *build = solver->build;
    judge j = {.solver = solver, .graph = &solver->graph, .count = solver->graph.keys.count};
    for (tg_id id = 1; id < TG_ROW_COUNT(solver->pack, objects); id++)
        if (TG_ROWS(solver->pack, objects)[id].role == TG_ROLE_GOAL) TG_PUSH(build, j.goals, id);
    if (j.goals.count == 0) TG_PUSH(build, j.goals, 0);

    reverse_edges(&j);
    j.queue = new_numbers(&j, j.count);
    j.alive = TG_NEW(build, uint32_t *, j.goals.count);
    for (uint32_t i = 0; i < j.goals.count; i++) j.alive[i] = find_alive(&j, j.goals.items[i]);
    tg_resize(build, j.sources, 0);

    index_edges(&j);
    j.parents = new_numbers(&j, j.count);
    for (uint32_t i = 0; i < j.goals.count; i++) {
        const tg_id goal = j.goals.items[i];
        if (goal && !solve(&j, goal, j.alive[i])) continue;
        // A trap that needs no lost battle is the more telling.
        if (!find_traps(&j, goal, j.alive[i], false)) find_traps(&j, goal, j.alive[i], true);
    }
    tg_resize(build, j.starts, 0);
    tg_resize(build, j.queue, 0);
    tg_resize(build, j.parents, 0);
}
