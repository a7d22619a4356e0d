#include "compiler/tiled/rules.h"
#include "compiler/language/objects.h"

typedef enum test_kind {
    BY_CLASS,
    BY_NAME,
    BY_LAYER,
    BY_MAP,
    BY_TILESET,
    BY_ID,
    BY_PROPERTY
} test_kind;

typedef struct rule_test {
    test_kind kind;
    tg_word pattern, value; ///< In lower case. A NULL value is any but `false`.
    int64_t ids[2];
} rule_test;

typedef struct tg_rule {
    const tg_statement *statement;
    tg_subject_kind subject;
    TG_LIST(rule_test) tests;
    tg_id terrain;
    tg_word class_name;
    tg_word key; ///< What the property of its last test means.
    bool above, used;
} tg_rule;

static tg_id terrain_named(tg_build *build, tg_word name) {
    const tg_id exact = tg_lookup(TG_KIND_TERRAIN, name);
    if (exact || !name || *name == '\0') return exact;
    const tg_word key = tg_property_statement(build, name, "", (tg_at){0})->key;
    const tg_binding *known = tg_bound(key, "Tiled class");
    if (known) return known->value;
    tg_id found = 0;
    for (tg_id id = 1; id < TG_NEXT_ID(build, terrains) && !found; id++)
        if (tg_text_alike(TG_OUT(build, strings) + TG_OUT(build, terrains)[id].name, key))
            found = id;
    return tg_bind(build, "Tiled class", key, found, (tg_at){0})->value;
}

static tg_word take_pattern(tg_cursor *in, const char *what) {
    const bool quoted = !in->failed && in->token->kind == TG_TOKEN_STRING;
    const tg_word pattern = quoted ? tg_take_text(in) : tg_take_name(in, what);
    return pattern ? tg_lower(in->build, pattern) : NULL;
}

static rule_test take_test(tg_cursor *in) {
    static const char *const kinds[] = {"class",   "name", "layer",    "map",
                                        "tileset", "id",   "property", NULL};
    rule_test test = {.kind = (test_kind)tg_take_option(in, kinds, "what to look at")};
    if (test.kind == BY_ID)
        tg_take_range(in, 0, TG_TILE_ID, "a tile's id", test.ids);
    else
        test.pattern = take_pattern(in, "a name");
    if (test.kind == BY_PROPERTY && (tg_accept(in, "=") || tg_accept(in, "==")))
        test.value = take_pattern(in, "a value");
    return test;
}

static void take_meaning(tg_cursor *in, tg_rule *rule) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    const tg_word word = tg_take_name(in, "a terrain, a class of object, or 'above'");
    if (!word) return;
    const bool of_object = rule->subject == TG_SUBJECT_OBJECT;
    const tg_id terrain = terrain_named(build, word);
    if (terrain) {
        rule->terrain = terrain;
    } else if (!of_object && tg_text_alike(word, "above")) {
        rule->above = true;
    } else if (tg_text_alike(word, "zone") ||
               (of_object && (tg_is_object_class(word) || tg_text_alike(word, "object")))) {
        rule->class_name = tg_lower(build, word);
    } else {
        in->failed = true;
        tg_error(build, at, "'%s' is not %s", word,
                 of_object ? "a terrain or a class of object" : "a terrain, 'zone' or 'above'");
        tg_hint_bound(build, "terrain", word);
    }
}

static void read_rule(tg_build *build, const tg_statement *statement) {
    static const char *const subjects[] = {"object", "tile", "layer", "map", NULL};
    tg_cursor in = tg_cursor_at_start(build, statement);
    tg_rule *rule = TG_NEW(build, tg_rule, 1);
    rule->statement = statement;
    rule->subject = (tg_subject_kind)tg_take_option(&in, subjects, "what the rule is about");
    do {
        const rule_test test = take_test(&in);
        TG_PUSH(build, rule->tests, test);
    } while (tg_accept(&in, "and"));

    if (TG_LAST(rule->tests).kind == BY_PROPERTY && tg_accept(&in, "means")) {
        rule->key = tg_take_name(&in, "a key");
        tg_expect_block(build, statement, false);
    } else if (rule->subject == TG_SUBJECT_MAP) {
        tg_expected(&in, "'property NAME means KEY'");
    } else if (tg_accept(&in, "is")) {
        take_meaning(&in, rule);
    } else if (!statement->has_block) {
        tg_expected(&in, "'is', 'means', 'and' or a block of keys");
    }
    if (tg_expect_end(&in)) TG_PUSH(build, tg_tiled_of(build)->rules, rule);
}

void tg_define_tiled_rules(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    if (tg_expect_end(&in)) tg_expect_block(build, statement, true);
    TG_EACH_STATEMENT (line, statement->block) read_rule(build, line);
}

enum { TEST_COST = 16 };

static bool fits(tg_build *build, tg_word pattern, tg_word text) {
    if (!text) return false;
    tg_spend(build, TEST_COST + strlen(pattern));
    if (!strchr(pattern, '*')) return tg_text_alike(pattern, text);
    return tg_pattern_matches(build, pattern, tg_lower(build, text));
}

static bool property_fits(tg_build *build, const rule_test *test,
                          const tg_tiled_property *property) {
    return fits(build, test->pattern, property->name) &&
           (test->value ? fits(build, test->value, property->value)
                        : !tg_text_alike(property->value, "false"));
}

static bool passes(tg_build *build, const rule_test *test, const tg_subject *subject) {
    const tg_tile *tile = subject->tile && subject->tile->tileset ? subject->tile : NULL;
    switch (test->kind) {
    case BY_CLASS: return fits(build, test->pattern, subject->class_name);
    case BY_NAME: return fits(build, test->pattern, subject->name);
    case BY_LAYER: return fits(build, test->pattern, subject->layer);
    case BY_MAP: return fits(build, test->pattern, subject->map);
    case BY_TILESET: return tile && fits(build, test->pattern, tile->tileset->name);
    case BY_ID: return tile && tile->id >= test->ids[0] && tile->id <= test->ids[1];
    case BY_PROPERTY: break;
    }
    for (uint32_t i = 0; i < subject->properties->count; i++)
        if (property_fits(build, test, &subject->properties->items[i])) return true;
    return false;
}

static bool applies(tg_build *build, const tg_rule *rule, const tg_subject *subject) {
    if (rule->subject != subject->kind) return false;
    for (uint32_t i = 0; i < rule->tests.count; i++)
        if (!passes(build, &rule->tests.items[i], subject)) return false;
    return true;
}

static void set_class(tg_verdict *verdict, const tg_subject *subject, tg_word class_name) {
    verdict->class_name = class_name;
    verdict->is_zone = class_name && tg_text_alike(class_name, "zone");
    // A tile can be grass and part of a zone, but an object is one thing.
    if (subject->kind == TG_SUBJECT_OBJECT) verdict->terrain = 0;
}

static void apply(tg_build *build, const tg_rule *rule, const tg_subject *subject,
                  tg_verdict *verdict) {
    const tg_statement *block = rule->statement->block;
    for (uint32_t i = 0; rule->key && i < subject->properties->count; i++)
        if (property_fits(build, &TG_LAST(rule->tests), &subject->properties->items[i]))
            subject->properties->items[i].key = rule->key;
    if (rule->terrain) verdict->terrain = rule->terrain;
    if (rule->terrain && subject->kind == TG_SUBJECT_OBJECT) verdict->is_zone = false;
    if (rule->above) verdict->above = true;
    if (rule->class_name) {
        set_class(verdict, subject, rule->class_name);
        verdict->origin = rule;
    }
    if (rule->class_name || (block && subject->kind == TG_SUBJECT_OBJECT && !verdict->terrain))
        verdict->keys = block;
    else if (block)
        TG_PUSH(build, verdict->ground_keys, block);
}

/// Tiles have classes of their owners' too, so only a slip of one letter is worth a word.
static void warn_of_slip(tg_build *build, const tg_subject *subject) {
    const tg_word word = subject->class_name;
    if (!word || strlen(word) < 4 || tg_is_object_class(word) || tg_bound(word, "checked class"))
        return;
    tg_bind(build, "checked class", word, 0, (tg_at){0});
    tg_nearest nearest = tg_nearest_to(word);
    for (tg_id id = 1; id < TG_NEXT_ID(build, terrains); id++)
        tg_consider(&nearest, TG_OUT(build, strings) + TG_OUT(build, terrains)[id].name);
    if (!nearest.best || nearest.distance > 1) return;
    tg_warn(build, subject->at, "unknown-class",
            "the class '%s' is no terrain, so it does not shape the ground", word);
    tg_hint_nearest(build, &nearest);
}

static bool has_key(const tg_subject *subject, const char *key) {
    for (uint32_t i = 0; i < subject->properties->count; i++) {
        const tg_tiled_property *property = &subject->properties->items[i];
        if (tg_text_alike(property->key, key) && *property->value != '\0') return true;
    }
    return false;
}

/// An object that is left to the host, though it looks meant for us. A short class may be one
/// letter off by chance, as `bell` and `goat` are, so it must have one of our keys too.
static void warn_of_stray(tg_build *build, const tg_subject *subject) {
    const char *word = subject->class_name ? subject->class_name : "";
    if (tg_is_object_class(word) || tg_text_alike(word, "object")) return;
    const bool says = has_key(subject, "say");
    if (tg_text_alike(word, "planes")) {
        tg_warn(build, subject->at, "unknown-class", "the class '%s' makes no map feature", word);
        tg_hint_planes(build);
        return;
    }
    tg_nearest nearest = tg_nearest_to(word);
    if (strlen(word) >= strlen("trainer") || says || has_key(subject, "to"))
        for (const tg_object_class *row = tg_object_classes + 1; row->name; row++)
            tg_consider(&nearest, row->name);
    if (nearest.best && nearest.distance == 1) {
        tg_warn(build, subject->at, "unknown-class",
                "the class '%s' is none of ours, so the object is left to the host", word);
        tg_hint_nearest(build, &nearest);
    } else if (says && build->opts.strict) {
        tg_warn(build, subject->at, "unknown-class",
                "this object is left to the host, so its `say` does nothing");
        tg_hint(build, "give it the class `character`, `sign` or `trigger`");
    }
}

tg_verdict tg_judge(tg_build *build, const tg_subject *subject) {
    tg_verdict verdict = {0};
    set_class(&verdict, subject, subject->class_name);
    verdict.terrain = terrain_named(build, subject->class_name);
    bool understood = verdict.terrain != 0;
    const tg_tiled *tiled = tg_tiled_of(build);
    tg_spend_at(build, (uint64_t)tiled->rules.count * TEST_COST, subject->at);
    for (uint32_t i = 0; i < tiled->rules.count; i++) {
        tg_rule *rule = tiled->rules.items[i];
        if (!applies(build, rule, subject)) continue;
        rule->used = understood = true;
        apply(build, rule, subject, &verdict);
    }
    if (!understood && subject->kind == TG_SUBJECT_TILE) warn_of_slip(build, subject);
    if (!understood && subject->kind == TG_SUBJECT_OBJECT) warn_of_stray(build, subject);
    return verdict;
}

void tg_check_tiled_rules(tg_build *build) {
    // After an error, what a rule is for may not have been read.
    if (!build->tiled || build->reports.errors > 0) return;
    for (uint32_t i = 0; i < build->tiled->rules.count; i++)
        if (!build->tiled->rules.items[i]->used)
            tg_warn(build, build->tiled->rules.items[i]->statement->at, "unused-rule",
                    "nothing on the maps matches this rule");
}
