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

/// A table file calls a place by a number, and has the name that people know only beside it.
static void hint_by_title(tg_build *build, tg_word name) {
    const uint32_t searched = tg_may_search(build) ? build->encounters.count : 0;
    for (uint32_t i = 0; i < searched; i++) {
        const tg_model_encounters *version = build->encounters.items[i];
        if (!version->title || !tg_text_alike(version->title, name)) continue;
        tg_hint(build, "'%s' is only the title of those tables: write `encounters %s`",
                version->title, version->name);
        return;
    }
}

tg_id tg_resolve_set(tg_build *build, tg_word name, tg_at at) {
    tg_name_sets(build);
    name = tg_set_name(build, name);
    const tg_id set = tg_lookup(TG_KIND_ENCOUNTERS, name);
    if (set || !name) return set;
    const char *noun = tg_kind_noun(TG_KIND_ENCOUNTERS);
    tg_error(build, at, "unknown %s '%s'", noun, name);
    if (!tg_hint_bound(build, noun, name))
        tg_hint(build, "write an `encounters` block of that name, or `import` its table file");
    hint_by_title(build, name);
    return 0;
}
