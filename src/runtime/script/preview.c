// Follows a script as far as its first action, changing nothing.
#include "runtime/trainers/trainers.h"

/// Past either limit a script is taken to act, which is always safe.
enum { MAX_STEPS = 256, MAX_CALLS = 8 };

static bool is_idle(const tg_world *world, const tg_pack_instruction *instruction) {
    const bool engaged = world->state->machine.trainers[0] != 0;
    switch (instruction->command) {
    case TG_DO_LOCK:
    case TG_DO_RELEASE: return true;
    case TG_DO_THEN: return engaged && !tg_raw_parameter(world, instruction->a);
    case TG_DO_SAY: return engaged && instruction->b && !tg_evaluate(world, instruction->b);
    default: return false;
    }
}

/// `depth` is how much of the machine's stack lies below `next`.
static bool acts_from(const tg_world *world, uint32_t next, uint32_t depth) {
    uint32_t calls[MAX_CALLS], count = 0;
    for (uint32_t steps = 0; steps < MAX_STEPS; steps++) {
        const tg_pack_instruction *instruction = &TG_ROWS(world->pack, instructions)[next++];
        switch (instruction->command) {
        case TG_DO_END: return false;
        case TG_DO_RETURN:
            if (count == 0 && depth == 0) return false;
            next = count > 0 ? calls[--count] : world->calls[--depth];
            break;
        case TG_DO_CALL:
            if (count == MAX_CALLS) return true;
            calls[count++] = next;
            next = TG_ROWS(world->pack, scripts)[instruction->a].entry;
            break;
        case TG_DO_CHOICE:
        case TG_DO_JUMP: next = instruction->b; break;
        case TG_DO_UNLESS:
            if (!tg_evaluate(world, instruction->a)) next = instruction->b;
            break;
        default:
            if (!is_idle(world, instruction)) return true;
        }
    }
    return true;
}

bool tg_script_acts(const tg_world *world, tg_id script) {
    return acts_from(world, TG_ROWS(world->pack, scripts)[script].entry, 0);
}

bool tg_scripts_are_over(const tg_world *world) {
    const tg_machine *machine = &world->state->machine;
    return machine->next != 0 && machine->queued == 0 && !tg_pending(world) &&
           world->actors.errands == 0 && world->actors.slots[TG_PLAYER].motion == TG_MOTION_NONE &&
           !acts_from(world, machine->next, machine->depth);
}
