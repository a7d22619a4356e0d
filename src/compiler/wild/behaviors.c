// `behavior` blocks, and the lines of a `creature` block that choose among them.
#include "compiler/wild/wild.h"

#include "tallgrass/wild.h"

static void read_behavior_key(tg_keys *keys, tg_pack_behavior *behavior) {
    static const char *const movements[] = {"wander",   "chase",  "flee",  "watch",
                                            "approach", "vanish", "still", NULL};
    static const char *const calms[] = {"out_of_range", "out_of_view", "never", NULL};
    _Static_assert(TG_COUNT_OF(movements) == TG_MOVEMENT_COUNT + 1, "a name for each");
    tg_cursor *in = &keys->in;
    if (tg_key_is(keys, "movement"))
        behavior->movement = (uint8_t)tg_take_option(in, movements, "a movement");
    if (tg_key_is(keys, "view_distance"))
        behavior->view_distance = (uint8_t)tg_take_integer(in, 0, UINT8_MAX, "a distance");
    if (tg_key_is(keys, "view_width"))
        behavior->view_width = (uint8_t)tg_take_integer(in, 0, UINT8_MAX, "a width");
    if (tg_key_is(keys, "active_distance"))
        behavior->active_distance = (uint16_t)tg_take_integer(in, 0, TG_MAX_MAP_SIDE, "a distance");
    if (tg_key_is(keys, "sense_distance"))
        behavior->sense_distance = (uint16_t)tg_take_integer(in, 0, TG_MAX_MAP_SIDE, "a distance");
    if (tg_key_is(keys, "idle_speed")) behavior->idle_ticks = tg_take_speed(in);
    if (tg_key_is(keys, "active_speed")) behavior->active_ticks = tg_take_speed(in);
    if (tg_key_is(keys, "calm")) behavior->calm = (uint8_t)tg_take_option(in, calms, "a rule");
    if (tg_key_is(keys, "icon")) behavior->icon = tg_take_emote(in);
}

void tg_declare_behavior(tg_build *build, const tg_statement *statement) {
    enum { NORMAL_SPEED = 16 };
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word name = tg_take_name(&in, "a name");
    tg_pack_behavior behavior = {.idle_ticks = NORMAL_SPEED, .active_ticks = NORMAL_SPEED};
    if (tg_accept(&in, "like")) {
        const tg_id parent = tg_take_behavior(&in);
        if (parent) behavior = TG_OUT(build, behaviors)[parent];
    }
    tg_expect_end(&in);
    tg_binding *binding = name ? tg_bind_once(build, "behavior", name, 0, at) : NULL;
    for (tg_keys keys = tg_keys_of(build, statement->block, "a behavior"); tg_next_key(&keys);)
        read_behavior_key(&keys, &behavior);
    if (!binding) return;
    behavior.name = tg_store(build, name);
    // A view that has a length is at least its own row wide.
    if (behavior.view_distance && !behavior.view_width) behavior.view_width = 1;
    if (behavior.movement != TG_MOVEMENT_WANDER && behavior.movement != TG_MOVEMENT_STILL &&
        !behavior.view_width && !behavior.active_distance && !behavior.sense_distance) {
        tg_warn(build, at, "blind-behavior", "'%s' can never notice the player", name);
        tg_hint(build, "give it `view_distance` and `active_distance`");
    }
    if (!binding->value) binding->value = TG_ADD(build, behaviors, behavior);
    TG_OUT(build, behaviors)[binding->value] = behavior;
}

tg_id tg_take_behavior(tg_cursor *in) {
    const tg_at at = tg_here(in);
    const tg_word name = tg_take_name(in, "a behavior");
    const tg_binding *binding = name ? tg_require(in->build, "behavior", name, at) : NULL;
    return binding ? binding->value : 0;
}

void tg_read_nature_key(tg_keys *keys, tg_id species) {
    if (!tg_key_is_each(keys, "behavior") && !tg_key_is(keys, "palettes") &&
        !tg_key_is(keys, "sprite_memory"))
        return;
    tg_wild_model *model = tg_wild_model_of(keys->in.build);
    TG_PUSH(keys->in.build, model->species_lines, (tg_wild_line){species, keys->statement});
    while (tg_more(&keys->in)) tg_advance(&keys->in);
}

static void read_choice(tg_cursor *in, tg_pack_nature *nature, tg_at at) {
    tg_build *build = in->build;
    tg_pack_behavior_choice choice = {.behavior = tg_take_behavior(in)};
    if (tg_accept(in, "when")) choice.when = tg_take_expression(in);
    const tg_id id = TG_ADD(build, behavior_choices, choice);
    if (nature->choices.count++ == 0) {
        nature->choices.first = id;
    } else if (!TG_OUT(build, behavior_choices)[id - 1].when && build->reports.errors == 0) {
        tg_error(build, at, "this behavior is never chosen, since the one before always holds");
        tg_hint(build, "put the lines that have `when` first");
    }
}

void tg_emit_natures(tg_build *build) {
    const tg_wild_model *model = tg_wild_model_of(build);
    for (tg_id id = 1; id < TG_NEXT_ID(build, species); id++) {
        const tg_word name =
            tg_word_of(build, TG_OUT(build, strings) + TG_OUT(build, species)[id].name);
        TG_ADD(build, natures,
               (tg_pack_nature){
                   .sprite = tg_lookup(TG_KIND_SPRITE, name), .palettes = 1, .sprite_memory = 1});
    }
    for (uint32_t i = 0; i < model->species_lines.count; i++) {
        const tg_wild_line line = model->species_lines.items[i];
        tg_pack_nature *nature = &TG_OUT(build, natures)[line.owner];
        tg_cursor in = tg_cursor_after_key(build, line.statement);
        if (strcmp(line.statement->key, "behavior") == 0)
            read_choice(&in, nature, line.statement->at);
        else
            *(strcmp(line.statement->key, "palettes") == 0 ? &nature->palettes
                                                           : &nature->sprite_memory) =
                (uint16_t)tg_take_integer(&in, 0, UINT16_MAX, "a cost");
        tg_expect_end(&in);
    }
}
