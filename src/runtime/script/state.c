// Checks the script machine's state in a snapshot.
#include "runtime/script/script.h"

static bool request_is_sound(const tg_world *world) {
    const tg_request *pending = &world->state->request;
    const tg_pack *pack = world->pack;
    // A script's next request fills in only the fields that it needs.
    if (pending->kind == TG_EVENT_NONE)
        return memcmp(pending, &(tg_request){0}, sizeof *pending) == 0;
    if (pending->name >= TG_ROW_COUNT(pack, requests)) return false;
    if (pending->kind == TG_EVENT_BATTLE)
        return pending->lowest == 0 && pending->highest < TG_OUTCOME_COUNT &&
               pending->trainers[0] < TG_ROW_COUNT(pack, trainers) &&
               pending->trainers[1] < TG_ROW_COUNT(pack, trainers);
    return pending->kind != TG_EVENT_ASK ||
           (pending->lowest == 0 && (uint32_t)pending->highest < TG_ROW_COUNT(pack, instructions) -
                                                                     world->state->machine.next);
}

bool tg_scripts_sound(const tg_world *world) {
    const tg_machine *machine = &world->state->machine;
    const tg_pack *pack = world->pack;
    const uint32_t instructions = TG_ROW_COUNT(pack, instructions);
    bool sound = machine->next < instructions && machine->depth <= world->script_settings->depth &&
                 machine->queued <= TG_SCRIPT_QUEUE && machine->current <= 1 &&
                 machine->self < TG_ROW_COUNT(pack, objects) &&
                 machine->speaker < TG_ROW_COUNT(pack, objects) &&
                 machine->trainers[0] < TG_ROW_COUNT(pack, trainers) &&
                 machine->trainers[1] < TG_ROW_COUNT(pack, trainers) &&
                 world->state->story.checkpoint.map < TG_ROW_COUNT(pack, maps) &&
                 request_is_sound(world);
    for (uint32_t i = 0; sound && i < machine->depth; i++) sound = world->calls[i] < instructions;
    for (uint32_t i = 0; sound && i < machine->queued; i++)
        sound = machine->queue[i].script < TG_ROW_COUNT(pack, scripts) &&
                machine->queue[i].self < TG_ROW_COUNT(pack, objects);
    return sound;
}
