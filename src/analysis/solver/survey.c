// Marks who can stand on each tile of a map and which tiles matter, and makes a graph of that.
#include "analysis/solver/survey.h"

typedef tg_survey_tile tile;

tile *tg_surveyed(tg_survey *s, tg_place place) {
    s->elsewhere = (tile){.flags = TG_TILE_UNSTEADY};
    if (place.map != s->map) return &s->elsewhere;
    return &s->tiles[tg_place_index(s->solver, place) - s->solver->map_starts[s->map]];
}

static const tg_pack_object *object_of(const tg_solver *solver, tg_id id) {
    return &TG_ROWS(solver->pack, objects)[tg_character_record(solver, id)->object];
}

bool tg_is_restless(const tg_solver *solver, tg_id id) {
    const tg_pack_trainer *trainer = tg_trainer_record(solver, id);
    if (TG_PARAMETER(trainer, SIGHT) == 0) return false;
    const tg_id no_blackout = tg_find(solver->pack, TG_KIND_VARIABLE, "no_blackout");
    const bool spared = TG_PARAMETER(trainer, MAY_LOSE) || TG_PARAMETER(trainer, SCRIPT) ||
                        trainer->partner || tg_variable(solver->world, no_blackout) ||
                        tg_is_written(solver, no_blackout);
    return TG_PARAMETER(trainer, REPEATABLE) || (spared && TG_PARAMETER(trainer, SIGHT) > 1);
}

bool tg_only_walks_up(const tg_solver *solver, tg_id id) {
    const tg_character_facts *facts = &solver->characters[id];
    const tg_pack_character *character = tg_character_record(solver, id);
    const tg_pack_trainer *trainer = tg_trainer_record(solver, id);
    for (uint32_t i = 0; i < TG_PARAMETER_COUNT; i++)
        if (tg_parameter_types[i] == TG_IS_SCRIPT &&
            solver->scripts[trainer->parameters[i]].matters)
            return false;
    return character->trainer && !TG_ROWS(solver->pack, maps)[object_of(solver, id)->at.map].live &&
           character->habit == TG_STAND && !facts->is_moved && !facts->is_toggled &&
           !object_of(solver, id)->when && !trainer->teams.count &&
           !solver->may_fall[TG_PARAMETER(trainer, BEATEN)] &&
           !solver->scripts[trainer->talk].matters && !solver->scripts[trainer->spotted].matters &&
           !tg_is_restless(solver, id);
}

static void note_far_tile(tg_solver *solver, void *found, tg_sight_tile seen) {
    (void)solver;
    *(bool *)found = *(bool *)found || seen.distance > 1;
}

/// Whether it can ever be anywhere but on its own tile, other than by walking about.
static bool is_changeable(tg_solver *solver, tg_id id) {
    const tg_character_facts *facts = &solver->characters[id];
    const tg_pack_character *character = tg_character_record(solver, id);
    const tg_pack_object *object = object_of(solver, id);
    // Where there are features, the player may come upon a trainer from any side.
    const bool among_features = TG_ROWS(solver->pack, maps)[object->at.map].live != 0;
    if (tg_walks_about(character) || (character->trainer && among_features))
        return character->trainer != 0;
    bool walks_up = TG_PARAMETER(tg_trainer_record(solver, id), SIGHT) > 1 &&
                    (tg_is_restless(solver, id) || facts->in_cast);
    tg_each_tile_in_sight(solver, id, note_far_tile, &walks_up);
    return walks_up || facts->is_toggled || facts->is_moved || object->when ||
           solver->scripts[object->script].matters;
}

bool tg_is_bystander(const tg_survey *s, tg_id id) {
    return !s->solver->characters[id].in_cast && is_changeable(s->solver, id);
}

/// `when not taken`, with a flag that is only ever set, can go but never come.
bool tg_may_appear(const tg_solver *solver, tg_id id) {
    const tg_expression when = object_of(solver, id)->when;
    const uint32_t *code = TG_ROWS(solver->pack, code) + when;
    const bool only_goes = (code[0] & 0xFF) == TG_OP_VARIABLE && code[1] == TG_OP_NOT &&
                           code[2] == TG_OP_END && !solver->may_fall[code[0] >> 8];
    return solver->characters[id].may_be_shown || (when && !only_goes);
}

static uint32_t flag_of_cast(const tg_solver *solver, tg_id id) {
    return solver->characters[id].only_walks_up ? TG_TILE_STOP : TG_TILE_UNSTEADY;
}

static void claim(tg_survey *s, tg_id id, tg_place place) {
    tile *t = tg_surveyed(s, place);
    if (s->solver->characters[id].in_cast)
        t->flags |= flag_of_cast(s->solver, id);
    else if (!(t->flags & TG_TILE_WALLED))
        tg_add_link(&s->cuts, &t->owners, id);
}

bool tg_is_in_view(tg_survey *s, tg_sight_tile seen) {
    // One who only ever comes toward the trainer is always in front of its own tile.
    const bool is_faced = tg_surveyed(s, seen.place)->flags & (uint32_t)TG_TILE_FACES
                                                                  << tg_opposite(seen.direction);
    s->is_hidden = (s->is_hidden && seen.distance > 1) || is_faced ||
                   tg_surveyed(s, seen.place)->flags & TG_TILE_WALLED;
    return !s->is_hidden;
}

static void claim_line(tg_solver *solver, void *user, tg_sight_tile seen) {
    tg_survey *s = user;
    if (!tg_is_in_view(s, seen)) return;
    if (seen.distance > 1) claim(s, seen.character, seen.stand);
    if (solver->characters[seen.character].in_cast)
        tg_surveyed(s, seen.place)->flags |= flag_of_cast(solver, seen.character);
}

static void need_around(tg_survey *s, tg_place place) {
    tg_passage ahead;
    for (uint32_t direction = 0; direction < 4; direction++)
        if (tg_look_ahead(s->solver->world, place, (tg_direction)direction, &ahead))
            tg_surveyed(s, ahead.to)->flags |= TG_TILE_NEEDED;
}

/// One who appears while the player is on its tile takes a tile beside that.
static void claim_around(tg_survey *s, tg_id id, tg_place home) {
    for (uint32_t direction = 0; direction < 4; direction++) {
        tg_place place = home;
        place.x = (int16_t)(home.x + tg_direction_x(direction));
        place.y = (int16_t)(home.y + tg_direction_y(direction));
        if (tg_can_stand(tg_ground_of(s->solver->world, &place))) claim(s, id, place);
    }
}

static void mark_characters(tg_survey *s, tg_id map) {
    tg_solver *solver = s->solver;
    TG_EACH (id, TG_ROWS(solver->pack, maps)[map].characters) {
        const tg_pack_character *character = tg_character_record(solver, id);
        tile *home = tg_surveyed(s, object_of(solver, id)->at);
        home->flags |= TG_TILE_HOME;
        if (!is_changeable(solver, id) && !tg_walks_about(character)) home->flags |= TG_TILE_WALLED;
        if (solver->characters[id].only_walks_up && solver->characters[id].poses.count == 1)
            home->flags |= (uint32_t)TG_TILE_FACES << character->facing;
    }
    TG_EACH (id, TG_ROWS(solver->pack, maps)[map].characters) {
        const tg_character_facts *facts = &solver->characters[id];
        const bool changeable = is_changeable(solver, id);
        for (uint32_t i = 0; i < facts->tiles.count; i++) {
            if (changeable) claim(s, id, facts->tiles.items[i]);
            if (tg_object_matters(solver, tg_character_record(solver, id)->object) &&
                !solver->characters[id].only_walks_up)
                need_around(s, facts->tiles.items[i]);
        }
        if (changeable && tg_may_appear(solver, id)) claim_around(s, id, facts->tiles.items[0]);
        tg_each_tile_in_sight(solver, id, claim_line, s);
    }
}

/// Whether surfing hangs on one of the host's flags, which is clear and which nothing sets.
static bool never_surfs(tg_solver *solver) {
    const uint32_t *code = TG_ROWS(solver->pack, code) + tg_settings(solver->pack)->can_surf;
    const tg_id flag = tg_find(solver->pack, TG_KIND_VARIABLE, "can_surf");
    return code[0] == (flag << 8 | TG_OP_VARIABLE) && code[1] == TG_OP_END &&
           !tg_is_written(solver, flag) && !tg_variable(solver->world, flag);
}

static void mark_ground(tg_survey *s, tg_place place) {
    tg_solver *solver = s->solver;
    const tg_pack_ground *ground = tg_ground_of(solver->world, &place);
    const size_t index = tg_place_index(solver, place);
    tile *t = tg_surveyed(s, place);
    if (!tg_can_stand(ground) || (s->is_dry && ground->traits & TG_TRAIT_WATER))
        t->flags |= TG_TILE_WALLED;
    if (ground->traits & (TG_TRAIT_SLIDE | TG_TRAIT_WATER) || tg_bit(solver->displaced, index))
        t->flags |= TG_TILE_UNSTEADY;
    for (tg_id mark = ground->mark; mark; mark = TG_ROWS(solver->pack, marks)[mark].next) {
        const tg_id object = TG_ROWS(solver->pack, marks)[mark].object;
        const uint32_t role = TG_ROWS(solver->pack, objects)[object].role;
        if (!tg_object_matters(solver, object)) continue;
        const uint32_t of_goal = solver->avoids_goals ? TG_TILE_STOP : TG_TILE_NEEDED;
        t->flags |= role == TG_ROLE_GOAL ? of_goal : TG_TILE_UNSTEADY;
        if (role == TG_ROLE_SIGN) need_around(s, place);
    }
}

static bool is_plain(const tile *t) {
    return !(t->flags & (TG_TILE_WALLED | TG_TILE_UNSTEADY | TG_TILE_STOP));
}

typedef enum step_kind { NO_STEP, ONE_WAY, BOTH_WAYS } step_kind;

static step_kind step_from(tg_survey *s, tg_place from, uint32_t direction, tg_place *to) {
    tg_passage there, back;
    if (!tg_find_passage(s->solver->world, from, (tg_direction)direction, &there) ||
        tg_surveyed(s, there.to)->flags & TG_TILE_WALLED)
        return NO_STEP;
    *to = there.to;
    const bool returns = !there.jump &&
                         tg_find_passage(s->solver->world, *to, tg_opposite(direction), &back) &&
                         tg_same_place(&back.to, &from);
    return returns ? BOTH_WAYS : ONE_WAY;
}

/// Gives a tile a node, which it shares with the rest of its region if nobody can stand on it.
static void add_node(tg_survey *s, tg_place start) {
    tile *first = tg_surveyed(s, start);
    const bool is_region = is_plain(first) && !first->owners;
    first->node = s->cuts.nodes.count;
    s->queue.count = 0;
    if (is_region) TG_PUSH(s->solver->build, s->queue, start);
    for (uint32_t i = 0; i < s->queue.count * 4; i++) {
        tg_place next;
        if (step_from(s, s->queue.items[i / 4], i % 4, &next) != BOTH_WAYS) continue;
        tile *t = tg_surveyed(s, next);
        if (t->node || t->owners || !is_plain(t)) continue;
        t->node = first->node;
        TG_PUSH(s->solver->build, s->queue, next);
    }
    TG_PUSH(s->solver->build, s->cuts.nodes,
            (tg_node){.owners = first->owners,
                      .size = s->queue.count,
                      .area = is_plain(first) ? TG_UNNUMBERED_AREA : 0});
}

static void add_steps(tg_survey *s, tg_place place) {
    for (uint32_t direction = 0; direction < 4; direction++) {
        tg_place next;
        const step_kind kind = step_from(s, place, direction, &next);
        if (kind == NO_STEP) continue;
        tile *from = tg_surveyed(s, place), *to = tg_surveyed(s, next);
        tg_node *node = &s->cuts.nodes.items[from->node];
        if ((from->flags | to->flags) & TG_TILE_UNSTEADY ||
            (kind == ONE_WAY && !(is_plain(from) && is_plain(to)))) {
            from->flags |= TG_TILE_NEEDED;
            to->flags |= TG_TILE_NEEDED;
        } else if (from->node != to->node) {
            tg_add_link(&s->cuts, kind == ONE_WAY ? &node->drops : &node->ways, to->node);
        }
    }
}

void tg_survey_map(tg_survey *s) {
    tg_solver *solver = s->solver;
    const tg_pack_map *map = &TG_ROWS(solver->pack, maps)[s->map];
    const size_t size =
        (solver->map_starts[s->map + 1] - solver->map_starts[s->map]) * sizeof(tile);
    s->tiles = memset(tg_resize(solver->build, s->tiles, size), 0, size);
    s->cuts.nodes.count = s->cuts.links.count = 0;
    s->is_dry = !solver->has_surfed && never_surfs(solver);
    TG_PUSH(solver->build, s->cuts.nodes, (tg_node){0});
    TG_EACH_TILE (solver, s->map, place) mark_ground(s, place);
    mark_characters(s, s->map);
    TG_EACH (i, map->joins) mark_characters(s, TG_ROWS(solver->pack, joins)[i].map);
    TG_EACH_TILE (solver, s->map, place) {
        const tile *t = tg_surveyed(s, place);
        if (!t->node && !(t->flags & TG_TILE_WALLED)) add_node(s, place);
    }
    TG_EACH_TILE (solver, s->map, place) {
        if (tg_surveyed(s, place)->node) add_steps(s, place);
    }
    TG_EACH (id, map->characters)
        if (tg_is_bystander(s, id) && !tg_walks_about(tg_character_record(solver, id)))
            s->cuts.nodes.items[tg_surveyed(s, object_of(solver, id)->at)->node].resident = id;
}
