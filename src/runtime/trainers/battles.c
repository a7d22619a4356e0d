// The battle in hand: its trainers' parameters, their flags, and rematches.
#include "runtime/trainers/trainers.h"
#include "runtime/world/choose.h"

#define PARAMETER_TYPE(name, key, type) TG_IS_##type,
const uint8_t tg_parameter_types[TG_PARAMETER_COUNT] = {TG_PARAMETERS(PARAMETER_TYPE)};

static const tg_pack_trainer *trainer_of(const tg_world *world, tg_id id) {
    return &world->rows.trainers[id];
}

const tg_pack_trainer *tg_trainer_in_hand(const tg_world *world, uint32_t reference) {
    const tg_machine *machine = &world->state->machine;
    const uint32_t whose = reference % TG_WHOSE_COUNT;
    return trainer_of(world, machine->trainers[whose ? whose == TG_OF_SECOND : machine->current]);
}

uint32_t tg_raw_parameter(const tg_world *world, uint32_t reference) {
    return tg_trainer_in_hand(world, reference)->parameters[reference / TG_WHOSE_COUNT];
}

int32_t tg_parameter_value(const tg_world *world, uint32_t reference) {
    const uint32_t raw = tg_raw_parameter(world, reference);
    return tg_parameter_types[reference / TG_WHOSE_COUNT] == TG_IS_FLAG ? tg_variable(world, raw)
                                                                        : (int32_t)raw;
}

tg_id tg_speaker(const tg_world *world, tg_expression text) {
    return tg_trainer_in_hand(world, world->rows.code[text] >> 8)->object;
}

tg_trainer_info tg_trainer_get_info(const tg_pack *pack, tg_id trainer) {
    const tg_pack_trainer *row = TG_ROW_OR_ZERO(pack, trainers, trainer);
    return (tg_trainer_info){.object = row->object,
                             .defeat = TG_PARAMETER(row, DEFEAT),
                             .victory = TG_PARAMETER(row, VICTORY),
                             .facility = TG_PARAMETER(row, FACILITY),
                             .beaten = TG_PARAMETER(row, BEATEN),
                             .tutorial = TG_PARAMETER(row, TUTORIAL) != 0};
}

void tg_engage(tg_world *world, tg_id first, tg_id second) {
    const tg_pack_trainer_settings *settings = world->trainer_settings;
    tg_machine *machine = &world->state->machine;
    const tg_id outcome = world->script_settings->outcome;
    const int32_t undecided = world->rows.variables[outcome].initial;
    // Only a spotter's own first battle began with its seeing the player.
    if (first != machine->trainers[0] || tg_variable(world, outcome) != undecided)
        tg_assign(world, settings->spotted, false);
    machine->trainers[0] = first;
    machine->trainers[1] = second ? second : trainer_of(world, first)->partner;
    machine->current = 0;
    tg_assign(world, settings->paired, machine->trainers[1] != 0);
    tg_assign(world, settings->can_pair, tg_holds(world, settings->pair_when));
    tg_assign(world, outcome, undecided);
}

void tg_talk_to_trainer(tg_world *world, tg_id trainer) {
    const tg_pack_trainer *row = trainer_of(world, trainer);
    const tg_id script = TG_PARAMETER(row, SCRIPT);
    tg_queue_script(world, script ? script : row->talk, row->object);
    if (world->state->machine.busy) tg_engage(world, trainer, 0);
}

/// In a rematch, the first of its later teams that is unbeaten, or else the last.
static tg_id team_of(const tg_world *world, tg_id id) {
    const tg_pack_trainer *trainer = trainer_of(world, id);
    if (!tg_variable(world, TG_PARAMETER(trainer, READY))) return id;
    TG_EACH (i, trainer->teams) {
        id = world->rows.ids[i];
        if (!tg_variable(world, TG_PARAMETER(trainer_of(world, id), BEATEN))) break;
    }
    return id;
}

void tg_fight(tg_world *world) {
    tg_machine *machine = &world->state->machine;
    const tg_pack_trainer *first = trainer_of(world, machine->trainers[0]);
    if (machine->trainers[0] == 0) return;
    tg_request battle = {.kind = TG_EVENT_BATTLE,
                         .object = first->object,
                         .is_double = machine->trainers[1] || TG_PARAMETER(first, DOUBLE)};
    machine->current = 0;
    for (uint32_t i = 0; i < 2; i++) {
        const tg_id id = machine->trainers[i];
        battle.trainers[i] = team_of(world, id);
        if (id > world->state->story.last_spotter) world->state->story.last_spotter = id;
        // A facility marks its trainers whatever comes of the battle.
        if (TG_PARAMETER(trainer_of(world, id), FACILITY))
            tg_assign(world, TG_PARAMETER(trainer_of(world, id), BEATEN), true);
    }
    tg_ask(world, &battle);
}

void tg_trainers_fought(tg_world *world, const tg_request *battle, tg_outcome outcome) {
    const bool registers = tg_holds(world, world->trainer_settings->register_when);
    for (uint32_t i = 0; outcome == TG_WON && i < 2; i++) {
        const tg_pack_trainer *trainer = trainer_of(world, world->state->machine.trainers[i]);
        tg_assign(world, TG_PARAMETER(trainer_of(world, battle->trainers[i]), BEATEN), true);
        tg_assign(world, TG_PARAMETER(trainer, BEATEN), true);
        tg_assign(world, TG_PARAMETER(trainer, READY), false);
        if (registers) tg_assign(world, TG_PARAMETER(trainer, REGISTERED), true);
    }
}

void tg_trainers_stepped(tg_world *world) {
    const tg_pack_trainer_settings *settings = world->trainer_settings;
    tg_story *story = &world->state->story;
    story->last_spotter = 0;
    if (story->rematch_steps < settings->rematch_steps && tg_holds(world, settings->rematch_when))
        story->rematch_steps++;
}

void tg_trainers_entered(tg_world *world) {
    const tg_pack_trainer_settings *settings = world->trainer_settings;
    tg_story *story = &world->state->story;
    // The solver takes it that the player has paced up and down for long enough.
    if ((story->rematch_steps < settings->rematch_steps && !world->bare) ||
        !tg_holds(world, settings->rematch_when) || tg_evaluate(world, settings->finder_when))
        return;
    TG_EACH (id, TG_ROWS(world->pack, map_scripts)[world->state->map].trainers) {
        const tg_id ready = TG_PARAMETER(trainer_of(world, id), READY);
        if (tg_variable(world, ready) ||
            (tg_variable(world, TG_PARAMETER(trainer_of(world, id), REGISTERED)) &&
             tg_choose_chance(world, TG_STREAM_SCRIPTS, settings->rematch_chance, TG_CERTAIN))) {
            tg_assign(world, ready, true);
            story->rematch_steps = 0;
            return;
        }
    }
}
