#include "cli/question.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TSV_COLUMNS "map", "version", "table", "species", "percent", "min_level", "max_level"
#define TABLE_COLUMNS "any_steps", "any_steps_90", "unit", "title", "version_when", "table_when"

static const char *const tsv_columns[] = {TSV_COLUMNS, NULL},
                         *const species_columns[] = {TSV_COLUMNS, "steps", "steps_90",
                                                     TABLE_COLUMNS, NULL},
                         *const level_columns[] = {TSV_COLUMNS, TABLE_COLUMNS, NULL};

typedef struct named_odds {
    const char *name;
    const tg_species_odds *odds;
} named_odds;

typedef struct report {
    cli_sheet sheet;
    bool by_level;
    const tg_table_info *info;
    const tg_table_odds *odds;
    named_odds *species; ///< Of the present table, in the order to print.
} report;

static int by_name(const void *a, const void *b) {
    return strcmp(((const named_odds *)a)->name, ((const named_odds *)b)->name);
}

static int by_chance(const void *left, const void *right) {
    const float a = (float)((const named_odds *)left)->odds->chance,
                b = (float)((const named_odds *)right)->odds->chance;
    return a != b ? (a < b) - (a > b) : by_name(left, right);
}

static void print_row(report *r, named_odds species, double chance, uint32_t min, uint32_t max) {
    cli_sheet *sheet = &r->sheet;
    cli_sheet_table(sheet, r->info);
    cli_sheet_text(sheet, species.name);
    cli_sheet_number(sheet, chance * 100, 6);
    cli_sheet_number(sheet, min, 0);
    cli_sheet_number(sheet, max, 0);
    if (sheet->format == TG_FORMAT_TSV) return;
    if (!r->by_level) {
        cli_sheet_number(sheet, species.odds->steps, 6);
        cli_sheet_number(sheet, species.odds->steps_90, 0);
    }
    cli_sheet_number(sheet, r->odds->steps, 6);
    cli_sheet_number(sheet, r->odds->steps_90, 0);
    cli_sheet_text(sheet, r->info->stepped ? "steps" : "tries");
    cli_sheet_text(sheet, r->info->title);
    cli_sheet_text(sheet, r->info->version_when);
    cli_sheet_text(sheet, r->info->when);
}

static void print_rows(report *r) {
    for (uint32_t i = 0; i < r->odds->species_count; i++) {
        const tg_species_odds *odds = r->species[i].odds;
        if (!r->by_level)
            print_row(r, r->species[i], odds->chance, odds->min_level, odds->max_level);
        for (uint32_t j = 0; r->by_level && j < odds->level_count; j++)
            print_row(r, r->species[i], odds->levels[j].chance, odds->levels[j].level,
                      odds->levels[j].level);
    }
}

static void add_share(cli_sheet *sheet, double share, const char *what) {
    if (share <= 0) return;
    cli_sheet_add(sheet, "; ");
    cli_sheet_figure(sheet, share * 100, 2, 0);
    cli_sheet_add(sheet, what);
}

static void print_heading(report *r, uint32_t width) {
    cli_sheet *sheet = &r->sheet;
    const tg_table_info *info = r->info;
    cli_add_table_name(sheet, info);
    if (*info->version_when || *info->when) cli_sheet_add(sheet, ", when ");
    cli_add_condition(sheet, info->version_when);
    if (*info->version_when && *info->when) cli_sheet_add(sheet, ", and ");
    cli_add_condition(sheet, info->when);
    if (!r->odds->in_force && !*info->version_when && !*info->when && info->row_count > 0)
        cli_sheet_add(sheet, " (another table is in force now)");
    cli_sheet_end_line(sheet);

    if (r->odds->steps == 1) {
        cli_sheet_add(sheet, info->stepped ? "  one at every step" : "  one at every try");
    } else if (isfinite(r->odds->steps)) {
        cli_sheet_add(sheet, "  one every ");
        cli_sheet_figure(sheet, r->odds->steps, 6, 0);
        cli_sheet_add(sheet, info->stepped ? " steps, 90% within " : " tries, 90% within ");
        cli_sheet_figure(sheet, r->odds->steps_90, 0, 0);
    } else {
        cli_sheet_add(sheet, "  nothing is met");
    }
    add_share(sheet, r->odds->nothing, "% of draws give nothing");
    add_share(sheet, r->odds->turned_away, "% of draws are turned away");
    add_share(sheet, r->odds->doubles, "% are double");
    cli_sheet_end_line(sheet);
    if (r->odds->species_count == 0) return;
    cli_sheet_pad(sheet, "", width + 2);
    cli_sheet_add(sheet, info->stepped ? "   chance  levels      steps    90%"
                                       : "   chance  levels      tries    90%");
    cli_sheet_end_line(sheet);
}

static void print_bar(cli_sheet *sheet, const char *name, uint32_t width,
                      const tg_species_odds *odds) {
    cli_sheet_add(sheet, "  ");
    cli_sheet_pad(sheet, name, width);
    cli_sheet_figure(sheet, odds->chance * 100, 2, 8);
    cli_sheet_add(sheet, "%  ");
    cli_add_levels(sheet, odds->min_level, odds->max_level, 8);
    if (odds->species) {
        cli_sheet_figure(sheet, odds->steps, 1, 9);
        cli_sheet_add(sheet, " ");
        cli_sheet_figure(sheet, odds->steps_90, 0, 6);
    }
    cli_sheet_pad(sheet, "", odds->species ? 2 : 18);
    cli_sheet_bar(sheet, odds->chance);
    cli_sheet_end_line(sheet);
}

static void print_chart(report *r) {
    uint32_t width = 0;
    for (uint32_t i = 0; i < r->odds->species_count; i++)
        width = cli_widen(width, r->species[i].name);
    print_heading(r, width);
    for (uint32_t i = 0; i < r->odds->species_count; i++) {
        const tg_species_odds *odds = r->species[i].odds;
        print_bar(&r->sheet, r->species[i].name, width, odds);
        for (uint32_t j = 0; r->by_level && odds->level_count > 1 && j < odds->level_count; j++) {
            const tg_level_odds level = odds->levels[j];
            print_bar(&r->sheet, "", width,
                      &(tg_species_odds){.chance = level.chance,
                                         .min_level = level.level,
                                         .max_level = level.level});
        }
    }
}

static void print_tables(report *r, const cli_question *question, const tg_listing *listing) {
    const bool is_text = r->sheet.format == TG_FORMAT_TEXT;
    const uint32_t details = (r->by_level ? TG_ODDS_LEVELS : 0U) |
                             (r->sheet.format == TG_FORMAT_TSV ? 0U : TG_ODDS_STEPS);
    for (uint32_t i = 0; i < listing->count; i++) {
        r->info = &listing->tables[i].info;
        r->odds = tg_odds_of(tg_answers_odds(question->answers), listing->tables[i].id, details);
        if (!r->odds) {
            if (!tg_answers_refused(question->answers)) r->sheet.out.failed = true;
            return;
        }
        for (uint32_t j = 0; j < r->odds->species_count; j++)
            r->species[j] =
                (named_odds){tg_name(question->pack, TG_KIND_SPECIES, r->odds->species[j].species),
                             &r->odds->species[j]};
        qsort(r->species, r->odds->species_count, sizeof *r->species,
              is_text ? by_chance : by_name);
        if (is_text && i > 0) cli_sheet_end_line(&r->sheet);
        (is_text ? print_chart : print_rows)(r);
    }
}

static cli_status answer(const cli_question *question, tg_format format, bool by_level) {
    const tg_listing *listing = tg_list_tables(question->answers);
    if (!listing) return cli_error("out of memory");
    if (listing->unknown.noun) return cli_report_unknown(question, &listing->unknown);
    report r = {.by_level = by_level,
                .species =
                    calloc(tg_count(question->pack, TG_KIND_SPECIES) + 1, sizeof *r.species)};
    if (!r.species) return cli_error("out of memory");
    const char *const *columns = by_level ? level_columns : species_columns;
    cli_sheet_begin(&r.sheet, format, format == TG_FORMAT_TSV ? tsv_columns : columns);
    print_tables(&r, question, listing);
    free(r.species);
    if (listing->count == 0)
        (void)fprintf(stderr, "%s: there are no tables to show\n", question->path);
    return cli_end_answer(question, &r.sheet);
}

static cli_status run(const cli_arguments *arguments) {
    const char *by = cli_value(arguments, "by");
    if (by && strcmp(by, "level") != 0 && strcmp(by, "species") != 0)
        return cli_usage_error(arguments, "--by takes 'species' or 'level', not '%s'", by);
    cli_question question;
    cli_status status = cli_open_question(arguments, arguments->operands[0], &question);
    if (status == CLI_OK)
        status = answer(&question, arguments->format, by && strcmp(by, "level") == 0);
    cli_close_question(&question);
    return status;
}

const cli_command cli_odds = {
    .name = "odds",
    .operands = "PATH",
    .summary = "state the exact chances of every table",
    .details =
        "States each species' exact chance in every table, the steps that it takes on average\n"
        "to meet it, and the steps after which it has come with 90% certainty. The settings\n"
        "that the figures assume go to standard error; --set changes them.\n",
    .examples = "  tallgrass odds my-world --set time=night\n"
                "  tallgrass odds PBS/encounters.txt --map 5 --table Land --by level\n"
                "  tallgrass odds wild_encounters.json --format tsv > odds.tsv\n",
    .options = (const cli_option[]){CLI_MAP,
                                    CLI_TABLE,
                                    {"by", "WHAT", "species (the default) or level"},
                                    CLI_NAMES,
                                    CLI_QUESTION,
                                    {0}},
    .run = run,
};
