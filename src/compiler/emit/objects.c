// Names a map's objects, puts them on its ground, and emits them.
#include "compiler/language/objects.h"
#include "compiler/emit/emit.h"
#include "compiler/features/features.h"
#include "runtime/terrain/terrain.h"

static tg_word qualified(tg_build *build, const tg_model_map *map, const char *mark,
                         const char *name) {
    return tg_word_of(build, tg_print(build, "%s.%s%s", map->name, mark, name));
}

static void count_labels(tg_build *build, const tg_model_map *map) {
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const tg_model_object *object = &map->objects.items[i];
        if (!object->name || !*object->name) continue;
        const tg_word label = qualified(build, map, "", object->name);
        tg_binding *uses = tg_bound(label, "label");
        (uses ? uses : tg_bind(build, "label", label, 0, object->at))->value++;
    }
}

/// Its own name if no other object of the map shares it; else its Tiled id or letter; else its
/// position in the list, which is the least likely to survive an edit.
static tg_id declare(tg_build *build, const tg_model_map *map, uint32_t index) {
    const tg_model_object *object = &map->objects.items[index];
    tg_word name = object->name && *object->name ? qualified(build, map, "", object->name) : NULL;
    if (!name || tg_bound(name, "label")->value > 1)
        name = object->id ? qualified(build, map, "#", object->id) : NULL;
    for (uint32_t n = index + 1; !name || tg_lookup(TG_KIND_OBJECT, name); n++)
        name = qualified(build, map, "##", tg_print(build, "%u", n));
    return tg_mention(build, TG_KIND_OBJECT, name, object->at);
}

/// What each ground of a map became under the object that is being painted.
typedef struct repaint {
    tg_id object;
    uint16_t cell;
} repaint;

typedef TG_LIST(repaint) repaints;

static uint16_t paint_ground(tg_build *build, const tg_object_draft *draft, uint16_t cell) {
    tg_pack_ground ground = draft->map->grounds.items[cell];
    if (draft->zone) {
        ground.zone = draft->zone;
    } else {
        ground.mark = TG_ADD(build, marks, (tg_pack_mark){draft->id, ground.mark});
    }
    if (draft->record.role == TG_ROLE_WARP) {
        // A door is usually drawn in a wall.
        if (!draft->record.when) ground.traits &= (uint8_t)~TG_TRAIT_SOLID;
        ground.traits |= TG_TRAIT_WARP;
    }
    return tg_map_add_ground(build, draft->map, ground);
}

static int32_t clamp(int64_t value, uint32_t max) {
    if (value < 0) return 0;
    return (int32_t)(value > max ? max : value);
}

static uint16_t repainted(tg_build *build, tg_object_draft *draft, repaints *known, uint16_t cell) {
    repaint *next = &known->items[cell];
    if (next->object != draft->id) *next = (repaint){draft->id, paint_ground(build, draft, cell)};
    return next->cell;
}

/// Returns whether the object covers any tile of the map; `record.at` is then the first.
static bool paint(tg_build *build, tg_object_draft *draft, repaints *known) {
    const tg_model_object *object = &draft->model;
    tg_model_map *map = draft->map;
    const bool paints =
        draft->zone || (draft->record.role != TG_ROLE_PLACE && tg_marks_ground(draft));
    const int32_t right = clamp((int64_t)object->x + object->width, map->width);
    const int32_t bottom = clamp((int64_t)object->y + object->height, map->height);
    bool found = false;
    while (known->count < map->grounds.count) TG_PUSH(build, *known, (repaint){0});
    for (uint32_t surface = 0; surface < TG_MAX_SURFACES; surface++) {
        if (!map->cells[surface] || (draft->surface != TG_ANY_SURFACE && draft->surface != surface))
            continue;
        if (paints || surface > 0 || object->mask) tg_spend_on_area(build, map, object);
        for (int32_t y = clamp(object->y, map->height); y < bottom; y++) {
            for (int32_t x = clamp(object->x, map->width); x < right; x++) {
                uint16_t *cell = &map->cells[surface][(uint32_t)y * map->width + (uint32_t)x];
                if (*cell == 0 || !tg_object_covers(object, x, y)) continue;
                if (!found)
                    draft->record.at =
                        (tg_place){(uint16_t)map->id, (uint16_t)surface, (int16_t)x, (int16_t)y};
                found = true;
                if (!paints) return true;
                *cell = repainted(build, draft, known, *cell);
            }
        }
    }
    return found;
}

static int16_t coordinate(int32_t value) {
    return (int16_t)(clamp((int64_t)value + INT16_MAX, 2 * INT16_MAX) - INT16_MAX);
}

static void place(tg_build *build, tg_object_draft *draft, repaints *known) {
    const tg_model_object *object = &draft->model;
    const tg_place corner = {(uint16_t)draft->map->id, 0, coordinate(object->x),
                             coordinate(object->y)};
    draft->record.at = corner;
    draft->record.width = (uint16_t)clamp(object->width, UINT16_MAX);
    draft->record.height = (uint16_t)clamp(object->height, UINT16_MAX);
    if (object->width == 0) {
        tg_error(build, object->at, "this %s has no place", object->class_name);
        tg_hint(build, "give it `at X Y`, or a letter in the grid");
    } else if (draft->class_of->stands) {
        if (!tg_find_footing(build, &draft->record.at, draft->surface, object->at)) return;
        if (draft->record.role == TG_ROLE_CHARACTER)
            tg_check_route(build, draft);
        else
            tg_set_start(build, draft->record.at, draft->facing, object->at, false);
    } else if (!paint(build, draft, known) && draft->record.role != TG_ROLE_HOST) {
        tg_warn(build, object->at, "off-map", "this %s covers no tile of its map",
                object->class_name);
    }
    if (draft->feature)
        draft->record.at = (tg_place){corner.map, draft->record.at.surface, corner.x, corner.y};
    if (draft->record.role == TG_ROLE_HOST) draft->record.at = corner;
}

static void emit_object(tg_build *build, tg_object_draft *draft, repaints *known) {
    tg_pack_object *record = &draft->record;
    record->role = draft->class_of->role;
    draft->class_of->read(build, draft);
    if (draft->map->width > 0) place(build, draft, known);
    record->name = TG_OUT(build, objects)[draft->id].name;
    record->label = tg_store(build, draft->model.name);
    record->class_name =
        tg_store(build, record->role == TG_ROLE_HOST ? draft->model.class_name
                                                     : tg_word_of(build, draft->class_of->name));
    record->properties = tg_emit_properties(build, &draft->model.properties);
    if (record->role == TG_ROLE_WARP)
        record->detail = TG_ADD(build, warps, (tg_pack_warp){.facing = draft->facing});
    TG_OUT(build, objects)[draft->id] = *record;
}

/// Those with a condition come first, so that a change of a variable need not visit the rest.
static tg_span emit_characters(tg_build *build, tg_object_draft *drafts, uint32_t count) {
    const uint32_t first = TG_NEXT_ID(build, characters);
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (tg_object_draft *draft = drafts; draft < drafts + count; draft++) {
            if (draft->record.role != TG_ROLE_CHARACTER || (draft->record.when == 0) != pass)
                continue;
            draft->character.object = draft->id;
            const tg_id id = TG_ADD(build, characters, draft->character);
            TG_OUT(build, objects)[draft->id].detail = id;
        }
    }
    return TG_SINCE(build, characters, first);
}

/// Areas first: a warp opens the wall that someone may stand in. The author's own regions lie over
/// those of ready-made features.
static uint32_t pass_of(const tg_object_draft *draft) {
    if (draft->class_of->stands) return 2;
    return draft->class_of->role == TG_ROLE_FEATURE && !draft->model.is_part;
}

tg_object_draft *tg_emit_objects(tg_build *build, tg_model_map *map) {
    const uint32_t count = map->objects.count, first = TG_NEXT_ID(build, objects);
    tg_object_draft *drafts = TG_NEW(build, tg_object_draft, count);
    count_labels(build, map);
    for (uint32_t i = 0; i < count; i++)
        drafts[i] =
            (tg_object_draft){.map = map,
                              .model = map->objects.items[i],
                              .class_of = tg_find_object_class(map->objects.items[i].class_name),
                              .id = declare(build, map, i),
                              .surface = TG_ANY_SURFACE,
                              .facing = TG_NO_DIRECTION};

    repaints known = {0};
    for (uint32_t pass = 0; pass < 3; pass++)
        for (uint32_t i = 0; i < count; i++)
            if (pass_of(&drafts[i]) == pass) emit_object(build, &drafts[i], &known);
    tg_resize(build, known.items, 0);

    const tg_span characters = emit_characters(build, drafts, count);
    TG_OUT(build, maps)[map->id].objects = TG_SINCE(build, objects, first);
    TG_OUT(build, maps)[map->id].characters = characters;
    return drafts;
}

void tg_emit_warp_targets(tg_build *build, tg_object_draft *drafts, uint32_t count) {
    for (tg_object_draft *draft = drafts; draft < drafts + count; draft++) {
        if (!draft->target.token) continue;
        const tg_place to = tg_take_place(&draft->target, true);
        tg_expect_end(&draft->target);
        TG_OUT(build, warps)[draft->record.detail].to = to;
    }
}
