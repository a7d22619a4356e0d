#include "game/trail.h"

typedef struct noted_call {
    tg_call_kind kind;
    int32_t number;
    const char *name, *value; ///< Interned. Ids would not survive an edit.
} noted_call;

game_trail trail_new(void) {
    return (game_trail){.save = g_byte_array_new(),
                        .calls = g_array_new(FALSE, FALSE, sizeof(noted_call))};
}

void trail_free(game_trail *trail) {
    g_byte_array_unref(trail->save);
    g_array_unref(trail->calls);
}

void trail_mark(game_trail *trail, const tg_world *world) {
    if (trail->held || !tg_has_control(world)) return;
    size_t size = 0;
    while (tg_save(world, trail->save->data, trail->save->len, &size) == TG_ERR_MEMORY)
        g_byte_array_set_size(trail->save, (guint)size);
    g_byte_array_set_size(trail->save, (guint)size);
    g_array_set_size(trail->calls, 0);
}

static tg_result make(tg_world *world, const noted_call *call) {
    if (call->kind == TG_CALL_REPLY) return tg_reply(world, call->number);
    if (call->kind == TG_CALL_SET) return tg_set_text(world, call->name, call->value);
    tg_step(world, (uint32_t)call->number);
    return TG_OK;
}

static tg_result note_and_make(game_trail *trail, tg_world *world, noted_call call) {
    const bool idle = call.kind == TG_CALL_STEP && call.number == 0;
    if (!idle) trail->held = false;
    trail_mark(trail, world);
    const bool waiting = tg_pending(world) || (trail->held && tg_has_control(world));
    if (!(idle && waiting)) g_array_append_val(trail->calls, call);
    return make(world, &call);
}

void trail_step(game_trail *trail, tg_world *world, uint32_t input) {
    note_and_make(trail, world, (noted_call){.kind = TG_CALL_STEP, .number = (int32_t)input});
}

void trail_reply(game_trail *trail, tg_world *world, int32_t answer) {
    note_and_make(trail, world, (noted_call){.kind = TG_CALL_REPLY, .number = answer});
}

tg_result trail_set_text(game_trail *trail, tg_world *world, const char *name, const char *value) {
    return note_and_make(
        trail, world, (noted_call){TG_CALL_SET, 0, g_intern_string(name), g_intern_string(value)});
}

void trail_follow(const game_trail *trail, tg_world *world, tg_load_report *report) {
    if (tg_load(world, trail->save->data, trail->save->len, report) != TG_OK) return;
    for (guint i = 0; i < trail->calls->len; i++)
        (void)make(world, &g_array_index(trail->calls, noted_call, i));
}
