#include "support/story.h"

#include "analysis/play/fields.h"
#include "compiler/model/events.h"
#include "compiler/syntax/cursor.h"

static void release_driver(void *driver) {
    tg_driver_free(driver);
}

static void add_values(tg_buffer *out, const tg_fields *fields, const char *key) {
    for (uint32_t i = 0, count = 0; i < fields->count; i++) {
        const tg_field *field = &fields->items[i];
        if (field->is_argument ? fields->event[0] != 'r' : strcmp(field->key, key) != 0) continue;
        if (count++) tg_buffer_text(out, ",");
        tg_add_field_value(out, field);
    }
}

static void tell(tg_buffer *out, const tg_world *world, const tg_event *event) {
    static const struct {
        const char *before, *key, *after;
    } forms[TG_EVENT_KIND_COUNT] = {
        [TG_EVENT_SAY] = {"", "text", ""},
        [TG_EVENT_ASK] = {"", "text", ""},
        [TG_EVENT_REQUEST] = {"[", "name", "]"},
        [TG_EVENT_BATTLE] = {"(", "trainers", ")"},
        [TG_EVENT_SNIPPET] = {"", "name", ""},
        [TG_EVENT_WARP] = {"<warp ", "map", ">"},
        [TG_EVENT_BLOCKED] = {"<blocked ", "line", ">"},
        [TG_EVENT_ERROR] = {"<error ", "line", ">"},
        [TG_EVENT_REVEAL] = {"<reveal ", "actor", ">"},
        [TG_EVENT_FULL] = {"<full ", "capacity", ">"},
    };
    if (!forms[event->kind].key) return;
    tg_fields fields;
    tg_describe_event(world, event, &fields);
    tg_buffer_print(out, "%s%s", out->size ? " " : "", forms[event->kind].before);
    add_values(out, &fields, event->creature.species ? "species" : forms[event->kind].key);
    tg_buffer_text(out, forms[event->kind].after);
}

static void answer(tg_world *world, const char **answers) {
    const tg_request *request = tg_pending(world);
    if (!request || request->kind == TG_EVENT_SAY || **answers == '\0') return;
    int32_t value = (int32_t)strtol(*answers, NULL, 10);
    bool is_outcome = false;
    for (int32_t i = 0; tg_outcome_names[i]; i++) {
        if (strncmp(*answers, tg_outcome_names[i], strlen(tg_outcome_names[i])) != 0) continue;
        value = i;
        is_outcome = true;
    }
    if (is_outcome != (request->kind == TG_EVENT_BATTLE)) return;
    assert_int_equal(tg_reply(world, value), TG_OK);
    *answers += strcspn(*answers, " ");
    *answers += strspn(*answers, " ");
}

static const char *play(tg_world *world, const char *keys, const char *answers,
                        bool only_snippets) {
    tg_driver *driver = keep(tg_driver_from_keys(keys, 1), release_driver);
    tg_buffer story = {0};
    tg_buffer_text(&story, "");
    while (tg_driver_step(driver, world)) {
        uint32_t count = 0;
        const tg_event *events = tg_events(world, &count);
        for (uint32_t i = 0; i < count; i++)
            if (!only_snippets || events[i].kind == TG_EVENT_SNIPPET)
                tell(&story, world, &events[i]);
        answer(world, &answers);
    }
    keep(story.text, free);
    assert_null(tg_driver_error(driver));
    assert_string_equal(answers, "");
    return story.text;
}

const char *story_of(tg_world *world, const char *keys, const char *answers) {
    return play(world, keys, answers, false);
}

const char *snippets_of(tg_world *world, const char *keys, const char *answers) {
    tg_trace(world, true);
    const char *snippets = play(world, keys, answers, true);
    tg_trace(world, false);
    return snippets;
}

const char *pose_of(const tg_world *world, const char *name) {
    const tg_id object = tg_find(tg_world_pack(world), TG_KIND_OBJECT, format_text("m.%s", name));
    tg_actor_view views[16];
    assert_int_not_equal(object, 0);
    for (uint32_t i = tg_view_actors(world, views, 16); i-- > 0;)
        if (views[i].object == object)
            return format_text("%d,%d %s", views[i].at.x, views[i].at.y,
                               tg_direction_names[views[i].facing]);
    return "gone";
}
