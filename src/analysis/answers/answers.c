#include "analysis/answers/answers.h"
#include "analysis/odds/sandbox.h"

#include <stdlib.h>

tg_answers *tg_answers_new(tg_world *world, const tg_question *question) {
    tg_answers *answers = calloc(1, sizeof *answers);
    if (!answers) return NULL;
    answers->world = world;
    if (question) answers->question = *question;
    answers->odds = tg_odds_new(world);
    if (answers->odds) return answers;
    free(answers);
    return NULL;
}

void tg_answers_free(tg_answers *answers) {
    if (!answers) return;
    tg_odds_free(answers->odds);
    tg_odds_free(answers->trial_odds);
    tg_arena_free(&answers->memory.arena);
    free(answers);
}

tg_odds *tg_answers_odds(tg_answers *answers) {
    return answers->odds;
}

uint32_t tg_answers_refused(const tg_answers *answers) {
    if (tg_odds_refused(answers->odds)) return tg_odds_refused(answers->odds);
    if (tg_odds_refused(answers->trial_odds)) return tg_odds_refused(answers->trial_odds);
    return answers->refused;
}

const tg_diagnostic *tg_use_names(tg_answers *answers, const tg_names_opts *opts, uint32_t *count) {
    static const tg_diagnostic none;
    tg_build *memory = &answers->memory;
    if (setjmp(memory->arena.out_of_memory) != 0) return NULL;
    memory->opts.loader = opts->loader.read ? opts->loader : tg_disk_loader();
    tg_read_name_list(memory, answers->world->pack, opts->path, opts->strict, &answers->names);
    tg_finish_diagnostics(memory);
    *count = memory->reports.finished.count;
    return *count ? memory->reports.finished.items : &none;
}

static const char *without_prefix(const char *name, const char *prefix) {
    size_t size = 0;
    while (prefix[size] != '\0' && (name[size] & ~0x20) == prefix[size]) size++;
    return prefix[size] == '\0' && name[size] != '\0' ? name + size : name;
}

bool tg_name_answers_to(const char *name, const char *typed, const char *prefix) {
    return tg_text_alike(name, typed) || tg_text_alike(without_prefix(name, prefix), typed);
}

void tg_consider_name(tg_nearest *nearest, const char *name, const char *prefix) {
    const bool prefixed = without_prefix(nearest->word, prefix) != nearest->word;
    const uint32_t distance = nearest->distance;
    tg_consider(nearest, prefixed ? name : without_prefix(name, prefix));
    if (nearest->distance < distance) nearest->best = name;
}

const tg_table_odds *tg_odds_in_trial(tg_answers *answers, const tg_trials *trials, uint32_t table,
                                      uint32_t details) {
    if (trials->changes == 0) return tg_odds_of(answers->odds, table, details);
    if (!answers->trial_odds) answers->trial_odds = tg_odds_new(answers->world);
    if (!answers->trial_odds) return NULL;
    tg_world *world = tg_odds_reopen(answers->trial_odds);
    const tg_undo undo = tg_begin_trial(trials, world);
    const tg_table_odds *odds = tg_odds_of(answers->trial_odds, table, details);
    tg_end_trial(&undo, world);
    return odds;
}

const char *tg_describe_trial(tg_answers *answers, const tg_trials *trials) {
    tg_build *memory = &answers->memory;
    const char *text = "";
    for (uint32_t i = 0; i < trials->count; i++) {
        const tg_trial_variable *variable = &trials->variables[i];
        if (!variable->chosen) continue;
        const tg_trial_value *value = &variable->values[variable->chosen - 1];
        const char *shown = value->number ? "true" : "false";
        if (value->word)
            shown = *value->word ? value->word : "other";
        else if (!variable->is_flag)
            shown = tg_print(memory, "%d", value->number);
        text = tg_print(memory, "%s%s%s=%s", text, *text ? " " : "", variable->name, shown);
    }
    return text;
}

static const char *bracketed(tg_answers *answers, const char *condition) {
    const bool has_choice = strstr(condition, " or ") || strstr(condition, "||");
    return has_choice ? tg_print(&answers->memory, "(%s)", condition) : condition;
}

const char *tg_both_conditions(tg_answers *answers, const char *first, const char *second) {
    if (!*first || !*second) return *first ? first : second;
    return tg_print(&answers->memory, "%s and %s", bracketed(answers, first),
                    bracketed(answers, second));
}
