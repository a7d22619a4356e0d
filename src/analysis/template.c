#include "analysis/template.h"

#include "compiler/translation/translation.h"
#include "tallgrass/script.h"

static void add_quoted(tg_buffer *out, const char *keyword, const char *text) {
    static const char bytes[] = "\n\r\t\\\"", letters[] = "nrt\\\"";
    const char *line_end = strchr(text, '\n');
    tg_buffer_print(out, "%s %s\"", keyword, line_end && line_end[1] ? "\"\"\n" : "");
    for (; *text != '\0'; text++) {
        const char *special = strchr(bytes, *text);
        if (special)
            tg_buffer_print(out, "\\%c", letters[special - bytes]);
        else if ((uint8_t)*text < ' ')
            tg_buffer_print(out, "\\%03o", (unsigned)*text);
        else
            tg_buffer_add(out, text, 1);
        if (*text == '\n' && text[1]) tg_buffer_text(out, "\"\n\"");
    }
    tg_buffer_text(out, "\"\n");
}

static void add_comment(tg_buffer *out, const char *mark, const char *text) {
    if (!*text) return;
    tg_buffer_text(out, mark);
    tg_buffer_escaped(out, text);
    tg_buffer_text(out, "\n");
}

/// Translators' tools can then guard the placeholders, but they know only such names.
static bool is_brace_format(const char *text) {
    static const char letters[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    bool any = false;
    while (*(text += strcspn(text, "{}")) == '{') {
        const size_t size = strspn(text + 1, letters);
        if (size == 0 || text[1] <= '9' || text[size + 1] != '}') return false;
        text += size + 2;
        any = true;
    }
    return any && *text == '\0';
}

void tg_write_template(tg_build *build, tg_buffer *out) {
    const tg_pack *pack = build->pack;
    tg_buffer_text(out, "#, fuzzy\n");
    add_quoted(out, "msgid", "");
    add_quoted(out, "msgstr",
               "Project-Id-Version: \nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \n"
               "Language: \nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n"
               "Content-Transfer-Encoding: 8bit\n");
    for (tg_id id = 1; id <= tg_count(pack, TG_KIND_MESSAGE); id++) {
        if (!tg_needs_translation(build, id)) continue;
        tg_buffer_text(out, "\n");
        add_comment(out, "#. Arguments: ", tg_message_argument_names(build, id));
        add_comment(out, "#: ", tg_message_place(build, id));
        if (is_brace_format(tg_message_text(pack, id)))
            tg_buffer_text(out, "#, python-brace-format\n");
        add_quoted(out, "msgctxt", tg_name(pack, TG_KIND_MESSAGE, id));
        add_quoted(out, "msgid", tg_message_text(pack, id));
        add_quoted(out, "msgstr", "");
    }
}
