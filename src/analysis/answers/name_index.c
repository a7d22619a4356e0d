#include "analysis/answers/name_index.h"

#include "compiler/checks/species_list.h"

#define SPACE "named thing"

enum { WIDEST_RANGE = 10000 };

tg_word tg_name_key(tg_build *memory, const char *text) {
    const size_t digits = strspn(text, "0123456789");
    // A spreadsheet may save 19 as "19.0", which is not map 190.
    if (digits > 0 && text[digits] == '.' &&
        text[digits + 1 + strspn(text + digits + 1, "0")] == '\0')
        text = tg_intern(memory, text, digits);
    const tg_word folded = tg_folded(memory, text);
    const char *key = tg_species_key(memory, folded);
    if (strncmp(key, "map", 3) == 0 && (folded[3] == '_' || tg_is_digit(key[3]))) key += 3;
    while (key[0] == '0' && key[1] != '\0') key++;
    return *key ? tg_word_of(memory, key) : folded;
}

static void add_alias(tg_name_index *index, const char *text, tg_subject subject, tg_id id) {
    if (!*text) return;
    const tg_word key = tg_name_key(index->memory, text);
    tg_binding *chain = tg_bound(key, SPACE);
    if (!chain) chain = tg_bind(index->memory, SPACE, key, 0, (tg_at){0});
    TG_PUSH(index->memory, index->aliases, (tg_alias){text, subject, id, chain->value});
    chain->value = index->aliases.count;
}

static void add_own_names(tg_name_index *index, const char *id_text, tg_subject subject, tg_id id) {
    const char *readable = tg_readable(index->memory, id_text);
    add_alias(index, id_text, subject, id);
    if (tg_name_key(index->memory, readable) != tg_name_key(index->memory, id_text))
        add_alias(index, readable, subject, id);
}

static bool change_one(tg_name_index *index, const tg_alias *thing, tg_name_change what) {
    if (!(what.subjects & 1U << thing->subject)) return false;
    tg_naming *naming = &index->names->of[thing->subject][thing->id];
    naming->hidden = naming->hidden || what.hide;
    if (what.name) naming->given = what.name;
    return true;
}

static bool change_key(tg_name_index *index, tg_word key, tg_name_change what) {
    const tg_binding *chain = tg_bound(key, SPACE);
    bool found = false;
    for (uint32_t i = chain ? chain->value : 0; i > 0; i = index->aliases.items[i - 1].next)
        found = change_one(index, &index->aliases.items[i - 1], what) || found;
    return found;
}

/// "20-24" and "20..24".
static bool take_range(tg_slice text, uint32_t *first, uint32_t *last) {
    const char *gap = text.start + strspn(text.start, "0123456789");
    const tg_slice rest = {gap + strspn(gap, "-.\xE2\x80\x93"), text.end};
    *first = tg_leading_number(text);
    *last = tg_leading_number(rest);
    return gap > text.start && tg_is_digits(rest) && *last - *first < WIDEST_RANGE;
}

bool tg_change_named(tg_name_index *index, tg_slice typed, tg_name_change what) {
    const char *text = tg_print(index->memory, "%.*s", TG_SLICE_TEXT(typed));
    uint32_t first = 0, last = 0;
    bool found = false;
    if (take_range(typed, &first, &last)) {
        for (uint64_t id = first; id <= last; id++)
            found =
                change_key(index,
                           tg_name_key(index->memory, tg_print(index->memory, "%u", (uint32_t)id)),
                           what) ||
                found;
    } else if (*text && strchr(text + 1, '*')) {
        const tg_word pattern = tg_folded(index->memory, text);
        for (const tg_alias *it = index->aliases.items;
             it < index->aliases.items + index->aliases.count; it++)
            if (tg_pattern_matches(index->memory, pattern, tg_folded(index->memory, it->text)))
                found = change_one(index, it, what) || found;
    } else {
        found = *text && change_key(index, tg_name_key(index->memory, text), what);
    }
    return found;
}

tg_nearest tg_nearest_name(const tg_name_index *index, const char *typed) {
    tg_nearest nearest = tg_nearest_to(typed);
    // Past the reports that are kept, no hint is shown.
    if (index->memory->reports.errors + index->memory->reports.warnings >= TG_MAX_REPORTS)
        return nearest;
    for (uint32_t i = 0; i < index->aliases.count; i++)
        tg_consider(&nearest, index->aliases.items[i].text);
    return nearest;
}

static uint32_t row_count(const tg_pack *pack, tg_subject subject) {
    static const tg_kind kinds[] = {TG_KIND_ENCOUNTERS, TG_KIND_MAP, TG_KIND_SPECIES};
    return tg_count(pack, kinds[subject]) + 1;
}

tg_name_index tg_index_names(tg_build *memory, const tg_pack *pack, tg_names *names) {
    tg_name_index index = {.memory = memory, .pack = pack, .names = names};
    for (tg_subject i = 0; i < TG_SUBJECT_COUNT; i++)
        names->of[i] = TG_NEW(memory, tg_naming, row_count(pack, i));
    for (tg_id id = 1; id < row_count(pack, TG_OF_SET); id++) {
        add_own_names(&index, tg_set_map(pack, id), TG_OF_SET, id);
        TG_EACH (version, TG_ROWS(pack, encounters)[id].versions)
            add_alias(&index, tg_text(pack, TG_ROWS(pack, versions)[version].title), TG_OF_SET, id);
    }
    for (tg_id id = 1; id < row_count(pack, TG_OF_MAP); id++)
        add_own_names(&index, tg_name(pack, TG_KIND_MAP, id), TG_OF_MAP, id);
    for (tg_id id = 1; id < row_count(pack, TG_OF_SPECIES); id++)
        add_own_names(&index, tg_name(pack, TG_KIND_SPECIES, id), TG_OF_SPECIES, id);
    return index;
}

void tg_index_given_names(tg_name_index *index) {
    for (tg_subject subject = 0; subject < TG_SUBJECT_COUNT; subject++)
        for (tg_id id = 1; id < row_count(index->pack, subject); id++)
            if (index->names->of[subject][id].given)
                add_alias(index, index->names->of[subject][id].given, subject, id);
}
