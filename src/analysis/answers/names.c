// The names that need no list.
#include "analysis/answers/names.h"

#include <stdlib.h>

#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"

static bool is_among(char byte, const char *bytes) {
    return byte != '\0' && strchr(bytes, byte);
}

/// Words part at `_`, in "FernRoad", and in "ROUTE101" but not in the floor "B1F".
static size_t word_size(const char *word) {
    size_t size = 1;
    for (; word[size] != '\0' && word[size] != '_'; size++) {
        const char before = word[size - 1], next = word[size];
        if (is_among(word[1], LOWER) && is_among(before, LOWER) && is_among(next, UPPER)) break;
        if (size > 1 && is_among(next, DIGITS) && !is_among(before, DIGITS)) break;
    }
    return size;
}

static void set_case(char *word, size_t size, bool is_first) {
    const bool is_code = strcspn(word, DIGITS) < size;
    const bool is_small = !is_first && (tg_text_alike(word, "of") || tg_text_alike(word, "the") ||
                                        tg_text_alike(word, "and"));
    for (size_t i = 0; i < size; i++) {
        if (!is_among(word[i], UPPER LOWER)) continue;
        word[i] = (char)(is_code || (i == 0 && !is_small) ? word[i] & ~0x20 : word[i] | 0x20);
    }
}

const char *tg_readable(tg_build *memory, const char *id) {
    static const char group[] = "WildMonHeaders";
    if (id[strspn(id, UPPER LOWER DIGITS "_")] != '\0' || id[strspn(id, "_")] == '\0') return id;
    if (id[strspn(id, DIGITS)] == '\0') return tg_print(memory, "Map %s", id);
    const char *at = id, *end = strstr(id, group);
    if (strncmp(id, "MAP_", 4) == 0) at += 4;
    if (strncmp(id, "SPECIES_", 8) == 0) at += 8;
    if (end && *id == 'g') at++;
    if (!end) end = id + strlen(id);
    char *text = TG_NEW(memory, char, 2 * strlen(id) + 1);
    size_t size = 0;
    for (at += strspn(at, "_"); at < end; at += strspn(at, "_")) {
        const size_t length = word_size(at);
        if (size > 0) text[size++] = ' ';
        memcpy(text + size, at, length);
        set_case(text + size, length, size == 0);
        size += length;
        at += length;
    }
    return size > 0 ? text : id;
}

const char *tg_set_map(const tg_pack *pack, tg_id set) {
    const tg_span versions = TG_ROWS(pack, encounters)[set].versions;
    return versions.count ? tg_text(pack, TG_ROWS(pack, versions)[versions.first].map) : "";
}

const char *tg_set_title(const tg_pack *pack, tg_id set) {
    tg_string title = 0;
    TG_EACH (id, TG_ROWS(pack, encounters)[set].versions)
        if (TG_ROWS(pack, versions)[id].title) title = TG_ROWS(pack, versions)[id].title;
    return tg_text(pack, title);
}

void tg_each_set_of_map(const tg_pack *pack, tg_id map, void (*visit)(void *, tg_id, tg_id),
                        void *user) {
    const tg_id own = *TG_ROW_OR_ZERO(pack, map_areas, map);
    if (own) visit(user, map, own);
    TG_EACH (id, TG_ROWS(pack, maps)[map].grounds)
        if (TG_ROWS(pack, grounds)[id].zone) visit(user, map, TG_ROWS(pack, grounds)[id].zone);
}
