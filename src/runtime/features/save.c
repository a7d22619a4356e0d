// Features in a save, beyond their variables: where the player came in, and the host's bytes.
#include "runtime/features/features.h"

static void save_features(const tg_world *world, tg_writer *out) {
    const tg_pack *pack = world->pack;
    tg_write_place(out, &world->state->features.entrance);
    TG_EACH (i, tg_feature_settings(pack)->hosted) {
        const tg_pack_feature *feature = &TG_ROWS(pack, features)[TG_ROWS(pack, ids)[i]];
        if (!tg_variable(world, feature->variable) && !out->worst) continue;
        tg_write_key(out, TG_KIND_OBJECT, feature->object);
        tg_write_key(out, TG_KIND_WORD, feature->look);
        tg_write_number(out, feature->bytes);
        tg_write_bytes(out, world->features.host_bytes + feature->first_byte, feature->bytes);
    }
}

/// Bytes go only to a feature of the same name, kind and size. Any other is entered afresh.
static void load_hosted(tg_world *world, tg_reader *in) {
    const tg_pack_feature *feature =
        &TG_ROWS(in->pack, features)[tg_feature_of(in->pack, tg_read_name(in, TG_KIND_OBJECT))];
    const char *name = in->name;
    const tg_id kind = tg_read_name(in, TG_KIND_WORD);
    const uint32_t size = tg_read_number(in);
    const uint8_t *bytes = in->at;
    if (size > (size_t)(in->end - bytes)) {
        in->failed = true;
        return;
    }
    in->at += size;
    if (!in->apply) return;
    const bool is_hosted = feature->kind == TG_FEATURE_HOST;
    if (is_hosted && feature->bytes == size && feature->look == kind) {
        memcpy(world->features.host_bytes + feature->first_byte, bytes, size);
        return;
    }
    if (is_hosted) tg_assign(world, feature->variable, false);
    tg_read_dropped(in, "feature", name);
}

static void load_features(tg_world *world, tg_reader *in) {
    tg_place entrance;
    tg_read_place(in, &entrance);
    if (in->apply && entrance.map) world->state->features.entrance = entrance;
    while (tg_read_more(in)) load_hosted(world, in);
}

const tg_save_section tg_features_section = {"FEAT", "features", save_features, load_features};
