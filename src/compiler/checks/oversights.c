// Things that an author has made, and that will do nothing.
#include "compiler/checks/checks.h"
#include "runtime/terrain/terrain.h"

static bool is_walkable(const tg_model_map *map, int32_t x, int32_t y) {
    for (uint32_t surface = 0; surface < TG_MAX_SURFACES; surface++) {
        const tg_pack_ground *ground = tg_map_ground_at(map, x, y, surface);
        if (ground && !(ground->traits & TG_TRAIT_SOLID)) return true;
    }
    return false;
}

static bool has_opening(const tg_model_map *map, const tg_model_map *other, tg_pack_join join) {
    const int32_t width = (int32_t)map->width, height = (int32_t)map->height;
    const int32_t dx = (join.x == width) - (join.x == -(int32_t)other->width);
    const int32_t dy = (join.y == height) - (join.y == -(int32_t)other->height);
    for (int32_t i = 0; i < (dx ? height : width); i++) {
        const int32_t x = dx ? (dx > 0) * (width - 1) : i, y = dx ? i : (dy > 0) * (height - 1);
        if (is_walkable(map, x, y) && is_walkable(other, x + dx - join.x, y + dy - join.y))
            return true;
    }
    return false;
}

static void check_joins(tg_build *build, const tg_model_map *map) {
    for (uint32_t i = 0; i < map->joins.count; i++) {
        const tg_model_map *other = build->maps.items[map->joins.items[i].map - 1];
        // A map feature may open the way later.
        if (other->id < map->id || map->feature_digest || other->feature_digest ||
            has_opening(map, other, map->joins.items[i]))
            continue;
        const tg_model_map *writer = map->join_keys.count ? map : other;
        tg_warn(build, writer->join_keys.count == 1 ? writer->join_keys.items[0]->at : writer->at,
                "closed-join", "'%s' and '%s' are joined, but walls close all of their border",
                map->name, other->name);
        tg_hint(build, "open a tile on each side, facing each other, or change the offset");
    }
}

/// Species need no declaration, so a misspelt `creature` block describes one more.
static void check_creature(tg_build *build, const tg_binding *block, const bool *in_tables) {
    if (in_tables[tg_lookup(TG_KIND_SPECIES, block->word)] || !tg_may_search(build)) return;
    tg_nearest nearest = tg_nearest_to(block->word);
    for (tg_id id = 1; id <= tg_count(build->pack, TG_KIND_SPECIES); id++) {
        const char *name = tg_name(build->pack, TG_KIND_SPECIES, id);
        if (in_tables[id] && !tg_bound(tg_word_of(build, name), "creature"))
            tg_consider(&nearest, name);
    }
    if (!nearest.best || nearest.distance > 1) return;
    tg_warn(build, block->at, "unknown-species", "no table has the species '%s'", block->word);
    tg_hint_nearest(build, &nearest);
}

static void check_creatures(tg_build *build) {
    bool *in_tables = TG_NEW(build, bool, tg_count(build->pack, TG_KIND_SPECIES) + 1);
    for (tg_table_walk walk = {0}; tg_next_table(build, &walk);)
        for (uint32_t i = 0; i < walk.table->rows.count; i++)
            in_tables[tg_lookup(TG_KIND_SPECIES, walk.table->rows.items[i].species)] = true;
    for (uint32_t i = 0; i < build->bindings.count; i++)
        if (strcmp(build->bindings.items[i]->space, "creature") == 0)
            check_creature(build, build->bindings.items[i], in_tables);
}

void tg_check_oversights(tg_build *build) {
    for (uint32_t i = 0; i < build->maps.count; i++) check_joins(build, build->maps.items[i]);
    check_creatures(build);
}
