// What `odds`, `where` and `diff` share: from a path and options to answers, and their wording.
#ifndef TG_CLI_QUESTION_H
#define TG_CLI_QUESTION_H

#include "cli/sheet.h"
#include "tallgrass/answers.h"

#define CLI_MAP                                                                                    \
    { "map", "M", "only this map, by its id or its name" }
#define CLI_TABLE                                                                                  \
    { "table", "T", "only the tables of this name or method" }

#define CLI_NAMES                                                                                  \
    { "names", "FILE", "a list of names for places, and of spoilers for a guide to hide" }

#define CLI_ASSUMPTIONS                                                                            \
    { "assumptions", NULL, "list every setting that the step rules read" }
/// The options that `odds`, `where`, `diff` and `simulate` end with.
#define CLI_QUESTION CLI_SET, CLI_ASSUMPTIONS, CLI_TABLE_FILES, CLI_SEED, CLI_FORMAT

typedef struct cli_question {
    const char *path;
    tg_build *build;
    const tg_pack *pack;
    tg_world *world;
    tg_answers *answers;
    const char **held;
    bool lists_all_settings;
} cli_question;

/// Compiles `path`, and applies `--set`, `--names`, `--map` and `--table`. Close it whatever the
/// outcome.
cli_status cli_open_question(const cli_arguments *arguments, const char *path, cli_question *out);
void cli_close_question(cli_question *question);
/// Makes fresh memory cheaper, where the system can. It changes nothing else.
void cli_prepare_heap(void);

/// Says why an answer was NULL.
cli_status cli_report_no_answer(const cli_question *question);
/// Ends the sheet, and tells what was assumed or why the sheet has failed.
cli_status cli_end_answer(const cli_question *question, cli_sheet *sheet);
cli_status cli_report_unknown(const cli_question *question, const tg_unknown *unknown);

/// The cells `map`, `version` and `table`.
void cli_sheet_table(cli_sheet *sheet, const tg_table_info *info);
/// As text: "19 Fern Road [1]: Land".
void cli_add_table_name(cli_sheet *sheet, const tg_table_info *info);
/// As text, with the standard library's names for times in plain words.
void cli_add_condition(cli_sheet *sheet, const char *condition);
/// As text: "3..5" or "4", padded to `width`.
void cli_add_levels(cli_sheet *sheet, uint32_t min, uint32_t max, uint32_t width);

#endif
