// Runs instructions: the flow of control, variables and requests.
#include "runtime/encounters/encounters.h"
#include "runtime/features/features.h"
#include "runtime/script/script.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"
#include "runtime/world/choose.h"

/// Instructions in one tick before a script is taken for an endless loop.
enum { BUDGET = 100000 };

tg_event *tg_emit_at_line(tg_world *world, tg_event_kind kind) {
    const tg_pack_line *line = TG_ROW_OR_ZERO(world->pack, lines, world->state->machine.next - 1);
    tg_event *event = tg_emit(world, kind);
    event->text = line->file;
    event->value = (int32_t)line->number;
    return event;
}

void tg_queue_script(tg_world *world, tg_id script, tg_id self) {
    tg_machine *machine = &world->state->machine;
    if (script == 0) return;
    if (machine->queued == TG_SCRIPT_QUEUE) {
        tg_event *event = tg_emit(world, TG_EVENT_FULL);
        event->object = self;
        event->value = TG_FULL_SCRIPTS;
        return;
    }
    machine->queue[machine->queued++] = (tg_queued_script){script, self};
    machine->busy = true;
}

void tg_queue_map_scripts(tg_world *world, bool entered) {
    const tg_pack_map_scripts *scripts = &TG_ROWS(world->pack, map_scripts)[world->state->map];
    if (entered) tg_queue_script(world, scripts->on_enter, 0);
    tg_queue_script(world, scripts->on_load, 0);
}

tg_result tg_start_script(tg_world *world, tg_id script) {
    if (!TG_ROW_OR_ZERO(world->pack, scripts, script)->name) return TG_ERR_UNKNOWN;
    if (!tg_has_control(world)) return TG_ERR_BUSY;
    tg_note(world, TG_CALL_SCRIPT, script, 0);
    tg_queue_script(world, script, 0);
    return TG_OK;
}

void tg_trace(tg_world *world, bool on) {
    world->tracing = on;
}

static void enter(tg_world *world, tg_id id) {
    const tg_pack_script *script = &TG_ROWS(world->pack, scripts)[id];
    world->state->machine.next = script->entry;
    if (!world->tracing || !script->label) return;
    tg_event *event = tg_emit(world, TG_EVENT_SNIPPET);
    event->name = script->label;
    event->text = script->line.file;
    event->value = (int32_t)script->line.number;
}

/// Returns to the caller at `depth`, or with none, ends the script.
static void unwind(tg_world *world, uint32_t depth) {
    tg_machine *machine = &world->state->machine;
    machine->next = depth > 0 && depth <= machine->depth ? world->calls[depth - 1] : 0;
    // Zeroed, so that the hash does not remember what is over.
    while (machine->depth > 0 && machine->depth >= depth) world->calls[--machine->depth] = 0;
    if (machine->resume_depth > machine->depth) machine->resume_depth = 0;
}

static void give_control_back(tg_world *world) {
    TG_EACH (i, world->script_settings->locals) {
        const tg_id local = world->rows.ids[i];
        tg_assign(world, local, world->rows.variables[local].initial);
    }
    world->state->machine = (tg_machine){0};
    world->sight_due = true;
}

static bool begin_next_script(tg_world *world) {
    tg_machine *machine = &world->state->machine;
    if (tg_features_are_moving(world)) return false;
    if (machine->queued == 0) {
        give_control_back(world);
        return false;
    }
    const tg_queued_script first = machine->queue[0];
    machine->queued--;
    for (uint32_t i = 0; i < machine->queued; i++) machine->queue[i] = machine->queue[i + 1];
    machine->queue[machine->queued] = (tg_queued_script){0};
    machine->self = first.self;
    enter(world, first.script);
    return true;
}

/// The rest of the queue goes too, since it may be what keeps the loop going.
static void stop_runaway(tg_world *world) {
    // A loop may have filled the queue of events, and this is the one that explains the others.
    tg_event_queue *events = &world->events;
    const bool full = events->count + 2 > events->capacity && events->capacity >= 2;
    if (full) {
        events->count = events->capacity - 2;
        events->overflowed = false;
    }
    tg_emit_at_line(world, TG_EVENT_ERROR);
    events->overflowed = events->overflowed || full;
    unwind(world, 0);
    give_control_back(world);
}

/// A message of 0 is none.
static inline void say(tg_world *world, tg_id message, tg_id speaker) {
    const tg_pack_message *row = TG_ROW_OR_ZERO(world->pack, messages, message);
    if (!row->name) return;
    const uint32_t slot = speaker ? tg_slot_of(world, speaker) : TG_NOBODY;
    tg_request *pending = &world->state->request;
    pending->kind = TG_EVENT_SAY;
    if (slot != TG_NOBODY) pending->actor = tg_handle_of(world, slot);
    pending->object = speaker;
    pending->text = row->text;
    pending->message = message;
    pending->lowest = INT32_MIN;
    pending->highest = INT32_MAX;
}

static tg_id take_speaker(tg_machine *machine) {
    const tg_id speaker = machine->speaker ? machine->speaker : machine->self;
    machine->speaker = 0;
    return speaker;
}

static void ask(tg_world *world, const tg_pack_instruction *instruction) {
    say(world, instruction->a, take_speaker(&world->state->machine));
    world->state->request.kind = TG_EVENT_ASK;
    world->state->request.lowest = 0;
    world->state->request.highest = (int32_t)instruction->b - 1;
}

static void request(tg_world *world, tg_id id) {
    const tg_pack_request *declared = &TG_ROWS(world->pack, requests)[id];
    tg_request *pending = &world->state->request;
    pending->kind = TG_EVENT_REQUEST;
    pending->name = id;
    pending->lowest = declared->lowest;
    pending->highest = declared->highest;
}

/// Most writes are of a request's arguments and answer, which nothing outside a script watches.
static inline void assign(tg_world *world, tg_id variable, int32_t value) {
    const tg_pack_variable *row = &world->rows.variables[variable];
    if (row->local && row->type != TG_FLAG && value >= row->min && value <= row->max)
        world->numbers[row->slot] = value;
    else
        tg_assign(world, variable, value);
}

/// Carries out the instructions that neither jump nor are common.
static bool perform(tg_world *world, const tg_pack_instruction *instruction) {
    const uint32_t a = instruction->a, b = instruction->b;
    switch (instruction->command) {
    case TG_DO_ADD_RANDOM: {
        const uint32_t roll = tg_choose(world, TG_STREAM_SCRIPTS, b, NULL, 0);
        tg_assign(world, a, (int32_t)((int64_t)tg_variable(world, a) + roll));
        return true;
    }
    case TG_DO_WILD:
        if (a)
            tg_encounters_summon(world, a, tg_evaluate(world, b));
        else
            tg_wild_fight(world, tg_slot_of(world, TG_WHO_SELF));
        return true;
    case TG_DO_ENGAGE:
        tg_engage(world, a, b);
        world->state->machine.resume_depth = world->state->machine.depth + 1;
        return true;
    case TG_DO_NEXT_TRAINER: world->state->machine.current ^= 1; return true;
    case TG_DO_FIGHT: tg_fight(world); return true;
    case TG_DO_MARK:
        tg_assign(world, tg_raw_parameter(world, a), tg_evaluate(world, b));
        return true;
    case TG_DO_THEN:
        tg_queue_script(world, tg_raw_parameter(world, a), tg_trainer_in_hand(world, a)->object);
        return true;
    case TG_DO_RESUME: {
        const bool called = world->state->machine.resume_depth > 0;
        unwind(world, world->state->machine.resume_depth);
        if (!called) enter(world, world->trainer_settings->afterwards);
        return true;
    }
    default: return tg_direct(world, instruction);
    }
}

/// False if the script must wait.
static inline bool execute(tg_world *world, const tg_pack_instruction *instruction) {
    tg_machine *machine = &world->state->machine;
    const uint32_t a = instruction->a, b = instruction->b;
    switch (instruction->command) {
    case TG_DO_END: unwind(world, 0); return true;
    case TG_DO_RETURN: unwind(world, machine->depth); return true;
    case TG_DO_CALL:
        // The compiler sized the stack for every call, so only a forged pack can fill it.
        if (machine->depth == world->script_settings->depth) return true;
        world->calls[machine->depth++] = machine->next;
        enter(world, a);
        return true;
    case TG_DO_CHOICE:
    case TG_DO_JUMP: machine->next = b; return true;
    case TG_DO_UNLESS:
        if (!tg_evaluate(world, a)) machine->next = b;
        return true;
    case TG_DO_CHANCE:
        if (!tg_choose_chance(world, TG_STREAM_SCRIPTS, a, TG_CERTAIN)) machine->next = b;
        return true;
    case TG_DO_SET: tg_assign(world, a, tg_evaluate(world, b)); return true;
    case TG_DO_SET_TO: assign(world, a, (int32_t)b); return true;
    case TG_DO_SAY:
        say(world, b ? (tg_id)tg_evaluate(world, b) : a,
            b ? tg_speaker(world, b) : take_speaker(machine));
        break;
    case TG_DO_ASK: ask(world, instruction); break;
    case TG_DO_REQUEST: request(world, a); break;
    case TG_DO_WAIT: {
        const int32_t ticks = tg_evaluate(world, a);
        machine->sleep = ticks > 0 ? (uint32_t)ticks - 1 : 0;
        return ticks <= 0;
    }
    default:
        if (perform(world, instruction)) return world->state->request.kind == TG_EVENT_NONE;
        machine->next--;
        return false;
    }
    if (world->state->request.kind == TG_EVENT_NONE) return true;
    tg_announce(world);
    return false;
}

void tg_run_scripts(tg_world *world) {
    tg_machine *machine = &world->state->machine;
    const tg_pack_instruction *instructions = TG_ROWS(world->pack, instructions);
    if (machine->sleep > 0 && instructions[machine->next].command != TG_DO_AWAIT) {
        machine->sleep--;
        return;
    }
    for (uint32_t count = 0; machine->next != 0 || begin_next_script(world);) {
        const tg_pack_instruction *instruction = &instructions[machine->next++];
        // Stopped at a jump or a call, which is where the loop is.
        if (++count >= BUDGET && instruction->command <= TG_DO_UNLESS) {
            stop_runaway(world);
            return;
        }
        if (!execute(world, instruction)) return;
    }
}

void tg_script_answered(tg_world *world, tg_event_kind kind, int32_t answer) {
    const tg_pack_script_settings *settings = world->script_settings;
    tg_machine *machine = &world->state->machine;
    if (!machine->next) {
        if (kind == TG_EVENT_BATTLE && answer == TG_LOST)
            tg_queue_script(world, settings->wild_loss, 0);
    } else if (kind == TG_EVENT_BATTLE) {
        tg_assign(world, settings->outcome, (int32_t)settings->outcomes[answer]);
    } else {
        assign(world, settings->answer, answer);
        if (kind == TG_EVENT_ASK) machine->next += (uint32_t)answer;
    }
}

bool tg_is_frozen(const tg_world *world, tg_id object) {
    const tg_machine *machine = &world->state->machine;
    const tg_pack_trainer *trainers = world->rows.trainers;
    // Everyone waits for a script's first instruction, which may well be `lock`.
    return machine->locked || machine->next == 0 || object == machine->self ||
           object == trainers[machine->trainers[0]].object ||
           object == trainers[machine->trainers[1]].object;
}
