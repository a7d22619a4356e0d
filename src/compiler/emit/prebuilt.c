// A pack can stand in for the world that it was built from.
#include "compiler/stages.h"

static bool is_pack(const tg_source *source) {
    return tg_begins_pack(source->text, source->size);
}

static void open_pack(tg_build *build, tg_source *source) {
    const tg_at at = tg_at_offset(source, TG_WHOLE_FILE);
    if (source->path != tg_join_path(build, ".", build->opts.path)) {
        tg_error(build, at, "a pack cannot be part of a world; use its sources");
        return;
    }
    tg_fault fault;
    build->is_prebuilt = true;
    if (tg_pack_open(source->text, source->size, &build->pack, &fault) != TG_OK)
        tg_error(build, at, "cannot open this pack: %s (%s, byte %u)", fault.cause, fault.part,
                 fault.offset);
}

const tg_file_format tg_pack_format = {.recognises = is_pack, .load = open_pack};
