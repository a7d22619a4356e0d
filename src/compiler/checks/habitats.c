// Holds the ground of the maps against the tables that they name.
#include "compiler/checks/checks.h"
#include "compiler/encounters/model.h"
#include "runtime/encounters/engine.h"
#include "tallgrass/view.h"

typedef struct survey {
    tg_build *build;
    const tg_pack *pack;
    bool *named;   ///< By set: a map, a zone or a row names it.
    bool *reached; ///< By table: it has ground to be drawn on.
} survey;

/// Marks the tables of a set that a step on the ground, or a press beside it, can draw on. Says
/// whether a step can.
static bool reach(const survey *s, tg_id set, const tg_pack_ground *ground) {
    const tg_pack *pack = s->pack;
    const bool wet = ground->traits & TG_TRAIT_WATER,
               dry = !wet && !(ground->traits & TG_TRAIT_SLIDE);
    tg_id own = TG_ROWS(pack, terrains)[ground->terrain].method;
    if (set == ground->zone && !tg_has_method(pack, set, own))
        own = TG_ROWS(pack, encounters)[set].usual_method;
    bool any = false;
    s->named[set] = true;
    TG_EACH (version, TG_ROWS(pack, encounters)[set].versions) {
        const tg_id fallback = tg_fallback_of(pack, TG_ROWS(pack, versions)[version].rule, own);
        TG_EACH (id, TG_ROWS(pack, versions)[version].tables) {
            const tg_pack_table *table = &TG_ROWS(pack, tables)[id];
            const tg_pack_method *method = tg_method_of(pack, table->method);
            const bool stepped = table->method == own || table->method == fallback ||
                                 (dry && table->flags & TG_TABLE_ANYWHERE);
            const bool faced =
                method->flags & TG_METHOD_FACES_WATER ? wet : method->facing == ground->terrain;
            s->reached[id] = s->reached[id] || stepped || faced;
            any = any || stepped;
        }
    }
    return any;
}

static void report_barren(const survey *s, const tg_model_map *map, tg_id area, tg_id terrain) {
    const char *method = tg_name(s->pack, TG_KIND_WORD, TG_ROWS(s->pack, terrains)[terrain].method);
    tg_warn(s->build, map->at, "no-table", "map '%s' has %s, but no table for it", map->name,
            tg_name(s->pack, TG_KIND_TERRAIN, terrain));
    if (area)
        tg_hint(s->build, "encounters '%s' has no '%s' table",
                tg_name(s->pack, TG_KIND_ENCOUNTERS, area), method);
    else
        tg_hint(s->build, "name some with the key `encounters`, or cover it with a zone");
}

/// What was last seen of a terrain, so that its many grounds are looked at about once.
typedef struct sighting {
    tg_id bare_on, zone_on, zone;
} sighting;

static void survey_map(const survey *s, const tg_model_map *map, sighting *sightings) {
    const tg_id area = *TG_ROW_OR_ZERO(s->pack, map_areas, map->id);
    bool *used = TG_NEW(s->build, bool, map->grounds.count);
    for (uint32_t surface = 0; surface < TG_MAX_SURFACES; surface++)
        for (size_t i = 0; map->cells[surface] && i < (size_t)map->width * map->height; i++)
            used[map->cells[surface][i]] = true;

    for (uint32_t i = 1; i < map->grounds.count; i++) {
        const tg_pack_ground *ground = &map->grounds.items[i];
        sighting *seen = &sightings[ground->terrain];
        if (!used[i]) continue;
        if (ground->zone && (seen->zone_on != map->id || seen->zone != ground->zone)) {
            *seen = (sighting){seen->bare_on, map->id, ground->zone};
            reach(s, ground->zone, ground);
            reach(s, area, &(tg_pack_ground){.terrain = ground->terrain, .traits = ground->traits});
        } else if (!ground->zone && seen->bare_on != map->id) {
            seen->bare_on = map->id;
            // A pond with nothing in it is scenery; grass with nothing in it is an oversight.
            const bool inviting = TG_ROWS(s->pack, terrains)[ground->terrain].method &&
                                  !(ground->traits & (TG_TRAIT_WATER | TG_TRAIT_SOLID));
            if (!reach(s, area, ground) && inviting) report_barren(s, map, area, ground->terrain);
        }
    }
}

/// A nested table is drawn wherever the row that names it is.
static void reach_nested(const survey *s) {
    for (tg_id id = 1; id < TG_ROW_COUNT(s->pack, row_extras); id++) {
        const tg_id set = TG_ROWS(s->pack, row_extras)[id].nested;
        if (s->named[set]) continue;
        s->named[set] = true;
        TG_EACH (version, TG_ROWS(s->pack, encounters)[set].versions)
            TG_EACH (table, TG_ROWS(s->pack, versions)[version].tables) s->reached[table] = true;
    }
}

static void report_untried(tg_build *build, const tg_model_table *table) {
    tg_warn(build, table->at, "unknown-method", "nothing in the world draws on the table '%s'",
            table->name);
    tg_hint(build,
            "steps use `land`, `cave` and `water`; if your game tries this one itself, "
            "declare `method \"%s\"`",
            table->method);
}

void tg_check_habitats(tg_build *build) {
    const tg_pack *pack = build->pack;
    if (build->maps.count == 0) return; // The host has the ground.
    const survey s = {build, pack, TG_NEW(build, bool, TG_ROW_COUNT(pack, encounters)),
                      TG_NEW(build, bool, TG_ROW_COUNT(pack, tables))};
    sighting *sightings = TG_NEW(build, sighting, TG_ROW_COUNT(pack, terrains));
    reach_nested(&s);
    for (uint32_t i = 0; i < build->maps.count; i++)
        survey_map(&s, build->maps.items[i], sightings);

    tg_id *reported = TG_NEW(build, tg_id, TG_ROW_COUNT(pack, encounters)); // The last method.
    for (tg_table_walk walk = {0}; tg_next_table(build, &walk);) {
        const tg_pack_table *table = &TG_ROWS(pack, tables)[walk.id];
        const tg_id set = TG_ROWS(pack, versions)[table->version].encounters;
        const tg_pack_method *method = tg_method_of(pack, table->method);
        const bool stepped = table->flags & TG_TABLE_STEPPED;
        const bool faced = method->facing || method->flags & TG_METHOD_FACES_WATER;
        if ((!walk.version->imported || walk.table->is_named_freely) && s.named[set] &&
            !s.reached[walk.id] && tg_is_stray_method(walk.table->method))
            report_untried(build, walk.table);
        // An imported file serves a whole game, of which the maps at hand may be a small part.
        const bool matters = walk.version->imported ? stepped && s.named[set] : stepped || faced;
        if (!matters || s.reached[walk.id] || table->rows.count == 0 ||
            reported[set] == table->method)
            continue;
        if (s.named[set])
            tg_warn(build, walk.table->at, "no-terrain",
                    "no map that uses '%s' has terrain for its %s table", walk.version->name,
                    walk.table->name);
        else if (!reported[set])
            tg_warn(build, walk.version->at, "no-terrain", "no map or zone uses '%s'",
                    walk.version->name);
        reported[set] = table->method;
    }
}
