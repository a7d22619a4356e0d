// Opens Tiled's files, and tells what each of them holds.
#include "compiler/tiled/fields.h"

tg_tiled *tg_tiled_of(tg_build *build) {
    if (!build->tiled) build->tiled = TG_NEW(build, tg_tiled, 1);
    return build->tiled;
}

static const char *kind_of(const tg_node *root) {
    static const char *const kinds[] = {"map", "tileset", "template"};
    const char *stated = root->kind == TG_NODE_ELEMENT ? root->name : tg_node_text(root, "type");
    for (uint32_t i = 0; i < TG_COUNT_OF(kinds); i++)
        if (strcmp(stated, kinds[i]) == 0) return kinds[i];
    // Before Tiled 1.0, JSON files did not say what they were.
    if (root->kind != TG_NODE_OBJECT) return "";
    if (tg_node_find(root, "layers")) return "map";
    return tg_node_find(root, "tilewidth") ? "tileset" : "";
}

static const tg_node *parse(tg_build *build, const tg_source *source) {
    const char first = tg_first_character(source);
    if (source->size == 0) {
        tg_error(build, tg_at_offset(source, TG_WHOLE_FILE), "this file is empty");
        return NULL;
    }
    if (first == '{' || first == '[') return tg_parse_bulky_json(build, source, "data");
    return tg_parse_xml(build, source);
}

tg_tiled_file *tg_tiled_open(tg_build *build, const tg_source *source) {
    tg_tiled *tiled = tg_tiled_of(build);
    const tg_binding *known = tg_bound(source->path, "Tiled file");
    if (known) return tiled->files.items[known->value];

    tg_tiled_file *file = TG_NEW(build, tg_tiled_file, 1);
    file->root = parse(build, source);
    file->kind = file->root ? kind_of(file->root) : "";
    tg_bind(build, "Tiled file", source->path, tiled->files.count, (tg_at){0});
    TG_PUSH(build, tiled->files, file);
    return file;
}

tg_tiled_file *tg_tiled_follow(tg_build *build, const tg_node *field, const char *kind) {
    const tg_source *source =
        tg_read_source(build, tg_path_from(build, field->at, field->text), field->at);
    tg_tiled_file *file = source ? tg_tiled_open(build, source) : NULL;
    if (!file || !file->root) return NULL;
    if (strcmp(file->kind, kind) == 0) return file;
    tg_error(build, field->at, "'%s' is not a Tiled %s", field->text, kind);
    return NULL;
}
