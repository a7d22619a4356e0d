// Shares out fixed slots among a table's entries, so that their chances move as little as can be.
#include "compiler/formats/conversion.h"

#include <stdlib.h>

/// The search is whole for the stock slots; past these limits, it keeps the best that it has found.
enum { MAX_SEARCHED_SLOTS = 64, MAX_TRIES = 2000000, MAX_SHOWN_ENTRIES = 40 };

/// Rows alike in species and levels. Shares are in units of 1 / (all weights x all slots).
typedef struct entry {
    const tg_model_row *row;
    uint64_t weight;
    double lack; ///< What it should have, less what its slots give.
    uint32_t slots;
} entry;

typedef struct slot {
    uint32_t position, weight, entry, best;
} slot;

typedef struct search {
    entry *entries;
    slot *slots; ///< By falling weight.
    uint32_t entry_count, slot_count, tries;
    uint32_t seated; ///< The heaviest entries, each of which gets a slot.
    uint64_t total, slot_total;
    double best; ///< The least excess found.
} search;

bool tg_same_entry(const tg_model_row *a, const tg_model_row *b) {
    return a->species == b->species &&
           (!a->species || (a->min_level == b->min_level && a->max_level == b->max_level));
}

bool tg_fills_slots(const tg_model_table *table, tg_slots slots) {
    if (table->rows.count != slots.count) return false;
    uint32_t unit = 0;
    while (unit + 1 < slots.count && slots.weights[unit] == 0) unit++;
    for (uint32_t i = 0; i < slots.count; i++)
        if ((table->rows.items[i].weight == 0) != (slots.weights[i] == 0) ||
            (uint64_t)table->rows.items[i].weight * slots.weights[unit] !=
                (uint64_t)table->rows.items[unit].weight * slots.weights[i])
            return false;
    return true;
}

static int by_content(const void *left, const void *right) {
    const tg_model_row *a = ((const entry *)left)->row, *b = ((const entry *)right)->row;
    if (tg_same_entry(a, b)) return a < b ? -1 : 1;
    if (a->species != b->species)
        return strcmp(a->species ? a->species : "", b->species ? b->species : "");
    return a->min_level != b->min_level ? a->min_level - b->min_level : a->max_level - b->max_level;
}

static int by_falling_share(const void *left, const void *right) {
    const entry *a = left, *b = right;
    if (a->weight != b->weight) return a->weight > b->weight ? -1 : 1;
    return a->row < b->row ? -1 : 1;
}

static int by_falling_weight(const void *left, const void *right) {
    const slot *a = left, *b = right;
    if (a->weight != b->weight) return a->weight > b->weight ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

static void gather(tg_build *build, search *s, const tg_model_table *table, tg_slots slots) {
    s->entries = TG_NEW(build, entry, table->rows.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < table->rows.count; i++) {
        const tg_model_row *row = &table->rows.items[i];
        if (row->weight > 0) s->entries[count++] = (entry){.row = row, .weight = row->weight};
        s->total += row->weight;
    }
    qsort(s->entries, count, sizeof(entry), by_content);
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0 && tg_same_entry(s->entries[s->entry_count - 1].row, s->entries[i].row))
            s->entries[s->entry_count - 1].weight += s->entries[i].weight;
        else
            s->entries[s->entry_count++] = s->entries[i];
    }
    qsort(s->entries, s->entry_count, sizeof(entry), by_falling_share);

    s->slots = TG_NEW(build, slot, slots.count);
    for (uint32_t i = 0; i < slots.count; i++) {
        s->slots[i] = (slot){.position = i, .weight = slots.weights[i]};
        s->slot_count += slots.weights[i] > 0;
        s->slot_total += slots.weights[i];
    }
    qsort(s->slots, slots.count, sizeof(slot), by_falling_weight);
    s->seated = s->entry_count < s->slot_count ? s->entry_count : s->slot_count;
}

static void unseat_all(search *s) {
    for (uint32_t i = 0; i < s->entry_count; i++) {
        s->entries[i].lack = (double)s->entries[i].weight * (double)s->slot_total;
        s->entries[i].slots = 0;
    }
}

/// Gives a slot to an entry, and returns how much further that puts it above its share.
static double seat(search *s, uint32_t index, uint32_t chosen) {
    entry *taker = &s->entries[chosen];
    const double size = (double)s->slots[index].weight * (double)s->total, lack = taker->lack;
    s->slots[index].entry = chosen;
    taker->lack -= size;
    taker->slots++;
    if (lack >= size) return 0;
    return lack > 0 ? size - lack : size;
}

static void keep_best(search *s, double excess) {
    s->best = excess;
    for (uint32_t i = 0; i < s->slot_count; i++) s->slots[i].best = s->slots[i].entry;
}

static void seat_greedily(search *s) {
    double excess = 0;
    unseat_all(s);
    for (uint32_t i = 0, waiting = s->seated; i < s->slot_count; i++) {
        uint32_t chosen = UINT32_MAX;
        for (uint32_t j = 0; j < s->seated; j++)
            if ((waiting < s->slot_count - i || s->entries[j].slots == 0) &&
                (chosen == UINT32_MAX || s->entries[j].lack > s->entries[chosen].lack))
                chosen = j;
        waiting -= s->entries[chosen].slots == 0;
        excess += seat(s, i, chosen);
    }
    keep_best(s, excess);
}

/// Equal slots take entries in rising order, and of equal entries only the first is tried.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_SEARCHED_SLOTS.
static void seat_from(search *s, uint32_t index, uint32_t waiting, double excess) {
    if (excess >= s->best || waiting > s->slot_count - index) return;
    if (index == s->slot_count) {
        keep_best(s, excess);
        return;
    }
    const bool repeats = index > 0 && s->slots[index - 1].weight == s->slots[index].weight;
    const uint32_t first = repeats ? s->slots[index - 1].entry : 0;
    for (uint32_t i = first; i < s->seated && s->best > 0 && s->tries < MAX_TRIES; i++) {
        const entry before = s->entries[i];
        if (i > first && before.slots == 0 && s->entries[i - 1].slots == 0 &&
            before.weight == s->entries[i - 1].weight)
            continue;
        s->tries++;
        const double more = seat(s, index, i);
        seat_from(s, index + 1, waiting - (before.slots == 0), excess + more);
        s->entries[i] = before;
    }
}

/// Swaps the entries of equal slots, so that as many as possible are where `model` has them.
static void follow(search *s, const tg_model_table *model) {
    bool settled[MAX_SEARCHED_SLOTS] = {0};
    for (uint32_t i = 0; i < s->slot_count; i++) {
        slot *own = &s->slots[i];
        for (uint32_t j = 0; own->position < model->rows.count && j < s->slot_count; j++) {
            slot *other = &s->slots[j];
            const uint32_t taken = other->best;
            if (settled[j] || other->weight != own->weight ||
                !tg_same_entry(s->entries[taken].row, &model->rows.items[own->position]))
                continue;
            other->best = own->best;
            own->best = taken;
            settled[i] = true;
            break;
        }
    }
}

static const char *describe_entry(tg_build *build, const search *s, uint32_t index) {
    tg_output line = {.build = build}, *out = &line;
    const entry *own = &s->entries[index];
    const tg_model_row *row = own->row;
    const double wanted = 100.0 * (double)own->weight / (double)s->total;
    const double error = -100.0 * own->lack / ((double)s->total * (double)s->slot_total);
    tg_put(out, row->species ? row->species : "nothing");
    if (row->species) tg_put_format(out, " %u..%u", row->min_level, row->max_level);
    tg_put_format(out, ": %.2f%% for %.2f%%, in %s", own->slots ? wanted + error : 0, wanted,
                  own->slots == 0 ? "no slot" : "slot");
    for (uint32_t i = 0, count = 0; i < s->slot_count; i++)
        if (s->slots[i].best == index)
            tg_put_format(out, "%s %u", count++ ? "," : (own->slots > 1 ? "s" : ""),
                          s->slots[i].position + 1);
    return line.bytes;
}

static void report_nearest(const tg_shaping *shaping, search *s, tg_slots slots) {
    tg_build *build = shaping->job->build;
    tg_output weights = {.build = build};
    for (uint32_t i = 0; i < slots.count; i++)
        tg_put_format(&weights, "%s%u", i > 0 ? "," : "", slots.weights[i]);
    unseat_all(s);
    for (uint32_t i = 0; i < s->slot_count; i++) seat(s, i, s->slots[i].best);
    tg_report_table_loss(shaping, shaping->table->at, "does not fit the %u slots %s", slots.count,
                         weights.bytes);
    tg_hint(build, "nearest%s, with an error of %.3g%% of its encounters:",
            s->tries < MAX_TRIES ? "" : " found",
            100.0 * s->best / ((double)s->total * (double)s->slot_total));
    for (uint32_t i = 0; i < s->entry_count && i < MAX_SHOWN_ENTRIES; i++)
        tg_detail(build, describe_entry(build, s, i));
}

void tg_fit_slots(const tg_shaping *shaping, tg_slots slots, const tg_model_table *original) {
    tg_build *build = shaping->job->build;
    tg_model_table *table = shaping->table;
    if (tg_fills_slots(table, slots)) return;
    search s = {0};
    gather(build, &s, table, slots);
    if (s.seated == 0) {
        table->rows.count = 0;
        return;
    }
    seat_greedily(&s);
    if (s.slot_count <= MAX_SEARCHED_SLOTS) {
        unseat_all(&s);
        seat_from(&s, 0, s.seated, 0);
        follow(&s, original ? original : table);
    } else {
        s.tries = MAX_TRIES;
    }
    if (s.best > 0) report_nearest(shaping, &s, slots);
    tg_model_row *rows = TG_NEW(build, tg_model_row, slots.count);
    for (uint32_t i = 0; i < slots.count; i++) {
        rows[s.slots[i].position] = *s.entries[s.slots[i].best].row;
        rows[s.slots[i].position].weight = s.slots[i].weight;
    }
    table->rows.items = rows;
    table->rows.count = table->rows.capacity = slots.count;
}
