// `rule` and `modifiers` blocks. A rule is its parent's modifiers, its own, and then the world's.
#include "compiler/encounters/model.h"

#define STAGE_NAME(name, form) #name,
static const char *const stage_names[] = {TG_STAGES(STAGE_NAME) NULL};

static tg_model_rule *rule_named(tg_build *build, tg_word name, tg_at at) {
    const tg_binding *binding = tg_require(build, "rule", name, at);
    return binding ? tg_encounter_model_of(build)->rules.items[binding->value] : NULL;
}

static void choose_world_rule(tg_build *build, tg_word name, tg_at at) {
    tg_encounter_model *model = tg_encounter_model_of(build);
    if (model->world_rule && !tg_is_built_in(build, model->world_rule_at)) {
        tg_error(build, at, "the world's rule is chosen twice");
        tg_hint(build, "the first is at %s", tg_describe_place(build, model->world_rule_at));
    }
    model->world_rule = name;
    model->world_rule_at = at;
}

void tg_declare_rule(tg_build *build, const tg_statement *statement) {
    tg_encounter_model *model = tg_encounter_model_of(build);
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word name = tg_take_name(&in, "the name of a rule");
    const tg_word like = tg_accept(&in, "like") ? tg_take_name(&in, "the name of a rule") : NULL;
    if (!tg_expect_end(&in)) return;
    if (!statement->has_block && !like) {
        choose_world_rule(build, name, at);
        return;
    }
    tg_model_rule *rule = TG_NEW(build, tg_model_rule, 1);
    *rule = (tg_model_rule){.name = name, .statement = statement};
    // A block for a preset adds to that preset alone, so presets find their parents at once.
    if (tg_is_built_in(build, at))
        rule->parent = rule_named(build, like, at);
    else if (tg_bound(name, "rule") && (!like || like == name))
        rule->parent = rule_named(build, name, at);
    else
        rule->like = like ? like : tg_word_of(build, "percent");

    tg_binding *binding = tg_bind_once(build, "rule", name, 0, at);
    if (!binding) return;
    binding->value = model->rules.count;
    TG_PUSH(build, model->rules, rule);
}

static bool ends_operand(const tg_token *token) {
    return token->kind == TG_TOKEN_END || tg_token_is(token, "rounded") ||
           tg_token_is(token, "for") || tg_token_is(token, "when");
}

static bool is_fraction(const tg_token *token) {
    if (token->kind != TG_TOKEN_NUMBER) return false;
    if (tg_token_is(&token[1], "%")) return ends_operand(&token[2]);
    if (tg_token_is(&token[1], "/"))
        return token[2].kind == TG_TOKEN_NUMBER && ends_operand(&token[3]);
    return ends_operand(&token[1]);
}

static tg_modifier_op take_operator(tg_cursor *in, uint32_t stage) {
    if (tg_accept(in, "+")) return TG_MODIFY_ADD;
    if (tg_accept(in, "-")) return TG_MODIFY_SUBTRACT;
    if (tg_accept(in, "*")) return TG_MODIFY_TIMES;
    if (tg_accept(in, "at_least")) return TG_MODIFY_AT_LEAST;
    if (tg_accept(in, "at_most")) return TG_MODIFY_AT_MOST;
    if (stage == TG_STAGE_rate && tg_accept(in, "default")) return TG_MODIFY_DEFAULT;
    if (stage == TG_STAGE_rate && tg_accept(in, "unless_percent")) return TG_MODIFY_UNLESS_PERCENT;
    tg_accept(in, "=");
    return TG_MODIFY_SET;
}

static void take_operation(tg_cursor *in, tg_pack_modifier *modifier) {
    modifier->stage = (uint8_t)tg_take_option(in, stage_names, "a stage, 'for' or 'when'");
    modifier->op = (uint8_t)take_operator(in, modifier->stage);
    int32_t fraction[2] = {0, 1};
    if (tg_token_is(in->token, "/") && tg_expected(in, "a number or one of + - *"))
        tg_hint(in->build, "to halve it, write * 1/2");
    if (is_fraction(in->token)) {
        const bool in_units =
            modifier->stage == TG_STAGE_rate || modifier->stage == TG_STAGE_chance;
        if (in_units && modifier->op != TG_MODIFY_TIMES && tg_token_is(&in->token[1], "%")) {
            tg_error(in->build, tg_here(in), "this is counted in the rule's own unit, not in %%");
            tg_hint(in->build, "under `percent`, `rate 12` is 12%%");
        }
        tg_take_fraction(in, fraction);
    } else {
        modifier->times_is = tg_take_watched(in);
        if (tg_accept(in, "out_of")) modifier->per_is = tg_take_watched(in);
    }
    modifier->times = fraction[0];
    modifier->per = fraction[1];
    if (modifier->op == TG_MODIFY_TIMES && tg_accept(in, "rounded"))
        modifier->op = TG_MODIFY_TIMES_ROUNDED;
}

static tg_id take_method(tg_cursor *in) {
    const tg_at at = tg_here(in);
    const tg_word name = tg_take_name(in, "a method");
    return name ? tg_mention_method(in->build, name, at) : 0;
}

static tg_span take_methods(tg_cursor *in) {
    tg_build *build = in->build;
    const uint32_t first = TG_NEXT_ID(build, ids);
    do {
        const tg_id method = take_method(in);
        if (method) TG_ADD(build, ids, method);
    } while (tg_accept(in, ","));
    return TG_SINCE(build, ids, first);
}

/// `METHOD else METHOD`
static void take_fallback(tg_cursor *in, tg_id_list *fallbacks) {
    const tg_id method = take_method(in);
    tg_expect(in, "else");
    const tg_id fallback = take_method(in);
    TG_PUSH(in->build, *fallbacks, method);
    TG_PUSH(in->build, *fallbacks, fallback);
}

/// `fallbacks` is NULL but for a rule's own lines.
// NOLINTNEXTLINE(misc-no-recursion): the parser bounds the nesting.
static void read_modifiers(tg_build *build, const tg_statement *block, tg_modifier_list *list,
                           tg_id_list *fallbacks) {
    TG_EACH_STATEMENT (statement, block) {
        tg_cursor in = tg_cursor_at_start(build, statement);
        if (fallbacks && tg_accept(&in, "method")) {
            take_fallback(&in, fallbacks);
            if (tg_expect_end(&in)) tg_expect_block(build, statement, false);
            continue;
        }
        tg_pack_modifier modifier = {0};
        const bool is_block = tg_token_is(in.token, "for") || tg_token_is(in.token, "when");
        if (!is_block) take_operation(&in, &modifier);
        if (tg_accept(&in, "for")) modifier.methods = take_methods(&in);
        if (tg_accept(&in, "when")) modifier.when = tg_take_watched(&in);
        if (tg_expect_end(&in)) tg_expect_block(build, statement, is_block);

        const uint32_t index = list->count;
        TG_PUSH(build, *list, modifier);
        if (is_block) read_modifiers(build, statement->block, list, NULL);
        if (list->count - index > UINT16_MAX)
            tg_error(build, statement->at, "a block holds at most %u modifiers", UINT16_MAX - 1);
        for (uint32_t i = index + 1; i < list->count; i++)
            if (list->items[i].stage == TG_STAGE_chance) list->items[index].stage = TG_STAGE_chance;
        list->items[index].covers = (uint16_t)(list->count - index - 1);
    }
}

static void read_rule(tg_build *build, tg_model_rule *rule) {
    if (rule->read) return;
    rule->read = true;
    read_modifiers(build, rule->statement->block, &rule->modifiers, &rule->fallbacks);
}

void tg_check_rules(tg_build *build) {
    tg_encounter_model *model = tg_encounter_model_of(build);
    for (uint32_t i = 0; i < model->rules.count; i++) {
        tg_model_rule *rule = model->rules.items[i];
        if (rule->like) rule->parent = rule_named(build, rule->like, rule->statement->at);
        if (!tg_is_built_in(build, rule->statement->at)) read_rule(build, rule);
    }
    for (uint32_t i = 0; i < model->rules.count; i++) {
        tg_model_rule *rule = model->rules.items[i];
        const tg_model_rule *ancestor = rule;
        for (uint32_t depth = 0; ancestor && depth < TG_MAX_NESTING; depth++)
            ancestor = ancestor->parent;
        if (!ancestor) continue;
        tg_error(build, rule->statement->at, "the rules that '%s' is like go round in a circle",
                 rule->name);
        rule->parent = NULL;
    }
    const tg_word key = tg_word_of(build, "modifiers");
    for (uint32_t i = 0; i < build->statements.count; i++) {
        const tg_statement *statement = build->statements.items[i];
        if (statement->key != key) continue;
        tg_cursor in = tg_cursor_after_key(build, statement);
        if (tg_expect_end(&in)) tg_expect_block(build, statement, true);
        read_modifiers(build, statement->block, &model->modifiers, NULL);
    }
}

static void append(tg_build *build, const tg_modifier_list *list) {
    if (list->count) tg_append(build, TG_SECTION_modifiers, list->items, list->count);
}

tg_id tg_emit_rule(tg_build *build, tg_word name, tg_at at) {
    tg_encounter_model *model = tg_encounter_model_of(build);
    if (!name) return TG_OUT(build, wilds)[1].rule;
    tg_model_rule *rule = rule_named(build, name, at);
    if (!rule || rule->id) return rule ? rule->id : 0;

    tg_model_rule *line[TG_MAX_NESTING];
    uint32_t count = 0;
    for (tg_model_rule *next = rule; next && count < TG_MAX_NESTING; next = next->parent)
        line[count++] = next;
    const uint32_t first = TG_NEXT_ID(build, modifiers);
    for (uint32_t i = count; i-- > 0;) read_rule(build, line[i]);
    const uint32_t first_word = TG_NEXT_ID(build, ids);
    while (count-- > 0) {
        const tg_id_list *fallbacks = &line[count]->fallbacks;
        tg_append(build, TG_SECTION_ids, fallbacks->items, fallbacks->count);
        append(build, &line[count]->modifiers);
    }
    if (strcmp(name, TG_PLAIN_RULE) != 0) append(build, &model->modifiers);
    const tg_pack_rule record = {tg_store(build, name), TG_SINCE(build, modifiers, first),
                                 TG_SINCE(build, ids, first_word)};
    return rule->id = TG_ADD(build, rules, record);
}
