// Follows every call, so that the stack can be exactly as deep as the world needs.
#include "compiler/script/script.h"

typedef struct visit {
    enum { UNSEEN, OPEN, DONE } mark;
    uint32_t next;   ///< The instruction to go on from.
    uint32_t depth;  ///< Of the calls below it.
    uint32_t battle; ///< An instruction in or below it that starts a trainer battle.
} visit;

static tg_at place_of(const tg_build *build, uint32_t instruction) {
    return build->scripts->instructions.items[instruction - 1];
}

static void report_battle(tg_build *build, uint32_t instruction) {
    tg_error(build, place_of(build, instruction),
             "a battle cannot start inside another's sequence");
    tg_hint(build, "start it from the trainer's `on_win` script");
}

/// Goes on through a script until it calls one that is unseen, and returns that; else 0.
static tg_id scan(tg_build *build, visit *visits, tg_id id) {
    const tg_model_script *scripts = build->scripts->scripts.items;
    visit *here = &visits[id];
    for (; here->next < scripts[id - 1].end; here->next++) {
        const tg_pack_instruction instruction = TG_OUT(build, instructions)[here->next];
        if (instruction.command == TG_DO_ENGAGE) here->battle = here->next;
        if (instruction.command != TG_DO_CALL || instruction.a == 0) continue;
        const visit *called = &visits[instruction.a];
        if (called->mark == UNSEEN) return instruction.a;
        if (called->mark == OPEN &&
            (scripts[id - 1].is_sequence || scripts[instruction.a - 1].is_sequence)) {
            report_battle(build, here->battle ? here->battle : here->next);
        } else if (called->mark == OPEN) {
            tg_error(build, place_of(build, here->next),
                     "this call leads back to '%s', which is still running",
                     scripts[instruction.a - 1].owner.key);
            tg_hint(build, "scripts cannot call themselves; repeat with `while`");
        }
        if (called->depth >= here->depth) here->depth = called->depth + 1;
        if (called->battle) here->battle = called->battle;
    }
    if (scripts[id - 1].is_sequence && here->battle) report_battle(build, here->battle);
    return 0;
}

void tg_measure_calls(tg_build *build) {
    const uint32_t count = build->scripts->scripts.count;
    visit *visits = TG_NEW(build, visit, count + 1);
    tg_id *path = TG_NEW(build, tg_id, count + 1);
    uint32_t deepest = 0;
    for (tg_id root = 1; root <= count; root++) {
        uint32_t length = 0;
        for (tg_id next = visits[root].mark == UNSEEN ? root : 0; next || length > 0;) {
            if (next) {
                visits[next] = (visit){.mark = OPEN, .next = TG_OUT(build, scripts)[next].entry};
                path[length++] = next;
            }
            next = scan(build, visits, path[length - 1]);
            if (!next) visits[path[--length]].mark = DONE;
        }
        build->scripts->scripts.items[root - 1].depth = visits[root].depth;
        if (visits[root].depth > deepest) deepest = visits[root].depth;
    }
    TG_OUT(build, script_settings)[1].depth = deepest;
}
