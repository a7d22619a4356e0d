#include "input/controls.h"

#include "tallgrass/tallgrass.h"

enum { REPEAT_DELAY = 24, REPEAT_EVERY = 4 };

bool controls_hold(control_state *controls, uint32_t source, button what) {
    for (uint32_t i = 0; i < controls->held_count; i++)
        if (controls->held[i].source == source && controls->held[i].what == what) return false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < controls->held_count; i++)
        if (controls->held[i].source != source) controls->held[kept++] = controls->held[i];
    controls->held_count = kept;
    if (what == BUTTON_NONE || kept == MAX_HELD) return false;
    controls->held[controls->held_count++] = (held_button){source, what};
    controls->held_ticks = 0;
    return true;
}

void controls_queue(control_state *controls, button pressed) {
    if (is_direction(pressed)) controls->tap = 1U << pressed;
    if (pressed == BUTTON_ACTION) controls->action = true;
}

bool controls_is_held(const control_state *controls, button what) {
    for (uint32_t i = 0; i < controls->held_count; i++)
        if (controls->held[i].what == what) return true;
    return false;
}

static button last_direction(const control_state *controls) {
    for (uint32_t i = controls->held_count; i-- > 0;)
        if (is_direction(controls->held[i].what)) return controls->held[i].what;
    return BUTTON_NONE;
}

uint32_t controls_input(control_state *controls, const tg_world *world) {
    controls->held_ticks = 0;
    if (!tg_has_control(world)) return 0;
    // A turn that was asked for first comes first, so that the action goes the new way.
    if (controls->action && !controls->tap) {
        controls->action = controls->walking = false;
        return TG_INPUT_ACTION;
    }
    const button held = last_direction(controls);
    const uint32_t held_way = held == BUTTON_NONE ? 0 : 1U << held;
    const uint32_t way = controls->tap ? controls->tap : held_way;
    const bool runs = controls_is_held(controls, BUTTON_RUN);
    const bool turns = !controls->walking && !runs && way != 1U << tg_view_player(world).facing;
    controls->tap = 0;
    controls->walking = way && !turns;
    if (!way) return 0;
    return way | (turns ? TG_INPUT_TURN : 0U) | (runs ? TG_INPUT_RUN : 0U);
}

button controls_repeat(control_state *controls) {
    controls->tap = 0;
    controls->action = controls->walking = false;
    controls->held_ticks++;
    const bool due =
        controls->held_ticks >= REPEAT_DELAY && controls->held_ticks % REPEAT_EVERY == 0;
    return due ? last_direction(controls) : BUTTON_NONE;
}
