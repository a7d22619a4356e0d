// Gives each text a stable key, and finds the variables that it mentions in braces.
#include "compiler/script/script.h"

/// Braces around anything else are left for the host.
static tg_span find_arguments(tg_build *build, tg_word text, tg_at at) {
    const uint32_t first = TG_NEXT_ID(build, ids);
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const size_t size = strcspn(open + 1, "{}");
        if (open[size + 1] != '}' || size == 0) continue;
        const tg_word name = tg_intern(build, open + 1, size);
        const tg_id variable = tg_lookup(TG_KIND_VARIABLE, name);
        if (!variable) {
            tg_warn(build, at, "unknown-argument",
                    "'{%s}' names no variable, so it is shown as written", name);
            tg_hint_bound(build, "variable", name);
            continue;
        }
        tg_note_read(build, variable, at);
        uint32_t i = first;
        while (i < TG_NEXT_ID(build, ids) && TG_OUT(build, ids)[i] != variable) i++;
        if (i == TG_NEXT_ID(build, ids)) TG_ADD(build, ids, variable);
    }
    return TG_SINCE(build, ids, first);
}

static bool says_otherwise(tg_build *build, tg_word key, tg_string text) {
    const tg_id id = tg_lookup(TG_KIND_MESSAGE, key);
    return id && TG_OUT(build, messages)[id].text != text;
}

tg_id tg_take_message(tg_cursor *in, const char *key, bool exact) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    const tg_word text = tg_take_text(in);
    const tg_word chosen = tg_accept(in, "as") ? tg_take_name(in, "a key") : NULL;
    if (in->failed) return 0;

    const tg_string stored = tg_store(build, text);
    tg_word name = chosen ? chosen : tg_word_of(build, key);
    if (chosen && says_otherwise(build, name, stored)) {
        tg_error(build, at, "the key '%s' belongs to another text", name);
        tg_hint(build, "that one is at %s",
                tg_describe_place(build, tg_bound(name, "message")->at));
        return 0;
    }
    for (uint32_t seed = 0; !chosen && (!exact || says_otherwise(build, name, stored)); seed++) {
        const uint32_t digest = tg_hash_text(seed, text) & 0xFFFFFF;
        name = tg_word_of(build, tg_print(build, "%s.%06x", key, digest));
        exact = true;
    }
    const tg_id id = tg_mention(build, TG_KIND_MESSAGE, name, at);
    if (id <= build->scripts->messages.count) return id;
    TG_PUSH(build, build->scripts->messages, at);
    TG_OUT(build, messages)[id].text = stored;
    TG_OUT(build, messages)[id].arguments = find_arguments(build, text, at);
    return id;
}
