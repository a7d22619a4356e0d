// Turns a path of states into a replay. It is first played in the world as a player meets it; if a
// passer-by or a trainer whom the search left out gets in the way, it is played without them.
#include "analysis/solver/solver.h"

#include <stdlib.h>

typedef struct hop {
    tg_move move;
    uint64_t key; ///< Of the state that it leads to; 0 if control is lost.
    tg_path_rule rule;
    bool is_last, found;
} hop;

static bool find_hop(tg_solver *solver, void *user, const tg_move *move,
                     const tg_result_of_move *result) {
    (void)solver;
    hop *wanted = user;
    const bool must_touch = wanted->is_last && wanted->rule.finish;
    if (result->key != wanted->key || (result->lost && !wanted->rule.may_lose) ||
        (wanted->rule.avoid && tg_move_touches(result, wanted->rule.avoid) != must_touch))
        return true;
    wanted->move = *move;
    wanted->found = true;
    return false;
}

static bool is_in_state(tg_solver *solver, const tg_world *world, uint64_t key) {
    const tg_place at = world->actors.slots[TG_PLAYER].at;
    const tg_place expected = tg_place_of_key(solver, key);
    if (!tg_same_place(&at, &expected)) return false;
    // Compared with the search's own world, since only that one knows where bystanders were put.
    const size_t size = tg_write_situation(solver, world);
    const uint32_t situation = (uint32_t)(key >> 32);
    const uint8_t *bytes =
        solver->situations.bytes.items + solver->situations.ends.items[situation - 1];
    return size <= solver->situations.ends.items[situation] -
                       solver->situations.ends.items[situation - 1] &&
           memcmp(bytes, solver->scratch, size) == 0;
}

typedef struct key_list {
    tg_buffer text;
    const char *word;
    uint32_t count;
} key_list;

static void add_key(key_list *keys, const char *word) {
    if (word && keys->word && strcmp(word, keys->word) == 0) {
        keys->count++;
        return;
    }
    if (keys->word) tg_buffer_print(&keys->text, "%s%s", keys->text.size ? " " : "", keys->word);
    if (keys->count > 1) tg_buffer_print(&keys->text, "*%u", keys->count);
    keys->word = word;
    keys->count = 1;
}

static void add_keys(tg_solver *solver, key_list *keys, const tg_move *move, uint32_t facing) {
    if (move->kind == TG_MOVE_STEP) add_key(keys, tg_direction_names[move->direction]);
    if ((move->kind == TG_MOVE_ACT || move->kind == TG_MOVE_TURN) && facing != move->direction)
        add_key(keys, tg_print(solver->build, "face_%s", tg_direction_names[move->direction]));
    if (move->kind == TG_MOVE_ACT) add_key(keys, "a");
}

/// Whether the keys alone, as `run` presses them, end in the same state.
static bool do_keys_work(tg_solver *solver, const char *keys, uint64_t key, bool *has_memory) {
    tg_world *world = tg_world_new(solver->pack, &(tg_world_opts){.seed = 1});
    tg_driver *driver = tg_driver_from_keys(keys, 1);
    *has_memory = world && driver;
    bool works = *has_memory && key;
    if (works) tg_set_up_game(solver, world, false);
    while (works && tg_driver_step(driver, world)) continue;
    works = works && is_in_state(solver, world, key);
    tg_driver_free(driver);
    tg_world_free(world);
    return works;
}

static bool show(tg_solver *solver, hop *hops, uint32_t count, bool bare, tg_finding *finding) {
    const tg_world_opts opts = {.seed = 1};
    tg_showing showing = {.world = tg_world_new(solver->pack, &opts)};
    showing.recorder = showing.world ? tg_recorder_new(showing.world, &opts) : NULL;
    key_list keys = {0};
    bool faithful = showing.recorder != NULL;
    if (faithful && bare) tg_step_aside(showing.world);
    if (faithful) tg_set_up_game(solver, showing.world, bare);
    if (faithful) TG_PUSH(solver->build, showing.path, showing.world->actors.slots[TG_PLAYER].at);
    for (uint32_t i = 0; faithful && i < count; i++) {
        showing.is_stuck = hops[i].key == 0;
        faithful = hops[i].found && (bare || !hops[i].move.posed);
        if (!faithful) break;
        add_keys(solver, &keys, &hops[i].move, showing.world->actors.slots[TG_PLAYER].facing);
        const tg_result_of_move result = tg_show_move(solver, &showing, &hops[i].move);
        faithful = hops[i].key ? !result.stuck && is_in_state(solver, showing.world, hops[i].key)
                               : result.stuck;
    }
    add_key(&keys, NULL);
    const char *replay = faithful ? tg_recorder_text(showing.recorder) : NULL;
    bool has_memory = showing.recorder && !keys.text.failed && (replay || !faithful);
    if (replay && has_memory) {
        const char *words = keys.text.text ? keys.text.text : "";
        finding->replay = tg_print(solver->build, "%s", replay);
        finding->path = showing.path.items;
        finding->path_length = showing.path.count;
        if (count > 0 && do_keys_work(solver, words, hops[count - 1].key, &has_memory))
            finding->keys = tg_print(solver->build, "%s", words);
    }
    free(keys.text.text);
    tg_recorder_free(showing.recorder);
    tg_world_free(showing.world);
    if (!has_memory) tg_unwind(solver->build);
    return replay != NULL;
}

void tg_witness(tg_solver *solver, const tg_numbers *states, tg_path_rule rule,
                tg_finding *finding) {
    // The states run from the last to the root.
    const uint32_t count = states->count - 1;
    hop *hops = tg_resize(solver->build, NULL, (count + 1) * sizeof *hops);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t from = states->items[count - i];
        hops[i] = (hop){.key = solver->graph.keys.items[states->items[count - i - 1]],
                        .rule = rule,
                        .is_last = i + 1 == count};
        tg_each_move(solver, from, find_hop, &hops[i]);
        if (hops[i].found && hops[i].move.kind == TG_MOVE_FAINT &&
            !tg_has_wildlife(solver->world,
                             tg_place_of_key(solver, solver->graph.keys.items[from])))
            solver->loss_was_assumed = true;
    }
    finding->moves = count > 0 ? count - 1 : 0;
    if (!show(solver, hops, count, false, finding)) {
        show(solver, hops, count, true, finding);
        if (finding->kind == TG_FINDING_TRAP) solver->detour_was_assumed = true;
    }
    tg_resize(solver->build, hops, 0);
}
