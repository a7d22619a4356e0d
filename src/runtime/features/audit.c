// Checks a pack's features, and a snapshot's ride.
#include "runtime/pack/audit.h"
#include "runtime/features/features.h"

static bool is_height(int32_t height) {
    return height >= INT16_MIN && height <= INT16_MAX;
}

static bool audit_kinds(tg_audit *audit, tg_span ids, tg_feature_kind kind) {
    if (!tg_audit_ids(audit, ids, TG_SECTION_features)) return false;
    TG_EACH (i, ids)
        if (TG_ROWS(audit->pack, features)[TG_ROWS(audit->pack, ids)[i]].kind != kind)
            return tg_audit_that(audit, false, "a feature is of the wrong kind");
    return true;
}

static bool audit_settings(tg_audit *audit, const void *record) {
    const tg_pack_feature_settings *settings = record;
    return tg_audit_range(audit, settings->live_grounds, 0, TG_ROW_COUNT(audit->pack, grounds)) &&
           tg_audit_range(audit, settings->host_bytes, 0, TG_MAX_HOST_BYTES) &&
           audit_kinds(audit, settings->hosted, TG_FEATURE_HOST) &&
           audit_kinds(audit, settings->roaming, TG_FEATURE_CARRIER);
}

static bool audit_map(tg_audit *audit, const void *record) {
    const tg_pack_map *map = record;
    return tg_audit_span(audit, map->features, TG_SECTION_features) &&
           tg_audit_that(audit,
                         map->live == 0 || (uint64_t)map->live + map->grounds.count <=
                                               tg_feature_settings(audit->pack)->live_grounds,
                         "a map's live ground lies outside the scratch");
}

static bool audit_feature(tg_audit *audit, const void *record) {
    const tg_pack *pack = audit->pack;
    const tg_pack_feature *feature = record;
    const tg_pack_feature_settings *settings = tg_feature_settings(pack);
    const bool needs_stop =
        feature->kind == TG_FEATURE_CARRIER || feature->kind == TG_FEATURE_PLANE ||
        (feature->kind == TG_FEATURE_PIECE && feature->flags & TG_FEATURE_RANDOM);
    if (!(tg_audit_id(audit, feature->object, TG_SECTION_objects) &&
          tg_audit_range(audit, feature->kind, 0, TG_FEATURE_KIND_COUNT - 1) &&
          tg_audit_id(audit, feature->variable, TG_SECTION_variables) &&
          tg_audit_ids(audit, feature->group, TG_SECTION_maps) &&
          tg_audit_span(audit, feature->entrances, TG_SECTION_entrances) &&
          tg_audit_span(audit, feature->stops, TG_SECTION_stops) &&
          tg_audit_range(audit, feature->stops.count, needs_stop, INT32_MAX) &&
          tg_audit_span(audit, feature->grounds, TG_SECTION_ids) &&
          tg_audit_id(audit, feature->becomes.terrain, TG_SECTION_terrains) &&
          tg_audit_expression(audit, feature->height) &&
          tg_audit_expression(audit, feature->pose) &&
          tg_audit_id(audit, feature->look, TG_SECTION_words) &&
          tg_audit_range(audit, feature->per, 1, UINT16_MAX) &&
          tg_audit_range(audit, feature->hosted, 0, settings->hosted.count) &&
          tg_audit_range(audit, feature->first_byte, 0, settings->host_bytes) &&
          tg_audit_range(audit, feature->bytes, 0, settings->host_bytes - feature->first_byte)))
        return false;
    const tg_pack_variable *variable = &TG_ROWS(pack, variables)[feature->variable];
    if (feature->kind == TG_FEATURE_CARRIER &&
        !tg_audit_that(audit,
                       variable->min == 0 && (uint32_t)variable->max == feature->stops.count - 1,
                       "a carrier's variable does not count its stops"))
        return false;
    const tg_pack_map *map = &TG_ROWS(pack, maps)[TG_ROWS(pack, objects)[feature->object].at.map];
    TG_EACH (i, feature->grounds)
        if (!tg_audit_that(audit, map->live && TG_ROWS(pack, ids)[i] < map->grounds.count,
                           "a feature lies on no ground of its map"))
            return false;
    return true;
}

static bool audit_stop(tg_audit *audit, const void *record) {
    const tg_pack_stop *stop = record;
    return tg_audit_range(audit, stop->at.map, 1, TG_ROW_COUNT(audit->pack, maps) - 1) &&
           tg_audit_that(audit, is_height(stop->height), "a stop is too high or too low");
}

static bool audit_entrance(tg_audit *audit, const void *record) {
    return tg_audit_id(audit, ((const tg_pack_entrance *)record)->object, TG_SECTION_objects);
}

static bool audit_watch(tg_audit *audit, const void *record) {
    const tg_pack_watch *watch = record;
    return tg_audit_id(audit, watch->variable, TG_SECTION_variables) &&
           tg_audit_ids(audit, watch->features, TG_SECTION_features);
}

static bool audit_variable(tg_audit *audit, const void *record) {
    return tg_audit_id(audit, ((const tg_pack_variable *)record)->watch, TG_SECTION_watches);
}

bool tg_audit_features(tg_audit *audit) {
    return tg_audit_that(audit, TG_ROW_COUNT(audit->pack, feature_settings) == 2,
                         "a section has the wrong length") &&
           tg_audit_section(audit, TG_SECTION_feature_settings, audit_settings) &&
           tg_audit_section(audit, TG_SECTION_maps, audit_map) &&
           tg_audit_section(audit, TG_SECTION_features, audit_feature) &&
           tg_audit_section(audit, TG_SECTION_stops, audit_stop) &&
           tg_audit_section(audit, TG_SECTION_entrances, audit_entrance) &&
           tg_audit_section(audit, TG_SECTION_watches, audit_watch) &&
           tg_audit_section(audit, TG_SECTION_variables, audit_variable);
}

bool tg_features_sound(const tg_world *world) {
    const tg_feature_state *state = &world->state->features;
    const tg_ride *ride = &state->ride;
    const uint32_t maps = TG_ROW_COUNT(world->pack, maps);
    return ride->carrier < TG_ROW_COUNT(world->pack, features) && state->entrance.map < maps &&
           ride->from.at.map < maps && ride->to.at.map < maps && is_height(ride->from.height) &&
           is_height(ride->to.height) && ride->ticks <= 2U * UINT16_MAX &&
           (ride->ticks == 0 || ride->to.at.map != 0) &&
           (ride->target == 0 ||
            ride->target < TG_ROWS(world->pack, features)[ride->carrier].stops.count);
}
