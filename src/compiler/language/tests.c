// Reads `test` blocks.
#include "compiler/language/language.h"
#include "compiler/language/presses.h"
#include "compiler/model/events.h"

static void take_presses(tg_cursor *in, tg_test_step *step) {
    const tg_at at = tg_here(in);
    if (!tg_more(in)) tg_expected(in, "keys, such as right*2 a");
    step->action = TG_TEST_PRESS;
    step->text = tg_take_rest(in);
    tg_press_reader reader = {.text = step->text ? step->text : ""};
    for (tg_press press; tg_next_press(&reader, &press);) continue;
    if (reader.error[0]) tg_error(in->build, at, "%s", reader.error);
}

static tg_word take_field_value(tg_cursor *in) {
    if (in->token->kind == TG_TOKEN_STRING) return tg_take_text(in);
    const bool negative = tg_accept(in, "-");
    const tg_word value = tg_take_name(in, "a value");
    return value && negative ? tg_word_of(in->build, tg_print(in->build, "-%s", value)) : value;
}

static void take_event(tg_cursor *in, tg_test_step *step) {
    step->text = tg_event_names[tg_take_option(in, tg_event_names, "an event")];
    while (tg_more(in)) {
        tg_test_field field = {.value = take_field_value(in)};
        if (tg_accept(in, "=")) field = (tg_test_field){field.value, take_field_value(in)};
        tg_accept(in, ",");
        TG_PUSH(in->build, step->fields, field);
    }
}

static bool begins_condition(const tg_token *token) {
    for (const char *const *name = tg_event_names; *name; name++)
        if (tg_token_is(token, *name)) return false;
    if (token->kind != TG_TOKEN_NAME) return token->kind != TG_TOKEN_END;
    return tg_lookup(TG_KIND_VARIABLE, token->text) || tg_bound(token->text, "definition") ||
           tg_token_is(token, "not") || token[1].kind == TG_TOKEN_SYMBOL;
}

static void take_expectation(tg_cursor *in, tg_test_step *step) {
    if (tg_accept(in, "at")) {
        const tg_token *first = in->token;
        step->action = TG_TEST_EXPECT_AT;
        step->place = tg_take_place(in, false);
        for (; first < in->token; first++) step->number |= tg_token_is(first, "surface");
    } else if (tg_accept(in, "no")) {
        step->action = TG_TEST_EXPECT_NO;
        take_event(in, step);
    } else if (begins_condition(in->token)) {
        tg_cursor copy = *in;
        step->action = TG_TEST_EXPECT_TRUE;
        step->text = tg_take_rest(&copy);
        step->id = tg_take_expression(in);
    } else {
        step->action = TG_TEST_EXPECT_EVENT;
        take_event(in, step);
    }
}

static bool read_step(tg_keys *keys, tg_test_step *step) {
    tg_cursor *in = &keys->in;
    if (tg_key_is_each(keys, "press")) {
        step->number = 1;
        take_presses(in, step);
    } else if (tg_key_is_each(keys, "repeat")) {
        step->number = (int32_t)tg_take_integer(in, 1, INT32_MAX, "a count");
        take_presses(in, step);
    } else if (tg_key_is_each(keys, "expect")) {
        take_expectation(in, step);
    } else if (tg_key_is_each(keys, "reply")) {
        step->action = TG_TEST_REPLY;
        if (in->token->kind == TG_TOKEN_STRING)
            step->text = tg_take_text(in);
        else if (in->token->kind == TG_TOKEN_NAME)
            step->number =
                (int32_t)tg_take_option(in, tg_outcome_names, "an outcome, a number or a choice");
        else
            step->number = (int32_t)tg_take_integer(in, INT32_MIN, INT32_MAX, "an answer");
    } else if (tg_key_is_each(keys, "call")) {
        step->action = TG_TEST_CALL;
        step->id = tg_take_reference(in, TG_KIND_SCRIPT);
    } else if (tg_key_is_each(keys, "set")) {
        step->action = TG_TEST_SET;
        step->id = tg_take_reference(in, TG_KIND_VARIABLE);
        const bool is_flag = TG_OUT(in->build, variables)[step->id].type == TG_FLAG;
        tg_accept(in, "=");
        step->number = is_flag && !tg_more(in) ? 1 : tg_take_value(in, step->id);
    } else if (tg_key_is_each(keys, "start")) {
        step->action = TG_TEST_START;
        step->place = tg_take_place(in, true);
        if (tg_accept(in, "facing")) step->number = (int32_t)tg_take_direction(in);
    } else if (tg_key_is_each(keys, "reload")) {
        step->action = TG_TEST_RELOAD;
    } else {
        return false;
    }
    return true;
}

void tg_define_test(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    tg_model_test test = {.name = tg_take_name(&in, "the test's name"), .at = statement->at};
    if (tg_expect_end(&in)) tg_expect_block(build, statement, true);
    const uint32_t errors = build->reports.errors;
    bool expects = false;
    for (tg_keys keys = tg_keys_of(build, statement->block, "a test"); tg_next_key(&keys);) {
        tg_test_step step = {.at = keys.statement->at};
        if (read_step(&keys, &step)) TG_PUSH(build, test.steps, step);
        expects = expects || step.action >= TG_TEST_EXPECT_EVENT;
        if (tg_key_is(&keys, "seed")) {
            test.has_seed = true;
            test.seed = (uint32_t)tg_take_integer(&keys.in, 0, UINT32_MAX, "a seed");
        }
    }
    if (!expects && !in.failed && errors == build->reports.errors)
        tg_warn(build, statement->at, "empty-test", "this test expects nothing, so it cannot fail");
    TG_PUSH(build, build->tests, test);
}
