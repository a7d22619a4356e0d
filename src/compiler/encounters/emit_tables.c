// From the table model to sets, versions, tables and rows.
#include "compiler/encounters/model.h"

#include <stdlib.h>

/// Of an outbreak, hotspot or radar table without a rate.
#define DEFAULT_SHARE (50 * TG_MILLIONTHS)

typedef struct ordered {
    tg_id set;
    int32_t rank;
    uint32_t index;
} ordered;

static int by_set_and_rank(const void *left, const void *right) {
    const ordered *a = left, *b = right;
    if (a->set != b->set) return a->set < b->set ? -1 : 1;
    if (a->rank != b->rank) return a->rank > b->rank ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

static tg_id emit_extra(tg_build *build, const tg_model_row *row) {
    const tg_condition when = tg_compile_condition(build, row->when);
    tg_pack_row_extra extra = {.when_text = when.text, .when = when.code};
    if (row->extra) {
        extra.min_level = tg_compile_condition(build, row->extra->min_level).code;
        extra.max_level = row->extra->max_level == row->extra->min_level
                              ? extra.min_level
                              : tg_compile_condition(build, row->extra->max_level).code;
        extra.nested = tg_resolve_set(build, row->extra->nested, row->at);
        if (row->extra->nested_method)
            extra.nested_method = tg_mention_method(build, row->extra->nested_method, row->at);
    }
    return TG_ADD(build, row_extras, extra);
}

static tg_span emit_rows(tg_build *build, const tg_model_table *table, bool creatures) {
    const tg_span span = tg_append(build, TG_SECTION_rows, NULL, table->rows.count);
    uint64_t total = 0;
    for (uint32_t i = 0; i < table->rows.count; i++) {
        const tg_model_row *row = &table->rows.items[i];
        const tg_pack_row record = {tg_mention(build, TG_KIND_SPECIES, row->species, row->at),
                                    row->weight, row->min_level, row->max_level,
                                    row->when || row->extra ? emit_extra(build, row) : 0};
        if (creatures) tg_allow_shuffle(build, record.species, row->species);
        TG_OUT(build, rows)[span.first + i] = record;
        total += row->weight;
    }
    if (total > UINT32_MAX)
        tg_error(build, table->at, "these weights add up to more than %u", UINT32_MAX);
    if (span.count > TG_MAX_ROWS)
        tg_error(build, table->at, "a table has at most %u rows", TG_MAX_ROWS);
    tg_pack_wilds *wilds = &TG_OUT(build, wilds)[1];
    if (span.count > wilds->most_rows) wilds->most_rows = span.count;
    return span;
}

static void emit_table(tg_build *build, const tg_model_encounters *version, tg_id version_id,
                       const tg_model_table *table, bool creatures) {
    const tg_pack_wilds wilds = TG_OUT(build, wilds)[1];
    const tg_condition when = tg_compile_condition(build, table->when);
    if (table->is_named_freely) tg_check_method(build, table->method, table->name, true, table->at);
    tg_pack_table record = {
        .name = tg_store(build, table->name),
        .when_text = when.text,
        .version = version_id,
        .method = version->imported ? tg_mention(build, TG_KIND_WORD, table->method, table->at)
                                    : tg_mention_method(build, table->method, table->at),
        .rate = table->rate,
        .when = when.code,
        .rank = table->rank,
        .rows = emit_rows(build, table, creatures)};
    if (table->has_rate) record.flags |= TG_TABLE_HAS_RATE;
    if (table->in_percent) record.flags |= TG_TABLE_IN_PERCENT;
    if (table->anywhere) record.flags |= TG_TABLE_ANYWHERE;
    if (table->anywhere || tg_is_stepped_method(build, record.method))
        record.flags |= TG_TABLE_STEPPED;
    if (record.method == wilds.outbreak || record.method == wilds.hotspot ||
        record.method == wilds.radar) {
        record.flags |= TG_TABLE_HAS_RATE | TG_TABLE_IN_PERCENT;
        if (!table->has_rate) record.rate = DEFAULT_SHARE;
    }
    TG_ADD(build, tables, record);
}

static void emit_version(tg_build *build, const tg_model_encounters *version, tg_id id,
                         tg_word rule) {
    const tg_condition when = tg_compile_condition(build, version->when);
    const uint32_t first = TG_NEXT_ID(build, tables);
    const bool creatures = !rule || strcmp(rule, TG_PLAIN_RULE) != 0;
    for (uint32_t i = 0; i < version->tables.count; i++)
        emit_table(build, version, id, &version->tables.items[i], creatures);
    const tg_pack_version record = {.map = tg_store(build, version->name),
                                    .label = tg_store(build, version->version),
                                    .title = tg_store(build, version->title),
                                    .when_text = when.text,
                                    .encounters = tg_set_of(version),
                                    .rule = tg_emit_rule(build, rule, version->at),
                                    .when = when.code,
                                    .partial = version->partial,
                                    .tables = TG_SINCE(build, tables, first)};
    TG_OUT(build, versions)[id] = record;
}

/// Land, or else the first that is walked on dry, that is walked at all, or that there is.
static tg_id usual_method(tg_build *build, tg_span versions) {
    const tg_pack_wilds *wilds = &TG_OUT(build, wilds)[1];
    tg_id best = 0;
    uint32_t best_score = 0;
    TG_EACH (version, versions) {
        TG_EACH (id, TG_OUT(build, versions)[version].tables) {
            const tg_pack_table *table = &TG_OUT(build, tables)[id];
            uint32_t score = 1;
            if (table->flags & TG_TABLE_STEPPED) score = table->method == wilds->water ? 2 : 3;
            if (table->method == wilds->land) score = 4;
            if (score <= best_score) continue;
            best = table->method;
            best_score = score;
        }
    }
    return best;
}

void tg_emit_tables(tg_build *build) {
    const uint32_t count = build->encounters.count;
    ordered *order = TG_NEW(build, ordered, count + 1);
    for (uint32_t i = 0; i < count; i++)
        order[i] =
            (ordered){tg_set_of(build->encounters.items[i]), build->encounters.items[i]->rank, i};
    qsort(order, count, sizeof *order, by_set_and_rank);

    // Versions lie by set and rank for the runtime, and tables as written for the reader.
    tg_id *ids = TG_NEW(build, tg_id, count + 1);
    tg_append(build, TG_SECTION_versions, NULL, count);
    for (uint32_t i = 0; i < count; i++) {
        tg_span *versions = &TG_OUT(build, encounters)[order[i].set].versions;
        ids[order[i].index] = i + 1;
        if (versions->count++ == 0) versions->first = i + 1;
    }
    for (uint32_t i = 0; i < count; i++) {
        const tg_model_encounters *version = build->encounters.items[i];
        const tg_span all = TG_OUT(build, encounters)[tg_set_of(version)].versions;
        const tg_model_encounters *base =
            build->encounters.items[order[all.first + all.count - 2].index];
        emit_version(build, version, ids[i], version->rule ? version->rule : base->rule);
    }
    for (tg_id id = 1; id < TG_NEXT_ID(build, encounters); id++) {
        tg_pack_encounters *set = &TG_OUT(build, encounters)[id];
        set->usual_method = usual_method(build, set->versions);
    }
}
