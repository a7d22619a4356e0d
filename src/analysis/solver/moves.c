// Plays each move that a state offers, once for every way that it can turn out. The ways are found
// by playing it again with the last decision changed, as an odometer counts.
#include "analysis/solver/playing.h"
#include "runtime/encounters/engine.h"

enum { MAX_OUTCOMES = 100000 }; ///< Of one move.

/// The state in hand, and who wants to know of its moves.
typedef struct offer {
    tg_playing playing;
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

/// Leaves the world in the offer's state again, and returns how many ways it went.
static uint32_t try_move(offer *o, tg_move_kind kind) {
    tg_playing *p = &o->playing;
    tg_solver *solver = p->solver;
    p->move->kind = kind;
    p->move->decision_count = 0;
    uint32_t outcomes = 0;
    while (!o->stopped) {
        outcomes++;
        tg_play_move(p);
        if (!p->abandoned && !p->result.stuck)
            p->result.key = tg_state_key(solver, p->result.is_plain);
        if (!p->abandoned) o->stopped = !o->visit(solver, o->user, p->move, &p->result);
        if (p->abandoned || p->result.stuck || !p->result.is_plain)
            solver->loaded = solver->cast.count = 0;
        if (outcomes == MAX_OUTCOMES) tg_doubt(p, "has more outcomes than can be tried");
        enter(o);
        if (o->stopped || outcomes == MAX_OUTCOMES || !advance_decisions(p->move)) break;
    }
    tg_clear_interner(solver->build, &solver->decisions);
    return outcomes;
}

/// A blackout is the dearest move, and nearly every tile offers it. It warps the player away, so
/// it is played once for all the tiles of a situation.
static void try_faint(offer *o) {
    tg_playing *p = &o->playing;
    tg_solver *solver = p->solver;
    const uint32_t situation = (uint32_t)(o->key >> 32);
    while (solver->faint_keys.count <= situation) TG_PUSH(solver->build, solver->faint_keys, 0);
    const tg_result_of_move known = {.lost = true, .key = solver->faint_keys.items[situation]};
    if (known.key && !o->stopped) {
        p->move->kind = TG_MOVE_FAINT;
        p->move->decision_count = 0;
        o->stopped = !o->visit(solver, o->user, p->move, &known);
    } else if (try_move(o, TG_MOVE_FAINT) == 1 && !o->stopped && !p->unsure && p->result.warped &&
               p->result.touch_count == 0 && solver->faints_alike &&
               !tg_get(solver->world, tg_find(solver->pack, TG_KIND_VARIABLE, "no_blackout"))) {
        solver->faint_keys.items[situation] = p->result.key;
    }
}

static bool is_worth_using(const tg_solver *solver, const tg_passage *ahead) {
    const tg_pack *pack = solver->pack;
    const uint32_t slot = tg_occupant(solver->world, &ahead->to);
    if (slot != TG_NOBODY)
        return tg_object_matters(solver, solver->world->actors.slots[slot].object);
    const tg_pack_feature *features = TG_ROWS(pack, features);
    if (TG_ROWS(pack, maps)[ahead->to.map].live &&
        features[tg_piece_at(solver->world, &ahead->to)].moment == TG_ON_USE)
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
    // A situation forgets that a beaten trainer is held, but not that it has walked up.
    if (slot && !tg_walks_about(tg_character_record(solver, id)) &&
        !tg_same_place(&world->actors.slots[slot].at, &object->at))
        return false;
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
            const uint32_t slot = tg_occupant(solver->world, &ahead.to);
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
    const tg_site site = tg_site_at(world, &place);
    return site.encounters &&
           (site.flags & TG_SITE_ZONE ||
            (site.method && tg_has_method(world->pack, site.encounters, site.method)) ||
            tg_context_of(world, &site)->rows.count > 0);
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

static void note_countdowns(tg_solver *solver, tg_id map) {
    TG_EACH (i, solver->world->encounters.wilds->countdowns) {
        const tg_id variable = TG_ROWS(solver->pack, ids)[i];
        if (solver->relevant[variable] && !solver->is_timed[map] &&
            tg_variable(solver->world, variable) > 0)
            solver->is_timed[map] = solver->has_news = true;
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
    note_countdowns(solver, here.map);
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
        try_faint(&o);
    return !o.playing.unsure;
}
