// One tick, and the requests that hold it up.
#include "runtime/actors/actors.h"
#include "runtime/encounters/encounters.h"
#include "runtime/features/features.h"
#include "runtime/trainers/trainers.h"
#include "runtime/wild/wild.h"

uint32_t tg_tick(const tg_world *world) {
    return world->state->tick;
}

bool tg_has_control(const tg_world *world) {
    return world->state->request.kind == TG_EVENT_NONE && !world->state->machine.busy &&
           world->actors.slots[TG_PLAYER].motion == TG_MOTION_NONE;
}

void tg_prepare_step(tg_world *world) {
    if (world->state->variables_changed) tg_recheck_characters(world);
    if (!world->sight_due || !tg_has_control(world)) return;
    tg_free_player(world);
    tg_spot_player(world);
}

/// Ticks in which nobody acts take a share each of what the player's arrival will need, so that
/// none is long on a handheld. This fills only scratch.
static void work_ahead(tg_world *world) {
    world->work_ahead = !tg_encounters_work_ahead(world) || !tg_wild_work_ahead(world);
    if (!world->work_ahead) tg_sight_work_ahead(world);
}

/// Input comes before the tick and arrivals after it, so a held key gives steps with no gap.
static TG_MERGED void advance_clock(tg_world *world, uint32_t input) {
    tg_state *state = world->state;
    if (world->observer) tg_note(world, TG_CALL_STEP, input, 0);
    if (state->variables_changed || world->sight_due) tg_prepare_step(world);
    if (world->actors.slots[TG_PLAYER].motion == TG_MOTION_NONE) {
        if (state->map && tg_has_control(world)) tg_player_input(world, input);
    } else if (world->work_ahead && !tg_anyone_is_due(world, state->tick + 1)) {
        work_ahead(world);
    }
    if (state->machine.busy && state->request.kind == TG_EVENT_NONE) tg_run_scripts(world);
    if (tg_anyone_is_due(world, ++state->tick)) tg_run_actors(world);
    // Now rather than at the next step, so that `tg_has_control` tells the truth.
    if ((state->variables_changed || world->sight_due) && !state->machine.busy)
        tg_prepare_step(world);
    if (world->wild.life) tg_wild_tick(world);
}

void tg_step(tg_world *world, uint32_t input) {
    tg_forget_events(world);
    if (world->state->request.kind == TG_EVENT_NONE) advance_clock(world, input);
    tg_report_events(world);
}

const tg_request *tg_pending(const tg_world *world) {
    return world->state->request.kind != TG_EVENT_NONE ? &world->state->request : NULL;
}

void tg_ask(tg_world *world, const tg_request *request) {
    world->state->request = *request;
    world->state->request.highest = TG_OUTCOME_COUNT - 1;
    tg_announce(world);
}

tg_result tg_reply(tg_world *world, int32_t answer) {
    tg_request *request = &world->state->request;
    const tg_event_kind kind = (tg_event_kind)request->kind;
    if (kind == TG_EVENT_NONE) return TG_ERR_NO_REQUEST;
    if (answer < request->lowest || answer > request->highest ||
        (request->trainers[0] && answer == TG_CAUGHT))
        return TG_ERR_RANGE;
    tg_note(world, TG_CALL_REPLY, (uint32_t)answer, 0);
    if (kind == TG_EVENT_BATTLE) tg_end_battle(world, (tg_outcome)answer);
    if (kind == TG_EVENT_BATTLE && request->trainers[0])
        tg_trainers_fought(world, request, (tg_outcome)answer);
    *request = (tg_request){0};
    if (kind != TG_EVENT_SAY) tg_script_answered(world, kind, answer);
    return TG_OK;
}
