#include "tallgrass/guide.h"
#include "cli/question.h"
#include "system/system.h"
#include "tallgrass/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void warn_of_image(void *user, const char *path, const char *cause) {
    (void)user;
    (void)fprintf(stderr, "%s: warning: cannot use this image: %s\n", path, cause);
}

static bool is_someone_elses(const char *path) {
    const tg_file_kind kind = tg_file_kind_of(path);
    char *page = NULL;
    size_t size = 0;
    if (kind == TG_FILE_ABSENT) return false;
    const bool ours = kind == TG_FILE_PLAIN && !tg_is_link(path) &&
                      !tg_read_file(path, &page, &size) && tg_is_guide(page);
    free(page);
    return !ours;
}

static cli_status publish(const cli_question *question, const char *title, char *path) {
    if (is_someone_elses(path))
        return cli_file_error(path,
                              "it is not a guide, so nothing was written; choose another folder");
    tg_renderer *renderer =
        tg_renderer_new(question->pack, &(tg_renderer_opts){.root = tg_build_root(question->build),
                                                            .warn = warn_of_image});
    const tg_guide *guide =
        renderer ? tg_make_guide(question->answers, &(tg_guide_opts){title, renderer}) : NULL;
    tg_renderer_free(renderer);
    if (!guide) return cli_report_no_answer(question);
    for (uint32_t i = 0; i < guide->note_count; i++) {
        (void)fprintf(stderr, "%s: warning: ", question->path);
        tg_buffer note = {0};
        tg_buffer_escaped(&note, guide->notes[i]);
        (void)fprintf(stderr, "%s\n", note.text ? note.text : "");
        free(note.text);
    }
    cli_status status = cli_make_folders(path);
    if (status == CLI_OK) status = cli_write_file(question->build, path, guide->page, guide->size);
    if (status == CLI_OK)
        printf("Wrote %s: %u place%s, %u species.\n", path, guide->place_count,
               guide->place_count == 1 ? "" : "s", guide->species_count);
    return status;
}

static cli_status run(const cli_arguments *arguments) {
    const char *folder = cli_value(arguments, "output");
    if (!folder || !*folder)
        return cli_usage_error(arguments, "say where to write it, with -o DIR");
    tg_buffer path = {0};
    tg_buffer_print(&path, "%s%sindex.html", folder,
                    tg_is_separator(folder[strlen(folder) - 1]) ? "" : "/");
    if (path.failed) return cli_error("out of memory");
    cli_question question;
    cli_status status = cli_open_question(arguments, arguments->operands[0], &question);
    if (status == CLI_OK) status = publish(&question, cli_value(arguments, "title"), path.text);
    cli_close_question(&question);
    free(path.text);
    return status;
}

const cli_command cli_guide = {
    .name = "guide",
    .operands = "PATH",
    .summary = "write a field guide for players, as a web page",
    .details = "Writes DIR/index.html: every place and species with its exact odds, search, and\n"
               "switches for the conditions that matter. It works from disk and needs no network.\n"
               "--set fixes a condition in place of its switch. No other file is touched.\n",
    .examples = "  tallgrass guide my-world -o site\n"
                "  tallgrass guide PBS/encounters.txt -o site --names names.txt --title Fernvale\n",
    .options = (const cli_option[]){{"output", "DIR", "the folder to write into"},
                                    {"title", "TEXT", "the guide's heading"},
                                    CLI_NAMES,
                                    CLI_SET,
                                    CLI_TABLE_FILES,
                                    CLI_SEED,
                                    {0}},
    .run = run,
};
