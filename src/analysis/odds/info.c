// A pack's tables and rows as they are written.
#include "runtime/pack/layout.h"
#include "tallgrass/odds.h"

uint32_t tg_table_count(const tg_pack *pack) {
    return TG_ROW_COUNT(pack, tables) - 1;
}

tg_table_info tg_table_get_info(const tg_pack *pack, uint32_t table) {
    const tg_pack_table *record = TG_ROW_OR_ZERO(pack, tables, table);
    const tg_pack_version *version = &TG_ROWS(pack, versions)[record->version];
    return (tg_table_info){.map = tg_text(pack, version->map),
                           .version = tg_text(pack, version->label),
                           .name = tg_text(pack, record->name),
                           .title = tg_text(pack, version->title),
                           .method = tg_name(pack, TG_KIND_WORD, record->method),
                           .rule = tg_text(pack, TG_ROWS(pack, rules)[version->rule].name),
                           .version_when = tg_text(pack, version->when_text),
                           .when = tg_text(pack, record->when_text),
                           .encounters = version->encounters,
                           .row_count = record->rows.count,
                           .rate = (double)record->rate / TG_MILLIONTHS,
                           .has_rate = (record->flags & TG_TABLE_HAS_RATE) != 0,
                           .stepped = (record->flags & TG_TABLE_STEPPED) != 0};
}

tg_row_info tg_row_get_info(const tg_pack *pack, uint32_t table, uint32_t row) {
    const tg_span rows = TG_ROW_OR_ZERO(pack, tables, table)->rows;
    const tg_pack_row *record = &TG_ROWS(pack, rows)[row < rows.count ? rows.first + row : 0];
    const tg_pack_row_extra *extra = &TG_ROWS(pack, row_extras)[record->extra];
    return (tg_row_info){.species = record->species,
                         .nested = extra->nested,
                         .weight = record->weight,
                         .min_level = record->min_level,
                         .max_level = record->max_level,
                         .when = tg_text(pack, extra->when_text)};
}
