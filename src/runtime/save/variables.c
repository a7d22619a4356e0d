// Variables in a save: each a name, a type, and a number or a word.
#include "runtime/save/codec.h"

/// A world has thousands of flags and few are set, so one that was never set is left out. So is
/// what the standard library declares and nobody has changed.
static bool is_worth_saving(const tg_world *world, tg_id id) {
    const tg_pack_variable *row = &TG_ROWS(world->pack, variables)[id];
    if (row->standard && tg_variable(world, id) == row->initial) return false;
    return !row->local &&
           (row->type != TG_FLAG || row->initial != 0 || tg_variable(world, id) != 0);
}

static void save(const tg_world *world, tg_writer *out) {
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, variables); id++) {
        if (!is_worth_saving(world, id)) continue;
        const uint32_t type = TG_ROWS(world->pack, variables)[id].type;
        tg_write_name(out, world->pack, TG_KIND_VARIABLE, id);
        tg_write_number(out, type);
        if (type == TG_WORD)
            tg_write_name(out, world->pack, TG_KIND_WORD, (tg_id)tg_variable(world, id));
        else
            tg_write_signed(out, tg_variable(world, id));
    }
}

static void load(tg_world *world, tg_reader *in) {
    const tg_pack *pack = world->pack;
    while (tg_read_more(in)) {
        const char *name = tg_read_text(in);
        const bool is_word = tg_read_up_to(in, TG_WORD) == TG_WORD;
        const char *word = is_word ? tg_read_text(in) : "";
        int32_t value = is_word ? 0 : tg_read_signed(in);
        if (!in->apply) continue;

        const tg_id id = tg_find(pack, TG_KIND_VARIABLE, name);
        if (is_word) value = (int32_t)tg_find(pack, TG_KIND_WORD, word);
        const bool fits = id && !TG_ROWS(pack, variables)[id].local &&
                          is_word == (TG_ROWS(pack, variables)[id].type == TG_WORD) &&
                          (value != 0 || *word == '\0');
        const bool accepted = fits && tg_variable_accepts(pack, id, value);
        // A number whose range has shrunk is nearer the truth at its limit than at its default.
        if (accepted || (fits && !is_word)) tg_assign(world, id, value);
        if (!accepted) tg_read_changed(in, TG_LOAD_DROPPED, "variable", name);
    }
}

static size_t limit(const tg_world *world) {
    const size_t word = tg_saved_name_limit(world->pack, TG_KIND_WORD);
    size_t size = 0;
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, variables); id++) {
        const uint32_t type = TG_ROWS(world->pack, variables)[id].type;
        const size_t number = type == TG_FLAG ? 1 : TG_SAVED_NUMBER_LIMIT;
        size += tg_text_size(tg_name(world->pack, TG_KIND_VARIABLE, id)) + 2;
        size += type == TG_WORD ? word : number;
    }
    return size;
}

const tg_save_section tg_variables_section = {"VARS", "variables", save, load, limit};
