// Writes a world's names as C constants. No name reaches the header except as [A-Z0-9_].
#include "compiler/emit/emit.h"

#include <stdio.h>

static const char *identifier(tg_build *build, const char *name) {
    char *out = TG_NEW(build, char, strlen(name) * 2 + 1);
    size_t size = 0;
    for (const uint8_t *at = (const uint8_t *)name; *at; at++) {
        if (*at >= 0x80)
            size += (size_t)snprintf(out + size, 3, "%02X", *at);
        else if (tg_is_letter_or_digit((char)*at))
            out[size++] = (char)tg_capital_of((char)*at);
        else if (size > 0 && out[size - 1] != '_')
            out[size++] = '_';
    }
    return out;
}

typedef TG_LIST(char) text;

static void append(tg_build *build, text *out, const char *line) {
    const size_t size = strlen(line);
    out->items = tg_reserve(build, out->items, out->count, size + 1, &out->capacity, 1);
    memcpy(out->items + out->count, line, size + 1);
    out->count += (uint32_t)size;
}

static void append_kind(tg_build *build, text *out, const char *prefix, tg_kind kind) {
    const char *noun = identifier(build, tg_kind_noun(kind));
    append(build, out, "\n");
    for (tg_id id = 1; id <= tg_count(build->pack, kind); id++) {
        if (*tg_name(build->pack, kind, id) == '\0') continue;
        const char *name = identifier(build, tg_name(build->pack, kind, id));
        tg_word constant = tg_word_of(build, tg_print(build, "%s_%s_%s", prefix, noun, name));
        // Names that differ only in case or punctuation are told apart by their ids.
        while (tg_bound(constant, "constant"))
            constant = tg_word_of(build, tg_print(build, "%s_%u", constant, id));
        tg_bind(build, "constant", constant, id, (tg_at){0});
        append(build, out, tg_print(build, "#define %s %uU\n", constant, id));
    }
}

static const char *write_header(tg_build *build, const char *path) {
    const char *prefix = identifier(build, tg_path_stem(build, path));
    if (*prefix < 'A') prefix = tg_print(build, "WORLD%s", prefix);
    text out = {0};
    append(build, &out,
           tg_print(build,
                    "// Written by `tallgrass build`. These ids hold for the one pack whose\n"
                    "// tg_pack_hash is %s_PACK_HASH.\n"
                    "#ifndef %s_PACK_HASH\n#define %s_PACK_HASH 0x%08XU\n",
                    prefix, prefix, prefix, tg_pack_hash(build->pack)));
    for (uint32_t kind = 0; kind < TG_KIND_COUNT; kind++)
        if (tg_count(build->pack, (tg_kind)kind)) append_kind(build, &out, prefix, (tg_kind)kind);
    append(build, &out, "\n#endif\n");
    return out.items;
}

const char *tg_names_header(tg_build *build, const char *path) {
    if (setjmp(build->arena.out_of_memory) != 0) return NULL;
    return write_header(build, path);
}
