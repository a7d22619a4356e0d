// `rename KIND OLD to NEW`, and `formerly OLD` on a map or an object, which is short for it.
#include "compiler/language/renames.h"

#include "compiler/features/features.h"
#include "compiler/language/objects.h"

/// Each is stored again for every object of a map and every part of an object.
enum { MAX_FORMER_NAMES = 32, MAX_NAME_SIZE = 255 };

/// The objects as their authors placed them, by name (1) and by id (0): lowering makes others.
static const char placed[] = "placed object";

// A rename is bound under its `from`, and the first of a thing's under its `now`.
#define FROM_SPACE(kind, section, noun) [kind] = "former " noun,
#define NOW_SPACE(kind, section, noun) [kind] = "renamed " noun,
static const char *const from_spaces[] = {TG_KINDS(FROM_SPACE)};
static const char *const now_spaces[] = {TG_KINDS(NOW_SPACE)};

static tg_model_rename *bound_rename(const tg_build *build, tg_word name, const char *space) {
    const tg_binding *binding = tg_bound(name, space);
    return binding ? build->renames.items[binding->value] : NULL;
}

const tg_model_rename *tg_renames_to(const tg_build *build, tg_kind kind, tg_word now) {
    return bound_rename(build, now, now_spaces[kind]);
}

static bool is_owner(tg_kind kind, tg_word name) {
    return tg_bound(name, kind == TG_KIND_OBJECT ? placed : tg_kind_noun(kind)) ||
           tg_bound(name, now_spaces[kind]) || tg_bound(name, from_spaces[kind]);
}

tg_word tg_owner_of(const tg_build *build, tg_kind kind, tg_word name) {
    const size_t whole = strlen(name);
    for (size_t size = whole < MAX_NAME_SIZE ? whole : MAX_NAME_SIZE; size > 0; size--) {
        // The second boulder of `rock` is `rock2`, and one of two objects so named is `rock_7`.
        if (!strchr(kind == TG_KIND_OBJECT ? "._0123456789" : ".", name[size])) continue;
        const tg_word start = tg_known_word(build, name, size);
        if (is_owner(kind, start)) return start;
    }
    return NULL;
}

static tg_word within(tg_build *build, const tg_model_map *map, const char *mark, tg_word name) {
    return tg_word_of(build, tg_print(build, "%s.%s%s", map->name, mark, name));
}

/// Either of a map's names may stand before that of a thing on it.
static tg_word with_present_map(tg_build *build, tg_kind kind, tg_word name) {
    if (kind != TG_KIND_OBJECT && kind != TG_KIND_VARIABLE && kind != TG_KIND_ENCOUNTERS &&
        kind != TG_KIND_TRAINER)
        return name;
    const tg_word map = tg_owner_of(build, TG_KIND_MAP, name);
    const tg_model_rename *rename = bound_rename(build, map, from_spaces[TG_KIND_MAP]);
    if (map == name || !rename || !rename->now) return name;
    return tg_word_of(build, tg_print(build, "%s%s", rename->now, name + strlen(map)));
}

static void add(tg_build *build, tg_kind kind, tg_word from, tg_word to, tg_at at) {
    if (!from || !to) return;
    from = with_present_map(build, kind, from);
    to = with_present_map(build, kind, to);
    if (strlen(from) > MAX_NAME_SIZE || strlen(to) > MAX_NAME_SIZE) {
        tg_error(build, at, "a name in a rename has at most %d bytes", MAX_NAME_SIZE);
        return;
    }
    const tg_model_rename *other = bound_rename(build, from, from_spaces[kind]);
    if (other && other->to != to && other->now != to) {
        tg_error(build, at, "%s '%s' is renamed twice, to '%s' and to '%s'", tg_kind_noun(kind),
                 from, other->to, to);
        tg_hint(build, "the first is at %s", tg_describe_place(build, other->at));
    }
    if (other) return;
    tg_model_rename *rename = TG_NEW(build, tg_model_rename, 1);
    *rename = (tg_model_rename){.kind = kind, .from = from, .to = to, .at = at};
    tg_bind(build, from_spaces[kind], from, build->renames.count, at);
    TG_PUSH(build, build->renames, rename);
}

/// With `maps` it adds only those of maps, and otherwise all the others.
static void read_rename(tg_build *build, const tg_statement *statement, bool maps) {
    static const char *const nouns[] = {"map",        "var",       "flag",    "variable", "word",
                                        "object",     "character", "feature", "trainer",  "species",
                                        "encounters", "roamer",    NULL};
    static const tg_kind kinds[] = {TG_KIND_MAP,      TG_KIND_VARIABLE,   TG_KIND_VARIABLE,
                                    TG_KIND_VARIABLE, TG_KIND_WORD,       TG_KIND_OBJECT,
                                    TG_KIND_OBJECT,   TG_KIND_OBJECT,     TG_KIND_TRAINER,
                                    TG_KIND_SPECIES,  TG_KIND_ENCOUNTERS, TG_KIND_ROAMER};
    tg_cursor in = tg_cursor_after_key(build, statement);
    if (tg_token_is(in.token, "map") != maps) return;
    const tg_kind kind = kinds[tg_take_option(&in, nouns, "a kind of thing that a save names")];
    const tg_word from = tg_take_name(&in, "its old name");
    tg_expect(&in, "to");
    const tg_word to = tg_take_name(&in, "its new name");
    if (!tg_expect_end(&in)) return;
    tg_expect_block(build, statement, false);
    add(build, kind, from, to, statement->at);
}

/// A Tiled property needs no quotes: its names are whatever stands between commas.
static tg_word take_former_name(tg_cursor *in, const char **rest) {
    if (!*rest) return tg_take_name(in, "its old name");
    const char *start = *rest + strspn(*rest, " \t\r\n\"");
    size_t size = strcspn(start, ",;\n");
    *rest = start + size + strspn(start + size, ",; \t\r\n");
    while (size > 0 && strchr(" \t\r\"", start[size - 1])) size--;
    return size > 0 ? tg_intern(in->build, start, size) : NULL;
}

/// `formerly a, b` on `c` is a to b, and b to c. `map` is NULL for a map's own.
static void read_formerly(tg_build *build, const tg_statement *line, const tg_model_map *map,
                          tg_word now) {
    const tg_kind kind = map ? TG_KIND_OBJECT : TG_KIND_MAP;
    tg_cursor in = tg_cursor_after_key(build, line);
    const char *rest = line->property;
    tg_word last = NULL;
    do {
        tg_word name = take_former_name(&in, &rest);
        if (!name) continue;
        const tg_word old_map = tg_owner_of(build, TG_KIND_MAP, name);
        if (map && (!old_map || old_map == name)) name = within(build, map, "", name);
        add(build, kind, last, name, line->at);
        last = name;
    } while (rest ? *rest != '\0' : tg_accept(&in, ","));
    if (rest || tg_expect_end(&in)) add(build, kind, last, now, line->at);
}

void tg_read_formerly_key(tg_keys *keys, const tg_model_map *map) {
    if (!tg_key_is(keys, "formerly")) return;
    read_formerly(keys->in.build, keys->statement, NULL, map->name);
    tg_take_rest(&keys->in);
}

static void read_objects(tg_build *build, const tg_model_map *map) {
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const tg_model_object *object = &map->objects.items[i];
        const tg_statement *line = tg_find_key(object, "formerly");
        // The properties of a host's Tiled object are all the host's.
        if (!line || (line->property && !tg_is_object_class(object->class_name))) continue;
        if (object->name && *object->name) {
            read_formerly(build, line, map, within(build, map, "", object->name));
        } else {
            tg_error(build, line->at, "this %s has no name to take the place of its former one",
                     object->class_name);
            tg_hint(build, "give it a name");
        }
    }
}

static void note_placed(tg_build *build, const tg_model_map *map) {
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const tg_model_object *object = &map->objects.items[i];
        const tg_word names[] = {object->name ? within(build, map, "", object->name) : NULL,
                                 object->id ? within(build, map, "#", object->id) : NULL};
        for (uint32_t j = 0; j < TG_COUNT_OF(names); j++)
            if (names[j] && !tg_bound(names[j], placed))
                tg_bind(build, placed, names[j], j == 0, object->at);
    }
}

static void report_cycle(tg_build *build, const tg_model_rename *first) {
    const char *names = tg_print(build, "'%s'", first->from);
    const tg_model_rename *step = first;
    do {
        names = tg_print(build, "%s to '%s'", names, step->to);
        step = bound_rename(build, step->to, from_spaces[first->kind]);
        // Each rename of the cycle comes here, and one error will do.
        if (tg_bound(step->from, from_spaces[first->kind])->value <
            tg_bound(first->from, from_spaces[first->kind])->value)
            return;
    } while (step != first);
    tg_error(build, first->at, "these renames go round in a circle: %s", names);
    tg_hint(build, "to take a rename back, replace it with its reverse");
}

/// Puts a rename among those of the thing that it leads to.
static void link_rename(tg_build *build, uint32_t index) {
    tg_model_rename *rename = build->renames.items[index];
    tg_binding *binding = tg_bound(rename->now, now_spaces[rename->kind]);
    if (!binding) {
        tg_bind(build, now_spaces[rename->kind], rename->now, index, rename->at);
        return;
    }
    tg_model_rename *oldest = build->renames.items[binding->value];
    uint32_t count = 1;
    for (const tg_model_rename *other = oldest->sibling; other; other = other->sibling) count++;
    if (count == MAX_FORMER_NAMES) {
        tg_error(build, rename->at, "%s '%s' has more than %d former names",
                 tg_kind_noun(rename->kind), rename->now, MAX_FORMER_NAMES);
    } else if (rename->age > oldest->age) {
        rename->sibling = oldest;
        binding->value = index;
    } else {
        rename->sibling = oldest->sibling;
        oldest->sibling = rename;
    }
}

static void follow_chains(tg_build *build, uint32_t first) {
    for (uint32_t i = first; i < build->renames.count; i++) {
        tg_model_rename *rename = build->renames.items[i];
        const tg_model_rename *last = rename, *next;
        while ((next = bound_rename(build, last->to, from_spaces[rename->kind])) &&
               next != rename && rename->age < MAX_FORMER_NAMES) {
            last = next;
            rename->age++;
        }
        if (next == rename) {
            report_cycle(build, rename);
        } else if (next) {
            tg_error(build, rename->at, "the renames of '%s' do not end within %d steps",
                     rename->from, MAX_FORMER_NAMES);
        } else {
            rename->now = last->to;
            link_rename(build, i);
        }
    }
}

/// Gives the former names of one thing to another that is named after it.
static void pass_on(tg_build *build, const tg_model_map *map, const tg_model_rename *rename,
                    tg_kind kind, tg_word to) {
    for (; rename; rename = rename->sibling) {
        // A trainer with a name has it in the whole world; one without has its object's.
        tg_word from = rename->from;
        const tg_word old_map = tg_owner_of(build, TG_KIND_MAP, from);
        const char *label = old_map && old_map != from ? from + strlen(old_map) + 1 : from;
        if (*label != '#')
            from =
                kind == TG_KIND_TRAINER ? tg_word_of(build, label) : within(build, map, "", from);
        if (from != to) add(build, kind, from, to, rename->at);
    }
}

/// A trainer on a map is an object too, and a rename of either is one of both.
static void pair_trainers(tg_build *build, const tg_model_map *map) {
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const tg_model_object *object = &map->objects.items[i];
        if (!object->trainer) continue;
        const tg_word trainer = tg_word_of(
            build, TG_OUT(build, strings) + TG_OUT(build, trainers)[object->trainer].name);
        const tg_word own = trainer == object->name ? within(build, map, "", trainer) : trainer;
        pass_on(build, map, tg_renames_to(build, TG_KIND_OBJECT, own), TG_KIND_TRAINER, trainer);
        pass_on(build, map, tg_renames_to(build, TG_KIND_TRAINER, trainer), TG_KIND_OBJECT, own);
    }
}

static void read_lines(tg_build *build, bool maps) {
    const tg_word key = tg_word_of(build, "rename");
    for (uint32_t i = 0; i < build->statements.count; i++)
        if (build->statements.items[i]->key == key)
            read_rename(build, build->statements.items[i], maps);
}

void tg_read_renames(tg_build *build) {
    // Maps come first, since their names are part of others.
    read_lines(build, true);
    follow_chains(build, 0);
    uint32_t done = build->renames.count;
    read_lines(build, false);
    for (uint32_t i = 0; i < build->maps.count; i++) read_objects(build, build->maps.items[i]);
    if (build->renames.count == 0) return;
    follow_chains(build, done);
    done = build->renames.count;
    for (uint32_t i = 0; i < build->maps.count; i++) {
        note_placed(build, build->maps.items[i]);
        pair_trainers(build, build->maps.items[i]);
    }
    follow_chains(build, done);
}

static const tg_binding *bearer_of(tg_kind kind, tg_word name) {
    const tg_binding *binding = tg_bound(name, tg_kind_noun(kind));
    if (!binding && kind == TG_KIND_OBJECT) binding = tg_bound(name, placed);
    return binding && binding->value ? binding : NULL;
}

/// Reports a rename that cannot work, and says whether it did.
static bool check_rename(tg_build *build, const tg_model_rename *rename) {
    const char *noun = tg_kind_noun(rename->kind);
    const tg_binding *bearer = bearer_of(rename->kind, rename->from);
    if (bearer) {
        tg_error(build, rename->at,
                 "the world still has the %s '%s', so a save cannot tell it from '%s'", noun,
                 rename->from, rename->now);
        if (!bearer->at.source || tg_is_built_in(build, bearer->at))
            tg_hint(build, "it is built in, and cannot be renamed");
        else
            tg_hint(build, "give another name to the one at %s",
                    tg_describe_place(build, bearer->at));
        return true;
    }
    if (rename->age > 0 || bearer_of(rename->kind, rename->now)) return false;
    tg_error(build, rename->at, "the world has no %s '%s' for '%s' to become", noun, rename->now,
             rename->from);
    if (rename->kind == TG_KIND_OBJECT && !strchr(rename->now, '.'))
        tg_hint(build, "an object is named as MAP.NAME");
    else if (!tg_hint_bound(build, noun, rename->now))
        tg_hint(build,
                "if it was removed, remove this line; if renamed again, add a line for that");
    return true;
}

void tg_check_renames(tg_build *build) {
    // A trainer's line stands for two renames, and one error will do.
    static const char faulty[] = "faulty rename";
    for (uint32_t i = 0; i < build->renames.count; i++) {
        const tg_model_rename *rename = build->renames.items[i];
        const tg_word line =
            tg_word_of(build, tg_print(build, "%u:%u", rename->at.source, rename->at.offset));
        if (rename->now && !tg_bound(line, faulty) && check_rename(build, rename))
            tg_bind(build, faulty, line, 0, rename->at);
    }
}
