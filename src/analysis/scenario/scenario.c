// Keys are pressed lazily: an `expect` runs the world only until its event comes, so that a `reply`
// can follow. Events that pass meanwhile are logged, for later lines and for the report.
#include "analysis/scenario/scenario.h"

#include "analysis/play/driver.h"
#include "analysis/play/fields.h"
#include "compiler/model/events.h"
#include "runtime/world/world.h"

#include <stdlib.h>

enum { SHOWN_EVENTS = 8 };

typedef struct logged {
    uint32_t kind;
    bool is_routine; ///< A step, or others coming and going.
    const char *line;
    tg_test_field *fields;
    uint32_t field_count;
} logged;

typedef struct scenario {
    tg_build *build;
    tg_world *world;
    const tg_model_test *test;
    const tg_test_step *step;
    const tg_test_step *pressing; ///< The steps from it up to `step` may have keys still to press.
    tg_driver *driver;
    TG_LIST(logged) log;
    uint32_t unread;
    const char *error; ///< The line of an error that the test does not expect.
    tg_buffer scratch, *report;
} scenario;

static bool fail(scenario *s, const char *format, ...) TG_PRINTF(2, 3);

static bool fail(scenario *s, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const tg_report report = {.at = s->step->at, .message = tg_vprint(s->build, format, arguments)};
    va_end(arguments);
    tg_buffer_text(s->report, tg_format_report(s->build, &report));
    return false;
}

static tg_word take_scratch(scenario *s) {
    if (s->scratch.failed) tg_unwind(s->build);
    const tg_word word =
        tg_intern(s->build, s->scratch.size ? s->scratch.text : "", s->scratch.size);
    s->scratch.size = 0;
    return word;
}

/// Whether any line of the test looks for this kind of event. The rest need no fields.
static bool is_sought(const scenario *s, const char *event) {
    for (uint32_t i = 0; i < s->test->steps.count; i++)
        if (s->test->steps.items[i].text == event) return true;
    return false;
}

static void log_event(scenario *s, const tg_event *event) {
    tg_fields fields;
    tg_describe_event(s->world, event->kind == TG_EVENT_NONE ? NULL : event, &fields);
    logged entry = {.kind = event->kind,
                    .is_routine = event->kind == TG_EVENT_STEP || event->kind == TG_EVENT_SPAWN ||
                                  event->kind == TG_EVENT_DESPAWN ||
                                  event->kind == TG_EVENT_SNIPPET ||
                                  (event->creature.species &&
                                   (event->kind == TG_EVENT_EMOTE || event->kind == TG_EVENT_HOP))};
    if (entry.is_routine && !is_sought(s, fields.event)) return;
    entry.field_count = fields.count + fields.properties.count;
    entry.fields = TG_NEW(s->build, tg_test_field, entry.field_count);
    for (uint32_t i = 0; i < fields.count; i++) {
        tg_add_field_value(&s->scratch, &fields.items[i]);
        entry.fields[i] = (tg_test_field){fields.items[i].key, take_scratch(s)};
    }
    for (uint32_t i = 0; i < fields.properties.count; i++) {
        const tg_property property = tg_property_at(fields.pack, fields.properties, i);
        entry.fields[fields.count + i] = (tg_test_field){property.name, property.value};
    }
    tg_add_event_line(&s->scratch, &fields, TG_FORMAT_TEXT);
    entry.line = take_scratch(s);
    TG_PUSH(s->build, s->log, entry);
    if (event->kind == TG_EVENT_ERROR && !is_sought(s, fields.event)) s->error = entry.line;
}

/// Runs one tick. False once the keys are used up and the player has control.
static bool advance(scenario *s) {
    while (!tg_driver_step(s->driver, s->world)) {
        while (s->pressing < s->step && s->pressing->action != TG_TEST_PRESS) s->pressing++;
        if (s->pressing == s->step || tg_driver_error(s->driver)) return false;
        tg_driver_free(s->driver);
        s->driver = tg_driver_from_keys(s->pressing->text, (uint32_t)s->pressing->number);
        if (!s->driver) tg_unwind(s->build);
        s->pressing++;
    }
    uint32_t count = 0;
    const tg_event *events = tg_events(s->world, &count);
    for (uint32_t i = 0; i < count; i++) log_event(s, &events[i]);
    return true;
}

static void settle(scenario *s) {
    while (advance(s)) continue;
}

static bool has_field(const logged *event, const tg_test_field *wanted) {
    for (uint32_t i = 0; i < event->field_count; i++)
        if ((!wanted->key || strcmp(event->fields[i].key, wanted->key) == 0) &&
            strcmp(event->fields[i].value, wanted->value) == 0)
            return true;
    return false;
}

static bool is_of_kind(const scenario *s, const logged *event) {
    return tg_event_names[event->kind] == s->step->text;
}

static bool matches(const scenario *s, const logged *event) {
    for (uint32_t i = 0; i < s->step->fields.count; i++)
        if (!has_field(event, &s->step->fields.items[i])) return false;
    return is_of_kind(s, event);
}

static void show_difference(scenario *s, const logged *event) {
    for (uint32_t i = 0; i < s->step->fields.count; i++) {
        const tg_test_field *wanted = &s->step->fields.items[i];
        if (has_field(event, wanted)) continue;
        tg_buffer_print(s->report, "    - %s%s", wanted->key ? wanted->key : "",
                        wanted->key ? "=" : "");
        tg_buffer_escaped(s->report, wanted->value);
        tg_buffer_text(s->report, "\n");
    }
    tg_buffer_text(s->report, "    +");
    for (uint32_t i = 0; i < event->field_count; i++) {
        tg_buffer_print(s->report, " %s=", event->fields[i].key);
        tg_buffer_escaped(s->report, event->fields[i].value);
    }
    tg_buffer_text(s->report, "\n");
}

static bool report_missing(scenario *s) {
    uint32_t alike = s->unread, shown = 0;
    while (alike < s->log.count && !is_of_kind(s, &s->log.items[alike])) alike++;
    if (alike < s->log.count) {
        fail(s, "no '%s' event matched; the first one differs:", s->step->text);
        show_difference(s, &s->log.items[alike]);
    } else {
        const tg_place at = tg_view_player(s->world).at;
        fail(s, "the keys ran out with no '%s' event", s->step->text);
        if (at.map)
            tg_buffer_print(s->report, "    the player is at %s %d %d\n",
                            tg_name(s->world->pack, TG_KIND_MAP, at.map), at.x, at.y);
    }
    for (uint32_t i = s->unread; i < s->log.count && shown <= SHOWN_EVENTS; i++) {
        if (s->log.items[i].is_routine && !is_of_kind(s, &s->log.items[i])) continue;
        if (shown == 0) tg_buffer_text(s->report, "    what happened:\n");
        tg_buffer_print(s->report, "    %s\n",
                        shown++ < SHOWN_EVENTS ? s->log.items[i].line : "...");
    }
    return false;
}

static bool expect_event(scenario *s) {
    uint32_t next = s->unread;
    if (s->step->text == tg_event_names[TG_EVENT_NONE]) {
        settle(s);
        log_event(s, &(tg_event){.kind = TG_EVENT_NONE});
    }
    do {
        for (; next < s->log.count; next++) {
            if (!matches(s, &s->log.items[next])) continue;
            s->unread = next + 1;
            return true;
        }
    } while (advance(s));
    return report_missing(s);
}

static bool expect_no_event(scenario *s) {
    for (uint32_t i = s->unread; i < s->log.count; i++)
        if (matches(s, &s->log.items[i]))
            return fail(s, "it happened at tick %s",
                        s->log.items[i].line + strspn(s->log.items[i].line, " "));
    return true;
}

static bool expect_place(scenario *s) {
    const tg_place at = tg_view_player(s->world).at, wanted = s->step->place;
    if (at.map == wanted.map && at.x == wanted.x && at.y == wanted.y &&
        (!s->step->number || at.surface == wanted.surface))
        return true;
    if (at.map == 0) return fail(s, "there is no player: the world has no start");
    return fail(s, "the player is at %s %d %d surface %u",
                tg_name(s->world->pack, TG_KIND_MAP, at.map), at.x, at.y, at.surface);
}

static bool expect_true(scenario *s) {
    const tg_pack *pack = s->world->pack;
    if (tg_holds(s->world, s->step->id)) return true;
    fail(s, "this does not hold: %s", s->step->text);
    for (const uint32_t *code = TG_ROWS(pack, code) + s->step->id; *code != TG_OP_END; code++) {
        if ((*code & 0xFF) != TG_OP_VARIABLE) continue;
        const tg_id variable = *code >> 8;
        const int32_t value = tg_get(s->world, variable);
        tg_buffer_print(s->report, "    %s is ", tg_name(pack, TG_KIND_VARIABLE, variable));
        if (tg_variable_get_info(pack, variable).type == TG_WORD)
            tg_buffer_print(s->report, "%s\n", tg_name(pack, TG_KIND_WORD, (tg_id)value));
        else
            tg_buffer_print(s->report, "%d\n", value);
    }
    return false;
}

static tg_result reload(tg_world *world) {
    size_t size = tg_save_limit(world);
    void *save = malloc(size);
    tg_result result = tg_save(world, save, size, &size);
    if (result == TG_OK) result = tg_load(world, save, size, NULL);
    free(save);
    return result;
}

static bool succeeds(scenario *s, tg_result result) {
    return result == TG_OK || fail(s, "%s", tg_result_text(result));
}

static bool reply(scenario *s) {
    while (!tg_pending(s->world) && advance(s)) continue;
    if (!s->step->text) return succeeds(s, tg_reply(s->world, s->step->number));
    for (uint32_t i = 0; tg_choice_message(s->world, i); i++)
        if (strcmp(tg_message_text(s->world->pack, tg_choice_message(s->world, i)),
                   s->step->text) == 0)
            return succeeds(s, tg_reply(s->world, (int32_t)i));
    return fail(s, "the world is not offering that choice");
}

static bool run_step(scenario *s) {
    const tg_test_step *step = s->step;
    if (step->action == TG_TEST_PRESS)
        return s->world->state->map || fail(s, "there is no player: the world has no start");
    if (step->action == TG_TEST_EXPECT_EVENT) return expect_event(s);
    if (step->action == TG_TEST_REPLY) return reply(s);
    // A host sets variables while it handles a request, before it replies.
    if (step->action != TG_TEST_SET || !tg_pending(s->world)) settle(s);
    if (tg_driver_error(s->driver)) return fail(s, "%s", tg_driver_error(s->driver));
    switch (step->action) {
    case TG_TEST_SET: return succeeds(s, tg_set(s->world, step->id, step->number));
    case TG_TEST_CALL: return succeeds(s, tg_start_script(s->world, step->id));
    case TG_TEST_RELOAD: return succeeds(s, reload(s->world));
    case TG_TEST_EXPECT_NO: return expect_no_event(s);
    case TG_TEST_EXPECT_AT: return expect_place(s);
    case TG_TEST_EXPECT_TRUE: return expect_true(s);
    default: break;
    }
    if (!succeeds(s, tg_warp(s->world, step->place, (tg_direction)step->number))) return false;
    // The move is the test's own doing, not something for it to find.
    s->world->events.items[s->world->events.reported].kind = TG_EVENT_LOAD;
    s->unread = s->log.count;
    return true;
}

static bool run_steps(scenario *s) {
    tg_trace(s->world, is_sought(s, tg_event_names[TG_EVENT_SNIPPET]));
    for (uint32_t i = 0; i < s->test->steps.count; i++) {
        s->step = &s->test->steps.items[i];
        if (!run_step(s)) return false;
        if (s->error) return fail(s, "at tick %s", s->error + strspn(s->error, " "));
    }
    return true;
}

static bool run_guarded(scenario *s) {
    if (s->driver) {
        if (setjmp(s->build->arena.out_of_memory) == 0) return run_steps(s);
    }
    tg_buffer_text(s->report, "error: out of memory\n");
    return false;
}

bool tg_run_test(tg_build *build, const tg_model_test *test, tg_world *world, tg_buffer *report) {
    scenario s = {.build = build,
                  .world = world,
                  .test = test,
                  .pressing = test->steps.items,
                  .driver = tg_driver_from_keys("", 0),
                  .report = report};
    const bool passed = run_guarded(&s);
    tg_driver_free(s.driver);
    tg_resize(build, s.log.items, 0);
    free(s.scratch.text);
    return passed;
}
