// What the fields of a pack must have in common. Every id and span here is known to be in range.
#include "runtime/core/libc.h"
#include "runtime/pack/audit.h"

static tg_cause in_range_if(bool holds) {
    return holds ? NULL : tg_out_of_range;
}

static tg_cause relate_settings(const tg_pack *pack, const void *record) {
    const tg_pack_settings *settings = record;
    const tg_pack_feature_settings *features = &TG_ROWS(pack, feature_settings)[1];
    const uint32_t variables = TG_ROW_COUNT(pack, variables);
    TG_EACH (i, features->hosted)
        if (TG_ROWS(pack, features)[TG_ROWS(pack, ids)[i]].kind != TG_FEATURE_HOST)
            return "a feature is of the wrong kind";
    TG_EACH (i, features->roaming)
        if (TG_ROWS(pack, features)[TG_ROWS(pack, ids)[i]].kind != TG_FEATURE_CARRIER)
            return "a feature is of the wrong kind";
    return in_range_if(settings->number_slots - 1 < variables &&
                       settings->flag_slots <= variables &&
                       TG_ROWS(pack, wilds)[1].most_rows <= TG_MAX_ROWS &&
                       features->live_grounds <= TG_ROW_COUNT(pack, grounds) &&
                       features->host_bytes <= TG_MAX_HOST_BYTES &&
                       TG_ROWS(pack, script_settings)[1].depth <= TG_ROW_COUNT(pack, scripts));
}

static tg_cause relate_variable(const tg_pack *pack, const void *record) {
    const tg_pack_variable *variable = record;
    const tg_pack_settings *settings = tg_settings(pack);
    if (variable->slot >=
        (variable->type == TG_FLAG ? settings->flag_slots : settings->number_slots))
        return "a variable lies outside the state";
    if (variable->min > variable->max) return "a range is reversed";
    return in_range_if(variable->type <= (variable->local ? TG_MESSAGE : TG_WORD));
}

static tg_cause relate_mark(const tg_pack *pack, const void *record) {
    const tg_pack_mark *mark = record;
    return mark->next < (uint32_t)(mark - TG_ROWS(pack, marks)) ? NULL : "a list of objects loops";
}

static tg_cause relate_map(const tg_pack *pack, const void *record) {
    const tg_pack_map *map = record;
    TG_EACH (id, map->surfaces) {
        const tg_pack_surface *surface = &TG_ROWS(pack, surfaces)[id];
        const tg_span cells = {surface->cells, (uint32_t)surface->width * surface->height};
        if (!tg_span_fits(pack, cells, TG_SECTION_cells)) return tg_past_section;
        if (surface->x + surface->width > map->width || surface->y + surface->height > map->height)
            return "a surface lies outside its map";
        const uint16_t *cell = TG_ROWS(pack, cells) + cells.first;
        uint16_t largest = 0;
        for (uint32_t i = 0; i < cells.count; i++) largest = cell[i] > largest ? cell[i] : largest;
        if (largest >= map->grounds.count) return "a tile has no ground";
    }
    const uint32_t room = TG_ROWS(pack, feature_settings)[1].live_grounds;
    if (map->live && (map->live > room || map->grounds.count > room - map->live))
        return "a map's live ground lies outside the scratch";
    return NULL;
}

static tg_cause relate_object(const tg_pack *pack, const void *record) {
    const tg_pack_object *object = record;
    tg_section details = object->role == TG_ROLE_WARP ? TG_SECTION_warps : TG_SECTION_characters;
    if (object->role == TG_ROLE_FEATURE) details = TG_SECTION_features;
    if (object->detail < pack->sections[details].count) return NULL;
    return "it refers to something that is not there";
}

static tg_cause relate_character(const tg_pack *pack, const void *record) {
    const tg_pack_character *character = record;
    const tg_pack_object *object = &TG_ROWS(pack, objects)[character->object];
    if (object->role != TG_ROLE_CHARACTER) return "a character's object is something else";
    // An actor finds its character through its object, which must lead back to it.
    if (&TG_ROWS(pack, characters)[object->detail] != character)
        return "a character's object is someone else";
    return in_range_if(character->min_pause <= character->max_pause &&
                       (character->habit != TG_PATROL || character->route.count > 0));
}

static tg_cause relate_species(const tg_pack *pack, const void *record) {
    const tg_pack_species *species = record;
    (void)pack;
    return in_range_if(species->rare_per <= INT32_MAX && species->rare_times <= species->rare_per);
}

static tg_cause relate_table(const tg_pack *pack, const void *record) {
    const tg_pack_table *table = record;
    uint32_t total = 0;
    TG_EACH (id, table->rows) {
        const tg_pack_row *row = &TG_ROWS(pack, rows)[id];
        total += row->weight;
        if (total < row->weight) return "a table's weights are too large";
        if (row->min_level > row->max_level) return "a range is reversed";
    }
    return in_range_if(table->rows.count <= TG_ROWS(pack, wilds)[1].most_rows);
}

static tg_cause relate_roamer(const tg_pack *pack, const void *record) {
    const tg_span haunts = ((const tg_pack_roamer *)record)->haunts;
    if (haunts.count == 0 || haunts.first == 0) return "a roamer has nowhere to be";
    TG_EACH (id, haunts)
        TG_EACH (i, TG_ROWS(pack, haunts)[id].links)
            if (TG_ROWS(pack, ids)[i] >= haunts.count) return tg_out_of_range;
    return NULL;
}

static tg_cause relate_scenery(const tg_pack *pack, const void *record) {
    const tg_pack_scenery *scenery = record;
    (void)pack;
    return in_range_if(scenery->tile_width ? scenery->tile_height > 0
                                           : !scenery->tile_height && !scenery->layers.count);
}

static tg_cause relate_layer(const tg_pack *pack, const void *record) {
    const tg_pack_layer *layer = record;
    const tg_span tiles = {layer->tiles, (uint32_t)layer->width * layer->height};
    if (!tg_span_fits(pack, tiles, TG_SECTION_tiles)) return tg_past_section;
    return in_range_if((uint32_t)layer->x + layer->width <= TG_MAX_MAP_SIDE &&
                       (uint32_t)layer->y + layer->height <= TG_MAX_MAP_SIDE);
}

static tg_cause relate_stamp(const tg_pack *pack, const void *record) {
    const tg_stamp *stamp = record;
    (void)pack;
    return in_range_if(stamp->width > 0 && stamp->height > 0);
}

static tg_cause relate_feature(const tg_pack *pack, const void *record) {
    const tg_pack_feature *feature = record;
    const tg_pack_feature_settings *settings = &TG_ROWS(pack, feature_settings)[1];
    const tg_pack_variable *variable = &TG_ROWS(pack, variables)[feature->variable];
    const bool needs_stop =
        feature->kind == TG_FEATURE_CARRIER || feature->kind == TG_FEATURE_PLANE ||
        (feature->kind == TG_FEATURE_PIECE && feature->flags & TG_FEATURE_RANDOM);
    if (feature->stops.count < needs_stop || feature->hosted > settings->hosted.count ||
        feature->first_byte > settings->host_bytes ||
        feature->bytes > settings->host_bytes - feature->first_byte)
        return tg_out_of_range;
    if (feature->kind == TG_FEATURE_CARRIER &&
        (variable->min != 0 || (uint32_t)variable->max != feature->stops.count - 1))
        return "a carrier's variable does not count its stops";
    const tg_pack_map *map = &TG_ROWS(pack, maps)[TG_ROWS(pack, objects)[feature->object].at.map];
    TG_EACH (i, feature->grounds)
        if (!map->live || TG_ROWS(pack, ids)[i] >= map->grounds.count)
            return "a feature lies on no ground of its map";
    return NULL;
}

static tg_cause relate_stop(const tg_pack *pack, const void *record) {
    (void)pack;
    return tg_is_height(((const tg_pack_stop *)record)->height) ? NULL
                                                                : "a stop is too high or too low";
}

static tg_cause relate_instruction(const tg_pack *pack, const void *record) {
    const tg_pack_instruction *instruction = record, *all = TG_ROWS(pack, instructions);
    const uint32_t command = instruction->command;
    const uint32_t following = TG_ROW_COUNT(pack, instructions) - 1 - (uint32_t)(instruction - all);
    if (following == 0 && command > TG_DO_RETURN) return tg_out_of_range;
    if (command == TG_DO_ASK && !TG_ROWS(pack, messages)[instruction->a].name)
        return "a question has no text";
    if (command == TG_DO_ASK) return in_range_if(instruction->b - 1 < following);
    // The machine looks for an endless loop only where one can be.
    if ((command == TG_DO_CHOICE || command == TG_DO_CHANCE) && &all[instruction->b] <= instruction)
        return "a branch leads backwards";
    if ((command == TG_DO_MARK || command == TG_DO_THEN) &&
        tg_parameter_types[instruction->a / TG_WHOSE_COUNT] !=
            (command == TG_DO_MARK ? TG_IS_FLAG : TG_IS_SCRIPT))
        return "a parameter is of the wrong type";
    return NULL;
}

static tg_cause relate_request(const tg_pack *pack, const void *record) {
    const tg_pack_request *request = record;
    (void)pack;
    return request->lowest <= request->highest ? NULL : "a range is reversed";
}

static tg_cause relate_wild_options(const tg_pack *pack, const void *record) {
    const tg_pack_wild_options *options = record;
    const tg_pack_wildlife *life = TG_ROW_OR_ZERO(pack, wildlife, 1);
    return in_range_if(
        options->path_effort <= life->most_effort && tg_spawn_area(options) <= life->most_area &&
        options->min_pause <= options->max_pause && options->min_hop_bobs <= options->max_hop_bobs);
}

static tg_cause relate_nature(const tg_pack *pack, const void *record) {
    const tg_span choices = ((const tg_pack_nature *)record)->choices;
    (void)pack;
    return in_range_if(choices.first > 0 || choices.count == 0);
}

/// The section whose length is wrong, or TG_SECTION_COUNT.
static tg_section misfit_section(const tg_pack *pack) {
    static const uint8_t singles[] = {TG_SECTION_settings, TG_SECTION_wilds,
                                      TG_SECTION_feature_settings, TG_SECTION_script_settings,
                                      TG_SECTION_trainer_settings};
    for (uint32_t i = 0; i < TG_COUNT_OF(singles); i++)
        if (pack->sections[singles[i]].count != 2) return (tg_section)singles[i];
    const bool has_life = TG_ROW_COUNT(pack, wildlife) > 1;
    if (TG_ROW_COUNT(pack, maps) > TG_MAX_MAPS + 1) return TG_SECTION_maps;
    if (TG_ROW_COUNT(pack, map_scripts) != TG_ROW_COUNT(pack, maps)) return TG_SECTION_map_scripts;
    if (TG_ROW_COUNT(pack, placed) > (has_life ? TG_MAX_PLACED + 1 : 1)) return TG_SECTION_placed;
    if (has_life && TG_ROW_COUNT(pack, wild_options) == 1) return TG_SECTION_wild_options;
    return TG_SECTION_COUNT;
}

tg_cause tg_audit_relations(const tg_pack *pack, tg_audit *audit) {
    static const struct {
        uint32_t section;
        tg_cause (*relate)(const tg_pack *pack, const void *record);
    } checks[] = {
        {TG_SECTION_settings, relate_settings},
        {TG_SECTION_variables, relate_variable},
        {TG_SECTION_marks, relate_mark},
        {TG_SECTION_maps, relate_map},
        {TG_SECTION_objects, relate_object},
        {TG_SECTION_characters, relate_character},
        {TG_SECTION_species, relate_species},
        {TG_SECTION_tables, relate_table},
        {TG_SECTION_roamers, relate_roamer},
        {TG_SECTION_sceneries, relate_scenery},
        {TG_SECTION_layers, relate_layer},
        {TG_SECTION_stamps, relate_stamp},
        {TG_SECTION_features, relate_feature},
        {TG_SECTION_stops, relate_stop},
        {TG_SECTION_instructions, relate_instruction},
        {TG_SECTION_requests, relate_request},
        {TG_SECTION_wild_options, relate_wild_options},
        {TG_SECTION_natures, relate_nature},
    };
    const tg_section misfit = misfit_section(pack);
    if (misfit != TG_SECTION_COUNT) {
        tg_audit_visit(pack, misfit, 0, audit);
        return "a section has the wrong length";
    }
    for (uint32_t i = 0; i < TG_COUNT_OF(checks); i++) {
        for (tg_id id = 1; id < pack->sections[checks[i].section].count; id++) {
            const tg_cause cause =
                checks[i].relate(pack, tg_audit_visit(pack, checks[i].section, id, audit));
            if (cause) return cause;
        }
    }
    return NULL;
}
