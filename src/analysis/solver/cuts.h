// A map as a small graph, on which an adversary places each bystander on one of its tiles and tries
// to cut the player off.
#ifndef TG_ANALYSIS_SOLVER_CUTS_H
#define TG_ANALYSIS_SOLVER_CUTS_H

#include "analysis/solver/solver.h"

/// A link in a list of numbers. Link 0 ends them all.
typedef struct tg_link {
    uint32_t value, next;
    uint32_t front; ///< Of an owner: a node that is free whenever it stands here, or 0.
} tg_link;

#define TG_UNNUMBERED_AREA UINT32_MAX

/// A tile that a bystander can stand on, a region that none can, or a tile that ends a way.
typedef struct tg_node {
    uint32_t owners, ways, drops; ///< Lists: characters; nodes both ways; nodes one way.
    uint32_t area;   ///< Shared by the nodes that `ways` connect. 0 if no way leads through it.
    uint32_t size;   ///< In tiles, of a region.
    uint32_t anchor; ///< The nearest node that is tied.
    tg_id resident;  ///< Whoever stands on it as the map is entered.
    bool is_tied;    ///< It cannot be cut off from the largest region of its area.
    bool is_needed, is_arrival;
    // Of the question in hand:
    bool is_open;
    tg_id blocker;
    uint32_t seen, parent;
} tg_node;

typedef struct tg_cuts {
    tg_build *build;
    TG_LIST(tg_node) nodes; ///< From 1.
    TG_LIST(tg_link) links;
    bool *is_placed; ///< By character.
    tg_numbers queue, later, trail, culprits;
    uint32_t stamp, patience;
} tg_cuts;

typedef struct tg_cut_question {
    uint32_t from, area; ///< From a node to any tied node of an area.
    bool may_drop;
    bool at_home;    ///< Everyone is where they begin.
    tg_id character; ///< If any, it is known to be on `node`.
    uint32_t node;
} tg_cut_question;

#define TG_EACH_LINK(cuts, link, list)                                                             \
    for (uint32_t link = (list); (link) != 0; (link) = (cuts)->links.items[link].next)

void tg_add_link(tg_cuts *cuts, uint32_t *list, uint32_t value);
/// Numbers the areas, and ties each region that cannot be cut off.
void tg_tie_regions(tg_cuts *cuts);
/// False only if no placing cuts the way. Otherwise `culprits` holds who may do it.
bool tg_can_cut(tg_cuts *cuts, tg_cut_question question);
void tg_free_cuts(tg_cuts *cuts);

#endif
