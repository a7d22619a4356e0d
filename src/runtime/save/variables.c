// Variables in a save: each a name, a type, and a number or a word.
#include "runtime/save/codec.h"

static void save_variables(const tg_world *world, tg_writer *out) {
    for (tg_id id = 1; id < TG_ROW_COUNT(world->pack, variables); id++) {
        const tg_pack_variable *row = &world->rows.variables[id];
        const int32_t value = tg_variable(world, id);
        // A world has thousands of flags and few are set, so one that was never set is left out.
        // So is what the standard library declares and nobody has changed.
        const bool is_idle =
            value == row->initial && (row->standard || (row->type == TG_FLAG && value == 0));
        if (row->local || (is_idle && !out->worst)) continue;
        tg_write_key(out, TG_KIND_VARIABLE, id);
        tg_write_up_to(out, row->type, TG_WORD);
        if (row->type == TG_WORD)
            tg_write_name(out, TG_KIND_WORD, (tg_id)value);
        else if (row->type == TG_FLAG)
            tg_write_up_to(out, (uint32_t)value * 2, 2); // The same byte as a signed number.
        else
            tg_write_signed(out, value);
    }
}

static void load_variables(tg_world *world, tg_reader *in) {
    while (tg_read_more(in)) {
        const tg_id id = tg_read_name(in, TG_KIND_VARIABLE);
        const tg_pack_variable *row = &TG_ROWS(in->pack, variables)[id];
        const char *name = in->name;
        const bool is_word = tg_read_up_to(in, TG_WORD) == TG_WORD;
        const int32_t value =
            is_word ? (int32_t)tg_read_name(in, TG_KIND_WORD) : tg_read_signed(in);
        if (!in->apply) continue;

        const bool fits = id && !row->local && is_word == (row->type == TG_WORD) &&
                          !(is_word && !value && *in->name);
        const bool accepted = fits && tg_variable_accepts(in->pack, id, value);
        // A number whose range has shrunk is nearer the truth at its limit than at its default.
        if (accepted || (fits && !is_word)) tg_assign(world, id, value);
        if (!accepted) tg_read_dropped(in, "variable", name);
    }
}

const tg_save_section tg_variables_section = {"VARS", "variables", save_variables, load_variables};
