// The exact odds of every area under every setting of its switches.
#include "analysis/guide/guide.h"

#include <math.h>
#include <stdlib.h>

/// Equal texts share one place in the list.
static uint32_t number_in(tg_guide_maker *maker, tg_texts *list, char kind, const char *text) {
    uint32_t *slot = tg_guide_slot(maker, kind, text);
    if (*slot == 0) {
        TG_PUSH(maker->memory, *list, tg_print(maker->memory, "%s", text));
        *slot = list->count;
    }
    return *slot - 1;
}

static uint32_t species_number(tg_guide_maker *maker, tg_id species) {
    if (!maker->species_numbers[species]) {
        TG_PUSH(maker->memory, maker->species, species);
        maker->species_numbers[species] = maker->species.count;
    }
    return maker->species_numbers[species] - 1;
}

static double finite_or_zero(double steps) {
    return isfinite(steps) ? steps : 0;
}

static int compare_species(const void *left, const void *right) {
    const tg_species_odds *a = left, *b = right;
    return (a->species > b->species) - (a->species < b->species);
}

/// The rows by species, so that tables with the same odds have the same text.
static void add_rows(tg_guide_maker *maker, const tg_table_odds *odds, double *hidden) {
    tg_species_odds *rows = tg_resize(maker->memory, NULL, odds->species_count * sizeof *rows);
    memcpy(rows, odds->species, odds->species_count * sizeof *rows);
    qsort(rows, odds->species_count, sizeof *rows, compare_species);
    const char *comma = "";
    for (const tg_species_odds *it = rows; it < rows + odds->species_count; it++) {
        if (it->chance <= 0) continue;
        if (tg_naming_of(&maker->answers->names, TG_OF_SPECIES, it->species).hidden) {
            *hidden += it->chance;
            continue;
        }
        tg_buffer_print(&maker->table, "%s[%u,%.8g,%u,%u,%.6g,%.0f]", comma,
                        species_number(maker, it->species), it->chance * 100, it->min_level,
                        it->max_level, finite_or_zero(it->steps), finite_or_zero(it->steps_90));
        comma = ",";
    }
    tg_resize(maker->memory, rows, 0);
}

static void add_table(tg_guide_maker *maker, tg_odds *asked, tg_id table) {
    const tg_table_info info = tg_table_get_info(maker->pack, table);
    const tg_table_odds *odds = tg_odds_of(asked, table, TG_ODDS_STEPS);
    if (!odds) tg_guide_out_of_memory(maker);
    double met = 0, hidden = 0;
    for (uint32_t i = 0; i < odds->species_count; i++) met += odds->species[i].chance;
    // A rate of 0 is how table files turn a table off.
    if (met <= 0 || (info.stepped && isinf(odds->steps))) return;
    maker->table.size = 0;
    tg_buffer_text(&maker->table, "{\"rows\":[");
    add_rows(maker, odds, &hidden);
    tg_buffer_print(
        &maker->table,
        "],\"method\":%u,\"stepped\":%s,\"steps\":%.6g,\"nothing\":%.8g,\"hidden\":%.8g}",
        number_in(maker, &maker->methods, 'm', info.method), info.stepped ? "true" : "false",
        finite_or_zero(odds->steps), odds->nothing * 100, hidden * 100);
    if (maker->table.failed) tg_guide_out_of_memory(maker);
    tg_buffer_print(&maker->outcome, "%s%u", maker->outcome.size ? "," : "",
                    number_in(maker, &maker->tables, 't', maker->table.text));
}

/// Areas share their settings, and odds remember the costly part of a step rule. The last
/// odds serve all settings that there is no room for, and follow the maker's world.
static tg_odds *odds_for(tg_guide_maker *maker, const char *setting) {
    uint32_t *slot = tg_guide_slot(maker, 'o', setting);
    if (*slot) return maker->odds[*slot - 1];
    tg_odds **odds = &maker->odds[maker->odds_count];
    if (maker->odds_count < TG_GUIDE_KEPT_ODDS) *slot = ++maker->odds_count;
    if (!*odds) *odds = tg_odds_new(maker->world);
    if (!*odds) tg_guide_out_of_memory(maker);
    return *odds;
}

/// Returns a text that tells this setting from any other.
static const char *apply_setting(tg_guide_maker *maker, const tg_guide_area *area,
                                 uint32_t setting) {
    tg_odds *spare = maker->odds[TG_GUIDE_KEPT_ODDS];
    maker->table.size = 0;
    tg_buffer_text(&maker->table, "");
    for (uint32_t i = 0; i < area->switch_count; i++) {
        const tg_guide_switch *it = &maker->switches.items[area->switches[i]];
        const uint32_t value = setting / area->strides[i] % it->values.count;
        tg_assign(maker->world, it->variable, it->values.items[value]);
        if (spare) tg_assign(tg_odds_reopen(spare), it->variable, it->values.items[value]);
        if (value != it->start) tg_buffer_print(&maker->table, "%u=%u ", it->variable, value);
    }
    if (maker->table.failed) tg_guide_out_of_memory(maker);
    return maker->table.text;
}

static tg_word survey_setting(tg_guide_maker *maker, const tg_guide_area *area, uint32_t setting) {
    const tg_pack *pack = maker->pack;
    tg_odds *odds = odds_for(maker, apply_setting(maker, area, setting));
    maker->outcome.size = 0;
    TG_EACH (version, TG_ROWS(pack, encounters)[area->set].versions) {
        TG_EACH (table, TG_ROWS(pack, versions)[version].tables) {
            const tg_site site = tg_home_site(maker->world, table);
            tg_id rule = 0;
            // An outbreak is already in the odds of the tables whose draws it takes.
            if (site.method != maker->world->encounters.wilds->outbreak &&
                tg_table_in_force(maker->world, &site, &rule) == table)
                add_table(maker, odds, table);
        }
    }
    if (maker->outcome.failed) tg_guide_out_of_memory(maker);
    return tg_word_of(maker->memory, maker->outcome.size ? maker->outcome.text : "");
}

void tg_survey_areas(tg_guide_maker *maker) {
    // The page lists methods by their numbers.
    static const char *const first[] = {"land",    "cave",     "water",
                                        "old_rod", "good_rod", "super_rod"};
    for (size_t i = 0; i < TG_COUNT_OF(first); i++)
        number_in(maker, &maker->methods, 'm', first[i]);
    maker->species_numbers = TG_NEW(maker->memory, uint32_t, TG_ROW_COUNT(maker->pack, species));
    for (uint32_t i = 0; i < maker->areas.count; i++) {
        tg_guide_area *area = &maker->areas.items[i];
        const uint32_t count = area->strides[area->switch_count];
        uint32_t start = 0;
        for (uint32_t j = 0; j < area->switch_count; j++)
            start += maker->switches.items[area->switches[j]].start * area->strides[j];
        area->outcomes = TG_NEW(maker->memory, tg_word, count);
        for (uint32_t j = 0; j < count; j++) area->outcomes[j] = survey_setting(maker, area, j);
        apply_setting(maker, area, start);
    }
}
