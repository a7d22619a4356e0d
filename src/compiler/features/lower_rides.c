// Lifts, toggle platforms, shuttles, links between planes and conveyors.
#include "compiler/features/lowering.h"
#include "runtime/terrain/terrain.h"

enum { LIFT_TICKS = 32, PLATFORM_TICKS = 4, SHUTTLE_TICKS = 4, SHUTTLE_RAMP = 48 };

static tg_model_object *add_carrier(tg_made *made, const char *part, const char *keys) {
    tg_model_object *carrier = tg_add_part(made, "carrier", part, "%s", keys);
    return tg_give(made, tg_give(made, carrier, "lasts", made->lasts), "sprite", made->sprite);
}

/// Of two floors the other; one way, the next; else the one that the player asks for.
static const char *lift_script(const tg_made *made, uint32_t floors, bool one_way) {
    tg_build *build = made->build;
    const char *floor = tg_part_variable(made, "floor");
    if (one_way || floors == 2)
        return tg_print(build, "%sride %s to %s %s", made->sound, floor, one_way ? "1 +" : "1 -",
                        floor);
    const char *text = "ask \"Which floor?\" as \"lift.which_floor\" {\n";
    for (uint32_t i = 0; i < floors; i++)
        text = tg_print(build, "%s\"Floor %u\" as \"lift.floor_%u\" {\n%sride %s to %u\n}\n", text,
                        i + 1, i + 1, made->sound, floor, i);
    return tg_print(build, "%s}", text);
}

void tg_lower_lift(tg_made *made) {
    tg_build *build = made->build;
    tg_numbers floors = {0};
    uint32_t up = LIFT_TICKS, down = 0;
    tg_tile_at button = {0};
    bool one_way = false, has_button = true, is_central = true;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "floors")) floors = tg_take_heights(&keys.in);
        if (tg_key_is(&keys, "speed")) up = tg_take_speed(&keys.in);
        if (tg_key_is(&keys, "down_speed")) down = tg_take_speed(&keys.in);
        if (tg_key_is(&keys, "one_way")) one_way = tg_take_flag(&keys.in);
        if (tg_key_is(&keys, "button")) {
            is_central = false;
            has_button = !tg_accept(&keys.in, "none");
            if (has_button) button = tg_take_tile(&keys.in);
        }
        tg_read_sound(made, &keys);
        tg_read_lasts(made, &keys);
    }
    const tg_model_object *box = &made->draft.model;
    if (is_central) button = (tg_tile_at){(int32_t)box->width / 2, (int32_t)box->height / 2};
    if (floors.count < 2) {
        tg_refuse(made, "needs two floors or more",
                  "give their heights from the lowest, as in: floors 0, 32");
        return;
    }
    if (box->width && ((uint32_t)button.x >= box->width || (uint32_t)button.y >= box->height))
        tg_refuse(made, "does not reach its button",
                  "`button` counts from the lift's own top left tile, 0 0");

    const char *floor = tg_part_variable(made, "floor"), *stops = "stops";
    for (uint32_t i = 0; i < floors.count; i++)
        stops = tg_print(build, "%s here height %d,", stops, floors.items[i]);
    tg_add_part(made, "region", NULL, "becomes floor\nheight %s",
                tg_lookup_text(build, floor, floors));
    add_carrier(made, "floor",
                tg_print(build, "%s\nspeed %u\ndown_speed %u\nmeets_player\nlook lift", stops, up,
                         down ? down : up));
    const char *go = tg_add_part_script(made, "go", lift_script(made, floors.count, one_way));
    if (has_button)
        tg_on_tile(tg_add_part(made, "region", NULL, "look button\non_step %s\nwhen %s < %u", go,
                               floor, floors.count - one_way),
                   (tg_tile_at){box->x + button.x, box->y + button.y});
}

static void add_platform_end(tg_made *made, const char *stop, uint32_t end, tg_tile_at tile) {
    tg_on_tile(tg_add_part(made, "region", NULL, "look berth"), tile);
    tg_on_tile(tg_add_part(made, "region", NULL, "when %s == %u\non_step {\n%sride %s to %u\n}",
                           stop, end, made->sound, stop, 1 - end),
               tile);
}

void tg_lower_platforms(tg_made *made) {
    tg_build *build = made->build;
    tg_tile_at target = {0};
    uint32_t ticks = PLATFORM_TICKS, far = TG_ANY_SURFACE;
    bool has_target = false, starts_far = false;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "to")) {
            has_target = true;
            target = tg_take_tile(&keys.in);
        }
        if (tg_key_is(&keys, "to_surface"))
            far = (uint32_t)tg_take_integer(&keys.in, 0, TG_MAX_SURFACES - 1, "a surface");
        if (tg_key_is(&keys, "speed")) ticks = tg_take_speed(&keys.in);
        if (tg_key_is(&keys, "starts_far")) starts_far = tg_take_flag(&keys.in);
        tg_read_sound(made, &keys);
        tg_read_lasts(made, &keys);
    }
    if (!has_target && far == TG_ANY_SURFACE) {
        tg_refuse(made, "object has no other end",
                  "give it `to X Y`, or `to_surface N` for another storey");
        return;
    }
    const uint32_t near = made->draft.surface == TG_ANY_SURFACE ? 0 : made->draft.surface;
    const tg_tiles tiles = tg_tiles_of(build, &made->draft);
    if (far == TG_ANY_SURFACE) far = near;
    if (far != near) tg_add_part(made, "region", NULL, "look storeys");
    for (uint32_t i = 0; i < tiles.count; i++) {
        tg_tile_at end = tiles.items[i];
        if (has_target)
            end = (tg_tile_at){end.x + target.x - tiles.items[0].x,
                               end.y + target.y - tiles.items[0].y};
        const char *part = tg_nth_part(build, "end", i), *stop = tg_part_variable(made, part);
        made->draft.surface = far;
        add_platform_end(made, stop, 1, end);
        made->draft.surface = near;
        add_platform_end(made, stop, 0, tiles.items[i]);
        tg_on_tile(
            add_carrier(made, part,
                        tg_print(build,
                                 "stops here, %d %d surface %u\nspeed %u\nstarts %d\nlook platform",
                                 end.x, end.y, far, ticks, starts_far)),
            tiles.items[i]);
    }
}

void tg_lower_shuttle(tg_made *made) {
    tg_build *build = made->build;
    uint32_t ticks = SHUTTLE_TICKS, ramp = SHUTTLE_RAMP;
    const tg_statement *stops = NULL, *starts = NULL;
    bool enclosed = true;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "stops")) stops = tg_set_aside(&keys);
        if (tg_key_is(&keys, "starts")) starts = tg_set_aside(&keys);
        if (tg_key_is(&keys, "speed")) ticks = tg_take_speed(&keys.in);
        if (tg_key_is(&keys, "ramp"))
            ramp = (uint32_t)tg_take_integer(&keys.in, 0, UINT16_MAX, "a number of ticks");
        if (tg_key_is(&keys, "enclosed")) enclosed = tg_take_flag(&keys.in);
        tg_read_sound(made, &keys);
        tg_read_lasts(made, &keys);
    }
    if (!stops) {
        tg_refuse(made, "has no line to run on",
                  "give it `stops`, such as: stops here, 20 4, marsh 3 4");
        return;
    }
    tg_cursor in = tg_cursor_after_key(build, stops);
    do {
        tg_spot spot;
        spot.map = tg_take_spot(&in, &made->draft, &spot.tile);
        TG_PUSH(build, made->spots, spot);
    } while (tg_more_items(&in));
    if (in.failed) made->spots.count = 0;
    if (in.failed) return;
    tg_model_object *car = add_carrier(
        made, "stop",
        tg_print(build, "speed %u\nramp %u\nenclosed %d\nlook shuttle", ticks, ramp, enclosed));
    tg_give(made, tg_give(made, car, "stops", stops), "starts", starts);
}

/// Its stop is the nearest on its map.
void tg_lower_station(tg_made *made) {
    const tg_model_object *box = &made->draft.model;
    made->text = made->name;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (!tg_key_is(&keys, "label")) continue;
        const tg_word label = tg_take_text(&keys.in);
        if (label) made->text = label;
    }
    int32_t least = INT32_MAX;
    made->count = UINT32_MAX;
    for (uint32_t i = 0; i < made->owner->spots.count; i++) {
        const tg_spot spot = made->owner->spots.items[i];
        const int32_t distance =
            tg_distance(spot.tile.x, box->x) + tg_distance(spot.tile.y, box->y);
        if (spot.map != made->draft.map || distance >= least) continue;
        least = distance;
        made->count = i;
    }
    if (made->count == UINT32_MAX && made->owner->spots.count > 0)
        tg_refuse(made, "is on a map where its shuttle never stops",
                  "add this map to the shuttle's `stops`");
}

static const char *quoted(tg_build *build, const char *text) {
    char *out = TG_NEW(build, char, strlen(text) * 2 + 1), *next = out;
    for (; *text; text++) {
        if (strchr("\"\\\n", *text)) *next++ = '\\';
        *next++ = *text == '\n' ? 'n' : *text;
    }
    return out;
}

void tg_finish_station(tg_made *made) {
    tg_build *build = made->build;
    const tg_made *shuttle = made->owner;
    if (made->count == UINT32_MAX) return;
    const char *car = tg_part_variable(shuttle, "stop"), *choices = "";
    const tg_tile_at door = shuttle->spots.items[made->count].tile;
    for (uint32_t i = 0; i < shuttle->members.count; i++) {
        const tg_made *other = shuttle->members.items[i];
        if (other->count == made->count || other->count == UINT32_MAX) continue;
        choices = tg_print(build,
                           "%s\"%s\" as \"%s.label\" {\nsend %s to %u\nleap to %d %d ticks 16\n"
                           "%sride %s to %u\nleap to %d %d ticks 16\n}\n",
                           choices, quoted(build, other->text), other->full, car, made->count,
                           door.x, door.y, shuttle->sound, car, other->count, other->draft.model.x,
                           other->draft.model.y);
    }
    const char *board = tg_add_part_script(
        made, "board",
        tg_print(
            build,
            "ask \"Where to?\" as \"shuttle.where_to\" {\n%s\"Stay here\" as \"shuttle.stay\"\n}",
            choices));
    tg_give(made, tg_add_part(made, "region", NULL, "look station\non_step %s", board), "sprite",
            made->sprite);
}

void tg_lower_plane_link(tg_made *made) {
    const tg_statement *when = NULL, *press = NULL;
    const char *facing = "";
    tg_tile_at target = {0};
    bool has_target = false;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "press")) press = tg_set_aside(&keys);
        if (tg_key_is(&keys, "when")) when = tg_set_aside(&keys);
        if (tg_key_is(&keys, "facing"))
            facing =
                tg_print(made->build, "facing %s", tg_direction_names[tg_take_direction(&keys.in)]);
        if (tg_key_is(&keys, "to")) {
            has_target = true;
            target = tg_take_tile(&keys.in);
        }
        tg_read_sound(made, &keys);
    }
    if (!press || !has_target) {
        tg_refuse(made, "needs a direction and an end", "give it `press DIRECTION` and `to X Y`");
        return;
    }
    tg_place end = {(uint16_t)made->draft.map->id, 0, (int16_t)target.x, (int16_t)target.y};
    if (!tg_map_ground_at(made->draft.map, target.x, target.y, 0))
        tg_find_footing(made->build, &end, TG_ANY_SURFACE, made->draft.model.at);
    tg_model_object *link = tg_add_part(
        made, "region", NULL, "look link\non_press {\n%sleap by %d %d %s\n}", made->sound,
        target.x - made->draft.model.x, target.y - made->draft.model.y, facing);
    tg_give(made, tg_give(made, link, "facing", press), "when", when);
}

void tg_lower_conveyor(tg_made *made) {
    uint32_t direction = TG_NO_DIRECTION;
    const tg_statement *reversed = NULL;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "direction")) direction = tg_take_direction(&keys.in);
        if (tg_key_is(&keys, "reversed_when")) reversed = tg_set_aside(&keys);
    }
    if (direction == TG_NO_DIRECTION) {
        tg_refuse(made, "runs nowhere", "give it a `direction`: up, down, left or right");
        return;
    }
    tg_add_part(made, "region", NULL, "becomes conveyor_%s", tg_direction_names[direction]);
    if (reversed)
        tg_give(made,
                tg_add_part(made, "region", NULL, "becomes conveyor_%s",
                            tg_direction_names[tg_opposite(direction)]),
                "when", reversed);
}
