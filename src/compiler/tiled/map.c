// A Tiled map as a file of a world.
#include "compiler/tiled/reader.h"

static bool recognises(const tg_source *source) {
    static const char *const extensions[] = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj"};
    for (uint32_t i = 0; i < TG_COUNT_OF(extensions); i++)
        if (tg_path_ends_in(source->path, extensions[i])) return true;
    const char first = tg_first_character(source);
    if (first == '<') return strstr(source->text, "tilewidth") || strstr(source->text, "<template");
    // A table file may have a map or a species of either name.
    return first == '{' && !strstr(source->text, "\"wild_encounter_groups\"") &&
           (strstr(source->text, "\"tilewidth\"") || strstr(source->text, "\"template\""));
}

/// Says why a file is no map that we read.
static bool is_our_map(tg_build *build, const tg_tiled_file *file) {
    if (*file->kind == '\0') {
        tg_error(build, file->root->at, "this is not a Tiled map");
        return false;
    }
    if (strcmp(file->kind, "map") != 0) {
        tg_error(build, file->root->at, "this is a Tiled %s, not a map", file->kind);
        tg_hint(build, "name a map that uses it, or the world's folder");
        return false;
    }
    const tg_node *orientation = tg_node_find(file->root, "orientation");
    if (!orientation || tg_text_alike(orientation->text, "orthogonal")) return true;
    tg_error(build, orientation->at, "this map is %s, but only orthogonal maps can be used",
             orientation->text);
    tg_hint(build, "actors walk a square grid: change Orientation in Tiled's Map Properties, or "
                   "`exclude` the file");
    return false;
}

/// A map between being loaded and being read.
typedef struct loaded_map {
    const tg_node *root;
    tg_tiled_properties properties;
} loaded_map;

static bool is_import(tg_build *build, const tg_tiled_property *property) {
    return strcmp(tg_property_statement(build, property->name, "", property->at)->key, "import") ==
           0;
}

static void load(tg_build *build, tg_source *source) {
    const tg_tiled_file *file = tg_tiled_open(build, source);
    if (!file->root || !is_our_map(build, file)) return;
    loaded_map *loaded = TG_NEW(build, loaded_map, 1);
    loaded->root = file->root;
    tg_read_properties(build, file->root, &loaded->properties);
    source->document = loaded;
    for (uint32_t i = 0; i < loaded->properties.count; i++) {
        tg_tiled_property *property = &loaded->properties.items[i];
        if (!is_import(build, property) ||
            property->value[strspn(property->value, " \t\r\n")] == '\0')
            continue;
        tg_import(build, tg_property_statement(build, "import", property->value, property->at));
    }
}

static void read_layers(tg_map_reader *in) {
    tg_build *build = in->build;
    const tg_id first = TG_NEXT_ID(build, layers);
    for (uint32_t i = 0; i < in->layers.count; i++) {
        const tg_tiled_layer *layer = &in->layers.items[i];
        if (layer->kind == TG_OBJECT_LAYER)
            tg_emit_object_layer(in, layer, tg_add_objects(in, layer));
        else if (layer->kind == TG_IMAGE_LAYER)
            tg_emit_image_layer(in, layer);
        else if (tg_load_tiles(in, layer))
            tg_emit_tile_layer(in, layer, tg_paint_tiles(in, layer));
    }
    tg_emit_scenery(in, TG_SINCE(build, layers, first));
    if (in->tiles) tg_resize(build, in->tiles, 0);
}

static void read_keys(tg_map_reader *in, tg_tiled_properties *properties) {
    const tg_subject subject = {.kind = TG_SUBJECT_MAP,
                                .at = in->node->at,
                                .class_name = tg_field_word(in->build, in->node, "class"),
                                .name = in->map->name,
                                .map = in->map->name,
                                .properties = properties};
    tg_judge(in->build, &subject);
    in->map->tiled_keys = tg_property_keys(in->build, in->map, properties, NULL);
    const tg_model_properties kept = tg_host_properties(in->build, in->map, properties);
    for (uint32_t i = 0; i < kept.count; i++)
        TG_PUSH(in->build, in->map->properties, kept.items[i]);
}

static void read_map(tg_map_reader *in, tg_tiled_properties *properties) {
    in->build->tiled->floor = tg_lookup(TG_KIND_TERRAIN, tg_word_of(in->build, "floor"));
    in->tilesets = tg_read_tilesets(in->build, in->node);
    tg_collect_layers(in);
    if (!tg_measure_map(in)) return;
    for (uint32_t i = 0; i < in->layers.count; i++)
        if (in->layers.items[i].kind == TG_OBJECT_LAYER)
            tg_collect_objects(in, &in->layers.items[i]);
    read_keys(in, properties);
    tg_lay_floor(in);
    read_layers(in);
    tg_paint_objects(in);
    tg_finish_zones(in);
}

static void read_file(tg_build *build, tg_source *source) {
    loaded_map *loaded = source->document;
    const tg_at at = loaded ? loaded->root->at : tg_at_offset(source, TG_WHOLE_FILE);
    // Named even if it is broken, so that what leads to it is not reported too.
    tg_model_map *map = tg_map_named(build, tg_path_stem(build, source->path), at);
    if (loaded) {
        tg_map_reader in = {.build = build, .node = loaded->root, .map = map};
        in.tile_width = tg_field_size(build, in.node, "tilewidth", TG_MAX_TILE_SIDE);
        in.tile_height = tg_field_size(build, in.node, "tileheight", TG_MAX_TILE_SIDE);
        if (in.tile_width > 0 && in.tile_height > 0) read_map(&in, &loaded->properties);
    }
    if (!map->tiles_at.source) map->tiles_at = at;
}

const tg_file_format tg_tiled_format = {.recognises = recognises, .load = load, .read = read_file};
