// Measuring, breaking and putting together UTF-8 text.
#include "player/cards.h"

span span_of(const char *text) {
    span all = {text, text};
    while (*all.end) all.end++;
    return all;
}

static bool is_trailing(char byte) {
    return (byte & 0xC0) == 0x80;
}

static uint32_t next_code(const char **text) {
    const uint32_t lead = (uint8_t) * (*text)++;
    if (lead < 0x80) return lead;
    uint32_t code = lead & (lead < 0xE0 ? 0x1F : lead < 0xF0 ? 0x0F : 0x07);
    while (is_trailing(**text)) code = code << 6 | (*(*text)++ & 0x3F);
    return code;
}

/// The glyphs begin with all of ASCII.
static const atlas_glyph *glyph_of(uint32_t code) {
    const atlas_glyph *glyphs = AT(atlas_glyph, ATLAS->glyphs);
    if (code <= '~') return &glyphs[code < ' ' ? 0 : code - ' '];
    uint32_t low = 0, high = ATLAS->glyph_count;
    while (high - low > 1) {
        const uint32_t middle = (low + high) / 2;
        *(glyphs[middle].code <= code ? &low : &high) = middle;
    }
    return &glyphs[glyphs[low].code == code ? low : '?' - ' '];
}

const atlas_glyph *next_glyph(const char **text) {
    return glyph_of(next_code(text));
}

int32_t width_of(span text) {
    uint32_t pixels = 0;
    while (text.start < text.end) pixels += next_glyph(&text.start)->advance;
    return (int32_t)((pixels + TILE - 1) / TILE);
}

/// Chinese and Japanese have no spaces, and break anywhere but before a mark that closes.
static bool may_begin_line(uint32_t code) {
    static const uint16_t closing[] =
        u"、。，．・：；？！ー」』）】〕ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    if ((code < 0x2E80 || code > 0x9FFF) && (code < 0xFF00 || code > 0xFF60)) return false;
    for (const uint16_t *mark = closing; *mark; mark++)
        if (*mark == code) return false;
    return true;
}

span take_line(const char **text, int32_t width) {
    span line = {*text, NULL};
    const char *at = *text;
    for (uint32_t pixels = 0; *at && *at != '\n';) {
        const char *before = at;
        const uint32_t code = next_code(&at);
        if (before > line.start && (code == ' ' || may_begin_line(code))) line.end = before;
        pixels += glyph_of(code)->advance;
        if (pixels <= (uint32_t)width * TILE || before == line.start) continue;
        if (!line.end) line.end = before;
        for (*text = line.end; **text == ' ';) ++*text;
        if (**text == '\n') ++*text;
        return line;
    }
    *text = at + (*at == '\n');
    return (span){line.start, at};
}

writer writer_on(char *buffer, size_t size) {
    *buffer = '\0';
    return (writer){buffer, buffer + size - 1};
}

void write_text(writer *out, const char *text) {
    const char *start = out->next;
    while (*text && out->next < out->end) *out->next++ = *text++;
    for (; is_trailing(*text) && out->next > start; text--) out->next--;
    *out->next = '\0';
}

void write_title(writer *out, const char *name) {
    char *start = out->next;
    write_text(out, name);
    if (*start >= 'a' && *start <= 'z') *start = (char)(*start - 'a' + 'A');
    for (; *start; start++)
        if (*start == '_') *start = ' ';
}

void write_number(writer *out, int32_t number) {
    char digits[sizeof "-2147483648"], *first = digits + sizeof digits - 1;
    *first = '\0';
    uint32_t size = number < 0 ? -(uint32_t)number : (uint32_t)number;
    do *--first = (char)('0' + size % 10);
    while (size /= 10);
    if (number < 0) *--first = '-';
    write_text(out, first);
}

void write_message(writer *out, tg_id message) {
    tg_fill_in(game.world, message, NULL, out->next, (size_t)(out->end - out->next) + 1);
    while (*out->next) out->next++;
}
