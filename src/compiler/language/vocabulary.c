// `emotes` and `looks` lines: the words that the host has pictures for.
#include "compiler/language/language.h"

void tg_declare_vocabulary(tg_build *build, const tg_statement *statement) {
    const char *space = strcmp(statement->key, "emotes") == 0 ? "emote" : "look";
    tg_cursor in = tg_cursor_after_key(build, statement);
    do {
        const tg_word name = tg_take_name(&in, "a name");
        if (name && !tg_bound(name, space)) tg_bind(build, space, name, 0, statement->at);
    } while (tg_accept(&in, ","));
    if (tg_expect_end(&in)) tg_expect_block(build, statement, false);
}

static tg_id take_word(tg_cursor *in, const char *space, const char *what, const char *warning) {
    tg_build *build = in->build;
    const tg_at at = tg_here(in);
    const tg_word name = tg_take_name(in, what);
    if (build->opts.strict && name && !tg_bound(name, space)) {
        tg_warn(build, at, warning, "unknown %s '%s'", space, name);
        if (!tg_hint_bound(build, space, name))
            tg_hint(build, "if your game draws it, declare it with `%ss %s`", space, name);
    }
    return tg_mention(build, TG_KIND_WORD, name, at);
}

tg_id tg_take_emote(tg_cursor *in) {
    return take_word(in, "emote", "an emote, such as alert", "unknown-emote");
}

tg_id tg_take_look(tg_cursor *in) {
    return take_word(in, "look", "a look, such as button", "unknown-look");
}
