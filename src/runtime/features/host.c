// Features that the host writes in C. Each has a flag that says whether it has been entered, so its
// bytes last exactly as long as any other feature's variable.
#include "runtime/features/features.h"

static tg_hosted *hosted_of(const tg_world *world, tg_id id) {
    return &world->features.hosted[world->rows.features[id].hosted];
}

static tg_host_feature handle_of(const tg_world *world, tg_id id) {
    const tg_pack_feature *feature = &world->rows.features[id];
    return (tg_host_feature){hosted_of(world, id)->user, feature->object,
                             world->features.host_bytes + feature->first_byte, feature->bytes};
}

tg_collision tg_ask_host(const tg_world *world, tg_id hosted, const tg_place *place,
                         int32_t height) {
    const tg_hosted *host = hosted_of(world, hosted);
    if (!host->loaded || !host->hooks->collide) return TG_NO_OPINION;
    const tg_host_feature handle = handle_of(world, hosted);
    return host->hooks->collide(&handle, *place, height);
}

static void release(tg_world *world, tg_id id) {
    tg_hosted *host = hosted_of(world, id);
    const tg_host_feature handle = handle_of(world, id);
    if (host->loaded && host->hooks->free) host->hooks->free(&handle);
    host->loaded = false;
}

static void sync(tg_world *world, tg_id id) {
    const tg_pack_feature *feature = &world->rows.features[id];
    const tg_host_feature handle = handle_of(world, id);
    tg_hosted *host = hosted_of(world, id);
    tg_pack_join where;
    const bool near = tg_map_is_near(world, tg_feature_object(world->pack, id)->at.map, &where);
    const bool entered = tg_variable(world, feature->variable) != 0;
    if (!near || !entered) release(world, id);
    if (!entered) memset(handle.bytes, 0, handle.size);
    if (!near || !host->hooks || host->loaded) return;
    if (!entered && host->hooks->enter) host->hooks->enter(&handle);
    tg_assign(world, feature->variable, true);
    if (host->hooks->load) host->hooks->load(&handle);
    host->loaded = true;
}

void tg_release_hosted(tg_world *world) {
    TG_EACH (i, tg_feature_settings(world->pack)->hosted) release(world, world->rows.ids[i]);
}

void tg_sync_hosted(tg_world *world) {
    TG_EACH (i, tg_feature_settings(world->pack)->hosted) sync(world, world->rows.ids[i]);
}

tg_result tg_register_feature(tg_world *world, const char *kind, const tg_feature_hooks *hooks,
                              void *user) {
    const tg_id word = tg_find(world->pack, TG_KIND_WORD, kind);
    tg_result result = TG_ERR_UNKNOWN;
    TG_EACH (i, tg_feature_settings(world->pack)->hosted) {
        const tg_id id = world->rows.ids[i];
        if (world->rows.features[id].look != word) continue;
        release(world, id);
        *hosted_of(world, id) = (tg_hosted){.hooks = hooks, .user = user};
        sync(world, id);
        result = TG_OK;
    }
    return result;
}
