// The one expression language, compiled straight to postfix code by precedence climbing.
#include "compiler/language/language.h"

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
    if (op == TG_OP_NUMBER || op == TG_OP_VARIABLE) c->depth++;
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

static tg_id word_variable(const compiler *c, const tg_token *token) {
    const tg_id id = token->kind == TG_TOKEN_NAME ? tg_lookup(TG_KIND_VARIABLE, token->text) : 0;
    return TG_OUT(c->in->build, variables)[id].type == TG_WORD ? id : 0;
}

static void compare_with_word(compiler *c, tg_id variable, tg_op op) {
    const tg_id other = word_variable(c, c->in->token);
    emit(c, TG_OP_VARIABLE, variable);
    if (other) {
        tg_advance(c->in);
        emit(c, TG_OP_VARIABLE, other);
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

static void compile_name(compiler *c) {
    tg_cursor *in = c->in;
    const tg_token *name = tg_advance(in);
    const tg_id variable = tg_lookup(TG_KIND_VARIABLE, name->text);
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
        emit(c, TG_OP_VARIABLE, variable);
    } else {
        in->failed = true;
        tg_error(in->build, name->at, "unknown variable '%s'", name->text);
        if (tg_bound(name->text, "word"))
            tg_hint(in->build, "a word comes after its variable, as in: time == night");
        else if (!tg_hint_bound(in->build, "variable", name->text) &&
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
    } else if (in->token->kind == TG_TOKEN_NAME) {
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

tg_expression tg_take_expression(tg_cursor *in) {
    compiler c = {.in = in, .first = TG_NEXT_ID(in->build, code)};
    compile(&c, EITHER);
    emit(&c, TG_OP_END, 0);
    return in->failed ? 0 : c.first;
}

tg_expression tg_compile_expression(tg_build *build, const tg_token *tokens) {
    if (!tokens) return 0;
    tg_cursor in = {.build = build, .token = tokens};
    const tg_expression expression = tg_take_expression(&in);
    return tg_expect_end(&in) ? expression : 0;
}
