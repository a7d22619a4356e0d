#include "cli/solve_picture.h"
#include "system/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char *const kinds[] = {"solution", "unreachable", "trap", "unvisited"};
static const char *const verdicts[] = {"proven", "faulty", "not_proven"};

static void show_progress(void *user, uint32_t explored, uint32_t found) {
    time_t *shown = user;
    const bool terminal = tg_errors_go_to_terminal();
    if (time(NULL) - *shown < (terminal ? 1 : 5)) return;
    *shown = time(NULL);
    (void)fprintf(stderr, "%u states explored, %u waiting%s", explored, found - explored,
                  terminal ? "    \r" : "\n");
}

static void print_plain(FILE *out, const char *before, const char *text) {
    tg_buffer line = {0};
    tg_buffer_escaped(&line, text);
    cli_require_memory(!line.failed);
    (void)fprintf(out, "%s%s\n", before, line.text);
    free(line.text);
}

/// `stem` is where its files are, or "".
static void print_finding(const tg_pack *pack, const tg_finding *finding, tg_format format,
                          const char *stem) {
    const char *map = tg_name(pack, TG_KIND_MAP, finding->at.map),
               *keys = finding->keys ? finding->keys : "";
    if (format == TG_FORMAT_TEXT) {
        printf("%s: ", kinds[finding->kind]);
        print_plain(stdout, "", finding->message);
        if (*keys) printf("    keys: %s\n", keys);
        if (*stem && finding->replay) printf("    replay: %s.replay\n", stem);
        if (*stem) printf("    picture: %s.png\n", stem);
    } else if (format == TG_FORMAT_TSV) {
        printf("%s\t", kinds[finding->kind]);
        cli_print_cell(map);
        printf("\t%d\t%d\t%u\t%s\t", finding->at.x, finding->at.y, finding->moves, keys);
        cli_print_cell(finding->message);
        puts("");
    } else {
        const char *const fields[][2] = {
            {"map", map},
            {"message", finding->message},
            {"keys", finding->keys},
            {"goal", finding->goal ? tg_name(pack, TG_KIND_OBJECT, finding->goal) : NULL},
            {"replay", finding->replay}};
        printf("{\"finding\":\"%s\",\"x\":%d,\"y\":%d,\"moves\":%u", kinds[finding->kind],
               finding->at.x, finding->at.y, finding->moves);
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
            if (fields[i][1]) printf(",\"%s\":", fields[i][0]);
            if (fields[i][1]) cli_print_json_text(fields[i][1]);
        }
        puts("}");
    }
}

/// The user named only the folder, so nothing in it may lead elsewhere.
static cli_status name_file(tg_buffer *stem, const char *extension) {
    tg_buffer_text(stem, extension);
    if (stem->failed) return cli_error("out of memory");
    if (!tg_is_link(stem->text)) return CLI_OK;
    return cli_file_error(stem->text, "it is a link, so it was not written; remove it");
}

static cli_status write_files(const tg_build *build, const tg_finding *finding, tg_buffer *stem) {
    const size_t size = stem->size;
    cli_status status = name_file(stem, ".replay");
    if (status == CLI_OK && finding->replay)
        status = cli_write_file(build, stem->text, finding->replay, strlen(finding->replay));
    stem->size = size;
    if (status == CLI_OK) status = name_file(stem, ".png");
    if (status == CLI_OK) status = cli_write_finding_picture(build, finding, stem->text);
    if (stem->text) stem->text[size] = '\0';
    return status;
}

static void print_sentences(const char *key, const char *const *sentences, uint32_t count) {
    printf(",\"%s\":[", key);
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0) printf(",");
        cli_print_json_text(sentences[i]);
    }
    printf("]");
}

static void print_verdict(const tg_proof *proof, tg_format format, bool has_files) {
    if (format == TG_FORMAT_JSON) {
        printf("{\"verdict\":\"%s\",\"states\":%u", verdicts[proof->verdict], proof->states);
        print_sentences("assumptions", proof->assumptions, proof->assumption_count);
        print_sentences("doubts", proof->doubts, proof->doubt_count);
        puts("}");
        return;
    }
    FILE *out = format == TG_FORMAT_TEXT ? stdout : stderr;
    for (uint32_t i = 0; i < proof->doubt_count; i++)
        print_plain(out, "not proven: ", proof->doubts[i]);
    if (proof->verdict == TG_PROVEN)
        (void)fprintf(out, "proven: no player can get stuck (%u states)\n", proof->states);
    if (proof->verdict == TG_FAULTY)
        (void)fprintf(out, "failed (%u states)%s\n", proof->states,
                      has_files ? "" : "; add -o DIR for replays and pictures");
}

static cli_status report(const cli_arguments *arguments, const tg_build *build,
                         const tg_proof *proof) {
    const char *folder = cli_value(arguments, "output");
    if (folder && !tg_make_folder(folder) && errno != EEXIST)
        return cli_file_error(folder, "cannot make this folder: %s", strerror(errno));
    for (uint32_t i = 0; i < proof->assumption_count; i++)
        print_plain(stderr, "assuming: ", proof->assumptions[i]);
    if (arguments->format == TG_FORMAT_TSV) puts("finding\tmap\tx\ty\tmoves\tkeys\tmessage");
    uint32_t counts[4] = {0};
    cli_status status = CLI_OK;
    for (uint32_t i = 0; i < proof->finding_count && status == CLI_OK; i++) {
        const tg_finding *finding = &proof->findings[i];
        tg_buffer stem = {0};
        if (folder)
            tg_buffer_print(&stem, "%s/%s-%u", folder, kinds[finding->kind],
                            ++counts[finding->kind]);
        if (folder) status = write_files(build, finding, &stem);
        if (status == CLI_OK)
            print_finding(tg_build_pack(build), finding, arguments->format,
                          stem.text ? stem.text : "");
        free(stem.text);
    }
    if (status != CLI_OK) return status;
    print_verdict(proof, arguments->format, folder != NULL);
    static const cli_status statuses[] = {
        [TG_PROVEN] = CLI_OK, [TG_FAULTY] = CLI_BAD_INPUT, [TG_NOT_PROVEN] = CLI_NOT_PROVEN};
    return statuses[proof->verdict];
}

static bool read_limits(const cli_arguments *arguments, tg_solve_opts *opts) {
    uint64_t states = 0, megabytes = 0;
    if (!cli_number(arguments, "max-states", 1, 250000000, &states) ||
        !cli_number(arguments, "max-memory", 1, 4095, &megabytes))
        return false;
    opts->max_states = (uint32_t)states;
    opts->max_memory = (size_t)megabytes << 20;
    return true;
}

static cli_status solve(const cli_arguments *arguments, tg_build *build) {
    tg_solve_opts opts = {0};
    read_limits(arguments, &opts);
    cli_status status = CLI_OK;
    tg_id *fixed = TG_NEW(build, tg_id, arguments->option_count + 1);
    tg_world *world = cli_new_world(arguments, tg_build_pack(build), &status);
    if (world) status = cli_require_start(arguments, world);
    for (uint32_t i = 0; i < arguments->option_count; i++) {
        char name[256] = "";
        if (strcmp(arguments->options[i].name, "set") == 0 &&
            sscanf(arguments->options[i].value, " %255[^= ]", name) == 1)
            fixed[opts.fixed_count++] = tg_find(tg_build_pack(build), TG_KIND_VARIABLE, name);
    }
    if (status == CLI_OK) {
        time_t shown = time(NULL);
        opts.world = world;
        opts.fixed = fixed;
        opts.progress = show_progress;
        opts.user = &shown;
        const tg_proof proof = tg_solve(build, &opts);
        status = report(arguments, build, &proof);
    }
    tg_world_free(world);
    return status;
}

static cli_status run(const cli_arguments *arguments) {
    // Wrong usage is reported before anything is compiled.
    if (!read_limits(arguments, &(tg_solve_opts){0})) return CLI_BAD_USAGE;
    return cli_with_build(arguments, solve);
}

const cli_command cli_solve = {
    .name = "solve",
    .operands = "WORLD",
    .summary = "prove that no player can get stuck",
    .details = "Searches every state that a player can reach. It finds the shortest way to each\n"
               "`goal`, and any state from which one is lost; without goals, any from which the\n"
               "start is. Exit status: 0 proven, 1 a trap or an unreachable goal, 3 not proven.\n",
    .examples = "  tallgrass solve my-world\n"
                "  tallgrass solve my-world --set can_surf=true -o findings\n"
                "  tallgrass play my-world --replay findings/trap-1.replay\n",
    .options =
        (const cli_option[]){
            {"output", "DIR", "write a replay and a picture of each finding"},
            {"max-states", "N", "give up beyond N states (default 30000000)"},
            {"max-memory", "MB", "give up beyond so much memory (default 2047)"},
            CLI_SEED,
            CLI_SET,
            CLI_TABLE_FILES,
            CLI_FORMAT,
            {0},
        },
    .run = run,
};
