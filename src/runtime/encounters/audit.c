// Checks the encounter sections of a pack.
#include "runtime/pack/audit.h"

#define AUDIT_WORD(name) tg_audit_id(audit, wilds->name, TG_SECTION_words) &&
#define AUDIT_VARIABLE(name) tg_audit_id(audit, wilds->name, TG_SECTION_variables) &&

static bool audit_wilds(tg_audit *audit, const void *record) {
    const tg_pack_wilds *wilds = record;
    return TG_KNOWN_WORDS(AUDIT_WORD) TG_KNOWN_VARIABLES(AUDIT_VARIABLE)
               tg_audit_id(audit, wilds->rule, TG_SECTION_rules) &&
           tg_audit_range(audit, wilds->most_rows, 0, TG_MAX_ROWS) &&
           tg_audit_ids(audit, wilds->countdowns, TG_SECTION_variables) &&
           tg_audit_ids(audit, wilds->per_map, TG_SECTION_variables) &&
           tg_audit_ids(audit, wilds->watched, TG_SECTION_variables);
}

static bool audit_species(tg_audit *audit, const void *record) {
    const tg_pack_species *species = record;
    return tg_audit_range(audit, species->rare_per, 0, INT32_MAX) &&
           tg_audit_range(audit, species->rare_times, 0, species->rare_per) &&
           tg_audit_ids(audit, species->types, TG_SECTION_words);
}

static bool audit_set(tg_audit *audit, const void *record) {
    const tg_pack_encounters *set = record;
    return tg_audit_span(audit, set->versions, TG_SECTION_versions) &&
           tg_audit_id(audit, set->usual_method, TG_SECTION_words);
}

static bool audit_version(tg_audit *audit, const void *record) {
    const tg_pack_version *version = record;
    return tg_audit_id(audit, version->map, TG_SECTION_strings) &&
           tg_audit_id(audit, version->label, TG_SECTION_strings) &&
           tg_audit_id(audit, version->title, TG_SECTION_strings) &&
           tg_audit_id(audit, version->when_text, TG_SECTION_strings) &&
           tg_audit_id(audit, version->encounters, TG_SECTION_encounters) &&
           tg_audit_id(audit, version->rule, TG_SECTION_rules) &&
           tg_audit_expression(audit, version->when) &&
           tg_audit_span(audit, version->tables, TG_SECTION_tables);
}

static bool audit_table(tg_audit *audit, const void *record) {
    const tg_pack_table *table = record;
    if (!tg_audit_span(audit, table->rows, TG_SECTION_rows)) return false;
    uint64_t total = 0;
    TG_EACH (id, table->rows) total += TG_ROWS(audit->pack, rows)[id].weight;
    return tg_audit_that(audit, total <= UINT32_MAX, "a table's weights are too large") &&
           tg_audit_range(audit, table->rows.count, 0, TG_ROWS(audit->pack, wilds)[1].most_rows) &&
           tg_audit_id(audit, table->name, TG_SECTION_strings) &&
           tg_audit_id(audit, table->when_text, TG_SECTION_strings) &&
           tg_audit_id(audit, table->version, TG_SECTION_versions) &&
           tg_audit_id(audit, table->method, TG_SECTION_words) &&
           tg_audit_expression(audit, table->when);
}

/// Rows are most of a table file's pack, so this is one test with no calls.
static bool audit_row(tg_audit *audit, const void *record) {
    const tg_pack_row *row = record;
    return (row->species < TG_ROW_COUNT(audit->pack, species) &&
            row->extra < TG_ROW_COUNT(audit->pack, row_extras) &&
            row->min_level <= row->max_level && row->max_level <= TG_MAX_LEVEL) ||
           tg_audit_that(audit, false, "a row's species or levels are impossible");
}

static bool audit_row_extra(tg_audit *audit, const void *record) {
    const tg_pack_row_extra *extra = record;
    return tg_audit_id(audit, extra->when_text, TG_SECTION_strings) &&
           tg_audit_expression(audit, extra->when) &&
           tg_audit_expression(audit, extra->min_level) &&
           tg_audit_expression(audit, extra->max_level) &&
           tg_audit_id(audit, extra->nested, TG_SECTION_encounters) &&
           tg_audit_id(audit, extra->nested_method, TG_SECTION_words);
}

static bool audit_rule(tg_audit *audit, const void *record) {
    const tg_pack_rule *rule = record;
    return tg_audit_id(audit, rule->name, TG_SECTION_strings) &&
           tg_audit_ids(audit, rule->fallbacks, TG_SECTION_words) &&
           tg_audit_span(audit, rule->modifiers, TG_SECTION_modifiers);
}

static bool audit_modifier(tg_audit *audit, const void *record) {
    const tg_pack_modifier *modifier = record;
    return tg_audit_range(audit, modifier->stage, 0, TG_STAGE_COUNT - 1) &&
           tg_audit_range(audit, modifier->op, 0, TG_MODIFY_COUNT - 1) &&
           tg_audit_expression(audit, modifier->when) &&
           tg_audit_ids(audit, modifier->methods, TG_SECTION_words) &&
           tg_audit_expression(audit, modifier->times_is) &&
           tg_audit_expression(audit, modifier->per_is);
}

static bool audit_method(tg_audit *audit, const void *record) {
    const tg_pack_method *method = record;
    return tg_audit_id(audit, method->word, TG_SECTION_words) &&
           tg_audit_id(audit, method->fallback, TG_SECTION_words) &&
           tg_audit_id(audit, method->facing, TG_SECTION_terrains) &&
           tg_audit_expression(audit, method->when);
}

static bool audit_haunt(tg_audit *audit, const tg_pack_haunt *haunt, uint32_t haunt_count) {
    if (!tg_audit_range(audit, haunt->encounters, 1, TG_ROW_COUNT(audit->pack, encounters) - 1) ||
        !tg_audit_span(audit, haunt->links, TG_SECTION_ids))
        return false;
    TG_EACH (i, haunt->links)
        if (!tg_audit_range(audit, TG_ROWS(audit->pack, ids)[i], 0, haunt_count - 1)) return false;
    return true;
}

static bool audit_roamer(tg_audit *audit, const void *record) {
    const tg_pack_roamer *roamer = record;
    if (!tg_audit_span(audit, roamer->haunts, TG_SECTION_haunts)) return false;
    TG_EACH (id, roamer->haunts)
        if (!audit_haunt(audit, &TG_ROWS(audit->pack, haunts)[id], roamer->haunts.count))
            return false;
    return tg_audit_that(audit, roamer->haunts.count > 0, "a roamer has nowhere to be") &&
           tg_audit_id(audit, roamer->species, TG_SECTION_species) &&
           tg_audit_expression(audit, roamer->level) && tg_audit_expression(audit, roamer->when) &&
           tg_audit_id(audit, roamer->flag, TG_SECTION_variables);
}

static bool audit_map_area(tg_audit *audit, const void *record) {
    return tg_audit_id(audit, *(const tg_id *)record, TG_SECTION_encounters);
}

bool tg_audit_encounters(tg_audit *audit) {
    audit->fault.part = "wilds";
    return tg_audit_that(audit, TG_ROW_COUNT(audit->pack, wilds) == 2, "it has no settings") &&
           tg_audit_section(audit, TG_SECTION_wilds, audit_wilds) &&
           tg_audit_section(audit, TG_SECTION_species, audit_species) &&
           tg_audit_section(audit, TG_SECTION_encounters, audit_set) &&
           tg_audit_section(audit, TG_SECTION_versions, audit_version) &&
           tg_audit_section(audit, TG_SECTION_tables, audit_table) &&
           tg_audit_section(audit, TG_SECTION_rows, audit_row) &&
           tg_audit_section(audit, TG_SECTION_row_extras, audit_row_extra) &&
           tg_audit_section(audit, TG_SECTION_rules, audit_rule) &&
           tg_audit_section(audit, TG_SECTION_modifiers, audit_modifier) &&
           tg_audit_section(audit, TG_SECTION_methods, audit_method) &&
           tg_audit_section(audit, TG_SECTION_roamers, audit_roamer) &&
           tg_audit_section(audit, TG_SECTION_map_areas, audit_map_area);
}
