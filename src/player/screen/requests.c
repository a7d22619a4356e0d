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

void describe_request(const tg_world *world, const tg_request *request, prompt_content *content) {
    const tg_pack *pack = tg_world_pack(world);
    const char *speaker = tg_object_get_info(pack, request->object).name;
    if (request->actor.serial && *speaker != '\0') content->speaker = title_of(speaker);
    if (request->kind == TG_EVENT_BATTLE)
        describe_battle(pack, request, content);
    else
        g_string_append(content->text, tg_text(pack, request->text));
}
