// Finds the species that a game's list lacks, and those of the list that nothing gives.
#include "compiler/checks/checks.h"
#include "compiler/checks/species_list.h"

enum { MAX_SEPARATE_WARNINGS = 10 };

/// To Essentials, `NAME_1` is a form of NAME.
static const tg_listed_species *entry_for(tg_build *build, tg_species_list list, tg_word name) {
    const tg_listed_species *entry = tg_find_listed_species(build, list, name);
    const char *mark = strrchr(name, '_');
    if (entry || !mark || mark[1] == '\0' || mark[1 + strspn(mark + 1, "0123456789")] != '\0')
        return entry;
    return tg_find_listed_species(build, list, tg_intern(build, name, (size_t)(mark - name)));
}

static void report_unlisted(tg_build *build, tg_species_list list, tg_word name, tg_at at) {
    tg_error(build, at, "'%s' is not in the list of species", name);
    if (!tg_may_search(build)) return;
    tg_nearest nearest = tg_nearest_to(tg_species_key(build, name));
    for (uint32_t i = 0; i < list.count; i++) tg_consider(&nearest, list.items[i].key);
    if (nearest.best) nearest.best = tg_find_listed_species(build, list, nearest.best)->name;
    tg_hint_nearest(build, &nearest);
}

/// Gives each species of the pack the index of its family plus 1, or 0 if the list lacks it.
static uint32_t *match_species(tg_build *build, tg_species_list list) {
    uint32_t *families = TG_NEW(build, uint32_t, TG_NEXT_ID(build, species));
    for (tg_id id = 1; id < TG_NEXT_ID(build, species); id++) {
        const tg_word name =
            tg_word_of(build, TG_OUT(build, strings) + TG_OUT(build, species)[id].name);
        const tg_listed_species *entry = entry_for(build, list, name);
        if (entry) families[id] = tg_family_of(list, entry) + 1;
    }
    return families;
}

static void report_unobtainable(tg_build *build, tg_species_list list, const bool *found) {
    TG_LIST(char) names = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < list.count; i++)
        count += !list.items[i].is_alias && !found[tg_family_of(list, &list.items[i])];
    for (uint32_t i = 0; i < list.count; i++) {
        const tg_listed_species *entry = &list.items[i];
        if (entry->is_alias || found[tg_family_of(list, entry)]) continue;
        if (count <= MAX_SEPARATE_WARNINGS)
            tg_warn(build, entry->at, "unobtainable", "no table gives %s", entry->name);
        for (const char *at = names.count ? ", " : ""; *at != '\0'; at++)
            TG_PUSH(build, names, *at);
        for (const char *at = entry->name; *at != '\0'; at++) TG_PUSH(build, names, *at);
    }
    if (count <= MAX_SEPARATE_WARNINGS) return;
    tg_warn(build, (tg_at){list.items->at.source, TG_WHOLE_FILE}, "unobtainable",
            "no table gives these %u species", count);
    tg_hint(build, "%.*s", (int)names.count, names.items);
}

void tg_check_species(tg_build *build, const bool *drawable) {
    const tg_source *source = tg_read_source(build, build->opts.species, (tg_at){0});
    if (!source) return;
    const tg_species_list list = tg_read_species_list(build, source);
    if (list.count == 0) {
        tg_error(build, tg_at_offset(source, TG_WHOLE_FILE), "found no species in this list");
        return;
    }
    const uint32_t *families = match_species(build, list);
    bool *found = TG_NEW(build, bool, list.count + 1);
    for (tg_id id = 1; id < TG_NEXT_ID(build, roamers); id++)
        found[families[TG_OUT(build, roamers)[id].species]] = true;
    for (tg_table_walk walk = {0}; tg_next_table(build, &walk);) {
        const tg_id first = TG_OUT(build, tables)[walk.id].rows.first;
        const bool is_loot = strcmp(walk.table->method, "loot") == 0;
        for (uint32_t i = 0; !is_loot && i < walk.table->rows.count; i++) {
            const tg_model_row *row = &walk.table->rows.items[i];
            const uint32_t family = families[TG_OUT(build, rows)[first + i].species];
            if (row->species && !family) report_unlisted(build, list, row->species, row->at);
            if (drawable && drawable[first + i]) found[family] = true;
        }
    }
    if (drawable) report_unobtainable(build, list, found + 1);
}
