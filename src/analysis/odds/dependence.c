#include "analysis/odds/dependence.h"

#include "runtime/wild/wild.h"

static void note(const tg_pack *pack, tg_dependences *all, tg_expression expression,
                 tg_dependence how) {
    for (const uint32_t *code = &TG_ROWS(pack, code)[expression]; *code != TG_OP_END; code++)
        if ((*code & 0xFF) == TG_OP_VARIABLE) all->variables[*code >> 8] |= (uint8_t)how;
}

static void note_choice(const tg_pack *pack, tg_dependences *all, tg_site site, tg_dependence how) {
    TG_EACH (id, TG_ROWS(pack, encounters)[site.encounters].versions) {
        const tg_pack_version *version = &TG_ROWS(pack, versions)[id];
        note(pack, all, version->when, how);
        TG_EACH (table, version->tables)
            if (TG_ROWS(pack, tables)[table].method == site.method)
                note(pack, all, TG_ROWS(pack, tables)[table].when, how);
    }
}

// NOLINTBEGIN(misc-no-recursion): `depth` bounds it.

static void note_inner(const tg_world *world, tg_dependences *all, tg_site site, uint32_t depth);

static void note_rows(const tg_world *world, tg_dependences *all, tg_id table, uint32_t depth) {
    const tg_pack *pack = world->pack;
    if (all->tables[table] || depth > TG_MAX_TABLE_DEPTH) return;
    all->tables[table] = true;
    TG_EACH (row, TG_ROWS(pack, tables)[table].rows) {
        if (!TG_ROWS(pack, rows)[row].extra) continue;
        const tg_pack_row_extra *extra = &TG_ROWS(pack, row_extras)[TG_ROWS(pack, rows)[row].extra];
        note(pack, all, extra->when, TG_DEPENDS_ROWS);
        note(pack, all, extra->min_level, TG_DEPENDS_ROWS);
        note(pack, all, extra->max_level, TG_DEPENDS_ROWS);
        const tg_site site = {.encounters = extra->nested, .method = extra->nested_method};
        if (extra->nested) note_inner(world, all, site, depth + 1);
    }
}

/// A table that another draws from is as good as rows of that one.
static void note_inner(const tg_world *world, tg_dependences *all, tg_site site, uint32_t depth) {
    tg_id rule = 0;
    note_choice(world->pack, all, site, TG_DEPENDS_ROWS);
    note_rows(world, all, tg_table_in_force(world, &site, &rule), depth);
}

// NOLINTEND(misc-no-recursion)

/// Works out for every set of tables at once which omissions it has.
static void survey_omissions(const tg_world *world, tg_dependences *all) {
    const tg_pack *pack = world->pack;
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, haunts); id++)
        all->sets[TG_ROWS(pack, haunts)[id].encounters] |= TG_OMITS_ROAMERS;
    for (tg_id map = 1; world->wild.life && map < TG_ROW_COUNT(pack, maps); map++) {
        if (tg_holds(world, tg_wild_options(world, map)->step_encounters)) continue;
        all->sets[tg_area_of(world, map)] |= TG_OMITS_STEPS_OFF;
        TG_EACH (id, TG_ROWS(pack, maps)[map].grounds)
            all->sets[TG_ROWS(pack, grounds)[id].zone] |= TG_OMITS_STEPS_OFF;
    }
    all->is_surveyed = true;
}

static void note_omissions(const tg_world *world, tg_dependences *all, const tg_context *context) {
    if (!all->is_surveyed) survey_omissions(world, all);
    const uint32_t of_set = all->sets[context->site.encounters];
    if (context->site.way == world->encounters.wilds->step)
        all->omissions |= of_set & TG_OMITS_STEPS_OFF;
    if (TG_RATIO(&context->tuning, roamers).times) all->omissions |= of_set & TG_OMITS_ROAMERS;
    if (context->hotspot && context->hotspot != context->rows.table)
        all->omissions |= TG_OMITS_HOTSPOTS;
}

void tg_note_table(const tg_world *world, tg_dependences *all, const tg_context *context) {
    const tg_site outbreak = {context->site.encounters, world->encounters.wilds->outbreak, 0, 0};
    note_choice(world->pack, all, context->site, TG_DEPENDS_CHOICE);
    note_rows(world, all, context->rows.table, 0);
    note_omissions(world, all, context);
    if (TG_WHOLE(&context->tuning, outbreaks)) note_inner(world, all, outbreak, 0);
}

void tg_note_rule(const tg_world *world, tg_dependences *all, tg_id table) {
    const tg_pack *pack = world->pack;
    const tg_pack_table *record = &TG_ROWS(pack, tables)[table];
    const tg_site site = tg_home_site(world, table);
    TG_EACH (id, TG_ROWS(pack, rules)[TG_ROWS(pack, versions)[record->version].rule].modifiers) {
        const tg_pack_modifier *modifier = &TG_ROWS(pack, modifiers)[id];
        const bool concerns = tg_modifier_concerns(pack, modifier, &site, record);
        if (concerns) note(pack, all, modifier->when, TG_DEPENDS_RULE);
        if (concerns && tg_holds(world, modifier->when)) {
            note(pack, all, modifier->times_is, TG_DEPENDS_RULE);
            note(pack, all, modifier->per_is, TG_DEPENDS_RULE);
        } else {
            id += modifier->covers;
        }
    }
}
