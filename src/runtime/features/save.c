// Features in a save, beyond their variables: where the player came in, and the host's bytes.
#include "runtime/features/features.h"

static void save(const tg_world *world, tg_writer *out) {
    const tg_pack *pack = world->pack;
    tg_write_name(out, pack, TG_KIND_MAP, world->state->features.entrance.map);
    tg_write_tile(out, world->state->features.entrance);
    TG_EACH (i, tg_feature_settings(pack)->hosted) {
        const tg_pack_feature *feature = &TG_ROWS(pack, features)[TG_ROWS(pack, ids)[i]];
        if (!tg_variable(world, feature->variable)) continue;
        tg_write_name(out, pack, TG_KIND_OBJECT, feature->object);
        tg_write_name(out, pack, TG_KIND_WORD, feature->look);
        tg_write_number(out, feature->bytes);
        tg_write_bytes(out, world->features.host_bytes + feature->first_byte, feature->bytes);
    }
}

/// Bytes go only to a feature of the same name, kind and size. Any other is entered afresh.
static void load_hosted(tg_world *world, tg_reader *in) {
    const tg_pack *pack = world->pack;
    const char *name = tg_read_text(in), *kind = tg_read_text(in);
    const uint32_t size = tg_read_number(in);
    const uint8_t *bytes = in->at;
    in->failed = in->failed || size > (size_t)(in->end - in->at);
    if (in->failed) return;
    in->at += size;
    if (!in->apply) return;
    const tg_pack_feature *feature =
        &TG_ROWS(pack, features)[tg_feature_of(pack, tg_find(pack, TG_KIND_OBJECT, name))];
    const bool is_hosted = feature->kind == TG_FEATURE_HOST;
    if (is_hosted && feature->bytes == size && feature->look == tg_find(pack, TG_KIND_WORD, kind)) {
        memcpy(world->features.host_bytes + feature->first_byte, bytes, size);
        return;
    }
    if (is_hosted) tg_assign(world, feature->variable, false);
    tg_read_changed(in, TG_LOAD_DROPPED, "feature", name);
}

static void load(tg_world *world, tg_reader *in) {
    const tg_place entrance = tg_read_tile(in, tg_find(world->pack, TG_KIND_MAP, tg_read_text(in)));
    if (in->apply && entrance.map) world->state->features.entrance = entrance;
    while (tg_read_more(in)) load_hosted(world, in);
}

static size_t limit(const tg_world *world) {
    const tg_pack *pack = world->pack;
    const tg_pack_feature_settings *settings = tg_feature_settings(pack);
    return tg_saved_name_limit(pack, TG_KIND_MAP) + 3 * TG_SAVED_NUMBER_LIMIT +
           settings->host_bytes +
           settings->hosted.count *
               (tg_saved_name_limit(pack, TG_KIND_OBJECT) +
                tg_saved_name_limit(pack, TG_KIND_WORD) + TG_SAVED_NUMBER_LIMIT);
}

const tg_save_section tg_features_section = {"FEAT", "features", save, load, limit};
