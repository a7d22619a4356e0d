// The solver against a search that shares nothing with it but the runtime's public calls: whole
// snapshots as states, every key, every answer, and no idea of what matters.
#include "solver/proof.h"
#include "solver/random_worlds.h"

enum { MAX_STATES = 1000, MAX_EDGES = MAX_STATES * 16, SLOTS = 1 << 11 };

typedef struct edge {
    uint32_t from, to;
    bool lost, scores, is_move;
} edge;

typedef struct search {
    tg_world *world;
    tg_id goal;
    uint8_t *snapshots;
    uint64_t hashes[MAX_STATES];
    uint32_t slots[SLOTS], count, edge_count;
    edge edges[MAX_EDGES];
    bool alive[MAX_STATES];
    uint32_t distance[MAX_STATES];
} search;

/// Forgets what only counts time.
static uint32_t add_state(search *s) {
    tg_world *world = s->world;
    tg_state *state = world->state;
    state->tick = state->last_serial = state->story.rematch_steps = state->pushed = 0;
    state->last_serial = 99;
    for (uint32_t i = 0; i < TG_STREAM_COUNT; i++) tg_random_seed(&state->streams[i], 0, 0);
    for (tg_actor_state *actor = world->actors.slots;
         actor < world->actors.slots + world->actors.end; actor++) {
        actor->serial = actor->serial != 0;
        actor->emote = actor->emote_start = actor->start = actor->due = 0;
        if (!TG_ROWS(world->pack, characters)[TG_ROWS(world->pack, objects)[actor->object].detail]
                 .trainer &&
            actor->object)
            actor->facing = 0;
        actor->flags &= (uint16_t) ~(TG_ACTOR_OTHER_FOOT | TG_ACTOR_DUE);
    }
    if (!tg_pending(world)) world->actors.slots[0].facing = 0;
    const uint64_t hash = tg_hash(world);
    uint32_t slot = (uint32_t)hash % SLOTS;
    while (s->slots[slot] && s->hashes[s->slots[slot] - 1] != hash) slot = (slot + 1) % SLOTS;
    if (!s->slots[slot]) {
        memcpy(s->snapshots + s->count * world->state_size, state, world->state_size);
        s->hashes[s->count] = hash;
        s->slots[slot] = ++s->count;
    }
    return s->slots[slot] - 1;
}

static bool is_choice(const tg_request *request) {
    return request && (request->kind == TG_EVENT_ASK || request->kind == TG_EVENT_BATTLE);
}

/// Steps with `input`, and on to control or to a choice. Says whether the goal was touched.
static bool run_on(search *s, uint32_t input) {
    bool scores = false;
    do {
        if (!is_choice(tg_pending(s->world))) (void)tg_reply(s->world, 0);
        tg_step(s->world, input);
        input = 0;
        uint32_t count = 0;
        const tg_event *events = tg_events(s->world, &count);
        for (uint32_t i = 0; i < count; i++)
            scores = scores || (events[i].kind == TG_EVENT_TOUCH && events[i].object == s->goal);
    } while (!tg_has_control(s->world) && !is_choice(tg_pending(s->world)));
    return scores;
}

static bool is_too_large(const search *s) {
    return s->count > MAX_STATES - 8;
}

static void explore(search *s) {
    tg_world *world = s->world;
    run_on(s, 0);
    add_state(s);
    for (uint32_t from = 0; from < s->count && !is_too_large(s); from++) {
        for (uint32_t option = 0; option < 8; option++) {
            assert_int_equal(
                tg_restore(world, s->snapshots + from * world->state_size, world->state_size),
                TG_OK);
            const tg_request *request = tg_pending(world);
            edge e = {.from = from,
                      .is_move = !request,
                      .lost = request && request->kind == TG_EVENT_BATTLE && option == TG_LOST};
            if (request && (option > 1 || tg_reply(world, (int32_t)option) != TG_OK)) break;
            if (!request && option >= 4) world->actors.slots[0].facing = (uint8_t)(option - 4);
            const uint32_t key = option < 4 ? 1U << option : TG_INPUT_ACTION;
            e.scores = run_on(s, request ? 0 : key);
            e.to = add_state(s);
            s->edges[s->edge_count++] = e;
        }
    }
}

/// Sets `distance` to the fewest moves, never scoring on the way.
static void measure(search *s, bool may_lose) {
    memset(s->distance, 0xFF, s->count * sizeof *s->distance);
    s->distance[0] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (const edge *e = s->edges; e < s->edges + s->edge_count; e++) {
            if (e->scores || (e->lost && !may_lose) || s->distance[e->from] == UINT32_MAX ||
                s->distance[e->from] + e->is_move >= s->distance[e->to])
                continue;
            s->distance[e->to] = s->distance[e->from] + e->is_move;
            changed = true;
        }
    }
}

typedef struct truth {
    uint32_t moves; ///< Of the shortest solution; UINT32_MAX for none.
    bool has_trap;
} truth;

static truth brute_force(search *s, const tg_pack *pack) {
    s->world = tg_world_new(pack, NULL);
    s->snapshots = malloc(MAX_STATES * s->world->state_size);
    s->goal = tg_find(pack, TG_KIND_OBJECT, "m.end");
    s->count = s->edge_count = 0;
    memset(s->slots, 0, sizeof s->slots);
    memset(s->alive, 0, sizeof s->alive);
    explore(s);
    for (bool changed = true; changed;) {
        changed = false;
        for (const edge *e = s->edges + s->edge_count; e-- > s->edges;)
            if (!e->lost && !s->alive[e->from] && (e->scores || s->alive[e->to]))
                changed = s->alive[e->from] = true;
    }
    truth result = {UINT32_MAX, false};
    measure(s, false);
    for (const edge *e = s->edges; e < s->edges + s->edge_count; e++)
        if (e->scores && s->distance[e->from] != UINT32_MAX &&
            s->distance[e->from] + 1 < result.moves)
            result.moves = s->distance[e->from] + 1;
    measure(s, true);
    for (uint32_t state = 0; state < s->count; state++)
        result.has_trap = result.has_trap || (!s->alive[state] && s->distance[state] != UINT32_MAX);
    free(s->snapshots);
    tg_world_free(s->world);
    return result;
}

static void check(tg_build *build, truth expected, bool track_all, const char *text) {
    const tg_proof proof = proof_of(build, (tg_solve_opts){.track_all = track_all});
    const bool solvable = expected.moves != UINT32_MAX;
    const bool trapped = proof.finding_count > 1 && proof.findings[1].kind == TG_FINDING_TRAP;
    // A way round a bystander may be longer or shorter than one past where it has walked to.
    const bool is_exact = track_all || !(strstr(text, "trainer {") || strstr(text, "character {"));
    if (proof.verdict != (solvable && !expected.has_trap ? TG_PROVEN : TG_FAULTY) ||
        (proof.findings[0].kind == TG_FINDING_SOLUTION) != solvable ||
        (solvable && trapped != expected.has_trap) ||
        (solvable && is_exact && proof.findings[0].moves != expected.moves))
        fail_msg("%u moves, trap %d, but the solver (tracking all: %d) says\n%s\n%s",
                 expected.moves, expected.has_trap, track_all, summary_of(&proof),
                 strstr(text, "map m"));
}

static void compare(search *s, uint32_t seed, uint32_t tally[3]) {
    tg_random random;
    tg_random_seed(&random, seed, 0);
    const char *text = world_around(random_maps(&random));
    tg_build *build = build_text(text);
    const truth expected = brute_force(s, pack_of(build));
    if (is_too_large(s)) return;
    check(build, expected, false, text);
    if (seed % 4 == 0) check(build, expected, true, text);
    tally[expected.moves == UINT32_MAX ? 0 : 1 + expected.has_trap]++;
}

TEST(the_solver_agrees_with_brute_force_on_thousands_of_worlds) {
    const uint32_t worlds = world_count();
    static search s;
    uint32_t tally[3] = {0};
    for (uint32_t seed = 0; seed < worlds; seed++) {
        compare(&s, seed, tally);
        release_all();
    }
    // Unsolvable, sound and trapped worlds all came up, and most were small enough to compare.
    for (int i = 0; i < 3; i++) assert_true(tally[i] > worlds / 60);
    assert_true(tally[0] + tally[1] + tally[2] > worlds / 10 * 6);
}
