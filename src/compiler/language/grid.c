// Text maps: a grid of characters, the legends that say what they are, and lettered objects.
#include "compiler/language/objects.h"

#include <utf8proc.h>

enum { MAX_STACK = 4, LETTERS = 26 };

/// What a character stands for: a ground for each surface, from the lowest.
typedef struct meaning {
    uint32_t count;
    tg_pack_ground grounds[MAX_STACK];
    uint16_t cells[MAX_STACK];
    bool added; ///< `cells` are filled in.
} meaning;

typedef struct point {
    int32_t x, y;
} point;

typedef struct letter {
    const tg_statement *line;
    TG_LIST(point) tiles;
} letter;

typedef struct row {
    const char *text;
    uint32_t size, width;
} row;

typedef struct grid {
    tg_build *build;
    tg_model_map *map;
    const tg_token *token;
    const tg_statements *legends;
    TG_LIST(row) rows;
    meaning *ascii[128];
    TG_LIST(meaning *) others; ///< Each is bound to its character, at this grid.
    letter letters[LETTERS];
    uint32_t unknown; ///< Characters reported so far.
} grid;

/// `TERRAIN [height N]`, then any number of `over TERRAIN [height N]`.
static meaning *take_meaning(tg_cursor *in) {
    meaning *result = TG_NEW(in->build, meaning, 1);
    do {
        tg_pack_ground ground =
            tg_terrain_ground(in->build, tg_take_reference(in, TG_KIND_TERRAIN));
        if (tg_accept(in, "height"))
            ground.height = (int16_t)tg_take_integer(in, -INT16_MAX, INT16_MAX, "a height");
        memmove(result->grounds + 1, result->grounds, result->count++ * sizeof ground);
        result->grounds[0] = ground;
    } while (result->count < MAX_STACK && tg_accept(in, "over"));
    tg_expect_end(in);
    return result;
}

static size_t character_size(const char *text) {
    return (size_t)utf8proc_utf8class[(uint8_t)*text];
}

static void check_legend(tg_build *build, const tg_statement *legend) {
    TG_EACH_STATEMENT (line, legend->block) {
        const char *text = line->tokens->text;
        if (line->tokens->kind != TG_TOKEN_STRING || strlen(text) != character_size(text) ||
            tg_is_capital(*text) || *text == '@' || *text == ' ') {
            tg_error(build, line->at, "a legend's line begins with one character in quotes");
            tg_hint(build, "as in: \"s\" stairs. Capitals and @ stand for objects");
            continue;
        }
        tg_cursor in = tg_cursor_after_key(build, line);
        take_meaning(&in);
    }
}

void tg_declare_legend(tg_build *build, const tg_statement *statement) {
    check_legend(build, statement);
    TG_PUSH(build, build->legends, statement);
}

/// The last line of the last legend that has the character wins.
static const tg_statement *find_line(tg_build *build, const tg_statement *const *legends,
                                     uint32_t count, tg_word character, const tg_statement *found) {
    for (uint32_t i = 0; i < count; i++) {
        TG_EACH_STATEMENT (line, legends[i]->block) {
            tg_spend(build, TG_PAINT_COST);
            if (line->tokens->text == character) found = line;
        }
    }
    return found;
}

static meaning *look_up(grid *g, tg_word character) {
    const tg_statement *line = find_line(
        g->build, g->legends->items, g->legends->count, character,
        find_line(g->build, g->build->legends.items, g->build->legends.count, character, NULL));
    if (!line) return NULL;
    tg_cursor in = tg_cursor_after_key(g->build, line);
    return take_meaning(&in);
}

/// An object stands on floor, unless its `on` says otherwise.
static meaning *meaning_under(grid *g, const tg_statement *line) {
    TG_EACH_STATEMENT (key, line ? line->block : NULL) {
        if (strcmp(key->key, "on") != 0) continue;
        tg_cursor in = tg_cursor_after_key(g->build, key);
        return take_meaning(&in);
    }
    tg_cursor floor = {.build = g->build, .token = tg_lex_text(g->build, "floor", g->token->at)};
    return take_meaning(&floor);
}

static tg_at position_of(const grid *g, const char *text) {
    return (tg_at){g->token->at.source,
                   g->token->at.offset + 3 + (uint32_t)(text - g->token->text)};
}

static void report_unknown(grid *g, const char *text, size_t size) {
    if (g->unknown++ > 20) return;
    tg_error(g->build, position_of(g, text), "'%.*s' stands for nothing on this map", (int)size,
             text);
    if (tg_is_capital(*text))
        tg_hint(g->build, "say what it is below the grid, as in: %c: sign { say \"Hello.\" }",
                *text);
    else
        tg_hint(g->build, "use one of # . , ~ : _ v ^ < > / + = @, or add it to a `legend`");
}

static meaning *meaning_of(grid *g, const char *text, size_t size) {
    const uint8_t byte = (uint8_t)*text;
    if (byte < 128 && g->ascii[byte]) return g->ascii[byte];
    const tg_word character = tg_intern(g->build, text, size);
    tg_binding *known = byte < 128 ? NULL : tg_bound(character, "grid character");
    if (known && known->at.source == g->token->at.source && known->at.offset == g->token->at.offset)
        return g->others.items[known->value];
    const tg_statement *line = tg_is_capital((char)byte) ? g->letters[byte - 'A'].line : NULL;
    meaning *result = line || byte == '@' ? NULL : look_up(g, character);
    if (!result && !line && byte != '@') report_unknown(g, text, size);
    if (!result) result = meaning_under(g, line);
    if (byte < 128) return g->ascii[byte] = result;
    tg_binding *binding =
        known ? known : tg_bind(g->build, "grid character", character, 0, g->token->at);
    binding->at = g->token->at;
    binding->value = g->others.count;
    TG_PUSH(g->build, g->others, result);
    return result;
}

static void draw_tile(grid *g, const char *text, size_t size, point at) {
    tg_model_map *map = g->map;
    meaning *what = meaning_of(g, text, size);
    for (uint32_t i = 0; i < what->count; i++) {
        if (!what->added) what->cells[i] = tg_map_ground(g->build, map, what->grounds[i]);
        tg_map_surface(g->build, map, i)[(uint32_t)at.y * map->width + (uint32_t)at.x] =
            what->cells[i];
    }
    what->added = true;
    if (tg_is_capital(*text)) TG_PUSH(g->build, g->letters[*text - 'A'].tiles, at);
    if (*text != '@') return;
    const tg_model_object start = {.class_name = tg_word_of(g->build, "start"),
                                   .at = position_of(g, text),
                                   .x = at.x,
                                   .y = at.y,
                                   .width = 1,
                                   .height = 1};
    TG_PUSH(g->build, map->objects, start);
}

/// Rows are trimmed, and empty ones skipped. False if they are not all as long.
static bool split_rows(grid *g) {
    bool even = true;
    for (const char *text = g->token->text; *(text += strspn(text, " \t\r\n")) != '\0';) {
        const size_t line = strcspn(text, "\r\n");
        row next = {.text = text, .size = (uint32_t)line};
        while (text[next.size - 1] == ' ' || text[next.size - 1] == '\t') next.size--;
        for (size_t i = 0; i < next.size; i += character_size(text + i)) next.width++;
        if (g->rows.count > 0 && next.width != g->rows.items[0].width) {
            tg_error(g->build, position_of(g, text), "this row has %u tiles, and the first has %u",
                     next.width, g->rows.items[0].width);
            even = false;
        }
        TG_PUSH(g->build, g->rows, next);
        text += line;
    }
    return even;
}

static void note_letter(grid *g, const tg_statement *line) {
    const char *name = line->tokens->text;
    if (!tg_is_capital(name[0]) || name[1] != '\0')
        tg_error(g->build, line->at, "an object in a grid is one capital letter, A to Z");
    else if (g->letters[name[0] - 'A'].line)
        tg_error(g->build, line->at, "the letter %s is given twice", name);
    else
        g->letters[name[0] - 'A'].line = line;
}

static void cover(tg_build *build, tg_model_object *object, const point *tiles, uint32_t count) {
    int32_t right = object->x = tiles[0].x;
    object->y = tiles[0].y;
    for (uint32_t i = 1; i < count; i++) {
        if (tiles[i].x < object->x) object->x = tiles[i].x;
        if (tiles[i].x > right) right = tiles[i].x;
    }
    object->width = (uint32_t)(right - object->x + 1);
    object->height = (uint32_t)(tiles[count - 1].y - object->y + 1);
    if (count == object->width * object->height) return;
    uint8_t *mask = TG_NEW(build, uint8_t, (size_t)object->width * object->height);
    for (uint32_t i = 0; i < count; i++)
        mask[(tiles[i].y - object->y) * (int32_t)object->width + tiles[i].x - object->x] = 1;
    object->mask = mask;
}

/// One who stands is placed on each of the letter's tiles; anything else covers them all.
static void place_letter(grid *g, const letter *entry) {
    const tg_word name = entry->line->tokens->text;
    tg_cursor in = tg_cursor_after_key(g->build, entry->line);
    tg_model_object object;
    if (!tg_expect(&in, ":") || !tg_take_object(&in, entry->line, &object)) return;
    if (entry->tiles.count == 0) {
        tg_error(g->build, entry->line->at, "the grid has no %s", name);
        return;
    }
    const bool each = tg_find_object_class(object.class_name)->stands;
    for (uint32_t i = 0; i < (each ? entry->tiles.count : 1); i++) {
        object.id = i == 0 ? name : tg_word_of(g->build, tg_print(g->build, "%s%u", name, i + 1));
        cover(g->build, &object, &entry->tiles.items[i], each ? 1 : entry->tiles.count);
        TG_PUSH(g->build, g->map->objects, object);
    }
}

void tg_read_grid(tg_build *build, tg_model_map *map, const tg_token *token,
                  const tg_statements *legends, const tg_statements *letters) {
    grid g = {.build = build, .map = map, .token = token, .legends = legends};
    for (uint32_t i = 0; i < legends->count; i++) check_legend(build, legends->items[i]);
    for (uint32_t i = 0; i < letters->count; i++) note_letter(&g, letters->items[i]);
    if (!split_rows(&g) || !tg_map_set_size(build, map, g.rows.count ? g.rows.items[0].width : 0,
                                            g.rows.count, token->at))
        return;
    for (uint32_t y = 0; y < g.rows.count; y++) {
        const char *text = g.rows.items[y].text;
        for (uint32_t x = 0; x < map->width; x++, text += character_size(text))
            draw_tile(&g, text, character_size(text), (point){(int32_t)x, (int32_t)y});
    }
    for (uint32_t i = 0; i < letters->count; i++) {
        const uint32_t index = (uint32_t)(letters->items[i]->tokens->text[0] - 'A');
        if (index < LETTERS && g.letters[index].line == letters->items[i])
            place_letter(&g, &g.letters[index]);
    }
}
