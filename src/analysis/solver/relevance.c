// What can affect a route, worked backwards from what decides where a step leads. All the rest is
// left out of the state, or forty chests would make a million million states.
#include "analysis/solver/solver.h"

/// One pass over the world. Passes repeat until one finds nothing new.
typedef struct pass {
    tg_solver *solver;
    const tg_pack *pack;
    bool grew;
    uint32_t *weight; ///< By instruction: how many before it in its script can affect a route.
} pass;

static void learn(pass *p, bool *fact, bool holds) {
    p->grew = p->grew || (holds && !*fact);
    *fact = *fact || holds;
}

static void need(pass *p, tg_expression expression) {
    for (const uint32_t *code = TG_ROWS(p->pack, code) + expression; *code != TG_OP_END; code++)
        if ((*code & 0xFF) == TG_OP_VARIABLE) learn(p, &p->solver->relevant[*code >> 8], true);
}

static const tg_model_script *model_of(const tg_solver *solver, tg_id script) {
    return &solver->build->scripts->scripts.items[script - 1];
}

/// The standard library's part in a battle is judged by where the trainer can stand.
static bool is_stock(const tg_solver *solver, tg_id script) {
    const tg_model_script *model = model_of(solver, script);
    return model->is_sequence || tg_is_built_in(solver->build, model->at);
}

static tg_character_facts *character_named(const pass *p, uint32_t who) {
    const bool named = who != TG_WHO_PLAYER && who < TG_WHO_TRAINER;
    return &p->solver->characters[named ? TG_ROWS(p->pack, objects)[who].detail : 0];
}

static bool directs_route(pass *p, const tg_pack_instruction *instruction) {
    tg_character_facts *character = character_named(p, instruction->a);
    const bool is_self = instruction->a >= TG_WHO_TRAINER;
    const tg_id detail = (tg_id)(character - p->solver->characters);
    const tg_pack_character *record = &TG_ROWS(p->pack, characters)[detail];
    switch (instruction->command) {
    case TG_DO_SHOW:
    case TG_DO_HIDE:
        learn(p, &character->may_be_shown, !is_self && instruction->command == TG_DO_SHOW);
        learn(p, &character->is_toggled, !is_self);
        return is_self ? instruction->command == TG_DO_SHOW : character->in_cast;
    case TG_DO_TURN:
    case TG_DO_FACE:
        // Only a trainer's facing matters, and turning one puts its sight anywhere.
        learn(p, &character->is_moved, record->trainer != 0);
        return record->trainer != 0;
    case TG_DO_HOLD:
        if (!is_self && !tg_walks_about(record)) return false;
        break;
    default: break;
    }
    if (detail && tg_walks_about(record)) {
        if (record->habit == TG_WANDER && instruction->command == TG_DO_MOVE) return false;
        tg_remark(p->solver, &p->solver->doubts,
                  "%s stops '%s' somewhere on its rounds, where it may be in the way",
                  tg_describe_instruction(p->solver,
                                          (uint32_t)(instruction - TG_ROWS(p->pack, instructions))),
                  tg_name(p->pack, TG_KIND_OBJECT, instruction->a));
    }
    learn(p, &character->is_moved, detail != 0);
    return true;
}

/// Whether an instruction can change a route by itself.
static bool changes_route(pass *p, const tg_pack_instruction *instruction) {
    const tg_solver *solver = p->solver;
    switch (instruction->command) {
    case TG_DO_SET:
    case TG_DO_SET_TO:
    case TG_DO_ADD_RANDOM:
        return solver->relevant[instruction->a] &&
               !TG_ROWS(p->pack, variables)[instruction->a].local;
    case TG_DO_CALL: return solver->scripts[instruction->a].matters;
    case TG_DO_MOVE:
    case TG_DO_APPROACH:
    case TG_DO_HOLD:
    case TG_DO_SHOW:
    case TG_DO_HIDE:
    case TG_DO_TURN:
    case TG_DO_FACE: return directs_route(p, instruction);
    case TG_DO_WILD:
    case TG_DO_FIGHT: return solver->exact_losses;
    case TG_DO_ENGAGE:
        return solver->exact_losses || solver->trainers[instruction->a] ||
               solver->trainers[instruction->b];
    case TG_DO_END:
    case TG_DO_RETURN:
    case TG_DO_RESUME:
    case TG_DO_JUMP:
    case TG_DO_UNLESS:
    case TG_DO_CHANCE:
    case TG_DO_SPEAKER:
    case TG_DO_SETTLE:
    case TG_DO_SAY:
    case TG_DO_ASK:
    case TG_DO_CHOICE:
    case TG_DO_REQUEST:
    case TG_DO_WAIT:
    case TG_DO_LOCK:
    case TG_DO_RELEASE:
    case TG_DO_EMOTE:
    case TG_DO_AWAIT:
    case TG_DO_REVEAL:
    case TG_DO_NEXT_TRAINER: return false;
    default: return true; // So a new command is safe until it is listed.
    }
}

static bool is_blackout(const tg_solver *solver, tg_id script) {
    return tg_bound(tg_word_of(solver->build, "blackout"), "snippet")->value == script;
}

bool tg_has_stock_blackout(const tg_solver *solver) {
    return is_stock(solver, tg_script_settings(solver->pack)->wild_loss) &&
           is_stock(solver, tg_bound(tg_word_of(solver->build, "blackout"), "snippet")->value);
}

static void follow_call(pass *p, tg_id id, tg_id callee) {
    tg_script_facts *facts = &p->solver->scripts[id], *called = &p->solver->scripts[callee];
    learn(p, &called->is_called, true);
    learn(p, &called->runs_for_cast, facts->runs_for_cast);
    learn(p, &facts->hides_self, called->hides_self);
    learn(p, &facts->may_exit, called->may_exit);
    learn(p, &facts->can_faint, called->can_faint || is_blackout(p->solver, callee));
}

/// Learns what a script can do, and counts the instructions whose running matters.
static void weigh(pass *p, tg_id id, uint32_t first, uint32_t end) {
    tg_solver *solver = p->solver;
    tg_script_facts *facts = &solver->scripts[id];
    const bool stock = is_stock(solver, id);
    const bool counts =
        facts->matters || facts->is_called || (facts->hides_self && facts->runs_for_cast);
    p->weight[first] = 0;
    for (uint32_t at = first; at < end; at++) {
        const tg_pack_instruction *instruction = &TG_ROWS(p->pack, instructions)[at];
        const uint32_t command = instruction->command, a = instruction->a;
        const bool calls = command == TG_DO_CALL;
        const bool hides_self =
            (command == TG_DO_HIDE && a >= TG_WHO_TRAINER) || (command == TG_DO_WILD && a == 0);
        const bool exits = command == TG_DO_END || command == TG_DO_RESUME;
        if (calls) follow_call(p, id, a);
        const bool changes =
            (calls ? !is_blackout(solver, a) || !stock : !stock) && changes_route(p, instruction);
        learn(p, &facts->matters, changes);
        learn(p, &facts->hides_self, hides_self);
        learn(p, &facts->may_exit, exits);

        const bool feeds =
            (command == TG_DO_SET || command == TG_DO_SET_TO || command == TG_DO_ADD_RANDOM) &&
            solver->relevant[a];
        const bool answers = (command == TG_DO_ASK || command == TG_DO_REQUEST) &&
                             solver->relevant[tg_script_settings(p->pack)->answer];
        const bool fights = command == TG_DO_ENGAGE || command == TG_DO_WILD;
        const bool leaves = exits || (command == TG_DO_RETURN && facts->matters) ||
                            (calls && solver->scripts[a].may_exit);
        const bool toggles =
            facts->runs_for_cast && (hides_self || (calls && solver->scripts[a].hides_self));
        p->weight[at + 1] = p->weight[at] + (changes || toggles ||
                                             (counts && (feeds || answers || fights || leaves)));
    }
}

/// Where the ways that part at a branch are one again.
static uint32_t end_of_branch(const tg_pack *pack, uint32_t at) {
    const tg_pack_instruction *code = TG_ROWS(pack, instructions);
    uint32_t end = code[at].command == TG_DO_ASK ? code[at + code[at].b].b : code[at].b;
    if (code[end - 1].command == TG_DO_JUMP && code[end - 1].b > end) end = code[end - 1].b;
    return end;
}

static void follow_script(pass *p, tg_id id) {
    tg_solver *solver = p->solver;
    const uint32_t first = TG_ROWS(p->pack, scripts)[id].entry, end = model_of(solver, id)->end;
    weigh(p, id, first, end);
    const bool stock = is_stock(solver, id), live = stock || p->weight[end] > 0;
    for (uint32_t at = first; live && at < end; at++) {
        const tg_pack_instruction *instruction = &TG_ROWS(p->pack, instructions)[at];
        const uint32_t command = instruction->command;
        const bool branches =
            command == TG_DO_UNLESS || command == TG_DO_CHANCE || command == TG_DO_ASK;
        // A question with one choice has no jump that tells where it ends, and needs none.
        const bool decides =
            p->weight[at + 1] > p->weight[at] ||
            (branches && (stock || p->weight[end_of_branch(p->pack, at)] > p->weight[at]));
        learn(p, &solver->decides[at], decides);
        if (decides && command == TG_DO_UNLESS) need(p, instruction->a);
        if (decides && (command == TG_DO_SET || command == TG_DO_RIDE || command == TG_DO_SEND))
            need(p, instruction->b);
        if (command == TG_DO_ENGAGE && solver->scripts[id].matters) {
            learn(p, &solver->trainers[instruction->a], true);
            learn(p, &solver->trainers[instruction->b], instruction->b != 0);
        }
    }
}

static void follow_trainer(pass *p, tg_id id) {
    tg_solver *solver = p->solver;
    const tg_pack_trainer *trainer = &TG_ROWS(p->pack, trainers)[id];
    tg_character_facts *character = character_named(p, trainer->object);
    // One whom a script can reopen would not stay out of the way as a beaten trainer does.
    bool matters = solver->exact_losses || solver->may_fall[TG_PARAMETER(trainer, BEATEN)] ||
                   solver->trainers[trainer->partner] || (trainer->object && character->in_cast) ||
                   solver->scripts[trainer->talk].matters ||
                   solver->scripts[trainer->spotted].matters;
    for (uint32_t i = 0; i < TG_PARAMETER_COUNT; i++) {
        const uint32_t value = trainer->parameters[i];
        if (tg_parameter_types[i] == TG_IS_FLAG) {
            matters = matters || solver->relevant[value];
            learn(p, &solver->relevant[value], value && solver->trainers[id]);
        } else if (tg_parameter_types[i] == TG_IS_SCRIPT && value) {
            matters = matters || solver->scripts[value].matters;
            learn(p, &solver->scripts[value].runs_for_cast, solver->trainers[id]);
            learn(p, &character->is_toggled, trainer->object && solver->scripts[value].hides_self);
        }
    }
    TG_EACH (i, trainer->teams) matters = matters || solver->trainers[TG_ROWS(p->pack, ids)[i]];
    learn(p, &solver->trainers[id], matters);
    if (!solver->trainers[id]) return;
    learn(p, &character->in_cast, trainer->object != 0);
    need(p, trainer->spots_when);
    const tg_pack_trainer_settings *settings = tg_trainer_settings(p->pack);
    const tg_expression shared[] = {settings->sight_when, settings->pair_when,
                                    settings->register_when, settings->rematch_when,
                                    settings->finder_when};
    for (uint32_t i = 0; i < (trainer->teams.count ? TG_COUNT_OF(shared) : 2); i++)
        need(p, shared[i]);
}

bool tg_object_matters(const tg_solver *solver, tg_id object) {
    const tg_pack_object *row = &TG_ROWS(solver->pack, objects)[object];
    const tg_script_facts *script = &solver->scripts[row->script];
    if (row->role == TG_ROLE_PLACE || row->role == TG_ROLE_HOST) return false;
    if (row->role == TG_ROLE_SIGN || row->role == TG_ROLE_TRIGGER) return script->matters;
    if (row->role != TG_ROLE_CHARACTER) return true;
    return script->matters ||
           (solver->characters[row->detail].in_cast &&
            (script->hides_self || TG_ROWS(solver->pack, characters)[row->detail].trainer ||
             TG_ROWS(solver->pack, characters)[row->detail].placed));
}

static void follow_object(pass *p, tg_id id) {
    tg_solver *solver = p->solver;
    const tg_pack_object *object = &TG_ROWS(p->pack, objects)[id];
    if (object->role != TG_ROLE_CHARACTER) {
        if (tg_object_matters(solver, id)) need(p, object->when);
        return;
    }
    tg_character_facts *facts = &solver->characters[object->detail];
    tg_script_facts *script = &solver->scripts[object->script];
    const tg_id placed = TG_ROWS(p->pack, characters)[object->detail].placed;
    const tg_id flag = TG_ROWS(p->pack, placed)[placed].flag;
    // A placed creature leaves when it is fought, and sets its flag.
    learn(p, &facts->in_cast, placed && (solver->exact_losses || (flag && solver->relevant[flag])));
    learn(p, &solver->relevant[flag], flag && facts->in_cast);
    learn(p, &facts->is_toggled, script->hides_self || placed);
    learn(p, &facts->in_cast, solver->opts.track_all || facts->is_moved || script->matters);
    learn(p, &script->runs_for_cast, object->script && facts->in_cast);
    if (facts->in_cast) need(p, object->when);
}

static void need_features(tg_solver *solver) {
    const tg_pack *pack = solver->pack;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, watches); id++)
        solver->relevant[TG_ROWS(pack, watches)[id].variable] = true;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, features); id++)
        if (TG_ROWS(pack, features)[id].variable)
            solver->relevant[TG_ROWS(pack, features)[id].variable] = true;
    TG_EACH (i, tg_feature_settings(pack)->hosted) {
        solver->is_guessing = true;
        tg_remark(
            solver, &solver->doubts,
            "'%s' is one of the host's own features, and only the host knows what it does",
            tg_name(pack, TG_KIND_OBJECT, TG_ROWS(pack, features)[TG_ROWS(pack, ids)[i]].object));
    }
}

void tg_find_relevance(tg_solver *solver) {
    const tg_pack *pack = solver->pack;
    pass p = {.solver = solver,
              .pack = pack,
              .weight = TG_NEW(solver->build, uint32_t, TG_ROW_COUNT(pack, instructions) + 1)};
    need(&p, tg_settings(pack)->can_surf);
    need_features(solver);
    for (tg_id id = 1; solver->opts.track_all && id < TG_ROW_COUNT(pack, variables); id++)
        solver->relevant[id] = true;
    do {
        p.grew = false;
        for (tg_id id = 1; id < TG_ROW_COUNT(pack, scripts); id++) follow_script(&p, id);
        for (tg_id id = 1; id < TG_ROW_COUNT(pack, objects); id++) follow_object(&p, id);
        for (tg_id id = 1; id < TG_ROW_COUNT(pack, trainers); id++) follow_trainer(&p, id);
    } while (p.grew || tg_cast_obstacles(solver));
    if (solver->world->wild.life &&
        solver->scripts[solver->world->wild.life->companion_script].matters)
        tg_remark(
            solver, &solver->doubts,
            "the companion's script can change a route, and the search leaves the companion out");
}
