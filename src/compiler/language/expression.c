// The one expression language, compiled straight to postfix code by precedence climbing.
#include "compiler/script/script.h"

/// Definitions are expanded in place, so a few of them could otherwise ask for any amount of code.
enum { MAX_CODE = 4096 };

typedef enum level { EITHER = 1, BOTH, NEGATION, COMPARISON, SUM, PRODUCT, SIGN } level;

static const struct binary {
    const char *text;
    tg_op op;
    level level;
} binaries[] = {
    {"or", TG_OP_OR, EITHER},
    {"||", TG_OP_OR, EITHER},
    {"and", TG_OP_AND, BOTH},
    {"&&", TG_OP_AND, BOTH},
    {"==", TG_OP_EQUAL, COMPARISON},
    {"!=", TG_OP_UNEQUAL, COMPARISON},
    {"<", TG_OP_LESS, COMPARISON},
    {"<=", TG_OP_AT_MOST, COMPARISON},
    {">", TG_OP_GREATER, COMPARISON},
    {">=", TG_OP_AT_LEAST, COMPARISON},
    {"+", TG_OP_ADD, SUM},
    {"-", TG_OP_SUBTRACT, SUM},
    {"*", TG_OP_MULTIPLY, PRODUCT},
    {"/", TG_OP_DIVIDE, PRODUCT},
    {"%", TG_OP_REMAINDER, PRODUCT},
};

typedef struct compiler {
    tg_cursor *in;
    uint32_t first, depth, nesting;
} compiler;

static void compile(compiler *c, level lowest);

static void give_up(compiler *c, const char *message) {
    if (!c->in->failed) tg_error(c->in->build, tg_here(c->in), "%s", message);
    c->in->failed = true;
}

static void emit(compiler *c, tg_op op, uint32_t argument) {
    if (op >= TG_OP_NUMBER && op <= TG_OP_VARIABLE) c->depth++;
    if (op >= TG_OP_ADD) c->depth--;
    if (c->depth > TG_EXPRESSION_DEPTH) give_up(c, "this expression is nested too deeply");
    if (TG_ADD(c->in->build, code, (uint32_t)op | argument << 8) - c->first > MAX_CODE)
        give_up(c, "this expression is too long");
}

static void emit_number(compiler *c, uint32_t number) {
    const bool large = number >> 24 != 0;
    emit(c, TG_OP_NUMBER, large ? number >> 16 : number);
    if (large) emit(c, TG_OP_EXTEND, number & 0xFFFF);
}

static void emit_variable(compiler *c, tg_id variable) {
    if (TG_OUT(c->in->build, variables)[variable].local && !c->in->build->in_script)
        give_up(c, "a local variable can be read only in a script");
    tg_note_read(c->in->build, variable, c->in->token[-1].at);
    emit(c, TG_OP_VARIABLE, variable);
}

static tg_id word_variable(const compiler *c, const tg_token *token) {
    const tg_id id = tg_find_variable(c->in->build, token);
    return TG_OUT(c->in->build, variables)[id].type == TG_WORD ? id : 0;
}

static void compare_with_word(compiler *c, tg_id variable, tg_op op) {
    // One of its own words outranks a variable that happens to have that name.
    const tg_token *token = c->in->token;
    const bool is_word =
        token->kind != TG_TOKEN_NAME || tg_has_word(c->in->build, variable, token->text);
    const tg_id other = is_word ? 0 : word_variable(c, token);
    emit_variable(c, variable);
    if (other) {
        tg_advance(c->in);
        emit_variable(c, other);
    } else {
        emit_number(c, (uint32_t)tg_take_value(c->in, variable));
    }
    emit(c, op, 0);
}

/// Words have no order or sums: a variable of them stands only before `==`, `!=` or `in`.
static void compile_word_test(compiler *c, tg_id variable) {
    tg_cursor *in = c->in;
    if (tg_accept(in, "==")) {
        compare_with_word(c, variable, TG_OP_EQUAL);
    } else if (tg_accept(in, "!=")) {
        compare_with_word(c, variable, TG_OP_UNEQUAL);
    } else if (tg_accept(in, "in") && tg_expect(in, "(")) {
        compare_with_word(c, variable, TG_OP_EQUAL);
        while (tg_accept(in, ",")) {
            compare_with_word(c, variable, TG_OP_EQUAL);
            emit(c, TG_OP_OR, 0);
        }
        tg_expect(in, ")");
    } else {
        tg_expected(in, "'==', '!=' or 'in' after a variable of words");
    }
}

static void compile_parameter(compiler *c, uint32_t reference) {
    tg_cursor *in = c->in;
    if (!in->build->in_script) give_up(c, "a trainer's parameter can be read only in a script");
    emit(c, TG_OP_PARAMETER, reference);
    const bool equal = tg_token_is(in->token, "==");
    if (tg_parameter_types[reference / TG_WHOSE_COUNT] != TG_IS_WORD ||
        !(equal || tg_token_is(in->token, "!=")))
        return;
    const tg_at at = tg_advance(in)->at;
    emit_number(c, tg_mention(in->build, TG_KIND_WORD, tg_take_name(in, "a word"), at));
    emit(c, equal ? TG_OP_EQUAL : TG_OP_UNEQUAL, 0);
}

// NOLINTBEGIN(misc-no-recursion): `compile` bounds the nesting.

static void expand(compiler *c, const tg_binding *definition) {
    tg_cursor *outer = c->in;
    tg_cursor body = {.build = outer->build,
                      .token = outer->build->definitions.items[definition->value]};
    c->in = &body;
    compile(c, EITHER);
    outer->failed = !tg_expect_end(&body);
    c->in = outer;
}

/// A cell is declared as `lever` and read as `hall.lever`.
static bool hint_full_name(tg_build *build, tg_word name) {
    const uint32_t searched = tg_may_search(build) ? build->maps.count : 0;
    for (uint32_t i = 0; i < searched; i++) {
        const char *full = tg_print(build, "%s.%s", build->maps.items[i]->name, name);
        if (!tg_lookup(TG_KIND_VARIABLE, tg_known_word(build, full, strlen(full)))) continue;
        tg_hint(build, "did you mean '%s'? A map's variables begin with its name", full);
        return true;
    }
    return false;
}

static void compile_name(compiler *c) {
    tg_cursor *in = c->in;
    const tg_token *name = tg_advance(in);
    const tg_id variable = tg_find_variable(in->build, name);
    uint32_t reference = 0;
    const tg_binding *definition = tg_bound(name->text, "definition");
    const bool is_min = tg_token_is(name, "min");
    if ((is_min || tg_token_is(name, "max")) && tg_accept(in, "(")) {
        compile(c, EITHER);
        while (tg_accept(in, ",")) {
            compile(c, EITHER);
            emit(c, is_min ? TG_OP_MIN : TG_OP_MAX, 0);
        }
        tg_expect(in, ")");
    } else if (tg_token_is(name, "true") || tg_token_is(name, "false")) {
        emit_number(c, tg_token_is(name, "true"));
    } else if (definition && (!variable || tg_is_built_in(in->build, name->at))) {
        expand(c, definition);
    } else if (word_variable(c, name)) {
        compile_word_test(c, variable);
    } else if (variable) {
        emit_variable(c, variable);
    } else if (tg_find_parameter(in, name, &reference)) {
        compile_parameter(c, reference);
    } else {
        in->failed = true;
        tg_error(in->build, name->at, "unknown variable '%s'", name->text);
        if (tg_bound(name->text, "word"))
            tg_hint(in->build, "a word comes after its variable, as in: time == night");
        else if (!hint_full_name(in->build, name->text) &&
                 !tg_hint_bound(in->build, "variable", name->text) &&
                 !tg_hint_bound(in->build, "definition", name->text))
            tg_hint(in->build, "declare it with `var %s = 0` or `flag %s`", name->text, name->text);
    }
}

static void compile_operand(compiler *c) {
    tg_cursor *in = c->in;
    if (tg_accept(in, "not") || tg_accept(in, "!")) {
        compile(c, NEGATION);
        emit(c, TG_OP_NOT, 0);
    } else if (tg_accept(in, "-")) {
        compile(c, SIGN);
        emit(c, TG_OP_NEGATE, 0);
    } else if (tg_accept(in, "(")) {
        compile(c, EITHER);
        tg_expect(in, ")");
    } else if (in->token->kind == TG_TOKEN_NUMBER) {
        emit_number(c, (uint32_t)tg_take_integer(in, 0, INT32_MAX, "a number"));
    } else if (in->token->kind == TG_TOKEN_NAME || tg_find_variable(in->build, in->token)) {
        compile_name(c);
    } else {
        tg_expected(in, "a number or a variable");
    }
}

static const struct binary *binary_at(const tg_token *token) {
    for (uint32_t i = 0; i < TG_COUNT_OF(binaries); i++)
        if (tg_token_is(token, binaries[i].text)) return &binaries[i];
    return NULL;
}

static void compile(compiler *c, level lowest) {
    if (c->nesting == TG_MAX_NESTING)
        give_up(c, "this expression is nested too deeply, or is defined in terms of itself");
    if (c->in->failed) return;
    c->nesting++;
    compile_operand(c);
    for (level last = SIGN; tg_more(c->in);) {
        const struct binary *binary = binary_at(c->in->token);
        if (tg_token_is(c->in->token, "=")) give_up(c, "compare with '==', not '='");
        if (!binary || binary->level < lowest) break;
        if (binary->level == COMPARISON && last == COMPARISON)
            give_up(c, "comparisons do not chain: join them with 'and'");
        tg_advance(c->in);
        compile(c, (level)(binary->level + 1));
        emit(c, binary->op, 0);
        last = binary->level;
    }
    c->nesting--;
}

// NOLINTEND(misc-no-recursion)

static tg_expression finish(compiler *c) {
    emit(c, TG_OP_END, 0);
    return c->in->failed ? 0 : c->first;
}

tg_expression tg_take_expression(tg_cursor *in) {
    compiler c = {.in = in, .first = TG_NEXT_ID(in->build, code)};
    compile(&c, EITHER);
    return finish(&c);
}

tg_expression tg_take_update(tg_cursor *in, tg_id variable, tg_op op) {
    compiler c = {.in = in, .first = TG_NEXT_ID(in->build, code)};
    emit(&c, TG_OP_VARIABLE, variable);
    compile(&c, EITHER);
    emit(&c, op, 0);
    return finish(&c);
}

tg_expression tg_take_word_variable(tg_cursor *in, tg_id target) {
    compiler c = {.in = in, .first = TG_NEXT_ID(in->build, code)};
    const tg_token *name = tg_advance(in);
    const tg_id source = tg_find_variable(in->build, name);
    // The target must be able to hold whatever the source can.
    const tg_model_variable words = in->build->variables.items[source - 1];
    for (uint32_t i = 0; source != target && i < words.words.count; i++)
        tg_variable_word(in->build, target, words.words.items[i], name->at);
    emit_variable(&c, source);
    return finish(&c);
}

tg_expression tg_compile_expression(tg_build *build, const tg_token *tokens) {
    if (!tokens) return 0;
    tg_cursor in = {.build = build, .token = tokens};
    const tg_expression expression = tg_take_expression(&in);
    return tg_expect_end(&in) ? expression : 0;
}
