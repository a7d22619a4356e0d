#include "cli/question.h"

#include <math.h>
#include <string.h>

static const char *const columns[] = {"map",           "version",        "table",
                                      "species",       "old_percent",    "new_percent",
                                      "old_min_level", "old_max_level",  "new_min_level",
                                      "new_max_level", "old_mean_level", "new_mean_level",
                                      "old_steps",     "new_steps",      "old_when",
                                      "new_when",      "supposing",      NULL};

static const tg_table_info *info_of(const tg_table_change *table) {
    return &(table->sides[1] ? table->sides[1] : table->sides[0])->info;
}

static double if_present(const tg_standing *side, double figure) {
    return side->chance > 0 ? figure : NAN;
}

static void print_row(cli_sheet *sheet, const tg_table_change *table,
                      const tg_species_change *species) {
    const tg_standing *sides = species->sides;
    cli_sheet_table(sheet, info_of(table));
    cli_sheet_text(sheet, species->species);
    for (int i = 0; i < 2; i++) cli_sheet_number(sheet, sides[i].chance * 100, 6);
    for (int i = 0; i < 2; i++) {
        cli_sheet_number(sheet, if_present(&sides[i], sides[i].min_level), 0);
        cli_sheet_number(sheet, if_present(&sides[i], sides[i].max_level), 0);
    }
    for (int i = 0; i < 2; i++)
        cli_sheet_number(sheet, if_present(&sides[i], sides[i].mean_level), 6);
    for (int i = 0; i < 2; i++) cli_sheet_number(sheet, if_present(&sides[i], sides[i].steps), 6);
    for (int i = 0; i < 2; i++) cli_sheet_text(sheet, table->when[i]);
    cli_sheet_text(sheet, table->supposing);
}

static void add_change(cli_sheet *sheet, const char *what, double before, double after) {
    cli_sheet_add(sheet, what);
    cli_sheet_figure(sheet, before, 2, 0);
    cli_sheet_add(sheet, " -> ");
    cli_sheet_figure(sheet, after, 2, 0);
}

static void print_heading(cli_sheet *sheet, const tg_table_change *table) {
    cli_add_table_name(sheet, info_of(table));
    if (*table->supposing) cli_sheet_add(sheet, ", with ");
    cli_sheet_pad(sheet, table->supposing, 0);
    if (!table->sides[0] || !table->sides[1]) {
        cli_sheet_add(sheet, table->sides[1] ? " (added)" : " (removed)");
        cli_sheet_end_line(sheet);
        return;
    }
    cli_sheet_end_line(sheet);
    if (strcmp(table->when[0], table->when[1]) != 0) {
        for (int i = 0; i < 2; i++) {
            cli_sheet_add(sheet, i == 0 ? "  holds " : " -> ");
            cli_sheet_add(sheet, *table->when[i] ? "when " : "always");
            cli_add_condition(sheet, table->when[i]);
        }
        cli_sheet_end_line(sheet);
    }
    if (!table->steps_differ) return;
    add_change(sheet,
               info_of(table)->stepped ? "  steps to an encounter: " : "  tries to an encounter: ",
               table->steps[0], table->steps[1]);
    cli_sheet_end_line(sheet);
}

static void print_line(cli_sheet *sheet, const tg_species_change *species, uint32_t width) {
    const tg_standing *before = &species->sides[0], *after = &species->sides[1];
    const bool stays = before->chance > 0 && after->chance > 0;
    cli_sheet_add(sheet, "  ");
    cli_sheet_pad(sheet, species->species, width);
    cli_sheet_figure(sheet, before->chance * 100, 2, 8);
    cli_sheet_add(sheet, "% ->");
    cli_sheet_figure(sheet, after->chance * 100, 2, 7);
    cli_sheet_add(sheet, "%");
    if (!stays) cli_sheet_add(sheet, after->chance > 0 ? "  new" : "  gone");
    if (after->chance > 0 && species->levels_differ) {
        if (stays && before->min_level == after->min_level &&
            before->max_level == after->max_level) {
            add_change(sheet, "  mean level ", before->mean_level, after->mean_level);
        } else {
            cli_sheet_add(sheet, stays ? "  levels " : ", levels ");
            if (stays) cli_add_levels(sheet, before->min_level, before->max_level, 0);
            if (stays) cli_sheet_add(sheet, " -> ");
            cli_add_levels(sheet, after->min_level, after->max_level, 0);
        }
    }
    cli_sheet_end_line(sheet);
}

static void print_table(cli_sheet *sheet, const tg_table_change *table) {
    uint32_t width = 0;
    for (uint32_t i = 0; i < table->species_count; i++)
        width = cli_widen(width, table->species[i].species);
    if (sheet->format == TG_FORMAT_TEXT) print_heading(sheet, table);
    for (uint32_t i = 0; i < table->species_count; i++) {
        const tg_species_change *species = &table->species[i];
        if (sheet->format != TG_FORMAT_TEXT)
            print_row(sheet, table, species);
        else if (species->chance_differs || species->levels_differ)
            print_line(sheet, species, width);
    }
}

static cli_status answer(const cli_question *before, const cli_question *after, tg_format format) {
    const tg_changes *changes = tg_diff(before->answers, after->answers);
    if (!changes) return cli_report_no_answer(tg_answers_refused(before->answers) ? before : after);
    if (changes->unknown.noun) return cli_report_unknown(after, &changes->unknown);
    cli_sheet sheet;
    cli_sheet_begin(&sheet, format, columns);
    if (format == TG_FORMAT_TEXT && changes->count == 0)
        cli_sheet_add(&sheet, "The odds are the same.\n");
    for (uint32_t i = 0; i < changes->count; i++) {
        if (format == TG_FORMAT_TEXT && i > 0) cli_sheet_end_line(&sheet);
        print_table(&sheet, &changes->tables[i]);
    }
    return cli_end_answer(after, &sheet);
}

static cli_status run(const cli_arguments *arguments) {
    cli_question before, after;
    cli_status status = cli_open_question(arguments, arguments->operands[0], &before);
    const cli_status second = cli_open_question(arguments, arguments->operands[1], &after);
    if (status == CLI_OK) status = second;
    if (status == CLI_OK) status = answer(&before, &after, arguments->format);
    cli_close_question(&before);
    cli_close_question(&after);
    return status;
}

const cli_command cli_diff = {
    .name = "diff",
    .operands = "OLD NEW",
    .summary = "show what an edit did to the odds",
    .details = "Compares the odds of two worlds, maps or table files: chances, levels, steps and\n"
               "conditions. Rows with conditions are compared under each setting that tells them\n"
               "apart. The exit status is 0 whether or not anything changed.\n",
    .examples = "  tallgrass diff old/encounters.txt PBS/encounters.txt\n"
                "  tallgrass diff before after --map route --format tsv\n",
    .options = (const cli_option[]){CLI_MAP, CLI_TABLE, CLI_NAMES, CLI_QUESTION, {0}},
    .run = run,
};
