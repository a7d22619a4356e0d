#include "analysis/play/fields.h"
#include "cli/pictures.h"
#include "tallgrass/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct run_state {
    const cli_arguments *arguments;
    tg_build *build;
    tg_driver *driver;
    tg_world *world;
    tg_recorder *recorder;
    cli_pictures *pictures;
    tg_buffer lines;
    bool script_failed;
} run_state;

static cli_status make_driver(run_state *run) {
    const cli_arguments *arguments = run->arguments;
    const char *keys = cli_value(arguments, "input"), *replay = cli_value(arguments, "replay");
    uint64_t repeat = 1;
    if (!cli_number(arguments, "repeat", 0, UINT32_MAX, &repeat)) return CLI_BAD_USAGE;
    if (replay && (keys || cli_value(arguments, "repeat")))
        return cli_usage_error(arguments, "--replay cannot go with --input or --repeat");
    if (replay) {
        char *text = NULL;
        size_t size = 0;
        const char *why = tg_read_file(replay, &text, &size);
        if (why) return cli_file_error(replay, "cannot read it: %s", why);
        run->driver = tg_driver_from_replay(replay, text, size);
        free(text);
    } else {
        run->driver = tg_driver_from_keys(keys ? keys : "", (uint32_t)repeat);
    }
    if (!run->driver) return cli_error("out of memory");
    const char *error = tg_driver_error(run->driver);
    if (error && !replay) return cli_usage_error(arguments, "--input: %s", error);
    if (error) (void)fprintf(stderr, "%s\n", error);
    return error ? CLI_BAD_INPUT : CLI_OK;
}

static void note_change(void *path, tg_load_change change, const char *what, const char *name) {
    char text[512];
    tg_describe_load_change(text, sizeof text, change, what, name);
    (void)fprintf(stderr, "%s: warning: %s\n", (const char *)path, text);
}

static cli_status load(tg_world *world, const char *path) {
    char *bytes = NULL;
    size_t size = 0;
    const char *why = tg_read_file(path, &bytes, &size);
    if (why) return cli_file_error(path, "cannot read it: %s", why);
    tg_load_report report = {.note = note_change, .user = (void *)path};
    const tg_result result = tg_load(world, bytes, size, &report);
    free(bytes);
    if (result == TG_OK) return CLI_OK;
    return cli_file_error(path, "cannot load this save: %s (%s, byte %u)", report.fault.cause,
                          report.fault.part, report.fault.offset);
}

static cli_status start_world(run_state *run) {
    const cli_arguments *arguments = run->arguments;
    const bool replaying = cli_value(arguments, "replay") != NULL;
    const tg_world_opts opts =
        replaying ? tg_driver_opts(run->driver) : (tg_world_opts){.seed = arguments->seed};
    run->world = tg_world_new(tg_build_pack(run->build), &opts);
    if (!run->world) return cli_error("out of memory");
    if (cli_value(arguments, "record")) run->recorder = tg_recorder_new(run->world, &opts);

    tg_trace(run->world, cli_value(arguments, "trace") != NULL);

    const char *save = cli_value(arguments, "load");
    cli_status status = save ? load(run->world, save) : CLI_OK;
    if (status == CLI_OK) status = cli_apply_settings(arguments, run->world);
    if (status == CLI_OK && !replaying) status = cli_require_start(arguments, run->world);
    return status;
}

/// Text is for reading, so it leaves out what bystanders do.
static bool is_bystanding(const tg_event *event) {
    return event->actor.serial > TG_PLAYER_SERIAL &&
           (event->kind == TG_EVENT_STEP || event->kind == TG_EVENT_JUMP ||
            ((event->kind == TG_EVENT_SPAWN || event->kind == TG_EVENT_DESPAWN) &&
             !event->creature.species));
}

static void print_event(run_state *run, const tg_event *event) {
    if (event && event->kind == TG_EVENT_ERROR && !run->script_failed) {
        run->script_failed = true;
        (void)fprintf(stderr, "%s:%d: error: this script never waits or ends, so it was stopped\n",
                      tg_text(tg_world_pack(run->world), event->text), event->value);
    }
    if (event && run->arguments->format == TG_FORMAT_TEXT && is_bystanding(event)) return;
    tg_fields fields;
    tg_describe_event(run->world, event, &fields);
    run->lines.size = 0;
    tg_add_event_line(&run->lines, &fields, run->arguments->format);
    tg_buffer_text(&run->lines, "\n");
    cli_require_memory(!run->lines.failed);
    (void)fwrite(run->lines.text, 1, run->lines.size, stdout);
}

static cli_status play_through(run_state *run) {
    if (run->arguments->format == TG_FORMAT_TSV) puts("tick\tevent\tactor\tmap\tx\ty\tdetails");
    while (tg_driver_step(run->driver, run->world)) {
        uint32_t count = 0;
        const tg_event *events = tg_events(run->world, &count);
        for (uint32_t i = 0; i < count; i++) print_event(run, &events[i]);
        cli_pictures_watch(run->pictures, run->world);
    }
    print_event(run, NULL);
    (void)fflush(stdout);
    if (tg_driver_warnings(run->driver)) (void)fputs(tg_driver_warnings(run->driver), stderr);
    return tg_driver_error(run->driver) ? cli_error("%s", tg_driver_error(run->driver)) : CLI_OK;
}

static cli_status save(const run_state *run, const char *path) {
    size_t size = tg_save_limit(run->world);
    void *bytes = malloc(size);
    const tg_result result = tg_save(run->world, bytes, size, &size);
    const cli_status status = result == TG_OK
                                  ? cli_write_file(run->build, path, bytes, size)
                                  : cli_file_error(path, "cannot save: %s", tg_result_text(result));
    free(bytes);
    return status;
}

static cli_status write_outputs(const run_state *run) {
    const char *replay = cli_value(run->arguments, "record");
    const char *save_path = cli_value(run->arguments, "save");
    cli_status status = save_path ? save(run, save_path) : CLI_OK;
    if (status == CLI_OK && replay) {
        const char *text = run->recorder ? tg_recorder_text(run->recorder) : NULL;
        status = text ? cli_write_file(run->build, replay, text, strlen(text))
                      : cli_error("out of memory");
    }
    return status;
}

static cli_status run_world(const cli_arguments *arguments) {
    run_state run = {.arguments = arguments};
    cli_status status = make_driver(&run);
    if (status == CLI_OK) run.build = cli_compile(arguments, arguments->operands[0]);
    if (status == CLI_OK) status = run.build ? start_world(&run) : CLI_BAD_INPUT;
    if (status == CLI_OK) status = cli_pictures_begin(arguments, run.build, &run.pictures);
    if (status == CLI_OK) status = play_through(&run);
    if (status == CLI_OK) status = write_outputs(&run);
    if (status == CLI_OK) status = cli_pictures_write(run.pictures, run.world);
    cli_pictures_free(run.pictures);
    free(run.lines.text);
    tg_recorder_free(run.recorder);
    tg_world_free(run.world);
    tg_driver_free(run.driver);
    tg_build_free(run.build);
    return run.script_failed ? CLI_BAD_INPUT : status;
}

const cli_command cli_run = {
    .name = "run",
    .operands = "WORLD",
    .summary = "walk a world without a window",
    .details = "Presses keys in a world and prints what happens. It dismisses text and wins\n"
               "battles, unless a replay says otherwise.\n\n"
               "Keys are up, down, left, right, a and wait (one tick), each with an optional\n"
               "count. face_up and its like turn on the spot; run and walk set the pace.\n",
    .examples = "  tallgrass run my-world --input \"right*5 a wait*60\"\n"
                "  tallgrass run my-world --input \"left right\" --repeat 100 --format json\n"
                "  tallgrass run my-world --start cave --view map --screenshot cave.png\n"
                "  tallgrass run my-world --load game.save --input up*3 --save game.save\n",
    .options =
        (const cli_option[]){
            {"input", "KEYS", "the keys to press"},
            {"repeat", "N", "press them all N times"},
            {"replay", "FILE", "follow a replay instead, with its own seed"},
            {"record", "FILE", "write a replay of this run"},
            CLI_START,
            {"load", "FILE", "begin from a save"},
            {"save", "FILE", "write a save at the end"},
            CLI_PICTURES,
            {"trace", NULL, "show each script and snippet as it begins, with its line"},
            CLI_LANGUAGE,
            CLI_SEED,
            CLI_SET,
            CLI_TABLE_FILES,
            CLI_FORMAT,
            {0},
        },
    .run = run_world,
};
