// Plays one move on the runtime, and takes its decisions: choices, battles, answers and rolls.
#include "analysis/solver/playing.h"

enum {
    MAX_ANSWERS = 1024, ///< Of one request or roll.
    SHOWN_STUCK_TICKS = 600,
    MAX_STEPS = 100000, ///< Of the runtime, before control is taken to be lost for good.
};

static uint32_t last_instruction(const tg_playing *p) {
    const uint32_t next = p->world->state->machine.next;
    return next ? next - 1 : 0;
}

void tg_doubt(tg_playing *p, const char *why) {
    p->unsure = true;
    tg_remark(p->solver, &p->solver->doubts, "%s %s",
              tg_describe_instruction(p->solver, last_instruction(p)), why);
}

/// A menu that loops comes back to where it was, and need not be gone through again.
static bool is_new_point(tg_playing *p) {
    tg_solver *solver = p->solver;
    const tg_world *world = p->world;
    tg_writer out = {.bytes = solver->scratch, .size = tg_write_situation(solver, world)};
    tg_write_bytes(&out, &world->state->machine, sizeof(tg_machine));
    tg_write_bytes(&out, world->calls, world->state->machine.depth * sizeof *world->calls);
    tg_write_bytes(&out, &world->actors.slots[TG_PLAYER].at, sizeof(tg_place));
    tg_write_number(&out, p->result.lost + p->result.touch_count * 2);
    TG_EACH (i, tg_script_settings(solver->pack)->locals)
        if (solver->relevant[TG_ROWS(solver->pack, ids)[i]])
            tg_write_signed(&out, tg_variable(world, TG_ROWS(solver->pack, ids)[i]));
    const uint32_t known = solver->decisions.ends.count;
    return tg_intern_bytes(solver->build, &solver->decisions, out.bytes, out.size) >= known;
}

/// `may_recur` is for a choice that is a whole instruction, which a loop may come back to.
static uint32_t decide(tg_playing *p, uint64_t options, bool may_recur) {
    tg_move *move = p->move;
    if (options <= 1 || p->abandoned) return 0;
    if (p->decided < move->decision_count)
        return move->decisions[p->decided++].taken %
               (uint32_t)(options < MAX_ANSWERS ? options : MAX_ANSWERS);
    if (p->showing) return 0;
    if (options > MAX_ANSWERS) tg_doubt(p, "has more outcomes than can be tried");
    if (move->decision_count == TG_MAX_DECISIONS) tg_doubt(p, "is in too long a chain of choices");
    p->abandoned = move->decision_count == TG_MAX_DECISIONS || (may_recur && !is_new_point(p));
    if (p->abandoned) return 0;
    move->decisions[move->decision_count].taken = 0;
    move->decisions[move->decision_count++].of =
        (uint16_t)(options < MAX_ANSWERS ? options : MAX_ANSWERS);
    p->decided++;
    return 0;
}

static uint32_t choose(void *user, const tg_choice *choice) {
    tg_playing *p = user;
    if (choice->stream != TG_STREAM_SCRIPTS)
        return tg_random_roll(&p->world->state->streams[choice->stream], choice->bound);
    const uint32_t command = TG_ROWS(p->solver->pack, instructions)[last_instruction(p)].command;
    const bool is_plain_roll = command == TG_DO_CHANCE || command == TG_DO_ADD_RANDOM;
    uint32_t roll = 0;
    if (p->abandoned || command == TG_DO_WILD ||
        (is_plain_roll && !p->solver->decides[last_instruction(p)])) {
        roll = tg_random_roll(&p->solver->whim, choice->bound);
    } else {
        roll = decide(p, choice->cuts ? choice->cut_count : choice->bound, is_plain_roll);
        if (choice->cuts && roll > 0)
            roll = choice->cuts[roll - 1] < choice->bound ? choice->cuts[roll - 1] : 0;
    }
    tg_note_call(p->world, &(tg_call){.kind = TG_CALL_ROLL, .arguments = {(int32_t)roll}});
    return roll;
}

/// Whether the answer is looked at before anything else is asked.
static bool is_answer_read(const tg_solver *solver, uint32_t at) {
    const tg_pack *pack = solver->pack;
    const uint32_t read = tg_script_settings(pack)->answer << 8 | TG_OP_VARIABLE;
    for (uint32_t back = 0; ++at < TG_ROW_COUNT(pack, instructions);) {
        const tg_pack_instruction *next = &TG_ROWS(pack, instructions)[at];
        const uint32_t command = next->command;
        if (command == TG_DO_ASK || command == TG_DO_REQUEST || (command <= TG_DO_RETURN && !back))
            break;
        if (command == TG_DO_RETURN || (command == TG_DO_CALL && !back)) {
            const uint32_t from = at;
            at = back ? back : TG_ROWS(pack, scripts)[next->a].entry - 1;
            back = back ? 0 : from;
        }
        if (!solver->decides[next - TG_ROWS(pack, instructions)] ||
            (command != TG_DO_UNLESS && command != TG_DO_SET))
            continue;
        for (const uint32_t *code =
                 TG_ROWS(pack, code) + (command == TG_DO_SET ? next->b : next->a);
             *code; code++)
            if (*code == read) return true;
    }
    return false;
}

/// A replay meets creatures and trainers that the search left out, and beats them.
static bool is_tracked_battle(const tg_playing *p, const tg_request *battle) {
    const tg_solver *solver = p->solver;
    const tg_machine *machine = &p->world->state->machine;
    const tg_pack_object *met = &TG_ROWS(solver->pack, objects)[machine->self];
    if (!machine->next) return false;
    if (battle->trainers[0]) return solver->trainers[machine->trainers[0]];
    if (battle->source == TG_SOURCE_SCRIPT) return solver->decides[last_instruction(p)];
    return met->role == TG_ROLE_CHARACTER && solver->characters[met->detail].in_cast;
}

static int32_t answer_battle(tg_playing *p, const tg_request *battle) {
    static const tg_outcome outcomes[] = {TG_WON, TG_LOST, TG_FLED, TG_CAUGHT};
    if (!is_tracked_battle(p, battle)) return TG_WON;
    const tg_outcome outcome = outcomes[decide(p, battle->trainers[0] ? 3 : 4, true)];
    p->result.lost =
        p->result.lost || outcome == TG_LOST || (outcome == TG_FLED && battle->trainers[0]);
    return (int32_t)outcome;
}

static int32_t answer(tg_playing *p, const tg_request *request) {
    tg_solver *solver = p->solver;
    const uint64_t options = (uint64_t)((int64_t)request->highest - request->lowest) + 1;
    if (request->kind == TG_EVENT_SAY) return 0;
    if (request->kind == TG_EVENT_BATTLE) return answer_battle(p, request);
    if (options > UINT32_MAX) {
        if (is_answer_read(solver, last_instruction(p)))
            tg_doubt(p, tg_print(solver->build,
                                 "uses the answer to '%s', which does not declare its `answers`",
                                 tg_name(solver->pack, TG_KIND_REQUEST, request->name)));
        return 0;
    }
    // By whim, and not always the first, or a menu that changes nothing would never be left.
    const uint32_t index = solver->decides[last_instruction(p)]
                               ? decide(p, options, true)
                               : tg_random_roll(&solver->whim, (uint32_t)options);
    return (int32_t)(request->lowest + (int64_t)index);
}

static void note_visit(tg_playing *p, const tg_event *event) {
    tg_solver *solver = p->solver;
    const size_t index = tg_place_index(solver, event->at);
    tg_set_bit(solver->visited, index);
    if (event->kind == TG_EVENT_WARP)
        tg_note_arrival(solver, event->at);
    else if (p->is_led && tg_set_bit(solver->displaced, index))
        solver->has_news = true;
}

static void note_event(tg_playing *p, const tg_event *event) {
    tg_solver *solver = p->solver;
    const bool is_players = event->actor.serial == TG_PLAYER_SERIAL;
    const uint32_t role = TG_ROWS(solver->pack, objects)[event->object].role;
    if (is_players && (event->kind == TG_EVENT_STEP || event->kind == TG_EVENT_WARP)) {
        if (p->showing) TG_PUSH(solver->build, p->showing->path, event->at);
        if (!p->showing) note_visit(p, event);
        p->result.warped = p->result.warped || event->kind == TG_EVENT_WARP;
    }
    if (event->kind == TG_EVENT_TOUCH && (role == TG_ROLE_GOAL || role == TG_ROLE_NO_RETURN) &&
        !tg_move_touches(&p->result, event->object) && p->result.touch_count < TG_MAX_TOUCHES)
        p->result.touches[p->result.touch_count++] = event->object;
    if (event->kind == TG_EVENT_ERROR && !p->abandoned) {
        p->unsure = true;
        tg_remark(solver, &solver->doubts, "%s:%d never waits or ends",
                  tg_text(solver->pack, event->text), event->value);
    }
    if (event->kind != TG_EVENT_STEP && event->kind != TG_EVENT_BUMP &&
        event->kind != TG_EVENT_JUMP && event->kind != TG_EVENT_TOUCH)
        p->result.is_plain = false;
    if (!is_players) p->result.is_plain = false;
}

/// In the search, ticks in which nothing is decided are skipped.
static void step(tg_playing *p, uint32_t input) {
    tg_world *world = p->world;
    tg_machine *machine = &world->state->machine;
    if (!p->showing && input == 0) {
        machine->sleep = 0;
        const bool waiting =
            machine->busy
                ? world->actors.errands > 0 &&
                      TG_ROWS(world->pack, instructions)[machine->next].command == TG_DO_AWAIT
                : world->actors.slots[TG_PLAYER].motion != TG_MOTION_NONE;
        if (waiting) tg_skip_idle_ticks(world);
    }
    p->is_led = machine->busy != 0;
    tg_step(world, input);
    if (p->is_led || machine->busy) p->result.is_plain = false;
    for (uint32_t i = 0; i < world->events.reported; i++) note_event(p, &world->events.items[i]);
}

static void settle(tg_playing *p) {
    uint32_t limit = MAX_STEPS;
    if (p->showing) limit = p->showing->is_stuck ? SHOWN_STUCK_TICKS : MAX_STEPS * TG_WHEEL_TICKS;
    for (uint32_t steps = 0; !tg_has_control(p->world) && !p->abandoned; steps++) {
        if (steps == limit) {
            p->result.stuck = true;
            return;
        }
        const tg_request *request = tg_pending(p->world);
        if (request) {
            const int32_t reply = answer(p, request);
            (void)tg_reply(p->world, reply);
        }
        if (!tg_has_control(p->world)) step(p, 0);
    }
}

static void reload(tg_playing *p) {
    size_t size = tg_save_limit(p->world);
    void *save = tg_resize(p->solver->build, NULL, size);
    if (tg_save(p->world, save, size, &size) == TG_OK) (void)tg_load(p->world, save, size, NULL);
    tg_resize(p->solver->build, save, 0);
}

static bool draws_on_entering(const tg_pack *pack) {
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, features); id++)
        if (TG_ROWS(pack, features)[id].flags & TG_FEATURE_RANDOM) return true;
    return false;
}

static void begin(tg_playing *p) {
    const tg_move *move = p->move;
    tg_actor_state *player = &p->world->actors.slots[TG_PLAYER];
    if (move->kind == TG_MOVE_STEP) {
        step(p, 1U << move->direction);
        return;
    }
    if (move->kind == TG_MOVE_TURN) {
        if (!p->showing) player->facing = (uint8_t)tg_opposite(move->direction);
        step(p, 1U << move->direction | TG_INPUT_TURN);
        return;
    }
    if (move->kind == TG_MOVE_START && draws_on_entering(p->solver->pack)) tg_begin_again(p->world);
    if (move->kind == TG_MOVE_ACT && p->showing && player->facing != move->direction) {
        step(p, 1U << move->direction | TG_INPUT_TURN);
        settle(p);
    }
    if (move->kind == TG_MOVE_ACT) player->facing = (uint8_t)move->direction;
    if (move->posed) tg_pose(p->world, move->posed, move->pose, move->facing);
    if (move->kind == TG_MOVE_FAINT) {
        tg_faint(p->world);
        p->result.lost = true;
    }
    if (move->kind == TG_MOVE_RELOAD) reload(p);
    if (move->kind == TG_MOVE_DIAL) (void)tg_set(p->world, move->variable, move->value);
    p->result.is_plain = false;
    step(p, move->kind == TG_MOVE_ACT ? TG_INPUT_ACTION : 0);
}

void tg_play_move(tg_playing *p) {
    p->result = (tg_result_of_move){.is_plain = true};
    p->decided = 0;
    p->abandoned = false;
    p->world->oracle = choose;
    p->world->oracle_user = p;
    begin(p);
    settle(p);
    p->world->oracle = NULL;
    if (p->move->posed && p->showing && !p->result.stuck) tg_step_aside(p->world);
}

tg_result_of_move tg_show_move(tg_solver *solver, tg_showing *showing, tg_move *move) {
    tg_playing p = {.solver = solver, .world = showing->world, .move = move, .showing = showing};
    tg_play_move(&p);
    return p.result;
}
