// Features in which one number decides a whole layout: water levels, clocks and rotors.
#include "compiler/features/lowering.h"
#include "runtime/terrain/terrain.h"

#include <math.h>

enum { WATER_TICKS = 32, HOUR_TICKS = 60, QUARTER_TICKS = 32, ARM_TILES = 2, MAX_ARM = 64 };
enum { MAX_STAGES = 256, DIAL_MINUTES = 12 * 60 };

/// The cell that a feature's members share, with the author's `starts`, `from` and `lasts`.
static void add_counter(tg_made *made, const char *part, uint32_t count) {
    tg_model_object *cell = tg_add_part(made, "cell", part, "range 0..%u", count - 1);
    tg_give(made, tg_give(made, cell, "starts", made->lines[0]), "from", made->lines[1]);
    tg_give(made, cell, "lasts", made->lasts);
}

static void read_counter_key(tg_made *made, tg_keys *keys) {
    if (tg_key_is(keys, "starts")) made->lines[0] = tg_set_aside(keys);
    if (tg_key_is(keys, "from")) made->lines[1] = tg_set_aside(keys);
    tg_read_sound(made, keys);
    tg_read_lasts(made, keys);
}

void tg_lower_water_level(tg_made *made) {
    tg_numbers levels = {0};
    made->ticks = WATER_TICKS;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "levels")) levels = tg_take_heights(&keys.in);
        if (tg_key_is(&keys, "speed")) made->ticks = tg_take_speed(&keys.in);
        read_counter_key(made, &keys);
    }
    if (levels.count == 0)
        tg_refuse(made, "has no `levels`", "give their heights, as in: levels 0, 32, 64");
    made->count = levels.count ? levels.count : MAX_STAGES;
    made->text = tg_print(made->build, "floods\nheight %s\npace %u per %d",
                          tg_lookup_text(made->build, tg_part_variable(made, "level"), levels),
                          made->ticks, TG_TILE_HEIGHT);
    add_counter(made, "level", made->count);
    tg_add_part(made, "region", NULL, "%s\nbecomes flood\nlook water", made->text);
}

void tg_lower_raft(tg_made *made) {
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) continue;
    tg_give(made,
            tg_add_part(made, "region", NULL, "%s\nbecomes floor\nlook raft", made->owner->text),
            "sprite", made->sprite);
}

void tg_lower_water_button(tg_made *made) {
    const char *variable = tg_part_variable(made->owner, "level");
    int64_t level = 0;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);)
        if (tg_key_is(&keys, "level"))
            level = tg_take_integer(&keys.in, 0, made->owner->count - 1, "a level");
    tg_give(made,
            tg_add_part(made, "region", NULL, "look button\nreach %d\npose %s == %d",
                        (int)level % 255 + 1, variable, (int)level),
            "sprite", made->sprite);
    tg_add_part(made, "region", NULL, "when %s != %d\non_step {\n%sset %s = %d\n}", variable,
                (int)level, made->owner->sound, variable, (int)level);
}

/// In minutes since the first twelve o'clock: the hands only go forward.
static tg_numbers take_times(tg_cursor *in) {
    tg_numbers times = {0};
    do {
        int32_t time = (int32_t)tg_take_integer(in, 0, 24, "an hour") % 12 * 60;
        if (tg_accept(in, ":")) time += (int32_t)tg_take_integer(in, 0, 59, "a minute");
        while (times.count > 0 && time < TG_LAST(times)) time += DIAL_MINUTES;
        TG_PUSH(in->build, times, time);
    } while (times.count < MAX_STAGES && tg_more_items(in));
    return times;
}

/// Marks the tiles under a hand, each beside the last so that they can be walked.
static void trace_hand(const tg_model_object *dial, uint8_t *mask, double turns, int32_t length) {
    const double angle = turns * 2 * acos(-1);
    const int32_t tip_x = (int32_t)lround(sin(angle) * length),
                  tip_y = (int32_t)lround(-cos(angle) * length);
    const int32_t across = tg_distance(tip_x, 0), along = tg_distance(tip_y, 0);
    for (int32_t x = 0, y = 0; x <= across && y <= along;) {
        const int32_t column = (int32_t)dial->width / 2 + (tip_x < 0 ? -x : x);
        const int32_t row = (int32_t)dial->height / 2 + (tip_y < 0 ? -y : y);
        if ((uint32_t)column < dial->width && (uint32_t)row < dial->height)
            mask[(size_t)row * dial->width + (size_t)column] = 1;
        if (x == across && y == along) break;
        if (y == along || (x < across && (2 * x + 1) * along < (2 * y + 1) * across))
            x++;
        else
            y++;
    }
}

void tg_lower_clock(tg_made *made) {
    tg_build *build = made->build;
    const tg_model_object *dial = &made->draft.model;
    tg_numbers times = {0};
    int32_t hands[2] = {0};
    uint32_t ticks = HOUR_TICKS;
    made->lasts = tg_property_statement(build, "lasts", "game", dial->at);
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "times")) times = take_times(&keys.in);
        if (tg_key_is(&keys, "hour_hand"))
            hands[0] = (int32_t)tg_take_integer(&keys.in, 1, MAX_ARM, "a length");
        if (tg_key_is(&keys, "minute_hand"))
            hands[1] = (int32_t)tg_take_integer(&keys.in, 1, MAX_ARM, "a length");
        if (tg_key_is(&keys, "speed")) ticks = tg_take_speed(&keys.in);
        read_counter_key(made, &keys);
    }
    if (times.count == 0 || dial->width > 2 * MAX_ARM + 1 || dial->height > 2 * MAX_ARM + 1) {
        tg_refuse(made, times.count ? "is too large" : "shows no time",
                  "it has at most 129 tiles a side, and a time for each stage: times 9:30, 3:30");
        return;
    }
    const char *stage = tg_part_variable(made, "stage"),
               *minutes = tg_lookup_text(build, stage, times);
    const tg_tile_at hub = {dial->x + (int32_t)dial->width / 2,
                            dial->y + (int32_t)dial->height / 2};
    for (uint32_t i = 0; i < 2; i++)
        if (!hands[i])
            hands[i] = (int32_t)(dial->width < dial->height ? dial->width : dial->height) / 2;
    add_counter(made, "stage", times.count);
    tg_add_part(made, "region", NULL, "becomes pit\nlook dial");
    for (uint32_t i = 0; i < times.count && dial->width > 0; i++) {
        uint8_t *mask = TG_NEW(build, uint8_t, (size_t)dial->width * dial->height);
        trace_hand(dial, mask, times.items[i] / (double)DIAL_MINUTES, hands[0]);
        trace_hand(dial, mask, times.items[i] / 60.0, hands[1]);
        tg_add_part(made, "region", NULL, "when %s == %u\nbecomes gangway\nlook planks\npace %u",
                    stage, i, ticks)
            ->mask = mask;
    }
    tg_on_tile(tg_add_part(made, "region", NULL,
                           "look hour_hand\npose (%s) / 2\nreach %d\npace %u per 30", minutes,
                           hands[0], ticks),
               hub);
    tg_on_tile(tg_add_part(made, "region", NULL,
                           "look minute_hand\npose (%s) * 6\nreach %d\npace %u per 360", minutes,
                           hands[1], ticks),
               hub);
    tg_add_part_script(made, "advance",
                       tg_print(build, "if %s < %u {\nlock\n%sset %s += 1\nsettle\n}", stage,
                                times.count - 1, made->sound, stage));
}

void tg_lower_rotor(tg_made *made) {
    made->ticks = QUARTER_TICKS;
    made->count = 4;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "modulus")) {
            const int64_t modulus = tg_take_integer(&keys.in, 2, MAX_STAGES, "a number of counts");
            if (!keys.in.failed) made->count = (uint32_t)modulus;
        }
        if (tg_key_is(&keys, "speed")) made->ticks = tg_take_speed(&keys.in);
        read_counter_key(made, &keys);
    }
    // It is only a counter, so it needs no place.
    if (made->draft.model.width == 0) tg_on_tile(&made->draft.model, (tg_tile_at){0});
    add_counter(made, "count", made->count);
}

static const tg_direction clockwise[] = {TG_UP, TG_RIGHT, TG_DOWN, TG_LEFT};

/// Lays a part over the place of an arm, less what is off the map.
static void lay_arm(const tg_made *gear, tg_model_object *part, tg_direction direction) {
    const int32_t dx = tg_direction_x(direction), dy = tg_direction_y(direction);
    const int32_t length = (int32_t)gear->count;
    tg_on_tile(part, (tg_tile_at){gear->draft.model.x + (dx < 0 ? -length : dx),
                                  gear->draft.model.y + (dy < 0 ? -length : dy)});
    *(dx ? &part->width : &part->height) = gear->count;
}

static bool has_room(const tg_made *gear, tg_direction direction) {
    return tg_map_ground_at(gear->draft.map, gear->draft.model.x + tg_direction_x(direction),
                            gear->draft.model.y + tg_direction_y(direction), 0) != NULL;
}

/// Only the gaps: every gear's bridges must lie over every gear's gaps.
void tg_lower_gear(tg_made *made) {
    made->count = ARM_TILES;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);) {
        if (tg_key_is(&keys, "arms")) made->directions = tg_take_directions(&keys.in);
        if (tg_key_is(&keys, "length"))
            made->count = (uint32_t)tg_take_integer(&keys.in, 1, MAX_ARM, "a length");
        if (tg_key_is(&keys, "reverse")) made->reverse = tg_take_flag(&keys.in);
        if (tg_key_is(&keys, "upright")) made->upright = tg_take_flag(&keys.in);
    }
    if (made->draft.model.width > 1 || made->draft.model.height > 1)
        tg_refuse(made, "covers more than its hub",
                  "a gear is one tile; give each its own letter or object");
    for (uint32_t i = 0; i < 4; i++)
        if ((!made->upright || made->directions >> clockwise[i] & 1) &&
            has_room(made, clockwise[i]))
            lay_arm(made, tg_add_part(made, "region", NULL, "becomes pit"), clockwise[i]);
}

/// The condition that a bridge points the nth way round.
static const char *bridge_condition(const tg_made *gear, const char *count, uint32_t way) {
    const char *text = NULL;
    for (uint32_t turns = 0; turns < 4; turns++) {
        const uint32_t arm = gear->upright ? way : (way + (gear->reverse ? turns : 4 - turns)) % 4;
        if (!(gear->directions >> clockwise[arm] & 1) ||
            (gear->upright && turns % 2 != gear->reverse))
            continue;
        text = tg_print(gear->build, "%s or %s %% 4 == %u", text ? text : "false", count, turns);
    }
    return text;
}

void tg_finish_gear(tg_made *made) {
    const char *count = tg_part_variable(made->owner, "count");
    const uint32_t ticks = made->owner->ticks;
    const char *turning = tg_print(made->build, "cycle 360\npace %u per 90\npose %s * %d", ticks,
                                   count, made->reverse ? -90 : 90);
    for (uint32_t i = 0; i < 4; i++) {
        const char *when = bridge_condition(made, count, i);
        if (when && has_room(made, clockwise[i]))
            lay_arm(made,
                    tg_add_part(made, "region", NULL, "when %s\nbecomes gangway\n%s", when,
                                made->upright ? tg_print(made->build, "look planks\npace %u", ticks)
                                              : ""),
                    clockwise[i]);
        if (!made->upright && made->directions >> clockwise[i] & 1)
            tg_add_part(made, "region", NULL, "look arm\nreach %u\n%s + %u", made->count, turning,
                        i * 90);
    }
    tg_give(made, tg_add_part(made, "region", NULL, "becomes gangway\nlook gear\n%s", turning),
            "sprite", made->sprite);
}

void tg_lower_rotor_button(tg_made *made) {
    const char *count = tg_part_variable(made->owner, "count");
    int32_t step = 1;
    for (tg_keys keys = tg_made_keys(made); tg_next_made_key(made, &keys);)
        if (tg_key_is(&keys, "step"))
            step = (int32_t)tg_take_integer(&keys.in, -3, 3, "a number of quarter turns");
    const int32_t modulus = (int32_t)made->owner->count;
    tg_give(made,
            tg_add_part(made, "region", NULL,
                        "look turn_button\npose %d\non_step {\n%sset %s = (%s + %d) %% %d\n}",
                        (step + 4) % 4, made->owner->sound, count, count,
                        (step % modulus + modulus) % modulus, modulus),
            "sprite", made->sprite);
}
