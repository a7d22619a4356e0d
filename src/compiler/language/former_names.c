// Every name that a thing has had: by its own renames, and by those of what it is named after.
#include "compiler/language/renames.h"

/// The renames of a map, an object and a part multiply, so a few lines could ask for gigabytes.
enum { MAX_MEGABYTES = 8 };

typedef struct name_list {
    TG_LIST(tg_word) all; ///< Of one thing, its present name first.
    size_t bytes;         ///< Of the former names of all things so far.
} name_list;

/// The owners whose names begin those of a kind, the innermost first.
static const tg_kind *owners_of(tg_kind kind) {
    static const tg_kind all[] = {TG_KIND_TRAINER, TG_KIND_OBJECT, TG_KIND_MAP, TG_KIND_COUNT};
    switch (kind) {
    case TG_KIND_VARIABLE: return &all[0];
    case TG_KIND_OBJECT:
    case TG_KIND_ENCOUNTERS: return &all[1];
    case TG_KIND_TRAINER: return &all[2];
    default: return &all[3];
    }
}

static const tg_model_rename *own_renames(const tg_build *build, tg_kind kind, tg_word name) {
    const tg_model_rename *renames = tg_renames_to(build, kind, name);
    // A variable such as `companion_species` holds a species as a word.
    return renames || kind != TG_KIND_WORD ? renames : tg_renames_to(build, TG_KIND_SPECIES, name);
}

static const tg_model_rename *owners_renames(tg_build *build, tg_kind owner, tg_word name) {
    const tg_word start = tg_owner_of(build, owner, name);
    // The encounters `meadow` are not the map's, though a zone's are its object's.
    return start == name && owner != TG_KIND_OBJECT ? NULL : tg_renames_to(build, owner, start);
}

static tg_word before(tg_build *build, const tg_model_rename *rename, tg_word name) {
    if (!rename) return name;
    return tg_word_of(build, tg_print(build, "%s%s", rename->from, name + strlen(rename->now)));
}

tg_word tg_first_name(tg_build *build, tg_kind kind, const char *name) {
    if (build->renames.count == 0) return name;
    tg_word first = tg_word_of(build, name);
    first = before(build, own_renames(build, kind, first), first);
    for (const tg_kind *owner = owners_of(kind); *owner != TG_KIND_COUNT; owner++)
        first = before(build, owners_renames(build, *owner, first), first);
    return first;
}

/// A word of a key does not say what kind of thing it names. A wrong guess only restarts a puzzle.
static const char *first_meaning(tg_build *build, const tg_model_map *map, tg_word word) {
    const tg_word own = tg_word_of(build, tg_print(build, "%s.%s", map->name, word));
    const tg_word object = before(build, tg_renames_to(build, TG_KIND_OBJECT, own), own);
    const size_t skipped = strlen(map->name) + 1;
    if (object != own && strncmp(object, own, skipped) == 0) return object + skipped;
    static const tg_kind kinds[] = {TG_KIND_VARIABLE, TG_KIND_MAP, TG_KIND_WORD};
    tg_word first = word;
    for (uint32_t i = 0; i < TG_COUNT_OF(kinds) && first == word; i++)
        first = tg_first_name(build, kinds[i], word);
    return first;
}

const char *tg_first_wording(tg_build *build, const tg_model_map *map, const char *text) {
    if (build->renames.count == 0) return text;
    const char *whole = first_meaning(build, map, tg_word_of(build, text));
    if (strcmp(whole, text) != 0) return whole;
    TG_LIST(char) out = {0};
    for (const tg_token *token = tg_lex_text(build, text, map->at); token->kind != TG_TOKEN_END;
         token++) {
        const char *found = strstr(text, token->text);
        if (!found) break;
        for (; text < found; text++) TG_PUSH(build, out, *text);
        for (const char *at = first_meaning(build, map, token->text); *at; at++)
            TG_PUSH(build, out, *at);
        text += strlen(token->text);
    }
    TG_PUSH(build, out, '\0');
    return tg_print(build, "%s%s", out.items, text);
}

static bool has_room(const name_list *names) {
    return names->bytes <= (size_t)MAX_MEGABYTES << 20;
}

static void add_all_before(tg_build *build, name_list *names, const tg_model_rename *rename,
                           tg_word name) {
    for (; rename && has_room(names); rename = rename->sibling) {
        const tg_word former = before(build, rename, name);
        TG_PUSH(build, names->all, former);
        names->bytes += strlen(former) + 1 + sizeof(tg_pack_former_name);
        if (has_room(names)) continue;
        tg_error(build, rename->at, "the world's former names take more than %d MB", MAX_MEGABYTES);
        tg_hint(build, "remove the oldest renames of maps that have many objects");
    }
}

static void emit_names_of(tg_build *build, tg_kind kind, tg_id id, name_list *names) {
    const tg_pack_named *record = tg_record(build, (tg_section)tg_kind_sections[kind], id);
    const tg_word now = tg_word_of(build, TG_OUT(build, strings) + record->name);
    names->all.count = 0;
    TG_PUSH(build, names->all, now);
    // An object owns itself.
    if (kind != TG_KIND_OBJECT) add_all_before(build, names, own_renames(build, kind, now), now);
    for (const tg_kind *owner = owners_of(kind); *owner != TG_KIND_COUNT; owner++) {
        for (uint32_t i = 0, count = names->all.count; i < count; i++) {
            const tg_word name = names->all.items[i];
            add_all_before(build, names, owners_renames(build, *owner, name), name);
        }
    }
    // A name that something has now is that thing's.
    for (uint32_t i = 1; i < names->all.count; i++) {
        if (tg_lookup(kind, names->all.items[i])) continue;
        const tg_string name = tg_store(build, names->all.items[i]);
        TG_ADD(build, former_names, (tg_pack_former_name){name, TG_INDEX_ENTRY(kind, id)});
    }
}

void tg_emit_former_names(tg_build *build) {
    name_list names = {0};
    for (uint32_t kind = 0; kind < TG_KIND_COUNT && build->renames.count > 0; kind++)
        for (tg_id id = 1; id < build->sections[tg_kind_sections[kind]].count; id++)
            emit_names_of(build, (tg_kind)kind, id, &names);
}
