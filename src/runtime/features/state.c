// Lays out and checks the map features' state.
#include "runtime/features/features.h"

void tg_features_carve(tg_world *world, tg_carver *state, tg_carver *scratch) {
    const tg_pack *pack = world->pack;
    const tg_pack_feature_settings *settings = tg_feature_settings(pack);
    tg_features *features = &world->features;
    uint32_t buckets = 1;
    while (buckets < TG_ROW_COUNT(pack, features) * 2) buckets *= 2;
    features->bucket_mask = buckets - 1;
    features->host_bytes = tg_carve(state, settings->host_bytes, 1);
    features->grounds = tg_carve(scratch, settings->live_grounds, sizeof(tg_live_ground));
    features->live = tg_carve(scratch, TG_ROW_COUNT(pack, features), sizeof(tg_live_feature));
    features->watched = tg_carve(scratch, TG_ROW_COUNT(pack, watches), sizeof(int32_t));
    features->dormant = tg_carve(scratch, TG_ROW_COUNT(pack, features) / 32 + 1, sizeof(uint32_t));
    features->buckets = tg_carve(scratch, buckets, sizeof(tg_id));
    features->hosted = tg_carve(scratch, settings->hosted.count + 1, sizeof(tg_hosted));
}

bool tg_features_sound(const tg_world *world) {
    const tg_feature_state *state = &world->state->features;
    const tg_ride *ride = &state->ride;
    const uint32_t maps = TG_ROW_COUNT(world->pack, maps);
    return ride->carrier < TG_ROW_COUNT(world->pack, features) && state->entrance.map < maps &&
           ride->from.at.map < maps && ride->to.at.map < maps && tg_is_height(ride->from.height) &&
           tg_is_height(ride->to.height) && ride->ticks <= 2U * UINT16_MAX &&
           (ride->ticks == 0 || ride->to.at.map != 0) &&
           (ride->target == 0 || ride->target < world->rows.features[ride->carrier].stops.count);
}
