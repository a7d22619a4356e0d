// Rows that draw again from another table.
#include "compiler/encounters/model.h"

/// The exact odds follow every way through nested tables.
#define MAX_WAYS TG_MAX_ROWS

typedef struct nesting {
    tg_id table, extra;
    tg_at at;
} nesting;

/// How deep a table's nesting goes, and how many ways there are to a row that is not nested.
typedef struct reach {
    uint32_t depth;
    uint64_t ways;
} reach;

/// The largest among the tables that a row may lead to; all zeros if there is none.
static reach reach_of(tg_build *build, const reach *reaches, tg_id set, tg_id method) {
    reach most = {0};
    TG_EACH (version, TG_OUT(build, encounters)[set].versions) {
        TG_EACH (id, TG_OUT(build, versions)[version].tables) {
            if (TG_OUT(build, tables)[id].method != method) continue;
            if (reaches[id].depth > most.depth) most.depth = reaches[id].depth;
            if (reaches[id].ways > most.ways) most.ways = reaches[id].ways;
        }
    }
    return most;
}

static void start_reaches(tg_build *build, reach *reaches) {
    for (tg_id id = 1; id < TG_NEXT_ID(build, tables); id++)
        reaches[id] = (reach){1, TG_OUT(build, tables)[id].rows.count};
}

/// Without a method of its own, a row keeps its table's if the other set has it.
static void choose_method(tg_build *build, const reach *reaches, nesting row) {
    tg_pack_row_extra *extra = &TG_OUT(build, row_extras)[row.extra];
    const tg_id own = TG_OUT(build, tables)[row.table].method;
    const tg_pack_encounters *set = &TG_OUT(build, encounters)[extra->nested];
    if (!extra->nested_method)
        extra->nested_method =
            reach_of(build, reaches, extra->nested, own).depth ? own : set->usual_method;
    if (!reach_of(build, reaches, extra->nested, extra->nested_method).depth)
        tg_error(build, row.at, "'%s' has no such table", TG_OUT(build, strings) + set->name);
}

static void check_reach(tg_build *build, const nesting *nestings, uint32_t count, reach *reaches) {
    reach *next = TG_NEW(build, reach, TG_NEXT_ID(build, tables));
    for (uint32_t pass = 0; pass < TG_MAX_TABLE_DEPTH; pass++) {
        start_reaches(build, next);
        for (uint32_t i = 0; i < count; i++) {
            const tg_pack_row_extra *extra = &TG_OUT(build, row_extras)[nestings[i].extra];
            const reach inner = reach_of(build, reaches, extra->nested, extra->nested_method);
            reach *outer = &next[nestings[i].table];
            if (inner.depth >= outer->depth) outer->depth = inner.depth + 1;
            outer->ways += inner.ways;
            if (outer->depth <= TG_MAX_TABLE_DEPTH && outer->ways <= MAX_WAYS) continue;
            tg_error(build, nestings[i].at, "this table holds itself, or is nested too deeply");
            tg_hint(build, "tables nest %u deep, and to %u rows in all", TG_MAX_TABLE_DEPTH,
                    MAX_WAYS);
            return;
        }
        memcpy(reaches, next, TG_NEXT_ID(build, tables) * sizeof *next);
    }
}

void tg_link_nested_tables(tg_build *build) {
    if (TG_NEXT_ID(build, row_extras) == 1) return;
    TG_LIST(nesting) nestings = {0};
    tg_id table = 0;
    for (uint32_t i = 0; i < build->encounters.count; i++) {
        const tg_model_encounters *version = build->encounters.items[i];
        for (uint32_t j = 0; j < version->tables.count; j++) {
            const tg_span rows = TG_OUT(build, tables)[++table].rows;
            TG_EACH (row, rows) {
                const tg_id extra = TG_OUT(build, rows)[row].extra;
                if (!TG_OUT(build, row_extras)[extra].nested) continue;
                const tg_at at = version->tables.items[j].rows.items[row - rows.first].at;
                TG_PUSH(build, nestings, (nesting){table, extra, at});
            }
        }
    }
    reach *reaches = TG_NEW(build, reach, TG_NEXT_ID(build, tables));
    start_reaches(build, reaches);
    for (uint32_t i = 0; i < nestings.count; i++) choose_method(build, reaches, nestings.items[i]);
    check_reach(build, nestings.items, nestings.count, reaches);
}
