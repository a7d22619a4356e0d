// Ground that a feature lays is drawn plainly, without the cliffs and shores that depend on what is
// beside it, and ground that one blocks is drawn as a wall. So a text map is baked with as little
// of either as its own variables and the world's flags allow: drained, with its gates open and its
// boulders gone.
#include "host/converter/converter.h"

#include <stdlib.h>
#include <string.h>

enum { VALUES_TRIED = 8 };

tg_place place_in_box(tg_id map, const tg_feature_view *feature, uint32_t index) {
    return (tg_place){(uint16_t)map, feature->surface,
                      (int16_t)(feature->x / TG_TILE + (int32_t)(index % feature->columns)),
                      (int16_t)(feature->y / TG_TILE + (int32_t)(index / feature->columns))};
}

static uint32_t count_laid(const converter *job, const feature_list *features) {
    uint32_t count = 0;
    for (const tg_feature_view *view = features->views; view < features->views + features->count;
         view++) {
        for (uint32_t i = 0; i < view->columns * view->rows; i++) {
            const tg_ground ground = tg_ground_at(job->world, place_in_box(features->map, view, i));
            count += view->terrain ? ground.terrain == view->terrain
                                   : (ground.traits & TG_TRAIT_SOLID) != 0;
        }
    }
    return count;
}

byte_list bare_ground(converter *job, const feature_list *features) {
    const char *prefix = tg_name(job->pack, TG_KIND_MAP, features->map);
    const size_t size = strlen(prefix);
    byte_list changes = {0};
    uint32_t fewest = job->maps[features->map].own_art ? 0 : count_laid(job, features);
    for (tg_id id = 1; fewest > 0 && id <= tg_count(job->pack, TG_KIND_VARIABLE); id++) {
        const char *name = tg_name(job->pack, TG_KIND_VARIABLE, id);
        const bool is_own = strncmp(name, prefix, size) == 0 && name[size] == '.';
        if (!is_own && tg_variable_get_info(job->pack, id).type != TG_FLAG) continue;
        const int32_t first = tg_get(job->world, id);
        int32_t best = first;
        for (int32_t value = 0; value < VALUES_TRIED; value++) {
            const uint32_t count = value != first && tg_set(job->world, id, value) == TG_OK
                                       ? count_laid(job, features)
                                       : fewest;
            if (count < fewest) fewest = count, best = value;
        }
        tg_set(job->world, id, best);
        if (best != first) append(&changes, (int32_t[]){(int32_t)id, first}, 2 * sizeof(int32_t));
    }
    return changes;
}

void restore_ground(converter *job, byte_list changes) {
    const int32_t *pairs = (const int32_t *)changes.data;
    for (size_t i = 0; i < changes.size / sizeof *pairs; i += 2)
        tg_set(job->world, (tg_id)pairs[i], pairs[i + 1]);
    free(changes.data);
}
