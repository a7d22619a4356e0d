#include "support/tiled.h"

const char *tmx(uint32_t width, uint32_t height, const char *body) {
    return format_text(
        "<map orientation='orthogonal' width='%u' height='%u' tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' name='plain' tilewidth='16' tileheight='16' tilecount='16' "
        "columns='16'><image source='tiles.png' width='256' height='16'/>"
        "<tile id='0' type='wall'/><tile id='1' type='grass'/><tile id='2' type='water'/>"
        "<tile id='3' type='bridge'/><tile id='4' type='floor'/><tile id='6' type='stairs'/>"
        "<tile id='7' type='high_floor'/><tile id='8' type='ledge_down'/></tileset>\n%s\n</map>\n",
        width, height, body);
}

const char *tmx_layer(const char *attributes, const char *properties, const char *rows) {
    tg_buffer cells = {0};
    for (const char *cell = rows; *cell != '\0'; cell++)
        if (*cell != '/') tg_buffer_print(&cells, "%ld,", strtol((char[]){*cell, '\0'}, NULL, 16));
    keep(cells.text, free);
    return format_text(
        "<layer %s width='%zu' height='%u'>%s<data encoding='csv'>%.*s</data></layer>", attributes,
        strcspn(rows, "/"), count_of(rows, "/") + 1, tmx_properties(properties),
        (int)cells.size - 1, cells.text);
}

const char *tmx_properties(const char *pairs) {
    const char *all = "";
    while (*pairs != '\0') {
        const int name = (int)strcspn(pairs, "="), size = (int)strcspn(pairs, "|");
        all = format_text("%s<property name='%.*s' value='%.*s'/>", all, name, pairs,
                          size - name - 1, pairs + name + 1);
        pairs += size + (pairs[size] == '|');
    }
    return format_text("<properties>%s</properties>", all);
}

const char *tmx_objects(const char *objects) {
    return format_text("<objectgroup name='things'>%s</objectgroup>", objects);
}

const char *json(const char *text) {
    char *copy = keep(strdup(text), free);
    for (char *quote = copy; (quote = strchr(quote, '\'')) != NULL;) *quote = '"';
    return copy;
}

tg_build *build_tmx(const char *map, const char *text) {
    return build_files((tg_memory_file[]){{"m.tmx", map, 0}, {"world.tg", text, 0}, {0}});
}

tg_world *world_of_tmx(const char *map, const char *text) {
    return world_from(pack_of(build_tmx(map, text)), (tg_world_opts){.seed = 1});
}

static char character_of(const tg_pack *pack, tg_ground ground) {
    static const char *const names[] = {"",       "floor",  "wall",       "grass",     "water",
                                        "bridge", "stairs", "high_floor", "ledge_down"};
    const char *name = tg_name(pack, TG_KIND_TERRAIN, ground.terrain);
    if (ground.zone && strcmp(name, "floor") == 0) return 'z';
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(name, names[i]) == 0) return "-.#,~=s+v"[i];
    return '?';
}

const char *ground_of(const tg_world *world, uint16_t surface) {
    const tg_pack *pack = tg_world_pack(world);
    const tg_map_info map = tg_map_get_info(pack, 1);
    char *rows = keep(calloc(map.width + 1, map.height), free), *end = rows;
    for (uint32_t y = 0; y < map.height; y++) {
        if (y > 0) *end++ = '/';
        for (uint32_t x = 0; x < map.width; x++)
            *end++ = character_of(
                pack, tg_ground_at(world, (tg_place){1, surface, (int16_t)x, (int16_t)y}));
    }
    return rows;
}

static tg_object_info info_of(const tg_pack *pack, const char *name) {
    const tg_id id = tg_find(pack, TG_KIND_OBJECT, name);
    if (!id) fail_msg("there is no object '%s'", name);
    return tg_object_get_info(pack, id);
}

const char *object_of(const tg_pack *pack, const char *name) {
    const tg_object_info info = info_of(pack, name);
    return format_text("%s %d,%d %ux%u", info.class_name, info.at.x, info.at.y, info.width,
                       info.height);
}

const char *property_of(const tg_pack *pack, const char *object, const char *name) {
    const char *value = tg_property_find(pack, info_of(pack, object).properties, name);
    return value ? value : "(none)";
}
