// Whether bystanders can cut a way. It takes the path with the fewest tiles that someone could
// block; one of those must be blocked, so it tries each, and looks for a path again.
#include "analysis/solver/cuts.h"

/// The most paths that one question may look for, before the answer is "perhaps".
enum { PATIENCE = 20000, MOST_PLACED = 256 };

void tg_add_link(tg_cuts *cuts, uint32_t *list, uint32_t value) {
    if (*list && cuts->links.items[*list].value == value) return;
    if (cuts->links.count == 0) TG_PUSH(cuts->build, cuts->links, (tg_link){0});
    TG_PUSH(cuts->build, cuts->links, (tg_link){.value = value, .next = *list});
    *list = cuts->links.count - 1;
}

static bool can_be_blocked(const tg_cuts *cuts, const tg_node *node) {
    TG_EACH_LINK (cuts, link, node->is_open ? 0 : node->owners) {
        if (!cuts->is_placed[cuts->links.items[link].value]) return true;
    }
    return false;
}

static void reach(tg_cuts *cuts, const tg_cut_question *question, uint32_t from, uint32_t list) {
    TG_EACH_LINK (cuts, link, list) {
        const uint32_t id = cuts->links.items[link].value;
        tg_node *node = &cuts->nodes.items[id];
        if (node->seen == cuts->stamp || !node->area) continue;
        node->seen = cuts->stamp;
        node->parent = from;
        const tg_id blocker = question->at_home ? node->resident : node->blocker;
        if (blocker) {
            TG_PUSH(cuts->build, cuts->culprits, blocker);
        } else if (question->may_drop || node->area == question->area) {
            tg_numbers *queue = can_be_blocked(cuts, node) ? &cuts->later : &cuts->queue;
            TG_PUSH(cuts->build, *queue, id);
        }
    }
}

/// The end of the safest path, or 0 if there is none. Those whom it ran into are the culprits.
static uint32_t find_path(tg_cuts *cuts, const tg_cut_question *question) {
    cuts->queue.count = cuts->later.count = cuts->culprits.count = 0;
    cuts->nodes.items[question->from].seen = ++cuts->stamp;
    TG_PUSH(cuts->build, cuts->queue, question->from);
    for (uint32_t i = 0; i < cuts->queue.count;) {
        const uint32_t id = cuts->queue.items[i++];
        const tg_node *node = &cuts->nodes.items[id];
        if (node->is_tied && node->area == question->area) return id;
        reach(cuts, question, id, node->ways);
        if (question->may_drop) reach(cuts, question, id, node->drops);
        if (i < cuts->queue.count) continue;
        const tg_numbers spent = {.items = cuts->queue.items, .capacity = cuts->queue.capacity};
        cuts->queue = cuts->later;
        cuts->later = spent;
        i = 0;
    }
    return 0;
}

static void place(tg_cuts *cuts, uint32_t node, tg_id character, bool placed) {
    cuts->nodes.items[node].blocker = placed ? character : 0;
    cuts->is_placed[character] = placed;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_PLACED.
static bool try_to_cut(tg_cuts *cuts, const tg_cut_question *question, uint32_t placed) {
    if (placed == MOST_PLACED) cuts->patience = 0;
    if (cuts->patience == 0) return true;
    cuts->patience--;
    const uint32_t end = find_path(cuts, question), first = cuts->trail.count;
    if (!end) return true;
    for (uint32_t id = end; id != question->from; id = cuts->nodes.items[id].parent)
        if (can_be_blocked(cuts, &cuts->nodes.items[id])) TG_PUSH(cuts->build, cuts->trail, id);
    bool cut = false;
    for (uint32_t i = cuts->trail.count; !cut && i-- > first;) {
        const uint32_t id = cuts->trail.items[i];
        TG_EACH_LINK (cuts, link, cuts->nodes.items[id].owners) {
            const tg_id owner = cuts->links.items[link].value;
            tg_node *front = &cuts->nodes.items[cuts->links.items[link].front];
            const bool was_open = front->is_open;
            if (cut || cuts->is_placed[owner] || (front->area && front->blocker)) continue;
            front->is_open = true;
            place(cuts, id, owner, true);
            cut = try_to_cut(cuts, question, placed + 1);
            place(cuts, id, owner, false);
            front->is_open = was_open;
            if (cut && cuts->patience == 0) TG_PUSH(cuts->build, cuts->culprits, owner);
        }
        cuts->nodes.items[id].is_open = true; // Every cut with it has now been tried.
    }
    while (cuts->trail.count > first)
        cuts->nodes.items[cuts->trail.items[--cuts->trail.count]].is_open = false;
    return cut;
}

bool tg_can_cut(tg_cuts *cuts, tg_cut_question question) {
    cuts->patience = PATIENCE;
    if (question.at_home) return find_path(cuts, &question) == 0;
    place(cuts, question.node, question.character, true);
    const bool cut = try_to_cut(cuts, &question, 0);
    place(cuts, question.node, question.character, false);
    if (cut && question.character) TG_PUSH(cuts->build, cuts->culprits, question.character);
    return cut;
}

/// Lists an area's nodes, nearest first, each anchored to the one before it on the way.
static void list_area(tg_cuts *cuts, tg_numbers *order, uint32_t start, uint32_t area) {
    tg_node *nodes = cuts->nodes.items;
    order->count = 0;
    nodes[start].seen = ++cuts->stamp;
    TG_PUSH(cuts->build, *order, start);
    for (uint32_t i = 0; i < order->count; i++) {
        tg_node *node = &nodes[order->items[i]];
        node->area = area;
        TG_EACH_LINK (cuts, link, node->ways) {
            const uint32_t id = cuts->links.items[link].value;
            if (!nodes[id].area || nodes[id].seen == cuts->stamp) continue;
            nodes[id].seen = cuts->stamp;
            nodes[id].anchor = order->items[i];
            TG_PUSH(cuts->build, *order, id);
        }
    }
}

void tg_tie_regions(tg_cuts *cuts) {
    tg_node *nodes = cuts->nodes.items;
    tg_numbers order = {0};
    for (uint32_t area = 1; area < cuts->nodes.count; area++) {
        if (nodes[area].area != TG_UNNUMBERED_AREA) continue;
        list_area(cuts, &order, area, area); // An area is numbered as its first node.
        uint32_t hub = area;
        for (uint32_t i = 0; i < order.count; i++)
            if (nodes[order.items[i]].size > nodes[hub].size) hub = order.items[i];
        list_area(cuts, &order, hub, area);
        nodes[hub].is_tied = nodes[hub].size > 0;
        nodes[hub].anchor = hub;
        // Nearest first, so that each question is a local one.
        for (uint32_t i = 1; i < order.count; i++) {
            tg_node *node = &nodes[order.items[i]];
            node->is_tied =
                node->size > 0 &&
                !tg_can_cut(cuts, (tg_cut_question){.from = order.items[i], .area = area});
            node->anchor = node->is_tied ? order.items[i] : nodes[node->anchor].anchor;
        }
    }
    tg_resize(cuts->build, order.items, 0);
}

void tg_free_cuts(tg_cuts *cuts) {
    void *const lists[] = {cuts->nodes.items, cuts->links.items, cuts->queue.items,
                           cuts->later.items, cuts->trail.items, cuts->culprits.items};
    for (uint32_t i = 0; i < TG_COUNT_OF(lists); i++) tg_resize(cuts->build, lists[i], 0);
}
