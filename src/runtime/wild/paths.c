// Finds a creature's next step toward the player, or away, by an A* search of its own.
//
// Each step takes it one tile nearer or one further, so two stacks do for a priority queue: the
// steps that cost no more than the way in hand, and those that cost one detour more. The search
// ends at the first tile that is a few tiles better than the creature's own, so in the open it
// looks at only that many, and never at more than `path_effort`. While it goes round something, the
// mind's `detour` raises that goal, so that the dead end that it has just left does not lure it
// back.
#include "runtime/wild/creatures.h"

enum { LOOKAHEAD = 3, EDGES_A_NODE = 4 };

typedef struct search {
    const tg_world *world;
    const tg_range *range;
    bool away;
    tg_path_node *nodes;
    uint32_t count;
    uint16_t *seen; ///< A hash table of nodes, each as its position + 1.
    uint32_t mask;
    uint16_t *now, *later; ///< Of edges, each a node's position x 4 + a direction.
    uint32_t now_count, later_count;
    uint32_t back; ///< The way back from the node being visited, which is not worth trying.
} search;

static uint32_t table_size(uint32_t effort) {
    uint32_t size = 16;
    while (size < effort * 2) size *= 2;
    return size;
}

void tg_paths_carve(tg_world *world, tg_carver *scratch) {
    tg_wild *wild = &world->wild;
    const uint32_t effort = wild->life->most_effort;
    wild->nodes = tg_carve(scratch, effort, sizeof *wild->nodes);
    wild->seen = tg_carve(scratch, table_size(effort), sizeof(uint16_t));
    wild->edges = tg_carve(scratch, effort, sizeof(uint16_t) * 2 * EDGES_A_NODE);
}

tg_range tg_range_of(const tg_world *world, uint32_t slot) {
    const tg_actor_state *actor = &world->actors.slots[slot];
    const tg_place *home = &world->wild.minds[actor->creature].home;
    const tg_pack_wild_options *options = tg_wild_options(world, home->map);
    const tg_pack_ground *here = tg_ground_under(world, slot);
    const bool bound = !(options->free_when_alert && actor->flags & TG_ACTOR_ALERT);
    // One that has strayed is free until it is back.
    const bool keeps = bound && options->keep_to_terrain &&
                       here->terrain == world->actors.footings[slot].home->terrain;
    return (tg_range){keeps ? here->terrain : 0U,
                      bound && options->keep_to_map && actor->at.map == home->map ? home->map : 0U,
                      tg_is_water(here)};
}

bool tg_in_range(const tg_world *world, const tg_range *range, const tg_passage *passage) {
    const tg_pack_ground *ground = passage->ground;
    tg_pack_join where;
    return !passage->jump && !(ground->traits & TG_TRAIT_WARP) &&
           tg_is_water(ground) == range->water &&
           (!range->terrain || ground->terrain == range->terrain) &&
           (range->map ? passage->to.map == range->map
                       : tg_map_is_near(world, passage->to.map, &where));
}

/// Where a tile is in the table, or would go.
static uint16_t *entry_of(const search *s, const tg_place *place) {
    uint32_t at = (uint32_t)place->x + (uint32_t)place->y * 23;
    while (s->seen[at & s->mask] &&
           !tg_same_place(&s->nodes[s->seen[at & s->mask] - 1].place, place))
        at++;
    return &s->seen[at & s->mask];
}

/// Pushes both ways along an axis, beginning with `lower`, which leads to lower numbers.
static void push_axis(search *s, uint32_t lower, int32_t offset) {
    for (uint32_t direction = lower, i = 0; i < 2;
         i++, direction = TG_UP - lower, offset = -offset) {
        const uint16_t edge = (uint16_t)(s->count * EDGES_A_NODE + direction);
        if (direction == s->back) continue;
        if ((offset < 0) != s->away)
            s->now[s->now_count++] = edge;
        else
            s->later[s->later_count++] = edge;
    }
}

/// Takes in the node that was just written. The longer axis is pushed last, and so tried first.
static void visit(search *s, uint16_t *entry) {
    const tg_path_node *node = &s->nodes[s->count];
    const bool wide = tg_magnitude(node->dx) > tg_magnitude(node->dy);
    if (!wide) push_axis(s, TG_LEFT, node->dx);
    push_axis(s, TG_UP, node->dy);
    if (wide) push_axis(s, TG_LEFT, node->dx);
    *entry = (uint16_t)++s->count;
}

static bool next_edge(search *s, uint32_t *edge) {
    if (s->now_count == 0) {
        uint16_t *emptied = s->now;
        s->now = s->later;
        s->now_count = s->later_count;
        s->later = emptied;
        s->later_count = 0;
    }
    if (s->now_count == 0) return false;
    *edge = s->now[--s->now_count];
    return true;
}

/// Someone who is on the move blocks only the first step. A chaser's way ends at the player or the
/// companion, so they do not block it.
static bool is_blocked(const search *s, const tg_place *place, bool first) {
    const uint32_t other = tg_occupant(s->world, place);
    if (other == TG_NOBODY) return false;
    if (other == TG_PLAYER || tg_role_of(s->world, other) == TG_COMPANION) return s->away;
    return first || s->world->actors.slots[other].motion <= TG_MOTION_TURN;
}

static int32_t gain_of(const search *s, const tg_path_node *node) {
    const int32_t nearer = (int32_t)tg_steps_in((tg_offset){s->nodes->dx, s->nodes->dy}) -
                           (int32_t)tg_steps_in((tg_offset){node->dx, node->dy});
    return s->away ? -nearer : nearer;
}

/// The node that an edge leads to, or NULL if that is closed or was reached before.
static const tg_path_node *follow(search *s, uint32_t edge) {
    const tg_path_node *from = &s->nodes[edge / EDGES_A_NODE];
    const tg_direction direction = (tg_direction)(edge % EDGES_A_NODE);
    const int32_t dx = tg_direction_x(direction), dy = tg_direction_y(direction);
    tg_path_node *node = &s->nodes[s->count];
    // Half of all edges lead to a known tile. On one surface, that takes no look at the ground.
    node->place = from->place;
    node->place.x = (int16_t)(node->place.x + dx);
    node->place.y = (int16_t)(node->place.y + dy);
    if (s->world->rows.maps[from->place.map].surfaces.count == 1 && *entry_of(s, &node->place))
        return NULL;
    tg_passage passage = {from->place, from->ground, false};
    if (!tg_step_on(s->world, &passage, direction) || !tg_in_range(s->world, s->range, &passage))
        return NULL;
    uint16_t *entry = entry_of(s, &passage.to);
    if (*entry || is_blocked(s, &passage.to, from == s->nodes)) return NULL;
    *node = (tg_path_node){passage.to, passage.ground, from->dx - dx, from->dy - dy,
                           from == s->nodes ? direction : from->first};
    s->back = tg_opposite(direction);
    visit(s, entry);
    return node;
}

/// Whether the player's tile is sure to be closed, so that a search for it would be in vain.
static bool is_out_of_reach(const tg_world *world, const tg_range *range) {
    const tg_passage onto = {world->actors.slots[TG_PLAYER].at, tg_ground_under(world, TG_PLAYER),
                             false};
    return world->rows.maps[onto.to.map].surfaces.count == 1 && !tg_in_range(world, range, &onto);
}

uint32_t tg_find_way(tg_world *world, uint32_t slot, const tg_range *range, bool away) {
    const tg_wild *wild = &world->wild;
    const uint32_t effort = tg_options_of(world, slot)->path_effort;
    const tg_offset offset = tg_offset_to_player(world, slot);
    const tg_place start = world->actors.slots[slot].at;
    search s = {.world = world,
                .range = range,
                .away = away,
                .back = TG_NO_DIRECTION,
                .nodes = wild->nodes,
                .seen = wild->seen,
                .mask = table_size(effort) - 1,
                .now = wild->edges,
                .later = wild->edges + (size_t)effort * EDGES_A_NODE};
    memset(s.seen, 0, (s.mask + 1) * sizeof *s.seen);
    *s.nodes =
        (tg_path_node){start, tg_ground_under(world, slot), offset.x, offset.y, TG_NO_DIRECTION};
    visit(&s, entry_of(&s, &start));

    int32_t goal = LOOKAHEAD + tg_mind_of(world, slot)->detour, best = 0;
    const int32_t most = (int32_t)tg_steps_in(offset) - is_out_of_reach(world, range);
    if (!away && goal > most) goal = most;
    uint32_t way = TG_NO_DIRECTION;
    for (uint32_t edge = 0; best < goal && s.count < effort && next_edge(&s, &edge);) {
        const tg_path_node *node = follow(&s, edge);
        if (!node || gain_of(&s, node) <= best) continue;
        best = gain_of(&s, node);
        way = node->first;
    }
    return way;
}
