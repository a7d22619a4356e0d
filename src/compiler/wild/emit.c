// The `companion` block, and the record that turns visible creatures on.
#include "compiler/script/script.h"
#include "compiler/wild/wild.h"
#include "tallgrass/world.h"

tg_wild_model *tg_wild_model_of(tg_build *build) {
    if (!build->wild) build->wild = TG_NEW(build, tg_wild_model, 1);
    return build->wild;
}

void tg_define_companion(tg_build *build, const tg_statement *statement) {
    tg_wild_model *model = tg_wild_model_of(build);
    tg_pack_wildlife *life = &model->life;
    tg_cursor in = tg_cursor_after_key(build, statement);
    life->has_companion = model->is_wanted = true;
    if (tg_more(&in))
        life->companion_default =
            tg_mention(build, TG_KIND_SPECIES, tg_take_name(&in, "a species"), statement->at);
    tg_expect_end(&in);
    for (tg_keys keys = tg_keys_of(build, statement->block, "the companion"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "when")) life->companion_when = tg_take_expression(&keys.in);
        if (tg_key_is(&keys, "script"))
            life->companion_script = tg_take_script(&keys, (tg_script_owner){.key = "companion"});
    }
}

/// The host names the companion by a word, so every species needs one.
static void name_companions(tg_build *build, tg_pack_wildlife *life) {
    life->companion_species = tg_built_in_variable(build, "companion_species");
    life->companion_rare = tg_built_in_variable(build, "companion_rare");
    if (!life->companion_species) return;
    for (tg_id id = 1; id < TG_NEXT_ID(build, species); id++) {
        const tg_word name =
            tg_word_of(build, TG_OUT(build, strings) + TG_OUT(build, species)[id].name);
        tg_mention(build, TG_KIND_WORD, name, (tg_at){0});
        tg_add_word(build, life->companion_species, name);
    }
}

static void leave_out(tg_build *build) {
    static const tg_section sections[] = {TG_SECTION_wild_options, TG_SECTION_behaviors,
                                          TG_SECTION_behavior_choices, TG_SECTION_natures};
    for (uint32_t i = 0; i < TG_COUNT_OF(sections); i++) build->sections[sections[i]].count = 1;
}

void tg_emit_wild(tg_build *build) {
    tg_wild_model *model = tg_wild_model_of(build);
    tg_pack_wildlife *life = &model->life;
    tg_emit_natures(build);
    tg_emit_wild_options(build);
    tg_check_placed_creatures(build);
    if (!model->is_wanted && model->map_lines.count == 0 && model->placed.count == 0) {
        leave_out(build);
        return;
    }
    life->meeting = tg_find_script(build, tg_word_of(build, "wild_meeting"), (tg_at){0}, true);
    life->alert = tg_mention(build, TG_KIND_WORD, tg_word_of(build, "alert"), (tg_at){0});
    life->question = tg_mention(build, TG_KIND_WORD, tg_word_of(build, "question"), (tg_at){0});
    if (life->has_companion) name_companions(build, life);
    TG_ADD(build, wildlife, *life);
    uint32_t *actors = &TG_SETTINGS(build)->actors;
    *actors += life->most_generated + life->has_companion;
    if (*actors > TG_MAX_ACTORS) *actors = TG_MAX_ACTORS; // Generated creatures give way.
}
