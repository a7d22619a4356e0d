#include "analysis/explain.h"
#include "cli/sheet.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const verdicts[] = {
    [TG_STEP_OUT] = "out", [TG_STEP_IN] = "in", [TG_STEP_MAYBE] = "maybe"};

static void print_text(cli_sheet *sheet, tg_build *build, const tg_explanation *sequence) {
    uint32_t snippets = 0, places = 0;
    for (uint32_t i = 0; i < sequence->steps.count; i++) {
        snippets = cli_widen(snippets, sequence->steps.items[i].snippet);
        places = cli_widen(places, tg_describe_place(build, sequence->steps.items[i].at));
    }
    cli_sheet_add(sheet,
                  tg_print(build, "%s, stack depth %u%s%s", sequence->sequence, sequence->depth,
                           *sequence->remark ? "; " : "", sequence->remark));
    cli_sheet_end_line(sheet);
    for (uint32_t i = 0; i < sequence->steps.count; i++) {
        const tg_explained_step *step = &sequence->steps.items[i];
        cli_sheet_add(sheet, "  ");
        cli_sheet_pad(sheet, verdicts[step->verdict], 7);
        cli_sheet_pad(sheet, step->snippet, snippets);
        cli_sheet_add(sheet, "  ");
        cli_sheet_pad(sheet, tg_describe_place(build, step->at), places);
        cli_sheet_add(sheet, "  ");
        cli_sheet_pad(sheet, step->why, 0);
        cli_sheet_end_line(sheet);
    }
}

static void print_rows(cli_sheet *sheet, tg_build *build, const tg_explanation *sequence) {
    for (uint32_t i = 0; i < sequence->steps.count; i++) {
        const tg_explained_step *step = &sequence->steps.items[i];
        cli_sheet_text(sheet, sequence->sequence);
        cli_sheet_text(sheet, step->snippet);
        cli_sheet_text(sheet, verdicts[step->verdict]);
        cli_sheet_text(sheet, step->condition);
        cli_sheet_text(sheet, step->why);
        cli_sheet_text(sheet, tg_source_of(build, step->at)->path);
        cli_sheet_number(sheet, tg_line_of(build, step->at), 0);
        cli_sheet_number(sheet, sequence->depth, 0);
        cli_sheet_text(sheet, sequence->remark);
    }
}

static cli_status explain(const cli_arguments *arguments, tg_build *build, tg_id trainer) {
    static const char *const columns[] = {"sequence", "snippet", "verdict", "condition", "why",
                                          "file",     "line",    "depth",   "remark",    NULL};
    cli_status status = CLI_OK;
    tg_world *world = cli_new_world(arguments, build->pack, &status);
    if (!world) return status;
    bool *known = TG_NEW(build, bool, tg_count(build->pack, TG_KIND_VARIABLE) + 1);
    for (uint32_t i = 0; i < arguments->option_count; i++) {
        if (strcmp(arguments->options[i].name, "set") != 0) continue;
        const char *name = arguments->options[i].value + strspn(arguments->options[i].value, " ");
        known[tg_lookup(TG_KIND_VARIABLE, tg_intern(build, name, strcspn(name, " =")))] = true;
    }
    cli_sheet sheet;
    cli_sheet_begin(&sheet, arguments->format, columns);
    for (uint32_t spotted = 0; spotted < 2; spotted++) {
        const tg_explanation sequence = tg_explain(build, trainer, spotted, world, known);
        const bool is_text = arguments->format == TG_FORMAT_TEXT;
        if (is_text && spotted) cli_sheet_end_line(&sheet);
        (is_text ? print_text : print_rows)(&sheet, build, &sequence);
    }
    tg_world_free(world);
    return cli_sheet_end(&sheet);
}

static cli_status explain_named(const cli_arguments *arguments, tg_build *build) {
    const char *path = arguments->operands[0], *name = arguments->operands[1];
    if (build->is_prebuilt)
        return cli_file_error(path, "a pack keeps no sequences; name the world's sources");
    const tg_id trainer = tg_find(build->pack, TG_KIND_TRAINER, name);
    return trainer ? explain(arguments, build, trainer)
                   : cli_report_name(build->pack, TG_KIND_TRAINER, name);
}

static cli_status run(const cli_arguments *arguments) {
    return cli_with_build(arguments, explain_named);
}

const cli_command cli_explain = {
    .name = "explain",
    .operands = "WORLD TRAINER",
    .summary = "show a trainer's sequences, step by step",
    .details = "Lists the steps that run when a trainer is talked to and when it spots the\n"
               "player. Each is in, out, or maybe: decided while playing, unless --set says.\n",
    .examples = "  tallgrass explain my-world wren\n"
                "  tallgrass explain my-world wren --set wren.beaten=true --format json\n",
    .options = (const cli_option[]){CLI_SET, CLI_TABLE_FILES, CLI_FORMAT, {0}},
    .run = run,
};
