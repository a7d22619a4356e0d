// The names of sets of tables.
#include "compiler/encounters/model.h"

tg_word tg_set_name(tg_build *build, tg_word name) {
    if (!name || name[0] != '0' || name[strspn(name, "0123456789")] != '\0') return name;
    while (name[0] == '0' && name[1] != '\0') name++;
    return tg_word_of(build, name);
}

static tg_word pack_name(const tg_model_encounters *version) {
    return version->zone ? version->zone : version->name;
}

void tg_name_sets(tg_build *build) {
    tg_encounter_model *model = tg_encounter_model_of(build);
    for (; model->named < build->encounters.count; model->named++) {
        const tg_model_encounters *version = build->encounters.items[model->named];
        tg_mention(build, TG_KIND_ENCOUNTERS, pack_name(version), version->at);
    }
}

tg_id tg_set_of(const tg_model_encounters *version) {
    return tg_lookup(TG_KIND_ENCOUNTERS, pack_name(version));
}

tg_id tg_resolve_set(tg_build *build, tg_word name, tg_at at) {
    tg_name_sets(build);
    return tg_resolve(build, TG_KIND_ENCOUNTERS, tg_set_name(build, name), at);
}
