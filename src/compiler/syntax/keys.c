#include "compiler/build.h"

tg_keys tg_keys_of(tg_build *build, const tg_statement *block, const char *owner) {
    return (tg_keys){.in.build = build, .next = block, .owner = owner};
}

static void report_unknown(const tg_keys *keys) {
    tg_build *build = keys->in.build;
    const tg_statement *statement = keys->statement;
    tg_nearest nearest = tg_nearest_to(statement->key);
    for (uint32_t i = 0; i < keys->asked_count; i++) tg_consider(&nearest, keys->asked[i]);

    if (statement->property) {
        if (!nearest.best || nearest.distance > 1 || strlen(statement->key) < 5) return;
        tg_warn(build, statement->at, "unknown-property",
                "%s has no property '%s', so it is left to the host", keys->owner, statement->key);
    } else {
        tg_error(build, statement->at, "%s has no key '%s'", keys->owner, statement->tokens->text);
    }
    if (tg_hint_nearest(build, &nearest) || keys->asked_count == 0) return;
    const char *all = keys->asked[0];
    for (uint32_t i = 1; i < keys->asked_count; i++)
        all = tg_print(build, "%s, %s", all, keys->asked[i]);
    tg_hint(build, "its keys are: %s", all);
}

static bool is_blank(const tg_statement *statement) {
    const char *value = statement->property;
    return value && value[strspn(value, " \t\r\n")] == '\0';
}

bool tg_next_key(tg_keys *keys) {
    enum { COST = 200 };
    tg_spend(keys->in.build, COST);
    if (keys->statement && !keys->matched) {
        report_unknown(keys);
    } else if (keys->statement && tg_expect_end(&keys->in) && !keys->block_taken) {
        tg_expect_block(keys->in.build, keys->statement, false);
    }
    while (keys->next && is_blank(keys->next)) keys->next = keys->next->next;
    keys->statement = keys->next;
    keys->matched = keys->block_taken = false;
    keys->asked_count = 0;
    if (keys->statement) keys->next = keys->statement->next;
    return keys->statement != NULL;
}

bool tg_key_is_each(tg_keys *keys, const char *key) {
    if (keys->matched) return false;
    if (keys->asked_count < TG_MAX_KEYS) keys->asked[keys->asked_count++] = key;
    keys->matched = strcmp(keys->statement->key, key) == 0;
    if (keys->matched) keys->in = tg_cursor_after_key(keys->in.build, keys->statement);
    return keys->matched;
}

bool tg_key_is(tg_keys *keys, const char *key) {
    if (!tg_key_is_each(keys, key)) return false;
    tg_build *build = keys->in.build;
    for (uint32_t i = 0; i < keys->seen_count; i++) {
        // `.tg` lines that follow a Tiled object's properties override them.
        if (keys->seen[i]->key != keys->statement->key || keys->seen[i]->property) continue;
        tg_error(build, keys->statement->at, "'%s' is given twice", key);
        tg_hint(build, "the first is at %s", tg_describe_place(build, keys->seen[i]->at));
        return true;
    }
    if (keys->seen_count < TG_MAX_KEYS) keys->seen[keys->seen_count++] = keys->statement;
    return true;
}

void tg_take_line(tg_keys *keys) {
    keys->matched = true;
    keys->in = tg_cursor_at_start(keys->in.build, keys->statement);
}

const tg_statement *tg_take_block(tg_keys *keys) {
    keys->block_taken = true;
    return keys->statement->block;
}
