// Tells the characters who can block nothing from those who can.
//
// Take every tile that such characters could ever stand on. A patch of those tiles is harmless if
// it is plain ground, if all the tiles around it are connected without it, and if a player whom a
// trainer walks up to can always get off it. Then every way through it has a way round.
#include "analysis/solver/solver.h"

#define SEVERAL UINT32_MAX

typedef enum tile_flag {
    WALLED = 1 << 0,   ///< Someone always stands on it.
    UNSTEADY = 1 << 1, ///< Not plain, or one of the cast may stand on it.
    NEEDED = 1 << 2,   ///< Something that matters is used or seen from it.
    SPOILT = 1 << 3,   ///< Whoever can stand on it is not harmless.
} tile_flag;

typedef struct tile {
    uint32_t owner;  ///< The bystander who can stand on it, or SEVERAL.
    uint32_t region; ///< Free tiles that are connected share one, as do the tiles of a patch.
    uint32_t flags;
} tile;

typedef struct survey {
    tg_solver *solver;
    tg_id map;
    tile *tiles;
    tile elsewhere;
    tg_places queue;
    bool found; ///< The character in hand is not harmless.
} survey;

static tile *tile_at(survey *s, tg_place place) {
    s->elsewhere = (tile){.flags = UNSTEADY | SPOILT};
    if (place.map != s->map) return &s->elsewhere;
    return &s->tiles[tg_place_index(s->solver, place) - s->solver->map_starts[s->map]];
}

static const tg_pack_character *record_of(const survey *s, tg_id id) {
    return &TG_ROWS(s->solver->pack, characters)[id];
}

static uint32_t sight_of(const survey *s, tg_id id) {
    return TG_PARAMETER(&TG_ROWS(s->solver->pack, trainers)[record_of(s, id)->trainer], SIGHT);
}

/// Whether it can ever be anywhere but on its own tile, other than by walking about.
static bool is_changeable(const survey *s, tg_id id) {
    const tg_character_facts *facts = &s->solver->characters[id];
    const tg_pack_character *character = record_of(s, id);
    // Where there are features, the player may come upon a trainer from any side.
    const bool among_features = TG_ROWS(s->solver->pack, maps)[facts->tiles.items[0].map].live != 0;
    if (tg_walks_about(character) || (character->trainer && among_features))
        return character->trainer != 0;
    return sight_of(s, id) > 1 || facts->is_toggled || facts->is_moved ||
           TG_ROWS(s->solver->pack, objects)[character->object].when ||
           s->solver->scripts[TG_ROWS(s->solver->pack, objects)[character->object].script].matters;
}

static bool is_candidate(const survey *s, tg_id id) {
    return !s->solver->characters[id].in_cast && is_changeable(s, id);
}

static void claim(survey *s, tg_id id, tg_place place) {
    tile *t = tile_at(s, place);
    if (s->solver->characters[id].in_cast)
        t->flags |= UNSTEADY;
    else
        t->owner = t->owner && t->owner != id ? SEVERAL : id;
}

static void claim_line(tg_solver *solver, void *user, tg_sight_tile seen) {
    survey *s = user;
    if (seen.distance < sight_of(s, seen.character)) claim(s, seen.character, seen.place);
    if (solver->characters[seen.character].in_cast) tile_at(s, seen.place)->flags |= NEEDED;
}

static void need_around(survey *s, tg_place place) {
    tg_passage ahead;
    for (uint32_t direction = 0; direction < 4; direction++)
        if (tg_look_ahead(s->solver->world, place, (tg_direction)direction, &ahead))
            tile_at(s, ahead.to)->flags |= NEEDED;
}

/// `when not taken`, with a flag that is only ever set, can go but never come.
static bool may_appear(const survey *s, tg_id id) {
    const tg_solver *solver = s->solver;
    const tg_expression when = TG_ROWS(solver->pack, objects)[record_of(s, id)->object].when;
    const uint32_t *code = TG_ROWS(solver->pack, code) + when;
    const bool only_goes = (code[0] & 0xFF) == TG_OP_VARIABLE && code[1] == TG_OP_NOT &&
                           code[2] == TG_OP_END && !solver->may_fall[code[0] >> 8];
    return solver->characters[id].may_be_shown || (when && !only_goes);
}

/// One who appears while the player is on its tile takes a tile beside that.
static void claim_around(survey *s, tg_id id, tg_place home) {
    for (uint32_t direction = 0; direction < 4; direction++) {
        tg_place place = home;
        place.x = (int16_t)(home.x + tg_direction_x(direction));
        place.y = (int16_t)(home.y + tg_direction_y(direction));
        if (tg_can_stand(tg_ground_of(s->solver->world, place))) claim(s, id, place);
    }
}

static void mark_characters(survey *s, tg_id map) {
    tg_solver *solver = s->solver;
    TG_EACH (id, TG_ROWS(solver->pack, maps)[map].characters) {
        const tg_character_facts *facts = &solver->characters[id];
        const bool changeable = is_changeable(s, id);
        if (!changeable && !tg_walks_about(record_of(s, id)))
            tile_at(s, facts->tiles.items[0])->flags |= WALLED;
        for (uint32_t i = 0; i < facts->tiles.count; i++) {
            if (changeable) claim(s, id, facts->tiles.items[i]);
            if (tg_object_matters(solver, record_of(s, id)->object))
                need_around(s, facts->tiles.items[i]);
        }
        if (!facts->in_cast && changeable && may_appear(s, id))
            claim_around(s, id, facts->tiles.items[0]);
        tg_each_tile_in_sight(solver, id, claim_line, s);
    }
}

static void mark_ground(survey *s, tg_place place) {
    tg_solver *solver = s->solver;
    const tg_pack_ground *ground = tg_ground_of(solver->world, place);
    tile *t = tile_at(s, place);
    if (ground->traits & (TG_TRAIT_SLIDE | TG_TRAIT_WATER) ||
        tg_bit(solver->displaced, tg_place_index(solver, place)))
        t->flags |= UNSTEADY;
    for (tg_id mark = ground->mark; mark; mark = TG_ROWS(solver->pack, marks)[mark].next) {
        const tg_id object = TG_ROWS(solver->pack, marks)[mark].object;
        if (!tg_object_matters(solver, object)) continue;
        t->flags |= UNSTEADY;
        if (TG_ROWS(solver->pack, objects)[object].role == TG_ROLE_SIGN) need_around(s, place);
    }
    // A tile that can be entered in a way that cannot be undone is not plain either.
    for (uint32_t direction = 0; tg_can_stand(ground) && direction < 4; direction++) {
        tg_passage there, back;
        if (tg_find_passage(solver->world, place, (tg_direction)direction, &there) &&
            (there.jump ||
             !tg_find_passage(solver->world, there.to, tg_opposite(direction), &back))) {
            t->flags |= NEEDED;
            tile_at(s, there.to)->flags |= NEEDED;
        }
    }
}

/// The neighbour that a plain step leads to and back from, or NULL.
static tile *beside(survey *s, tg_place from, uint32_t direction, tg_place *to) {
    tg_passage there, back;
    if (!tg_find_passage(s->solver->world, from, (tg_direction)direction, &there) || there.jump ||
        !tg_find_passage(s->solver->world, there.to, tg_opposite(direction), &back))
        return NULL;
    *to = there.to;
    return tile_at(s, there.to);
}

static bool is_free(const tile *t) {
    return t && !t->owner && !(t->flags & (WALLED | UNSTEADY));
}

/// Fills `queue` with the free region, or the patch, that `start` is in.
static void flood(survey *s, tg_place start, uint32_t region) {
    const bool owned = tile_at(s, start)->owner != 0;
    s->queue.count = 0;
    tile_at(s, start)->region = region;
    TG_PUSH(s->solver->build, s->queue, start);
    for (uint32_t i = 0; i < s->queue.count * 4; i++) {
        tg_place next;
        tile *t = beside(s, s->queue.items[i / 4], i % 4, &next);
        if (!t || t->region || !(owned ? t->owner != 0 : is_free(t))) continue;
        t->region = region;
        TG_PUSH(s->solver->build, s->queue, next);
    }
}

/// Spoils the patch's tiles that are at fault, or all of them if it parts two regions.
static void judge_patch(survey *s) {
    uint32_t around = 0;
    bool parts = false, spoilt = false;
    for (uint32_t i = 0; i < s->queue.count * 4; i++) {
        tg_place next;
        const tile *t = beside(s, s->queue.items[i / 4], i % 4, &next);
        const bool odd = t && !t->owner && (t->flags & (WALLED | UNSTEADY)) == UNSTEADY;
        if (is_free(t)) parts = parts || (around && around != t->region);
        if (is_free(t)) around = t->region;
        tile *own = tile_at(s, s->queue.items[i / 4]);
        if (odd || own->flags & (UNSTEADY | NEEDED)) own->flags |= SPOILT;
        spoilt = spoilt || own->flags & SPOILT;
    }
    for (uint32_t i = 0; parts && !spoilt && i < s->queue.count; i++)
        tile_at(s, s->queue.items[i])->flags |= SPOILT;
}

/// A spotted player must be able to step aside, or to back away until they can.
static void judge_line(tg_solver *solver, void *user, tg_sight_tile seen) {
    survey *s = user;
    (void)solver;
    const tile *t = tile_at(s, seen.place);
    if (t->flags & SPOILT &&
        (seen.distance < sight_of(s, seen.character) || seen.place.map != s->map))
        s->found = true;
    for (tg_place place = seen.place, next; t->owner; place = next) {
        for (uint32_t direction = 0; direction < 4; direction++)
            if (direction != tg_opposite(seen.direction) &&
                is_free(beside(s, place, direction, &next)))
                return;
        t = beside(s, place, seen.direction, &next);
        if (t && t->owner == seen.character) continue;
        s->found = true;
        return;
    }
}

/// It can block only one way off its own tile, so the player needs two.
static bool can_hem_in(survey *s, tg_id id) {
    const tg_place home = s->solver->characters[id].tiles.items[0];
    uint32_t ways = 0;
    for (uint32_t direction = 0; direction < 4; direction++) {
        tg_place next = {home.map, home.surface, (int16_t)(home.x + tg_direction_x(direction)),
                         (int16_t)(home.y + tg_direction_y(direction))},
                 beyond;
        if (!tg_can_stand(tg_ground_of(s->solver->world, next))) continue;
        const tile *t = beside(s, home, direction, &next);
        if (!t || t->owner != id || t->flags & (SPOILT | WALLED)) return true;
        bool leads_off = false;
        for (uint32_t onward = 0; onward < 4; onward++)
            leads_off = leads_off || is_free(beside(s, next, onward, &beyond));
        ways += leads_off;
    }
    return ways < 2;
}

/// One who is still unbeaten after a battle, or does not care, may walk on from anywhere.
static bool is_restless(const survey *s, tg_id id) {
    const tg_pack *pack = s->solver->pack;
    const tg_pack_trainer *trainer = &TG_ROWS(pack, trainers)[record_of(s, id)->trainer];
    const tg_id no_blackout = tg_find(pack, TG_KIND_VARIABLE, "no_blackout");
    const bool spared = TG_PARAMETER(trainer, MAY_LOSE) || TG_PARAMETER(trainer, SCRIPT) ||
                        trainer->partner || tg_variable(s->solver->world, no_blackout) ||
                        tg_is_written(s->solver, no_blackout);
    return TG_PARAMETER(trainer, REPEATABLE) ? sight_of(s, id) > 0 : spared && sight_of(s, id) > 1;
}

static bool cast_on_map(survey *s) {
    tg_solver *solver = s->solver;
    const tg_pack_map *map = &TG_ROWS(solver->pack, maps)[s->map];
    memset(s->tiles, 0,
           (solver->map_starts[s->map + 1] - solver->map_starts[s->map]) * sizeof(tile));
    mark_characters(s, s->map);
    TG_EACH (i, map->joins) mark_characters(s, TG_ROWS(solver->pack, joins)[i].map);
    for (tg_place place = {.map = (uint16_t)s->map, .x = -1}; tg_next_tile(solver, &place);)
        mark_ground(s, place);
    uint32_t regions = 0;
    for (uint32_t patches = 0; patches < 2; patches++) {
        for (tg_place place = {.map = (uint16_t)s->map, .x = -1}; tg_next_tile(solver, &place);) {
            const tile *t = tile_at(s, place);
            if (t->region || !(patches ? t->owner != 0 : is_free(t))) continue;
            flood(s, place, ++regions);
            if (patches) judge_patch(s);
        }
    }
    bool any = false;
    TG_EACH (id, map->characters) {
        tg_character_facts *facts = &solver->characters[id];
        if (!is_candidate(s, id)) continue;
        s->found = is_restless(s, id) ||
                   (may_appear(s, id) && (sight_of(s, id) > 1 || can_hem_in(s, id))) || map->live;
        for (uint32_t i = 0; i < facts->tiles.count; i++)
            s->found = s->found || tile_at(s, facts->tiles.items[i])->flags & SPOILT;
        tg_each_tile_in_sight(solver, id, judge_line, s);
        facts->in_cast = s->found;
        any = any || s->found;
    }
    return any;
}

bool tg_cast_obstacles(tg_solver *solver) {
    survey s = {.solver = solver};
    bool any = false;
    for (s.map = 1; s.map < TG_ROW_COUNT(solver->pack, maps); s.map++) {
        bool has_candidates = false;
        TG_EACH (id, TG_ROWS(solver->pack, maps)[s.map].characters)
            has_candidates = has_candidates || is_candidate(&s, id);
        if (!has_candidates) continue;
        s.tiles =
            tg_resize(solver->build, s.tiles,
                      (solver->map_starts[s.map + 1] - solver->map_starts[s.map]) * sizeof(tile));
        any = cast_on_map(&s) || any;
    }
    tg_resize(solver->build, s.tiles, 0);
    tg_resize(solver->build, s.queue.items, 0);
    return any;
}
