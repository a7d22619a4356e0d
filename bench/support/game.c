// The generated game. Route N lies at column N % 10 and row N / 10, and leads down into cave N.
#include "support/worlds.h"

#include "tallgrass/files.h"

enum {
    COLUMNS = 10,
    ROUTES_IN_REGION = 50,
    WIDTH = 32,
    HEIGHT = 28,
    ROAD_X = 15,
    ROAD_Y = 13,
    CAVE_WIDTH = 24,
    CAVE_HEIGHT = 18,
    TILE = 16,
    FLAGS_IN_MAP = 10,
};

typedef struct game {
    const char *folder;
    uint32_t routes;
    tg_random random;
    tg_buffer text;
} game;

#define PUT(g, ...) tg_buffer_print(&(g)->text, __VA_ARGS__)

static uint32_t below(game *g, uint32_t limit) {
    return tg_random_below(&g->random, limit);
}

typedef struct word {
    char text[96];
} word;

/// Names that are spelt as unlike each other as real ones.
static word species(uint32_t number) {
    static const char *const heads[] = {"Bram", "Cind", "Dew",  "Fen",   "Glim",
                                        "Hop",  "Moss", "Pebb", "Thist", "Wisp"};
    static const char *const parts[] = {"ar", "el",  "ick", "o",  "um",
                                        "en", "ith", "ay",  "ul", "ow"};
    word name;
    int size = snprintf(name.text, sizeof name.text, "%s", heads[number % 10]);
    for (uint32_t rest = number / 10, i = 0; i < 2 || rest > 0; rest /= 10, i++)
        size += snprintf(name.text + size, sizeof name.text - (size_t)size, "%s", parts[rest % 10]);
    return name;
}

static word sentence(game *g) {
    static const char *const starts[] = {"I have walked", "We counted", "Nobody believes",
                                         "My sister dug"};
    static const char *const ends[] = {"steps since breakfast.", "holes, and each one sneezed.",
                                       "stones lie between here and the sea."};
    const char *start = starts[below(g, 4)], *end = ends[below(g, 3)];
    word line;
    (void)snprintf(line.text, sizeof line.text, "%s %u %s", start, below(g, 100000), end);
    return line;
}

// Routes

typedef struct ground {
    char cells[HEIGHT][WIDTH];
} ground;

static void paint(ground *map, uint32_t x, uint32_t y, uint32_t width, uint32_t height, char cell) {
    for (uint32_t row = y; row < y + height; row++) memset(&map->cells[row][x], cell, width);
}

/// Woods round a crossroads, whose square is kept clear for the objects.
static ground route_ground(game *g, uint32_t route) {
    ground map;
    paint(&map, 0, 0, WIDTH, HEIGHT, '#');
    for (uint32_t y = 2; y < HEIGHT - 2; y++)
        for (uint32_t x = 2; x < WIDTH - 2; x++) map.cells[y][x] = below(g, 8) ? '.' : '#';
    paint(&map, 3 + below(g, 3), 3, 7, 5, ',');
    paint(&map, 19 + below(g, 3), 19, 7, 5, ',');
    paint(&map, 20 + below(g, 3), 3, 6, 4, '~');
    paint(&map, 9, 9, 14, 10, '.');
    paint(&map, 10, 16, 3, 1, 'v');
    const uint32_t left = route % COLUMNS == 0, right = route % COLUMNS == COLUMNS - 1;
    const uint32_t top = route < COLUMNS, bottom = route + COLUMNS >= g->routes;
    paint(&map, left, ROAD_Y, WIDTH - left - right, 2, 'r');
    paint(&map, ROAD_X, top, 2, HEIGHT - top - bottom, 'r');
    return map;
}

static const char *const layers[] = {"ground", "paths", "things", "above"};

/// In the starter world's tileset.
static uint32_t tile_at(const ground *map, uint32_t layer, uint32_t x, uint32_t y) {
    const char cell = map->cells[y][x];
    if (layer == 0) return 1 + (x * 7 + y * 3) % 2;
    if (layer == 1) return cell == 'r' ? 3 : cell == '~' ? 13 : 0;
    if (layer == 2) return cell == '#' ? 15 + x % 2 : cell == ',' ? 28 : cell == 'v' ? 30 : 0;
    return cell != '#' && y + 1 < HEIGHT && map->cells[y + 1][x] == '#' ? 7 + x % 2 : 0;
}

static void put_tiles(game *g, const ground *map, uint32_t layer) {
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const uint32_t tile = tile_at(map, layer, i % WIDTH, i / WIDTH);
        const char digits[] = {(char)('0' + tile / 10), (char)('0' + tile % 10), '\0'};
        tg_buffer_text(&g->text, i == 0 ? "" : i % WIDTH ? "," : ",\n");
        tg_buffer_text(&g->text, digits + (tile < 10));
    }
}

typedef struct property {
    const char *name; ///< NULL after the last.
    word value;
} property;

typedef struct object {
    const char *class_name;
    word name;
    uint32_t x, y, side;
    property properties[6];
} object;

static word numbered(const char *format, uint32_t number) {
    word out;
    const int at = (int)strcspn(format, "#");
    (void)snprintf(out.text, sizeof out.text, "%.*s%u%s", at, format, number, format + at + 1);
    return out;
}

static object route_trainer(game *g, const char *name, uint32_t route, uint32_t x, uint32_t y) {
    object trainer = {"trainer", numbered(name, route), x, y, 1, {{"sight", {"2"}}}};
    static const char *const texts[] = {"intro", "defeat", "after"};
    for (uint32_t i = 0; i < 3; i++) trainer.properties[i + 1] = (property){texts[i], sentence(g)};
    return trainer;
}

static void put_properties(game *g, const property *properties, bool json) {
    PUT(g, json ? "\"properties\":[" : "<properties>\n");
    for (const property *p = properties; p->name; p++) {
        if (json)
            PUT(g, "%s\n{\"name\":\"%s\",\"type\":\"string\",\"value\":\"%s\"}",
                p == properties ? "" : ",", p->name, p->value.text);
        else
            PUT(g, "    <property name=\"%s\" value=\"%s\"/>\n", p->name, p->value.text);
    }
    PUT(g, json ? "]" : "   </properties>\n");
}

typedef struct route_map {
    ground ground;
    property properties[4];
    object objects[8];
} route_map;

static void put_tmx(game *g, const route_map *map) {
    PUT(g,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" "
        "orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" height=\"%d\" "
        "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\">\n",
        WIDTH, HEIGHT, TILE, TILE);
    put_properties(g, map->properties, false);
    PUT(g, " <tileset firstgid=\"1\" source=\"../tiles.tsx\"/>\n");
    for (uint32_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        PUT(g, " <layer id=\"%u\" name=\"%s\" width=\"%d\" height=\"%d\">\n", i + 1, layers[i],
            WIDTH, HEIGHT);
        PUT(g, "  <data encoding=\"csv\">\n");
        put_tiles(g, &map->ground, i);
        PUT(g, "\n</data>\n </layer>\n");
    }
    PUT(g, " <objectgroup id=\"9\" name=\"objects\">\n");
    for (const object *o = map->objects; o->class_name; o++) {
        PUT(g,
            "  <object id=\"%d\" name=\"%s\" type=\"%s\" x=\"%u\" y=\"%u\" width=\"%u\" "
            "height=\"%u\">\n",
            (int)(o - map->objects) + 1, o->name.text, o->class_name, o->x * TILE, o->y * TILE,
            o->side * TILE, o->side * TILE);
        put_properties(g, o->properties, false);
        PUT(g, "  </object>\n");
    }
    PUT(g, " </objectgroup>\n</map>\n");
}

static void put_tmj(game *g, const route_map *map) {
    PUT(g,
        "{\"type\":\"map\",\"version\":\"1.10\",\"orientation\":\"orthogonal\",\"width\":%d,"
        "\"height\":%d,\"tilewidth\":%d,\"tileheight\":%d,\"infinite\":false,\n",
        WIDTH, HEIGHT, TILE, TILE);
    put_properties(g, map->properties, true);
    PUT(g, ",\n\"tilesets\":[{\"firstgid\":1,\"source\":\"../tiles.tsx\"}],\n\"layers\":[\n");
    for (uint32_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        PUT(g, "{\"type\":\"tilelayer\",\"id\":%u,\"name\":\"%s\",\"width\":%d,\"height\":%d,",
            i + 1, layers[i], WIDTH, HEIGHT);
        PUT(g, "\"data\":[");
        put_tiles(g, &map->ground, i);
        PUT(g, "]},\n");
    }
    PUT(g, "{\"type\":\"objectgroup\",\"id\":9,\"name\":\"objects\",\"objects\":[");
    for (const object *o = map->objects; o->class_name; o++) {
        PUT(g,
            "%s\n{\"id\":%d,\"name\":\"%s\",\"type\":\"%s\",\"x\":%u,\"y\":%u,\"width\":%u,"
            "\"height\":%u,",
            o == map->objects ? "" : ",", (int)(o - map->objects) + 1, o->name.text, o->class_name,
            o->x * TILE, o->y * TILE, o->side * TILE, o->side * TILE);
        put_properties(g, o->properties, true);
        PUT(g, "}");
    }
    PUT(g, "]}]}\n");
}

static void write_route(game *g, uint32_t route) {
    route_map map = {.ground = route_ground(g, route)};
    property *p = map.properties;
    *p++ = (property){"encounters", numbered("route_#", route)};
    if (route % COLUMNS < COLUMNS - 1)
        *p++ = (property){"join_right", numbered("route_#", route + 1)};
    if (route + COLUMNS < g->routes)
        *p = (property){"join_down", numbered("route_#", route + COLUMNS)};

    object *o = map.objects;
    *o++ = (object){"warp", {"door"}, 13, 10, 1, {{"to", numbered("cave_# door", route)}}};
    *o++ = (object){"sign", {"board"}, 11, 10, 1, {{"say", sentence(g)}}};
    *o++ = route_trainer(g, "ranger_#", route, 18, 11);
    *o++ = route_trainer(g, "camper_#", route, 20, 15);
    *o = (object){"character", {"gossip"}, 11, 12, 1, {{"wander", {"1"}}}};
    o++->properties[1] = (property){"script", numbered("gossip_#", 2 * route)};
    *o = (object){"trigger", {"find"}, 21, 10, 1, {{"script", numbered("find_#", 2 * route)}}};
    o++->properties[1] = (property){"when", numbered("not event_#_0", 2 * route)};
    *o = (object){"zone", {"thicket"}, 3, 20, 4, {{"encounters", numbered("thicket_#", route)}}};

    const bool json = route % 4 == 3;
    (json ? put_tmj : put_tmx)(g, &map);
    bench_flush(&g->text, "%s/region_%u/route_%u.%s", g->folder, route / ROUTES_IN_REGION, route,
                json ? "tmj" : "tmx");
}

// Caves, and the scripts of both maps

/// Each map's scripts set its own flags, and read some of a map anywhere in the world.
static void put_story(game *g, uint32_t map) {
    for (uint32_t i = 0; i < FLAGS_IN_MAP; i++) PUT(g, "flag event_%u_%u\n", map, i);
    PUT(g, "\nscript find_%u {\n  say \"%s\"\n  set event_%u_0\n  set coins += 5\n}\n", map,
        sentence(g).text, map);
    PUT(g, "\nscript gossip_%u {\n  face self player\n", map);
    for (uint32_t i = 1; i < FLAGS_IN_MAP; i += 3) {
        PUT(g, "  if event_%u_%u and not event_%u_%u {\n", map, i - 1, map, i);
        PUT(g, "    ask \"%s\" {\n", sentence(g).text);
        PUT(g, "      \"Yes\" { set event_%u_%u }\n", map, i + 1);
        PUT(g, "      \"No\" { emote self question }\n    }\n    set event_%u_%u\n", map, i);
        PUT(g, "  } else if event_%u_%u or event_%u_%u {\n", map, i + 1, below(g, 2 * g->routes),
            i + 2);
        PUT(g, "    say \"You have {coins} coins.\"\n    set event_%u_%u\n  }\n", map, i + 2);
    }
    PUT(g, "}\n\n");
}

static void put_cave_grid(game *g, bool has_puzzle) {
    ground map;
    paint(&map, 0, 0, CAVE_WIDTH, CAVE_HEIGHT, '#');
    for (uint32_t y = 1; y < CAVE_HEIGHT - 1; y++)
        for (uint32_t x = 1; x < CAVE_WIDTH - 1; x++) map.cells[y][x] = below(g, 6) ? ':' : '#';
    paint(&map, 6, 5, 12, 9, ':');
    memcpy(&map.cells[6][7], "A:::F:::S", strlen("A:::F:::S"));
    map.cells[12][11] = 'D';
    if (has_puzzle) {
        paint(&map, 1, 1, 8, 3, '#');
        memcpy(&map.cells[2][2], "::H:B::", strlen("::H:B::"));
        paint(&map, 8, 3, 1, 2, ':');
        memcpy(&map.cells[12][14], "CC", strlen("CC"));
    }
    PUT(g, "  grid \"\"\"\n");
    for (uint32_t y = 0; y < CAVE_HEIGHT; y++) PUT(g, "    %.*s\n", CAVE_WIDTH, map.cells[y]);
    PUT(g, "  \"\"\"\n");
}

static void put_trainer(game *g, const char *name, uint32_t route, uint32_t x) {
    PUT(g, "  trainer %s_%u {\n    at %u 9\n    facing down\n    sight 2\n", name, route, x);
    PUT(g, "    intro \"%s\"\n", sentence(g).text);
    PUT(g, "    defeat \"%s\"\n", sentence(g).text);
    PUT(g, "    after \"%s\"\n  }\n", sentence(g).text);
}

static void write_cave(game *g, uint32_t route) {
    const uint32_t map = 2 * route + 1;
    const bool has_puzzle = route % 10 == 5;
    put_story(g, map - 1);
    put_story(g, map);
    PUT(g, "map route_%u { visible 4 }\n\n", route);
    PUT(g, "map cave_%u {\n  encounters cave_%u\n  visible 3\n", route, route);
    put_cave_grid(g, has_puzzle);
    PUT(g, "  D: warp door { to route_%u door }\n", route);
    PUT(g, "  S: sign { say \"%s\" }\n", sentence(g).text);
    PUT(g, "  A: character hermit {\n    look\n    script gossip_%u\n  }\n", map);
    PUT(g, "  F: trigger {\n    when not event_%u_0\n    script find_%u\n  }\n", map, map);
    if (has_puzzle) PUT(g, "  B: boulder\n  H: hole\n  C: conveyor { direction left }\n");
    if (route == g->routes - 1) PUT(g, "  goal depths { at 13 8 }\n");
    // `solve` tracks every trainer on a map with features, and each would double its states.
    if (has_puzzle) PUT(g, "}\n\nmap route_%u {\n", route);
    put_trainer(g, "miner", route, has_puzzle ? 20 : 8);
    put_trainer(g, "caver", route, 16);
    PUT(g, "}\n");
    if (route % 5 == 0)
        PUT(g,
            "\ntest \"the find in cave %u\" {\n  set no_visible_creatures\n  start cave_%u 11 7\n"
            "  press up\n  expect event_%u_0 and coins == 5\n}\n",
            route, route, map);
    bench_flush(&g->text, "%s/region_%u/cave_%u.tg", g->folder, route / ROUTES_IN_REGION, route);
}

// Creatures

/// Species 0 lives everywhere, and the others near their own route.
static void put_table(game *g, const char *heading, uint32_t rows, uint32_t route) {
    static const char *const conditions[] = {" when time == night", " when weather == rain"};
    PUT(g, "  %s {\n", heading);
    for (uint32_t row = 0; row < rows; row++) {
        const uint32_t kind = row == 2 ? 0 : (2 * route + (row < 2 ? row : below(g, 40)));
        const uint32_t level = 2 + below(g, 50);
        PUT(g, "    %u %s %u..%u%s\n", 1 + below(g, 40), species(kind % (2 * g->routes)).text,
            level, level + 3, row >= 6 ? conditions[row % 2] : "");
    }
    PUT(g, "  }\n");
}

static void write_creatures(game *g, uint32_t region) {
    static const char *const behaviors[] = {"normal_flee", "slow_approach", "normal_watch",
                                            "slow_chase"};
    const uint32_t first = region * ROUTES_IN_REGION;
    for (uint32_t route = first; route < first + ROUTES_IN_REGION; route++) {
        for (uint32_t i = 2 * route; i < 2 * route + 2; i++)
            PUT(g, "creature %s {\n  female %u%%\n  behavior %s\n}\n\n", species(i).text,
                25 + 25 * (i % 3), behaviors[i % 4]);
        PUT(g, "encounters route_%u {\n", route);
        put_table(g, "land 12%", 10, route);
        put_table(g, "water 6%", 4, route);
        put_table(g, "old_rod", 3, route);
        PUT(g, "}\n\nencounters thicket_%u {\n", route);
        put_table(g, "land 20%", 4, route);
        PUT(g, "}\n\nencounters cave_%u {\n", route);
        put_table(g, "cave 8%", 8, route);
        PUT(g, "}\n\n");
    }
    bench_flush(&g->text, "%s/region_%u/creatures.tg", g->folder, region);
}

static void copy_from_starter(game *g, const char *name) {
    PUT(g, "%s/examples/starter/%s", TG_SOURCE_DIR, name);
    char *bytes = NULL;
    size_t size = 0;
    if (g->text.failed || tg_read_file(g->text.text, &bytes, &size))
        bench_fail("cannot read the starter world's %s", name);
    g->text.size = 0;
    tg_buffer_add(&g->text, bytes, size);
    free(bytes);
    bench_flush(&g->text, "%s/%s", g->folder, name);
}

void bench_write_game(const char *folder, uint32_t maps) {
    if (maps == 0 || maps % (2 * ROUTES_IN_REGION))
        bench_fail("a game has a multiple of %d maps", 2 * ROUTES_IN_REGION);
    game g = {.folder = folder, .routes = maps / 2};
    tg_random_seed(&g.random, 1, 0);
    PUT(&g, "var coins = 0 in 0..9999\n\nmap route_0 { start %d %d }\n", ROAD_X, ROAD_Y);
    bench_flush(&g.text, "%s/world.tg", folder);
    copy_from_starter(&g, "tiles.tsx");
    copy_from_starter(&g, "tiles.png");
    for (uint32_t route = 0; route < g.routes; route++) {
        if (route % ROUTES_IN_REGION == 0) write_creatures(&g, route / ROUTES_IN_REGION);
        write_route(&g, route);
        write_cave(&g, route);
    }
    free(g.text.text);
}
