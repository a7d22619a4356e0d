#include "cli/question.h"
#include "system/system.h"

#include <math.h>
#include <stdio.h>

#define DEFAULT_STEPS 1000000U
/// Counts up to here are exact as doubles.
#define MAX_STEPS ((uint64_t)1 << 53)
/// Between two reports of progress: a fraction of a second.
#define BATCH ((uint64_t)1 << 24)

static const char *const columns[] = {"map",       "version",
                                      "table",     "species",
                                      "count",     "observed_percent",
                                      "percent",   "observed_steps",
                                      "steps",     "observed_any_steps",
                                      "any_steps", NULL};

typedef struct progress {
    double done, total;
    int shown; ///< In percent.
} progress;

/// A terminal gets one line that is rewritten, and a log a line for each tenth.
static void show_progress(progress *p, uint64_t steps) {
    const bool terminal = tg_errors_go_to_terminal();
    p->done += (double)steps;
    const int percent = (int)(100 * p->done / p->total);
    if (p->total <= (double)BATCH ||
        (terminal ? percent == p->shown : percent / 10 == p->shown / 10))
        return;
    p->shown = percent;
    (void)fprintf(stderr, terminal ? "simulating: %d%%\r" : "simulating: %d%%\n", percent);
}

typedef struct trial {
    const tg_pack *pack;
    const tg_table_info *info;
    const tg_table_odds *odds;
    const tg_tally *tally;
} trial;

static double percent_of(uint64_t part, uint64_t whole) {
    return whole ? 100 * (double)part / (double)whole : 0;
}

static double observed_percent(const trial *t, uint64_t count) {
    return percent_of(count, t->tally->battles + t->tally->nothing);
}

static double observed_steps(const trial *t, uint64_t count) {
    return count ? (double)t->tally->steps / (double)count : INFINITY;
}

static void print_rows(cli_sheet *sheet, const trial *t) {
    for (uint32_t i = 0; i < t->odds->species_count; i++) {
        const tg_species_odds *exact = &t->odds->species[i];
        const uint64_t count = t->tally->species[exact->species];
        cli_sheet_table(sheet, t->info);
        cli_sheet_text(sheet, tg_name(t->pack, TG_KIND_SPECIES, exact->species));
        cli_sheet_number(sheet, (double)count, 0);
        cli_sheet_number(sheet, observed_percent(t, count), 6);
        cli_sheet_number(sheet, exact->chance * 100, 6);
        cli_sheet_number(sheet, observed_steps(t, count), 6);
        cli_sheet_number(sheet, exact->steps, 6);
        cli_sheet_number(sheet, observed_steps(t, t->tally->battles), 6);
        cli_sheet_number(sheet, t->odds->steps, 6);
    }
}

static void begin_line(cli_sheet *sheet, const char *name, uint32_t width, uint64_t count) {
    cli_sheet_add(sheet, "  ");
    cli_sheet_pad(sheet, name, width);
    cli_sheet_figure(sheet, (double)count, 0, 12);
}

static void add_percents(cli_sheet *sheet, double observed, double chance) {
    cli_sheet_figure(sheet, observed, 4, 11);
    cli_sheet_add(sheet, "%");
    cli_sheet_figure(sheet, chance * 100, 4, 10);
    cli_sheet_add(sheet, "%");
}

static void end_with_steps(cli_sheet *sheet, double observed, double exact, uint32_t decimals) {
    cli_sheet_figure(sheet, observed, decimals, 16);
    cli_sheet_figure(sheet, exact, decimals, 14);
    cli_sheet_end_line(sheet);
}

static void print_share(cli_sheet *sheet, const char *name, uint32_t width, uint64_t count,
                        uint64_t whole, double chance) {
    if (count == 0 && chance == 0) return;
    begin_line(sheet, name, width, count);
    add_percents(sheet, percent_of(count, whole), chance);
    cli_sheet_end_line(sheet);
}

static void print_text(cli_sheet *sheet, const trial *t) {
    const tg_tally *tally = t->tally;
    uint32_t width = cli_widen(0, "(any encounter)");
    for (uint32_t i = 0; i < t->odds->species_count; i++)
        width = cli_widen(width, tg_name(t->pack, TG_KIND_SPECIES, t->odds->species[i].species));
    cli_add_table_name(sheet, t->info);
    cli_sheet_add(sheet, ", ");
    cli_sheet_figure(sheet, (double)tally->steps, 0, 0);
    cli_sheet_add(sheet, t->info->stepped ? " steps" : " tries");
    cli_sheet_end_line(sheet);
    cli_sheet_pad(sheet, "", width + 2);
    cli_sheet_add(sheet, "       count    observed      exact  observed ");
    cli_sheet_add(sheet, t->info->stepped ? "steps   exact steps" : "tries   exact tries");
    cli_sheet_end_line(sheet);

    for (uint32_t i = 0; i < t->odds->species_count; i++) {
        const tg_species_odds *exact = &t->odds->species[i];
        const uint64_t count = tally->species[exact->species];
        begin_line(sheet, tg_name(t->pack, TG_KIND_SPECIES, exact->species), width, count);
        add_percents(sheet, observed_percent(t, count), exact->chance);
        end_with_steps(sheet, observed_steps(t, count), exact->steps, 2);
    }
    const uint64_t kept = tally->battles + tally->nothing;
    print_share(sheet, "(nothing)", width, tally->nothing, kept, t->odds->nothing);
    print_share(sheet, "(turned away)", width, tally->turned_away, kept + tally->turned_away,
                t->odds->turned_away);
    begin_line(sheet, "(any encounter)", width, tally->battles);
    cli_sheet_pad(sheet, "", 23);
    end_with_steps(sheet, observed_steps(t, tally->battles), t->odds->steps, 6);
}

static bool simulate_table(cli_sheet *sheet, const cli_question *question, uint32_t table,
                           uint64_t steps, progress *p) {
    const tg_table_info info = tg_table_get_info(question->pack, table);
    trial t = {question->pack, &info,
               tg_odds_of(tg_answers_odds(question->answers), table, TG_ODDS_STEPS), NULL};
    tg_simulation *simulation = t.odds ? tg_simulation_new(question->world, table) : NULL;
    if (!simulation) return false;
    do {
        const uint64_t batch = steps < BATCH ? steps : BATCH;
        t.tally = tg_simulate(simulation, batch);
        show_progress(p, batch);
        steps -= batch;
    } while (steps > 0);
    (sheet->format == TG_FORMAT_TEXT ? print_text : print_rows)(sheet, &t);
    tg_simulation_free(simulation);
    return true;
}

static cli_status answer(const cli_question *question, tg_format format, uint64_t steps) {
    const tg_listing *listing = tg_list_tables(question->answers);
    if (!listing) return cli_error("out of memory");
    if (listing->unknown.noun) return cli_report_unknown(question, &listing->unknown);
    if (listing->count == 0) return cli_file_error(question->path, "there is no table to simulate");
    progress p = {.total = (double)steps * listing->count};
    cli_sheet sheet;
    cli_sheet_begin(&sheet, format, columns);
    for (uint32_t i = 0; i < listing->count && !sheet.out.failed; i++) {
        if (format == TG_FORMAT_TEXT && i > 0) cli_sheet_end_line(&sheet);
        if (simulate_table(&sheet, question, listing->tables[i].id, steps, &p)) continue;
        if (tg_answers_refused(question->answers)) break;
        sheet.out.failed = true;
    }
    if (p.shown > 0 && tg_errors_go_to_terminal()) (void)fputs("                \r", stderr);
    return cli_end_answer(question, &sheet);
}

static cli_status run(const cli_arguments *arguments) {
    uint64_t steps = DEFAULT_STEPS;
    if (!cli_number(arguments, "steps", 1, MAX_STEPS, &steps)) return CLI_BAD_USAGE;
    cli_question question;
    cli_status status = cli_open_question(arguments, arguments->operands[0], &question);
    if (status == CLI_OK) status = answer(&question, arguments->format, steps);
    cli_close_question(&question);
    return status;
}

const cli_command cli_simulate = {
    .name = "simulate",
    .operands = "PATH",
    .summary = "take many steps, and compare what comes with the odds",
    .details = "Walks through each chosen table with the runtime's own step function, winning\n"
               "every battle, and prints what it met beside the exact odds. The settings are\n"
               "held throughout, so a repel never wears off.\n",
    .examples = "  tallgrass simulate my-world --map meadow --table land --steps 10000000\n"
                "  tallgrass simulate PBS/encounters.txt --map 5 --table Land --set bicycle=true\n",
    .options =
        (const cli_option[]){CLI_MAP,
                             CLI_TABLE,
                             {"steps", "N", "steps or tries for each table (default 1000000)"},
                             CLI_QUESTION,
                             {0}},
    .run = run,
};
