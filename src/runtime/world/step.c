// One tick, and the requests that hold it up.
#include "runtime/actors/actors.h"
#include "runtime/encounters/encounters.h"

uint32_t tg_tick(const tg_world *world) {
    return world->state->tick;
}

bool tg_has_control(const tg_world *world) {
    return world->state->request.kind == TG_EVENT_NONE &&
           world->actors.slots[TG_PLAYER].motion == TG_MOTION_NONE;
}

/// Input comes before the tick and arrivals after it, so a held key gives steps with no gap.
void tg_step(tg_world *world, uint32_t input) {
    tg_state *state = world->state;
    tg_forget_events(world);
    if (state->request.kind == TG_EVENT_NONE) {
        if (world->observer)
            tg_note_call(world, &(tg_call){.kind = TG_CALL_STEP, .arguments = {(int32_t)input}});
        if (state->variables_changed) tg_recheck_characters(world);
        if (state->map && tg_has_control(world)) tg_player_input(world, input);
        state->tick++;
        tg_run_actors(world);
    }
    tg_report_events(world);
}

const tg_request *tg_pending(const tg_world *world) {
    return world->state->request.kind != TG_EVENT_NONE ? &world->state->request : NULL;
}

void tg_ask(tg_world *world, const tg_request *request) {
    world->state->request = *request;
    tg_event *event = tg_emit(world, (tg_event_kind)request->kind);
    event->actor = request->actor;
    event->object = request->object;
    event->at = world->actors.slots[TG_PLAYER].at;
    event->text = request->text;
    event->creature = request->creatures[0];
}

tg_result tg_reply(tg_world *world, int32_t answer) {
    const tg_request request = world->state->request;
    if (request.kind == TG_EVENT_NONE) return TG_ERR_NO_REQUEST;
    if (request.kind == TG_EVENT_BATTLE && (uint32_t)answer >= TG_OUTCOME_COUNT)
        return TG_ERR_RANGE;
    tg_note_call(world, &(tg_call){.kind = TG_CALL_REPLY, .arguments = {answer}});
    world->state->request = (tg_request){0};
    if (request.kind == TG_EVENT_BATTLE) tg_encounters_fought(world, &request, (tg_outcome)answer);
    return TG_OK;
}
