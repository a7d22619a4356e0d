// From a command's arguments to a build and a world.
#include "cli/cli.h"
#include "compiler/build.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

tg_build *cli_compile_quietly(const cli_arguments *arguments, tg_compile_opts opts) {
    const char **slots = calloc(arguments->option_count + 1, sizeof *slots);
    for (uint32_t i = 0; slots && i < arguments->option_count; i++)
        if (strcmp(arguments->options[i].name, "slots") == 0)
            slots[opts.slot_count++] = arguments->options[i].value;
    opts.slots = slots;
    opts.encoding = cli_value(arguments, "encoding");
    opts.start = cli_value(arguments, "start");
    tg_build *build = slots ? tg_compile(&opts) : NULL;
    free(slots);
    if (!build) cli_error("out of memory");
    return build;
}

void cli_print_diagnostics(const tg_build *build, const char *hidden) {
    uint32_t count = 0;
    const tg_diagnostic *diagnostics = tg_build_diagnostics(build, &count);
    for (uint32_t i = 0; i < count; i++)
        if (!hidden || strcmp(diagnostics[i].name, hidden) != 0)
            (void)fputs(diagnostics[i].text, stderr);
}

tg_build *cli_compile(const cli_arguments *arguments, const char *path) {
    tg_build *build = cli_compile_quietly(arguments, (tg_compile_opts){.path = path});
    if (!build) return NULL;
    cli_print_diagnostics(build, NULL);
    if (tg_build_pack(build)) return build;
    tg_build_free(build);
    return NULL;
}

/// What a command allocates in the build's memory unwinds to here if that runs out.
static cli_status guarded(const cli_arguments *arguments, tg_build *build,
                          cli_status (*work)(const cli_arguments *arguments, tg_build *build)) {
    if (setjmp(build->arena.out_of_memory) != 0) return cli_error("out of memory");
    return work(arguments, build);
}

cli_status cli_with_build(const cli_arguments *arguments,
                          cli_status (*work)(const cli_arguments *arguments, tg_build *build)) {
    tg_build *build = cli_compile(arguments, arguments->operands[0]);
    const cli_status status = build ? guarded(arguments, build, work) : CLI_BAD_INPUT;
    tg_build_free(build);
    return status;
}

cli_status cli_report_name(const tg_pack *pack, tg_kind kind, const char *name) {
    enum { LISTED = 12 };
    tg_nearest nearest = tg_nearest_to(name);
    tg_buffer names = {0};
    for (tg_id id = 1; id <= tg_count(pack, kind); id++) {
        tg_consider(&nearest, tg_name(pack, kind, id));
        if (id > LISTED) continue;
        tg_buffer_text(&names, id > 1 ? ", " : "");
        tg_buffer_escaped(&names, id < LISTED ? tg_name(pack, kind, id) : "...");
    }
    const char *noun = tg_kind_noun(kind);
    if (nearest.best)
        cli_error("unknown %s '%s'; did you mean '%s'?", noun, name, nearest.best);
    else
        cli_error("unknown %s '%s'; the world has %s", noun, name,
                  names.text ? names.text : "none");
    free(names.text);
    return CLI_BAD_INPUT;
}

static cli_status report_variable(const tg_pack *pack, const char *name) {
    tg_nearest nearest = tg_nearest_to(name);
    for (tg_id id = 1; id <= tg_count(pack, TG_KIND_VARIABLE); id++)
        tg_consider(&nearest, tg_name(pack, TG_KIND_VARIABLE, id));
    if (nearest.best)
        return cli_error("--set: unknown variable '%s'; did you mean '%s'?", name, nearest.best);
    return cli_error("--set: unknown variable '%s'", name);
}

static void list_values(tg_buffer *out, const tg_pack *pack, const tg_variable_info *info) {
    if (info->type == TG_FLAG) tg_buffer_text(out, "true or false");
    if (info->type == TG_NUMBER) tg_buffer_print(out, "from %d to %d", info->min, info->max);
    for (uint32_t i = 0; i < info->word_count; i++)
        tg_buffer_print(out, "%s%s", i ? ", " : "", tg_name(pack, TG_KIND_WORD, info->words[i]));
}

static cli_status apply_setting(tg_world *world, const char *name, const char *value) {
    const tg_pack *pack = tg_world_pack(world);
    const tg_result result = tg_set_text(world, name, value);
    if (result == TG_ERR_UNKNOWN) return report_variable(pack, name);
    const tg_id id = tg_find(pack, TG_KIND_VARIABLE, name);
    const tg_variable_info info = tg_variable_get_info(pack, id);
    bool known = info.type != TG_WORD;
    for (uint32_t i = 0; i < info.word_count; i++)
        known = known || info.words[i] == (tg_id)tg_get(world, id);
    if (result == TG_OK && known) return CLI_OK;

    tg_buffer values = {0};
    list_values(&values, pack, &info);
    if (result == TG_OK)
        (void)fprintf(stderr, "tallgrass: warning: nothing tests '%s' for '%s'; it knows: %s\n",
                      name, value, values.text);
    else
        cli_error("--set: '%s' cannot be '%s'; it takes: %s", name, value, values.text);
    free(values.text);
    return result == TG_OK ? CLI_OK : CLI_BAD_INPUT;
}

static char *trim(char *text) {
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == ' ') text[--size] = '\0';
    return text + strspn(text, " ");
}

cli_status cli_apply_settings(const cli_arguments *arguments, tg_world *world) {
    const char *wanted = cli_value(arguments, "language");
    const tg_id language = tg_find_language(tg_world_pack(world), wanted);
    if (wanted && !language) return cli_report_name(tg_world_pack(world), TG_KIND_LANGUAGE, wanted);
    tg_use_language(world, language);
    cli_status status = CLI_OK;
    for (uint32_t i = 0; i < arguments->option_count && status == CLI_OK; i++) {
        if (strcmp(arguments->options[i].name, "set") != 0) continue;
        char *name = strdup(arguments->options[i].value);
        if (!name) return cli_error("out of memory");
        char *value = name + strcspn(name, "=");
        *value++ = '\0';
        status = apply_setting(world, trim(name), trim(value));
        free(name);
    }
    return status;
}

tg_world *cli_new_world(const cli_arguments *arguments, const tg_pack *pack, cli_status *status) {
    tg_world *world = tg_world_new(pack, &(tg_world_opts){.seed = arguments->seed});
    *status = world ? cli_apply_settings(arguments, world) : cli_error("out of memory");
    if (*status == CLI_OK) return world;
    tg_world_free(world);
    return NULL;
}

cli_status cli_require_start(const cli_arguments *arguments, const tg_world *world) {
    if (tg_view_player(world).at.map) return CLI_OK;
    return cli_file_error(arguments->operands[0],
                          "the world has no start: add an object of class `start` in Tiled, an "
                          "@ to a grid, or a line `start MAP X Y` to a .tg file");
}
