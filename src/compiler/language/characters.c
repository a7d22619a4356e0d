// The keys of a `character`.
#include "compiler/language/presses.h"
#include "compiler/script/script.h"
#include "runtime/terrain/terrain.h"

enum { MIN_PAUSE = 60, MAX_PAUSE = 150, MAX_ROUTE = 30000 };

uint16_t tg_take_speed(tg_cursor *in) {
    static const char *const speeds[] = {"slow", "normal", "fast", "faster", NULL};
    if (in->token->kind == TG_TOKEN_NUMBER)
        return (uint16_t)tg_take_integer(in, 1, UINT16_MAX, "a number of ticks");
    return (uint16_t)(32U >> tg_take_option(in, speeds, "a speed or a number of ticks"));
}

static uint8_t move_of(uint32_t input) {
    uint8_t direction = 0;
    while (direction < TG_NO_DIRECTION && input != 1U << direction) direction++;
    return direction;
}

tg_span tg_take_route(tg_cursor *in, bool round_trip) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    const uint32_t first = TG_NEXT_ID(build, moves);
    tg_press_reader reader = {.text = tg_take_rest(in)};
    const char *fault = NULL;
    int32_t x = 0, y = 0;
    for (tg_press press; !fault && tg_next_press(&reader, &press);) {
        const uint8_t move = move_of(press.input);
        if (press.input && move == TG_NO_DIRECTION) fault = "a route only steps and waits";
        if (press.count > MAX_ROUTE - (TG_NEXT_ID(build, moves) - first))
            fault = "this route is too long";
        for (uint32_t i = 0; !fault && i < press.count; i++) {
            TG_ADD(build, moves, move);
            x += tg_direction_x(move);
            y += tg_direction_y(move);
        }
    }
    if (!fault && reader.error[0]) fault = reader.error;
    if (!fault && TG_NEXT_ID(build, moves) == first)
        fault = "a route needs steps, such as right*3 up";
    if (fault) {
        tg_error(build, at, "%s", fault);
        return (tg_span){0};
    }
    for (uint32_t i = round_trip && (x || y) ? TG_NEXT_ID(build, moves) : first; i-- > first;) {
        const uint8_t move = TG_OUT(build, moves)[i];
        TG_ADD(build, moves, move == TG_NO_DIRECTION ? move : (uint8_t)tg_opposite(move));
    }
    return TG_SINCE(build, moves, first);
}

static void set_habit(tg_keys *keys, tg_pack_character *character, tg_habit habit) {
    if (character->habit != TG_STAND && character->habit != habit)
        tg_error(keys->in.build, keys->statement->at,
                 "a character has only one of wander, patrol and look");
    character->habit = (uint8_t)habit;
}

static void read_habit_key(tg_keys *keys, tg_object_draft *draft) {
    tg_pack_character *character = &draft->character;
    tg_cursor *in = &keys->in;
    if (tg_key_is(keys, "wander")) {
        const bool counted = in->token->kind == TG_TOKEN_NUMBER;
        if (counted)
            character->radius = (uint16_t)tg_take_integer(in, 0, TG_MAX_MAP_SIDE, "a radius");
        if (counted ? character->radius > 0 : tg_take_flag(in))
            set_habit(keys, character, TG_WANDER);
    } else if (tg_key_is(keys, "patrol")) {
        draft->route_at = tg_here(in);
        character->route = tg_take_route(in, true);
        set_habit(keys, character, TG_PATROL);
    } else if (tg_key_is(keys, "look") && tg_take_flag(in)) {
        set_habit(keys, character, TG_LOOK);
    }
}

void tg_read_character_key(tg_keys *keys, tg_object_draft *draft) {
    tg_pack_character *character = &draft->character;
    tg_cursor *in = &keys->in;
    if (tg_key_is(keys, "facing")) character->facing = (uint8_t)tg_take_direction(in);
    if (tg_key_is(keys, "sprite"))
        draft->record.sprite =
            tg_mention(in->build, TG_KIND_SPRITE, tg_take_name(in, "a name"), keys->statement->at);
    if (tg_key_is(keys, "when")) draft->record.when = tg_take_expression(in);
    if (tg_key_is(keys, "hidden")) character->hidden = tg_take_flag(in);
    if (tg_key_is(keys, "speed")) character->step_ticks = tg_take_speed(in);
    if (tg_key_is(keys, "pause")) {
        int64_t pause[2];
        tg_take_range(in, 0, UINT16_MAX, "a number of ticks", pause);
        character->min_pause = (uint16_t)pause[0];
        character->max_pause = (uint16_t)pause[1];
        draft->has_pause = true;
    }
    read_habit_key(keys, draft);
    tg_read_object_key(keys, draft);
}

void tg_finish_character(tg_build *build, tg_object_draft *draft) {
    tg_pack_character *character = &draft->character;
    if (!character->step_ticks) character->step_ticks = (uint16_t)TG_SETTINGS(build)->walk;
    if (!draft->has_pause && character->habit != TG_PATROL) {
        character->min_pause = MIN_PAUSE;
        character->max_pause = MAX_PAUSE;
    }
    if (!draft->record.sprite) draft->record.sprite = tg_lookup(TG_KIND_SPRITE, draft->model.name);
}

void tg_read_character(tg_build *build, tg_object_draft *draft) {
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a character"); tg_next_key(&keys);) {
        tg_read_script_key(&keys, draft);
        tg_read_character_key(&keys, draft);
    }
    tg_finish_character(build, draft);
}

void tg_check_route(tg_build *build, const tg_object_draft *draft) {
    int32_t x = draft->record.at.x, y = draft->record.at.y;
    tg_spend(build, (uint64_t)draft->character.route.count * TG_MAX_SURFACES);
    TG_EACH (i, draft->character.route) {
        x += tg_direction_x(TG_OUT(build, moves)[i]);
        y += tg_direction_y(TG_OUT(build, moves)[i]);
        bool open = false;
        for (uint32_t surface = 0; surface < TG_MAX_SURFACES; surface++) {
            const tg_pack_ground *ground = tg_map_ground_at(draft->map, x, y, surface);
            open = open || (ground && tg_can_stand(ground));
        }
        if (open) continue;
        tg_warn(build, draft->route_at, "blocked-patrol",
                "this patrol leads to %d,%d, where nobody can stand", x, y);
        return;
    }
}
