#include "analysis/play/fields.h"

#include "compiler/model/events.h"
#include "compiler/syntax/cursor.h"

#include <inttypes.h>
#include <stdio.h>

static void add(tg_fields *out, tg_field field) {
    if (out->count < TG_MAX_FIELDS) out->items[out->count++] = field;
}

static void add_text(tg_fields *out, const char *key, const char *text) {
    add(out, (tg_field){key, TG_FIELD_TEXT, text, 0});
}

static void add_number(tg_fields *out, const char *key, int64_t number) {
    add(out, (tg_field){key, TG_FIELD_NUMBER, "", number});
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
    if (event->creature.species)
        name = tg_name(out->pack, TG_KIND_SPECIES, event->creature.species);
    if (event->actor.serial)
        add(out, (tg_field){"actor", TG_FIELD_ACTOR, name, event->actor.serial});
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
    add(out, (tg_field){keys[3], TG_FIELD_FLAG, "", creature.rare});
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

static void describe_battle(const tg_world *world, const tg_event *event, tg_fields *out) {
    static const char *const sources[TG_SOURCE_COUNT] = {[TG_SOURCE_STEP] = "step"};
    const tg_request unasked = {.creatures[0] = event->creature};
    const tg_request *battle = tg_pending(world) ? tg_pending(world) : &unasked;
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
    static const char *const capacities[] = {"actors", "events", "ground"};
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
    } else if (kind == TG_EVENT_SAY) {
        out->sentence = "\"{text}\"";
        add_text(out, "text", tg_text(out->pack, event->text));
        add_actor(out, event);
    } else if (kind == TG_EVENT_FULL) {
        out->sentence = event->object ? "no {capacity} left for {object}" : "no {capacity} left";
        add_text(out, "capacity", capacities[event->value]);
        add_text(out, "object", tg_name(out->pack, TG_KIND_OBJECT, event->object));
    } else {
        describe_placed(event, out);
    }
}
