// Drivers in general, and the one that presses keys.
#include "analysis/play/driver.h"

#include "runtime/world/world.h"

#include <stdlib.h>

/// An hour of play. Ice that loops over a join never gives control back.
enum { MAX_WAIT = 60 * 60 * TG_TICKS_PER_SECOND };

void tg_answer_by_default(tg_world *world) {
    _Static_assert(TG_WON == 0, "0 is every default answer");
    const tg_request *request = tg_pending(world);
    if (request && tg_reply(world, 0) != TG_OK)
        (void)tg_reply(world, request->lowest > 0 ? request->lowest : request->highest);
}

static bool next_press(tg_driver *driver) {
    while (driver->press.count == 0 && !tg_next_press(&driver->keys, &driver->press)) {
        if (driver->rounds == 0) return false;
        driver->rounds--;
        driver->keys.text = driver->text.text;
    }
    return true;
}

static bool press_keys(tg_driver *driver, tg_world *world) {
    tg_answer_by_default(world);
    // A key is not spent on a step in which a trainer is about to take control.
    if (tg_has_control(world) && next_press(driver)) tg_prepare_step(world);
    if (!tg_has_control(world)) {
        if (++driver->ticks_waited > MAX_WAIT)
            tg_buffer_print(&driver->error, "the player has had no control for %d ticks", MAX_WAIT);
        tg_step(world, 0);
        return true;
    }
    driver->ticks_waited = 0;
    if (!next_press(driver)) return false;
    driver->press.count--;
    tg_step(world, driver->press.input);
    return true;
}

tg_driver *tg_driver_from_keys(const char *keys, uint32_t repeat) {
    tg_driver *driver = calloc(1, sizeof *driver);
    if (!driver) return NULL;
    tg_press_reader check = {.text = keys};
    bool any = false;
    for (tg_press press; tg_next_press(&check, &press);) any = true;
    if (check.error[0]) tg_buffer_escaped(&driver->error, check.error);
    tg_buffer_text(&driver->text, keys);
    driver->step = press_keys;
    driver->keys.text = "";
    driver->rounds = any ? repeat : 0;
    return tg_driver_if_whole(driver);
}

tg_driver *tg_driver_if_whole(tg_driver *driver) {
    if (!driver->text.failed && !driver->name.failed && !driver->words.failed &&
        !driver->rolls.failed && !driver->error.failed && !driver->warnings.failed)
        return driver;
    tg_driver_free(driver);
    return NULL;
}

bool tg_driver_step(tg_driver *driver, tg_world *world) {
    if (tg_driver_error(driver)) return false;
    if (driver->step(driver, world)) return true;
    // What the last calls caused is handed over without a further tick, which would be one more
    // than was asked for.
    tg_forget_events(world);
    tg_report_events(world);
    return world->events.reported > 0;
}

tg_world_opts tg_driver_opts(const tg_driver *driver) {
    return driver->opts;
}

const char *tg_driver_error(const tg_driver *driver) {
    return driver->error.failed ? "out of memory" : driver->error.text;
}

const char *tg_driver_warnings(const tg_driver *driver) {
    return driver->warnings.text;
}

void tg_driver_free(tg_driver *driver) {
    if (!driver) return;
    free(driver->text.text);
    free(driver->error.text);
    free(driver->warnings.text);
    free(driver->name.text);
    free(driver->words.text);
    free(driver->rolls.text);
    free(driver);
}
