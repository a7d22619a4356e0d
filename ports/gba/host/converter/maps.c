// Finds which maps can be seen together, and converts each such group with one palette.
#include "host/converter/converter.h"
#include "host/converter/palette.h"
#include "tallgrass/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool warp_anywhere(tg_world *world, tg_id map) {
    const tg_map_info info = tg_map_get_info(tg_world_pack(world), map);
    tg_place at = {.map = (uint16_t)map};
    for (at.surface = 0; at.surface < info.surface_count; at.surface++)
        for (at.y = 0; at.y < (int32_t)info.height; at.y++)
            for (at.x = 0; at.x < (int32_t)info.width; at.x++)
                if (tg_warp(world, at, TG_DOWN) == TG_OK) return true;
    return false;
}

/// Lets the scripts of a new game end, since they hold a warp back.
static void wait_for_control(tg_world *world) {
    for (uint32_t tick = 0; tick < 600 * TG_TICKS_PER_SECOND && !tg_has_control(world); tick++) {
        const tg_request *request = tg_pending(world);
        if (request && tg_reply(world, 0) != TG_OK) tg_reply(world, request->lowest);
        tg_step(world, 0);
    }
}

/// By id. A world tells only of the maps about the player, so the player visits each.
static surroundings *survey(const tg_pack *pack) {
    tg_memory memory = tg_world_needs(pack, NULL);
    memory.state = allocate(memory.state_size, 1);
    memory.scratch = allocate(memory.scratch_size, 1);
    tg_world *world = NULL;
    tg_world_init(pack, NULL, memory, &world);
    wait_for_control(world);
    void *at_rest = memcpy(allocate(memory.state_size, 1), memory.state, memory.state_size);

    surroundings *all = allocate(tg_count(pack, TG_KIND_MAP) + 1, sizeof *all);
    for (tg_id map = 1; map <= tg_count(pack, TG_KIND_MAP); map++) {
        tg_restore(world, at_rest, memory.state_size);
        const bool arrived = warp_anywhere(world, map);
        all[map].count = arrived ? tg_view_maps(world, NULL, 0) : 1;
        all[map].maps = allocate(all[map].count, sizeof(tg_map_view));
        all[map].maps[0].map = map;
        if (arrived) tg_view_maps(world, all[map].maps, all[map].count);
    }
    free(at_rest);
    free(memory.state);
    free(memory.scratch);
    return all;
}

static tg_id leader_of(tg_id *leaders, tg_id map) {
    while (leaders[map] != map) map = leaders[map] = leaders[leaders[map]];
    return map;
}

/// Links each group into a ring: by id, the next map of the same group.
static tg_id *join_up(const surroundings *all, uint32_t count) {
    tg_id *leaders = allocate(count + 1, sizeof *leaders),
          *next = allocate(count + 1, sizeof *next);
    for (tg_id map = 1; map <= count; map++) leaders[map] = next[map] = map;
    for (tg_id map = 1; map <= count; map++) {
        for (uint32_t i = 1; i < all[map].count; i++) {
            const tg_id a = leader_of(leaders, map), b = leader_of(leaders, all[map].maps[i].map);
            const tg_id after_a = next[a];
            leaders[b] = a;
            next[a] = next[b];
            next[b] = after_a;
        }
    }
    free(leaders);
    return next;
}

static void describe_map(converter *job, tg_id map) {
    const tg_map_info info = tg_map_get_info(job->pack, map);
    const char *indoors = tg_property_find(job->pack, info.properties, "indoors");
    const tg_camera far_off = {map, -(1 << 20), -(1 << 20), CELL, CELL};
    uint32_t beyond = 0;
    tg_render(job->renderer, job->world, far_off, (tg_canvas){&beyond, 1, 1, 0});
    job->maps[map] = (atlas_map){.width = info.width,
                                 .height = info.height,
                                 .beyond = console_colour(beyond),
                                 .own_art = tg_scenery_get_info(job->pack, map).tileset_count > 0,
                                 .indoors = indoors && strcmp(indoors, "true") == 0};
}

static void convert_map(converter *job, tg_id map, gallery *cells) {
    feature_list features = {map, NULL, tg_view_features(job->world, map, NULL, 0)};
    features.views = allocate(features.count, sizeof *features.views);
    tg_view_features(job->world, map, features.views, features.count);
    describe_map(job, map);
    const byte_list changes = bare_ground(job, &features);
    convert_scenery(job, map, cells);
    convert_features(job, &features, cells);
    restore_ground(job, changes);
    free(features.views);
}

static void convert_group(converter *job, tg_id first, const tg_id *next) {
    gallery cells = gallery_new(false);
    uint32_t others = 0;
    for (tg_id map = first;; map = next[map], others++) {
        convert_map(job, map, &cells);
        if (next[map] == first) break;
    }
    char what[256];
    (void)snprintf(what, sizeof what, others ? "map '%s' and the %u joined to it" : "map '%s'",
                   tg_name(job->pack, TG_KIND_MAP, first), others);
    const atlas_gallery written = gallery_finish(&cells, &job->out, job->path, what);
    for (tg_id map = first; !job->maps[map].gallery.palette; map = next[map])
        job->maps[map].gallery = written;
}

/// Bounds what can be about the player at once. Any carrier may come from afar.
static void set_limits(converter *job, surroundings around) {
    enum { WITHOUT_OBJECTS = 64 }; // The player, the companion and generated creatures.
    uint32_t features = job->carriers, actors = WITHOUT_OBJECTS;
    for (uint32_t i = 0; i < around.count; i++) {
        const tg_map_info info = tg_map_get_info(job->pack, around.maps[i].map);
        features += tg_view_features(job->world, around.maps[i].map, NULL, 0);
        for (tg_id id = info.first_object; id < info.first_object + info.object_count; id++)
            actors += is_actor(tg_object_get_info(job->pack, id));
    }
    if (features > job->header.feature_limit) job->header.feature_limit = features;
    if (actors > job->header.actor_limit) job->header.actor_limit = actors;
}

void convert_maps(converter *job) {
    const uint32_t count = tg_count(job->pack, TG_KIND_MAP);
    surroundings *all = survey(job->pack);
    tg_id *next = join_up(all, count);
    for (tg_id map = 1; map <= count; map++)
        if (!job->maps[map].gallery.palette) convert_group(job, map, next);
    for (tg_id map = 1; map <= count; map++) {
        set_limits(job, all[map]);
        check_crowding(job, all[map]);
        free(all[map].maps);
    }
    job->header.maps = append_aligned(&job->out, job->maps, (count + 1) * sizeof *job->maps);
    free(next);
    free(all);
}
