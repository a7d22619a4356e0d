// In a sheet, the name of a table or version means what it means to the game that it came from, so
// that a designer can add `LandNight` or `gRoute1_Night` by typing just that.
#include "compiler/encounters/model.h"
#include "compiler/formats/csv.h"
#include "compiler/formats/emerald.h"
#include "compiler/formats/essentials.h"

#include <stdlib.h>

tg_word tg_table_key(tg_build *build, const char *name) {
    const char *at = name;
    while (*at != '\0' && (uint8_t)*at < 0x80) at++;
    const tg_word key = tg_lower(build, *at != '\0' ? tg_folded(build, name) : name);
    const size_t size = strlen(key);
    return size > 1 && key[size - 1] == '.' ? tg_intern(build, key, size - 1) : key;
}

/// "Old Rod" as `old_rod` or, without a joint, as `oldrod`.
static tg_word joined(tg_build *build, const char *name, char joint) {
    const tg_word key = tg_table_key(build, name);
    char *text = TG_NEW(build, char, strlen(key) + 1), *out = text;
    for (const char *at = key; *at != '\0'; at++) {
        if (*at != ' ')
            *out++ = *at;
        else if (joint)
            *out++ = joint;
    }
    return tg_word_of(build, text);
}

const char *tg_misspelt_table_name(tg_build *build, const char *name) {
    const tg_nearest nearest = tg_nearest_stock_type(build, joined(build, name, 0));
    return nearest.distance == 1 ? nearest.best : NULL;
}

tg_model_table tg_table_implied(tg_build *build, tg_word name, tg_word rule, tg_at at) {
    if (strstr(name, "_mons") || (rule && strcmp(rule, "emerald") == 0))
        return tg_emerald_table_named(build, name, at);
    const bool legacy = rule && strcmp(rule, "essentials-legacy") == 0;
    const bool essentials = legacy || (rule && strcmp(rule, "essentials") == 0);
    tg_essentials_type type = tg_essentials_type_named(build, joined(build, name, 0), !legacy);
    if (!type.stock) type = tg_essentials_type_named(build, name, !legacy);
    if (!type.stock && strchr(name, ' ') && tg_is_named_method(build, joined(build, name, '_')))
        type.method = joined(build, name, '_');
    // Typed loosely, the name of a time or a rod still means it; `cave` is the language's own.
    const bool is_plain = type.name != name && !essentials && !type.when;
    if (is_plain && (!type.stock || type.anywhere))
        return (tg_model_table){.name = name, .method = joined(build, name, '_'), .at = at};
    return (tg_model_table){.name = essentials ? type.name : name,
                            .method = type.method,
                            .when = type.when ? tg_lex_text(build, type.when, at) : NULL,
                            .anywhere = type.anywhere,
                            .rank = type.rank,
                            .at = at};
}

void tg_imply_version_terms(tg_build *build, const tg_versions *versions) {
    tg_emerald labelled = {.build = build,
                           .field_space = tg_new_space(build),
                           .fallback_time = tg_emerald_time("morning")};
    for (uint32_t i = 0; i < versions->count; i++) {
        tg_model_encounters *version = versions->items[i];
        const tg_slice label = tg_slice_of(version->version);
        if (tg_has_rule(version, "emerald") || !tg_is_digits(label))
            TG_PUSH(build, labelled.headers,
                    (tg_emerald_header){.encounters = version, .label = version->version});
        else
            tg_condition_section(build, version, tg_leading_number(label));
    }
    tg_condition_emerald_headers(&labelled);
}
