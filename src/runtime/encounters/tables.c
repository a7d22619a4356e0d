// Which table is in force, and which of its rows can be drawn.
#include "runtime/encounters/engine.h"

const tg_pack_method *tg_method_of(const tg_pack *pack, tg_id word) {
    const tg_pack_method *methods = TG_ROWS(pack, methods);
    for (uint32_t i = 1; i < TG_ROW_COUNT(pack, methods); i++)
        if (methods[i].word == word) return &methods[i];
    return methods;
}

tg_id tg_fallback_of(const tg_pack *pack, tg_id rule, tg_id method) {
    const tg_span pairs = TG_ROWS(pack, rules)[rule].fallbacks;
    const tg_id *words = TG_ROWS(pack, ids) + pairs.first;
    for (uint32_t i = pairs.count; i >= 2; i -= 2)
        if (words[i - 2] == method) return words[i - 1];
    return tg_method_of(pack, method)->fallback;
}

bool tg_has_method(const tg_pack *pack, tg_id encounters, tg_id method) {
    TG_EACH (version, TG_ROWS(pack, encounters)[encounters].versions) {
        const tg_id fallback = tg_fallback_of(pack, TG_ROWS(pack, versions)[version].rule, method);
        TG_EACH (id, TG_ROWS(pack, versions)[version].tables) {
            const tg_id own = TG_ROWS(pack, tables)[id].method;
            if (own == method || own == fallback) return true;
        }
    }
    return false;
}

/// With `dry`, tables that serve anywhere compete too.
static tg_id best_table(const tg_world *world, tg_span ids, tg_id method, bool dry) {
    const tg_pack_table *tables = TG_ROWS(world->pack, tables);
    tg_id best = 0;
    TG_EACH (id, ids) {
        const tg_pack_table *table = &tables[id];
        if ((table->method == method || (dry && table->flags & TG_TABLE_ANYWHERE)) &&
            table->rows.count > 0 && (!best || table->rank > tables[best].rank) &&
            tg_holds(world, table->when))
            best = id;
    }
    return best;
}

tg_id tg_table_in_force(const tg_world *world, const tg_site *site, tg_id *rule) {
    const tg_pack *pack = world->pack;
    const tg_pack_encounters *set = &TG_ROWS(pack, encounters)[site->encounters];
    const tg_id method =
        site->flags & TG_SITE_ZONE && !tg_has_method(pack, site->encounters, site->method)
            ? set->usual_method
            : site->method;
    const bool dry = (site->flags & TG_SITE_DRY) != 0;
    tg_id substitute = 0; // Only for when no version has the method itself.
    *rule = world->encounters.wilds->rule;
    TG_EACH (id, set->versions) {
        const tg_pack_version *version = &TG_ROWS(pack, versions)[id];
        if (!tg_holds(world, version->when)) continue;
        const tg_id fallback = tg_fallback_of(pack, version->rule, method);
        const tg_id table = best_table(world, version->tables, method, dry && !fallback);
        if (table || !substitute) *rule = version->rule;
        if (table) return table;
        if (fallback && !substitute) substitute = best_table(world, version->tables, fallback, dry);
        if (!version->partial) break;
    }
    return substitute;
}

bool tg_has_table(const tg_world *world, const tg_site *site) {
    tg_id rule = 0;
    return tg_table_in_force(world, site, &rule) != 0;
}

static void apply_extra(const tg_world *world, const tg_pack_row_extra *extra, tg_live_row *live) {
    if (extra->min_level) live->min_level = tg_clamp_level(tg_evaluate(world, extra->min_level));
    if (extra->max_level) live->max_level = tg_clamp_level(tg_evaluate(world, extra->max_level));
    if (live->max_level < live->min_level) live->max_level = live->min_level;
    if (!extra->nested) return;
    tg_id rule = 0;
    const tg_site site = {.encounters = extra->nested, .method = extra->nested_method};
    live->nested = tg_table_in_force(world, &site, &rule);
}

tg_live_row tg_row_now(const tg_world *world, const tg_pack_row *row) {
    tg_live_row live = {row->species, 0, row->min_level, row->max_level};
    if (row->extra) apply_extra(world, &TG_ROWS(world->pack, row_extras)[row->extra], &live);
    return live;
}

void tg_list_rows(tg_world *world, tg_id table, int32_t shuffle, tg_live_rows *out) {
    const tg_pack *pack = world->pack;
    const tg_pack_row *rows = TG_ROWS(pack, rows);
    uint32_t count = 0, total = 0;
    TG_EACH (id, TG_ROWS(pack, tables)[table].rows) {
        const tg_pack_row *row = &rows[id];
        if (row->weight == 0) continue;
        if (row->extra && !tg_holds(world, TG_ROWS(pack, row_extras)[row->extra].when)) continue;
        tg_live_row live = tg_row_now(world, row);
        if (shuffle) live.species = tg_shuffled(world, shuffle, live.species);
        out->picker->words[count] = total += row->weight;
        out->items[count++] = live;
    }
    out->table = table;
    out->shuffle = shuffle;
    out->count = out->picker->count = count;
    out->picker->total = 0;
    if (count > 0) tg_picker_index(out->picker);
}
