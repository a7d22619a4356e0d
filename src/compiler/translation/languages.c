// Matches translations with the world's messages. One that cannot be trusted is left out, so the
// player sees the original.
#include "compiler/translation/translation.h"

#include "compiler/formats/lines.h"
#include "compiler/script/script.h"
#include "tallgrass/script.h"

typedef struct language {
    tg_word name;
    const char *space;           ///< Binds the originals of entries that have no key.
    const tg_po_entry **entries; ///< By message.
    TG_LIST(const tg_po_entry *) keyless;
} language;

static tg_word original_of(tg_build *build, tg_id message) {
    return tg_word_of(build, TG_OUT(build, strings) + TG_OUT(build, messages)[message].text);
}

static const char *key_of(tg_build *build, tg_id message) {
    return TG_OUT(build, strings) + TG_OUT(build, messages)[message].name;
}

bool tg_needs_translation(tg_build *build, tg_id message) {
    if (build->is_prebuilt) return *tg_message_text(build->pack, message) != '\0';
    const tg_source *source = tg_source_of(build, build->scripts->messages.items[message - 1]);
    return TG_OUT(build, messages)[message].text &&
           (!source->built_in ||
            tg_path_stem(build, source->path) != tg_word_of(build, "trainers") ||
            build->scripts->trainers.count > 0);
}

const char *tg_message_place(tg_build *build, tg_id message) {
    if (build->is_prebuilt) return "";
    const tg_at at = build->scripts->messages.items[message - 1];
    const tg_source *source = tg_source_of(build, at);
    return tg_print(build, "%s:%u",
                    source->built_in ? source->path : tg_path_from_root(build, source->path),
                    tg_line_of(build, at));
}

const char *tg_message_argument_names(tg_build *build, tg_id message) {
    const tg_pack *pack = build->pack;
    const char *names = "";
    TG_EACH (i, TG_ROWS(pack, messages)[message].arguments)
        names = tg_print(build, "%s%s%s", names, *names ? ", " : "",
                         tg_name(pack, TG_KIND_VARIABLE, TG_ROWS(pack, ids)[i]));
    return names;
}

/// The first `{name}` of `text` that `other` lacks, or NULL.
static tg_word placeholder_only_in(tg_build *build, const char *text, const char *other) {
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const size_t size = strcspn(open + 1, "{}") + 2;
        if (open[size - 1] != '}') continue;
        const tg_word placeholder = tg_intern(build, open, size);
        if (!strstr(other, placeholder)) return placeholder;
    }
    return NULL;
}

static bool is_usable(tg_build *build, const tg_po_entry *entry, tg_word original) {
    if (entry->original != original || entry->fuzzy) {
        if (!build->opts.strict) return false;
        tg_warn(build, entry->at, "outdated-translation", "%s, so the original is shown",
                entry->fuzzy ? "this translation is marked fuzzy (needs work)"
                             : "the text has changed since this was translated");
        if (entry->original != original) tg_hint(build, "it is now: %s", original);
        return false;
    }
    const tg_word added = placeholder_only_in(build, entry->text, original);
    const tg_word lost = placeholder_only_in(build, original, entry->text);
    if (added)
        tg_warn(build, entry->at, "translation-arguments",
                "the translation has %s, which the original lacks, so the original is shown",
                added);
    else if (lost)
        tg_warn(build, entry->at, "translation-arguments", "the translation leaves out %s", lost);
    if (added || lost) tg_hint(build, "keep what is in braces exactly as it is");
    return !added;
}

static void add_entry(tg_build *build, language *to, const tg_po_entry *entry) {
    const tg_id message = entry->key ? tg_lookup(TG_KIND_MESSAGE, entry->key) : 0;
    if (!*entry->text) return;
    if (!tg_is_text((tg_slice){entry->text, strchr(entry->text, '\0')})) {
        tg_error(build, entry->at, "the escapes in this translation are not UTF-8");
    } else if (!entry->key) {
        if (tg_bind_once(build, to->space, entry->original, to->keyless.count, entry->at))
            TG_PUSH(build, to->keyless, entry);
    } else if (!message) {
        if (!build->opts.strict) return;
        tg_warn(build, entry->at, "outdated-translation", "no text has the key '%s' any more",
                entry->key);
        tg_hint(build, "update this file from the template that `tallgrass strings` writes");
    } else if (!to->entries[message] ||
               to->entries[message]->original != original_of(build, message)) {
        to->entries[message] = entry;
    } else if (entry->original == original_of(build, message) &&
               entry->text != to->entries[message]->text) {
        tg_error(build, entry->at, "'%s' has two translations into %s", entry->key, to->name);
        tg_hint(build, "the other is at %s", tg_describe_place(build, to->entries[message]->at));
    }
}

static tg_string translate(tg_build *build, const language *into, tg_id message) {
    const tg_word original = original_of(build, message);
    const tg_binding *keyless = tg_bound(original, into->space);
    const tg_po_entry *entry = into->entries[message];
    if (!entry && keyless) entry = into->keyless.items[keyless->value];
    if (entry) return is_usable(build, entry, original) ? tg_store(build, entry->text) : 0;
    if (build->opts.strict && tg_needs_translation(build, message))
        tg_warn(build, build->scripts->messages.items[message - 1], "missing-translation",
                "'%s' has no translation into %s", key_of(build, message), into->name);
    return 0;
}

void tg_emit_translations(tg_build *build) {
    const uint32_t messages = TG_NEXT_ID(build, messages);
    TG_LIST(language) languages = {0};
    for (uint32_t i = 0; i < build->sources.count; i++) {
        if (build->sources.items[i]->format != &tg_po_format) continue;
        const tg_po_file *file = build->sources.items[i]->document;
        const tg_id id = tg_mention(build, TG_KIND_LANGUAGE, file->language, (tg_at){0});
        if (id > languages.count) {
            const language added = {.name = file->language,
                                    .space = tg_print(build, "%s translation of", file->language),
                                    .entries = TG_NEW(build, const tg_po_entry *, messages)};
            TG_PUSH(build, languages, added);
        }
        for (uint32_t entry = 0; id && entry < file->entries.count; entry++)
            add_entry(build, &languages.items[id - 1], &file->entries.items[entry]);
    }
    for (tg_id id = 1; id <= languages.count; id++) {
        const uint32_t first = TG_NEXT_ID(build, ids);
        for (tg_id message = 1; message < messages; message++)
            TG_ADD(build, ids, translate(build, &languages.items[id - 1], message));
        TG_OUT(build, languages)[id].texts = TG_SINCE(build, ids, first);
    }
}
