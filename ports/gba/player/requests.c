// The words and options for each kind of request.
#include "player/cards.h"

static bool takes_any_answer(const tg_request *request) {
    return request->lowest == INT32_MIN && request->highest == INT32_MAX;
}

bool is_routine(void) {
    const tg_request *request = tg_pending(game.world);
    return request->kind == TG_EVENT_REQUEST &&
           (request->lowest == request->highest || takes_any_answer(request));
}

static void describe_wild(writer *out, const tg_request *request) {
    static const char *const signs[] = {[TG_GENDERLESS] = "", [TG_MALE] = " ♂", [TG_FEMALE] = " ♀"};
    for (uint32_t i = 0; i < 2 && request->creatures[i].species; i++) {
        const tg_creature creature = request->creatures[i];
        write_text(out, i ? ", and a wild " : "A wild ");
        write_text(out, creature.rare ? "rare " : "");
        write_text(out, tg_name(game.pack, TG_KIND_SPECIES, creature.species));
        write_text(out, signs[creature.gender]);
        write_text(out, ", level ");
        write_number(out, creature.level);
    }
    write_text(out, ".\nHow does the battle end?");
}

static void describe_trainers(writer *out, const tg_request *request) {
    write_text(out, request->is_double ? "A double battle with " : "A battle with ");
    for (uint32_t i = 0; i < 2 && request->trainers[i]; i++) {
        write_text(out, i ? " and " : "");
        write_title(out, tg_name(game.pack, TG_KIND_TRAINER, request->trainers[i]));
    }
    write_text(out, ".\nHow does it end?");
}

static void describe_named(writer *out, const tg_request *request) {
    write_title(out, tg_name(game.pack, TG_KIND_REQUEST, request->name));
    tg_argument argument;
    for (uint32_t i = 0; tg_request_argument(game.world, i, &argument); i++) {
        write_text(out, i ? ", " : ": ");
        write_text(out, argument.name);
        write_text(out, " ");
        switch (argument.type) {
        case TG_NUMBER: write_number(out, argument.value); break;
        case TG_FLAG: write_text(out, argument.value ? "true" : "false"); break;
        case TG_MESSAGE: write_message(out, (tg_id)argument.value); break;
        default: write_text(out, argument.text); break;
        }
    }
    if (!is_routine()) write_text(out, "\nWhat does the game answer?");
}

void describe_request(writer *out) {
    const tg_request *request = tg_pending(game.world);
    if (request->trainers[0])
        describe_trainers(out, request);
    else if (request->kind == TG_EVENT_BATTLE)
        describe_wild(out, request);
    else if (request->kind == TG_EVENT_REQUEST)
        describe_named(out, request);
    else
        write_message(out, request->message);
}

bool last_option(uint32_t *last) {
    const tg_request *request = tg_pending(game.world);
    *last = (uint32_t)request->highest - (uint32_t)request->lowest;
    if (request->kind == TG_EVENT_BATTLE) *last = request->trainers[0] ? TG_FLED - 1 : TG_FLED;
    return request->kind != TG_EVENT_SAY;
}

int32_t answer_for(uint32_t option) {
    const tg_request *request = tg_pending(game.world);
    if (request->trainers[0] && option == TG_CAUGHT) return TG_FLED;
    return takes_any_answer(request) ? 0 : (int32_t)((uint32_t)request->lowest + option);
}

void describe_option(writer *out, uint32_t option) {
    static const char *const outcomes[] = {
        [TG_WON] = "Win", [TG_LOST] = "Lose", [TG_CAUGHT] = "Catch", [TG_FLED] = "Flee"};
    const tg_request *request = tg_pending(game.world);
    if (request->kind == TG_EVENT_BATTLE)
        write_text(out, request->trainers[0] && option == TG_CAUGHT ? "Give up" : outcomes[option]);
    else if (request->kind == TG_EVENT_ASK)
        write_message(out, tg_choice_message(game.world, option));
    else
        write_number(out, answer_for(option));
}
