#include "cli/question.h"

#include "runtime/core/libc.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 100 };

/// The pack's own copy of the name in "NAME=VALUE".
static const char *variable_of(const tg_pack *pack, const char *setting) {
    setting += strspn(setting, " ");
    const size_t size = strcspn(setting, "= ");
    for (tg_id id = 1; id <= tg_count(pack, TG_KIND_VARIABLE); id++) {
        const char *name = tg_name(pack, TG_KIND_VARIABLE, id);
        if (strncmp(name, setting, size) == 0 && name[size] == '\0') return name;
    }
    return "";
}

static cli_status use_names(const cli_arguments *arguments, tg_answers *answers) {
    const tg_names_opts opts = {.path = cli_value(arguments, "names"),
                                .strict = strcmp(arguments->command->name, "guide") == 0};
    if (!opts.path) return CLI_OK;
    uint32_t count = 0;
    const tg_diagnostic *faults = tg_use_names(answers, &opts, &count);
    cli_status status = faults ? CLI_OK : cli_error("out of memory");
    for (uint32_t i = 0; faults && i < count; i++) {
        (void)fputs(faults[i].text, stderr);
        if (faults[i].is_error) status = CLI_BAD_INPUT;
    }
    return status;
}

cli_status cli_open_question(const cli_arguments *arguments, const char *path, cli_question *out) {
    cli_prepare_heap();
    *out = (cli_question){.path = path,
                          .build = cli_compile(arguments, path),
                          .lists_all_settings = cli_value(arguments, "assumptions") != NULL};
    if (!out->build) return CLI_BAD_INPUT;
    cli_status status = CLI_OK;
    out->pack = tg_build_pack(out->build);
    out->world = cli_new_world(arguments, out->pack, &status);
    if (!out->world) return status;

    out->held = calloc(arguments->option_count + 1, sizeof *out->held);
    for (uint32_t i = 0, count = 0; out->held && i < arguments->option_count; i++)
        if (strcmp(arguments->options[i].name, "set") == 0)
            out->held[count++] = variable_of(out->pack, arguments->options[i].value);
    const tg_question question = {cli_value(arguments, "map"), cli_value(arguments, "table"),
                                  out->held};
    if (out->held) out->answers = tg_answers_new(out->world, &question);
    return out->answers ? use_names(arguments, out->answers) : cli_error("out of memory");
}

void cli_close_question(cli_question *question) {
    tg_answers_free(question->answers);
    tg_world_free(question->world);
    tg_build_free(question->build);
    free(question->held);
}

cli_status cli_report_no_answer(const cli_question *question) {
    const uint32_t table = tg_answers_refused(question->answers);
    if (!table) return cli_error("out of memory");
    const tg_table_info info = tg_table_get_info(question->pack, table);
    return cli_file_error(question->path,
                          "a draw from %s of %s can fall in over %u ways, too many for exact odds; "
                          "narrow its levels, or roll them once",
                          info.name, info.map, TG_ODDS_MAX_WAYS);
}

cli_status cli_report_unknown(const cli_question *question, const tg_unknown *unknown) {
    tg_buffer hint = {0};
    tg_buffer_text(&hint, unknown->nearest ? "; did you mean '" : "");
    tg_buffer_escaped(&hint, unknown->nearest ? unknown->nearest : "");
    tg_buffer_text(&hint, unknown->nearest ? "'?" : "");
    cli_file_error(question->path, "found no %s '%s'%s", unknown->noun, unknown->name,
                   hint.text ? hint.text : "");
    free(hint.text);
    return CLI_BAD_INPUT;
}

static void add_setting(tg_buffer *out, const cli_question *question, tg_id variable) {
    const int32_t value = tg_get(question->world, variable);
    const uint32_t type = tg_variable_get_info(question->pack, variable).type;
    const char *word = type == TG_WORD ? tg_name(question->pack, TG_KIND_WORD, (tg_id)value) : "";
    tg_buffer_print(out, " %s=", tg_name(question->pack, TG_KIND_VARIABLE, variable));
    if (type == TG_NUMBER) tg_buffer_print(out, "%d", value);
    if (type == TG_FLAG) tg_buffer_text(out, value ? "true" : "false");
    if (type == TG_WORD) tg_buffer_escaped(out, *word ? word : "other");
}

/// Of the many variables that a step rule reads: those that were set, and those that often are.
static bool is_worth_naming(const cli_question *question, tg_id variable) {
    static const char *const usual[] = {"weather", "bicycle", "lead_level", "repel", "lure"};
    const char *name = tg_name(question->pack, TG_KIND_VARIABLE, variable);
    for (size_t i = 0; i < TG_COUNT_OF(usual); i++)
        if (strcmp(name, usual[i]) == 0) return true;
    for (const char **held = question->held; *held; held++)
        if (strcmp(name, *held) == 0) return true;
    return question->lists_all_settings;
}

static void add_settings(tg_buffer *out, const cli_question *question, const char *heading,
                         bool of_rule) {
    const tg_odds *odds = tg_answers_odds(question->answers);
    size_t line_start = out->size;
    uint32_t count = 0, unnamed = 0;
    for (tg_id id = 1; id <= tg_count(question->pack, TG_KIND_VARIABLE); id++) {
        const uint32_t how = tg_odds_dependence(odds, id);
        if (how == 0 || (how == TG_DEPENDS_RULE) != of_rule) continue;
        if (count++ == 0) tg_buffer_text(out, heading);
        if (of_rule && !is_worth_naming(question, id)) {
            unnamed++;
            continue;
        }
        if (out->size - line_start > LINE_WIDTH - 25) {
            line_start = out->size;
            tg_buffer_text(out, "\n ");
        }
        add_setting(out, question, id);
    }
    if (unnamed > 0)
        tg_buffer_print(out, "%s %u default%s (see --assumptions)", unnamed < count ? " and" : "",
                        unnamed, unnamed == 1 ? "" : "s");
    if (count > 0) tg_buffer_text(out, "\n");
}

static void print_assumptions(const cli_question *question) {
    tg_buffer out = {0};
    add_settings(&out, question, "assumed by the tables:", false);
    add_settings(&out, question, "assumed by the rules:", true);
    const uint32_t omissions = tg_odds_omissions(tg_answers_odds(question->answers));
    if (omissions & TG_OMITS_ROAMERS)
        tg_buffer_text(&out,
                       "assumed: no roamer is in the area; one that is takes its share first\n");
    if (omissions & TG_OMITS_HOTSPOTS)
        tg_buffer_text(&out, "assumed: the line is not cast into a hotspot\n");
    if (omissions & TG_OMITS_STEPS_OFF)
        tg_buffer_text(&out,
                       "assumed: steps start battles; where `step_encounters` turns them off, "
                       "only the species' chances hold, for visible creatures\n");
    (void)fflush(stdout);
    if (out.text) (void)fputs(out.text, stderr);
    free(out.text);
}

cli_status cli_end_answer(const cli_question *question, cli_sheet *sheet) {
    const cli_status status = cli_sheet_end(sheet);
    if (tg_answers_refused(question->answers)) return cli_report_no_answer(question);
    print_assumptions(question);
    return status;
}

void cli_sheet_table(cli_sheet *sheet, const tg_table_info *info) {
    cli_sheet_text(sheet, info->map);
    cli_sheet_text(sheet, info->version);
    cli_sheet_text(sheet, info->name);
}

/// What a label adds to its map's id: "Night" of gRoute1_Night in MAP_ROUTE1, and "" of gRoute1.
static const char *label_past_map(const char *label, const char *map) {
    if (*label != 'g' || strncmp(map, "MAP_", strlen("MAP_")) != 0) return label;
    const char *rest = label + 1;
    for (map += strlen("MAP_"); *map != '\0'; map++) {
        rest += strspn(rest, "_");
        if (*map != '_' && toupper((unsigned char)*rest++) != toupper((unsigned char)*map))
            return label;
    }
    return *rest == '\0' || *rest == '_' ? rest + strspn(rest, "_") : label;
}

void cli_add_table_name(cli_sheet *sheet, const tg_table_info *info) {
    cli_sheet_pad(sheet, info->map, 0);
    if (*info->title) {
        cli_sheet_add(sheet, " ");
        cli_sheet_pad(sheet, info->title, 0);
    }
    const char *version = label_past_map(info->version, info->map);
    if (*version && strcmp(info->version, "0") != 0) {
        cli_sheet_add(sheet, " [");
        cli_sheet_pad(sheet, version, 0);
        cli_sheet_add(sheet, "]");
    }
    cli_sheet_add(sheet, ": ");
    cli_sheet_pad(sheet, info->name, 0);
}

void cli_add_condition(cli_sheet *sheet, const char *condition) {
    static const char *const wordings[][2] = {{"emerald_fallback", "no other time has a table"},
                                              {"emerald_", "it is "},
                                              {"essentials_", "it is "}};
    for (const char *at = condition; *at != '\0';) {
        const bool begins_word = at == condition || at[-1] == ' ' || at[-1] == '(';
        size_t i = begins_word ? 0 : TG_COUNT_OF(wordings);
        while (i < TG_COUNT_OF(wordings) &&
               strncmp(at, wordings[i][0], strlen(wordings[i][0])) != 0)
            i++;
        if (i < TG_COUNT_OF(wordings)) {
            cli_sheet_add(sheet, wordings[i][1]);
            at += strlen(wordings[i][0]);
        } else {
            cli_sheet_pad(sheet, (const char[]){*at++, '\0'}, 0);
        }
    }
}

void cli_add_levels(cli_sheet *sheet, uint32_t min, uint32_t max, uint32_t width) {
    const size_t start = sheet->out.size;
    cli_sheet_figure(sheet, min, 0, 0);
    if (max != min) {
        cli_sheet_add(sheet, "..");
        cli_sheet_figure(sheet, max, 0, 0);
    }
    const uint32_t used = (uint32_t)(sheet->out.size - start);
    if (used < width) cli_sheet_pad(sheet, "", width - used);
}
