// The compiler's public calls.
#include "compiler/stages.h"

#include <stdlib.h>

void tg_note_out_of_memory(tg_build *build) {
    build->pack = NULL;
    build->last_words = (tg_diagnostic){.is_error = true,
                                        .file = "",
                                        .message = "out of memory",
                                        .name = "",
                                        .text = "error: out of memory\n"};
}

/// A conversion reads them after the caller's own are gone.
static void keep_slots(tg_build *build) {
    const char **slots = TG_NEW(build, const char *, build->opts.slot_count);
    for (uint32_t i = 0; i < build->opts.slot_count; i++)
        slots[i] = tg_word_of(build, build->opts.slots[i]);
    build->opts.slots = slots;
}

static void compile(void *user) {
    tg_build *build = user;
    build->opts.path = tg_print(build, "%s", build->opts.path ? build->opts.path : ".");
    keep_slots(build);
    build->budget = (tg_budget){.left = TG_BUDGET_AT_FIRST, .in_force = true};
    tg_run_stages(build);
}

static void finish(void *build) {
    tg_finish_diagnostics(build);
}

tg_build *tg_compile(const tg_compile_opts *opts) {
    tg_build *build = calloc(1, sizeof *build);
    if (!build) return NULL;
    build->opts = *opts;
    if (!opts->loader.read) build->opts.loader = tg_disk_loader();
    const bool has_memory = tg_attempt(build, compile, build) || build->is_overspent;
    build->budget.in_force = false;
    if (build->is_overspent) build->pack = NULL;
    if (!has_memory || !tg_attempt(build, finish, build)) tg_note_out_of_memory(build);
    return build;
}

void tg_build_free(tg_build *build) {
    if (build) tg_arena_free(&build->arena);
    free(build);
}

const tg_pack *tg_build_pack(const tg_build *build) {
    return build->pack;
}

const void *tg_build_bytes(const tg_build *build, size_t *size) {
    *size = build->pack ? build->pack->size : 0;
    return build->pack;
}

const tg_diagnostic *tg_build_diagnostics(const tg_build *build, uint32_t *count) {
    *count = build->last_words.is_error ? 1 : build->reports.finished.count;
    return build->last_words.is_error ? &build->last_words : build->reports.finished.items;
}

const char *const *tg_build_inputs(const tg_build *build, uint32_t *count) {
    *count = build->inputs.count;
    return build->inputs.items;
}

const char *tg_build_root(const tg_build *build) {
    return build->root ? build->root : ".";
}
