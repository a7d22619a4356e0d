// Writes a replay.
#include "analysis/play/calls.h"
#include "tallgrass/replay.h"

#include <inttypes.h>
#include <stdlib.h>

struct tg_recorder {
    tg_world *world;
    tg_buffer out;
    size_t calls_end; ///< What follows it in `out` is the ending of the last `tg_recorder_text`.
    tg_call step;
    uint32_t repeats; ///< Of `step`, not yet written.
};

static void write_steps(tg_recorder *recorder) {
    if (recorder->repeats == 0) return;
    tg_write_call(&recorder->out, tg_world_pack(recorder->world), &recorder->step);
    tg_buffer_print(&recorder->out, " %u\n", recorder->repeats);
}

static void record(void *user, const tg_call *call) {
    tg_recorder *recorder = user;
    const bool is_step = call->kind == TG_CALL_STEP;
    if (is_step && call->arguments[0] == recorder->step.arguments[0] &&
        recorder->repeats < UINT32_MAX) {
        recorder->repeats++;
        return;
    }
    recorder->out.size = recorder->calls_end;
    write_steps(recorder);
    recorder->repeats = is_step;
    if (is_step) {
        recorder->step = *call;
    } else {
        tg_write_call(&recorder->out, tg_world_pack(recorder->world), call);
        tg_buffer_text(&recorder->out, "\n");
    }
    recorder->calls_end = recorder->out.size;
}

tg_recorder *tg_recorder_new(tg_world *world, const tg_world_opts *opts) {
    const tg_world_opts given = opts ? *opts : (tg_world_opts){0};
    tg_recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) return NULL;
    recorder->world = world;
    tg_buffer_print(&recorder->out,
                    TG_REPLAY_HEADING " %u\nengine " TG_VERSION "\nworld %08x\nseed %" PRIu64
                                      "\nactors %u\nevents %u\n",
                    TG_REPLAY_VERSION, tg_pack_hash(tg_world_pack(world)), given.seed, given.actors,
                    given.events);
    recorder->calls_end = recorder->out.size;
    tg_observe(world, record, recorder);
    return recorder;
}

const char *tg_recorder_text(tg_recorder *recorder) {
    recorder->out.size = recorder->calls_end;
    write_steps(recorder);
    tg_buffer_print(&recorder->out, "end %016" PRIx64 "\n", tg_hash(recorder->world));
    return recorder->out.failed ? NULL : recorder->out.text;
}

void tg_recorder_free(tg_recorder *recorder) {
    if (!recorder) return;
    tg_observe(recorder->world, NULL, NULL);
    free(recorder->out.text);
    free(recorder);
}
