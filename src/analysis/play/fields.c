#include "analysis/play/fields.h"

#include "compiler/model/events.h"
#include "compiler/syntax/cursor.h"

#include <inttypes.h>
#include <stdio.h>

static void add(tg_fields *out, tg_field field) {
    if (out->count < TG_MAX_FIELDS) out->items[out->count++] = field;
}

static void add_text(tg_fields *out, const char *key, const char *text) {
    add(out, (tg_field){.key = key, .type = TG_FIELD_TEXT, .text = text, .number = 0});
}

static void add_number(tg_fields *out, const char *key, int64_t number) {
    add(out, (tg_field){.key = key, .type = TG_FIELD_NUMBER, .text = "", .number = number});
}

static void add_place(tg_fields *out, tg_place place) {
    add_text(out, "map", tg_name(out->pack, TG_KIND_MAP, place.map));
    add_number(out, "x", place.x);
    add_number(out, "y", place.y);
}

static void add_actor(tg_fields *out, const tg_event *event) {
    const tg_object_info object = tg_object_get_info(out->pack, event->object);
    const char *name = *object.name ? object.name : object.class_name;
    if (event->actor.serial == TG_PLAYER_SERIAL) name = "player";
    if (event->creature.species && !event->object)
        name = tg_name(out->pack, TG_KIND_SPECIES, event->creature.species);
    if (event->actor.serial)
        add(out, (tg_field){.key = "actor",
                            .type = TG_FIELD_ACTOR,
                            .text = name,
                            .number = event->actor.serial});
}

static void add_object(tg_fields *out, tg_id id) {
    const tg_object_info object = tg_object_get_info(out->pack, id);
    add_text(out, "class", object.class_name);
    add_text(out, "name", object.name);
    out->properties = object.properties;
}

static void add_creature(tg_fields *out, const char *const keys[4], tg_creature creature) {
    static const char *const genders[] = {"none", "male", "female"};
    if (!creature.species) return;
    add_text(out, keys[0], tg_name(out->pack, TG_KIND_SPECIES, creature.species));
    add_number(out, keys[1], creature.level);
    add_text(out, keys[2], genders[creature.gender % 3]);
    add(out,
        (tg_field){.key = keys[3], .type = TG_FIELD_FLAG, .text = "", .number = creature.rare});
}

static const char *const creature_keys[2][4] = {{"species", "level", "gender", "rare"},
                                                {"species2", "level2", "gender2", "rare2"}};

static void add_origin(const tg_world *world, tg_fields *out) {
    static const char *const origins[] = {"table", "roamer", "hotspot", "outbreak", "radar"};
    tg_id roamer = 0;
    const tg_origin origin = tg_battle_origin(world, &roamer);
    if (origin != TG_ORIGIN_TABLE) add_text(out, "origin", origins[origin]);
    if (roamer) add_text(out, "roamer", tg_name(out->pack, TG_KIND_ROAMER, roamer));
}

static void describe_search(const tg_event *event, tg_fields *out) {
    static const char *const patches[] = {"none", "plain", "vigorous", "rare"};
    if (event->kind == TG_EVENT_MISS) {
        out->sentence = "{method} finds nothing at {map} {x},{y}";
        add_text(out, "method", tg_text(out->pack, event->text));
    } else {
        out->sentence = "a {patch} patch at {map} {x},{y}";
        add_text(out, "patch", patches[event->value]);
    }
    add_place(out, event->at);
}

static void add_message(const tg_world *world, tg_fields *out, const char *key, tg_id message,
                        bool is_item) {
    add(out, (tg_field){.key = key,
                        .type = TG_FIELD_MESSAGE,
                        .text = tg_message_text(out->pack, message),
                        .number = message,
                        .world = world,
                        .is_item = is_item});
}

static void add_item(tg_fields *out, const char *key, const char *text) {
    add(out, (tg_field){.key = key, .text = text, .is_item = true});
}

static void add_argument(const tg_world *world, tg_fields *out, const tg_argument *argument) {
    static const tg_field_type types[] = {[TG_NUMBER] = TG_FIELD_NUMBER,
                                          [TG_FLAG] = TG_FIELD_FLAG,
                                          [TG_WORD] = TG_FIELD_TEXT,
                                          [TG_MESSAGE] = TG_FIELD_MESSAGE};
    add(out, (tg_field){.key = argument->name,
                        .type = types[argument->type],
                        .text = argument->text,
                        .number = argument->value,
                        .world = world,
                        .is_argument = true});
}

static void describe_speech(const tg_world *world, const tg_event *event, tg_fields *out) {
    const tg_id message = tg_pending(world) ? tg_pending(world)->message : 0;
    out->sentence = event->kind == TG_EVENT_ASK ? "\"{text}\" ({choices})" : "\"{text}\"";
    add_message(world, out, "text", message, false);
    add_text(out, "key", tg_name(out->pack, TG_KIND_MESSAGE, message));
    add_actor(out, event);
    for (uint32_t i = 0; tg_choice_message(world, i); i++)
        add_message(world, out, "choices", tg_choice_message(world, i), true);
    for (uint32_t i = 0; tg_choice_message(world, i); i++)
        add_item(out, "choice_keys",
                 tg_name(out->pack, TG_KIND_MESSAGE, tg_choice_message(world, i)));
    tg_argument argument;
    for (uint32_t i = 0; tg_message_argument(world, message, i, &argument); i++)
        add_argument(world, out, &argument);
}

static void describe_request(const tg_world *world, const tg_event *event, tg_fields *out) {
    out->sentence = "{name}{}";
    add_text(out, "name", tg_text(out->pack, event->name));
    tg_argument argument;
    for (uint32_t i = 0; tg_request_argument(world, i, &argument); i++)
        add_argument(world, out, &argument);
}

static void add_source_line(tg_fields *out, const tg_event *event) {
    add_text(out, "file", tg_text(out->pack, event->text));
    add_number(out, "line", event->value);
}

static void describe_trainer_battle(const tg_world *world, const tg_request *battle,
                                    tg_fields *out) {
    const tg_trainer_info trainers[] = {tg_trainer_get_info(out->pack, battle->trainers[0]),
                                        tg_trainer_get_info(out->pack, battle->trainers[1])};
    out->sentence = battle->is_double ? "double, with {trainers}" : "with {trainers}";
    add_text(out, "kind", "trainer");
    for (uint32_t i = 0; i < 2 && battle->trainers[i]; i++)
        add_item(out, "trainers", tg_name(out->pack, TG_KIND_TRAINER, battle->trainers[i]));
    add(out, (tg_field){
                 .key = "double", .type = TG_FIELD_FLAG, .text = "", .number = battle->is_double});
    if (trainers[0].facility)
        add_text(out, "facility", tg_name(out->pack, TG_KIND_WORD, trainers[0].facility));
    if (trainers[0].tutorial)
        add(out, (tg_field){.key = "tutorial", .type = TG_FIELD_FLAG, .text = "", .number = 1});
    for (uint32_t i = 0; i < 2; i++)
        if (trainers[i].defeat) add_message(world, out, "defeat", trainers[i].defeat, true);
    for (uint32_t i = 0; i < 2; i++)
        if (trainers[i].victory) add_message(world, out, "victory", trainers[i].victory, true);
}

static void describe_battle(const tg_world *world, const tg_event *event, tg_fields *out) {
    static const char *const sources[TG_SOURCE_COUNT] = {
        [TG_SOURCE_STEP] = "step", [TG_SOURCE_SCRIPT] = "script", [TG_SOURCE_VISIBLE] = "visible"};
    const tg_request unasked = {.creatures[0] = event->creature};
    const tg_request *battle = tg_pending(world) ? tg_pending(world) : &unasked;
    if (battle->trainers[0]) {
        describe_trainer_battle(world, battle, out);
        return;
    }
    out->sentence = battle->creatures[1].species
                        ? "wild {species}, level {level}, and {species2}, level {level2}"
                        : "wild {species}, level {level}";
    if (battle->creatures[0].rare && !battle->creatures[1].species)
        out->sentence = "wild {species}, level {level}, a rare one";
    add_text(out, "kind", "wild");
    add_creature(out, creature_keys[0], battle->creatures[0]);
    add_creature(out, creature_keys[1], battle->creatures[1]);
    add_text(out, "source",
             battle->source == TG_SOURCE_METHOD ? tg_text(out->pack, battle->text)
                                                : sources[battle->source % TG_SOURCE_COUNT]);
    add_origin(world, out);
    add_actor(out, event);
    add_place(out, event->at);
}

static void describe_presence(const tg_event *event, tg_fields *out) {
    static const char *const reasons[TG_DESPAWN_REASON_COUNT] = {
        [TG_DESPAWN_LEFT_BEHIND] = "left_behind",
        [TG_DESPAWN_HIDDEN] = "hidden",
        [TG_DESPAWN_BATTLE] = "battle",
        [TG_DESPAWN_OUT_OF_RANGE] = "out_of_range",
        [TG_DESPAWN_REPLACED] = "replaced",
        [TG_DESPAWN_EVICTED] = "evicted",
        [TG_DESPAWN_REPELLED] = "repelled",
        [TG_DESPAWN_TOWN] = "town",
        [TG_DESPAWN_FLED] = "fled",
        [TG_DESPAWN_VANISHED] = "vanished",
        [TG_DESPAWN_CARRIED] = "carried",
    };
    add_creature(out, creature_keys[0], event->creature);
    if (event->object) add_text(out, "name", tg_object_get_info(out->pack, event->object).name);
    if (event->kind == TG_EVENT_DESPAWN) add_text(out, "reason", reasons[event->value]);
}

/// Events that say who is where, and perhaps one thing more.
static void describe_placed(const tg_event *event, tg_fields *out) {
    add_actor(out, event);
    add_place(out, event->at);
    out->sentence = "{actor} at {map} {x},{y}";
    if (event->kind == TG_EVENT_STEP) add_number(out, "height", event->value);
    if (event->kind == TG_EVENT_SPAWN || event->kind == TG_EVENT_DESPAWN)
        describe_presence(event, out);
    if (event->kind == TG_EVENT_EMOTE) {
        out->sentence = "{actor} shows {name}";
        add_text(out, "name", tg_text(out->pack, event->name));
    }
    if (event->kind == TG_EVENT_BLOCKED) {
        out->sentence = "{actor} at {map} {x},{y} gives up the walk of {file}:{line}";
        add_source_line(out, event);
    }
    if (event->kind == TG_EVENT_BUMP) {
        out->sentence = "{actor} at {map} {x},{y} cannot go {direction}";
        add_text(out, "direction", tg_direction_names[event->value]);
    }
    if (event->kind == TG_EVENT_TOUCH || event->kind == TG_EVENT_USE) {
        out->sentence = *tg_object_get_info(out->pack, event->object).name
                            ? "{class} {name} at {map} {x},{y}"
                            : "{class} at {map} {x},{y}";
        add_object(out, event->object);
    }
}

static void describe_end(const tg_world *world, tg_fields *out) {
    (void)snprintf(out->hash, sizeof out->hash, "%016" PRIx64, tg_hash(world));
    out->sentence = "player at {map} {x},{y}, state {hash}";
    add_text(out, "hash", out->hash);
    add_place(out, tg_view_player(world).at);
}

void tg_describe_event(const tg_world *world, const tg_event *event, tg_fields *out) {
    static const char *const capacities[] = {"actors", "events", "ground", "scripts"};
    const uint32_t kind = event ? event->kind : TG_EVENT_NONE;
    out->pack = tg_world_pack(world);
    out->event = tg_event_names[kind];
    out->tick = event ? event->tick : tg_tick(world);
    out->count = 0;
    out->properties = (tg_properties){0};
    if (kind == TG_EVENT_NONE) {
        describe_end(world, out);
    } else if (kind == TG_EVENT_BATTLE) {
        describe_battle(world, event, out);
    } else if (kind == TG_EVENT_MISS || kind == TG_EVENT_RUSTLE) {
        describe_search(event, out);
    } else if (kind == TG_EVENT_EXPIRE) {
        out->sentence = "{name} has run out";
        add_text(out, "name", tg_name(out->pack, TG_KIND_VARIABLE, (tg_id)event->value));
    } else if (kind == TG_EVENT_SAY || kind == TG_EVENT_ASK) {
        describe_speech(world, event, out);
    } else if (kind == TG_EVENT_REQUEST) {
        describe_request(world, event, out);
    } else if (kind == TG_EVENT_SNIPPET) {
        out->sentence = "{name} ({file}:{line})";
        add_text(out, "name", tg_text(out->pack, event->name));
        add_source_line(out, event);
    } else if (kind == TG_EVENT_ERROR) {
        out->sentence = "{file}:{line}: {message}";
        add_source_line(out, event);
        add_text(out, "message", "this script never waits or ends, so it was stopped");
    } else if (kind == TG_EVENT_FULL) {
        out->sentence = event->object ? "no {capacity} left for {object}" : "no {capacity} left";
        add_text(out, "capacity", capacities[event->value]);
        add_text(out, "object", tg_name(out->pack, TG_KIND_OBJECT, event->object));
    } else {
        describe_placed(event, out);
    }
}
