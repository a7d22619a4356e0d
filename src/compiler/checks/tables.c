// Rows and tables that can never be drawn, and percentages that have lost their conditions.
#include "compiler/checks/checks.h"
#include "compiler/checks/trials.h"

enum { WHOLE = 100 };

static bool has_species(const tg_model_table *table) {
    for (uint32_t i = 0; i < table->rows.count; i++)
        if (table->rows.items[i].species) return true;
    return false;
}

static void check_rows(tg_build *build, tg_world *world, const tg_table_walk *walk, bool possible,
                       bool *drawable) {
    const tg_pack_table *table = &TG_ROWS(build->pack, tables)[walk->id];
    const tg_id first = table->rows.first;
    for (uint32_t i = 0; i < walk->table->rows.count; i++) {
        const tg_model_row *row = &walk->table->rows.items[i];
        const tg_expression conditions[] = {tg_row_extra(build->pack, first + i)->when, table->when,
                                            TG_ROWS(build->pack, versions)[table->version].when};
        // An imported slot has no say in its weight, and its reader reports a surplus one.
        if (row->weight == 0 && !walk->version->imported)
            tg_warn(build, row->at, "never-drawn", "this row is never drawn: its weight is 0");
        else if (row->when && !tg_can_hold(world, conditions, 1))
            tg_warn(build, row->at, "never-drawn",
                    "this row is never drawn: its condition cannot hold");
        else if (row->when && possible && !tg_can_hold(world, conditions, TG_COUNT_OF(conditions)))
            tg_warn(build, row->at, "never-drawn",
                    "this row is never drawn: its condition cannot hold while its table's does");
        else
            drawable[first + i] = possible && row->weight > 0;
    }
}

static bool is_repeat(const tg_model_row *rows, uint32_t index) {
    for (uint32_t i = 0; i < index; i++)
        if (rows[i].species == rows[index].species && rows[i].weight == rows[index].weight &&
            rows[i].min_level == rows[index].min_level &&
            rows[i].max_level == rows[index].max_level)
            return true;
    return false;
}

/// Weights may have any sum, but one that is 100 without the repeats was meant as percentages.
static void check_total(tg_build *build, const tg_model_table *table) {
    uint64_t total = 0, repeated = 0;
    const tg_model_row *repeat = NULL;
    for (uint32_t i = 0; i < table->rows.count && table->rows.count <= WHOLE; i++) {
        const tg_model_row *row = &table->rows.items[i];
        if (row->when || row->extra) return;
        total += row->weight;
        if (!row->species || !is_repeat(table->rows.items, i)) continue;
        repeated += row->weight;
        if (!repeat) repeat = row;
    }
    if (!repeat || repeated == 0 || total - repeated != WHOLE) return;
    tg_warn(build, repeat->at, "repeated-row",
            "%s is repeated, which makes these weights add up to %u%%", repeat->species,
            (uint32_t)total);
    tg_hint(build, "if the rows are for different times, they have lost their conditions");
}

static void report_unused(tg_build *build, tg_world *world, const tg_table_walk *walk) {
    const tg_pack_table *table = &TG_ROWS(build->pack, tables)[walk->id];
    const tg_expression conditions[] = {table->when,
                                        TG_ROWS(build->pack, versions)[table->version].when};
    const bool holds = tg_can_hold(world, conditions, TG_COUNT_OF(conditions));
    tg_warn(build, walk->table->at, "never-drawn", "%s of %s is never drawn: %s", walk->table->name,
            walk->version->name,
            holds ? "another table always takes its place" : "its condition cannot hold");
    const char *rivals = NULL;
    for (uint32_t i = 0; holds && i < walk->version->tables.count; i++) {
        const tg_model_table *rival = &walk->version->tables.items[i];
        if (rival->method != walk->table->method || rival->rank <= walk->table->rank ||
            rival->name == walk->table->name)
            continue;
        rivals = rivals ? tg_print(build, "%s, %s", rivals, rival->name) : rival->name;
    }
    if (rivals) tg_hint(build, "these leave it no time: %s", rivals);
}

const bool *tg_check_tables(tg_build *build) {
    const tg_pack *pack = build->pack;
    tg_memory memory = tg_world_needs(pack, NULL);
    memory.state = tg_alloc(build, 1, memory.state_size);
    memory.scratch = tg_alloc(build, 1, memory.scratch_size);
    tg_world *world = NULL;
    if (tg_world_init(pack, NULL, memory, &world) != TG_OK) return NULL;

    bool *drawable = TG_NEW(build, bool, TG_ROW_COUNT(pack, rows));
    bool *possible = TG_NEW(build, bool, TG_ROW_COUNT(pack, tables));
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, encounters); id++)
        tg_find_possible_tables(world, id, NULL, possible);
    for (tg_table_walk walk = {0}; tg_next_table(build, &walk);) {
        const tg_model_table *table = walk.table;
        const bool stepped = TG_ROWS(pack, tables)[walk.id].flags & TG_TABLE_STEPPED;
        check_rows(build, world, &walk, possible[walk.id], drawable);
        check_total(build, table);
        if (!has_species(table)) continue;
        // In a table file, a rate of 0 is how a table is kept for scripts alone.
        if (!possible[walk.id])
            report_unused(build, world, &walk);
        else if (stepped && !walk.version->imported && table->has_rate && table->rate == 0)
            tg_warn(build, table->at, "zero-rate", "walking never draws on %s of %s: its rate is 0",
                    table->name, walk.version->name);
    }
    return drawable;
}
