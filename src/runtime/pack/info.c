// What a host may ask about a pack's variables, maps and objects.
#include "runtime/core/bytes.h"
#include "runtime/pack/layout.h"

tg_variable_info tg_variable_get_info(const tg_pack *pack, tg_id variable) {
    const tg_pack_variable *row = TG_ROW_OR_ZERO(pack, variables, variable);
    return (tg_variable_info){.type = row->type,
                              .initial = row->initial,
                              .min = row->min,
                              .max = row->max,
                              .words = TG_ROWS(pack, ids) + row->words.first,
                              .word_count = row->words.count,
                              .closed = row->closed != 0};
}

tg_property tg_property_at(const tg_pack *pack, tg_properties properties, uint32_t index) {
    const uint32_t id = index < properties.count ? properties.first + index : 0;
    const tg_pack_property *row = TG_ROW_OR_ZERO(pack, properties, id);
    return (tg_property){tg_text(pack, row->name), tg_text(pack, row->value)};
}

const char *tg_property_find(const tg_pack *pack, tg_properties properties, const char *name) {
    for (uint32_t i = 0; i < properties.count; i++) {
        const tg_property property = tg_property_at(pack, properties, i);
        if (tg_text_equal(property.name, name)) return property.value;
    }
    return NULL;
}

tg_map_info tg_map_get_info(const tg_pack *pack, tg_id map) {
    const tg_pack_map *row = TG_ROW_OR_ZERO(pack, maps, map);
    return (tg_map_info){.width = row->width,
                         .height = row->height,
                         .surface_count = row->surfaces.count,
                         .first_object = row->objects.first,
                         .object_count = row->objects.count,
                         .properties = {row->properties.first, row->properties.count}};
}

tg_object_info tg_object_get_info(const tg_pack *pack, tg_id object) {
    const tg_pack_object *row = TG_ROW_OR_ZERO(pack, objects, object);
    return (tg_object_info){.name = tg_text(pack, row->label),
                            .class_name = tg_text(pack, row->class_name),
                            .at = row->at,
                            .width = row->width,
                            .height = row->height,
                            .sprite = row->sprite,
                            .properties = {row->properties.first, row->properties.count}};
}
