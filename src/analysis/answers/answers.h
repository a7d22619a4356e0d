// What the answers share.
#ifndef TG_ANALYSIS_ANSWERS_ANSWERS_H
#define TG_ANALYSIS_ANSWERS_ANSWERS_H

#include "analysis/answers/names.h"
#include "compiler/checks/trials.h"
#include "tallgrass/answers.h"

struct tg_answers {
    tg_build memory; ///< Only its arena is used. Each public call is where running out unwinds to.
    tg_world *world;
    tg_question question;
    tg_odds *odds, *trial_odds;
    const tg_listing *listing;
    tg_trials trials;
    tg_names names;
    uint32_t refused; ///< By the last guide's own odds.
    uint32_t guides;  ///< How many were made.
};

/// Whether someone who types `typed` can mean `name`, whose `prefix` they may leave out.
bool tg_name_answers_to(const char *name, const char *typed, const char *prefix);
/// Considers `name`, with or without its prefix as the misspelt word has it.
void tg_consider_name(tg_nearest *nearest, const char *name, const char *prefix);

int tg_compare_tables(const tg_table_info *a, const tg_table_info *b);

/// The odds of a table in the present trial, or NULL without memory. Valid until the next call.
const tg_table_odds *tg_odds_in_trial(tg_answers *answers, const tg_trials *trials, uint32_t table,
                                      uint32_t details);
/// What the present trial has set, as in "time=night badges=2".
const char *tg_describe_trial(tg_answers *answers, const tg_trials *trials);
/// Joins two conditions with `and`; either may be "".
const char *tg_both_conditions(tg_answers *answers, const char *first, const char *second);

#endif
