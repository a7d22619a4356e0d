// The statements of a script that are one line each.
#include "compiler/features/features.h"

enum { AMBIGUOUS = 0 };

/// Lets a script name a character of any map by its own name, where only one has that.
static void bind_actors(tg_build *build) {
    build->scripts->actors_are_bound = true;
    for (tg_id id = 1; id < TG_NEXT_ID(build, objects); id++) {
        const tg_pack_object *object = &TG_OUT(build, objects)[id];
        if (object->role != TG_ROLE_CHARACTER || !object->label) continue;
        const tg_word label = tg_word_of(build, TG_OUT(build, strings) + object->label);
        tg_binding *known = tg_bound(label, "character");
        if (known) known->value = AMBIGUOUS;
        if (!known) tg_bind(build, "character", label, id, (tg_at){0});
    }
}

static tg_id find_character(tg_script_compiler *c, tg_word name, tg_at at) {
    tg_build *build = c->build;
    tg_id id = 0;
    if (c->owner.map)
        id = tg_lookup(TG_KIND_OBJECT,
                       tg_word_of(build, tg_print(build, "%s.%s", c->owner.map->name, name)));
    if (!id) id = tg_lookup(TG_KIND_OBJECT, name);
    if (TG_OUT(build, objects)[id].role == TG_ROLE_CHARACTER) return id;
    if (!build->scripts->actors_are_bound) bind_actors(build);
    const tg_binding *binding = tg_require(build, "character", name, at);
    if (binding && binding->value == AMBIGUOUS) {
        tg_error(build, at, "several characters are named '%s'", name);
        tg_hint(build, "say which, as in: town.%s", name);
    }
    return binding ? binding->value : 0;
}

static uint32_t take_actor(tg_script_compiler *c) {
    if (tg_accept(&c->in, "player")) return TG_WHO_PLAYER;
    if (tg_accept(&c->in, "self")) return TG_WHO_SELF;
    if (tg_accept(&c->in, "trainer")) return TG_WHO_TRAINER;
    const tg_at at = tg_here(&c->in);
    const tg_word name = tg_take_name(&c->in, "'player', 'self' or a character's name");
    const tg_id id = name ? find_character(c, name, at) : 0;
    c->in.failed = c->in.failed || !id;
    return id;
}

static void await(tg_script_compiler *c) {
    if (!c->together) tg_order(c, TG_DO_AWAIT, 0, 0);
}

static void compile_plain(tg_script_compiler *c, tg_command command) {
    tg_order(c, command, 0, 0);
}

static void compile_for_actor(tg_script_compiler *c, tg_command command) {
    const tg_at at = tg_here(&c->in);
    const uint32_t actor = take_actor(c);
    if (actor == TG_WHO_PLAYER && !c->in.failed)
        tg_error(c->build, at, "`%s` is for characters, not for the player", c->statement->key);
    tg_order(c, command, actor, 0);
    if (command == TG_DO_REVEAL || command == TG_DO_APPROACH) await(c);
}

static void compile_move(tg_script_compiler *c, tg_command command) {
    const uint32_t actor = take_actor(c);
    tg_pack_errand errand = {.step_ticks = TG_SETTINGS(c->build)->walk,
                             .line = tg_line_record(c->build, c->statement->at)};
    if (tg_accept(&c->in, "speed")) errand.step_ticks = tg_take_speed(&c->in);
    if (c->in.failed) return;
    errand.route = tg_take_route(&c->in, false);
    tg_order(c, command, actor, TG_ADD(c->build, errands, errand));
    await(c);
}

static void compile_turn(tg_script_compiler *c, tg_command command) {
    const uint32_t actor = take_actor(c);
    tg_order(c, command, actor, tg_take_direction(&c->in));
}

static void compile_face(tg_script_compiler *c, tg_command command) {
    const uint32_t actor = take_actor(c);
    tg_order(c, command, actor, take_actor(c));
}

static void compile_emote(tg_script_compiler *c, tg_command command) {
    const uint32_t actor = take_actor(c);
    tg_order(c, command, actor, tg_take_emote(&c->in));
    await(c);
}

void tg_compile_speaker(tg_script_compiler *c) {
    const tg_token *token = c->in.token;
    if (token->kind == TG_TOKEN_NAME &&
        (token[1].kind == TG_TOKEN_STRING || token[1].kind == TG_TOKEN_MULTILINE))
        compile_for_actor(c, TG_DO_SPEAKER);
}

static void compile_say(tg_script_compiler *c, tg_command command) {
    uint32_t reference = 0;
    tg_compile_speaker(c);
    if (!tg_find_parameter(&c->in, c->in.token, &reference))
        tg_order(c, command, tg_take_message(&c->in, c->owner.key, false), 0);
    else if (tg_parameter_types[reference / TG_WHOSE_COUNT] == TG_IS_MESSAGE)
        tg_order(c, command, 0, tg_take_expression(&c->in));
    else
        tg_expected(&c->in, "one of a trainer's texts");
}

static void compile_then(tg_script_compiler *c, tg_command command) {
    uint32_t reference = 0;
    if (!tg_find_parameter(&c->in, c->in.token, &reference) ||
        tg_parameter_types[reference / TG_WHOSE_COUNT] != TG_IS_SCRIPT)
        tg_expected(&c->in, "one of a trainer's scripts, such as trainer.on_win");
    tg_advance(&c->in);
    tg_order(c, command, reference, 0);
}

static void compile_wait(tg_script_compiler *c, tg_command command) {
    tg_order(c, command, tg_take_expression(&c->in), 0);
}

static void compile_call(tg_script_compiler *c, tg_command command) {
    const tg_at at = tg_here(&c->in);
    const tg_word name = tg_take_name(&c->in, "a script's name");
    tg_order(c, command, tg_find_script(c->build, name, at, tg_is_built_in(c->build, at)), 0);
}

static void compile_warp(tg_script_compiler *c, tg_command command) {
    tg_id warp = 0;
    if (c->in.token[0].kind == TG_TOKEN_END || c->in.token[1].kind != TG_TOKEN_END ||
        !tg_accept(&c->in, "checkpoint")) {
        const tg_place to = tg_take_place(&c->in, true);
        const uint32_t facing =
            tg_accept(&c->in, "facing") ? tg_take_direction(&c->in) : TG_NO_DIRECTION;
        warp = TG_ADD(c->build, warps, (tg_pack_warp){to, facing});
    }
    tg_order(c, command, warp, 0);
}

static void set_built_in(tg_script_compiler *c, const char *flag, bool value) {
    tg_order(c, TG_DO_SET_TO, tg_built_in_variable(c->build, flag), value);
}

static void compile_wild_battle(tg_script_compiler *c) {
    tg_build *build = c->build;
    const tg_at at = tg_here(&c->in);
    if (tg_accept(&c->in, "self")) {
        tg_order(c, TG_DO_WILD, 0, 0);
    } else {
        const tg_word name = tg_take_name(&c->in, "a species, or 'self'");
        const tg_id species = tg_mention(build, TG_KIND_SPECIES, name, at);
        tg_order(c, TG_DO_WILD, species, tg_take_expression(&c->in));
    }
    if (tg_accept(&c->in, "may_lose")) return;
    const uint32_t skip =
        tg_order(c, TG_DO_UNLESS,
                 tg_compile_expression(build, tg_lex_text(build, "outcome == lost", at)), 0);
    tg_order(c, TG_DO_CALL, tg_find_script(build, tg_word_of(build, "wild_loss"), at, true), 0);
    tg_land_here(build, skip);
}

/// `battle [TRAINER [and TRAINER]] [may_lose]`, or `battle wild SPECIES LEVEL|self [may_lose]`.
static void compile_battle(tg_script_compiler *c, tg_command command) {
    tg_cursor *in = &c->in;
    if (tg_accept(in, "wild")) {
        compile_wild_battle(c);
        return;
    }
    if (tg_more(in) && in->token[1].kind == TG_TOKEN_NUMBER && !in->token[1].attached) {
        tg_error(c->build, tg_here(in), "a battle with a creature needs the word `wild`");
        tg_hint(c->build, "write `battle wild %s`", tg_take_rest(in));
        return;
    }
    tg_id first = c->owner.trainer, second = 0;
    if (!first || (tg_more(in) && !tg_token_is(in->token, "may_lose"))) {
        if (!tg_more(in)) tg_expected(in, "a trainer's name, or 'wild'");
        first = tg_take_reference(in, TG_KIND_TRAINER);
        if (tg_accept(in, "and") || tg_accept(in, ","))
            second = tg_take_reference(in, TG_KIND_TRAINER);
    }
    if (first && first == second) tg_error(c->build, c->statement->at, "a pair needs two trainers");
    set_built_in(c, "battle.scripted", true);
    set_built_in(c, "battle.may_lose", tg_accept(in, "may_lose"));
    tg_order(c, command, first, second);
    tg_order(c, TG_DO_CALL, TG_OUT(c->build, trainers)[first].talk, 0);
}

const tg_script_word tg_script_words[] = {
    {"say", compile_say, TG_DO_SAY, false},
    {"set", tg_compile_set, TG_DO_SET, false},
    {"clear", tg_compile_clear, TG_DO_SET_TO, false},
    {"request", tg_compile_request, TG_DO_REQUEST, false},
    {"call", compile_call, TG_DO_CALL, false},
    {"return", compile_plain, TG_DO_RETURN, false},
    {"end", compile_plain, TG_DO_END, false},
    {"wait", compile_wait, TG_DO_WAIT, false},
    {"lock", compile_plain, TG_DO_LOCK, false},
    {"release", compile_plain, TG_DO_RELEASE, false},
    {"move", compile_move, TG_DO_MOVE, true},
    {"turn", compile_turn, TG_DO_TURN, true},
    {"face", compile_face, TG_DO_FACE, true},
    {"emote", compile_emote, TG_DO_EMOTE, true},
    {"show", compile_for_actor, TG_DO_SHOW, true},
    {"hide", compile_for_actor, TG_DO_HIDE, true},
    {"hold", compile_for_actor, TG_DO_HOLD, true},
    {"reveal", compile_for_actor, TG_DO_REVEAL, true},
    {"approach", compile_for_actor, TG_DO_APPROACH, true},
    {"warp", compile_warp, TG_DO_WARP, false},
    {"ride", tg_compile_ride, TG_DO_RIDE, false},
    {"send", tg_compile_ride, TG_DO_SEND, false},
    {"leap", tg_compile_leap, TG_DO_LEAP, false},
    {"push", tg_compile_push, TG_DO_PUSH, false},
    {"put", tg_compile_put, TG_DO_PUT, false},
    {"settle", compile_plain, TG_DO_SETTLE, false},
    {"checkpoint", compile_plain, TG_DO_CHECKPOINT, false},
    {"battle", compile_battle, TG_DO_ENGAGE, false},
    {"fight", compile_plain, TG_DO_FIGHT, false},
    {"next_trainer", compile_plain, TG_DO_NEXT_TRAINER, false},
    {"resume", compile_plain, TG_DO_RESUME, false},
    {"then", compile_then, TG_DO_THEN, false},
    {0},
};
