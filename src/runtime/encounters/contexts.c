// Keeps the last few sites ready to draw from, until a variable that tables or rules read changes.
#include "runtime/encounters/engine.h"

static void carve_rows(tg_live_rows *rows, tg_carver *scratch, uint32_t count) {
    rows->items = tg_carve(scratch, count, sizeof *rows->items);
    rows->picker = tg_carve(scratch, 1, tg_picker_size(count));
}

void tg_contexts_carve(tg_world *world, tg_carver *scratch) {
    tg_encounters *all = &world->encounters;
    const uint32_t rows = all->wilds->most_rows, species = TG_ROW_COUNT(world->pack, species);
    for (uint32_t i = 0; i < TG_CONTEXTS; i++) {
        carve_rows(&all->contexts[i].rows, scratch, rows);
        all->contexts[i].pull_sums = tg_carve(scratch, rows, sizeof(uint32_t));
    }
    carve_rows(&all->inner, scratch, rows);
    all->watched = tg_carve(scratch, all->wilds->watched.count, sizeof *all->watched);
    all->shuffled = tg_carve(scratch, species, sizeof *all->shuffled);
    all->order = tg_carve(scratch, species, sizeof *all->order);
}

/// Says whether any differed in a way that a table or rule can tell.
static bool update_watched(tg_world *world) {
    tg_encounters *all = &world->encounters;
    const tg_id *variables = world->rows.ids + all->wilds->watched.first;
    bool changed = false;
    for (uint32_t i = 0; i < all->wilds->watched.count; i++) {
        int32_t value = tg_variable(world, variables[i]);
        if (i < all->wilds->watched_signs) value = (value > 0) - (value < 0);
        changed |= value != all->watched[i];
        all->watched[i] = value;
    }
    all->epoch = world->variable_epoch;
    return changed;
}

static void forget_sites(tg_encounters *all) {
    all->context_count = all->next_context = all->inner.table = 0;
    all->pending = NULL;
}

void tg_contexts_forget(tg_world *world) {
    tg_encounters *all = &world->encounters;
    memset(all->watched, 0, all->wilds->watched.count * sizeof *all->watched);
    all->epoch = world->variable_epoch - 1;
    forget_sites(all);
    all->shuffle = 0;
    all->hotspots.key.map = 0;
}

static bool has_type(const tg_pack *pack, tg_id species, tg_id type) {
    TG_EACH (i, TG_ROWS(pack, species)[species].types)
        if (TG_ROWS(pack, ids)[i] == type) return true;
    return false;
}

static void list_pulled(const tg_world *world, tg_context *context) {
    const tg_live_rows *rows = &context->rows;
    const tg_id type = (tg_id)tg_variable(world, world->encounters.wilds->lead_pull);
    const bool evenly = TG_WHOLE(&context->tuning, pull_evenly) != 0;
    uint32_t total = 0;
    for (uint32_t i = 0; i < rows->count; i++) {
        const uint32_t weight = rows->picker->words[i] - (i ? rows->picker->words[i - 1] : 0);
        if (has_type(world->pack, rows->items[i].species, type)) total += evenly ? 1 : weight;
        context->pull_sums[i] = total;
    }
    context->pull_total = evenly && total == rows->count ? 0 : total;
}

static tg_id share_table(const tg_world *world, const tg_context *context, int32_t on,
                         tg_id method) {
    tg_id rule = 0;
    const tg_site site = {.encounters = context->site.encounters, .method = method};
    return on ? tg_table_in_force(world, &site, &rule) : 0;
}

void tg_context_fill(tg_world *world, tg_context *context, tg_id table) {
    const tg_pack_wilds *wilds = world->encounters.wilds;
    const tg_tuning *tuning = &context->tuning;
    context->outbreak = share_table(world, context, TG_WHOLE(tuning, outbreaks), wilds->outbreak);
    context->hotspot = share_table(world, context, TG_WHOLE(tuning, hotspots), wilds->hotspot);
    context->exclusives = share_table(world, context, TG_WHOLE(tuning, exclusives), wilds->radar);
    tg_list_rows(world, table, TG_WHOLE(tuning, shuffle), &context->rows);
    context->pull_total = 0;
    if (TG_RATIO(tuning, pull).times) list_pulled(world, context);
}

static void begin_context(tg_world *world, const tg_site *site) {
    tg_encounters *all = &world->encounters;
    if (!all->pending) {
        all->pending = &all->contexts[all->next_context++ % TG_CONTEXTS];
        if (all->context_count < TG_CONTEXTS) all->context_count++;
    }
    tg_id rule = 0;
    all->pending->site.flags = TG_SITE_PENDING;
    all->pending->rows.table = tg_table_in_force(world, site, &rule);
    tg_tune_begin(world, rule, &TG_ROWS(world->pack, tables)[all->pending->rows.table], site,
                  &all->pending->tuning, &all->tuner);
}

const tg_context *tg_context_if_ready(tg_world *world, const tg_site *site) {
    tg_encounters *all = &world->encounters;
    tg_context *pending = all->pending;
    const tg_context *known = tg_context_known(world, site);
    if (known) return known;
    if (all->epoch != world->variable_epoch) {
        if (update_watched(world)) forget_sites(all);
    } else if (!pending || !tg_same_site(&all->tuner.site, site)) {
        begin_context(world, site);
    } else if (tg_tune_some(world, &all->tuner)) {
        pending->site = *site;
        tg_context_fill(world, pending, pending->rows.table);
        all->pending = NULL;
    }
    return NULL;
}

const tg_live_rows *tg_inner_rows(tg_world *world, const tg_context *context, tg_id table) {
    tg_live_rows *inner = &world->encounters.inner;
    if (inner->table != table || inner->shuffle != context->rows.shuffle)
        tg_list_rows(world, table, context->rows.shuffle, inner);
    return inner;
}
