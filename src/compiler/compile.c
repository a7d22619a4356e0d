// The compiler's public calls.
#include "compiler/stages.h"

#include <stdlib.h>

tg_build *tg_compile(const tg_compile_opts *opts) {
    tg_build *volatile build = calloc(1, sizeof *build);
    if (!build) return NULL;
    build->opts = *opts;
    if (!opts->loader.read) build->opts.loader = tg_disk_loader();
    if (setjmp(build->arena.out_of_memory) == 0) {
        build->opts.path = tg_print(build, "%s", opts->path ? opts->path : ".");
        tg_run_stages(build);
        tg_finish_diagnostics(build);
    } else {
        build->pack = NULL;
        build->last_words = (tg_diagnostic){.is_error = true,
                                            .file = "",
                                            .message = "out of memory",
                                            .name = "",
                                            .text = "error: out of memory\n"};
    }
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
