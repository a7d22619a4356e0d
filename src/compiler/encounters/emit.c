// Puts everything about encounters into the pack, in the order that its parts need.
#include "compiler/encounters/model.h"

tg_encounter_model *tg_encounter_model_of(tg_build *build) {
    if (!build->encounter_model) build->encounter_model = TG_NEW(build, tg_encounter_model, 1);
    return build->encounter_model;
}

#define FIND_WORD(name)                                                                            \
    wilds.name = tg_mention(build, TG_KIND_WORD, tg_word_of(build, #name), (tg_at){0});
#define FIND_VARIABLE(name) wilds.name = tg_built_in_variable(build, #name);

static void begin_wilds(tg_build *build) {
    const tg_encounter_model *model = tg_encounter_model_of(build);
    tg_pack_wilds wilds = {0};
    TG_KNOWN_WORDS(FIND_WORD)
    TG_KNOWN_VARIABLES(FIND_VARIABLE)
    wilds.per_map = tg_append(build, TG_SECTION_ids, model->per_map.items, model->per_map.count);
    TG_ADD(build, wilds, wilds);
    tg_watch_variable(build, wilds.lead_pull, TG_WATCH_VALUE);
}

static void emit_watches(tg_build *build) {
    const tg_encounter_model *model = tg_encounter_model_of(build);
    tg_pack_wilds *wilds = &TG_OUT(build, wilds)[1];
    const uint32_t first = TG_NEXT_ID(build, ids);
    for (uint32_t how = TG_WATCH_SIGN; how <= TG_WATCH_VALUE; how++) {
        wilds->watched_signs = TG_NEXT_ID(build, ids) - first;
        for (tg_id id = 1; id < model->watches.count; id++)
            if (model->watches.items[id] == how) TG_ADD(build, ids, id);
    }
    wilds->watched = TG_SINCE(build, ids, first);
}

static void emit_countdowns(tg_build *build) {
    const tg_encounter_model *model = tg_encounter_model_of(build);
    tg_pack_wilds *wilds = &TG_OUT(build, wilds)[1];
    const uint32_t first = TG_NEXT_ID(build, ids);
    for (uint32_t by_value = 0; by_value < 2; by_value++) {
        wilds->silent_countdowns = TG_NEXT_ID(build, ids) - first;
        for (uint32_t i = 0; i < model->countdowns.count; i++) {
            const tg_id id = model->countdowns.items[i];
            const bool read =
                id < model->watches.count && model->watches.items[id] == TG_WATCH_VALUE;
            if (read == by_value) TG_ADD(build, ids, id);
        }
    }
    wilds->countdowns = TG_SINCE(build, ids, first);
}

void tg_emit_encounters(tg_build *build) {
    const tg_encounter_model *model = tg_encounter_model_of(build);
    begin_wilds(build);
    tg_name_sets(build);
    tg_emit_methods(build);
    tg_check_rules(build);
    const tg_id rule = tg_emit_rule(build, model->world_rule, model->world_rule_at);
    TG_OUT(build, wilds)[1].rule = rule;
    tg_emit_tables(build);
    tg_link_nested_tables(build);
    tg_emit_roamers(build);
    emit_watches(build);
    emit_countdowns(build);
}
