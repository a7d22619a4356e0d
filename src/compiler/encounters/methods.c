// `method` blocks, and the lists of variables that steps and map changes keep.
#include "compiler/encounters/model.h"
#include "compiler/formats/formats.h"

/// Those that neither a terrain nor a `method` block names.
static const char *const other_methods[] = {"step",   "outbreak",    "hotspot",     "loot",
                                            "hidden", "hidden_land", "hidden_water"};

static bool is_a_terrains(tg_build *build, tg_word name) {
    const tg_id word = tg_lookup(TG_KIND_WORD, name);
    return word && tg_is_stepped_method(build, word);
}

tg_word tg_method_name(tg_build *build, tg_word name) {
    return is_a_terrains(build, name) ? name : tg_lower(build, name);
}

bool tg_is_named_method(tg_build *build, tg_word name) {
    return tg_bound(name, "method") || is_a_terrains(build, name);
}

static tg_nearest nearest_method(tg_build *build, tg_word name) {
    const tg_encounter_model *model = tg_encounter_model_of(build);
    tg_nearest nearest = tg_nearest_to(name);
    for (uint32_t i = 0; i < TG_COUNT_OF(other_methods); i++)
        tg_consider(&nearest, other_methods[i]);
    for (uint32_t i = 0; i < model->methods.count; i++)
        tg_consider(&nearest, model->methods.items[i].name);
    for (tg_id id = 1; id < TG_NEXT_ID(build, terrains); id++) {
        const tg_pack_named method = TG_OUT(build, words)[TG_OUT(build, terrains)[id].method];
        if (method.name) tg_consider(&nearest, TG_OUT(build, strings) + method.name);
    }
    return nearest;
}

/// What was probably meant by a name that is no method, or NULL.
static const char *meant_by(tg_build *build, tg_word name, tg_nearest nearest, bool in_sheet) {
    const tg_id terrain = tg_lookup(TG_KIND_TERRAIN, tg_lower(build, name));
    const tg_id method = TG_OUT(build, terrains)[terrain].method;
    if (method)
        return tg_word_of(build, TG_OUT(build, strings) + TG_OUT(build, words)[method].name);
    if (nearest.best && nearest.distance == 1) return nearest.best;
    return in_sheet ? tg_misspelt_table_name(build, name) : NULL;
}

void tg_check_method(tg_build *build, tg_word method, tg_word written, bool in_sheet, tg_at at) {
    if (tg_is_built_in(build, at) || tg_bound(method, "spelt method")) return;
    const tg_nearest nearest = nearest_method(build, method);
    const bool known = nearest.best && nearest.distance == 0;
    const char *meant = known ? NULL : meant_by(build, written, nearest, in_sheet);
    if (!meant) {
        tg_bind(build, "spelt method", method, !known, at);
        return;
    }
    tg_warn(build, at, "unknown-method", "no terrain or `method` block names '%s'", written);
    tg_hint(build, "did you mean '%s'?", meant);
}

bool tg_is_stray_method(tg_word method) {
    const tg_binding *checked = tg_bound(method, "spelt method");
    return checked && checked->value;
}

tg_id tg_mention_method(tg_build *build, tg_word name, tg_at at) {
    const tg_word word = tg_method_name(build, name);
    tg_check_method(build, word, name, false, at);
    return tg_mention(build, TG_KIND_WORD, word, at);
}

bool tg_is_stepped_method(tg_build *build, tg_id method) {
    for (tg_id id = 1; id < TG_NEXT_ID(build, terrains); id++)
        if (TG_OUT(build, terrains)[id].method == method) return true;
    return false;
}

static void take_facing(tg_cursor *in, tg_pack_method *method) {
    const bool water = tg_token_is(in->token, "water");
    method->facing = tg_take_reference(in, TG_KIND_TERRAIN);
    if (water) method->flags |= TG_METHOD_FACES_WATER;
}

void tg_declare_method(tg_build *build, const tg_statement *statement) {
    tg_encounter_model *model = tg_encounter_model_of(build);
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word written = tg_take_name(&in, "the name of a method");
    if (!tg_expect_end(&in)) return;
    const tg_word name = tg_method_name(build, written);
    const tg_binding *binding = tg_bind_once(build, "method", name, model->methods.count, at);
    if (!binding) return;
    if (binding->value == model->methods.count)
        TG_PUSH(build, model->methods, (tg_model_method){0});
    model->methods.items[binding->value] = (tg_model_method){name, statement};
}

static void emit_method(tg_build *build, const tg_model_method *model) {
    const tg_at at = model->statement->at;
    tg_pack_method method = {.word = tg_mention(build, TG_KIND_WORD, model->name, at)};
    for (tg_keys keys = tg_keys_of(build, model->statement->block, "a method");
         tg_next_key(&keys);) {
        tg_cursor *in = &keys.in;
        if (tg_key_is(&keys, "else")) {
            const tg_word name = tg_take_name(in, "a method");
            if (name) method.fallback = tg_mention_method(build, name, keys.statement->at);
        } else if (tg_key_is(&keys, "underfoot")) {
            method.flags |= TG_METHOD_UNDERFOOT;
        } else if (tg_key_is(&keys, "facing")) {
            take_facing(in, &method);
        } else if (tg_key_is(&keys, "button")) {
            method.flags |= TG_METHOD_BUTTON;
            if (tg_accept(in, "facing")) take_facing(in, &method);
            if (tg_accept(in, "when")) method.when = tg_take_watched(in);
        }
    }
    TG_ADD(build, methods, method);
}

void tg_emit_methods(tg_build *build) {
    const tg_encounter_model *model = tg_encounter_model_of(build);
    for (uint32_t built_in = 0; built_in < 2; built_in++)
        for (uint32_t i = 0; i < model->methods.count; i++)
            if (tg_is_built_in(build, model->methods.items[i].statement->at) == (built_in != 0))
                emit_method(build, &model->methods.items[i]);
}

void tg_define_upkeep(tg_build *build, const tg_statement *statement) {
    tg_encounter_model *model = tg_encounter_model_of(build);
    const bool counts = strcmp(statement->key, "countdown") == 0;
    tg_id_list *list = counts ? &model->countdowns : &model->per_map;
    tg_cursor in = tg_cursor_after_key(build, statement);
    do {
        const tg_at at = tg_here(&in);
        const tg_word name = tg_take_name(&in, "a variable");
        const tg_id id = tg_is_built_in(build, at) ? tg_built_in_variable(build, name)
                                                   : tg_resolve(build, TG_KIND_VARIABLE, name, at);
        const char *space = counts ? "countdown" : "per_map";
        const tg_word stored =
            tg_word_of(build, TG_OUT(build, strings) + TG_OUT(build, variables)[id].name);
        if (!id || tg_bound(stored, space)) continue;
        if (counts && TG_OUT(build, variables)[id].type != TG_NUMBER)
            tg_error(build, at, "'%s' is not a number, so it cannot count down", name);
        tg_bind(build, space, stored, id, at);
        TG_PUSH(build, *list, id);
    } while (tg_accept(&in, ","));
    if (tg_expect_end(&in)) tg_expect_block(build, statement, false);
}
