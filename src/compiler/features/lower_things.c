// Furniture, marked doors, and things that are pushed or broken.
#include "compiler/features/lowering.h"

enum { FADE_TICKS = 16, WINDUP_TICKS = 60, DARKNESS = 109, LIGHT_TILES = 2, NOTICE_TILES = 2 };

void tg_lower_furnishing(tg_made *made) {
    static const char *const own[] = {"when", "facing", "say", "script", "look"};
    static const char *const given[] = {"when", "facing", "say", "on_use", "look"};
    bool solid = true;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        for (uint32_t i = 0; i < TG_COUNT_OF(own); i++)
            if (tg_key_is(&keys, own[i])) made->lines[i] = tg_set_aside(&keys);
        if (tg_key_is(&keys, "solid")) solid = tg_take_flag(&keys.in);
    }
    tg_model_object *part =
        tg_add_part(made, "region", "", "solid %d\npace %d\n%s", solid, FADE_TICKS,
                    made->lines[TG_COUNT_OF(own) - 1] ? "" : "look table");
    for (uint32_t i = 0; i < TG_COUNT_OF(own); i++) tg_give(made, part, given[i], made->lines[i]);
    tg_give(made, part, "sprite", made->sprite);
}

enum { RIGHT_WAY, RIGHT_FACING, WRONG_WAY, WRONG_FACING };

void tg_lower_doors(tg_made *made) {
    static const char *const ways[] = {"to", "facing", "wrong", "wrong_facing"};
    const tg_statement *darkness = NULL;
    int64_t light = LIGHT_TILES, notice = NOTICE_TILES;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        for (uint32_t i = 0; i < TG_COUNT_OF(ways); i++)
            if (tg_key_is(&keys, ways[i])) made->lines[i] = tg_set_aside(&keys);
        if (tg_key_is(&keys, "darkness")) darkness = tg_set_aside(&keys);
        if (tg_key_is(&keys, "light"))
            light = tg_take_integer(&keys.in, 0, TG_MAX_SIGHT, "a number of tiles");
        if (tg_key_is(&keys, "notice"))
            notice = tg_take_integer(&keys.in, 0, TG_MAX_SIGHT, "a number of tiles");
    }
    if (!made->lines[RIGHT_WAY] || !made->lines[WRONG_WAY])
        tg_refuse(made, "object does not say where they lead",
                  "give it `to` for the right door and `wrong` for the others");
    if (!darkness)
        darkness = tg_property_statement(made->build, "pose", tg_print(made->build, "%d", DARKNESS),
                                         made->draft.model.at);
    tg_model_object *room = tg_add_part(made, "region", NULL, "look dark\nreach %d\nnotice %d",
                                        (int)light, (int)notice);
    tg_on_tile(tg_give(made, room, "pose", darkness), (tg_tile_at){0});
    room->width = made->draft.map->width;
    room->height = made->draft.map->height;
}

/// Each of its tiles is a door. The right way is a second warp over the wrong one.
void tg_lower_clue_door(tg_made *made) {
    tg_made *doors = made->owner;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) continue;
    const tg_tiles tiles = tg_tiles_of(made->build, &made->draft);
    const tg_statement *const *lines = doors->lines;
    for (uint32_t i = 0; i < tiles.count; i++, doors->count++) {
        if (!lines[RIGHT_WAY] || !lines[WRONG_WAY]) continue;
        tg_model_object *warp =
            tg_add_part(made, "warp", NULL, "%s", lines[WRONG_FACING] ? "" : "facing down");
        tg_give(made, tg_give(made, warp, "to", lines[WRONG_WAY]), "facing", lines[WRONG_FACING]);
        tg_on_tile(warp, tiles.items[i]);
        warp = tg_add_part(made, "warp", NULL, "when %s == %u", tg_part_variable(doors, "right"),
                           doors->count);
        tg_give(made, tg_give(made, warp, "to", lines[RIGHT_WAY]), "facing", lines[RIGHT_FACING]);
        tg_on_tile(warp, tiles.items[i]);
        tg_on_tile(tg_add_part(made, "region", NULL, "look door_symbol\npose %u", doors->count),
                   tiles.items[i]);
    }
}

void tg_finish_doors(tg_made *made) {
    if (made->count == 0) {
        tg_refuse(made, "object has no doors",
                  "it covers the tiles where the clue may lie; mark each door as a `clue_door`");
        return;
    }
    tg_add_part(made, "cell", "right", "range 0..%u\nrandom", made->count - 1);
    tg_add_part(made, "piece", "clue", "random\nsolid false\nspeed 1\nlook symbol\npose %s",
                tg_part_variable(made, "right"));
}

/// A piece on each tile: NAME, NAME2 and so on.
static void add_pieces(tg_made *made, const char *keys) {
    const tg_tiles tiles = tg_tiles_of(made->build, &made->draft);
    for (uint32_t i = 0; i < tiles.count; i++) {
        tg_model_object *piece =
            tg_add_part(made, "piece", tg_nth_part(made->build, "", i), "%s", keys);
        tg_give(made, tg_give(made, piece, "lasts", made->lasts), "sprite", made->sprite);
        tg_give(made, tg_give(made, piece, "when", made->lines[0]), "speed", made->lines[1]);
        tg_on_tile(piece, tiles.items[i]);
    }
}

static void read_piece_key(tg_made *made, tg_keys *keys) {
    if (tg_key_is(keys, "when")) made->lines[0] = tg_set_aside(keys);
    if (tg_key_is(keys, "speed")) made->lines[1] = tg_set_aside(keys);
    tg_read_sound(made, keys);
    tg_read_lasts(made, keys);
}

void tg_lower_boulder(tg_made *made) {
    const char *needs = "true";
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "needs")) needs = tg_take_condition(&keys.in);
        read_piece_key(made, &keys);
    }
    add_pieces(made, tg_print(made->build, "look boulder\non_bump {\nif %s {\n%spush self\n}\n}",
                              needs, made->sound));
}

void tg_lower_slider(tg_made *made) {
    int64_t windup = WINDUP_TICKS;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "windup"))
            windup = tg_take_integer(&keys.in, 0, UINT16_MAX, "a number of ticks");
        read_piece_key(made, &keys);
    }
    tg_add_part(made, "region", NULL, "look rail\nexits all");
    add_pieces(made,
               tg_print(made->build,
                        "look bag\nslides\non_rails\non_bump {\nlock\n%swait %d\npush self\n}",
                        made->sound, (int)windup));
}

void tg_lower_rail(tg_made *made) {
    const tg_statement *exits = NULL;
    bool halts = false;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "exits")) exits = tg_set_aside(&keys);
        if (tg_key_is(&keys, "stop")) halts = tg_take_flag(&keys.in);
    }
    tg_give(made,
            tg_add_part(made, "region", NULL, "look rail\nhalts %d\npose %d\n%s", halts, halts,
                        exits ? "" : "exits all"),
            "exits", exits);
}

/// On each tile, something that is there until its script has run: `before`, the setting of its
/// flag, and `after`.
static void add_obstacles(tg_made *made, const char *flag, const char *before, const char *after) {
    const tg_tiles tiles = tg_tiles_of(made->build, &made->draft);
    for (uint32_t i = 0; i < tiles.count; i++) {
        const char *part = tg_nth_part(made->build, flag, i), *gone = tg_part_variable(made, part);
        tg_give(made, tg_add_part(made, "cell", part, "%s", ""), "lasts", made->lasts);
        tg_model_object *region =
            tg_add_part(made, "region", NULL, "when not %s\npace %d\n%s\n%sset %s\n%s", gone,
                        FADE_TICKS, before, made->sound, gone, after);
        tg_on_tile(tg_give(made, region, "sprite", made->sprite), tiles.items[i]);
    }
}

static void read_obstacle_keys(tg_made *made) {
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        tg_read_sound(made, &keys);
        tg_read_lasts(made, &keys);
    }
}

void tg_lower_stack(tg_made *made) {
    read_obstacle_keys(made);
    add_obstacles(made, "broken", "solid\nlook stack\non_hit {", "}");
}

void tg_lower_hole(tg_made *made) {
    read_obstacle_keys(made);
    add_obstacles(made, "filled", "solid\nlook hole\non_piece {\nput self away", "}");
}

void tg_lower_breakable(tg_made *made) {
    const char *needs = "true", *then = "";
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "needs")) needs = tg_take_condition(&keys.in);
        if (tg_key_is(&keys, "then")) {
            const tg_word script = tg_take_name(&keys.in, "a script's name");
            if (script) then = tg_print(made->build, "settle\ncall \"%s\"\n", script);
        }
        tg_read_sound(made, &keys);
        tg_read_lasts(made, &keys);
    }
    add_obstacles(made, "broken",
                  tg_print(made->build, "solid\nlook rock\non_use {\nif %s {", needs),
                  tg_print(made->build, "%s}\n}", then));
}
