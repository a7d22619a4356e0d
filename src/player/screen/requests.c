// The words and options for each kind of request.
#include "screen/prompt.h"
#include "tallgrass/tallgrass.h"

static void add_creature(GString *text, const tg_pack *pack, tg_creature creature) {
    static const char *const signs[] = {[TG_GENDERLESS] = "", [TG_MALE] = " ♂", [TG_FEMALE] = " ♀"};
    g_string_append_printf(text, "%s%s%s, level %u", creature.rare ? "rare " : "",
                           tg_name(pack, TG_KIND_SPECIES, creature.species), signs[creature.gender],
                           creature.level);
}

static void describe_battle(const tg_pack *pack, const tg_request *request,
                            prompt_content *content) {
    static const char *const outcomes[TG_OUTCOME_COUNT] = {
        [TG_WON] = "Win", [TG_LOST] = "Lose", [TG_CAUGHT] = "Catch", [TG_FLED] = "Flee"};
    g_string_append(content->text, "You meet a wild ");
    for (uint32_t i = 0; i < 2 && request->creatures[i].species; i++) {
        if (i > 0) g_string_append(content->text, ", and a wild ");
        add_creature(content->text, pack, request->creatures[i]);
        content->creatures[i] = request->creatures[i];
    }
    g_string_append(content->text, ".\nHow does the battle end?");
    for (uint32_t i = 0; i < TG_OUTCOME_COUNT; i++)
        g_ptr_array_add(content->options, g_strdup(outcomes[i]));
}

static void describe_trainer_battle(const tg_pack *pack, const tg_request *request,
                                    prompt_content *content) {
    static const char *const outcomes[] = {"Win", "Lose", "Give up"};
    g_string_append(content->text, request->is_double ? "A double battle with " : "A battle with ");
    for (uint32_t i = 0; i < 2 && request->trainers[i]; i++) {
        g_autofree char *name = title_of(tg_name(pack, TG_KIND_TRAINER, request->trainers[i]));
        g_string_append_printf(content->text, "%s%s", i ? " and " : "", name);
    }
    g_string_append(content->text, ".\nHow does it end?");
    for (uint32_t i = 0; i < G_N_ELEMENTS(outcomes); i++)
        g_ptr_array_add(content->options, g_strdup(outcomes[i]));
}

int32_t answer_for(const tg_request *request, uint32_t choice) {
    if (request->trainers[0] && choice == TG_CAUGHT) return TG_FLED;
    if (request->lowest == INT32_MIN && request->highest == INT32_MAX) return 0;
    return (int32_t)(request->lowest + (int64_t)choice);
}

bool is_routine(const tg_request *request) {
    return request && request->kind == TG_EVENT_REQUEST &&
           (request->lowest == request->highest ||
            (request->lowest == INT32_MIN && request->highest == INT32_MAX));
}

static char *filled_in(const tg_world *world, tg_id message) {
    const size_t size = tg_fill_in(world, message, NULL, NULL, 0) + 1;
    char *text = g_malloc(size);
    tg_fill_in(world, message, NULL, text, size);
    return text;
}

char *request_summary(const tg_world *world) {
    g_autofree char *name =
        title_of(tg_name(tg_world_pack(world), TG_KIND_REQUEST, tg_pending(world)->name));
    GString *text = g_string_new(name);
    tg_argument argument;
    for (uint32_t i = 0; tg_request_argument(world, i, &argument); i++) {
        g_autofree char *message =
            argument.type == TG_MESSAGE ? filled_in(world, (tg_id)argument.value) : NULL;
        g_string_append_printf(text, "%s%s ", i ? ", " : ": ", argument.name);
        if (argument.type == TG_NUMBER)
            g_string_append_printf(text, "%d", argument.value);
        else if (argument.type == TG_FLAG)
            g_string_append(text, argument.value ? "true" : "false");
        else
            g_string_append(text, message ? message : argument.text);
    }
    return g_string_free(text, FALSE);
}

static void describe_named(const tg_world *world, const tg_request *request,
                           prompt_content *content) {
    g_autofree char *summary = request_summary(world);
    const uint32_t last = (uint32_t)request->highest - (uint32_t)request->lowest;
    g_string_append_printf(content->text, "%s\nWhat does the game answer, from %d to %d?", summary,
                           request->lowest, request->highest);
    content->lowest = request->lowest;
    content->dial = last < MOST_OPTIONS_SHOWN ? 0 : last;
    for (uint32_t i = 0; !content->dial && i <= last; i++)
        g_ptr_array_add(content->options, g_strdup_printf("%d", answer_for(request, i)));
}

static void describe_speech(const tg_world *world, const tg_request *request,
                            prompt_content *content) {
    g_autofree char *text = filled_in(world, request->message);
    g_string_append(content->text, text);
    for (uint32_t i = 0; tg_choice_message(world, i); i++)
        g_ptr_array_add(content->options, filled_in(world, tg_choice_message(world, i)));
}

void describe_request(const tg_world *world, const tg_request *request, prompt_content *content) {
    const tg_pack *pack = tg_world_pack(world);
    const char *speaker = tg_object_get_info(pack, request->object).name;
    if (request->actor.serial && *speaker != '\0') content->speaker = title_of(speaker);
    if (request->trainers[0])
        describe_trainer_battle(pack, request, content);
    else if (request->kind == TG_EVENT_BATTLE)
        describe_battle(pack, request, content);
    else if (request->kind == TG_EVENT_REQUEST)
        describe_named(world, request, content);
    else
        describe_speech(world, request, content);
}
