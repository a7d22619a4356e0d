// Which tables a question is about, and their order.
#include "analysis/answers/answers.h"

#include <stdlib.h>

typedef TG_LIST(tg_listed_table) listed_tables;

static size_t number_size(const char *text) {
    size_t size = 0;
    while (tg_is_digit(text[size])) size++;
    return text[size] == '\0' ? size : 0;
}

static int compare_ids(const char *a, const char *b) {
    if (a == b) return 0;
    const size_t a_size = number_size(a) - 1, b_size = number_size(b) - 1; // Names wrap to the end.
    if (a_size != b_size) return a_size < b_size ? -1 : 1;
    return strcmp(a, b);
}

int tg_compare_tables(const tg_table_info *a, const tg_table_info *b) {
    int order = compare_ids(a->map, b->map);
    if (order == 0) order = compare_ids(a->version, b->version);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static int compare_listed(const void *left, const void *right) {
    const tg_listed_table *a = left, *b = right;
    const int order = tg_compare_tables(&a->info, &b->info);
    return order != 0 ? order : (a->id > b->id) - (a->id < b->id);
}

static void add_condition(tg_answers *answers, tg_table_info *info, uint32_t position) {
    (void)position;
    const char *when = tg_both_conditions(answers, info->version_when, info->when);
    if (!*when) return;
    info->version = strcmp(info->version, "0") == 0
                        ? when
                        : tg_print(&answers->memory, "%s: %s", info->version, when);
}

static void add_position(tg_answers *answers, tg_table_info *info, uint32_t position) {
    if (position > 0)
        info->version = tg_print(&answers->memory, "%s#%u", info->version, position + 1);
}

/// Sorts the tables, and renames each that shares its map, version and name with another.
static bool sort_and_rename(tg_answers *answers, listed_tables list,
                            void (*rename)(tg_answers *, tg_table_info *, uint32_t)) {
    bool renamed = false;
    qsort(list.items, list.count, sizeof *list.items, compare_listed);
    for (uint32_t first = 0, end = 1; first < list.count; first = end++) {
        while (end < list.count &&
               tg_compare_tables(&list.items[first].info, &list.items[end].info) == 0)
            end++;
        for (uint32_t i = first; end - first > 1 && i < end; i++)
            rename(answers, &list.items[i].info, i - first);
        renamed = renamed || end - first > 1;
    }
    return renamed;
}

typedef struct wanted {
    const char *typed;
    const bool *sets; ///< By set: the world's map of that name, or a zone on it, uses it.
} wanted;

static tg_id map_called(const tg_answers *answers, const char *typed) {
    const tg_pack *pack = answers->world->pack;
    tg_id found = tg_find(pack, TG_KIND_MAP, typed);
    for (tg_id id = 1; !found && id <= tg_count(pack, TG_KIND_MAP); id++) {
        const char *given = tg_naming_of(&answers->names, TG_OF_MAP, id).given;
        if (given && tg_text_alike(given, typed)) found = id;
    }
    return found;
}

static void mark_set(void *sets, tg_id map, tg_id set) {
    (void)map;
    ((bool *)sets)[set] = true;
}

static const bool *sets_of_map(tg_answers *answers, tg_id map) {
    const tg_pack *pack = answers->world->pack;
    bool *sets = TG_NEW(&answers->memory, bool, TG_ROW_COUNT(pack, encounters));
    tg_each_set_of_map(pack, map, mark_set, sets);
    return sets;
}

/// Ways for a table to match a name, from the most exact. The first that any table meets is used.
typedef bool matcher(const wanted *name, const tg_table_info *info);

static bool is_map(const wanted *name, const tg_table_info *info) {
    return strcmp(info->map, name->typed) == 0 || name->sets[info->encounters];
}

static bool is_like_map(const wanted *name, const tg_table_info *info) {
    const char *typed = name->typed;
    while (typed[0] == '0' && number_size(typed) > 1) typed++;
    return tg_name_answers_to(info->map, typed, "MAP_");
}

static bool is_title(const wanted *name, const tg_table_info *info) {
    return *name->typed &&
           (tg_text_alike(info->title, name->typed) || tg_text_alike(info->version, name->typed));
}

static bool is_table(const wanted *name, const tg_table_info *info) {
    return strcmp(info->name, name->typed) == 0;
}

static bool is_like_table(const wanted *name, const tg_table_info *info) {
    return tg_text_alike(info->name, name->typed);
}

static bool is_method(const wanted *name, const tg_table_info *info) {
    return tg_text_alike(info->method, name->typed);
}

static bool narrow(listed_tables *list, matcher *const ways[3], wanted name) {
    uint32_t kept = 0;
    for (uint32_t way = 0; way < 3 && kept == 0; way++)
        for (uint32_t i = 0; i < list->count; i++)
            if (ways[way](&name, &list->items[i].info)) list->items[kept++] = list->items[i];
    if (kept > 0) list->count = kept;
    return kept > 0;
}

static tg_unknown choose(tg_answers *answers, listed_tables *list) {
    static matcher *const map_ways[] = {is_map, is_like_map, is_title}, *const table_ways[] = {
                                                                            is_table, is_like_table,
                                                                            is_method};
    const tg_pack *pack = answers->world->pack;
    const char *map = answers->question.map, *table = answers->question.table;
    if (map &&
        !narrow(list, map_ways, (wanted){map, sets_of_map(answers, map_called(answers, map))})) {
        if (map_called(answers, map)) { // It is a map, with no tables.
            list->count = 0;
        } else {
            tg_nearest nearest = tg_nearest_to(map);
            for (uint32_t i = 0; i < list->count; i++) {
                tg_consider_name(&nearest, list->items[i].info.map, "MAP_");
                tg_consider(&nearest, list->items[i].info.title);
            }
            for (tg_id id = 1; id <= tg_count(pack, TG_KIND_MAP); id++)
                tg_consider(&nearest, tg_name(pack, TG_KIND_MAP, id));
            return (tg_unknown){"map", map, nearest.best};
        }
    }
    if (!table || narrow(list, table_ways, (wanted){table, NULL})) return (tg_unknown){0};
    tg_nearest nearest = tg_nearest_to(table);
    for (uint32_t i = 0; i < list->count; i++) tg_consider(&nearest, list->items[i].info.name);
    return (tg_unknown){"table", table, nearest.best};
}

/// `before` is the table listed before it, which is often of the same map.
static const char *title_of(tg_answers *answers, const tg_table_info *info,
                            const tg_table_info *before) {
    const char *given = tg_naming_of(&answers->names, TG_OF_SET, info->encounters).given;
    if (given || *info->title) return given ? given : info->title;
    if (strncmp(info->map, "MAP_", 4) != 0)
        return tg_set_title(answers->world->pack, info->encounters);
    if (before && before->map == info->map) return before->title;
    return tg_readable(&answers->memory, info->map);
}

static const tg_listing *list_tables(tg_answers *answers) {
    const tg_pack *pack = answers->world->pack;
    const uint32_t count = tg_table_count(pack);
    listed_tables list = {TG_NEW(&answers->memory, tg_listed_table, count), count, count};
    for (uint32_t i = 0; i < count; i++) {
        tg_listed_table *table = &list.items[i];
        *table = (tg_listed_table){i + 1, tg_table_get_info(pack, i + 1)};
        table->info.title = title_of(answers, &table->info, i ? &table[-1].info : NULL);
    }
    tg_listing *listing = TG_NEW(&answers->memory, tg_listing, 1);
    listing->unknown = choose(answers, &list);
    if (listing->unknown.noun) return listing;
    if (sort_and_rename(answers, list, add_condition) &&
        sort_and_rename(answers, list, add_position))
        qsort(list.items, list.count, sizeof *list.items, compare_listed);
    listing->tables = list.items;
    listing->count = list.count;
    return listing;
}

const tg_listing *tg_list_tables(tg_answers *answers) {
    if (answers->listing) return answers->listing;
    if (setjmp(answers->memory.arena.out_of_memory) != 0) return NULL;
    return answers->listing = list_tables(answers);
}
