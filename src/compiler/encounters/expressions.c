// Conditions and numbers in tables and rules, and the variables that they read.
#include "compiler/encounters/model.h"

void tg_watch_variable(tg_build *build, tg_id variable, tg_watch how) {
    tg_encounter_model *model = tg_encounter_model_of(build);
    while (model->watches.count <= variable) TG_PUSH(build, model->watches, TG_UNWATCHED);
    if (model->watches.items[variable] < how) model->watches.items[variable] = (uint8_t)how;
}

static void watch(tg_build *build, tg_expression expression) {
    for (const uint32_t *code = &TG_OUT(build, code)[expression]; *code != TG_OP_END; code++) {
        if ((*code & 0xFF) != TG_OP_VARIABLE) continue;
        const bool against_zero =
            code[1] == TG_OP_NUMBER && code[2] >= TG_OP_EQUAL && code[2] <= TG_OP_AT_LEAST;
        tg_watch_variable(build, *code >> 8, against_zero ? TG_WATCH_SIGN : TG_WATCH_VALUE);
    }
}

tg_expression tg_take_watched(tg_cursor *in) {
    const tg_expression expression = tg_take_expression(in);
    watch(in->build, expression);
    return expression;
}

tg_word tg_tokens_text(tg_build *build, const tg_token *tokens) {
    return tg_take_rest(&(tg_cursor){.build = build, .token = tokens});
}

tg_condition tg_compile_condition(tg_build *build, const tg_token *tokens) {
    if (!tokens) return (tg_condition){0};
    const tg_word text = tg_tokens_text(build, tokens);
    const tg_binding *known = tg_bound(text, "condition");
    if (known) return (tg_condition){known->value, tg_store(build, text)};

    const uint32_t errors = build->reports.errors;
    const tg_expression code = tg_compile_expression(build, tokens);
    watch(build, code);
    if (errors == build->reports.errors) tg_bind(build, "condition", text, code, tokens->at);
    return (tg_condition){code, tg_store(build, text)};
}

const tg_token *tg_take_when(tg_cursor *in) {
    if (!tg_accept(in, "when")) return NULL;
    const tg_token *first = in->token;
    while (tg_more(in)) tg_advance(in);
    return first;
}

void tg_take_fraction(tg_cursor *in, int32_t fraction[2]) {
    const tg_at at = tg_here(in);
    uint64_t times = tg_take_decimal(in, INT32_MAX, "a number"), per = TG_MILLION;
    if (tg_accept(in, "%"))
        per *= 100;
    else if (tg_accept(in, "/"))
        per *= (uint64_t)tg_take_integer(in, 1, INT32_MAX, "a divisor");

    const uint64_t divisor = tg_common_divisor(per, times);
    times /= divisor;
    per /= divisor;
    if (times > INT32_MAX || per > INT32_MAX) {
        tg_error(in->build, at, "this number has too many digits");
        times = per = 1;
    }
    fraction[0] = (int32_t)times;
    fraction[1] = (int32_t)per;
}
