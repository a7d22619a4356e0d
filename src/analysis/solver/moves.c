// Plays each move that a state offers, once for every way that it can turn out. The ways are found
// by playing it again with the last decision changed, as an odometer counts.
#include "analysis/solver/solver.h"
#include "runtime/encounters/engine.h"

#include <stdlib.h>

enum {
    MAX_ANSWERS = 1024,    ///< Of one request or roll.
    MAX_OUTCOMES = 100000, ///< Of one move.
    SHOWN_STUCK_TICKS = 600,
    MAX_STEPS = 100000, ///< Of the runtime, before control is taken to be lost for good.
};

typedef struct playing {
    tg_solver *solver;
    tg_world *world;
    tg_move *move;
    tg_showing *showing; ///< NULL in the search.
    tg_result_of_move result;
    uint32_t decided;
    bool abandoned; ///< It came to a point of choice that the move has been at before.
    bool unsure;
} playing;

static uint32_t last_instruction(const playing *p) {
    const uint32_t next = p->world->state->machine.next;
    return next ? next - 1 : 0;
}

static void doubt(playing *p, const char *why) {
    p->unsure = true;
    tg_remark(p->solver, &p->solver->doubts, "%s %s",
              tg_describe_instruction(p->solver, last_instruction(p)), why);
}

/// A menu that loops comes back to where it was, and need not be gone through again.
static bool is_new_point(playing *p) {
    tg_solver *solver = p->solver;
    const tg_world *world = p->world;
    tg_writer out = {solver->scratch, tg_write_situation(solver, world)};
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
static uint32_t decide(playing *p, uint64_t options, bool may_recur) {
    tg_move *move = p->move;
    if (options <= 1 || p->abandoned) return 0;
    if (p->decided < move->decision_count)
        return move->decisions[p->decided++].taken %
               (uint32_t)(options < MAX_ANSWERS ? options : MAX_ANSWERS);
    if (p->showing) return 0;
    if (options > MAX_ANSWERS) doubt(p, "has more outcomes than can be tried");
    if (move->decision_count == TG_MAX_DECISIONS) doubt(p, "is in too long a chain of choices");
    p->abandoned = move->decision_count == TG_MAX_DECISIONS || (may_recur && !is_new_point(p));
    if (p->abandoned) return 0;
    move->decisions[move->decision_count].taken = 0;
    move->decisions[move->decision_count++].of =
        (uint16_t)(options < MAX_ANSWERS ? options : MAX_ANSWERS);
    p->decided++;
    return 0;
}

static uint32_t choose(void *user, const tg_choice *choice) {
    playing *p = user;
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
static bool is_tracked_battle(const playing *p, const tg_request *battle) {
    const tg_solver *solver = p->solver;
    const tg_machine *machine = &p->world->state->machine;
    const tg_pack_object *met = &TG_ROWS(solver->pack, objects)[machine->self];
    if (!machine->next) return false;
    if (battle->trainers[0]) return solver->trainers[machine->trainers[0]];
    if (battle->source == TG_SOURCE_SCRIPT) return solver->decides[last_instruction(p)];
    return met->role == TG_ROLE_CHARACTER && solver->characters[met->detail].in_cast;
}

static int32_t answer_battle(playing *p, const tg_request *battle) {
    static const tg_outcome outcomes[] = {TG_WON, TG_LOST, TG_FLED, TG_CAUGHT};
    if (!is_tracked_battle(p, battle)) return TG_WON;
    const tg_outcome outcome = outcomes[decide(p, battle->trainers[0] ? 3 : 4, true)];
    p->result.lost =
        p->result.lost || outcome == TG_LOST || (outcome == TG_FLED && battle->trainers[0]);
    return (int32_t)outcome;
}

static int32_t answer(playing *p, const tg_request *request) {
    tg_solver *solver = p->solver;
    const uint64_t options = (uint64_t)((int64_t)request->highest - request->lowest) + 1;
    if (request->kind == TG_EVENT_SAY) return 0;
    if (request->kind == TG_EVENT_BATTLE) return answer_battle(p, request);
    if (options > UINT32_MAX) {
        if (is_answer_read(solver, last_instruction(p)))
            doubt(p, tg_print(solver->build,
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

static void note_event(playing *p, const tg_event *event) {
    tg_solver *solver = p->solver;
    const bool is_players = event->actor.serial == TG_PLAYER_SERIAL;
    const uint32_t role = TG_ROWS(solver->pack, objects)[event->object].role;
    if (is_players && (event->kind == TG_EVENT_STEP || event->kind == TG_EVENT_WARP)) {
        if (p->showing) TG_PUSH(solver->build, p->showing->path, event->at);
        if (!p->showing) tg_set_bit(solver->visited, tg_place_index(solver, event->at));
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
static void step(playing *p, uint32_t input) {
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
    const uint32_t before = machine->busy;
    tg_step(world, input);
    if (before || machine->busy) p->result.is_plain = false;
    for (uint32_t i = 0; i < world->events.reported; i++) note_event(p, &world->events.items[i]);
}

static void settle(playing *p) {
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

static void reload(playing *p) {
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

static void begin(playing *p) {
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

static void play(playing *p) {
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
    playing p = {.solver = solver, .world = showing->world, .move = move, .showing = showing};
    play(&p);
    return p.result;
}

/// The state in hand, and who wants to know of its moves.
typedef struct offer {
    playing playing;
    uint32_t state;
    uint64_t key;
    tg_move_visitor *visit;
    void *user;
    bool stopped;
} offer;

static void enter(offer *o) {
    tg_solver *solver = o->playing.solver;
    if (o->state != TG_ROOT_STATE) {
        tg_enter_state(solver, o->key);
        return;
    }
    (void)tg_restore(solver->world, solver->new_game, solver->world->state_size);
    solver->loaded = solver->cast.count = 0;
}

static bool advance_decisions(tg_move *move) {
    while (move->decision_count > 0) {
        const uint32_t last = move->decision_count - 1;
        if (++move->decisions[last].taken < move->decisions[last].of) return true;
        move->decision_count--;
    }
    return false;
}

/// Leaves the world in the offer's state again.
static void try_move(offer *o, tg_move_kind kind) {
    playing *p = &o->playing;
    tg_solver *solver = p->solver;
    p->move->kind = kind;
    p->move->decision_count = 0;
    for (uint32_t outcomes = 1; !o->stopped; outcomes++) {
        play(p);
        if (!p->abandoned) o->stopped = !o->visit(solver, o->user, p->move, &p->result);
        if (p->abandoned || p->result.stuck || !p->result.is_plain)
            solver->loaded = solver->cast.count = 0;
        if (outcomes == MAX_OUTCOMES) doubt(p, "has more outcomes than can be tried");
        enter(o);
        if (o->stopped || outcomes == MAX_OUTCOMES || !advance_decisions(p->move)) break;
    }
    tg_clear_interner(solver->build, &solver->decisions);
}

static bool is_worth_using(const tg_solver *solver, const tg_passage *ahead) {
    const tg_pack *pack = solver->pack;
    const uint32_t slot = tg_occupant(solver->world, ahead->to);
    if (slot != TG_NOBODY)
        return tg_object_matters(solver, solver->world->actors.slots[slot].object);
    const tg_pack_feature *features = TG_ROWS(pack, features);
    if (TG_ROWS(pack, maps)[ahead->to.map].live &&
        features[tg_piece_at(solver->world, ahead->to)].moment == TG_ON_USE)
        return true;
    for (tg_id mark = ahead->ground->mark; mark; mark = TG_ROWS(pack, marks)[mark].next) {
        const tg_id object = TG_ROWS(pack, marks)[mark].object;
        if (features[tg_feature_of(pack, object)].moment == TG_ON_USE ||
            (TG_ROWS(pack, objects)[object].role == TG_ROLE_SIGN &&
             tg_object_matters(solver, object)))
            return true;
    }
    return false;
}

static bool is_on_rounds(const tg_solver *solver, tg_id id) {
    const tg_world *world = solver->world;
    const tg_pack_object *object =
        &TG_ROWS(solver->pack, objects)[TG_ROWS(solver->pack, characters)[id].object];
    const uint32_t slot = world->actors.character_slots[id];
    tg_pack_join where;
    return tg_map_is_near(world, object->at.map, &where) && tg_is_shown(world, id) &&
           tg_holds(world, object->when) &&
           !(slot && world->actors.slots[slot].flags & TG_ACTOR_HELD);
}

/// Tries each pose in which one who walks or looks about would see the player or be talked to.
static void try_meetings(offer *o, tg_id id, tg_place here) {
    tg_solver *solver = o->playing.solver;
    tg_move *move = o->playing.move;
    const tg_pack_character *character = &TG_ROWS(solver->pack, characters)[id];
    const uint32_t sight =
        TG_PARAMETER(&TG_ROWS(solver->pack, trainers)[character->trainer], SIGHT);
    move->posed = character->object;
    for (uint32_t direction = 0; direction < 4; direction++) {
        tg_passage ahead = {.to = here};
        move->direction = (tg_direction)direction;
        for (uint32_t distance = 1; distance <= sight || distance == 1; distance++) {
            if (!tg_look_ahead(solver->world, ahead.to, move->direction, &ahead) ||
                !tg_can_stand(ahead.ground))
                break;
            const uint32_t slot = tg_occupant(solver->world, ahead.to);
            if (slot != TG_NOBODY && solver->world->actors.slots[slot].object != move->posed) break;
            move->pose = ahead.to;
            bool talked = distance > 1 || !tg_walks_about(character);
            for (uint32_t facing = 0; facing < 4; facing++) {
                if (!tg_has_pose(solver, id, move->pose, facing)) continue;
                move->facing = (tg_direction)facing;
                const bool spots = facing == tg_opposite(direction) && distance <= sight;
                if (spots) try_move(o, TG_MOVE_WAIT);
                if (!talked) try_move(o, TG_MOVE_ACT);
                talked = talked || !spots;
            }
        }
    }
    move->posed = 0;
}

bool tg_has_wildlife(tg_world *world, tg_place place) {
    const tg_site site = tg_site_at(world, place);
    return site.encounters &&
           (site.flags & TG_SITE_ZONE ||
            (site.method && tg_has_method(world->pack, site.encounters, site.method)) ||
            tg_context_of(world, site)->rows.count > 0);
}

static void try_dials(offer *o) {
    const tg_solver *solver = o->playing.solver;
    tg_move *move = o->playing.move;
    for (const tg_dial *dial = solver->dials.items;
         dial && dial < solver->dials.items + solver->dials.count; dial++) {
        move->variable = dial->variable;
        for (uint32_t i = 0; i < dial->values.count; i++) {
            move->value = dial->values.items[i];
            if (move->value != tg_variable(solver->world, dial->variable))
                try_move(o, TG_MOVE_DIAL);
        }
    }
}

bool tg_each_move(tg_solver *solver, uint32_t state, tg_move_visitor *visit, void *user) {
    tg_world *world = solver->world;
    tg_move move;
    move.posed = 0;
    offer o = {{.solver = solver, .world = world, .move = &move},
               state,
               solver->graph.keys.items[state],
               visit,
               user,
               false};
    if (state == TG_STUCK_STATE) return true;
    enter(&o);
    if (state == TG_ROOT_STATE) {
        try_move(&o, TG_MOVE_START);
        return !o.playing.unsure;
    }
    const tg_place here = world->actors.slots[TG_PLAYER].at;
    const bool notices = TG_ROWS(solver->pack, maps)[here.map].live && tg_notice_range(world) > 0;
    for (uint32_t direction = 0; direction < 4; direction++) {
        tg_passage ahead;
        move.direction = (tg_direction)direction;
        const bool usable =
            tg_look_ahead(world, here, move.direction, &ahead) && is_worth_using(solver, &ahead);
        try_move(&o, TG_MOVE_STEP);
        if (usable) try_move(&o, TG_MOVE_ACT);
        if (notices) try_move(&o, TG_MOVE_TURN);
    }
    for (uint32_t i = 0; i < solver->posed.count; i++)
        if (is_on_rounds(solver, solver->posed.items[i]))
            try_meetings(&o, solver->posed.items[i], here);
    try_dials(&o);
    if (solver->scripts[TG_ROWS(solver->pack, map_scripts)[here.map].on_load].matters)
        try_move(&o, TG_MOVE_RELOAD);
    if (tg_bit(solver->faint_places, tg_place_index(solver, here)) || tg_has_wildlife(world, here))
        try_move(&o, TG_MOVE_FAINT);
    return !o.playing.unsure;
}
