// Ranks the places where a species lives.
#include "analysis/answers/answers.h"
#include "compiler/formats/edits.h"
#include "runtime/encounters/engine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/// A species with more rows than this, each under its own condition, gets "...".
enum { MAX_SHOWN_CONDITIONS = 8 };

static tg_id species_named(const tg_answers *answers, const char *typed, tg_unknown *unknown) {
    const tg_pack *pack = answers->world->pack;
    const tg_id exact = tg_find(pack, TG_KIND_SPECIES, typed),
                count = tg_count(pack, TG_KIND_SPECIES);
    if (exact) return exact;
    for (tg_id id = 1; id <= count; id++)
        if (tg_name_answers_to(tg_name(pack, TG_KIND_SPECIES, id), typed, "SPECIES_")) return id;
    for (tg_id id = 1; id <= count; id++) {
        const char *given = tg_naming_of(&answers->names, TG_OF_SPECIES, id).given;
        if (given && tg_text_alike(given, typed)) return id;
    }
    tg_nearest nearest = tg_nearest_to(typed);
    for (tg_id id = 1; id <= count; id++)
        tg_consider_name(&nearest, tg_name(pack, TG_KIND_SPECIES, id), "SPECIES_");
    *unknown = (tg_unknown){"species", typed, nearest.best};
    return 0;
}

static bool may_have(const tg_pack *pack, tg_span rows, tg_id species) {
    TG_EACH (id, rows)
        if (TG_ROWS(pack, rows)[id].species == species || tg_row_extra(pack, id)->nested)
            return true;
    return false;
}

static bool is_live_row(const tg_pack *pack, tg_id row, tg_id species) {
    return TG_ROWS(pack, rows)[row].species == species && TG_ROWS(pack, rows)[row].weight > 0;
}

/// The conditions of its rows, joined with `or`; "" if one of them has none.
static const char *rows_condition(tg_answers *answers, tg_span rows, tg_id species) {
    const tg_pack *pack = answers->world->pack;
    tg_string shown[MAX_SHOWN_CONDITIONS];
    uint32_t count = 0;
    const char *text = "", *more = "";
    TG_EACH (id, rows) {
        if (!is_live_row(pack, id, species)) continue;
        const tg_string when = tg_row_extra(pack, id)->when_text;
        if (!when) return "";
        uint32_t i = 0;
        while (i < count && shown[i] != when) i++;
        if (i == MAX_SHOWN_CONDITIONS) more = " or ...";
        if (i < count || i == MAX_SHOWN_CONDITIONS) continue;
        shown[count++] = when;
        text = tg_print(&answers->memory, "%s%s%s", text, *text ? " or " : "", tg_text(pack, when));
    }
    return *more ? tg_print(&answers->memory, "%s%s", text, more) : text;
}

/// Leaves `answers->trials` at the least change that lets one of its rows hold, and says whether
/// there is one.
static bool find_trial(tg_answers *answers, tg_span rows, tg_id species) {
    tg_world *world = answers->world;
    tg_trials *trials = &answers->trials;
    TG_EACH (id, rows)
        if (is_live_row(world->pack, id, species))
            tg_trials_add(trials, world, tg_row_extra(world->pack, id)->when);
    bool found = false;
    while (!found && tg_next_trial(trials)) {
        const tg_undo undo = tg_begin_trial(trials, world);
        TG_EACH (id, rows)
            found = found || (is_live_row(world->pack, id, species) &&
                              tg_holds(world, tg_row_extra(world->pack, id)->when));
        tg_end_trial(&undo, world);
    }
    return found;
}

/// False without memory. `out->species` stays 0 if the table does not have it.
static bool look_up(tg_answers *answers, uint32_t table, tg_id species, tg_species_odds *out) {
    const tg_table_odds *odds = tg_odds_in_trial(answers, &answers->trials, table, TG_ODDS_STEPS);
    for (uint32_t i = 0; odds && i < odds->species_count; i++)
        if (odds->species[i].species == species) *out = odds->species[i];
    return odds != NULL;
}

/// False without memory. `out->table` stays NULL if this is no place for it.
static bool survey(tg_answers *answers, const tg_listed_table *table, tg_id species,
                   tg_habitat *out) {
    const tg_span rows = TG_ROWS(answers->world->pack, tables)[table->id].rows;
    *out = (tg_habitat){.supposing = ""};
    tg_trials_init(&answers->trials, answers->question.held);
    if (!look_up(answers, table->id, species, &out->odds)) return false;
    if (!out->odds.species) return true;
    const char *when = rows_condition(answers, rows, species);
    if (out->odds.chance == 0 && *when) {
        if (find_trial(answers, rows, species)) {
            if (!look_up(answers, table->id, species, &out->odds)) return false;
            out->supposing = tg_describe_trial(answers, &answers->trials);
        } else if (!answers->trials.incomplete) {
            return true;
        }
    }
    out->table = table;
    out->when = tg_both_conditions(
        answers, tg_both_conditions(answers, table->info.version_when, table->info.when), when);
    return true;
}

/// Such a table only takes a share of other tables' draws, now and then or on a few tiles.
static bool is_occasional(const tg_habitat *place) {
    const char *method = place->table->info.method;
    return strcmp(method, "outbreak") == 0 || strcmp(method, "hotspot") == 0 ||
           strcmp(method, "radar") == 0;
}

static int compare_places(const void *left, const void *right) {
    const tg_habitat *a = left, *b = right;
    if (!isinf(a->odds.steps) != !isinf(b->odds.steps)) return isinf(a->odds.steps) ? 1 : -1;
    if (is_occasional(a) != is_occasional(b)) return is_occasional(a) ? 1 : -1;
    // Rounded, so that the noise of sums does not order equal chances.
    const double gap = round(a->odds.chance * 1e10) - round(b->odds.chance * 1e10);
    if (gap != 0) return gap > 0 ? -1 : 1;
    if ((float)a->odds.steps != (float)b->odds.steps) return a->odds.steps < b->odds.steps ? -1 : 1;
    return (a->table > b->table) - (a->table < b->table);
}

static const char *roamed_areas(tg_answers *answers, tg_id species, int32_t shuffle) {
    const tg_pack *pack = answers->world->pack;
    tg_output text = {.build = &answers->memory};
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, roamers); id++) {
        const tg_pack_roamer *roamer = &TG_ROWS(pack, roamers)[id];
        if (tg_shuffled(answers->world, shuffle, roamer->species) != species) continue;
        TG_EACH (haunt, roamer->haunts) {
            const char *area =
                tg_name(pack, TG_KIND_ENCOUNTERS, TG_ROWS(pack, haunts)[haunt].encounters);
            tg_put_item(&text, area);
        }
    }
    return text.bytes;
}

static const tg_habitats *find_habitats(tg_answers *answers, const tg_listing *listing,
                                        const char *name) {
    tg_build *memory = &answers->memory;
    const tg_pack *pack = answers->world->pack;
    const char *const *held = answers->question.held;
    tg_habitats *result = TG_NEW(memory, tg_habitats, 1);
    result->unknown = listing->unknown;
    if (!result->unknown.noun) result->species = species_named(answers, name, &result->unknown);
    if (!result->species) return result;

    // A randomizer moves species into tables whose rows do not name them.
    const int32_t shuffle = tg_get(answers->world, tg_find(pack, TG_KIND_VARIABLE, "randomizer"));
    result->roams = roamed_areas(answers, result->species, shuffle);
    bool *possible = TG_NEW(memory, bool, TG_ROW_COUNT(pack, tables));
    bool *searched = TG_NEW(memory, bool, TG_ROW_COUNT(pack, encounters));
    TG_LIST(tg_habitat) places = {0};
    for (const tg_listed_table *table = listing->tables; table < listing->tables + listing->count;
         table++) {
        if (!shuffle && !may_have(pack, TG_ROWS(pack, tables)[table->id].rows, result->species))
            continue;
        if (held && *held) {
            if (!searched[table->info.encounters])
                tg_find_possible_tables(answers->world, table->info.encounters, held, possible);
            searched[table->info.encounters] = true;
            if (!possible[table->id]) continue;
        }
        tg_habitat place;
        if (!survey(answers, table, result->species, &place)) return NULL;
        if (place.table) TG_PUSH(memory, places, place);
    }
    if (places.items) qsort(places.items, places.count, sizeof *places.items, compare_places);
    result->places = places.items;
    result->count = places.count;
    return result;
}

const tg_habitats *tg_where(tg_answers *answers, const char *species) {
    if (!tg_list_tables(answers)) return NULL;
    if (setjmp(answers->memory.arena.out_of_memory) != 0) return NULL;
    return find_habitats(answers, answers->listing, species);
}
