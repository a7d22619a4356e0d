// The statements of a script that have blocks, and those that set variables.
#include "compiler/script/script.h"

uint32_t tg_take_chance(tg_cursor *in) {
    const uint32_t chance = (uint32_t)tg_take_decimal(in, 100, "a percentage");
    tg_accept(in, "%");
    return chance;
}

static bool is_lone_number(const tg_token *token) {
    token += tg_token_is(token, "-");
    return token->kind == TG_TOKEN_NUMBER &&
           (token[1].kind != TG_TOKEN_SYMBOL || tg_token_is(&token[1], ","));
}

void tg_compile_assignment(tg_script_compiler *c, tg_id variable) {
    tg_cursor *in = &c->in;
    const tg_pack_variable row = TG_OUT(c->build, variables)[variable];
    uint32_t reference = 0;
    const bool is_parameter = tg_find_parameter(in, in->token, &reference);
    const tg_id other = tg_find_variable(c->build, in->token);
    if (row.type == TG_MESSAGE && !is_parameter) {
        tg_order(c, TG_DO_SET_TO, variable, tg_take_message(in, c->owner.key, false));
    } else if (row.type == TG_WORD && other && TG_OUT(c->build, variables)[other].type == TG_WORD &&
               !tg_has_word(c->build, variable, in->token->text)) {
        tg_order(c, TG_DO_SET, variable, tg_take_word_variable(in, variable));
    } else if (row.type == TG_WORD ? !is_parameter : is_lone_number(in->token)) {
        tg_order(c, TG_DO_SET_TO, variable, (uint32_t)tg_take_value(in, variable));
    } else if (row.type == TG_NUMBER && !other && tg_accept(in, "random")) {
        int64_t range[2];
        tg_take_range(in, row.min < -INT32_MAX ? -INT32_MAX : row.min, row.max, "the value", range);
        tg_order(c, TG_DO_SET_TO, variable, (uint32_t)range[0]);
        tg_order(c, TG_DO_ADD_RANDOM, variable, (uint32_t)(range[1] - range[0] + 1));
    } else {
        tg_order(c, TG_DO_SET, variable, tg_take_expression(in));
    }
}

/// The variable that `set` or `clear` names. 0 for a trainer's flag, which it then sets itself.
static tg_id take_target(tg_script_compiler *c, bool value) {
    tg_cursor *in = &c->in;
    uint32_t reference = 0;
    if (tg_find_parameter(in, in->token, &reference)) {
        if (tg_parameter_types[reference / TG_WHOSE_COUNT] != TG_IS_FLAG)
            tg_expected(in, "a trainer's flag: beaten, ready or registered");
        tg_advance(in);
        const tg_token *constant =
            tg_lex_text(c->build, value ? "true" : "false", c->statement->at);
        tg_order(c, TG_DO_MARK, reference, tg_compile_expression(c->build, constant));
        return 0;
    }
    tg_id variable = tg_find_variable(c->build, in->token);
    if (variable)
        tg_advance(in);
    else if (!(variable = tg_take_reference(in, TG_KIND_VARIABLE)))
        in->failed = true;
    if (variable) c->build->variables.items[variable - 1].is_set = true;
    return variable;
}

static bool has_type(tg_script_compiler *c, tg_id variable, tg_variable_type type) {
    return TG_OUT(c->build, variables)[variable].type == (uint32_t)type;
}

void tg_compile_set(tg_script_compiler *c, tg_command command) {
    tg_cursor *in = &c->in;
    const tg_id variable = take_target(c, true);
    if (!variable) return;
    const bool adds = tg_token_is(in->token, "+=");
    if (has_type(c, variable, TG_FLAG) && !tg_more(in)) {
        tg_order(c, TG_DO_SET_TO, variable, 1);
    } else if (has_type(c, variable, TG_NUMBER) && (adds || tg_token_is(in->token, "-="))) {
        tg_advance(in);
        tg_order(c, command, variable,
                 tg_take_update(in, variable, adds ? TG_OP_ADD : TG_OP_SUBTRACT));
    } else if (tg_expect(in, "=")) {
        tg_compile_assignment(c, variable);
    }
}

void tg_compile_clear(tg_script_compiler *c, tg_command command) {
    const tg_at at = tg_here(&c->in);
    const tg_id variable = take_target(c, false);
    if (variable && !has_type(c, variable, TG_FLAG))
        tg_error(c->build, at, "only a flag can be cleared; use `set` for this variable");
    if (variable) tg_order(c, command, variable, 0);
}

// NOLINTBEGIN(misc-no-recursion): the parser bounds the nesting.

/// Compiles the statement's own block, once its line has been read to the end.
static void compile_inner(tg_script_compiler *c) {
    const tg_statement *statement = c->statement;
    if (tg_expect_end(&c->in)) tg_expect_block(c->build, statement, true);
    tg_compile_block(c, statement->block);
    c->statement = statement;
}

/// Adds the jump that skips a branch, from `if CONDITION` or `chance N%`.
static uint32_t compile_test(tg_script_compiler *c) {
    if (!tg_accept(&c->in, "chance")) {
        tg_expect(&c->in, "if");
        if (!tg_token_is(c->in.token, "chance") || c->in.token[1].kind != TG_TOKEN_NUMBER)
            return tg_order(c, TG_DO_UNLESS, tg_take_expression(&c->in), 0);
        tg_advance(&c->in);
    }
    return tg_order(c, TG_DO_CHANCE, tg_take_chance(&c->in), 0);
}

/// Jumps that go to one place are chained through their targets until that is known.
static void land_chain(tg_build *build, uint32_t last) {
    while (last) {
        const uint32_t earlier = TG_OUT(build, instructions)[last].b;
        tg_land_here(build, last);
        last = earlier;
    }
}

static void compile_branches(tg_script_compiler *c) {
    uint32_t exits = 0;
    c->in = tg_cursor_at_start(c->build, c->statement);
    for (bool tested = true; tested;) {
        const uint32_t skip = compile_test(c);
        compile_inner(c);
        const tg_statement *next = c->statement->next;
        const bool goes_on = next && strcmp(next->key, "else") == 0;
        if (goes_on) exits = tg_order(c, TG_DO_JUMP, 0, exits);
        tg_land_here(c->build, skip);
        if (!goes_on) break;
        c->statement = next;
        c->in = tg_cursor_after_key(c->build, next);
        tested = tg_more(&c->in);
        if (!tested) compile_inner(c);
    }
    land_chain(c->build, exits);
}

static void compile_while(tg_script_compiler *c) {
    const uint32_t test = tg_order(c, TG_DO_UNLESS, tg_take_expression(&c->in), 0);
    compile_inner(c);
    tg_order(c, TG_DO_JUMP, 0, test);
    tg_land_here(c->build, test);
}

static void compile_ask(tg_script_compiler *c) {
    const tg_statement *statement = c->statement;
    tg_compile_speaker(c);
    const tg_id question = tg_take_message(&c->in, c->owner.key, false);
    const uint32_t ask = tg_order(c, TG_DO_ASK, question, 0);
    if (tg_expect_end(&c->in) && !statement->block) {
        tg_error(c->build, statement->at, "a question needs choices");
        tg_hint(c->build, "give it a block with a text on each line: \"Yes\" { ... }");
    }
    TG_EACH_STATEMENT (choice, statement->block) {
        tg_cursor in = tg_cursor_at_start(c->build, choice);
        tg_order(c, TG_DO_CHOICE, tg_take_message(&in, c->owner.key, false), 0);
        tg_expect_end(&in);
        TG_OUT(c->build, instructions)[ask].b++;
    }
    uint32_t exits = 0, place = ask;
    TG_EACH_STATEMENT (choice, statement->block) {
        tg_land_here(c->build, ++place);
        tg_compile_block(c, choice->block);
        c->statement = statement;
        if (choice->next) exits = tg_order(c, TG_DO_JUMP, 0, exits);
    }
    land_chain(c->build, exits);
}

static void compile_together(tg_script_compiler *c) {
    c->together = true;
    compile_inner(c);
    c->together = false;
    tg_order(c, TG_DO_AWAIT, 0, 0);
}

static const struct block_word {
    const char *key;
    void (*compile)(tg_script_compiler *c);
} block_words[] = {
    {"if", compile_branches}, {"chance", compile_branches},   {"while", compile_while},
    {"ask", compile_ask},     {"together", compile_together}, {0},
};

static void report_unknown(const tg_script_compiler *c) {
    const tg_statement *statement = c->statement;
    if (strcmp(statement->key, "else") == 0) {
        tg_error(c->build, statement->at, "this 'else' follows no 'if' or 'chance'");
        return;
    }
    tg_nearest nearest = tg_nearest_to(statement->key);
    for (const struct block_word *word = block_words; word->key; word++)
        tg_consider(&nearest, word->key);
    for (const tg_script_word *word = tg_script_words; word->key; word++)
        tg_consider(&nearest, word->key);
    tg_error(c->build, statement->at, "a script has no statement '%s'", statement->tokens->text);
    if (tg_bound(statement->tokens->text, "request"))
        tg_hint(c->build, "write `request %s`", statement->tokens->text);
    else if (tg_find_variable(c->build, statement->tokens))
        tg_hint(c->build, "write `set %s = ...`", statement->tokens->text);
    else
        tg_hint_nearest(c->build, &nearest);
}

/// An effect tells what the host has done; it does nothing more itself.
static bool is_allowed(const tg_script_compiler *c, bool directs) {
    const char *key = c->statement->key;
    if (c->together && !directs)
        tg_error(c->build, c->statement->at,
                 "`together` holds only what actors do: move, emote, turn");
    else if (c->owner.scope && strcmp(key, "if") != 0 && strcmp(key, "set") != 0 &&
             strcmp(key, "clear") != 0)
        tg_error(c->build, c->statement->at, "an effect holds only `set`, `clear` and `if`");
    else
        return true;
    return false;
}

static void compile_statement(tg_script_compiler *c) {
    const tg_statement *statement = c->statement;
    c->in = tg_cursor_after_key(c->build, statement);
    for (const tg_script_word *word = tg_script_words; word->key; word++) {
        if (word->key[0] != statement->key[0] || strcmp(word->key, statement->key) != 0) continue;
        if (!is_allowed(c, word->directs)) return;
        word->compile(c, word->command);
        if (tg_expect_end(&c->in)) tg_expect_block(c->build, statement, false);
        return;
    }
    for (const struct block_word *word = block_words; word->key; word++) {
        if (strcmp(word->key, statement->key) != 0) continue;
        if (is_allowed(c, false)) word->compile(c);
        return;
    }
    report_unknown(c);
}

void tg_compile_block(tg_script_compiler *c, const tg_statement *block) {
    for (c->statement = block; c->statement; c->statement = c->statement->next)
        compile_statement(c);
}

// NOLINTEND(misc-no-recursion)
