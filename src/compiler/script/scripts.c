// Scripts and snippets: their names, what they hang on, and the order of compiling them.
#include "compiler/script/script.h"

#include "compiler/model/events.h"

void tg_begin_scripts(tg_build *build) {
    build->scripts = TG_NEW(build, tg_script_model, 1);
    TG_ADD(build, script_settings, (tg_pack_script_settings){0});
    TG_ADD(build, trainer_settings, (tg_pack_trainer_settings){0});
}

tg_pack_line tg_line_record(tg_build *build, tg_at at) {
    // Relative to the world, so that a pack is the same wherever it is built.
    tg_source *source = tg_source_of(build, at);
    if (!source->stored_path)
        source->stored_path = tg_store(
            build, source->built_in ? source->path : tg_path_from_root(build, source->path));
    return (tg_pack_line){source->stored_path, tg_line_of(build, at)};
}

static void fill_script(tg_build *build, tg_id id, const char *label, tg_model_script script) {
    if (id > build->scripts->scripts.count) TG_PUSH(build, build->scripts->scripts, script);
    build->scripts->scripts.items[id - 1] = script;
    const tg_string stored = label ? tg_store(build, tg_word_of(build, label)) : 0;
    TG_OUT(build, scripts)[id].label = stored;
    TG_OUT(build, scripts)[id].line = tg_line_record(build, script.at);
}

tg_id tg_add_script(tg_build *build, const char *label, tg_model_script script) {
    const tg_id id = TG_ADD(build, scripts, (tg_pack_script){0});
    fill_script(build, id, label, script);
    return id;
}

void tg_declare_script(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word name = tg_take_name(&in, "a name");
    if (tg_expect_end(&in)) tg_expect_block(build, statement, true);
    const tg_model_script script = {
        .owner.key = name, .at = statement->at, .body = statement->block};
    // Snippets have names of their own, so a world's `script intro` replaces nothing by accident.
    if (strcmp(statement->key, "script") == 0) {
        const tg_id id = tg_declare(build, TG_KIND_SCRIPT, name, at);
        if (id) fill_script(build, id, name, script);
        return;
    }
    tg_binding *binding = tg_bind_once(build, "snippet", name, 0, at);
    if (binding && binding->value) fill_script(build, binding->value, name, script);
    if (binding && !binding->value) binding->value = tg_add_script(build, name, script);
}

tg_id tg_find_script(tg_build *build, tg_word name, tg_at at, bool prefer_snippet) {
    const char *const spaces[] = {"script", "snippet"};
    const tg_binding *binding = tg_bound(name, spaces[prefer_snippet]);
    if (!binding) binding = tg_bound(name, spaces[!prefer_snippet]);
    if (binding || !name) return binding ? binding->value : 0;
    tg_error(build, at, "unknown %s '%s'", spaces[prefer_snippet], name);
    if (!tg_hint_bound(build, spaces[prefer_snippet], name))
        tg_hint_bound(build, spaces[!prefer_snippet], name);
    return 0;
}

tg_id tg_take_script(tg_keys *keys, tg_script_owner owner) {
    tg_build *build = keys->in.build;
    const tg_statement *statement = keys->statement;
    if (!statement->has_block) {
        const tg_at at = tg_here(&keys->in);
        const tg_word name = tg_take_name(&keys->in, "a script's name, or a block");
        if (!name || !tg_more(&keys->in) || tg_bound(name, "script") || tg_bound(name, "snippet"))
            return tg_find_script(build, name, at, false);
        tg_take_rest(&keys->in);
        tg_error(build, at, "`%s` takes the name of a script, not its statements", statement->key);
        tg_hint(build, statement->property ? "put them in a .tg file, inside `script NAME { }`"
                                           : "put them in a block, between { and }");
        return 0;
    }
    owner.key = tg_print(build, "%s.%s", owner.key, statement->key);
    return tg_add_script(
        build, owner.key,
        (tg_model_script){.owner = owner, .at = statement->at, .body = tg_take_block(keys)});
}

tg_id tg_take_saying(tg_keys *keys, tg_script_owner owner) {
    tg_build *build = keys->in.build;
    const tg_id message = tg_take_message(&keys->in, tg_print(build, "%s.say", owner.key), true);
    return tg_add_script(
        build, NULL,
        (tg_model_script){.owner = owner, .at = keys->statement->at, .message = message});
}

void tg_read_script_key(tg_keys *keys, tg_object_draft *draft) {
    tg_build *build = keys->in.build;
    const bool says = tg_key_is(keys, "say");
    if (!says && !tg_key_is(keys, "script")) return;
    const char *name = TG_OUT(build, strings) + TG_OUT(build, objects)[draft->id].name;
    const tg_script_owner owner = {.key = tg_print(build, "%s", name), .map = draft->map};
    if (draft->record.script && !draft->script_is_property) {
        tg_error(build, keys->statement->at, "an object has `say` or `script`, not both");
        tg_hint(build, "put the `say` inside the script");
    }
    draft->script_is_property = keys->statement->property != NULL && says;
    draft->record.script = says ? tg_take_saying(keys, owner) : tg_take_script(keys, owner);
}

tg_pack_map_scripts *tg_map_scripts(tg_build *build, const tg_model_map *map) {
    while (TG_NEXT_ID(build, map_scripts) <= map->id)
        tg_append(build, TG_SECTION_map_scripts, NULL, 1);
    return &TG_OUT(build, map_scripts)[map->id];
}

void tg_read_map_script_key(tg_keys *keys, const tg_model_map *map) {
    const bool entering = tg_key_is(keys, "on_enter");
    if (!entering && !tg_key_is(keys, "on_load")) return;
    const tg_id script = tg_take_script(keys, (tg_script_owner){.key = map->name, .map = map});
    tg_pack_map_scripts *scripts = tg_map_scripts(keys->in.build, map);
    *(entering ? &scripts->on_enter : &scripts->on_load) = script;
}

void tg_define_script_settings(tg_build *build, const tg_statement *statement) {
    tg_pack_script_settings *settings = &TG_OUT(build, script_settings)[1];
    for (tg_keys keys = tg_keys_of(build, statement->block, "scripts"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "emote"))
            settings->emote_ticks =
                (uint32_t)tg_take_integer(&keys.in, 1, UINT16_MAX, "a number of ticks");
        if (tg_key_is(&keys, "patience"))
            settings->patience =
                (uint32_t)tg_take_integer(&keys.in, 0, INT16_MAX, "a number of ticks");
    }
}

uint32_t tg_add_instruction(tg_build *build, tg_at at, tg_command command, uint32_t a, uint32_t b) {
    TG_PUSH(build, build->scripts->instructions, at);
    TG_ADD(build, lines, tg_line_record(build, at));
    return TG_ADD(build, instructions, (tg_pack_instruction){command, a, b});
}

void tg_land_here(tg_build *build, uint32_t jump) {
    TG_OUT(build, instructions)[jump].b = TG_NEXT_ID(build, instructions);
}

static void compile_script(tg_build *build, tg_id id) {
    const tg_model_script script = build->scripts->scripts.items[id - 1];
    if (script.is_sequence) return;
    TG_OUT(build, scripts)[id].entry = TG_NEXT_ID(build, instructions);
    build->scope = script.owner.scope;
    if (script.message) tg_add_instruction(build, script.at, TG_DO_SAY, script.message, 0);
    tg_compile_block(&(tg_script_compiler){.build = build, .owner = script.owner}, script.body);
    tg_add_instruction(build, script.at, TG_DO_RETURN, 0, 0);
    build->scripts->scripts.items[id - 1].end = TG_NEXT_ID(build, instructions);
}

static tg_id built_in_snippet(tg_build *build, const char *name) {
    return tg_find_script(build, tg_word_of(build, name), (tg_at){0}, true);
}

/// Tells the runtime which of the standard library's names it works with.
static void link_standard_library(tg_build *build) {
    tg_pack_script_settings *scripts = &TG_OUT(build, script_settings)[1];
    scripts->answer = tg_built_in_variable(build, "answer");
    scripts->outcome = tg_built_in_variable(build, "outcome");
    scripts->wild_loss = built_in_snippet(build, "wild_loss");
    for (uint32_t i = 0; tg_outcome_names[i]; i++)
        scripts->outcomes[i] =
            tg_mention(build, TG_KIND_WORD, tg_word_of(build, tg_outcome_names[i]), (tg_at){0});
    const uint32_t first = TG_NEXT_ID(build, ids);
    for (tg_id id = 1; id < TG_NEXT_ID(build, variables); id++)
        if (TG_OUT(build, variables)[id].local) TG_ADD(build, ids, id);
    scripts->locals = TG_SINCE(build, ids, first);

    tg_pack_trainer_settings *trainers = &TG_OUT(build, trainer_settings)[1];
    trainers->afterwards = built_in_snippet(build, "afterwards");
    trainers->spotted = tg_built_in_variable(build, "battle.spotted");
    trainers->paired = tg_built_in_variable(build, "battle.paired");
    trainers->can_pair = tg_built_in_variable(build, "battle.can_pair");
}

void tg_emit_scripts(tg_build *build) {
    if (build->maps.count > 0) tg_map_scripts(build, TG_LAST(build->maps));
    tg_read_each(build, "trainer", tg_define_trainer);
    tg_pair_trainers(build);
    build->in_script = true;
    tg_assemble_sequences(build);
    for (tg_id id = 1; id <= build->scripts->scripts.count; id++) compile_script(build, id);
    build->in_script = false;
    build->scope = NULL;
    link_standard_library(build);
    tg_measure_calls(build);
}
