// The step rule's counters as a Markov chain.
#include "analysis/odds/paths.h"
#include "analysis/odds/waits.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_STATES = 1 << 20, MAX_VISITS = 1 << 26 };
/// Below what a double can add to a sum near 1.
#define NEGLIGIBLE 1e-17
/// A distribution that moves less than this in a step has settled.
#define SETTLED 1e-13

typedef struct edge {
    size_t to;
    double chance;
} edge;

typedef struct state {
    tg_step_counters counters;
    size_t first_edge, edge_count;
    size_t next_in_bucket; ///< Plus 1.
    double ends;           ///< The chance that a step from here starts a battle.
    double mass, coming;   ///< Among the walks that have met nothing yet: now, and after this step.
    bool expanded;
} state;

typedef TG_GROWING(size_t) state_list;

typedef struct chain {
    tg_world *world;
    const tg_context *context;
    double met, repelled;
    TG_GROWING(state) states;
    TG_GROWING(edge) edges;
    state_list live, next;
    size_t *buckets, bucket_count;
    bool failed;
} chain;

static size_t *bucket_of(const chain *c, const tg_step_counters *counters) {
    return &c->buckets[tg_hash_bytes(0, counters, sizeof *counters) % c->bucket_count];
}

static void link_state(chain *c, size_t index) {
    size_t *bucket = bucket_of(c, &c->states.items[index].counters);
    c->states.items[index].next_in_bucket = *bucket;
    *bucket = index + 1;
}

static bool grow_states(chain *c) {
    if (!TG_MAKE_ROOM(c->states)) return false;
    if (c->bucket_count == c->states.capacity) return true;
    size_t *buckets = calloc(c->states.capacity, sizeof *buckets);
    if (!buckets) return false;
    free(c->buckets);
    c->buckets = buckets;
    c->bucket_count = c->states.capacity;
    for (size_t i = 0; i < c->states.count; i++) link_state(c, i);
    return true;
}

/// The state that the world's counters are in.
static size_t present_state(chain *c) {
    const tg_step_counters *counters = &c->world->encounters.state->counters;
    c->failed = c->failed || !grow_states(c);
    if (c->failed) return 0;
    for (size_t at = *bucket_of(c, counters); at; at = c->states.items[at - 1].next_in_bucket)
        if (memcmp(&c->states.items[at - 1].counters, counters, sizeof *counters) == 0)
            return at - 1;
    c->states.items[c->states.count] = (state){.counters = *counters};
    link_state(c, c->states.count);
    return c->states.count++;
}

static void add_edge(chain *c, double chance) {
    if (chance <= NEGLIGIBLE) return;
    const size_t to = present_state(c);
    c->failed = c->failed || !TG_MAKE_ROOM(c->edges);
    if (!c->failed) c->edges.items[c->edges.count++] = (edge){to, chance};
}

static void expand(chain *c, size_t index) {
    const size_t first = c->edges.count;
    double ends = 0;
    tg_paths paths;
    for (tg_paths_begin(&paths, c->world); tg_paths_next(&paths);) {
        c->world->encounters.state->counters = c->states.items[index].counters;
        if (!tg_triggers(c->world, c->context)) {
            add_edge(c, paths.chance);
            continue;
        }
        ends += paths.chance * c->met;
        add_edge(c, paths.chance * (1 - c->met - c->repelled));
        tg_heed_verdict(c->world, TG_REPELLED);
        add_edge(c, paths.chance * c->repelled);
    }
    state *from = &c->states.items[index];
    from->first_edge = first;
    from->edge_count = c->edges.count - first;
    from->ends = ends;
    from->expanded = true;
}

static void pour(chain *c, size_t to, double mass) {
    if (c->states.items[to].coming == 0) {
        c->failed = c->failed || !TG_MAKE_ROOM(c->next);
        if (c->failed) return;
        c->next.items[c->next.count++] = to;
    }
    c->states.items[to].coming += mass;
}

/// Scales what was poured to a sum of 1, and returns how far that is from the last distribution.
static double settle(chain *c) {
    double total = 0, moved = 0;
    for (size_t i = 0; i < c->next.count; i++) total += c->states.items[c->next.items[i]].coming;
    for (size_t i = 0; i < c->next.count; i++) {
        const state *to = &c->states.items[c->next.items[i]];
        moved += fabs(to->coming / total - to->mass);
    }
    for (size_t i = 0; i < c->live.count; i++) c->states.items[c->live.items[i]].mass = 0;
    for (size_t i = 0; i < c->next.count; i++) {
        state *to = &c->states.items[c->next.items[i]];
        to->mass = to->coming / total;
        to->coming = 0;
    }
    const state_list spare = c->live;
    c->live = c->next;
    c->next = spare;
    c->next.count = 0;
    return moved;
}

/// Moves the distribution on by a step, and returns the part of it that ends there.
static double advance(chain *c) {
    double hazard = 0;
    for (size_t i = 0; i < c->live.count && !c->failed; i++) {
        const size_t index = c->live.items[i];
        if (c->states.items[index].mass < NEGLIGIBLE) continue;
        if (!c->states.items[index].expanded) expand(c, index);
        const state from = c->states.items[index];
        hazard += from.mass * from.ends;
        for (size_t e = from.first_edge; e < from.first_edge + from.edge_count; e++)
            pour(c, c->edges.items[e].to, from.mass * c->edges.items[e].chance);
    }
    return fmin(hazard, 1);
}

static void walk(chain *c, tg_wait *wait) {
    const size_t start = present_state(c);
    if (!c->failed) pour(c, start, 1);
    settle(c);
    for (size_t visits = 0; !c->failed && wait->left > NEGLIGIBLE; visits += c->live.count) {
        if (visits > MAX_VISITS || c->states.count > MAX_STATES) {
            wait->mean = NAN;
            return;
        }
        wait->hazard = advance(c);
        // From a settled distribution on, the wait is geometric.
        if (settle(c) < SETTLED) {
            wait->mean += wait->hazard > 0 ? wait->left / wait->hazard : INFINITY;
            return;
        }
        c->failed = c->failed || !TG_MAKE_ROOM(wait->ends);
        if (c->failed) return;
        wait->ends.items[wait->ends.count++] = wait->left * wait->hazard;
        wait->mean += wait->left;
        wait->left *= 1 - wait->hazard;
    }
}

bool tg_wait_measure(tg_wait *wait, tg_world *world, const tg_context *context, double met,
                     double repelled) {
    free(wait->ends.items);
    *wait = (tg_wait){.left = 1};
    if (met <= 0) {
        wait->mean = INFINITY;
        return true;
    }
    chain c = {.world = world, .context = context, .met = met, .repelled = repelled};
    walk(&c, wait);
    free(c.states.items);
    free(c.edges.items);
    free(c.live.items);
    free(c.next.items);
    free(c.buckets);
    return !c.failed;
}
