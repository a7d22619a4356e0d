#include "cli/question.h"

#include <stdio.h>

static const char *const columns[] = {"map",       "version",   "table",     "species",  "percent",
                                      "min_level", "max_level", "steps",     "steps_90", "unit",
                                      "title",     "when",      "supposing", NULL};

static void print_row(cli_sheet *sheet, const char *species, const tg_habitat *place) {
    cli_sheet_table(sheet, &place->table->info);
    cli_sheet_text(sheet, species);
    cli_sheet_number(sheet, place->odds.chance * 100, 6);
    cli_sheet_number(sheet, place->odds.min_level, 0);
    cli_sheet_number(sheet, place->odds.max_level, 0);
    cli_sheet_number(sheet, place->odds.steps, 6);
    cli_sheet_number(sheet, place->odds.steps_90, 0);
    cli_sheet_text(sheet, place->table->info.stepped ? "steps" : "tries");
    cli_sheet_text(sheet, place->table->info.title);
    cli_sheet_text(sheet, place->when);
    cli_sheet_text(sheet, place->supposing);
}

static void print_line(cli_sheet *sheet, const tg_habitat *place) {
    cli_sheet_figure(sheet, place->odds.chance * 100, 2, 6);
    cli_sheet_add(sheet, "%  ");
    cli_add_levels(sheet, place->odds.min_level, place->odds.max_level, 8);
    cli_sheet_figure(sheet, place->odds.steps, 1, 7);
    cli_sheet_add(sheet, place->table->info.stepped ? " steps  " : " tries  ");
    cli_add_table_name(sheet, &place->table->info);
    if (*place->when) cli_sheet_add(sheet, ", when ");
    cli_add_condition(sheet, place->when);
    if (*place->supposing) {
        cli_sheet_add(sheet, " (figures for ");
        cli_sheet_pad(sheet, place->supposing, 0);
        cli_sheet_add(sheet, ")");
    }
    cli_sheet_end_line(sheet);
}

static cli_status answer(const cli_question *question, const char *typed, tg_format format) {
    const tg_habitats *found = tg_where(question->answers, typed);
    if (!found) return cli_report_no_answer(question);
    if (found->unknown.noun) return cli_report_unknown(question, &found->unknown);
    const char *species = tg_name(question->pack, TG_KIND_SPECIES, found->species);
    cli_sheet sheet;
    cli_sheet_begin(&sheet, format, columns);
    if (format == TG_FORMAT_TEXT) {
        cli_sheet_pad(&sheet, species, 0);
        cli_sheet_add(&sheet, found->count
                                  ? ", best chance first:\n chance  levels     on average  place"
                                  : " is in none of these tables under these settings");
        cli_sheet_end_line(&sheet);
    }
    for (uint32_t i = 0; i < found->count; i++) {
        if (format == TG_FORMAT_TEXT)
            print_line(&sheet, &found->places[i]);
        else
            print_row(&sheet, species, &found->places[i]);
    }
    if (format == TG_FORMAT_TEXT && found->roams) {
        cli_sheet_add(&sheet, "It roams: ");
        cli_sheet_pad(&sheet, found->roams, 0);
        cli_sheet_end_line(&sheet);
    }
    return cli_end_answer(question, &sheet);
}

static cli_status run(const cli_arguments *arguments) {
    cli_question question;
    cli_status status = cli_open_question(arguments, arguments->operands[0], &question);
    if (status == CLI_OK) status = answer(&question, arguments->operands[1], arguments->format);
    cli_close_question(&question);
    return status;
}

const cli_command cli_where = {
    .name = "where",
    .operands = "PATH SPECIES",
    .summary = "rank the places where a species lives",
    .details = "Lists every table that has the species, best chance first, with its conditions.\n"
               "--set holds a variable, and leaves out the places that it rules out.\n",
    .examples = "  tallgrass where my-world Dewmoth\n"
                "  tallgrass where PBS/encounters.txt burrowl --set time=night\n",
    .options = (const cli_option[]){CLI_MAP, CLI_TABLE, CLI_NAMES, CLI_QUESTION, {0}},
    .run = run,
};
