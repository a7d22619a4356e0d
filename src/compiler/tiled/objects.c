// The objects of a map, with what their templates and tiles give them.
#include "compiler/language/objects.h"
#include "compiler/tiled/reader.h"

#include <math.h>
#include <stdlib.h>

typedef struct tg_tiled_object {
    const tg_node *node, *model; ///< `model` is its template's object, or NULL.
    tg_tile tile;
    uint32_t tile_number;          ///< With its flips; 0 if it is no tile object.
    tg_point origin, corner, size; ///< In pixels; `corner` is seen from `origin`.
    double degrees;
    tg_tiled_properties properties;
    tg_subject subject;
    tg_verdict verdict;
    enum { IS_OBJECT, IS_PAINT, IS_DECORATION } use;
    struct tg_tiled_object *next;
} tiled_object;

typedef struct sorted_stamp {
    double depth;
    uint32_t order;
    tg_stamp stamp;
} sorted_stamp;

/// The node that has the last word on a field.
static const tg_node *giver(const tiled_object *object, const char *field) {
    return tg_node_find(object->node, field) ? object->node : object->model;
}

static tg_tiled_file *template_of(tg_build *build, const tg_node *node) {
    const tg_node *path = tg_node_find(node, "template");
    return path ? tg_tiled_follow(build, path, "template") : NULL;
}

static tg_word id_of(tg_map_reader *in, const tg_node *node) {
    const tg_word id = tg_field_word(in->build, node, "id");
    // Objects had no ids before Tiled 0.11.
    return *id ? id : tg_word_of(in->build, tg_print(in->build, "at%u", node->at.offset));
}

static void read_tile(tg_map_reader *in, tiled_object *object, tg_tiled_file *model_file) {
    tg_build *build = in->build;
    const tg_node *owner = giver(object, "gid");
    const uint32_t number = tg_field_count(build, owner, "gid", UINT32_MAX, 0);
    if (number == 0 || owner == object->node || !model_file) {
        object->tile = tg_find_tile(build, &in->tilesets, number, object->node->at);
        object->tile_number = number;
        return;
    }
    if (!model_file->uses) {
        model_file->uses = TG_NEW(build, tg_tileset_uses, 1);
        *model_file->uses = tg_read_tilesets(build, model_file->root);
    }
    object->tile = tg_find_tile(build, model_file->uses, number, owner->at);
    object->tile_number =
        tg_adopt_tile(build, &in->tilesets, object->tile) | (number & ~TG_TILE_ID);
}

static tiled_object read_object(tg_map_reader *in, const tg_tiled_layer *layer,
                                const tg_node *node) {
    tg_build *build = in->build;
    tg_tiled_file *model_file = template_of(build, node);
    tiled_object object = {.node = node,
                           .model = model_file ? tg_node_find(model_file->root, "object") : NULL};
    read_tile(in, &object, model_file);
    object.origin.x = tg_field_number(build, node, "x", 0) + layer->offset.x -
                      (double)in->origin_x * in->tile_width;
    object.origin.y = tg_field_number(build, node, "y", 0) + layer->offset.y -
                      (double)in->origin_y * in->tile_height;
    object.size.x = tg_field_number(build, giver(&object, "width"), "width", 0);
    object.size.y = tg_field_number(build, giver(&object, "height"), "height", 0);
    object.degrees = fmod(tg_field_number(build, giver(&object, "rotation"), "rotation", 0), 360);
    const tg_tileset *set = object.tile.tileset;
    if (set) {
        if (object.size.x == 0) object.size.x = object.tile.width;
        if (object.size.y == 0) object.size.y = object.tile.height;
        object.corner = (tg_point){-set->anchor_x * object.size.x, -set->anchor_y * object.size.y};
    }
    return object;
}

static tg_point on_map(const tiled_object *object, tg_point own) {
    const tg_point turned = tg_turn_point(own, object->degrees);
    return (tg_point){object->origin.x + turned.x, object->origin.y + turned.y};
}

static tg_stamp stamp_of(const tiled_object *object) {
    const tg_pack_tileset *set = &object->tile.tileset->record;
    const tg_point size = object->size;
    const tg_point centre = on_map(
        object,
        (tg_point){object->corner.x + size.x * (0.5 + set->offset_x / fmax(object->tile.width, 1)),
                   object->corner.y +
                       size.y * (0.5 + set->offset_y / fmax(object->tile.height, 1))});
    return (tg_stamp){.tile = object->tile_number,
                      .x = tg_whole_pixels(centre.x - size.x / 2),
                      .y = tg_whole_pixels(centre.y - size.y / 2),
                      .width = tg_whole_pixels(fmax(size.x, 1)),
                      .height = tg_whole_pixels(fmax(size.y, 1)),
                      .degrees = (tg_whole_pixels(object->degrees) + 360) % 360};
}

static void place(tg_map_reader *in, const tiled_object *object, tg_model_object *out) {
    const tg_node *shape = tg_has_shape(object->node) ? object->node : object->model;
    tg_outline outline = tg_read_outline(in->build, shape, object->corner, object->size);
    if (outline.kind == TG_OUTLINE_BOX && fmod(object->degrees, 90) != 0)
        outline.kind = TG_OUTLINE_POLYGON;
    for (uint32_t i = 0; i < outline.points.count; i++) {
        const tg_point point = on_map(object, outline.points.items[i]);
        outline.points.items[i] = (tg_point){point.x / in->tile_width, point.y / in->tile_height};
    }
    tg_cover_cells(in->build, in->map, &outline, out);
    tg_resize(in->build, outline.points.items, 0);
}

/// The picture of a person may be taller and wider than the tile that they stand on.
static void stand_on_feet(tg_model_object *object) {
    object->x += (int32_t)(object->width - 1) / 2;
    object->y += (int32_t)object->height - 1;
    object->width = object->height = 1;
    object->mask = NULL;
}

static tg_word class_of(tg_build *build, const tiled_object *object, const tg_tiled_layer *layer) {
    tg_word name = tg_field_class(build, object->node);
    if (*name == '\0') name = tg_field_class(build, object->model);
    if (*name == '\0') name = object->tile.class_name;
    return *name == '\0' && tg_is_object_class(layer->class_name) ? layer->class_name : name;
}

static void judge(tg_map_reader *in, const tg_tiled_layer *layer, tiled_object *object) {
    tg_build *build = in->build;
    tg_read_property_list(build, object->tile.properties, &object->properties);
    tg_read_properties(build, object->model, &object->properties);
    tg_read_properties(build, object->node, &object->properties);
    const tg_word name = tg_field_word(build, giver(object, "name"), "name");
    object->subject = (tg_subject){.kind = TG_SUBJECT_OBJECT,
                                   .at = object->node->at,
                                   .class_name = class_of(build, object, layer),
                                   .name = name,
                                   .layer = layer->name,
                                   .map = in->map->name,
                                   .tile = &object->tile,
                                   .properties = &object->properties};
    object->verdict = tg_judge(build, &object->subject);
    const bool is_plain = *object->verdict.class_name == '\0';
    if (object->verdict.terrain || (is_plain && (layer->brush.terrain || layer->brush.zone)))
        object->use = IS_PAINT;
    else if (is_plain && object->tile_number && *name == '\0' && object->properties.count == 0)
        object->use = IS_DECORATION;
    else if (*name != '\0')
        tg_note_object(build, in->map, id_of(in, object->node), name);
}

void tg_collect_objects(tg_map_reader *in, tg_tiled_layer *layer) {
    tiled_object **tail = &layer->objects;
    TG_EACH_ITEM (node, layer->node, "object", "objects") {
        tiled_object *object = TG_NEW(in->build, tiled_object, 1);
        *object = read_object(in, layer, node);
        // What it inherits from is searched again for each of its fields.
        const tg_node *model = object->model, *tile = object->tile.node;
        const uint64_t inherited = (model ? model->count : 0) + (tile ? tile->count : 0);
        tg_spend_at(in->build, inherited * TG_SEARCH_COST, node->at);
        judge(in, layer, object);
        *tail = object;
        tail = &object->next;
    }
}

static void add_object(tg_map_reader *in, const tg_tiled_layer *layer, const tiled_object *object) {
    tg_build *build = in->build;
    tg_model_object out = {.class_name = object->verdict.class_name,
                           .name = *object->subject.name ? object->subject.name : NULL,
                           .id = id_of(in, object->node),
                           .at = object->node->at};
    place(in, object, &out);
    if (object->use == IS_PAINT) {
        const tg_brush brush = tg_read_brush(in, &object->subject, &object->verdict, &layer->brush);
        TG_PUSH(build, in->painted, (tg_painted_object){out, brush});
        return;
    }
    if (object->tile_number && tg_find_object_class(out.class_name)->stands) stand_on_feet(&out);
    out.keys = tg_property_keys(build, in->map, &object->properties, object->verdict.keys);
    out.properties = tg_host_properties(build, in->map, &object->properties);
    if (layer->brush.surface >= 0) {
        tg_statement *key = tg_property_statement(
            build, "surface", tg_print(build, "%d", layer->brush.surface), out.at);
        key->next = (tg_statement *)out.keys;
        out.keys = key;
    }
    TG_PUSH(build, in->map->objects, out);
}

static int compare_stamps(const void *a, const void *b) {
    const sorted_stamp *left = a, *right = b;
    if (left->depth != right->depth) return left->depth < right->depth ? -1 : 1;
    return left->order < right->order ? -1 : 1;
}

tg_span tg_add_objects(tg_map_reader *in, const tg_tiled_layer *layer) {
    tg_build *build = in->build;
    const bool by_depth = strcmp(tg_node_text(layer->node, "draworder"), "index") != 0;
    TG_LIST(sorted_stamp) stamps = {0};
    for (const tiled_object *object = layer->objects; object; object = object->next) {
        if (object->use != IS_DECORATION) add_object(in, layer, object);
        if (object->tile.tileset && tg_field_flag(giver(object, "visible"), "visible", true))
            TG_PUSH(
                build, stamps,
                (sorted_stamp){by_depth ? object->origin.y : 0, stamps.count, stamp_of(object)});
    }
    if (stamps.count > 0) qsort(stamps.items, stamps.count, sizeof *stamps.items, compare_stamps);
    const tg_id first = TG_NEXT_ID(build, stamps);
    for (uint32_t i = 0; i < stamps.count; i++) TG_ADD(build, stamps, stamps.items[i].stamp);
    return TG_SINCE(build, stamps, first);
}
