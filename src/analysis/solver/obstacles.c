// Tells the characters who can block nothing from those who can.
//
// Plain ground falls into areas, each with a hub. Bystanders are harmless if, wherever each of them
// stands, the hub is connected with all that matters around its area, and the player can reach it
// on arriving and whenever one of them has moved. Then every way past them has a way round, and
// since each moves only once a visit, the player gets there.
#include "analysis/solver/survey.h"

static void cast(tg_survey *s, tg_id id) {
    s->has_cast = s->has_cast || !s->solver->characters[id].in_cast;
    s->solver->characters[id].in_cast = true;
}

static void cast_owners(tg_survey *s, uint32_t owners) {
    TG_EACH_LINK (&s->cuts, link, owners) cast(s, s->cuts.links.items[link].value);
}

static tg_node *node_at(tg_survey *s, tg_place place) {
    return &s->cuts.nodes.items[tg_surveyed(s, place)->node];
}

/// Casts whoever can cut a way. One that needs nobody's help is cut in the search as well.
static void keep_open(tg_survey *s, tg_cut_question question) {
    if (!tg_can_cut(&s->cuts, question)) return;
    for (uint32_t i = 0; i < s->cuts.culprits.count; i++) cast(s, s->cuts.culprits.items[i]);
}

/// The player, on `node`, must reach the hub, or from a goal each hub beside it.
static void keep_way_out(tg_survey *s, uint32_t node, tg_cut_question question) {
    const tg_node *nodes = s->cuts.nodes.items;
    question.from = node;
    question.area = nodes[node].area;
    if (question.area) keep_open(s, question);
    TG_EACH_LINK (&s->cuts, link, nodes[node].area ? 0 : nodes[node].ways) {
        question.area = nodes[s->cuts.links.items[link].value].area;
        if (question.area) keep_open(s, question);
    }
}

static void judge_tile(tg_survey *s, tg_place place) {
    const tg_survey_tile *t = tg_surveyed(s, place);
    tg_node *node = node_at(s, place);
    if (t->flags & (TG_TILE_UNSTEADY | TG_TILE_STOP | TG_TILE_NEEDED)) cast_owners(s, t->owners);
    node->is_needed = node->is_needed || t->flags & (TG_TILE_NEEDED | TG_TILE_STOP);
    if (!t->node || !tg_bit(s->solver->arrivals, tg_place_index(s->solver, place))) return;
    node->is_arrival = true;
    s->can_retrace = s->can_retrace && (node->is_tied || !node->area);
    if (node->resident) cast(s, node->resident);
    keep_way_out(s, t->node, (tg_cut_question){.at_home = true});
}

static void judge_node(tg_survey *s, uint32_t id) {
    const tg_node *nodes = s->cuts.nodes.items, *node = &nodes[id];
    if (node->area && !nodes[node->anchor].is_tied) cast_owners(s, node->owners);
    if (node->is_needed) keep_way_out(s, id, (tg_cut_question){0});
    // A ledge may be blocked, so long as another leads to the same area.
    TG_EACH_LINK (&s->cuts, link, node->drops) {
        const uint32_t landing = s->cuts.links.items[link].value;
        keep_way_out(s, landing, (tg_cut_question){0});
        if (!node->is_tied || !nodes[landing].is_tied)
            keep_open(s, (tg_cut_question){
                             .from = node->anchor, .area = nodes[landing].area, .may_drop = true});
    }
}

/// Whether each trainer on the map spots the player at its first chance.
static bool are_all_prompt(const tg_survey *s) {
    const tg_solver *solver = s->solver;
    const tg_expression sight_when = tg_trainer_settings(solver->pack)->sight_when;
    for (const uint32_t *code = TG_ROWS(solver->pack, code) + sight_when; *code != TG_OP_END;
         code++)
        if ((*code & 0xFF) == TG_OP_VARIABLE &&
            (tg_is_written(solver, *code >> 8) ||
             solver->build->variables.items[(*code >> 8) - 1].read_by_world))
            return false;
    TG_EACH (id, TG_ROWS(solver->pack, maps)[s->map].characters) {
        const tg_pack_trainer *trainer = tg_trainer_record(solver, id);
        const bool is_prompt = solver->characters[id].only_walks_up && !trainer->spots_when &&
                               !TG_PARAMETER(trainer, DOUBLE) && !trainer->partner;
        if (!is_prompt && (solver->characters[id].in_cast || tg_is_bystander(s, id) ||
                           tg_walks_about(tg_character_record(solver, id))))
            return false;
    }
    return true;
}

static void follow_line(tg_survey *s, tg_sight_tile seen) {
    const uint32_t passed = tg_surveyed(s, seen.stand)->flags;
    s->was_barred = seen.distance > 1 &&
                    (s->was_barred || (passed & TG_TILE_HOME &&
                                       !(passed & (uint32_t)TG_TILE_FACES << seen.direction)));
}

/// Two who face each other never end up nose to nose: the player stood between them.
static void note_front(tg_solver *solver, void *user, tg_sight_tile seen) {
    tg_survey *s = user;
    if (!tg_is_in_view(s, seen)) return;
    follow_line(s, seen);
    s->has_barred = s->has_barred || s->was_barred;
    if (seen.distance == 1 || tg_bit(solver->arrivals, tg_place_index(solver, seen.place))) return;
    TG_EACH_LINK (&s->cuts, link, tg_surveyed(s, seen.stand)->owners)
        if (s->cuts.links.items[link].value == seen.character)
            s->cuts.links.items[link].front = tg_surveyed(s, seen.place)->node;
}

static void note_fronts(tg_survey *s) {
    s->has_barred = false;
    TG_EACH (id, TG_ROWS(s->solver->pack, maps)[s->map].characters)
        tg_each_tile_in_sight(s->solver, id, note_front, s);
    for (uint32_t link = 0; s->has_barred && link < s->cuts.links.count; link++)
        s->cuts.links.items[link].front = 0;
}

static void judge_walk_up(tg_solver *solver, void *user, tg_sight_tile seen) {
    tg_survey *s = user;
    if (!tg_is_in_view(s, seen) || solver->characters[seen.character].in_cast) return;
    if (seen.place.map != s->map) cast(s, seen.character);
    // One who sees the player at once never stands where the player has been, so the way back is
    // open. Only one whose view was barred by another, who has since walked off, can close it.
    follow_line(s, seen);
    if (seen.distance == 1 || (s->can_retrace && !s->was_barred)) return;
    const uint32_t node = tg_surveyed(s, seen.place)->node;
    const tg_cut_question question = {.character = seen.character,
                                      .node = tg_surveyed(s, seen.stand)->node};
    tg_node *nodes = s->cuts.nodes.items;
    if (!s->are_prompt || !nodes[node].owners || nodes[node].is_arrival) {
        keep_way_out(s, node, question);
        return;
    }
    // The tile that the player came from stays free: whoever could walk up to it now would have
    // seen the player there, unless it had just won and sent them there.
    TG_EACH_LINK (&s->cuts, link, nodes[node].ways) {
        const uint32_t behind = s->cuts.links.items[link].value;
        if (behind == question.node) continue;
        nodes[behind].is_open = !nodes[behind].is_arrival;
        keep_way_out(s, node, question);
        nodes[behind].is_open = false;
    }
}

/// One who comes, goes or stops by itself may do so with the player on any side.
static void judge_presence(tg_survey *s, uint32_t node) {
    const tg_cuts *cuts = &s->cuts;
    TG_EACH_LINK (cuts, owner, cuts->nodes.items[node].owners) {
        const tg_id id = cuts->links.items[owner].value;
        const tg_pack_character *character = tg_character_record(s->solver, id);
        const tg_character_facts *facts = &s->solver->characters[id];
        if (facts->in_cast || !(tg_walks_about(character) || facts->is_toggled ||
                                TG_ROWS(s->solver->pack, objects)[character->object].when))
            continue;
        TG_EACH_LINK (cuts, way, cuts->nodes.items[node].ways)
            keep_way_out(s, cuts->links.items[way].value,
                         (tg_cut_question){.character = id, .node = node});
    }
}

/// Whether the argument above does not hold for it, wherever it stands.
static bool is_unruly(const tg_survey *s, tg_id id) {
    const tg_solver *solver = s->solver;
    const tg_places *tiles = &solver->characters[id].tiles;
    for (uint32_t i = 0; i < tiles->count; i++)
        if (tiles->items[i].map != s->map) return true;
    return TG_ROWS(solver->pack, maps)[s->map].live || solver->is_timed[s->map] ||
           tg_is_restless(solver, id) ||
           (tg_may_appear(solver, id) && TG_PARAMETER(tg_trainer_record(solver, id), SIGHT) > 1);
}

static void cast_on_map(tg_survey *s) {
    tg_solver *solver = s->solver;
    const tg_span characters = TG_ROWS(solver->pack, maps)[s->map].characters;
    s->can_retrace = s->are_prompt = are_all_prompt(s);
    if (s->are_prompt) note_fronts(s);
    tg_tie_regions(&s->cuts);
    TG_EACH_TILE (solver, s->map, place) judge_tile(s, place);
    for (uint32_t node = 1; node < s->cuts.nodes.count; node++) {
        judge_node(s, node);
        judge_presence(s, node);
    }
    TG_EACH (id, characters)
        if (tg_is_bystander(s, id)) tg_each_tile_in_sight(solver, id, judge_walk_up, s);
}

/// Says whether anyone was added to the cast.
static bool survey_maps(tg_solver *solver, void (*visit)(tg_survey *)) {
    tg_survey s = {.solver = solver, .cuts = {.build = solver->build}};
    s.cuts.is_placed = TG_NEW(solver->build, bool, TG_ROW_COUNT(solver->pack, characters) + 1);
    for (s.map = 1; s.map < TG_ROW_COUNT(solver->pack, maps); s.map++) {
        bool has_bystanders = false;
        TG_EACH (id, TG_ROWS(solver->pack, maps)[s.map].characters) {
            if (tg_is_bystander(&s, id) && is_unruly(&s, id)) cast(&s, id);
            has_bystanders = has_bystanders || tg_is_bystander(&s, id);
        }
        if (!has_bystanders) continue;
        tg_survey_map(&s);
        visit(&s);
    }
    tg_resize(solver->build, s.tiles, 0);
    tg_resize(solver->build, s.queue.items, 0);
    tg_free_cuts(&s.cuts);
    return s.has_cast;
}

bool tg_cast_obstacles(tg_solver *solver) {
    for (tg_id id = 1; id < TG_ROW_COUNT(solver->pack, characters); id++)
        solver->characters[id].only_walks_up = tg_only_walks_up(solver, id);
    return survey_maps(solver, cast_on_map);
}

static void visit_whole_areas(tg_survey *s) {
    tg_solver *solver = s->solver;
    tg_tie_regions(&s->cuts);
    bool *is_entered = TG_NEW(solver->build, bool, s->cuts.nodes.count);
    TG_EACH_TILE (solver, s->map, place)
        if (node_at(s, place)->area && tg_bit(solver->visited, tg_place_index(solver, place)))
            is_entered[node_at(s, place)->area] = true;
    TG_EACH_TILE (solver, s->map, place)
        if (is_entered[node_at(s, place)->area])
            tg_set_bit(solver->visited, tg_place_index(solver, place));
}

void tg_visit_behind_bystanders(tg_solver *solver) {
    survey_maps(solver, visit_whole_areas);
}

void tg_note_arrival(tg_solver *solver, tg_place place) {
    if (tg_set_bit(solver->arrivals, tg_place_index(solver, place))) solver->has_news = true;
    if (tg_ground_of(solver->world, &place)->traits & TG_TRAIT_WATER) solver->has_surfed = true;
}
