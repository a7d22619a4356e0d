// Which areas a guide shows, what they are called, and what it must not say.
#include "analysis/guide/guide.h"

#include <strings.h>

typedef struct usage {
    tg_guide_maker *maker;
    tg_numbers *maps; ///< By set: the maps that use it and are not hidden.
    bool *on_hidden_map;
} usage;

static tg_naming naming(const tg_guide_maker *maker, tg_subject subject, tg_id id) {
    return tg_naming_of(&maker->answers->names, subject, id);
}

static bool is_hidden_map(const tg_guide_maker *maker, tg_id map) {
    return naming(maker, TG_OF_MAP, map).hidden ||
           naming(maker, TG_OF_SET, *TG_ROW_OR_ZERO(maker->pack, map_areas, map)).hidden;
}

static void note_use(void *user, tg_id map, tg_id set) {
    const usage *uses = user;
    tg_numbers *maps = &uses->maps[set];
    if (is_hidden_map(uses->maker, map))
        uses->on_hidden_map[set] = true;
    else if (maps->count == 0 || TG_LAST(*maps) != map)
        TG_PUSH(uses->maker->memory, *maps, map);
}

static const char *map_title(tg_guide_maker *maker, tg_id map) {
    const char *given = naming(maker, TG_OF_MAP, map).given;
    return given ? given : tg_readable(maker->memory, tg_name(maker->pack, TG_KIND_MAP, map));
}

const char *tg_species_title(tg_guide_maker *maker, tg_id species) {
    const char *given = naming(maker, TG_OF_SPECIES, species).given;
    return given ? given
                 : tg_readable(maker->memory, tg_name(maker->pack, TG_KIND_SPECIES, species));
}

static tg_guide_area area_of(tg_guide_maker *maker, tg_id set, tg_numbers maps) {
    const tg_pack *pack = maker->pack;
    const char *id = tg_set_map(pack, set), *name = tg_name(pack, TG_KIND_ENCOUNTERS, set);
    const bool is_zone = strlen(name) > strlen(id) && name[strlen(id)] == '.';
    tg_guide_area area = {.set = set,
                          .maps = maps,
                          .place = naming(maker, TG_OF_SET, set).given,
                          .label =
                              tg_readable(maker->memory, is_zone ? name + strlen(id) + 1 : id)};
    if (!area.place) area.place = tg_set_title(pack, set);
    // A number says less than the name of the one map that uses it.
    const bool is_numbered = id[strspn(id, "0123456789")] == '\0';
    if (!*area.place && maps.count == 1 &&
        (is_numbered || (naming(maker, TG_OF_MAP, maps.items[0]).given &&
                         *TG_ROW_OR_ZERO(pack, map_areas, maps.items[0]) == set)))
        area.place = map_title(maker, maps.items[0]);
    if (!*area.place) area.place = tg_readable(maker->memory, id);
    return area;
}

/// A name that a shown place also has is no secret.
static void add_secret(tg_guide_maker *maker, const char *name, bool is_place) {
    const tg_word folded = tg_folded(maker->memory, name);
    if (*name && !(is_place && *tg_guide_slot(maker, 'n', folded)) &&
        !(*tg_guide_slot(maker, 's', folded))++)
        TG_PUSH(maker->memory, maker->secrets, name);
}

void tg_find_areas(tg_guide_maker *maker) {
    const tg_pack *pack = maker->pack;
    const uint32_t count = TG_ROW_COUNT(pack, encounters);
    usage uses = {maker, TG_NEW(maker->memory, tg_numbers, count),
                  TG_NEW(maker->memory, bool, count)};
    for (tg_id map = 1; map < TG_ROW_COUNT(pack, maps); map++)
        tg_each_set_of_map(pack, map, note_use, &uses);
    tg_texts hidden = {0};
    for (tg_id set = 1; set < count; set++) {
        const tg_guide_area area = area_of(maker, set, uses.maps[set]);
        if (naming(maker, TG_OF_SET, set).hidden || (uses.on_hidden_map[set] && !area.maps.count)) {
            TG_PUSH(maker->memory, hidden, area.place);
            TG_PUSH(maker->memory, hidden, tg_set_title(pack, set));
            TG_PUSH(maker->memory, hidden, tg_readable(maker->memory, tg_set_map(pack, set)));
        } else {
            *tg_guide_slot(maker, 'n', tg_folded(maker->memory, area.place)) = 1;
            TG_PUSH(maker->memory, maker->areas, area);
        }
    }
    for (uint32_t i = 0; i < hidden.count; i++) add_secret(maker, hidden.items[i], true);
    for (tg_id map = 1; map < TG_ROW_COUNT(pack, maps); map++)
        if (is_hidden_map(maker, map)) add_secret(maker, map_title(maker, map), true);
    for (tg_id id = 1; id < TG_ROW_COUNT(pack, species); id++) {
        if (!naming(maker, TG_OF_SPECIES, id).hidden) continue;
        add_secret(maker, tg_species_title(maker, id), false);
        add_secret(maker, tg_readable(maker->memory, tg_name(pack, TG_KIND_SPECIES, id)), false);
    }
}

const char *tg_without_secrets(tg_guide_maker *maker, const char *name) {
    const char *text = name;
    for (uint32_t i = 0; i < maker->secrets.count; i++) {
        const char *secret = maker->secrets.items[i];
        const size_t size = strlen(secret);
        for (size_t at = 0; text[at] != '\0'; at++) {
            if ((at > 0 && tg_is_letter_or_digit(text[at - 1])) ||
                strncasecmp(text + at, secret, size) != 0 || tg_is_letter_or_digit(text[at + size]))
                continue;
            text = tg_print(maker->memory, "%.*s???%s", (int)at, text, text + at + size);
            at += 2;
        }
    }
    if (text != name)
        tg_guide_note(maker,
                      tg_print(maker->memory, "'%s' holds a hidden name, so the guide says '%s'",
                               name, text));
    return text;
}
