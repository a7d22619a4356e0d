// The breadth-first search. A state costs its key, a slot in a hash table, and its edges, which are
// stored as the short distances that this order gives them.
#include "analysis/solver/solver.h"

enum { LOST = 1, TOUCHES = 2, EDGE_FLAG_BITS = 2, PROGRESS_EVERY = 1 << 16 };

/// A slot holds a state under four bits of its hash, which spare most looks at the keys.
#define STATE_MASK 0x0FFFFFFFU

static uint32_t *slot_for(const tg_graph *graph, uint64_t key, uint32_t *tag) {
    const uint64_t hash = (key ^ key >> 29) * 0x9E3779B97F4A7C15U;
    *tag = (uint32_t)hash & ~STATE_MASK;
    for (uint32_t at = (uint32_t)(hash >> 32 ^ hash >> 45);; at++) {
        uint32_t *slot = &graph->slots[at & (graph->slot_count - 1)];
        if (!*slot ||
            ((*slot & ~STATE_MASK) == *tag && graph->keys.items[*slot & STATE_MASK] == key))
            return slot;
    }
}

static void free_slots(tg_solver *solver) {
    tg_resize(solver->build, solver->graph.slots, 0);
    solver->graph.slots = NULL;
}

static uint32_t state_of(tg_solver *solver, uint64_t key) {
    tg_graph *graph = &solver->graph;
    uint32_t tag = 0;
    if (graph->keys.count >= graph->slot_count / 8 * 5) {
        graph->slot_count = graph->slot_count ? graph->slot_count * 2 : 1024;
        const size_t size = graph->slot_count * sizeof(uint32_t);
        free_slots(solver);
        graph->slots = memset(tg_resize(solver->build, NULL, size), 0, size);
        for (uint32_t id = TG_FIRST_STATE; id < graph->keys.count; id++) {
            uint32_t *slot = slot_for(graph, graph->keys.items[id], &tag);
            *slot = tag | id;
        }
    }
    uint32_t *slot = slot_for(graph, key, &tag);
    if (!*slot) {
        *slot = tag | graph->keys.count;
        TG_PUSH(solver->build, graph->keys, key);
    }
    return *slot & STATE_MASK;
}

static tg_writer edge_writer(tg_solver *solver) {
    tg_bytes *edges = &solver->graph.edges;
    edges->items = tg_reserve(solver->build, edges->items, edges->count,
                              (TG_MAX_TOUCHES + 2) * TG_SAVED_NUMBER_LIMIT, &edges->capacity, 1);
    return (tg_writer){.bytes = edges->items, .size = edges->count};
}

static bool add_edge(tg_solver *solver, void *user, const tg_move *move,
                     const tg_result_of_move *result) {
    (void)user, (void)move;
    const uint32_t from = solver->graph.explored;
    const uint64_t key = result->key;
    if (key == solver->graph.keys.items[from] && from != TG_ROOT_STATE && result->touch_count == 0)
        return true;
    const uint32_t to = result->stuck ? TG_STUCK_STATE : state_of(solver, key);
    const uint32_t distance = to > from ? (to - from) * 2 : (from - to) * 2 + 1;
    tg_writer out = edge_writer(solver);
    tg_write_number(&out, distance << EDGE_FLAG_BITS | (result->lost ? LOST : 0U) |
                              (result->touch_count ? TOUCHES : 0U));
    if (result->touch_count) tg_write_number(&out, result->touch_count);
    for (uint32_t i = 0; i < result->touch_count; i++) tg_write_number(&out, result->touches[i]);
    solver->graph.edges.count = (uint32_t)out.size;
    return true;
}

bool tg_next_edge(tg_reader *in, uint32_t from, tg_edge *out) {
    const uint32_t head = tg_read_number(in), distance = head >> EDGE_FLAG_BITS;
    out->to = distance % 2 ? from - distance / 2 : from + distance / 2;
    out->result.lost = (head & LOST) != 0;
    out->result.touch_count = head & TOUCHES ? tg_read_number(in) : 0;
    for (uint32_t i = 0; i < out->result.touch_count; i++)
        out->result.touches[i] = tg_read_number(in);
    return head != 0;
}

size_t tg_count_memory(tg_solver *solver, size_t extra) {
    const tg_graph *graph = &solver->graph;
    const tg_interner *situations = &solver->situations;
    const size_t bytes = extra + graph->keys.count * sizeof(uint64_t) + graph->edges.count +
                         situations->bytes.count +
                         ((size_t)(graph->slots ? graph->slot_count : 0) + situations->ends.count +
                          situations->slot_count) *
                             sizeof(uint32_t);
    if (bytes > solver->memory) solver->memory = bytes;
    return bytes;
}

static bool is_within_limits(tg_solver *solver) {
    const tg_graph *graph = &solver->graph;
    // Judging takes about as much again as the states and edges do.
    if (tg_count_memory(solver, 0) * 3 / 2 > solver->opts.max_memory)
        tg_remark(solver, &solver->doubts, "the search stopped at its limit of %zu MB",
                  solver->opts.max_memory >> 20);
    else if (graph->keys.count - TG_FIRST_STATE > solver->opts.max_states)
        tg_remark(solver, &solver->doubts, "the search stopped at its limit of %u states",
                  solver->opts.max_states);
    else
        return true;
    return false;
}

void tg_search(tg_solver *solver) {
    tg_graph *graph = &solver->graph;
    for (uint32_t i = 0; i < TG_FIRST_STATE; i++) TG_PUSH(solver->build, graph->keys, 0);
    for (; graph->explored < graph->keys.count && is_within_limits(solver); graph->explored++) {
        if (!tg_each_move(solver, graph->explored, add_edge, NULL))
            TG_PUSH(solver->build, graph->unsure, graph->explored);
        tg_writer out = edge_writer(solver);
        tg_write_number(&out, 0);
        graph->edges.count = (uint32_t)out.size;
        if (solver->opts.progress && graph->explored % PROGRESS_EVERY == PROGRESS_EVERY - 1)
            solver->opts.progress(solver->opts.user, graph->explored, graph->keys.count);
    }
    free_slots(solver);
}

void tg_free_graph(tg_solver *solver) {
    tg_resize(solver->build, solver->graph.keys.items, 0);
    tg_resize(solver->build, solver->graph.edges.items, 0);
    free_slots(solver);
    solver->graph = (tg_graph){0};
    solver->faint_keys.count = 0;
    tg_clear_interner(solver->build, &solver->situations);
}
