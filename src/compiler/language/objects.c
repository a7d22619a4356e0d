// The classes of object, and the keys of the simple ones.
#include "compiler/language/objects.h"

#include "compiler/encounters/encounters.h"
#include "compiler/features/lowering.h"
#include "compiler/script/script.h"
#include "compiler/wild/wild.h"

void tg_read_property_key(tg_keys *keys, tg_model_properties *properties) {
    if (keys->statement->property || !tg_key_is_each(keys, "property")) return;
    const tg_word name = tg_take_name(&keys->in, "the property's name");
    const tg_word value = tg_take_rest(&keys->in);
    if (name) TG_PUSH(keys->in.build, *properties, (tg_model_property){name, value});
}

tg_span tg_emit_properties(tg_build *build, const tg_model_properties *properties) {
    const uint32_t first = TG_NEXT_ID(build, properties);
    for (uint32_t i = 0; i < properties->count; i++) {
        const tg_string name = tg_store(build, properties->items[i].name);
        TG_ADD(build, properties,
               (tg_pack_property){name, tg_store(build, properties->items[i].value)});
    }
    return TG_SINCE(build, properties, first);
}

static uint32_t take_tiles(tg_cursor *in, int64_t min, const char *what) {
    const uint32_t tiles = (uint32_t)tg_take_integer(in, min, TG_MAX_MAP_SIDE, what);
    tg_accept(in, ",");
    return tiles;
}

void tg_read_object_key(tg_keys *keys, tg_object_draft *draft) {
    tg_cursor *in = &keys->in;
    tg_model_object *model = &draft->model;
    if (tg_key_is(keys, "surface"))
        draft->surface = (uint32_t)tg_take_integer(in, 0, TG_MAX_SURFACES - 1, "a surface");
    tg_read_property_key(keys, &model->properties);
    if (tg_key_is(keys, "formerly")) tg_take_rest(in); // Read with the renames.
    // In Tiled an object's place is where it is drawn.
    if (keys->statement->property) return;
    if (model->id && tg_key_is(keys, "on")) tg_take_rest(in); // Drawn with the grid.
    if (tg_key_is(keys, "at")) {
        model->x = (int32_t)take_tiles(in, 0, "a column");
        model->y = (int32_t)take_tiles(in, 0, "a row");
        if (model->width == 0) model->width = model->height = 1;
    }
    if (!draft->class_of->stands && tg_key_is(keys, "size")) {
        model->width = take_tiles(in, 1, "a width");
        model->height = take_tiles(in, 1, "a height");
        model->mask = NULL;
    }
}

static void read_start(tg_build *build, tg_object_draft *draft) {
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a start"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "facing")) draft->facing = tg_take_direction(&keys.in);
        tg_read_object_key(&keys, draft);
    }
}

static void read_warp(tg_build *build, tg_object_draft *draft) {
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "a warp"); tg_next_key(&keys);) {
        if (tg_key_is(&keys, "to")) {
            draft->target = keys.in;
            tg_take_rest(&keys.in);
        }
        if (tg_key_is(&keys, "facing")) draft->facing = tg_take_direction(&keys.in);
        if (tg_key_is(&keys, "when")) draft->record.when = tg_take_expression(&keys.in);
        tg_read_object_key(&keys, draft);
    }
    if (draft->target.token) return;
    tg_error(build, draft->model.at, "this warp does not say where it leads");
    tg_hint(build, "give it `to`, with MAP X Y or MAP OBJECT");
}

static void read_scripted(tg_build *build, tg_object_draft *draft) {
    const char *owner = draft->record.role == TG_ROLE_SIGN ? "a sign" : "a trigger";
    const uint32_t errors = build->reports.errors;
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, owner); tg_next_key(&keys);) {
        tg_read_script_key(&keys, draft);
        if (tg_key_is(&keys, "when")) draft->record.when = tg_take_expression(&keys.in);
        tg_read_object_key(&keys, draft);
    }
    if (build->opts.strict && !draft->record.script && build->reports.errors == errors) {
        tg_warn(build, draft->model.at, "no-script", "this is %s with nothing to say or do", owner);
        tg_hint(build, "give it `say` with a text, or `script`");
    }
}

static void read_marker(tg_build *build, tg_object_draft *draft) {
    for (tg_keys keys = tg_keys_of(build, draft->model.keys, "this object"); tg_next_key(&keys);) {
        // The properties of a host's Tiled object are all the host's, whatever their names.
        if (keys.statement->property && draft->record.role == TG_ROLE_HOST) continue;
        if (tg_key_is(&keys, "when")) draft->record.when = tg_take_expression(&keys.in);
        tg_read_object_key(&keys, draft);
    }
}

static void read_zone(tg_build *build, tg_object_draft *draft) {
    draft->zone = tg_read_zone(build, draft);
}

#define LOWERED(name, owner, first, second) {name, TG_ROLE_PLACE, false, tg_read_lowered},

const tg_object_class tg_object_classes[] = {
    {"object", TG_ROLE_HOST, false, read_marker},
    {"start", TG_ROLE_PLACE, true, read_start},
    {"warp", TG_ROLE_WARP, false, read_warp},
    {"zone", TG_ROLE_PLACE, false, read_zone},
    {"character", TG_ROLE_CHARACTER, true, tg_read_character},
    {"trainer", TG_ROLE_CHARACTER, true, tg_read_trainer},
    {"creature", TG_ROLE_CHARACTER, true, tg_read_placed_creature},
    {"sign", TG_ROLE_SIGN, false, read_scripted},
    {"trigger", TG_ROLE_TRIGGER, false, read_scripted},
    {"goal", TG_ROLE_GOAL, false, read_marker},
    {"cell", TG_ROLE_FEATURE, false, tg_read_cell},
    {"region", TG_ROLE_FEATURE, false, tg_read_region},
    {"carrier", TG_ROLE_FEATURE, false, tg_read_carrier},
    {"piece", TG_ROLE_FEATURE, false, tg_read_piece},
    {"plane", TG_ROLE_FEATURE, false, tg_read_plane},
    {"host_feature", TG_ROLE_FEATURE, false, tg_read_host_feature},
    TG_READY_MADE(LOWERED) // Markers for what was made of them.
    {"no_return", TG_ROLE_NO_RETURN, false, read_marker},
    {0},
};

const tg_object_class *tg_find_object_class(const char *name) {
    for (const tg_object_class *row = tg_object_classes; name && row->name; row++)
        if (tg_text_alike(row->name, name)) return row;
    return tg_object_classes;
}

bool tg_is_object_class(const char *class_name) {
    return tg_find_object_class(class_name) != tg_object_classes;
}

void tg_hint_planes(tg_build *build) {
    tg_hint(build, "cover each wall or ceiling with a `plane`, and join them with `plane_link`");
}

bool tg_take_object(tg_cursor *in, const tg_statement *statement, tg_model_object *object) {
    *object = (tg_model_object){.at = statement->at, .keys = statement->block};
    if (tg_token_is(in->token, "planes")) {
        if (tg_expected(in, "a kind of object")) tg_hint_planes(in->build);
        return false;
    }
    const char *names[TG_COUNT_OF(tg_object_classes)] = {0};
    for (uint32_t i = 0; tg_object_classes[i].name; i++) names[i] = tg_object_classes[i].name;
    const uint32_t index = tg_take_option(in, names, "a kind of object");
    object->class_name = index == 0 ? tg_take_name(in, "the object's class, such as chest")
                                    : tg_word_of(in->build, names[index]);
    if (tg_more(in)) object->name = tg_take_name(in, "a name");
    return tg_expect_end(in);
}
