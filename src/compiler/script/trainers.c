// Trainers: their names and flags, their parameters, and the settings that they share.
#include "compiler/script/script.h"

#include <stdlib.h>

#define PARAMETER_KEY(name, key, type) key,
const char *const tg_parameter_keys[] = {TG_PARAMETERS(PARAMETER_KEY) NULL};

bool tg_find_parameter(tg_cursor *in, const tg_token *token, uint32_t *reference) {
    static const char *const owners[] = {"trainer.", "first.", "second."};
    if (in->failed || token->kind != TG_TOKEN_NAME || tg_lookup(TG_KIND_VARIABLE, token->text))
        return false;
    for (uint32_t whose = 0; whose < TG_COUNT_OF(owners); whose++) {
        const size_t size = strlen(owners[whose]);
        if (strncmp(token->text, owners[whose], size) != 0) continue;
        tg_cursor key = {.build = in->build,
                         .token = tg_lex_text(in->build, token->text + size, token->at)};
        *reference =
            tg_take_option(&key, tg_parameter_keys, "a trainer's parameter") * TG_WHOSE_COUNT +
            whose;
        in->failed = key.failed;
        return true;
    }
    return false;
}

static void add_flag(tg_build *build, tg_id id, tg_word trainer, tg_parameter parameter, tg_at at) {
    const tg_word name =
        tg_word_of(build, tg_print(build, "%s.%s", trainer, tg_parameter_keys[parameter]));
    const tg_id flag = tg_add_variable(build, name, TG_FLAG, at);
    TG_OUT(build, trainers)[id].parameters[parameter] = flag;
}

static tg_id add_trainer(tg_build *build, tg_word name, const tg_model_map *map, tg_at at) {
    const tg_id id = tg_declare(build, TG_KIND_TRAINER, name, at);
    if (!id) return 0;
    TG_PUSH(build, build->scripts->trainers, (tg_model_trainer){.map = map, .at = at});
    add_flag(build, id, name, TG_PARAMETER_BEATEN, at);
    TG_OUT(build, trainers)[id].parameters[TG_PARAMETER_FACE_PLAYER] = true;
    return id;
}

/// `rematch wren_2, wren_3` names later teams. Each is a trainer with only a name and a flag.
static void declare_teams(tg_build *build, tg_id id, tg_word name, const tg_statement *keys) {
    const tg_statement *line = NULL;
    TG_EACH_STATEMENT (key, keys)
        if (strcmp(key->key, "rematch") == 0) line = key;
    if (!line || !id) return;
    const uint32_t first = TG_NEXT_ID(build, ids);
    tg_cursor in = tg_cursor_after_key(build, line);
    if (line->property && !tg_more(&in)) return;
    while (tg_more(&in)) {
        const tg_at at = tg_here(&in);
        const tg_word team = tg_take_name(&in, "the name of a team");
        const tg_id known = tg_lookup(TG_KIND_TRAINER, team);
        TG_ADD(build, ids, known ? known : add_trainer(build, team, NULL, at));
        if (!tg_accept(&in, ",")) tg_accept(&in, ";");
    }
    TG_OUT(build, trainers)[id].teams = TG_SINCE(build, ids, first);
    add_flag(build, id, name, TG_PARAMETER_READY, line->at);
    add_flag(build, id, name, TG_PARAMETER_REGISTERED, line->at);
}

void tg_declare_trainer(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word name = tg_take_name(&in, "a name");
    tg_expect_end(&in);
    declare_teams(build, add_trainer(build, name, NULL, at), name, statement->block);
}

/// Tiled's ids give the order in which trainers spot, whatever order the file has them in.
static int compare_tiled_ids(const void *left, const void *right) {
    const tg_model_object *a = *(const tg_model_object *const *)left,
                          *b = *(const tg_model_object *const *)right;
    const unsigned long ids[] = {a->id ? strtoul(a->id, NULL, 10) : 0,
                                 b->id ? strtoul(b->id, NULL, 10) : 0};
    if (ids[0] != ids[1]) return ids[0] < ids[1] ? -1 : 1;
    return a < b ? -1 : 1;
}

void tg_declare_map_trainers(tg_build *build, tg_model_map *map) {
    TG_LIST(tg_model_object *) found = {0};
    for (uint32_t i = 0; i < map->objects.count; i++)
        if (tg_find_object_class(map->objects.items[i].class_name)->read == tg_read_trainer)
            TG_PUSH(build, found, &map->objects.items[i]);
    if (found.count == 0) return;
    qsort(found.items, found.count, sizeof(tg_model_object *), compare_tiled_ids);

    const uint32_t first = TG_NEXT_ID(build, trainers);
    for (uint32_t i = 0; i < found.count; i++) {
        tg_model_object *object = found.items[i];
        tg_word name = object->name;
        if (!name || !*name)
            name = tg_word_of(build,
                              tg_print(build, "%s.#%s", map->name,
                                       object->id ? object->id : tg_print(build, "#%u", i + 1)));
        object->trainer = add_trainer(build, name, map, object->at);
        declare_teams(build, object->trainer, name, object->keys);
    }
    tg_map_scripts(build, map)->trainers = TG_SINCE(build, trainers, first);
}

static uint32_t take_parameter(tg_keys *keys, tg_parameter parameter, tg_script_owner owner) {
    tg_cursor *in = &keys->in;
    switch (tg_parameter_types[parameter]) {
    case TG_IS_NUMBER: return (uint32_t)tg_take_integer(in, 0, TG_MAX_SIGHT, "a number of tiles");
    case TG_IS_SWITCH: return tg_take_flag(in);
    case TG_IS_WORD:
        return tg_mention(in->build, TG_KIND_WORD, tg_take_name(in, "a name"), keys->statement->at);
    case TG_IS_MESSAGE:
        return tg_take_message(in, tg_print(in->build, "%s.%s", owner.key, keys->statement->key),
                               true);
    default: return tg_take_script(keys, owner);
    }
}

/// `draft` is NULL for a trainer who stands on no map.
static void read_keys(tg_build *build, tg_id id, const tg_statement *block,
                      tg_object_draft *draft) {
    tg_pack_trainer trainer = TG_OUT(build, trainers)[id];
    const tg_script_owner owner = {.key =
                                       tg_print(build, "%s", TG_OUT(build, strings) + trainer.name),
                                   .map = draft ? draft->map : NULL,
                                   .trainer = id};
    for (tg_keys keys = tg_keys_of(build, block, "a trainer"); tg_next_key(&keys);) {
        tg_cursor *in = &keys.in;
        for (uint32_t i = 0; i < TG_PARAMETER_COUNT; i++)
            if (tg_parameter_types[i] != TG_IS_FLAG && tg_key_is(&keys, tg_parameter_keys[i]))
                trainer.parameters[i] = take_parameter(&keys, (tg_parameter)i, owner);
        if (tg_key_is(&keys, "rematch")) tg_take_rest(in); // Read when it was declared.
        if (tg_key_is(&keys, "partner")) {
            build->scripts->trainers.items[id - 1].partner_at = tg_here(in);
            trainer.partner = tg_take_reference(in, TG_KIND_TRAINER);
        }
        if (!draft) continue;
        if (tg_key_is(&keys, "spots_when")) trainer.spots_when = tg_take_expression(in);
        if (tg_key_is(&keys, "disguise"))
            trainer.disguise =
                tg_mention(build, TG_KIND_SPRITE, tg_take_name(in, "a sprite"), keys.statement->at);
        tg_read_character_key(&keys, draft);
    }
    trainer.object = draft ? draft->id : 0;
    TG_OUT(build, trainers)[id] = trainer;
    tg_pack_trainer_settings *settings = &TG_OUT(build, trainer_settings)[1];
    if (draft && trainer.parameters[TG_PARAMETER_SIGHT] > settings->longest_sight)
        settings->longest_sight = trainer.parameters[TG_PARAMETER_SIGHT];
}

void tg_read_trainer(tg_build *build, tg_object_draft *draft) {
    draft->character.trainer = draft->model.trainer;
    if (draft->model.trainer)
        read_keys(build, draft->model.trainer, draft->model.keys, draft);
    else if (draft->model.width == 0)
        draft->model.width = draft->model.height = 1; // Its name was at fault; one error will do.
    tg_finish_character(build, draft);
}

void tg_define_trainer(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_id id = tg_lookup(TG_KIND_TRAINER, tg_take_name(&in, "a name"));
    if (id) read_keys(build, id, statement->block, NULL);
}

void tg_pair_trainers(tg_build *build) {
    tg_pack_trainer *trainers = TG_OUT(build, trainers);
    for (tg_id id = 1; id < TG_NEXT_ID(build, trainers); id++) {
        const tg_id partner = trainers[id].partner;
        if (partner && partner != id && !trainers[partner].partner) trainers[partner].partner = id;
        if (partner && (partner == id || trainers[partner].partner != id))
            tg_error(build, build->scripts->trainers.items[id - 1].partner_at,
                     partner == id ? "a pair needs two trainers"
                                   : "that trainer has another partner");
        // A later team speaks as its trainer does, unless it has words of its own.
        TG_EACH (i, trainers[id].teams) {
            uint32_t *team = trainers[TG_OUT(build, ids)[i]].parameters;
            for (uint32_t text = TG_PARAMETER_DEFEAT; text <= TG_PARAMETER_VICTORY; text++)
                if (TG_OUT(build, ids)[i] && !team[text])
                    team[text] = trainers[id].parameters[text];
        }
    }
}

void tg_define_trainer_settings(tg_build *build, const tg_statement *statement) {
    tg_pack_trainer_settings *settings = &TG_OUT(build, trainer_settings)[1];
    const struct {
        const char *key;
        tg_expression *condition;
    } conditions[] = {{"sight_when", &settings->sight_when},
                      {"pair_when", &settings->pair_when},
                      {"register_when", &settings->register_when},
                      {"rematch_when", &settings->rematch_when},
                      {"finder_when", &settings->finder_when}};
    for (tg_keys keys = tg_keys_of(build, statement->block, "trainers"); tg_next_key(&keys);) {
        tg_cursor *in = &keys.in;
        for (uint32_t i = 0; i < TG_COUNT_OF(conditions); i++)
            if (tg_key_is(&keys, conditions[i].key))
                *conditions[i].condition = tg_take_expression(in);
        if (tg_key_is(&keys, "rematch_steps"))
            settings->rematch_steps =
                (uint32_t)tg_take_integer(in, 0, INT32_MAX, "a number of steps");
        if (tg_key_is(&keys, "rematch_chance")) settings->rematch_chance = tg_take_chance(in);
        if (tg_key_is(&keys, "reveal"))
            settings->reveal_ticks =
                (uint32_t)tg_take_integer(in, 0, UINT16_MAX, "a number of ticks");
    }
}
